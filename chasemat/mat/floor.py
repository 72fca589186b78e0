"""Finds room on the mat, so that nothing that is put on it covers a token or anything else."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from pygame import FRect, Rect, Surface, Vector2

from chasemat.mat.layout import Scale

# The places that a panel is tried in, the best first, as shares of the way across the mat and down it.
Places = Sequence[tuple[float, float]]
_DOWN = 0.5, 0, 1, 0.25, 0.75
AT_THE_FRONT: Places = [(1, down) for down in _DOWN]
ANYWHERE: Places = [(step / 24, down) for step in (24, 0, *range(23, 0, -1)) for down in _DOWN]


class Floor:
    def __init__(self, mat: Rect, px: Scale, tokens: Sequence[FRect]) -> None:
        self._mat, self._px = FRect(mat), px
        self._tokens = list(tokens)
        self.taken: list[FRect] = []  # all that has been put down

    def is_free(self, place: FRect) -> bool:
        inner = place.inflate(-1, -1)
        clear = inner.collidelist(self._tokens) < 0 and inner.collidelist(self.taken) < 0
        return clear and self._mat.contains(inner)

    def take(self, places: Iterable[FRect]) -> FRect | None:
        """The first of these that is free."""
        if place := next(filter(self.is_free, places), None):
            self.taken.append(place)
        return place

    def panel(
        self,
        shapes: Iterable[Surface],
        most: float,
        names: Sequence[FRect],
        sights: Sequence[FRect],
        tried: Places = ANYWHERE,
    ) -> tuple[Surface, FRect] | None:
        """The first shape that is no larger than `most` and puts no name out, or else the smallest that fits.

        It goes where it hides least of the `sights`. It is None if every shape would cover a token.
        """
        gap, found = self._px(8), []
        area = self._mat.inflate(-2 * gap, -2 * gap)
        solid = [token.inflate(token.width * 0.45, token.height * 0.2) for token in self._tokens]
        solid += [each.inflate(gap, gap) for each in self.taken]
        for shape in shapes:
            spare = Vector2(area.size) - shape.size
            places = (
                FRect(area.left + spare.x * across, area.top + spare.y * down, *shape.size)
                for across, down in tried
            )
            free = [place for place in places if place.collidelist(solid) < 0]
            if free and min(spare) >= -gap:
                place = min(free, key=lambda place: (hidden(place, names), hidden(place, sights)))
                found.append((shape, place))
                if shape.width * shape.height <= most and not hidden(place, names):
                    found = found[-1:]
                    break
        best = min(found, key=lambda each: each[0].width * each[0].height, default=None)
        self.taken += [best[1]] if best else []
        return best

    def around(self, size: tuple[int, int], token: FRect, side: int) -> Iterator[FRect]:
        """The places that touch a token, those on this side of it first."""
        rect, near = FRect((0, 0), size), token.inflate(token.width * 0.36, self._px(8))
        level = [rect.move_to(midleft=near.midright), rect.move_to(midright=near.midleft)][::side]
        upright = [rect.move_to(midtop=near.midbottom), rect.move_to(midbottom=near.midtop)]
        slid = [each.move_to(left=token.left) for each in upright]
        slid += [each.move_to(right=token.right) for each in upright]
        askew = [each.move(0, way * size[1] * 0.6) for each in level for way in (-1, 1)]
        return chain(level, upright, slid, askew)

    def near(self, rect: FRect, reach: float | None = None) -> Iterator[FRect]:
        """Every place for it within reach, the nearest first."""
        step, reach = self._px(30) + 1, int(reach or self._mat.width)
        across, down = (min(reach, int(side)) // step for side in self._mat.size)
        moves = [(x, y) for x in range(-across, across + 1) for y in range(-down, down + 1)]
        for x, y in sorted(moves, key=lambda move: move[0] ** 2 + 2 * move[1] ** 2):
            yield rect.move(x * step, y * step).clamp(self._mat)


def hidden(place: FRect, others: Sequence[FRect]) -> int:
    """The area of the others that it covers."""
    parts = (place.clip(others[each]) for each in place.collidelistall(others))
    return round(sum(part.width * part.height for part in parts))
