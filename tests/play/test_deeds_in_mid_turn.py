"""A deed comes at the open question of a turn, and all that was shown before it stands."""

from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from chasemat.core import events as ev
from chasemat.core.cards import Card
from chasemat.core.checks import read_check
from chasemat.core.deeds import ReadyDeed, Trial
from chasemat.core.effects import Condition, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.prompts import FAIL, PASS, fits
from chasemat.core.scenario import Goal, Obstacle
from chasemat.play import deeds, edits, opening
from chasemat.play.commands import ChangeRoll, Next, Reply
from chasemat.play.narration import plain_story
from chasemat.play.odds.counting import endings
from chasemat.play.odds.start import start_of
from chasemat.play.session import Session
from chasemat.rules import PAUSED, CardDrawn, Did, Paused, Resumed, facing
from tests.chases import RULES, VIEWS, events, random_answer, random_deed, random_scenario, standing
from tests.plain_deed import plain_deed
from tests.rules.game import Game, pursuer, quarry

BOW = ReadyDeed("shot", "Longbow", Effect(), trial=Trial(attack=5))
THREES = "3 3 3 3 "
SEEDS = 8


def after_a_card(rules, **hound):
    """The hound has drawn a card that leaves it -2, and is asked what it does."""
    figures = (
        quarry(at=60, ac=11, initiative=30),
        pursuer(control="ask", dice="table", range="medium", **hound),
    )
    card = Card("Grit in the eye", effect=Effect(next_check=-2), keeps_action=True)
    game = Game(*figures, rules=rules, deck=(card,), save_dc=15, players="both").round("10")
    return game.reply((1,), "1 1" if rules == "dash" else "20 2 1 1")


@pytest.mark.parametrize(("rules", "spent"), [("dash", True), ("increments", False)])
def test_a_shot_comes_after_the_card(rules, spent):
    """Under increment rules a card's penalty is not for an attack."""
    game = after_a_card(rules)
    game.do(deeds.perform(game.state, 1, BOW, [0]))
    assert (game.prompt.purpose, game.state.turn, game["Hound"].next_check) == ("Attack", 1, -2)
    assert (("card", -2) in [(each.name, each.value) for each in game.prompt.modifiers]) == spent
    game.session.do(Reply((3,)))
    assert (game["Hound"].next_check, game["Hound"].busy) == (0 if spent else -2, "")
    for view in VIEWS:
        assert [type(each) for each in game.events(CardDrawn | Did, view)] == [CardDrawn, Did]


def test_a_changed_die_keeps_the_deed_after_the_card():
    game = after_a_card("dash")
    key = next(
        told.dice.key for told in game.session.moment.gm.told if told.dice and "compl" in told.dice.key
    )
    game.do(deeds.perform(game.state, 1, BOW, [0]))
    game.session.do(Reply((3,)))
    game.session.do(ChangeRoll(key, (2,)))
    story = plain_story(game.session.moment.gm)
    assert story.index("Grit in the eye") < story.index("shoots") and "3 +5 −2 card = 6" in story
    game.session.do(ChangeRoll(key, (12,)))
    assert "3 +5 = 8" in plain_story(game.session.moment.gm)


def test_a_deed_takes_the_dash_that_was_being_asked_about():
    game = after_a_card("dash", cunning=True)
    assert "dash twice" in game.options
    game.do(plain_deed(game.state, 1, "Shout"))
    assert "dash" in game.options and "dash twice" not in game.options


def test_a_rider_that_gets_down_at_the_question_goes_on_foot():
    game = after_a_card("dash", mount=pursuer("Horse", movement=24))
    game.do(deeds.dismount(game.state, [1]))
    assert game.options["no dash"].detail == "30 ft"


def test_a_figure_that_is_held_at_the_question_loses_that_turn_and_no_other():
    game = after_a_card("dash")
    game.do(plain_deed(game.state, None, "Web", targets=[1], effect=Effect(held=1)))
    assert (game.state.played, game["Hound"].at, game["Hound"].held) == (1, 0, 0)


