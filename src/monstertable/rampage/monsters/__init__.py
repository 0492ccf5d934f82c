"""Costs, legality, file formats and the roster."""
