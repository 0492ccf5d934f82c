"""Decisions, dice, events and records. Knows neither game."""
