"""What the players see while there is nothing for them to see."""

import pygame

from chasemat.files.disk.bundled import ASSETS
from chasemat.mat.layout import Scale
from chasemat.mat.palette import NIGHT
from chasemat.mat.shapes import load_svg, tinted


def paint_curtain(surface: pygame.Surface) -> None:
    surface.fill(NIGHT)
    size = Scale(surface.size)(260)
    emblem = tinted(load_svg(ASSETS / "window-icon.svg", (size, size)), (255, 255, 255), 90)
    surface.blit(emblem, emblem.get_rect(center=surface.get_rect().center))
