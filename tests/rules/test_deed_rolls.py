"""Deeds with an attack, a check or a save, and each game's ready-made ones."""

import pytest

from chasemat.core.checks import read_check
from chasemat.core.deeds import ReadyDeed
from chasemat.core.events import Checked
from chasemat.core.prompts import Choice, called
from chasemat.core.scenario import Obstacle
from chasemat.files.scenario.deed_keys import read_deed, ready_conditions, ready_deeds
from chasemat.files.scenario.obstacle_keys import droppable
from chasemat.files.yaml.nodes import Node, NoFile
from chasemat.games import games
from chasemat.mat.tokens.marks import standing_mark
from chasemat.play import deeds, edits
from chasemat.play.captions import caption
from chasemat.play.commands import Next, Undo
from chasemat.play.headless import never
from chasemat.play.narration import plain_story
from chasemat.rules import rules_of
from chasemat.rules.kit.deed_words import badges, status_lines
from tests.rules.game import Game, pursuer, quarry

HARE, HOUND, PUP = range(3)
FIFTH = games()["fifth"]
BOW = {"name": "Bow", "attack": "+4", "hit": {"damage": "1d8+2"}}
ORDER = "15 10 5"  # initiative
each_rule_set = pytest.mark.parametrize("rules", ["track", "increments", "dash"])


def race(rules="dash", hare=None, game="fifth", obstacles=(), **hound):
    saves = {"body_save": 0, "speed_save": 0} if games()[game].saves_are_bonuses else {}
    figures = (
        quarry(at=40, **saves, **hare or {}),
        pursuer(at=10, range="short", **saves, **hound),
        pursuer("Pup"),
    )
    more = {"complications": False} if rules == "dash" else {}
    save_dc = games()[game].save_dc
    return Game(
        *figures, rules=rules, game=game, save_dc=save_dc, players="fleeing", obstacles=obstacles, **more
    )


def cast(game, deed, targets=(HOUND,), faces="", by=HARE, **more):
    deed = read_deed(Node.of(deed, NoFile()), games()[game.state.scenario.game])
    return game.do(deeds.perform(game.state, by, deed, targets, **more), faces)


def on_tv(game):
    return caption(game.session.moment.table).words


def feet(game, name):
    return 5 * (game[name].at - game.state.starts[game[name].id])


@each_rule_set
@pytest.mark.parametrize(
    ("faces", "hp", "words"), [("11 5", 23, "Hare hits Hound for 7"), ("10", 30, "Hare misses Hound")]
)
def test_an_attack_must_reach_the_armour_class(rules, faces, hp, words):
    game = cast(race(rules, hp=30, ac=15), BOW, faces=faces)
    assert (game["Hound"].hp, on_tv(game), game["Hare"].busy) == (hp, words, "Bow")
    assert [[each.dc for each in game.events(Checked, view)] for view in ("gm", "table")] == [[15], [None]]


@each_rule_set
def test_a_hit_that_the_table_called_rolls_nothing_and_is_never_told_as_a_miss(rules):
    game = cast(race(rules, hp=30, ac=99), BOW, works=True, total=17)
    assert (game["Hound"].hp, on_tv(game)) == (13, "Hare hits Hound for 17")
    assert "miss" not in plain_story(game.session.moment.table)
    assert cast(game, BOW, works=False)["Hound"].hp == 13


def test_a_natural_20_hits_with_twice_the_dice_and_a_natural_1_misses():
    assert cast(race(hp=30, ac=40), BOW, faces="20 8 8")["Hound"].hp == 12
    assert cast(race(hp=30, ac=2), BOW, faces="1")["Hound"].hp == 30
    assert cast(race("track", game="old-school", hp=30, ac=-9), BOW, faces="20 8")["Hound"].hp == 20


@pytest.mark.parametrize(("total", "dice"), [(23, 1), (24, 2), (27, 1)])
def test_a_called_total_doubles_the_dice_only_if_it_comes_to_a_natural_20(total, dice):
    game = cast(race(hare={"dice": "table"}, hp=30, ac=12), BOW).reply(called(total))
    assert (game.prompt.purpose, game.prompt.dice) == ("damage", dice)


@pytest.mark.parametrize("ac", [7, 12])
def test_an_old_school_armour_class_may_count_down_or_up(ac):
    left = [
        cast(race("track", game="old-school", hp=9, ac=ac), BOW, faces=f)["Hound"].hp for f in ("7", "8 1")
    ]
    assert left == [9, 6]


