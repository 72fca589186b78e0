"""The figures on the mat, their stacks, and the markers of those beyond its edge.

This runs for every figure in every frame, so it only places cached pictures, and blits them in one call.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame

from chasemat.core.state import Figure
from chasemat.mat.canvas import Canvas
from chasemat.mat.floor import Floor
from chasemat.mat.palette import BAD, INK, PANEL, PAPER, SIGHT, TONES, side_color
from chasemat.mat.shapes import framed
from chasemat.mat.tokens.labels import Label
from chasemat.mat.tokens.lanes import PEEK
from chasemat.mat.tokens.marks import pointer
from chasemat.mat.tokens.plates import Plate, Plates, passengers_in
from chasemat.mat.tokens.poses import posed
from chasemat.mat.tokens.signs import dressed
from chasemat.mat.tokens.token import FLYING_HEIGHT, Guise, shadow, token
from chasemat.mat.tokens.trails import paint_trail


def centre(canvas: Canvas, figure: int) -> tuple[float, float]:
    """Of a token, in this frame. The figure must have a spot."""
    shot, spot = canvas.shot, canvas.shot.spots[figure]
    return shot.picture.stand(shot, canvas.layout, spot.at, spot.placing.lane, spot.placing.shift, spot.way)


def paint_tether(
    canvas: Canvas, figure: Figure, start: tuple[float, float], label: Label, rect: pygame.FRect
) -> None:
    """The line from a token to a label that stands apart."""
    inset = canvas.shot.fit.text * 0.7
    end = rect.left + inset if label.side > 0 else rect.right - inset, rect.top + inset
    for color, weight in ((INK, 6), (side_color(figure.side, canvas.state.scenario.players), 3)):
        pygame.draw.line(canvas.surface, color, start, end, canvas.px(weight))


@lru_cache(maxsize=256)
def _trimmed(picture: pygame.Surface) -> tuple[pygame.Surface, float, float]:
    """Without its clear margins, which take time to blit, and how far its corner is from the middle."""
    drawn = picture.get_bounding_rect()
    return picture.subsurface(drawn), drawn.left - picture.width / 2, drawn.top - picture.height / 2


class Standing(NamedTuple):
    """A token or a stack, and the label that was arranged for it."""

    figures: list[Figure]
    middle: tuple[float, float]  # from which its label is measured
    token: pygame.FRect
    label: Label
    plate: Plate
    name: pygame.FRect  # where that is


class Figures:
    def __init__(
        self, canvas: Canvas, selected: Collection[int], lifted: int | None, offers_intents: bool
    ) -> None:
        self._canvas, self._shot, self._fit = canvas, canvas.shot, canvas.shot.fit
        self._selected, self._lifted = selected, lifted
        state, shot = canvas.state, canvas.shot
        self._mover = None if shot.lit.next_up else shot.lit.mover
        meant = {figure: intent for figure, intent in shot.intents.items() if offers_intents or intent.words}
        self._marks, self._players = shot.shown_marks, state.scenario.players
        self._plates = Plates(state, self._marks, meant, shot.fit, canvas.shows_secrets, self._mover)
        self._shown = {number for number, spot in shot.spots.items() if canvas.shows(spot.at, spot.way)}
        self._pictures: list[tuple[pygame.Surface, tuple[float, float]]] = []
        self.moved: dict[int, Label] = {}  # labels that have had to make way, by the figure on top

    def lay_under(self, picture: pygame.Surface, corner: tuple[float, float]) -> None:
        """It will lie over the trails, and under the tokens and their labels."""
        self._pictures.append((picture, corner))

    def standing(self) -> list[Standing]:
        found = []
        for (_, x, y), pile in self._piles().items():
            size, middle = self._size_and_height(pile[0], y)
            middle -= size * FLYING_HEIGHT * self._is_aloft(pile[0])
            rect = pygame.FRect(x - size / 2, middle - size / 2, size, size)
            label, plate = self._label(pile)
            name = label.rect(plate, x, y).clamp(self._canvas.layout.mat)
            found.append(Standing(pile, (x, y), rect, label, plate, name))
        return self._off_the_signs(found)

    def _off_the_signs(self, standing: list[Standing]) -> list[Standing]:
        """A label that covers a sign goes round its token, or further where the sign cannot make way."""
        canvas, signs = self._canvas, [pygame.FRect(rect) for _, rect in self._canvas.signs]
        for number, each in enumerate(standing):
            if each.name.collidelist(signs) < 0:
                continue
            floor = Floor(canvas.layout.mat, canvas.px, [other.token for other in standing])
            floor.taken += [*signs, *(other.name for other in standing if other is not each)]
            beside = floor.take(
                floor.around((each.plate.width, each.plate.height), each.token, each.label.side)
            )
            further = () if canvas.layout.scene else floor.near(each.name, canvas.px(220))
            if place := beside or floor.take(further):
                label = self.moved[each.figures[0].id] = each.label.moved_to(place, *each.middle, not beside)
                standing[number] = each._replace(label=label, name=place)
        return standing

    def paint(self, opened: int | None = None) -> pygame.Rect | None:
        """If the `opened` figure is in a stack, its members are laid out to be picked. Returns where."""
        canvas, shot, figures = self._canvas, self._shot, self._canvas.state.figures
        for number, spot in shot.spots.items():
            if spot.tail is not None and figures[number].carrier is None and number in self._shown:
                paint_trail(canvas, side_color(figures[number].side, self._players), spot)

        if canvas.signs and not (shot.moving or canvas.layout.scene):  # the scene has arranged its labels
            self.standing()
        piles = self._piles()
        self._paint_grips({figure.id: (x, y) for (_, x, y), pile in piles.items() for figure in pile})
        for (_, x, y), pile in piles.items():
            self._place_pile(pile, x, y)
        written: list[pygame.FRect] = []
        for (_, x, y), pile in piles.items():
            self._place_label(pile, x, y, written)
        canvas.surface.fblits(self._pictures)
        if self._lifted is None and not shot.moving:
            for (_, x, y), pile in piles.items():
                if len(pile) - len(passengers_in(pile)) > 1 and any(figure.id == opened for figure in pile):
                    return self._paint_opened(pile, x, y)
        return None

    def _piles(self) -> dict[tuple[int, float, float], list[Figure]]:
        """By the figure on top, which comes first, and the place."""
        piles: dict[tuple[int, float, float], list[Figure]] = {}
        spots = self._shot.spots
        for number, spot in spots.items():
            figure = self._canvas.state.figures[number]
            if self._on_mat(number) or number in self._shot.waiting:
                carried = figure.carrier in spots and figure.carrier == spot.placing.stack
                place = centre(self._canvas, spot.placing.stack if carried else number)
                pile = piles.setdefault((spot.placing.stack, *place), [])
                pile.insert(0 if number == spot.placing.stack else len(pile), figure)
        return piles

    def _on_mat(self, figure: int) -> bool:
        return figure in self._shown

    def _paint_grips(self, centres: dict[int, tuple[float, float]]) -> None:
        canvas = self._canvas
        for number, here in centres.items():
            if (partner := canvas.state.figures[number].partner) is not None and partner in centres:
                for color, weight in ((INK, 12), (BAD, 6)):
                    pygame.draw.line(canvas.surface, color, here, centres[partner], canvas.px(weight))

    def _size_and_height(self, top: Figure, y: float) -> tuple[int, float]:
        """One that waits at the edge is smaller."""
        if self._shot.camera.view or self._on_mat(top.id):
            return self._fit.size_of(top.sheet), y - self._fit.rise_of(top.sheet)
        return self._fit.token * 3 // 4, y

    def _is_aloft(self, figure: Figure) -> bool:
        return figure.flies and figure.in_chase and self._guise(figure) == "solid"

    def _place_pile(self, pile: Sequence[Figure], x: float, y: float) -> None:
        size, y = self._size_and_height(pile[0], y)
        if self._is_aloft(pile[0]):
            self._put(shadow(size), x, y + size * 0.42)
            y -= size * FLYING_HEIGHT
        passengers = passengers_in(pile)
        bearers = [figure for figure in pile if figure not in passengers]
        under = [figure for figure in bearers for _ in range(min(3, figure.members))][1:3]
        for depth, figure in reversed(list(enumerate(under, 1))):
            picture = token(figure.sheet, size, self._guise(figure), 0, self._players)
            self._put(picture, x - depth * size * PEEK, y - depth * size * PEEK / 2)
        for figure in reversed(bearers):
            self._mark_token(figure, x, y, size)
        self._place_token(bearers[0], x, y, size)
        for place, passenger in enumerate(passengers):  # along its carrier's shoulders
            seat = x + size * (0.6 * place / max(2, len(passengers) - 1) - 0.28), y - size * 0.28
            self._mark_token(passenger, *seat, size // 2)
            self._place_token(passenger, *seat, size // 2)

    def _put(self, picture: pygame.Surface, x: float, y: float) -> None:
        part, across, down = _trimmed(picture)
        self._pictures.append((part, (x + across, y + down)))

    def _mark_token(self, figure: Figure, x: float, y: float, size: int) -> None:
        """Its ring, if it has one, and its place to be clicked."""
        canvas, rect = self._canvas, pygame.Rect(x - size / 2, y - size / 2, size, size)
        if figure.id in self._selected or figure.id == self._mover:
            color = PAPER if figure.id in self._selected else SIGHT
            weight = canvas.px(7 if canvas.layout.scene else 3)
            ring = rect.inflate(canvas.px(8) + 2 * weight, canvas.px(8) + 2 * weight)
            pygame.draw.rect(canvas.surface, color, ring, weight, size // 3)
        if canvas.pointable:
            canvas.hit(rect.inflate(2, 2), "figure", figure.id)

    def _place_token(self, figure: Figure, x: float, y: float, size: int) -> None:
        canvas = self._canvas
        age = self._shot.fresh.get(figure.id, 1.0)
        if age < 1 and (mark := self._marks.get(figure.id)):
            pygame.draw.circle(
                canvas.surface, TONES[mark.tone], (x, y), size * 0.6 * (1 + age), canvas.px(9 * (1 - age))
            )
        spot, turns = self._shot.spots[figure.id], self._shot.camera.view and figure.side == "fleeing"
        heading = canvas.point(spot.at, 0.5, spot.way).heading if turns else 0
        picture = token(figure.sheet, size, self._guise(figure), heading, self._players)
        if signs := self._shot.signs.get(figure.id):
            picture = dressed(picture, size, signs)
        for part, across, down in posed(picture, size, self._shot.lit.poses.get(figure.id)):
            self._put(part, x + across, y + down)

    def _guise(self, figure: Figure) -> Guise:
        if figure.id == self._lifted or not (figure.in_view or self._canvas.shows_secrets):
            return "ghost"
        if not figure.seen:
            return "secret"
        return "out" if figure.status == "lost" else "solid"

    def _label(self, pile: Sequence[Figure]) -> tuple[Label, Plate]:
        canvas, shot, top = self._canvas, self._shot, pile[0]
        label, far_off = self.moved.get(top.id) or shot.spots[top.id].placing.label, None
        made = {} if shot.made is None else shot.made
        if not self._on_mat(top.id) and not (far_off := made.get(("pointer", top.id))):
            columns, state = {number: spot.at for number, spot in shot.spots.items()}, shot.as_drawn
            far_off = pointer(state.figures[top.id], state, columns, shot.camera, canvas.shows_secrets)
            made["pointer", top.id] = far_off
        key = label.style, far_off, self._mover, *((figure.id, self._marks.get(figure.id)) for figure in pile)
        if key not in made:
            made[key] = self._plates.of(pile, label.style, far_off)
        return label, made[key]

    def _place_label(self, pile: Sequence[Figure], x: float, y: float, written: list[pygame.FRect]) -> None:
        canvas, shot, top = self._canvas, self._shot, pile[0]
        label, plate = self._label(pile)
        rect = label.rect(plate, x, y).clamp(canvas.layout.mat)
        if shot.moving and self._fit.crowded and (label.tethered or rect.collidelist(written) >= 0):
            return  # labels are arranged for where a run ends
        written.append(rect)
        if label.tethered:
            paint_tether(canvas, top, (x, y), label, rect)
        self._place_plate(top, plate, rect, label.side)

    def _place_plate(self, figure: Figure, plate: Plate, rect: pygame.FRect, side: int) -> None:
        for picture, corner, tag in plate.laid(rect, side):
            self._pictures.append((picture, corner))
            if self._canvas.pointable:
                self._canvas.hit(picture.get_rect(topleft=corner), tag.kind, figure.id)

    def _paint_opened(self, pile: Sequence[Figure], x: float, y: float) -> pygame.Rect:
        """Beside the stack, on whichever side has more room."""
        canvas, px, mat = self._canvas, self._canvas.px, self._canvas.layout.mat
        size, row, margin = px(40), px(48), px(12)
        plates = [self._plates.of([figure], "line") for figure in pile]
        columns = ceil(len(pile) / max(1, (mat.height - 2 * margin) // row))
        rows = ceil(len(pile) / columns)
        column = min((mat.width - 2 * margin) // columns, max(p.width for p in plates) + row + 2 * margin)
        panel = pygame.Rect(0, 0, columns * column + margin, rows * row + 2 * margin)
        way = 1 if x < mat.centerx else -1
        panel.center = round(x + way * (panel.width / 2 + self._fit.token * 0.7)), round(y)
        panel.clamp_ip(mat)
        framed(canvas.surface, panel, PANEL, PAPER, px(14), px(2))
        self._pictures.clear()
        for place, (figure, plate) in enumerate(zip(pile, plates, strict=True)):
            left, top = panel.left + margin + place // rows * column, panel.top + margin + place % rows * row
            middle = left + row / 2, top + row / 2
            canvas.hit(pygame.Rect(left, top, column, row), "figure", figure.id)
            self._mark_token(figure, *middle, size)
            self._place_token(figure, *middle, size)
            self._place_plate(figure, plate, Label("line", 1, size * 0.8, 0).rect(plate, *middle), 1)
        canvas.surface.fblits(self._pictures)
        return panel
