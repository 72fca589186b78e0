"""Every bundled scenario is a close race of a good length."""

from itertools import islice
from random import Random

import pytest

from chasemat.files.disk import bundled
from chasemat.files.scenario.reader import read_scenario
from chasemat.play.odds.counting import Start, count, endings
from tests.chases import set_up

each_scenario = pytest.mark.parametrize("name", bundled.scenarios())


@each_scenario
def test_each_fate_is_likely_and_nine_chases_in_ten_end_in_rounds_3_to_10(name):
    first = set_up(read_scenario(name).scenario)
    chases = list(islice(endings(Start(first), Random(0)), 300))
    odds = count(first, chases)
    assert 4 <= odds.median_rounds <= 10
    for figure in odds.figures:
        assert 0.25 <= figure.caught <= 0.75
        assert 0.25 <= figure.escaped <= 0.75
    assert sum(3 <= state.round <= 10 for state in chases) >= 270


@each_scenario
def test_a_bundled_scenario_is_ready_for_the_start_screen(name):
    scenario, warnings = read_scenario(name)
    assert not warnings
    assert scenario.game or name == "cutpurse"  # the manual's examples print that one's seeds
    assert 0 < len(scenario.summary) < 70
    assert all(sheet.icon in bundled.icon_names() for sheet in scenario.figures)
