"""Percentages that are shown together add up."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chasemat.cli.odds_table import _table
from chasemat.core.phrases import percentages, whole_percentages
from chasemat.mat.panels.odds import odds_lines
from chasemat.play.odds.counting import FigureOdds, Odds
from chasemat.play.table_view import Chance


@given(st.lists(st.integers(0, 2000), min_size=1, max_size=6).filter(any))
def test_they_add_up_and_none_is_a_point_out(counts):
    shares = [each / sum(counts) for each in counts]
    whole = whole_percentages(shares)
    assert sum(whole) == 100
    assert all(abs(each - 100 * share) < 1 for each, share in zip(whole, shares, strict=True))


@pytest.mark.parametrize(
    ("shares", "words"),
    [
        ((0.505, 0.495, 0), ["51%", "49%", "0%"]),
        ((0.999, 0.001, 0), [">99%", "<1%", "0%"]),
        ((0, 1, 0), ["0%", "100%", "0%"]),
    ],
)
def test_words(shares, words):
    assert percentages(shares) == words


def test_the_commands_ways_of_escape_add_up_to_its_escapes():
    hare = FigureOdds(0, "Hare", 0.505, 0.495, 0, {"goal": 0.165, "hid": 0.165, "fork": 0.165})
    _, own, *ways = _table(Odds(2000, (hare,), 3, 3, 0.02))
    assert own.split() == ["51%", "49%", "0%", "Hare"]
    assert [each.split()[0] for each in ways] == ["17%", "16%", "16%"]


def test_no_crowd_hides_the_one_who_will_be_caught():
    crowd = [Chance(f"Elf {n}", 0.1, 0.9) for n in range(20)] + [Chance("Dwarf", 0.98, 0.02)]
    lines = [line[:2] for line in odds_lines(crowd)]
    assert (lines[0], lines[-1]) == (("Dwarf", "98%"), ("+16", "to 10%"))
