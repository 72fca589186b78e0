"""Checks, saves, hiding, morale and yards, as an old-school game has them."""

import pytest

from chasemat.core.checks import read_check, write_check
from chasemat.core.deeds import ReadyDeed, Trial
from chasemat.core.effects import Condition, Damage, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.events import Checked, StatusChanged
from chasemat.core.phrases import roll_request
from chasemat.core.scenario import Obstacle
from chasemat.files.library.bestiary import bundled_creature
from chasemat.files.library.ready_made import ready_made_in
from chasemat.files.scenario.keyed import Options
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.writer import write_scenario
from chasemat.games import games
from chasemat.play import deeds
from chasemat.play.commands import Edit, Next, Reply
from chasemat.play.headless import ListedDice, never, play_out
from chasemat.play.planning.games import played_in
from chasemat.play.session import Session
from chasemat.rules import board_of, rules_of
from tests.chases import chase, events, play, pursuer, quarry
from tests.plain_deed import plain_deed

HOUND = "{name: Hound, side: pursuing}"


@pytest.fixture
def read(tmp_path):
    def read(hare="", head="game: old-school", hound=HOUND):
        path = tmp_path / "chase.yaml"
        path.write_text(f"{head}\nfigures:\n  - {{name: Hare, side: fleeing, {hare}}}\n  - {hound}\n")
        return read_scenario(path).scenario

    return read


def asked(scenario, check):
    rules, state = rules_of(scenario), Session.start(scenario).state
    [way] = rules.KEYS.read_check(check)
    roll = rules.roll_for(state, state.figures[0], way, "Obstacle")
    return roll_request(roll, state).removeprefix("Hare: ")


@pytest.mark.parametrize(
    ("printed", "written"),
    [
        ("Open doors 2-in-6", "Open doors 2-in-6"),
        ("2 in 6 chance to open doors", "Open doors 2-in-6"),
        ("Open Doors (1–2 on d6)", "Open doors 2-in-6"),
        ("Listen 1/6", "Listen 1-in-6"),
        ("Climb sheer surfaces 87%", "Climb 87%"),
        ("roll under DEX", "Roll under Dex"),
        ("Roll a d20 under Strength at −4", "Roll under Str at -4"),
        ("save vs. Paralysis or Petrify", "Save vs paralysis"),
        ("Save versus Magic Wands", "Save vs wands"),
        ("save vs rods, staves or spells", "Save vs spells"),
        ("save versus poison with a +2 bonus", "Body save at +2"),
        ("Climb 87% or roll under Dex or Athletics 13", "Climb 87% or Roll under Dex or Athletics 13"),
    ],
)
def test_a_check_is_read_as_it_is_printed(printed, written):
    assert write_check(read_check(printed)) == written
    assert read_check(written) == read_check(printed)


@pytest.mark.parametrize(
    ("check", "cause"),
    [
        ("Open doors 7-in-6", "from 1-in-6 to 6-in-6"),
        ("Climb 120%", "from 1% to 100%"),
        ("Open doors 2-in-8", "no known die"),
        ("roll under Dexx", 'Did you mean "dex"'),
        ("save vs gravity", "death, wands, paralysis, breath, spells"),
        ("Open doors", '"Open doors 2-in-6"'),
    ],
)
def test_a_bad_check_is_refused_with_its_line(read, check, cause):
    with pytest.raises(ChaseError, match=rf"chase\.yaml.*\b2\b.*{cause}"):
        read(head=f"game: old-school\nobstacles: [{{at: 9, check: {check}}}]")