def test_with_no_armour_class_the_gm_says_whether_it_hits():
    game = cast(race(hp=30), BOW, faces="3")
    assert isinstance(game.prompt, Choice) and game.prompt.question == "Does 7 hit Hound?"
    assert game.reply("hit", "4")["Hound"].hp == 24


def test_real_dice_are_asked_for_the_attack_and_for_the_total_of_the_damage():
    game = cast(race(hare={"dice": "table"}, hp=30, ac=15), BOW)
    assert (game.reply("pass").prompt.purpose, game.reply("total 17")["Hound"].hp) == ("damage", 13)
    assert (game.do(Undo())["Hound"].hp, game.prompt.purpose) == (30, "damage")


def test_range_and_exhaustion_count_against_an_attack():
    far = race("increments", game="d20", hp=9, ac=15)
    far.do(edits.place(far.state, HOUND, -3))
    assert cast(far, BOW, faces="14").events(Checked)[-1].total == 14
    tired = race(hp=9, ac=15)
    tired.do(edits.edit_figure(tired.state, HARE, tired["Hare"].sheet, 1))
    assert cast(tired, BOW, faces="12").events(Checked)[-1].total == 14


@each_rule_set
def test_each_target_saves_and_one_roll_of_damage_serves_them_all(rules):
    game = cast(race(rules, hp=60), "Fireball", (HOUND, PUP), "12  3 3 3 3 3 3 3 4  13")
    assert (game["Hound"].wounds, game["Pup"].wounds) == (25, 12)


def test_under_points_rules_a_shot_hurts_and_a_spell_is_shaken_off():
    figures = quarry(), pursuer(hp=30, ac=15), pursuer("Pup")
    course = tuple(Obstacle(at, check=read_check("Athletics 15")) for at in range(1, 6))
    game = Game(*figures, rules="points", game="fifth", save_dc=15, players="pursuing", obstacles=course)
    assert cast(game, BOW, faces="11 5")["Hound"].hp == 23
    cast(game, {"like": "Hold Person", "dc": 1}, works=True).session.do(Next(), never)
    story = plain_story(game.session.moment.table)
    assert "Hound loses the turn" in story and "shakes off Hold Person" in story
    assert not game["Hound"].held


def test_the_doers_check_is_rolled_once_for_all():
    for face, status in (("11", "lost"), ("10", "running")):
        game = cast(race(game="shadowdark"), "Sleep", (HOUND, PUP), face)
        assert (game["Hound"].status, game["Pup"].status) == (status, status)


def test_an_old_school_save_is_the_targets_own_number():
    game = race("track", game="old-school", spells_save=9)
    assert (cast(game, "Hold person", faces="9")["Hound"].status, on_tv(game)) == (
        "running",
        "Hound saves against Hold person",
    )
    assert standing_mark(cast(game, "Hold person", faces="8")["Hound"], False).word == "Paralysed"


def test_sleepers_are_asleep_and_the_shooter_is_not_shot():
    game = cast(race("track", game="old-school"), "Sleep")
    assert standing_mark(game["Hound"], False).word == "Asleep"
    cast(game, "Shot", (PUP,), works=False).turn()
    assert [each.mark.word for each in game.session.moment.table.told if each.mark] == ["Busy: Shot"]


def test_hold_person_holds_until_the_save_at_the_end_of_a_turn():
    game = cast(race(), "Hold Person", faces="12").round(f"{ORDER}  12  1")
    assert (game["Hound"].at, game["Hound"].held) == (10, 1)
    assert (game.round("13  1")["Hound"].at, game["Hound"].held, game["Hound"].conditions) == (10, 0, ())
    assert game.round("1")["Hound"].at == 22


def test_one_that_is_held_by_a_spell_falls_back_an_increment_a_turn():
    game = cast(race("increments"), "Hold Person", works=True, by=None)
    game.round(f"{ORDER}  10 2  2  10 2")
    assert (game["Hound"].at, game["Hound"].held) == (-2, 1)


def test_setting_free_or_ending_the_spell_both_end_it_all():
    for end in (deeds.set_free(HOUND), deeds.end_condition(HOUND, "Hold Person")):
        game = cast(race(), "Hold Person", works=True).do(end)
        assert (game["Hound"].held, game["Hound"].conditions) == (0, ())


