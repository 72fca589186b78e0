"""An edit does what the GM meant, and no more."""

import pytest

from chasemat.core import events as ev
from chasemat.core.phrases import roll_request
from chasemat.core.prompts import PASS
from chasemat.core.scenario import Goal
from chasemat.play import edits
from chasemat.play.commands import ChangeRoll, Next, Reply, RollAgain
from chasemat.play.narration import plain_story
from chasemat.rules.kit.events import CardDrawn
from chasemat.rules.track.events import DiceRolled
from tests.chases import RULES, chase, events, play, pursuer, quarry
from tests.plain_deed import plain_deed

HARE, HOUND = range(2)


def test_an_edit_does_not_keep_the_fatigue_of_a_save_that_is_ruled_a_success():
    session = chase()
    play(session, "6 2 2 2  1", whole_round=False)
    hare = session.state.figures[HARE]
    session.do(edits.edit_figure(session.state, HARE, hare.sheet.replace(name="Jack"), hare.fatigue))
    session.do(ChangeRoll(events(session.moment.gm, ev.Checked)[0].key, PASS))
    assert (session.state.figures[HARE].name, session.state.figures[HARE].fatigue) == ("Jack", 0)


def test_a_quarry_that_a_changed_die_takes_past_the_goal_escapes():
    session = chase()
    play(session, "2 2 2 2", whole_round=False)
    session.do(edits.set_goal(session.state, Goal(30)))
    session.do(ChangeRoll(events(session.moment.gm, DiceRolled)[0].key, (5, 5, 5, 5)))
    assert (session.state.figures[HARE].status, session.state.figures[HARE].how) == ("escaped", "goal")
    session.do(edits.put_back(session.state, HARE))
    assert (session.state.figures[HARE].status, session.state.figures[HARE].at) == ("running", 29)


def at_the_hares_action(hound=None):
    """Its terrain check has passed with a 5."""
    session = chase(quarry(control="ask", initiative=30), hound or pursuer(), rules="increments")
    session.do(Next())
    if session.waiting().prompt.purpose == "Initiative":
        session.do(Next())
    session.do(ChangeRoll(events(session.moment.gm, ev.Checked)[-1].key, (5,)))
    assert session.waiting().prompt.purpose == "action"
    return session


def test_tighter_terrain_leaves_a_passed_check_passed_and_its_question_open():
    session = at_the_hares_action()
    notice = session.do(edits.set_tightness("tight"))
    assert (notice, session.waiting().prompt.purpose) == (None, "action")
    assert events(session.moment.gm, CardDrawn) == []


def test_a_question_that_an_edit_does_away_with_is_told_of():
    session = at_the_hares_action()
    assert "no longer arises" in session.do(edits.take_out(HARE, "escaped"))


def test_pursuers_on_real_dice_roll_their_own_notice_without_learning_the_hide_roll():
    session = at_the_hares_action(pursuer(dice="table"))
    session.do(Reply("hide"))
    assert roll_request(session.waiting().prompt, session.state) == "Hound: Notice, d20"


def test_a_wolf_added_to_three_is_the_fourth_with_their_numbers():
    session = chase(quarry(), *(pursuer(f"Wolf {n}", movement=21) for n in (1, 2, 3)))
    session.do(edits.add_another(session.state, pursuer("Wolf", movement=18)))
    assert session.state.figures[4].sheet == pursuer("Wolf 4", movement=21)


def test_a_figure_whose_name_differs_from_anothers_only_in_case_can_be_edited():
    session = chase(quarry(), pursuer("Wolf"), pursuer("wolf"))
    session.do(edits.edit_figure(session.state, 1, pursuer("Wolf", movement=18), 0))
    assert session.state.figures[1].sheet.movement == 18


@pytest.mark.parametrize("rules", RULES)
def test_a_deed_at_a_rounds_first_prompt_is_in_that_round_even_when_it_is_rolled_again(rules):
    hare = quarry(at=10, dice="all", control="ask", initiative=40)
    session = chase(hare, pursuer(range="medium", movement=3), rules=rules, players="fleeing", give_up=99)
    while not (session.waiting() and session.state.round == 2 and session.state.turn == 0):
        session.do(Next())
    session.do(plain_deed(session.state, 0, "Taunt", free=True))
    for _ in range(2):
        story = plain_story(session.moment.gm)
        assert story.count("Round 2") == 1 and "Taunt" in story.partition("Round 2")[2]
        assert (session.state.turn, session.waiting().prompt.figure) == (0, 0)
        session.do(RollAgain(5))
