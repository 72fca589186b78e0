"""Who sees what, row by row. In city alleys sight is one d6: even is a chance to hide, odd is a fork."""

import gc

import pytest

from chasemat.core import events as ev
from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Goal, Obstacle, Scenario, Zone
from chasemat.core.state import SightLine, State
from chasemat.play import edits
from chasemat.play.commands import ChangeRoll, Next, Reply
from chasemat.play.history import Moment
from chasemat.play.narration import plain_story
from chasemat.play.pages import Page
from chasemat.play.table_feed import table_may_see
from chasemat.rules.kit.events import SightRolled
from chasemat.rules.track.events import HIDE_TOTAL, DiceRolled, Fork, Hid, Paced, fork_of
from tests.chases import chase, events, pages, play, pursuer, quarry

HARE, HOUND, DOE = range(3)
EIGHT = "2 2 2 2 "


def alleys(*figures, **options):
    return chase(*figures, terrain="city alleys", **options)


def out_of_sight(hides=False, hide_roll=15, hound=None, **options):
    """After a round the hare is unseen at 20, and the hound is at 8."""
    session = alleys(quarry(at=12, hides=hides), hound or pursuer(), **options)
    play(session, EIGHT + EIGHT + "2 " + (str(hide_roll) if hides else ""))
    return session


def told(session, action):
    """The table's events while the action is done."""
    before = session.moment.table
    action()
    return [event for page in session.moment.table.since(before) for event in page.events]


def table(session):
    return session.moment.table.state


def kinds(happened):
    return {type(event) for event in happened}


def test_a_seen_figure_shows_its_place_dice_saves_fatigue_and_obstacles():
    session = chase(terrain="fields")  # where no sight roll could fall short
    play(session, "1 6 1 2  3  20", whole_round=False)
    assert (table(session).figures[HARE].at, table(session).figures[HARE].fatigue) == (29, 1)
    assert events(session.moment.table, DiceRolled)[0].faces == (1, 6, 1, 2)
    assert [check.face for check in events(session.moment.table, ev.Checked)] == [3, 20]
    assert [obstacle.at for obstacle in table(session).obstacles] == [21]


def test_a_move_that_sight_may_not_reach_waits_for_the_roll():
    session = alleys(quarry(at=6), pursuer())
    happened = told(session, lambda: play(session, EIGHT, whole_round=False))
    assert happened[-1] == ev.RanAhead(HARE)
    assert not kinds(happened) & {DiceRolled, Paced, ev.Moved}
    happened = told(session, lambda: play(session, EIGHT + "6"))
    assert ev.Moved(HARE, 14) in happened
    assert table(session).figures[HARE].in_view


def test_an_unseen_figure_is_a_ghost_at_the_edge_of_the_fog():
    session = out_of_sight()
    ghost = table(session).figures[HARE]
    assert (ghost.seen, ghost.at) == (False, 12)
    assert told(session, lambda: play(session, "1 6 5 5  3  20", whole_round=False)) == [ev.RoundBegan(2)]
    assert (table(session).figures[HARE], table(session).obstacles) == (ghost, ())


def test_the_table_cannot_tell_whether_it_hid():
    assert events(out_of_sight(hides=True).moment.table) == events(out_of_sight().moment.table)
    ghost = table(out_of_sight(hides=True)).figures[HARE]
    assert (ghost.status, HIDE_TOTAL.of(ghost)) == ("running", 0)


def test_a_sight_roll_that_reaches_it_shows_it_again_as_it_is_now():
    session = out_of_sight()
    session.do(edits.edit_figure(session.state, HARE, quarry("Witch", hides=False), 1))
    assert table(session).figures[HARE].name == "Hare"
    play(session, EIGHT + "3 3 3 3  4")
    hare = table(session).figures[HARE]
    assert (hare.seen, hare.name, hare.at, hare.fatigue) == (True, "Witch", 24, 1)


