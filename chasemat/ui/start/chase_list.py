"""The chases that are ready to play or to watch: the bundled scenarios and the recent saves."""

from collections import deque
from datetime import date
from functools import cached_property, partial
from pathlib import Path

import pygame

from chasemat.core.scenario import Scenario
from chasemat.files import bundled
from chasemat.files.save_reader import SUFFIX, is_save
from chasemat.files.scenario_reader import Reading, read_scenario
from chasemat.mat import lettering
from chasemat.mat.layout import grid
from chasemat.mat.palette import MUTED, NIGHT, PANEL, PAPER, SIGHT
from chasemat.mat.shapes import box, clear, pill
from chasemat.mat.stage import thumbnail
from chasemat.play import opening
from chasemat.play.recent import Recent, RecentChases
from chasemat.ui.file_dialog import choose_file
from chasemat.ui.screen import Host
from chasemat.ui.start.areas import Areas, split
from chasemat.ui.start.pictures import SlowPictures, scenario_picture
from chasemat.ui.widgets import Button
from chasemat.ui.working import behind_bar

_OPENS = (".yaml", ".yml", ".txt", SUFFIX)
_LEAST_SCENARIO, _LEAST_RECENT = 106, 168  # a card's height


class ChaseList:
    def __init__(self, app: Host, pictures: SlowPictures) -> None:
        self._app, self._pictures = app, pictures
        self._unread = deque(bundled.scenarios().values())
        self._bundled = len(self._unread)
        self._scenarios: list[tuple[Path, Scenario]] = []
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
        if self._unread:
            path = self._unread.popleft()
            self._scenarios.append((path, read_scenario(path).scenario))
            return True
        return False

    def open_file(self, path: Path) -> None:
        if is_save(path):
            self._app.show_chase(opening.go_on(path))
        else:
            behind_bar(self._app, f"Opening {path.name}", partial(read_scenario, path), self._play)

    def _play(self, reading: Reading) -> None:
        self._app.show_chase(opening.new_chase(reading.scenario)._replace(notices=reading.warnings))

    def buttons(self) -> list[Button]:
        px = self._app.px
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
            cards = zip(self._scenarios[first:], cells, strict=False)
            buttons += [self._scenario_button(path, scenario, cell) for (path, scenario), cell in cards]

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
        choose = partial(choose_file, self._app, "Open a scenario or a save", _OPENS, self.open_file)
        tip = "A scenario or a saved chase. Or drop one on the window"
        return [*buttons, Button(foot, "Open a file…", choose, glyph="folder", tip=tip), *turns]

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
        number = len(self._recent.chases) if self._shows_recent else self._bundled
        return number > (self._page + 1) * len(self._cells())

    def _show(self, recent: bool) -> None:
        self._shows_recent, self._page = recent, 0

    def _cells(self) -> list[pygame.Rect]:
        px = self._app.px
        area = Areas(self._app.size).chases.inflate(0, -px(2 * 68))
        rows = max(2, (area.height + px(8)) // px(_LEAST_RECENT if self._shows_recent else _LEAST_SCENARIO))
        return grid(area, 1, rows if self._shows_recent else min(rows, self._bundled), px(8))

    def _scenario_button(self, path: Path, scenario: Scenario, cell: pygame.Rect) -> Button:
        px = self._app.px
        face = clear(*cell.size)
        frame, words = split(face.get_rect().inflate(-px(12), -px(12)), (px(196), 0), px(14))
        picture = self._pictures.picture(path, frame.size, px(8), partial(scenario_picture, scenario))
        face.blit(picture, frame)
        rules = pill(scenario.rules.capitalize(), px(16), PAPER, NIGHT)
        face.blit(rules, rules.get_rect(bottomleft=frame.move(px(4), -px(4)).bottomleft))
        words.top = words.centery - px(41)
        title = lettering.write(
            face, scenario.title, px(22), bold=True, room=words.width, topleft=words.topleft
        )
        summary = words.move_to(top=title.bottom + px(2), height=2 * lettering.line_height(px(20)))
        lettering.write_wrapped(face, scenario.summary, px(20), summary, MUTED)
        play = partial(self.open_file, path)
        return Button(cell, "", play, "quiet", picture=face, tip=f"Play {scenario.title}")

    def _recent_parts(self, cell: pygame.Rect) -> list[pygame.Rect]:
        px = self._app.px
        return split(cell.inflate(-px(20), -px(20)), (px(210), 0), px(14))

    def _recent_buttons(self, chase: Recent, cell: pygame.Rect) -> list[Button]:
        app, words = self._app, self._recent_parts(cell)[1]
        left, right = grid(words.move_to(top=words.bottom - app.px(52), height=app.px(52)), 2, 1, app.px(8))
        return [
            Button(left, "Go on", lambda: app.show_chase(opening.go_on(chase.path)), glyph="run"),
            Button(
                right, "Watch", lambda: app.show_replay(opening.look_at(chase.path), chase.path), glyph="play"
            ),
        ]
