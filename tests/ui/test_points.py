"""A chase in points in the window: made to order, edited, played to each of its ends, and replayed."""

from itertools import islice
from random import Random

import pygame
import pytest

from chasemat.core.outcome import headline
from chasemat.files.library.party import Party
from chasemat.files.scenario.reader import read_scenario
from chasemat.play.odds.counting import Start, endings, odds_from
from chasemat.play.planning import balance, courses
from chasemat.play.planning.plan import Plan
from chasemat.rules import COURSE_KINDS, LEAD, LEVEL, course_kind, party_wins
from tests.chases import set_up
from tests.courses import HARE, course, fleeing, party, walls
from tests.gm import pixels

PRINTED = (
    "HAY WAIN OBSTACLE 2\nChase Points 4; Overcome DC 15 Athletics to climb, DC 13 Nature to calm\n"
    "It is wide."
)


def start_screen(gm, game="Pathfinder 2"):
    gm.app.show_start()
    gm.settle()
    gm.choose("Change the game", game)
    return gm.app.screen.set_up


def editor(gm, scenario=None):
    gm.app.show_editor(Plan(scenario or course()), None)
    gm.settle()
    return gm.app.screen.editing


def names(scenario):
    return [obstacle.name for obstacle in scenario.obstacles]


def test_a_saved_fifth_edition_party_has_a_chase_on_the_tv_within_six_clicks(gm):
    saved = [sheet.name for sheet in start_screen(gm, "Fifth edition").plan.party.sheets]
    gm.app.show_start()
    gm.settle()
    gm.clicks = 0
    gm.choose("Change the rules", "Points", "tv", "Start")
    assert gm.clicks == 4 and gm.app.table.is_open
    assert [figure.name for figure in gm.state.in_chase("pursuing")] == saved
    assert len(gm.state.obstacles) == 8
    assert gm.app.feed.view.page.state.obstacles == gm.state.obstacles[:1]


@pytest.mark.parametrize("kind", COURSE_KINDS)
@pytest.mark.usefixtures("whole_scenery")
def test_each_kind_is_made_close_and_played_to_its_end(gm, kind):
    made = start_screen(gm)
    gm.choose("Make one", "6", "Chase down", kind.capitalize(), "Make it")
    scenario = made.plan.finished()
    assert (course_kind(scenario), len(scenario.obstacles)) == (kind, 6)
    wins, odds = party_wins(set_up(scenario)), odds_from(Start(set_up(scenario)), 500)
    assert 0.4 < wins < 0.6
    assert odds.any_caught == pytest.approx(1 - wins if scenario.players == "fleeing" else wins, abs=0.07)
    gm.choose("tv", "Start")
    gm.play_until(lambda: gm.state.over, seconds=0.7)
    gm.check_save()
    assert headline(gm.moment.table.state) == headline(gm.state)
    gm.press("ctrl+r", "home")
    start = pixels(gm.surface)
    gm.press("end")
    assert pixels(gm.surface) != start


def test_made_obstacles_follow_the_terrain_and_a_typed_level_stays(gm):
    made = start_screen(gm)
    gm.choose("Make one")
    gm.fill("Level", "26")
    gm.choose("Make it")
    assert gm.dialog.problem == 'Level: "26" is not a whole number from 0 to 25.'
    gm.fill("Level", "7")
    gm.choose("Make it")
    before = names(made.scenario)
    gm.choose("Fields", "Open sea")
    assert not {*before} & {*names(made.scenario)} and made.scenario[LEVEL] == 7
    gm.press("ctrl+z")
    assert names(made.scenario) == before


def test_a_party_against_the_clock_gets_a_quarry_when_it_turns_to_pursue(gm):
    made = start_screen(gm)
    gm.choose("Make one", "Chase down", "Beat the clock", "Make it")
    assert "8 rounds" in gm.labels()
    gm.choose("Pursues")
    assert course_kind(made.plan.finished()) == "chase down"
    assert [sheet.name for sheet in made.scenario.figures if sheet.side == "fleeing"] == ["Bandit"]


def test_a_route_has_its_obstacles_back_after_a_spell_under_points():
    plan = Plan(read_scenario("spy").scenario)
    assert names(plan.under("points").under("dash").scenario) == names(plan.scenario)
    own = Plan(course())
    assert own.under("track").scenario.obstacles == ()
    assert own.under("track").under("points").scenario.obstacles == own.scenario.obstacles
    assert course_kind(Plan(fleeing(others=())).under("dash").under("points").finished()) == "run away"


