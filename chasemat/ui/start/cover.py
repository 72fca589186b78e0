"""A scenario's picture: its land, with a pursuer and a quarry large enough to know at a glance."""

import pygame

from chasemat.core.scenario import Scenario
from chasemat.mat.tokens import token
from chasemat.ui.start.easel import Size, land_picture


def cover(scenario: Scenario, size: Size) -> pygame.Surface:
    surface = land_picture(scenario.land.terrain, scenario.weather, size)
    for side, across, down in (("pursuing", 0.25, 0.4), ("fleeing", 0.73, 0.46)):
        sheet = next(sheet for sheet in scenario.figures if sheet.side == side)
        picture = token(sheet, round(min(size[1] * 0.56, size[0] * 0.3)))
        surface.blit(picture, picture.get_rect(center=(size[0] * across, size[1] * down)))
    return surface
