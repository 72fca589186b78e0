import pytest

from chasemat.core.errors import ChaseError
from chasemat.core.reading import bonuses
from chasemat.core.reading.movement import doubt, movement, pace, speed, speed_in_feet
from chasemat.core.reading.saves import Saves, saves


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
        ("30' Fly 80' (15')", "fly", 8),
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
        ("49", "write 49 ft"),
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


@pytest.mark.parametrize(
    ("text", "is_speed", "d20", "words"),
    [
        ("25", False, False, ["rolls 8 dice", '"speed: 25", which rolls 3 dice']),
        ("40'", False, False, ["rolls 1 die", "40' per round\", which rolls 4 dice", "speed: 40"]),
        ("60 ft.", False, True, ["rolls 2 dice", '"speed: 60", which rolls 8 dice']),
        ("60' (10')", False, False, ["rolls 2 dice", "which rolls 6 dice"]),
        ("50'", False, False, ["rolls 1 die", "which rolls 5 dice"]),
        ("60 ft., fly 90 ft.", False, False, ["rolls 2 dice", "which rolls 8 dice"]),
        ("9 m", False, False, ["rolls 1 die", '"speed: 30", which rolls 4 dice']),
        ("9", True, False, ["rolls 1 die", '"movement: 9", which rolls 3 dice']),
        ("120'", True, False, ["rolls 16 dice", "which rolls 4 dice"]),
    ],
)
def test_what_can_be_read_two_ways(text, is_speed, d20, words):
    found = doubt(pace(text, is_speed), d20)
    assert found.likely
    assert [each for each in words if each not in found.message] == []


@pytest.mark.parametrize(
    ("text", "is_speed", "d20"),
    [
        *[
            (text, False, False)
            for text in ("24", '30"', "45'", "60'", "60'/150' fly", "120 ft", "30' (10')", "30' per turn")
        ],
        *[(text, True, True) for text in ("10", "9 ft", "30", "120 ft.", "9 m", "120' (40')")],
        ("120'", False, True),
    ],
)
def test_what_stands_without_a_warning(text, is_speed, d20):
    found = doubt(pace(text, is_speed), d20)
    assert not (found and found.likely)


@pytest.mark.parametrize(
    ("text", "bonus"),
    [
        *[(text, 3) for text in ("+3", "3", "16 (+3)", "16(+3)", "+3 (16)", "16 +3", "16/+3", "16 +3 +5")],
        *[("8 (−1)", -1), ("10 (0)", 0), ("—", 0), ("16", 16), ("18/76 (+2)", 2)],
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
