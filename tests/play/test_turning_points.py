"""Which moments changed the chase, and how each is told."""

import pytest

from chasemat.core.effects import Effect
from chasemat.core.events import RoundEnded, Seen, applied
from chasemat.core.scenario import Obstacle, Sheet
from chasemat.files.disk.bundled import scenarios
from chasemat.play import deeds
from chasemat.play.commands import Undo
from chasemat.play.headless import play_out
from chasemat.play.narration import story
from chasemat.play.recap import recap
from chasemat.play.session import Session
from chasemat.play.turning_points import turning_points, weightiest
from tests.chases import RULES, VIEWS, chase, play, pursuer, quarry, random_moment
from tests.gm import bundled_scenario
from tests.plain_deed import plain_deed
from tests.twins import MORE_SECRETS, MOUNT_SECRETS, SECRETS, WAY_SECRETS, twins

HARE, HOUND = 0, 1
IN_SIGHT = " 6"


def told(session, view="table"):
    return [point.words for point in turning_points(session.moment.page(view))]


def in_the_open(*figures, **options):
    """One even round has been played. Everybody has one movement die."""
    figures = figures or (quarry(at=5, movement=3), pursuer(movement=3))
    session = chase(*figures, players=options.pop("players", "fleeing"), weather="night", **options)
    play(session, "4 " * len(figures) + IN_SIGHT)
    assert told(session) == []
    return session


def test_a_stumble_is_told_with_what_it_cost():
    session = in_the_open(obstacles=(Obstacle(11, "Log"),))
    play(session, "5 1 4" + IN_SIGHT)
    assert told(session) == ["Hare stumbles at the log, and Hound closes the gap to 30 feet"]


def test_a_stumble_is_not_told_if_the_gap_went_the_other_way():
    session = in_the_open(quarry(at=3, movement=3), pursuer(movement=3), obstacles=(Obstacle(12, "Log"),))
    play(session, "5 1 2" + IN_SIGHT)
    assert "stumbles at Log" in " ".join(each.text for each in story(session.moment.table))
    assert not any("stumbles" in words for words in told(session))


def test_a_stragglers_stumble_changes_nothing():
    figures = quarry(at=8, movement=3), pursuer(at=4, movement=3), pursuer("Pug", movement=3)
    session = chase(*figures, obstacles=(Obstacle(2, "Log"),), players="both", weather="night")
    play(session, "5 5 4 1" + IN_SIGHT)
    assert "Pug rolls 4" in (log := " ".join(each.text for each in story(session.moment.gm)))
    assert "stumbles at Log" in log and not any("Pug" in words for words in told(session))


def test_a_deed_is_told_with_its_result_and_goes_with_an_undo():
    session = in_the_open()
    session.do(plain_deed(session.state, HARE, "Web", "spell", [HOUND], Effect(held=2)))
    assert told(session) == ["Hare casts Web on Hound, who is held"]
    session.do(Undo())
    assert told(session) == []


def test_a_shot_that_does_nothing_is_left_out():
    session = in_the_open()
    session.do(plain_deed(session.state, HARE, "Bow", "shot", [HOUND], Effect()))
    assert told(session) == []


def test_the_shot_that_ends_the_chase_is_in_the_recap():
    session = in_the_open()
    session.do(plain_deed(session.state, HARE, "Bow", "shot", [HOUND], Effect(out=True)))
    assert recap(session.moment.table)[2] == "Round 1: Hare shoots Hound down."


def test_a_thrown_rider_is_told():
    horse = Sheet("Horse", "pursuing", movement=3)
    session = in_the_open(quarry(at=5, movement=3), pursuer(movement=3, mount=horse))
    session.do(plain_deed(session.state, HARE, "Trip", "other", [HOUND], Effect(thrown=True)))
    assert told(session) == ["Hare uses Trip on Hound", "Hound is thrown"]


@pytest.mark.parametrize(("save", "words"), [(1, ["Hound stumbles at Hare's caltrops"]), (20, [])])
def test_a_dropped_thing_is_told_only_if_it_held_somebody_up(save, words):
    session = in_the_open(quarry(at=4, movement=3), pursuer(movement=3))
    session.do(deeds.drop(session.state, HARE, Obstacle(0, "Caltrops"), free=True))
    play(session, f"5 5 {save}" + IN_SIGHT)
    assert [each for each in told(session) if "caltrops" in each] == words


def test_a_players_deed_comes_before_any_luck():
    session = in_the_open(obstacles=(Obstacle(11, "Log"),))
    play(session, "5 1 4" + IN_SIGHT)
    session.do(plain_deed(session.state, HARE, "Shove", "other", [HOUND], Effect(lose=10)))
    best = weightiest(turning_points(session.moment.table))
    assert [point.kind for point in best] == ["deed", "obstacle"]


def test_in_points_an_obstacle_is_told_with_those_who_got_the_party_past_it():
    session = Session.start(bundled_scenario("lantern"), 4)
    play_out(session, 1)
    assert told(session) == ["Wren, Korga and Odo get the party past the lantern parade"]


def test_a_fleeing_party_is_told_once_a_round_that_the_pursuers_are_behind():
    goblins = (pursuer(f"Goblin {n}") for n in range(1, 6))
    session = chase(quarry(at=20), *goblins, terrain="dungeon", players="fleeing", give_up=99)
    play_out(session, 1)
    assert " ".join(each.text for each in story(session.moment.table)).count("somewhere behind") == 1


@pytest.mark.parametrize("name", scenarios())
def test_every_bundled_chase_has_something_to_tell(name):
    session = Session.start(bundled_scenario(name), 3)
    play_out(session)
    assert weightiest(turning_points(session.moment.table))


@pytest.mark.parametrize("rules", RULES)
def test_in_any_chase_each_names_somebody_and_has_a_picture(rules):
    for seed in range(15):
        moment = random_moment(seed, rules)
        for view in VIEWS:
            for point in turning_points(moment.page(view)):
                known = {
                    f.name.split()[0] for page in point.at.page.back() for f in page.state.figures.values()
                }
                assert any(name in point.words for name in (*known, "party", "quarry", "pursuers")), (
                    point.words
                )
                assert "{" not in point.words
                shown, later = point.at.shown, point.at.shown.events[point.at.place + 1 :]
                assert shown.state == applied(point.at.after, later)
                if later:  # only the end of a round is shown with more, up to a figure that is seen again
                    assert (type(point.at.told.event), type(later[-1])) == (RoundEnded, Seen)


@pytest.mark.parametrize("secret", [*SECRETS[:3], *MORE_SECRETS[:3], *MOUNT_SECRETS[:2], *WAY_SECRETS[:3]])
def test_the_tables_hold_no_secret(secret):
    for one, other in twins(secret, 1)[0].moments:
        assert recap(one.table) == recap(other.table)
