"""A token on the TV is where its figure is. Anybody else is named on a board at one end of the mat."""

import pygame
import pytest

from chasemat.core.cards import Card
from chasemat.core.events import RoundEnded
from chasemat.core.prompts import Roll
from chasemat.core.scenario import Obstacle, Way, Zone
from chasemat.mat.animation.stage import Stage
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import PLAYING, Scale
from chasemat.mat.painter import Painter
from chasemat.mat.panels.ending import _fates
from chasemat.mat.scene import dice, strip
from chasemat.mat.scene.aims import paint_aim
from chasemat.mat.scene.arrangement import Arrangement
from chasemat.mat.scene.painter import ScenePainter
from chasemat.mat.text import lettering
from chasemat.mat.tokens.absent import end_board, entries, whereabouts
from chasemat.mat.tokens.figures import centre
from chasemat.play import edits
from chasemat.play.commands import Next
from chasemat.play.headless import never, play_out
from chasemat.play.turning_points.point import Happening
from tests.chases import chase, play, pursuer, quarry
from tests.mat.test_direction import shown
from tests.moments import MOMENTS
from tests.plain_deed import plain_deed

SIZE = 480, 270


def boards(stage):
    """The names and words at each end: True is the front."""
    ends = entries(stage.shot, stage.shot.state, stage.painter.arrangement.absent, stage.painter.layout.px)
    assert ends.keys() == stage.painter.arrangement.ends.keys()
    return {ahead: [(each.name, each.words) for each in listed] for ahead, listed in ends.items()}


def passed():
    """The hare's move is withheld, and the hound has run past where it began."""
    session = chase(quarry(at=9, hides=False), pursuer(at=3), pursuer("Pup"), terrain="light forest")
    play(session, "4 4 4 3", whole_round=False)
    play(session, "3 3 3 3", whole_round=False)
    return session


def test_a_quarry_whose_move_is_withheld_is_somewhere_ahead_and_nobody_runs_past_it():
    stage = shown(passed())
    assert stage.shot.spots.keys() == {1, 2} and stage.shot.spots[1].at > stage.shot.state.figures[0].at
    assert boards(stage) == {True: [("Hare", "somewhere ahead")]}
    assert strip._no_leader(stage.shot) == "Quarry somewhere ahead"
    assert not stage.painter.arrangement.ends[True][1].colliderect(stage.painter.layout.road)


def test_a_pursuer_whose_move_is_withheld_is_somewhere_behind():
    session = chase(quarry(at=30), pursuer(at=2), pursuer("Pup"), players="fleeing", terrain="heavy forest")
    while not session.moment.table.state.figures[1].ahead:
        session.do(Next(whole_round=False))
    stage = shown(session)
    assert 1 not in stage.shot.spots and boards(stage)[False][0] == ("Hound", "somewhere behind")
    assert strip._no_leader(stage.shot) == ""


def test_a_quarry_that_may_have_been_cut_off_is_not_said_to_be_ahead():
    state = chase(quarry(at=9), pursuer(), ways=(Way("Bog", 2, 60, 20, Zone.of("plains", 2)),)).state
    hare = state.figures[0].replace(ahead=True)
    assert whereabouts(hare, state) == "somewhere ahead"
    assert whereabouts(hare, state.with_figure_at(1, 3, "Bog")) == "on the move"
    assert whereabouts(hare, state.with_figure_at(1, 12).replace(starts={})) == "on the move"


def test_a_quarry_that_is_lost_has_no_token_in_the_fog():
    stage = Stage(ScenePainter(SIZE), MOMENTS["sight lost"][1]().table)
    stage.painter.ground.paint = lambda canvas: None
    stage.paint(pygame.Surface((1, 1), 0, 32))
    assert 0 not in stage.shot.spots and boards(stage) == {True: [("Nix", "out of sight")]}
    assert strip._no_leader(stage.shot) == "Quarry out of sight"


def test_a_quarry_that_is_seen_again_does_not_run_through_its_pursuer():
    session = passed()
    stage = Stage(ScenePainter(SIZE), session.moment.table)
    play(session, "2 2 2 2  6 6")
    stage.show(session.moment.table, now := 0.0, speed=1.0)
    places = []
    while stage.advance(now := now + 0.3):
        places.append((stage.shot.spots[1].at, stage.shot.spots[0].at))
    assert places[0][1] < places[-1][1] == 24 and all(hound < hare for hound, hare in places)


def test_a_move_that_is_shown_late_does_not_pass_one_who_has_since_caught_another():
    figures = quarry(at=10, hides=False), quarry("Bat", 9, hides=False), pursuer(at=3), pursuer("Pup")
    session = chase(*figures, terrain="light forest", contact="seize")
    stage, places = Stage(ScenePainter(SIZE), session.moment.table), []
    play(session, "4 4 4 3  2 2 2 2  4 4 4 4  2 2 2 2  6 6")
    assert (session.state.figures[2].at, session.state.figures[2].status) == (17, "holding")
    stage.show(session.moment.table, now := 0.0, speed=1.0)
    while stage.advance(now := now + 0.2):
        if 0 in stage.shot.spots and not stage.shot.state.figures[2].in_chase:
            places.append(stage.shot.spots[0].at)
    assert 17 < min(places) < max(places) == 25


