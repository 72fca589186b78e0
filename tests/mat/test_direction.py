"""What the TV keeps to on every board: nothing covers anything, and the closest two are in the picture."""

from itertools import combinations, product
from random import Random

import pygame
import pytest

from chasemat.core.cards import Card, CardCheck
from chasemat.core.effects import Condition, Effect
from chasemat.core.scenario import Obstacle
from chasemat.mat.animation.camera import Lens
from chasemat.mat.animation.stage import Stage
from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import PURSUER
from chasemat.mat.panels.tray import rows_of_round
from chasemat.mat.scene.aims import paint_aim
from chasemat.mat.scene.painter import ScenePainter
from chasemat.play import deeds, edits
from chasemat.play.commands import Next
from chasemat.play.session import Session
from chasemat.play.table_view import Chance, Chances
from chasemat.rules import board_of
from chasemat.rules.told import Dice, Told
from tests.chases import RULES, chase, fumble, play, pursuer, quarry, random_scenario
from tests.evenings import BOARDS, table_view, views
from tests.plain_deed import plain_deed
from tests.ways import with_random_ways

SIZES = (1920, 1080), (1366, 768), (1024, 768)


def painted(view, size=SIZES[0], chances=None):
    """Only its bookkeeping is looked at, so the ground is left out and one pixel is drawn."""
    painter = ScenePainter(size)
    painter.prompt, painter.chances, painter.ground.paint = view.prompt, chances, lambda canvas: None
    stage = Stage(painter, view.page)
    stage.paint(pygame.Surface((1, 1), 0, 32))
    return stage


def tokens_and_names(stage):
    """By figure, from where each can be clicked on the mat. A stack's are those of its top figure."""
    rects, spots = {}, stage.shot.spots
    for rect, item in stage.painter.hits:
        if item.kind == "figure" and item.which not in stage.painter.arrangement.absent:
            rects.setdefault(item.which, []).append(rect)
    tops = {figure: each for figure, each in rects.items() if spots[figure].placing.stack == figure}
    return {f: each[0] for f, each in tops.items()}, {
        f: each[1].unionall(each[2:]) for f, each in tops.items()
    }


def share_covered(stage):
    mat = stage.painter.layout.mat
    return sum(rect.width * rect.height for rect in stage.painter.arrangement.covered) / (mat.w * mat.h)


def check_nothing_is_covered(stage):
    (tokens, names), covered = tokens_and_names(stage), stage.painter.arrangement.covered
    for name in names.values():  # so each name that is drawn is among the things compared below
        assert any(rect.inflate(4, 4).contains(name) for rect in covered)
    for one, other in combinations(covered, 2):
        assert not one.inflate(-2, -2).colliderect(other)
    for rect in covered:
        assert stage.painter.layout.mat.inflate(2, 2).contains(rect)
        assert rect.collidelist([token.inflate(-6, -6) for token in tokens.values()]) < 0


def check_the_closest_two_show(stage):
    state, (tokens, _) = stage.page.state, tokens_and_names(stage)
    sides = ([f for f in state.in_chase(side) if f.in_view] for side in ("pursuing", "fleeing"))
    gaps = [(board_of(state.scenario).gap_between(state, *pair), pair) for pair in product(*sides)]
    gaps = [(abs(gap), pair) for gap, pair in gaps if gap is not None]
    least = min((gap for gap, _ in gaps), default=None)
    shown = {figure for figure, spot in stage.shot.spots.items() if spot.placing.stack in tokens}
    assert not gaps or any({one.id, other.id} <= shown for gap, (one, other) in gaps if gap == least)
    assert all(stage.painter.layout.mat.collidepoint(token.center) for token in tokens.values())
    named = {hit.item.which for hit in stage.painter.hits if hit.item.kind == "figure"}
    assert state.over or {figure.id for figure in state.figures.values() if figure.in_chase} <= named
    assert all(state.figures[figure].in_view for figure in stage.shot.spots)
    assert len({stage.shot.state.team(figure)[0] for figure in stage.shot.waiting}) <= 2


