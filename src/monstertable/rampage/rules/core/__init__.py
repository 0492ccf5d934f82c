"""The table, the hooks and what they are handed. Only these modules may refer to each other."""
