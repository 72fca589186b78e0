"""The screen on which a chase is played."""

from chasemat.ui.chase.screen import ChaseScreen

__all__ = ["ChaseScreen"]
