"""Where miniatures can stand when the road parts into ways, or follows a path on a map."""

from math import ceil, dist, floor

from chasemat.core.state import Figure, State
from chasemat.mat.animation.camera import Camera, Lens
from chasemat.mat.boards.following import following
from chasemat.mat.boards.ground import rows_of
from chasemat.mat.branches import Branch, in_rows
from chasemat.mat.layout import Layout
from chasemat.rules import rules_of

_STEP = 0.125  # inches by which a file is spaced
_LONGEST = 12  # inches, of a file


class Roads:
    """Columns and rows count inches from the corner of the straight road, and so a row can be negative."""

    def __init__(self, layout: Layout, inch: float) -> None:
        self._layout, self._inch = layout, inch

    def camera(self, state: State, left: int) -> Camera:
        inches = self._layout.mat.width / self._inch
        return Camera(left, inches, left / inches, branches=in_rows(tuple(map(Branch.of, state.ways))))

    def rows(self, state: State, left: int, column: int, way: str | None) -> range:
        """Those that lie on this figure's own road."""
        camera, above = self.camera(state, left), self._layout.road.top - self._layout.mat.top
        band = rows_of(camera.branches, camera, self._layout).band(left + column, way)
        top, foot = ((edge - above) / self._inch for edge in band)
        least, most = ceil(-above / self._inch), floor((self._layout.mat.height - above) / self._inch)
        middle = min(most - 1, max(least, floor((top + foot) / 2)))
        return range(
            max(least, min(middle, ceil(top - 0.25))), min(most, max(middle + 1, floor(foot + 0.25)))
        )

    def on_map(self, state: State, left: int, field: list[Figure], was: Camera | None) -> Camera | None:
        """The map holds still for as long as everybody is on the screen, so that few have to be moved."""
        camera, feet = self.camera(state, left), rules_of(state.scenario).KEYS.places.true_feet
        camera = following(camera, state, self._layout, feet, False, Lens(), token=round(self._inch))
        if not camera.view:
            return None
        if was and was.view and was.view.course.start == camera.view.course.start:
            still = camera._replace(view=camera.view._replace(left=was.view.left, top=was.view.top))
            if was.view.scale == camera.view.scale and all(self.shows(still, figure) for figure in field):
                return still
        return camera

    def shows(self, camera: Camera, figure: Figure) -> bool:
        assert camera.view
        point = self._point(camera, figure.level, figure.way)
        return camera.view.course.holds(figure.level) and point == self._inside(point)

    def in_file(self, camera: Camera, field: list[Figure]) -> dict[int, tuple[float, float]]:
        """A column and a row for each, on the path. One that is carried shares its carrier's."""
        assert camera.view
        view, road, places = camera.view, self._layout.road, dict[int, tuple[float, float]]()
        for figure in sorted(field, key=lambda f: (f.carrier is not None, -f.level, f.side != "fleeing")):
            if figure.carrier in places:
                places[figure.id] = places[figure.carrier]
                continue
            step = _STEP * self._inch / max(0.001, view.course.step(figure.way) * view.scale)
            level, steps = min(view.course.last, figure.level), range(round(_LONGEST / _STEP))
            columns = (level + way * number * step for way in (-1, 1) for number in steps)
            points = [self._inside(self._point(camera, column, figure.way)) for column in columns]
            free = (
                each for each in points if all(dist(each, other) >= self._inch for other in places.values())
            )
            places[figure.id] = next(free, points[0])
        return {n: (x / self._inch - 0.5, (y - road.top) / self._inch - 0.5) for n, (x, y) in places.items()}

    def _point(self, camera: Camera, column: float, way: str | None) -> tuple[float, float]:
        view = camera.view
        assert view
        x, y, _ = view.course.at(column, way)
        return x * view.scale - view.left, y * view.scale - view.top + self._layout.mat.top

    def _inside(self, point: tuple[float, float]) -> tuple[float, float]:
        mat, half = self._layout.mat, self._inch / 2
        return min(mat.right - half, max(half, point[0])), min(
            mat.bottom - half, max(mat.top + half, point[1])
        )
