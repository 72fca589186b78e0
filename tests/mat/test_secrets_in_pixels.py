"""Two chases that differ only in a secret look the same on the table, at rest and in motion."""

import pygame
import pytest

from chasemat.mat.animation.stage import Stage, picture
from chasemat.mat.miniatures.painter import MiniaturesPainter
from chasemat.mat.scene.painter import ScenePainter
from chasemat.play.narration import story
from tests.chases import pages
from tests.gm import pixels as pixels_of
from tests.twins import SECRETS, twins

SIZE = 480, 270


def film(pages):
    """A frame every 0.7 seconds, and the still after each page."""
    surface, stage, frames = pygame.Surface(SIZE, 0, 32), Stage(ScenePainter(SIZE, tray=True), pages[0]), []
    for page in pages:
        now = 0.0
        stage.show(page, now, speed=1.0)
        while True:
            stage.advance(now := now + 0.7)
            stage.paint(surface, whole=not stage.playing)
            frames.append(hash(surface.get_buffer().raw))
            if not stage.playing:
                break
    return frames


def differs_for_the_gm(one, other):
    if one.state.scenario != other.state.scenario:
        return True
    return pixels_of(picture(one.gm, "gm", SIZE)) != pixels_of(picture(other.gm, "gm", SIZE))


@pytest.mark.parametrize("secret", SECRETS)
def test_the_table_gets_the_same_pixels_and_text_while_the_gms_views_differ(secret):
    pairs = twins(secret, 2 if "," in secret else 4)
    for pair in pairs:
        ones, others = zip(*pair.moments, strict=True)
        assert film([moment.table for moment in ones]) == film([moment.table for moment in others])
        assert story(ones[-1].table) == story(others[-1].table)
        assert pages(ones[-1].gm) != pages(others[-1].gm)
    assert any(differs_for_the_gm(one, other) for pair in pairs for one, other in pair.moments)


@pytest.mark.parametrize("secret", ["dice, fleeing", "drag, fleeing, dash", "split", "clock"])
def test_miniatures_give_nothing_away_either(secret):
    def under_miniatures(page):
        surface, painter = pygame.Surface(SIZE, 0, 32), MiniaturesPainter(SIZE, 37.48, False, page)
        Stage(painter, page).paint(surface)
        return pixels_of(surface), painter.tabletop.squares

    for pair in twins(secret, 2):
        one, other = pair.moments[-1]
        pixels, squares = under_miniatures(one.table)
        assert (pixels, squares) == under_miniatures(other.table)
        assert set(squares) <= {f.id for f in one.state.figures.values() if f.in_view}
