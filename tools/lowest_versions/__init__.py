"""Shows that the lowest versions which pyproject.toml allows really run."""
