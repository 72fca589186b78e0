"""Printed blocks of each game, read into a scenario. The creatures are our own."""

import pytest

from chasemat.core.errors import ChaseError
from chasemat.core.reading.movement import pace
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.writer import write_scenario
from chasemat.files.stat_blocks.block import Shot
from chasemat.files.stat_blocks.reader import read_stat_block
from tests.core.test_stat_blocks import PASTES
from tests.stats import under_stats


def basic_fantasy(movement="40'", save_as="Fighter: 1", hit_dice="3", ac="14"):
    return (
        f"Mire Skimmer\nArmor Class: {ac}\nHit Dice: {hit_dice}\nNo. of Attacks: 1 peck\nDamage: 1d6 peck\n"
        f"Movement: {movement}\nNo. Appearing: 1d4\nSave As: {save_as}\nMorale: 8\n"
        "Treasure Type: None\nXP: 145"
    )


def dark_dungeons(move="30 ft., 80 ft. (Fly)", saves="Save: F4", kind="Animal", intelligence=2):
    return (
        f"Crag Kite\nSize: Large\nType: {kind}\nHabitat: Hills (Rare)\nWandering Group: 1d2 (Nil)\n"
        f"Lair Group: 1d6 (E)\nMove: {move}\nArmor Class: 3\nHit Dice: 7* (32 HP)\nAttacks: Bite (2d8)\n"
        f"{saves}\nAlignment: None\nIntelligence: {intelligence}\nMorale: 9\nXP Value: 850"
    )


def shadowdark(move="near (climb)", intelligence="+0", alignment="C"):
    return (
        f"## LANTERN FILCHER\n**AC** 12, **HP** 9, **ATK** 1 cosh +2 (1d4) or 1 sling (far) +3 (1d4), "
        f"**MV** {move}, "
        f"**S** -1 **D** +3 **C** +1 **I** {intelligence} **W** +1 **Ch** -1, **AL** {alignment}, **LV** 2"
    )


PATHFINDER_2 = """Gutter Prowler Creature 2
Uncommon Small Humanoid Ratfolk
Perception +8; darkvision
Languages Common
Skills Acrobatics +9, Athletics +5 (+7 to Climb), Sewer Lore +6, Stealth +10, Thievery +9
Str +1, Dex +4, Con +0, Int +2, Wis +2, Cha –1
AC 18; Fort +6, Ref +11, Will +8
HP 28
Speed 25 feet, climb 15 feet
Melee [one-action] shiv +10 (agile), Damage 1d4+3 piercing
Ranged [one-action] hand crossbow +10 (range increment 60 feet), Damage 1d6+2 piercing"""


def five(block):
    others = (int(block.keys[f"{name}_save"]) for name in ("wands", "paralysis", "spells"))
    wands, paralysis, spells = others
    return block.saves.body, wands, paralysis, block.saves.speed, spells


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize(
    ("text", "points"),
    [
        (basic_fantasy("Fly 120'"), 36),
        (basic_fantasy("60’"), 18),
        (basic_fantasy("30' (10')"), 9),
        (basic_fantasy("– 50' (10') –"), 15),
        (basic_fantasy("20' Unarmored 40'"), 6),
        (basic_fantasy("40' per round"), 12),
        ("Ditch Gnoll: AC 15, HD 2, #At 1 spear, Dam 1d6, Mv 30', Sv F2, Ml 8", 9),
        (dark_dungeons(), 9),
        (dark_dungeons("60’"), 18),
        (shadowdark(), 12),
        (shadowdark("double near"), 24),
        (PATHFINDER_2, 10),
        # The same labels with a falling armour class are those of B/X and its other kin.
        (basic_fantasy("120' (40')", ac="5"), 12),
        ("Ditch Gnoll: AC 5, HD 2, #AT 1, Dam 1d6, MV 90' (30'), SV F2, ML 8", 9),
    ],
    ids=lambda value: "" if isinstance(value, str) else None,
)
def test_a_blocks_labels_tell_its_rate(paste, text, points):
    block = read_stat_block(PASTES[paste](text))
    assert (pace(block.pace, block.is_speed).points, block.warnings) == (points, ())


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize(
    ("text", "saves"),
    [
        (basic_fantasy(save_as="Fighter: 16"), (7, 7, 9, 10, 11)),
        (basic_fantasy(save_as="Fighter: 8"), (9, 10, 12, 13, 14)),
        (basic_fantasy(save_as="Normal Man"), (13, 14, 15, 16, 18)),
        (basic_fantasy(save_as="Magic-User: by HD", hit_dice="4"), (12, 13, 12, 15, 13)),
        (basic_fantasy(save_as="Fighter: 1 (with Dwarf bonuses)"), (8, 9, 10, 12, 13)),
        (dark_dungeons(), (11, 12, 13, 14, 15)),
        (dark_dungeons(saves="Save: W12"), (9, 10, 9, 12, 10)),
        (
            dark_dungeons(
                saves="vs Death/Poison: 9\nvs Wand: 10\nvs Paralyse/Petrify: 11\nvs Dragon Breath: 12\n"
                "vs Rod/Staff/Spell: 13"
            ),
            (9, 10, 11, 12, 13),
        ),
        ("AC 6, HD 4, MV 120' (40'), Save F4, ML 8", (10, 11, 12, 13, 14)),
        ("AC 6 [13], HD 1, MV 120' (40'), SV D12 W13 P14 B15 S16 (1), ML 8", (12, 13, 14, 15, 16)),
    ],
    ids=lambda value: "" if isinstance(value, str) else None,
)
def test_each_game_has_its_own_five_saves(paste, text, saves):
    block = read_stat_block(PASTES[paste](text))
    assert (five(block), block.warnings) == (saves, ())


