"""Giant Monster Rampage: Evolution."""
