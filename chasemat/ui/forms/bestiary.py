"""Adding figures by name: type a few letters, and Enter adds the best match."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.reading.rates import Mode
from chasemat.core.scenario import MOST_FIGURES, Sheet, Side
from chasemat.files.library.bestiary import Creature, creatures, search
from chasemat.files.library.own_figures import forget_figure, load_own_figures
from chasemat.files.scenario.figure_reader import default_sheet
from chasemat.files.scenario.keyed import Options
from chasemat.mat.palette import BAD, MUTED
from chasemat.mat.text import lettering
from chasemat.ui.dialogs.dialog import Dialog, Pick, ask
from chasemat.ui.dialogs.form import read_labelled
from chasemat.ui.forms.sheet import SheetForm
from chasemat.ui.forms.sheet_fields import NEW_FIGURE, block_in, is_block, is_stat_block
from chasemat.ui.forms.sheet_preview import pace_words, summary, token_within
from chasemat.ui.screen import Host
from chasemat.ui.widgets.incoming import clipboard_text
from chasemat.ui.widgets.kinds import Button, Field, Widget, lit

_WIDTH, _HEAD, _ROW, _FOOT = 1320, 76, 80, 104
_SHOWN = 7
_SMALL = 130  # the width of a button beside a row
_STEPS = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -_SHOWN, pygame.K_PAGEDOWN: _SHOWN}
_COUNT = re.compile(r"^\s*([0-9]{1,4})\s*[x×]?\s|\s[x×]\s*([0-9]{1,4})\s*$")
_CREDIT = "SRD 5.2 creatures are by Wizards of the Coast LLC, under CC-BY-4.0."


def choose_figure(
    app: Host,
    title: str,
    options: Options,
    sheets: Sequence[Sheet],
    add_one: Callable[[Sheet], object],
    add: Callable[[Sheet, int], object],
    more: Sequence[Pick] = (),
) -> None:
    """One of these sheets goes to `add_one`. The bestiary gives `add` a sheet of their side, and how many."""

    def search() -> None:
        app.open_dialog(BestiaryDialog(app, options, sheets[0].side, add, title))

    picks = [
        Pick(
            s.name,
            partial(add_one, s),
            pace_words(s.movement, options),
            picture=partial(token_within, s, options=options),
        )
        for s in sheets
    ]
    ask(app, title, [*picks, Pick("Bestiary…", search, "or a stat block", "search"), *more])


class BestiaryDialog(Dialog):
    """`add` gets a sheet on `side` and how many of it, and may raise ChaseError."""

    first_focus = 0

    def __init__(
        self,
        app: Host,
        options: Options,
        side: Side,
        add: Callable[[Sheet, int], object],
        title: str = "Add figures",
        counts: bool = True,  # whether it asks how many
    ) -> None:
        super().__init__(app, title, (_WIDTH, _HEAD + _SHOWN * _ROW + _FOOT))
        self._options, self._side, self._add = options, side, add
        self._counts = counts
        self.typed, self.count, self.problem = "", "1", ""
        self._top = self._lit = 0  # places in `found`
        self._sheets: dict[Creature, Sheet] = {}
        self._load()

    def contents(self) -> list[Widget]:
        px, body = self.app.px, self.body
        head = body.move_to(height=px(_HEAD - 16))
        more = head.move_to(width=head.height, right=head.right)
        count = more.move_to(width=px(84), right=more.left - px(6))
        fewer = more.move_to(right=count.left - px(6))
        name = head.move_to(width=fewer.left - px(170) - head.left) if self._counts else head
        foot = body.move_to(size=(px(320), px(60)), bottom=body.bottom)
        counter: list[Widget] = [
            Field(count, "How many", self.count, self._set_count, self.enter),
            Button(fewer, "", partial(self._step_count, -1), glyph="minus", tip="One fewer"),
            Button(more, "", partial(self._step_count, 1), glyph="plus", tip="One more"),
        ]
        return [
            Field(name, "Name", self.typed, self._type, self.enter, self._takes, tuple(_STEPS)),
            *(counter if self._counts else ()),
            *(button for place in self._shown() for button in self._row(place)),
            Button(foot, "Paste a stat block", lambda: self._new(clipboard_text()), glyph="copy"),
            Button(foot.move(px(330), 0), "New figure", self._new, glyph="pencil"),
        ]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, body, shown = self.app.px, self.body, self._shown()
        middle = body.top + px(_HEAD - 16) // 2
        if self._counts:
            lettering.write(surface, "How many", px(22), MUTED, midright=(body.right - px(230), middle))
        if not self.found:
            words = "Nobody has that name. Paste its stat block, or make a new figure."
            lettering.write(surface, words, px(24), MUTED, center=(body.centerx, body.top + px(_HEAD + 120)))
        line = body.bottom - px(_FOOT - 14)
        example, does = ("9 goblins", "adds") if self._counts else ("griffon", "takes")
        hint = f'Type a name, such as "{example}". Enter {does} the one that is lit.'
        color = BAD if self.problem else MUTED
        lettering.write(
            surface, self.problem or hint, px(22), color, room=px(1080), midleft=(body.left, line)
        )
        if len(self.found) > _SHOWN:
            words = f"{shown.start + 1}–{shown.stop} of {len(self.found)}"
            lettering.write(surface, words, px(22), MUTED, midright=(body.right, line))
        lettering.write(
            surface, _CREDIT, px(18), MUTED, room=px(650), midright=(body.right, body.bottom - px(30))
        )

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._top = max(0, min(len(self.found) - _SHOWN, self._top - event.y))
            self._lit = max(self._top, min(self._top + _SHOWN - 1, self._lit))
        elif event.type == pygame.KEYDOWN and event.key in _STEPS:
            self._lit = max(0, min(len(self.found) - 1, self._lit + _STEPS[event.key]))
            self._top = max(self._lit - _SHOWN + 1, min(self._top, self._lit))
            self.app.controls.focus(0, select=False)
        else:
            super().handle(event)

    def _load(self) -> None:
        own, notice = load_own_figures()
        if notice:
            self.app.say(notice)
        self._all = creatures(self._options, own)
        self._type(self.typed)

    def _type(self, typed: str) -> None:
        before, count = _COUNT.search(self.typed), _COUNT.search(typed)
        if count and not (before and before[0] == count[0]):
            self.count = count[1] or count[2]
        self.typed, self.problem = typed, ""
        self.found = search(self._name(), self._all)
        self._lit = self._top = 0

    def _name(self) -> str:
        return _COUNT.sub("", self.typed).strip()[: values.LONGEST_NAME]

    def _set_count(self, count: str) -> None:
        self.count, self.problem = count, ""

    def _step_count(self, more: int) -> None:
        count = int(self.count) if re.fullmatch("[0-9]{1,4}", self.count) else 1
        self._set_count(str(max(1, min(MOST_FIGURES, count + more))))
        self.app.controls.focus(0, select=False)

    def _shown(self) -> range:
        return range(self._top, min(len(self.found), self._top + _SHOWN))

    def _sheet(self, creature: Creature) -> Sheet:
        if creature not in self._sheets:
            self._sheets[creature] = creature.sheet(self._options, self._side)
        return self._sheets[creature]

    def _row(self, place: int) -> list[Button]:
        px, creature = self.app.px, self.found[place]
        sheet = self._sheet(creature)
        row = self.body.move_to(
            top=self.body.top + px(_HEAD + (place - self._top) * _ROW), height=px(_ROW - 8)
        )
        edit = row.move_to(width=row.height, right=row.right)
        beside = [
            Button(edit, "", partial(self._edit, sheet), glyph="pencil", tip=f"Change {sheet.name} first")
        ]
        if creature.origin == "yours":
            forget = partial(self._ask_to_forget, sheet.name)
            beside.append(
                Button(edit.move(-edit.width - px(6), 0), "", forget, glyph="bin", tip=f"Forget {sheet.name}")
            )
        chosen, *others = creature.rates.items() or [(None, 0)]
        for mode, points in reversed(others):
            assert mode
            cell = row.move_to(width=px(_SMALL), right=beside[-1].rect.left - px(6))
            pick = partial(self._pick, creature, mode)
            beside.append(Button(cell, mode.capitalize(), pick, detail=pace_words(points, self._options)))
        main = Button(
            row.move_to(width=beside[-1].rect.left - px(6) - row.left),
            sheet.name,
            partial(self._pick, creature, None),
            lit(place == self._lit),
            picture=token_within(sheet, row.height, self._options),
            detail=f"{creature.origin} · {summary(sheet, self._options, chosen[0])}",
        )
        return [main, *reversed(beside)]

    def enter(self) -> None:
        if self.found:
            self._pick(self.found[self._lit], None)

    def _pick(self, creature: Creature, moves: Mode | None) -> None:
        try:
            self._done(creature.sheet(self._options, self._side, moves))
        except ChaseError as refusal:
            self.problem = str(refusal)

    def _done(self, sheet: Sheet) -> None:
        read = partial(values.whole_number, least=1, most=MOST_FIGURES)
        self._add(sheet, read_labelled("How many", self.count, read))
        self.dismiss()

    def _edit(self, sheet: Sheet) -> SheetForm:
        form = SheetForm(self.app, sheet, self._options, lambda sheet, _: self._done(sheet), remember=True)
        self.app.open_dialog(form)
        return form

    def _new(self, pasted: str | None = None) -> None:
        options, unknown = self._options, not self.found and self._name().isprintable()
        name = self._name() if unknown else NEW_FIGURE
        form = self._edit(default_sheet(name, self._side, options))
        if pasted is not None:
            form.paste(pasted)

    def dropped(self, path: Path) -> None:
        if is_block(path):
            self._new(block_in(path)[1])

    def _takes(self, pasted: str) -> bool:
        if taken := is_stat_block(pasted):
            self._new(pasted)
        return taken

    def _ask_to_forget(self, name: str) -> None:
        def forget() -> None:
            forget_figure(name)
            self._load()

        picks = Pick("Keep it", lambda: None), Pick("Forget it", forget, glyph="bin")
        words = "Chases and scenarios that have it keep their copies."
        ask(self.app, f"Forget {name}?", picks, words)
