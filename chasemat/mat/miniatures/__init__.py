"""The table's picture for a TV that lies flat, with miniatures standing on it."""
