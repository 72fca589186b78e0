"""The panel for a shot, a spell or anything else: its name, roll, effect, targets and cost."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import inf

import pygame

from chasemat.core.creatures import is_tempted
from chasemat.core.deeds import Cost, DeedKind, ReadyDeed
from chasemat.core.effects import NOTHING, Effect
from chasemat.core.phrases import capital
from chasemat.core.reading import values
from chasemat.core.state import Figure, head_count
from chasemat.files.scenario.deed_keys import ready_conditions, ready_deeds
from chasemat.files.scenario.keyed import Options
from chasemat.play import deeds, edits
from chasemat.play.commands import Edit
from chasemat.rules import (
    deed_outcome,
    deed_phrase,
    effect_parts,
    outcome_words,
    ruling_of,
    rulings,
    verdicts,
)
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.dialogs.form import read_labelled
from chasemat.ui.forms.deeds import DeedForm, ask_damage
from chasemat.ui.screens.chase.deeds.aiming import ROWS, Aiming, Part
from chasemat.ui.screens.chase.deeds.panel import Dial, Frame
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.screens.chase.selection import named
from chasemat.ui.widgets.kinds import Button, Field, lit

WHOLE_SIDES = {"fleeing": "All quarry", "pursuing": "All pursuers"}
_SHOT = "Shot"  # the name of a shot that is picked by what it does, such as Pinned
_VERBS = {"shot": "Shoot", "spell": "Cast", "other": "Do it"}
_ACROSS = 4
_CYCLE: tuple[Cost, ...] = ("action", "nothing", "bonus action")


def cost_button(
    chase: LiveChase, rect: pygame.Rect, cost: Cost, choose: Callable[[Cost], object], costs: Sequence[Cost]
) -> Button:
    """It is lit while the deed costs something. Each click takes the next of `costs`."""
    words = {"action": f"Costs {chase.rules.DEED_COST}", "bonus action": "Bonus action", "nothing": "Free"}
    cycle, cost = [each for each in _CYCLE if each in costs], cost if cost in costs else "nothing"
    following = cycle[(cycle.index(cost) + 1) % len(cycle)]
    tip = f"Click for: {words[following]}"
    return Button(rect, words[cost], partial(choose, following), lit(cost != "nothing"), tip=tip, size=20)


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
        self._options, self._keeps = Options.of(chase.state.scenario), False
        self._at_mounts = False
        self._own = doer.sheet.deeds if doer else ()
        known = {each.name: each for each in (*self._own, *ready_deeds(self._options.game), *self._own)}
        able = (each for each in known.values() if doer or not each.trial or each.trial.save)
        self._offers = [each for each in able if each.kind == kind] or [ReadyDeed(kind, kind.capitalize())]
        self.suggested = True
        self.take(self._offers[0])
        if at:
            self.aim(at)

    def take(self, deed: ReadyDeed) -> None:
        """Start from a ready-made deed. Targets that the GM picked stay, unless it is for the other side."""
        self._taken, self._deed, self._members = deed, deed, max(1, deed.targets)
        by_result = deed.kind == "shot" and not deed.trial and deed not in self._own
        self._name = _SHOT if by_result else deed.name
        fitting = [each for each in self.candidates() if self._is_for(each)]
        if self.doer and (self.suggested or not any(each in fitting for each in self.targets)):
            chosen: list[Figure] = []
            for figure in filter(self._is_in_line, fitting):
                suits = is_tempted(figure.sheet.mind, deed.suits)
                if chosen and not self._are_together(chosen[0], figure):
                    continue
                if suits and head_count(chosen) < self._members:
                    chosen.append(figure)
            self.aim([each.id for each in chosen], suggested=True)

    def candidates(self) -> list[Figure]:
        """Their order does not depend on the deed, so that the list stands still while one is chosen."""

        def likeliest(figure: Figure) -> tuple[bool, bool, float]:
            steps = self.steps_to(figure)
            distance = inf if steps is None else steps + (figure != self.doer)
            return bool(self.doer and figure.side == self.doer.side), bool(figure.held), distance

        chase = self.chase
        able = (f for f in chase.state.figures.values() if f.in_chase and (chase.shows_secrets or f.seen))
        return sorted(able, key=likeliest)

    @property
    def ready(self) -> bool:
        return bool(self.targets or self.doer)

    @property
    def go(self) -> str:
        if not (trial := self._deed.trial):
            return _VERBS[self._deed.kind]
        return (
            "Roll to hit" if trial.attack is not None else "Roll the check" if trial.check else "Roll saves"
        )

    def title(self) -> str:
        whom, name = named(self.targets), self._name.strip() or "…"
        if self._at_mounts and self._are_mounted:
            whom = f"{whom}'s mount" if len(self.targets) == 1 else f"the mounts of {whom}"
        result = f": {deed_outcome(self._deed, self.chase.rules, self.chase.board)}" if whom else ""
        if self.doer:
            reach = f"{self._deed.range} {self.chase.rules.KEYS.places.unit}"
            does = f"{self.doer.name} {deed_phrase(self._deed.kind, name, whom)}"
            too_far = any(map(self._is_too_far, self.targets))
            return f"Out of range ({reach}). {does}" if too_far else f"{does}{result}"
        return f"{name} on {whom}{result}" if whom else name

    def range_to(self, figure: Figure) -> str:
        return super().range_to(figure) + (", too far" if self._is_too_far(figure) else "")

    def edit(self, works: bool | None = None, total: int | None = None) -> Edit:
        state, deed, targets = self.chase.state, self._named(), [each.id for each in self.targets]
        members = self._members if self._largest_pack > 1 else None
        doer = self.doer.id if self.doer else None
        done = deeds.perform(
            state, doer, deed, targets, members=members, works=works, total=total, at_mounts=self._at_mounts
        )
        if doer is None or not self._keeps:
            return done
        return edits.together(deeds.learn(state, doer, deed), done).replace(deed=True)

    def confirm(self, works: bool | None = None) -> None:
        """Unless the mat is to roll the deed, the GM is asked for its damage, which the table may have."""
        if not self.ready:
            return
        self.edit(works)  # so that it is refused before anything is asked
        damage = (self._deed.otherwise if works is False else self._deed.effect).damage
        send = partial(self._send, works)
        if damage and damage.dice and self.targets and (works is not None or not self._deed.trial):
            ask_damage(self.chase.app, f"{self._name.strip()}: how much damage?", damage, send)
        else:
            send(None)

    def options(self, frame: Frame, left: pygame.Rect, right: list[pygame.Rect]) -> list[Part]:
        cells = frame.split(left, _ACROSS, ROWS)
        name, effect, *numbers = cells[-_ACROSS:]
        ruling = ruling_of(self._deed.effect, self.chase.rules) or "Effect"
        parts: list[Part] = [
            *self._verdicts(frame.split(right[-1], 2)),
            *self._ready_made(cells[:-_ACROSS]),
            Field(name, "Name", self._name, partial(setattr, self, "_name"), self.confirm),
            Button(effect, ruling, self._open_effects, glyph="down", tip="Effect", size=20),
            *(Dial(cell, *dial) for dial, cell in zip(self._dials(), numbers, strict=False)),
        ]
        if self.doer:
            costs = self.chase.rules.COSTS
            parts.append(cost_button(self.chase, right[0], self._deed.cost, self._charge, costs))
        if (most := self._largest_pack) > 1:
            parts.append(Dial(right[1], f"{min(most, self._members)} of the pack", self._count))
        for side, label in WHOLE_SIDES.items():
            everybody = [each.id for each in self.candidates() if each.side == side]
            parts.append(Button(frame.corner(150), label, partial(self.aim, everybody), size=20))
        tip = "Change its roll, its effects and the rest"
        parts.append(Button(frame.corner(48), "", self._open_form, glyph="pencil", tip=tip))
        if self.doer and (self.chase.shows_secrets or self.chase.state.is_players(self.doer.side)):
            keep, tip = partial(setattr, self, "_keeps", not self._keeps), "Keep this deed with its sheet"
            parts.append(Button(frame.corner(90), "Keep", keep, lit(self._keeps), tip=tip, size=20))
        if self._are_mounted:
            switch, tip = (
                partial(setattr, self, "_at_mounts", not self._at_mounts),
                "Aim at the mount, and not the rider",
            )
            parts.append(
                Button(frame.corner(176), "At the mount", switch, lit(self._at_mounts), tip=tip, size=20)
            )
        return parts

    def _verdicts(self, cells: list[pygame.Rect]) -> list[Button]:
        """For a table that has rolled already."""
        if not self._deed.trial:
            return []
        able, tip = bool(self.targets), "The table has rolled it already"
        return [
            Button(cell, word, partial(self.confirm, works), tip=tip, enabled=able, size=24)
            for word, works, cell in zip(verdicts(self._deed), (True, False), cells, strict=True)
        ]

    def _ready_made(self, cells: list[pygame.Rect]) -> list[Button]:
        chase = self.chase
        picks = [
            Pick(
                deed.name,
                partial(self.take, deed),
                capital(deed_outcome(deed, chase.rules, chase.board)),
                chosen=deed == self._taken and deed.effect == self._deed.effect,
            )
            for deed in self._offers
        ]
        if len(picks) > len(cells):
            rest = picks[len(cells) - 1 :]
            more = Pick("More…", partial(ask, chase.app, "Which deed?", rest, cell=480))
            picks[len(cells) - 1 :] = [more.replace(chosen=any(each.chosen for each in rest))]
        return [
            pick.button(cell, detail="", tip=pick.detail) for pick, cell in zip(picks, cells, strict=False)
        ]

    def _dials(self) -> list[tuple[str, Callable[[int], object]]]:
        """The number of its roll comes first."""
        trial, dials = self._deed.trial, list[tuple[str, Callable[[int], object]]]()
        if trial and trial.attack is not None:
            dials.append((f"{trial.attack:+} to hit", self._turn_trial))
        elif trial and trial.dc is not None:
            dials.append((f"DC {trial.dc}", self._turn_trial))
        for kind, value in effect_parts(self._deed.effect):
            for words, less, more in kind.dials(value, self.chase.rules, self.chase.board):
                dials.append((words, partial(self._turn, kind.key, less, more)))
        return dials

    @property
    def _largest_pack(self) -> int:
        return max((each.members for each in self.targets), default=1)

    @property
    def _are_mounted(self) -> bool:
        return any(each.sheet.mount for each in self.targets)

    def _named(self) -> ReadyDeed:
        """A condition that was picked by its own name, such as Wounded, keeps that."""
        name = read_labelled("The deed's name", self._name, values.name)
        condition = self._deed.effect.condition
        its_own = condition and (name == _SHOT or condition.name != self._deed.name)
        return self._deed.replace(name=name) if its_own else self._deed.named(name)

    def _send(self, works: bool | None, total: int | None) -> None:
        self.chase.send(self.edit(works, total))
        self._close()

    def _is_for(self, figure: Figure) -> bool:
        if self.doer is None:
            return True
        if not self._taken.targets:
            return figure.id == self.doer.id
        return (figure.side == self.doer.side) == self._taken.helps

    def _is_in_line(self, figure: Figure) -> bool:
        """One that the doer has no line to, on another way, is a target only if the GM says so."""
        assert self.doer
        return self.chase.board.gap_between(self.chase.state, self.doer, figure) is not None

    def _are_together(self, one: Figure, other: Figure) -> bool:
        """Whether the deed's area holds them both, as far as this view knows their places."""
        if None in (self.steps_to(one), self.steps_to(other)):
            return True
        board = self.chase.board
        return board.spans(self._deed.area, board.apart(self.chase.state, one, other))

    def _is_too_far(self, figure: Figure) -> bool:
        """Whether this view knows it to be beyond the deed's range. Across ways, nobody knows."""
        steps, board = self.steps_to(figure), self.chase.board
        return steps is not None and self._is_in_line(figure) and not board.spans(self._deed.range, steps)

    def _count(self, by: int) -> None:
        self._members = max(1, min(self._largest_pack, min(self._largest_pack, self._members) + by))

    def _charge(self, cost: Cost) -> None:
        self._deed = self._deed.replace(cost=cost)

    def _rule(self, effect: Effect) -> None:
        """Another effect does away with what belonged to the last one."""
        trial = self._deed.trial and self._deed.trial.replace(again=())
        self._deed = self._deed.replace(effect=effect, otherwise=NOTHING, leaves="", trial=trial)

    def _turn(self, key: str, less: object, more: object, by: int) -> None:
        deed = self._deed
        effect, otherwise = deed.effect.replace(**{key: more if by > 0 else less}), deed.otherwise
        if effect.damage and otherwise.damage and otherwise.damage.half:
            otherwise = otherwise.replace(damage=effect.damage.replace(half=True))
        self._deed = deed.replace(effect=effect, otherwise=otherwise)

    def _turn_trial(self, by: int) -> None:
        trial = self._deed.trial
        assert trial
        if trial.attack is not None:
            trial = trial.replace(attack=max(-values.MOST_BONUS, min(values.MOST_BONUS, trial.attack + by)))
        else:
            trial = trial.with_dc(max(1, min(values.MOST_DC, (trial.dc or 0) + by)))
        self._deed = self._deed.replace(trial=trial)

    def _open_form(self) -> None:
        def done(deed: ReadyDeed) -> None:
            self.take(deed)
            self._name = deed.name

        self.chase.app.open_dialog(DeedForm(self.chase.app, self._options, self._named(), done))

    def _open_effects(self) -> None:
        app, rules, game = self.chase.app, self.chase.rules, self._options.game
        ruling = ruling_of(self._deed.effect, rules)
        effects = rulings(self._deed.name, rules) | ready_conditions(game)
        picks = [
            Pick(
                word,
                partial(self._rule, each),
                outcome_words(each, rules, self.chase.board),
                chosen=word == ruling,
            )
            for word, each in effects.items()
            if not each.thrown or any(f.sheet.mount or f.carrier is not None for f in self.candidates())
            if game.saves.edges or not (each.condition and each.condition.edge)
        ]
        ask(app, "What does it do?", picks, cell=380)
