"""The buttons for where a new chase runs, and under which rules."""

from functools import partial
from typing import get_args

import pygame

from chasemat.core.phrases import counted
from chasemat.core.terrain import Weather
from chasemat.games import games
from chasemat.mat.layout import grid
from chasemat.play import edits
from chasemat.play.planning import gap
from chasemat.play.planning.games import rule_sets_for
from chasemat.rules import RULE_SETS
from chasemat.ui.dialogs.dialog import Pick, Picker
from chasemat.ui.forms.map import open_map
from chasemat.ui.screens.start.areas import split
from chasemat.ui.screens.start.new_chase import NewChase
from chasemat.ui.screens.start.pictures import SlowPictures
from chasemat.ui.screens.start.terrain_picker import TerrainPicker
from chasemat.ui.widgets.kinds import Button, Style


def lit(chosen: bool) -> Style:
    return "chosen" if chosen else "plain"


def place_buttons(set_up: NewChase, area: pygame.Rect, pictures: SlowPictures) -> list[Button]:
    px, scenario, keys = set_up.app.px, set_up.scenario, set_up.plan.keys
    land, clock = scenario.land, scenario.clock
    left, right = grid(area, 2, 1, px(14))
    terrain, map, weather = split(left, (0, px(100), px(170)), px(8))
    closer, distance, further, time = split(right, (px(64), 0, px(64), px(210)), px(8))
    nearer, farther = gap.widened(scenario, False), gap.widened(scenario, True)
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
            weather,
            scenario.weather.capitalize(),
            partial(_choose_weather, set_up),
            glyph="eye",
            detail="weather",
            tip="Change the weather",
        ),
        Button(
            closer,
            "",
            partial(set_up.change, nearer),
            glyph="minus",
            tip="Closer",
            enabled=nearer != scenario,
        ),
        Button(
            distance,
            gap.gap_words(scenario),
            set_up.choose_gap,
            detail=keys.start_gap.label,
            tip="Change the gap",
        ),
        Button(
            further,
            "",
            partial(set_up.change, farther),
            glyph="plus",
            tip="Further",
            enabled=farther != scenario,
        ),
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
        buttons.append(Button(end, word, partial(_choose_offered, set_up), "quiet", tip=key.label))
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


def _choose_offered(set_up: NewChase) -> None:
    key, scenario = set_up.plan.keys.offered, set_up.scenario
    assert key
    picks = [
        Pick(
            word.capitalize(),
            partial(set_up.change, scenario.having(key, value)),
            chosen=value == scenario[key],
        )
        for word, value in key.choices.items()
    ]
    set_up.app.open_dialog(Picker(set_up.app, key.label, picks, key.hint))


def _choose_terrain(set_up: NewChase, pictures: SlowPictures) -> None:
    app, scenario = set_up.app, set_up.scenario
    app.open_dialog(
        TerrainPicker(app, scenario, pictures, lambda t: set_up.send(edits.set_scenery(t, scenario.land.map)))
    )


def _choose_weather(set_up: NewChase) -> None:
    scenario = set_up.scenario
    picks = [
        Pick(
            weather.capitalize(),
            partial(set_up.send, edits.set_weather(weather)),
            chosen=weather == scenario.weather,
        )
        for weather in get_args(Weather)
    ]
    set_up.app.open_dialog(Picker(set_up.app, "The weather", picks, cell=240))
