"""Monstropot puzzles: the collection, the search that proves them, and playing one out."""
