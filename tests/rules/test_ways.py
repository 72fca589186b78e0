"""Choosing at a split, and what ways do to the other rules. The worked examples are in ways.yaml."""

from itertools import islice
from random import Random

import pytest

from chasemat.core import events as ev
from chasemat.core.effects import Effect
from chasemat.core.errors import ChaseError
from chasemat.core.scenario import MAIN_ROUTE, MOST_WAYS, Goal, Obstacle
from chasemat.files.scenario.reader import read_scenario
from chasemat.play import deeds, edits
from chasemat.play.commands import Next, Reply, Undo
from chasemat.play.narration import plain_story
from chasemat.play.odds.counting import Start, count, endings
from chasemat.play.recap import recap
from chasemat.rules import board_of
from chasemat.rules.kit.route_events import TookWay
from chasemat.rules.track.events import Rested
from tests.chases import gap_in, set_up
from tests.plain_deed import plain_deed
from tests.rules.game import Game, pursuer, quarry
from tests.ways import way

THREES = "3 3 3 3 "
ROOFS = way("Over the roofs", 8, 40, 24, "rooftops", [Obstacle(25, "Chimneys", known=True), 28])


def story(game, view="gm"):
    return " ".join(plain_story(game.session.moment.page(view)).split())


def at_the_split(*friends, terrain="plains", hare="Over the roofs", **more):
    """The hare has chosen, and the first hound is asked."""
    hounds = pursuer(at=2, control="ask"), *friends
    game = Game(quarry(at=7, takes=(hare,), hides=False), *hounds, ways=(ROOFS,), terrain=terrain, **more)
    return game.round(THREES * 2)


def test_a_player_is_shown_each_way_and_who_was_seen_to_take_it():
    game = at_the_split()
    assert game["Hound"].place == (8, None)
    assert [(each.label, each.detail, each.warning) for each in game.prompt.options] == [
        (MAIN_ROUTE, "plains, 320 ft", ""),
        ("Over the roofs", "Hare went this way · rooftops, 240 ft (80 ft shorter)", "Chimneys"),
        ("Any way", "a d2 decides", ""),
    ]
    assert game.prompt.auto == "1"


def test_one_answer_serves_the_whole_party_until_it_is_undone():
    game = at_the_split(pursuer("Fox", at=1, control="ask"), pursuer("Stoat", at=0))
    game.reply("all 0", THREES * 2 + "1")
    assert [game[name].place for name in ("Hound", "Fox", "Stoat")] == [(14, None), (13, None), (12, None)]
    game.do(Undo()).reply("0", THREES)
    assert game.prompt.figure == game["Fox"].id
    assert game.options["0"].detail.startswith("Hound went this way")


def test_a_figure_that_was_stopped_at_a_ways_mouth_chooses_again():
    wall = way("Wall", 3, 20, obstacles=[Obstacle(4, chance=6, failure=Effect(stop=True))])
    hounds = pursuer(at=2, control="ask"), pursuer("Fox", at=1, control="ask")
    game = Game(quarry(at=30), *hounds, ways=(wall,)).round(THREES * 2).reply("all 1", "1 " + THREES + "1 1")
    assert game["Hound"].place == game["Fox"].place == (3, None)
    assert game.round(THREES * 2).reply("0", THREES)["Hound"].place == (15, None)


def lost_at_the_split():
    game = Game(
        quarry(at=19, takes=("Lane",), hides=False),
        pursuer(at=3, control="ask", skills={"track": 2}),
        ways=(way("Lane", 20, 90, terrain="dungeon"),),
        terrain="dungeon",
    )
    return game.round(THREES * 2 + "1 1").round(THREES * 2)


def test_players_who_have_lost_sight_are_not_told_the_way_but_may_track():
    game = lost_at_the_split()
    assert "Hare" not in str(game.prompt.options) and game.prompt.auto == "die"
    assert game.events(TookWay, "table") == [] and "lane" not in story(game, "table")
    game.reply("track", "13")
    assert game.options["1"].detail.startswith("The trail leads here") and "track" not in game.options
    assert game.prompt.auto == "1"
    assert "The trail takes the lane." in story(game, "table")


def test_a_failed_look_for_the_trail_tells_nothing_and_is_not_repeated():
    game = lost_at_the_split().reply("track", "12")
    assert [each.detail for each in game.prompt.options] == ["dungeon, 700 ft"] * 2 + ["a d2 decides"]
    assert game.reply("0", "1 2")["Hound"].status == "running"


def test_players_on_the_quarrys_heels_see_its_way_before_sight_is_rolled():
    game = at_the_split(terrain="dungeon")
    assert game["Hare"].ahead and game.session.moment.table.state.figures[0].place == (7, None)
    assert game.options["1"].detail.startswith("Hare went this way")
    assert "Hare was seen to go over the roofs." in story(game, "table")


