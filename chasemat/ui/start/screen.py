"""The start screen: it holds the lineup, and leads to a chase or a replay."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from chasemat.core.errors import ChaseError
from chasemat.files.folders import exports_folder
from chasemat.files.party import load_party, store_party
from chasemat.files.portraits import read_portrait
from chasemat.files.save_reader import is_save
from chasemat.files.scenario_reader import read_scenario
from chasemat.files.scenario_writer import write_scenario
from chasemat.mat import lettering
from chasemat.mat.layout import grid
from chasemat.mat.palette import MUTED, NIGHT
from chasemat.mat.shapes import box
from chasemat.play import opening
from chasemat.play.lineup import Lineup, Slot
from chasemat.ui.dialogs import Pick, Picker
from chasemat.ui.file_dialog import choose_new_file
from chasemat.ui.screen import Screen
from chasemat.ui.sheet_form import PICTURES, token_within
from chasemat.ui.start.areas import Areas, split
from chasemat.ui.start.banner import paint_banner
from chasemat.ui.start.easel import Easel
from chasemat.ui.start.options import place_buttons, rules_buttons
from chasemat.ui.start.roster import Roster
from chasemat.ui.start.shelf import Shelf
from chasemat.ui.theme import BUTTON_COLORS, CORNER
from chasemat.ui.widgets import Button, Widget, paint_caption

if TYPE_CHECKING:
    from chasemat.ui.app import App

_ARROWS = {pygame.K_LEFT: -1, pygame.K_UP: -1, pygame.K_RIGHT: 1, pygame.K_DOWN: 1}


class StartScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        party, notice = load_party()
        self.lineup = app.lineup or Lineup.of(party)
        self.selected: Slot | None = None  # the figure last added or edited, which gets a dropped picture
        self.areas, self.easel = Areas(app.size), Easel()
        self._rosters = Roster(self, in_party=True), Roster(self, in_party=False)
        self._shelf = Shelf(self)
        self._removed: list[Lineup] = []  # as it was before each removal since any other change
        self._on_tv = app.table.is_open
        self._pointer = (-1, -1)
        if notice:
            app.say(notice)

    def change(self, lineup: Lineup) -> None:
        before, self.lineup, self._removed = self.lineup, lineup, []
        self.app.lineup = lineup
        if lineup.remembered != before.remembered:
            try:
                store_party(lineup.remembered)
            except ChaseError as refusal:  # the chase can start all the same
                self.app.say(str(refusal))

    def remove(self, slot: Slot) -> None:
        before, earlier = self.lineup, self._removed
        if slot.in_party:  # its numbers were typed in, and are kept nowhere else
            self.app.say(f"{before.group(slot).sheet.name} leaves the party. Ctrl+Z takes that back.")
        self.change(before.removed(slot))
        self.selected, self._removed = None, [*earlier, before]

    def keep_focus(self, tip: str) -> None:
        """When buttons come and go under the keyboard's focus, move it to the one with this tip."""
        controls = self.app.controls
        if controls.focused is not None:
            buttons = self._buttons()
            controls.show(buttons)
            controls.focus(next((n for n, button in enumerate(buttons) if button.tip == tip), None))

    def open_file(self, path: Path) -> None:
        if is_save(path):
            self.app.show_chase(opening.go_on(path))
        else:
            scenario, warnings = read_scenario(path)
            self.app.show_chase(opening.new_chase(scenario)._replace(notices=warnings))

    def widgets(self) -> list[Widget]:
        return [*self._buttons()]

    def draw(self, surface: pygame.Surface) -> None:
        px = self.app.px
        surface.fill(NIGHT)
        paint_banner(surface, self.areas.banner, self.lineup, self.easel, px)
        for part in (*self._rosters, self._shelf):
            part.draw(surface)
        for words, cell in zip(("Rules", "Game"), grid(self._foot()[0], 1, 2, px(8)), strict=True):
            lettering.write(surface, words, px(22), MUTED, midleft=cell.move(px(4), 0).midleft)
        # The buttons are most of this screen, and the real ones are gone under a dialog and slow to load.
        if self.app.dialogs or not self.app.frames:
            for button in self._buttons():
                box(surface, button.rect, BUTTON_COLORS[button.style], self.app.px(CORNER))
                paint_caption(surface, button, px)

    def tick(self, now: float) -> bool:
        on_tv, self._on_tv = self._on_tv, self.app.table.is_open
        self.busy = self.easel.paint_next() or self._shelf.read_next()
        if self.busy or on_tv != self._on_tv:
            self.app.refresh()
        return False

    def restyle(self) -> None:
        self.areas = Areas(self.app.size)
        self.easel.wipe()
        self._shelf.rewind()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._pointer = event.pos
        elif event.type == pygame.MOUSEWHEEL and event.y:
            under = next(
                (each for each in self._rosters if each.area.collidepoint(self._pointer)), self._shelf
            )
            under.turn(1 if event.y < 0 else -1)
        elif event.type == pygame.DROPFILE:
            path = Path(event.file)
            (self._give_portrait if path.suffix.lower() in PICTURES else self.open_file)(path)
        elif event.type == pygame.KEYDOWN:
            self._key(event)

    def _key(self, event: pygame.Event) -> None:
        if event.key in _ARROWS:
            self.app.controls.move_focus(_ARROWS[event.key])
        elif event.key == pygame.K_SPACE:
            self.app.controls.press_focused()
        elif event.key == pygame.K_ESCAPE:
            self.app.controls.focus(None)
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._start()
        elif event.key == pygame.K_z and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and self._removed:
            *earlier, before = self._removed
            self.change(before)
            self.selected, self._removed = None, earlier

    def _foot(self) -> list[pygame.Rect]:
        px = self.app.px
        left, right = grid(self.areas.foot, 2, 1, px(14))
        return [*split(left, (px(84), 0), px(6)), *split(right, (px(260), 0), px(8))]

    def _buttons(self) -> list[Button]:
        _, rules, extras, start = self._foot()
        tv, save = grid(extras, 1, 2, self.app.px(8))
        on_tv, lack = self.app.table.is_open, self.lineup.lack
        return [
            *place_buttons(self),
            *(button for roster in self._rosters for button in roster.buttons()),
            *rules_buttons(self, rules),
            Button(
                tv,
                "TV is on" if on_tv else "Show on TV",
                self.app.table.close if on_tv else self.app.open_table,
                "chosen" if on_tv else "plain",
                "tv",
                tip="A second window for the players, with no controls and no secrets",
            ),
            Button(save, "Save as scenario", self._save_as, glyph="save", enabled=not lack),
            Button(
                start,
                "Start",
                self._start,
                "plain" if lack else "primary",
                "" if lack else "play",
                detail=lack,
                size=44,
            ),
            *self._shelf.buttons(),
        ]

    def _start(self) -> None:
        if self.lineup.lack:
            self._rosters[bool(self.lineup.party)].choose()
        else:
            self.app.show_chase(opening.new_chase(self.lineup.scenario()))

    def _save_as(self) -> None:
        scenario = self.lineup.scenario()

        def save(path: Path) -> None:
            write_scenario(scenario, path)
            self.app.say(f"Saved as {path}")

        stem = "-".join(re.findall(r"\w+", scenario.title.lower()))[:60]
        choose_new_file(self.app, "Save as scenario", exports_folder() / f"{stem}.yaml", save)

    def _give_portrait(self, path: Path) -> None:
        portrait, lineup = read_portrait(path), self.lineup

        def give(slot: Slot) -> None:
            self.change(lineup.edited(slot, replace(lineup.group(slot).sheet, portrait=portrait)))

        if self.selected:
            give(self.selected)
            return
        picks = [
            Pick(sheet.name, partial(give, Slot(in_party, place)), picture=partial(token_within, sheet))
            for in_party in (True, False)
            for place, (sheet, _) in enumerate(lineup.groups(in_party))
        ]
        if not picks:
            raise ChaseError("Add a figure first, then drop its portrait here.")
        self.app.open_dialog(Picker(self.app, "Whose portrait is it?", picks))
