"""The append-only save of a chase."""
