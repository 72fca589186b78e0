"""One side of a new chase, as a panel: the party, or those whom it runs from or after."""

from functools import partial
from math import ceil

import pygame

from chasemat.core.scenario import Sheet
from chasemat.mat import lettering
from chasemat.mat.layout import grid
from chasemat.mat.palette import MUTED, PANEL, SIDES
from chasemat.mat.shapes import box
from chasemat.play.lineup import Slot, is_adventurer
from chasemat.ui.bestiary_dialog import BestiaryDialog
from chasemat.ui.dialogs import Pick, Picker
from chasemat.ui.sheet_form import SheetForm
from chasemat.ui.sheet_preview import token_within
from chasemat.ui.start.areas import Areas, split
from chasemat.ui.start.figure_pictures import pace_words, row_picture, tile_picture
from chasemat.ui.start.options import choice
from chasemat.ui.start.set_up import SetUp
from chasemat.ui.widgets import Button

_LEAST_ROW, _MOST_ROW = 66, 84
_TILES_ACROSS = 4


class Roster:
    def __init__(self, set_up: SetUp, in_party: bool) -> None:
        self._set_up, self._in_party = set_up, in_party
        self._page = 0

    @property
    def area(self) -> pygame.Rect:
        areas = Areas(self._set_up.app.size)
        return areas.party if self._in_party else areas.others

    def buttons(self) -> list[Button]:
        set_up, px, lineup = self._set_up, self._set_up.app.px, self._set_up.lineup
        _, first, second, add = split(self._head, (0, px(120), px(104), px(112)), px(6))
        whose = "party" if self._in_party else "other side"
        buttons = []
        if self._in_party:
            buttons += [
                choice(set_up, first, "Pursues", lineup.on_side("pursuing")),
                choice(set_up, second, "Flees", lineup.on_side("fleeing")),
            ]
            if lineup.side == "fleeing":  # in the colour of the fleeing
                buttons[1] = buttons[1]._replace(style="primary")
        add = add.move_to(left=add.left + px(10), width=add.width - px(10))
        buttons.append(Button(add, "Add", self.choose, glyph="plus", tip=f"Add to the {whose}"))
        if not lineup.groups(self._in_party):
            return buttons + self._tiles()
        rows, more = self._rows()
        buttons += [button for slot, row in rows for button in self._row(slot, row)]
        if more:
            page, pages = self._pages()
            buttons.append(
                Button(more, f"More ({page + 1} of {pages})", partial(self.turn, 1), "quiet", "down")
            )
        return buttons

    def draw(self, surface: pygame.Surface) -> None:
        px, lineup = self._set_up.app.px, self._set_up.lineup
        side = lineup.side_of(self._in_party)
        box(surface, self.area, PANEL, px(16))
        title, place = "The party" if self._in_party else "The other side", self._head.move(px(8), 0).midleft
        end = lettering.write(surface, title, px(28), SIDES[side], True, midleft=place)
        if not self._in_party:
            verb = "flees" if side == "fleeing" else "pursues"
            lettering.write(surface, verb, px(28), MUTED, midleft=end.move(px(10), 0).midright)
        for slot, row in self._rows()[0]:
            if slot == self._set_up.selected:
                box(
                    surface,
                    row.move_to(left=row.left - px(8), width=px(4)).inflate(0, -px(14)),
                    SIDES[side],
                    px(2),
                )
            if not self._in_party:
                number = str(lineup.group(slot).number)
                lettering.write(surface, number, px(28), bold=True, center=self._counter(row)[2].center)

    def turn(self, step: int) -> None:
        page, pages = self._pages()
        self._page = (page + step) % pages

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
        number = len(self._set_up.lineup.groups(self._in_party))
        most = max(2, (body.height + px(6)) // px(_LEAST_ROW))
        columns = 2 if self._in_party and number > most else 1
        rows = min(most, max(ceil(number / columns), ceil(body.height / px(_MOST_ROW))))
        return [cell for row in grid(body, 1, rows, px(6)) for cell in grid(row, columns, 1, px(14))]

    def _each_page(self) -> int:
        cells = len(self._cells())
        return cells if len(self._set_up.lineup.groups(self._in_party)) <= cells else cells - 1

    def _pages(self) -> tuple[int, int]:
        pages = max(1, ceil(len(self._set_up.lineup.groups(self._in_party)) / self._each_page()))
        return min(self._page, pages - 1), pages

    def _rows(self) -> tuple[list[tuple[Slot, pygame.Rect]], pygame.Rect | None]:
        """The rows of this page, and the place of the button that turns it."""
        cells, each, (page, pages) = self._cells(), self._each_page(), self._pages()
        places = range(len(self._set_up.lineup.groups(self._in_party)))[page * each : (page + 1) * each]
        rows = [(Slot(self._in_party, place), cell) for place, cell in zip(places, cells, strict=False)]
        return rows, cells[-1] if pages > 1 else None

    def _counter(self, row: pygame.Rect) -> list[pygame.Rect]:
        px = self._set_up.app.px
        return split(row, (0, px(60), px(44), px(60)), px(6))

    def _row(self, slot: Slot, row: pygame.Rect) -> list[Button]:
        set_up, px = self._set_up, self._set_up.app.px
        sheet, number = set_up.lineup.group(slot)
        remove, removal = partial(self._remove, slot), f"Remove {sheet.name}"
        if self._in_party:
            main, end = split(row, (0, px(46)), px(4))
            beside = [Button(end, "", remove, "quiet", "bin", tip=removal)]
        else:
            main, fewer, _, more = self._counter(row)
            beside = [
                Button(
                    fewer, "", partial(self._count, slot, -1), glyph="minus", tip=f"One {sheet.name} fewer"
                )
                if number > 1
                else Button(fewer, "", remove, glyph="bin", tip=removal),
                Button(more, "", partial(self._count, slot, 1), glyph="plus", tip=f"One more {sheet.name}"),
            ]
        face = row_picture(sheet, set_up.lineup, main.size, px)
        return [Button(main, "", partial(self._edit, slot), picture=face, tip=f"Edit {sheet.name}"), *beside]

    def _tiles(self) -> list[Button]:
        """An empty side offers the likely figures, each one click away."""
        px, lineup = self._set_up.app.px, self._set_up.lineup
        sheets = [each for each in lineup.choices(self._in_party) if is_adventurer(each) == self._in_party]
        sheets = sheets[: _TILES_ACROSS**2]
        cells = grid(self._body, _TILES_ACROSS, _TILES_ACROSS, px(6))
        return [
            Button(
                cell,
                "",
                partial(self._add, sheet),
                picture=tile_picture(sheet, cell.size, px),
                tip=f"{sheet.name}: {pace_words(sheet, lineup)}",
            )
            for sheet, cell in zip(sheets, cells, strict=False)
        ]

    def choose(self) -> None:
        app, lineup = self._set_up.app, self._set_up.lineup
        picks = [
            Pick(s.name, partial(self._add, s), pace_words(s, lineup), picture=partial(token_within, s))
            for s in lineup.choices(self._in_party)
        ]
        title = f"Add to the {'party' if self._in_party else 'other side'}"

        def search() -> None:
            app.open_dialog(
                BestiaryDialog(app, lineup.game, lineup.side_of(self._in_party), self._add, title)
            )

        app.open_dialog(Picker(app, title, [*picks, Pick("Bestiary…", search, "or a stat block", "search")]))

    def _add(self, sheet: Sheet, count: int = 1) -> None:
        lineup = self._set_up.lineup
        for _ in range(count):
            lineup, slot = lineup.added(self._in_party, sheet)
        self._set_up.change(lineup)
        self._set_up.selected, self._page = slot, slot.place // self._each_page()
        self._keep_focus(f"{'Edit' if self._in_party else 'One more'} {lineup.group(slot).sheet.name}")

    def _count(self, slot: Slot, more: int) -> None:
        self._set_up.change(self._set_up.lineup.counted(slot, more))

    def _remove(self, slot: Slot) -> None:
        self._set_up.remove(slot)
        self._keep_focus(f"Add to the {'party' if self._in_party else 'other side'}")

    def _keep_focus(self, tip: str) -> None:
        """When buttons come and go under the keyboard's focus, move it to the one with this tip."""
        app = self._set_up.app
        if app.controls.focused is not None:
            widgets = app.top.widgets()
            app.controls.show(widgets)
            tips = [each.tip if isinstance(each, Button) else "" for each in widgets]
            app.controls.focus(tips.index(tip) if tip in tips else None)

    def _edit(self, slot: Slot) -> None:
        set_up, lineup = self._set_up, self._set_up.lineup
        set_up.selected = slot
        form = SheetForm(
            set_up.app,
            lineup.group(slot).sheet,
            lineup.save_dc,
            lineup.rules,
            lambda sheet, _: set_up.change(lineup.edited(slot, sheet)),
            extras=[Pick("Remove", partial(set_up.remove, slot), glyph="bin")],
        )
        set_up.app.open_dialog(form)
