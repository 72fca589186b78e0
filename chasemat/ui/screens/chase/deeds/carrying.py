"""The panel for moving as one: who carries whom, and how fast."""

from collections.abc import Callable, Collection
from functools import partial

import pygame

from chasemat.core.scenario import MOST_MOVEMENT, PublicSheet
from chasemat.core.state import Figure
from chasemat.files.scenario.keyed import Options
from chasemat.play import deeds
from chasemat.play.commands import Edit
from chasemat.rules import can_carry
from chasemat.ui.forms.sheet_preview import pace_words
from chasemat.ui.screens.chase.deeds.aiming import Aiming, Part
from chasemat.ui.screens.chase.deeds.panel import Dial, Frame
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.screens.chase.selection import at_hand, named
from chasemat.ui.widgets.kinds import Button, lit

_SHARES = {"Full speed": 1, "Three quarters": 0.75, "Half": 0.5}


def companions(chase: LiveChase, figure: Figure, boards: bool = False) -> list[Figure]:
    """Those whom it could carry or, if it `boards`, who could carry it. The slowest come first."""

    def fits(other: Figure) -> bool:
        return can_carry(chase.board, *((other, figure) if boards else (figure, other)))

    team = chase.state.team(figure.id)
    able = (each for each in at_hand(chase) if fits(each) and each.id not in team)
    return sorted(able, key=lambda each: (each.sheet.legs.movement, chase.board.between(each, figure)))


class Carrying(Aiming):
    hint = "Click whoever goes with it"
    doer: Figure

    def __init__(
        self, chase: LiveChase, doer: Figure, close: Callable[[], None], boards: bool = False
    ) -> None:
        super().__init__(chase, doer, close)
        self._options = Options.of(chase.state.scenario)
        boards = boards or not (doer.passengers or companions(chase, doer))
        self._board(boards)
        self._movement = None if boards else doer.laden

    def candidates(self) -> list[Figure]:
        return companions(self.chase, self.doer, self._boards)

    def aim(self, figures: Collection[int], suggested: bool = False) -> None:
        """A passenger has only one carrier, so picking another replaces it."""
        if self._boards and len(figures) > 1:
            figures = sorted(set(figures) - self.chase.stage.painter.group or figures)[:1]
        super().aim(figures, suggested)

    @property
    def ready(self) -> bool:
        return bool(self.targets or (self.doer.passengers and not self._boards))

    @property
    def go(self) -> str:
        return "Get on" if self._boards else "Carry"

    def title(self) -> str:
        passengers = [self.chase.state.figures[each] for each in self.doer.passengers if not self._boards]
        verb = "is carried by" if self._boards else "carries"
        return f"{self.doer.name} {verb} {named(passengers + self.targets) or '…'}"

    def edit(self) -> Edit:
        passengers = [self.doer.id] if self._boards else [each.id for each in self.targets]
        return deeds.carry(self.chase.state, self._carrier.id, passengers, self._movement)

    def options(self, frame: Frame, left: pygame.Rect, right: list[pygame.Rect]) -> list[Part]:
        top, middle, bottom = frame.split(left, 1, 3)
        ways = {"Carry, or take aboard": False, "Be carried, or go aboard": True}
        parts: list[Part] = [
            Button(cell, label, partial(self._board, boards), lit(boards == self._boards))
            for (label, boards), cell in zip(ways.items(), frame.split(top, 2), strict=True)
        ]
        if isinstance(self._carrier.sheet, PublicSheet):  # its speed is a secret
            return parts
        for (label, share), cell in zip(_SHARES.items(), frame.split(middle, 3), strict=True):
            movement = None if share == 1 else self._carrier.sheet.legs.movement * share
            choose = partial(setattr, self, "_movement", movement)
            parts.append(Button(cell, label, choose, lit(movement == self._movement)))
        words = (
            f"{'Speed' if self._options.in_speed else 'Movement'} {pace_words(self._points, self._options)}"
        )
        return [*parts, Dial(bottom, words, self._turn)]

    @property
    def _carrier(self) -> Figure:
        return next(iter(self.targets), self.doer) if self._boards else self.doer

    @property
    def _points(self) -> float:
        return self._movement or self._carrier.sheet.legs.movement

    def _board(self, boards: bool) -> None:
        self._boards, self._movement = boards, None
        slowest_first = [each.id for each in self.candidates()]
        likeliest = slowest_first[-1:] if boards else [] if self.doer.passengers else slowest_first[:1]
        self.aim(likeliest, suggested=True)

    def _turn(self, by: int) -> None:
        step = 2 if self._options.in_speed else 3  # 5 feet of speed, or 30 of old-school movement
        self._movement = max(step, min(MOST_MOVEMENT, (round(self._points / step) + by) * step))
