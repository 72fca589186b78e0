"""Naming several figures in one sentence."""

import re
from collections.abc import Sequence

from chasemat.core.phrases import listed
from chasemat.core.state import Figure, head_count
from chasemat.play.captions import chorus_of
from chasemat.play.turning_points.point import Happening

MOST_NAMES = 6


def names(figures: Sequence[Figure]) -> str:
    """Numbered twins and packs are counted: "Wolf and Goblin ×9"."""
    kinds: dict[str, list[Figure]] = {}
    for figure in {each.id: each for each in figures}.values():
        kinds.setdefault(re.sub(r" \d{1,2}$", "", figure.name), []).append(figure)
    counts = {kind: head_count(each) for kind, each in kinds.items()}
    words = [f"{kind} ×{count}" if count > 1 else kinds[kind][0].name for kind, count in counts.items()]
    if len(words) > MOST_NAMES:
        words[MOST_NAMES - 1 :] = [f"{sum(list(counts.values())[MOST_NAMES - 1 :])} others"]
    return listed(words)


def are_many(figures: Sequence[Figure]) -> bool:
    return head_count(figures) > 1


def do(figures: Sequence[Figure], one: str, many: str) -> str:
    """Their names, and whichever verb agrees."""
    return f"{names(figures)} {many if are_many(figures) else one}"


def together(alike: Sequence[Happening], alone: str) -> str:
    """One sentence for all who did the same, or `alone` if that is only one figure."""
    states = {each.told.figure: each.after for each in alike}
    who = [state.figures[figure] for figure, state in states.items() if figure is not None]
    return chorus_of(alike[0].told).replace("{}", names(who), 1) if len(who) > 1 else alone
