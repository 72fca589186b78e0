"""Every bundled scenario is a close race of a good length."""

from itertools import islice
from random import Random

import pytest

from chasemat.files import bundled
from chasemat.files.scenario_reader import read_scenario
from chasemat.play.odds import Start, endings, odds_from
from tests.chases import set_up

each_scenario = pytest.mark.parametrize("name", bundled.scenarios())


@each_scenario
def test_no_quarry_is_caught_or_escapes_more_than_three_times_in_four(name):
    odds = odds_from(Start(set_up(read_scenario(name).scenario)), chases=300, seed=0)
    assert 4 <= odds.median_rounds <= 10
    for figure in odds.figures:
        assert 0.25 <= figure.caught <= 0.75
        assert 0.25 <= figure.escaped <= 0.75


@each_scenario
def test_nine_chases_in_ten_end_in_rounds_3_to_10(name):
    chases = islice(endings(Start(set_up(read_scenario(name).scenario)), Random(1)), 300)
    assert sum(3 <= state.round <= 10 for state in chases) >= 270


@each_scenario
def test_a_bundled_scenario_is_ready_for_the_start_screen(name):
    scenario, warnings = read_scenario(name)
    assert not warnings
    assert 0 < len(scenario.summary) < 70
    assert all(sheet.icon in bundled.icon_names() for sheet in scenario.figures)
