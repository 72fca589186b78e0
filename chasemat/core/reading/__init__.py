"""Typed text to values, for files and the window's forms alike."""
