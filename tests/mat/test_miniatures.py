"""Miniatures on a flat 43-inch TV, moved by somebody who does just what the screen says."""

from random import Random

import pygame
import pytest

from chasemat.files.disk.bundled import scenarios
from chasemat.mat.animation.stage import Stage
from chasemat.mat.boards.route import RoutePicture
from chasemat.mat.miniatures.notices import request
from chasemat.mat.miniatures.painter import MiniaturesPainter
from chasemat.play import deeds, edits
from chasemat.play.commands import Next, Undo
from chasemat.play.headless import never
from chasemat.play.session import Session
from chasemat.rules import rules_of
from tests.chases import RULES, chase, fumble, play, pursuer, quarry, random_chase
from tests.gm import bundled_scenario, pixels

INCHES = 37.48  # across 43 inches at 16:9


class FlatTv:
    def __init__(self, session, size=(1920, 1080), both_edges=True):
        self.session, self.surface = session, pygame.Surface(size, 0, 32)
        self.painter = MiniaturesPainter(size, INCHES, both_edges, session.moment.table)
        self.stage, self.tabletop = Stage(self.painter, session.moment.table), self.painter.tabletop

    def show(self, speed=None):
        self.tabletop.follow(self.session.moment.table)
        self.stage.show(self.session.moment.table, 0, speed)

    def rings(self):
        self.stage.paint(self.surface)
        return {hit.item.which: hit.rect for hit in self.painter.hits if hit.item.kind == "figure"}

    def square(self, column, row):
        inch = self.surface.width / INCHES
        return pygame.Rect(column * inch, self.painter.layout.road.top + row * inch, inch, inch)

    def columns(self):
        return {figure: square.column for figure, square in self.tabletop.squares.items()}

    @property
    def asks(self):
        notice = request(self.tabletop)
        return f"{notice.title} {notice.text}".strip() if notice else ""


@pytest.mark.parametrize("name", scenarios())
def test_every_bundled_chase_is_played_with_one_move_a_round_and_nobody_lost_unannounced(name):
    for seed in range(8):
        tv = FlatTv(Session.start(bundled_scenario(name), seed))
        tabletop, session, standing = tv.tabletop, tv.session, tv.columns()
        on_route, moved_in = rules_of(session.state.scenario).BOARD.allows("obstacle"), []
        while not session.state.over:
            session.do(Next(whole_round=False), never)
            tv.show()
            state = session.moment.table.state
            if not tabletop.fresh:
                assert tv.columns() == standing
                continue
            moved_in.append(state.round)
            for figure in standing.keys() ^ tabletop.squares.keys():  # put on, or taken off
                assert state.figures[figure].name in tv.asks
            for figure in state.figures.values():
                if figure.in_chase:
                    assert (figure.id in tabletop.squares) == figure.in_view
            for figure, (column, row) in tabletop.squares.items():
                assert 0 <= column < INCHES - 0.99
                if tabletop.map or state.ways:  # these reach beyond the straight road
                    assert tv.painter.layout.mat.inflate(2, 2).contains(tv.square(column, row))
                else:
                    assert 0 <= row < tabletop.rows
                if tabletop.map:  # it has no squares to count
                    continue
                if on_route and figure in standing and not tabletop.map_before:
                    assert standing[figure] + tabletop.move_of(figure) == column
                if on_route and column != round(state.figures[figure].level) - tabletop.left:
                    assert state.figures[figure].name in tv.asks.partition("further off")[2]
            assert len(set(tabletop.squares.values())) == len(tabletop.squares)
            standing = tv.columns()
        assert moved_in == list(range(1, session.state.round + 1))


def test_squares_and_rings_are_an_inch_across_and_the_field_starts_in_the_middle():
    tv = FlatTv(chase(quarry(at=10), pursuer(at=2)))
    hare, hound = tv.rings().values()
    inch = 1920 / INCHES
    assert hare.size == pytest.approx((inch, inch), abs=1)
    assert hare.centerx - hound.centerx == pytest.approx(8 * inch, abs=1)
    assert (hare.centerx + hound.centerx) / 2 == pytest.approx(960, abs=inch / 2)
    assert tv.asks == "Put each miniature on its ring."


