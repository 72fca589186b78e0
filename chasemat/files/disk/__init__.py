"""Where files are, and how to write them without losing any."""
