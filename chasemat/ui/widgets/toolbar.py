"""A screen's actions, from which its keys, its toolbar and its help are all made."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from chasemat.mat.layout import Layout
from chasemat.mat.text import lettering
from chasemat.ui.widgets.keys import key_name
from chasemat.ui.widgets.kinds import Button, Widget

_MOST_SPARE = 6  # pixels at 1080p by which a button is wider than its word needs


class Action(NamedTuple):
    keys: tuple[str, ...]  # as `key_name` spells them
    meaning: str
    do: Callable[[], object]
    glyph: str = ""  # it has a button if it has one
    label: str = ""
    enabled: bool = True
    on: bool = False
    in_menu: bool = False  # its button is in the menu, and not on the toolbar

    @property
    def key_names(self) -> str:
        return ", ".join(self.keys[:2])

    @property
    def tip(self) -> str:
        return f"{self.meaning} ({self.keys[0]})"


def press(actions: Sequence[Action], event: pygame.Event) -> None:
    """Do the action that has this key, if it is enabled."""
    action = next((action for action in actions if key_name(event) in action.keys), None)
    if action and action.enabled:
        action.do()


def toolbar(
    layout: Layout, actions: Sequence[Action], at_right: int = 0, offers: Sequence[Button] = ()
) -> list[Widget]:
    """The last `at_right` buttons stand at the right end, so that others can come and go before them.

    The `offers` stand next to those, in whatever room is left, so that they move no other button.
    """
    px, foot = layout.px, layout.foot
    shown = [
        Button(foot, a.label, a.do, "chosen" if a.on else "quiet", a.glyph, tip=a.tip, enabled=a.enabled)
        for a in actions
        if a.glyph and not a.in_menu
    ]

    def needs(button: Button) -> int:
        return px(56) + (lettering.width(button.label, px(20), True) + px(4) if button.label else 0)

    unused = foot.width + px(6) - sum(map(needs, shown))
    spare = min(px(_MOST_SPARE), unused / len(shown)) if at_right else unused / len(shown)
    widths = [needs(button) + spare for button in shown]
    room, wanted = unused - spare * len(shown), [needs(offer) + px(_MOST_SPARE) for offer in offers]
    offered = [width * min(1, room / sum(wanted)) for width in wanted]
    at_left = len(shown) - at_right
    shown[at_left:at_left], widths[at_left:at_left] = offers, offered
    buttons: list[Widget] = []
    x = float(foot.left)
    for place, (button, width) in enumerate(zip(shown, widths, strict=True)):
        if place == at_left:
            x += room - sum(offered)
        buttons.append(button.replace(rect=pygame.Rect(x, foot.top, width - px(6), foot.height), size=20))
        x += width
    return buttons
