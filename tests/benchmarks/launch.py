"""From starting the process to the first picture on the screen, to the whole mat, and to its buttons."""

import os
import subprocess
import sys
import time
from statistics import median

_STOP_AT_A_FLIP = """
import os, sys, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        if {wanted}:
            os.write(1, b"!")
            os._exit(0)
pygame.Window = Window
"""
_BARE = "pygame.display.init(); w = pygame.Window('bare', (1920, 1080)); w.get_surface().fill(9); w.flip()"
_PLAY = "from chasemat.cli import main; main(['play', 'cutpurse', '--size', '1920x1080'])"
_STAGES = {
    "sketch": "True",
    "whole": "'chasemat.mat.scenery.looks' in sys.modules",
    "buttons": "'chasemat.ui.app' in sys.modules",
}


def _time(code, wanted="True"):
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", _STOP_AT_A_FLIP.format(wanted=wanted) + code], stdout=subprocess.PIPE
    ) as process:
        assert process.stdout.read(1) == b"!"
        return time.perf_counter() - began


def launch(times=31):
    # Both start from compiled bytecode, as an installed program does.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = os.environ["CHASEMAT_HOME"]
    _time(_PLAY, _STAGES["buttons"])
    runs = [(_time(_BARE), *(_time(_PLAY, stage) for stage in _STAGES.values())) for _ in range(times)]
    return dict(zip(("bare", *_STAGES), map(median, zip(*runs, strict=True)), strict=True))
