"""The replay theatre."""

from chasemat.ui.replay.screen import ReplayScreen

__all__ = ["ReplayScreen"]
