"""A search of legal builds for the strongest against the roster."""

from .study import Evolve

__all__ = ["Evolve"]
