from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from chasemat.core.errors import ChaseError
from chasemat.core.reading.movement import pace
from chasemat.files.stat_blocks.reader import read_stat_block

BLOCKS = yaml.safe_load(Path(__file__).with_name("stat_blocks.yaml").read_text(encoding="utf-8"))
PASTES = {
    "as it is": str,
    "on one line": lambda text: " ".join(text.split()),
    "from Windows": lambda text: text.replace("\n", "\r\n\r\n").replace(" ft", "\xa0ft"),
}


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize("case", BLOCKS, ids=lambda case: case["layout"])
def test_a_pasted_stat_block(case, paste):
    block = read_stat_block(PASTES[paste](case["text"]))
    assert pace(block.pace, block.is_speed).points == case["pace"]
    assert list(block.abilities.values()) == case.get("abilities", [])
    assert [block.saves.body, block.saves.speed] == case["saves"]
    assert block.skills == case.get("skills", {})
    assert block.name == case["name"]
    assert case.get("keys", {}).items() <= block.keys.items()
    assert (
        [case["warning"] in each for each in block.warnings] == [True]
        if "warning" in case
        else not block.warnings
    )


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize(
    ("place", "moves", "points"), [(0, "climb", 8), (4, "fly", 32), (7, "swim", 12), (9, "burrow", 9)]
)
def test_the_whole_line_of_movement_is_kept(paste, place, moves, points):
    block = read_stat_block(PASTES[paste](BLOCKS[place]["text"]))
    assert pace(block.pace, block.is_speed, moves).points == points


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A tall man in a grey cloak, who moves with speed.", "not a stat block"),
        ("", "not a stat block"),
        (BLOCKS[0]["text"] + BLOCKS[1]["text"], "2 stat blocks"),
        (BLOCKS[9]["text"] + "\n" + BLOCKS[10]["text"], "2 stat blocks"),
        ("Speed 30 ft. " * 3000, "30,000 characters"),
    ],
    ids=range(5),
)
def test_what_is_not_one_stat_block(text, cause):
    with pytest.raises(ChaseError, match=cause):
        read_stat_block(text)


def test_what_was_left_out_is_told():
    (cut_short,) = read_stat_block("Speed 30 ft. Str 14 +2 +2 Dex 16 +3 +3 Con 12 +1 +1").warnings
    assert "intelligence, wisdom, charisma" in cut_short
    (garbled,) = read_stat_block("Speed 30 ft.\nSkills Athletics +4, Stealth t6").warnings
    assert "Stealth t6" in garbled