@pytest.mark.parametrize("count", range(2, 21))
@pytest.mark.parametrize("board", BOARDS)
def test_nothing_covers_a_token_or_a_label_and_the_closest_two_are_on_the_screen(board, count, no_art):
    for click, view in enumerate(views(1, board, count, 9)):
        if (click + count) % 2:
            odds = Chances((Chance("Hare", 0.4, 0.6),)) if click == 4 else None
            stage = painted(view, SIZES[count % len(SIZES)], odds)
            check_nothing_is_covered(stage)
            check_the_closest_two_show(stage)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("rules", RULES)
def test_the_same_holds_for_riders_fliers_packs_and_passengers_whatever_the_gm_does(rules, seed, no_art):
    luck = Random(seed)
    session = Session.start(with_random_ways(luck, random_scenario(luck, rules)), seed)
    for _ in range(20):
        fumble(luck, session)
        check_nothing_is_covered(stage := shown(session))
        check_the_closest_two_show(stage)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("board", BOARDS)
def test_labels_and_panels_take_at_most_15_percent_of_the_mat_with_twelve_figures(board, seed, no_art):
    """A question, a player's card or the ending may add a tenth while play waits for it."""
    for view in views(seed, board, 12, 10):
        stage = painted(view)
        held_up = view.prompt or stage.painter.arrangement.panels.keys() & {"card", "ending"}
        assert share_covered(stage) <= (0.25 if held_up else 0.15)


def shown(session):
    return painted(table_view(session))


def dealt(figure, card):
    """Under dash rules, where the hound is the players'."""
    session = chase(quarry(at=9), pursuer(), rules="dash", save_dc=13)
    session.do(edits.play_card(session.state, figure, card))
    return session


def test_a_players_card_is_up_and_anybody_elses_is_only_a_caption():
    card = Card("Scree", check=CardCheck("athletics", 40), failure=Effect(lose=10))
    ours, theirs = (shown(dealt(figure, card)) for figure in (1, 0))
    assert "card" in ours.painter.arrangement.panels and not theirs.painter.arrangement.panels
    assert ours.shot.shown_marks[1].word == "Fails" and ours.shot.lit.throws[1].told.dice.passed is False
    assert "Scree" in shown(dealt(0, Card("Scree"))).shot.lit.caption


@pytest.mark.parametrize("board", ["dash", "increments", "track"])
def test_the_caption_the_marks_the_die_and_the_card_are_about_one_thing(board):
    dice = 0
    for view in (view for seed in range(12) for view in views(seed, board, 5, 16)):
        shot = ScenePainter(SIZES[0]).still(view.page)
        lit, state = shot.lit, shot.state
        assert shot.shown_marks.keys() <= lit.about.keys()
        for figure, throw in lit.throws.items():
            dice += 1
            assert figure == lit.told.figure
            assert (
                throw.told is lit.told
                or not throw.told.captions
                or throw.told.dice.tone == lit.told.mark.tone
            )
        if lit.reading:
            assert state.is_players(state.figures[state.card_holder].side)
            assert lit.told.figure == lit.mover == state.card_holder
            assert lit.told.dice is None or not lit.told.dice.passed or lit.told.event.purpose == "Card"
    assert dice > 5


def test_what_lasts_is_on_the_token_and_its_label_is_its_name():
    session = chase(quarry(at=9), pursuer(), rules="dash", save_dc=13)
    haste = Effect(condition=Condition("Haste", 3, "faster"))
    for name, effect in ("Haste", haste), ("Web", Effect(held=2)), ("Curse", Effect(fatigue=1)):
        session.do(plain_deed(session.state, None, name, targets=[1], effect=effect))
    session.do(edits.note("The rain comes down."))
    stage = shown(session)
    assert {sign.glyph for sign in stage.shot.signs[1]} == {"haste", "pause", "tired"}
    assert [hit.item.which for hit in stage.painter.hits].count(1) == 2  # the token and one pill


