"""What a shot draws the eye to: the caption, whose turn it is, the dice and the poses."""

from collections.abc import Mapping, Sequence
from itertools import dropwhile, takewhile

from chasemat.core import events as ev
from chasemat.core.frozen import Frozen
from chasemat.core.state import State
from chasemat.play.captions import caption, card_being_read
from chasemat.play.pages import Page
from chasemat.rules import CardDrawn, MoraleRolled, rules_of
from chasemat.rules.told import Mark, News, Told


class Throw(Frozen):
    """Dice beside whoever rolled them."""

    told: Told
    total: str = ""
    age: float = 1.0  # from 0 as they leave the hand to 1 when they lie still
    workings: tuple[str, ...] = ()  # what takes the sum of the dice to the total

    @classmethod
    def of(cls, told: Told, turn: Sequence[Told] = ()) -> "Throw":
        """With its own total, or else the first that the turn tells after it."""
        later = dropwhile(lambda each: each is not told, turn)
        summed = next((each for each in (told, *later) if each.total), told)
        return cls(told, summed.total or "", workings=summed.workings)


class Pose(Frozen):
    motion: str
    age: float = 1.0


class Aim(Frozen):
    figure: int
    targets: tuple[int, ...]
    age: float = 1.0
    glyph: str = ""  # of the deed's mark, which tells a shot from a spell


class Spotlight(Frozen):
    caption: str = ""
    told: Told | None = None  # what the caption is about
    turn: tuple[Told, ...] = ()  # and all that it was picked from
    mover: int | None = None  # None while several run at once
    next_up: bool = False  # the mover's turn is still to come
    throws: Mapping[int, Throw] = {}
    poses: Mapping[int, Pose] = {}
    aim: Aim | None = None
    common: Throw | None = None  # dice that are nobody's, and lie by no figure
    card: bool = False  # the last one drawn belongs to this turn
    reading: bool = False  # and it is a player's, which the table is shown
    about: Mapping[int, Mark | None] = {}  # whom the caption tells of, each with the mark that goes with it

    @property
    def is_big(self) -> bool:
        """Whether the camera should go out of its way to show it."""
        return bool(self.aim or (self.told and self.told.news >= News.BIG))


def spotlight(page: Page, this_round: Sequence[Told]) -> Spotlight:
    state, (words, told, turn, chorus) = page.state, caption(page)
    about = _about(chorus, state)
    aims = [
        Aim(each.figure, each.targets, glyph=each.mark.glyph if each.mark else "")
        for each in turn
        if each.figure is not None and each.targets and about.keys() & {each.figure, *each.targets}
    ]
    if any(each.runs and isinstance(each.event, ev.RoundEnded) for each in turn):
        aims = []  # everybody has moved since
    for aim in aims[-1:]:
        about |= {each: None for each in (aim.figure, *aim.targets) if each not in about}
    turns = [each.event.figure for each in this_round if isinstance(each.event, ev.TurnBegan)]
    card, between = card_being_read(page), state.round == state.played or not turns
    mover = None if state.over else state.turn
    if card:  # its owner is named while it is read
        mover, between = card[0].figure, False
    elif between and not state.over and (first := rules_of(state.scenario).next_up(state)):
        mover = first.id
    elif _follows_the_turn(page):
        mover = None
    thrown = _thrown(told, turn) if told and not state.over else {}
    common = Throw.of(told) if told and told.row and told.dice and told.dice.faces else None
    if common and (tested := _tested(common.told, state)):
        thrown, common, about = {tested[0]: common}, None, dict.fromkeys(tested) | about
    this_round = this_round or page.told
    latest = (each.event for each in reversed(this_round) if isinstance(each.event, CardDrawn | ev.TurnBegan))
    return Spotlight(
        words,
        told,
        turn,
        mover,
        between,
        thrown,
        _poses(this_round, state),
        aims[-1] if aims else None,
        common,
        isinstance(next(latest, None), CardDrawn),
        bool(card),
        about,
    )


def is_out_of_turn(told: Told) -> bool:
    """A deed that follows another figure's turn is no part of that turn."""
    return told.apart and told.motion == "deed"


def _follows_the_turn(page: Page) -> bool:
    """Whether a deed has been done since the last turn was over."""
    latest_first = ((told, each) for each in reversed(page.this_round()) for told in reversed(each.told))
    since = takewhile(lambda pair: not isinstance(pair[0].event, ev.TurnBegan), latest_first)
    return any(is_out_of_turn(told) and not each.in_turn for told, each in since)


def _about(chorus: Sequence[Told], state: State) -> dict[int, Mark | None]:
    """With the other party to a contact or a catch."""
    about = {each.figure: each.mark for each in chorus if each.figure is not None}
    others = [each.event.pursuer for each in chorus if isinstance(each.event, ev.Met | ev.SlippedBy)]
    partners = (state.figures[each].partner for each in about if each in state.figures)
    return about | {each: None for each in (*others, *partners) if each is not None and each not in about}


def _tested(told: Told, state: State) -> list[int]:
    """Those in view whose morale is rolled."""
    tested = told.event.tested if isinstance(told.event, MoraleRolled) else ()
    return [each for each in tested if each in state.figures and state.figures[each].in_view]


def _thrown(told: Told, turn: Sequence[Told]) -> dict[int, Throw]:
    """The roll that the caption tells of, or else the one that led to it and says nothing different."""
    own = [each for each in turn if each.figure == told.figure]
    for each in reversed(own[: next(place + 1 for place, each in enumerate(own) if each is told)]):
        agrees = each.dice and told.mark and each.dice.tone == told.mark.tone
        if each is not told and each.captions and not agrees:
            break
        if told.figure is not None and (thrown := throws([each], own)):
            return {told.figure: thrown[0]}
    return {}


def throws(told: Sequence[Told], turn: Sequence[Told]) -> list[Throw]:
    """Of one figure. Its movement dice carry what they came to, if `turn` tells that."""
    return [Throw.of(each, turn) for each in told if _is_worth_seeing(each)]


def _is_worth_seeing(told: Told) -> bool:
    """Movement dice are, and any other roll of which there is something to say."""
    if not told.dice or isinstance(told.event, CardDrawn):
        return False
    return bool(told.captions or not told.dice.labels or told.dice.passed is False)


def _poses(this_round: Sequence[Told], state: State) -> dict[int, Pose]:
    latest = {told.figure: told.motion for told in this_round if told.motion}
    standing = {"caught": "catch", "fighting": "fight"}
    return {
        figure.id: Pose(word)
        for figure in state.figures.values()
        if (word := standing.get(figure.status) or (figure.in_chase and latest.get(figure.id)))
    }
