"""A small chase played to each moment that the mat must tell without the log."""

from chasemat.core.scenario import Goal, Sheet, Zone
from chasemat.files.scenario.deck_keys import bundled_deck
from chasemat.play.headless import run_on_auto
from tests.keyed import scenario_of, sheet_of

THIEF = sheet_of("Nix", "fleeing", 8, movement=9, icon="cutpurse", rest_at=1)
GUARDS = (
    Sheet("Brannoc", "pursuing", 4, movement=9, icon="fighter"),
    Sheet("Ysolde", "pursuing", 2, movement=9, icon="ranger"),
)


def _played(terrain, dice, rounds=1, thief=THIEF, **options):
    scenario = scenario_of((thief, *GUARDS), land=Zone.of(terrain), **options)
    return run_on_auto(scenario, None, map(int, dice.split()), rounds, None).moment


def _card():
    deck = tuple(card for card in bundled_deck() if card.check and card.fits("mountains"))
    return _played(
        "mountains", "5 18 12  15 16  2 1 19  14 3", rules="increments", tightness="close", deck=deck
    )


_FAR = THIEF.replace(at=14)

# By name: the view that shows it, and how to get there.
MOMENTS = {
    "a stumble": ("table", lambda: _played("city streets", "1 5 5 18  5 5 4 3  4 5 4 17  6 5")),
    "a sprint that fails": ("table", lambda: _played("fields", "5 5 4  6 4 4 2  5 5 4  3")),
    "a rest": (
        "table",
        lambda: _played("shrubs", "6 5 5 2  2 2 3  2 2 2  5 5 5  2 2 3  3 3 3  4 4 4", 2, _FAR),
    ),
    "sight lost": (
        "table",
        lambda: _played("swamp", "4 4 5  4 4 4  4 4 4  2 2 11", thief=_FAR, weather="light mist"),
    ),
    "a fork": ("table", lambda: _played("light forest", "4 4 5  4 4 4  4 4 4  2 3  1 4", thief=_FAR)),
    "going to ground": ("gm", lambda: _played("city alleys", "4 4 5  4 4 4  4 4 4  4 15", thief=_FAR)),
    "a catch": ("table", lambda: _played("dungeon", "2 3 3  5 5 4")),
    "an escape": ("table", lambda: _played("low hills", "5 5 5", goal=Goal(22, "The ferry", known=True))),
    "beyond the mat": (
        "table",
        lambda: _played("plains", "5 5 5  4 4 4  4 4 3  2", thief=THIEF.replace(at=50)),
    ),
    "a card": ("table", _card),
}
