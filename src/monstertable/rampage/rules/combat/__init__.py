"""Attacks, wounds and knockback."""
