"""The figures on the mat: trails, tokens, names, marks, and the markers of those beyond its edge."""

from functools import lru_cache
from math import sin

import pygame

from chasemat.core.state import Figure, Intent
from chasemat.core.terrain import FEET_PER_SPACE
from chasemat.mat import lettering
from chasemat.mat.camera import CARD_SHARE
from chasemat.mat.canvas import Canvas
from chasemat.mat.marks import STUMBLES
from chasemat.mat.palette import BAD, DANGER, GOOD, INK, MUTED, PAPER, RAISED, SIDES, SIGHT, Color
from chasemat.mat.shapes import clear, pill
from chasemat.mat.shot import Spot
from chasemat.mat.tokens import Guise, number_of, token

_Part = tuple[pygame.Surface, str]  # a piece of a figure's plate, and the kind of thing that it is


def paint_figures(canvas: Canvas, selected: int | None, lifted: int | None, controls: bool) -> None:
    shot, road = canvas.shot, canvas.layout.road
    raised = canvas.px(17) if shot.fit.below else 0
    placed = []
    for number, spot in shot.spots.items():
        figure = canvas.state.figures[number]
        x, y = canvas.x(spot.at) + spot.berth.shift, road.top + spot.berth.lane * road.height - raised
        if spot.tail is not None:
            _paint_trail(canvas, figure, canvas.x(spot.tail), x, y)
        if 0 <= x <= road.right or figure.in_chase:
            placed.append((figure, spot, x, y))

    centres = {figure.id: (x, y) for figure, _, x, y in placed}
    for figure, *_ in placed:
        if figure.side == "fleeing" and figure.partner in centres:
            for color, weight in ((INK, 12), (BAD, 6)):
                pygame.draw.line(
                    canvas.surface, color, centres[figure.id], centres[figure.partner], canvas.px(weight)
                )

    for figure, spot, x, y in placed:
        beyond = -1 if x < 0 else 1 if x > road.right else 0
        size = shot.fit.token * (3 if beyond else 4) // 4
        x = min(road.right - size, max(size, x)) if beyond else x
        guise = "ghost" if figure.id == lifted else _guise(figure, canvas.secrets)
        body = _paint_token(canvas, figure, guise, size, (x, y), figure.id == selected)
        _paint_plate(canvas, figure, _plate(canvas, figure, spot, beyond, controls), body, spot.berth.side)


def _guise(figure: Figure, secrets: bool) -> Guise:
    if not figure.seen:
        return "secret" if secrets else "ghost"
    return "out" if figure.status == "lost" else "solid"