@pytest.mark.parametrize(
    ("sheet", "check", "request_"),
    [
        ("", "Open doors 2-in-6", "Open doors, 2 or less on a d6"),
        ("str: 16", "Open doors 2-in-6", "Open doors, 4 or less on a d6"),
        ("str: 3", "Open doors 2-in-6", "Open doors, 1 or less on a d6"),
        ("str: 18, skills: open doors 3-in-6", "Open doors 2-in-6", "Open doors, 3 or less on a d6"),
        ("", "Climb 87%", "Climb, 87 or less on a d100"),
        ("skills: climb walls 91%", "Climb 87%", "Climb, 91 or less on a d100"),
        ("skills: climb 87%", "Climb 2-in-6", "Climb, 87 or less on a d100"),
        ("skills: hide 10%", "Hide", "Hide, 2 or less on a d6"),
        ("skills: stealth +6", "Hide", "Hide, 4 or less on a d6"),
        ("", "roll under Dex", "Dexterity, 10 or less on a d20"),
        ("dex: 15", "Dex check", "Dexterity, 15 or less on a d20"),
        ("dex: 7", "roll under Dex at +2", "Dexterity, 9 or less on a d20"),
        ("dex: +2", "roll under Dex", "Dexterity, 16 or less on a d20"),
        ("str: 14", "Strength 15", "Strength, 10 or less on a d20"),
        ("", "Athletics 11", "Climb, 3 or less on a d6"),
        ("saves: D8 W9 P10 B13 S12", "save vs poison", "Save vs death, 8 or more"),
        ("saves: D8 W9 P10 B13 S12", "save vs wands", "Save vs wands, 9 or more"),
        ("saves: D8 W9 P10 B13 S12", "save vs paralysis", "Save vs paralysis, 10 or more"),
        ("saves: D8 W9 P10 B13 S12", "save vs breath at -2", "Save vs breath, 15 or more"),
        ("saves: D8 W9 P10 B13 S12", "DC 15 Wisdom save", "Save vs spells, 12 or more"),
        ("death_save: 12, breath_save: 15", "save vs spells", "Save vs spells, 16 or more"),
    ],
)
def test_what_a_sheet_rolls(read, sheet, check, request_):
    assert asked(read(sheet), check) == request_


@pytest.mark.parametrize(
    ("game", "check", "request_"),
    [
        ("d20", "save vs paralysis", "Fortitude save, 13 or more"),
        ("d20", "Wisdom save 12", "Will save, 11 or more"),
        ("fifth", "save vs spells", "Wisdom save, 14 or more"),
        ("fifth", "Speed save", "Dexterity save, 15 or more"),
        ("fifth", "Climb 13", "Athletics, 13 or more"),
        ("shadowdark", "Body save", "Constitution, 10 or more"),
        ("shadowdark", "Stealth 15", "Dexterity, 15 or more"),
    ],
)
def test_another_game_rolls_what_serves_for_it(read, game, check, request_):
    assert asked(read("con: +2, wis: +1", f"game: {game}"), check) == request_


def test_a_ready_made_obstacle_is_the_named_games_own(read):
    def tip(head):
        scenario = read(head=f"{head}\nobstacles: [{{at: 9, like: Spiked door}}]")
        return rules_of(scenario).obstacle_words(Session.start(scenario).state, 9).partition(" to get")[0]

    games = ("game: old-school", "game: basic fantasy", "game: fifth", "")
    assert list(map(tip, games)) == ["Open doors 2-in-6", "Open doors 1-in-6", "Athletics 15", "Strength 15"]


def test_scores_chances_and_five_saves_survive_a_file(read, tmp_path):
    hare = "str: 11, dex: 5, con: 13 (+1), skills: [climb 87%, hear noise 2-in-6, swim +2], saves: F4"
    scenario = read(
        hare, "game: old-school\nobstacles: [{at: 9, check: save vs poison at +2 or roll under Str}]"
    )
    assert scenario.figures[0].chances["strength"] == (11, 20) and scenario.figures[0].wands_save == 11
    write_scenario(scenario, tmp_path / "again.yaml")
    assert read_scenario(tmp_path / "again.yaml") == (scenario, ())


def checks_in(scenario, seeds):
    for seed in seeds:
        session = Session.start(scenario, seed)
        play_out(session)
        yield [e for moment in session.moment.back() for e in moment.step.events if isinstance(e, Checked)]


