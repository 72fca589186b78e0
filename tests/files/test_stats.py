import json
from textwrap import indent

import pytest

from chasemat.cli import main

BLOCK = """\
Roof Runner
Armor Class 15
Speed 30 ft., fly 60 ft. (hover)
STR DEX CON INT WIS CHA
11 (+0) 16 (+3) 14 (+2) 13 (+1) 12 (+1) 8 (−1)
Saving Throws Dex +6, Int +4
Skills Perception +3, Stealth +9
"""
LINE = "AC 6, HD 1, MV 60' (20'), SV D14 W15 P16 B17 S18, ML 7"
DASH = "rules: dash\n"
D20 = "save_dc: 15\n"


def figures(*each, head=""):
    """One pursuer for each text of keys, after a quarry."""
    pursuers = (
        f"  - name: P{n}\n    side: pursuing\n{indent(keys, '    ')}\n" for n, keys in enumerate(each)
    )
    return f"{head}figures:\n  - {{name: Hare, side: fleeing}}\n{''.join(pursuers)}"


def stats(beside="", block=BLOCK):
    return f"{beside}\nstats: |\n{indent(block, '  ')}"


@pytest.fixture
def numbers(folder, capsys):
    def numbers(text):
        (folder / "chase.yaml").write_text(text, encoding="utf-8")
        assert main(["check", "--json", str(folder / "chase.yaml")]) == 0
        read = json.loads(capsys.readouterr().out)
        return read["figures"][1:], read["warnings"]

    return numbers


def test_a_stat_block_gives_every_number(numbers):
    abilities = {
        "strength": 0,
        "dexterity": 3,
        "constitution": 2,
        "intelligence": 1,
        "wisdom": 1,
        "charisma": -1,
    }
    legs = {"name": "P0", "movement": 12, "body_save": 2, "speed_save": 6}
    assert numbers(figures(stats(), head=D20)) == (
        [legs | abilities | {"hide": 9, "notice": 3, "track": 1}],
        [],
    )


@pytest.mark.parametrize(
    ("keys", "head", "read"),
    [
        (stats("moves: Flying"), D20, {"movement": 24}),
        (stats(block=BLOCK.replace(" ", "\xa0").replace("\xa0(", "\t(")), D20, {"movement": 12, "hide": 9}),
        (stats("movement: 9"), D20, {"movement": 9, "hide": 9}),
        (stats("speed_save: +1\ncon: 18 (+4)"), D20, {"speed_save": 1, "body_save": 4, "constitution": 4}),
        (stats("skills: stealth +2, wisdom +4"), D20, {"hide": 2, "notice": 3, "track": 4}),
        (stats("skills: none"), D20, {"hide": 3}),
        (stats("saves: F2"), "", {"body_save": 12, "speed_save": 15}),
        (stats(), "rules: increments\n", {"movement": 12, "dexterity": 3}),
        (
            stats("speed: 40", "Str 14, Dex 12, Con 9, Int 2, Wis 12, Cha 6"),
            D20,
            {"movement": 16, "body_save": -1},
        ),
        (f"stats: {LINE}", "", {"movement": 6, "body_save": 14, "speed_save": 17}),
        ("stats:\n  Speed: 50 ft.\n  Saves: Fort +5, Ref +4", D20, {"movement": 20, "speed_save": 4}),
        ("saves: D12 W13 P14 B15 S16\nspeed_save: 9", "", {"body_save": 12, "speed_save": 9}),
        ("body_save: D10 W11 P12 B13 S14", "", {"body_save": 10, "speed_save": 13}),
        ("body_save: +3*\nspeed_save: +1 (+5 vs. traps)", D20, {"body_save": 3, "speed_save": 1}),
        ("dex: 16\ncon: 14\nstr: 8\nwis: +8", DASH, {"dexterity": 3, "strength": -1, "wisdom": 8}),
        ("dex: 7", DASH, {"dexterity": 7}),
        ("movement: 30 ft", DASH, {"movement": 12}),
        (f"stats: {LINE}\nsaves: Con +1, Dex +1", DASH, {"movement": 6}),
        ("movement: 120", "", {"movement": 12}),
        ("skills: hide 25, notice +25", "", {"hide": 5, "notice": 25}),
        ("skills: {hide: 25}", D20, {"hide": 25}),
        ("skills: {notice: 60}", D20, {"notice": 12}),
        ("skills: Hide +9*, Swim —", "", {"hide": 9}),
        ("skills: {hide: +9*, notice: —}", "", {"hide": 9, "notice": 0}),
        ("body_save: 13\nspeed_save: +13", D20, {"body_save": 2, "speed_save": 13}),
        ("speed: 120' (40')", "", {"movement": 12}),
        ("skills: {hide: 25%, notice: 2-in-6}\ndexterity: +2", "", {"hide": 7, "notice": 3}),
        ("skills: {dexterity: 3, perception: +4}", D20, {"speed_save": 3, "hide": 3, "notice": 4}),
        ("skills: {str: 3}\nstrength: 2", "", {"strength": 2}),
    ],
)
def test_what_is_read_with_no_warning(numbers, keys, head, read):
    (figure,), warnings = numbers(figures(keys, head=head))
    assert ({key: figure[key] for key in read}, warnings) == (read, [])


