"""Ranged combat enhancements."""
