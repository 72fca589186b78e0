"""Reading and writing scenarios, decks, saves and settings."""
