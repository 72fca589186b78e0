"""The GM's last word on the route: obstacles, the land, the weather, the goal and the clock."""

from collections.abc import Sequence
from typing import get_args

from chasemat.core.scenario import Clock, Goal, Obstacle
from chasemat.core.state import front, last
from chasemat.core.terrain import TERRAINS, Tightness, Weather
from chasemat.play import edits
from chasemat.ui.dialogs.dialog import Pick, Picker
from chasemat.ui.dialogs.form import Form, Row, yes_no
from chasemat.ui.forms.clock import ClockForm
from chasemat.ui.forms.route import GoalForm, ObstacleForm
from chasemat.ui.screens.chase import map_editor
from chasemat.ui.screens.chase.live import LiveChase

_FEET_TO_GOAL, _ROUNDS_TO_GO = 480, 3  # what a form suggests
_TERRAINS = {str(name): name for name in TERRAINS}
_WEATHERS: dict[str, Weather] = {name: name for name in get_args(Weather)}
_TIGHTNESSES: dict[str, Tightness] = {name: name for name in get_args(Tightness)}


def _ahead(chase: LiveChase, spaces: int) -> int:
    return front(list(chase.state.figures.values())).at + spaces


class _LandForm(Form):
    def __init__(self, chase: LiveChase, at: int) -> None:
        self._chase, self._at, state = chase, at, chase.state
        self._on_route = chase.board.allows("zone")
        zone, keys = state.zone_at(at), chase.rules.KEYS
        self._from = "From" if keys.places.in_feet else "From space"
        rows = [
            Row("Terrain", zone.terrain, tuple(_TERRAINS)),
            Row("Weather", state.weather, tuple(_WEATHERS)),
        ]
        if self._on_route:
            rows += [yes_no("Mapped", zone.mapped)] if keys.uses("mapped") else []
            rows.append(Row(self._from, keys.places.write(at)))
        else:
            rows.append(Row("Tightness", state.tightness, tuple(_TIGHTNESSES)))
        super().__init__(chase.app, "The land", rows)

    def extras(self) -> Sequence[Pick]:
        return [Pick("Map…", lambda: map_editor.change_map(self._chase, self._at), glyph="map")]

    def hint(self) -> str:
        if self._on_route:
            mapped = " On mapped ground, 1s make no obstacles." if "Mapped" in self.values else ""
            return f"It holds from there to the next zone.{mapped}"
        return "A new terrain brings its own tightness, unless you change that too."

    def accept(self) -> None:
        state, terrain, changes = self._chase.state, self.chosen("Terrain", _TERRAINS), []
        if self._on_route:
            start = self.read(self._from, self._chase.rules.KEYS.places.read)
            mapped = self.values.get("Mapped") == "yes"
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
    was = chase.state.obstacle_at(at)

    def done(obstacle: Obstacle | None) -> None:
        if obstacle is None:
            chase.send(edits.remove_obstacle(at))
        elif obstacle != was:
            chase.send(edits.place_obstacle(chase.state, obstacle, at if was else None))

    chase.app.open_dialog(ObstacleForm(chase.app, chase.state.scenario, was or Obstacle(at), done, not was))


def open_goal(chase: LiveChase, at: int | None = None) -> None:
    state = chase.state

    def done(goal: Goal | None) -> None:
        if goal != state.goal:
            chase.send(edits.set_goal(state, goal))

    goal = state.goal or Goal(_ahead(chase, _FEET_TO_GOAL // chase.rules.KEYS.places.feet_per_space))
    shown = goal if at is None else goal.replace(at=at)
    chase.app.open_dialog(GoalForm(chase.app, state.scenario, shown, done, not state.goal))


def open_clock(chase: LiveChase) -> None:
    state = chase.state

    def done(clock: Clock | None) -> None:
        if clock != state.clock:
            chase.send(edits.set_clock(state, clock))

    shown = state.clock or Clock(state.played + _ROUNDS_TO_GO)
    chase.app.open_dialog(ClockForm(chase.app, state.scenario, shown, done, not state.clock))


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
        Pick("A map from here…", lambda: map_editor.start_map(chase, at), glyph="folder"),
    ]
    if chase.rules.KEYS.uses("mapped"):
        label, toggle = "Unmapped from here" if zone.mapped else "Mapped from here", not zone.mapped
        mapped = Pick(label, lambda: chase.send(edits.set_land(state, at, zone.terrain, toggle)), glyph="map")
        picks.insert(3, mapped)
    if zone.map:
        picks.append(Pick("Change this map…", lambda: map_editor.change_map(chase, at), glyph="pencil"))
    chase.app.open_dialog(Picker(chase.app, chase.rules.KEYS.places.words(at).capitalize(), picks, cell=400))
