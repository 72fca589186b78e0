"""Events of the track rules, each with its words."""

from typing import Literal, NamedTuple

from chasemat.core.events import event
from chasemat.core.phrases import counted, listed
from chasemat.core.scenario import Obstacle, Place
from chasemat.core.state import State, Tally
from chasemat.core.terrain import ONES_PER_OBSTACLE
from chasemat.rules.told import Context, Dice, Mark, News, OwnEvent, Told
from chasemat.rules.track.keys import KEYS

Turning = Literal["left", "right"]


class Fork(NamedTuple):
    at: int | None  # None where the table is not told
    way: Turning | None  # the quarry's


_FORK: Tally[tuple[int, Fork] | None] = Tally("fork", None)  # the last one, with its round
ONES = Tally("ones", 0)  # the leader's 1s that are carried over
HIDE_TOTAL = Tally("hide total", 0)  # where hiding is a chance, 1 if it was made
WAY: Tally[Turning | None] = Tally("way", None)  # that a pursuer took at the last fork


def fork_of(state: State) -> Fork | None:
    """The fork that was met in this round, if any."""
    last = _FORK.of(state)
    return last[1] if last and last[0] == state.round else None


@event
class Rested(OwnEvent):
    OPEN = PART_OF_A_MOVE = True
    figure: int
    searching: bool = False

    def apply(self, state: State) -> State:
        return state.with_figure(self.figure, fatigue=0, intent=state.figures[self.figure].lasting_intent)

    def move_left(self) -> int:
        return 0

    def tell(self, context: Context) -> Told:
        figure, mark = context.before.figures[self.figure], Mark("rest", "Rests", "plain")
        told = context.by(figure.id, self, mark=mark, runs=True, apart=context.after.turn != figure.id)
        if self.searching:
            text, note, mark = "stops to search", "searches", Mark("search", "Searches", "notable")
        elif figure.status == "hiding":
            text = note = "stays hidden"
        else:
            text = f"rests, shedding {figure.fatigue} fatigue" if figure.fatigue else "rests"
            told = told.replace(text=text, notes=("rests",), motion="rest")
            return told.said(News.NOTABLE, "stops for breath", "has to rest").standing_out("fatigue")
        return told.replace(text=text, mark=mark, notes=(note,), motion="crouch").said(News.NOTABLE, text)


@event
class DiceRolled(OwnEvent):
    """The movement dice."""

    OPEN = PART_OF_A_MOVE = True
    figure: int
    key: str
    faces: tuple[int, ...]

    def tell(self, context: Context) -> Told:
        tips = tuple(self._tip(face, context.after) for face in self.faces)
        dice = Dice(self.key, "Movement", 6, self.faces, tips, flagged=True)
        text = f"rolls {' '.join(map(str, self.faces))}"
        return context.by(
            self.figure, self, text, dice=dice, runs=True, apart=context.after.turn != self.figure
        )

    def _tip(self, face: int, state: State) -> str:
        origin = f"One of {len(self.faces)}d6: a die for each 3 points of movement."
        if face == 1:
            zone = state.zone_at(*(state.start_of(self.figure) or Place(0)))
            ones = ("each 1", "every two 1s", "every three 1s")[ONES_PER_OBSTACLE[zone.ground] - 1]
            makes = "no obstacles on mapped ground" if zone.mapped else f"an obstacle here for {ones}"
            return f"A 1 runs 2 spaces. The leader makes {makes}.\n{origin}"
        if face == 6:
            rule = KEYS.game_of(state.scenario).worded("A 6 runs 6 spaces with a Body save, or else 3.")
            return f"{rule}\n{origin}"
        return f"Runs {face} spaces.\n{origin}"


