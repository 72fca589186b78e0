"""What the GM is asked before the table window opens: which display the players see, or about a mirror."""

from collections.abc import Sequence
from functools import partial

import pygame

from chasemat.mat.palette import INK, QUARRY
from chasemat.mat.text import lettering
from chasemat.ui.dialogs.dialog import Pick, Picker
from chasemat.ui.displays import connected as displays
from chasemat.ui.displays.connected import (
    HOW_TO_EXTEND,
    Display,
    apart_from,
    extended,
    mirrored,
    remembered_tv,
)
from chasemat.ui.displays.table_place import LOOK_EVERY, remember_tv
from chasemat.ui.screen import Host


def show_table(
    app: Host, number: int | None = None, *, by_hand: bool = False, found: list[Display] | None = None
) -> None:
    """Open the table window, asking first if it is not plain where. `number` counts from 0."""
    if any(isinstance(dialog, _Question) for dialog in app.dialogs):
        return
    found = app.table.place.displays = found or displays.connected()
    last, alone = max(0, len(found) - 1), len(found) == 1
    may_be_mirrored = alone and displays.HIDES_MIRRORS
    if number is not None and extended(found):
        remember_tv(app, found[min(number, last)])
    if mirrored(found) or (may_be_mirrored and by_hand and not app.settings.one_display):
        app.table.close()
        app.open_dialog(Mirror(app, found))
    elif tv := remembered_tv(app.settings, found):
        _show_on(app, tv, found)
    elif extended(found):
        app.table.close()
        app.open_dialog(WhichDisplay(app, found))
    else:
        app.table.open(found)
        if may_be_mirrored:
            app.say(f"There is one display. If a TV shows this screen, {HOW_TO_EXTEND}.")
    if number is not None and number > last:
        app.say(f"There is no display {number}, so the table is on display {last}.")


def _show_on(app: Host, tv: Display, found: list[Display] | None = None) -> None:
    remember_tv(app, tv)
    app.table.open(found)


class _Question(Picker):
    """It hides the screen, which the players may be looking at, and starts over if the displays change."""

    covers = True

    def __init__(
        self, app: Host, found: list[Display], title: str, picks: Sequence[Pick], words: str
    ) -> None:
        super().__init__(app, title, picks, words, cell=480)
        self._found, self._look_at = found, app.clock() + LOOK_EVERY

    def tick(self, now: float) -> bool:
        if now >= self._look_at:
            self._look_at = now + LOOK_EVERY
            if (found := displays.connected() or self._found) != self._found:
                self.dismiss()
                if not (mirrored(self._found) and len(found) == 1):  # or else the TV has been unplugged
                    show_table(self.app, by_hand=True, found=found)
        return False


class WhichDisplay(_Question):
    def __init__(self, app: Host, found: list[Display]) -> None:
        usable = [each for each in found if apart_from(each, found)]
        picks = [
            Pick(
                f"Display {each.number + 1}",
                partial(_show_on, app, each),
                f"{each.name}, {each.area.width}×{each.area.height}",
                "tv",
                chosen=each == app.table.place.display,
            )
            for each in usable
        ]
        words = "Each shows its number in a corner. Your secrets will go on another."
        super().__init__(app, found, "Which display do the players see?", picks, words)
        self._signs = {each.number + 1: _sign(each) for each in usable}
        app.window.focus()

    def tick(self, now: float) -> bool:
        for number, sign in self._signs.items():
            surface = sign.get_surface()
            surface.fill(QUARRY)
            middle = surface.get_rect().center
            lettering.write(surface, str(number), surface.height * 3 // 4, INK, True, center=middle)
            sign.flip()
        return super().tick(now)

    def close(self) -> None:
        while self._signs:
            self._signs.popitem()[1].destroy()


def _sign(display: Display) -> pygame.Window:
    side = display.area.height // 4
    title, corner = f"chasemat display {display.number + 1}", display.area.move(side // 4, side // 4).topleft
    return pygame.Window(
        title, (side, side), corner, borderless=True, always_on_top=True, allow_high_dpi=True
    )


class Mirror(_Question):
    def __init__(self, app: Host, found: list[Display]) -> None:
        def anyway() -> None:
            app.change_settings(one_display=len(found) == 1)
            app.table.open()

        if len(found) > 1:
            title, lead = "The TV shows the same as this screen", "The players would see your secrets."
        else:
            title, lead = "There is only one display", "A TV that shows this screen shows your secrets too."
        picks = [
            Pick("Play on one screen", app.use_one_screen, "With no secrets until you press V", "eye-shut"),
            Pick("Open a window anyway", anyway, "To share in a call, or drag to a TV", "tv"),
        ]
        words = f"{lead} To give the TV a picture of its own, {HOW_TO_EXTEND}."
        super().__init__(app, found, title, picks, words)

    def cancel(self) -> None:
        """Esc uncovers no secret on a known mirror. One display alone may be just a laptop."""
        self.dismiss()
        if mirrored(self._found):
            self.app.use_one_screen()
        else:
            self.app.change_settings(one_screen=False)
