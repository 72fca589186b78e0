"""Opening the form for each edit, in the editor or in a chase in play, and sending what comes back."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from chasemat.boards.course import Course
from chasemat.core.events import applied
from chasemat.core.scenario import Clock, Goal, Map, Obstacle, Place, Way, Zone
from chasemat.core.state import State, front, last
from chasemat.core.terrain import TERRAINS
from chasemat.mat.animation.camera import Lens
from chasemat.mat.animation.stage import Stage
from chasemat.mat.boards.ground import feet_on_mat
from chasemat.mat.course import courses
from chasemat.play import edits
from chasemat.play.commands import Edit
from chasemat.play.planning.plan import FIRST_CLOCK
from chasemat.rules import board_of, rules_of
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.forms.course import CourseObstacleForm
from chasemat.ui.forms.map import open_map, open_map_file
from chasemat.ui.forms.path import Site
from chasemat.ui.forms.route import ClockForm, GoalForm, LandForm, ObstacleForm
from chasemat.ui.forms.way import WayForm
from chasemat.ui.screen import Host

_FEET_TO_GOAL, _ROUNDS_TO_GO = 480, 3  # what a form suggests


class Editable(Protocol):
    """Whatever takes edits: a chase in play, the editor or the start screen."""

    app: Host

    @property
    def state(self) -> State: ...
    def send(self, edit: Edit, /) -> None: ...


class OnMat(Editable, Protocol):
    """One that is shown on a mat."""

    stage: Stage

    @property
    def shows_secrets(self) -> bool: ...
    def set_lens(self, lens: Lens, /) -> None: ...


def middle_of(screen: OnMat) -> int:
    """The place in the middle of the mat."""
    camera = screen.stage.shot.camera
    return max(0, round(camera.left + camera.spaces / 2))


def open_obstacle(screen: Editable, at: int | None = None, way: str | None = None) -> None:
    """With no place, it is a new one, wherever the board suggests."""
    state, rules = screen.state, rules_of(screen.state.scenario)
    at, way = rules.BOARD.place_for_obstacle(state, None if at is None else Place(at, way))
    was = state.obstacle_at(at, way)

    def done(obstacle: Obstacle | None) -> None:
        if obstacle is None:
            screen.send(edits.remove_obstacle(state, at, way))
        elif (obstacle := obstacle.replace(way=way)) != was:
            screen.send(edits.place_obstacle(state, obstacle, at if was else None, way))

    form = CourseObstacleForm if isinstance(rules.BOARD, Course) else ObstacleForm
    screen.app.open_dialog(form(screen.app, state.scenario, was or Obstacle(at), done, not was))


def open_way(
    screen: Editable, way: Way | None = None, takers: Collection[int] = (), title: str = "New way"
) -> None:
    """One of the state's ways is changed, and any other is added. With none, it parts a little ahead."""
    state = screen.state
    shown = way or edits.new_way(state, max([_ahead(state, 3), *(each.end for each in state.ways)]))
    was = state.way(shown.name)
    if was:
        shown, title = was, "Way"
        takers = [figure.id for figure in state.figures.values() if was.name in figure.sheet.takes]

    def done(new: Way | None, takers: list[int]) -> None:
        if (edit := edits.set_way(state, new, was.name if was else None, takers)).events:
            screen.send(edit)

    screen.app.open_dialog(WayForm(screen.app, state, shown, takers, done, title))


def open_short_cut(screen: Editable, figure: int) -> None:
    """A new way from where the figure stands, which it then takes."""
    mover = screen.state.team(figure)[0]
    open_way(screen, edits.short_cut(screen.state, mover), [mover], "Short cut")


