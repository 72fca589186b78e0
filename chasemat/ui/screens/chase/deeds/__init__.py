"""Deeds in the window: a menu for the selected figures, and the panels that it leads to."""

from chasemat.ui.screens.chase.deeds.open_panel import Deeds

__all__ = ["Deeds"]
