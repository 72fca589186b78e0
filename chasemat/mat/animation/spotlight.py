"""What a shot draws the eye to: the caption, whose turn it is, the dice and the poses."""

from collections.abc import Mapping, Sequence

from chasemat.core import events as ev
from chasemat.core.frozen import Frozen
from chasemat.core.state import Figure, State, front
from chasemat.play.captions import caption
from chasemat.play.pages import Page
from chasemat.rules import CardDrawn
from chasemat.rules.told import Told


class Throw(Frozen):
    """Dice beside whoever rolled them."""

    told: Told
    total: str = ""
    age: float = 1.0  # from 0 as they leave the hand to 1 when they lie still


class Pose(Frozen):
    motion: str
    age: float = 1.0


class Aim(Frozen):
    figure: int
    targets: tuple[int, ...]
    age: float = 1.0


class Spotlight(Frozen):
    caption: str = ""
    told: Told | None = None  # what the caption is about
    turn: tuple[Told, ...] = ()  # and all that it was picked from
    mover: int | None = None  # None while several run at once
    next_up: bool = False  # the mover's turn is still to come
    throws: Mapping[int, Throw] = {}
    poses: Mapping[int, Pose] = {}
    aim: Aim | None = None
    common: Throw | None = None  # dice that are nobody's, such as morale
    card: bool = False  # the last one drawn belongs to this turn


def spotlight(page: Page, this_round: Sequence[Told]) -> Spotlight:
    state, (words, told, turn) = page.state, caption(page)
    own = [each for each in turn if told and told.figure is not None and each.figure == told.figure]
    upto = next((place + 1 for place, each in enumerate(own) if each is told), 0)
    thrown = throws(own[:upto], own)[-1:]
    aims = [Aim(e.figure, e.targets) for e in turn if e.figure is not None and e.targets]
    if any(each.runs and isinstance(each.event, ev.RoundEnded) for each in turn):
        aims = []  # everybody has moved since
    begun = any(isinstance(each.event, ev.TurnBegan) for each in this_round)
    between = state.round == state.played or not begun
    first = _first(state) if between and not state.over else None
    this_round = this_round or page.told
    latest = (each.event for each in reversed(this_round) if isinstance(each.event, CardDrawn | ev.TurnBegan))
    return Spotlight(
        words,
        told,
        turn,
        first.id if first else None if state.over else state.turn,
        between,
        {each.told.figure: each for each in thrown if each.told.figure is not None and not state.over},
        _poses(this_round, state),
        aims[-1] if aims else None,
        Throw(told, told.total or "") if told and told.row and told.dice and told.dice.faces else None,
        isinstance(next(latest, None), CardDrawn),
    )


def throws(told: Sequence[Told], turn: Sequence[Told]) -> list[Throw]:
    """Of one figure. Its movement dice carry what they came to, if `turn` tells that."""
    total = next((each.total for each in turn if each.total), "")
    return [Throw(each, total) for each in told if _is_worth_seeing(each)]


def _is_worth_seeing(told: Told) -> bool:
    """Movement dice are, and any other roll of which there is something to say."""
    if not told.dice or isinstance(told.event, CardDrawn):
        return False
    return bool(told.captions or not told.dice.labels or told.dice.passed is False)


def _first(state: State) -> Figure | None:
    """Who will open the next round, as far as this view can tell."""
    ordered = (state.figures[number] for number in state.order if number in state.figures)
    fleeing = state.in_chase("fleeing")
    by_initiative = next((f for f in ordered if f.in_chase and f.initiative is not None), None)
    return by_initiative or (front(fleeing) if fleeing else None)


def _poses(this_round: Sequence[Told], state: State) -> dict[int, Pose]:
    latest = {told.figure: told.motion for told in this_round if told.motion}
    standing = {"caught": "catch", "fighting": "fight"}
    return {
        figure.id: Pose(word)
        for figure in state.figures.values()
        if (word := standing.get(figure.status) or (figure.in_chase and latest.get(figure.id)))
    }
