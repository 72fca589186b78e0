"""Mounts. A rider is the figure, and the `mount` on its sheet is how it moves.

A mount that loses its rider is taken off the sheet and kept in a tally, so it is never a figure and chases
nobody. A figure's fatigue is that of the legs that it runs on, and the other pair's waits in a tally too.
"""

from typing import Any, Literal, NamedTuple

from chasemat.core.events import FigureEdited, TurnBegan, event
from chasemat.core.prompts import Choice, Option
from chasemat.core.scenario import Sheet
from chasemat.core.state import STAND, Figure, Harm, State, Tally
from chasemat.rules.kit.conditions import PRONE, ConditionEnded, is_prone
from chasemat.rules.kit.deed_events import Parted
from chasemat.rules.kit.harm import Hurt, doer_of
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Context, Mark, News, OwnEvent, Told

Fall = Literal["dismounts", "thrown", "down", "spent"]  # the last two are the end of the mount
MOUNTING, RISING = "Mounting", "Getting up and mounting"  # as deeds


class Stamina(NamedTuple):
    fatigue: int = 0
    tallies: tuple[tuple[str, Any], ...] = ()  # those in the rule set's STAMINA


RESTING = Tally("resting", Stamina())  # a rider's own, or else that of its loose mount
LOOSE: Tally[Sheet | None] = Tally("loose mount", None)  # the mount that it has left
JUST_THROWN = Tally("just thrown", False)  # that mount stands by, until the figure's next turn
MOUNT_WOUNDS = Tally("mount wounds", 0)  # of the one that it rides or has left
OTHER_MOUNTS_WOUNDS: Tally[tuple[int, ...]] = Tally("other mounts' wounds", ())  # in a pack, the worst first
MOUNT_SEEMS: Tally[Harm] = Tally("mount seems", "")  # all that the table knows of the other side's

_FALLS: dict[Fall, tuple[str, Mark]] = {  # {} stands for the rider
    "dismounts": ("{} dismounts", Mark("run", "On foot", "plain")),
    "thrown": ("{} is thrown", Mark("stumble", "Thrown", "bad")),
    "down": ("{}'s mount goes down", Mark("stumble", "Mount down", "bad")),
    "spent": ("{}'s mount drops from exhaustion", Mark("tired", "Mount spent", "bad")),
}


def mount_of(figure: Figure) -> Figure:
    """The figure with its mount's numbers and wounds, to roll for it or tell of it. One on foot is itself."""
    sheet = figure.sheet
    if not sheet.mount:
        return figure
    mount = sheet.mount.replace(name=f"{sheet.name}'s mount", side=sheet.side, pack=sheet.pack)
    wounds, others = MOUNT_WOUNDS.of(figure), OTHER_MOUNTS_WOUNDS.of(figure)
    return figure.replace(sheet=mount, wounds=wounds, other_wounds=others, seems=MOUNT_SEEMS.of(figure))


def own_fatigue(figure: Figure) -> int:
    """A rider's own, and not its mount's."""
    return RESTING.of(figure).fatigue if figure.sheet.mount else figure.fatigue


def on_foot(figure: Figure) -> Figure:
    """A rider as it would be out of the saddle."""
    if not figure.sheet.mount:
        return figure
    sheet = figure.sheet.replace(mount=None)
    return figure.replace(sheet=sheet, fatigue=own_fatigue(figure), laden=None)


def at_its_fastest(figure: Figure) -> Figure:
    """One that was just thrown may be back in the saddle before it moves."""
    loose = LOOSE.of(figure)
    if loose and JUST_THROWN.of(figure) and loose.movement > figure.sheet.movement:
        return figure.replace(sheet=figure.sheet.replace(mount=loose))
    return figure


def lost_its_mount(now: Now, was: Figure) -> bool:
    """A rider that has got down by choice has not."""
    if was.sheet.mount is None or (figure := now.state.figures[was.id]).sheet.mount:
        return False
    return JUST_THROWN.of(figure) or not LOOSE.of(figure)


def fell_from(mover: int, was: State, state: State) -> list[int]:
    """Who has come down since then: its passengers, and any of its pack whose mounts have gone down."""
    aboard = [*was.figures[mover].passengers, *range(was.next_id, state.next_id)]
    return [each for each in aboard if state.figures[each].in_chase and state.figures[each].carrier is None]


def _changed_legs(state: State, who: int, names: tuple[str, ...], keeps_old: bool, fresh: bool) -> State:
    """Exchange the figure's fatigue, and the tallies of these names, with those that are resting.

    A `fresh` mount has none, and no wounds. Unless it `keeps_old`, the mount that it leaves is gone.
    """
    figure = state.figures[who]
    old = Stamina(figure.fatigue, tuple((name, figure.own[name]) for name in names if name in figure.own))
    new = Stamina() if fresh else RESTING.of(figure)
    own = {name: value for name, value in figure.own.items() if name not in names} | dict(new.tallies)
    state = state.with_figure(who, fatigue=new.fatigue, own=own)
    if fresh or not keeps_old:
        state = MOUNT_SEEMS.set(MOUNT_WOUNDS.set(state, 0, who), "", who)
        state = OTHER_MOUNTS_WOUNDS.set(state, (), who)
    return RESTING.set(state, old if keeps_old else Stamina(), who)


