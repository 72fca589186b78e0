"""Ways in a scenario file, and what the start screen and the editor do to them."""

import pytest

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import MAIN_ROUTE, MOST_WAYS, Zone
from chasemat.core.terrain import TERRAINS
from chasemat.files.library.party import Party
from chasemat.files.saves.stored import check_scenario
from chasemat.files.scenario.writer import write_scenario
from chasemat.play import edits
from chasemat.play.planning import balance, changes, gap
from chasemat.play.planning.losses import left_out
from chasemat.play.planning.plan import Plan
from chasemat.play.planning.ready_ways import has_ready_ways, with_ready_ways
from tests.files.typed import PAIR, hound

ROOFS = """\
zones: [{from: 10, terrain: swamp, sight: d6}]
ways:
  - name: Over the roofs
    from: 20
    to: 50
    length: 220 ft
    terrain: rooftops
    obstacles: [{at: 25, like: Gap between roofs}, 30]
  - {name: "Left, then right", from: 20, to: 30, mapped: yes, known: yes, path: [[0, 5], [50.5, 100]]}
"""


def test_ways_are_read_with_their_defaults_and_written_back(read, folder):
    scenario, warnings = read(ROOFS + hound("at: 41", "way: over the ROOFS", "takes: left, then right"))
    roofs, other = scenario.ways
    assert (roofs.span, roofs.land, warnings) == ((20, 50, 22), Zone.of("rooftops", 20), ())
    assert [each.place for each in roofs.obstacles] == [(25, roofs.name), (30, roofs.name)]
    assert (other.span, other.land) == ((20, 30, 10), Zone(20, "swamp", "many", "d6", True, True))
    assert (scenario.figures[1].way, scenario.figures[1].takes) == (roofs.name, (other.name,))
    check_scenario(scenario)
    write_scenario(scenario, folder / "out.yaml")
    assert read((folder / "out.yaml").read_text(encoding="utf-8")) == (scenario, ())


@pytest.mark.parametrize("typed", ["[Over the roofs, main route]", "Over the roofs, Main route"])
def test_a_figure_takes_several_ways(read, typed):
    assert read(ROOFS + hound(f"takes: {typed}")).scenario.figures[1].takes == ("Over the roofs", MAIN_ROUTE)


@pytest.mark.parametrize(
    ("keys", "line", "words"),
    [
        ("from: -5|to: 20", 4, "must start and end on the main route"),
        ("from: Alley|to: 20", 4, "must start and end on the main route"),
        ("from: 5|to: 2000000", 5, "must start and end on the main route"),
        ("from: 20|to: 10", 5, "must end after it starts"),
        ("from: 20|to: 20", 5, "must end after it starts"),
        ("from: 20|to: 61", 5, "runs past the goal at space 60"),
        ("from: 20|to: 30|length: 0", 6, "at least one step"),
        ("from: 20|to: 30|length: 5|obstacles: [25]", 7, "run from space 21 to space 24"),
        ("from: 20", 3, 'a way needs "to"'),
    ],
)
def test_an_unsound_way_is_refused_with_its_line(refusal, keys, line, words):
    lines = "".join(f"    {each}\n" for each in keys.split("|"))
    message = refusal(f"goal: 60\nways:\n  - name: Lane\n{lines}{PAIR}")
    assert message.startswith(f"chase.yaml, line {line}: ") and words in message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "ways: [{name: A, from: 1, to: 5}, {name: a, from: 1, to: 5}]\n" + PAIR,
            "line 1: two ways are called",
        ),
        ("ways: [{name: main route, from: 1, to: 5}]\n" + PAIR, "line 1: a way cannot be called"),
        (
            ROOFS + hound("takes: Over the roof"),
            'line 14: there is no way called "Over the roof". Did you mean',
        ),
        (
            ROOFS + hound("way: Over the roofs", "at: 42"),
            "line 15: " + '"Hound" starts at space 42, off its way',
        ),
    ],
)
def test_a_name_must_be_that_of_one_way(refusal, text, words):
    assert words in refusal(text)


