"""The telling of what happens on a route: running, obstacles and sight."""

from itertools import takewhile

from chasemat.boards import Route
from chasemat.boards.runs import steps_since
from chasemat.core import events as ev
from chasemat.core.phrases import listed, opening, the
from chasemat.core.scenario import PublicSheet
from chasemat.core.state import Figure, State
from chasemat.core.terrain import FEET_PER_SPACE
from chasemat.rules.kit.conditions import Waited
from chasemat.rules.kit.deed_events import Paid, Stood
from chasemat.rules.kit.events import SightRolled
from chasemat.rules.kit.unseen import still_seen, within
from chasemat.rules.kit.words import next_event
from chasemat.rules.told import Context, Dice, News, Told

_BLIND = "They run on, with nobody in sight", "Still no sign of the quarry", "The way ahead is empty"
_ALONE = "They run on, with nobody in sight", "Still no sign of the pursuit", "The way behind is empty"
_APART = "Hunters and hunted run on different ways", "Neither side can see the other"
_CLOSES = "{hunter} closes to {feet}", "{hunter} is gaining: {feet} to go", "The gap shrinks to {feet}"
_OPENS = "{hunted} pulls {feet} ahead", "{hunted} draws away, {feet} clear", "The gap opens to {feet}"
_HOLDS = "{hunted} stays {feet} ahead", "{hunter} cannot close the last {feet}"
_MOST_NAMED = 3


def reword(told: Told, context: Context, route: Route, sight_tip: str) -> Told:
    match event := told.event:
        case ev.Moved(blocked=True) if read := context.after.read_out - context.before.read_out:
            text = "".join(
                each.text for at, way in read for each in context.after.obstacles_between(at, at, way)
            )
            return told.replace(text=text, subject="", captions=(text,), halts=True)
        case ev.RoundEnded():
            return _of_the_gap(told.replace(runs=True, news=News.SUMMARY), context, route)
        case ev.Moved(who, blocked=True) if obstacle := context.after.obstacle_at(*context.after.facing(who)):
            ahead = the(obstacle.name)
            return told.replace(runs=True).said(News.ROUTINE, f"comes to {ahead}", f"runs up to {ahead}")
        case ev.Moved(blocked=True) | ev.Moved(onward=True) | ev.Moved(falls=True):
            return told.replace(runs=True)
        case ev.RoundBegan() | Paid() | Stood() | Waited():
            return told.replace(runs=True)
        case ev.Moved(who):
            if isinstance(then := next_event(context), ev.Moved) and then.figure == who and not then.blocked:
                return told.replace(runs=True)
            length = covered(who, context)
            text = f"covers {length}" if length else "runs on"
            return told.replace(text=text, runs=True, captions=_of_a_run(who, context), news=News.ROUTINE)
        case SightRolled():
            return _of_sight(event, context, route, sight_tip)
        case ev.LostFromSight(who):
            # Where the whole side is out of sight, the sight roll has said so.
            sight = context.after.sight
            said = sight and sight.lost and not still_seen(context.before, context.final)
            text = "" if said or context.before.figures[who].status == "lost" else "is out of sight"
            told = context.by(who, event, text)
            told = told.said(News.BIG, text, "is lost to view") if text else told
            return told.replace(of_many="{} are out of sight.")
        case ev.Seen(who) if not context.before.figures[who].ahead:
            if isinstance(next_event(context), ev.Met):
                return context.by(who, event)
            told = context.by(who, event, "is seen again").replace(chorus="{} are back in sight")
            return told.said(News.BIG, "is back in sight", "comes into view again")
        # A PublicSheet means that this is the table's view. The GM's view tells the move itself.
        case ev.RanAhead(who) if isinstance(context.before.figures[who].sheet, PublicSheet):
            side = context.before.in_chase(context.before.figures[who].side)
            flees = context.before.figures[who].side == "fleeing"
            wordings = (
                ("is somewhere ahead", "is up ahead somewhere")
                if flees
                else ("is somewhere behind", "is back there somewhere")
            )
            told = context.by(who, event, wordings[0])
            told = told.said(News.ROUTINE, *wordings)
            if len(side) == 1:
                return told
            whole = "The quarry is somewhere ahead." if flees else "The pursuers are somewhere behind."
            this_round = takewhile(lambda each: each[1].round == context.after.round, context.earlier())
            said = any(isinstance(earlier, ev.RanAhead) for earlier, _ in this_round)
            return told.replace(subject="", text="" if said else whole)
    return told


def _of_a_run(who: int, context: Context) -> tuple[str, ...]:
    state, name = context.after, context.name(who)
    if (_steps_run(who, state) or 0) > state.scenario.treadmill + 2:
        return f"{name} puts on a burst of speed", f"{name} tears along", f"{name} surges forward"
    return f"{name} runs on", f"{name} keeps going", f"{name} presses on"


