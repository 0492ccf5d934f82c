"""The questions that the lab answers, one a file."""
