"""The chase screen, ready for a test."""

from random import Random
from threading import Event

import pytest

from chasemat.play.session import Session
from tests.gm import Gm
from tests.unlit import blank_art, unless_lit


@pytest.fixture(autouse=True)
def odds_only_if_wanted(request):
    """A test that reads the odds asks for `gm_with_odds` or `eager_odds`."""
    if "eager_odds" not in request.fixturenames:
        request.getfixturevalue("no_odds")


@pytest.fixture(autouse=True)
def scenery_only_if_wanted(plain_scenery):
    """A test that needs the real scenery asks for `whole_scenery`."""


@pytest.fixture
def lit_windows():
    """For a test that looks at a window's pixels."""


@pytest.fixture(autouse=True)
def pixels_only_if_wanted(request, monkeypatch):
    if unless_lit(request, monkeypatch):
        blank_art(monkeypatch)


@pytest.fixture(autouse=True)
def the_same_seeds(monkeypatch):
    """A chase that is started or rolled again in the window gets the same dice in every run."""
    monkeypatch.setattr("secrets.randbelow", Random(0).randrange)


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