@pytest.mark.parametrize("resumed", (False, True))
def test_the_partys_choice_of_the_other_way_stands(resumed, tmp_path):
    door = Obstacle(1, "Cellar door", check=read_check("Thievery 13"), points=1)
    lines, wall = (
        Obstacle(1, name, check=read_check("Athletics 13"), points=3) for name in ("Lines", "Wall")
    )
    course = lines.replace(instead=door), *(wall.replace(at=at) for at in range(2, 7))
    party = pursuer(control="ask", dice="table"), pursuer("Maelis", control="ask")
    game = Game(quarry(), *party, rules="points", obstacles=course, lead=2, save_dc=15)
    game.session.save_to(tmp_path / "a.chase")
    game.round().reply("other way")
    spell = ReadyDeed("spell", "Knock", Effect(gain=1), trial=Trial(check=read_check("Arcana 10")))
    game.do(deeds.perform(game.state, 1, spell, [1]))
    game.session.close()
    if resumed:
        game.session = opening.look_at(tmp_path / "a.chase")[0]
    game.reply(PASS)
    assert "clears the cellar door" in plain_story(game.session.moment.table)
    assert (facing(game.state).at, game.prompt.figure, game["Hound"].busy) == (1, 2, "")


def at_a_wall():
    """The hound has run 4 spaces of its 12."""
    figures = quarry(at=30), pursuer(dice="table")
    game = Game(*figures, obstacles=(Obstacle(5, "Wall"),), players="both").round(THREES).reply((3, 3, 3, 3))
    assert (game["Hound"].at, game.prompt.about) == (4, "Wall")
    return game


def test_a_deed_in_mid_move_leaves_the_move_and_costs_the_next():
    game = at_a_wall()
    game.do(plain_deed(game.state, 1, "Shout"))
    assert (game["Hound"].at, game.prompt.about, game.session.can_edit) == (4, "Wall", False)
    game.session.do(Reply(PASS))
    assert (game["Hound"].at, game["Hound"].busy) == (12, "Shout")


@pytest.mark.parametrize(
    ("effect", "ends_at"),
    [
        (Effect(held=1), 4),
        (Effect(out=True), 4),
        (Effect(gain=1), 13),
        (Effect(condition=Condition("Fly", 3, flies=True)), 12),
    ],
)
def test_what_befalls_a_figure_in_mid_move_counts_from_where_it_stands(effect, ends_at):
    game = at_a_wall()
    game.do(plain_deed(game.state, None, "Magic", targets=[1], effect=effect))
    assert (game["Hound"].at, game.prompt) == (ends_at, None)


def test_the_odds_go_on_from_the_pause():
    figures = quarry(at=5, ac=99), pursuer(dice="table", speed_save=1)
    game = Game(*figures, obstacles=(Obstacle(3, "Wall"),), players="both")
    game.do(plain_deed(game.state, None, "Web", targets=[0], effect=Effect(held=1))).round().reply(
        (3, 3, 3, 3)
    )
    game.do(deeds.perform(game.state, 1, BOW, [0]))
    for asked in ("Longbow at Hare", "Wall"):
        assert game.prompt.about == asked
        ends = islice(endings(start_of(game.session.moment), Random(1)), 5)
        assert {(each.round, each.figures[0].status) for each in ends} == {(1, "caught")}
        game.session.do(Reply(FAIL))


def test_a_quarry_that_is_felled_at_contact_is_not_seized_too():
    game = Game(quarry(at=5), quarry("Doe", at=40), pursuer(), players="both")
    game.do(plain_deed(game.state, None, "Web", targets=[0], effect=Effect(held=1))).round(THREES * 2)
    assert game.prompt.purpose == "contact"
    game.do(plain_deed(game.state, None, "Sleep", targets=[0], effect=Effect(out=True)))
    assert (game.fate("Hare"), game["Hound"].status, game["Hound"].at) == (
        ("caught", "stopped"),
        "running",
        12,
    )


@pytest.mark.parametrize(
    ("target", "effect", "fate"),
    [
        (1, Effect(), ("caught", "contact")),
        (1, Effect(held=1), ("escaped", "goal")),
        (0, Effect(gain=1), ("escaped", "goal")),
    ],
)
def test_a_quarry_that_is_met_at_the_goal_escapes_only_by_a_deed_that_frees_it(target, effect, fate):
    game = Game(quarry(at=5), pursuer(at=10), goal=Goal(10), players="both").round(THREES)
    game.do(plain_deed(game.state, None, "Magic", targets=[target], effect=effect))
    if game.prompt:
        game.reply("seize")
    assert game.fate("Hare") == fate


