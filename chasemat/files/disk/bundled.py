"""Where the files that come with chasemat are."""

from functools import cache
from pathlib import Path

from chasemat.core.assets import ASSETS as ASSETS

SCENARIOS = ASSETS.with_name("scenarios")
DECK = ASSETS / "chase-deck.yaml"
OBSTACLES = ASSETS / "obstacles.yaml"
WAYS = ASSETS / "ways.yaml"
DEEDS = ASSETS / "deeds.yaml"
READY_MADE = ASSETS / "figures.yaml"
BESTIARY = ASSETS / "bestiary.csv"
ICONS = ASSETS / "icons"
EXAMPLE_SAVE = SCENARIOS / "example.chase"


def scenarios() -> dict[str, Path]:
    """The bundled scenarios, by name."""
    return {path.stem: path for path in sorted(SCENARIOS.glob("*.yaml"))}


@cache
def icon_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in ICONS.glob("*.svg")))