@pytest.mark.parametrize(
    ("keys", "head", "saves", "words"),
    [(stats(), "", (13, 9), "Body 13 and Speed 9"), (f"stats: {LINE}", D20, (1, -2), "Body +1 and Speed -2")],
)
def test_saves_of_the_other_game_are_turned_and_told(numbers, keys, head, saves, words):
    (figure,), (warning,) = numbers(figures(keys, head=head))
    assert (figure["body_save"], figure["speed_save"]) == saves
    assert words in warning


@pytest.mark.parametrize(
    ("likely", "beside", "sure", "head", "advice"),
    [
        ("movement: 40'", "movement: 60'", "movement: 60' (20')", "", "60' per round"),
        ("movement: 30 ft", "movement: 60 ft", "movement: 60' per turn", "", '"speed: 60 ft"'),
        ("strength: 16", "dexterity: 4", "strength: +10", "", '"4 (-3)"'),
        ("skills: hide 25", "skills: {climb: 10}", "skills: hide +25", "", '"climb 10%"'),
        ("speed: 9", "speed: 15", "speed: 15 ft", "", '"movement: 15 points"'),
        ("body_save: 13", "speed_save: 9", "body_save: +13", D20, "+6 to pass on 9"),
    ],
)
def test_a_number_is_in_doubt_beside_one_from_another_book(numbers, likely, beside, sure, head, advice):
    assert numbers(figures(beside, sure, head=head))[1] == []
    (warning,) = numbers(figures(likely, beside, sure, head=head))[1]
    assert ('"P1"' in warning, advice in warning) == (True, True)


def test_an_unsigned_save_is_a_toss_up_under_rules_for_fifth_edition(numbers):
    (figure,), (warning,) = numbers(figures("con_save: 13", head=DASH))
    assert (figure["body_save"], "write +13" in warning) == (-3, True)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("stats: a tall man", "not a stat block"),
        (stats(block=BLOCK.replace("Speed", "")), "no speed or movement"),
        (stats("moves: swim"), "only for: walk, fly"),
        (stats("moves: gallop"), 'unknown moves "gallop"'),
        ("moves: fly", "picks a rate"),
        ("stats: AC 11, HP 5, MV special, SV F1", '"special" is not a movement'),
        ("saves: good", "all five"),
        ("speed_save: Fort +3", "no Speed save"),
        ("strength: 18/76", "a score"),
        ("dexterity: 2\nskills: dexterity 3", "given twice"),
    ],
)
def test_a_refusal_names_its_line_and_cause(refusal, keys, cause):
    message = refusal(figures(keys))
    assert message.startswith("chase.yaml, line ")
    assert cause in message


def test_a_stat_block_cut_short_by_a_hash_is_told(numbers):
    (warning,) = numbers(figures("stats: MV 90' (30'), SV F1, #AT 1, ML 7"))[1]
    assert "stops at the #" in warning


def test_a_skill_that_nobody_has_is_told_with_the_nearest(read):
    card = "  - {title: T, check: %s, success: {gain: 0}, failure: {gain: -1}}\n"
    deck = "".join(card % check for check in ("{skill: balence, dc: 12}", "Juggling 10 or Arcana 12"))
    sheet, asked = read(
        figures("skills: juggling +8, hdie +5", head=f"rules: increments\ndeck:\n{deck}")
    ).warnings
    assert sheet.startswith("chase.yaml, line 9: ") and sheet.endswith('Did you mean "hide"?')
    assert asked.startswith("chase.yaml, line 3: ") and asked.endswith('Did you mean "balance"?')


def test_a_stat_block_fills_the_keys_of_the_dash_rules(read):
    block = (
        f"{BLOCK}Senses passive Perception 18\nChallenge 5\nBonus Actions\nBolt. It takes the Dash action."
    )
    sheet = read(figures(stats(block=block), head=DASH)).scenario.figures[1]
    assert sheet.own == {"passive_perception": 18, "proficiency": 3, "cunning": True}
