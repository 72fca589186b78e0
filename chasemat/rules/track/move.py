"""A figure's turn: run, rest or search."""

from chasemat.boards.runs import along, gap_from
from chasemat.core.checks import Approach
from chasemat.core.events import LEADER, Intended, StatusChanged
from chasemat.core.prompts import Roll, Rolled
from chasemat.core.scenario import Obstacle, Scenario
from chasemat.core.state import SLOW, STAND, Figure, State
from chasemat.core.terrain import ONES_PER_OBSTACLE, obstacle_name
from chasemat.rules.base import GO_SLOWER, STAND_AND_FIGHT
from chasemat.rules.kit.checks import check
from chasemat.rules.kit.deed_events import Stood
from chasemat.rules.kit.deeds import join_a_fight
from chasemat.rules.kit.mounts import mount_of
from chasemat.rules.kit.walk import keeping_together, walk
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Intent
from chasemat.rules.track.events import ONES, DiceRolled, ObstaclesMade, Paced, Rested
from chasemat.rules.track.hiding import hide, notice, search
from chasemat.rules.track.keys import CARRY_ONES, FATIGUE, REST_AT, TIRELESS

_RUN, _REST = Intent("run", "Run", "", "run"), Intent("rest", "Rest", "Will rest", "rest")
_SEARCH = Intent("search", "Search", "Will search", "search")
_BOLT, _STAY = Intent("run", "Bolt", "Will bolt", "run"), Intent("rest", "Stay hidden", "Will stay", "rest")
_HIDE = Intent("hide", "Hide", "Will hide", "hide", usual=False)
_BODY_SAVE = Approach("save", "body")


def intents(state: State, figure: Figure) -> tuple[Intent, ...]:
    if figure.status == "hiding":
        return _BOLT, _STAY
    if figure.side == "pursuing":
        return _RUN, _REST, _SEARCH, GO_SLOWER
    unseen = figure.intent == _HIDE.value or not figure.seen or (state.sight and state.sight.lost)
    return _RUN, _REST, *([_HIDE] if unseen else []), GO_SLOWER, STAND_AND_FIGHT


def auto_intent(state: State, figure: Figure) -> str:
    """For a hider, "rest" is to stay hidden."""
    if figure.status == "hiding" or figure.fatigue >= figure.sheet.legs[REST_AT]:
        return "rest"
    if figure.sheet.side == "pursuing":
        quarry = state.running("fleeing")
        for each in quarry:
            if (gap := gap_from(state, figure, each)) is None or gap >= 0:
                return "run"
        return "rest" if quarry else "run"
    return "run"


def take_turn(now: Now, mover: int) -> Play[None]:
    figure = now.state.figures[mover]
    intent = auto_intent(now.state, figure) if figure.intent in (None, SLOW) else figure.intent
    return _run(now, figure) if intent == "run" else _stay(now, figure, intent)


def _stay(now: Now, figure: Figure, intent: str | None) -> Play[None]:
    if intent == STAND:
        if not (yield from join_a_fight(now, figure.id)):
            yield Stood(figure.id, STAND, rests=True)
    elif intent == _HIDE.value and figure.side == "fleeing":
        yield from hide(now, figure)
    else:
        searching = intent == "search" and figure.side == "pursuing"
        yield Rested(figure.id, searching)
        if searching:
            yield from search(now, figure)


def _run(now: Now, figure: Figure) -> Play[None]:
    if figure.status == "hiding":
        for each in now.state.team(figure.id):
            yield StatusChanged(each, "running")
        if now.pauses and (yield from now.rules.cut_short(now, figure.id)):
            return
        # It has been lying still, which counts as a rest.
        figure = now.state.figures[figure.id].replace(fatigue=0)
    rolled: Rolled = yield Roll(figure.id, "movement", 6, figure.movement_dice)
    before = now.state.figures[figure.id]
    yield DiceRolled(figure.id, rolled.key, rolled.faces)

    fatigue, paces = figure.fatigue, []
    for face in rolled.faces:
        if face < 6 or mount_of(figure).sheet[TIRELESS]:
            paces.append(2 if face == 1 else face)
        elif (yield from check(_sprint_save(now, now.state.figures[figure.id]))).passed:
            paces.append(6)
        else:
            paces.append(3)
            fatigue += 1

    spaces = _slowed(paces, figure.fatigue, now.state.scenario)
    after = now.state.figures[figure.id]  # a deed may have come at a sprint's save
    yield Paced(figure.id, spaces, sum(paces) - spaces, max(0, fatigue + after.fatigue - before.fatigue))
    if after.intent != before.intent:  # it is for the next turn
        yield Intended(figure.id, after.intent)

    if figure.id == LEADER.of(now.state):
        yield from _make_obstacles(now.state, after, rolled.faces.count(1))
    if figure.intent == SLOW:
        spaces = keeping_together(
            now.state, figure, spaces, lambda f: round(now.rules.usual_move(now.state, f))
        )
    yield from walk(now, figure.id, spaces, notice)


def _sprint_save(now: Now, figure: Figure) -> Roll:
    return now.rules.roll_for(now.state, mount_of(figure), _BODY_SAVE, "Body save").replace(about="a sprint")


def _slowed(paces: list[int], fatigue: int, scenario: Scenario) -> int:
    """The spaces that these dice come to, with the fatigue held when the move began."""
    if fatigue and scenario[FATIGUE] == "per die":
        return sum([pace - fatigue for pace in paces if pace > fatigue])
    return max(0, sum(paces) - fatigue)


def _make_obstacles(state: State, leader: Figure, ones: int) -> Play[None]:
    zone = state.zone_at(leader.at, leader.way)
    if zone.mapped:
        return
    count, spare = divmod(ONES.of(state) + ones, ONES_PER_OBSTACLE[zone.ground])
    spare = spare if state.scenario[CARRY_ONES] else 0
    made: list[Obstacle] = []
    at, way, steps = leader.at, leader.way, 0
    while len(made) < count and (
        way or not (state.ways and state.ways_from(at))
    ):  # nobody knows its way beyond a split
        steps += 1
        at, way = along(state, leader, steps) if way else (at + 1, None)
        if (land := state.zone_at(at, way)).mapped:
            break
        if not state.obstacle_at(at, way):
            made.append(Obstacle(at, obstacle_name(land.terrain, at), way=way))
    if made or spare != ONES.of(state):
        yield ObstaclesMade(leader.id, tuple(made), spare)
