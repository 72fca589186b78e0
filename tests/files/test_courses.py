"""The obstacles of a chase in points: as typed, as printed, as written back, and as bundled."""

import pytest

from chasemat.core.errors import ChaseError
from chasemat.core.skills import ABILITY_OF, KNOWN
from chasemat.core.terrain import TERRAINS
from chasemat.files.library.course_obstacles import course_obstacles
from chasemat.files.scenario.course_checks import printed_keys, read_approaches, write_approaches
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.writer import write_scenario
from chasemat.games import games
from chasemat.mat.scenery.obstacles import drawing_for
from chasemat.rules.points.keys import dc_of

FIGURES = "figures:\n  - {name: Nix, side: fleeing}\n  - {name: Wren, side: pursuing}\n"
THREE = "obstacles:\n" + "  - {name: Wall, check: Athletics 15}\n" * 3
BUNDLED = {obstacle for terrain in TERRAINS for obstacle in course_obstacles(terrain)}


def read(tmp_path, text):
    (tmp_path / "run.yaml").write_text(f"rules: points\n{text}", encoding="utf-8")
    return read_scenario(tmp_path / "run.yaml")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Athletics 18 or Society 16", "Athletics 18 or Society 16"),
        ("Thievery hard or Athletics easy", "Thievery hard or Athletics easy"),
        ("Acrobatics or Athletics very hard", "Acrobatics very hard or Athletics very hard"),
        ("easy Stealth, Very-Easy Will", "Stealth easy or Will very easy"),
        ("Athletics (hard) or DC 99 Reflex save", "Athletics hard or Reflex 99"),
        ("Perception", "Perception standard"),
        ("DC 20 Sailing Lore or Fortitude", "Sailing lore 20 or Fortitude 20"),
        (
            "DC 15 Acrobatics or Athletics to weave or push through, DC 13 Society to follow the flow.",
            "Acrobatics 15 to weave or push through; Athletics 15 to weave or push through; "
            "Society 13 to follow the flow",
        ),
        (
            "DC 18 Crafting, Nature, or Survival to get to shore or DC 20 Will to hold on, and not look down",
            "Crafting 18 to get to shore; Nature 18 to get to shore; Survival 18 to get to shore; "
            "Will 20 to hold on, and not look down",
        ),
        (
            "Athletics 18 to push or pull hard or society easy to ask",
            "Athletics 18 to push or pull hard; Society easy to ask",
        ),
        ("Athletics 12; Stealth hard to creep", "Athletics 12; Stealth hard to creep"),
    ],
)
def test_checks_are_read_as_typed_and_read_back(typed, meant):
    assert write_approaches(read_approaches(typed)) == meant
    assert read_approaches(meant) == read_approaches(typed)


@pytest.mark.parametrize(
    "block",
    [
        "HAY WAIN OBSTACLE 2\nChase Points 3; Overcome DC 15 Athletics to climb the load, DC 13 Nature to "
        "calm the team\nIt fills the lane. Nobody is driving.",
        "HAY WAIN\nOBSTACLE 2\nChase Points 3; Overcome DC 15\nAthletics to climb the\nload, DC 13 Nature "
        "to\ncalm the team\nIt fills the lane.\nNobody is driving.",
        "**Hay wain**\r\n**Chase Points** 3; **Overcome** DC\u00a015 Athletics to climb the load, "
        "DC 13 Nature to calm the team. It fills the lane. Nobody is driving.",
        "Hay wain\nIt fills the lane. Nobody is driving.\nChase Points: 3\nOvercome: DC 15 Athletics to "
        "climb the load,\nDC 13 Nature to calm the team",
        "Hay wain (2nd)\nChase Points 3; Overcome DC 15 Ath-\nletics to climb the load, DC 13 Na- \nture to "
        "calm the team\nIt fills the lane. No\xad\nbody is driving.",
        "Hay wain (Level 2)\nChase Points 3; Over-\ncome DC 15 Athletics to climb the load, DC 13 Nature to "
        "calm the team\nIt fills the lane. Nobody is driving.",
    ],
)
def test_a_printed_obstacle_is_the_same_however_it_was_copied(block):
    keys = printed_keys(block)
    assert (keys["name"], keys["points"], keys["text"]) == (
        "Hay wain",
        "3",
        "It fills the lane. Nobody is driving.",
    )
    assert read_approaches(keys["check"]) == read_approaches(
        "Athletics 15 to climb the load; Nature 13 to calm the team"
    )


