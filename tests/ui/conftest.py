"""The chase screen, ready for a test."""

from threading import Event

import pytest

from chasemat.play.live_odds import LiveOdds
from chasemat.play.session import Session
from tests.gm import Gm


@pytest.fixture
def gm_with_odds(eager_odds):
    with Gm((960, 540)) as gm:
        yield gm


@pytest.fixture
def gm(gm_with_odds, monkeypatch):
    """With no process for the odds, which is slow to start and redraws at times of its own."""
    monkeypatch.setattr(LiveOdds, "ask", lambda *_: None)
    return gm_with_odds


@pytest.fixture
def engine_free(gm, monkeypatch):
    """Clear it to hold the engine up, as a slow disk would."""
    free, do = Event(), Session.do
    monkeypatch.setattr(Session, "do", lambda *given, **named: free.wait(60) and do(*given, **named))
    free.set()
    yield free
    free.set()