def test_a_way_is_secret_until_its_split_is_seen_and_its_obstacles_until_sight_runs_along_it():
    lane = way("Lane", 20, 60, obstacles=[22, 30])
    game = Game(quarry(at=1, movement=3), pursuer(movement=3), ways=(lane,), terrain="mountains")

    def shown():
        return [[each.at for each in way.obstacles] for way in game.session.moment.table.state.ways]

    game.round("4 2 6 6 5")
    assert shown() == []
    game.round("4 2 6 6 6")
    assert shown() == [[22]]


def test_the_log_counts_the_steps_along_a_short_cut_and_the_recap_says_who_took_it():
    cut = way("Over the wall", 2, 30, 4)
    hounds = (pursuer(name, takes=(cut.name,)) for name in ("Hound", "Fox"))
    game = Game(quarry(at=50), *hounds, ways=(cut,)).round(THREES * 3 + "1")
    assert game["Hound"].place == (36, None)
    assert "goes over the wall" in story(game) and story(game).count("covers 12 spaces") == 2
    assert "Hound and Fox go over the wall." in " ".join(recap(game.session.moment.gm))


def test_the_last_step_of_a_way_meets_the_obstacle_and_the_quarry_where_it_lands():
    figures = quarry(at=30), pursuer(at=10, way="Lane")
    game = Game(*figures, ways=(way("Lane", 8, 30, 5),), obstacles=(Obstacle(30, "Gate"),))
    game.do(edits.intend(0, "rest")).round(THREES + "20")
    assert [(each.to, each.way, each.blocked) for each in game.events(ev.Moved)] == [
        (12, "Lane", True),
        (30, None, False),
    ]
    assert game.prompt.purpose == "contact" and "clears Gate" in story(game)


def test_a_long_way_does_not_reach_the_goal_until_it_ends():
    game = Game(quarry(at=9, way="Lane"), pursuer(), ways=(way("Lane", 8, 14, 20),), goal=Goal(14))
    game.turn(THREES)
    assert (game["Hare"].place, game["Hare"].status) == ((21, "Lane"), "running")
    assert game.round(THREES + "1").turn(THREES).fate("Hare") == ("escaped", "goal")


@pytest.mark.parametrize(
    ("hound", "gap"),
    [((0, None), 20), ((12, "Lane"), 8), ((25, "Lane"), -5), ((12, None), None), ((45, None), -15)],
)
def test_the_gap_is_the_shortest_run_and_there_is_none_across_ways(hound, gap):
    figures = quarry(at=20, way="Lane"), pursuer(at=hound[0], way=hound[1])
    assert gap_in(Game(*figures, ways=(way("Lane", 8, 40, 22),)).state) == gap


def test_who_is_in_front_goes_by_the_share_of_a_way_that_is_done():
    figures = quarry("Vole", at=34), quarry(at=31, way="Lane"), pursuer()
    game = Game(*figures, ways=(way("Lane", 20, 50, 22),)).turn(THREES)
    assert game.state.order == (1, 0)


@pytest.mark.parametrize(("at", "rests"), [(30, False), (45, True)])
def test_a_pursuer_rests_only_if_the_quarry_could_run_to_it(at, rests):
    game = Game(quarry(at=9, way="Lane", movement=3), pursuer(at=at), ways=(way(),))
    assert bool(game.round("2 " + ("" if rests else THREES) + "1").events(Rested)) == rests


def test_a_search_does_not_reach_across_ways():
    hounds = pursuer(at=12), pursuer("Fox", at=0, movement=3)
    game = Game(quarry(at=12, way="Lane"), *hounds, ways=(way(),))
    game.do(edits.intend(0, "hide")).do(edits.intend(1, "search")).round("2 20 2")
    assert game["Hare"].status == "hiding"


def test_a_passenger_goes_its_carriers_way_and_a_drop_stays_on_that_way():
    figures = quarry(at=7, takes=("Lane",)), quarry("Vole", at=7, takes=(MAIN_ROUTE,)), pursuer()
    game = Game(*figures, ways=(way(),))
    game.do(deeds.carry(game.state, 0, [1], None)).turn(THREES)
    assert game["Hare"].place == game["Vole"].place == (19, "Lane")
    game.do(deeds.drop(game.state, 0, Obstacle(0, "Gold")))
    assert (game.state.obstacles, game.state.obstacle_at(19, "Lane").name) == ((), "Gold")


def test_ground_that_is_lost_is_lost_back_along_the_way_that_was_taken():
    game = Game(quarry(at=7, takes=("Lane",)), pursuer(), ways=(way("Lane", 8, 40, 10),)).turn(THREES)
    assert game["Hare"].place == (41, None)
    game.do(plain_deed(game.state, None, "Gust", "other", [0], Effect(lose=30)))
    assert game["Hare"].place == (16, "Lane") and "loses 30 ft" in story(game)


