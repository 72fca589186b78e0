"""What is written on the mat agrees with what is drawn there: sums, pointers, answers and labels."""

import re
from random import Random

import pygame
import pytest

from chasemat.core.prompts import APART, Choice
from chasemat.mat.animation.camera import Lens
from chasemat.mat.animation.spotlight import throws
from chasemat.mat.animation.stage import Stage, painter_for
from chasemat.mat.boards import route_things
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Scale
from chasemat.mat.scene.dice import throw_picture
from chasemat.mat.scene.question import Question
from chasemat.mat.text import lettering
from chasemat.mat.tokens.figures import centre
from chasemat.play.commands import Next, Reply
from chasemat.play.headless import play_out
from chasemat.play.session import Session
from tests.chases import chase, pursuer, quarry
from tests.gm import bundled_scenario
from tests.mat.test_paths import on_map, staged

SIZE = 1280, 720


def test_movement_dice_and_their_workings_add_up_to_the_total():
    reasons = set()
    for seed in range(6):
        session = chase(quarry(at=30), pursuer(), seed=seed)
        play_out(session, 10)
        for page in session.moment.table.back():
            for figure in page.state.figures:
                own = [told for told in page.told if told.figure == figure]
                for throw in throws(
                    [each for each in own if each.dice and each.dice.name == "Movement"], own
                ):
                    terms = [re.match(r"([+−]\d+) (.*)", each).groups() for each in throw.workings]
                    more = sum(int(number.replace("−", "-")) for number, _ in terms)
                    assert sum(throw.told.dice.faces) + more == int(throw.total)
                    reasons |= {reason for _, reason in terms}
                    bare = throw_picture(throw.replace(workings=()), Scale(SIZE))
                    assert (throw_picture(throw, Scale(SIZE)).height > bare.height) == bool(terms)
    assert reasons == {"fatigue", "failed sprint", "as a 1 runs 2"}


def drawn_at(canvas, figure):
    """The place in view along the path that its token is nearest to."""
    middle, shown = pygame.Vector2(centre(canvas, figure)), filter(canvas.shows, (n / 8 for n in range(520)))
    return min(shown, key=lambda at: middle.distance_to(canvas.point(at)[:2]))


def test_a_quarry_beyond_the_mat_is_drawn_ahead_of_the_pursuers_on_it():
    luck, tried = Random(1), 0
    for _ in range(150):
        at, painter = luck.randint(2, 50), painter_for(SIZE, "gm")
        session = on_map(quarry(at=at + 5), *(pursuer(f"Hound {n}", at=at - n) for n in range(3)))
        painter.lens = Lens(look=(luck.random(), luck.random()))
        shot = Stage(painter, session.moment.gm).shot
        canvas = Canvas(None, painter.layout, shot, True)
        if canvas.shows(at) and not canvas.shows(at + 5):
            tried += 1
            hare, *hounds = (drawn_at(canvas, figure) for figure in shot.state.figures)
            assert hare > max(hounds), at
    assert tried >= 5


def test_the_answers_at_a_split_keep_their_words_beside_a_card(monkeypatch, no_art):
    written, write = [], lettering.write

    def noting(surface, words, size, *more, **options):
        rect = write(surface, words, size, *more, **options)
        written.append((surface, words, size, rect))
        return rect

    monkeypatch.setattr(lettering, "write", noting)
    scenario, tried = bundled_scenario("harbour", control="ask", takes=()), 0
    for seed in range(4):
        session = Session.start(scenario, seed)
        while session.state.round < 4 and not session.state.over:
            if not (waiting := session.waiting()):
                session.do(Next(True))
                continue
            prompt = waiting.prompt
            if isinstance(prompt, Choice) and prompt.wordy and prompt.side:
                painter = painter_for((1920, 1080), "table")
                painter.prompt = prompt
                stage = Stage(painter, session.moment.table)
                if stage.shot.lit.reading:
                    tried += 1
                    stage.paint(pygame.Surface((1, 1), 0, 32))
                    panel = painter.arrangement.panels["question"][0]
                    whole = {
                        words
                        for on, words, size, rect in written
                        if on is panel and size >= 24 and rect.width >= lettering.width(words, size) - 2
                    }
                    lines = Question.of(prompt, session.state).lines
                    assert {part for line in lines for part in line.detail.split(APART)} <= whole
            session.do(Reply(getattr(prompt, "auto", None) or (10,) * prompt.dice))
    assert tried


@pytest.mark.parametrize("view", ["gm", "table"])
def test_wherever_a_map_is_looked_at_signs_keep_clear_of_each_other_and_of_other_roads(view, monkeypatch):
    put, named = [], {}
    add = route_things.Signs.add
    monkeypatch.setattr(Canvas, "sign", lambda _, picture, **anchor: put.append(picture.get_rect(**anchor)))
    monkeypatch.setattr(
        route_things.Signs,
        "add",
        lambda self, words, *a, **k: named.setdefault(words, add(self, words, *a, **k)),
    )
    stage, surface = staged(Session.start(bundled_scenario("harbour"), 1), view, SIZE)
    camera, seen = stage.shot.camera, set()
    for across in range(-300, 500, 50):
        for down in range(-300, 300, 20):
            moved = camera.view._replace(left=camera.view.left + across, top=camera.view.top + down)
            shot = stage.shot.replace(camera=camera._replace(view=moved))
            canvas = Canvas(surface, stage.painter.layout, shot, view == "gm")
            put.clear()
            named.clear()
            route_things.paint_route(canvas, shot.picture.board)
            assert all(len(rect.collidelistall(put)) == 1 for rect in put)
            seen |= {words for words, rect in named.items() if rect}
            if tiles := named.get("Wet tiles"):
                assert not any(tiles.collidepoint(canvas.point(at / 2)[:2]) for at in range(120))
    assert {"Wet tiles", "The Kittiwake"} <= seen
