"""Builds the app: a folder that runs with no Python installed."""
