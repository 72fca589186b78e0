"""A chase in ten lines or so, with no dice: who ran, the turning points and the end.

It is made from one view's pages, so the table's recap holds nothing that the table did not see.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from chasemat.core import events as ev
from chasemat.core.outcome import COLD, fate, headline, quarry
from chasemat.core.phrases import capital, counted, listed
from chasemat.core.state import Figure, State
from chasemat.play.pages import Page
from chasemat.rules import board_of
from chasemat.rules.told import News, Told, Weight

_MOST_ROUNDS, _MOST_A_ROUND, _MOST_NAMES = 7, 2, 6

# What each kind of moment is worth. A repeat of a kind is worth less, unless it is a big moment.
_WORTH: dict[Weight, float] = {
    "obstacle": 2,
    "fatigue": 2,
    "card": 4,
    "lost sight": 5,
    "contact": 5.5,
    "way": 6,
    "deed": 7,
    "escape": 9,
    "catch": 9,
}
_OF_NEWS = {News.ROUTINE: 1, News.SUMMARY: 1, News.NOTABLE: 3, News.SETBACK: 4, News.BIG: 5, News.FINAL: 7}
_LEAVES, _SWING = 6, 3  # a pursuer that leaves the chase, and a gap that is halved or doubled
_BIG, _AGAIN = 7, 0.65
_LEAST = 1.5, 3.5  # to open a round's line, and to be added to one


class _Point(NamedTuple):
    worth: float
    words: str
    round: int
    kind: object = None  # the same for moments that are alike
    own: bool = False  # the GM wrote it, so it is always kept


def recap(last_page: Page) -> list[str]:
    """The lines of the recap, with the title first."""
    pages = last_page.in_order()
    ended = next(
        page for page in last_page.back() if not (page.before and page.before.state.over and page.state.over)
    )
    points = list(_points(pages[: ended.number + 1]))
    later = (event for page in pages[ended.number + 1 :] for event in page.events)
    afterwards = [_sentence(event.text) for event in later if isinstance(event, ev.Noted)]
    lines = [last_page.state.scenario.title, _who_ran(last_page.set_up)]
    for number, kept in groupby(_turning(points), lambda point: point.round):
        lines.append((f"Round {number}: " if number else "") + " ".join(point.words for point in kept))
    return [*lines, _end(pages), *afterwards]


def _who_ran(state: State) -> str:
    pursuers = [figure for figure in state.figures.values() if figure.side == "pursuing"]
    weather = {"clear": "", "night": ", by night"}.get(state.weather, f", in {state.weather}")
    land = state.zones[0].terrain + weather
    if not pursuers:
        return f"{capital(land)}: {_names(quarry(state))} against the clock."
    chase = "chases" if sum(figure.members for figure in pursuers) == 1 else "chase"
    return f"{capital(land)}: {_names(pursuers)} {chase} {_names(quarry(state))}."


def _names(figures: Sequence[Figure]) -> str:
    """Numbered twins and packs are counted: "Wolf and Goblin ×9"."""
    kinds: dict[str, list[Figure]] = {}
    for figure in figures:
        kinds.setdefault(re.sub(r" \d{1,2}$", "", figure.name), []).append(figure)
    counts = {kind: sum(figure.members for figure in each) for kind, each in kinds.items()}
    names = [f"{kind} ×{count}" if count > 1 else kinds[kind][0].name for kind, count in counts.items()]
    if len(names) > _MOST_NAMES:
        names[_MOST_NAMES - 1 :] = [f"{sum(list(counts.values())[_MOST_NAMES - 1 :])} others"]
    return listed(names)


def _points(pages: Sequence[Page]) -> Iterator[_Point]:
    """Everything that might be worth telling, in order."""
    final, gap, takers = pages[-1].state, _gap(pages[0]), _takers(pages)
    for page in pages:
        happened = zip(page.told, page.happenings(), strict=True)
        for of_many, group in groupby(happened, lambda each: each[0].of_many):
            alike = [(told, after) for told, (_, _, after) in group]
            together = bool(of_many) and len(alike) > 1
            for told, state in alike[:1] if together else alike:
                kind = type(told.event), told.motion, told.highlights and told.highlights[0].weight
                if isinstance(told.event, ev.Noted):
                    yield _Point(0, _sentence(told.text), state.round, own=True)
                elif _takes_a_way(told):  # all who take it in one round are told together
                    if who := list(takers.pop((state.round, told.chorus), {}).values()):
                        words = (
                            told.chorus.replace("{}", _names(who), 1) if len(who) > 1 else told.captions[0]
                        )
                        yield _Point(_WORTH["way"], _sentence(words), state.round, told.chorus)
                elif together:
                    who = [state.figures[each.figure] for each, _ in alike if each.figure is not None]
                    words = of_many.replace("{}", _names(who))
                    yield _Point(_worth(told, state, final) * 1.2, words, state.round, kind)
                elif worth := _worth(told, state, final):
                    yield _Point(worth, _sentence(_wording(told, page)), state.round, kind)
        if page.before and page.state.played > page.before.state.played:
            was, gap = gap, _gap(page)
            if was and gap and gap != was:
                distance = board_of(final.scenario).distance(gap)
                words = f"The gap {'closes' if gap < was else 'opens'} to {distance}."
                yield _Point(2 * _SWING * abs(gap - was) / max(gap, was), words, page.state.round, gap < was)


def _takes_a_way(told: Told) -> bool:
    return any(each.weight == "way" for each in told.highlights)


def _takers(pages: Sequence[Page]) -> dict[tuple[int, str], dict[int, Figure]]:
    """Who took each way, by the round and the words for several who do."""
    takers: dict[tuple[int, str], dict[int, Figure]] = {}
    for page in pages:
        for told, (_, _, state) in zip(page.told, page.happenings(), strict=True):
            if _takes_a_way(told) and told.figure is not None:
                takers.setdefault((state.round, told.chorus), {})[told.figure] = state.figures[told.figure]
    return takers


def _gap(page: Page) -> int | None:
    """The gap, or None if this view does not know it."""
    gap = board_of(page.state.scenario).gap_in_view(page.state)
    return None if gap is None else max(0, gap)


def _worth(told: Told, state: State, final: State) -> float:
    """0 for what is not worth a word, or is left to the last line."""
    event, worths = told.event, [_WORTH[each.weight] for each in told.highlights]
    if isinstance(event, ev.StatusChanged):
        at_the_end = (
            final.over and state.round == final.round and state.figures[event.figure].side == "fleeing"
        )
        return 0 if at_the_end or not told.captions else max([_LEAVES, *worths])
    if isinstance(event, ev.SlippedBy):
        return max(worths, default=0)
    if not told.captions or isinstance(event, ev.Met):  # what comes of a meeting is told
        return 0
    if isinstance(event, ev.RoundBegan | ev.RoundEnded):  # the gap has its own line
        return 0
    routine = isinstance(event, ev.Moved | ev.Checked | ev.Knowledge) and not told.motion
    return max([_OF_NEWS[News.ROUTINE if routine else told.news], *worths])


def _wording(told: Told, page: Page) -> str:
    choices = told.captions or [each.words for each in told.highlights]
    if card := next((each.words for each in told.highlights if each.weight == "card"), None):
        return card
    return choices[page.number % len(choices)]


def _sentence(words: str) -> str:
    return words if re.search(r"[.!?…。！？][\"'”’)]*$", words) else f"{words}."


def _turning(points: list[_Point]) -> list[_Point]:
    """The weightiest of each round, in the weightiest rounds. Nothing is said twice."""
    kept = {place for place, point in enumerate(points) if point.own}
    left = {place: point.worth for place, point in enumerate(points) if not point.own}
    in_round: Counter[int] = Counter()

    def fits(point: _Point, worth: float) -> bool:
        if not (told := in_round[point.round]):
            return len(in_round) < _MOST_ROUNDS and worth >= _LEAST[0]
        return told < _MOST_A_ROUND * (3 if point.worth >= _BIG else 1) and worth >= _LEAST[1]

    # What does not fit never will, so each pass keeps a point, and a long chase takes no more passes.
    while left := {place: worth for place, worth in left.items() if fits(points[place], worth)}:
        _, place = max((worth, place) for place, worth in left.items())
        point = points[place]
        kept.add(place)
        in_round[point.round] += 1
        for other in left:
            if points[other].words == point.words:
                left[other] = 0
            elif points[other].kind == point.kind and point.worth < _BIG:
                left[other] *= _AGAIN
    return [points[place] for place in sorted(kept)]


def _end(pages: Sequence[Page]) -> str:
    state = pages[-1].state
    if not state.over:
        return f"{headline(state)}."
    after = f"After {counted(state.round, 'round')}"
    if headline(state) == COLD:
        return f"{after}, the trail is cold."
    sharing: dict[str, list[Figure]] = {}
    for figure in quarry(state):
        end = fate(figure.replace(partner=None) if len(quarry(state)) > _MOST_NAMES else figure, state)
        sharing.setdefault(end, []).append(figure)
    plurals = {told.text: told.of_many for page in pages for told in page.told if told.of_many}
    plurals |= {end: f"{{}} get{end[4:]}." for end in sharing if end.startswith("gets ")}
    fates = [
        f"{each[0].name} {end}."
        if len(each) == 1
        else plurals.get(end, f"{{}}: each {end}.").replace("{}", _names(each), 1)
        for end, each in sharing.items()
    ]
    return f"{after}: {' '.join(fates)}"
