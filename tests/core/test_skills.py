import pytest

from chasemat.core.scenario import Sheet
from chasemat.core.skills import skill_on
from tests.keyed import sheet_of


@pytest.mark.parametrize(
    ("name", "numbers", "rolled"),
    [
        ("climb", {"skills": {"climb": 1, "athletics": 5}}, ("climb", 1)),
        ("climb", {"skills": {"athletics": 5}, "strength": 7}, ("athletics", 5)),
        ("climb", {"skills": {"jump": 9}, "strength": 2}, ("strength", 2)),
        ("athletics", {"skills": {"climb": 1, "swim": 4, "jump": 4}}, ("jump", 4)),
        ("hide", {"skills": {"stealth": 9}}, ("stealth", 9)),
        ("hide", {"skills": {"stealth": 9, "sneak": 2}}, ("sneak", 2)),
        ("notice", {"skills": {"spot": -1}, "wisdom": 3}, ("spot", -1)),
        ("survival", {"skills": {"tracking": 4}}, ("tracking", 4)),
        ("ride", {"skills": {"animal handling": 3}}, ("animal handling", 3)),
        ("endurance", {"constitution": 2}, ("constitution", 2)),
        ("arcana", {"intelligence": -1}, ("intelligence", -1)),
        ("tumble", {"skills": {"dexterity": 3}}, ("dexterity", 3)),
        ("strength", {"skills": {"athletics": 5}}, ("strength", 0)),
        ("juggling", {"dexterity": 3}, ("juggling", 0)),
        ("hide", {}, ("hide", 0)),
    ],
)
def test_a_check_takes_the_skill_then_its_kin_then_the_ability(name, numbers, rolled):
    sheet = sheet_of("Nix", "fleeing", **numbers)
    assert skill_on(sheet, name) == rolled
    assert sheet.skill(name) == rolled[1]


def test_an_odd_pairing_swaps_the_ability_and_keeps_the_training():
    sheet = Sheet("Nix", "fleeing", skills={"athletics": 5}, strength=3, constitution=1, dexterity=4)
    assert skill_on(sheet, "athletics", "constitution") == ("athletics", 3)
    assert skill_on(sheet, "intimidation", "strength") == ("strength", 3)
    assert skill_on(sheet, "thieves' tools", "dexterity") == ("dexterity", 4)
