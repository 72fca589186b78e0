import re

import pytest

from chasemat.core.errors import ChaseError
from chasemat.core.reading import bonuses
from chasemat.core.reading.movement import doubt, movement, pace, speed, speed_in_feet
from chasemat.core.reading.saves import Saves
from chasemat.core.reading.values import worth_telling
from chasemat.files.stat_blocks.save_lines import saves


@pytest.mark.parametrize(
    ("text", "moves", "points"),
    [
        ("30 ft., fly 60 ft. (hover)", None, 12),
        ("30 ft., fly 60 ft. (hover)", "fly", 24),
        ("0 ft., Fly 50 ft. (hover)", None, 20),
        ("Swim 40 ft.", None, 16),
        ("40 ft., burrow 20 ft., climb 30 ft., swim 50 ft.", "climb", 12),
        ("20 ft.; climb 10 ft. or fly 40 ft. (GM's choice)", "fly", 16),
        ("30 ft. (40 ft., climb 20 ft. in bear form)", None, 12),
        ("30 ft. (40 ft., climb 20 ft. in bear form)", "climb", 8),
        ("60 ft. (20 ft. in hybrid form)", None, 24),
        ("20 ft. in hide armor (4 squares); base speed 30 ft.", None, 8),
        ("10 ft. (2 squares), fly 60 ft. (good) (12 squares)", "fly", 24),
        ("fly 60 ft., walk 10 ft.", "walk", 4),
        ("30, fly 60", "fly", 24),
        ("Speed 25 feet", None, 10),
        ("6 squares", None, 12),
        ("9 m", None, 12),
        ("7,5 m, fly 18 m", None, 10),
        ("10.5 metres", None, 14),
        ("30 ft. (9 m)", None, 12),
        ("120' (40')", None, 12),
        ("120 (40)", None, 12),
        ("10′ (3′)", None, 1),
        ("40' per round", None, 12),
        ('9"/24"', None, 9),
    ],
)
def test_a_speed_as_printed(text, moves, points):
    assert speed(text, moves) == points


@pytest.mark.parametrize(
    ("text", "moves", "points"),
    [
        ("120' (40') / 360' (120') flying", None, 12),
        ("120' (40') / 360' (120') flying", "fly", 36),
        ("60’ (20’) / 120’ (40’) swimming", "swim", 12),
        ("90' (30'), Fly: 240' (80')", "fly", 24),
        ("60' (20') / 120' (40') in webs", "climb", 12),
        ("480' (160') flying", "fly", 48),
        ("MV 120'/40'", None, 12),
        ("120 (40)", None, 12),
        ("40' (120')", None, 12),
        ('9"/24"', None, 9),
        ('9"/24" (MC: C)', "fly", 24),
        ('6"//12"', "swim", 12),
        ('/18"', None, 18),
        ("12/24", "fly", 24),
        ("9, Fl 30 (C), Sw 12", "swim", 12),
        ("6 (Fly 18)", "fly", 18),
        ("6/15 (swimming)", "swim", 15),
        ("30' Fly 80' (15')", "fly", 24),
        ("40' per round", None, 12),
        ("40'/round", None, 12),
        ("60 ft./rd.", None, 18),
        ("40' per round, fly 80'", "fly", 24),
        ("120 feet per turn", None, 12),
        ("36 m (12 m)", None, 12),
        ("12 m per round", None, 12),
        ("speed: 30", None, 12),
        ("30 ft. (6 squares)", None, 12),
    ],
)
def test_a_movement_as_printed(text, moves, points):
    assert movement(text, moves) == points


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no number"),
        ("as the mount", "no number"),
        ("nan", "no number"),
        ("0", "more than 0"),
        ("0 ft., fly 0 ft.", "more than 0"),
        ("-3", "a sign"),
        ("1210", "at most"),
        ('121"', "at most"),
        ("1210'", "at most"),
        ("1e1", "where a unit should be"),
        ("12 mph", '"mph" where a unit should be'),
        ("40 yards", '"yards" where a unit should be'),
        ("2d6", "rolled"),
        ("30-60 ft.", "a range"),
        ("60'-90'", "a range"),
        ('1/2"', "a fraction"),
        ("1½", "a fraction"),
        ("9 12", "two numbers"),
    ],
)
def test_a_refused_movement_names_its_cause(text, cause):
    with pytest.raises(ChaseError) as caught:
        movement(text)
    assert cause in str(caught.value)


