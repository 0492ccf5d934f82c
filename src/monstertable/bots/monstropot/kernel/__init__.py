"""Monstropot compiled with Numba, for search. A differential test holds it to the readable rules."""
