"""What a new window shows before the rest of the program has been loaded."""

import pygame
import pytest

from chasemat.files.disk import bundled
from chasemat.files.scenario.reader import read_scenario
from chasemat.mat.layout import PLAYING
from chasemat.mat.painter import Painter
from chasemat.play.history import Moment
from chasemat.ui.first_look import BareWindow
from tests.gm import pixels

SIZE = (640, 360)


@pytest.mark.parametrize("name", bundled.scenarios())
@pytest.mark.usefixtures("lit_windows")
def test_a_sketch_has_the_figures_in_their_places_and_leaves_no_trace(name, monkeypatch):
    shown = []

    class Watched(pygame.Window):
        def flip(self):
            shown.append(self.get_surface().copy())

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(pygame, "Window", Watched)
    page = Moment.opening(read_scenario(name).scenario).gm
    bare = BareWindow(SIZE)
    bare.first_look(page)
    bare.window.destroy()
    sketch, whole = shown

    painter, afresh = Painter(SIZE, "gm", PLAYING, bare.settings.log), pygame.Surface(SIZE, 0, whole)
    painter.paint(afresh, painter.still(page))
    assert pixels(whole) == pixels(afresh)
    on_the_mat = [hit for hit in painter.hits if painter.layout.mat.contains(hit.rect)]
    middles = [rect.center for rect, item in on_the_mat if item.kind == "figure"]
    assert middles
    assert [sketch.get_at(point) for point in middles] == [whole.get_at(point) for point in middles]
