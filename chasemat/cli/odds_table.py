"""What `chasemat odds` prints."""

import json
from itertools import islice
from random import Random

from tqdm import tqdm

from chasemat.api import odds_report
from chasemat.core.phrases import counted, percentages, whole_percentages
from chasemat.core.scenario import UNDECIDED_AFTER
from chasemat.core.state import How
from chasemat.play.history import Moment
from chasemat.play.odds.counting import FigureOdds, Odds, count, endings
from chasemat.play.odds.start import start_of
from chasemat.play.session import new_seed

_ESCAPES: dict[How, str] = {
    "goal": "reached the goal",
    "hid": "hid",
    "fork": "lost them at a fork",
    "outran": "outran them",
    "free": "had no pursuer left",
    "ruled": "by the GM's word",
}


def print_odds(moment: Moment, chases: int, seed: int | None, *, as_json: bool) -> None:
    seed = new_seed() if seed is None else seed
    start = start_of(moment)
    last_states = islice(endings(start, Random(seed)), chases)
    odds = count(start.state, tqdm(last_states, total=chases, unit=" chases", leave=False, disable=None))
    if as_json:
        print(json.dumps(odds_report(odds, seed)))
        return
    state = moment.state
    since = f"round {state.round}" if state.round else "the start"
    print(f"{state.scenario.title}\n{counted(odds.chases, 'chase')} on Auto, from {since}\n")
    print(*_table(odds), sep="\n")
    print(f"\nRounds: usually {odds.median_rounds:g} (the median), {odds.mean_rounds:.1f} on average.")
    if any(figure.undecided for figure in odds.figures):
        print(f"Undecided: still in the chase after {UNDECIDED_AFTER} more rounds.")
    print(f"Margin of error: {odds.margin * 100:.1f} percentage points or less, 19 times in 20.")
    print(f"Seed {seed}")


def _table(odds: Odds) -> list[str]:
    """Names come after the numbers, so that wide letters cannot push a column out of line."""
    lines = ["Caught  Escaped  Undecided  Quarry"]
    for figure in odds.figures:
        caught, escaped, undecided = percentages(figure.shares)
        lines.append(f"{caught:>6}  {escaped:>7}  {undecided:>9}  {figure.name}")
        lines += [f"{share:>15}{'':15}{words}" for words, share in _escapes(figure)]
    return lines


def _escapes(figure: FigureOdds) -> list[tuple[str, str]]:
    """They add up to the figure's percentage of escapes."""
    ways = {_ESCAPES[how]: share for how, share in figure.how.items() if figure.escaped and how in _ESCAPES}
    _, escaped, _ = whole_percentages(figure.shares)
    return list(zip(ways, percentages(list(ways.values()), escaped), strict=True))
