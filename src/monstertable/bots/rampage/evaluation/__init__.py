"""What a use or a place is worth, for every level."""
