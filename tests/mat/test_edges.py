"""The edge of the window cuts through no token and no number."""

import pygame
import pytest

from chasemat.mat.animation.stage import painter_for
from chasemat.mat.boards.route_scales import paint_numbers
from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import NIGHT
from chasemat.rules import rules_of
from tests.chases import VIEWS, chase, pursuer, quarry
from tests.mat.test_crowds import drawn

SIZES = (1920, 1080), (1280, 720), (1024, 768)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("view", VIEWS)
def test_a_token_on_the_first_or_the_last_space_is_whole(view, size):
    for track in range(20, 51):
        session = chase(quarry(at=track - 1), pursuer(), track=track, players="both")
        canvas, rects = drawn(session.moment.page(view), view, size)
        assert all(canvas.layout.mat.contains(token) for token, *_ in rects.values()), track


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("rules", ["track", "dash"])
def test_a_number_under_the_track_is_whole_or_left_out(rules, size):
    for track in range(20, 51):
        session, painter = chase(rules=rules, track=track), painter_for(size, "gm")
        canvas = Canvas(pygame.Surface(size, 0, 32), painter.layout, painter.still(session.moment.gm), True)
        paint_numbers(canvas, rules_of(session.state.scenario).BOARD)
        strip = canvas.surface.subsurface(canvas.layout.numbers).copy()
        strip.set_colorkey(NIGHT)
        written = pygame.mask.from_surface(strip).get_bounding_rects()
        assert written and all(rect.left > 0 and rect.right < strip.width for rect in written), track
