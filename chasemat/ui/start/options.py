"""The buttons for where a new chase runs, and under which rules."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, get_args

import pygame

from chasemat.core.scenario import RANGES
from chasemat.core.terrain import Weather
from chasemat.mat.layout import grid
from chasemat.play.lineup import SAVE_DC, Lineup
from chasemat.ui.dialogs import Pick, Picker
from chasemat.ui.start.areas import split
from chasemat.ui.start.terrain_picker import TerrainPicker, terrain_words
from chasemat.ui.widgets import Button, Style

if TYPE_CHECKING:
    from chasemat.ui.start.screen import StartScreen

_GAPS = (1, 2, 3, 4, 6, 8, 10, 12, 15, 20, 25, 30)  # spaces


def choice(screen: "StartScreen", rect: pygame.Rect, label: str, lineup: Lineup, tip: str = "") -> Button:
    """A button that leads to this lineup, and is lit when that is the present one."""
    style: Style = "chosen" if lineup == screen.lineup else "plain"
    return Button(rect, label, partial(screen.change, lineup), style, tip=tip)


def place_buttons(screen: "StartScreen") -> list[Button]:
    px, lineup = screen.app.px, screen.lineup
    left, right = grid(screen.areas.place, 2, 1, px(14))
    terrain, weather = split(left, (0, px(220)), px(8))
    closer, gap, further = split(right, (px(110), 0, px(110)), px(8))
    nearer, farther = lineup.widened(-1), lineup.widened(1)
    return [
        Button(
            terrain,
            lineup.terrain.capitalize(),
            partial(_choose_terrain, screen),
            glyph="map",
            detail=terrain_words(lineup.terrain, lineup),
            tip="Change the terrain",
        ),
        Button(
            weather,
            lineup.weather.capitalize(),
            partial(_choose_weather, screen),
            glyph="eye",
            detail="weather",
            tip="Change the weather",
        ),
        Button(
            closer, "", partial(screen.change, nearer), glyph="minus", tip="Closer", enabled=nearer != lineup
        ),
        Button(
            gap,
            lineup.gap_words,
            partial(_choose_gap, screen),
            detail="head start" if lineup.rules == "track" else "range at the start",
            tip="Change the gap",
        ),
        Button(
            further,
            "",
            partial(screen.change, farther),
            glyph="plus",
            tip="Further",
            enabled=farther != lineup,
        ),
    ]


def rules_buttons(screen: "StartScreen", area: pygame.Rect) -> list[Button]:
    lineup = screen.lineup
    choices = (
        ("Track", replace(lineup, rules="track"), "Everyone rolls movement dice along a track of spaces"),
        (
            "Increments",
            replace(lineup, rules="increments"),
            "Turns in initiative order, five ranges and cards",
        ),
        ("Old-school", lineup.in_game(False), "Movement such as 120 ft, and saves that are numbers to reach"),
        (
            "d20 / 5e",
            lineup.in_game(True),
            f"Speed such as 30 ft, and saves that are bonuses against DC {SAVE_DC}",
        ),
    )
    cells = grid(area, 2, 2, screen.app.px(8))
    return [choice(screen, cell, *each) for cell, each in zip(cells, choices, strict=True)]


def _choose_terrain(screen: "StartScreen") -> None:
    lineup = screen.lineup
    screen.app.open_dialog(
        TerrainPicker(
            screen.app, lineup, screen.easel, lambda land: screen.change(replace(lineup, terrain=land))
        )
    )


def _choose_weather(screen: "StartScreen") -> None:
    lineups = [replace(screen.lineup, weather=weather) for weather in get_args(Weather)]
    _choose(screen, "The weather", lineups, lambda lineup: lineup.weather.capitalize())


def _choose_gap(screen: "StartScreen") -> None:
    if screen.lineup.rules == "track":
        lineups = [replace(screen.lineup, gap=gap) for gap in _GAPS]
    else:
        lineups = [replace(screen.lineup, range=each) for each in RANGES]
    _choose(screen, "The gap at the start", lineups, lambda lineup: lineup.gap_words)


def _choose(screen: "StartScreen", title: str, lineups: list[Lineup], label: Callable[[Lineup], str]) -> None:
    picks = [
        Pick(label(each), partial(screen.change, each), chosen=each == screen.lineup) for each in lineups
    ]
    screen.app.open_dialog(Picker(screen.app, title, picks, cell=240))
