"""Finds room on the mat for dice, cards and questions, where they hide the least."""

from collections.abc import Iterable

from pygame import FRect, Rect

Point = tuple[float, float]


class Floor:
    """The mat, and what is on it so far."""

    def __init__(self, area: Rect, taken: list[FRect]) -> None:
        self._area, self._taken = FRect(area), taken

    def panel(self, size: tuple[int, int], ahead: bool) -> FRect:
        """On the road ahead if there is room, or if the board keeps room there."""
        area, rect = self._area, FRect((0, 0), size)
        return self._best(
            rect.move_to(center=(area.right - area.width * across / 16, area.top + area.height * down))
            for across in ((0,) if ahead else (0, 16, *range(3, 14)))
            for down in ((0,) if ahead else (0.5, 0, 1))
        )

    def beside(self, size: tuple[int, int], middle: Point, token: int) -> FRect:
        """As near to a token as may be, and in its lane if it can."""
        rect, (x, y), step = FRect((0, 0), size), middle, token * 0.62
        places = []
        for far in (1.2, 2.4, 3.8, 5.4, 7):
            for down in (0, -size[1], size[1]) if far < 3 else (0,):
                places += [
                    rect.move_to(midleft=(x + far * step, y + down)),
                    rect.move_to(midright=(x - far * step, y + down)),
                ]
            if far < 2:
                places += [rect.move_to(midbottom=(x, y - step)), rect.move_to(midtop=(x, y + step))]
        return self._best(places)

    def free(self, places: Iterable[FRect]) -> None:
        for place in places:
            self._taken.remove(place)

    def _best(self, places: Iterable[FRect]) -> FRect:
        best = min((place.clamp(self._area) for place in places), key=self._hidden)
        self._taken.append(best)
        return best

    def _hidden(self, place: FRect) -> int:
        parts = (place.clip(self._taken[each]) for each in place.collidelistall(self._taken))
        return round(sum(part.width * part.height for part in parts) / self._area.height)
