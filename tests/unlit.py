"""Windows for the tests that look at no pixel. All is painted but the art, and next to nothing lands."""

from functools import lru_cache

import pygame

from chasemat.mat.shapes import clear


class Unlit(pygame.Surface):
    """Whatever is drawn on it is clipped to one pixel."""

    def set_clip(self, _):
        super().set_clip((0, 0, 1, 1))


class UnlitWindow(pygame.Window):
    def __init_subclass__(cls):
        raise TypeError("a test with its own kind of window asks for `lit_windows`")

    def get_surface(self):
        return _unlit(super().get_surface().size)

    def flip(self):
        """There is nothing to show."""


@lru_cache(maxsize=8)
def _unlit(size):
    surface = Unlit(size, 0, 32)
    surface.set_clip(None)
    return surface


def surface_of(window):
    """Any two unlit windows look alike, so a test must never get to compare them."""
    assert not isinstance(window, UnlitWindow), "a test that looks at a window asks for `lit_windows`"
    return window.get_surface()


def unless_lit(request, monkeypatch):
    """Returns whether this test's windows are unlit."""
    if unlit := {"lit_windows", "whole_scenery"}.isdisjoint(request.fixturenames):
        monkeypatch.setattr(pygame, "Window", UnlitWindow)
    return unlit


_blank = lru_cache(maxsize=8)(lambda size: clear(*size))


def blank_art(monkeypatch):
    """An obstacle takes up the same room, but its picture is blank, and so is a map on the mat."""
    for module in "ground", "map_ground", "parting":
        monkeypatch.setattr(f"chasemat.mat.boards.{module}.paint_map", lambda *_: None)
    monkeypatch.setattr("chasemat.mat.boards.route_things._column", lambda name, land, size, _: _blank(size))
    monkeypatch.setattr("chasemat.mat.boards.course._face_up", lambda name, land, size: _blank(size))
