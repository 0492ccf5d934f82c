"""Leagues on the server: who may do what, their online games, and how they are shown."""
