"""From starting the process to the first picture on the screen."""

import os
import subprocess
import sys
import time
from statistics import median

_STOP_AT_FIRST_FLIP = """
import os, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os.write(1, b"!")
        os._exit(0)
pygame.Window = Window
"""
_BARE = "pygame.display.init(); w = pygame.Window('bare', (1920, 1080)); w.get_surface().fill(9); w.flip()"
_PLAY = "from chasemat.cli import main; main(['play', 'cutpurse', '--size', '1920x1080'])"


def _time(code):
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", _STOP_AT_FIRST_FLIP + code], stdout=subprocess.PIPE
    ) as process:
        assert process.stdout.read(1) == b"!"
        return time.perf_counter() - began


def launch(times=11):
    # Both start from compiled bytecode, as an installed program does.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = os.environ["CHASEMAT_HOME"]
    _time(_PLAY)
    pairs = [(_time(_BARE), _time(_PLAY)) for _ in range(times)]
    return {"bare": median(bare for bare, _ in pairs), "play": median(play for _, play in pairs)}
