"""A battle as a `Game`: running its steps, and what it shows to players."""
