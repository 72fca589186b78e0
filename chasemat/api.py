"""The Python API: load a scenario, play it, read a save, work out the odds."""

import warnings
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Scenario
from chasemat.files.scenario.reader import read_scenario
from chasemat.play.headless import ROUNDS, run_on_auto
from chasemat.play.history import Moment
from chasemat.play.narration import plain_story
from chasemat.play.odds.counting import CHASES, MOST_CHASES, Odds, odds_from
from chasemat.play.odds.start import start_of
from chasemat.play.opening import look_at
from chasemat.play.pages import View
from chasemat.play.session import new_seed
from chasemat.rules import rules_of


class Chase:
    """A chase as far as it has been played. `run` and `load_save` make these."""

    def __init__(self, moment: Moment) -> None:
        self._moment = moment

    def state(self) -> dict[str, Any]:
        """The last state, as `--json` prints it."""
        return rules_of(self._moment.state.scenario).report(self._moment.state)

    def story(self, view: View = "gm") -> str:
        """The chase in plain sentences, with its secrets ("gm") or as the players saw it ("table")."""
        if view not in ("gm", "table"):
            raise ValueError(f'view must be "gm" or "table", not {view!r}')
        return plain_story(self._moment.page(view))


def load_scenario(source: str | PathLike[str]) -> Scenario:
    """Read a scenario file, or a bundled scenario by name, to hand to `run`."""
    reading = read_scenario(source if isinstance(source, str) else Path(source))
    _warn(reading.warnings)
    return reading.scenario


def run(
    scenario: Scenario,
    *,
    seed: int | None = None,
    dice: Iterable[int] | None = None,
    rounds: int = ROUNDS,
    save: str | PathLike[str] | None = None,
) -> Chase:
    """Play on Auto until the chase is over or `rounds` are played. `dice` gives every face in order."""
    path = None if save is None else Path(save)
    session = run_on_auto(_loaded(scenario), seed, dice, rounds, path)
    _warn(session.saving.take_notices())
    return Chase(session.moment)


def load_save(path: str | PathLike[str]) -> Chase:
    """Read a save, without writing to it."""
    session, notices = look_at(Path(path))
    _warn(notices)
    return Chase(session.moment)


def odds(
    scenario_or_chase: Scenario | Chase, *, chases: int = CHASES, seed: int | None = None
) -> dict[str, Any]:
    """How a chase tends to end on Auto, as `chasemat odds --json` prints it. A Chase is played on."""
    if not 1 <= chases <= MOST_CHASES:
        raise ChaseError(f"The number of chases must be 1 or more, and {MOST_CHASES:,} or fewer.")
    if isinstance(scenario_or_chase, Chase):
        moment = scenario_or_chase._moment
    else:
        moment = Moment.opening(_loaded(scenario_or_chase))
    seed = new_seed() if seed is None else seed
    return odds_report(odds_from(start_of(moment), chases, seed), seed)


def odds_report(counted: Odds, seed: int) -> dict[str, Any]:
    figures = [
        {"name": f.name, "caught": f.caught, "escaped": f.escaped, "undecided": f.undecided, "how": f.how}
        for f in counted.figures
    ]
    printed = ("chases", "mean_rounds", "median_rounds", "margin")
    return {name: getattr(counted, name) for name in printed} | {"figures": figures, "seed": seed}


def _loaded(scenario: object) -> Scenario:
    if not isinstance(scenario, Scenario):
        raise TypeError(f"expected what load_scenario() returns, not {type(scenario).__name__}")
    return scenario


def _warn(messages: Iterable[str]) -> None:
    for message in messages:
        warnings.warn(message, stacklevel=3)
