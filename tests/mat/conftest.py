"""What the tests of the mat share."""

import pytest

from tests.unlit import blank_art


@pytest.fixture
def no_art(plain_scenery, monkeypatch):
    """For a test of where things go."""
    blank_art(monkeypatch)
