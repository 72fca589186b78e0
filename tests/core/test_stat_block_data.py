"""One creature of our own, as each tool would store it."""

import json
import re
import subprocess
import sys
from copy import deepcopy

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from chasemat.core.errors import ChaseError
from chasemat.core.skills import ABILITIES
from chasemat.files.stat_blocks.block import Shot
from chasemat.files.stat_blocks.reader import is_block_file, read_block_file, read_stat_block
from tests.stats import under_stats

NAME = "Dune Wriggler"
SCORES = dict(zip(ABILITIES, (12, 16, 14, 3, 12, 7), strict=True))
SHORT = {name[:3]: score for name, score in SCORES.items()}
MODIFIERS = {name: (score - 10) // 2 for name, score in SHORT.items()}
# A reader that searched the text would take these for its numbers.
PROSE = "Speed 90 ft. Skills Stealth +19. STR 30 DEX 30 CON 30. Hit Points 500"
SPIT = "Ranged Weapon Attack: +6 to hit, range 30 ft., one target. Hit: 6 (1d6 + 3) acid damage."
DASH = "It takes the Dash action."

OPEN5E = {
    **{"name": NAME, "desc": PROSE, "size": "Large", "type": "Beast", "armor_class": 13, "hit_points": 30},
    **{"speed": {"burrow": 10, "walk": 40, "hover": False}, **SCORES, "challenge_rating": "5"},
    **{"dexterity_save": 6, "constitution_save": None, "skills": {"stealth": 6}},
    "actions": [{"name": "Spit", "desc": SPIT}],
    "bonus_actions": [{"name": "Slither", "desc": DASH}],
}
OPEN5E_2 = {
    **{"name": NAME, "size": {"name": "Large", "key": "large"}, "type": {"name": "Beast", "key": "beast"}},
    **{"armor_class": 13, "hit_points": 30, "ability_scores": SCORES, "challenge_rating": 5.0},
    **{"speed": {"walk": 40.0, "unit": "feet", "burrow": 10.0}, "speed_all": {"walk": 40.0, "swim": 20.0}},
    **{"saving_throws": {"dexterity": 6}, "skill_bonuses": {"stealth": 6}, "passive_perception": 11},
    "actions": [
        {"name": "Slither", "desc": DASH, "action_type": "BONUS_ACTION"},
        {"name": "Spit", "desc": SPIT, "action_type": "ACTION"},
    ],
}
SRD_API = {
    **{key: value for key, value in OPEN5E.items() if "_save" not in key and key != "skills"},
    **{"index": "dune-wriggler", "armor_class": [{"type": "natural", "value": 13}]},
    "speed": {"burrow": "10 ft.", "walk": "40 ft."},
    "proficiencies": [
        {"value": 6, "proficiency": {"index": index}} for index in ("saving-throw-dex", "skill-stealth")
    ],
}
IMPROVED_INITIATIVE = {
    **{"Name": NAME, "Type": "Large beast, unaligned", "Description": PROSE, "Challenge": "5"},
    **{"HP": {"Value": 30, "Notes": "(4d10+8)"}, "AC": {"Value": 13, "Notes": ""}, "InitiativeModifier": 0},
    **{"Speed": ["40 ft.", "burrow 10 ft."], "Abilities": {key.title(): each for key, each in SHORT.items()}},
    **{"Saves": [{"Name": "Dex", "Modifier": 6}], "Skills": [{"Name": "Stealth", "Modifier": 6}]},
    "Actions": [{"Name": "Spit", "Content": SPIT, "Usage": ""}],
    "BonusActions": [{"Name": "Slither", "Content": DASH}],
}
FIVE_E_TOOLS = {
    **{"name": NAME, "size": ["L"], "type": {"type": "beast", "tags": ["worm"]}, **SHORT, "cr": {"cr": "5"}},
    **{"ac": [{"ac": 13, "from": ["natural armor"]}], "hp": {"average": 30, "formula": "4d10 + 8"}},
    "speed": {"burrow": {"number": 10, "condition": "(in sand)"}, "walk": 40},
    **{"save": {"dex": "+6"}, "skill": {"stealth": "+6"}, "passive": 11},
    "action": [
        {
            "name": "Spit",
            "entries": ["{@atk rw} {@hit 6} to hit, range 30 ft. {@h}6 ({@damage 1d6 + 3}) acid damage."],
        }
    ],
    "bonus": [{"name": "Slither", "entries": ["It takes the {@action Dash|XPHB} action."]}],
}
FOUNDRY = {
    **{"name": NAME, "type": "npc"},
    "system": {
        "abilities": {key: {"value": each, "proficient": int(key == "dex")} for key, each in SHORT.items()},
        "attributes": {
            **{"ac": {"flat": None, "calc": "default"}, "hp": {"value": 4, "max": 30}, "init": {"bonus": ""}},
            "movement": {"burrow": 10, "climb": 0, "fly": None, "walk": 40, "units": "ft"},
        },
        "details": {"biography": {"value": PROSE}, "type": {"value": "beast"}, "cr": 5},
        "traits": {"size": "lg"},
        "skills": {"ste": {"value": 1, "ability": "dex"}, "per": {"value": 0, "ability": "cha"}},
    },
    "items": [
        {
            **{"name": "Slither", "type": "feat"},
            "system": {
                "description": {"value": f"<p>{DASH}</p>"},
                "activities": {"a": {"activation": {"type": "bonus"}}},
            },
        }
    ],
}
OBSIDIAN = {
    **{"layout": "Basic 5e Layout", "name": NAME, "size": "Large", "type": "beast", "ac": 13, "hp": 30},
    **{"speed": "40 ft., burrow 10 ft.", "stats": list(SCORES.values()), "cr": 5},
    **{
        "saves": [{"dexterity": 6}],
        "skillsaves": [{"name": "[Stealth](rules/skills.md#Stealth)", "desc": "+6"}],
    },
    **{"actions": OPEN5E["actions"], "bonus_actions": OPEN5E["bonus_actions"]},
}
FIFTH = {
    "Open5e": OPEN5E,
    "a page of Open5e": {"count": 1, "next": None, "results": [OPEN5E]},
    "a key for each skill": OPEN5E | {"skills": None, "stealth": 6},
    "Open5e, version 2": OPEN5E_2,
    "the 5e SRD API": SRD_API,
    "Improved Initiative": IMPROVED_INITIATIVE,
    "an export of Improved Initiative": {"Creatures.a1b2": json.dumps(IMPROVED_INITIATIVE)},
    "5etools": FIVE_E_TOOLS,
    "a file of 5etools": {"_meta": {"sources": []}, "monster": [FIVE_E_TOOLS]},
    "Foundry": FOUNDRY,
    "an old Foundry": {"data" if key == "system" else key: value for key, value in FOUNDRY.items()},
    "Obsidian": OBSIDIAN,
}

FOUNDRY_PATHFINDER = {
    **{"name": NAME, "type": "npc"},
    "items": [{"name": "Dune Lore", "type": "lore", "system": {"mod": {"value": 4}}}],
    "system": {
        "abilities": {key: {"mod": each} for key, each in MODIFIERS.items()},
        "attributes": {
            **{"ac": {"value": 18}, "hp": {"max": 30}},
            "speed": {"otherSpeeds": [{"type": "burrow", "value": 10}], "value": 40},
        },
        "perception": {"mod": 7},
        "saves": {"fortitude": {"value": 8}, "reflex": {"value": 11}, "will": {"value": 5}},
        "skills": {"stealth": {"base": 9}},
        "traits": {"size": {"value": "lg"}, "value": ["animal"]},
    },
}
OBSIDIAN_PATHFINDER = {
    **{"layout": "Basic Pathfinder 2e Layout", "name": NAME, "size": "Large", "trait_01": [["animal"]]},
    **{"perception": [{"name": "Perception", "desc": "+7; tremorsense 30 feet"}], "ac": 18, "hp": 30},
    "skills": [{"name": "Skills", "desc": "__Stealth__: +9 (1d20+9); [[lore|Dune Lore]] +4; "}],
    **{"abilityMods": list(MODIFIERS.values()), "speed": "40 feet,  burrow 10 feet"},
    "armorclass": [{"name": "AC", "desc": "18; __Fort__ +8, __Ref__: +11, __Will__ +5; +1 against poison"}],
}
PATHBUILDER = {
    "success": True,
    "build": {
        **{"name": "Wren", "level": 3, "size": 1, "sizeName": "Small", "abilities": SHORT | {"int": 10}},
        "attributes": {
            **{
                "ancestryhp": 6,
                "classhp": 8,
                "bonushp": 0,
                "bonushpPerLevel": 1,
                "speed": 25,
                "speedBonus": 5,
            }
        },
        "proficiencies": {"perception": 4, "fortitude": 2, "reflex": 4, "will": 4, "stealth": 4, "arcana": 0},
        **{"mods": {"Stealth": {"Item Bonus": 1}}, "lores": [["Sewer", 2]], "acTotal": {"acTotal": 19}},
    },
}


def fenced(data):
    return f"# A note\n\n{PROSE}\n\n```statblock\n{yaml.safe_dump(data, sort_keys=False)}```\n"


def with_value(data, path, value):
    data = inside = deepcopy(data)
    *steps, last = path.split(".")
    for step in steps:
        inside = inside[step]
    inside[last] = value
    return data


FORMS = {
    "JSON": lambda data: (json.dumps(data), "|"),
    "JSON from Windows": lambda data: (json.dumps(data, indent=2).replace("\n", "\r\n"), "|"),
    "YAML": lambda data: (yaml.safe_dump(data), "|"),
    "nested JSON": lambda data: (json.dumps(data), ""),
    "nested YAML": lambda data: (yaml.safe_dump(data), ""),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("tool", FIFTH)
def test_every_tool_gives_the_same_sheet(tmp_path, tool, form):
    text, bar = FORMS[form](FIFTH[tool])
    sheet, warnings = under_stats(tmp_path, text, "rules: dash", bar)
    assert (sheet.movement, sheet.dexterity, sheet.intelligence, sheet.initiative) == (16, 3, -4, 3)
    assert (sheet.body_save, sheet.speed_save, sheet.skills, sheet.skill("hide")) == (2, 6, {"stealth": 6}, 6)
    assert (sheet.hp, sheet.ac, sheet.size, sheet.mind, sheet.flies) == (30, 13, "large", "beast", False)
    assert (sheet.own["proficiency"], sheet.own["cunning"], warnings) == (3, True, [])


@pytest.mark.parametrize("tool", [tool for tool in FIFTH if "Foundry" not in tool])
def test_a_tools_name_rates_and_ranged_attack(tool):
    block = read_stat_block(json.dumps(FIFTH[tool]))
    assert (block.name, block.pace, block.shot) == (NAME, "40 ft., burrow 10 ft.", Shot("Spit", 6, "1d6+3"))


@pytest.mark.parametrize(
    "text",
    [
        fenced(OBSIDIAN),
        f"---\ntags: [monster]\nstatblock: inline\n---\n{fenced(OBSIDIAN)}",
        f"---\nstatblock: true\n{yaml.safe_dump(OBSIDIAN)}---\n{PROSE}",
        f"---\nstatblock: true\n{yaml.safe_dump(OBSIDIAN)}---\n```statblock\nmonster: {NAME}\n```",
        "".join(f"> {line}\n" for line in fenced(OBSIDIAN).splitlines()),
        "\ufeff" + fenced(OBSIDIAN).replace("\n", "\r\n").replace("  ", "\xa0\xa0"),
        fenced(OBSIDIAN).replace("hp: 30", "hp: 30\nhp: 30"),
        fenced(OBSIDIAN).replace("- name: Spit", "- !!some.Trait\n  name: Spit"),
        f"```json\n{json.dumps(OBSIDIAN)}\n```",
    ],
    ids=range(9),
)
def test_an_obsidian_note(text):
    assert read_stat_block(text) == read_stat_block(json.dumps(OBSIDIAN))


def test_a_creature_with_no_armour_class_is_still_its_tools():
    block = read_stat_block(json.dumps(OPEN5E | {"armor_class": None}))
    assert (block.keys.get("ac"), block.keys["hp"], block.warnings) == (None, "30", ())


def test_the_window_opens_without_the_readers():
    script = (
        "import sys, chasemat.ui.app, chasemat.ui.screens.start.screen, chasemat.ui.screens.editor.screen,"
        "chasemat.ui.screens.chase.screen; print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert set(re.findall(r"stat_blocks\.(\w+)", loaded)) == {"block"}


def test_obsidians_own_way_with_skills(tmp_path):
    skills = [{"perception": 3}, {"stealth": 5}]
    sheet, warnings = under_stats(tmp_path, fenced(OBSIDIAN | {"skillsaves": skills}), "rules: dash")
    assert (sheet.movement, sheet.dexterity, sheet.skill("hide"), sheet.skill("notice")) == (16, 3, 5, 3)
    assert not warnings


@pytest.mark.parametrize("text", [json.dumps(FOUNDRY_PATHFINDER), fenced(OBSIDIAN_PATHFINDER)], ids=range(2))
def test_pathfinder_2(tmp_path, text):
    sheet, warnings = under_stats(tmp_path, text, "save_dc: 15")
    assert (sheet.movement, sheet.dexterity, sheet.initiative, warnings) == (16, 3, 7, [])
    assert (sheet.body_save, sheet.speed_save, sheet.will_save) == (8, 11, 5)
    assert sheet.skills == {"stealth": 9, "dune lore": 4, "perception": 7}
    assert (sheet.hp, sheet.ac, sheet.size, sheet.mind) == (30, 18, "large", "beast")


def test_a_pathbuilder_character_is_added_up(tmp_path):
    sheet, warnings = under_stats(tmp_path, json.dumps(PATHBUILDER), "save_dc: 15")
    assert (sheet.movement, sheet.body_save, sheet.speed_save, sheet.will_save) == (12, 7, 10, 8)
    assert sheet.skills == {"stealth": 11, "perception": 8, "sewer lore": 5}
    assert (sheet.hp, sheet.ac, sheet.size, sheet.initiative, warnings) == (39, 19, "small", 8, [])


def test_a_foundry_character_has_its_class_species_and_armour():
    def armour(kind, value, dex=None, equipped=True):
        own = {"type": {"value": kind}, "armor": {"value": value, "dex": dex}, "equipped": equipped}
        return {"name": kind, "type": "equipment", "system": own}

    data = with_value(
        with_value(FOUNDRY, "system.details.cr", None), "system.attributes.movement", {"units": "ft"}
    )
    data["items"] = [
        {"name": "Rogue", "type": "class", "system": {"levels": 9}},
        {"name": "Elf", "type": "race", "system": {"movement": {"walk": 35}}},
        *(armour("medium", 14, 2), armour("shield", 2), armour("heavy", 18, equipped=False)),
    ]
    block = read_stat_block(json.dumps(data))
    assert (block.pace, block.keys["ac"], block.skills, block.warnings) == (
        "35 ft.",
        "18",
        {"stealth": 7},
        (),
    )


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (OPEN5E | {"saving_throws": "Con +9"}, '"saving_throws" is not one of the keys'),
        (OPEN5E | {"charisma": None}, "no number was found for charisma"),
        (OBSIDIAN | {"layout": "Moon Age"}, 'the layout "Moon Age" is not known'),
        (OBSIDIAN | {"hp": "4d10"}, '"hp" is not a plain number'),
        (FIVE_E_TOOLS | {"skill": {"stealth": "+3 plus PB"}}, '"skill" could not all be read'),
        (with_value(FOUNDRY, "system.attributes.init.bonus", "1d4"), 'the bonus "1d4" is a formula'),
        (with_value(FOUNDRY, "system.attributes.ac.calc", "custom"), "armour class is a formula"),
        (
            FOUNDRY
            | {"effects": [{"name": "Fleet", "changes": [{"key": "system.attributes.movement.walk"}]}]},
            'check its numbers for: "Fleet"',
        ),
    ],
    ids=range(8),
)
def test_what_is_left_out_is_told(data, told):
    assert [told in each for each in read_stat_block(json.dumps(data)).warnings] == [True]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (
            json.dumps({"name": NAME, "speed": "30 ft.", "dex_mod": 3}),
            1,
            'Its first keys are "name", "speed"',
        ),
        ("name: Wriggler\nwalk_speed: 30\nspeed: 10 ft.\n", 1, "is not a creature as Open5e"),
        (json.dumps([OPEN5E] * 3), 1, "3 stat blocks"),
        (fenced(OBSIDIAN) * 2, 1, "2 stat blocks"),
        (json.dumps({"name": "Elder", "_copy": {"name": NAME}}), 1, f'takes its numbers from "{NAME}"'),
        (f"```statblock\nmonster: {NAME}\n```", 1, f'takes its numbers from "{NAME}"'),
        (fenced(OBSIDIAN | {"stats": [3, 14, 5]}), 1, "needs six numbers"),
        (json.dumps({"type": "character", "system": {"build": {"a": 1}}}), 1, "Export it from Pathbuilder"),
        (json.dumps(OPEN5E, indent=1).replace('"Large",', '"Large"'), 5, "not valid JSON"),
        (json.dumps(OPEN5E, indent=1).partition("\n")[2], 1, "not valid JSON"),
        (json.dumps(OPEN5E, indent=1).replace("40", '"fast"'), 10, '"speed.walk" is "fast"'),
        ("Note\n\n```statblock\nname: X\nstats: [1, 2, 3, 4, 5, many]\n```", 5, '"stats.5" is "many"'),
        ("Note\n\n```statblock\nname: X\nstats: [+1, +2, +0, +0, +1, +0]\n```", 5, "and not a modifier"),
        ("Note\n\n```statblock\nname: X\nspeed: fly: 30\n```", 5, "needs quotes"),
        ("[" * 5000 + "{}" + "]" * 5000, 1, "nested too deeply"),
    ],
    ids=range(15),
)
def test_a_refusal_names_the_file_the_line_and_the_cause(tmp_path, text, line, cause):
    path = tmp_path / "wriggler.txt"
    path.write_text(text)
    with pytest.raises(ChaseError, match=f"^wriggler.txt, line {line}: ") as refusal:
        read_block_file(path)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("bar", ["|", ""])
