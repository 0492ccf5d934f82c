"""Geometry, sight, paths and maps. Knows shapes, not monsters."""