@pytest.mark.parametrize("players", ["pursuing", "fleeing"])
def test_the_party_is_blue_on_either_side(players):
    session, surface = chase(quarry(at=5), pursuer(), players=players), pygame.Surface(SIZES[1], 0, 32)
    stage = Stage(ScenePainter(surface.size), session.moment.table)
    stage.paint(surface)
    for figure, rect in tokens_and_names(stage)[0].items():
        blue = pygame.mask.from_threshold(surface.subsurface(rect), PURSUER, (1, 1, 1)).count()
        assert (blue > 100) == (session.state.figures[figure].side == players)


def test_a_ruling_of_the_gms_is_no_question_on_the_tv():
    session = chase(quarry(at=1, movement=3), pursuer(movement=18))
    session.do(Next())
    assert session.waiting().prompt.purpose == "contact" and not shown(session).painter.arrangement.panels


def test_the_camera_draws_back_for_a_wide_gap_and_a_straggler_is_named_in_a_corner():
    stage = shown(chase(quarry(at=250), pursuer(at=200), pursuer("Mule", 0)))
    assert tokens_and_names(stage)[0].keys() == {0, 1} and not stage.shot.waiting
    _, board = stage.painter.arrangement.ends[False]
    assert [hit.item.which for hit in stage.painter.hits if board.contains(hit.rect)] == [2]


def test_the_mats_numbers_show_only_while_the_camera_is_locked():
    def has_numbers(lens):
        painter, surface = ScenePainter(SIZES[1]), pygame.Surface(SIZES[1], 0, 32)
        painter.lens = lens
        Stage(painter, chase().moment.table).paint(surface)
        return len(set(pygame.image.tobytes(surface.subsurface(painter.layout.numbers), "RGB"))) > 3

    assert has_numbers(Lens(slide=0)) and not has_numbers(Lens())


def test_in_the_tray_a_rest_stands_before_a_later_die():
    state, die = chase().state, Dice("", "Notice", 20, (9,), ("",), labels=("9",))
    told = Told(None, figure=1, notes=("rests",)), Told(None, figure=1, dice=die, notes=("sees nothing",))
    (row,) = rows_of_round(told, state)
    assert (row.words[: row.early], row.words[row.early :]) == (["rests"], ["sees nothing"])


def test_a_trail_lies_behind_a_figure_that_has_fallen_back():
    session = chase(quarry(at=10), pursuer(at=6))
    play(session, "3 3 3 3  2 2 2 2  1")
    assert all(spot.tail < spot.at for spot in shown(session).shot.spots.values())


def test_a_shot_a_spell_and_any_other_deed_fly_differently():
    pictures = set()
    for kind in ("shot", "spell", "other"):
        session, surface = chase(), pygame.Surface((480, 270), 0, 32)
        session.do(plain_deed(session.state, 1, "Zap", kind, [0]))
        painter = ScenePainter(surface.size)
        shot = painter.still(session.moment.table)
        paint_aim(Canvas(surface, painter.layout, shot, False), shot.lit.aim)
        pictures.add(pygame.image.tobytes(surface, "RGB"))
    assert len(pictures) == 3 and all(map(any, pictures))


@pytest.mark.parametrize(("name", "heap"), [("Rations", True), ("Burning oil", True), ("Spiked door", False)])
def test_what_is_dropped_lies_in_a_heap_unless_it_bars_the_road(name, heap):
    session = chase(quarry(at=9), pursuer())
    session.do(deeds.drop(session.state, 0, Obstacle(0, name)))
    stage = shown(session)
    (rect,) = (hit.rect for hit in stage.painter.hits if hit.item.kind == "obstacle")
    assert (rect.height < stage.painter.layout.road.height / 2) == heap
