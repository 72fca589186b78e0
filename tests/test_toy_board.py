"""A whole board in one file, made by the recipe in docs/architecture.md: one lap of a ring, with a d4."""

import re
from math import cos, radians, sin
from pathlib import Path

import pygame
import pytest

import chasemat
from chasemat.boards import Board
from chasemat.core.events import Moved, StatusChanged
from chasemat.core.prompts import Roll
from chasemat.core.state import other_side
from chasemat.mat.animation.camera import Camera
from chasemat.mat.boards import PICTURES
from chasemat.mat.boards.picture import Picture, Point
from chasemat.play.narration import plain_story
from chasemat.rules import RULE_SETS
from chasemat.rules.base import RuleSet
from chasemat.rules.keys import Keys
from chasemat.rules.kit.contact import conclude, contact
from tests.gm import Gm, pixels

POSTS, SAND, POST = 16, (96, 74, 48), (250, 240, 10)


class Ring(Board):
    unit = "post"

    def nearest(self, at):
        return min(POSTS - 1, max(0, at))


class RingPicture(Picture):
    def camera(self, state, shows_secrets, lens):
        return Camera(0, POSTS, 0)

    def point(self, camera, layout, column, lane=0.5, way=None):
        """Clockwise from the left, with the first lane on the outside."""
        angle, mat = 180 + 360 * column / POSTS, layout.mat
        reach = mat.height * (0.42 - 0.22 * lane)
        x, y = 2 * reach * cos(radians(angle)), reach * sin(radians(angle))
        return Point(mat.centerx + x, mat.centery + y, angle + 90)

    def paint(self, canvas):
        canvas.surface.fill(SAND, canvas.layout.mat)
        for post in range(POSTS):
            pygame.draw.line(canvas.surface, POST, canvas.point(post, 0)[:2], canvas.point(post, 1)[:2], 3)


class Lap(RuleSet):
    KEYS = Keys(title="Lap", blurb="Round the ring", called="lap rules", shared=("at",))
    BOARD = Ring()

    def take_turn(self, now, mover):
        board, side = now.board, now.state.figures[mover].side
        for _ in range((yield Roll(mover, "run", 4)).faces[0]):
            figure = now.state.figures[mover]
            yield Moved(mover, board.nearest(board.next_place(figure, figure.at)))
            figure = now.state.figures[mover]
            if side == "fleeing" and figure.at == POSTS - 1:
                yield StatusChanged(mover, "escaped", "outran")
                return (yield from conclude(now))
            for other in now.state.running(other_side(side)):
                if side == "pursuing" and board.level(figure, other):
                    return (yield from contact(now, figure, other))
        return None


@pytest.fixture
def gm(monkeypatch, tmp_path, no_odds):
    monkeypatch.setitem(RULE_SETS, "lap", Lap())
    monkeypatch.setitem(PICTURES, Ring, RingPicture)
    (tmp_path / "arena.yaml").write_text(
        "rules: lap\nfigures:\n  - {name: Ann, side: fleeing, at: 5}\n  - {name: Bo, side: pursuing}\n",
        encoding="utf-8",
    )
    with Gm() as gm:
        gm.open(chasemat.load_scenario(tmp_path / "arena.yaml"))
        yield gm


def point_of(gm, name, post):
    """Where its token would stand at that post."""
    shot = gm.chase.stage.shot
    lane = shot.spots[gm.figure(name).id].placing.lane
    x, y, _ = shot.picture.point(shot.camera, gm.painter.layout, post, lane)
    return round(x), round(y - shot.fit.raised)


def shows(surface, color):
    return pygame.mask.from_threshold(surface, color, (1, 1, 1)).count() > 500


def test_it_is_drawn_by_its_own_picture_in_both_windows(gm):
    assert shows(gm.surface, POST)
    assert gm.token("Ann") == pytest.approx(point_of(gm, "Ann", 5), abs=2)
    assert gm.token("Ann")[1] < gm.painter.layout.mat.centery - 80
    gm.press("w")
    assert shows(gm.tv, POST)


def test_the_toolbar_offers_only_the_edits_that_it_allows(gm):
    assert "Figures" in gm.labels()
    assert "Obstacle" not in gm.labels()
    gm.choose("Menu")
    assert "Clock" in gm.labels() and "Goal" not in gm.labels()
    gm.press("escape")
    gm.press("t")
    assert "Tight" not in gm.labels()


@pytest.mark.parametrize("post", [2, 8, 12, 15])
def test_a_figure_is_dragged_round_it(gm, post):
    gm.drag(gm.token("Ann"), point_of(gm, "Ann", post))
    gm.settle()
    assert gm.figure("Ann").at == post
    assert f"moves Ann {abs(post - 5)} posts" in plain_story(gm.moment.gm)
    gm.press("ctrl+z")
    assert gm.figure("Ann").at == 5


def test_it_is_played_to_the_end_then_saved_and_replayed(gm):
    gm.app.change_settings(motion=True)
    gm.press("w", "space")
    assert (gm.state.played, gm.figure("Ann").at > 5, gm.figure("Bo").at > 0) == (1, True, True)
    assert gm.token("Bo") == pytest.approx(point_of(gm, "Bo", gm.figure("Bo").at), abs=2)
    gm.app.change_settings(motion=False)
    gm.play_until(lambda: gm.state.over)
    gm.check_save()
    gm.press("ctrl+r", "home")
    start = pixels(gm.surface)
    gm.press("end")
    assert pixels(gm.surface) != start
    assert shows(gm.surface, POST)


def test_the_words_are_those_of_the_board_that_the_rules_have(gm, monkeypatch):
    class Furlongs(Ring):
        unit = "furlong"

    monkeypatch.setitem(PICTURES, Furlongs, RingPicture)
    monkeypatch.setattr(Lap, "BOARD", Furlongs())
    gm.open(gm.state.scenario)
    gm.drag(gm.token("Ann"), point_of(gm, "Ann", 8))
    gm.settle()
    assert "moves Ann 3 furlongs ahead" in plain_story(gm.moment.gm)


def files_with(pattern):
    package = Path(chasemat.__file__).parent
    sources = (path for path in package.rglob("*.py") if re.search(pattern, path.read_text(encoding="utf-8")))
    return {path.relative_to(package).as_posix() for path in sources}


def test_at_most_three_files_ask_what_kind_a_board_is():
    """By its class, by a flag that stands for it, or by the kind of gap that goes with it."""
    by_class = r"type\([\w.]*(?i:board)\)|(isinstance\(.*|case )\b(Route|Bands|Course|HeadStart)(Picture)?\b"
    asking = files_with(rf"{by_class}|has_route|on_a_course|(?i:keys)\.gap\b")
    assert asking == {"mat/boards/__init__.py", "files/scenario/scenario_keys.py", "ui/screens/edit_forms.py"}
