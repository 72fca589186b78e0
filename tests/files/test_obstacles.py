"""Obstacles, effects, the clock and packs, as a GM types them."""

import pytest

from chasemat.core.effects import Effect
from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Clock
from chasemat.files.saves.stored import check_scenario
from chasemat.files.scenario.obstacle_keys import ready_made_obstacles
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.writer import write_scenario
from tests.files.typed import PAIR, hound


def obstacle(keys):
    return f"obstacles:\n  - {{at: 12, {keys}}}\n{PAIR}"


@pytest.mark.parametrize(
    "typed", ["3-in-6", "3 in 6", "3/6", "3:6", "3-IN-6", "1-3 in 6", "1–3 on d6", "3–in–6"]
)
def test_a_chance_is_read_as_it_is_printed(read, typed):
    assert read(obstacle(f'chance: "{typed}"'))[0].obstacles[0].chance == 3


@pytest.mark.parametrize("typed", ["30 ft", "30 feet", "30'", "30ft.", "3 spaces"])
def test_lost_ground_is_read_with_its_unit(read, typed):
    scenario, warnings = read(obstacle(f"failure: {{lose: {typed}}}"))
    assert (scenario.obstacles[0].failure, warnings) == (Effect(lose=30), ())


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("check: Athletics", "needs a DC"),
        ("chance: 50%", "not a chance on a d6"),
        ("chance: 7-in-6", "not a chance on a d6"),
        ("chance: 2-in-6, check: Climb 12", "not both"),
        ("failure: {stops: yes}", "stop"),
        ("failure: stop", "stop: yes"),
        ("failure: {}", "empty"),
        ("failure: {held: -1}", "held"),
        ("failure: {lose: far}", "not a distance"),
        ("hinders: goblins", "pursuing"),
        ("like: burning oyl", "burning oil"),
    ],
)
def test_a_bad_obstacle_is_refused_with_its_line(read, keys, cause):
    with pytest.raises(ChaseError, match=f"line 2: .*{cause}"):
        read(obstacle(keys))


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ("failure: {lose: 3}", "read as feet"),
        ("failure: {lose: 5 ft}", "less than a space"),
        ("failure: {lose: 30 ft, stop: yes}", "no effect"),
        ("check: Atheltics 12", "athletics"),
    ],
)
def test_a_doubtful_obstacle_gets_a_warning(read, keys, warning):
    (found,) = read(obstacle(keys))[1]
    assert "line 2" in found
    assert warning in found


def test_of_two_on_a_space_the_later_stands(read):
    scenario, _ = read(f"obstacles: [{{at: 5, name: Pit}}, {{at: 5, name: Door}}]\n{PAIR}")
    assert [each.name for each in scenario.obstacles] == ["Door"]


@pytest.mark.parametrize(
    ("typed", "clock"),
    [
        ("8", Clock(8)),
        ("8 rounds", Clock(8)),
        ("{rounds: 3, name: Dawn, known: yes}", Clock(3, "Dawn", known=True)),
        ("{rounds: 3, name: The bell, quarry: Caught}", Clock(3, "The bell", "caught")),
    ],
)
def test_the_clock(read, typed, clock):
    assert read(f"clock: {typed}\n{PAIR}")[0].clock == clock


def test_a_pack_is_one_figure_and_may_outnumber_the_figures_that_a_chase_holds(read):
    scenario, _ = read(hound("count: 200", "pack: yes"))
    assert [(sheet.name, sheet.pack) for sheet in scenario.figures[1:]] == [("Hound", 200)]


def test_all_of_it_is_written_and_read_back(read, folder):
    likes = "".join(
        f"  - {{at: {at}, like: {each.name}}}\n" for at, each in enumerate(ready_made_obstacles())
    )
    figures = hound("count: 9", "pack: yes", "morale: 7", "flies: yes")
    scenario, warnings = read(f"clock: {{rounds: 3, quarry: caught}}\nobstacles:\n{likes}{figures}")
    check_scenario(scenario)
    write_scenario(scenario, folder / "out.yaml")
    assert (len(scenario.obstacles), warnings) == (16, ())
    assert read_scenario(folder / "out.yaml") == (scenario, ())
