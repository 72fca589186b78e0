"""How a chase tends to end, worked out by playing it many times."""
