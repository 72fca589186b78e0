"""Several figures at once, and packs."""

import pytest

from chasemat.mat.animation.camera import Lens
from chasemat.rules.kit.deed_events import MoraleRolled
from tests.chases import RULES, events, pursuer, quarry
from tests.gm import made

GOBLINS = [f"Goblin {n}" for n in range(1, 5)]


def crowd(rules="track", morale=7):
    goblins = (pursuer(name, 11 - 2 * n, morale=morale, range="medium") for n, name in enumerate(GOBLINS))
    return made(quarry(at=20), *goblins, pursuer("Wolf", 1, range="long"), rules=rules, players="fleeing")


def chosen(gm):
    return [figure.name for figure in gm.app.screen.deeds.figures]


def places(gm):
    return [figure.at for figure in gm.state.figures.values()]


def test_shift_click_adds_and_takes_away(gm):
    gm.open(crowd())
    gm.pick("Goblin 1")
    with gm.shift_held():
        for name in ("Wolf", "Goblin 3", "Goblin 1"):
            gm.pick(name)
    assert chosen(gm) == ["Goblin 3", "Wolf"]
    gm.press("escape")
    assert not gm.painter.group


def test_a_drag_across_the_road_selects_and_one_along_it_pans(gm):
    gm.open(crowd())
    gm.sweep(*GOBLINS)
    assert (chosen(gm), gm.painter.lens) == (GOBLINS, Lens())
    gm.carry(gm.across(gm.token("Hare"), -6), 3)
    assert gm.painter.lens != Lens()


def test_they_are_dragged_and_nudged_as_one_and_undone_as_one(gm):
    gm.open(crowd())
    gm.pick("Goblin 2")
    gm.choose("All alike")
    gm.carry(gm.token("Goblin 3"), 4)
    gm.press("left")
    assert places(gm) == [20, 14, 12, 10, 8, 1]
    gm.press("ctrl+z", "ctrl+z")
    assert places(gm) == [20, 11, 9, 7, 5, 1]


@pytest.mark.parametrize("rules", RULES)
def test_a_whole_side_gives_up_at_once(gm, rules):
    gm.open(crowd(rules))
    gm.choose("Deed…", "All pursuers", "Give up")
    assert gm.state.over and gm.figure("Hare").status == "escaped"


def test_somebody_must_stay_on_each_side(gm):
    gm.open(crowd())
    gm.choose("Deed…", "All pursuers", "Remove")
    assert "needs somebody pursuing" in gm.dialog.words and len(gm.state.figures) == 6
    gm.choose("OK")
    with gm.shift_held():
        gm.pick("Wolf")
    gm.press("delete")
    assert [figure.name for figure in gm.state.figures.values()] == ["Hare", "Wolf"]


@pytest.mark.parametrize("morale", [2, 12])
def test_one_morale_roll_for_those_selected(gm, morale):
    gm.open(crowd(morale=morale))
    gm.sweep(*GOBLINS)
    gm.choose("Morale")
    assert len(events(gm.moment.table, MoraleRolled)) == 1
    assert len(gm.state.in_chase("pursuing")) == (1 if morale == 2 else 5)


def test_the_targets_can_come_first_and_nobody_need_do_it(gm):
    gm.open(crowd())
    gm.sweep("Goblin 3", "Goblin 4")
    gm.choose("Target…", "Hare", "Other…", "Net", "Do it")
    gm.sweep("Goblin 1", "Goblin 2")
    gm.choose("Target…", "Nobody", "Effect", "Held", "Do it")
    assert [gm.figure(name).held for name in GOBLINS] == [1, 1, 2, 2]


def test_each_click_on_a_stack_takes_one_more_target(gm):
    gm.open(made(quarry(at=20), *(pursuer(f"Rat {n}", 3) for n in range(20)), pursuer("Cat", 9)))
    gm.pick("Hare")
    gm.choose("Shoot…")
    for _ in range(3):
        gm.pick("Rat 0")
    assert [gm.state.figures[each].at for each in gm.painter.group] == [3, 3, 3]
    gm.choose("3 more…", "Rat 19")
    assert len(gm.painter.group) == 4


def test_a_pack_is_split_struck_and_put_to_sleep_in_part(gm):
    gm.open(made(quarry(at=20), pursuer("Goblins", 5, pack=12), players="fleeing"))
    gm.pick("Hare")
    gm.choose("Cast…", "plus", "Cast")
    assert gm.figure("Goblins").members == 7
    gm.pick("Goblins")
    gm.choose("Strike…", "2")
    gm.pick("Goblins")
    gm.choose("Split…", "3")
    assert [figure.members for figure in gm.state.in_chase("pursuing")] == [2, 3]
    gm.check_save()
