"""The moments that changed a chase, for the recap, the highlights and the replay's timeline.

A moment counts if it changed who is in the chase, who sees whom, which way somebody goes, what somebody can
do, or the gap. All is judged from one view's pages, so the table's list holds no secret.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby

from chasemat.core import events as ev
from chasemat.core.state import State
from chasemat.play.captions import chorus_of
from chasemat.play.pages import Page
from chasemat.play.turning_points.deeds import deeds, drops, meetings
from chasemat.play.turning_points.luck import closest, swings
from chasemat.play.turning_points.point import WORTH, Happening, TurningPoint, deed_worth, in_play
from chasemat.play.turning_points.wording import do, names, together
from chasemat.rules import Did, Dropped, LeftSaddle, SightRolled, TookWay, still_seen

_ROUNDS, _A_ROUND = 7, 2  # the most that are told. A round has room for three times as many big moments
_BIG, _LEAST = 7, 1.5
_AGAIN = 0.8  # what is left of the worth of a lesser moment each time that its kind is told


def turning_points(last_page: Page) -> list[TurningPoint]:
    """All of them, in order."""
    played = in_play(last_page)
    met = meetings(played)
    by_a_drop = {each.order for rolls in met.values() for each in rolls}  # and so not by luck
    rest = (each for each in played if each.order not in by_a_drop and each.after.round)
    rounds = [list(each) for _, each in groupby(rest, lambda each: each.after.round)]
    points = [*deeds(played), *drops(played, met), *_sight(played), *swings(rounds)]
    told = {point.cause.order for point in points if point.cause} | _second_thoughts(played)
    for happened in ([each for each in played if not each.after.round and _came_of_a_deed(each)], *rounds):
        points += _declared([each for each in happened if each.order not in told], last_page.state)
    return sorted(points, key=lambda point: point.at.order)


def weightiest(points: Sequence[TurningPoint]) -> list[TurningPoint]:
    """Those that come before the ending, best first, and few enough for ten lines."""
    left = {place: point.worth for place, point in enumerate(points) if not point.closing}
    kept: list[TurningPoint] = []
    in_round: Counter[int] = Counter()

    def fits(point: TurningPoint) -> bool:
        told = in_round[point.round]
        return told < _A_ROUND * (3 if point.worth >= _BIG else 1) if told else len(in_round) < _ROUNDS

    # What does not fit never will, so each pass keeps a point, and a long chase takes no more passes.
    while left := {place: worth for place, worth in left.items() if worth >= _LEAST and fits(points[place])}:
        best = max(left, key=left.__getitem__)
        del left[best]
        kept.append(point := points[best])
        in_round[point.round] += 1
        for other in left:
            if _repeats(points[other], point):
                left[other] = 0
            elif points[other].kind == point.kind and points[other].worth < _BIG:
                left[other] *= _AGAIN
    return kept


def _repeats(point: TurningPoint, told: TurningPoint) -> bool:
    """A way is news only once, whoever takes it. Sight can be lost twice."""
    one, other = point.at.told.event, told.at.told.event
    if isinstance(one, TookWay) and isinstance(other, TookWay):
        return one.way == other.way
    return point.words == told.words and told.kind != "sight"


def _came_of_a_deed(each: Happening) -> bool:
    """A figure is put out by one, or is thrown. Before the first round, all else is still the set-up."""
    event, highlight = each.told.event, each.told.highlight
    felled = isinstance(event, ev.StatusChanged) and highlight is not None and highlight.by is not None
    return felled or isinstance(event, LeftSaddle)


def _second_thoughts(played: Sequence[Happening]) -> set[tuple[int, int]]:
    """The choices of a way that came to nothing, as the figure was stopped at the split and chose again."""
    choices = [(event, each.order) for each in played if isinstance(event := each.told.event, TookWay)]
    last = {(event.figure, event.split): order for event, order in choices}
    return {order for _, order in choices} - set(last.values())


def _declared(happened: Sequence[Happening], final: State) -> Iterator[TurningPoint]:
    """The events of one round whose highlights always count. All who did the same share a sentence."""
    groups: dict[Hashable, list[Happening]] = {}
    for each in happened:
        told, event = each.told, each.told.event
        if told.highlight and told.highlight.weight in WORTH and not isinstance(event, Did | Dropped):
            slips = isinstance(event, ev.SlippedBy) and event.outcome != "let pass" and (event.quarry,)
            groups.setdefault((told.highlight.weight, slips or chorus_of(told) or each.order), []).append(
                each
            )
    for alike in groups.values():
        first, last = alike[0], alike[-1]
        assert first.told.highlight
        kind, words, by = first.told.highlight
        closing = final.over and last.after.round == final.round and by is None and _closes(last)
        if closing and kind == "out":  # the ending says as much
            continue
        worth = WORTH[kind] if by is None else deed_worth(last.after, by) + (kind != "deed")
        yield TurningPoint(kind, _of_slips(alike) or together(alike, words), worth, last, closing=closing)


def _of_slips(alike: Sequence[Happening]) -> str:
    """For a quarry that gets out of more than one grab."""
    slips = [(event, each.after) for each in alike if isinstance(event := each.told.event, ev.SlippedBy)]
    if len(slips) < 2:
        return ""
    grabbers = names([state.figures[slip.pursuer] for slip, state in slips])
    return f"{slips[0][1].figures[slips[0][0].quarry].name} twists away from {grabbers}"


def _closes(each: Happening) -> bool:
    """Whether a figure leaves the chase in a way that the ending tells."""
    event = each.told.event
    if not isinstance(event, ev.StatusChanged) or each.after.figures[event.figure].in_chase:
        return False
    fleeing = each.after.figures[event.figure].side == "fleeing"
    return fleeing or event.how == "cold" or (each.page.state.over and event.how in ("", "outran", "morale"))


def _sight(played: Sequence[Happening]) -> Iterator[TurningPoint]:
    """Each time that the sight roll parts the two sides, or brings them back in view."""
    lost = False
    for each in played:
        event = each.told.event
        if isinstance(event, ev.Met):
            lost = False
        elif isinstance(event, SightRolled) and event.lost != lost:
            if (
                event.lost
                and each.after.hidden_side == "fleeing"
                and still_seen(each.before, each.page.state)
            ):
                continue
            lost = event.lost
            if lost and (quarry := [figure for figure in each.before.running("fleeing") if figure.seen]):
                words = do(quarry, "gets", "get") + " out of sight"
                yield TurningPoint("sight", words, WORTH["sight"], _once_seen(each))
            elif not lost and (pair := closest(each.page.state)):
                words = f"{do(pair.hunters, 'catches', 'catch')} sight of {names(pair.hunted)}"
                yield TurningPoint("sight", words, WORTH["sight"] - 1, _once_seen(each))


def _once_seen(roll: Happening) -> Happening:
    """The last of the events in which the table learns whom a sight roll shows and hides."""
    last = roll
    for each in Happening.on(roll.page)[roll.place + 1 :]:
        if not isinstance(each.told.event, ev.Knowledge):
            break
        last = each
    return last
