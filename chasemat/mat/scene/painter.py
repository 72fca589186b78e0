"""Puts the scene together."""

import pygame

from chasemat.mat.animation.shot import Shot
from chasemat.mat.animation.spotlight import Throw
from chasemat.mat.canvas import Canvas, Hit
from chasemat.mat.layout import Room
from chasemat.mat.painter import NO_CONTROLS, Painter
from chasemat.mat.palette import PAPER
from chasemat.mat.scene.aims import paint_aim, paint_dots
from chasemat.mat.scene.arrangement import Arrangement
from chasemat.mat.scene.dice import throw_picture
from chasemat.mat.scene.stragglers import paint_stragglers
from chasemat.mat.scene.strip import Strip, caption_picture
from chasemat.mat.tokens.figures import Figures, centre


class ScenePainter(Painter):
    scene = True

    def __init__(self, size: tuple[int, int], room: Room = NO_CONTROLS, tray: bool = False) -> None:
        super().__init__(size, "table", room, tray)
        self._strip = Strip()
        self._foot_shows: tuple[object, object, int] = (None, None, 0)
        self._foot_hits: list[Hit] = []
        # Things are placed by where a beat ends, and keep their places throughout it.
        self.arrangement: Arrangement | None = None
        self._on_top: list[tuple[pygame.Surface, pygame.FRect]] = []

    @property
    def shows_scale(self) -> bool:
        """The camera is locked for miniatures, which are moved by the mat's numbers."""
        return self.lens.slide is not None

    def paint(self, surface: pygame.Surface, shot: Shot, whole: bool = True) -> None:
        if self.prompt and self.prompt.figure is not None:
            shot = shot.replace(lit=shot.lit.replace(mover=self.prompt.figure, next_up=False))
        super().paint(surface, shot, whole)

    def paint_frame(self, canvas: Canvas, whole: bool) -> None:
        layout, shot, area = self.layout, canvas.shot, self.layout.caption
        words = "  ·  ".join(self.arrangement.instead if self.arrangement else ()) or shot.lit.caption
        said = caption_picture(words, area.width, canvas.px, area.height, area.height + layout.numbers.height)
        rest = shot.rest or shot
        beyond = [  # one that is falling behind is named only once it has left the mat
            figure
            for figure in (self.arrangement.stragglers if self.arrangement else ())
            if not canvas.shows(shot.spots[figure.id].at, shot.spots[figure.id].way)
        ]
        was_said, was_rest, count = self._foot_shows
        whole = whole or said is not was_said or rest is not was_rest or len(beyond) != count
        self._paint_board(canvas, self._strip.paint(canvas, whole), whole)
        if whole and not self.shows_scale:
            foot = Canvas(canvas.surface, layout, rest, False)
            paint_stragglers(foot, beyond)
            self._foot_hits = foot.hits
        canvas.hits += self._foot_hits if canvas.pointable and not self.shows_scale else []
        if whole or said.height > area.height:
            canvas.put(said, bottomleft=area.bottomleft)
        self._foot_shows = said, rest, len(beyond)

    def paint_under(self, canvas: Canvas, figures: Figures) -> None:
        shot = canvas.shot
        rest = Canvas(canvas.surface, self.layout, shot.rest or shot, False)
        if not (self.arrangement and self.arrangement.shot is rest.shot and shot.moving):
            rest.signs, rest.hits = canvas.signs, canvas.hits
            standing = Figures(rest, (), None, self.offers_intents).standing()
            self.arrangement = Arrangement(rest, standing, self.prompt, self.chances)
        arrangement, self._on_top = self.arrangement, []
        figures.moved = arrangement.moved
        if shot.lit.aim:
            paint_aim(canvas, shot.lit.aim)
        for figure, throw in shot.lit.throws.items():
            if figure in shot.spots:
                self._lay_throw(canvas, rest, figure, throw)
        drop = -((1 - shot.entrance) ** 3) * self.layout.mat.height
        for name, (picture, place) in arrangement.panels.items():
            if name != "dice" or shot.lit.common == rest.shot.lit.common:
                self._on_top.append((picture, place.move(0, drop) if name in ("card", "ending") else place))
        panels = [place for _, place in arrangement.panels.values()]
        for sign, rect in canvas.signs:
            if shot.moving and rect.collidelist(panels) < 0:
                canvas.surface.blit(sign, rect)
            elif not shot.moving and (free := arrangement.place_of_sign(pygame.FRect(rect))):
                canvas.surface.blit(sign, free)

    def paint_over(self, canvas: Canvas) -> None:
        canvas.surface.fblits([(picture, place.topleft) for picture, place in self._on_top])

    def _lay_throw(self, canvas: Canvas, rest: Canvas, figure: int, throw: Throw) -> None:
        """It is tossed from the token, and then keeps beside it."""
        picture, here = throw_picture(throw, canvas.px), centre(canvas, figure)
        if not (self.arrangement and (place := self.arrangement.place_of_dice(figure, picture.size))):
            return
        home = centre(rest, figure)
        place = place.move(here[0] - home[0], here[1] - home[1])
        flying = 0.4 * (1 - min(1.0, throw.age)) ** 2
        place.move_ip((here[0] - place.centerx) * flying, (here[1] - place.centery) * flying)
        place.clamp_ip(self.layout.mat)
        paint_dots(canvas, place, figure, PAPER)
        self._on_top.append((picture, place))