@event
class Paced(OwnEvent):
    """What the movement dice came to."""

    OPEN = PART_OF_A_MOVE = True
    figure: int
    spaces: int
    slowed: int  # spaces that fatigue took off
    fatigue: int  # held from now on

    def apply(self, state: State) -> State:
        figure = state.figures[self.figure]
        if figure.fatigue == self.fatigue and figure.intent is None:
            return state
        return state.with_figure(self.figure, fatigue=self.fatigue, intent=figure.lasting_intent)

    def move_left(self) -> int:
        return self.spaces

    def tell(self, context: Context) -> Told:
        """Such as "9 spaces (fatigue takes 4 off, and rises to 2)"."""
        told, tolls = context.by(self.figure, self), []
        if self.slowed:
            tolls.append(f"takes {self.slowed} off")
            told = told.replace(notes=(f"−{self.slowed} fatigue",))
            told = told.standing_out("fatigue", f"{told.subject} is slowed by fatigue")
        if self.fatigue > context.before.figures[self.figure].fatigue:
            tolls.append(f"rises to {self.fatigue}")
        words = counted(self.spaces, "space") + (f" (fatigue {', and '.join(tolls)})" if tolls else "")
        told = told.replace(text=f"can run {words}", tail=f": {words}", total=str(self.spaces))
        return told.replace(workings=(*self._changed_faces(context), *told.notes))

    def _changed_faces(self, context: Context) -> list[str]:
        """A 1 runs 2, and a 6 runs 3 if its save is failed."""
        rolls = (each for each, _ in context.earlier() if isinstance(each, DiceRolled))
        faces = next((each.faces for each in rolls if each.figure == self.figure), ())
        ones = faces.count(1)
        lost = sum(faces) + ones - self.spaces - self.slowed
        return [f"+{ones} as a 1 runs 2"] * (ones > 0) + [f"−{lost} failed sprint"] * (lost > 0)


@event
class ObstaclesMade(OwnEvent):
    OPEN = True
    figure: int
    obstacles: tuple[Obstacle, ...]
    ones: int  # carried over

    def apply(self, state: State) -> State:
        return ONES.set(state.with_obstacles(*self.obstacles), self.ones)

    def tell(self, context: Context) -> Told:
        if not (made := self.obstacles):
            return Told(self)
        text = f"In the way, from the 1s: {listed([obstacle.name for obstacle in made])}."
        note = f"+{counted(len(made), 'obstacle')}"
        return Told(self, text, figure=self.figure, notes=(note,))


@event
class Hid(OwnEvent):
    OPEN = True
    figure: int
    total: int

    def apply(self, state: State) -> State:
        state = HIDE_TOTAL.set(state, self.total, self.figure)
        return state.with_figure(self.figure, status="hiding", intent=None)

    def tell(self, context: Context) -> Told:
        told = context.by(self.figure, self, "goes to ground", seconds=0.5, motion="crouch")
        told = told.replace(chorus="{} go to ground").said(News.BIG, "goes to ground", "ducks into cover")
        return told.standing_out("sight")


@event
class Found(OwnEvent):
    """A pursuer noticed a hider."""

    OPEN = True
    pursuer: int
    quarry: int

    def tell(self, context: Context) -> Told:
        text, mark = f"finds {context.name(self.quarry)}", Mark("eye", "Found!", "notable")
        return (
            context.by(self.pursuer, self, text, mark=mark).said(News.BIG, f"{text}!").standing_out("contact")
        )


@event
class Forked(OwnEvent):
    OPEN = True
    at: int | None  # both None as the table gets it
    way: Turning | None
    key: str = ""  # of the d2, if one decided the way

    def apply(self, state: State) -> State:
        return _FORK.set(state, (state.round, Fork(self.at, self.way)))

    def tell(self, context: Context) -> Told:
        way, captions = self.way, ("The way forks", "The way splits in two")
        text = f"The way forks, and the quarry goes {way}." if way else "The way forks."
        told = Told(self, text, captions=captions, seconds=0.6, halts=True)
        if not self.key:
            return told
        face, tip = 1 if way == "left" else 2, "A d2 for the quarry's way: 1 is left, and 2 is right."
        dice = Dice(self.key, "Fork", 2, (face,), (tip,), f"Fork: {face}, {way}", (f"{face}: {way}",), "fork")
        return told.replace(dice=dice)


@event
class WayTaken(OwnEvent):
    OPEN = True
    figure: int
    way: Turning

    def apply(self, state: State) -> State:
        return WAY.set(state, self.way, self.figure)

    def tell(self, context: Context) -> Told:
        text, mark = f"goes {self.way}", Mark("fork", f"Goes {self.way}", "notable")
        return context.by(self.figure, self, text, of_many=f"{{}} go {self.way}.", mark=mark).said(
            News.NOTABLE, text
        )


@event
class WayShown(OwnEvent):
    """The pursuers have chosen, and learn which way the quarry went."""

    OPEN = True
    way: Turning

    def apply(self, state: State) -> State:
        fork = fork_of(state)
        return Forked(fork.at if fork else None, self.way).apply(state)

    def tell(self, context: Context) -> Told:
        if (fork := fork_of(context.before)) and fork.way:
            return Told(self, seconds=0.7)
        captions = f"The trail leads {self.way}", f"The quarry went {self.way}"
        return Told(self, f"{captions[0]}.", captions=captions, seconds=0.7, halts=True)