def test_a_refusal_under_stats_names_the_scenarios_line(tmp_path, bar):
    with pytest.raises(ChaseError, match=r'chase.yaml, line 16: stats: "speed.walk" is "fast"'):
        under_stats(tmp_path, json.dumps(OPEN5E, indent=1).replace("40", '"fast"'), bar=bar)
    with pytest.raises(ChaseError, match=r"chase.yaml, line [67]: stats: this is not a creature as"):
        under_stats(tmp_path, json.dumps({"speed": {"burrow": 10, "walk": 40}}), bar=bar)


def test_printed_lines_that_yaml_took_for_keys_are_still_printed(tmp_path):
    text = "Armor Class: 13\nSpeed: 40 ft.\nSkills: {Stealth: +5}"
    sheet, _ = under_stats(tmp_path, text, "rules: dash", bar="")
    assert (sheet.movement, sheet.ac, sheet.skills) == (16, 13, {"stealth": 5})


def test_a_web_pages_front_matter_does_not_hide_its_printed_block():
    assert read_stat_block("---\nlayout: post\nlast_seen: today\n---\nSpeed 40 ft.").pace == "40 ft."


@pytest.mark.parametrize(
    ("name", "text", "is_block"),
    [
        ("a.json", json.dumps(OPEN5E), True),
        ("a.json", "{oops", True),
        ("a.md", fenced(OBSIDIAN), True),
        ("a.yml", yaml.safe_dump(FOUNDRY), True),
        ("a.yaml", "name: X\nstats: [1, 2\n", True),
        ("a.yaml", "title: A chase\nfigurs: []", False),
        ("a.txt", "figures:\n  - {name: A, side: fleeing}", False),
        ("a.json", '{"figures": []}', False),
        ("a.png", "", False),
    ],
    ids=range(9),
)
def test_a_stat_block_is_told_from_a_scenario(tmp_path, name, text, is_block):
    (tmp_path / name).write_text(text)
    assert is_block_file(tmp_path / name) == is_block


def paths_in(data, start=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*start, key)
        if isinstance(value, dict | list):
            yield from paths_in(value, (*start, key))


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.data())
def test_any_wrong_value_is_read_or_refused(choice):
    tools = [*FIFTH.values(), FOUNDRY_PATHFINDER, OBSIDIAN_PATHFINDER, PATHBUILDER]
    data = inside = deepcopy(choice.draw(st.sampled_from(tools)))
    *steps, last = choice.draw(st.sampled_from(list(paths_in(data))))
    for step in steps:
        inside = inside[step]
    inside[last] = choice.draw(
        st.sampled_from([None, "", "x", "{", -7, 1e99, True, [], [[1]], {"a b": {}}, "²"])
    )
    try:
        assert all(abs(bonus) < 999 for bonus in read_stat_block(json.dumps(data)).skills.values())
    except ChaseError as refusal:
        assert str(refusal)
