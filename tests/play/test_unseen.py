"""The other side out of sight, whichever side that is, and what else waits until the table may know it."""

import pytest

from chasemat.core import events as ev
from chasemat.core.scenario import Clock, Obstacle
from chasemat.mat.scene.painter import ScenePainter
from chasemat.play import edits
from chasemat.play.commands import Edit, Next, Reply, Undo
from chasemat.play.headless import never
from chasemat.play.narration import plain_story
from chasemat.play.recap import recap
from chasemat.play.table_feed import TableFeed
from chasemat.rules.kit.deed_events import MoraleRolled
from chasemat.rules.kit.deeds import Carry, Morale, SplitOff
from chasemat.rules.kit.events import SightRolled
from chasemat.rules.track.events import DiceRolled
from tests.chases import chase, events, pages, play, pursuer, quarry

HARE, HOUND, PUG = range(3)
EIGHT = "2 2 2 2 "


def table(session):
    return session.moment.table.state


def fled(*more, hides=False, **options):
    """After a round the players' hare is at 20 and sees 2 spaces back. The hound is unseen at 8."""
    figures = quarry(at=12, hides=hides), pursuer(), *more
    session = chase(*figures, terrain="city alleys", players="fleeing", **options)
    play(session, EIGHT * len(figures) + ("2 15" if hides else "2"))
    return session


def test_a_pursuer_beyond_the_roll_is_lost_in_the_fog_behind_the_party():
    session = fled()
    ghost = table(session).figures[HOUND]
    assert (ghost.seen, ghost.at, session.state.figures[HOUND].at) == (False, 17, 8)
    assert [roll.figure for roll in events(session.moment.table, DiceRolled)] == [HARE]
    assert [(each.origin, each.faces) for each in events(session.moment.table, SightRolled)] == [(20, ())]
    assert "The pursuit is out of sight: sight reaches 20 ft." in plain_story(session.moment.table)
    play(session, EIGHT, whole_round=False)
    shot = ScenePainter((480, 270)).still(session.moment.table)
    assert (shot.fog, HOUND in shot.spots, shot.marks[HOUND].word) == (25.5, False, "Out of sight")


@pytest.mark.parametrize(("sight", "seen"), [("4", False), ("6", True)])
def test_a_roll_that_reaches_a_pursuer_shows_it_again(sight, seen):
    session = fled()
    play(session, EIGHT + "4 4 3 3 " + sight)
    hound = table(session).figures[HOUND]
    assert (hound.seen, hound.at) == (seen, 22 if seen else 17)


def test_a_near_pursuer_is_seen_with_its_dice_while_a_far_one_is_not():
    session = fled(pursuer("Pug", 10))
    assert [(f.seen, f.at) for f in table(session).figures.values()] == [(True, 20), (False, 17), (True, 18)]
    assert [roll.figure for roll in events(session.moment.table, DiceRolled)] == [HARE, PUG]


def test_a_hiding_party_sees_the_pursuer_that_passes_and_its_notice_roll():
    session = fled(hides=True)
    play(session, "5 5 5 5  3")
    assert events(session.moment.table, ev.Checked)[-1].purpose == "Notice"
    assert (table(session).figures[HOUND].at, table(session).figures[HARE].how) == (28, "hid")


def test_a_passenger_is_lost_and_seen_with_its_carrier():
    session = fled(pursuer("Pug"))
    session.do(Edit((Carry(HOUND, (PUG,)),)))
    assert table(session).figures[PUG].carrier is None
    play(session, EIGHT + "4 4 3 3  6")
    pug = table(session).figures[PUG]
    assert (pug.seen, pug.at, pug.carrier) == (True, 22, HOUND)


def test_a_door_that_the_unseen_break_stands_until_its_place_is_in_view():
    session = fled()
    session.do(edits.place_obstacle(session.state, Obstacle(15, "Door", breaks=True)))
    play(session, EIGHT + EIGHT + "20  2")
    assert (session.state.obstacles, [each.name for each in table(session).obstacles]) == ((), ["Door"])
    session.do(edits.place(session.state, HARE, 18))
    session.do(edits.together(edits.intend(HARE, "rest"), edits.intend(HOUND, "rest")))
    play(session, "4")
    assert table(session).obstacles == ()