def test_what_is_not_read_of_a_save_is_told():
    (warning,) = read_stat_block(basic_fantasy(save_as="Fighter: 2 to 6")).warnings
    assert '"Fighter: 2 to 6"' in warning
    assert "fighter of level 2" in warning


def test_a_table_of_several_kinds_is_told():
    (warning,) = read_stat_block(basic_fantasy("50'", "Fighter: 2", "2 4 6", "13 15 17")).warnings
    assert "first column" in warning


@pytest.mark.parametrize(
    ("text", "head", "expected"),
    [
        (basic_fantasy("Fly 120'"), "", {"movement": 36, "flies": True, "hp": 14, "ac": 14, "morale": 8}),
        (
            basic_fantasy("40' per round", "Fighter: 16"),
            "",
            {"movement": 12, "body_save": 7, "speed_save": 10},
        ),
        (basic_fantasy("60'"), "", {"movement": 18, "flies": False}),
        (dark_dungeons(), "", {"hp": 32, "ac": 3, "size": "large", "mind": "beast", "morale": 9}),
        (shadowdark(), "save_dc: 15", {"movement": 12, "dexterity": 3, "speed_save": 3, "hp": 9, "ac": 12}),
        (shadowdark("double near (fly)"), "rules: dash", {"movement": 24, "flies": True}),
        (
            PATHFINDER_2,
            "save_dc: 15",
            {
                "body_save": 6,
                "speed_save": 11,
                "will_save": 8,
                "initiative": 8,
                "charisma": -1,
                "size": "small",
            },
        ),
    ],
    ids=lambda value: "" if isinstance(value, str) else None,
)
def test_a_block_under_stats(tmp_path, text, head, expected):
    sheet, warnings = under_stats(tmp_path, text, head)
    assert ({key: getattr(sheet, key) for key in expected}, warnings) == (expected, [])


def test_an_old_school_character_keeps_its_scores_and_chances(tmp_path):
    text = "AC 7, hp 9, MV 120' (40'), SV T3\n"
    text += "STR 9 DEX 16 CON 11 INT 10 WIS 8 CHA 12\nSkills Hide 25%, Climb 87%"
    sheet, warnings = under_stats(tmp_path, text, "game: old-school")
    chances = {name: sheet.chances[name].words for name in ("dexterity", "hide", "climb")}
    assert (chances, warnings) == ({"dexterity": "16", "hide": "25%", "climb": "87%"}, [])
    assert (sheet.dexterity, sheet.skills["hide"], sheet.wands_save) == (2, 7, 14)


def test_a_ranged_attack_is_a_deed_unless_the_figure_has_its_own(tmp_path):
    (sling,) = under_stats(tmp_path, shadowdark(), "game: shadowdark")[0].deeds
    assert (sling.name, sling.kind, sling.trial.attack, sling.effect.damage.sides) == ("Sling", "shot", 3, 4)
    path = tmp_path / "chase.yaml"
    path.write_text(path.read_text() + "    deeds: none\n")
    assert read_scenario(path).scenario.figures[1].deeds == ()


