"""The chase screen, ready for a test."""

from threading import Event

import pytest
from pygame_gui.core.surface_cache import SurfaceCache

from chasemat.play.session import Session
from tests import kept_scenery
from tests.gm import Gm


@pytest.fixture(autouse=True)
def odds_only_if_wanted(request):
    """A test that reads the odds asks for `gm_with_odds` or `eager_odds`."""
    if "eager_odds" not in request.fixturenames:
        request.getfixturevalue("no_odds")


class _Shapes(SurfaceCache):
    def update(self):
        """pygame-gui would pack the shapes into sheets, which gets slower as they grow in number."""
        if len(self.cache_short_term_lookup) > 1000:
            self.cache_short_term_lookup.clear()


_SHAPES = _Shapes()


@pytest.fixture(autouse=True)
def painted_once(monkeypatch):
    """Every window of the run shares the shapes of its buttons, and the start screen's scenery."""
    monkeypatch.setattr("pygame_gui.core.ui_appearance_theme.SurfaceCache", lambda: _SHAPES)
    monkeypatch.setattr("chasemat.ui.screens.start.pictures.paint_land", kept_scenery.paint_land)


@pytest.fixture
def gm_with_odds(eager_odds):
    with Gm((960, 540)) as gm:
        yield gm


@pytest.fixture
def gm(gm_with_odds, no_odds):
    return gm_with_odds


@pytest.fixture
def engine_free(gm, monkeypatch):
    """Clear it to hold the engine up, as a slow disk would."""
    free, do = Event(), Session.do
    monkeypatch.setattr(Session, "do", lambda *given, **named: free.wait(60) and do(*given, **named))
    free.set()
    yield free
    free.set()
