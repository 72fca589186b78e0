"""A scenario while the GM puts it together. Each change gives a new one, or raises ChaseError."""
