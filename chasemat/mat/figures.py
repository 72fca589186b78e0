"""The figures on the mat, and the markers of those beyond its edge.

This runs for every figure in every frame, so it only places cached pictures, and blits them in one call.
"""

from math import sin

import pygame

from chasemat.core.state import IN_CHASE, Figure
from chasemat.mat.canvas import Canvas
from chasemat.mat.palette import BAD, INK, PAPER, SIDES, SIGHT, TONES
from chasemat.mat.plates import Plate, plate
from chasemat.mat.tokens import Guise, token
from chasemat.mat.trails import paint_trail
from chasemat.rules import rules_of
from chasemat.rules.kit.check_words import STUMBLES
from chasemat.rules.told import Mark


class Figures:
    def __init__(
        self, canvas: Canvas, selected: int | None, lifted: int | None, offers_intents: bool
    ) -> None:
        self._canvas, self._shot, self._fit = canvas, canvas.shot, canvas.shot.fit
        self._selected, self._lifted, self._offers_intents = selected, lifted, offers_intents
        state = canvas.state
        self._rules = rules_of(state.scenario)
        self._mover = None if self._rules.BOARD.has_route or state.over else state.turn
        self._gap = canvas.px(8)
        self._right = canvas.layout.mat.right * (1 - canvas.shot.board.card_share) - self._gap
        self._pictures: list[tuple[pygame.Surface, tuple[float, float]]] = []

    def paint(self) -> None:
        canvas, figures, road = self._canvas, self._canvas.state.figures, self._canvas.layout.road
        top, height, width = (
            road.top - (self._fit.text * 0.75 if self._fit.below else 0),
            road.height,
            road.width,
        )
        centres = {}
        for number, (at, placing, tail) in self._shot.spots.items():
            figure, x, y = figures[number], canvas.x(at) + placing.shift, top + placing.lane * height
            if tail is not None:
                paint_trail(canvas, SIDES[figure.sheet.side], canvas.x(tail), x, y)
            if 0 <= x <= width or figure.status in IN_CHASE:
                centres[number] = x, y
                self._place(figure, x, y, placing.side, -1 if x < 0 else x > width)

        for number, centre in centres.items():
            if (partner := figures[number].partner) is not None and partner > number and partner in centres:
                for color, weight in ((INK, 12), (BAD, 6)):
                    pygame.draw.line(canvas.surface, color, centre, centres[partner], canvas.px(weight))
        canvas.surface.fblits(self._pictures)

    def _place(self, figure: Figure, x: float, y: float, side: int, beyond: int) -> None:
        canvas, size = self._canvas, self._fit.token
        if beyond:
            size = size * 3 // 4
            x = min(canvas.layout.mat.width - size, max(size, x))
        self._place_token(figure, x, y, size)
        if side:
            self._place_plate(figure, self._plate(figure, beyond), x, y, size, side)

    def _place_token(self, figure: Figure, x: float, y: float, size: int) -> None:
        canvas, number = self._canvas, figure.id
        age = self._shot.fresh.get(number, 1.0)
        if age < 1 and (mark := self._shot.marks.get(number)):
            pygame.draw.circle(
                canvas.surface, TONES[mark.tone], (x, y), size * 0.6 * (1 + age), canvas.px(9 * (1 - age))
            )
            if mark == STUMBLES:
                y += size * 0.16 * sin(18 * age) * (1 - age)
        if number in (self._selected, self._mover):
            ring = pygame.Rect(x - size / 2, y - size / 2, size, size).inflate(canvas.px(14), canvas.px(14))
            pygame.draw.rect(
                canvas.surface, PAPER if number == self._selected else SIGHT, ring, canvas.px(3), size // 3
            )

        guise: Guise = "out" if figure.status == "lost" else "solid"
        if not figure.seen or number == self._lifted:
            guise = "secret" if canvas.secrets and number != self._lifted else "ghost"
        picture = token(figure.sheet, size, guise)
        self._pictures.append((picture, (x - picture.width / 2, y - picture.height / 2)))
        if canvas.pointable:
            canvas.hit(pygame.Rect(x - size / 2, y - size / 2, size, size).inflate(2, 2), "figure", number)

    def _plate(self, figure: Figure, beyond: int) -> Plate:
        shot, in_chase = self._shot, figure.status in IN_CHASE
        known = self._canvas.secrets or figure.seen
        mark, intent = shot.marks.get(figure.id), shot.intents.get(figure.id)
        marks: tuple[Mark, ...] = (mark.wordless() if self._fit.crowded else mark,) if mark else ()
        if beyond:
            unknown = "Runs on ahead" if figure.ahead else "Last seen"
            words = self._distance(figure) if self._canvas.secrets or figure.in_view else unknown
            pointer = Mark(
                "left" if beyond < 0 else "right", words, "quarry" if figure.side == "fleeing" else "pursuer"
            )
            marks = (pointer, *marks) if known and not figure.seen else (pointer,)
        burden = self._rules.burden(figure) if in_chase and known else 0
        intent = intent if self._offers_intents or (intent and intent.words) else None
        return plate(
            self._fit,
            self._fit.name(figure.sheet),
            not in_chase,
            marks,
            burden,
            intent,
        )

    def _distance(self, figure: Figure) -> str:
        """From the nearest opponent, or failing that from the middle of the mat."""
        spots, camera, side = self._shot.spots, self._shot.camera, figure.sheet.side
        here = spots[figure.id].at
        leads = [
            here - spots[other.id].at
            for other in self._canvas.state.figures.values()
            if other.sheet.side != side and other.in_chase and (other.in_view or self._canvas.secrets)
        ]
        lead = min(leads or [here - camera.left - camera.spaces / 2], key=abs)
        return f"{self._rules.BOARD.distance(round(abs(lead)))} {'ahead' if lead > 0 else 'behind'}"

    def _place_plate(self, figure: Figure, plate: Plate, x: float, y: float, size: int, side: int) -> None:
        gap = self._gap
        if self._fit.below:
            side, y = 1, y + size / 2 + self._fit.text * 0.8
            x = max(gap, min(self._right - plate.width, x - plate.parts[0].picture.width / 2))
        else:
            behind, ahead = x - size / 2 - gap, x + size / 2 + max(gap, size / 5)  # past a quarry's point
            side = 1 if behind - plate.width < 0 else -1 if ahead + plate.width > self._right else side
            x = ahead if side > 0 else behind
        for picture, start, kind in plate.parts:
            corner = x + start if side > 0 else x - start - picture.width, y - picture.height / 2
            self._pictures.append((picture, corner))
            if self._canvas.pointable:
                self._canvas.hit(picture.get_rect(topleft=corner), kind, figure.id)