def test_the_tracks_own_rolls_are_chances_in_6(read):
    scenario = read("at: 8, hides: yes", "game: old-school\nterrain: city alleys\nclock: 8")
    chases = list(checks_in(scenario, range(40)))
    own = [each for chase in chases for each in chase if each.purpose in ("Hide", "Notice", "Track")]
    assert {each.purpose for each in own} == {"Hide", "Notice", "Track"}
    assert all((each.method.sides, each.dc, each.passed) == (6, 2, each.face <= each.against) for each in own)
    for checks in chases:
        hid = [each.passed for each in checks if each.purpose == "Hide"]
        looks = {each.against for each in checks if each.purpose == "Notice"}
        assert len(hid) != 1 or looks <= {2 if hid[0] else 4}


def test_the_tireless_never_save_against_tiring(read):
    scenario = read("at: 20, tireless: yes", "game: old-school\nclock: 6")
    savers = {
        each.figure
        for chase in checks_in(scenario, range(5))
        for each in chase
        if each.purpose == "Body save"
    }
    assert savers == {1}


@pytest.mark.parametrize(
    ("name", "feet", "saves", "hp", "ac", "morale"),
    [
        ("Goblin", 60, (14, 15, 16, 17, 18), 3, 6, 7),
        ("Skeleton", 60, (12, 13, 14, 15, 16), 4, 7, 12),
        ("Troll", 120, (10, 11, 12, 13, 14), 30, 4, 10),
        ("Hound", 180, (12, 13, 14, 15, 16), 6, 7, 10),
        ("Mule", 120, (14, 15, 16, 17, 18), 9, 7, 8),
        ("Warhorse", 120, (12, 13, 14, 15, 16), 13, 7, 9),
    ],
)
def test_a_stock_monster_has_the_numbers_of_its_book(name, feet, saves, hp, ac, morale):
    sheet = bundled_creature(name, Options(named_game="old-school"))
    five = sheet.body_save, sheet.wands_save, sheet.paralysis_save, sheet.speed_save, sheet.spells_save
    assert (sheet.movement * 10, five, sheet.hp, sheet.ac, sheet.morale) == (feet, saves, hp, ac, morale)


@pytest.mark.parametrize("game", ["old-school", "basic fantasy"])
def test_every_stock_monster_has_a_morale(game):
    assert all(sheet.morale for sheet in ready_made_in(games()[game])[8:])


@pytest.mark.parametrize(
    ("head", "place", "space"),
    [
        ("scale: yards", "60 yd", 6),
        ("scale: yards", "60 ft", 2),
        ("scale: yards", "6", 6),
        ("scale: yards", "1 mile", 176),
        ("scale: yards", "1½ miles", 264),
        ("", "60 yards", 18),
        ("", "1/4 mi", 132),
        ("", ".5 miles", 264),
        ("rules: dash", "20 yds.", 12),
    ],
)
def test_a_place_is_read_in_feet_yards_or_miles(read, head, place, space):
    assert read(f"at: {place}", head).figures[0].at == space


def test_yards_change_the_words_and_not_the_chase(read, tmp_path):
    course = "goal: 60\nobstacles: [{at: 20, failure: {lose: 40 %s}}]"
    feet, yards = read("at: 16", course % "ft"), read("at: 160 yd", f"scale: yards\n{course % 'yd'}")
    assert yards.replace(own={}) == feet
    assert list(checks_in(yards, range(3))) == list(checks_in(feet, range(3)))
    assert board_of(yards).distance(16) == "160 yd"
    assert "lose 40 yd" in rules_of(yards).obstacle_words(Session.start(yards).state, 20)
    assert b"lose: 40 yd" in write_scenario(yards, tmp_path / "again.yaml")
    assert read_scenario(tmp_path / "again.yaml") == (yards, ())


def test_a_bad_scale_is_refused_and_one_that_does_nothing_is_warned_of(read, tmp_path):
    with pytest.raises(ChaseError, match='Did you mean "yards"'):
        read(head="scale: yardz")
    assert board_of(read(head="rules: dash\nscale: yards")).distance(2) == "10 ft"
    assert "scale" in read_scenario(tmp_path / "chase.yaml").warnings[0]


def captions(session):
    return [words for page in session.moment.table.back() for told in page.told for words in told.captions]


def test_a_player_who_rolls_a_6_is_told_what_the_save_is_for():
    session = chase(quarry(at=20, movement=3, dice="table"), pursuer(), game="old-school")
    session.do(Next())
    session.do(Reply((6,)))
    assert "Save vs death for a sprint" in roll_request(session.waiting().prompt, session.state)


