import os
import subprocess
import sys
import zlib
from itertools import combinations
from typing import get_args

import pygame
import pytest

from chasemat.core.terrain import TERRAINS, Weather
from chasemat.mat.palette import PAPER, PURSUER, QUARRY
from chasemat.mat.scenery import ROAD_BOTTOM, ROAD_TOP, obstacle_picture, paint_land, stamps, swatch
from chasemat.mat.scenery.obstacles import drawing_for

OBSTACLES = {name: terrain for terrain, row in TERRAINS.items() for name in row.obstacles}
OWN_NAMES = [
    *("Portcullis", "Door", "Stream", "Fire", "Cart", "Tree", "Barricade", "Rations", "Treasure"),
    *("Spiked door", "Locked gate", "Burning oil", "Caltrops", "Ball bearings", "Grease", "Tripwire"),
    *("High wall", "Smoke"),
]
EVERY_TERRAIN = tuple((n * 3, terrain) for n, terrain in enumerate(TERRAINS))


def land(zones, left=0, width=300, height=130, weather="clear", space=20.5, under="black"):
    surface = pygame.Surface((width, height))
    surface.fill(under)
    paint_land(surface, left, space, ((0, zones),) if isinstance(zones, str) else zones, weather)
    return surface


def pixels(surface):
    return zlib.crc32(pygame.image.tobytes(surface, "RGBA" if surface.get_masks()[3] else "RGB"))


def road_colour(surface):
    top, bottom = (round(share * surface.height) for share in (ROAD_TOP, ROAD_BOTTOM))
    return pygame.transform.average_color(surface, (0, top, surface.width, bottom - top))[:3]


def contrast(bright, dark):
    def luminance(colour):
        linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    return (luminance(bright) + 0.05) / (luminance(dark) + 0.05)


@pytest.mark.parametrize("weather", get_args(Weather))
@pytest.mark.parametrize(("height", "chunk", "space"), [(130, 65, 20.5), (130, 37, 3), (391, 195, 47.3)])
def test_chunks_join(height, chunk, space, weather):
    width = round((3 * len(TERRAINS) + 2) * space) + 100
    joined = pygame.Surface((width, height))
    for x in range(0, width, chunk):
        joined.blit(land(EVERY_TERRAIN, x - 100, chunk, height, weather, space), (x, 0))
    assert pixels(joined) == pixels(land(EVERY_TERRAIN, -100, width, height, weather, space))


@pytest.mark.parametrize("left", [-5_000_003, 70_000_001])
def test_chunks_join_far_from_the_start(left):
    wide = land(EVERY_TERRAIN, left, 200)
    assert pixels(wide.subsurface(77, 0, 123, 130)) == pixels(land(EVERY_TERRAIN, left + 77, 123))


def test_a_chunk_depends_only_on_zones_within_half_a_height():
    for terrain in TERRAINS:
        hemmed_in = (-90, "city alleys"), (-65, terrain), (165, "mountains")
        assert pixels(land(hemmed_in, width=100, space=1)) == pixels(land(terrain, width=100))


def test_the_first_zone_extends_left_and_a_repeated_terrain_has_no_edge():
    assert pixels(land(((5, "swamp"), (9, "swamp")))) == pixels(land("swamp"))


def test_nothing_under_the_land_shows_through():
    black, white = (land(EVERY_TERRAIN, width=1000, under=under) for under in ("black", "white"))
    assert pixels(black) == pixels(white)


def test_another_process_paints_the_same():
    script = (
        "import pygame, zlib; from chasemat.mat.scenery import *; s = pygame.Surface((300, 130));"
        "paint_land(s, 0, 20.5, ((0, 'swamp'), (6, 'busy streets')), 'light mist');"
        "o = obstacle_picture('Crowd', 'swamp', (30, 200), 2);"
        "print(zlib.crc32(pygame.image.tobytes(s, 'RGB')), zlib.crc32(pygame.image.tobytes(o, 'RGBA')))"
    )
    output = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": "7"})
    here = land(((0, "swamp"), (6, "busy streets")), weather="light mist")
    expected = [pixels(here), pixels(obstacle_picture("Crowd", "swamp", (30, 200), 2))]
    assert [int(word) for word in output.split()[-2:]] == expected


