"""A figure that ends the round out of sight was not shown on its way there, and hides only while unseen."""

from random import Random

import pytest

from chasemat.core import events as ev
from chasemat.core.effects import Effect
from chasemat.core.scenario import Zone
from chasemat.play import edits
from chasemat.play.commands import Next
from chasemat.play.headless import never
from chasemat.play.narration import plain_story
from chasemat.rules.track.events import DiceRolled
from tests.chases import chase, events, play, pursuer, quarry
from tests.plain_deed import plain_deed
from tests.ways import way

HARE, HOUND = range(2)
EIGHT = "2 2 2 2 "
LANDS = "plains", "plains", "heavy forest"


def test_a_move_waits_if_the_pursuer_may_run_out_of_an_open_way_into_a_forest():
    meadow = way("Meadow", 2, 12, terrain="fields", known=True)
    figures = quarry(at=14, hides=True), pursuer(at=8, way="Meadow")
    session = chase(*figures, terrain="heavy forest", ways=(meadow,))
    play(session, EIGHT + EIGHT + "4 10")
    assert session.state.figures[HARE].status == "hiding"
    assert [roll.figure for roll in events(session.moment.table, DiceRolled)] == [HOUND]
    assert "60 ft" not in plain_story(session.moment.table)


@pytest.mark.parametrize(("hound_at", "shown"), [(0, False), (9, True)])
def test_a_move_on_open_land_waits_only_while_the_pursuer_may_take_another_way(hound_at, shown):
    session = chase(quarry(at=14), pursuer(at=hound_at), ways=(way("Lane", 8, 40, known=True),))
    play(session, EIGHT, whole_round=False)
    assert session.moment.table.state.figures[HARE].in_view == shown


def is_a_meeting(event):
    """Whoever meets one of the party, or passes one who hides, is seen there."""
    return isinstance(event, ev.Met) or (isinstance(event, ev.Checked) and event.purpose == "Notice")


def among_ways(seed, rules, players):
    """Open land and forest, on ways that overlap. Anybody may start on one."""
    luck, spaces = Random(seed), 1 if rules == "track" else 2
    ways = []
    for name in "ABC"[: luck.randint(1, 3)]:
        start, span, length = (luck.randint(least, 24) * spaces for least in (0, 4, 4))
        ways.append(way(name, start, start + span, length, luck.choice(LANDS), known=luck.random() < 0.5))

    def placed(make, name, least):
        at = luck.randint(least, least + 10) * spaces
        on = luck.choice([None, *(each.name for each in ways if at in each.spaces)])
        return make(name, at, way=on, movement=luck.choice((9, 12)))

    figures = [placed(quarry, name, 14) for name in ("Hare", "Fox")[: luck.randint(1, 2)]]
    figures += [placed(pursuer, name, 0) for name in ("Hound", "Pug")[: luck.randint(1, 2)]]
    zones = (Zone.of(luck.choice(LANDS), luck.randint(5, 50) * spaces),)
    options = {"rules": rules, "players": players, "ways": tuple(ways), "zones": zones}
    return chase(*figures, seed=seed, terrain=luck.choice(LANDS), **options)


@pytest.mark.parametrize("players", ["pursuing", "fleeing"])
@pytest.mark.parametrize("rules", ["track", "dash"])
def test_the_table_is_never_told_the_move_of_a_figure_that_the_round_leaves_unseen(rules, players):
    lost = 0
    for seed in range(80):
        session = among_ways(seed, rules, players)
        for _ in range(3):
            before = session.moment.table
            session.do(Next(), never)
            state, told = session.state, [e for p in session.moment.table.since(before) for e in p.events]
            if state.over or any(map(is_a_meeting, told)):
                break
            moved = [each.figure for each in told if isinstance(each, ev.Moved)]
            for who in (each.figure for each in told if isinstance(each, ev.LostFromSight)):
                lost += 1
                if who in moved:  # only a pursuer, which the party saw before running on from it
                    since = (state.figures[each].side for each in moved[moved.index(who) :])
                    assert players == "fleeing" and "fleeing" in since, seed
    assert lost > 20


@pytest.mark.parametrize("players", ["pursuing", "fleeing", "both"])
@pytest.mark.parametrize(("sight", "hides"), [("6", False), ("2", True)])
def test_an_order_to_hide_lapses_if_the_quarry_is_seen_before_its_turn(players, sight, hides):
    session = chase(quarry(at=13, hides=False), pursuer(), terrain="heavy forest", players=players)
    play(session, EIGHT + EIGHT + "2")
    session.do(edits.intend(HARE, "hide"))
    session.do(plain_deed(session.state, None, "Web", "other", [HARE], Effect(held=1)))
    play(session, EIGHT + sight)
    play(session, "10" if hides else EIGHT, whole_round=False)
    assert session.state.figures[HARE].status == ("hiding" if hides else "running")


def test_an_order_to_stay_hidden_lapses_when_the_hider_is_found():
    session = chase(quarry(at=5, hides=True), pursuer(), terrain="heavy forest")
    play(session, EIGHT + EIGHT + "2 3")
    play(session, "", whole_round=False)
    session.do(edits.intend(HARE, "rest"))
    session.do(edits.intend(HOUND, "search"))
    play(session, "20", whole_round=False)
    hare = session.state.figures[HARE]
    assert (hare.status, hare.intent) == ("running", None)
