"""Deeds in the window: which of their panels is open, and what a click on a figure means while it is."""

from collections.abc import Collection
from functools import partial

import pygame

from chasemat.core.state import Figure
from chasemat.files.scenario.keyed import Options
from chasemat.play.edits import kin_of
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.forms.sheet_preview import token_within
from chasemat.ui.screens.chase import decision, figure_editor
from chasemat.ui.screens.chase.deeds.aiming import Aiming
from chasemat.ui.screens.chase.deeds.doing import WHOLE_SIDES, Doing
from chasemat.ui.screens.chase.deeds.menu import COLUMNS, offers
from chasemat.ui.screens.chase.deeds.panel import Frame
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.screens.chase.selection import at_hand, named, select, selected
from chasemat.ui.widgets.keys import key_name
from chasemat.ui.widgets.kinds import Button, Widget, lit


class Deeds:
    def __init__(self, chase: LiveChase) -> None:
        self.chase = chase
        self.is_open = False
        self.aiming: Aiming | None = None
        self.aimed_at: Collection[int] = ()

    @property
    def figures(self) -> list[Figure]:
        """Those whose menu is on show."""
        if not self.is_open or self.aiming or self.chase.stage.playing or self.chase.state.over:
            return []
        return [figure for figure in selected(self.chase) if figure.in_chase]

    def offer(self) -> None:
        """Open the menu of whoever is being asked, or else of the selection, or else ask whose to open."""
        chase = self.chase
        chase.finish()
        asked = [f for f in at_hand(chase) if chase.prompt and f.id == chase.prompt.figure]
        if self.figures or self.aiming:
            self.close()
        elif figures := asked or [each for each in selected(chase) if each.in_chase]:
            self.open([each.id for each in figures])
        else:
            self.ask_who()

    def open(self, figures: Collection[int], aimed_at: Collection[int] = ()) -> None:
        select(self.chase, figures)
        self.is_open, self.aiming, self.aimed_at = True, None, aimed_at

    def ask_who(self, aimed_at: Collection[int] = ()) -> None:
        chase, state = self.chase, self.chase.state
        figures = sorted(at_hand(chase), key=lambda figure: not state.is_players(figure.side))
        token = partial(token_within, options=Options.of(state.scenario))
        open_for = partial(self.open, aimed_at=aimed_at)
        picks = [Pick(f.name, partial(open_for, [f.id]), picture=partial(token, f.sheet)) for f in figures]
        for side, label in WHOLE_SIDES.items():
            if not aimed_at and len(crowd := [each.id for each in figures if each.side == side]) > 1:
                picks.append(Pick(label, partial(self.open, crowd), glyph="pack"))
        by_nobody = partial(Doing, chase, None, self.close, "other", aimed_at)
        picks.append(Pick("Nobody", lambda: self.aim(by_nobody()), "it just happens"))
        ask(chase.app, "Who does something?", picks)

    def aim(self, aiming: Aiming) -> None:
        self.aiming = aiming
        self.chase.app.controls.focus(None)  # so that Enter confirms the deed

    def close(self) -> None:
        select(self.chase)
        self.is_open, self.aiming, self.aimed_at = False, None, ()

    def put_away(self) -> None:
        """Close the panel because the chase has moved on. Figures that the GM selected stay selected."""
        if self.aiming:
            self.close()
        self.is_open, self.aimed_at = False, ()

    def click(self, pile: list[int], adding: bool) -> None:
        """A click picks a target or, with Shift, adds to the selection. It takes one figure of a stack."""
        if self.aiming:
            self.aiming.click(pile)
        elif adding:
            chosen = {figure.id for figure in selected(self.chase)}
            self.gather([next((each for each in pile if each not in chosen), pile[0])], adding)

    def gather(self, figures: Collection[int], adding: bool) -> None:
        """Select the figures that a drag went across. Shift adds them, or removes them if all were in."""
        chosen = set(self.chase.stage.painter.group) | {figure.id for figure in selected(self.chase)}
        if adding:
            figures = chosen - set(figures) if chosen >= set(figures) else chosen | set(figures)
        if self.aiming:
            self.aiming.aim(figures)
        else:
            self.open([figure.id for figure in at_hand(self.chase) if figure.id in figures])

    def key(self, event: pygame.Event) -> bool:
        pressed = key_name(event)
        if pressed == "Esc" and (self.aiming or self.figures):
            self.close()
        elif pressed == "Enter" and self.aiming:
            self.aiming.confirm()
        elif self.aiming and pressed in ("Down", "Right", "Up", "Left"):
            self.chase.app.controls.move_focus(1 if pressed in ("Down", "Right") else -1)
        else:  # nothing is played or edited from under a half-made deed
            return bool(self.aiming) and pressed not in ("V", "B", "?", "F1", "+", "-", "=", "E")
        return True

    def covers(self, point: tuple[int, int]) -> bool:
        if self.aiming:
            return self.aiming.covers(point)
        return bool(self.figures) and self._menu()[0].rect.collidepoint(point)

    def widgets(self) -> list[Widget]:
        return self.aiming.widgets() if self.aiming else self._menu()[1] if self.figures else []

    def draw(self, surface: pygame.Surface) -> None:
        if self.aiming:
            self.aiming.draw(surface)
        elif figures := self.figures:
            lone = figures[0] if len(figures) == 1 else None
            hint = "Shift-click to add others" if lone else "Drag one to move all"
            self._menu()[0].paint(surface, lone, named(figures), hint, self.chase.state.scenario.players)

    def _menu(self) -> tuple[Frame, list[Widget]]:
        layout, figures = self.chase.stage.painter.layout, self.figures
        rows = offers(self, figures)
        frame = Frame(layout, decision.panel(layout)[0].left - layout.px(12), len(rows))
        widgets: list[Widget] = []
        for row, area in zip(rows, frame.rows, strict=False):
            for (label, do, glyph, tip, on, able), cell in zip(row, frame.split(area, COLUMNS), strict=False):
                glyph = glyph if len(label) < 12 else ""
                widgets.append(
                    Button(cell, label, do, lit(on), glyph, tip=tip or label, enabled=able, size=20)
                )
        return frame, widgets + self._corner(frame, figures)

    def _corner(self, frame: Frame, figures: list[Figure]) -> list[Widget]:
        chase, first = self.chase, figures[0]
        buttons: list[Widget] = [Button(frame.corner(48), "", self.close, glyph="cross", tip="Close (Esc)")]
        if chase.shows_secrets and len(figures) == 1:
            edit = partial(chase.open_editor, figure_editor.open_figure, first.id)
            buttons.append(Button(frame.corner(48), "", edit, glyph="pencil", tip="Edit (Enter)"))
        side = {each.id for each in at_hand(chase) if each.side == first.side}
        kin = {each.id for each in kin_of(chase.state, first.name)} & side
        chosen = {figure.id for figure in figures}
        for label, crowd in ((WHOLE_SIDES[first.side], side), ("All alike", kin if kin != side else chosen)):
            if crowd > chosen:
                cell = frame.corner(len(label) * 9 + 40)
                buttons.append(Button(cell, label, partial(self.open, crowd), size=20))
        return buttons
