"""The Python API gives what the commands give."""

import json
from pathlib import Path

import pytest

import chasemat as api

INPUTS = Path(__file__).parent.parent / "inputs"


def test_run_and_load_save_match_the_commands(chasemat):
    chase = api.run(api.load_scenario("cutpurse"), seed=4, save="a.chase")
    assert chase.state() == json.loads(chasemat("run", "cutpurse", "--seed", 4, "--json").out)
    assert chasemat("run", "cutpurse", "--seed", 4).out.startswith(chase.story())
    again = api.load_save(Path("a.chase"))
    assert (again.state(), again.story("table")) == (chase.state(), chase.story("table"))
    assert chase.story("table") != chase.story("gm")


def test_odds_match_the_command_from_a_scenario_and_from_a_chase(chasemat):
    scenario = api.load_scenario("cutpurse")
    chase = api.run(scenario, seed=4, rounds=1, save="a.chase")
    for start, source in ((scenario, "cutpurse"), (chase, "a.chase")):
        printed = chasemat("odds", source, "--chases", 30, "--seed", 2, "--json").out
        assert api.odds(start, chases=30, seed=2) == json.loads(printed)


def test_odds_name_the_seed_that_gives_them_again():
    scenario = api.load_scenario("cutpurse")
    odds = api.odds(scenario, chases=10)
    assert api.odds(scenario, chases=10, seed=odds["seed"]) == odds


def test_warnings_are_python_warnings(tmp_path):
    with pytest.warns(UserWarning, match=r"nowhere\.png"):
        scenario = api.load_scenario(INPUTS / "missing-image.yaml")
    api.run(scenario, seed=1, save=tmp_path / "a.chase")
    (tmp_path / "a.chase").write_bytes((tmp_path / "a.chase").read_bytes()[:-9])
    with pytest.warns(UserWarning, match="last line"):
        api.load_save(tmp_path / "a.chase")


def test_mistakes_raise():
    scenario = api.load_scenario("cutpurse")
    with pytest.raises(api.ChaseError, match="movment"):
        api.load_scenario(INPUTS / "misspelt-key.yaml")
    with pytest.raises(api.ChaseError, match="not both"):
        api.run(scenario, seed=1, dice=[1])
    with pytest.raises(api.ChaseError, match="1 or more"):
        api.odds(scenario, chases=0)
    with pytest.raises(ValueError, match="view"):
        api.run(scenario, rounds=0).story("players")
    for function in (api.run, api.odds):
        with pytest.raises(TypeError, match="load_scenario"):
            function("cutpurse")
