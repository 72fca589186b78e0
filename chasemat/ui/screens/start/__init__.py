"""The first screen: a new chase, the bundled scenarios and the recent chases."""

from chasemat.ui.screens.start.screen import StartScreen

__all__ = ["StartScreen"]