def test_a_way_may_end_at_the_goal(read):
    assert read("goal: 60\nways: [{name: Lane, from: 20, to: 60, length: 90}]\n" + PAIR).scenario.ways


def test_too_many_ways_are_refused_before_any_is_read(refusal):
    message = refusal("ways:\n" + "  - nonsense\n" * (MOST_WAYS + 1) + PAIR)
    assert message == f"chase.yaml, line {MOST_WAYS + 2}: a scenario can have at most {MOST_WAYS} ways."


def test_rules_without_ways_warn_of_them(read):
    _, warnings = read("rules: increments\nways: [{name: Lane, from: 2, to: 9}]\n" + PAIR)
    assert any("ways has no effect" in each for each in warnings)


@pytest.mark.parametrize("terrain", TERRAINS)
def test_each_terrain_has_two_or_three_ready_made_ways_that_a_file_can_hold(terrain):
    scenario = with_ready_ways(Plan.new(Party()).scenario.replace(land=Zone.of(terrain)))
    assert len(scenario.ways) in (2, 3) and has_ready_ways(scenario)
    assert any(way.length < way.end - way.start and way.obstacles for way in scenario.ways)
    check_scenario(scenario)


def test_ready_made_ways_follow_the_terrain_the_head_start_and_the_rules():
    plan = Plan.new(Party())
    plan = plan.having(with_ready_ways(plan.scenario))
    plan = plan.having(changes.edited(plan.scenario, edits.set_scenery("city streets").events))
    plan = plan.having(gap.with_gap(plan.scenario, 30))
    assert (plan.scenario.ways[0].name, plan.scenario.ways[0].start) == ("Over the roofs", 36)
    assert has_ready_ways(plan.under("dash").scenario)
    assert left_out(plan, plan.under("increments")) == "3 ways"


def test_the_gms_own_ways_keep_their_feet_under_other_rules_and_stay_out_of_the_party(read):
    plan = Plan(read(ROOFS + hound("at: 41", "way: Over the roofs", "takes: Main route")).scenario)
    scenario = plan.under("dash").scenario
    assert (scenario.ways[0].span, scenario.ways[0].obstacles[0].at) == ((40, 100, 44), 50)
    assert (scenario.figures[1].at, scenario.figures[1].way) == (82, "Over the roofs")
    assert [(sheet.way, sheet.takes) for sheet in plan.party.sheets] == [(None, ())]


def test_the_editor_keeps_a_figure_and_an_unnamed_obstacle_on_their_way(read):
    scenario = read(ROOFS + PAIR).scenario
    state = changes.state_of(scenario)
    scenario = changes.edited(scenario, edits.place(state, 0, 33, "Over the roofs").events)
    renamed = edits.set_way(state, state.ways[0].replace(name="Tiles"), "Over the roofs")
    scenario = changes.edited(scenario, renamed.events)
    assert (scenario.figures[0].at, scenario.figures[0].way) == (33, "Tiles")
    assert [(each.name, each.way) for each in scenario.ways[0].obstacles] == [
        ("Gap between roofs", "Tiles"),
        ("", "Tiles"),
    ]
    with pytest.raises(ChaseError, match="places of"):
        edits.place_obstacle(state, state.ways[0].obstacles[0].replace(at=45), 25, "Over the roofs")


def test_making_it_close_never_starts_the_quarry_past_a_split(read):
    fast = hound("movement: 36")
    before = read("clock: 4\nways: [{name: Lane, from: 9, to: 40}]\n" + fast).scenario
    found = balance.closest(before)
    assert (found.scenario.figures[0].at, found.hemmed_in) == (9, True)
    assert "split" in balance.verdict(before, found)


def test_making_it_close_takes_ready_made_ways_along(read):
    found = balance.closest(with_ready_ways(read("clock: 4\n" + hound("movement: 21")).scenario))
    assert found.scenario.ways[0].start == found.scenario.figures[0].at + 6 > 20
    assert abs(found.caught - 0.5) < 0.15
