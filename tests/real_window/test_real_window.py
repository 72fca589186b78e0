"""The real program in real windows. A twin under the dummy driver tells where things are."""

import json
import re
import subprocess
import sys

import pytest

from chasemat.api import load_save
from chasemat.files.library.settings import Settings, store_settings
from chasemat.play.opening import go_on
from tests.gm import Gm, bundled_scenario, pixels
from tests.real_window.desktop import HURRIED, PLAIN, SIZE, desktop

SEED = ("--seed", "7")


@pytest.fixture(scope="module")
def screen():
    with desktop() as screen:
        yield screen


@pytest.fixture
def motion():
    """Whether the real one animates."""
    return True


@pytest.fixture
def twin(no_odds, motion):
    with Gm(SIZE) as twin:
        twin.open(bundled_scenario("cutpurse"))
        store_settings(Settings(motion=motion))
        yield twin


@pytest.fixture
def program():
    return PLAIN


@pytest.fixture
def chase(screen, twin, program, tmp_path):
    with screen.play("cutpurse", tmp_path / "real.chase", *SEED, program=program) as chase:
        chase.front()
        yield chase


def keep_pressing(chase, press, until):
    """Some presses only finish an animation, or come too early for a decision."""
    chase.wait(lambda: until(chase.session().state) or press(), "play to go on")


@pytest.mark.parametrize("motion", [False])  # after an animation, each decision ignores clicks for longer
@pytest.mark.parametrize("program", [HURRIED], ids=["hurried"])
def test_a_drag_and_clicks_play_a_chase_into_the_save(chase, twin):
    nix = twin.token("Nix")
    chase.drag(nix, (nix[0], -60))
    chase.drag(nix, twin.across(nix, -3))
    chase.wait(chase.steps, "the drag")
    assert (chase.steps(), chase.session().state.figures[0].at) == (1, twin.figure("Nix").at - 3)

    # The twin follows the save, to find the big button or the default answer.
    def click():
        if len(twin.chase.session.records) != chase.steps():
            twin.show(go_on(chase.save, chase.save.with_name(f"twin-{twin.now}.chase")))
        if not twin.state.over:
            chase.click(next(each for each in twin.buttons() if each.style == "primary").rect.center)

    keep_pressing(chase, click, lambda state: state.over)
    assert load_save(chase.save).state()["figures"][0]["status"] in ("caught", "escaped")


def test_space_gives_the_same_chase_as_run_and_closing_ends_cleanly(chase):
    keep_pressing(chase, lambda: chase.key("space"), lambda state: state.over)
    chase.close()
    assert chase.process.wait(60) == 0
    assert chase.stderr() == ""
    run = [sys.executable, "-m", "chasemat", "run", "cutpurse", *SEED]
    assert load_save(chase.save).state() == json.loads(subprocess.check_output([*run, "--json"]))
    # A question starts a new paragraph, so the sentences may be joined otherwise. Every die and total agrees.
    stories = subprocess.check_output(run, text=True), f"{load_save(chase.save).story()} Seed 7"
    assert re.findall(r"\d+", stories[0]) == re.findall(r"\d+", stories[1])


def test_killing_it_after_a_round_loses_nothing(chase, twin):
    tray = twin.painter.layout.tray
    no_dice = pixels(twin.surface.subsurface(tray))
    chase.wait(lambda: chase.pixels(tray) == no_dice, "the first picture")
    chase.key("space")
    chase.wait(lambda: chase.pixels(tray) != no_dice, "the first dice to show")
    chase.process.kill()
    chase.process.wait(60)

    twin.open(bundled_scenario("cutpurse"), seed=7)
    twin.press("space")
    session, notices = go_on(chase.save)
    writing_to = session.writer.path
    session.close()
    assert (session.state, notices, writing_to) == (twin.state, (), chase.save)


def test_the_table_window_has_no_buttons_and_its_closing_ends_nothing(screen, twin, tmp_path):
    with screen.play("cutpurse", tmp_path / "two.chase", *SEED, "--table") as chase:
        table = chase.find("chasemat table")
        for window, left in ((chase.window, 0), (table, 1000)):
            screen.xdotool("windowmove", "--sync", window, left, 40)
        chase.front(table)
        for label in ("Run!", "One turn"):
            chase.click(twin.button(label).rect.center, table)

        # Events are handled in order, so a click that had counted would be in the save before this drag.
        chase.front()
        chase.drag(twin.token("Nix"), twin.across(twin.token("Nix"), 2))
        chase.wait(chase.steps, "the drag")
        state = chase.session().state
        assert (state.round, state.figures[0].at) == (0, twin.figure("Nix").at + 2)

        chase.close(table)
        chase.wait(lambda: table not in chase.windows().values(), "the table window to go")
        chase.front()
        keep_pressing(chase, lambda: chase.key("space"), lambda state: state.played)
        assert chase.stderr() == ""
