"""The order of a round's turns, and what follows them: sight, and Stealth for those beyond it."""

from chasemat.core.checks import Approach
from chasemat.core.dice import Modifier
from chasemat.core.effects import Edge
from chasemat.core.events import LinedUp, StatusChanged
from chasemat.core.prompts import Roll
from chasemat.core.skills import trained_in
from chasemat.core.state import Figure, State, front, front_first
from chasemat.core.terrain import TERRAINS, Tightness
from chasemat.rules.dash.events import CARDS_COVER, CoverSet
from chasemat.rules.dash.exhaustion import is_2014, roll_for, tired_check
from chasemat.rules.dash.keys import ORDER, PASSIVE_PERCEPTION
from chasemat.rules.kit.checks import roll_check
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.rounds import initiative_order
from chasemat.rules.protocol import Now, Play
from chasemat.rules.route import roll_sight

_EDGE_OF_COVER: dict[Tightness, Edge] = {"tight": "advantage", "open": "disadvantage"}
_PASSIVE_EDGE = 5


def _initiative_roll(state: State, figure: Figure) -> Roll:
    return tired_check(state, figure, "Initiative", None, (Modifier("Initiative", figure.sheet.initiative),))


def line_up(now: Now) -> Play[None]:
    order = [figure for figure in (yield from initiative_order(now, _initiative_roll)) if figure.takes_turns]
    if now.state.scenario[ORDER] == "sides":
        order.sort(key=lambda figure: figure.side == "pursuing")
    yield LinedUp(tuple(figure.id for figure in order))


def cover_at(state: State, at: int, way: str | None = None) -> Tightness:
    return CARDS_COVER.of(state) or TERRAINS[state.zone_at(at, way).terrain].tightness


def passive_perception(figure: Figure) -> int:
    """Its conditions give 5 more for advantage and 5 less for disadvantage."""
    given = figure.sheet[PASSIVE_PERCEPTION]
    edges = {each.condition.edge for each in figure.conditions}
    swing = ("advantage" in edges) - ("disadvantage" in edges)
    return (10 + figure.sheet.skill("perception") if given is None else given) + _PASSIVE_EDGE * swing


def stealth_roll(state: State, quarry: Figure, lead: Figure, passive: int) -> Roll:
    tracked: Edge | None = "disadvantage" if is_2014(state) and trained_in(lead.sheet, "survival") else None
    cover = _EDGE_OF_COVER.get(cover_at(state, *quarry.place))
    return roll_for(state, quarry, Approach("skill", "stealth", passive + 1), "Stealth", cover, tracked)


def slip_away(now: Now) -> Play[None]:
    if sight := (yield from roll_sight(now)):
        pursuers = now.state.in_chase("pursuing")
        lead, passive = front(pursuers), max(map(passive_perception, pursuers))
        for quarry in front_first(now.state.running("fleeing")):
            gap = now.board.smallest_gap(now.state, pursuers, [quarry])
            if (gap is not None and gap <= sight.spaces) or not quarry.can_slip_away:
                continue
            checked = yield from roll_check(stealth_roll(now.state, quarry, lead, passive))
            yield checked.replace(secret=True)
            for each in now.state.team(quarry.id) if checked.passed else ():
                yield StatusChanged(each, "escaped", "hid")
        yield from conclude(now)
    if CARDS_COVER.of(now.state) and not now.state.over:
        yield CoverSet(None)
