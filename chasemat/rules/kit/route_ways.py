"""Choosing a way at a split: a player's answer, a look for the trail, or Auto's."""

from chasemat.boards.runs import shortest_run
from chasemat.core.checks import Approach
from chasemat.core.phrases import listed
from chasemat.core.prompts import APART, FOR_ALL, Choice, Option, Roll, Rolled
from chasemat.core.scenario import MAIN_ROUTE, Place, Way
from chasemat.core.state import Figure, State
from chasemat.rules.kit.checks import check
from chasemat.rules.kit.route_events import AGREED, LOOKED, TRAILS, Agreed, TookWay, TrailSought
from chasemat.rules.protocol import Now, Play

Road = Way | None  # None is the main route
_DIE, _TRACK = "die", "track"


def choose_way(now: Now, mover: int) -> Play[Road]:
    """The figure stands on a split, and is about to step off it."""
    figure = now.state.figures[mover]
    roads: list[Road] = [None, *now.state.ways_from(figure.at)]
    pick = _agreed(now.state, figure, roads)
    if pick is None:
        asked = figure.sheet.control == "ask"
        pick = (yield from _ask(now, figure, roads)) if asked else _auto(now, figure, roads)
    if pick is None:
        rolled: Rolled = yield Roll(mover, "split", len(roads), routine=True, label="Which way")
        road = roads[rolled.faces[0] - 1]
        yield TookWay(mover, figure.at, _name(road), rolled.key, rolled.faces[0], len(roads))
        return road
    yield TookWay(mover, figure.at, _name(roads[pick]))
    return roads[pick]


def _name(road: Road) -> str | None:
    return road.name if road else None


def _agreed(state: State, figure: Figure, roads: list[Road]) -> int | None:
    """The answer that was given for its whole side. One that was stopped at this split chooses again."""
    if state.took(figure.id, figure.at):
        return None
    named = [way for side, split, way in AGREED.of(state) if (side, split) == (figure.side, figure.at)]
    return _first_of(named[-1:], roads)


def _first_of(names: list[str | None], roads: list[Road]) -> int | None:
    """The place among the roads of the first name that is there."""
    here = [_name(road) for road in roads]
    return next((here.index(name) for name in names if name in here), None)


def _auto(now: Now, figure: Figure, roads: list[Road]) -> int | None:
    """The place among the roads of the one that Auto takes, or None if it rolls a die."""
    state, split = now.state, figure.at
    takes = sorted(figure.sheet.takes, key=lambda name: name == MAIN_ROUTE)
    if (named := _first_of([None if name == MAIN_ROUTE else name for name in takes], roads)) is not None:
        return named
    if figure.side == "fleeing":
        return _first_of(_quarrys_ways(state, split)[:1], roads)
    # The way that the players take is shown to them, so it must not depend on a secret.
    of_players = state.hidden_side == "fleeing"
    quarries = [each for each in state.running("fleeing") if each.seen or not of_players]
    if not quarries or (state.sight_lost and (now.rules.GUESSES_BLIND or of_players)):
        trails = [way for at, way in TRAILS.of(state) if at == split]
        seen = [t.way for t in reversed(state.taken) if t.seen and (t.side, t.split) == ("fleeing", split)]
        return _first_of(trails + (seen if of_players else []), roads)
    runs = (
        (shortest_run(state.ways, road.place(split + 1) if road else Place(split + 1), quarry.place), pick)
        for pick, road in enumerate(roads)
        for quarry in quarries
    )
    return min(((run, pick) for run, pick in runs if run is not None), default=(0, None))[1]


def _quarrys_ways(state: State, split: int) -> list[str | None]:
    """What the fleeing side chose at this split, the latest first."""
    return [took.way for took in reversed(state.taken) if (took.side, took.split) == ("fleeing", split)]


