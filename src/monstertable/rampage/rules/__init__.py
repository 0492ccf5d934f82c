"""The core rules, and the hooks through which declarations change them."""
