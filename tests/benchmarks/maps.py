"""A huge map: how long it takes to open, and the memory that is left in use."""

import random
import resource
import time
from pathlib import Path

import pygame
from PIL import Image

from chasemat.files.pictures.maps import read_map
from chasemat.ui.forms.map import MapDialog
from tests.benchmarks.chases import Bench, endless
from tests.benchmarks.length import megabytes
from tests.maps import busy


def make(path, width, height):
    """Blots, with patches of noise that make the file as heavy as a painted map's."""
    luck = random.Random(1)
    picture = busy((4480, 3080)).resize((width, height), Image.Resampling.NEAREST)
    for x in range(0, width, 2500):
        for y in range(0, height, 3000):
            picture.paste(Image.frombytes("RGB", (900, 900), luck.randbytes(900 * 900 * 3)), (x, y))
    picture.save(path, compress_level=1)


def dropped(path):
    """On a chase of 24 figures at 1920x1080, which then plays three rounds."""
    bench, stalls = Bench((1920, 1080)), []
    with bench.app as app:
        bench.open(endless(24), rounds=1)
        began = time.perf_counter()
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=path))
        while not isinstance(app.top, MapDialog):
            stalls.append(bench.step())
            time.sleep(1 / 60)
        result = {"first": time.perf_counter() - began, "stall": max(stalls)}
        bench.press(pygame.K_RETURN)
        for _ in range(3):
            bench.slide()
        assert bench.chase.state.zones[0].map
        result |= {"memory": megabytes(), "peak": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}
    began = time.perf_counter()
    read_map(path)
    return result | {"again": time.perf_counter() - began, "bytes": Path(path).stat().st_size}
