"""What befalls a figure, from an obstacle, a card or a deed."""

from chasemat.core.effects import Condition, Effect
from chasemat.core.events import StatusChanged
from chasemat.core.events.base import Event, event
from chasemat.core.state import Figure, Lasting, State, other_side
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.events import Hindered, NextCheckSet
from chasemat.rules.protocol import Now, Play


@event
class Tired(Event):
    figure: int
    fatigue: int  # held from now on

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, fatigue=self.fatigue)


@event
class Held(Event):
    figure: int
    turns: int  # that it has yet to lose; 0 frees it

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, held=self.turns)


@event
class Waited(Event):
    """A turn is lost to being held."""

    figure: int
    rests: bool = False  # and sheds its fatigue

    def apply(self, state: State) -> State:
        figure = state.figures[self.figure]
        fatigue = 0 if self.rests else figure.fatigue
        return state.with_figure(self.figure, held=max(0, figure.held - 1), fatigue=fatigue, busy="")


@event
class ConditionBegan(Event):
    """It replaces one of the same name."""

    figure: int
    condition: Condition
    until: int

    def apply(self, state: State) -> State:
        others = ConditionEnded(self.figure, self.condition.name).apply(state).figures[self.figure].conditions
        return state.with_figure(self.figure, conditions=(*others, Lasting(self.condition, self.until)))


@event
class ConditionEnded(Event):
    figure: int
    name: str

    def apply(self, state: State) -> State:
        lasting = state.figures[self.figure].conditions
        return state.with_figure(
            self.figure, conditions=tuple(c for c in lasting if c.condition.name != self.name)
        )


def nearest_opponent(state: State, figure: Figure) -> Figure | None:
    return min(state.running(other_side(figure.side)), key=lambda f: abs(f.at - figure.at), default=None)


def suffer(now: Now, who: int, effect: Effect) -> Play[None]:
    """All of an effect at once. A move that is under way takes its ground and its stop for itself."""
    figure = now.state.figures[who]
    if effect.tightness:
        yield from now.rules.tighten(now, effect.tightness)
    if effect.next_check:
        yield NextCheckSet(who, figure.next_check + effect.next_check)
    if effect.opponent_loses_action and (opponent := nearest_opponent(now.state, figure)):
        yield Hindered(opponent.id)
    if effect.gain or effect.lose:
        yield from now.rules.shift(now, who, effect)
    if effect.fatigue and is_on(now, who):
        yield from now.rules.tire(now, who, effect.fatigue)
    if effect.out and is_on(now, who):
        yield from put_out(now, who)
    if effect.held and is_on(now, who):
        yield Held(who, max(figure.held, effect.held))
    if effect.condition and is_on(now, who):
        yield from _begin(now.state, figure, effect.condition)


def _begin(state: State, figure: Figure, condition: Condition) -> Play[None]:
    """Of two castings of the same condition, the one that lasts longer stands."""
    has_moved = state.round > state.played and not _yet_to_move(state, figure)
    until = state.played + has_moved + condition.rounds
    for had, end in figure.conditions:
        if end > until and had.replace(rounds=condition.rounds) == condition:
            return
    yield ConditionBegan(figure.id, condition, until)


def standing_still(effect: Effect) -> Effect:
    """Where ranges are relative, whoever is stopped or held falls back an increment for each turn."""
    return effect.replace(gain=effect.gain - max(effect.stop, effect.held))


def is_on(now: Now, who: int) -> bool:
    """It is still in a chase that goes on."""
    return not now.state.over and who in now.state.figures and now.state.figures[who].in_chase


def put_out(now: Now, who: int) -> Play[None]:
    yield StatusChanged(who, "caught" if now.state.figures[who].side == "fleeing" else "lost", "stopped")
    yield from conclude(now)


def _yet_to_move(state: State, figure: Figure) -> bool:
    return state.team(figure.id)[0] in state.queue or (
        state.moving == "fleeing" and figure.side == "pursuing"
    )
