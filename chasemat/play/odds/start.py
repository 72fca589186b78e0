"""Takes from a moment what the odds need: small enough to send to another process."""

from chasemat.core.prompts import Choice
from chasemat.core.state import State
from chasemat.play.draft import given_answers, paused_turn, rolled_faces
from chasemat.play.driver import Waiting
from chasemat.play.history import Moment
from chasemat.play.odds.counting import Start


def start_of(moment: Moment) -> Start:
    opening = moment.between_turns()
    state = _travelling_light(opening.state)
    half_turn = moment.after(opening)
    parts, answers = paused_turn(opening)
    if not (half_turn or parts):
        return Start(state)
    paused = tuple(part._replace(opening=_travelling_light(part.opening)) for part in parts)
    return Start(state, answers | rolled_faces(half_turn) | given_answers(half_turn), paused=paused)


def starts_of(moment: Moment, waiting: Waiting | None) -> dict[str | None, Start]:
    """Under None, the chase on Auto. At a weighed question, also the chase if it always has each answer."""
    start = start_of(moment)
    starts: dict[str | None, Start] = {None: start}
    if waiting and isinstance(choice := waiting.prompt, Choice) and choice.weighed:
        for option in choice.options:
            starts[option.value] = start.replace(policy={(choice.figure, choice.purpose): option.value})
    return starts


def _travelling_light(state: State) -> State:
    """Without pictures, or the obstacles that everybody has passed: the rules read neither."""
    figures = state.figures.values()
    rear = min(
        (figure.span.start if figure.span else figure.at for figure in figures if figure.in_chase), default=0
    )
    land, *zones = (zone.replace(map=None) for zone in (state.scenario.land, *state.zones))
    return state.replace(
        scenario=state.scenario.replace(figures=(), land=land, zones=(), ways=(), obstacles=(), notes=""),
        zones=tuple(zones),
        ways=tuple(way.replace(land=way.land.replace(map=None)) for way in state.ways),
        figures={f.id: f.replace(sheet=f.sheet.replace(portrait=None)) for f in figures},
        obstacles=state.obstacles_between(rear, float("inf")),
    )
