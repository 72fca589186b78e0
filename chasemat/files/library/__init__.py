"""What a chase is made from: the bundled stock, and what chasemat remembers for the GM."""
