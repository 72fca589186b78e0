"""The start, editor, chase and replay screens."""
