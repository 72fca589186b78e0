"""The table sees what a deed does to a figure whose move is withheld, and hears the truth about sight."""

import pytest

from chasemat.core import events as ev
from chasemat.core.deeds import ReadyDeed, Trial
from chasemat.core.effects import Condition, Damage, Effect
from chasemat.mat.scene.painter import ScenePainter
from chasemat.play import deeds
from chasemat.play.captions import caption
from chasemat.play.commands import Edit, Next, Reply, Undo
from chasemat.play.headless import never
from chasemat.play.narration import plain_story
from chasemat.play.recap import recap
from tests.chases import chase, events, play, pursuer, quarry
from tests.plain_deed import plain_deed

HARE, HOUND, PUG, FOX = range(4)
EIGHT = "2 2 2 2 "
BOW = ReadyDeed("shot", "Bow", Effect(damage=Damage(1, 20)), cost="nothing", trial=Trial(attack=5))


def withheld(dice="auto", **hare):
    """The players pursue a hare that has run 8 spaces, which they have yet to be told."""
    figures = quarry(at=13, hides=False, **hare), pursuer(dice=dice)
    session = chase(*figures, terrain="heavy forest")
    play(session, EIGHT, whole_round=False)
    assert shown(session).ahead
    return session


def shown(session, who=HARE):
    return session.moment.table.state.figures[who]


def shoot(session, total, **more):
    session.do(deeds.perform(session.state, HOUND, BOW, [HARE], works=True, total=total, **more), never)


def story(session):
    return plain_story(session.moment.table)


def test_a_hit_is_told_with_its_damage_and_its_kill_but_not_its_place():
    session = withheld(pack=4, hp=11)
    shoot(session, 16, members=1)
    assert caption(session.moment.table).words == "Hound hits Hare for 16, and one falls"
    assert (shown(session).members, shown(session).at, shown(session).in_view) == (3, 13, False)
    assert "Round 1: Hound hits Hare ×4, who lose 1 of their number." in recap(session.moment.table)
    play(session, "5 5 5 5  6")
    assert story(session).count("takes 16 damage") == 1
    assert (shown(session).members, shown(session).at) == (3, 21)
    assert [move.figure for move in events(session.moment.table, ev.Moved)] == [HOUND, HARE]
    session.do(Undo())
    session.do(Undo())
    assert shown(session).members == 4


def test_a_hit_whose_dice_are_asked_for_is_told_too():
    session = withheld(dice="table", hp=30, ac=11)
    session.do(deeds.perform(session.state, HOUND, BOW, [HARE]))
    session.do(Reply((15,)))
    session.do(Reply((16,)))
    assert caption(session.moment.table).words == "Hound hits Hare for 16"
    assert (shown(session).harm, shown(session).wounds) == ("half", 0)


def test_damage_that_nobody_was_seen_to_deal_stays_withheld():
    session = withheld(hp=30)
    shoot(session, 1)
    before = session.moment.table
    session.do(
        plain_deed(session.state, None, "Rocks", targets=[HARE], effect=Effect(damage=Damage(plus=20)))
    )
    assert session.moment.table is before


def test_a_blow_counts_from_what_the_withheld_move_has_left_of_a_pack():
    session = withheld(pack=4, hp=11)
    session.do(deeds.strike(session.state, HARE, 1))
    assert shown(session).members == 4
    shoot(session, 16, members=1)
    assert "leaving 2" in story(session)


@pytest.mark.parametrize(
    ("effect", "words", "runs"),
    [
        (Effect(held=2), "is held for 2 turns", False),
        (Effect(prone=True), "falls prone", False),
        (Effect(thrown=True), "is thrown", False),
        (Effect(condition=Condition("Slow", 3, "slower")), "is under Slow", True),
    ],
)
def test_an_effect_is_told_at_once_and_one_that_it_stops_is_not_then_shown_running(effect, words, runs):
    session = withheld(mount=pursuer("Horse"))
    session.do(plain_deed(session.state, HOUND, "Zap", "spell", [HARE], effect, free=True))
    assert words in story(session) and shown(session).at == 13
    play(session, "5 5 5 5  6")
    assert (story(session).count(words), shown(session).at) == (1, 21)
    assert (HARE in [move.figure for move in events(session.moment.table, ev.Moved)]) == runs


