"""How the gap moved, and the luck that moved it.

A stumble, a card or a rest counts only if it befell the closest pursuer or quarry, and the round then went
the way that it pushed.
"""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from chasemat.core import events as ev
from chasemat.core.scenario import Side
from chasemat.core.state import Figure, State
from chasemat.play.turning_points.point import Happening, TurningPoint, is_known, with_results
from chasemat.play.turning_points.wording import are_many, names
from chasemat.rules import CardDrawn, board_of, loses_ground
from chasemat.rules.told import News, Weight

_WORTH = 3  # and up to 2 more, the further the gap has moved
_SWING, _NUDGE = 1 / 3, 1 / 5  # the shares by which a gap must change to be told alone, and with its cause
_HELPS: dict[Weight, bool] = {"gap": True, "feat": True, "obstacle": False, "fatigue": False}


class Pair(NamedTuple):
    """The closest pursuer and quarry, each with those who are level with it."""

    gap: int
    hunters: list[Figure]
    hunted: list[Figure]

    @property
    def ids(self) -> set[int]:
        return {figure.id for figure in self.hunters + self.hunted}


def closest(state: State, later: State | None = None) -> Pair | None:
    """None if this view does not know. With a `later` state, only those who still run in it count."""
    board, then = board_of(state.scenario), (later or state).figures

    def side(which: Side) -> list[Figure]:
        return [f for f in state.running(which) if f.id in then and then[f.id].status == "running"]

    pursuers, quarry = list(filter(is_known, side("pursuing"))), side("fleeing")
    if not all(map(is_known, quarry)) or not (pair := board.nearest_pair(state, pursuers, quarry)):
        return None
    gap, hunter, hunted = pair
    hunters = [figure for figure in pursuers if board.level(figure, hunter)]
    return Pair(gap, hunters, [figure for figure in quarry if board.level(figure, hunted)])


def swings(rounds: Sequence[Sequence[Happening]]) -> Iterator[TurningPoint]:
    """At most one for each round. A gap that drifts is told once it is far from where it was last told."""
    last_told: State | None = None
    for happened in rounds:
        start, end = happened[0].before, happened[-1].after
        was, now = closest(start, end), closest(end)
        met = any(isinstance(each.told.event, ev.Met) for each in happened)
        if not (was and now and end.played == end.round and not end.over) or (met and now.gap == 0):
            last_told = None
            if luck := _with_no_gap(happened):
                yield luck
            continue
        last_told = last_told or start
        since, closes = closest(last_told, end) or was, now.gap < was.gap
        if now.gap == was.gap or (now.gap <= 0 and not closes):
            continue
        swing = _swing(was.gap, now.gap)
        drift = _swing(since.gap, now.gap) if (now.gap < since.gap) == closes else 0
        gains: Side = "pursuing" if closes else "fleeing"
        luck = _luck(happened, now.ids if closes else was.ids | now.ids, gains) if swing >= _NUDGE else None
        moved = max(abs(now.gap - was.gap), abs(now.gap - since.gap) if drift else 0)
        far = moved >= board_of(end.scenario).telling_gap
        if luck or (far and max(swing, drift) >= _SWING):
            last_told, worth = end, _WORTH + 2 * max(swing, drift) - (not luck)
            ended = next(
                (each for each in happened if isinstance(each.told.event, ev.RoundEnded)), happened[-1]
            )
            words = _gap_words(now, gains, end, luck)
            yield TurningPoint(luck.kind if luck else "gap", words, worth, ended, luck and luck.at)


def _swing(was: int, now: int) -> float:
    return min(1, abs(now - was) / max(abs(now), abs(was), 1))


