"""Puts the scene together."""

from collections.abc import Iterator, Sequence

import pygame

from chasemat.mat.animation.shot import Shot
from chasemat.mat.animation.spotlight import Throw
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Room, Scale
from chasemat.mat.painter import NO_CONTROLS, Painter
from chasemat.mat.palette import NIGHT, PAPER, SIDES
from chasemat.mat.panels.card import card_picture
from chasemat.mat.panels.ending import ending_picture
from chasemat.mat.panels.odds import odds_height, paint_odds
from chasemat.mat.scene.dice import throw_picture
from chasemat.mat.scene.props import Floor, paint_aim, paint_dots
from chasemat.mat.scene.question import Question
from chasemat.mat.scene.strip import Strip, caption_picture
from chasemat.mat.shapes import box, clear
from chasemat.mat.tokens.figures import Figures, centre
from chasemat.play.table_view import Chances


class ScenePainter(Painter):
    scene = True

    def __init__(self, size: tuple[int, int], room: Room = NO_CONTROLS, tray: bool = False) -> None:
        super().__init__(size, "table", room, tray)
        self._strip = Strip()
        self._said: pygame.Surface | None = None
        # Things are placed by where a beat ends, and keep their places throughout it.
        self._rest: Shot | None = None
        self._floor = Floor(self.layout.mat, [])
        self._panels: dict[str, pygame.FRect] = {}
        self._dice: dict[int, pygame.FRect] = {}

    def paint(self, surface: pygame.Surface, shot: Shot, whole: bool = True) -> None:
        if self.prompt and self.prompt.figure is not None:
            shot = shot.replace(lit=shot.lit.replace(mover=self.prompt.figure, next_up=False))
        super().paint(surface, shot, whole)

    def paint_frame(self, canvas: Canvas, whole: bool) -> None:
        area = self.layout.caption
        said = caption_picture(canvas.shot.lit.caption, area.width, canvas.px, area.height)
        whole = whole or said is not self._said
        self._paint_board(canvas, self._strip.paint(canvas, whole), whole)
        if whole or said.height > area.height:
            canvas.put(said, bottomleft=area.bottomleft)
        self._said = said

    def paint_over(self, canvas: Canvas) -> None:
        shot, margin = canvas.shot, -canvas.px(16)
        rest = Canvas(canvas.surface, self.layout, shot.rest or shot, False)
        if rest.shot is not self._rest or not shot.moving:
            taken = Figures(rest, (), None, self.offers_intents).taken()
            taken += map(pygame.FRect, canvas.signs)
            self._floor = Floor(self.layout.mat.inflate(margin, margin), taken)
            self._rest, self._panels, self._dice = rest.shot, {}, {}
        if shot.lit.aim:
            paint_aim(canvas, shot.lit.aim)
        panels = list(self._lay_panels(canvas))
        for figure, throw in shot.lit.throws.items():
            if figure in shot.spots and figure in rest.shot.spots:
                self._paint_throw(canvas, figure, throw, centre(rest, figure))
        canvas.surface.fblits([(picture, place.topleft) for picture, place in panels])

    def _lay_panels(self, canvas: Canvas) -> Iterator[tuple[pygame.Surface, pygame.FRect]]:
        shot, state, px, mat = canvas.shot, canvas.state, canvas.px, self.layout.mat
        tallest, drop = mat.height - px(16), -((1 - shot.entrance) ** 3) * mat.height
        if state.over:
            ending = ending_picture(state, px(700), tallest, px.times(1.45))
            yield ending, self._place("ending", [ending.size]).move(0, drop)
        elif shot.lit.card and (holder := state.card_holder) is not None:
            height = min(px(660), tallest)
            if card := card_picture(shot, (px(470), height), px.times(1.15) if height == px(660) else px):
                place = self._place("card", [card.size], ahead=shot.picture.card_share > 0)
                if holder in shot.spots and shot.entrance == 1:
                    paint_dots(canvas, place, holder, SIDES[state.figures[holder].side], self._floor.figures)
                yield card, place.move(0, drop)
        if self.prompt and not shot.picture.shows_question(self.prompt):
            asked = Question.of(self.prompt, state)
            shapes = [asked.column(px(600), tallest, px), asked.column(px(470), tallest, px)]
            shapes.append(asked.band(mat.width - px(16), px))
            place = self._place("question", [each.size for each in shapes])
            yield next(each for each in shapes if each.size == place.size), place
        if self.chances:
            odds = _odds_picture(self.chances, px.times(1.4))
            yield odds, self._place("odds", [odds.size])
        if shot.lit.common and not state.over:
            dice = throw_picture(shot.lit.common, px.times(1.5))
            yield dice, self._place("dice", [dice.size])

    def _place(self, name: str, shapes: Sequence[tuple[int, int]], ahead: bool = False) -> pygame.FRect:
        if name not in self._panels or self._panels[name].size not in shapes:
            self._panels[name] = self._floor.panel(shapes, ahead)
        return self._panels[name]

    def _paint_throw(self, canvas: Canvas, figure: int, throw: Throw, home: tuple[float, float]) -> None:
        """It is tossed from the token, and then keeps beside it. `home` is where that comes to rest."""
        picture, here = throw_picture(throw, canvas.px), centre(canvas, figure)
        if (place := self._dice.get(figure)) is None or place.size != picture.size:
            if place:
                self._floor.free(place)
            place = self._dice[figure] = self._floor.beside(picture.size, home, canvas.shot.fit.token)
        place = place.move(here[0] - home[0], here[1] - home[1])
        flying = 0.4 * (1 - min(1.0, throw.age)) ** 2
        place.move_ip((here[0] - place.centerx) * flying, (here[1] - place.centery) * flying)
        place.clamp_ip(self.layout.mat)
        paint_dots(canvas, place, figure, PAPER, () if canvas.shot.moving else self._floor.figures)
        canvas.surface.blit(picture, place)


def _odds_picture(chances: Chances, px: Scale) -> pygame.Surface:
    picture = clear(px(420), px(odds_height(len(chances.quarries)) + 24))
    box(picture, picture.get_rect(), NIGHT, px(12))
    paint_odds(picture, picture.get_rect().inflate(-px(28), -px(24)), chances, px)
    return picture
