"""Prompts, changed dice, rolling again, and rules that change under a half-played round."""

import pytest

from chasemat.core import events as ev
from chasemat.core.errors import ChaseError
from chasemat.core.prompts import FAIL, PASS
from chasemat.play import edits, opening
from chasemat.play.commands import ChangeRoll, Next, Redo, Reply, RollAgain, Undo
from chasemat.rules.kit.events import SightRolled
from chasemat.rules.track import Track
from chasemat.rules.track.events import DiceRolled
from tests.chases import chase, events, play, pursuer, quarry, standing

HARE, HOUND = range(2)


def dice_of(session, who):
    return [roll for roll in events(session.moment.gm, DiceRolled) if roll.figure == who][-1]


def at(session, who):
    return session.state.figures[who].at


def test_next_plays_a_round_or_one_turn():
    session = chase()
    session.do(Next(whole_round=False))
    assert (at(session, HARE) > 20, at(session, HOUND), session.state.played) == (True, 0, 0)
    session.do(Next())
    assert (at(session, HOUND) > 0, session.state.round, session.state.played) == (True, 1, 1)


@pytest.mark.parametrize("answer", [(3, 5, 6), (3, 5, 6, 7), (0, 1, 2, 3), PASS, "seize"])
def test_an_answer_that_does_not_fit_is_refused(answer):
    session = chase(quarry(dice="table"), pursuer())
    session.do(Next())
    with pytest.raises(ChaseError, match="does not answer"):
        session.do(Reply(answer))
    assert len(session.records) == 1


@pytest.mark.parametrize("command", [Reply("seize"), Undo(), Redo(), RollAgain(5)])
def test_a_command_with_nothing_to_act_on_records_nothing(command):
    session = chase()
    session.do(command)
    assert session.records == []


def test_a_changed_die_leaves_every_other_roll_as_it_was():
    session = chase()
    session.do(Next())
    others = dice_of(session, HOUND), events(session.moment.gm, SightRolled)
    before = standing(session)
    session.do(ChangeRoll(dice_of(session, HARE).key, (2, 2, 2, 3)))
    assert at(session, HARE) == 29
    assert (dice_of(session, HOUND), events(session.moment.gm, SightRolled)) == others
    session.do(Undo())
    assert standing(session) == before


def test_a_changed_die_keeps_typed_dice_even_past_a_new_question():
    session = chase(quarry(at=20, dice="table"), pursuer(dice="table"))
    for command in (Next(), Reply((2, 2, 2, 2)), Reply((5, 4, 3, 2))):
        session.do(command)
    session.do(ChangeRoll(dice_of(session, HARE).key, (6, 2, 2, 2)))
    assert session.waiting().prompt.purpose == "Body save"
    session.do(Reply(PASS))
    assert (at(session, HARE), at(session, HOUND), session.state.played) == (32, 14, 1)


def test_a_check_can_be_ruled_either_way_and_the_ruling_is_saved(tmp_path):
    session = chase()
    session.save_to(tmp_path / "a.chase")
    play(session, "6 2 2 2 1  3 3 3 3  4")
    key = events(session.moment.gm, ev.Checked)[0].key
    for ruling, place, fatigue in ((PASS, 32, 0), (FAIL, 29, 1), ((14,), 32, 0)):
        session.do(ChangeRoll(key, ruling))
        assert (at(session, HARE), session.state.figures[HARE].fatigue) == (place, fatigue)
        assert at(session, HOUND) == 12
        assert standing(opening.look_at(tmp_path / "a.chase").session) == standing(session)
    session.close()


def test_a_ruling_outlasts_a_change_to_an_earlier_die():
    session = chase()
    play(session, "2 2 2 2  6 3 3 3 1  4")
    session.do(ChangeRoll(events(session.moment.gm, ev.Checked)[0].key, PASS))
    session.do(ChangeRoll(dice_of(session, HARE).key, (5, 5, 5, 5)))
    assert at(session, HOUND) == 15


