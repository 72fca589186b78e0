"""What every test shares: its own data folder, no error unheard, and quick, repeatable property tests."""

import logging
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from itertools import count
from logging.handlers import BufferingHandler

import pytest
from hypothesis import HealthCheck, Phase, settings

from chasemat import games
from chasemat.mat.text.faces import missing_letters
from chasemat.play.planning import courses
from tests import kept

settings.register_profile(
    "chasemat",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    phases=[Phase.explicit, Phase.generate],  # shrinking a whole scenario takes minutes
    report_multiple_bugs=False,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("chasemat")


class _Homes:
    """A data folder that stays empty goes to the next test, since thousands take seconds to delete."""

    def __init__(self, parent):
        self._folders = (parent / f"home{number}" for number in count())
        self._last = None

    def empty(self):
        with suppress(OSError):
            if self._last and not any(self._last.iterdir()):
                return self._last
        self._last = next(self._folders)
        self._last.mkdir()
        return self._last


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Whatever lasts for the whole run is set up here too, as each fixture takes time in every test."""
    homes = _Homes(tmp_path_factory.mktemp("homes"))
    with (
        pytest.MonkeyPatch.context() as patch,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary,
    ):
        patch.setattr(os, "fsync", lambda _: None)  # only a power cut could tell
        # Each save that is opened looks through the temporary folder for old locks.
        patch.setattr(tempfile, "tempdir", temporary)
        patch.setenv("TMPDIR", temporary)
        for name, stand_in in kept.STAND_INS.items():
            patch.setattr(name, stand_in)
        yield homes


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """Keep saves and settings out of the real user's folders, and start each test afresh."""
    courses.dealer.seed(0)  # a course that is made to order gets the same obstacles in every run
    missing_letters()  # a letter that one test could not draw is not for the next to hear of
    folder = homes.empty()
    monkeypatch.setenv("CHASEMAT_HOME", str(folder))
    return folder


_errors = BufferingHandler(sys.maxsize)
_errors.setLevel(logging.ERROR)
logging.getLogger("chasemat").addHandler(_errors)  # not the root, as Pillow logs the pictures that it refuses


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item):
    """An error on another thread, or in the odds' process, is only logged, and would fail no test."""
    try:
        yield
    finally:
        logged, _errors.buffer = _errors.buffer, []
    if logged and not item.get_closest_marker("logs_errors"):
        pytest.fail(f"chasemat logged {[record.getMessage() for record in logged]}")


@pytest.fixture
def whole_scenery():
    """A window paints the real scenery, and while it rests the way ahead, as it does for a GM."""


@pytest.fixture
def plain_scenery(request, monkeypatch):
    """Scenery is the slowest thing to paint, and most chases in tests end long before the way ahead."""
    if "whole_scenery" not in request.fixturenames:
        monkeypatch.setattr("chasemat.mat.painter.Painter.prepare", lambda *_: False)
        for module in "mat.boards.ground", "mat.boards.parting", "ui.screens.start.pictures":
            monkeypatch.setattr(f"chasemat.{module}.paint_land", kept.plain_land)


@pytest.fixture
def no_odds(monkeypatch):
    """With no process for the odds, which is slow to start and redraws at times of its own."""
    monkeypatch.setattr("chasemat.play.odds.live.LiveOdds.ask", lambda *_: None)


@pytest.fixture
def eager_odds(monkeypatch):
    """For a test that waits for the odds. At their own low priority, a busy machine would starve them."""
    monkeypatch.setattr(os, "setpriority", lambda *_: None, raising=False)


@pytest.fixture
def add_game(monkeypatch, tmp_path):
    """Puts one more file beside the bundled games."""

    def forget():
        for cached in games.games, games.game_files, games.game_named, games._keys:
            cached.cache_clear()

    def add(name, text):
        folder = shutil.copytree(games.FOLDER, tmp_path / "games")
        (folder / f"{name}.yaml").write_text(text)
        monkeypatch.setattr(games, "FOLDER", folder)
        forget()

    yield add
    forget()
