"""The events of a chase in points, each with its words."""

from itertools import takewhile
from typing import Literal

from chasemat.core.events import Moved, Placed, event
from chasemat.core.phrases import counted, listed, signed, the
from chasemat.core.state import State, head_count
from chasemat.rules.points.standing import (
    BALKED,
    COMMITTED,
    GAVE_WAY,
    LENGTH,
    POOL,
    faced,
    party_at,
    party_side,
    points_of,
    with_side_at,
)
from chasemat.rules.told import Context, Mark, News, OwnEvent, Told

Cause = Literal["roll", "help", "skip", "held", "effect"]


def side_name(state: State, figure: int) -> tuple[str, bool]:
    """What the figure's side is called at the start of a sentence, and whether that is a plural."""
    one = state.figures[figure]
    if head_count(state.in_chase(one.side)) == 1:
        return one.name, False
    if one.side == party_side(state):
        return "The party", False
    return ("The pursuers", True) if one.side == "pursuing" else ("The quarry", False)


@event
class Scored(OwnEvent):
    """The party's pool changes, or stays as it is after a failure."""

    OPEN = True
    figure: int
    points: int  # as they were earned, though the pool stops at 0
    pool: int
    cause: Cause = "roll"

    def apply(self, state: State) -> State:
        at = party_at(state) + 1
        return POOL.set(state if COMMITTED.of(state) == at else COMMITTED.set(state, at), self.pool)

    def tell(self, context: Context) -> Told:
        obstacle = faced(context.before)
        standing = f"{self.pool} of {points_of(obstacle, context.before) if obstacle else 0}"
        points = counted(abs(self.points), "point")
        change = f"{'wins' if self.points > 0 else 'loses'} {points}"
        if self.cause == "effect":
            sentence = f"The party {change}"
            return Told(self, f"{sentence} ({standing}).", captions=(sentence,), seconds=0.5)
        told = context.by(self.figure, self, total=signed(self.points) if self.points else "0")
        if not self.points:
            return told
        mark = Mark("tick", signed(self.points), "good")
        if self.points < 0:
            mark = Mark("cross", signed(self.points), "bad")
        does = f"earns {points}" if self.points > 0 else f"costs the party {points}"
        if self.points < 0 and not POOL.of(context.before):
            does = "has no point to lose"
        told = told.replace(text=f"{does} ({standing})", mark=mark, seconds=0.3)
        if self.cause == "help":
            told = told.replace(text="finds another way to help", also=told.text, notes=("helps",))
            past = f" past {the(obstacle.name)}" if obstacle else ""
            words = f"{told.subject} finds a way to help the party{past}"
            told = told.replace(motion="deed").standing_out("deed", words, self.figure)
            return told.said(News.NOTABLE, f"finds another way to help, for {points}")
        if self.cause == "skip":
            told = told.replace(text="sits the turn out", also=told.text, notes=("skips",), motion="rest")
            return told.said(News.NOTABLE, "hangs back", "sits this one out")
        return told


@event
class Advanced(Moved):
    """The figure's whole side clears an obstacle."""

    def apply(self, state: State) -> State:
        return with_side_at(state, state.figures[self.figure].side, self.to)

    def tell(self, context: Context) -> Told:
        state = context.before
        who, many = side_name(state, self.figure)
        s, be = ("", "are") if many else ("s", "is")
        told = Told(self, subject=who, figure=self.figure, seconds=0.7)
        obstacle, ours = state.obstacle_at(self.to), state.figures[self.figure].side == party_side(state)
        if self.to < 1:
            return told.replace(text=f"come{s} on").said(News.SUMMARY, f"come{s} on", f"{be} not far behind")
        if obstacle is None:  # it is face down in this view
            told = told.replace(text=f"clear{s} obstacle {self.to}")
            return told.said(News.SUMMARY, f"press{s and 'es'} on", f"{be} past another obstacle")
        it = the(obstacle.name)
        told = told.replace(text=f"clear{s} {it}")
        told = told.said(News.SETBACK if ours else News.SUMMARY, f"{be} past {it}", f"leave{s} {it} behind")
        if not ours:
            return told
        return told.replace(motion="leap").standing_out("feat", f"{_scorers(context)} past {it}")


def _scorers(context: Context) -> str:
    """Who earned the points that have just filled the pool, as in "Wren and Odo get the party"."""
    state, at = context.before, party_at(context.before)
    since = (event for event, _ in takewhile(lambda each: party_at(each[1]) == at, context.earlier()))
    scores = [event for event in since if isinstance(event, Scored) and event.points > 0][::-1]
    earned = (each.figure for each in scores if each.figure in state.figures)
    who = list(dict.fromkeys(state.figures[figure].name for figure in earned))
    party = state.in_chase(party_side(state))
    if not who or len(who) == len(party):
        return f"{party[0].name} gets" if len(party) == 1 else "The whole party gets"
    return f"{listed(who)} {'gets' if len(who) == 1 else 'get'} the party"


@event
class SidePlaced(Placed):
    """The rest of a side joins the figure that the GM has moved."""

    def apply(self, state: State) -> State:
        side = state.figures[self.figure].side
        starts = {f.id: state.starts[f.id] for f in state.figures.values() if f.id in state.starts}
        starts = {number: at for number, at in starts.items() if state.figures[number].side != side}
        return with_side_at(state.replace(starts=starts), side, self.at)


@event
class Laid(OwnEvent):
    """The course has a new number of obstacles."""

    OPEN = True
    length: int

    def apply(self, state: State) -> State:
        return LENGTH.set(state, self.length)

    def tell(self, context: Context) -> Told:
        return Told(self, f"The chase is now {counted(self.length, 'obstacle')} long.")


@event
class TookTheOther(OwnEvent):
    """The obstacle that the party faces changes places with its alternative, and the pool is emptied."""

    OPEN = True
    figure: int

    def apply(self, state: State) -> State:
        was = faced(state)
        assert was and was.instead
        taken = was.instead.replace(at=was.at, known=True, instead=was.replace(instead=None))
        return COMMITTED.set(POOL.set(state.with_obstacles(taken), 0), was.at)

    def tell(self, context: Context) -> Told:
        taken = faced(context.after)
        assert taken
        does = f"leads the way to {the(taken.name)} instead"
        told = context.by(self.figure, self, does, seconds=0.8, final=True)
        return told.said(News.NOTABLE, does).standing_out("way")


@event
class GaveWay(OwnEvent):
    """The figure lets another go first, and will take its turn next after that one."""

    OPEN = True
    figure: int
    to: int

    def apply(self, state: State) -> State:
        queue = (self.to, self.figure, *(each for each in state.queue if each != self.to))
        had_turns = tuple(each for each in state.had_turns if each != self.figure)
        return GAVE_WAY.add(state.replace(queue=queue, had_turns=had_turns), 1)


@event
class Balked(OwnEvent):
    """The other side does not move this round."""

    OPEN = True
    figure: int

    def apply(self, state: State) -> State:
        return BALKED.set(state, state.round)

    def tell(self, context: Context) -> Told:
        who, many = side_name(context.before, self.figure)
        does = "lose the round" if many else "loses the round"
        told = Told(self, does, who, figure=self.figure, seconds=0.5)
        return told.said(News.SETBACK, does).standing_out("obstacle")
