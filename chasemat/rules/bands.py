"""The base of a rule set whose board is range bands: gaining and losing increments, and dropping out."""

from math import ceil
from typing import Any

from chasemat.boards import Bands
from chasemat.core.effects import Effect
from chasemat.core.events import Moved, StatusChanged
from chasemat.core.keys import Key, choice
from chasemat.core.scenario import RANGES, Range, Scenario, Sheet, Side
from chasemat.core.state import Figure, How, State, front, last, other_side
from chasemat.rules.base import RuleSet
from chasemat.rules.keys import Gap
from chasemat.rules.kit.contact import conclude, contact
from chasemat.rules.kit.deed_events import Cleared
from chasemat.rules.kit.effects import ends_the_move, is_on, suffer, turns_lost
from chasemat.rules.kit.mount_harm import underfoot
from chasemat.rules.kit.mounts import fell_from, lost_its_mount
from chasemat.rules.kit.obstacles import gets_past, hinders
from chasemat.rules.protocol import Now, Play

EXTREME = 4  # steps
_FEET_AN_INCREMENT = 30  # for an effect that is written in feet


def _range_doubt(sheet: Sheet) -> str | None:
    if sheet.side == "fleeing":
        return "range has no effect on a fleeing figure: give it to the pursuers."
    return None


RANGE: Key[Range] = choice("range", "", "medium", RANGES, doubt=_range_doubt)  # where a pursuer starts


class _StartRange(Gap):
    """Each pursuer starts at a range of its own from the rearmost quarry."""

    side = "pursuing"

    def of(self, scenario: Scenario) -> Range:
        return min((sheet[RANGE] for sheet in scenario.figures if sheet.side == self.side), key=RANGES.index)

    def set(self, scenario: Scenario, wanted: Range) -> Scenario:
        by = RANGES.index(wanted) - RANGES.index(self.of(scenario))
        sheets = (
            sheet.having(RANGE, self.stepped(sheet[RANGE], by)) if sheet.side == self.side else sheet
            for sheet in scenario.figures
        )
        return scenario.replace(figures=tuple(sheets))

    def share(self, gap: Range) -> float:
        return RANGES.index(gap) / EXTREME

    def placed(self, scenario: Scenario, old: State, new: State) -> Scenario:
        def sheet_of(figure: Figure) -> Sheet:
            if figure.side != self.side:
                return figure.sheet
            steps = last(new.in_chase("fleeing")).at - figure.at
            return figure.sheet.having(RANGE, self.stepped(RANGES[0], steps))

        return scenario.replace(figures=tuple(sheet_of(f) for f in new.figures.values() if f.in_chase))

    def start_words(self, sheet: Sheet) -> str:
        return f" at {sheet[RANGE]} range" if sheet.side == self.side else ""


START_RANGE = _StartRange("range at the start", RANGE, RANGES, str.capitalize)


class BandRules(RuleSet):
    BOARD = Bands(tuple(name.title() for name in RANGES), ("",) * len(RANGES))

    def start_of(self, sheet: Sheet) -> int:
        return 0 if sheet.side == "fleeing" else -RANGES.index(sheet[RANGE])

    def shift(self, now: Now, figure: int, effect: Effect) -> Play[None]:
        return gain(now, figure, effect.gain - ceil(effect.lose / _FEET_AN_INCREMENT))

    def knock_down(self, now: Now, figure: Figure) -> Play[None]:
        return gain(now, figure.id, -1)

    def with_cost_of_waiting(self, effect: Effect) -> Effect:
        """Everybody else runs on, so the figure falls back an increment for each turn that it loses."""
        return effect.replace(gain=effect.gain - turns_lost(effect))

    def after_a_loss(self, now: Now) -> Play[None]:
        """Those who are left may be too far apart."""
        return self.settle(now)

    def settle(self, now: Now) -> Play[None]:
        return drop_out(now, "ruled")

    def nearest_place(self, state: State, side: Side, at: int, figure: int | None) -> int:
        """No pursuer is ahead of a quarry, and nobody is put down past Extreme."""
        opponents = [f for f in state.running(other_side(side)) if f.id != figure]
        if not opponents:
            return at
        if side == "pursuing":
            quarry = last(opponents).at
            return min(quarry, max(quarry - EXTREME, at))
        pursuer = front(opponents).at
        return max(pursuer, min(pursuer + EXTREME, at))

    def figure_report(self, state: State, figure: Figure) -> dict[str, Any]:
        return {
            "range": RANGES[steps_to_opponent(state, figure)] if figure.in_chase and not state.over else None
        }


def opponent_of(state: State, figure: Figure) -> Figure:
    return last(state.running("fleeing")) if figure.side == "pursuing" else front(state.running("pursuing"))


def steps_to_opponent(state: State, figure: Figure) -> int:
    return abs(opponent_of(state, figure).at - figure.at)


def gain(now: Now, mover: int, increments: int) -> Play[None]:
    """Gain increments one at a time, with any contact on the way. A negative number loses them."""
    for _ in range(abs(increments)):
        figure = now.state.figures[mover]
        if now.state.over or not figure.in_chase:
            return
        opponent = opponent_of(now.state, figure)
        closing = (increments > 0) == (figure.side == "pursuing")
        if not closing or figure.at != opponent.at:
            yield Moved(mover, figure.at + (1 if increments > 0 else -1))
        elif figure.side == "pursuing" and figure.can_act:
            yield from contact(now, figure, opponent)
        yield from drop_out(now)


def drop_out(now: Now, how: How = "outran") -> Play[None]:
    """Everyone past Extreme leaves, all at the same moment."""
    state = now.state
    quarry, pursuers = state.running("fleeing"), state.running("pursuing")
    if quarry and pursuers:
        opponent = {"pursuing": last(quarry).at, "fleeing": front(pursuers).at}
        gone = [f for f in state.figures.values() if f.in_chase and abs(opponent[f.side] - f.at) > EXTREME]
        for figure in gone:
            yield StatusChanged(figure.id, "lost" if figure.side == "pursuing" else "escaped", "outran")
    yield from conclude(now, how)


def past_hurdles(now: Now, mover: int) -> Play[bool]:
    """The figure meets whatever was dropped in its way. Returns whether its turn goes on."""
    for hurdle in now.state.figures[mover].hurdles:
        figure = now.state.figures[mover]
        if not hinders(hurdle, figure):
            yield Cleared(mover)
        elif (yield from gets_past(now, figure, hurdle)):
            yield Cleared(mover, hurdle.breaks)
        else:
            effect = now.rules.with_cost_of_waiting(hurdle.failure or now.rules.FAILURE)
            if effect.stop is not True:
                yield Cleared(mover)
            was = now.state
            effect = yield from underfoot(now, figure, hurdle, effect)
            for each in fell_from(mover, was, now.state):
                yield from suffer(now, each, Effect(gain=effect.gain, lose=effect.lose))
            yield from befall(now, mover, effect)
            if ends_the_move(effect) or not is_on(now, mover) or lost_its_mount(now, figure):
                return False
    return True


def befall(now: Now, mover: int, effect: Effect) -> Play[None]:
    yield from suffer(now, mover, effect)
    if effect.out or effect.damage:  # those who are left may be too far apart
        yield from drop_out(now)