def test_a_highlight_about_the_gap_has_the_quarry_on_the_mat():
    session = passed()
    play(session, "2 2 2 2  6 6")
    (ended,) = (
        each for each in Happening.on(session.moment.table) if isinstance(each.told.event, RoundEnded)
    )
    assert ended.after.figures[0].ahead and ScenePainter(SIZE).still(ended.shown).spots[0].at == 24


def test_a_shot_at_a_quarry_with_no_token_flies_to_its_name():
    session, surface = passed(), pygame.Surface(SIZE, pygame.SRCALPHA)
    session.do(plain_deed(session.state, 2, "Zap", "other", [0], free=True))
    painter = ScenePainter(SIZE)
    shot, cell = painter.still(session.moment.table), pygame.Rect(400, 220, 70, 20)
    paint_aim(Canvas(surface, painter.layout, shot, False), shot.lit.aim, {0: cell})
    assert 0 < cell.left - surface.get_bounding_rect().right < shot.fit.token


@pytest.fixture
def written(monkeypatch):
    """The size of each line of text that is drawn, by its words."""
    sizes, text = {}, lettering.text

    def noting(words, size, *more):
        sizes[words] = size
        return text(words, size, *more)

    for cached in end_board, dice._pips, dice._die:
        cached.cache_clear()
    monkeypatch.setattr(lettering, "text", noting)
    return sizes


def test_those_beyond_the_mat_are_named_in_large_letters_and_the_rest_are_counted(written):
    left_behind = (pursuer(name, 10 * n) for n, name in enumerate(["Mule", "Ox", "Ass", "Yak", "Pig", "Cow"]))
    stage = shown(chase(quarry(at=250), pursuer(at=200), *left_behind))
    most, _ = stage.painter.arrangement.ends[False]
    assert boards(stage)[False][0] == ("Cow", "2,000 ft behind") and most >= 3
    assert min(written[words] for words in ("Cow", "2,000 ft behind", f"+{6 - most}")) >= 30


def test_with_no_opponent_in_view_a_straggler_is_measured_from_those_on_the_mat():
    session = chase(quarry(at=230), pursuer(at=200), pursuer("Mule"), terrain="heavy forest")
    session.do(Next(whole_round=False))
    assert boards(shown(session)) == {
        True: [("Hare", "somewhere ahead")],
        False: [("Mule", "2,000 ft behind")],
    }


@pytest.mark.parametrize(
    ("hare", "words"),
    [
        (quarry(at=250), "1,400 ft behind"),
        (quarry(at=50, way="Cut"), "400 ft behind"),
        (quarry(at=150), "on another way"),
    ],
)
def test_the_distance_of_one_beyond_the_mat_is_the_run_to_its_opponent(hare, words):
    cut = Way("Cut", 2, 200, 98, Zone.of("plains", 2, known=True))
    hound = pursuer(at=hare.at - 2, way=hare.way)
    session = chase(hare, hound, pursuer("Mule", 10, way="Cut"), ways=(cut,), players="both")
    assert boards(shown(session)) == {False: [("Mule", words)]}


def test_a_token_that_runs_beyond_the_mat_is_measured_from_where_it_is_drawn():
    cut = Way("Cut", 2, 42, 20, Zone.of("plains", 2, known=True))
    session = chase(quarry(at=4, way="Cut"), pursuer(), ways=(cut,), players="both")
    shot = Painter(SIZE, "gm").still(session.moment.gm)
    running = shot.replace(moving=True, spots={**shot.spots, 0: shot.spots[0].replace(at=22)})
    assert running.as_drawn.figures[0].place == (12, "Cut")


def test_dice_bear_the_name_of_whoever_rolled_them(written):
    session = chase(quarry(at=20), pursuer(at=1), pursuer("Pup"), obstacles=(Obstacle(7),), players="both")
    for faces, name in ("3 3 3 3", "Hare"), ("3 3 3 3 2", "Hound: "):
        play(session, faces, whole_round=False)
        (throw,) = ScenePainter(SIZE).still(session.moment.table).lit.throws.values()
        dice.throw_picture(throw, Scale((1920, 1080)))
        assert written[name] >= 26


def test_an_obstacles_chance_is_shown_as_so_many_in_six(written):
    session = chase(quarry(at=2), pursuer(), obstacles=(Obstacle(7, chance=6),), players="both")
    play(session, "3 3 3 3 5", whole_round=False)
    (throw,) = ScenePainter(SIZE).still(session.moment.table).lit.throws.values()
    dice.throw_picture(throw, Scale((1920, 1080)))
    assert "6-in-6: 5" in written and "5 vs 7" not in written


