"""What the dice tray holds: a row for each figure that has rolled this round, and one for sight."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from chasemat.core import events as ev
from chasemat.core.scenario import Side
from chasemat.core.state import Figure, State
from chasemat.core.terrain import FEET_PER_SPACE
from chasemat.mat.tokens import number_of
from chasemat.play.phrases import counted, sheet_words
from chasemat.play.secrets import is_players

MOST_ROWS = 9  # more are grouped, and scroll

Roll = ev.DiceRolled | ev.SightRolled | ev.Checked | ev.CardDrawn


class Chip(NamedTuple):
    """One die."""

    roll: Roll
    place: int = 0  # among the roll's faces


@dataclass
class Row:
    name: str
    side: Side | None
    kin: str = ""  # "Wolf", for Wolf 2
    chips: list[Chip] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    total: str = ""
    group: bool = False  # it stands for all of its kin
    open: bool = False  # and their own rows follow it


def rows(this_round: Iterable[ev.Event], state: State, secrets: bool, toggled: set[str]) -> list[Row]:
    """Groups stand open while there is room, the players' first. `toggled` turns those the other way."""
    every = rows_of_round(this_round, state) if state.round else _roster(state, secrets)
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


def _roster(state: State, secrets: bool) -> list[Row]:
    roster = [_row(figure) for figure in state.figures.values()]
    for row, figure in zip(roster, state.figures.values(), strict=True):
        open_sheet = secrets or is_players(figure.side, state)
        row.words = [sheet_words(figure.sheet, state.scenario) if open_sheet else figure.side]
    return roster


def rows_of_round(this_round: Iterable[ev.Event], state: State) -> list[Row]:
    by_figure: dict[int | None, Row] = {}
    for event in this_round:
        if isinstance(event, ev.SightRolled):
            chips = [Chip(event, place) for place in range(len(event.faces))]
            words = [*filter(None, [event.roll]), "the quarry is beyond it" if event.lost else "in sight"]
            by_figure[None] = Row("Sight", None, "", chips, words, f"{event.spaces * FEET_PER_SPACE:,} ft")
        elif (figure := state.figures.get(getattr(event, "figure", -1))) and isinstance(event, _IN_THE_TRAY):
            _add(by_figure.setdefault(figure.id, _row(figure)), event, state)
    return list(by_figure.values())


_IN_THE_TRAY = (
    *(ev.DiceRolled, ev.Checked, ev.CardDrawn, ev.Paced, ev.ObstaclesMade),
    *(ev.Rested, ev.Acted, ev.ActionLost, ev.Moved),
)


def _add(row: Row, event: ev.Event, state: State) -> None:
    match event:
        case ev.DiceRolled(faces=faces):
            row.chips += [Chip(event, place) for place in range(len(faces))]
        case ev.Checked() | ev.CardDrawn():
            row.chips.append(Chip(event))
        case ev.Paced(spaces=spaces, slowed=slowed):
            row.total = str(spaces)
            row.words += [f"−{slowed} fatigue"] * bool(slowed)
        case ev.ObstaclesMade(obstacles=made) if made:
            row.words.append(f"+{counted(len(made), 'obstacle')}")
        case ev.Rested(figure, searching):
            hidden = state.figures[figure].status == "hiding"
            row.words.append("searches" if searching else "stays hidden" if hidden else "rests")
        case ev.Acted(action=action):
            row.words.append(action)
        case ev.ActionLost():
            row.words.append("no action")
        case ev.Moved(figure, to) if state.scenario.rules == "increments":
            gained = to - state.starts.get(figure, to)
            row.total = f"{gained:+}".replace("-", "−") if gained else ""