def test_rings_stand_still_while_the_ground_slides_and_then_show_the_net_move():
    tv = FlatTv(chase(quarry(at=10), pursuer(at=2)), (640, 360))
    before, left = tv.rings(), tv.stage.shot.camera.left
    play(tv.session, "4 4 4 3  3 3 2 2  1")
    tv.show(speed=1.0)
    tv.stage.advance(1.0)
    assert tv.rings() == before and left < tv.stage.shot.camera.left < left + 12
    tv.stage.finish()
    assert [tv.tabletop.move_of(figure) for figure in (0, 1)] == [3, -2]
    assert tv.rings() != before and not tv.asks
    tv.session.do(Undo())
    tv.show()
    assert [tv.tabletop.move_of(figure) for figure in (0, 1)] == [-3, 2] and tv.rings() == before


def test_everyone_is_moved_along_when_one_would_leave_the_screen():
    tv = FlatTv(chase(quarry(at=8, movement=24), pursuer(at=0, movement=21)))
    play(tv.session, "4 4 4 4 4 4 4 4  4 4 4 4 4 4 4  1")  # 20 and 16 more than the ground slides
    tv.show()
    assert tv.asks.startswith("Everyone moves 18 squares back as well.")
    assert [tv.tabletop.move_of(figure) for figure in (0, 1)] == [2, -2]


def test_the_field_can_be_brought_to_the_middle_at_any_time():
    tv = FlatTv(chase(quarry(at=8), pursuer(at=0)))
    middle = tv.columns()
    play(tv.session, "4 4 4 4  4 4 4 4  1")
    tv.show()
    tv.tabletop.centre()
    assert tv.asks == "Move everyone 4 squares back." and tv.columns() == middle
    assert [tv.tabletop.move_of(figure) for figure in (0, 1)] == [-4, -4]


def test_the_far_edge_has_the_same_words_the_other_way_up():
    tv = FlatTv(chase(), (640, 360))
    tv.rings()
    near, far = (tv.surface.subsurface(edge) for edge in (tv.painter.layout.near, tv.painter.layout.far))
    assert pixels(pygame.transform.rotate(far, 180)) == pixels(near) != pixels(far)


def test_where_an_unseen_quarry_is_makes_no_difference_to_the_picture():
    pictures = []
    for further in (0, 30):
        tv = FlatTv(chase(quarry(at=14), pursuer(), terrain="swamp", weather="light mist"), (640, 360))
        play(tv.session, "4 4 4 4  4 4 4 4  2 2 11")
        tv.show()
        assert tv.asks == "Take off Hare."
        state = tv.session.state
        tv.session.do(edits.place(state, 0, state.figures[0].at + further + 1))
        tv.show()
        assert set(tv.rings()) == {1}
        pictures.append(pixels(tv.surface))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("rules", RULES)
def test_whatever_the_gm_does_each_ring_is_on_the_screen(rules, seed, no_art):
    luck, tv = Random(seed), FlatTv(random_chase(seed, rules, commands=0), (640, 360))
    for _ in range(14):
        fumble(luck, tv.session)
        tv.show(speed=1.0)
        if tv.stage.advance(0.3):
            tv.rings()
        tv.stage.advance(999)
        rings = tv.rings()
        assert set(rings) == set(tv.tabletop.squares)
        assert all(tv.painter.layout.road.collidepoint(ring.center) for ring in rings.values())


def test_a_passenger_shares_its_carriers_ring():
    tv = FlatTv(chase(quarry(at=9), quarry("Dwarf", 9), pursuer(), players="fleeing"))
    tv.session.do(deeds.carry(tv.session.state, 0, [1]))
    tv.show()
    assert tv.rings()[0] == tv.rings()[1]


def test_while_a_round_is_played_the_gap_is_the_true_one_of_a_field_wider_than_the_screen(monkeypatch):
    tv = FlatTv(chase(quarry(at=60), pursuer(), players="fleeing", give_up=99))
    play(tv.session, "3 3 3 3  3 3 3 3  1")
    tv.show(speed=1)
    tv.stage.advance(0.5)
    gaps = []
    monkeypatch.setattr(
        RoutePicture, "paint", lambda _, c: gaps.append(c.shot.spots[0].at - c.shot.spots[1].at)
    )
    tv.rings()
    assert gaps == [pytest.approx(60)]
