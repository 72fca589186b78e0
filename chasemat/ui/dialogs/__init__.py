"""The dialogs that any screen can open."""
