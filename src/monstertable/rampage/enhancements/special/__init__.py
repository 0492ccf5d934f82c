"""Special enhancements, each with a time of its own."""