def test_armour_is_as_hard_to_hit_in_the_other_kind_of_chase(tmp_path):
    assert under_stats(tmp_path, dark_dungeons(), "save_dc: 15")[0].ac == 16
    assert under_stats(tmp_path, shadowdark().replace("12", "8"))[0].ac == 10


@pytest.mark.parametrize("paste", PASTES)
def test_pathfinder_2(paste):
    block = read_stat_block(PASTES[paste](PATHFINDER_2))
    assert block.name == "Gutter Prowler"
    assert list(block.abilities.values()) == [1, 4, 0, 2, 2, -1]
    assert block.skills == {
        **{"acrobatics": 9, "athletics": 5, "sewer lore": 6, "stealth": 10, "thievery": 9, "perception": 8}
    }
    assert (block.keys["hp"], block.keys["ac"], block.keys["mind"]) == ("28", "18", "thinking")


def fifth(kind, intelligence=10, more=""):
    return (
        f"Small Dragon Statue\n{kind}, unaligned\nArmor Class 15 (natural armor)\nHit Points 33 (6d8 + 6)\n"
        f"Speed 30 ft.\nSTR DEX CON INT WIS CHA\n10 (+0) 14 (+2) 12 (+1) {intelligence} "
        f"({(intelligence - 10) // 2:+}) 12 (+1) 7 (-2)\n{more}"
    )


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (fifth("Large beast", 3), {"size": "large", "mind": "beast", "hp": "33", "ac": "15"}),
        (fifth("Medium swarm of Tiny beasts", 2), {"size": "medium", "mind": "beast"}),
        (fifth("Huge construct", 3), {"size": "huge", "mind": "mindless"}),
        (fifth("Medium or Small Humanoid"), {"size": "medium", "mind": "thinking"}),
        (fifth("Large giant", 5, "Languages Giant"), {"mind": "thinking"}),
        (fifth("Large dragon", 5, "Languages —"), {"mind": "beast"}),
        (fifth("Tiny fey", 9, "Saving Throws Dex +4, Wis +3"), {"will_save": "+3"}),
        (
            "Bone Heap\nColossal Undead\nHit Dice: 4d12 (26 hp)\nSpeed: 30 ft.\nArmor Class: 13, touch 11\n"
            "Saves: Fort +1, Ref +2, Will +4\nAbilities: Str 13, Dex 13, Con —, Int —, Wis 10, Cha 1",
            {"size": "gargantuan", "mind": "mindless", "hp": "26", "ac": "13", "will_save": "+4"},
        ),
        (PATHFINDER_2.replace("Humanoid Ratfolk", "Beast"), {"mind": "thinking"}),
        (PATHFINDER_2.replace("Humanoid Ratfolk", "Mindless Undead"), {"mind": "mindless"}),
        (shadowdark(intelligence="-3", alignment="N"), {"mind": "beast"}),
        (shadowdark(intelligence="-2"), {"mind": None}),
        (dark_dungeons(kind="Undead", intelligence=1), {"mind": "mindless"}),
        ("AC 7 [12], HD 2+2 (11hp), MV 180' (60'), SV 14, ML 6", {"ac": "7", "hp": "11", "morale": "6"}),
        ("AC -2, HD 9, hp 41, MV 90' (30'), Save F9", {"ac": "-2", "hp": "41", "size": None, "mind": None}),
        (basic_fantasy(hit_dice="3+1*"), {"hp": "15"}),
        ("AC 12 HP 2d8+1 (10) MV 120' (40') SV 14", {"hp": "10"}),
        (basic_fantasy(hit_dice="1-1"), {"hp": "4"}),
        (basic_fantasy(hit_dice="½ (1d4 hit points)"), {"hp": "2"}),
        (basic_fantasy(hit_dice="1 Hit Point"), {"hp": "1"}),
        (basic_fantasy(hit_dice="3 to 6", ac="13 to 16"), {"hp": None, "ac": None}),
    ],
    ids=lambda value: "" if isinstance(value, str) else None,
)
def test_what_a_creature_is(paste, text, expected):
    keys = read_stat_block(PASTES[paste](text)).keys
    assert {key: keys.get(key) for key in expected} == expected