def test_a_deed_that_waits_for_anothers_dice_follows_them_at_once():
    game = Game(quarry(at=30, ac=11), pursuer(dice="table"), players="both").round(THREES)
    game.reply((3, 3, 3, 3), "6")
    game.do(deeds.perform(game.state, 1, BOW, [0]))
    game.do(plain_deed(game.state, None, "Web", targets=[0], effect=Effect(held=1)))
    key = game.session.waiting().key
    game.reply((3,))
    assert (game["Hare"].held, game.state.round) == (1, 1)
    game.session.do(ChangeRoll(key, (2,)))
    assert (game["Hare"].held, game.state.orders) == (1, ())


def test_a_question_is_the_same_on_reopening_if_its_deed_brought_a_figure_into_view():
    game = Game(quarry(at=13, initiative=30), pursuer(), rules="dash", terrain="heavy forest", save_dc=15)
    game.do(plain_deed(game.state, None, "Grit", targets=[0], effect=Effect(next_check=-2)))
    game.session.do(Next(whole_round=False))
    assert game["Hare"].ahead
    game.do(deeds.perform(game.state, 0, BOW.replace(trial=Trial(attack=0)), [1]), "10")
    assert game.prompt.purpose == "hit"
    assert standing(Session(game.session.header, game.session.records)) == standing(game.session)


def test_one_that_a_half_done_deed_has_split_off_is_not_edited_before_it():
    game = Game(quarry(), pursuer(pack=3, range="point-blank"), rules="increments")
    game.do(plain_deed(game.state, None, "Gust", targets=[1], effect=Effect(gain=1), members=1))
    assert game.prompt.figure == 2
    with pytest.raises(ChaseError, match="mid-move"):
        game.do(deeds.end_condition(2, "Haste"))


def test_a_changed_die_keeps_a_deed_before_the_action_whose_target_it_took_away():
    figures = quarry(), quarry("Doe"), quarry("Fox"), pursuer(control="ask", initiative=30)
    game = Game(*figures, rules="increments").round("10 10 10 10 20").reply("other").reply("0")
    game.do(plain_deed(game.state, None, "Sleep", targets=[0], effect=Effect(out=True)))
    game.session.do(Reply("nobody"))
    story = plain_story(game.session.moment.gm)
    game.session.do(ChangeRoll("1/3/3/Terrain/1", (20,)))
    assert plain_story(game.session.moment.gm) == story


def test_a_rest_that_is_ordered_after_the_dice_is_for_the_next_turn():
    game = Game(quarry(at=30), pursuer(dice="table"), players="both").round(THREES).reply((6, 3, 3, 3))
    game.do(deeds.intend(game.state, [1], "rest"))
    game.do(plain_deed(game.state, None, "Curse", targets=[1], effect=Effect(fatigue=1)))
    game.session.do(Reply(FAIL))
    assert (game["Hound"].at, game["Hound"].intent, game["Hound"].fatigue) == (12, "rest", 2)


def go_on(luck, waiting):
    answer = waiting and random_answer(luck, waiting.prompt)
    return Reply(answer) if waiting and fits(waiting.prompt, answer) else Next()


@pytest.mark.parametrize("rules", RULES)
def test_no_deed_takes_back_anything_that_either_view_was_shown(rules):
    paused = 0
    for seed in range(SEEDS):
        luck = Random(seed)
        session = Session.start(random_scenario(luck, rules), seed)
        for _ in range(40):
            before, waiting = session.moment, session.waiting()
            if before.in_a_turn and luck.random() < 0.5:
                with suppress(ChaseError):
                    if (deed := random_deed(luck, session.state)).deed:
                        session.do(deed)
                        paused += 1
                        assert before in session.moment.back(), seed
            else:
                session.do(go_on(luck, waiting))
            assert session.waiting() or session.state.over or not PAUSED.of(session.state), seed
        assert standing(Session(session.header, session.records)) == standing(session), seed
    assert paused


@pytest.mark.parametrize("rules", RULES)
def test_a_pause_in_which_nothing_happens_changes_nothing(rules):
    for seed in range(SEEDS):
        luck = Random(seed)
        scenario = random_scenario(luck, rules)
        plain, paused = Session.start(scenario, seed), Session.start(scenario, seed)
        for _ in range(25):
            waiting = plain.waiting()
            if paused.moment.in_a_turn:
                paused.do(edits.note("Rain.").replace(deed=True))
            assert paused.waiting() == waiting, seed
            command = go_on(luck, waiting)
            plain.do(command)
            paused.do(command)
        for view in VIEWS:
            told = events(paused.moment.page(view))
            rest = [each for each in told if not isinstance(each, Paused | Resumed | ev.Noted)]
            assert rest == events(plain.moment.page(view)), seed
