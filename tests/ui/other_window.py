"""A window in a process of its own, which runs each line of Python that it is sent."""

import subprocess
import sys
from pathlib import Path

_PROGRAM = """
import sys
from pathlib import Path
from chasemat.play.odds.live import LiveOdds
from chasemat.ui.opening import edit_file
from tests.window import Window

LiveOdds.ask = lambda *_: None
with Window((960, 540)) as window:
    app = window.app
    for line in sys.stdin:
        exec(line)
        print("done", flush=True)
"""


class OtherWindow:
    def __init__(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self._process = subprocess.Popen(
            [sys.executable, "-c", _PROGRAM], cwd=Path(__file__).parents[2], **pipes
        )

    def begin(self, line):
        print(line, file=self._process.stdin, flush=True)

    def finish(self):
        assert "done\n" in self._process.stdout, "the other window failed"

    def do(self, line):
        self.begin(line)
        self.finish()

    def kill(self):
        self._process.kill()
        self._process.communicate()
