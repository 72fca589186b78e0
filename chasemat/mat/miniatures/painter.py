"""Puts the picture for miniatures together. The ground slides under them, and they stand still."""

import pygame

from chasemat.mat.animation.camera import Camera
from chasemat.mat.animation.shot import Shot
from chasemat.mat.boards.ground import Ground
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Layout, Room
from chasemat.mat.miniatures.notices import Notice, news, paint_strip, request
from chasemat.mat.miniatures.rings import Rings
from chasemat.mat.miniatures.roads import Roads
from chasemat.mat.miniatures.tabletop import Tabletop
from chasemat.mat.painter import Painter
from chasemat.mat.scenery import ROAD_BOTTOM, ROAD_TOP
from chasemat.mat.text import lettering
from chasemat.mat.tokens.token import Fit
from chasemat.play.pages import Page

_STRIP = 150  # px at 1080p


class FlatLayout(Layout):
    """The road is a whole number of inches across, and has a strip on one side of it or on both."""

    def __init__(self, size: tuple[int, int], inch: float, both_edges: bool) -> None:
        super().__init__(size, Room(), log=False)
        self.near = self.whole.move_to(top=size[1] - self.px(_STRIP), height=self.px(_STRIP))
        self.far = self.near.move_to(top=0, height=self.near.height if both_edges else 0)
        self.mat = self.whole.move_to(top=self.far.bottom, height=max(8, self.near.top - self.far.bottom))
        self.rows = max(1, int(self.mat.height * (ROAD_BOTTOM - ROAD_TOP) / inch))
        middle = self.mat.top + self.mat.height * (ROAD_TOP + ROAD_BOTTOM) / 2
        self.road = self.mat.move_to(top=round(middle - self.rows * inch / 2), height=round(self.rows * inch))


class MiniaturesPainter(Painter):
    layout: FlatLayout

    def __init__(self, size: tuple[int, int], inches: float, both_edges: bool, page: Page) -> None:
        """`inches` is the picture's width. Tell `tabletop` of each page before it is shown."""
        super().__init__(size, "table")
        self.inches, self.both_edges, self._inch = inches, both_edges, size[0] / inches
        self.layout = FlatLayout(size, self._inch, both_edges)
        self.ground, self.unhurried = Ground(self.layout), True
        self._roads = Roads(self.layout, self._inch)
        self.tabletop = Tabletop(int(inches), self.layout.rows, page, self._roads)
        self.notices: list[Notice] = []  # as last painted
        self._round = -1

    def still(self, page: Page) -> Shot:
        shot, tabletop, px = super().still(page), self.tabletop, self.layout.px
        size = px(lettering.SMALLEST)
        if tabletop.band:
            camera = Camera(-tabletop.board.furthest, self.inches / tabletop.band, shot.camera.ground)
        else:
            state, settled = page.state, tabletop.state
            behind = tabletop.fresh and (state.played, state.over) < (settled.played, settled.over)
            left = tabletop.left_before if behind else tabletop.left
            camera = (tabletop.map_before if behind else tabletop.map) or self._roads.camera(settled, left)
        crowded = len(tabletop.squares) > tabletop.rows
        fit = Fit(tabletop.rows, round(self._inch), size, size, px(5), False, crowded)
        return shot.replace(camera=camera, fit=fit, slid=0)

    def paint(self, surface: pygame.Surface, shot: Shot, whole: bool = True) -> None:
        tabletop = self.tabletop
        waiting = shot.moving and tabletop.fresh
        squares = tabletop.came_from if waiting else tabletop.squares
        # The gap is measured between the miniatures, as they stand.
        spots = dict(shot.spots)
        for number in spots.keys() & squares.keys():
            if not (tabletop.band or shot.camera.view):
                at = tabletop.stood_at[number] if waiting else tabletop.state.figures[number].level
                left = tabletop.left_before if waiting else tabletop.left
                spots[number] = spots[number].replace(at=shot.camera.left + at - left)
        canvas = Canvas(surface, self.layout, shot.replace(spots=spots), False)
        rings = Rings(canvas, tabletop, self._inch)
        surface.set_clip(self.layout.mat)
        self.ground.paint(canvas)
        if not (tabletop.band or shot.camera.view):
            rings.paint_squares()
        shot.picture.paint(canvas)
        rings.paint(squares, with_moves=not waiting)
        surface.set_clip(None)
        self._mat_hits = canvas.hits

        asked = None if waiting else request(tabletop)
        notices = [*([asked] if asked else []), *news(shot, self.prompt, self.chances)]
        if whole or (notices, shot.state.round) != (self.notices, self._round):
            self.notices, self._round = notices, shot.state.round
            strip = surface.subsurface(self.layout.near)
            paint_strip(strip, shot, notices, self.layout.px)
            if self.both_edges:
                surface.blit(pygame.transform.flip(strip, True, True), self.layout.far)