def test_a_way_of_moving_that_the_line_lacks():
    with pytest.raises(ChaseError, match="only for: walk, swim"):
        speed("30 ft., swim 30 ft.", "fly")


def test_a_speed_comes_back_in_feet():
    assert all(speed_in_feet(speed(f"{feet} ft")) == feet for feet in range(1, 301))


def read_alone(line, d20):
    """The points of a line such as "speed: 30", and the warning that it gets with nothing beside it."""
    key, text = line.split(": ")
    read = pace(text, key == "speed", d20=d20)
    told = worth_telling((line, each) for each in [doubt(read)] if each)
    return read.points, "".join(each.message for _, each in told)


@pytest.mark.parametrize(
    ("line", "d20", "points", "others"),
    [
        ("movement: 30", False, 12, [30]),
        ("movement: 30'", False, 3, [9, 12]),
        ("movement: 50'", False, 5, [15, 20]),
        ("movement: 18 (6)", False, 18, [6]),
        ("movement: 60'", True, 6, [24, 18]),
        ("movement: 90 ft", True, 9, [36]),
        ("speed: 9", True, 9, [12, 3.6]),
        ("speed: 120'", True, 12, [48]),
    ],
)
def test_a_toss_up_is_told_with_a_sure_way_to_write_each_other_reading(line, d20, points, others):
    read, warning = read_alone(line, d20)
    assert read == points
    advised = re.findall('write "(.*?)"', warning)
    assert [read_alone(each, d20) for each in advised] == [(other, "") for other in others]


@pytest.mark.parametrize(
    ("line", "d20", "points"),
    [
        *[
            (f"movement: {text}", False, points)
            for text, points in {
                **{"24": 24, '30"': 30, "Fl 30": 30, "12/30": 12, "25": 10, "40": 16, "60": 6, "120": 12},
                **{"45'": 4.5, "60'": 6, "100'": 10, "60'/150' fly": 6, "30' (10')": 3, "30' per turn": 3},
                **{"40'": 12, "20'": 6, "60' (10')": 18, "60' Fly 100'": 18},
                **{"30 ft": 12, "50 ft.": 20, "9 m": 12, "60 ft., fly 90 ft.": 24, "60 ft": 6, "36 m": 12},
                **{"120ft; 240ft flying (AA:III)": 12, "60ft; 120ft swimming": 6},
                **{"24 (8) / 48 (16) voando": 8, "36 (12)": 12, "45 (15)": 15, "90 (30)": 9},
            }.items()
        ],
        *[
            (f"movement: {text}", True, points)
            for text, points in {
                **{"30 ft": 12, "30": 12, "30'": 12, "20": 8, "60": 24, "60 ft.": 24, "9 m": 12},
                **{"fly 120 ft": 48, "30 ft per round": 12, "12": 12, "120'": 12, "60' (20')": 6},
            }.items()
        ],
        *[("speed: 9", False, 9), ("speed: 120'", False, 12), ("speed: 120", False, 12)],
        *[("speed: 60", False, 24), ("speed: fly 120 ft", False, 48), ("speed: 10", True, 4)],
        *[("speed: 9 ft", True, 3.6), ("speed: 120 ft.", True, 48), ("speed: 120' (40')", True, 12)],
    ],
)
def test_the_likely_reading_is_taken_with_no_warning(line, d20, points):
    assert read_alone(line, d20) == (points, "")


def test_every_rate_of_a_line_is_on_one_scale():
    assert pace("30 ft., fly 120 ft.", False, "fly").points == 48
    assert pace("30, fly 60 ft", False, "fly").points == 24
    assert pace("12, fly 240 ft", False, "fly").points == 24
    assert pace("120 ft / 40 ft swimming", False, "swim").points == 4
    assert pace("24 (8) / 48 (16) voando", False, "fly").points == 16


