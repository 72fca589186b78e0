"""The telling of what happens on a route: running, obstacles and sight."""

from chasemat.core import events as ev
from chasemat.core.state import State
from chasemat.rules.board import Route
from chasemat.rules.kit.events import SightRolled
from chasemat.rules.kit.words import following
from chasemat.rules.told import Around, Dice, Highlight, Told


def retold(told: Told, around: Around, route: Route, sight_tip: str) -> Told:
    match event := told.event:
        case ev.Moved(to=to, blocked=True) if to + 1 in around.after.read_out - around.before.read_out:
            text = "".join(each.text for each in around.after.obstacles_between(to + 1, to + 1))
            return told._replace(text=text, subject="", captions=(text,), runs=True)
        case ev.RoundBegan() | ev.RoundEnded() | ev.Moved(blocked=True):
            return told._replace(runs=True)
        case ev.Moved(who):
            if isinstance(then := following(around), ev.Moved) and then.figure == who and not then.blocked:
                return told._replace(runs=True)
            length = covered(who, around.after, route)
            text = f"covers {length}" if length else "runs on"
            return told._replace(text=text, runs=True, captions=_of_a_run(who, around))
        case SightRolled():
            return _of_sight(event, around, route, sight_tip)
    return told


def _of_a_run(who: int, around: Around) -> tuple[str, ...]:
    state, name = around.after, around.name(who)
    if state.figures[who].at - state.starts.get(who, state.figures[who].at) > state.scenario.treadmill + 2:
        return f"{name} puts on a burst of speed", f"{name} tears along", f"{name} surges forward"
    return f"{name} runs on", f"{name} keeps going", f"{name} presses on"


def covered(figure: int, state: State, route: Route) -> str:
    """How far it has come this round, if this view knows. The table has no route numbers to go by."""
    start = state.starts.get(figure)
    return "" if start is None else route.length(state.figures[figure].at - start)


def out_of_sight(state: State) -> tuple[Highlight, ...]:
    return (Highlight("lost sight", "The quarry is out of sight", ("sight", state.round)),)


def _of_sight(roll: SightRolled, around: Around, route: Route, tip: str) -> Told:
    feet = f"{roll.spaces * route.feet} ft"
    reach = f"sight reaches {feet}" + (
        f" ({roll.roll}: {' '.join(map(str, roll.faces))})" if roll.roll else ""
    )
    verdict = "out of sight" if roll.lost else "in sight"
    gap = around.before.gap()
    # The table gets no faces, and its gap to a ghost would be wrong.
    if gap and gap > 0 and (roll.roll or all(figure.in_view for figure in around.before.in_chase("fleeing"))):
        verdict = f"{gap * route.feet} ft ahead and {verdict}"
    tip = f"Sight, {roll.roll}, from the land under the front pursuer and the weather: {feet}.\n{tip}"
    return Told(
        roll,
        f"The quarry is {verdict}: {reach}.",
        row="Sight",
        dice=Dice(roll.key, "Sight", 6, roll.faces, (tip,) * len(roll.faces)),
        notes=(*filter(None, [roll.roll]), "the quarry is beyond it" if roll.lost else "in sight"),
        total=route.distance(roll.spaces),
        highlights=out_of_sight(around.after) if roll.lost else (),
        captions=("The quarry is out of sight", "They have lost sight of the quarry") if roll.lost else (),
        seconds=0.7,
        halts=True,
    )
