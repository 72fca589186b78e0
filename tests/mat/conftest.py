"""What the tests of the mat share."""

from functools import lru_cache

import pytest

from chasemat.mat.shapes import clear

_blank = lru_cache(maxsize=8)(lambda size: clear(*size))


@pytest.fixture
def no_art(plain_scenery, monkeypatch):
    """For a test of where things go. An obstacle takes up the same room, but its picture is blank."""
    monkeypatch.setattr("chasemat.mat.boards.route_things._column", lambda name, land, size, _: _blank(size))
    monkeypatch.setattr("chasemat.mat.boards.course._face_up", lambda name, land, size: _blank(size))
