"""How figures get about, by choice or by force."""
