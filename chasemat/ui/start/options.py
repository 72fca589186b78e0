"""The buttons for where a new chase runs, and under which rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args

import pygame

from chasemat.core.terrain import Weather
from chasemat.mat.layout import grid
from chasemat.play.lineup import Lineup
from chasemat.rules import RULE_SETS
from chasemat.ui.dialogs import Pick, Picker
from chasemat.ui.map_dialog import open_map
from chasemat.ui.start.areas import split
from chasemat.ui.start.pictures import SlowPictures
from chasemat.ui.start.set_up import SetUp
from chasemat.ui.start.terrain_picker import TerrainPicker, terrain_words
from chasemat.ui.widgets import Button, Style


def choice(set_up: SetUp, rect: pygame.Rect, label: str, lineup: Lineup, tip: str = "") -> Button:
    """A button that leads to this lineup, and is lit when that is the present one."""
    style: Style = "chosen" if lineup == set_up.lineup else "plain"
    return Button(rect, label, partial(set_up.change, lineup), style, tip=tip)


def place_buttons(set_up: SetUp, area: pygame.Rect, pictures: SlowPictures) -> list[Button]:
    px, lineup = set_up.app.px, set_up.lineup
    left, right = grid(area, 2, 1, px(14))
    terrain, map, weather = split(left, (0, px(110), px(190)), px(8))
    closer, gap, further = split(right, (px(110), 0, px(110)), px(8))
    nearer, farther = lineup.widened(-1), lineup.widened(1)
    return [
        Button(
            terrain,
            lineup.terrain.capitalize(),
            partial(_choose_terrain, set_up, pictures),
            glyph="map",
            detail=terrain_words(lineup.terrain, lineup),
            tip="Change the terrain",
        ),
        Button(
            map,
            "Map",
            partial(open_map, set_up.app, lineup.map, set_up.lay_map),
            "chosen" if lineup.map else "plain",
            tip="Run the chase on a map of your own. Or drop one on the window",
        ),
        Button(
            weather,
            lineup.weather.capitalize(),
            partial(_choose_weather, set_up),
            glyph="eye",
            detail="weather",
            tip="Change the weather",
        ),
        Button(
            closer, "", partial(set_up.change, nearer), glyph="minus", tip="Closer", enabled=nearer != lineup
        ),
        Button(
            gap,
            lineup.gap_words,
            partial(_choose_gap, set_up),
            detail=lineup.keys.start_gap.label,
            tip="Change the gap",
        ),
        Button(
            further,
            "",
            partial(set_up.change, farther),
            glyph="plus",
            tip="Further",
            enabled=farther != lineup,
        ),
    ]


def rules_buttons(set_up: SetUp, area: pygame.Rect) -> list[Button]:
    """The rule sets, over the games that the chosen one can be played in."""
    lineup, gap = set_up.lineup, set_up.app.px(8)
    rules = [(each.KEYS.title, lineup.under(name), each.KEYS.blurb) for name, each in RULE_SETS.items()]
    return [
        choice(set_up, cell, *each)
        for row, choices in zip(grid(area, 1, 2, gap), (rules, _games(lineup)), strict=True)
        for cell, each in zip(grid(row, len(choices), 1, gap), choices, strict=True)
    ]


def _games(lineup: Lineup) -> list[tuple[str, Lineup, str]]:
    d20 = lineup.in_game(True)
    bonuses = "d20 / 5e", d20, f"Speed such as 30 ft, and saves that are bonuses against DC {d20.save_dc}"
    if not lineup.only_d20:
        tip = "Movement such as 120 ft, and saves that are numbers to reach"
        return [("Old-school", lineup.in_game(False), tip), bonuses]
    if key := lineup.keys.offered:
        return [
            (word.capitalize(), lineup.with_option(value), key.hint) for word, value in key.choices.items()
        ]
    return [bonuses]


def _choose_terrain(set_up: SetUp, pictures: SlowPictures) -> None:
    lineup = set_up.lineup
    set_up.app.open_dialog(
        TerrainPicker(set_up.app, lineup, pictures, lambda land: set_up.change(replace(lineup, terrain=land)))
    )


def _choose_weather(set_up: SetUp) -> None:
    lineups = [replace(set_up.lineup, weather=weather) for weather in get_args(Weather)]
    _choose(set_up, "The weather", lineups, lambda lineup: lineup.weather.capitalize())


def _choose_gap(set_up: SetUp) -> None:
    gap = set_up.lineup.keys.start_gap
    lineups = [set_up.lineup.with_gap(step) for step in gap.offered or gap.steps]
    _choose(set_up, "The gap at the start", lineups, lambda lineup: lineup.gap_words)


def _choose(set_up: SetUp, title: str, lineups: list[Lineup], label: Callable[[Lineup], str]) -> None:
    picks = [
        Pick(label(each), partial(set_up.change, each), chosen=each == set_up.lineup) for each in lineups
    ]
    set_up.app.open_dialog(Picker(set_up.app, title, picks, cell=240))
