"""Buttons, fields and keys."""
