"""The GM's last word on the route: obstacles, the land, the weather and the goal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from chasemat.core.scenario import LAST_SPACE, Goal, Obstacle
from chasemat.core.state import front, last
from chasemat.core.terrain import TERRAINS, Tightness, Weather
from chasemat.files import values
from chasemat.play import edits
from chasemat.play.commands import Edit
from chasemat.ui.chase.desk import Desk
from chasemat.ui.dialogs import Pick, Picker
from chasemat.ui.form import YES_NO, Form, Row, yes_no

_TERRAINS = {str(name): name for name in TERRAINS}
_WEATHERS: dict[str, Weather] = {name: name for name in get_args(Weather)}
_TIGHTNESSES: dict[str, Tightness] = {name: name for name in get_args(Tightness)}
_KNOWN = "The table knows"


def _space(text: str) -> int:
    return values.whole_number(text, 0, LAST_SPACE)


def _ahead(desk: Desk, spaces: int) -> int:
    return front(list(desk.state.figures.values())).at + spaces


class _PlaceForm(Form):
    """Something with a name on one space."""

    def __init__(self, desk: Desk, title: str, place: Obstacle | Goal, remove: Edit | None) -> None:
        self.desk, self._remove = desk, remove
        rows = Row("Name", place.name), Row("Space", str(place.at)), yes_no(_KNOWN, place.known)
        super().__init__(desk.app, title, rows)

    def extras(self) -> Sequence[Pick]:
        return [Pick("Remove", self._take_away, glyph="bin")] if self._remove else []

    def typed(self) -> tuple[int, str, bool]:
        name = self.read("Name", values.name) if self.values["Name"].strip() else ""
        return self.read("Space", _space), name, self.chosen(_KNOWN, YES_NO)

    def _take_away(self) -> None:
        assert self._remove
        self.desk.send(self._remove)
        self.dismiss()


class _ObstacleForm(_PlaceForm):
    def __init__(self, desk: Desk, at: int) -> None:
        self._was = was = desk.state.obstacle_at(at)
        super().__init__(
            desk,
            "Obstacle" if was else "New obstacle",
            was or Obstacle(at),
            edits.remove_obstacle(at) if was else None,
        )

    def hint(self) -> str:
        return "With no name, it is something that belongs to the terrain."

    def accept(self) -> None:
        if (obstacle := Obstacle(*self.typed())) != self._was:
            self.desk.send(
                edits.place_obstacle(self.desk.state, obstacle, self._was.at if self._was else None)
            )


class _GoalForm(_PlaceForm):
    def __init__(self, desk: Desk, at: int | None) -> None:
        goal = desk.state.goal or Goal(_ahead(desk, 48))
        remove = edits.set_goal(desk.state, None) if desk.state.goal else None
        super().__init__(desk, "The goal", goal if at is None else replace(goal, at=at), remove)

    def hint(self) -> str:
        return "A fleeing figure that gets here has escaped."

    def accept(self) -> None:
        at, name, known = self.typed()
        if (goal := Goal(at, name or Goal.name, known)) != self.desk.state.goal:
            self.desk.send(edits.set_goal(self.desk.state, goal))


class _LandForm(Form):
    def __init__(self, desk: Desk, at: int) -> None:
        self._desk, state = desk, desk.state
        self._on_track = state.scenario.rules == "track"
        zone = state.zone_at(at)
        rows = [
            Row("Terrain", zone.terrain, tuple(_TERRAINS)),
            Row("Weather", state.weather, tuple(_WEATHERS)),
        ]
        if self._on_track:
            rows += [yes_no("Mapped", zone.mapped), Row("From space", str(at))]
        else:
            rows.append(Row("Tightness", state.tightness, tuple(_TIGHTNESSES)))
        super().__init__(desk.app, "The land", rows)

    def hint(self) -> str:
        if self._on_track:
            return "It holds from that space to the next zone. On mapped ground, 1s make no obstacles."
        return "A new terrain brings its own tightness, unless you change that too."

    def accept(self) -> None:
        state, terrain, changes = self._desk.state, self.chosen("Terrain", _TERRAINS), []
        if self._on_track:
            start, mapped = self.read("From space", _space), self.chosen("Mapped", YES_NO)
            if (terrain, mapped) != (state.zone_at(start).terrain, state.zone_at(start).mapped):
                changes.append(edits.set_land(state, start, terrain, mapped))
        else:
            if terrain != state.zones[0].terrain:
                changes.append(edits.set_scenery(terrain))
            if (tightness := self.chosen("Tightness", _TIGHTNESSES)) != state.tightness:
                changes.append(edits.set_tightness(tightness))
        if (weather := self.chosen("Weather", _WEATHERS)) != state.weather:
            changes.append(edits.set_weather(weather))
        if changes:
            self._desk.send(edits.together(*changes))


def open_obstacle(desk: Desk, at: int | None = None) -> None:
    """With no space, a new one on the first free space a little ahead."""
    if at is None:
        at = _ahead(desk, 3)
        while desk.state.obstacle_at(at):
            at += 1
    desk.app.open_dialog(_ObstacleForm(desk, at))


def open_goal(desk: Desk, at: int | None = None) -> None:
    desk.app.open_dialog(_GoalForm(desk, at))


def open_land(desk: Desk, at: int | None = None) -> None:
    """With no space, from the last figure in the chase."""
    figures = list(desk.state.figures.values())
    rear = last([figure for figure in figures if figure.in_chase] or figures)
    desk.app.open_dialog(_LandForm(desk, max(0, rear.at) if at is None else at))


def open_space(desk: Desk, at: int) -> None:
    state, zone = desk.state, desk.state.zone_at(at)
    picks = [
        Pick(
            "An obstacle here", lambda: desk.send(edits.place_obstacle(state, Obstacle(at))), glyph="obstacle"
        ),
        Pick("The goal here…", lambda: open_goal(desk, at), glyph="flag"),
        Pick("Other land from here…", lambda: open_land(desk, at), glyph="pencil"),
        Pick(
            "Unmapped from here" if zone.mapped else "Mapped from here",
            lambda: desk.send(edits.set_land(state, at, zone.terrain, not zone.mapped)),
            glyph="map",
        ),
    ]
    desk.app.open_dialog(Picker(desk.app, f"Space {at}", picks, cell=400))
