"""`python -m tests.contact_sheet FOLDER` draws every terrain, token and moment on one sheet.

It writes the sheet, the same at a quarter (as from across a room), and as deuteranopia shows it.
"""

import sys
from pathlib import Path

import pygame
from PIL import Image

from chasemat.core.scenario import Sheet
from chasemat.core.terrain import TERRAINS
from chasemat.files.disk.bundled import icon_names
from chasemat.mat.animation.stage import picture
from chasemat.mat.palette import NIGHT
from chasemat.mat.scenery import ROAD_BOTTOM, ROAD_TOP, obstacle_picture, paint_land
from chasemat.mat.text import lettering
from chasemat.mat.tokens.token import token
from tests.moments import MOMENTS

WIDTH = 3840
READY_MADE = (
    *("Rations", "Treasure", "Spiked door", "Locked gate", "Burning oil", "Caltrops", "Web", "Cart"),
    *("Ball bearings", "Grease", "Tripwire", "High wall", "Smoke", "Portcullis"),
)
# Machado, Oliveira and Fernandes (2009), at full severity. It works on linear light.
DEUTERANOPIA = (
    0.367322,
    0.860646,
    -0.227968,
    0,
    0.280085,
    0.672501,
    0.047413,
    0,
    -0.01182,
    0.04294,
    0.968881,
    0,
)


def land(zones, weather="clear"):
    strip = pygame.Surface((WIDTH // 4 - 16, 400), 0, 32)
    paint_land(strip, 0, 40, zones, weather)
    terrain, size = zones[0][1], (44, round(strip.height * (ROAD_BOTTOM - ROAD_TOP)))
    for place, name in enumerate(TERRAINS[terrain].obstacles * (len(zones) == 1)):
        strip.blit(obstacle_picture(name, terrain, size, 0), (220 + 230 * place, strip.height * ROAD_TOP))
    return strip


def obstacles():
    strip = pygame.Surface((WIDTH // 4 - 16, 400), 0, 32)
    paint_land(strip, 0, 40, ((0, "dungeon"),), "clear")
    size = 44, round(strip.height * (ROAD_BOTTOM - ROAD_TOP))
    for place, name in enumerate(READY_MADE):
        strip.blit(obstacle_picture(name, "dungeon", size, 0), (20 + 66 * place, strip.height * ROAD_TOP))
    return strip


def tokens(icon):
    pair = pygame.Surface((WIDTH // 13 - 16, 126), 0, 32)
    paint_land(pair, 0, 40, ((0, "plains"),), "clear")
    for place, side in enumerate(("pursuing", "fleeing")):
        pair.blit(token(Sheet(icon, side, icon=icon), 84), (10 + 126 * place, 0))
    return pair


def panels():
    yield from ((name, land(((0, name),))) for name in TERRAINS)
    yield "light mist", land(((0, "light forest"),), "light mist")
    yield "heavy fog", land(((0, "city streets"),), "heavy fog")
    yield "rain", land(((0, "river"),), "rain")
    yield "night", land(((0, "rooftops"),), "night")
    yield "ready-made obstacles", obstacles()
    yield "fields into a town", land(((0, "fields"), (12, "busy streets")))
    yield "mountains into a dungeon", land(((0, "mountains"), (12, "dungeon")))
    yield from ((icon, tokens(icon)) for icon in icon_names())
    for name, (view, play) in MOMENTS.items():
        yield name, pygame.transform.smoothscale(picture(play().page(view), view, (1920, 1080)), (944, 531))


def sheet():
    placed, x, y, tallest = [], 0, 0, 0
    for name, panel in panels():
        if x + panel.width > WIDTH:
            x, y, tallest = 0, y + tallest + 52, 0
        placed.append((name, panel, x + 8, y))
        x, tallest = x + panel.width + 16, max(tallest, panel.height)
    surface = pygame.Surface((WIDTH, y + tallest + 52), 0, 32)
    surface.fill(NIGHT)
    for name, panel, x, y in placed:
        lettering.write(surface, name, 30, topleft=(x, y + 4))
        surface.blit(panel, (x, y + 44))
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def colour_blind(image):
    linear = image.point(lambda value: round(255 * (value / 255) ** 2.2))
    return linear.convert("RGB", DEUTERANOPIA).point(lambda value: round(255 * (value / 255) ** (1 / 2.2)))


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    image = sheet()
    image.save(folder / "sheet.png")
    image.reduce(4).save(folder / "sheet-quarter.png")
    colour_blind(image).save(folder / "sheet-deuteranopia.png")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