def _paint_trail(canvas: Canvas, figure: Figure, tail: float, x: float, y: float) -> None:
    """Behind a figure that has gained on the mat, and ahead of one that has fallen back."""
    width = canvas.layout.mat.width
    gained = x > tail
    start, end = (min(width, max(0, edge)) for edge in sorted((tail, x)))
    trail = _trail(SIDES[figure.side], gained, width, max(2, canvas.shot.fit.token // 3))
    part = (0 if gained else width - (end - start), 0, end - start, trail.height)
    canvas.surface.blit(trail, (start, y - trail.height // 2), part)


@lru_cache(maxsize=8)
def _trail(color: Color, gained: bool, length: int, height: int) -> pygame.Surface:
    """It fades out at the tail, and its chevrons point the way that the figure went."""
    trail = clear(length, height)
    trail.fill((*color, 165 if gained else 95))
    for x in range(0, length, height * 3 // 2):
        point = [(x, 0), (x + height // 4, 0), (x + 3 * height // 4, height // 2), (x + height // 4, height)]
        pygame.draw.polygon(trail, (*color, 40), [*point, (x, height), (x + height // 2, height // 2)])
    for x in range(5 * height):
        trail.fill((255, 255, 255, 30 + 225 * x // (5 * height)), (x, 0, 1, height), pygame.BLEND_RGBA_MULT)
    return trail if gained else pygame.transform.flip(trail, True, False)


def _paint_token(
    canvas: Canvas, figure: Figure, guise: Guise, size: int, centre: tuple[float, float], selected: bool
) -> pygame.Rect:
    px, shot = canvas.px, canvas.shot
    picture = token(figure.sheet, size, guise)
    age = shot.fresh.get(figure.id, 1.0)
    if age < 1 and (mark := shot.marks.get(figure.id)):
        pygame.draw.circle(canvas.surface, mark.color, centre, size * (0.6 + 0.6 * age), px(9 * (1 - age)))
        if mark == STUMBLES:
            centre = centre[0], centre[1] + size * 0.16 * sin(18 * age) * (1 - age)
    body = pygame.Rect(0, 0, size, size).move_to(center=centre)
    if selected or (figure.id == canvas.state.turn and canvas.state.moving is None and not canvas.state.over):
        pygame.draw.rect(
            canvas.surface, PAPER if selected else SIGHT, body.inflate(px(14), px(14)), px(3), size // 3
        )
    canvas.put(picture, center=centre)
    canvas.hit(body.inflate(px(4), px(2)), "figure", figure.id)
    return body


def _plate(canvas: Canvas, figure: Figure, spot: Spot, beyond: int, controls: bool) -> list[_Part]:
    """From the token outwards."""
    shot, fit = canvas.shot, canvas.shot.fit
    small = canvas.px(lettering.SMALLEST)
    if not spot.berth.side:
        return []
    name = lettering.fit(figure.name, fit.text, fit.name_room, True)
    parts = [(pill(name, fit.text, PAPER if figure.in_chase else MUTED, INK), "figure")]
    mark, intent = shot.marks.get(figure.id), shot.intents.get(figure.id)
    burden = -figure.fatigue if canvas.state.scenario.rules == "track" else figure.next_check
    extras: list[_Part] = []
    if beyond:
        words = _distance(canvas, figure, spot) if canvas.secrets or figure.seen else "Last seen"
        extras.append(
            (pill(words, small, INK, SIDES[figure.side], "left" if beyond < 0 else "right"), "figure")
        )
    if mark and (not beyond or (canvas.secrets and not figure.seen)):
        extras.append((pill("" if fit.crowded else mark.word, small, INK, mark.color, mark.glyph), "figure"))
    if burden and figure.in_chase and (canvas.secrets or figure.seen):
        colors = (INK, GOOD) if burden > 0 else (PAPER, DANGER)
        extras.append((pill(f"{burden:+}".replace("-", "−"), small, *colors), "figure"))
    if intent and (controls or intent != "run"):
        extras.append((_intent_pill(figure, intent, small, fit.crowded), "intent"))
    if fit.crowded:  # its berth has room for one, and an intent to run says the least
        extras = sorted(extras, key=lambda part: part[1] == "intent" and intent == "run")[:1]
    return parts + extras


def _intent_pill(figure: Figure, intent: Intent, size: int, brief: bool) -> pygame.Surface:
    hiding = figure.status == "hiding"
    if intent == "run" and not hiding:
        return pill("", size, PAPER, RAISED, "run")
    words = {"run": "Will bolt", "rest": "Will stay" if hiding else "Will rest", "search": "Will search"}[
        intent
    ]
    return pill("" if brief else words, size, SIGHT, RAISED, intent)


def _distance(canvas: Canvas, figure: Figure, spot: Spot) -> str:
    """From the nearest opponent, or failing that from the middle of the mat."""
    shot = canvas.shot
    opponents = [
        shot.spots[other.id].at
        for other in canvas.state.figures.values()
        if other.side != figure.side and other.in_chase and (canvas.secrets or other.seen)
    ]
    nearest = min(opponents or [shot.camera.left + shot.camera.spaces / 2], key=lambda at: abs(at - spot.at))
    return (
        f"{round(abs(spot.at - nearest)) * FEET_PER_SPACE:,} ft {'ahead' if spot.at > nearest else 'behind'}"
    )


def _paint_plate(canvas: Canvas, figure: Figure, parts: list[_Part], body: pygame.Rect, side: int) -> None:
    px, mat = canvas.px, canvas.layout.mat
    if not parts:
        if number := number_of(figure.sheet):
            canvas.put(pill(number, px(18), PAPER, INK), bottomright=(body.right + px(8), body.bottom))
        return
    gap = px(4)
    width = sum(part.width + gap for part, _ in parts) - gap
    right = mat.right * (1 if canvas.state.scenario.rules == "track" else 1 - CARD_SHARE) - gap
    if canvas.shot.fit.below:
        side, y = 1, body.bottom + px(20)
        x = max(gap, min(right - width, body.centerx - parts[0][0].width / 2))
    else:
        starts = {-1: body.left - px(8), 1: body.right + max(px(8), body.width // 5)}
        side = side if 0 <= starts[side] + side * width <= right else -side
        x, y = starts[side], body.centery
    for part, kind in parts:
        canvas.hit(canvas.put(part, **{"midleft" if side > 0 else "midright": (x, y)}), kind, figure.id)
        x += side * (part.width + gap)
