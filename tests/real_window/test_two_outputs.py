"""The real program on an X server with two outputs: a laptop, and a larger TV."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from chasemat.files.disk.folders import settings_file
from chasemat.files.library.settings import Settings, load_settings, store_settings
from tests.real_window.desktop import HURRIED, desktop, require

LAPTOP, TV = pygame.Rect(0, 0, 1024, 768), pygame.Rect(1024, 0, 1280, 720)
TV_ON = "--output DUMMY1 --mode 1280x720 --right-of DUMMY0"
TV_OFF = "--output DUMMY1 --off"
MIRROR = "--output DUMMY1 --mode 1280x720 --same-as DUMMY0"
TV_FIRST = "--output DUMMY1 --primary"
TABLE, GM = "chasemat table", "– chasemat"


def xrandr(screen, *changes):
    # The driver calls an output connected only once it has been probed, as the last call does.
    for words in (*changes, "--query"):
        subprocess.run(
            ["xrandr", *words.split()], env=screen.env(), check=True, capture_output=True, timeout=60
        )


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    require("Xorg", "xrandr", "xwininfo")
    able = Path("/usr/lib/xorg/modules/drivers/dummy_drv.so").exists() and not os.geteuid()
    if not (able or os.environ.get("CI")):
        pytest.skip("it needs Xorg's dummy driver, and root to start with no console")
    config, log = Path(__file__).with_name("two_outputs.conf"), tmp_path_factory.mktemp("xorg") / "log"
    with desktop(("Xorg", "-config", config, "-logfile", log, "-novtswitch", "-sharevts")) as screen:
        xrandr(screen, "--newmode 1280x720 74.25 1280 1390 1430 1650 720 725 730 750")
        xrandr(screen, "--addmode DUMMY1 1280x720")
        yield screen


@pytest.fixture
def screen(server):
    xrandr(server, f"--output DUMMY0 --mode 1024x768 --pos 0x0 --primary {TV_ON}")
    return server


@pytest.fixture
def play(screen, tmp_path):
    @contextmanager
    def playing(*flags):
        save = tmp_path / f"{len(list(tmp_path.iterdir()))}.chase"
        with screen.play("cutpurse", save, *flags, program=HURRIED) as chase:
            yield chase
            assert chase.stderr() == ""

    return playing


def area(screen, chase, title):
    """Empty while there is no such window."""
    window = next((each for name, each in chase.windows().items() if name.endswith(title)), None)
    if not window:
        return pygame.Rect()
    told = subprocess.run(
        ["xwininfo", "-id", window], env=screen.env(), capture_output=True, text=True
    ).stdout
    facts = dict(line.strip().partition(":")[::2] for line in told.splitlines())
    names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
    return pygame.Rect([int(facts.get(name, 0)) for name in names])


def wait_for_places(screen, chase, table, gm):
    """The table window fills one display, and the GM's is on the other."""
    chase.wait(lambda: area(screen, chase, TABLE) == table, "the table to fill its display")
    chase.wait(lambda: gm.contains(found := area(screen, chase, GM)) and found.width, "the GM's window")


def test_a_primary_tv_is_asked_for_once_and_known_again_under_another_number(screen, play):
    xrandr(screen, TV_FIRST)
    with play() as chase:
        screen.xdotool("windowmove", "--sync", chase.window, TV.left + 100, 60)
        chase.front()
        assert len(chase.windows()) == 1
        chase.key("w")
        for number, display in ((1, TV), (2, LAPTOP)):
            chase.find(f"display {number}")
            assert display.contains(area(screen, chase, f"display {number}"))
        chase.key("1")
        wait_for_places(screen, chase, TV, LAPTOP)
        assert len(chase.windows()) == 2
        chase.wait(lambda: load_settings()[0].table, "the settings")

    xrandr(screen, "--output DUMMY0 --primary")
    with play() as chase:
        wait_for_places(screen, chase, TV, LAPTOP)


def test_the_gms_window_opens_off_a_primary_tv_that_old_settings_name_by_number(screen, play):
    xrandr(screen, TV_FIRST)
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_text(json.dumps({"format": 1, "table": False, "display": 0}))
    screen.xdotool("mousemove", *TV.center)
    with play() as chase:
        assert LAPTOP.contains(area(screen, chase, GM))


def test_the_table_leaves_a_tv_that_goes_off_and_comes_back_to_it_on_the_other_side(screen, play):
    with play("--table", "1") as chase:
        wait_for_places(screen, chase, TV, LAPTOP)
        xrandr(screen, TV_OFF)
        chase.wait(lambda: TABLE not in chase.windows(), "the table to get out of the way")
        xrandr(screen, TV_ON)
        wait_for_places(screen, chase, TV, LAPTOP)
        xrandr(screen, "--output DUMMY1 --left-of DUMMY0")
        wait_for_places(screen, chase, TV.move_to(left=0), LAPTOP.move_to(left=TV.width))


def test_a_mirror_holds_the_table_back_until_the_desktop_is_extended(screen, play):
    store_settings(Settings(display=1, display_name="DUMMY1"))
    with play("--table") as chase:
        wait_for_places(screen, chase, TV, LAPTOP)
        xrandr(screen, MIRROR)
        chase.wait(lambda: TABLE not in chase.windows(), "the table window to go")
        xrandr(screen, TV_ON)
        wait_for_places(screen, chase, TV, LAPTOP)


def test_a_tv_that_was_a_mirror_at_launch_is_filled_once_the_desktop_is_extended(screen, play):
    store_settings(Settings(display=1, display_name="DUMMY1"))
    xrandr(screen, MIRROR)
    with play() as chase:
        chase.front()
        corner = pygame.Rect(0, 0, 960, 60)
        chase.wait(lambda: len(set(chase.pixels(corner))) <= 3, "the warning to cover the secrets")
        xrandr(screen, TV_ON)
        wait_for_places(screen, chase, TV, LAPTOP)
        chase.key("space")  # once that is played, chasemat has done with moving the focus
        chase.wait(chase.steps, "a round")
        chase.front(chase.find(TABLE))
        chase.key("F11")
        chase.wait(lambda: 0 < area(screen, chase, TABLE).width < TV.width, "an ordinary window")


def test_a_first_launch_on_a_mirror_is_covered(screen, play):
    xrandr(screen, MIRROR)
    with play() as chase:
        chase.front()
        corner = pygame.Rect(0, 0, 960, 60)
        chase.wait(lambda: len(set(chase.pixels(corner))) <= 3, "the warning to cover the secrets")


def test_a_tv_that_comes_late_is_remembered_when_the_table_is_dragged_to_it(screen, play):
    xrandr(screen, TV_OFF)
    with play("--table") as chase:
        table = chase.find(TABLE)
        xrandr(screen, TV_ON)
        screen.xdotool("windowmove", "--sync", table, TV.left + 100, 100)
        chase.wait(lambda: load_settings()[0].display_name == "DUMMY1", "the TV to be remembered")
        chase.front(table)
        chase.key("F11")
        wait_for_places(screen, chase, TV, LAPTOP)