@pytest.mark.parametrize("answer", [(7, 1, 1, 1), (3,), PASS])
def test_a_change_that_does_not_fit_the_roll_is_refused(answer):
    session = chase()
    play(session, "2 2 2 2  3 3 3 3  4")
    with pytest.raises(ChaseError, match="does not fit"):
        session.do(ChangeRoll(dice_of(session, HARE).key, answer))
    assert at(session, HARE) == 28


def test_only_the_last_round_can_be_changed():
    session = chase()
    play(session, "2 2 2 2  3 3 3 3  4")
    key = dice_of(session, HARE).key
    session.do(Next())
    with pytest.raises(ChaseError, match="last round"):
        session.do(ChangeRoll(key, (5, 5, 5, 5)))


def test_a_changed_die_can_take_back_a_catch():
    session = chase(quarry(at=2), pursuer())
    play(session, "2 2 2 2  5 5 5 5")
    session.do(ChangeRoll(dice_of(session, HOUND).key, (2, 2, 2, 2)))
    assert (session.state.over, session.state.played, at(session, HOUND)) == (False, 1, 8)


def test_edits_after_a_changed_die_are_made_again():
    session = chase()
    play(session, "2 2 2 2  3 3 3 3  4")
    session.do(edits.place(session.state, HOUND, 5))
    assert session.do(ChangeRoll(dice_of(session, HARE).key, (5, 5, 5, 5))) is None
    assert (at(session, HARE), at(session, HOUND)) == (40, 5)


def test_an_edit_that_no_longer_makes_sense_is_taken_back_with_a_notice():
    session = chase(quarry(at=2), pursuer())
    play(session, "2 2 2 2  5 5 5 5")
    session.do(edits.put_back(session.state, HARE))
    assert "taken back" in session.do(ChangeRoll(dice_of(session, HOUND).key, (2, 2, 2, 2)))
    assert events(session.moment.gm, ev.StatusChanged) == []


def test_an_undo_rolls_nothing_again_and_roll_again_does():
    session = chase()
    session.do(Next())
    first = standing(session)
    session.do(Undo())
    session.do(Next())
    assert standing(session) == first
    session.do(RollAgain(2))
    fresh = chase(seed=2)
    fresh.do(Next())
    assert standing(session) == standing(fresh) != first


def test_a_half_played_turn_goes_on_from_its_save(tmp_path):
    session = chase(quarry(at=20, dice="table"), pursuer())
    session.save_to(tmp_path / "a.chase")
    session.do(Next())
    session.do(Reply((6, 2, 2, 2)))
    session.close()
    again, notices = opening.go_on(tmp_path / "a.chase")
    assert (again.waiting(), notices) == (session.waiting(), ())
    again.do(Reply((20,)))
    again.close()
    assert (at(again, HARE), again.state.played) == (32, 1)


@pytest.fixture
def old_rules(tmp_path, monkeypatch):
    """Makes a save of one round and this many turns, and then corrects the rules."""

    def save(turns):
        session = chase(quarry(at=40), pursuer())
        session.save_to(tmp_path / "a.chase")
        for command in [Next(), *[Next(whole_round=False)] * turns]:
            session.do(command)
        session.close()
        monkeypatch.setattr(Track, "VERSION", Track.VERSION + 1)
        return tmp_path / "a.chase", session

    return save


@pytest.mark.parametrize("turns", [0, 1])
def test_every_whole_turn_under_older_rules_stands(old_rules, turns):
    path, old = old_rules(turns)
    session, notices = opening.go_on(path)
    assert (standing(session), notices) == (standing(old), ())
    session.do(Next())
    session.close()
    assert len(events(session.moment.gm, ev.RoundBegan)) == session.state.played == 2
    assert standing(opening.look_at(path).session) == standing(session)


def test_newer_rules_do_not_rewrite_a_replay(old_rules):
    path, old = old_rules(turns=1)
    assert standing(opening.look_at(path).session) == standing(old)
