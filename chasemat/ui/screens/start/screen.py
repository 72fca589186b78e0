"""The start screen: it shows a new chase, and leads to a chase or a replay."""

from functools import partial
from pathlib import Path

import pygame

from chasemat.core.scenario import Scenario
from chasemat.files.pictures.opening import is_picture
from chasemat.mat.layout import grid
from chasemat.mat.palette import NIGHT
from chasemat.mat.panels.odds import paint_odds
from chasemat.mat.shapes import box
from chasemat.play import opening
from chasemat.ui.dialogs.dialog import ARROWS
from chasemat.ui.dialogs.settings import tv_switch
from chasemat.ui.forms.dropped_block import add_from_file
from chasemat.ui.forms.map import open_map_file
from chasemat.ui.forms.sheet_fields import is_block
from chasemat.ui.opening import play_file
from chasemat.ui.screen import Host, Screen
from chasemat.ui.screens.edit_forms import map_site
from chasemat.ui.screens.start.areas import Areas, split
from chasemat.ui.screens.start.banner import paint_banner
from chasemat.ui.screens.start.chase_list import ChaseList
from chasemat.ui.screens.start.new_chase import NewChase
from chasemat.ui.screens.start.options import place_buttons, rules_buttons, ways_switch
from chasemat.ui.screens.start.pictures import SlowPictures
from chasemat.ui.screens.start.recovery import offer_draft
from chasemat.ui.screens.start.roster import Roster
from chasemat.ui.widgets.keys import key_name
from chasemat.ui.widgets.kinds import Button, Widget, paint_button
from chasemat.ui.widgets.odds_chart import overall


class StartScreen(Screen):
    def __init__(self, app: Host, set_up: NewChase) -> None:
        super().__init__(app)
        self.set_up, set_up.selected = set_up, None
        self.areas, self.pictures = Areas(app.size), SlowPictures()
        self._rosters = Roster(set_up, in_party=True), Roster(set_up, in_party=False)
        self._chases = ChaseList(set_up, self.pictures)
        self._on_tv = app.table.is_open
        self._pointer = (-1, -1)
        self._draft_offered = False

    def widgets(self) -> list[Widget]:
        return [*self._buttons()]

    def draw(self, surface: pygame.Surface) -> None:
        px = self.app.px
        self.pictures.forget_wanted()
        surface.fill(NIGHT)
        paint_banner(surface, self.areas.banner, self._shown(), self.pictures, px)
        if odds := self.set_up.odds:
            banner = self.areas.banner
            plate = pygame.Rect(banner.right - px(412), banner.top + px(12), px(400), px(70))
            box(surface, plate, NIGHT, px(12))
            paint_odds(surface, plate.inflate(-px(28), -px(16)), overall(odds), px)
        for part in (*self._rosters, self._chases):
            part.draw(surface)
        if self.app.top is not self:  # the buttons are most of this screen, so they stay under a dialog
            for button in self._buttons():
                paint_button(surface, button, px)

    def tick(self, now: float) -> bool:
        if self.app.top is self and not self._draft_offered:
            self._draft_offered = True
            offer_draft(self.app)
        on_tv, self._on_tv = self._on_tv, self.app.table.is_open
        self.busy = self.pictures.paint_next() or self._chases.read_next()
        if self.busy or on_tv != self._on_tv:
            self.app.refresh()
        elif not self.set_up.plan.suggested or self.set_up.odds:  # a first look starts no process
            self.set_up.follow_odds()
        return False

    def close(self) -> None:
        self.set_up.close()

    def restyle(self) -> None:
        self.areas = Areas(self.app.size)
        self.pictures.clear()
        self._chases.to_first_page()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._pointer = event.pos
        elif event.type == pygame.MOUSEWHEEL and event.notch:
            under = next(
                (each for each in self._rosters if each.area.collidepoint(self._pointer)), self._chases
            )
            under.turn(-event.notch)
        elif event.type == pygame.DROPFILE:
            self._take_file(Path(event.file))
        elif event.type == pygame.KEYDOWN:
            self._key(event)

    def _key(self, event: pygame.Event) -> None:
        if event.key in ARROWS:
            self.app.controls.move_focus(ARROWS[event.key])
        elif event.key == pygame.K_SPACE:
            self.app.controls.press_focused()
        elif event.key == pygame.K_ESCAPE:
            self.app.controls.focus(None)
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._start()
        elif key_name(event) == "Ctrl+Z":
            self.set_up.undo()
        elif key_name(event) in ("Ctrl+Y", "Ctrl+Shift+Z"):
            self.set_up.redo()

    def _foot(self) -> list[pygame.Rect]:
        px = self.app.px
        left, right = grid(self.areas.foot, 2, 1, px(14))
        return [left, *split(right, (px(260), 0), px(8))]

    def _buttons(self) -> list[Button]:
        rules, extras, start = self._foot()
        tv, save = grid(extras, 1, 2, self.app.px(8))
        px, banner, lack = self.app.px, self.areas.banner, self.set_up.plan.lack
        even = pygame.Rect(banner.right - px(232), banner.bottom - px(64), px(220), px(52))
        return [
            *place_buttons(self.set_up, self.areas.place, self.pictures),
            *ways_switch(self.set_up, even.move_to(width=px(130), right=even.left - px(8))),
            self.set_up.even_button(even),
            *(button for roster in self._rosters for button in roster.buttons()),
            *rules_buttons(self.set_up, rules),
            tv_switch(self.app, tv, "A second window for the players, with no controls and no secrets"),
            Button(
                save,
                "Edit on the mat",
                partial(self.app.show_editor, self.set_up.plan.of_those_present(), None),
                glyph="pencil",
                tip="Add obstacles, a goal or cards, and save it as a scenario",
                enabled=not lack,
            ),
            Button(
                start,
                "Start",
                self._start,
                "plain" if lack else "primary",
                "" if lack else "play",
                detail=lack,
                size=44,
            ),
            *self._chases.buttons(),
        ]

    def _start(self) -> None:
        plan = self.set_up.plan
        if not plan.lack:
            self.app.show_chase(opening.new_chase(self.set_up.start()))
        elif not plan.sitting_out:
            self._rosters[0].choose()

    def _shown(self) -> Scenario:
        return self.set_up.plan.of_those_present().scenario

    def _take_file(self, path: Path) -> None:
        if is_picture(path):
            self._take_picture(path)
        elif is_block(path):
            add_from_file(self.app, path, self.set_up.plan.options, self.set_up.add)
        else:
            play_file(self.app, path)

    def _take_picture(self, path: Path) -> None:
        as_map = partial(open_map_file, self.app, path, self.set_up.lay_map, site=map_site(self.set_up, 0))
        self.set_up.take_picture(path, as_map, self.set_up.selected)
