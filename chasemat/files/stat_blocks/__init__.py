"""Reading a creature's stat block, as books print it and tools store it."""
