"""The commands that need no screen."""

import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from chasemat.files.disk import bundled

HARE = "figures:\n  - {name: Zoë, side: fleeing}\n  - {name: Hound, side: pursuing, movement: 90 ft}\n"
ONE_ROUND = "2 2 2 2  3 3 3  4"


@pytest.fixture(autouse=True)
def hare(tmp_path):
    (tmp_path / "hare.yaml").write_text(HARE, encoding="utf-8")


def test_version_is_the_installed_one(chasemat):
    assert chasemat("--version") == (0, f"chasemat {version('chasemat')}\n", "")


def test_run_prints_the_last_state(chasemat):
    status, out, err = chasemat("run", "hare.yaml", "--dice", ONE_ROUND + " 6 99", "--rounds", 1, "--json")
    assert (status, err) == (0, "")
    assert json.loads(out) == {
        "round": 1,
        "over": False,
        "sight": 104,
        "obstacles": [],
        "figures": [
            {"name": "Zoë", "side": "fleeing", "status": "running", "at": 14, "fatigue": 0, "way": None},
            {"name": "Hound", "side": "pursuing", "status": "running", "at": 9, "fatigue": 0, "way": None},
        ],
    }


def test_run_names_its_seed_which_tells_the_same_story_again(chasemat, home):
    story = chasemat("run", "hare.yaml").out
    assert chasemat("run", "hare.yaml", "--seed", story.split()[-1]).out == story
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("name", bundled.scenarios())
def test_a_bundled_chase_runs_and_its_save_replays(chasemat, name):
    ran = chasemat("run", name, "--seed", 1, "--save", "my chase é.chase", "--json")
    assert (ran.status, ran.err, json.loads(ran.out)["over"]) == (0, "", True)
    assert chasemat("replay", "my chase é.chase", "--json") == ran
    assert chasemat("check", name)[::2] == (0, "")


def test_listed_dice_are_saved_with_seed_0(chasemat):
    ran = chasemat("run", "hare.yaml", "--dice", ONE_ROUND, "--rounds", 1, "--save", "a.chase", "--json")
    assert chasemat("replay", "a.chase", "--json") == ran
    assert json.loads(Path("a.chase").read_bytes().splitlines()[0])["seed"] == 0


def test_check_prints_how_each_figure_was_read(chasemat):
    assert chasemat("check", "hare.yaml").out.splitlines()[1:] == [
        "Rules: track. Plains, flat ground, sight d6+100.",
        "  Zoë, fleeing at 6: movement 12 (4d6), Body save 14+, Speed save 14+",
        "  Hound, pursuing at 0: movement 9 (3d6), Body save 14+, Speed save 14+",
    ]


def test_replay_gives_a_notice_of_damage_on_standard_error(chasemat):
    first_round = chasemat("run", "hare.yaml", "--seed", 1, "--rounds", 1, "--json").out
    chasemat("run", "hare.yaml", "--seed", 1, "--rounds", 2, "--save", "a.chase")
    Path("a.chase").write_bytes(Path("a.chase").read_bytes()[:-9])
    status, out, err = chasemat("replay", "a.chase", "--json")
    assert (status, out, "a.chase, line 3" in err) == (0, first_round, True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", "hare.yaml", "--dice", "2 2 2 2 3"], "Hound's movement roll (3d6) in round 1"),
        (["run", "hare.yaml", "--dice", ""], "Too few dice"),
        (["run", "hare.yaml", "--dice", "2 2 2 2 3 3 3"], "the sight roll"),
        (["run", "hare.yaml", "--dice", "6 2 2 2 21"], "number 5 is 21, which does not fit Zoë's Body save"),
        (["run", "hare.yaml", "--dice", "0 2 2 2"], "number 1 is 0"),
        (["run", "hare.yaml", "--dice", "3d6"], "whole numbers"),
        (["run", "hare.yaml", "--dice", "1", "--seed", "1"], "not allowed with"),
        (["run", "hare.yaml", "--rounds", "-1"], "0 or more"),
        (["run", "hare.yaml", "--rounds", "ten"], "whole number"),
        (["run", "hare.yaml", "--seed", "1.5"], "whole number"),
        (["run", "hare.yaml", "--save", "no folder/a.chase"], "Cannot write"),
        (["run", "hare.yaml", "--save", "x" * 5000], "Cannot write"),
        (["run", "hare.yaml", "--save", "hare.yaml"], "already exists"),
        (["run", "hare.yaml", "--save", "."], "already exists"),
        (["run", "cutpurs"], "cutpurse"),
        (["run", "a.chase"], "is a save, not a scenario"),
        (["check", "."], "chasemat: "),
        (["check", ""], "chasemat: "),
        (["replay", "hare.yaml", "--json"], "not a chasemat save"),
        (["replay", "a.chase", "--json"], "cannot open it"),
        (["odds", "hare.yaml", "--chases", "0"], "1 or more"),
        (["play", "a.chase", "--seed", "1"], "its own seed"),
        (["play", "hare.yaml", "--size", "big"], "1280x720"),
        (["export", "a.chase", "a.png"], "cannot open it"),
        (["fly"], "invalid choice"),
    ],
)
def test_a_mistake_gets_a_message_and_status_2_and_touches_nothing(chasemat, arguments, words):
    status, out, err = chasemat(*arguments)
    assert (status, out) == (2, "")
    assert words in err
    assert [(path.name, path.read_text(encoding="utf-8")) for path in Path().iterdir()] == [
        ("hare.yaml", HARE)
    ]


def test_a_mistake_in_the_dice_leaves_no_save(chasemat):
    assert chasemat("run", "hare.yaml", "--dice", ONE_ROUND, "--save", "a.chase").status == 2
    assert not Path("a.chase").exists()


def python(*arguments, **options):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, timeout=120, **options
    )


def test_the_commands_that_need_no_screen_load_no_pygame(tmp_path):
    script = """
import sys, chasemat
from chasemat.cli import main
for command in ("run hare.yaml --save a.chase", "check hare.yaml", "replay a.chase --json", "odds a.chase"):
    assert main(command.split()) == 0
assert not [name for name in sys.modules if "pygame" in name]
"""
    done = python("-c", script, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_first_picture_is_shown_before_the_rest_is_loaded():
    script = """
import os, sys, pygame
from chasemat.cli import main
class Window(pygame.Window):
    def flip(self):
        os.write(1, " ".join(sys.modules).encode())
        os._exit(0)
pygame.Window = Window
main(["play", "cutpurse"])
"""
    loaded = set(python("-c", script, env=os.environ | {"SDL_VIDEODRIVER": "dummy"}).stdout.split())
    assert "chasemat.mat.painter" in loaded
    later = {"chasemat.api", "chasemat.ui.app", "chasemat.files.stat_blocks", "pygame_gui", "PIL", "filelock"}
    assert not loaded & later
    assert not loaded & {"chasemat.mat.scenery.looks", "chasemat.mat.scenery.town"}


def test_as_a_process_it_suits_an_ascii_terminal_and_prints_no_traceback(tmp_path):
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = python("-m", "chasemat", "run", "hare.yaml", cwd=tmp_path, env=ascii_only)
    assert (done.returncode, "Zo\\xeb" in done.stdout) == (0, True)
    done = python("-m", "chasemat", "run", "nowhere.yaml", cwd=tmp_path)
    assert (done.returncode, done.stderr.startswith("chasemat: "), "Traceback" in done.stderr) == (
        2,
        True,
        False,
    )
