"""Defensive enhancements."""
