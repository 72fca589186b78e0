"""Draws one view of a chase onto any Surface."""