@pytest.mark.parametrize(("players", "other"), [("fleeing", HOUND), ("pursuing", HARE)])
def test_under_dash_rules_the_other_side_is_unseen_beyond_the_roll(players, other):
    hare = quarry(at=68, skills={"stealth": -30})
    session = chase(hare, pursuer(), rules="dash", terrain="dungeon", players=players)
    session.do(Next(), never)
    first_round = events(session.moment.table)
    session.do(Next(), never)
    assert not table(session).figures[other].seen
    its_own = [e for e in events(session.moment.table) if getattr(e, "figure", None) == other]
    assert [type(each) for each in its_own[-3:]] == [ev.TurnBegan, ev.RanAhead, ev.LostFromSight]
    assert its_own[-1] in first_round
    assert "gap" not in " ".join(recap(session.moment.table))


def unseen_pack():
    session = chase(quarry("Cultist", 12, pack=6, hides=False, morale=12), pursuer(), terrain="city alleys")
    play(session, EIGHT + EIGHT + "2")
    return session


@pytest.mark.parametrize("order", [SplitOff(HARE, 2), Morale((HARE,))])
def test_an_order_to_an_unseen_pack_changes_nothing_on_the_table(order):
    session = unseen_pack()
    before = pages(session.moment.table), recap(session.moment.table)
    session.do(Edit((order,)))
    assert (pages(session.moment.table), recap(session.moment.table)) == before
    session.do(Undo())
    assert pages(session.moment.table) == before[0]


def test_those_who_left_an_unseen_pack_show_once_they_are_seen():
    session = unseen_pack()
    session.do(Edit((SplitOff(HARE, 2),)))
    play(session, "5 5 5 5 " + EIGHT + "4 4 4 4  4")
    shown = [(f.name, f.members, f.seen) for f in table(session).in_chase("fleeing")]
    assert shown == [("Cultist", 6, False), ("Cultist 1", 2, True)]


def test_a_morale_roll_tells_only_of_those_in_sight():
    session = fled(pursuer("Pug", 10, morale=12))
    session.do(Edit((Morale((HOUND, PUG), usual=1),)))
    assert session.state.figures[HOUND].status == "lost"
    assert [(each.breaks, each.tested) for each in events(session.moment.table, MoraleRolled)] == [
        (False, (PUG,))
    ]


@pytest.mark.parametrize("known", [False, True])
@pytest.mark.parametrize("set_in_play", [False, True])
def test_the_clocks_name_waits_for_the_end_unless_it_is_known(known, set_in_play):
    clock = Clock(2, "The ferry leaves", known=known)
    session = chase(quarry(at=25), pursuer(), terrain="fields", clock=None if set_in_play else clock)
    if set_in_play:
        session.do(edits.set_clock(session.state, clock))
    play(session, EIGHT, whole_round=False)
    assert ("ferry" in repr(pages(session.moment.table))) == known
    captions = [each for told in session.moment.table.this_round()[0].told for each in told.captions]
    assert ("The ferry leaves in 2 rounds" if known else "Time is up in 2 rounds") in captions
    session.do(Next(), never)
    session.do(Next(), never)
    assert "The ferry leaves!" in plain_story(session.moment.table)


def test_an_obstacle_just_behind_a_quarry_in_view_is_seen_at_once():
    session = chase(quarry(at=28), pursuer(), rules="dash", obstacles=(Obstacle(27), Obstacle(29)))
    assert [each.at for each in table(session).obstacles] == [27]
    session.do(edits.place_obstacle(session.state, Obstacle(20)))
    assert [each.at for each in table(session).obstacles] == [20, 27]


def test_a_blind_roll_reaches_the_table_without_its_number():
    hare = quarry(control="ask", skills={"hide": 10}, initiative=30)
    session = chase(hare, pursuer(dice="table"), rules="increments")
    session.do(Next(whole_round=False))
    while session.waiting().prompt.purpose != "action":
        session.do(Next(whole_round=False))
    session.do(Reply("hide"))
    roll = session.waiting().prompt
    assert (roll.purpose, roll.dc > 10) == ("Notice", True)
    assert TableFeed().follow(session.moment, roll).prompt == roll.replace(dc=None)
