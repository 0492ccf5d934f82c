"""Terrain, conditions, scenarios and optional rules. Every module here is loaded into the catalogue."""