def _ask(now: Now, figure: Figure, roads: list[Road]) -> Play[int | None]:
    """Which options there are depends on no secret, and nor does what they say."""
    while True:
        state, auto = now.state, _auto(now, figure, roads)
        labels = [road.name if road else MAIN_ROUTE for road in roads]
        options = [
            Option(str(pick), label, _detail(now, figure, roads, pick), _hazards(now, figure, roads, pick))
            for pick, label in enumerate(labels)
        ]
        if _speaks_for_others(state, figure):
            options += [
                Option(f"{FOR_ALL}{pick}", f"All: {label}", "nobody else is asked")
                for pick, label in enumerate(labels)
            ]
        trail = _trail_roll(now, figure)
        if trail:
            options.append(Option.to_roll(_TRACK, "Look for the trail", trail))
        options.append(Option(_DIE, "Any way", f"a d{len(roads)} decides"))
        answer: str = yield Choice(
            figure.id,
            "which way",
            f"The ways part: which does {figure.name} take?",
            tuple(options),
            _DIE if auto is None else str(auto),
            True,
            figure.side,
            wordy=True,
        )
        if trail and answer == _TRACK:
            passed = (yield from check(trail)).passed
            yield TrailSought(figure.id, figure.at, _trails(now.state, figure.at) if passed else None)
            continue
        if answer == _DIE:
            return None
        pick = int(answer.removeprefix(FOR_ALL))
        if answer.startswith(FOR_ALL):
            yield Agreed(figure.side, figure.at, _name(roads[pick]))
        return pick


def _speaks_for_others(state: State, figure: Figure) -> bool:
    """Whether a friend has yet to come past this split."""
    friends = (each for each in state.in_chase(figure.side) if each.takes_turns and each.id != figure.id)
    return any(shortest_run(state.ways, each.place, figure.place) is not None for each in friends)


def _trail_roll(now: Now, figure: Figure) -> Roll | None:
    """Each pursuer has one try at a split, until somebody finds the trail."""
    state, split = now.state, figure.at
    tried = (figure.id, split) in LOOKED.of(state) or any(at == split for at, _ in TRAILS.of(state))
    if figure.side != "pursuing" or not state.sight_lost or tried:
        return None
    track = Approach("skill", "track", now.rules.trail_dc(state))
    return now.rules.roll_for(state, figure, track, "Trail").replace(about="the trail")


def _trails(state: State, split: int) -> tuple[str | None, ...]:
    """The ways by which the quarry left this split. One that began beyond it came by the way it is on."""
    found = _quarrys_ways(state, split)
    for quarry in state.in_chase("fleeing"):
        if quarry.level > split and not state.took(quarry.id, split):
            own = state.way(quarry.way)
            if not own or own.start >= split:
                found.append(quarry.way if own and own.start == split else None)
    return tuple(dict.fromkeys(found))


def _stretch(figure: Figure, roads: list[Road], pick: int) -> tuple[int, int]:
    """The steps along a road, and the space where it meets the main route again.

    The main route is measured to where the first of the ways rejoins it.
    """
    if road := roads[pick]:
        return road.length, road.end
    end = min(road.end for road in roads if road)
    return end - figure.at, end


def _detail(now: Now, figure: Figure, roads: list[Road], pick: int) -> str:
    """Such as "Thief went this way · rooftops, 220 ft (80 ft shorter)"."""
    state, road, board = now.state, roads[pick], now.board
    steps, end = _stretch(figure, roads, pick)
    land = road.land if road else state.zone_at(figure.at)
    words = f"{land.terrain}, {board.distance(steps)}"
    if saved := end - figure.at - steps:
        words += f" ({board.distance(abs(saved))} {'shorter' if saved > 0 else 'longer'})"
    return APART.join(filter(None, (_who_took(state, figure, _name(road), end), words)))


def _who_took(state: State, figure: Figure, way: str | None, end: int) -> str:
    """The other side is named first, and the players hear only of what they saw."""
    split, sees_all = figure.at, not state.is_players(figure.side)
    took = {t.figure for t in state.taken if (t.split, t.way) == (split, way) and (t.seen or sees_all)}

    def is_on_it(each: Figure) -> bool:
        place = each.place if each.in_view or sees_all else state.start_of(each.id) if each.ahead else None
        return bool(each.in_chase and place and place.way == way and (way or split < place.at < end))

    who = [
        each
        for each in state.figures.values()
        if each.id != figure.id and (each.id in took or is_on_it(each))
    ]
    names = [each.name for each in sorted(who, key=lambda each: each.side == figure.side)]
    trail = "The trail leads here" if (split, way) in TRAILS.of(state) else ""
    return APART.join(filter(None, (trail, f"{listed(names, 2)} went this way" if names else "")))


def _hazards(now: Now, figure: Figure, roads: list[Road], pick: int) -> str:
    """The obstacles on it that the chooser knows of."""
    state, steps = now.state, _stretch(figure, roads, pick)[0]
    there = state.obstacles_between(figure.at + 1, figure.at + steps - 1, _name(roads[pick]))
    return ", ".join(dict.fromkeys(o.name for o in there if o.known or not state.is_players(figure.side)))
