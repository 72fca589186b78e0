"""The table hears that the trail is cold when the GM says so, not when the last pursuer passes a hider."""

import pytest

from chasemat.play.headless import ROUNDS, run_on_auto
from tests.chases import pursuer, quarry
from tests.gm import made

HIDER = made(quarry(at=22, hides=True), pursuer(), terrain="dungeon")


@pytest.fixture
def cold(gm):
    seed = next(n for n in range(200) if run_on_auto(HIDER, n, None, ROUNDS, None).moment.ends_cold)
    gm.open(HIDER, seed)
    return gm


def told(gm):
    return gm.app.table.stage.page.state.over


@pytest.mark.parametrize("way", ["click", "space"])
def test_the_tv_waits_for_the_gm(cold, way):
    gm = cold
    gm.press("w")
    gm.play_until(lambda: gm.state.over)
    assert gm.app.table.stage.page is gm.moment.table.before
    gm.press("ctrl+r", "escape")
    assert not told(gm)
    gm.choose("Show the ending") if way == "click" else gm.press("space")
    assert told(gm)
    assert "Watch it again" in gm.labels()

    gm.press("ctrl+z", "ctrl+y")
    assert gm.state.over
    assert not told(gm)


def test_on_one_screen_the_tables_view_looks_like_any_other_round(cold):
    gm = cold
    gm.press("v")
    gm.play_until(lambda: gm.state.over)
    assert not gm.chase.state.over
    gm.choose("Next round")
    assert gm.chase.state.over


def test_with_no_players_watching_there_is_nothing_to_click(cold):
    gm = cold
    gm.play_until(lambda: gm.state.over)
    assert "Watch it again" in gm.labels()
    gm.press("w")
    assert not told(gm)
    assert "Show the ending" in gm.labels()