def test_contact_shows_it_again():
    session = out_of_sight()
    happened = told(session, lambda: play(session, EIGHT + "5 5 5 5"))
    assert happened.index(ev.Seen(HARE, 28, 0, "running")) < happened.index(ev.Met(HOUND, HARE))


AHEAD = {"obstacles": (Obstacle(14, "Cart"),), "zones": (Zone.of("swamp", 14),), "goal": Goal(14)}


def land(state):
    goal = [state.goal.at] if state.goal else []
    return [each.at for each in state.obstacles] + [zone.start for zone in state.zones[1:]] + goal


def test_what_lies_ahead_is_hidden_unless_it_is_marked_as_known():
    hidden = alleys(quarry(at=2), pursuer(), **AHEAD)
    assert land(table(hidden)) == []
    assert (table(hidden).scenario.obstacles, table(hidden).scenario.zones, table(hidden).scenario.goal) == (
        (),
        (),
        None,
    )
    known = alleys(
        quarry(at=2),
        pursuer(),
        obstacles=(Obstacle(14, known=True),),
        zones=(Zone.of("swamp", 14, known=True),),
        goal=Goal(14, known=True),
    )
    assert land(table(known)) == [14, 14, 14]


@pytest.mark.parametrize(("sight", "shown"), [(5, []), (6, [14, 14, 14])])
def test_what_lies_ahead_shows_once_sight_reaches_it(sight, shown):
    session = alleys(quarry(at=2), pursuer(), **AHEAD)
    play(session, f"{EIGHT}{EIGHT}{sight}")
    assert land(table(session)) == shown


def test_what_lies_ahead_shows_once_a_seen_figure_gets_there():
    session = alleys(quarry(at=6), pursuer(), players="fleeing", **AHEAD)
    play(session, EIGHT + "20", whole_round=False)
    assert land(table(session)) == [14, 14, 14]


def test_what_an_unseen_figure_passes_shows_only_when_a_pursuer_gets_there():
    session = out_of_sight(obstacles=(Obstacle(22),), zones=(Zone.of("swamp", 22),))
    play(session, "5 5 5 5  20", whole_round=False)
    assert land(table(session)) == []
    play(session, "4 4 4 4  20", whole_round=False)
    assert land(table(session)) == [22, 22]


def test_a_sight_roll_that_the_table_was_not_shown_uncovers_nothing():
    session = out_of_sight()
    session.do(edits.place(session.state, HARE, 25))
    session.do(edits.place_obstacle(session.state, Obstacle(19)))
    play(session, EIGHT + EIGHT + "6")
    assert session.state.sight == SightLine(16, 6, True)
    assert (table(session).sight, land(table(session))) == (None, [])


def test_a_sight_roll_shows_its_line_and_not_its_faces():
    (roll,) = events(out_of_sight().moment.table, SightRolled)
    assert (roll.origin, roll.spaces, roll.faces, roll.roll) == (8, 2, (), None)


def test_a_hider_in_plain_view_does_not_give_away_that_another_quarry_runs_on():
    hound = pursuer(dice="table", skills={"notice": 5})
    session = alleys(quarry(at=12, hides=True), hound, quarry("Doe", 25, hides=False), pursuer("Pug"))
    play(session, EIGHT * 4 + "2  1")
    session.do(edits.intend(3, "rest"))  # a pursuer behind it keeps the hare from escaping
    session.do(Next())
    session.do(Reply((3, 3, 3, 3)))
    happened = told(session, lambda: session.do(Reply("let pass")))
    hare = session.state.figures[HARE]
    assert (hare.status, hare.seen, session.state.sight.lost) == ("hiding", True, True)
    assert not kinds(happened) & {SightRolled, ev.LostFromSight}


def test_a_notice_roll_in_passing_shows_only_if_it_finds_someone():
    session = out_of_sight(hides=True)
    missed = told(session, lambda: play(session, "5 5 5 5  14"))
    assert ev.Checked not in kinds(missed)
    assert [event for event in missed if isinstance(event, ev.Moved)] == [ev.Moved(HOUND, 28)]

    session = out_of_sight(hides=True)
    found = told(session, lambda: play(session, "5 5 5 5  15"))
    (check,) = [event for event in found if isinstance(event, ev.Checked)]
    assert (check.face, check.dc, check.key) == (15, None, "")
    assert table(session).figures[HARE].status == "caught"


