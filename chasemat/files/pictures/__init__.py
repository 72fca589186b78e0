"""Portraits, maps and icons."""
