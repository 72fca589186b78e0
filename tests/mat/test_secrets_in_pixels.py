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
            stage.paint(surface)
            frames.append(hash(pygame.image.tobytes(surface, "RGB")))
            if not stage.playing:
                break
    return frames


@pytest.mark.parametrize("secret", SECRETS)
def test_the_table_gets_the_same_pixels_and_text_while_the_gms_views_differ(secret):
    looks_different = []
    for pair in twins(secret, 2 if "," in secret else 4):
        ones, others = zip(*pair.moments, strict=True)
        assert film([moment.table for moment in ones]) == film([moment.table for moment in others])
        assert story(ones[-1].table) == story(others[-1].table)
        assert pages(ones[-1].gm) != pages(others[-1].gm)
        for one, other in pair.moments:
            pixels = {pygame.image.tobytes(picture(each.gm, "gm", SIZE), "RGB") for each in (one, other)}
            if len(pixels) > 1 or one.state.scenario != other.state.scenario:
                looks_different.append(pair)
                break
    assert looks_different


@pytest.mark.parametrize("secret", ["dice, fleeing", "drag, fleeing, dash", "split", "clock"])
def test_miniatures_give_nothing_away_either(secret):
    def under_miniatures(page):
        surface, painter = pygame.Surface(SIZE, 0, 32), MiniaturesPainter(SIZE, 37.48, False, page)
        Stage(painter, page).paint(surface)
        return pixels_of(surface), painter.tabletop.squares

    for pair in twins(secret, 2):
        one, other = pair.moments[-1]
        assert under_miniatures(one.table) == under_miniatures(other.table)
        assert set(under_miniatures(one.table)[1]) <= {f.id for f in one.state.figures.values() if f.in_view}
