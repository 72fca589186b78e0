"""Puts the scene together."""

import pygame

from chasemat.core.prompts import Prompt
from chasemat.mat.animation.shot import Shot
from chasemat.mat.animation.spotlight import Throw
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Room
from chasemat.mat.painter import NO_CONTROLS, Painter
from chasemat.mat.palette import NIGHT, PAPER
from chasemat.mat.scene.aims import paint_aim, paint_dots
from chasemat.mat.scene.arrangement import Arrangement
from chasemat.mat.scene.dice import throw_picture
from chasemat.mat.scene.question import is_for_players
from chasemat.mat.scene.strip import Strip, caption_picture
from chasemat.mat.tokens.absent import absent, end_board, entries
from chasemat.mat.tokens.figures import Figures, centre


class ScenePainter(Painter):
    scene = True

    def __init__(self, size: tuple[int, int], room: Room = NO_CONTROLS, tray: bool = False) -> None:
        super().__init__(size, "table", room, tray)
        self._strip = Strip()
        self._said: pygame.Surface | None = None
        # Things are placed by where a beat ends, and keep their places throughout it.
        self.arrangement: Arrangement | None = None

    @property
    def shows_scale(self) -> bool:
        """The camera is locked for miniatures, which are moved by the mat's numbers."""
        return self.lens.slide is not None

    @property
    def _asked(self) -> Prompt | None:
        return self.prompt if self.prompt and is_for_players(self.prompt) else None

    def paint(self, surface: pygame.Surface, shot: Shot, whole: bool = True) -> None:
        if self._asked and self._asked.figure is not None:
            shot = shot.replace(lit=shot.lit.replace(mover=self._asked.figure, next_up=False))
        super().paint(surface, shot, whole)

    def paint_frame(self, canvas: Canvas, whole: bool) -> None:
        layout, shot, area = self.layout, canvas.shot, self.layout.caption
        words = "  ·  ".join(self.arrangement.instead if self.arrangement else ()) or shot.lit.caption
        said = caption_picture(words, area.width, canvas.px, area.height, area.height + layout.numbers.height)
        whole, self._said = whole or said is not self._said, said
        self._paint_board(canvas, self._strip.paint(canvas, self._asked, whole), whole)
        if whole and not self.shows_scale:
            canvas.surface.fill(NIGHT, layout.numbers)
        if whole or said.height > area.height:
            canvas.put(said, bottomleft=area.bottomleft)

    def paint_under(self, canvas: Canvas, figures: Figures) -> None:
        """Everything lies under the tokens, so that none is hidden on its way to where it comes to rest."""
        shot = canvas.shot
        rest = Canvas(pygame.Surface((1, 1), 0, 32), self.layout, shot.rest or shot, False)
        if not (self.arrangement and self.arrangement.shot is rest.shot and shot.moving):
            if shot.moving:
                shot.picture.paint(rest)  # to learn where its signs and obstacles will be
            else:
                rest.signs, rest.hits = canvas.signs, canvas.hits
            standing = Figures(rest, (), None, self.offers_intents).standing()
            self.arrangement = Arrangement(rest, standing, self.prompt, self.chances)
        arrangement = self.arrangement
        figures.moved = arrangement.labels
        named_at = self._lay_ends(canvas, figures, arrangement)
        if shot.lit.aim:
            paint_aim(canvas, shot.lit.aim, named_at)
        for figure, throw in shot.lit.throws.items():
            if figure in shot.spots:
                self._lay_throw(canvas, figures, rest, figure, throw)
        drop = -((1 - shot.entrance) ** 3) * self.layout.mat.height
        for name, (picture, place) in arrangement.panels.items():
            if name != "dice" or shot.lit.common == rest.shot.lit.common:
                figures.lay_under(picture, place.move(0, drop if name in ("card", "ending") else 0).topleft)
        panels = [place for _, place in (*arrangement.panels.values(), *arrangement.ends.values())]
        for sign, rect in canvas.signs:
            if shot.moving and rect.collidelist(panels) < 0:
                canvas.surface.blit(sign, rect)
            elif not shot.moving and (free := arrangement.place_of_sign(pygame.FRect(rect))):
                canvas.surface.blit(sign, free)

    def paint_over(self, canvas: Canvas) -> None:
        """The scene's card and ending are among its panels."""

    def _lay_ends(self, canvas: Canvas, figures: Figures, arrangement: Arrangement) -> dict[int, pygame.Rect]:
        """A figure is named on a board only once its token has gone. Returns where each is named."""
        shot, named_at = canvas.shot, dict[int, pygame.Rect]()
        if not arrangement.absent:
            return {}
        gone = tuple(absent(canvas, arrangement.absent))
        made = {} if shot.made is None else shot.made
        if ("absent", gone) not in made:
            made["absent", gone] = entries(arrangement.shot, shot.state, gone, canvas.px)
        for ahead, (most, room) in arrangement.ends.items():
            if listed := made["absent", gone].get(ahead):
                picture, cells = end_board(listed, most, ahead, canvas.px)
                left = room.right - picture.width if ahead else room.left
                figures.lay_under(picture, (left, room.top))
                named_at |= {figure: cell.move(left, room.top) for figure, cell in cells.items()}
        for figure in reversed(named_at) if canvas.pointable else ():
            canvas.hit(named_at[figure], "figure", figure)
        return named_at

    def _lay_throw(self, canvas: Canvas, figures: Figures, rest: Canvas, figure: int, throw: Throw) -> None:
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
        figures.lay_under(picture, place.topleft)
