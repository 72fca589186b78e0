"""What several rule sets use."""
