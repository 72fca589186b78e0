"""The reel and its cursor: stops, highlights, the gap by round, and what the table's reel may know."""

import pytest

from chasemat.core.scenario import Obstacle
from chasemat.play import edits, opening
from chasemat.play.commands import Undo
from chasemat.play.headless import play_out
from chasemat.play.replay import Cursor, Gap, Reel
from chasemat.play.turning_points import turning_points
from tests.chases import RULES, VIEWS, chase, play, pursuer, quarry, random_moment
from tests.twins import SECRETS, twins


def test_highlights_name_what_changed_the_chase():
    session = chase(quarry(at=20, movement=3), pursuer(movement=6), terrain="city streets", give_up=99)
    play(session, "1 20  6 3 2  1 1  10")
    reel = Reel(session.moment.gm, "gm")
    assert [(each.kind, each.words) for each in reel.highlights] == [
        ("sight", "Hare gets out of sight"),
        ("sight", "Hare goes to ground"),
    ]


def test_the_table_knows_the_gap_until_it_loses_sight():
    session = chase(quarry(at=20, movement=3), pursuer(movement=3), terrain="city streets", give_up=99)
    play(session, "4  3  1 1  10")
    play(session, "5")
    table, gm = (Reel(session.moment.page(view), view).gaps for view in ("table", "gm"))
    assert table == [Gap(20, "200 ft", False), None, None]
    assert gm[1:] == [Gap(21, "210 ft", True), Gap(16, "160 ft", True)]


def test_a_catch_does_not_stand_for_the_gap_to_a_quarry_that_hides():
    figures = quarry(at=40, movement=3), quarry("Bat", 2, movement=3), pursuer(at=20, movement=3)
    session = chase(*figures, pursuer("Pup", movement=3), terrain="city streets", contact="seize", give_up=99)
    play(session, "4  2  3  5  1 1  10")
    assert [f.status for f in session.state.figures.values()] == ["hiding", "caught", "running", "holding"]
    table, gm = (Reel(session.moment.page(view), view).gaps[1] for view in ("table", "gm"))
    assert (table, gm) == (None, Gap(21, "210 ft", True))


def test_the_gap_is_to_the_nearest_pursuer_behind_when_another_has_run_past():
    session = chase(quarry(at=20), pursuer(at=28), pursuer("Pup", 18))
    assert Reel(session.moment.gm, "gm").gaps == [Gap(2, "20 ft", False)]


def test_under_increments_the_gap_is_a_range_and_ends_at_the_catch():
    hounds = pursuer(range="long", strength=20), pursuer("Pug", range="long", strength=-20)
    session = chase(quarry(strength=-20), *hounds, rules="increments")
    play_out(session)
    reel = Reel(session.moment.table, "table")
    assert (reel.gaps[0].words, reel.gaps[-1].words) == ("Long", "Point-Blank")
    assert reel.highlights[-1][1:] == ("catch", "Hare is caught by Hound")


def test_the_reel_opens_after_the_set_up_and_leaves_out_what_was_undone():
    session = chase()
    session.do(edits.place(session.state, 0, 25))
    play_out(session, 2)
    session.do(Undo())
    cursor = Cursor(session.moment)
    assert (cursor.view, cursor.page.state.figures[0].at, cursor.reel.places[-1]) == ("table", 25, 1)


def test_a_branch_from_the_tables_view_keeps_what_the_gm_had_hidden():
    session = chase(terrain="dungeon")
    session.do(edits.place_obstacle(session.state, Obstacle(90, "Tripwire")))
    play_out(session, 1)
    branch = opening.branch(Cursor(session.moment).moment).session
    branch.close()
    assert (branch.state.round, [each.name for each in branch.state.obstacles]) == (0, ["Tripwire"])


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("view", VIEWS)
def test_any_chase_can_be_stepped_and_scrubbed(rules, view):
    for seed in range(25):
        last = random_moment(seed, rules, 40)
        cursor = Cursor(last)
        cursor.look(view)
        reel = cursor.reel
        assert reel.places == sorted(set(reel.places))
        assert [reel.places[stop] for stop in reel.round_ends] == list(range(last.state.round + 1))
        assert len(reel.gaps) == len(reel.round_ends)
        marked = [(reel.pages[each.stop], each.words) for each in reel.highlights]
        set_up = last.page(view).by_round()[0][-1]  # the first stop, at which earlier deeds are marked
        assert marked == [
            (each.at.page if each.round else set_up, each.words) for each in turning_points(last.page(view))
        ]
        table_pages = set(last.table.back())  # a page is equal only to itself
        for stop in range(reel.end + 1):
            cursor.seek(stop)
            assert reel.nearest(reel.places[stop]) == stop
            assert reel.round_on(stop) == min([n for n in reel.round_ends if n > stop] or [stop])
            assert reel.round_back(stop) == max([n for n in reel.round_ends if n < stop] or [0])
            assert cursor.moment.page(view).number <= cursor.page.number
            assert cursor.table_view.page in table_pages
        assert cursor.moment is last
        cursor.look("gm" if view == "table" else "table")
        assert cursor.stop == cursor.reel.end


@pytest.mark.parametrize("secret", SECRETS)
def test_the_tables_reel_holds_no_secret(secret):
    for pair in twins(secret, 3):
        one, other = (Cursor(moment).reel for moment in pair.moments[-1])
        assert (one.places, one.gaps, one.highlights) == (other.places, other.gaps, other.highlights)
