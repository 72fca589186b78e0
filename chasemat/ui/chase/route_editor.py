"""The GM's last word on the route: obstacles, the land, the weather and the goal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from chasemat.core.reading import values
from chasemat.core.scenario import LAST_SPACE, Goal, Obstacle
from chasemat.core.state import front, last
from chasemat.core.terrain import TERRAINS, Tightness, Weather
from chasemat.play import edits
from chasemat.play.commands import Edit
from chasemat.ui.chase import map_editor
from chasemat.ui.chase.live import LiveChase
from chasemat.ui.dialogs import Pick, Picker
from chasemat.ui.form import YES_NO, Form, Row, yes_no

_TERRAINS = {str(name): name for name in TERRAINS}
_WEATHERS: dict[str, Weather] = {name: name for name in get_args(Weather)}
_TIGHTNESSES: dict[str, Tightness] = {name: name for name in get_args(Tightness)}
_KNOWN = "The table knows"


def _space(text: str) -> int:
    return values.whole_number(text, 0, LAST_SPACE)


def _ahead(chase: LiveChase, spaces: int) -> int:
    return front(list(chase.state.figures.values())).at + spaces


class _PlaceForm(Form):
    """Something with a name on one space."""

    def __init__(self, chase: LiveChase, title: str, place: Obstacle | Goal, remove: Edit | None) -> None:
        self.chase, self._remove = chase, remove
        rows = Row("Name", place.name), Row("Space", str(place.at)), yes_no(_KNOWN, place.known)
        super().__init__(chase.app, title, rows)

    def extras(self) -> Sequence[Pick]:
        return [Pick("Remove", self._take_away, glyph="bin")] if self._remove else []

    def typed(self) -> tuple[int, str, bool]:
        name = self.read("Name", values.name) if self.values["Name"].strip() else ""
        return self.read("Space", _space), name, self.chosen(_KNOWN, YES_NO)

    def _take_away(self) -> None:
        assert self._remove
        self.chase.send(self._remove)
        self.dismiss()


class _ObstacleForm(_PlaceForm):
    def __init__(self, chase: LiveChase, at: int) -> None:
        self._was = was = chase.state.obstacle_at(at)
        super().__init__(
            chase,
            "Obstacle" if was else "New obstacle",
            was or Obstacle(at),
            edits.remove_obstacle(at) if was else None,
        )

    def hint(self) -> str:
        return "With no name, it is something that belongs to the terrain."

    def accept(self) -> None:
        if (obstacle := Obstacle(*self.typed())) != self._was:
            self.chase.send(
                edits.place_obstacle(self.chase.state, obstacle, self._was.at if self._was else None)
            )


class _GoalForm(_PlaceForm):
    def __init__(self, chase: LiveChase, at: int | None) -> None:
        goal = chase.state.goal or Goal(_ahead(chase, 48))
        remove = edits.set_goal(chase.state, None) if chase.state.goal else None
        super().__init__(chase, "The goal", goal if at is None else replace(goal, at=at), remove)

    def hint(self) -> str:
        return "A fleeing figure that gets here has escaped."

    def accept(self) -> None:
        at, name, known = self.typed()
        if (goal := Goal(at, name or Goal.name, known)) != self.chase.state.goal:
            self.chase.send(edits.set_goal(self.chase.state, goal))


class _LandForm(Form):
    def __init__(self, chase: LiveChase, at: int) -> None:
        self._chase, self._at, state = chase, at, chase.state
        self._on_route = chase.rules.BOARD.has_route
        zone = state.zone_at(at)
        rows = [
            Row("Terrain", zone.terrain, tuple(_TERRAINS)),
            Row("Weather", state.weather, tuple(_WEATHERS)),
        ]
        if self._on_route:
            rows += [yes_no("Mapped", zone.mapped), Row("From space", str(at))]
        else:
            rows.append(Row("Tightness", state.tightness, tuple(_TIGHTNESSES)))
        super().__init__(chase.app, "The land", rows)

    def extras(self) -> Sequence[Pick]:
        return [Pick("Map…", lambda: map_editor.change_map(self._chase, self._at), glyph="map")]

    def hint(self) -> str:
        if self._on_route:
            return "It holds from that space to the next zone. On mapped ground, 1s make no obstacles."
        return "A new terrain brings its own tightness, unless you change that too."

    def accept(self) -> None:
        state, terrain, changes = self._chase.state, self.chosen("Terrain", _TERRAINS), []
        if self._on_route:
            start, mapped = self.read("From space", _space), self.chosen("Mapped", YES_NO)
            if (terrain, mapped) != (state.zone_at(start).terrain, state.zone_at(start).mapped):
                changes.append(edits.set_land(state, start, terrain, mapped))
        else:
            if terrain != state.zones[0].terrain:
                changes.append(edits.set_scenery(terrain, state.zones[0].map))
            if (tightness := self.chosen("Tightness", _TIGHTNESSES)) != state.tightness:
                changes.append(edits.set_tightness(tightness))
        if (weather := self.chosen("Weather", _WEATHERS)) != state.weather:
            changes.append(edits.set_weather(weather))
        if changes:
            self._chase.send(edits.together(*changes))


def open_obstacle(chase: LiveChase, at: int | None = None) -> None:
    """With no space, a new one on the first free space a little ahead."""
    if at is None:
        at = _ahead(chase, 3)
        while chase.state.obstacle_at(at):
            at += 1
    chase.app.open_dialog(_ObstacleForm(chase, at))


def open_goal(chase: LiveChase, at: int | None = None) -> None:
    chase.app.open_dialog(_GoalForm(chase, at))


def open_land(chase: LiveChase, at: int | None = None) -> None:
    """With no space, from the last figure in the chase."""
    figures = list(chase.state.figures.values())
    rear = last([figure for figure in figures if figure.in_chase] or figures)
    chase.app.open_dialog(_LandForm(chase, max(0, rear.at) if at is None else at))


def open_space(chase: LiveChase, at: int) -> None:
    state, zone = chase.state, chase.state.zone_at(at)
    picks = [
        Pick(
            "An obstacle here",
            lambda: chase.send(edits.place_obstacle(state, Obstacle(at))),
            glyph="obstacle",
        ),
        Pick("The goal here…", lambda: open_goal(chase, at), glyph="flag"),
        Pick("Other land from here…", lambda: open_land(chase, at), glyph="pencil"),
        Pick(
            "Unmapped from here" if zone.mapped else "Mapped from here",
            lambda: chase.send(edits.set_land(state, at, zone.terrain, not zone.mapped)),
            glyph="map",
        ),
        Pick("A map from here…", lambda: map_editor.start_map(chase, at), glyph="folder"),
    ]
    if zone.map:
        picks.append(Pick("Change this map…", lambda: map_editor.change_map(chase, at), glyph="pencil"))
    chase.app.open_dialog(Picker(chase.app, f"Space {at}", picks, cell=400))