def test_a_file_takes_a_printed_obstacle_whole_or_as_a_check_and_writes_all_back(tmp_path):
    scenario, warnings = read(
        tmp_path,
        "level: 4\nlead: 0\nrace: yes\nobstacles:\n"
        "  - Chase Points 3; Overcome DC 15 Acrobatics or Athletics to weave through, "
        "DC 13 Society to follow\n"
        "  - {name: Gate, points: 1, check: Chase Points 4; Overcome DC 12 Thievery}\n"
        "  - name: Pit\n    check: [Athletics hard, Reflex 12]\n    critical_failure: {held: 2}\n"
        "    known: yes\n"
        "    or: {name: Ledge, check: Will easy, text: 'Mind, it is narrow.', points: 2}\n" + FIGURES,
    )
    assert not warnings
    assert [(o.at, o.name, o.points, len(o.check)) for o in scenario.obstacles] == [
        *((1, "Obstacle 1", 3, 3), (2, "Gate", 1, 1), (3, "Pit", 0, 2))
    ]
    assert (scenario.obstacles[2].failure.held, scenario.obstacles[2].instead.points) == (2, 2)
    write_scenario(scenario, tmp_path / "again.yaml")
    assert read_scenario(tmp_path / "again.yaml").scenario == scenario


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"level: 26\n{THREE}", 2, "from 0 to 25"),
        (f"lead: -1\n{THREE}", 2, "from 0 to 9"),
        (f"lead: 2\n{THREE}", 2, "before anybody has rolled"),
        (f"lead: 2\nrace: yes\n{THREE}", 2, "before anybody has rolled"),
        ("obstacles: [{check: Athletics 9}, {check: Athletics 9}]\n", 1, "before anybody has rolled"),
        (f"players: both\n{THREE}", 2, 'cannot be "both"'),
        ("", 1, 'needs "obstacles"'),
        (f"{THREE}  - {{name: Pit}}\n", 6, 'needs "check"'),
        (f"{THREE}  - {{check: Athletics 9, points: 0}}\n", 6, "from 1 to 99"),
        (f"{THREE}  - {{check: Athletics 9, at: 4}}\n", 6, 'unknown key "at"'),
        (f"{THREE}  - {{check: Athletics medium}}\n", 6, '"medium" is not a DC'),
        (f"{THREE}  - {{check: Athletics hard 12}}\n", 6, '"Athletics hard 12" has two numbers'),
        (f"{THREE}  - {{check: Climb 2-in-6}}\n", 6, "d20"),
        (f"{THREE}  - Chase Points 3\n", 6, "how it is overcome"),
        (f"{THREE}  - Chase Points many; Overcome DC 9 Athletics\n", 6, '"many" is not a whole number'),
        (
            f"{THREE}  - {{check: Will 9, or: {{check: Will 9, or: {{check: Will 9}}}}}}\n",
            6,
            'unknown key "or"',
        ),
        (f"game: old-school\n{THREE}", 2, "need them to be bonuses"),
    ],
)
def test_what_is_wrong_is_refused_with_its_file_its_line_and_its_cause(tmp_path, text, line, cause):
    with pytest.raises(ChaseError) as refusal:
        read(tmp_path, text + FIGURES)
    assert str(refusal.value).startswith(f"run.yaml, line {line}: ")
    assert cause in str(refusal.value)


def test_only_a_party_that_flees_can_be_alone(tmp_path):
    alone = "figures: [{name: Wren, side: %s}]\n"
    assert read(tmp_path, f"players: fleeing\n{THREE}{alone % 'fleeing'}").warnings == ()
    for side in ("fleeing", "pursuing"):
        with pytest.raises(ChaseError, match="nobody is"):
            read(tmp_path, THREE + alone % side)


def test_a_skill_that_nobody_has_and_a_lead_that_settles_it_get_warnings(tmp_path):
    text = f"players: fleeing\nlead: 4\n{THREE}  - {{check: Theivery 12}}\n{FIGURES}"
    lead, skill = read(tmp_path, text).warnings
    assert "whatever it rolls" in lead and 'Did you mean "thievery"?' in skill


def test_there_are_sixty_bundled_obstacles_and_ten_for_every_terrain():
    assert len({each.name for each in BUNDLED}) == len({each.text for each in BUNDLED}) == len(BUNDLED) >= 60
    assert [terrain for terrain in TERRAINS if len(course_obstacles(terrain)) < 10] == []


def test_each_has_an_easier_and_a_harder_approach_of_unlike_kinds_and_a_drawing():
    goes_by = ABILITY_OF | games()["pathfinder 2"].skill_abilities

    def is_sound(obstacle):
        one, other = obstacle.check
        abilities = {goes_by.get(way.name, way.name) for way in obstacle.check}
        named = all(way.aim and (way.kind == "save" or way.name in KNOWN) for way in obstacle.check)
        return named and len(abilities) == 2 and dc_of(one, 1) != dc_of(other, 1)

    assert sorted(each.name for each in BUNDLED if not is_sound(each)) == []
    assert sorted(each.name for each in BUNDLED if drawing_for(each.name) == "barricade") == []


def test_a_printed_obstacle_keeps_its_own_hyphens_and_brackets():
    keys = printed_keys("Gate (north)\nOvercome DC 15 Athletics\nA half-\norc leans on it.")
    assert (keys["name"], keys["text"]) == ("Gate (north)", "A half-orc leans on it.")


@pytest.mark.parametrize(
    ("line", "name", "points"),
    [
        ("Hay wain DC 15 Athletics, DC 13 Nature", "Hay wain", 0),
        ("Hay wain Chase Points 3; DC 15 Athletics, DC 13 Nature", "Hay wain", 3),
        ("Hay wain: Athletics 15 or Nature 13", "Hay wain", 0),
        ("Hay wain - Athletics DC 15 or Nature DC 13", "Hay wain", 0),
        ("Force of Nature DC 15 Athletics or DC 13 Nature", "Force of Nature", 0),
        ("Athletics 15 or Nature 13", "Obstacle 4", 0),
    ],
)
def test_an_obstacle_on_one_line_needs_no_overcome(tmp_path, line, name, points):
    last = read(tmp_path, f"{THREE}  - {line}\n{FIGURES}")[0].obstacles[-1]
    assert (last.name, last.points, last.check) == (
        name,
        points,
        read_approaches("Athletics 15 or Nature 13"),
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Hay wain", "how it is overcome"),
        ("Canal Sailing Lore 15 or Athletics 13", "where the checks begin"),
        ("chek: Athletics 15", 'Did you mean "check"'),
    ],
)
def test_a_line_whose_checks_are_unclear_is_refused_with_the_cause(tmp_path, line, cause):
    with pytest.raises(ChaseError, match=cause):
        read(tmp_path, f"{THREE}  - {line}\n{FIGURES}")
