"""What is ready to play or to watch: the GM's scenarios, the bundled ones and the recent saves."""

from datetime import date
from functools import cached_property, partial
from pathlib import Path

import pygame

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Scenario
from chasemat.files.disk import bundled
from chasemat.files.library.own_scenarios import own_scenarios
from chasemat.files.saves.reader import SUFFIX
from chasemat.files.scenario.reader import read_scenario
from chasemat.mat.animation.stage import thumbnail
from chasemat.mat.layout import grid
from chasemat.mat.palette import INK, MUTED, NIGHT, PANEL, PAPER, SIGHT
from chasemat.mat.shapes import box, clear, pill
from chasemat.mat.text import lettering
from chasemat.play import opening
from chasemat.play.recent import Recent, RecentChases
from chasemat.rules import rules_of
from chasemat.ui.dialogs.files import choose_file
from chasemat.ui.dialogs.working import behind_bar
from chasemat.ui.opening import edit_file, play_file
from chasemat.ui.screens.set_up import SetUp
from chasemat.ui.screens.start.areas import Areas, split
from chasemat.ui.screens.start.pictures import SlowPictures, scenario_picture
from chasemat.ui.widgets.kinds import Button

_OPENS = (".yaml", ".yml", ".txt", SUFFIX)
_PENCIL = 58
_LEAST_SCENARIO, _LEAST_RECENT = 106, 168  # a card's height


