"""Events of the dash rules, each with its words."""

from chasemat.core.events import event
from chasemat.core.phrases import signed
from chasemat.core.scenario import PublicSheet
from chasemat.core.state import State, Tally
from chasemat.core.terrain import COVER, Tightness
from chasemat.rules.dash.actions import LAST_MOVE
from chasemat.rules.dash.exhaustion import DASHES, free_left
from chasemat.rules.dash.keys import FEET
from chasemat.rules.told import Context, Dice, News, OwnEvent, Told

CARDS_COVER: Tally[Tightness | None] = Tally("cover", None)  # in place of the terrain's
WHILE_FREE = "while free"  # the intent to Dash with no question, for as long as that is free


@event
class ComplicationRolled(OwnEvent):
    OPEN = PART_OF_A_MOVE = True
    figure: int
    key: str
    face: int
    sides: int

    @property
    def strikes(self) -> bool:
        return self.face <= self.sides // 2

    def tell(self, context: Context) -> Told:
        die, least = f"d{self.sides}", self.sides // 2
        tip = f"A {die} at the start of a turn: {least} or less is a complication."
        dice = Dice(
            self.key,
            "Complication",
            self.sides,
            (self.face,),
            (tip,),
            labels=(*[f"{die}: {self.face}"] * 3, str(self.face)),
            tone="notable" if self.strikes else "plain",
        )
        text = f"meets a complication ({self.face} on a {die})" if self.strikes else ""
        return context.by(self.figure, self, text, dice=dice)


@event
class Dashed(OwnEvent):
    """What a figure's move comes to, however few its Dashes."""

    OPEN = PART_OF_A_MOVE = True
    figure: int
    dashes: int
    spaces: int
    by_card: int = 0  # the spaces that a complication gave or took
    acted: bool = False  # its action went to a deed, or was lost

    def apply(self, state: State) -> State:
        figure = state.figures[self.figure]
        intent = WHILE_FREE if figure.intent == WHILE_FREE else figure.lasting_intent
        own = {**figure.own, LAST_MOVE.name: (state.round, self.dashes, self.acted)}
        if self.dashes:
            own[DASHES.name] = DASHES.of(figure) + self.dashes
        return state.with_figure(figure.id, intent=intent, own=own)

    def move_left(self) -> int:
        return self.spaces

    def tell(self, context: Context) -> Told:
        figure = context.after.figures[self.figure]
        asides = [f"{signed(self.by_card * FEET)} ft from the card"] if self.by_card else []
        had = free_left(context.before, context.before.figures[figure.id])
        if self.dashes and had >= self.dashes and not isinstance(figure.sheet, PublicSheet):
            asides.insert(0, f"{had - self.dashes} free left" if had > self.dashes else "the last free one")
        deed = ("does not Dash", "Dashes", "Dashes twice", "Dashes three times")[self.dashes]
        told = context.by(figure.id, self, f"{deed} ({'; '.join(asides)})" if asides else deed)
        return told.replace(
            notes=(("no Dash", "Dash", "2 Dashes", "3 Dashes")[self.dashes],),
            total=f"{self.spaces * FEET} ft",
            motion="sprint" if self.dashes > 1 else "",
            runs=True,
        )


@event
class Lurked(OwnEvent):
    """A pursuer that is ahead of every quarry stays where it is."""

    OPEN = PART_OF_A_MOVE = True
    figure: int

    def tell(self, context: Context) -> Told:
        told = context.by(self.figure, self, "waits for the quarry", notes=("waits",), runs=True)
        return told.said(News.NOTABLE, "lies in wait", "bars the way")


@event
class CoverSet(OwnEvent):
    cover: Tightness | None  # None once the round's Stealth is rolled

    def apply(self, state: State) -> State:
        return CARDS_COVER.set(state, self.cover)

    def tell(self, context: Context) -> Told:
        return Told(self, f"There is {COVER[self.cover]} for the rest of the round." if self.cover else "")