def _with_no_gap(happened: Sequence[Happening]) -> TurningPoint | None:
    """The luck that led to a catch or an escape, or that cost a round against the clock."""
    start, end = happened[0].before, happened[-1].after
    if not start.in_chase("pursuing"):
        places = [[figure.place for figure in state.figures.values()] for state in (start, end)]
        stuck = end.played == end.round and places[0] == places[1]
        luck = _luck(happened, set(end.figures), "pursuing") if stuck else None
        return luck and luck._replace(words=f"{luck.words}, and the round is lost")
    for place, each in enumerate(happened):
        event, figures = each.told.event, each.after.figures
        if not isinstance(event, ev.StatusChanged):
            continue
        if event.status == "caught" and event.partner is not None:
            luck = _luck(happened[:place], {event.figure, event.partner}, "pursuing")
            who, does = figures[event.partner], ("catches up", "catch up")
        elif (event.status, event.how) == ("escaped", "outran") and (pair := closest(start)):
            luck = _luck(happened[:place], pair.ids, "fleeing")
            who, does = figures[event.figure], ("draws away", "draw away")
        else:
            continue
        return luck and luck._replace(words=_and_so(luck, [who], names([who]), does[are_many([who])]))
    return None


def _and_so(luck: TurningPoint, who: Sequence[Figure], subject: str, does: str) -> str:
    """The luck and what came of it, with the subject left out if it is the same."""
    same = [figure.id for figure in who] == [luck.at.told.figure] and luck.words.startswith(f"{subject} ")
    return f"{luck.words}, and {does if same else f'{subject} {does}'}"


def _gap_words(pair: Pair, gains: Side, state: State, luck: TurningPoint | None) -> str:
    board, (gap, hunters, hunted) = board_of(state.scenario), pair
    who, whom = (hunters, hunted) if gains == "pursuing" else (hunted, hunters)
    if luck and luck.kind != "feat":  # of those who are level, it names the one whose luck it was
        who = [figure for figure in who if figure.id == luck.at.told.figure] or who
    subject, s, length = names(who), "" if are_many(who) else "s", board.spoken(abs(gap))
    if len(who) > 2 and len(who) == len(state.in_chase(gains)) and state.scenario.players == gains:
        subject, s = "the party", "s"
    if gap < 0:
        does = f"get{s} {length} ahead of {names(whom)}"
    elif gap == 0 and board.no_gap:
        does = f"draw{s} {board.no_gap} {names(whom)}"
    elif gains == "fleeing":
        does = f"open{s} the gap to {length}"
    else:
        # Where there is more than one quarry, it says which.
        said = len(hunted) == sum(f.side == "fleeing" for f in state.figures.values())
        said = said or (luck is not None and luck.at.told.figure in [figure.id for figure in hunted])
        does = f"close{s} the gap {'' if said else f'on {names(whom)} '}to {length}"
    if not luck:
        return f"{'The party' if subject == 'the party' else subject} {does}"
    if luck.kind == "feat" and gap > 0:
        return f"{luck.words}, and the gap {'closes' if gains == 'pursuing' else 'opens'} to {length}"
    return _and_so(luck, who, subject, does)


def _luck(happened: Sequence[Happening], near: Set[int], gains: Side) -> TurningPoint | None:
    """The biggest stroke that befell one of those who are `near`, and favoured the side that gained."""
    strokes: list[TurningPoint] = []
    for place, each in enumerate(happened):
        told = each.told
        if told.figure is None or told.figure not in near or told.figure not in each.after.figures:
            continue
        good = each.after.figures[told.figure].side == gains
        if isinstance(told.event, CardDrawn):
            strokes += _of_a_card(told.event, with_results(happened, place), good)
        elif told.highlight and _HELPS.get(told.highlight.weight) == good:
            strokes.append(TurningPoint(told.highlight.weight, told.highlight.words, told.news, each, each))
    best = max(reversed(strokes), key=lambda stroke: stroke.worth, default=None)
    return best and best._replace(worth=_WORTH + 2 * (best.kind == "feat"))


def _of_a_card(drawn: CardDrawn, results: Sequence[Happening], good: bool) -> Iterator[TurningPoint]:
    """It is told if it gained ground and is to be `good`, or if it lost ground and is not."""
    card, effect, at = drawn.card, drawn.card.effect, results[0]
    if card.check:
        checks = [(event, each) for each in results if isinstance(event := each.told.event, ev.Checked)]
        if not checks:
            return
        check, at = checks[0]
        effect = card.success if check.passed else card.failure
    if effect.gain > 0 if good else loses_ground(effect):
        name = results[0].after.figures[drawn.figure].name
        words = f"{name} {'makes the most of' if good else 'loses ground to'} “{card.title}”"
        yield TurningPoint("card", words, News.NOTABLE + abs(effect.gain) / 2, at, at)
