"""The screen on which a chase is watched again."""

from chasemat.ui.replay.screen import ReplayScreen

__all__ = ["ReplayScreen"]
