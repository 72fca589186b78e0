"""A short run of tests/monkey.py."""

from tests.monkey import rampage
from tests.ui import first_odds


def test_a_monkey_breaks_nothing(eager_odds, whole_scenery, monkeypatch):
    monkeypatch.setattr("chasemat.play.odds.live.serve", first_odds.serve)
    seen, saves = rampage(300, seed=1, wanted=["Doing"])
    assert seen["StartScreen"]
    assert seen["ChaseScreen"]
    assert seen["Doing"]
    assert saves
