"""How a token carries itself. Each motion has a movement and a shape, so it needs no label or colour."""

from functools import lru_cache
from math import cos, pi, sin

import pygame

from chasemat.mat.animation.spotlight import Pose
from chasemat.mat.palette import BAD, INK, PAPER, SIGHT, Color
from chasemat.mat.shapes import drawing, hex_of

Part = tuple[pygame.Surface, float, float]  # a picture, and how far across and down from the token's middle


def posed(token: pygame.Surface, size: int, pose: Pose | None) -> list[Part]:
    """From the bottom up."""
    if pose is None:
        return [(token, 0, 0)]
    age = min(1.0, pose.age)
    fading = 1 - age
    match pose.motion:
        case "stumble":  # it pitches forward in a cloud of dust, and stays askew
            turn = -12 * round((36 * min(1, 3 * age) + 50 * sin(pi * age) * fading) / 12)
            bounce = -size * 0.45 * abs(sin(2 * pi * age)) * fading
            return [(_shape("dust", size), 0, 0), (_turned(token, turn), 0, bounce)]
        case "sprint":  # it is stretched, and leaves streaks
            return [
                (_shape("streaks", size), -size * 0.35, 0),
                (_scaled(token, 1.1, 0.88), size * 0.25 * sin(pi * age), 0),
            ]
        case "rest":  # it settles on the ground, and breathes
            low = 0.05 * round(4 * age)
            breath = size * 0.08 * sin(4 * pi * age) * fading
            return [(_shape("seat", size), 0, 0), (_scaled(token, 1 - low, 1 - low), 0, breath)]
        case "crouch":  # to hide or to search
            low = 0.05 * round(4 * age)
            return [(_scaled(token, 1 - low, 1 - low), 0, 0)]
        case "catch" | "fight":  # it is jolted, and ringed by a chain or a clash
            jolt = size * 0.14 * sin(10 * pi * age) * fading
            return [(_shape(pose.motion, size), 0, 0), (token, jolt, 0)]
        case "contact":
            return [(token, size * 0.14 * sin(10 * pi * age) * fading, 0)]
        case "leap":  # it rises towards the eye
            height = round(4 * sin(pi * age)) / 4
            return [(_scaled(token, 1 + 0.3 * height, 1 + 0.3 * height), 0, -size * 0.4 * height)]
        case "deed":  # it draws back, and lets fly
            return [(token, -size * 0.3 * sin(2 * pi * age) * fading, 0)]
        case "run":
            return [(token, 0, -size * 0.07 * abs(sin(pi * pose.age)))]
    return [(token, 0, 0)]


@lru_cache(maxsize=64)
def _turned(token: pygame.Surface, degrees: int) -> pygame.Surface:
    turned = pygame.transform.rotozoom(token, degrees, 1)
    return turned.subsurface(token.get_rect(center=turned.get_rect().center).clip(turned.get_rect()))


@lru_cache(maxsize=64)
def _scaled(token: pygame.Surface, across: float, down: float) -> pygame.Surface:
    return pygame.transform.smoothscale_by(token, (across, down))


def _paint(color: Color) -> str:
    return f'fill="{hex_of(color)}" stroke="{hex_of(INK)}" stroke-width="3"'


def _around(count: int, *radii: float) -> list[tuple[float, float]]:
    turns = [(2 * pi * n / count, radii[n % len(radii)]) for n in range(count)]
    return [(round(85 + radius * cos(turn), 1), round(85 + radius * sin(turn), 1)) for turn, radius in turns]


@lru_cache(maxsize=24)
def _shape(name: str, size: int) -> pygame.Surface:
    """On a canvas of 170 by 170, of which the token fills the middle 100."""
    clash = " ".join(f"{x},{y}" for x, y in _around(24, 80, 54))
    bodies = {
        "dust": "".join(
            f'<circle cx="{x}" cy="{y}" r="{r}" {_paint(PAPER)}/>'
            for x, y, r in ((14, 96, 8), (154, 104, 9), (30, 118, 17), (138, 124, 15), (54, 130, 16))
        ),
        "streaks": "".join(
            f'<path d="M{x} {y}L110 {y - 10}V{y + 10}Z" {_paint(SIGHT)}/>'
            for x, y in ((20, 56), (2, 85), (20, 114))
        ),
        "seat": f'<ellipse cx="85" cy="116" rx="72" ry="22" {_paint(PAPER)}/>'
        f'<path d="M26 32h24v8L38 54h12v8H24v-8l12-14H26z" {_paint(PAPER)}/>',
        "catch": "".join(
            f'<circle cx="{x}" cy="{y}" r="11" fill="none" stroke="{hex_of(color)}" stroke-width="{width}"/>'
            for x, y in _around(20, 62)
            for color, width in ((INK, 9), (PAPER, 5))
        ),
        "fight": f'<polygon points="{clash}" {_paint(BAD)}/>',
    }
    return drawing(bodies[name], (170, 170), (round(size * 1.7), round(size * 1.7)))