@pytest.mark.parametrize(
    ("failure", "said"), [(Effect(damage=Damage(plus=1)), False), (Effect(lose=10), True)]
)
def test_an_obstacle_is_said_to_cost_ground_only_if_it_does(failure, said):
    pit = Obstacle(22, "Pit", failure=failure)
    session = chase(quarry(at=20, movement=3), pursuer(), obstacles=(pit,))
    play(session, "4 1", whole_round=False)
    assert "Hare stumbles at the pit" in captions(session)
    assert ("Hare loses ground at the pit" in captions(session)) == said


@pytest.mark.parametrize(
    ("faces", "said"), [((4, 4), "Panic takes some of them"), ((6, 5), "Panic takes them")]
)
def test_morale_that_breaks_for_some_is_not_told_of_all(faces, said):
    session = chase(quarry(at=20), pursuer("Wolf", morale=6), pursuer("Gnoll", morale=8))
    session.do(deeds.roll_morale(session.state, [1, 2]), never, ListedDice(faces))
    assert [words for words in captions(session) if words.startswith("Panic")] == [said]


def test_a_player_who_has_stopped_to_fight_still_sees_the_foes_nearby():
    party = quarry("Osric", 16), quarry("Wat", 40, movement=3)
    foes = pursuer("Wolf", 12, movement=3), pursuer("Zombie", 0, movement=3)
    session = chase(*party, *foes, terrain="dungeon", players="fleeing")
    session.do(Edit((StatusChanged(0, "fighting", "ruled"),)))
    play(session, "2 2 2 2 2 10")
    seen = {each.name: each.seen for each in session.moment.table.state.in_chase("pursuing")}
    assert seen == {"Wolf": True, "Zombie": False}


def test_a_griffon_has_the_games_own_numbers():
    griffon = bundled_creature("Griffon", Options(named_game="old-school"))
    assert (griffon.movement, griffon.flies, griffon.hp, griffon.mind) == (36, True, 31, "beast")


def test_the_classes_have_the_games_own_names_and_change_with_the_game(read):
    ready = {sheet.name: sheet for sheet in ready_made_in(games()["old-school"])}
    assert not {"Wizard", "Rogue"} & set(ready)
    thieves = (ready["Thief"].replace(name=name) for name in ("Thief 2", "Wat"))
    scenario = read()
    scenario = scenario.replace(figures=(scenario.figures[0], ready["Magic-user"], *thieves))
    fifth = played_in(scenario, games()["fifth"], "track")
    assert [(each.name, each.hp) for each in fifth.figures[1:]] == [("Wizard", 7), ("Rogue 2", 9), ("Wat", 9)]


@pytest.mark.parametrize(
    ("game", "rules", "save_dc"),
    [("old-school", "track", None), ("d20", "increments", 15), ("d20", "dash", 10)],
)
def test_no_roll_has_advantage_in_a_game_that_has_none(game, rules, save_dc):
    session = chase(quarry(at=9, ac=12), pursuer(), game=game, rules=rules, save_dc=save_dc)
    blessing = Effect(condition=Condition("Blessed", 3, edge="advantage"))
    bow = ReadyDeed("shot", "Bow", trial=Trial(attack=1))
    session.do(plain_deed(session.state, None, "Blessed", targets=[1], effect=blessing), never)
    session.do(deeds.perform(session.state, 1, bow, [0]), never)
    session.do(Next(), never)
    rolls = {each.purpose: each for each in events(session.moment.gm, Checked) if each.figure == 1}
    assert "Attack" in rolls and (rules == "track" or "Initiative" in rolls)
    for roll in rolls.values():
        assert roll.edge is None and "helped" in [each.name for each in roll.modifiers], roll


def test_the_sight_roll_is_worked_in_yards_out_of_doors(read):
    session = Session.start(read(head="game: old-school\nscale: yards"), 1)
    session.do(Next(), never)
    [sight] = [told for page in session.moment.gm.back() for told in page.told if told.row == "Sight"]
    assert sight.workings == ("d6+100, in steps of 10 yd",)