def test_a_short_cut_starts_where_the_figure_stands_and_is_taken():
    game = Game(quarry(at=30), pursuer(at=2), goal=Goal(60)).round(THREES * 2 + "1")
    game.do(edits.set_way(game.state, edits.short_cut(game.state, 1), takers=[1]))
    assert game.state.ways[0].span == (14, 38, 16) and game.session.moment.table.state.ways
    assert game.round(THREES * 2 + "1")["Hound"].place == (26, "Short cut")
    with pytest.raises(ChaseError, match="only leave the main route"):
        edits.short_cut(game.state, 1)


def test_figures_keep_their_share_of_a_way_that_is_changed_or_removed():
    game = Game(quarry(at=24, way="Lane"), pursuer(takes=("Lane",)), ways=(way(),))
    game.do(edits.set_way(game.state, way("Alley", 10, 50, 10), "Lane"))
    assert (game["Hare"].place, game["Hound"].sheet.takes) == ((15, "Alley"), ("Alley",))
    game.do(edits.set_way(game.state, None, "Alley"))
    assert (game["Hare"].place, game["Hound"].sheet.takes) == ((30, None), ())
    assert game.session.moment.table.state.figures[0].place == (30, None)
    assert game.do(Undo()).do(Undo())["Hare"].place == (24, "Lane")


def test_an_edit_cannot_put_the_goal_between_a_ways_ends_or_make_too_many_ways():
    state = Game(quarry(), pursuer(), ways=(way(),), goal=Goal(50)).state
    with pytest.raises(ChaseError, match="between the ends of a way"):
        edits.set_goal(state, Goal(30))
    with pytest.raises(ChaseError, match="past the goal"):
        edits.set_way(state, way("Alley", 45, 55))
    with pytest.raises(ChaseError, match=f"at most {MOST_WAYS} ways"):
        edits.set_way(state.replace(ways=tuple(way(str(n)) for n in range(MOST_WAYS))), way())


def test_in_the_bundled_chase_splitting_the_party_beats_all_following_and_all_cutting_across():
    split = read_scenario("ferry").scenario

    def caught(takes=None):
        figures = (f.replace(takes=takes or f.takes) if f.side == "pursuing" else f for f in split.figures)
        start = Start(set_up(split.replace(figures=tuple(figures))))
        return count(start.state, islice(endings(start, Random(1)), 200)).any_caught

    assert {sheet.takes for sheet in split.figures[1:]} == {(MAIN_ROUTE,), ("Over the roofs",)}
    assert caught() > max(caught((MAIN_ROUTE,)), caught(("Over the roofs",))) + 0.15


def test_a_deed_across_ways_has_no_range_and_a_fight_is_reached_by_where_they_meet():
    game = Game(quarry(at=20, way="Lane"), pursuer(at=20), ways=(way(),))
    game.do(plain_deed(game.state, 1, "Shot", "shot", [0]))
    assert "shoots at Hare (on another way)" in story(game)
    assert board_of(game.state.scenario).apart(game.state, game["Hound"], game["Hare"]) == 40


@pytest.mark.parametrize("takes", ["Lane", MAIN_ROUTE])
@pytest.mark.parametrize("terrain", ["plains", "dungeon"])
def test_under_dash_rules_auto_follows_for_a_player_only_where_the_table_saw_the_way(terrain, takes):
    hare = quarry(at=40, takes=(takes,), skills={"stealth": -30})
    ways = (way("Lane", 44, 400, terrain=terrain),)
    game = Game(hare, pursuer(control="ask", dice="auto"), rules="dash", terrain=terrain, ways=ways)
    while not (game.prompt and game.prompt.purpose == "which way"):
        game.session.do(Reply(game.prompt.auto) if game.prompt else Next())
    seen = terrain == "plains"
    assert (game["Hare"].seen, game["Hare"].level > 44) == (seen, True)
    assert game.prompt.auto == (str(int(takes == "Lane")) if seen else "die")


@pytest.mark.parametrize(
    ("name", "words"), [("Lane", "the lane"), ("Over the roofs", "the way over the roofs")]
)
def test_the_log_names_the_way_onto_which_the_gm_moves_a_figure(name, words):
    game = Game(quarry(at=19), pursuer(at=14), ways=(way(name, 20, 40),))
    game.do(edits.place(game.state, 0, 25, name))
    assert f"The GM moves Hare onto {words}." in plain_story(game.session.moment.gm)
    game.do(edits.place(game.state, 0, 25, None))
    assert "moves Hare onto the main route." in plain_story(game.session.moment.gm)
