"""The displays, and the players' window on one of them."""