def open_goal(screen: Editable, at: int | None = None) -> None:
    state = screen.state

    def done(goal: Goal | None) -> None:
        if goal != state.goal:
            screen.send(edits.set_goal(state, goal))

    feet = rules_of(state.scenario).KEYS.places.feet_per_space
    goal = state.goal or Goal(_ahead(state, _FEET_TO_GOAL // feet))
    shown = goal if at is None else goal.replace(at=at)
    screen.app.open_dialog(GoalForm(screen.app, state.scenario, shown, done, not state.goal))


def open_clock(screen: Editable) -> None:
    state = screen.state

    def done(clock: Clock | None) -> None:
        if clock != state.clock:
            screen.send(edits.set_clock(state, clock))

    shown = state.clock or (Clock(state.played + _ROUNDS_TO_GO) if state.played else FIRST_CLOCK)
    screen.app.open_dialog(ClockForm(screen.app, state.scenario, shown, done, not state.clock))


def open_land(screen: OnMat, at: int | None = None) -> None:
    """With no place, it is the land from the last figure in the chase."""
    state, figures = screen.state, list(screen.state.figures.values())
    if at is None:
        at = int(last([figure for figure in figures if figure.in_chase] or figures).level)
    board = board_of(state.scenario)
    shown = state.zone_at(at).replace(start=max(0, at) if board.allows("zone") else 0)
    everywhere: dict[str, str] = {"weather": state.weather}
    if board.allows("tightness"):
        everywhere["tightness"] = state.tightness

    def done(land: Zone | None) -> None:
        assert land
        chosen: dict[str, Any] = form.values
        here, changes = state.zone_at(land.start), Edit(())
        if land.replace(start=here.start, known=here.known, map=here.map) != here:
            changes = edits.lay_land(state, land)
        if land.map != shown.map:
            laid = applied(state, changes.events)
            changes = edits.together(changes, edits.set_map(laid, land.start, land.map))
        if (tightness := chosen.get("Tightness")) == state.tightness and land.terrain != here.terrain:
            tightness = TERRAINS[land.terrain].tightness
        if tightness and tightness != state.tightness:
            changes = edits.together(changes, edits.set_tightness(tightness))
        if chosen["Weather"] != state.weather:
            changes = edits.together(changes, edits.set_weather(chosen["Weather"]))
        if changes.events:
            screen.send(changes)

    feet = feet_on_mat(screen.stage.shot)
    form = LandForm(screen.app, state.scenario, shown, done, feet=feet, everywhere=everywhere)
    screen.app.open_dialog(form)


def change_map(screen: OnMat, at: int, path: Path | None = None) -> None:
    """The map of the zone at this place. It is replaced by the file at `path`, if there is one."""
    at = _map_start(screen.state, at)

    def done(map: Map | None) -> None:
        if map != screen.state.zone_at(at).map:
            screen.send(edits.set_map(screen.state, at, map))

    site = map_site(screen, at)
    if path:
        open_map_file(screen.app, path, done, feet_on_mat(screen.stage.shot), site)
    else:
        open_map(screen.app, screen.state.zone_at(at).map, done, feet_on_mat(screen.stage.shot), site)


def _map_start(state: State, at: int) -> int:
    """Where the map under this place begins, which for a path may be several zones back."""
    feet = rules_of(state.scenario).KEYS.places.true_feet
    if course := next((each for each in courses(state.zones, feet, ()) if each.holds(at)), None):
        return course.start
    zone = state.zone_at(at)
    while zone.map and zone.start and (before := state.zone_at(zone.start - 1)).map == zone.map:
        zone = before
    return zone.start


def map_site(screen: Editable, start: int) -> Site:
    """For a map that lies from this space. It is sent in one edit with the ways that are drawn on it."""

    def lay(map: Map, ways: tuple[Way, ...]) -> None:
        state = screen.state
        set_map = edits.set_map if state.zone_at(start).start == start else edits.start_map
        edit = set_map(state, start, map)
        changes = [(None, old.name) for old in state.ways if all(old.name != way.name for way in ways)]
        for way, was in (*changes, *((way, way.name if state.way(way.name) else None) for way in ways)):
            edit = edits.together(edit, edits.set_way(applied(state, edit.events), way, was))
        screen.send(edit)

    return Site(screen.state, start, lay)


def open_place(screen: OnMat, at: int, add_obstacle: Callable[[], object], way: str | None = None) -> None:
    """It offers whatever can be put on one place."""
    if on := screen.state.way(way):
        change = Pick("Change this way…", partial(open_way, screen, on), glyph="pencil")
        ask(screen.app, on.name, [Pick("An obstacle here", add_obstacle, glyph="obstacle"), change], cell=400)
        return
    state, zone, keys = screen.state, screen.state.zone_at(at), rules_of(screen.state.scenario).KEYS

    def start_map(map: Map | None) -> None:
        screen.send(edits.start_map(state, at, map))

    choose_map = partial(
        open_map, screen.app, None, start_map, feet_on_mat(screen.stage.shot), map_site(screen, at)
    )
    picks = [
        Pick("An obstacle here", add_obstacle, glyph="obstacle"),
        Pick("The goal here…", partial(open_goal, screen, at), glyph="flag"),
        Pick("Other land from here…", partial(open_land, screen, at), glyph="pencil"),
    ]
    if keys.uses("ways"):
        picks.append(
            Pick("A way from here…", partial(open_way, screen, edits.new_way(state, at)), glyph="fork")
        )
        beside = (way for way in state.ways if way.start <= at <= way.end)
        picks += [Pick(f"{way.name}…", partial(open_way, screen, way), glyph="pencil") for way in beside]
    if keys.uses("mapped"):
        toggle = partial(screen.send, edits.set_land(state, at, zone.terrain, not zone.mapped))
        picks.append(Pick("Unmapped from here" if zone.mapped else "Mapped from here", toggle, glyph="map"))
    picks.append(Pick("A map from here…", choose_map, glyph="folder"))
    if zone.map:
        picks.append(Pick("Change this map…", partial(change_map, screen, at), glyph="pencil"))
    ask(screen.app, keys.places.words(at).capitalize(), picks, cell=400)


def _ahead(state: State, spaces: int) -> int:
    return round(front(list(state.figures.values())).level) + spaces
