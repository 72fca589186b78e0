"""The screen on which a chase is watched again."""

from chasemat.ui.screens.replay.screen import ReplayScreen

__all__ = ["ReplayScreen"]
