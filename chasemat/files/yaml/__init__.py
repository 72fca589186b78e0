"""Reading and writing YAML as people type it, with the line of every value."""
