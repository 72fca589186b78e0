"""The screen on which a chase is played."""

from chasemat.ui.screens.chase.screen import ChaseScreen

__all__ = ["ChaseScreen"]
