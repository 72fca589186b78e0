"""One side of a new chase, as a panel: the party, or those whom it runs from or after."""

from functools import partial
from math import ceil

import pygame

from chasemat.core.scenario import Sheet, Side
from chasemat.mat.layout import grid
from chasemat.mat.palette import MUTED, PANEL, side_color
from chasemat.mat.shapes import box
from chasemat.mat.text import lettering
from chasemat.play.planning import cast
from chasemat.play.planning.cast import Group
from chasemat.play.planning.plan import STAND_IN, is_adventurer
from chasemat.ui.dialogs.dialog import Pick
from chasemat.ui.screens.start.areas import Areas, split
from chasemat.ui.screens.start.figure_pictures import pace_words, row_picture, tile_picture
from chasemat.ui.screens.start.new_chase import NewChase
from chasemat.ui.widgets.kinds import Button, Style
from chasemat.ui.widgets.pager import Pager

_LEAST_ROW, _MOST_ROW = 66, 84
_TILES_ACROSS = 4


class Roster:
    def __init__(self, set_up: NewChase, in_party: bool) -> None:
        self._set_up, self._in_party = set_up, in_party
        self._pager = Pager(cycles=True)
        self._grouped: tuple[object, list[Group]] = (None, [])

    @property
    def area(self) -> pygame.Rect:
        areas = Areas(self._set_up.app.size)
        return areas.party if self._in_party else areas.others

    def buttons(self) -> list[Button]:
        px = self._set_up.app.px
        _, first, second, add = split(self._head, (0, px(120), px(104), px(112)), px(6))
        buttons = []
        if self._in_party:
            flees = self._side == "fleeing"
            styles: tuple[Style, Style] = ("plain", "chosen") if flees else ("chosen", "plain")
            buttons += [
                Button(first, "Pursues", partial(self._take_side, "pursuing"), styles[0]),
                Button(second, "Flees", partial(self._take_side, "fleeing"), styles[1]),
            ]
        add = add.move_to(left=add.left + px(10), width=add.width - px(10))
        buttons.append(Button(add, "Add", self.choose, glyph="plus", tip=self._adding))
        if not self._groups:
            return buttons + self._tiles()
        buttons += [button for group, row in self._rows() for button in self._row(group, row)]
        return buttons + self._pager.more(self._cells()[-1])

    def draw(self, surface: pygame.Surface) -> None:
        px, side = self._set_up.app.px, self._side
        color = side_color(side, self._set_up.plan.scenario.players)
        box(surface, self.area, PANEL, px(16))
        title, place = "The party" if self._in_party else "The other side", self._head.move(px(8), 0).midleft
        end = lettering.write(surface, title, px(28), color, True, midleft=place)
        if not self._in_party:
            verb = "flees" if side == "fleeing" else "pursues"
            lettering.write(surface, verb, px(28), MUTED, midleft=end.move(px(10), 0).midright)
        for group, row in self._rows():
            if group == self._set_up.selected:
                mark = row.move_to(left=row.left - px(8), width=px(4)).inflate(0, -px(14))
                box(surface, mark, color, px(2))

    def turn(self, step: int) -> None:
        self._pager.turn(step)

    @property
    def _side(self) -> Side:
        return self._set_up.plan.side_of(self._in_party)

    @property
    def _adding(self) -> str:
        return f"Add to the {'party' if self._in_party else 'other side'}"

    @property
    def _groups(self) -> list[Group]:
        """None of a side that is only suggested."""
        plan = self._set_up.plan
        if self._grouped[0] is not plan:
            suggested = plan.suggested and not self._in_party
            self._grouped = plan, [] if suggested else cast.groups(plan.scenario, self._side)
        return self._grouped[1]

    @property
    def _head(self) -> pygame.Rect:
        px = self._set_up.app.px
        return self.area.inflate(-px(28), -px(28)).move_to(height=px(52))

    @property
    def _body(self) -> pygame.Rect:
        px, head = self._set_up.app.px, self._head
        return head.move_to(top=head.bottom + px(12), height=self.area.bottom - px(26) - head.bottom)

    def _cells(self) -> list[pygame.Rect]:
        """One column of roomy rows while that holds everyone; a large party gets two."""
        px, body = self._set_up.app.px, self._body
        number = len(self._groups)
        most = max(2, (body.height + px(6)) // px(_LEAST_ROW))
        columns = 2 if self._in_party and number > most else 1
        rows = min(most, max(ceil(number / columns), ceil(body.height / px(_MOST_ROW))))
        return [cell for row in grid(body, 1, rows, px(6)) for cell in grid(row, columns, 1, px(14))]

    def _rows(self) -> list[tuple[Group, pygame.Rect]]:
        cells = self._cells()
        return list(zip(self._pager.on_page(self._groups, len(cells)), cells, strict=False))

    def _row(self, group: Group, row: pygame.Rect) -> list[Button]:
        set_up, px = self._set_up, self._set_up.app.px
        name, number, count = group.sheet.name, group.number, partial(set_up.count, group)
        remove, removal = partial(self._remove, group), f"Remove {name}"
        if self._in_party:
            main, end = split(row, (0, px(42)), px(2))
            beside = [Button(end, "", remove, "quiet", "bin", tip=removal)]
        else:
            main, fewer, middle, more = split(row, (0, px(54), px(64), px(54)), px(6))
            beside = [
                Button(fewer, "", partial(count, number - 1), glyph="minus", tip=f"One {name} fewer")
                if number > 1
                else Button(fewer, "", remove, glyph="bin", tip=removal),
                Button(middle, str(number), partial(set_up.choose_number, group), tip="How many", size=28),
                Button(more, "", partial(count, number + 1), glyph="plus", tip=f"One more {name}"),
            ]
        face = row_picture(group.sheet, set_up.plan, main.size, px)
        return [Button(main, "", partial(self._edit, group), picture=face, tip=f"Edit {name}"), *beside]

    def _tiles(self) -> list[Button]:
        """An empty side offers the likely figures, each one click away."""
        px, plan = self._set_up.app.px, self._set_up.plan
        sheets = [each for each in self._set_up.choices(self._side) if is_adventurer(each) == self._in_party]
        cells = grid(self._body, _TILES_ACROSS, _TILES_ACROSS, px(6))
        return [
            Button(
                cell,
                "",
                partial(self._add, sheet),
                picture=tile_picture(sheet, self._set_up.plan, cell.size, px, framed=sheet.name == STAND_IN),
                tip=f"{sheet.name}: {pace_words(sheet, plan)}",
            )
            for sheet, cell in zip(sheets, cells, strict=False)
        ]

    def choose(self) -> None:
        self._set_up.choose_figure(self._side, self._adding, self._add)

    def _take_side(self, side: Side) -> None:
        if side != self._side:
            self._set_up.change(cast.turned_about(self._set_up.scenario))

    def _add(self, sheet: Sheet, count: int = 1) -> None:
        before = self._groups
        self._set_up.add(sheet, count)
        groups = self._groups
        numbers = [group.number for group in before]
        place = next((n for n, was in enumerate(numbers) if groups[n].number != was), len(groups) - 1)
        self._set_up.selected = groups[place]
        self._pager.on_page(groups, len(self._cells()), showing=place)
        self._keep_focus(f"{'Edit' if self._in_party else 'One more'} {groups[place].sheet.name}")

    def _remove(self, group: Group) -> None:
        self._set_up.count(group, 0)
        self._keep_focus(self._adding)

    def _keep_focus(self, tip: str) -> None:
        """When buttons come and go under the keyboard's focus, move it to the one with this tip."""
        app = self._set_up.app
        if app.controls.focused is not None:
            widgets = app.top.widgets()
            app.controls.show(widgets)
            tips = [each.tip if isinstance(each, Button) else "" for each in widgets]
            app.controls.focus(tips.index(tip) if tip in tips else None)

    def _edit(self, group: Group) -> None:
        self._set_up.selected = group
        out = self._set_up.plan.sits_out(group.sheet)
        bench = Pick(
            "Bring back in" if out else "Sit this out",
            partial(self._set_up.sit_out, group, not out),
            glyph="pause",
        )
        self._set_up.edit_figure(group, [bench] if self._in_party else [])
