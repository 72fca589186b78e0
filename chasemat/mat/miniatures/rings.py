"""The squares, a ring for each miniature, and an arrow from where it stood."""

from functools import lru_cache
from math import dist

import pygame

from chasemat.core.phrases import signed
from chasemat.core.state import Figure
from chasemat.mat.canvas import Canvas
from chasemat.mat.miniatures.tabletop import Square, Tabletop
from chasemat.mat.palette import INK, PAPER, SIGHT, Color
from chasemat.mat.shapes import disc, drawing, glyph, hex_of
from chasemat.mat.text import lettering
from chasemat.mat.tokens.figures import paint_tether
from chasemat.mat.tokens.labels import Labeller, Pile
from chasemat.mat.tokens.marks import pointer
from chasemat.mat.tokens.plates import Plates
from chasemat.mat.tokens.token import color_of, token

_GRID = (34, 34, 30)  # added to the ground


class Rings:
    def __init__(self, canvas: Canvas, tabletop: Tabletop, inch: float) -> None:
        self._canvas, self._tabletop, self._inch = canvas, tabletop, inch
        self._size, self._players = round(inch), canvas.state.scenario.players

    def paint_squares(self) -> None:
        surface, road, weight = self._canvas.surface, self._canvas.layout.road, self._canvas.px(2)
        for column in range(self._tabletop.columns + 1):
            line = round(column * self._inch), road.top, weight, road.height
            surface.fill(_GRID, line, pygame.BLEND_RGB_ADD)
        for row in range(self._tabletop.rows + 1):
            line = 0, road.top + round(row * self._inch), road.width, weight
            surface.fill(_GRID, line, pygame.BLEND_RGB_ADD)

    def paint(self, squares: dict[int, Square], with_moves: bool) -> None:
        """The arrows are drawn only once the round is over, so that no miniature is moved twice."""
        canvas, tabletop = self._canvas, self._tabletop
        figures = {**{f.id: f for f in tabletop.taken_off}, **tabletop.state.figures, **canvas.state.figures}
        sharing: dict[Square, list[Figure]] = {}
        for number, square in squares.items():
            sharing.setdefault(square, []).append(figures[number])
        arrows = self._paint_moves(figures) if with_moves else []
        piles = []
        for square, pile in sharing.items():
            top, middle = pile[0], self._middle(square)
            moves = {tabletop.move_of(figure.id) for figure in pile} if with_moves else set()
            self._paint_ring(top, middle, moves.pop() if len(moves) == 1 else None)
            rect = pygame.FRect(0, 0, self._size, self._size).move_to(center=middle)
            far_off = None
            if with_moves and tabletop.is_beyond(top.id):
                places = {number: f.level for number, f in tabletop.state.figures.items()}
                far_off = pointer(top, tabletop.state, places, canvas.shot.camera, False)
            piles.append(Pile(pile, middle.x, far_off, rect))
            for figure in pile:
                canvas.hit(pygame.Rect(rect), "figure", figure.id)
        if not (canvas.shot.moving and canvas.shot.fit.crowded):
            self._paint_labels(piles, arrows)

    def _middle(self, square: Square) -> pygame.Vector2:
        top = self._canvas.layout.road.top
        return pygame.Vector2((square.column + 0.5) * self._inch, top + (square.row + 0.5) * self._inch)

    def _paint_moves(self, figures: dict[int, Figure]) -> list[pygame.FRect]:
        """Returns what the arrows and the old rings cover."""
        canvas, tabletop, covered = self._canvas, self._tabletop, []
        for number, was in tabletop.came_from.items():
            start, square = self._middle(was), tabletop.squares.get(number)
            color = color_of(figures[number].sheet, self._players)
            if square and dist(square, was) < 0.01:
                continue
            covered.append(pygame.FRect(canvas.put(_old_ring(self._size, color), center=(start.x, start.y))))
            if square is None:
                canvas.put(glyph("cross", self._size * 2 // 3, color), center=(start.x, start.y))
                continue
            end = self._middle(square)
            way = (end - start).normalize() * self._inch
            tip, wing = end - way * 0.5, way.rotate(90) * 0.26
            neck, stem = tip - way * 0.42, wing * 0.3
            arrow = [start + stem, neck + stem, neck + wing, tip, neck - wing, neck - stem, start - stem]
            covered.append(pygame.FRect(pygame.draw.polygon(canvas.surface, color, arrow)))
            pygame.draw.aalines(canvas.surface, INK, True, arrow)
        return covered

    def _paint_ring(self, figure: Figure, middle: pygame.Vector2, move: int | None) -> None:
        """Its move is written inside it, where the miniature will cover it once it is made."""
        canvas, centre = self._canvas, (middle.x, middle.y)
        if figure.id == canvas.shot.lit.mover and not canvas.shot.lit.next_up:
            canvas.put(disc(self._size + canvas.px(16), SIGHT), center=centre)
        canvas.put(_ring(self._size, color_of(figure.sheet, self._players)), center=centre)
        if move:
            size = max(canvas.px(lettering.SMALLEST), round(self._inch * (0.5 if abs(move) < 10 else 0.4)))
            lettering.write(canvas.surface, signed(move), size, PAPER, True, center=centre)
        else:
            canvas.put(token(figure.sheet, round(self._inch * 0.56), players=self._players), center=centre)

    def _paint_labels(self, piles: list[Pile], arrows: list[pygame.FRect]) -> None:
        canvas, shot = self._canvas, self._canvas.shot
        meant = {figure: intent for figure, intent in shot.intents.items() if intent.words}
        plates = Plates(canvas.state, shot.marks, meant, shot.fit, False)
        fit = shot.fit.replace(below=2 * len(piles) <= shot.fit.lanes + 1)  # every other row is empty
        winds = shot.picture.winds(shot.camera)
        room = canvas.layout.mat.inflate(0, -2 * fit.text) if winds else canvas.layout.road
        labeller = Labeller(plates, fit, room, [*arrows, *(pile.rect for pile in piles)])
        left_out = labeller.beside(piles, ("row", "line"))
        labeller.uncover(arrows)
        for pile in labeller.beside(left_out, ("line", "least")):
            labeller.apart(pile, ("line", "least"))
        pills = []
        for pile in piles:
            assert pile.label
            plate = plates.of(pile.figures, pile.label.style, pile.pointer)
            rect = pile.label.rect(plate, *pile.rect.center)
            if pile.label.tethered:
                edge = pygame.Vector2(pile.rect.center).move_towards(rect.center, self._inch / 2)
                paint_tether(canvas, pile.figures[0], (edge.x, edge.y), pile.label, rect)
            pills += [(picture, corner) for picture, corner, _ in plate.laid(rect, pile.label.side)]
        canvas.surface.fblits(pills)


@lru_cache(maxsize=32)
def _ring(size: int, color: Color) -> pygame.Surface:
    ring = disc(size, color).copy()
    inside = disc(round(size * 0.86), INK)
    ring.blit(inside, inside.get_rect(center=ring.get_rect().center))
    return ring


@lru_cache(maxsize=32)
def _old_ring(size: int, color: Color) -> pygame.Surface:
    line = f'<circle cx="50" cy="50" r="47" fill-opacity=".35" stroke="{hex_of(color)}" stroke-width="4"/>'
    return drawing(line, (100, 100), (size, size))
