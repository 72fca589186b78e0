"""What every test shares: its own data folder, no error unheard, and quick, repeatable property tests."""

import logging
import os
import shutil
from contextlib import suppress
from itertools import count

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

_home_numbers = count()


@pytest.fixture(autouse=True)
def the_same_deals():
    """A course that is made to order gets the same obstacles in every run."""
    courses.dealer.seed(0)


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """One folder for them all, as pytest reads through its own folders each time that it adds one."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """Keep saves and settings out of the real user's folders.

    One that stays empty goes to the next test under a new name, since thousands take seconds to delete.
    """
    folder, spare = homes / f"home{next(_home_numbers)}", homes / "spare"
    if spare.exists():
        spare.rename(folder)
    else:
        folder.mkdir()
    monkeypatch.setenv("CHASEMAT_HOME", str(folder))
    yield folder
    with suppress(OSError):
        if not any(folder.iterdir()):
            folder.rename(spare)


@pytest.fixture(autouse=True, scope="session")
def no_wait_for_the_disk():
    """Only a power cut could tell whether a file has reached the disk."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: None)
        yield


@pytest.fixture(autouse=True)
def no_error_logged(request, caplog):
    """An error on another thread, or in the odds' process, is only logged, and would fail no test."""
    yield
    if not request.node.get_closest_marker("logs_errors"):
        records = [record for when in ("setup", "call", "teardown") for record in caplog.get_records(when)]
        ours = filter(logging.Filter("chasemat").filter, records)  # Pillow logs the pictures that it refuses
        assert not [record.getMessage() for record in ours if record.levelno >= logging.ERROR]


@pytest.fixture(autouse=True)
def no_earlier_warning():
    """A letter that one test could not draw is not for the next to hear of."""
    missing_letters()


@pytest.fixture(autouse=True, scope="session")
def painted_once():
    with pytest.MonkeyPatch.context() as patch:
        for name, stand_in in kept.STAND_INS.items():
            patch.setattr(name, stand_in)
        yield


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
