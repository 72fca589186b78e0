"""Declaring events."""

import pytest

from chasemat.core.events import Event, event


def test_two_events_cannot_share_a_name():
    with pytest.raises(RuntimeError, match="already has an event called Moved"):

        @event
        class Moved(Event):
            pass
