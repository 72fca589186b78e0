"""Scenarios and decks, read and written by their keys."""
