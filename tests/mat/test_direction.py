"""What the TV keeps to on every board: nothing covers anything, and the closest two are in the picture."""

from itertools import combinations, product

import pygame
import pytest

from chasemat.mat.animation.stage import Stage
from chasemat.mat.scene.painter import ScenePainter
from chasemat.play.table_view import Chance, Chances
from chasemat.rules import board_of
from tests.evenings import BOARDS, views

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
        if item.kind == "figure" and not stage.painter.layout.numbers.contains(rect):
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
    assert len({stage.shot.state.team(figure)[0] for figure in stage.shot.waiting}) <= 2


@pytest.mark.parametrize("count", range(2, 21))
@pytest.mark.parametrize("board", BOARDS)
def test_nothing_covers_a_token_or_a_label_and_the_closest_two_are_on_the_screen(board, count):
    for click, view in enumerate(views(1, board, count, 9)):
        if (click + count) % 2:
            odds = Chances((Chance("Hare", 0.4, 0.6),)) if click == 4 else None
            stage = painted(view, SIZES[count % len(SIZES)], odds)
            check_nothing_is_covered(stage)
            check_the_closest_two_show(stage)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("board", BOARDS)
def test_labels_and_panels_take_at_most_15_percent_of_the_mat_with_twelve_figures(board, seed):
    for view in views(seed, board, 12, 10):
        assert share_covered(painted(view)) <= 0.15