FIFTH = "Speed 30 ft.\nSTR DEX CON INT WIS CHA\n10 (+0) 14 (+2) 12 (+1) 13 (+1) 12 (+1) 7 (-2)\n"
PATHFINDER = "Haunt CR 9\nInit +3; Senses Perception +7\nFort +4, Ref +7, Will +2\nSpeed 40 ft.\n"


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        *[
            (FIFTH + trait, "cunning", "yes")
            for trait in (
                "Bonus Actions\nGrave Speed. The thrall takes the Dash or Disengage action.",
                "CUNNING ACTION. On each turn it can Dash as a bonus action.",
                "Fleet. On each of its turns, it can use a bonus action to take the Dash or Hide action.",
                "Spry. It can take the Dash action as a Bonus Action.",
            )
        ],
        *[
            (FIFTH + trait, "cunning", None)
            for trait in (
                "Bonus Actions\nSurge (Recharge 5-6). It takes the Dash action.",
                "Spurt (1/Day). It can Dash as a bonus action.",
                "Bonus Actions\nFoam Dash. It moves up to its Swim Speed.",
                "Bonus Actions\nDuck. It takes the Hide action.\nReactions\nBolt. It takes the Dash action.",
                "Dread. A frightened creature must take the Dash action.",
            )
        ],
        (FIFTH + "Senses passive Perception 18", "passive_perception", "18"),
        (FIFTH + "Senses Passive Perception 11", "passive_perception", None),
        (FIFTH + "Skills Perception +3\nPassive Wisdom (Perception): 13", "passive_perception", None),
        (FIFTH + "CR 1/4 (XP 50; PB +3)", "proficiency", "+3"),
        (FIFTH + "Challenge 2 (450 XP) Proficiency Bonus +4", "proficiency", "+4"),
        *[
            (f"{FIFTH}Challenge {cr}", "proficiency", f"+{n}")
            for cr, n in (("1/8", 2), (4, 2), (5, 3), (30, 9))
        ],
        (PATHFINDER, "proficiency", None),
    ],
)
def test_what_the_rest_of_a_block_says(paste, text, key, value):
    assert read_stat_block(PASTES[paste](text)).keys.get(key) == value


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize(
    ("lines", "skills"),
    [
        (
            "Skills Bluff +4\nSpellcraft +3, Stealth +12\nLanguages Common",
            {"bluff": 4, "spellcraft": 3, "stealth": 12},
        ),
        ("Skills Bluff +4\nAppraise +3\nStealth +12", {"bluff": 4, "appraise": 3, "stealth": 12}),
        ("Feats Skill Focus (Perception), Toughness\nSkills Climb +11", {"climb": 11}),
        ("Feats Skill Focus (Stealth)\nSkills Climb +11", {"climb": 11}),
        ("Rare Skills Lore +2\nSkills Climb +11, Hide +2", {"climb": 11, "hide": 2}),
        ("Skills Hide +9*, Swim —, Climb +1, Ride —\nFeats Dodge", {"hide": 9, "climb": 1}),
    ],
)
def test_a_list_of_skills_is_read_to_its_end(paste, lines, skills):
    block = read_stat_block(PASTES[paste](PATHFINDER + lines))
    assert (block.skills, block.warnings) == (skills | {"perception": 7}, ())


@pytest.mark.parametrize("paste", PASTES)
def test_a_creature_with_a_rate_for_each_shape_is_one_creature(paste):
    text = (
        "# Moor Changeling\n| Hit Dice | 4 (18hp) |\n| Movement | 150’ (50’) |\n"
        "| Saving Throws | D10 W11 P12 B13 S14 (4) |\n\n"
        "- **As a hare:** **AC** 7, **MV** 210’ (70’).\n- **As a crow:** **MV** 240’ (80’) flying."
    )
    block = read_stat_block(PASTES[paste](text))
    assert pace(block.pace, block.is_speed).points == 15
    with pytest.raises(ChaseError, match="2 stat blocks"):
        read_stat_block(PASTES[paste](f"{text}\n{text}"))


@pytest.mark.parametrize("comment", ["<!-- https://example.invalid/b -->", "%% Speed 90 ft. %%", "{#badger}"])
def test_a_comment_is_no_part_of_a_block(comment):
    block = read_stat_block(f"___\n> ## Ditch Badger {comment}\n> - **Armor Class** 12\n{FIFTH}")
    assert (block.name, block.pace) == ("Ditch Badger", "30 ft.")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.data())
def test_a_mangled_stat_block_is_read_or_refused(data):
    text = data.draw(st.sampled_from(BLOCKS))["text"]
    start, end = sorted(data.draw(st.integers(0, len(text))) for _ in range(2))
    try:
        block = read_stat_block(text[:start] + data.draw(st.text("()+-0 9\n,%", max_size=3)) + text[end:])
        assert 0 < pace(block.pace, block.is_speed).points <= 120
    except ChaseError as refusal:
        assert str(refusal)


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("Brunhild, Dwarf 3:", "Brunhild"),
        ("Osric, Human Magic-User level 2:", "Osric"),
        ("Sister Ama, Cleric (4):", "Sister Ama"),
        ("Bat, Giant:", "Bat, Giant"),
        ("Zombie, Dwarf:", "Zombie, Dwarf"),
    ],
)
def test_a_characters_class_and_level_are_no_part_of_its_name(heading, name):
    assert read_stat_block(f"{heading} AC 4, HP 17, MV 60' (20'), SV D8 W9 P10 B13 S12").name == name