BOW = "Ranged Weapon Attack: +4 to hit, range 80/320 ft., one target. Hit: 5 (1d6 + 2) piercing damage"


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize(
    ("text", "shot"),
    [
        (fifth("Small fey", more=f"Actions\n***Reed Bow.*** {BOW}."), Shot("Reed Bow", 4, "1d6+2")),
        (fifth("Small fey", more=f"Actions\nThorn (Recharge 5-6). {BOW}."), None),
        (fifth("Small fey", more=f"Actions\nVenom Dart. {BOW}, and the target falls asleep."), None),
        (shadowdark(), Shot("Sling", 3, "1d4")),
        (
            "AC 2 [17], Att 1 × axe (1d8) or 1 × crossbow (1d6), THAC0 17 [+2], MV 60’ (20’)",
            Shot("Crossbow", 2, "1d6"),
        ),
        ("Attacks 1 × Short bow (1d6+1)\nTHAC0 20 [-1]\nMovement 90’ (30’)", Shot("Short bow", -1, "1d6+1")),
        ("Att 1 × dart (1d4 + poison), THAC0 19 [0], MV 60’ (20’)", None),
        ("Att 1 × weapon (2d4 or by weapon + 1), THAC0 18 [+1], MV 90’ (30’)", None),
        (PATHFINDER_2, Shot("Hand crossbow", 10, "1d6+2")),
        ("Speed 30 ft.\nFort +1, Ref +2, Will +0\nRanged short bow +4 (1d4/×3)", Shot("Short bow", 4, "1d4")),
        ("Speed 30 ft.\nAttack: Club +2 melee (1d6) or sling +3 ranged (1d4-1)", Shot("Sling", 3, "1d4-1")),
    ],
    ids=lambda value: "" if isinstance(value, str) else None,
)
def test_a_plain_ranged_attack(paste, text, shot):
    assert read_stat_block(PASTES[paste](text)).shot == shot


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{shadowdark()}\n{shadowdark()}", "2 stat blocks"),
        (f"{basic_fantasy()}\n{basic_fantasy()}", "2 stat blocks"),
        ("AC 12, HP 9, MV near, S -1, D +3", "six stats"),
    ],
    ids=range(3),
)
def test_what_is_not_one_whole_block(text, cause):
    with pytest.raises(ChaseError, match=cause):
        read_stat_block(text)


def typed(tmp_path, game, keys):
    path = tmp_path / "typed.yaml"
    path.write_text(
        f"game: {game}\nfigures:\n- {{name: A, side: fleeing, {keys}}}\n- {{name: B, side: pursuing}}"
    )
    return read_scenario(path)


@pytest.mark.parametrize(
    ("game", "keys", "points"),
    [
        *(
            ("basic fantasy", f"movement: {rate}", 18)
            for rate in ("60'", "60", "60 ft", "18", "180' per turn")
        ),
        ("basic fantasy", "movement: 30' (10')", 9),
        ("basic fantasy", "movement: 120' (40')", 12),
        ("basic fantasy", "movement: 10", 3),
        ("basic fantasy", "movement: 7", 7),
        ("basic fantasy", "speed: 30 ft", 12),
        ("basic fantasy", 'stats: "AC 14, HD 2, MV 60\', Save F2"', 18),
        ("shadowdark", "speed: near", 12),
        ("shadowdark", "movement: Double Near (fly)", 24),
    ],
)
def test_a_typed_rate_is_read_as_the_game_prints_it_and_written_back(tmp_path, game, keys, points):
    reading = typed(tmp_path, game, keys)
    assert (reading.scenario.figures[0].movement, list(reading.warnings)) == (points, [])
    write_scenario(reading.scenario, tmp_path / "again.yaml")
    assert read_scenario(tmp_path / "again.yaml").scenario.figures == reading.scenario.figures


@pytest.mark.parametrize(
    ("game", "line", "saves"),
    [
        ("basic fantasy", "F16", (7, 7, 9, 10, 11)),
        ("old-school", "Thief 5", (12, 13, 11, 14, 13)),
        ("old-school", "D8 W9 P10 B13 S12", (8, 9, 10, 13, 12)),
        ("old-school", "8/9/10/13/12", (8, 9, 10, 13, 12)),
    ],
)
def test_a_typed_line_of_saves_gives_all_five_of_the_game(tmp_path, game, line, saves):
    sheet = typed(tmp_path, game, f"saves: {line}").scenario.figures[0]
    assert (
        sheet.body_save,
        sheet.wands_save,
        sheet.paralysis_save,
        sheet.speed_save,
        sheet.spells_save,
    ) == saves
