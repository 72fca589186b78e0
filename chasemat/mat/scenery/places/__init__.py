"""Terrains that are drawn with things of their own: each file has those things, and the look."""
