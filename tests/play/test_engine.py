"""The thread that owns the session."""

import threading

import pytest

from chasemat.core import events as ev
from chasemat.play import edits, opening
from chasemat.play.commands import Next, Reply, SaveElsewhere, Undo
from chasemat.play.engine import Engine
from chasemat.rules.track import Track
from chasemat.rules.track.events import Rested
from tests.chases import chase, events, play, pursuer, quarry

PATIENCE = 30  # seconds, so that a broken engine fails a test instead of hanging it


def updates(session, *orders):
    engine = Engine(session)
    for order in orders:
        engine.send(*order)
    engine.close()
    return [engine.updates.get() for _ in range(engine.updates.qsize())]


def test_a_double_click_plays_one_round():
    got = updates(chase(), (Next(), 0), (Next(), 0), (Undo(), 7), (Next(), 1))
    assert [(update.revision, update.moment.state.played) for update in got] == [(1, 1), (2, 2)]


def test_closing_ends_the_thread_and_frees_the_save(tmp_path):
    threads = set(threading.enumerate())
    updates(opening.new_chase(chase().header.scenario, 1, tmp_path / "a.chase").session, (Next(), 0))
    assert set(threading.enumerate()) <= threads
    session, notices = opening.go_on(tmp_path / "a.chase")
    assert (session.writer.path, notices, session.state.played) == (tmp_path / "a.chase", (), 1)
    session.close()


def test_each_step_is_on_disk_before_it_is_handed_out(tmp_path):
    engine = Engine(opening.new_chase(chase().header.scenario, 1, tmp_path / "a.chase").session)
    for revision in range(3):
        engine.send(Next(whole_round=False), revision)
        update = engine.updates.get(timeout=PATIENCE)
        assert opening.look_at(update.save).session.state == update.moment.state
    engine.close()


def test_a_refusal_is_a_notice_that_is_given_once():
    session = chase(quarry(dice="table"), pursuer())
    asked, refused, answered = updates(session, (Next(), 0), (Reply("pass"), 1), (Reply((5, 5, 5, 5)), 2))
    assert "does not answer" in refused.notice
    assert (refused.moment, refused.waiting) == (asked.moment, asked.waiting)
    assert answered.notice is None


@pytest.mark.logs_errors
def test_a_fault_reaches_the_screen_and_play_goes_on(monkeypatch, caplog):
    real, faults = Track.turn, [None, ZeroDivisionError("a bug")]

    def turn(rules, now):
        if faults and (fault := faults.pop(0)):
            raise fault
        return real(rules, now)

    monkeypatch.setattr(Track, "turn", turn)
    failed, played = updates(chase(), (Next(), 0), (Next(), 1))
    assert "a bug" in failed.notice
    assert (failed.moment.depth, failed.can_undo) == (0, False)
    assert (played.moment.state.played, played.notice) == (1, None)
    assert "ZeroDivisionError" in caplog.text


def test_saving_elsewhere_moves_the_save(tmp_path):
    (update,) = updates(chase(), (SaveElsewhere(tmp_path / "b.chase"), 0))
    assert update.save == tmp_path / "b.chase"


def test_in_discreet_mode_a_secret_decision_takes_its_auto_answer():
    def after_the_moves(seed, discreet):
        session = chase(quarry(at=20, control="ask"), pursuer(), terrain="city alleys", seed=seed)
        play(session, "2 2 2 2", whole_round=False)
        play(session, "2 2 2 2", whole_round=False)
        return updates(session, (Next(), 0, discreet))[0]

    seed = next(seed for seed in range(20) if after_the_moves(seed, False).waiting.prompt.purpose == "hide")
    update = after_the_moves(seed, True)
    assert update.waiting is None
    assert update.moment.state.figures[0].status == "hiding"


def test_in_discreet_mode_only_the_players_are_asked_for_dice():
    session = chase(quarry(at=20, dice="table"), pursuer(dice="table"))
    (update,) = updates(session, (Next(), 0, True))
    assert update.waiting.prompt.figure == 1


def test_in_discreet_mode_unseen_turns_take_no_key_press():
    session = chase(quarry(at=20), quarry("Doe", 22), pursuer(), terrain="city alleys")
    play(session, "2 2 2 2  2 2 2 2  2 2 2 2  2  10 10")
    session.do(edits.intend(2, "rest"))
    (update,) = updates(session, (Next(whole_round=False), 0, True))
    assert events(update.moment.table)[-2:] == [ev.TurnBegan(2), Rested(2)]
