"""Choosing what a figure leaves behind it."""

from collections.abc import Callable
from functools import lru_cache, partial

import pygame

from chasemat.core.deeds import Cost
from chasemat.core.scenario import Obstacle
from chasemat.core.state import Figure
from chasemat.core.terrain import TerrainName
from chasemat.files.scenario.obstacle_keys import droppable
from chasemat.mat.scenery import obstacle_picture
from chasemat.play import deeds
from chasemat.rules import game_of, outcome_words, tempted_words
from chasemat.ui.dialogs.dialog import Pick, Picker
from chasemat.ui.screens.chase.deeds.doing import cost_button
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.widgets.kinds import Widget


@lru_cache(maxsize=32)
def _sample(name: str, terrain: TerrainName, height: int) -> pygame.Surface:
    """A piece from the middle of what lies across the road."""
    column = obstacle_picture(name, terrain, (height * 3 // 4, height * 4), 0)
    return column.subsurface(column.get_rect(height=height * 9 // 10, centery=column.height // 2))


class Drops(Picker):
    def __init__(self, chase: LiveChase, figure: Figure, close: Callable[[], None]) -> None:
        self._chase, self._figure, self._close = chase, figure, close
        self._cost: Cost = "action"
        terrain = chase.state.zone_at(*figure.place).terrain
        picks = [
            Pick(o.name, partial(self._drop, o), self._words(o), picture=partial(_sample, o.name, terrain))
            for o in droppable(game_of(chase.state.scenario))
        ]
        moves = "" if chase.rules.DROP_COSTS else f" {figure.name} still moves."
        words = f"It hinders only the other side.{moves}"
        super().__init__(chase.app, f"What does {figure.name} leave behind?", picks, words, cell=450)

    def contents(self) -> list[Widget]:
        if not self._chase.rules.DROP_COSTS:
            return super().contents()
        px = self.app.px
        rect = pygame.Rect(self.body.right - px(330), self.rect.top + px(20), px(260), px(52))
        choose = partial(setattr, self, "_cost")
        return [
            *super().contents(),
            cost_button(self._chase, rect, self._cost, choose, ("action", "nothing")),
        ]

    def _words(self, obstacle: Obstacle) -> str:
        rules, board = self._chase.rules, self._chase.board
        result = outcome_words(obstacle.failure or rules.FAILURE, rules, board).replace(" for this turn", "")
        if obstacle.chance:
            whom = tempted_words(obstacle)
            return f"{obstacle.chance}-in-6{whom and f' for {whom}'}: {result}"
        return f"{rules.KEYS.check_words((obstacle.check or rules.CHECK)[:1])}, or {result}"

    def _drop(self, obstacle: Obstacle) -> None:
        self._chase.send(
            deeds.drop(self._chase.state, self._figure.id, obstacle, free=self._cost == "nothing")
        )
        self._close()
