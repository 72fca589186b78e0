"""A screen of the tests' own (Xvfb and openbox), and the real program on it under xdotool's hand."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
from PIL import ImageGrab

from chasemat.core.errors import ChaseError
from chasemat.play.opening import look_at

SIZE = (960, 540)
PLAIN = (sys.executable, "-m", "chasemat")
HURRIED = (sys.executable, Path(__file__).with_name("hurried.py"))
_PATIENCE = 60  # seconds, before a wait counts as a hang


def require(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        promised = os.environ.get("CI") and sys.platform == "linux"  # by .ci/run
        (pytest.fail if promised else pytest.skip)(f"not installed: {', '.join(missing)}")


def wait(until, what):
    deadline = time.monotonic() + _PATIENCE
    while not (found := until()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
    return found


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()  # so that Xvfb takes its socket away
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            process.kill()


@contextmanager
def desktop(server=("Xvfb", "-screen", "0", "2048x1152x24")):
    require(server[0], "openbox", "xdotool")
    command = [*server, "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    with _running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        number = process.stdout.readline().strip()
        assert number, f"{server[0]} did not start"
        screen = Desktop(f":{number}")
        # openbox runs its startup command once it manages windows.
        openbox = ["openbox", "--sm-disable", "--startup", "echo ready"]
        with _running(
            openbox, env=screen.env(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as manager:
            assert b"ready\n" in manager.stdout, "openbox did not start"
            yield screen


class Desktop:
    def __init__(self, display):
        self.display = display

    def env(self):
        own = {"DISPLAY": self.display, "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        return os.environ | own

    def xdotool(self, *words, check=True):
        command = ["xdotool", *map(str, words)]
        options = {"capture_output": True, "text": True, "timeout": _PATIENCE}
        return subprocess.run(command, env=self.env(), check=check, **options).stdout.strip()

    @contextmanager
    def play(self, source, save, *flags, program=PLAIN):
        command = [*program, "play", source, "--save", save, "--size", "x".join(map(str, SIZE)), *flags]
        with ExitStack() as stack:
            errors = stack.enter_context(save.with_suffix(".stderr").open("w+"))
            options = {"env": self.env(), "cwd": save.parent, "stderr": errors}
            yield Playing(self, stack.enter_context(_running(command, **options)), save, errors)


class Playing:
    def __init__(self, screen, process, save, errors):
        self.process, self.save, self._errors = process, save, errors
        self._screen, self._xdotool = screen, screen.xdotool
        self.window = self.find("– chasemat")

    def stderr(self):
        self._errors.seek(0)
        return self._errors.read()

    def wait(self, until, what):
        def or_died():
            assert self.process.poll() is None, f"chasemat ended: {self.stderr()}"
            return until()

        return wait(or_died, what)

    def windows(self):
        """By title."""
        found = self._xdotool("search", "--onlyvisible", "--pid", self.process.pid, check=False).split()
        return {self._xdotool("getwindowname", each, check=False): each for each in found}

    def find(self, ending):
        def titled():
            return next((each for title, each in self.windows().items() if title.endswith(ending)), None)

        return self.wait(titled, f"a window called {ending}")

    def session(self):
        """As the save has it. A line that is still being written does not count."""

        def read():
            with suppress(ChaseError):
                return look_at(self.save).session

        return wait(read, "a save that can be read")

    def steps(self):
        return len(self.session().records)

    def front(self, window=None):
        window = window or self.window

        def focused():
            # This fails while the window manager has no active window, as just after one has moved.
            self._xdotool("windowactivate", "--sync", window, check=False)
            return self._xdotool("getwindowfocus", check=False) == window

        self.wait(focused, "the focus")

    def key(self, *chords):
        self._xdotool("key", *chords)

    def mouse(self, point, *then, window=None):
        self._xdotool("mousemove", "--window", window or self.window, *point, *then)

    def click(self, point, window=None):
        self.mouse(point, "click", 1, window=window)

    def drag(self, start, end):
        self.mouse(start, "mousedown", 1)
        self.mouse([(a + b) // 2 for a, b in zip(start, end, strict=True)])
        self.mouse(end, "mouseup", 1)

    def close(self, window=None):
        """Through the window manager, as the title bar's cross does."""
        self.front(window)
        self.key("alt+F4")

    def pixels(self, area):
        self.mouse((0, 0))
        x, y = (int(part.partition(":")[2]) for part in self._xdotool("getmouselocation").split()[:2])
        area = area.move(x, y)
        return ImageGrab.grab((*area.topleft, *area.bottomright), xdisplay=self._screen.display).tobytes()
