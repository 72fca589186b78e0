"""A picture that catches up with the chase. The state changes at once, so any animation can be skipped."""

from collections import deque

import pygame

from chasemat.core import events as ev
from chasemat.mat.animation.beats import Beat, cut
from chasemat.mat.animation.tween import Tween
from chasemat.mat.canvas import Canvas
from chasemat.mat.painter import Painter
from chasemat.mat.scene.painter import ScenePainter
from chasemat.play.pages import Page, View

_HEAD_START = 1 / 60  # seconds, so that the first frame drawn has already moved
_THUMBNAIL_FROM = (960, 540)


class Stage:
    def __init__(self, painter: Painter, page: Page) -> None:
        self.painter, self.page = painter, page
        self.shot = painter.still(page)
        self._beats: deque[Beat] = deque()  # the first is playing
        self._tween: Tween | None = None
        self._began, self._speed = 0.0, 1.0
        self._played = 0  # rounds, when the beats began
        self._prepared = False

    @property
    def playing(self) -> bool:
        return bool(self._beats)

    def show(self, page: Page, now: float = 0.0, speed: float | None = None) -> None:
        """Play on to a later page at this speed. With no speed, or any other page, cut straight to it."""
        if page is self.page:
            return
        pages = _new_pages(self.page, page) if speed else None
        if self.playing and pages:
            self.finish()
        self._played, self.page = self.page.state.played, page
        self.painter.log_scroll = 0
        if pages and speed:
            self._beats = deque(cut(pages, self.painter.unhurried))
            self._began, self._speed = now - _HEAD_START, speed
        else:
            self.finish()

    def finish(self) -> None:
        """Go to the still of the page. Call this too when the painter or its lens has changed."""
        self._beats.clear()
        self._tween, self._prepared = None, False
        self.shot = self.painter.still(self.page)

    def advance(self, now: float) -> bool:
        """Returns whether the shot has changed."""
        if not self._beats:
            return False
        before, skipped = self._tween.after if self._tween else self.shot, None
        while self._beats and now - self._began >= (seconds := self._beats[0].seconds / self._speed):
            passed = self._beats.popleft()
            skipped = None if self._tween else passed
            self._began, self._tween = self._began + seconds, None
        if not self._beats:
            self.finish()
            return True
        before = self.painter.still(skipped.page) if skipped else before
        beat = self._beats[0]
        self._tween = self._tween or Tween(
            before, self.painter.still(beat.page), beat, self.painter.shows_secrets
        )
        shot = self._tween.at((now - self._began) * self._speed / beat.seconds)
        self.shot = shot.replace(played=max(self._played, shot.state.round - 1))
        return True

    def paint(self, surface: pygame.Surface, whole: bool = True) -> None:
        self.painter.paint(surface, self.shot, whole)

    def prepare(self, like: pygame.Surface) -> None:
        """Draw a little of what the next round will need. Call this while idle."""
        self._prepared = self._prepared or self.playing or not self.painter.prepare(self.shot, like)


def _new_pages(shown: Page, page: Page) -> list[Page] | None:
    """An edit at a prompt may go in before the half-played turn, so play may go on from its opening."""
    turns = 0
    for earlier in shown.back():
        if (pages := page.since(earlier)) is not None:
            return pages
        turns += sum(isinstance(event, ev.TurnBegan) for event in earlier.events)
        if turns > 1 or earlier.state.round == earlier.state.played:
            break
    return None


def painter_for(size: tuple[int, int], view: View) -> Painter:
    """A painter for a picture that has no buttons."""
    return ScenePainter(size) if view == "table" else Painter(size, view)


def picture(page: Page, view: View, size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface(size, 0, 32)
    Stage(painter_for(size, view), page).paint(surface)
    return surface


def thumbnail(page: Page, size: tuple[int, int]) -> pygame.Surface:
    """The part of the mat around the quarry, from a page of the table's."""
    painter, surface = Painter(_THUMBNAIL_FROM, "table"), pygame.Surface(_THUMBNAIL_FROM, 0, 32)
    shot, mat = painter.still(page), painter.layout.mat
    bare = shot.replace(state=shot.state.replace(over=False, card=None))
    canvas = Canvas(surface, painter.layout, bare, False)
    painter.paint_mat(canvas)
    tokens = [(page.state.figures[item.which], rect) for rect, item in canvas.hits if item.kind == "figure"]
    quarry = next((rect for figure, rect in tokens if figure.side == "fleeing" and figure.in_view), mat)
    crop = pygame.Rect((0, 0), size).fit(mat).move_to(centerx=quarry.centerx - mat.height // 4).clamp(mat)
    return pygame.transform.smoothscale(surface.subsurface(crop), size)
