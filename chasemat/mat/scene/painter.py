"""Puts the scene together."""

import pygame

from chasemat.mat.aside import Chances, odds_height, paint_odds
from chasemat.mat.canvas import Canvas
from chasemat.mat.card import card_picture
from chasemat.mat.ending import ending_picture
from chasemat.mat.figures import Figures, centre
from chasemat.mat.layout import Room, Scale
from chasemat.mat.painter import NO_CONTROLS, Painter
from chasemat.mat.palette import NIGHT, PAPER, SIDES
from chasemat.mat.scene.caption import caption_picture
from chasemat.mat.scene.dice import throw_picture
from chasemat.mat.scene.lines import paint_aim, paint_tether
from chasemat.mat.scene.props import Floor
from chasemat.mat.scene.question import question_picture
from chasemat.mat.scene.strip import Strip
from chasemat.mat.shapes import box, clear
from chasemat.mat.shot import Shot


class ScenePainter(Painter):
    scene = True

    def __init__(self, size: tuple[int, int], room: Room = NO_CONTROLS, tray: bool = False) -> None:
        super().__init__(size, "table", room, tray)
        self._strip = Strip()
        self._said: pygame.Surface | None = None
        # Things are placed by where a beat ends, and keep their places throughout it.
        self._rest: Shot | None = None
        self._taken: list[pygame.FRect] = []
        self._places: dict[tuple[str | int, tuple[int, int]], pygame.FRect] = {}

    def paint_frame(self, canvas: Canvas, whole: bool) -> None:
        area = self.layout.caption
        self._strip.paint(canvas, whole, self.prompt.figure if self.prompt else None)
        canvas.shot.board.paint_scale(canvas)
        said = caption_picture(canvas.shot.lit.caption, area.width, canvas.px, area.height)
        if whole or said is not self._said or said.height > area.height:
            canvas.put(said, bottomleft=area.bottomleft)
        self._said = said

    def paint_over(self, canvas: Canvas) -> None:
        shot, px, mat = canvas.shot, canvas.px, self.layout.mat
        if (shot.rest or shot) is not self._rest or not shot.moving:
            self._rest, self._places = shot.rest or shot, {}
            self._taken = Figures(self._at_rest(canvas), (), None, self.offers_intents).taken()
        floor, tallest = Floor(mat.inflate(-px(24), -px(24)), self._taken), mat.height - px(24)
        if shot.lit.aim:
            paint_aim(canvas, shot.lit.aim)

        panels: list[tuple[pygame.Surface, pygame.FRect]] = []

        def lay(
            name: str, picture: pygame.Surface, entrance: float = 1.0, ahead: bool = False
        ) -> pygame.FRect:
            key = name, picture.size
            place = self._places[key] = self._places.get(key) or floor.panel(picture.size, ahead)
            panels.append((picture, place.move(0, -((1 - entrance) ** 3) * mat.height)))
            return panels[-1][1]

        if canvas.state.over:
            lay("ending", ending_picture(canvas.state, px(700), tallest, px.times(1.45)), shot.entrance)
        elif shot.lit.card:
            height = min(px(660), tallest)
            scale = px.factor * (1.15 if height == px(660) else 1)
            holder = canvas.state.card_holder
            if (card := card_picture(shot, (px(470), height), scale)) and holder is not None:
                place = lay("card", card, shot.entrance, ahead=shot.board.card_share > 0)
                if holder in shot.spots and shot.entrance == 1:
                    paint_tether(canvas, place, holder, SIDES[canvas.state.figures[holder].side])
        if self.prompt:
            lay("question", question_picture(self.prompt, canvas.state, px(600), px, tallest))
        if self.chances:
            lay("odds", _odds_picture(self.chances, px.times(1.4)))
        self._paint_dice(canvas, floor)
        canvas.surface.fblits([(picture, place.topleft) for picture, place in panels])

    def _at_rest(self, canvas: Canvas) -> Canvas:
        return Canvas(canvas.surface, self.layout, canvas.shot.rest or canvas.shot, False)

    def _paint_dice(self, canvas: Canvas, floor: Floor) -> None:
        """They are tossed from the token, and then keep beside it."""
        shot, rest = canvas.shot, self._at_rest(canvas)
        for figure, throw in shot.lit.throws.items():
            if figure not in shot.spots or figure not in rest.shot.spots:
                continue
            picture, home, here = (
                throw_picture(throw, canvas.px),
                centre(rest, figure),
                centre(canvas, figure),
            )
            key = figure, picture.size
            if key not in self._places:
                earlier = [self._places.pop(each) for each in list(self._places) if each[0] == figure]
                floor.free(earlier)
                self._places[key] = floor.beside(picture.size, home, shot.fit.token)
            place = self._places[key].move(here[0] - home[0], here[1] - home[1])
            flying = 0.4 * (1 - min(1.0, throw.age)) ** 2
            place.move_ip((here[0] - place.centerx) * flying, (here[1] - place.centery) * flying)
            place.clamp_ip(self.layout.mat)
            paint_tether(canvas, place, figure, PAPER)
            canvas.surface.blit(picture, place)


def _odds_picture(chances: Chances, px: Scale) -> pygame.Surface:
    picture = clear(px(420), px(odds_height(len(chances.quarries)) + 24))
    box(picture, picture.get_rect(), NIGHT, px(12))
    paint_odds(picture, picture.get_rect().inflate(-px(28), -px(24)), chances, px)
    return picture
