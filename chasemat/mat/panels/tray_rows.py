"""What the dice tray holds: a row for each figure that has rolled this round, and one for sight."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from chasemat.core.scenario import Side
from chasemat.core.state import Figure, State
from chasemat.mat.tokens.token import number_of
from chasemat.rules import rules_of
from chasemat.rules.told import Dice, Told

MOST_ROWS = 9  # more are grouped, and scroll


class Chip(NamedTuple):
    """One die."""

    dice: Dice
    place: int = 0  # among its faces


class Row(Struct):
    name: str
    side: Side | None
    kin: str = ""  # "Wolf", for Wolf 2
    chips: list[Chip] = []
    words: list[str] = []
    total: str = ""
    group: bool = False  # it stands for all of its kin
    open: bool = False  # and their own rows follow it


def rows(this_round: Iterable[Told], state: State, toggled: set[str]) -> list[Row]:
    """Groups stand open while there is room, the players' first. `toggled` turns those the other way."""
    every = rows_of_round(this_round, state) if state.round else _roster(state)
    if max(len(every), len(state.figures)) <= MOST_ROWS:
        return every
    families: dict[str, list[Row]] = {}
    for row in every:
        families.setdefault(row.kin or row.name, []).append(row)

    spare, opened = MOST_ROWS - len(families), set(toggled)
    for kin, members in sorted(families.items(), key=lambda each: each[1][0].side != state.scenario.players):
        if 1 < len(members) <= spare:
            spare, opened = spare - len(members), opened ^ {kin}

    grouped = []
    for kin, members in families.items():
        if len(members) > 1:
            totals = [row.total or "–" for row in members] if state.round else members[0].words
            grouped.append(
                Row(
                    f"{kin} ×{len(members)}",
                    members[0].side,
                    kin,
                    words=totals,
                    group=True,
                    open=kin in opened,
                )
            )
        if len(members) == 1 or kin in opened:
            grouped += members
    return grouped


def _row(figure: Figure) -> Row:
    number = number_of(figure.sheet)
    return Row(figure.name, figure.side, figure.name.removesuffix(number).strip() if number else "")


def _roster(state: State) -> list[Row]:
    roster, rules = [_row(figure) for figure in state.figures.values()], rules_of(state.scenario)
    for row, figure in zip(roster, state.figures.values(), strict=True):
        row.words = [rules.sheet_words(figure.sheet, state.scenario) or figure.side]
    return roster


def rows_of_round(this_round: Iterable[Told], state: State) -> list[Row]:
    by_owner: dict[int | str, Row] = {}
    for told in this_round:
        if told.row:
            row = by_owner.setdefault(told.row, Row(told.row, None))
        elif (
            told.figure is not None
            and told.figure in state.figures
            and (told.dice or told.notes or told.total is not None)
        ):
            row = by_owner.setdefault(told.figure, _row(state.figures[told.figure]))
        else:
            continue
        row.chips += [Chip(told.dice, place) for place in range(len(told.dice.tips))] if told.dice else []
        row.words += told.notes
        row.total = row.total if told.total is None else told.total
    return list(by_owner.values())