def _of_the_gap(told: Told, context: Context, route: Route) -> Told:
    """Caption the gap, if this view knows it. It is notable if the round has halved or doubled it."""
    state = context.final
    quarry, pursuers = state.running("fleeing"), [f for f in state.running("pursuing") if f.in_view]
    if not any(figure.seen for figure in context.after.in_chase("fleeing")):
        return told.replace(captions=_BLIND)
    if not any(figure.seen for figure in context.after.in_chase("pursuing")):
        return told.replace(captions=_ALONE)
    if not (quarry and pursuers and all(figure.in_view for figure in quarry)):
        return told
    if (pair := route.nearest_pair(state, pursuers, quarry)) is None:
        return told.replace(captions=_APART)
    gap, hunter, hunted = pair
    if gap <= 0:
        return told
    began = (
        [state.with_figure_at(f.id, *(state.start_of(f.id) or f.place)).figures[f.id] for f in side]
        for side in (pursuers, quarry)
    )
    was = route.smallest_gap(state, *began)
    was = 2 * gap if was is None else was  # they were on different ways
    names = {"hunted": hunted.name, "hunter": hunter.name, "feet": route.spoken(gap)}
    wordings: tuple[str, ...] = _CLOSES if gap < was else _OPENS if gap > was else _HOLDS
    # One who has not run this round is not said to gain, or to try in vain.
    runner, part = (hunted, "{hunted}") if gap > was else (hunter, "{hunter}")
    if (_steps_run(runner.id, state) or 0) <= 0:
        wordings = tuple(each for each in wordings if part not in each)
    news = News.NOTABLE if max(gap, was) >= 2 * min(gap, was) else told.news
    return told.replace(captions=tuple(each.format(**names) for each in wordings), news=news)


def covered(figure: int, context: Context) -> str:
    """How far it has come this round, if this view knows. The table has no route numbers to go by."""
    steps = _steps_run(figure, context.after)
    return "" if steps is None else context.board.length(steps)


def stopping_short(told: Told, figure: int, context: Context) -> Told:
    """For a stumble that used up the rest of a move."""
    length = covered(figure, context)
    return told.replace(also=f"stops short after {length}" if length else "stops short")


def _steps_run(figure: int, state: State) -> int | None:
    start = state.start_of(figure)
    return None if start is None else steps_since(state, state.figures[figure], start)


def _of_sight(roll: SightRolled, context: Context, route: Route, tip: str) -> Told:
    feet = route.stretch(roll.spaces * route.feet)
    reach = f"sight reaches {feet}" + (
        f" ({roll.roll}: {' '.join(map(str, roll.faces))})" if roll.roll else ""
    )
    looks_back = not roll.roll and context.before.hidden_side == "pursuing"
    who, way = ("pursuit", "behind") if looks_back else ("quarry", "ahead")
    shown = still_seen(context.before, context.final) if roll.lost else []
    watchers = listed(_watchers(shown, roll.spaces, context.before), _MOST_NAMED) if shown else ""
    verdict = "out of sight" if roll.lost else "in sight"
    captions = _lost(context.before) if roll.lost and _is_news(context) else ()
    if watchers and context.before.hidden_side == "fleeing":
        verdict = f"in sight only of {watchers}"
        whom = listed([figure.name for figure in shown], _MOST_NAMED)
        captions = () if _was_lost(context) else (f"Only {watchers} can still see {whom}",)
    elif watchers and looks_back:
        verdict = f"in sight only of {watchers}"
    gap = (route.gap if roll.roll else route.gap_in_view)(context.before)  # the table gets no faces
    if gap and gap > 0:
        verdict = f"{route.stretch(gap * route.feet)} {way} and {verdict}"
    elif gap is None and roll.roll and roll.lost and context.before.running("pursuing"):
        verdict = f"on another way and {verdict}"
    tip = f"Sight, {roll.roll}, from the land under the front pursuer and the weather: {feet}.\n{tip}"
    return Told(
        roll,
        f"The {who} is {verdict}: {reach}.",
        dice=Dice(roll.key, "Sight", 6, roll.faces, (tip,) * len(roll.faces)),
        notes=(*filter(None, [roll.roll]), f"the {who} is beyond it" if roll.lost else "in sight"),
        total=route.distance(roll.spaces),
        workings=(f"{roll.roll}, in steps of {route.stretch(FEET_PER_SPACE)}",) if roll.roll else (),
        captions=captions,
        news=News.BIG,
        seconds=0.7,
        halts=True,
    )


def _watchers(shown: list[Figure], spaces: int, state: State) -> list[str]:
    """The names of those of the party who see any of these figures."""
    party = [f for f in state.figures.values() if state.is_players(f.side)]
    alone = ((f.name, state.replace(figures={f.id: f})) for f in party)
    runners = [figure.replace(status="running") for figure in shown]  # one may have hidden since
    return [name for name, only in alone if any(within(spaces, each, only) for each in runners)]


def _is_news(context: Context) -> bool:
    """Whether a roll that has fallen short takes anybody out of sight."""
    before = context.before
    watched = before.hidden_side == "fleeing" and any(f.seen for f in before.running("fleeing"))
    return watched or not _was_lost(context)


def _lost(state: State) -> tuple[str, ...]:
    quarry = state.running("fleeing")
    who = quarry[0].name if len(quarry) == 1 else "the quarry"
    return (
        f"{opening(who)} is out of sight",
        f"The pursuers lose sight of {who}",
        f"{opening(who)} is lost to view",
    )


def _was_lost(context: Context) -> bool:
    """Whether sight was already lost in the round before, in which case losing it is not news."""
    recent = takewhile(lambda each: each[1].round >= context.after.round - 1, context.earlier())
    return any(isinstance(event, SightRolled) and event.lost for event, _ in recent)
