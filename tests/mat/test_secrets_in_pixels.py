"""Two chases that differ only in a secret look the same on the table, at rest and in motion."""

import pygame
import pytest

from chasemat.mat.scene.painter import ScenePainter
from chasemat.mat.stage import Stage, picture
from chasemat.play.narration import story
from tests.chases import pages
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
    for pair in twins(secret, 4):
        ones, others = zip(*pair.moments, strict=True)
        assert film([moment.table for moment in ones]) == film([moment.table for moment in others])
        assert story(ones[-1].table) == story(others[-1].table)
        assert pages(ones[-1].gm) != pages(others[-1].gm)
        for one, other in pair.moments:
            pixels = {pygame.image.tobytes(picture(each.gm, "gm", SIZE), "RGB") for each in (one, other)}
            if len(pixels) > 1 or one.state.scenario.notes != other.state.scenario.notes:
                looks_different.append(pair)
                break
    assert looks_different