@event
class Mounted(OwnEvent):
    """The `FigureEdited` that follows puts the mount on the sheet, and keeps its numbers from the table."""

    OPEN = PART_OF_A_MOVE = True
    figure: int
    name: str  # the mount's
    again: bool = False  # it is the one that the figure had left
    stamina: tuple[str, ...] = ()

    def apply(self, state: State) -> State:
        state = _changed_legs(state, self.figure, self.stamina, keeps_old=True, fresh=not self.again)
        return JUST_THROWN.set(LOOSE.set(state, None, self.figure), False, self.figure)

    def tell(self, context: Context) -> Told:
        does = "is back in the saddle" if self.again else "mounts"
        many = "are back in the saddle" if self.again else "mount"
        told = context.by(self.figure, self, f"{does} ({self.name})", seconds=0.5, motion="leap")
        told = told.replace(of_many=f"{{}} {many}.")
        if context.after.round:
            told = told.replace(mark=Mark("horse", "Mounts", "notable"))
        return told.said(News.NOTABLE, does)


@event
class LeftSaddle(OwnEvent):
    """A rider comes to the ground. So does a passenger that is thrown, though it has no mount."""

    OPEN = PART_OF_A_MOVE = True
    figure: int
    fall: Fall
    fatigue: int  # its own, from now on
    stamina: tuple[str, ...] = ()

    def apply(self, state: State) -> State:
        who, sheet = self.figure, state.figures[self.figure].sheet
        if not sheet.mount:
            return state
        lives = self.fall in ("dismounts", "thrown")
        state = _changed_legs(state, who, self.stamina, keeps_old=lives, fresh=False)
        state = JUST_THROWN.set(
            LOOSE.set(state, sheet.mount if lives else None, who), self.fall == "thrown", who
        )
        return state.with_figure(who, sheet=sheet.replace(mount=None), fatigue=self.fatigue)

    def tell(self, context: Context) -> Told:
        (wording, mark), name = _FALLS[self.fall], context.name(self.figure)
        sentence = wording.replace("{}", name)
        told = Told(self, f"{sentence}.", figure=self.figure, mark=mark, captions=(sentence,), seconds=0.5)
        if self.fall == "dismounts":
            return told.replace(chorus="{} dismount")
        if self.fall == "down" and (hit := _hit(context)):
            told = told.replace(captions=(f"{hit}, and brings {name}'s mount down",))
        chorus = "{} are thrown" if self.fall == "thrown" else ""
        told = told.replace(chorus=chorus, motion="stumble").standing_out("deed", sentence)
        return told.replace(news=News.BIG, seconds=0.9, halts=True)


def _hit(context: Context) -> str:
    """Such as "Wren hits for 9", if this view knows that much of the blow that has just landed."""
    blow = next((each for each, _ in context.earlier() if isinstance(each, Hurt | TurnBegan)), None)
    if not isinstance(blow, Hurt) or blow.by is None or blow.amount is None:
        return ""
    return f"{doer_of(blow.by, blow.deed, blow.kind, context)} hits for {blow.amount}"


@event
class LeftMountBehind(OwnEvent):
    OPEN = PART_OF_A_MOVE = True
    figure: int

    def apply(self, state: State) -> State:
        return JUST_THROWN.set(state, False, self.figure)

    def tell(self, context: Context) -> Told:
        does = "goes on without a mount"
        return context.by(self.figure, self, does).said(News.NOTABLE, does)


def mount(now: Now, who: int, sheet: Sheet | None, free: bool = False) -> Play[None]:
    """With no sheet it takes the mount that it had left, if there is one."""
    figure = now.state.figures[who]
    new = sheet or (None if figure.sheet.mount else LOOSE.of(figure))
    if new is None:
        return
    if figure.sheet.mount:
        yield from leave_the_saddle(now, who, "dismounts")
    if len(now.state.team(who)) > 1:
        yield Parted(who)
    prone = is_prone(now.state.figures[who])
    if prone:
        yield ConditionEnded(who, PRONE)
    yield Mounted(who, new.name, sheet is None, now.rules.STAMINA)
    figure = now.state.figures[who]
    yield FigureEdited(who, figure.sheet.replace(mount=new), figure.fatigue)
    if not free:
        yield from now.rules.charge(now, who, RISING if prone else MOUNTING, "action")


def leave_the_saddle(now: Now, who: int, fall: Fall) -> Play[None]:
    """Whoever it carries comes down too, and it is rid of its mount's conditions."""
    figure = now.state.figures[who]
    if figure.sheet.mount or figure.carrier is not None:
        yield LeftSaddle(who, fall, own_fatigue(figure), now.rules.STAMINA)
        if len(now.state.team(who)) > 1:
            yield Parted(who)
        for condition, _ in figure.conditions:
            if condition.of_mount and not condition.holds:
                yield ConditionEnded(who, condition.name)
        if fall in ("down", "thrown"):
            yield from now.rules.hit_the_ground(now, who, fall == "thrown")


def offer_the_saddle(now: Now, figure: Figure) -> Play[None]:
    """At the start of a thrown rider's turn. Auto mounts again if the mount is the faster, or flies."""
    loose = LOOSE.of(figure)
    if not loose or figure.sheet.mount or figure.intent == STAND or figure.status == "hiding":
        return
    options = (
        Option("mount", "Mount again", f"costs {now.rules.cost_words(MOUNTING)}"),
        Option("on foot", "Go on foot", "the mount is left behind"),
    )
    auto = "mount" if loose.movement > figure.sheet.movement or loose.flies else "on foot"
    question, ask = f"{figure.name} has been thrown", figure.sheet.control == "ask"
    if (yield Choice(figure.id, "mount again", question, options, auto, ask, figure.side)) == "mount":
        yield from mount(now, figure.id, None)
    else:
        yield LeftMountBehind(figure.id)
