"""A party that two windows change."""

import pytest

from chasemat.files.library.party import Party
from chasemat.play.planning import cast
from chasemat.play.planning.party_merge import merged
from chasemat.play.planning.plan import Plan

FIRST = Plan.new(Party())


def member(plan, name):
    return next(each for each in cast.groups(plan.scenario, plan.side_of(True)) if each.sheet.name == name)


def edited(plan, who, **changes):
    group = member(plan, who)
    return plan.with_sheet(group, group.sheet.replace(**changes))


def without(plan, name):
    return plan.with_number(member(plan, name), 0)


def joined(plan, name):
    return plan.with_added(next(each for each in plan.choices(plan.side_of(True)) if each.name == name))


CHANGES = {
    "flees": lambda plan: plan.having(cast.turned_about(plan.scenario)),
    "game": lambda plan: plan.in_game("fifth"),
    "rules": lambda plan: plan.under("increments"),
    "name": lambda plan: edited(plan, "Fighter", name="Ash"),
    "dice": lambda plan: edited(plan, "Magic-user", dice="table"),
    "leaves": lambda plan: without(plan, "Cleric"),
    "joins": lambda plan: joined(plan, "Elf"),
}


@pytest.mark.parametrize("ours", CHANGES)
@pytest.mark.parametrize("theirs", ["flees", "name", "dice", "leaves", "joins"])
def test_two_changes_give_what_one_window_would_have(ours, theirs):
    mine, other = CHANGES[ours](FIRST), CHANGES[theirs](FIRST)
    both = other if ours == theirs else CHANGES[ours](other)
    assert merged(FIRST.party, mine.party, other.party) == both.party
    assert merged(FIRST.party, other.party, mine.party) == both.party


def test_one_member_keeps_a_new_name_from_one_window_and_skills_from_both():
    theirs = edited(FIRST, "Fighter", name="Ash", skills={"cook": 2})
    ours = edited(FIRST, "Fighter", movement=6, skills={"sail": 3})
    ash = merged(FIRST.party, ours.party, theirs.party).sheets[0]
    assert (ash.name, ash.movement, ash.skills) == ("Ash", 6, {"cook": 2, "sail": 3})


def test_a_save_typed_under_one_game_is_converted_to_the_other_windows():
    ours, theirs = edited(FIRST, "Fighter", body_save=9), FIRST.in_game("d20")
    party = merged(FIRST.party, ours.party, theirs.party)
    assert (party.game, party.sheets[0].body_save) == ("d20", 6)


def test_an_edit_outranks_a_removal():
    one, other = edited(FIRST, "Thief", name="Wren").party, without(FIRST, "Thief").party
    assert merged(FIRST.party, one, other) == merged(FIRST.party, other, one) == one
