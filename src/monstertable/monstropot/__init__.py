"""Monstropot: hungry pots eat paint bottles on a chessboard."""