class ChaseList:
    def __init__(self, set_up: SetUp, pictures: SlowPictures) -> None:
        self._app, self._set_up, self._pictures = set_up.app, set_up, pictures
        self._own, self._bundled = own_scenarios(), list(bundled.scenarios().values())
        self._read: dict[Path, Scenario | ChaseError] = {}
        self._shows_recent = False
        self._page = 0

    def read_next(self) -> bool:
        """Read one file that is due on show. Returns whether there was one."""
        if self._shows_recent:
            # One past the page, to know whether another follows.
            if self._recent.all_read or len(self._recent.chases) > (self._page + 1) * len(self._cells()):
                return False
            self._recent.read_next()
            return True
        for path in (*self._bundled, *self._on_page()):
            if path not in self._read:
                try:
                    self._read[path] = read_scenario(path).scenario
                except ChaseError as refusal:
                    self._read[path] = refusal
                return True
        return False

    def buttons(self) -> list[Button]:
        app, px = self._app, self._app.px
        area = Areas(self._app.size).chases
        tabs = zip(
            grid(area.move_to(height=px(58)), 2, 1, px(8)), ("Scenarios", "Recent chases"), strict=True
        )
        buttons = [
            Button(tab, label, partial(self._show, bool(n)), "chosen" if n == self._shows_recent else "quiet")
            for n, (tab, label) in enumerate(tabs)
        ]
        cells = self._cells()
        first = self._page * len(cells)
        if self._shows_recent:
            for chase, cell in zip(self._recent.chases[first:], cells, strict=False):
                buttons += self._recent_buttons(chase, cell)
        else:
            for path, cell in zip(self._on_page(), cells, strict=False):
                buttons += self._scenario_buttons(path, cell) if path in self._read else []

        foot = area.move_to(top=area.bottom - px(58), height=px(58))
        turns = []
        if self._page or self._has_more:
            foot, back, on = split(foot, (0, px(110), px(110)), px(8))
            turns = [
                Button(
                    back, "", partial(self.turn, -1), glyph="up", tip="Previous page", enabled=self._page > 0
                ),
                Button(on, "", partial(self.turn, 1), glyph="down", tip="Next page", enabled=self._has_more),
            ]
        play = partial(choose_file, app, "Open a scenario or a save", _OPENS, partial(play_file, app))
        edit = partial(choose_file, app, "Edit a scenario", _OPENS, partial(edit_file, app))
        wide, narrow = split(foot, (0, px(_PENCIL)), px(4))
        tip = "A scenario or a saved chase. Or drop one on the window"
        return [
            *buttons,
            Button(wide, "Open a file…", play, glyph="folder", tip=tip),
            Button(narrow, "", edit, glyph="pencil", tip="Edit a file"),
            *turns,
        ]

    def draw(self, surface: pygame.Surface) -> None:
        if not self._shows_recent:
            return
        px, cells = self._app.px, self._cells()
        for chase, cell in zip(self._recent.chases[self._page * len(cells) :], cells, strict=False):
            box(surface, cell, PANEL, px(12))
            frame, words = self._recent_parts(cell)
            paint = partial(thumbnail, chase.page)
            surface.blit(self._pictures.picture(chase.path, frame.size, px(8), paint), frame)
            top = words.top
            for line, size, color in (
                (chase.title, 22, PAPER),
                (chase.outcome, 20, SIGHT),
                (chase.when(date.today()), 20, MUTED),
            ):
                place = words.left, top
                top = lettering.write(
                    surface, line, px(size), color, size > 20, words.width, topleft=place
                ).bottom
        if self._recent.all_read and all(chase.played is None for chase in self._recent.chases):
            note = "Every chase is saved as you play, and shows up here."
            place = cells[len(self._recent.chases)].center
            lettering.write(surface, note, px(22), MUTED, room=cells[0].width, center=place)

    def turn(self, step: int) -> None:
        if step < 0 or self._has_more:
            self._page = max(0, self._page + step)

    def to_first_page(self) -> None:
        self._page = 0

    @cached_property
    def _recent(self) -> RecentChases:
        return RecentChases()

    @property
    def _has_more(self) -> bool:
        number = len(self._recent.chases) if self._shows_recent else len(self._own + self._bundled)
        return number > (self._page + 1) * len(self._cells())

    def _show(self, recent: bool) -> None:
        self._shows_recent, self._page = recent, 0

    def _cells(self) -> list[pygame.Rect]:
        px = self._app.px
        area = Areas(self._app.size).chases.inflate(0, -px(2 * 68))
        rows = max(2, (area.height + px(8)) // px(_LEAST_RECENT if self._shows_recent else _LEAST_SCENARIO))
        return grid(area, 1, rows, px(8))

    def _on_page(self) -> list[Path]:
        """The GM's own, then the bundled ones that are made for the table's game, then the rest."""
        made_for = {
            path: rules_of(read).KEYS.made_for
            for path in self._bundled
            if isinstance(read := self._read.get(path), Scenario)
        }
        ready = self._bundled if all(path in self._read for path in self._bundled) else []
        paths = self._own + sorted(ready, key=lambda path: made_for.get(path) != self._set_up.plan.game.name)
        return paths[self._page * len(self._cells()) :][: len(self._cells())]

    def _scenario_buttons(self, path: Path, cell: pygame.Rect) -> list[Button]:
        app, read = self._app, self._read[path]
        play = partial(play_file, app, path)
        if isinstance(read, ChaseError):
            return [Button(cell, path.name, play, "quiet", "warning", warning=str(read), tip=str(read))]
        main, end = split(cell, (0, app.px(_PENCIL)), app.px(4))
        editing = f"Edit {read.title}" if path in self._own else f"Edit a copy of {read.title}"
        return [
            Button(main, "", play, "quiet", picture=self._face(path, read, main), tip=f"Play {read.title}"),
            Button(end, "", partial(edit_file, app, path), "quiet", "pencil", tip=editing),
        ]

    def _face(self, path: Path, scenario: Scenario, cell: pygame.Rect) -> pygame.Surface:
        px = self._app.px
        face = clear(*cell.size)
        frame, words = split(face.get_rect().inflate(-px(12), -px(12)), (px(156), 0), px(14))
        picture = self._pictures.picture(path, frame.size, px(8), partial(scenario_picture, scenario))
        face.blit(picture, frame)
        rules = pill(rules_of(scenario).KEYS.title, px(16), PAPER, NIGHT)
        face.blit(rules, rules.get_rect(bottomleft=frame.move(px(4), -px(4)).bottomleft))
        if path in self._own:
            yours = pill("Yours", px(16), INK, SIGHT)
            face.blit(yours, yours.get_rect(topright=frame.move(-px(4), px(4)).topright))
        words.top = words.centery - px(41)
        title = lettering.write(
            face, scenario.title, px(22), bold=True, room=words.width, topleft=words.topleft
        )
        summary = words.move_to(top=title.bottom + px(2), height=2 * lettering.line_height(px(20)))
        lettering.write_wrapped(face, scenario.summary, px(20), summary, MUTED)
        return face

    def _recent_parts(self, cell: pygame.Rect) -> list[pygame.Rect]:
        px = self._app.px
        return split(cell.inflate(-px(20), -px(20)), (px(210), 0), px(14))

    def _recent_buttons(self, chase: Recent, cell: pygame.Rect) -> list[Button]:
        app, words = self._app, self._recent_parts(cell)[1]
        left, right = grid(words.move_to(top=words.bottom - app.px(52), height=app.px(52)), 2, 1, app.px(8))
        title = f"Opening {chase.title}"
        go_on, look = partial(opening.go_on, chase.path, None), partial(opening.look_at, chase.path)

        def watch(opened: opening.Opened) -> None:
            app.show_replay(opened, chase.path)

        return [
            Button(left, "Go on", lambda: behind_bar(app, title, go_on, app.show_chase), glyph="run"),
            Button(right, "Watch", lambda: behind_bar(app, title, look, watch), glyph="play"),
        ]
