"""Movement enhancements."""