def test_a_mount_is_seen_to_go_down():
    session = withheld(mount=pursuer("Horse", hp=9))
    shoot(session, 12, at_mounts=True)
    assert caption(session.moment.table).words == "Hound hits for 12, and brings Hare's mount down"
    assert (shown(session).sheet.mount, shown(session).in_view) == (None, False)


def test_the_one_of_a_pack_that_is_held_is_named_and_has_no_place():
    session = withheld(pack=4)
    session.do(plain_deed(session.state, HOUND, "Net", "other", [HARE], Effect(held=1), members=1))
    one = shown(session, 2)
    assert (shown(session).members, one.held, one.at, one.in_view) == (3, 1, 13, False)


def test_a_pursuer_is_seen_to_fall_and_does_not_run_afterwards():
    figures = quarry(at=14, hides=False), pursuer(hp=5), pursuer("Pug")
    session = chase(*figures, terrain="heavy forest", players="fleeing")
    for _ in range(2):
        play(session, EIGHT, whole_round=False)
    assert shown(session, HOUND).ahead
    session.do(deeds.perform(session.state, HARE, BOW, [HOUND], works=True, total=9), never)
    assert caption(session.moment.table).words == "Hare hits for 9, and brings Hound down"
    session.do(Next(), never)
    assert "Hound" not in story(session).split("is down")[1]


def held_ahead():
    """Pug holds a captive, well ahead of Hound and close behind Hare."""
    figures = quarry(at=20, hides=False), pursuer(), pursuer("Pug", 27), quarry("Fox", 40, hides=False)
    session = chase(*figures, quarry("Vole", 27), terrain="heavy forest")
    holds = ev.StatusChanged(4, "caught", "contact", PUG), ev.StatusChanged(PUG, "holding", "contact", 4)
    session.do(Edit(holds))
    return session


def test_a_quarry_that_a_holder_still_sees_is_not_called_out_of_sight():
    session = held_ahead()
    play(session, EIGHT * 3 + "2")
    assert "The quarry is in sight only of Pug: sight reaches 20 ft. Fox is out of sight." in story(session)
    assert caption(session.moment.table).words == "Only Pug can still see Hare"
    assert not [line for line in recap(session.moment.table) if "out of sight" in line]
    session.do(Next(whole_round=False), never)
    began = next(told for page in session.moment.table.this_round() for told in page.told)
    assert began.captions[0] == "Round 2 begins, with Hare in sight"


@pytest.mark.parametrize("view", ["table", "gm"])
def test_the_recap_names_only_those_whom_a_roll_takes_out_of_sight(view):
    session = held_ahead()
    play(session, EIGHT * 3 + "2")
    play(session, EIGHT * 3 + "2")
    assert "Round 2: Hare gets out of sight." in recap(session.moment.page(view))


def test_a_pursuer_that_a_fighter_still_sees_is_not_called_out_of_sight():
    figures = quarry(at=30, hides=False), pursuer(at=4), pursuer("Pug", 13), quarry("Fox", 13)
    session = chase(*figures, terrain="heavy forest", players="fleeing")
    fight = ev.StatusChanged(FOX, "fighting", partner=PUG), ev.StatusChanged(PUG, "fighting", partner=FOX)
    session.do(Edit(fight))
    play(session, EIGHT * 2 + "2")
    assert "The pursuit is 260 ft behind and in sight only of Fox" in story(session)


def test_a_quarry_whose_trail_is_cold_has_no_token():
    session = held_ahead()
    play(session, EIGHT * 3 + "2")
    session.do(Edit((ev.StatusChanged(HARE, "escaped", "hid"),)))
    assert (shown(session).how, shown(session).in_view) == ("cold", True)
    assert HARE not in ScenePainter((480, 270)).still(session.moment.table).spots
