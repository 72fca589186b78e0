"""Making ways and choosing them, by mouse and keyboard."""

import pytest

from chasemat.core.scenario import Goal
from chasemat.play.planning.plan import Plan
from tests.chases import pursuer, quarry
from tests.gm import made
from tests.ways import way

pytestmark = pytest.mark.usefixtures("whole_scenery")


def test_one_switch_gives_a_new_chase_its_ways(gm):
    gm.app.show_start()
    gm.settle()
    gm.choose("Ways")
    assert "Through the copse" in gm.notice
    gm.choose("Ways")
    assert gm.app.screen.set_up.scenario.ways == ()
    gm.choose("Ways", "Start")
    assert len(gm.state.ways) == 3 and gm.moment.table.state.ways == ()


def test_the_editor_adds_changes_and_removes_a_way(gm):
    gm.app.show_editor(Plan(made(goal=Goal(70))), None)
    gm.settle()
    editing = gm.app.screen.editing
    gm.choose("Way")
    for name, text in {"Name": "Lane", "From space": "20", "To space": "80", "Length": "220 ft"}.items():
        gm.fill(name, text)
    gm.choose("Done")
    assert gm.dialog.problem.startswith("To space: ") and "past the goal" in gm.dialog.problem
    for name, text in {"To space": "50", "Obstacles at": "25, 300 ft", "Taken by": "hound"}.items():
        gm.fill(name, text)
    gm.choose("Done")
    (lane,) = editing.scenario.ways
    assert (lane.span, [each.at for each in lane.obstacles]) == ((20, 50, 22), [25, 30])
    assert editing.scenario.figures[1].takes == ("Lane",)

    gm.choose("Lane")
    gm.fill("Name", "Alley")
    gm.fill("From space", "22")
    gm.choose("Done")
    assert [each.place for each in editing.scenario.ways[0].obstacles] == [(27, "Alley"), (32, "Alley")]
    assert editing.scenario.figures[1].takes == ("Alley",)
    gm.choose("Alley", "Remove")
    assert (editing.scenario.ways, editing.scenario.figures[1].takes) == ((), ())
    gm.press("ctrl+z")
    assert editing.scenario.ways[0].name == "Alley"


@pytest.mark.parametrize("rules", ["track", "dash"])
def test_short_cut_makes_a_way_from_where_a_figure_stands(gm, rules):
    gm.open(made(quarry(at=30), pursuer(at=2, control="auto"), rules=rules, save_dc=10))
    gm.pick("Hound")
    gm.choose("Short cut…", "Done")
    assert gm.state.ways[0].span == (2, 26, 16)
    gm.press("space")
    assert gm.state.took(1, 2).way == "Short cut"
    gm.check_save()


def test_one_click_sends_the_whole_party_one_way(gm):
    hounds = [pursuer(name, at=7, control="ask") for name in ("Hound", "Fox")]
    gm.open(made(quarry(at=60), *hounds, ways=(way(),)))
    gm.play_until(lambda: gm.asks("which way"))
    gm.choose("All: Lane")
    assert (gm.prompt, gm.figure("Hound").way, gm.figure("Fox").way) == (None, "Lane", "Lane")


def test_the_switch_leaves_the_ways_that_the_gm_made_changed_or_gave_to_a_figure(gm):
    gm.app.show_start()
    gm.settle()
    gm.choose("Ways")
    set_up = gm.app.screen.set_up
    changed, taken, _ = set_up.scenario.ways
    own = changed.replace(length=changed.length + 1), taken, way("Lane")
    first, *others = set_up.scenario.figures
    figures = first.replace(takes=(taken.name,)), *others
    set_up.change(set_up.scenario.replace(ways=(*own, set_up.scenario.ways[2]), figures=figures))
    gm.choose("Ways")
    assert (set_up.scenario.ways, set_up.scenario.figures) == (own, figures)
    gm.choose("Ways")
    assert set_up.scenario.ways[:3] == own and len(set_up.scenario.ways) == 4
