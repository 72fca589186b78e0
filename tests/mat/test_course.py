"""A course on the mat: where its card and its names go, and how its dice look."""

from itertools import combinations

import pygame
import pytest

from chasemat.core.dice import Degree
from chasemat.core.events import Checked
from chasemat.mat.animation.spotlight import Throw
from chasemat.mat.animation.stage import painter_for
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Scale
from chasemat.mat.panels.card import card_slot
from chasemat.mat.scene.dice import throw_picture
from chasemat.mat.text import lettering
from chasemat.play.headless import play_out
from chasemat.play.session import Session
from tests.courses import course, walls
from tests.gm import bundled_scenario

SIZE = 1280, 720


def played(scenario):
    session = Session.start(scenario, 3)
    play_out(session)
    return session.moment


def painted(scenario, view):
    painter, surface = painter_for(SIZE, view), pygame.Surface((1, 1), 0, 32)  # no pixel is looked at
    for page in getattr(played(scenario), view).in_order():
        if not page.state.over:
            painter.paint(surface, painter.still(page))
            yield painter


SCENARIOS = {
    "lantern": lambda: bundled_scenario("lantern"),
    "tomb": lambda: bundled_scenario("tomb"),
    "far ahead": lambda: course(obstacles=walls(12, check="Athletics 19"), lead=3),
}


@pytest.mark.parametrize("view", ["table", "gm"])
@pytest.mark.parametrize("name", SCENARIOS)
def test_the_card_keeps_its_place_and_the_names_are_whole_and_apart(name, view, monkeypatch, no_art):
    scenario, signs, cut, sign, fit = SCENARIOS[name](), [], [], Canvas.sign, lettering.fit
    names = {each.name for each in scenario.obstacles}

    def put_up(self, picture, **anchor):
        signs.append(sign(self, picture, **anchor))
        return signs[-1]

    def fitted(words, *how, **more):
        if (shown := fit(words, *how, **more)) != words and words in names:
            cut.append(shown)
        return shown

    monkeypatch.setattr(Canvas, "sign", put_up)
    monkeypatch.setattr(lettering, "fit", fitted)
    for painter in painted(scenario, view):
        card = card_slot(painter.layout)
        if view == "table":
            card = painter.arrangement.panels["board"][1]
            assert card.right == SIZE[0] - painter.layout.px(8)
        assert not [hit for hit in painter.hits if hit.item.kind == "figure" and hit.rect.colliderect(card)]
        assert signs and not cut
        assert not any(one.inflate(0, -2).colliderect(other) for one, other in combinations(signs, 2))
        signs.clear()


def test_only_a_critical_roll_has_a_band_under_its_die():
    pages, heights = played(course(obstacles=walls(40, check="Athletics 11", points=99))).table.in_order(), {}
    for told in (told for page in pages for told in page.told if isinstance(told.event, Checked)):
        heights[told.event.degree] = throw_picture(Throw(told), Scale(SIZE)).height
    assert heights[Degree.CRITICAL_SUCCESS] == heights[Degree.CRITICAL_FAILURE] > heights[Degree.SUCCESS]
    assert heights[Degree.SUCCESS] == heights[Degree.FAILURE]
