"""Every terrain as a picture, with what it means under the chosen rules."""

from collections.abc import Callable
from functools import partial
from math import ceil

import pygame

from chasemat.core.scenario import Scenario
from chasemat.core.terrain import TERRAINS, TerrainName
from chasemat.mat.layout import grid
from chasemat.mat.palette import INK, MUTED, PAPER
from chasemat.mat.shapes import clear
from chasemat.mat.text import lettering
from chasemat.rules import rules_of
from chasemat.ui.dialogs.dialog import Dialog
from chasemat.ui.screen import Host
from chasemat.ui.screens.start.pictures import SlowPictures
from chasemat.ui.widgets.kinds import Button, Widget, lit

_COLUMNS = 6
_ROWS = ceil(len(TERRAINS) / _COLUMNS)


class TerrainPicker(Dialog):
    def __init__(
        self, app: Host, scenario: Scenario, pictures: SlowPictures, chosen: Callable[[TerrainName], object]
    ) -> None:
        super().__init__(app, "Where does the chase run?", (1830, 880))
        self._scenario, self._pictures, self._chosen = scenario, pictures, chosen
        self.first_focus = list(TERRAINS).index(scenario.land.terrain)

    def contents(self) -> list[Widget]:
        cells = grid(self.body, _COLUMNS, _ROWS, self.app.px(10))
        return [self._button(terrain, cell) for terrain, cell in zip(TERRAINS, cells, strict=False)]

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN):
            row, column = divmod(self.app.controls.focused or 0, _COLUMNS)
            places = range(column, len(TERRAINS), _COLUMNS)
            self.app.controls.focus(places[(row + (1 if event.key == pygame.K_DOWN else -1)) % len(places)])
        else:
            super().handle(event)

    def _button(self, terrain: TerrainName, cell: pygame.Rect) -> Button:
        px, scenario = self.app.px, self._scenario
        chosen = terrain == scenario.land.terrain
        name, words = terrain.capitalize(), rules_of(scenario).KEYS.terrain_words(terrain, scenario.weather)
        face = clear(cell.width - px(16), cell.height - px(16))
        land = face.blit(self._pictures.land(terrain, "clear", (face.width, face.height - px(58)), px(8)))
        below = lettering.write(
            face, name, px(24), INK if chosen else PAPER, True, topleft=(px(6), land.bottom + px(3))
        )
        lettering.write(face, words, px(20), INK if chosen else MUTED, topleft=below.bottomleft)
        tip = f"{name}: {', '.join(TERRAINS[terrain].obstacles).lower()}"
        return Button(cell, "", partial(self._pick, terrain), lit(chosen), picture=face, tip=tip)

    def _pick(self, terrain: TerrainName) -> None:
        self.dismiss()
        self._chosen(terrain)
