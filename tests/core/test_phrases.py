"""Names in sentences."""

import pytest

from chasemat.core.phrases import opening, the
from chasemat.rules.kit.route_events import going


@pytest.mark.parametrize(
    ("name", "words"),
    [
        *(("Fish cart", "the fish cart"), ("The Pit", "the Pit"), ("A ditch", "a ditch")),
        *(("Odo's Gate", "Odo's Gate"), ("THE PIT", "THE PIT"), ("Échelle", "the échelle")),
        *((name, f"the {name}") for name in ("SECRET pit", "PIT", "McGee farm", "T junction", "U-bend")),
        *((name, f"the {name}") for name in ("Tyburn Gate", "Saint-Denis gate", "B12 door", "橋")),
    ],
)
def test_only_a_capital_that_opens_an_ordinary_name_is_dropped(name, words):
    assert the(name) == words


def test_a_way_keeps_its_capitals():
    ways = "Over the roofs", "UP the wall", "SECRET stair"
    assert [going(way)[1] for way in ways] == ["go over the roofs", "go UP the wall", "take the SECRET stair"]


def test_a_name_gains_no_capital_at_the_start_of_a_sentence():
    words = "the quarry", "an extra Dash", "d'Artagnan", "anselm"
    assert list(map(opening, words)) == ["The quarry", "An extra Dash", "d'Artagnan", "anselm"]
