"""The TV names the next mover only if it can be sure, and fogs nothing that one of the party can see."""

import pygame
import pytest

from chasemat.core.events import StatusChanged
from chasemat.mat.animation.camera import Camera
from chasemat.mat.boards.ground import paint_fog
from chasemat.mat.canvas import Canvas
from chasemat.mat.scene.painter import ScenePainter
from chasemat.play import edits
from chasemat.play.commands import Edit, Next
from chasemat.play.headless import never
from tests.chases import chase, play, pursuer, quarry

EIGHT = "2 2 2 2 "


def next_up(session):
    lit = ScenePainter((480, 270)).still(session.moment.table).lit
    return lit.mover if lit.next_up else None


def test_nobody_out_of_sight_is_next_up():
    session = chase(quarry(at=20, hides=False), pursuer(), terrain="heavy forest")
    assert next_up(session) == 0
    play(session, EIGHT + EIGHT + "2")
    assert next_up(session) is None


@pytest.mark.parametrize(("players", "named"), [("pursuing", [None, None]), ("fleeing", [0, 1])])
def test_next_up_heeds_an_order_to_go_slower_and_keeps_a_secret_one(players, named):
    session = chase(quarry(at=20), quarry("Fox", 15), pursuer(), players=players)
    first = next_up(session)
    session.do(edits.intend(0, "slow"))
    assert [first, next_up(session)] == named


@pytest.mark.parametrize("rules", ["dash", "increments"])
def test_whoever_is_next_up_by_initiative_does_go_first(rules):
    named = 0
    for seed in range(12):
        figures = quarry(at=40, initiative=2), quarry("Fox", 45, initiative=3), pursuer()
        session = chase(*figures, rules=rules, seed=seed)
        assert next_up(session) is None
        session.do(Next(), never)
        if session.state.round == session.state.played and (who := next_up(session)) is not None:
            session.do(Next(whole_round=False), never)
            named += 1
            assert session.state.had_turns[0] == who, seed
    assert named


def test_the_fog_is_cleared_on_both_sides_of_one_who_has_stopped_to_fight():
    figures = quarry(at=22, hides=False), quarry("Fox", 14), pursuer(at=2), pursuer("Pug", 14)
    session = chase(*figures, terrain="heavy forest", players="fleeing")
    session.do(Edit((StatusChanged(1, "fighting", partner=3), StatusChanged(3, "fighting", partner=1))))
    play(session, EIGHT + EIGHT + "4")
    painter, surface = ScenePainter((960, 540)), pygame.Surface((960, 540), 0, 32)
    shot = painter.still(session.moment.table)
    shot = shot.replace(camera=Camera(0, 36, 0))
    canvas = Canvas(surface, painter.layout, shot, False)
    surface.fill("white")
    paint_fog(canvas)
    y = painter.layout.mat.centery
    clear = [at for at in range(1, 35) if surface.get_at((round(canvas.x(at)), y)) == pygame.Color("white")]
    assert clear == [*range(10, 19), *range(26, 35)]
