"""Finds room on the mat for dice, cards and questions, and draws the lines from them and from shots."""

from collections.abc import Iterable, Sequence

import pygame
from pygame import FRect, Rect, Vector2

from chasemat.mat.animation.spotlight import Aim
from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import INK, SIGHT, Color
from chasemat.mat.shapes import disc
from chasemat.mat.tokens.figures import centre

Point = tuple[float, float]
Size = tuple[int, int]


class Floor:
    """The mat, and what lies on it so far. The more often a place is listed, the more it is avoided."""

    def __init__(self, area: Rect, figures: list[FRect]) -> None:
        self._area, self.figures, self._taken = FRect(area), figures, list(figures)

    def panel(self, shapes: Sequence[Size], ahead: bool = False) -> FRect:
        """In the first of its shapes that hides least. `ahead` keeps it to the top of the road ahead."""
        area = self._area
        return self._best(
            FRect((0, 0), size).move_to(
                center=(area.right - area.width * across / 16, area.top + area.height * down)
            )
            for size in shapes
            for across in ((0,) if ahead else (0, 16, *range(3, 14)))
            for down in ((0,) if ahead else (1, 0) if size[0] > area.width / 2 else (0.5, 1, 0))
        )

    def beside(self, size: Size, middle: Point, token: int) -> FRect:
        """As near to a token as may be, and in its lane if it can."""
        rect, (x, y), step = FRect((0, 0), size), middle, max(token, size[1]) * 0.62

        def level(far: float, down: float = 0) -> list[FRect]:
            return [
                rect.move_to(midleft=(x + far * step, y + down)),
                rect.move_to(midright=(x - far * step, y + down)),
            ]

        upright = [rect.move_to(midbottom=(x, y - step)), rect.move_to(midtop=(x, y + step))]
        in_lane = [place for far in (1.2, 2.4, 3.6, 4.8, 6) for place in level(far)]
        askew = [place for far in (1.2, 2.4, 4) for way in (-1, 1) for place in level(far, way * size[1])]
        edges = sorted((self._area.top, self._area.bottom), key=lambda edge: abs(edge - y))
        on_verge = [rect.move_to(center=(x + way * size[0], edge)) for edge in edges for way in (0, 1, -1)]
        return self._best([*in_lane[:2], *upright, *in_lane[2:], *askew, *on_verge])

    def free(self, place: FRect) -> None:
        self._taken[:] = [each for each in self._taken if each is not place]

    def _best(self, places: Iterable[FRect]) -> FRect:
        best = min((place.clamp(self._area) for place in places), key=self._hidden)
        self._taken += [best] * 3
        return best

    def _hidden(self, place: FRect) -> int:
        parts = (place.clip(self._taken[each]) for each in place.collidelistall(self._taken))
        return round(sum(part.width * part.height for part in parts) / self._area.height)


def paint_aim(canvas: Canvas, aim: Aim) -> None:
    """An arrow flies to each target, and rings it when it arrives."""
    surface, px, spots, reach = canvas.surface, canvas.px, canvas.shot.spots, canvas.shot.fit.token * 0.66
    if aim.figure not in spots:
        return
    start = Vector2(centre(canvas, aim.figure))
    for end in (Vector2(centre(canvas, target)) for target in aim.targets if target in spots):
        if aim.age >= 1:
            for color, grown in ((INK, px(3)), (SIGHT, 0)):
                pygame.draw.circle(surface, color, end, reach + grown, px(6) + 2 * grown)
        if (length := start.distance_to(end) - 2 * reach) < px(20):
            continue
        along = (end - start).normalize()
        tail, head, side = start + along * reach, min(length, px(44)), along.rotate(90)
        tip = tail + along * max(head, length * min(1.0, aim.age))
        neck = tip - along * head
        half = [(tail, px(4)), (neck, px(7)), (neck, px(22))]
        outline = [*(at + side * w for at, w in half), tip, *(at - side * w for at, w in reversed(half))]
        pygame.draw.polygon(surface, SIGHT, outline)
        pygame.draw.lines(surface, INK, True, outline, px(3))


def paint_dots(
    canvas: Canvas, rect: pygame.FRect, figure: int, color: Color, avoid: Sequence[pygame.FRect] = ()
) -> None:
    """Dots from the nearest edge of `rect` to a token."""
    px, start = canvas.px, Vector2(centre(canvas, figure))
    end = Vector2(pygame.FRect(start, (0, 0)).clamp(rect).topleft)
    steps = range(round(canvas.shot.fit.token * 0.7), round(start.distance_to(end)), px(22) + 1)
    for at in (start.move_towards(end, step) for step in steps):
        if any(each.collidepoint(at) for each in avoid):
            continue
        canvas.put(disc(px(13), INK), center=(at.x, at.y))
        canvas.put(disc(px(9), color), center=(at.x, at.y))
