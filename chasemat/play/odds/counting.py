"""How a chase tends to end: the rules are played on Auto many times over, and the endings counted."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from math import floor, sqrt
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from chasemat.core.events import Event
from chasemat.core.frozen import Frozen
from chasemat.core.prompts import Answer, Choice, Prompt, fits
from chasemat.core.scenario import UNDECIDED_AFTER
from chasemat.core.state import IN_CHASE, Figure, How, State, Status
from chasemat.play.driver import drive, drive_unrecorded, stops_play
from chasemat.rules import Part, resume, rules_of
from chasemat.rules.protocol import Now, Play

CHASES = 2000
MOST_CHASES = 10_000_000
FAIR = 200  # chases, short of which the odds are rough


class FigureOdds(NamedTuple):
    """Each number is a fraction of all the chases. For a pack, it is the chance of any one member."""

    id: int
    name: str
    caught: float  # or brought to a fight
    escaped: float
    undecided: float
    how: Mapping[How, float]  # the ways that it left the chase, commonest first

    @property
    def shares(self) -> tuple[float, float, float]:
        return self.caught, self.escaped, self.undecided


class Odds(NamedTuple):
    chases: int
    figures: tuple[FigureOdds, ...]  # the fleeing ones, in scenario order
    mean_rounds: float  # counted from the set-up
    median_rounds: float
    margin: float  # of error: 19 times in 20, a fraction is at least this near to the truth
    any_caught: float = 0.0  # the fraction in which some quarry is caught, or brought to a fight
    lengths: Mapping[int, float] = {}  # the fraction that end in each round

    @property
    def rough(self) -> bool:
        return self.chases < FAIR


class Start(Frozen):
    """Where every simulated chase begins. start.py makes one from a moment."""

    state: State  # between turns
    answers: Mapping[str, Answer] | None = None  # by key, if the next turn is half played
    policy: Mapping[tuple[int, str], str] = {}  # by figure and purpose, the answers that stand in for Auto's
    paused: tuple[Part, ...] = ()  # what was played of that turn before a deed came


def odds_from(start: Start, chases: int = CHASES, seed: int = 0) -> Odds:
    return count(start.state, islice(endings(start, Random(seed)), chases))


def endings(start: Start, dice: Random) -> Iterator[State]:
    """The last state of one chase after another, without end."""
    rules, last_round = rules_of(start.state.scenario), start.state.played + UNDECIDED_AFTER
    answer = _auto(start, dice)
    while True:
        now = Now(rules, start.state)
        if start.paused:
            while now.state.orders:
                _finish(rules.turn(now), now, dict(start.answers or {}), answer)
            if not now.state.over:
                _finish(resume(now, start.paused), now, dict(start.answers or {}), answer)
            now.pauses = 0
        elif start.answers and not now.state.over:
            _finish(rules.turn(now), now, dict(start.answers), answer)
        while not now.state.over and now.state.played < last_round:
            drive_unrecorded(rules.turn(now), now, answer)
        yield now.state


def _auto(start: Start, dice: Random) -> Callable[[Prompt], Answer]:
    random, policy = dice.random, start.policy

    def answer(prompt: Prompt) -> Answer:
        if isinstance(prompt, Choice):
            return policy.get((prompt.figure, prompt.purpose), prompt.auto)
        faces: tuple[int, ...] = ()
        for _ in range(prompt.dice):
            faces += (floor(random() * prompt.sides) + 1,)
        return faces

    return answer


def _finish(play: Play[None], now: Now, kept: dict[str, Answer], answer: Callable[[Prompt], Answer]) -> None:
    """Play a half-played turn again with the answers that it has had, and the rest of it on Auto."""

    def respond(prompt: Prompt, key: str, state: State) -> Answer:
        if key in kept and fits(prompt, kept[key]):
            return kept[key]
        if stops_play(prompt, state):
            kept.clear()  # This is the open prompt. A changed die can leave stale answers beyond it.
        return answer(prompt)

    def happen(event: Event) -> None:
        now.state = event.apply(now.state)

    drive(play, now, respond, happen)


def count(first: State, last_states: Iterable[State]) -> Odds:
    """The odds over these chases, of which there is at least one. They all began at `first`."""
    rounds: list[int] = []
    catches = 0
    quarry = [figure for figure in first.figures.values() if figure.side == "fleeing"]
    fates = {figure.id: Counter[tuple[Status, How]]() for figure in quarry}
    for state in last_states:
        rounds.append(state.round)
        catches += somebody_caught(state)
        for figure in state.figures.values():
            if figure.sheet.side == "fleeing":
                origin = figure
                while origin.id not in fates and origin.split_from is not None:
                    origin = state.figures[origin.split_from]
                fates[origin.id][figure.status, figure.how] += figure.members
    figures = tuple(_figure_odds(figure, fates[figure.id], len(rounds)) for figure in quarry)
    # The margin is widest for an even chance, so that margin is safe for every fraction.
    chases = len(rounds)
    margin = 1.96 * sqrt(0.25 / chases)
    lengths = {length: times / chases for length, times in sorted(Counter(rounds).items())}
    return Odds(chases, figures, fmean(rounds), median(rounds), margin, catches / chases, lengths)


def somebody_caught(state: State) -> bool:
    return any(f.side == "fleeing" and f.status in ("caught", "fighting") for f in state.figures.values())


def _figure_odds(figure: Figure, fates: Counter[tuple[Status, How]], chases: int) -> FigureOdds:
    """`fates` counts members. Those of a pack that it leaves out were struck down."""
    total = chases * figure.members
    if struck := total - fates.total():
        fates["caught", "down"] += struck
    statuses, ways = Counter[Status](), Counter[How]()
    for (status, how), times in fates.items():
        statuses[status] += times
        if status not in IN_CHASE:
            ways[how] += times
    return FigureOdds(
        figure.id,
        figure.name,
        caught=(statuses["caught"] + statuses["fighting"]) / total,
        escaped=statuses["escaped"] / total,
        undecided=(statuses["running"] + statuses["hiding"]) / total,
        how={how: times / total for how, times in ways.most_common()},
    )
