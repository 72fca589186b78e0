"""The buttons for where a new chase runs, and under which rules."""

from functools import partial
from typing import Any, get_args

import pygame

from chasemat.core.keys import Key
from chasemat.core.phrases import counted, listed
from chasemat.core.scenario import Scenario
from chasemat.core.terrain import Weather
from chasemat.games import games
from chasemat.mat.layout import grid
from chasemat.play import edits
from chasemat.play.planning import gap
from chasemat.play.planning.games import rule_sets_for
from chasemat.play.planning.ready_ways import with_ready_ways, with_ways
from chasemat.rules import RULE_SETS
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.forms.map import open_map
from chasemat.ui.screens.start.areas import split
from chasemat.ui.screens.start.new_chase import NewChase
from chasemat.ui.screens.start.pictures import SlowPictures
from chasemat.ui.screens.start.terrain_picker import TerrainPicker
from chasemat.ui.widgets.kinds import Button, lit


def place_buttons(set_up: NewChase, area: pygame.Rect, pictures: SlowPictures) -> list[Button]:
    px, scenario, keys = set_up.app.px, set_up.scenario, set_up.plan.keys
    land, clock = scenario.land, scenario.clock
    left, right = grid(area, 2, 1, px(14))
    terrain, map, ways, weather = split(left, (0, px(80), px(90), px(160)), px(8))
    closer, distance, further, time = split(right, (px(64), 0, px(64), px(210)), px(8))
    nearer, farther = gap.widened(scenario, False), gap.widened(scenario, True)

    def step(cell: pygame.Rect, to: Scenario, glyph: str, tip: str) -> Button:
        return Button(cell, "", partial(set_up.change, to), glyph=glyph, tip=tip, enabled=to != scenario)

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
            partial(open_map, set_up.app, land.map, set_up.lay_map),
            lit(land.map is not None),
            tip="Run the chase on a map of your own. Or drop one on the window",
        ),
        Button(
            ways,
            "Ways",
            partial(_switch_ways, set_up),
            lit(bool(scenario.ways) and keys.uses("ways")),
            tip="Short cuts and side ways to choose from"
            if keys.uses("ways")
            else f"Not under {keys.called}",
            enabled=keys.uses("ways"),
        ),
        Button(
            weather,
            scenario.weather.capitalize(),
            partial(_choose_weather, set_up),
            glyph="eye",
            detail="weather",
            tip="Change the weather",
        ),
        step(closer, nearer, "minus", "Closer"),
        set_up.gap_button(distance),
        step(further, farther, "plus", "Further"),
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
    """The games, over the rule sets that the chosen one can be played under."""
    plan, space = set_up.plan, set_up.app.px(8)
    upper, lower = grid(area, 1, 2, space)
    buttons = [
        Button(cell, game.title, partial(_play_in, set_up, game.name), lit(game == plan.game), tip=game.blurb)
        for cell, game in zip(grid(upper, len(games()), 1, space), games().values(), strict=True)
    ]
    if key := plan.keys.offered:
        lower, end = split(lower, (0, set_up.app.px(84)), space)
        word = key.write(plan.scenario[key]).capitalize()
        buttons.append(Button(end, word, partial(_choose_offered, set_up, key), "quiet", tip=key.label))
    names = rule_sets_for(plan.game)
    for cell, name in zip(grid(lower, len(names), 1, space), names, strict=True):
        keys, style = RULE_SETS[name].KEYS, lit(name == plan.scenario.rules)
        choose, size = partial(_play_under, set_up, name), 20 if key else 22
        buttons.append(Button(cell, keys.title, choose, style, tip=keys.blurb, size=size))
    return buttons


def _play_in(set_up: NewChase, game: str) -> None:
    set_up.take(set_up.plan.in_game(game))


def _play_under(set_up: NewChase, rules: str) -> None:
    set_up.take(set_up.plan.under(rules))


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


def _switch_ways(set_up: NewChase) -> None:
    scenario = set_up.scenario
    set_up.change(with_ways(scenario, ()) if scenario.ways else with_ready_ways(scenario))
    if ways := set_up.scenario.ways:
        set_up.app.say(f"The ways: {listed([way.name for way in ways])}.")


def _choose_weather(set_up: NewChase) -> None:
    now = set_up.scenario.weather
    picks = [
        Pick(each.capitalize(), partial(set_up.send, edits.set_weather(each)), chosen=each == now)
        for each in get_args(Weather)
    ]
    ask(set_up.app, "The weather", picks, cell=240)
