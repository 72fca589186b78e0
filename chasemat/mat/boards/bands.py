"""Range bands on the mat: the ranges behind the rearmost quarry, and the steps ahead of it."""

import pygame

from chasemat.boards import Bands
from chasemat.core.phrases import reckoning
from chasemat.core.state import Figure, State
from chasemat.mat.animation.camera import STAYS, Camera, Lens, in_play
from chasemat.mat.animation.shot import Shot
from chasemat.mat.boards.map_fog import hide_unseen
from chasemat.mat.boards.picture import Picture
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Layout
from chasemat.mat.palette import BAD, DANGER, GOOD, INK, MUTED, NIGHT, PANEL, PAPER, RAISED, SIGHT, mix
from chasemat.mat.panels.card import CARD_SHARE
from chasemat.mat.panels.header import paint_order
from chasemat.mat.scenery import heap_picture
from chasemat.mat.shapes import box, dashes, pill
from chasemat.mat.text import lettering

_SCENERY_A_ROUND = 12 / 32  # widths
_OFF_THE_MAT = 4  # bands
_BESIDE = 0.22  # of a band: the nearest one holds both sides


class BandsPicture(Picture[Bands]):
    card_share = CARD_SHARE
    gif_speed = 1.0

    def steps_ahead(self, state: State) -> int:
        """How many steps are marked ahead of the nearest band."""
        origin = self.board.origin(state)
        return min(self.board.furthest, max([1, *(figure.at - origin for figure in in_play(state, True))]))

    def camera(self, state: State, shows_secrets: bool, lens: Lens) -> Camera:
        taken = 1 - len(state.queue) / len(state.order) if state.round > state.played and state.order else 0
        spaces = (len(self.board.names) + self.steps_ahead(state) + 2 * _BESIDE) / (1 - CARD_SHARE)
        ground = (state.played + taken) * _SCENERY_A_ROUND
        return Camera(-self.board.furthest - self._drift(state), spaces, ground)

    def _drift(self, state: State) -> int:
        """The camera holds still for a round, so that the quarry's own gains and losses are seen as moves."""
        here, running = self.board.origin(state), [f.at for f in state.figures.values() if f.in_chase]
        quarry = [f for f in state.figures.values() if f.side == "fleeing" and f.takes_part(state.round)]
        began = min((state.starts.get(figure.id, figure.at) for figure in quarry), default=here)
        room_ahead = max(0, self.steps_ahead(state) - (max(running, default=here) - here))
        room_behind = max(0, self.board.furthest - (here - min(running, default=here)))
        return max(-room_behind, min(room_ahead, here - began))

    def column(self, figure: Figure, state: State, fog: float | None) -> float | None:
        """One that gets away runs off the mat, and those who fight or are held drop off the back of it."""
        if not figure.takes_part(state.round):
            return -self.board.furthest - _OFF_THE_MAT if figure.status in STAYS else None
        if figure.status == "escaped" and figure.seen and figure.how not in ("hid", "cold"):
            return 2 * self.steps_ahead(state) + _OFF_THE_MAT
        rear = -self.board.furthest - min(0, self._drift(state)) - _BESIDE
        steps = min(self.steps_ahead(state), max(rear, figure.at - self.board.origin(state)))
        if steps or figure.partner is not None:
            return steps
        return _BESIDE if figure.side == "fleeing" else -_BESIDE

    def place_at(self, shot: Shot, layout: Layout, point: tuple[float, float]) -> int:
        furthest = self.board.origin(shot.state) + self.steps_ahead(shot.state)
        return min(furthest, super().place_at(shot, layout, point))

    def _bands(self, canvas: Canvas) -> list[tuple[int, pygame.Rect]]:
        road, steps = canvas.layout.road, range(-self.board.furthest, self.steps_ahead(canvas.state) + 1)
        edges = ((step, round(canvas.x(step - 0.5)), round(canvas.x(step + 0.5))) for step in steps)
        return [(step, road.move_to(left=left, width=right - left)) for step, left, right in edges]

    def _lit(self, state: State) -> int | None:
        """The band of the front pursuer."""
        return None if (gap := self.board.gap(state)) is None else -gap

    def paint(self, canvas: Canvas) -> None:
        hide_unseen(canvas)
        px, mat, lit = canvas.px, canvas.layout.mat, self._lit(canvas.state)
        for step, band in self._bands(canvas):
            if step < 0:  # the further behind, the darker
                shade = mix((255, 255, 255), (120, 128, 170), -step / self.board.furthest)
                left = 0 if step == -self.board.furthest else max(0, band.left)
                area = pygame.Rect(left, mat.top, max(0, band.right - left), mat.height)
                canvas.surface.fill(shade, area, pygame.BLEND_RGB_MULT)
            dashes(canvas.surface, band.right, band, SIGHT if step in (-1, 0) else MUTED, px(3))
            sizes, room = map(px, (36, 30, 26) if canvas.layout.scene else (26,)), band.width * 0.84
            size = lettering.size_to_fit(self.board.band(0), sizes, px(lettering.SMALLEST), room, True)
            colors = (INK, SIGHT) if step == lit else (PAPER, INK)
            sign = pill(self.board.band(step), size, *colors)
            canvas.sign(sign, center=(band.centerx, (mat.top + band.top) // 2))
            if canvas.layout.scene and step == lit and step <= 0:  # what can be done from the nearest range
                note = pill(f"{self.board.band(step)}: {self.board.notes[-step]}", px(36), INK, PAPER)
                place = note.get_rect(center=(band.centerx, (band.bottom + mat.bottom) // 2)).clamp(mat)
                canvas.sign(note, topleft=place.topleft)
        self._paint_dropped(canvas)

        check = canvas.shot.last_check
        if check and not canvas.layout.scene and check.figure in canvas.state.figures:
            room, size = mat.width * (1 - CARD_SHARE), px(24)
            name = lettering.fit(canvas.state.figures[check.figure].name, size, px(260), True)
            color, glyph = {True: (GOOD, "tick"), False: (BAD, "cross"), None: (PAPER, "die")}[check.passed]
            words = lettering.fit(f"{name}: {reckoning(check)}", size, room - px(80), True)
            canvas.put(
                pill(words, size, color, INK, glyph),
                center=(room / 2, (canvas.layout.road.bottom + mat.bottom) // 2),
            )

    def _paint_dropped(self, canvas: Canvas) -> None:
        """Each lies just ahead of the nearest figure that has yet to pass it."""
        spots, figures, size = canvas.shot.spots, canvas.state.figures, canvas.shot.fit.token
        rear_first = sorted((each for each in spots if figures[each].in_chase), key=lambda n: spots[n].at)
        for hurdle, number in {h: each for each in rear_first for h in figures[each].hurdles}.items():
            x, y, _ = canvas.point(spots[number].at, spots[number].placing.lane)
            heap = heap_picture(hurdle.name, size * 3 // 2)
            rect = canvas.put(heap, center=(x + size * 1.25, y - canvas.shot.fit.raised))
            words = lettering.fit(hurdle.name, canvas.px(26), canvas.px(320), True)
            canvas.sign(pill(words, canvas.px(26), PAPER, DANGER), midbottom=rect.midtop)

    def paint_overview(self, canvas: Canvas, area: pygame.Rect) -> None:
        paint_order(canvas, area)

    def paint_scale(self, canvas: Canvas) -> None:
        """Under each band, what can be done from it."""
        area, px = canvas.layout.numbers, canvas.px
        canvas.surface.fill(NIGHT, area)
        for step, band in self._bands(canvas):
            cell = pygame.Rect(band.left, area.top, band.width, area.height)
            cell.inflate_ip(-px(6), -px(12))
            box(canvas.surface, cell, RAISED if step == self._lit(canvas.state) else PANEL, px(10))
            words = "ahead" if step > 0 else self.board.notes[-step]
            size = lettering.size_to_fit(words, map(px, (30, 26)), px(22), cell.width - px(12))
            lettering.write(canvas.surface, words, size, PAPER, room=cell.width, center=cell.center)
