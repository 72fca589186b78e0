"""The panel for a check rolled at the table: a face, two faces with an edge, or the total that is called."""

from functools import partial

import pygame

from chasemat.core.dice import bonus
from chasemat.core.effects import Edge
from chasemat.core.phrases import signed
from chasemat.core.prompts import EDGES, Answer, Roll, called, with_edge
from chasemat.mat.layout import grid
from chasemat.play.commands import Reply
from chasemat.rules import game_of
from chasemat.ui.screens.chase.decision import reply
from chasemat.ui.screens.chase.dice_entry import DiceEntry
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.widgets.keys import key_name
from chasemat.ui.widgets.kinds import Button, Widget, lit

_EDGE_KEYS = dict(zip("AD", EDGES, strict=True))
_MOST_TOTAL = 99


class CheckEntry(DiceEntry):
    def __init__(self, chase: LiveChase, roll: Roll) -> None:
        super().__init__(chase, roll)
        self._edge = roll.edge
        self._has_edges = roll.method.edges and bool(
            roll.edge or game_of(chase.state.scenario).offers_advantage
        )

    @property
    def _totals(self) -> bool:
        """A roll under a number has no total."""
        return self._chase.calls_totals and not self._roll.method.under

    @property
    def asked(self) -> Roll:
        roll = self._roll.replace(edge=self._edge, dice=2 if self._edge else 1)
        return roll.replace(modifiers=()) if self._totals else roll

    @property
    def _faces(self) -> tuple[int, ...]:
        return () if self._typed.strip() == "-" else super()._faces

    def key(self, event: pygame.Event) -> bool:
        pressed = key_name(event)
        method = self._roll.method
        if (pressed in _EDGE_KEYS and self._has_edges) or (pressed == "T" and not method.under):
            self._chase.finish()
            self._switch_totals() if pressed == "T" else self._switch_edge(_EDGE_KEYS[pressed])
        elif pressed == "-" and self._totals and not self._typed:
            self._typed = "-"
        else:
            return super().key(event)
        return True

    def _parts(self) -> tuple[pygame.Rect, list[pygame.Rect]]:
        px, (keys, cells) = self._chase.app.px, super()._parts()
        return keys, [*grid(cells[0].unionall(cells[1:3]), 4, 1, px(8)), cells[3]]

    def _face_buttons(self, keys: pygame.Rect) -> list[Widget]:
        if not self._has_edges:
            return super()._face_buttons(keys)
        px = self._chase.app.px
        beside = grid(keys.move_to(left=keys.right - px(217), width=px(217)), 1, 2, px(6))
        edges = [
            Button(
                cell,
                edge.capitalize(),
                partial(self._switch_edge, edge),
                lit(edge == self._edge),
                key=key,
                tip="For this roll. Give both faces, or have them rolled.",
                size=20,
            )
            for (key, edge), cell in zip(_EDGE_KEYS.items(), beside, strict=True)
        ]
        return [*super()._face_buttons(keys.move_to(width=keys.width - px(225))), *edges]

    def _foot_buttons(self, cells: list[pygame.Rect]) -> list[Widget]:
        if self._roll.method.under:
            return super()._foot_buttons(cells)
        tip = f"Enter the total that the player calls, with the {signed(bonus(self._roll.modifiers))} in it."
        totals = Button(cells[0], "Total", self._switch_totals, lit(self._totals), key="T", tip=tip)
        return [totals, *super()._foot_buttons(cells)]

    def _last_button(self, cell: pygame.Rect) -> Button:
        if self._edge and self._typed:
            return Button(
                cell, "Done", self._confirm, "primary", "tick", tip="One face will do: the one that counts."
            )
        return super()._last_button(cell)

    def _label(self, face: int) -> str:
        return str(face + bonus(self._roll.modifiers) if self._totals else face)

    def _tap(self, face: int) -> None:
        if self._totals:
            reply(self._chase, called(face + bonus(self._roll.modifiers)))
        elif not self._edge:
            super()._tap(face)
        elif self._typed:
            self._typed = f"{self._typed.rstrip()} {face}"
            self._confirm()
        elif self._chase.past_skipping:
            self._typed = f"{face} "

    def _hint(self) -> str:
        what = "the total" if self._totals else "both" if self._edge else "the face"
        return f"Type {what}, then Enter"

    def _have_it_rolled(self) -> None:
        if self._edge and self._edge != self._roll.edge:
            self._chase.send(Reply(self._edge))
        else:
            super()._have_it_rolled()

    def _switch_edge(self, edge: Edge) -> None:
        """One that the roll has of its own can be overruled, but comes back."""
        self._edge = self._roll.edge if edge == self._edge else edge

    def _switch_totals(self) -> None:
        self._chase.calls_totals = not self._chase.calls_totals

    def _slip(self) -> str:
        numbers = self._faces
        if not self._totals:
            maybe_a_total = len(numbers) == 1 and self._roll.sides < numbers[0] <= _MOST_TOTAL
            maybe_a_total &= not self._roll.method.under
            return super()._slip() + (" For totals, press T." if maybe_a_total else "")
        if len(numbers) > 1:
            return "A total is one number."
        return f"No check comes to {numbers[0]}." if numbers and abs(numbers[0]) > _MOST_TOTAL else ""

    def _confirm(self) -> None:
        if self._faces and not self._refuse_slip():
            self._chase.send(Reply(self._answer(self._faces)))

    def _answer(self, numbers: tuple[int, ...]) -> Answer:
        if self._totals:
            return called(numbers[0])
        return with_edge(self._edge, numbers) if self._edge and len(numbers) == 2 else numbers
