"""A fifth-edition caster's spells become its deeds. The creature is our own."""

import pytest

from tests.core.test_stat_blocks import PASTES
from tests.stats import under_stats

TOP = """Vesper Quill
Medium Humanoid (Wizard), Neutral Evil
AC 15 Initiative +2 (12)
HP 49 (11d8)
Speed 30 ft., Fly 20 ft.
Str 9 -1 -1 Dex 14 +2 +2 Con 11 +0 +0
Int 17 +3 +6 Wis 12 +1 +4 Cha 11 +0 +0
Traits
Wakeful. Magic can't put Vesper to sleep, slow her or age her.
"""
OF_2024 = """Actions
Spellcasting. Vesper casts one of these spells, using Intelligence (spell save DC 15):
At Will: Light, Fire Bolt
2/Day Each: Invisibility (self only), Hold Person (level 3 version), Delayed Blast Fireball
1/Day: Web
Bonus Actions
Misty Step (3/Day). Vesper casts Misty Step, using the same ability as Spellcasting."""
OF_2014 = """Spellcasting. Vesper uses Intelligence (spell save DC 15, +7 to hit with spell attacks).
Cantrips (at will): light, fire bolt
2nd level (3 slots): hold person*, misty step, web
7th level (1 slot): delayed blast fireball
Actions
Dagger. Melee Weapon Attack: +4 to hit. Hit: 4 (1d4 + 2) piercing damage."""


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize("spells", [OF_2024, OF_2014], ids=["2024", "2014"])
def test_the_spells_that_the_game_has_are_taken_with_the_casters_own_numbers(tmp_path, spells, paste):
    sheet, _ = under_stats(tmp_path, PASTES[paste](TOP + spells), "game: fifth")
    deeds = {each.name: each for each in sheet.deeds}
    assert list(deeds) == ["Web", "Hold Person", "Misty Step", "Fire Bolt"]
    assert [way.dc for way in deeds["Web"].trial.save + deeds["Web"].trial.again] == [15, 15]
    assert (deeds["Hold Person"].trial.dc, deeds["Fire Bolt"].trial.attack) == (15, 7)
    assert deeds["Misty Step"].cost == "bonus action"


def test_a_creature_that_casts_nothing_has_no_spells(tmp_path):
    assert under_stats(tmp_path, TOP, "game: fifth")[0].deeds == ()