def test_a_notice_roll_in_passing_is_never_asked_for():
    session = out_of_sight(hides=True, hide_roll=20, hound=pursuer(dice="table", skills={"notice": -5}))
    session.do(Next())
    session.do(Reply((5, 5, 5, 5)))
    assert events(session.moment.gm, ev.Checked)[-1].purpose == "Notice"
    assert session.waiting() is None


def test_a_search_is_one_d20_with_no_number_to_beat_hider_or_not():
    def search(hides):
        session = out_of_sight(hides)
        session.do(edits.together(edits.place(session.state, HOUND, 16), edits.intend(HOUND, "search")))
        play(session, "" if hides else EIGHT, whole_round=False)
        return told(session, lambda: play(session, "14", whole_round=False))

    assert search(hides=True) == search(hides=False)
    assert [(e.face, e.dc, e.passed) for e in search(True) if isinstance(e, ev.Checked)] == [(14, None, None)]


@pytest.mark.parametrize(
    ("players", "shown"), [("pursuing", [None, "rest"]), ("fleeing", ["rest", None]), ("both", ["rest"] * 2)]
)
def test_intents_and_prompts_are_only_for_the_players_own_side(players, shown):
    session = chase(quarry(at=20, dice="table"), pursuer(dice="table"), players=players)
    for expected in shown:
        session.do(Next())
        assert table_may_see(session.waiting().prompt, session.state) == bool(expected)
        session.do(Next(whole_round=False))
    session.do(edits.together(edits.intend(HARE, "rest"), edits.intend(HOUND, "rest")))
    assert [figure.intent for figure in table(session).figures.values()] == shown


def test_a_fork_has_no_place_and_its_way_shows_only_after_the_pursuers_choose():
    session = alleys(quarry(at=12, control="ask"), pursuer(control="ask"))
    play(session, EIGHT + EIGHT + "2 10")
    session.do(ChangeRoll(events(session.moment.gm, SightRolled)[0].key, (3,)))
    assert not table_may_see(session.waiting().prompt, session.state)
    session.do(Reply("right"))
    assert table_may_see(session.waiting().prompt, session.state)
    session.do(Reply("guess"))
    assert (fork_of(table(session)), fork_of(session.state)) == (Fork(None, None), Fork(20, "right"))
    assert "right" not in plain_story(session.moment.table)
    session.do(Reply("right"))
    assert fork_of(table(session)) == Fork(None, "right")


@pytest.mark.parametrize(
    ("options", "faces", "how"),
    [
        ({"hides": True}, "5 5 5 5  1", "hid"),
        ({"goal": Goal(26, "The den")}, EIGHT, "goal"),
        ({"give_up": 15}, "5 5 5 5 " + EIGHT + "2", "outran"),
        ({}, EIGHT + EIGHT + "3  2  1", "fork"),
    ],
)
def test_an_escape_while_unseen_is_only_a_cold_trail(options, faces, how):
    session = out_of_sight(**options)
    play(session, faces)
    assert session.state.figures[HARE].how == how
    hare = table(session).figures[HARE]
    assert (hare.status, hare.how, hare.at, table(session).goal) == ("escaped", "cold", 12, None)
    text = plain_story(session.moment.table)
    assert text.endswith("The trail is cold")
    assert not any(word in text for word in ("hid", "den", "outr", "left behind", "shakes"))


def test_one_unseen_escape_of_two_shows_nothing_until_the_end():
    session = alleys(quarry(at=12, hides=True), pursuer(), quarry("Doe", 25, hides=False))
    play(session, EIGHT * 3 + "2  20")
    play(session, "5 5 5 5  5 5 5 5  1  2")
    assert session.state.figures[HARE].status == "escaped"
    assert table(session).figures[HARE].status == "running"


