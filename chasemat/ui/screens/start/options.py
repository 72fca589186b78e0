"""The buttons for where a new chase runs, and under which rules."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

import pygame

from chasemat.core.keys import Key
from chasemat.core.phrases import counted
from chasemat.core.scenario import Scenario
from chasemat.core.terrain import Weather
from chasemat.mat.layout import grid
from chasemat.play import edits
from chasemat.play.planning import gap
from chasemat.play.planning.ready_ways import ready_ways, with_ready_ways, without_ready_ways
from chasemat.rules import LEVEL, board_of
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.forms.map import open_map
from chasemat.ui.screens.edit_forms import map_site
from chasemat.ui.screens.start.areas import split
from chasemat.ui.screens.start.new_chase import NewChase
from chasemat.ui.screens.start.parties import choose_party
from chasemat.ui.screens.start.pictures import SlowPictures
from chasemat.ui.screens.start.terrain_picker import TerrainPicker
from chasemat.ui.widgets.kinds import Button, lit


def place_buttons(set_up: NewChase, area: pygame.Rect, pictures: SlowPictures) -> list[Button]:
    px, scenario, keys = set_up.app.px, set_up.scenario, set_up.plan.keys
    land, clock = scenario.land, set_up.state.clock
    left, right = grid(area, 2, 1, px(14))
    terrain, map, weather = split(left, (0, px(100), px(170)), px(8))
    closer, distance, further, time = split(right, (px(64), 0, px(64), px(210)), px(8))
    nearer, farther = gap.widened(scenario, False), gap.widened(scenario, True)

    def step(cell: pygame.Rect, to: Scenario, glyph: str, tip: str) -> Button:
        return Button(cell, "", partial(set_up.change, to), glyph=glyph, tip=tip, enabled=to != scenario)

    gaps = [
        step(closer, nearer, "minus", "Closer"),
        set_up.gap_button(distance),
        step(further, farther, "plus", "Further"),
    ]
    if not gap.has_gap(scenario):
        gaps, time = [], right
    return [
        Button(
            terrain,
            land.terrain.capitalize(),
            partial(_choose_terrain, set_up, pictures),
            glyph="map",
            detail=keys.terrain_words(land.terrain, scenario.weather),
            tip="Change the terrain",
        ),
        Button(
            map,
            "Map",
            partial(open_map, set_up.app, land.map, set_up.lay_map, site=map_site(set_up, 0)),
            lit(land.map is not None),
            tip="Run the chase on a map of your own. Or drop one on the window",
        ),
        Button(
            weather,
            scenario.weather.capitalize(),
            partial(_choose_weather, set_up),
            glyph="eye",
            detail="weather",
            tip="Change the weather",
        ),
        *gaps,
        Button(
            time,
            counted(clock.rounds, "round") if clock else "No clock",
            set_up.choose_clock,
            glyph="clock",
            detail=f"then {clock.quarry}" if clock else "",
            tip="Change the clock",
        ),
    ]


def rules_buttons(set_up: NewChase, area: pygame.Rect) -> list[Button]:
    """The party and its game, over the rules and their options. Each opens a list."""
    plan, space = set_up.plan, set_up.app.px(8)
    upper, lower = grid(area, 1, 2, space)
    party, game = grid(upper, 2, 1, space)
    options = _options(set_up)
    rules, *cells = grid(lower, max(2, len(options) + 1), 1, space)

    def opener(cell: pygame.Rect, label: str, what: str, choose: Callable[[], None]) -> Button:
        return Button(cell, label, choose, glyph="down", detail=what, tip=f"Change the {what}", size=20)

    return [
        opener(party, plan.party_name, "party", partial(choose_party, set_up)),
        opener(game, plan.game.title, "game", partial(set_up.choose_game, set_up.take)),
        opener(rules, plan.keys.title, "rules", partial(set_up.choose_rules, set_up.take)),
        *(option(cell) for option, cell in zip(options, cells, strict=False)),
    ]


def _options(set_up: NewChase) -> list[Callable[[pygame.Rect], Button]]:
    """What stands beside the rules. There is room for two."""
    plan, found = set_up.plan, list[Callable[[pygame.Rect], Button]]()
    if (key := plan.keys.offered) and (plan.keys.shows(key.name) or plan.scenario[key] != key.default):
        word, choose = key.write(plan.scenario[key]).capitalize(), partial(_choose_offered, set_up, key)
        what = key.label.lower()
        found.append(
            lambda cell: Button(cell, word, choose, glyph="down", detail=what, tip=key.label, size=20)
        )
    if board_of(plan.scenario).allows("deal"):
        detail = f"{len(plan.scenario.obstacles)} obstacles, level {plan.scenario[LEVEL]}"
        tip = "Deal new obstacles, and pick the kind of chase, its length and its level"
        found.append(
            lambda cell: Button(
                cell, "Make one", set_up.make_one, glyph="die", detail=detail, tip=tip, size=20
            )
        )
    return found


def _choose_offered(set_up: NewChase, key: Key[Any]) -> None:
    scenario = set_up.scenario
    picks = [
        Pick(word.capitalize(), partial(set_up.change, scenario.having(key, to)), chosen=to == scenario[key])
        for word, to in key.choices.items()
    ]
    ask(set_up.app, key.label, picks, key.hint)


def _choose_terrain(set_up: NewChase, pictures: SlowPictures) -> None:
    app, scenario = set_up.app, set_up.scenario
    app.open_dialog(
        TerrainPicker(app, scenario, pictures, lambda t: set_up.send(edits.set_scenery(t, scenario.land.map)))
    )


def ways_switch(set_up: NewChase, rect: pygame.Rect) -> list[Button]:
    """There is none under rules that have no ways."""
    style = lit(bool(ready_ways(set_up.scenario)))
    tip = "Add ready-made short cuts and side ways to choose from"
    switch = Button(rect, "Ways", partial(_switch_ways, set_up), style, "fork", tip=tip)
    return [switch] if set_up.plan.keys.uses("ways") else []


def _switch_ways(set_up: NewChase) -> None:
    """It never removes a way that the GM has made or changed."""
    scenario = set_up.scenario
    set_up.change(without_ready_ways(scenario) if ready_ways(scenario) else with_ready_ways(scenario))
    if ways := set_up.scenario.ways:
        set_up.app.say(f"The ways: {'; '.join(way.name for way in ways)}.")


def _choose_weather(set_up: NewChase) -> None:
    now = set_up.scenario.weather
    picks = [
        Pick(each.capitalize(), partial(set_up.send, edits.set_weather(each)), chosen=each == now)
        for each in get_args(Weather)
    ]
    ask(set_up.app, "The weather", picks, cell=240)