def test_a_printed_obstacle_is_pasted_into_the_form(gm):
    editing = editor(gm)
    gm.press("o")
    assert gm.dialog.takes("Name", PRINTED)
    gm.fill("Number", "2")
    gm.choose("Done")
    wain = editing.scenario.obstacles[1]
    assert (wain.name, wain.points, wain.text) == ("Hay wain", 4, "It is wide.")
    assert [(way.name, way.dc, way.aim) for way in wain.check] == [
        *(("athletics", 15, "to climb"), ("nature", 13, "to calm"))
    ]
    assert [each.at for each in editing.scenario.obstacles] == list(range(1, 8))


def test_the_form_keeps_what_it_does_not_show(gm):
    other = {"name": "Arch", "check": "Will easy", "text": "Low.", "critical_failure": {"held": 1}}
    editing = editor(gm, course(obstacles=walls(3, critical_failure={"stop": "yes"}, **{"or": other})))
    was = editing.scenario.obstacles[1]
    gm.choose("Wall 2")
    gm.fill("Points", "5")
    gm.choose("Done")
    assert editing.scenario.obstacles[1] == was.replace(points=5)


def test_a_drag_in_the_editor_changes_the_order_or_the_lead(gm):
    editing = editor(gm)
    stage = editing.stage

    def drag(kind, which, columns):
        start = pygame.Vector2(next(h.rect.center for h in stage.painter.hits if h.item[:2] == (kind, which)))
        start.y -= 40 * (kind == "obstacle")
        end = start + pygame.Vector2(columns * gm.app.size[0] / stage.shot.camera.spaces, 0)
        gm.drag(tuple(map(round, start)), tuple(map(round, end)))
        gm.settle()

    drag("obstacle", 5, -2)
    assert names(editing.scenario) == [f"Wall {at}" for at in (1, 2, 5, 3, 4, 6)]
    drag("figure", 0, 2)
    assert editing.scenario[LEAD] == 3


def test_an_obstacle_is_added_and_removed_in_play_and_undone(gm):
    gm.open(course([HARE, *party()]))
    gm.press("space", "o")
    gm.choose("Ready-made…", "Thorn hedge", "Done")
    assert (names(gm.state)[-1], gm.moment.table.state.own["obstacles"]) == ("Thorn hedge", 7)
    assert gm.asks("approach")
    gm.press("ctrl+z")
    assert len(gm.state.obstacles) == gm.moment.table.state.own["obstacles"] == 6


@pytest.mark.parametrize(
    ("scenario", "words"),
    [
        (lambda: course(obstacles=walls(8, check="Athletics 5")), "The lead was 1 obstacle, and is now"),
        (
            lambda: fleeing(others=(), obstacles=walls(5, check="Will 14")),
            "The clock was 5 rounds, and is now",
        ),
        (
            lambda: course([HARE, *party(wisdom="+20")], walls(check="Will easy")),
            "The level was 1, and is now",
        ),
    ],
)
def test_make_it_close_turns_the_lead_the_clock_or_the_level(scenario, words):
    found = balance.closest(scenario())
    assert words in balance.verdict(scenario(), found)
    assert party_wins(set_up(balance.taken_from(scenario(), found))) == pytest.approx(0.5, abs=0.2)


@pytest.mark.usefixtures("lit_windows")
def test_no_lead_is_shown_against_the_clock(gm):
    made = start_screen(gm)
    assert "1 obstacle" in gm.labels()
    gm.choose("Make one", "Chase down", "Beat the clock", "Make it")
    assert "1 obstacle" not in gm.labels()

    def banner():
        return pixels(gm.surface.subsurface(gm.app.screen.areas.banner))

    before = banner()
    made.change(made.scenario.having(LEAD, 3))
    gm.settle()
    assert banner() == before
    editor(gm, made.plan.finished())
    assert "3 obstacles" not in gm.labels()


@pytest.mark.parametrize("length", courses.LENGTHS)
def test_nine_in_ten_of_those_made_to_run_away_end_in_rounds_3_to_10(monkeypatch, length):
    monkeypatch.setattr(courses, "dealer", Random(length))
    plan = Plan.new(Party()).under("points").made_to_order("run away", length, None)
    chases = islice(endings(Start(set_up(plan.finished())), Random(0)), 200)
    assert sum(3 <= state.round <= 10 for state in chases) >= 180
