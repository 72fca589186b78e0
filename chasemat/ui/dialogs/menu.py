"""The menu at the end of a toolbar, which holds the actions that are seldom needed."""

from collections.abc import Sequence

import pygame

from chasemat.ui.dialogs.dialog import Pick, Picker
from chasemat.ui.screen import Host
from chasemat.ui.widgets.keys import key_name
from chasemat.ui.widgets.toolbar import Action

KEY = "F10"


class Menu(Picker):
    """It lists only what can be done just now, and each action's own key works in it."""

    def __init__(self, app: Host, actions: Sequence[Action]) -> None:
        self._actions = [each for each in actions if each.in_menu and each.enabled]
        picks = [Pick(each.label, each.do, each.tip, each.glyph, chosen=each.on) for each in self._actions]
        super().__init__(app, "Menu", picks, cell=480)

    @property
    def rect(self) -> pygame.Rect:
        """Just over its button, so that the pointer has little way to go."""
        px, (width, height) = self.app.px, self.app.size
        return super().rect.move_to(bottomright=(width - px(12), height - px(76)))

    def handle(self, event: pygame.Event) -> None:
        pressed = key_name(event) if event.type == pygame.KEYDOWN else ""
        if keyed := [pick for pick, a in zip(self.picks, self._actions, strict=True) if pressed in a.keys]:
            self._pick(keyed[0])
        elif pressed == KEY:
            self.dismiss()
        else:
            super().handle(event)
