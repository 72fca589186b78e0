"""Saving over a file that somebody typed changes only what was changed."""

import pytest

from chasemat.core.scenario import Clock, Obstacle
from chasemat.files.disk import bundled
from chasemat.files.library.own_scenarios import keep_scenario, version_of
from chasemat.files.scenario.reader import read_scenario
from tests.maps import quartered, saved

TYPED = """\
# For Friday.
title: The docks   # working title
notes: |
  One.

  Two.
map: docks.png
weather: rain  # if it is night

obstacles: [12, 30]  # barrels
figures:
  # The thief.
  - name: Nix
    side: fleeing
    dex: +3  # boots
    stats: |
      Speed 40 ft.
  # The watch.
  - {name: Guard, side: pursuing, count: 2}  # bribed
  - {name: Dog, side: pursuing}
# The end.
"""


def figure(place, **changes):
    def change(scenario):
        sheets = scenario.figures
        return {"figures": (*sheets[:place], sheets[place].replace(**changes), *sheets[place + 1 :])}

    return change


def save(path, change):
    scenario = read_scenario(path).scenario
    scenario = scenario.replace(**change(scenario))
    kept = keep_scenario(scenario, path, version_of(path))
    assert read_scenario(path).scenario == scenario
    return kept


@pytest.fixture
def path(folder):
    saved(quartered(), folder / "docks.png")
    return folder / "docks.yaml"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (lambda _: {}, "", ""),
        (lambda _: {"title": "Pier: 4"}, "The docks", "'Pier: 4'"),
        (lambda _: {"notes": "A.\nB."}, "|\n  One.\n\n  Two.", "|-\n  A.\n  B."),
        (lambda _: {"clock": Clock(5)}, "# The end", "clock: 5\n# The end"),
        (lambda _: {"weather": "clear"}, "weather: rain  # if it is night\n", ""),
        (lambda was: {"obstacles": (was.obstacles[1], Obstacle(44))}, "[12, 30]", "[30, 44]"),
        (figure(0, name="Wren"), "name: Nix", "name: Wren"),
        (figure(0, dexterity=4), "dex: +3", "dexterity: +4"),
        (figure(0, flies=True), "40 ft.\n", "40 ft.\n    flies: yes\n"),
        (figure(3, flies=True), "Dog, side: pursuing", "Dog, side: pursuing, flies: yes"),
        (lambda was: {"figures": was.figures[:3]}, "  - {name: Dog, side: pursuing}\n", ""),
        (
            lambda was: {"figures": (*was.figures, was.figures[3].replace(name="Cat"))},
            "# The end",
            "  - name: Cat\n    side: pursuing\n# The end",
        ),
    ],
)
def test_only_the_change_shows(path, change, old, new, line_end):
    path.write_bytes(TYPED.replace("\n", line_end).encode())
    save(path, change)
    assert path.read_bytes().decode() == TYPED.replace(old, new).replace("\n", line_end)
    assert {each.name for each in path.parent.iterdir()} == {"docks.png", "docks.yaml", "docks.yaml.old"}


def test_a_later_save_keeps_the_old_file_only_if_a_comment_goes(path):
    path.write_text(TYPED)
    assert save(path, figure(0, name="Wren")).old
    assert not save(path, figure(0, name="Ash")).old
    assert "if it is night" in save(path, lambda _: {"weather": "clear"}).old.read_text()


@pytest.mark.parametrize(
    "content",
    [
        TYPED.encode("utf-16"),
        b"figures:\n- &a {name: A, side: fleeing, flies: yes}\n- {<<: *a, name: B, side: pursuing}\n",
        b"figures:\n- name: A\n  side: fleeing\n  flies: &y yes\n- name: B\n  side: pursuing\n  flies: *y\n",
    ],
)
def test_a_file_that_cannot_be_changed_in_place_is_still_saved_rightly(path, content):
    path.write_bytes(content)
    assert save(path, figure(0, flies=False, name="Wren")).old.read_bytes() == content


@pytest.mark.parametrize("name", bundled.scenarios())
def test_each_bundled_scenario_keeps_every_line_but_the_changed_one(folder, name):
    typed = bundled.scenarios()[name].read_text(encoding="utf-8")
    (path := folder / "copy.yaml").write_text(typed, encoding="utf-8")
    save(path, lambda _: {"title": "Mine"})
    assert set(path.read_text(encoding="utf-8").splitlines()) - set(typed.splitlines()) == {"title: Mine"}
