"""Which game a scenario is in, and how a method judges a check."""

import re
from pathlib import Path

import pytest

from chasemat.core.dice import D20, Degree, Method, Modifier
from chasemat.core.errors import ChaseError
from chasemat.core.events import Checked
from chasemat.core.phrases import reckoning
from chasemat.core.prompts import Roll, fits
from chasemat.core.scenario import Sheet
from chasemat.files.library.party import Party
from chasemat.files.library.ready_made import ready_made_in
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.writer import write_scenario
from chasemat.games import games
from chasemat.play.planning.plan import Plan
from chasemat.rules.keys import SCALE

FOUR, UNDER = Method(critical=10), Method(100, under=True)


@pytest.fixture
def read(tmp_path):
    def read(head):
        path = tmp_path / "chase.yaml"
        path.write_text(
            f"{head}\nfigures: [{{name: A, side: fleeing, con: +2}}, {{name: B, side: pursuing}}]"
        )
        return read_scenario(path).scenario

    return read


@pytest.mark.parametrize(
    ("head", "game", "save_dc", "body_save"),
    [
        ("", "old-school", None, 14),
        ("rules: increments", "old-school", None, 14),
        ("save_dc: 12", "d20", 12, 2),
        ("rules: dash", "fifth", 10, 2),
        ("game: fifth", "fifth", 15, 2),
        ("game: fifth\nrules: dash", "fifth", 10, 2),
        ("game: d20\nsave_dc: 13", "d20", 13, 2),
    ],
)
def test_a_scenarios_game(read, head, game, save_dc, body_save):
    scenario = read(head)
    assert (Plan(scenario).game.name, scenario.save_dc, scenario.figures[0].body_save) == (
        game,
        save_dc,
        body_save,
    )


@pytest.mark.parametrize(
    ("head", "words"),
    [
        ("game: old-school\nsave_dc: 15", '"save_dc" makes them bonuses'),
        ("game: old-school\nrules: dash", "dash rules need them to be bonuses"),
        ("game: fith", 'Did you mean "fifth"'),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(read, head, words):
    with pytest.raises(ChaseError, match=words):
        read(head)


def test_a_new_chase_names_its_game_and_keeps_it_in_a_file(tmp_path):
    fifth = Plan.new(Party()).in_game("fifth")
    assert (Plan.new(Party()).scenario.game, fifth.scenario.game) == ("old-school", "fifth")
    assert b"game: fifth" in write_scenario(fifth.under("track").finished(), tmp_path / "track.yaml")
    again = Plan(read_scenario(tmp_path / "track.yaml").scenario)
    assert again.game.name == "fifth"
    assert again.with_options(again.scenario.replace(save_dc=None)).game.name == "old-school"


def test_a_scenario_that_names_no_game_names_one_only_when_it_must(read):
    assert Plan(read("")).under("increments").scenario.game is None
    assert Plan(read("rules: dash")).under("track").scenario.game == "fifth"


def test_the_manuals_game_can_be_picked_for_a_new_chase(add_game):
    manual = (Path(__file__).parents[1] / "docs" / "architecture.md").read_text(encoding="utf-8")
    add_game("percent", re.search(r"\*\*A game\.\*\*.*?```yaml(.*?)```", manual, re.DOTALL)[1])
    plan = Plan.new(Plan.new(Party()).in_game("percent").party)
    assert (plan.finished().game, plan.game.save_words(45)) == ("percent", "45 or less")


@pytest.mark.parametrize(
    ("face", "needed", "degree"),
    [
        (15, 5, 2),
        (14, 5, 1),
        (5, 5, 1),
        (4, 5, 0),
        (6, 15, 0),
        (5, 15, -1),
        (20, 21, 1),
        (20, 20, 2),
        (1, 1, 0),
    ],
)
def test_four_degrees(face, needed, degree):
    assert FOUR.degree(face, needed) == degree
    assert Checked(0, "Climb", "", face, (Modifier("Climb", 3),), needed + 3, method=FOUR).degree == degree


@pytest.mark.parametrize("method", [D20, FOUR, UNDER, Method(6, under=True), Method(100, True, critical=30)])
def test_a_chance_is_the_share_of_faces_that_pass(method):
    for needed in range(-12, method.sides + 13):
        passes = sum(method.degree(face + 1, needed) >= Degree.SUCCESS for face in range(method.sides))
        assert method.chance(needed) == passes / method.sides


def test_a_bonus_raises_the_number_to_roll_under():
    blessed = (Modifier("Blessed", 10),)
    roll = Roll(0, "Climb", 100, dc=45, modifiers=blessed, is_check=True, method=UNDER)
    assert (roll.needs, roll.chance) == ("55 or less", 0.55)
    checked = Checked(0, "Climb", "", 50, blessed, 45, True, method=UNDER)
    assert reckoning(checked) == "Climb 50 against 45% +10 Blessed = 55%"
    assert not UNDER.keeps_higher("advantage")
    assert fits(roll, "advantage 100 3") and not fits(roll, "advantage 101 3") and not fits(roll, "total 12")


@pytest.mark.parametrize("game", games())
def test_the_first_party_becomes_each_games_own_and_comes_back(game):
    first = Plan.new(Party())
    assert first.in_game(game).party.sheets == Plan.new(Party(game)).party.sheets
    assert first.in_game(game).in_game("old-school").party == first.party


def test_a_change_of_game_turns_armour_class_about_and_leaves_yards_behind():
    plan = Plan.new(Party(sheets=(Sheet("Ash", "pursuing", ac=4),)))
    fifth = plan.having(plan.scenario.having(SCALE, "yards")).in_game("fifth").under("track")
    assert (fifth.party.sheets[0].ac, fifth.scenario[SCALE]) == (15, "feet")


def test_a_game_with_no_saves_goes_by_the_ability():
    sheet = Sheet("Ash", "pursuing", body_save=9, constitution=2)
    assert games()["shadowdark"].numbers(sheet)[0] == "Constitution check +2"


@pytest.mark.parametrize(
    ("game", "name", "saves"),
    [
        ("d20", "Goblin", (3, 1, -1)),
        ("d20", "Troll", (11, 4, 3)),
        ("d20", "Bear", (9, 6, 3)),
        ("pathfinder 2", "Orc", (5, 4, 2)),
    ],
)
def test_a_ready_made_monster_has_its_published_saves(game, name, saves):
    sheet = next(each for each in ready_made_in(games()[game]) if each.name == name)
    assert (sheet.body_save, sheet.speed_save, sheet.will_save) == saves