def test_a_question_outside_a_figures_turn_is_not_called_its_turn():
    session = chase(players="both")
    play(session, "3 3 3 3", whole_round=False)
    shot = ScenePainter(SIZE).still(session.moment.table)
    assert [strip._turn_pattern(shot, Roll(who, "Slip", 20)) for who in (0, 1)] == ["{}'s turn", "{} to roll"]
    play(session, "3 3 3 3  1")
    assert strip._turn_pattern(ScenePainter(SIZE).still(session.moment.table), Roll(1, "Notice", 20)) == (
        "{} to roll"
    )


def test_a_card_that_outlasts_the_round_is_not_called_a_turn():
    session = chase(quarry(at=60), pursuer(), rules="dash", save_dc=13, players="both")
    play_out(session, 1)
    session.do(edits.play_card(session.state, session.state.order[-1], Card("Scree")))
    shot = ScenePainter(SIZE).still(session.moment.table)
    assert shot.lit.reading and strip._turn_pattern(shot) == "{}'s card"


@pytest.mark.parametrize("turns", [0, 1, 3])
def test_a_card_that_the_gm_plays_out_of_turn_names_its_owner(turns):
    session = chase(quarry(at=60), pursuer(), pursuer("Pug"), rules="dash", save_dc=13, complications=False)
    for _ in range(turns):
        session.do(Next(whole_round=False), never)
    owner = session.state.order[1] if turns else 1
    session.do(edits.play_card(session.state, owner, Card("Scree")))
    shot = ScenePainter(SIZE).still(session.moment.table)
    assert (shot.lit.mover, strip._turn_pattern(shot)) == (owner, "{}'s card")


def test_on_a_course_no_token_touches_the_quarry_before_the_catch():
    session = chase(quarry(), pursuer(), pursuer("Pug"), rules="points")
    page = session.moment.table
    level = page.state.with_figure_at(0, page.state.figures[1].at)
    for partner, touching in (None, []), (2, [0, 2]):
        state = level.with_figure(0, partner=partner)
        spots = ScenePainter(SIZE).still(page.replace(state=state)).spots
        assert sorted(who for who, spot in spots.items() if spot.placing.shift) == touching


def test_the_ending_of_nine_quarries_has_a_sentence_for_each_fate_in_large_letters(written):
    goblins = (quarry(f"Goblin {n}", 3 + 3 * n, movement=6 + 3 * (n % 3)) for n in range(1, 10))
    guards = (pursuer(f"Town watchman {n}", n % 3, movement=18) for n in range(1, 10))
    play_out(session := chase(*goblins, *guards, players="both", contact="seize"), 40)
    assert _fates(session.state) == ("Goblin 1, 2, 3, 4, 5, 6, 7, 8 and 9 are caught.",)
    shown(session)
    assert next(size for words, size in reversed(written.items()) if words.endswith("caught.")) >= 34


def test_a_token_passes_over_a_panel():
    session = chase(quarry(at=9), pursuer(), rules="dash", save_dc=13)
    session.do(edits.play_card(session.state, 1, Card("Scree")))
    stage, surface = Stage(ScenePainter(SIZE), session.moment.table), pygame.Surface(SIZE, 0, 32)
    painter, rest = stage.painter, stage.shot
    painter.ground.paint = lambda canvas: None
    stage.paint(surface)
    (picture, card), home = (
        painter.arrangement.panels["card"],
        centre(Canvas(None, painter.layout, rest, False), 0),
    )
    face = surface.get_at(home)
    painter.arrangement.panels["card"] = picture, card.move_to(center=home)
    painter.paint(surface, rest.replace(rest=rest, moving=True))
    assert surface.get_at(home) == face != picture.get_at(picture.get_rect().center)


def test_a_sign_that_is_in_the_way_keeps_off_the_road():
    painter = ScenePainter((1920, 1080))
    canvas, road = (
        Canvas(None, painter.layout, painter.still(chase().moment.table), False),
        painter.layout.road,
    )
    sign = pygame.FRect(800, road.top - 44, 160, 44)
    for width, stays in (160, True), (900, False):
        arrangement = Arrangement(canvas, [], None, None)
        verge = pygame.FRect(0, painter.layout.mat.top, width, road.top - painter.layout.mat.top)
        arrangement.covered.append(verge.move_to(right=800 + width / 2))
        place = arrangement.place_of_sign(sign)
        assert place.bottom <= road.top + 1 if stays else place is None


def test_in_the_gms_window_no_label_covers_the_name_of_a_way():
    roofs = Way("Over the roofs", 2, 40, 30, Zone.of("rooftops", 2))
    wolves = (pursuer(f"Wolf {n}", 5 + n, way=roofs.name) for n in range(1, 8))
    session = chase(quarry(at=20), *wolves, ways=(roofs,), rules="dash", save_dc=13)
    painter = Painter((1920, 1080), "gm", PLAYING)
    painter.ground.paint = lambda canvas: None
    Stage(painter, session.moment.gm).paint(pygame.Surface((1, 1), 0, 32))
    (name,) = (hit.rect for hit in painter.hits if hit.item.kind == "way")
    figures = [[hit.rect for hit in painter.hits if hit.item.which == number] for number in range(8)]
    assert all(labels and name.inflate(-2, -2).collidelist(labels) < 0 for _, *labels in figures)