def test_a_round_opens_the_same_way_whether_or_not_somebody_unseen_is_in_front():
    def second_round(doe_at):
        session = alleys(quarry(at=2), pursuer(), quarry("Doe", 25))
        play(session, EIGHT * 3 + "4")
        session.do(edits.place(session.state, DOE, doe_at))
        play(session, EIGHT, whole_round=False)
        play(session, EIGHT, whole_round=False)
        return pages(session.moment.table)

    assert second_round(doe_at=9) == second_round(doe_at=40)


def test_a_changed_unseen_die_changes_nothing_on_the_table():
    session = out_of_sight()
    play(session, EIGHT + EIGHT + "2")
    before = pages(session.moment.table)
    session.do(ChangeRoll(events(session.moment.gm, DiceRolled)[-2].key, (5, 5, 5, 5)))
    assert (session.state.figures[HARE].at, pages(session.moment.table)) == (40, before)


def test_a_newcomer_or_a_refusal_does_not_give_away_an_unseen_place():
    session = out_of_sight()
    play(session, "5 5 5 5", whole_round=False)
    session.do(edits.add_figure(session.state, quarry("Doe")))
    assert table(session).figures[DOE].at == 14
    with pytest.raises(ChaseError, match=r"every fleeing figure\.$"):
        edits.set_goal(session.state, Goal(30))


def test_nothing_that_the_tables_page_leads_to_holds_the_notes_or_the_truth():
    session = out_of_sight(hides=True, notes="He has the key.", summary="He hides.")
    found, left = {}, [session.moment.table]
    while left:
        each = left.pop()
        if id(each) not in found and not isinstance(each, type):
            found[id(each)] = each
            left += gc.get_referents(each)
    held = found.values()
    assert {Page, State, Scenario} <= kinds(held)
    assert not kinds(held) & {Moment, Hid}
    assert not {"He has the key.", "He hides.", "hiding"} & {each for each in held if isinstance(each, str)}


def test_when_the_players_play_both_sides_every_figure_is_seen_throughout():
    session = out_of_sight(hides=True, players="both")
    for shown, figure in zip(table(session).figures.values(), session.state.figures.values(), strict=True):
        assert shown.replace(sheet=figure.sheet) == figure
    assert events(session.moment.table, ev.Checked | SightRolled) == events(
        session.moment.gm, ev.Checked | SightRolled
    )


@pytest.mark.parametrize(("players", "how"), [("pursuing", "cold"), ("fleeing", "hid")])
def test_under_increments_a_hide_that_works_against_the_players_is_a_cold_trail(players, how):
    session = hide_under_increments(players, bonus=40)
    assert table(session).figures[HARE].how == how
    purposes = {check.purpose for check in events(session.moment.table, ev.Checked)}
    assert ({"Hide", "Notice"} & purposes == set()) == (how == "cold")


def test_under_increments_a_hide_that_fails_is_shown_whole():
    session = hide_under_increments("pursuing", bonus=-40)
    assert events(session.moment.table, ev.Checked) == events(session.moment.gm, ev.Checked)


def hide_under_increments(players, bonus):
    hare = quarry(control="ask", skills={"hide": bonus}, initiative=30)
    session = chase(hare, pursuer(), rules="increments", players=players, seed=1)
    session.do(Next(whole_round=False))
    session.do(Reply("hide"))
    assert "Hide" in {check.purpose for check in events(session.moment.gm, ev.Checked)}
    return session


def test_the_page_before_a_cold_ending_is_that_of_a_chase_that_goes_on():
    session = out_of_sight(hides=True)
    play(session, "5 5 5 5  1")
    before = session.moment.table.before.state
    assert session.moment.ends_cold
    assert (before.over, before.played, before.figures[HARE].status) == (False, 2, "running")


def test_fleeing_players_see_what_is_put_down_behind_them():
    session = alleys(quarry(at=12), pursuer(), players="fleeing")
    session.do(edits.together(*(edits.place_obstacle(session.state, Obstacle(at, "Oil")) for at in (11, 30))))
    assert land(table(session)) == [11]
