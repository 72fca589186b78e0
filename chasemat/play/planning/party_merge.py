"""Laying one window's changes to the party over those that another window has stored meanwhile."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from msgspec.structs import astuple

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import MOST_FIGURES, Sheet
from chasemat.files.library.party import Party
from chasemat.files.scenario.keyed import Options
from chasemat.games import games
from chasemat.play.planning.games import converted
from chasemat.play.planning.gap import unplaced


def merged(was: Party, ours: Party, theirs: Party) -> Party:
    """Both began as `was`. If both changed a value, ours wins. An edited member is never removed."""
    if theirs == was:
        return ours
    game = ours if (ours.game, ours.rules) != (was.game, was.rules) else theirs
    sides = [party.sheets[0].side if party.sheets else None for party in (was, ours, theirs)]
    side = _value(*sides) or sides[1] or sides[2] or "pursuing"
    # The game and the side are the whole party's, so a change of either is no edit of a member.
    old, mine, other = (
        [
            unplaced(converted(s, games()[party.game], games()[game.game]).replace(side=side), Options())
            for s in party.sheets
        ]
        for party in (was, ours, theirs)
    )
    in_mine, in_other = _successors(old, mine), _successors(old, other)
    sheets: dict[int, Sheet] = dict(enumerate(other))
    added = [sheet for place, sheet in enumerate(mine) if place not in in_mine.values()]
    for place, before in enumerate(old):
        here, there = in_mine.get(place), in_other.get(place)
        if here is not None and there is not None:
            sheets[there] = _member(before, mine[here], other[there])
        elif here is not None and mine[here] != before:
            added.append(mine[here])
        elif there is not None and other[there] == before:
            del sheets[there]
    members = (*sheets.values(), *(sheet for sheet in added if sheet not in sheets.values()))
    if len(members) >= MOST_FIGURES:
        raise ChaseError(
            "This change is not remembered: with another window's, the party would be too large."
        )
    return game.replace(sheets=members, name=_value(was.name, ours.name, theirs.name))


def _successors(old: Sequence[Sheet], new: Sequence[Sheet]) -> dict[int, int]:
    """Each member's new place. One with a new name is known by its place among the others and its icon."""
    names = SequenceMatcher(None, [each.name for each in old], [each.name for each in new])
    return {
        before: after
        for kind, first, end, new_first, new_end in names.get_opcodes()
        for before, after in zip(range(first, end), range(new_first, new_end), strict=False)
        if kind == "equal" or old[before].icon == new[after].icon
    }


def _member(*versions: Sheet) -> Sheet:
    return Sheet(*map(_value, *map(astuple, versions)))


def _value(was: Any, ours: Any, theirs: Any) -> Any:
    if isinstance(ours, dict):
        each = {key: _value(was.get(key), ours.get(key), theirs.get(key)) for key in theirs | ours}
        return {key: value for key, value in each.items() if value is not None}
    return theirs if ours == was else ours