def test_what_any_release_has_written_keeps_its_meaning():
    for halves in range(1, 241):
        points = halves / 2
        old_school = f"{points * 10:g}'" if points >= 4.5 else f'{points:g}"'
        assert read_alone(f"movement: {old_school}", False)[0] == points
        assert read_alone(f"speed: {points * 2.5:g} ft", True) == (points, "")


@pytest.mark.parametrize(
    ("text", "bonus"),
    [
        *[(text, 3) for text in ("+3", "3", "16 (+3)", "16(+3)", "+3 (16)", "16 +3", "16/+3", "16 +3 +5")],
        *[
            ("8 (−1)", -1),
            ("10 (0)", 0),
            ("—", 0),
            ("16", 3),
            ("8", -1),
            ("7", 7),
            ("+8", 8),
            ("+16", 16),
            ("18/76 (+2)", 2),
        ],
    ],
)
def test_an_ability_as_printed(text, bonus):
    assert bonuses.ability(text) == bonus


@pytest.mark.parametrize(
    ("text", "skills"),
    [
        ("Hide +14*, Survival +1 (+5 when tracking)", {"hide": 14, "survival": 1}),
        ("Skills: Climb +2 (+4 with ropes, +6 on ships)*; Spot –1†.", {"climb": 2, "spot": -1}),
        ("Stealth +10; Racial Modifiers +4 Ride, +4 Stealth", {"stealth": 10}),
        ("Move\nSilently +5\nKnowledge (local, lore) +3", {"move silently": 5, "knowledge (local, lore)": 3}),
        ("hide 25%, notice 2-in-6, track 1 in 6", {"hide": 5, "notice": 3, "track": 0}),
        ("Hide in Shadows (10%), notice 1–3 on d6, 87% climb walls", {"hide": 2, "notice": 6, "climb": 17}),
        ("+5 Knowledge (local, lore)\n+2 hide", {"knowledge (local, lore)": 5, "hide": 2}),
        ("Hide +9*, Swim —", {"hide": 9}),
        ("Climb n/a, Swim —*; Fly: - (no wings), Ride–, Hide −1", {"hide": -1}),
        ("hide 25, climb 87, dex 16", {"hide": 25, "climb": 17, "dexterity": 3}),
        ("Dex 14 (+2), wis +1", {"dexterity": 2, "wisdom": 1}),
    ],
)
def test_skills_as_printed(text, skills):
    assert bonuses.skills(text) == skills


def test_a_thief_is_no_worse_than_the_untrained():
    for dexterity in range(-3, 6):
        hides = [bonuses.skills_of({"hide": f"{n}%"}, {"dexterity": dexterity})["hide"] for n in range(100)]
        assert hides == sorted(hides)
        assert hides[0] == max(0, dexterity)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        *[
            (text, (12, 15, False))
            for text in (
                *("D12 W13 P14 B15 S16", "SV D12, W13, P14, B15, S16 (1)", "d 12 w 13 p 14 b 15 s 16"),
                *("12/13/14/15/16", "Breath 15, Poison or Death 12, Wands 13", "F2", "Save As: Fighter: 3"),
            )
        ],
        ("Normal Man", (14, 17, False)),
        ("as Thief 5", (12, 14, False)),
        ("Mage 11", (8, 11, False)),
        ("H7", (4, 7, False)),
        ("17", (17, 17, False)),
        ("Fort +3*, Ref –1, Will +1", (3, -1, True)),
        ("Dex +7, Int +6", (None, 7, True)),
        ("Wisdom +2", (None, None, True)),
    ],
)
def test_saves_as_printed(text, read):
    assert saves(text) == read


@pytest.mark.parametrize("text", ["good", "D12 W13 P14", "12 13"])
def test_saves_that_cannot_be_read(text):
    with pytest.raises(ChaseError, match="all five"):
        saves(text)


def test_saves_of_the_other_game_pass_as_often():
    assert Saves(12, 15, False).under(13) == (1, -2, True)
    assert Saves(3, None, True).under(None) == (12, None, False)