def test_every_terrain_has_its_own_look_and_swatch():
    assert len({pixels(land(terrain)) for terrain in TERRAINS}) == len(TERRAINS)
    for first, second in combinations(TERRAINS, 2):
        assert pygame.Vector3(swatch(first)).distance_to(swatch(second)) > 12, (first, second)


@pytest.mark.parametrize("terrain", TERRAINS)
@pytest.mark.parametrize("weather", ["clear", "rain", "night"])
def test_tokens_and_numbers_stand_out_from_the_road(terrain, weather):
    road = road_colour(land(terrain, weather=weather))
    assert contrast(PAPER, road) >= 4.5
    assert min(contrast(QUARRY, road), contrast(PURSUER, road)) >= 2.7


def test_thicker_weather_is_paler():
    skies = "clear", "light mist", "heavy fog"
    clear, mist, fog = (sum(road_colour(land("swamp", weather=weather))) for weather in skies)
    assert clear + 20 < mist < fog - 20


def test_night_is_darker_than_rain_and_rain_than_a_clear_day():
    clear, rain, night = (sum(road_colour(land("plains", weather=sky))) for sky in ("clear", "rain", "night"))
    assert night + 10 < rain < clear - 5


@pytest.mark.parametrize("terrain", ["dungeon", "bumpy floor", "sewers"])
def test_no_rain_falls_underground(terrain):
    assert pixels(land(terrain, weather="rain")) == pixels(land(terrain))


def test_resizing_keeps_few_pictures():
    for height in range(40, 50):
        land("dungeon", width=20, height=height)
    assert stamps._pictures.cache_info().currsize <= 4


def test_every_obstacle_has_art_of_its_own():
    names = [*OBSTACLES, *OWN_NAMES]
    assert len({drawing_for(name) for name in names}) == len(names)


@pytest.mark.parametrize("name", [*OBSTACLES, *OWN_NAMES])
def test_an_obstacle_spans_the_road_at_any_size(name):
    for size in (25, 460), (60, 460), (200, 300), (9, 99):
        picture = obstacle_picture(name, OBSTACLES.get(name, "plains"), size, 1)
        assert picture.get_size() == size
        assert picture.get_bounding_rect(128).height > 0.85 * size[1]
        assert pygame.mask.from_surface(picture).count() < 0.95 * size[0] * size[1]


def test_variants_differ():
    assert len({pixels(obstacle_picture("Barrels", "plains", (30, 230), n)) for n in range(4)}) == 4


@pytest.mark.parametrize(
    ("name", "like"),
    [
        ("PORTCULLIS", "Portcullis"),
        ("Locked door", "Door"),
        ("the city gates!", "Locked gate"),
        ("Dropped food", "Rations"),
        ("Sack of gold", "Treasure"),
        ("Treasure chest", "Treasure"),
        ("Door, spiked shut", "Spiked door"),
        ("door spikes", "Spiked door"),
        ("Trap door", "Open pit"),
        ("Flaming oil", "Burning oil"),
        ("Alchemist's fire", "Burning oil"),
        ("Oil slick", "Grease"),
        ("Marbles", "Ball bearings"),
        ("trip wire", "Tripwire"),
        ("Gap between roofs", "Rooftop gap"),
        ("Fog cloud", "Smoke"),
        ("Frozen pond", "Ice"),
        ("Sand bar", "Sandbar"),
        ("Cart wreck", "Cart"),
        ("overturned cart", "Cart"),
        ("Handcart", "Cart"),
        ("fish-cart", "Fish cart"),
        ("Swollen River", "Stream"),
        ("Wall of fire", "Fire"),
        ("campfire", "Fire"),
        ("Boxes", "Crates"),
        ("Pulpit", "Barricade"),
        ("Street magician", "Barricade"),
        ("落石", "Barricade"),
        ("", "Barricade"),
    ],
)
def test_a_gms_own_names_find_the_nearest_art(name, like):
    assert drawing_for(name) == drawing_for(like)