@pytest.mark.parametrize(("second", "status", "why"), [("12", "lost", "Asleep"), ("13", "running", "")])
def test_sleep_takes_the_actions_of_one_turn_and_then_needs_a_second_failed_save(second, status, why):
    game = cast(race(), "Sleep", faces="5").round(f"{ORDER}  {second}  1")
    assert (feet(game, "Hound"), game["Hound"].status, game["Hound"].why) == (30, status, why)
    assert not game["Hound"].conditions


def test_a_web_is_broken_with_the_action_and_the_move_is_left():
    game = cast(race(), "Web", faces="5").round(f"{ORDER}  12  1")
    assert feet(game, "Hound") == 0
    assert feet(game.round("13  1"), "Hound") == 30


def test_haste_doubles_speed_gives_a_dash_and_ends_in_a_lost_turn():
    game = cast(race(hare={"free_dashes": 99}), {"like": "Haste", "cost": "nothing"}, (HARE,))
    assert feet(game.turn(ORDER), "Hare") == 180
    short = {"name": "Haste", "effect": {"condition": "faster and extra Dash for 1 round, then held"}}
    game = cast(race(), short, (HARE,)).round(f"{ORDER} 1")
    assert (feet(game, "Hare"), game["Hare"].held) == (120, 1)  # the casting took the other Dash


def test_a_hasted_rogue_dashes_three_times():
    game = cast(race(hare={"cunning": True}), "Haste", (HARE,), by=None).turn(ORDER)
    assert feet(game, "Hare") == 240
    assert "Dashes three times" in plain_story(game.session.moment.table)


def test_fly_gives_sixty_feet_whatever_the_speed_was():
    game = cast(race(hare={"movement": 10}), "Fly", (HARE,), by=None).turn(ORDER)
    assert (game["Hare"].flies, feet(game, "Hare")) == (True, 120)
    assert cast(race("track", game="old-school"), "Fly", (HARE,))["Hare"].movement == 36


@pytest.mark.parametrize("cunning", [False, True])
def test_misty_step_is_thirty_feet_for_the_bonus_action(cunning):
    game = cast(race(hare={"cunning": cunning}), "Misty Step", (HARE,))
    assert (game["Hare"].at, feet(game.turn(ORDER), "Hare")) == (46, 60)
    game.round("1").turn()
    assert feet(game, "Hare") == (90 if cunning else 60)


def test_one_that_grease_has_floored_gets_up_for_half_its_speed():
    game = cast(race(), "Grease", faces="12")
    assert on_tv(game) == "Hound falls prone"
    assert (feet(game.round(f"{ORDER} 1"), "Hound"), game["Hound"].conditions) == (45, ())


def lying(name, at):
    return (next(each for each in droppable(FIFTH) if each.name == name).replace(at=at),)


def test_caltrops_deal_one_damage_and_end_the_move_among_them():
    assert feet(race(obstacles=lying("Caltrops", 42)).turn(f"{ORDER} 15"), "Hare") == 60
    game = race(hare={"hp": 9}, obstacles=lying("Caltrops", 42)).turn(f"{ORDER} 14")
    assert (game["Hare"].at, game["Hare"].hp) == (42, 8)
    assert feet(game.round("1").turn(), "Hare") == 60


def test_ball_bearings_floor_it_and_it_gets_up_if_it_has_the_movement():
    assert feet(race(obstacles=lying("Ball bearings", 42)).turn(f"{ORDER} 10"), "Hare") == 60
    assert feet(race(obstacles=lying("Ball bearings", 42)).turn(f"{ORDER} 9"), "Hare") == 45
    game = race(obstacles=lying("Ball bearings", 51)).turn(f"{ORDER} 9")
    assert (game["Hare"].at, feet(game.round("1").turn(), "Hare")) == (51, 45)


@pytest.mark.parametrize(
    ("hare", "intent", "owes"),
    [
        ({}, "no dash", ""),
        ({}, "dash", "Bow"),
        ({"cunning": True}, "dash", ""),
        ({"cunning": True}, "dash twice", "Bow"),
    ],
)
def test_it_may_move_and_then_act_if_its_dashes_left_it_the_action(hare, intent, owes):
    game = race(hare=hare)
    game.do(edits.intend(HARE, intent)).turn(ORDER)
    assert cast(game, BOW, works=False)["Hare"].busy == owes
    assert cast(game, BOW, works=False)["Hare"].busy == "Bow"  # it has only the one action


