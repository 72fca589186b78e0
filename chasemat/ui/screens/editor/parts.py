"""Opening the form for each part of a scenario, and taking what comes back."""

from functools import partial
from pathlib import Path

from chasemat.core.scenario import LAST_SPACE, Goal, Map, Obstacle, Zone
from chasemat.files.library.party import load_party
from chasemat.mat.boards.ground import feet_on_mat
from chasemat.play.planning import route
from chasemat.play.planning.losses import left_out
from chasemat.rules import RULE_SETS
from chasemat.ui.dialogs.dialog import Pick, Picker
from chasemat.ui.forms.map import open_map, open_map_file
from chasemat.ui.forms.options import LandForm, OptionsForm, StoryForm
from chasemat.ui.forms.route import GoalForm, ObstacleForm, ZoneForm
from chasemat.ui.screens.editor.editing import Editing

_APART, _RUN = 60, 600  # feet: from one new thing to the next, and to a new goal


def open_story(editing: Editing) -> None:
    editing.app.open_dialog(StoryForm(editing.app, editing.scenario, editing.change))


def open_land(editing: Editing) -> None:
    editing.app.open_dialog(LandForm(editing.app, editing.scenario, editing.change))


def open_options(editing: Editing) -> None:
    form = OptionsForm(
        editing.app, editing.scenario, lambda new: editing.take(editing.plan.with_options(new))
    )
    editing.app.open_dialog(form)


def open_rules(editing: Editing) -> None:
    def choose(name: str) -> None:
        plan = editing.plan.under(name)
        if not (lost := left_out(editing.plan, plan)):
            editing.take(plan)
            return
        words = f"Under {plan.keys.called}, this scenario would lose {lost}."
        if editing.path:
            words += " Save will keep the old file beside the new one."
        answers = (
            Pick(f"Switch to {plan.keys.title}", partial(editing.take, plan), glyph="die"),
            Pick(f"Stay with {editing.plan.keys.title}", lambda: None),
        )
        editing.app.open_dialog(Picker(editing.app, "Change the rules?", answers, words, cell=480))

    picks = [
        Pick(each.KEYS.title, partial(choose, name), each.KEYS.blurb, chosen=name == editing.scenario.rules)
        for name, each in RULE_SETS.items()
    ]
    editing.app.open_dialog(Picker(editing.app, "Under which rules?", picks, cell=700))


def with_my_party(editing: Editing) -> None:
    party, notice = load_party()
    editing.take(editing.plan.with_party(party))
    if notice:
        editing.app.say(notice)


def open_obstacle(editing: Editing, was: Obstacle | None = None, at: int | None = None) -> None:
    def done(obstacle: Obstacle | None) -> None:
        editing.change(route.with_obstacle(editing.scenario, was, obstacle))
        if obstacle:
            editing.bring_on(obstacle.at)

    taken = [each.at for each in editing.scenario.obstacles]
    shown = was or Obstacle(_beyond(editing, taken) if at is None else at)
    editing.app.open_dialog(ObstacleForm(editing.app, editing.scenario, shown, done, not was))


def open_zone(editing: Editing, was: Zone | None = None, at: int | None = None) -> None:
    def done(zone: Zone | None) -> None:
        editing.change(route.with_zone(editing.scenario, was, zone))
        if zone:
            editing.bring_on(zone.start)

    scenario, feet = editing.scenario, feet_on_mat(editing.stage.shot)
    at = _beyond(editing, [zone.start for zone in scenario.zones]) if at is None else at
    shown = was or Zone.of((route.zone_at(scenario, at) or scenario.land).terrain, at)
    editing.app.open_dialog(ZoneForm(editing.app, scenario, shown, done, not was, feet))


def open_goal(editing: Editing, at: int | None = None) -> None:
    def done(goal: Goal | None) -> None:
        editing.change(editing.scenario.replace(goal=goal))
        if goal:
            editing.bring_on(goal.at)

    scenario = editing.scenario
    goal = scenario.goal or Goal(_beyond(editing, [], _RUN))
    shown = goal if at is None else goal.replace(at=at)
    editing.app.open_dialog(GoalForm(editing.app, scenario, shown, done, not scenario.goal))


def open_map_at(editing: Editing, at: int, path: Path | None = None) -> None:
    """That of the zone at this place."""
    scenario, feet = editing.scenario, feet_on_mat(editing.stage.shot)
    zone = route.zone_at(scenario, at) if editing.on_route else None

    def done(map: Map | None) -> None:
        editing.change(route.with_map(scenario, zone, map))

    if path:
        open_map_file(editing.app, path, done, feet)
    else:
        open_map(editing.app, (zone or scenario.land).map, done, feet)


def open_place(editing: Editing, at: int) -> None:
    picks = [
        Pick("An obstacle here", partial(open_obstacle, editing, None, at), glyph="obstacle"),
        Pick("The goal here", partial(open_goal, editing, at), glyph="flag"),
        Pick("A zone from here", partial(open_zone, editing, None, at), glyph="pencil"),
        Pick("This zone's map", partial(open_map_at, editing, at), glyph="map"),
    ]
    editing.app.open_dialog(Picker(editing.app, editing.plan.keys.places.words(at).capitalize(), picks))


def _beyond(editing: Editing, places: list[int], feet: int = _APART) -> int:
    """A place ahead of these and of every figure."""
    furthest = max([*places, *(sheet.at for sheet in editing.scenario.figures)])
    return min(LAST_SPACE, furthest + feet // editing.plan.keys.places.feet_per_space)
