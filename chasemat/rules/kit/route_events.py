"""What happens where the ways part, each with its words."""

from chasemat.core.events import Knowledge, event
from chasemat.core.phrases import listed, mid_sentence, the
from chasemat.core.scenario import MAIN_ROUTE, Side
from chasemat.core.state import State, Tally, Took
from chasemat.rules.told import Context, Dice, Mark, News, OwnEvent, Told

AGREED: Tally[tuple[tuple[Side, int, str | None], ...]] = Tally("agreed", ())  # a side, a split and a way
LOOKED: Tally[tuple[tuple[int, int], ...]] = Tally(
    "looked", ()
)  # who has sought the trail, and at which split
TRAILS: Tally[tuple[tuple[int, str | None], ...]] = Tally("trails", ())  # a split, and a way that has tracks

_LEADING_WORDS = (
    *("across", "along", "among", "around", "behind", "between", "by", "down", "into", "off", "over"),
    *("past", "round", "through", "under", "up", "via"),
)


def going(way: str | None) -> tuple[str, str]:
    """For one figure and for several, as in "goes over the roofs" and "take the lane"."""
    if way is None:
        return "keeps to the main route", "keep to the main route"
    if where := _direction(way):
        return f"goes {where}", f"go {where}"
    return f"takes {the(way)}", f"take {the(way)}"


def the_way(way: str | None) -> str:
    """In a sentence, as in "the way over the roofs", "the lane" or "the main route"."""
    where = _direction(way) if way else ""
    return f"the way {where}" if where else the(way or MAIN_ROUTE)


def _direction(way: str) -> str:
    """The name in the middle of a sentence, if it is one like "Over the roofs". Otherwise it is empty."""
    first, _, rest = way.partition(" ")
    return mid_sentence(way) if rest and first.lower() in _LEADING_WORDS else ""


@event
class TookWay(OwnEvent):
    """A figure has chosen at a split, for itself and whoever moves with it. It has not yet stepped off."""

    OPEN = PART_OF_A_MOVE = True
    figure: int
    split: int
    way: str | None
    key: str = ""  # of the die, if one decided
    face: int = 0
    sides: int = 0

    def apply(self, state: State) -> State:
        figure = state.figures[self.figure]
        for each in state.team(figure.id):
            state = state.with_took(
                Took(each, figure.side, self.split, self.way, state.round, figure.in_view)
            )
        return state

    def tell(self, context: Context) -> Told:
        one, many = going(self.way)
        told = context.by(self.figure, self, one, chorus=f"{{}} {many}", runs=True)
        if self.key:
            name = self.way or MAIN_ROUTE
            tip = f"A d{self.sides} at the split: 1 is the main route, and the ways follow as listed."
            labels = f"{self.face}: {name}", f"Way {self.face}", str(self.face)
            dice = Dice(self.key, "Which way", self.sides, (self.face,), (tip,), labels[0], labels, "fork")
            told = told.replace(dice=dice)
        if self.way is None:
            return told.said(News.ROUTINE, one)
        told = told.replace(mark=Mark("fork", self.way, "notable"))
        return told.said(News.SETBACK, one).standing_out("way")


@event
class SeenToTake(Knowledge, OwnEvent):
    """The players come to a split on the heels of a figure whose move they have yet to be told."""

    figure: int
    split: int
    way: str | None

    def apply(self, state: State) -> State:
        side = state.figures[self.figure].side
        return state.with_took(Took(self.figure, side, self.split, self.way, state.round, seen=True))

    def tell(self, context: Context) -> Told:
        text = f"was seen to {going(self.way)[1]}"
        return Told(
            self, f"{context.name(self.figure)} {text}.", captions=(f"{context.name(self.figure)} {text}",)
        )


@event
class Agreed(OwnEvent):
    """One answer serves a whole side at this split."""

    side: Side
    split: int
    way: str | None

    def apply(self, state: State) -> State:
        return AGREED.set(state, (*AGREED.of(state), (self.side, self.split, self.way)))


@event
class TrailSought(OwnEvent):
    OPEN = PART_OF_A_MOVE = True
    figure: int
    split: int
    ways: tuple[str | None, ...] | None  # by which the quarry left the split; None if the roll failed

    def apply(self, state: State) -> State:
        state = LOOKED.set(state, (*LOOKED.of(state), (self.figure, self.split)))
        return TRAILS.set(state, (*TRAILS.of(state), *((self.split, way) for way in self.ways or ())))

    def tell(self, context: Context) -> Told:
        if self.ways is None:
            return Told(self)
        trails = listed([going(way)[0] for way in self.ways])
        sentence = f"The trail {trails}" if trails else "The quarry has not come past here"
        return Told(self, f"{sentence}.", captions=(sentence,), news=News.BIG, seconds=0.7, halts=True)
