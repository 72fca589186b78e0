"""The panel for a shot, a spell or anything else: its name, its effect, its targets and its cost."""

from collections.abc import Callable, Collection
from functools import partial
from math import inf

import pygame

from chasemat.core.effects import Effect
from chasemat.core.errors import ChaseError
from chasemat.core.phrases import capital
from chasemat.core.reading import values
from chasemat.core.state import Figure
from chasemat.files.scenario.effect_keys import ReadyDeed, ready_deeds
from chasemat.play import deeds
from chasemat.play.commands import Edit
from chasemat.rules import Deed, DeedKind, deed_phrase, effect_parts, outcome_words, ruling_of, rulings
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.screens.chase.deeds.aiming import Aiming, Part
from chasemat.ui.screens.chase.deeds.panel import Dial, Frame
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.screens.chase.selection import named
from chasemat.ui.widgets.kinds import Button, Field, lit

WHOLE_SIDES = {"fleeing": "All quarry", "pursuing": "All pursuers"}
_SHOT = "Shot"  # the name of every shot, whatever its effect
_VERBS = {"shot": "Shoot", "spell": "Cast", "other": "Do it"}


def cost_button(chase: LiveChase, rect: pygame.Rect, free: bool, switch: Callable[[], object]) -> Button:
    cost = chase.rules.DEED_COST
    tip = f"Click to {'charge' if free else 'waive'} {cost}."
    return Button(rect, "Free" if free else f"Costs {cost}", switch, lit(free), tip=tip, size=20)


class Doing(Aiming):
    """With no doer, the effect just happens."""

    def __init__(
        self,
        chase: LiveChase,
        doer: Figure | None,
        close: Callable[[], None],
        kind: DeedKind,
        at: Collection[int],
    ) -> None:
        super().__init__(chase, doer, close)
        self._kind, self.go, self._free = kind, _VERBS[kind], False
        self._offers = [each for each in ready_deeds() if each.kind == kind]
        self.suggested = True
        self.take(self._offers[0])
        if at:
            self.aim(at)

    def take(self, deed: ReadyDeed) -> None:
        """Start from a ready-made deed. Targets that the GM picked stay, unless it is for the other side."""
        self._taken, self._effect, self._members = deed, deed.effect, deed.targets
        self._name = _SHOT if deed.kind == "shot" else deed.name
        fitting = [each for each in self.candidates() if self._is_for(each)]
        if self.doer and (self.suggested or not any(each in fitting for each in self.targets)):
            chosen: list[Figure] = []
            for figure in fitting:
                if sum(each.members for each in chosen) < deed.targets:
                    chosen.append(figure)
            self.aim([each.id for each in chosen], suggested=True)

    def repeat(self, deed: Deed, helps: bool) -> None:
        self._free = deed.free
        self.take(ReadyDeed(deed.kind, deed.name, deed.effect, helps, deed.members or len(deed.targets)))

    def candidates(self) -> list[Figure]:
        def likeliest(figure: Figure) -> tuple[bool, bool, float]:
            steps = self.steps_to(figure)
            distance = inf if steps is None else steps + (figure != self.doer)
            return not self._is_for(figure), bool(figure.held), distance

        chase = self.chase
        able = (f for f in chase.state.figures.values() if f.in_chase and (chase.shows_secrets or f.seen))
        return sorted(able, key=likeliest)

    @property
    def ready(self) -> bool:
        return bool(self.targets or self.doer)

    def title(self) -> str:
        whom, name = named(self.targets), self._name.strip() or "…"
        result = f": {outcome_words(self._effect, self.chase.rules, self.chase.board)}" if whom else ""
        if self.doer:
            return f"{self.doer.name} {deed_phrase(self._kind, name, whom)}{result}"
        return f"{name} on {whom}{result}" if whom else name

    def edit(self) -> Edit:
        try:
            name = values.name(self._name)
        except ChaseError as problem:
            raise ChaseError(f"The deed's name: {problem}") from None
        effect = self._effect if name == _SHOT else self._effect.named(name)
        doer, targets = self.doer.id if self.doer else None, [each.id for each in self.targets]
        members = self._members if self._largest_pack > 1 else None
        return deeds.do(
            self.chase.state, doer, name, self._kind, targets, effect, free=self._free, members=members
        )

    def options(self, frame: Frame, left: pygame.Rect, right: list[pygame.Rect]) -> list[Part]:
        rules, cells = self.chase.rules, frame.split(left, 4, 3)
        parts: list[Part] = []
        for deed, cell in zip(self._offers, cells[:8], strict=False):
            chosen = deed == self._taken and deed.effect == self._effect
            tip = capital(outcome_words(deed.effect, rules, self.chase.board))
            parts.append(Button(cell, deed.name, partial(self.take, deed), lit(chosen), tip=tip))
        name, effect, *numbers = cells[8:]
        ruling = ruling_of(self._effect, rules) or "Effect"
        parts += [
            Field(name, "Name", self._name, partial(setattr, self, "_name"), self.confirm),
            Button(effect, ruling, self._open_effects, glyph="down", tip="Effect", size=20),
        ]
        dials = (
            (kind.key, *dial)
            for kind, value in effect_parts(self._effect)
            for dial in kind.dials(value, rules, self.chase.board)
        )
        for (key, words, less, more), cell in zip(dials, numbers, strict=False):
            parts.append(Dial(cell, words, partial(self._turn, key, less, more)))
        if self.doer:
            switch = partial(setattr, self, "_free", not self._free)
            parts.append(cost_button(self.chase, right[0], self._free, switch))
        if (most := self._largest_pack) > 1:
            parts.append(Dial(right[1], f"{min(most, self._members)} of the pack", self._count))
        for side, label in WHOLE_SIDES.items():
            everybody = [each.id for each in self.candidates() if each.side == side]
            parts.append(Button(frame.corner(150), label, partial(self.aim, everybody), size=20))
        return parts

    @property
    def _largest_pack(self) -> int:
        return max((each.members for each in self.targets), default=1)

    def _is_for(self, figure: Figure) -> bool:
        return self.doer is None or (figure.side == self.doer.side) == self._taken.helps

    def _count(self, by: int) -> None:
        self._members = max(1, min(self._largest_pack, min(self._largest_pack, self._members) + by))

    def _rule(self, effect: Effect) -> None:
        self._effect = effect

    def _turn(self, key: str, less: object, more: object, by: int) -> None:
        self._rule(self._effect.replace(**{key: more if by > 0 else less}))

    def _open_effects(self) -> None:
        app, rules = self.chase.app, self.chase.rules
        ruling = ruling_of(self._effect, rules)
        picks = [
            Pick(
                word,
                partial(self._rule, each),
                outcome_words(each, rules, self.chase.board),
                chosen=word == ruling,
            )
            for word, each in rulings(_SHOT, rules).items()
        ]
        ask(app, "What does it do?", picks, cell=380)