def test_an_action_before_the_move_leaves_none_for_after_it():
    game = cast(race(), BOW, works=False).turn(ORDER)
    assert (feet(game, "Hare"), cast(game, BOW, works=False)["Hare"].busy) == (30, "Bow")


def test_a_mount_is_attacked_by_its_own_armour_class_and_makes_its_own_save():
    game = race(hp=9, ac=20, mount=pursuer("Horse", hp=99, ac=10, speed_save=8))
    cast(game, BOW, faces="6 1", at_mounts=True)
    assert on_tv(game) == "Hare hits Hound's mount for 3"
    assert on_tv(cast(game, "Grease", faces="5", at_mounts=True)) == "Hound's mount saves against Grease"


@pytest.mark.parametrize(
    ("answers", "words"), [(["hit", "total 17"], "Hound hits Hare for 17"), (["miss"], ", and misses")]
)
def test_the_increment_rules_own_shot_tells_what_came_of_it(answers, words):
    game = Game(quarry(hp=30), pursuer(control="ask", initiative=5), rules="increments").turn("10 10  15")
    for answer in ("shot", "0", *answers):
        game.reply(answer)
    assert words in on_tv(game)
    assert game["Hare"].hp == (13 if len(answers) == 2 else 30)


@pytest.mark.parametrize("name", list(games()))
def test_every_ready_made_deed_and_condition_of_a_game_can_be_played(name):
    game = games()[name]
    assert {deed.kind for deed in ready_deeds(game)} == {"shot", "spell", "other"}
    plain = (ReadyDeed("other", word, effect) for word, effect in ready_conditions(game).items())
    for deed in (*ready_deeds(game), *plain):
        session = race("track", game=name).session
        session.do(deeds.perform(session.state, HARE, deed, [HOUND], works=True), never)
        assert (
            session.state.figures[HOUND]
            != rules_of(session.state.scenario).set_up(session.state.scenario).figures[HOUND]
        )
        session.do(Next(), never)
        assert "None" not in plain_story(session.moment.table)


@pytest.mark.parametrize("name", list(games()))
def test_only_what_one_could_carry_can_be_dropped(name):
    names = {each.name for each in droppable(games()[name])}
    assert {"Rations", "Caltrops"} <= names and not names & {"High wall", "Crowd", "Gap between roofs", "Ice"}


def far_off(deed):
    """The players pursue a hare that any move might take out of sight, and have cast this on it."""
    figures = quarry(at=16, body_save=0, speed_save=0), pursuer(body_save=0, speed_save=0)
    keys = {"terrain": "light forest", "players": "pursuing", "complications": False}
    game = Game(*figures, rules="dash", game="fifth", save_dc=FIFTH.save_dc, **keys)
    return cast(game, deed, (HARE,), by=HOUND, works=True)


@pytest.mark.parametrize(
    ("deed", "face", "runs"),
    [("Hold Person", 2, False), ("Hold Person", 19, False), ("Web", 2, False), ("Web", 19, True)],
)
def test_a_held_quarry_is_not_shown_as_running_on_unless_it_breaks_free(deed, face, runs):
    game = far_off(deed).turn(f"20 1  {face}")
    shown = game.session.moment.table.state.figures[HARE]
    assert (game["Hare"].at > 16, shown.ahead, shown.at) == (runs, runs, 16)
    assert [each.face for each in game.events(Checked, "table") if each.about == deed][-1] == face
    assert bool(shown.conditions) == (face == 2)


def test_a_quarry_that_is_lost_from_sight_is_not_put_behind_where_it_was_last_seen():
    game = far_off("Feint").round("20 20 1  1 1  1 1")
    ghost = game.session.moment.table.state.figures[HARE]
    assert (ghost.seen, ghost.at, game["Hound"].at) == (False, 16, 6)


@pytest.mark.parametrize(
    ("deed", "badge"), [("Web", "Web"), ("Fly", "Fly"), ("Hold Person", "Hold Person 10")]
)
def test_a_spell_that_outlasts_any_chase_shows_no_count(deed, badge):
    game = cast(race(), deed, works=True)
    assert [each.word for each in badges(game.state, game["Hound"])] == [badge]
    assert "99" not in plain_story(game.session.moment.gm) + "".join(status_lines(game.state, game["Hound"]))
