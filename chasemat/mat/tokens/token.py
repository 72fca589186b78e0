"""A figure's token. Pursuers are rounded squares, and the fleeing are circles that point ahead.

A pursuer whose portrait is round is a circle with no point.
"""

from functools import lru_cache
from typing import Literal

import pygame

from chasemat.core.frozen import Frozen
from chasemat.core.scenario import Players, Sheet, Side
from chasemat.files.disk.bundled import ICONS
from chasemat.mat.layout import Layout
from chasemat.mat.palette import INK, MUTED, PAPER, SECRET, Color, mix, side_color
from chasemat.mat.shapes import clear, drawing, hex_of, load_svg, tinted
from chasemat.mat.text import lettering
from chasemat.mat.tokens.portraits import portrait_of

# "secret": the GM sees it and the table does not. "ghost": it is not where it is drawn.
Guise = Literal["solid", "secret", "ghost", "out"]

MARGIN = 0.25  # of the token's size on every side, for its point and shadow

# On a canvas of 150 by 150, of which the token fills the middle 100.
_OUTLINES = {
    "pursuing": "M48 25H102Q125 25 125 48V102Q125 125 102 125H48Q25 125 25 102V48Q25 25 48 25Z",
    "fleeing": "M111 40L143 75L111 110A50 50 0 1 1 111 40Z",
    "round": "M25 75A50 50 0 1 1 125 75A50 50 0 1 1 25 75Z",
}
_FACES = {
    "pursuing": '<rect x="34" y="34" width="82" height="82" rx="16" fill="{}"/>',
    "fleeing": '<circle cx="75" cy="75" r="41" fill="{}"/>',
    "round": '<circle cx="75" cy="75" r="41" fill="{}"/>',
}

_SCALES = {"tiny": 0.7, "small": 0.85, "medium": 1, "large": 1.18, "huge": 1.36, "gargantuan": 1.55}
FLYING_HEIGHT = 0.2  # of its size, by which a flier's token is lifted off its shadow
_NARROWEST_LANE = 70  # px at 1080p: a token of 64, or two rows of words
_MOST_LARGE = 16  # figures that keep large tokens


def token(
    sheet: Sheet, size: int, guise: Guise = "solid", heading: float = 0, players: Players = "pursuing"
) -> pygame.Surface:
    """Centred on a square that is wider than `size` by the margins. A quarry's points along `heading`."""
    mount = sheet.mount and (sheet.mount.icon or "horse")
    turn = round(heading / 30) * 30 % 360 if sheet.side == "fleeing" else 0
    return _token(sheet.side, color_of(sheet, players), sheet.icon, sheet.portrait, size, guise, mount, turn)


@lru_cache(maxsize=16)
def shadow(size: int) -> pygame.Surface:
    """What lies on the road under a flier. Its pale rim shows it on a dark road."""
    body = "".join(
        f'<ellipse cx="60" cy="20" rx="{across}" ry="{down}" fill="{color}" fill-opacity="{opacity}"/>'
        for across, down, color, opacity in (
            (58, 19, "#fff", 0.22),
            (53, 16, "#000", 0.55),
            (42, 11, "#000", 0.7),
        )
    )
    return drawing(body, (120, 40), (round(size * 1.2), max(1, round(size * 0.4))))


def color_of(sheet: Sheet, players: Players) -> Color:
    return _rgb(sheet.color) if sheet.color else side_color(sheet.side, players)


def number_of(sheet: Sheet) -> str:
    """The 2 of "Wolf 2"."""
    _, space, last = sheet.name.rpartition(" ")
    return last if space and len(last) <= 2 and last.isdecimal() else ""


@lru_cache(maxsize=160)
def _token(
    side: Side,
    ring: Color,
    icon: str | None,
    portrait: str | None,
    size: int,
    guise: Guise,
    mount: str | None,
    turn: int,
) -> pygame.Surface:
    ring = mix(ring, MUTED, 0.55) if guise == "out" else ring
    whole = (round(size * (1 + 2 * MARGIN)),) * 2
    shape = "round" if side == "pursuing" and portrait and portrait_of(portrait).is_round else side
    outline, ink, turned = _OUTLINES[shape], hex_of(INK), f"rotate({turn} 75 75)"
    if guise in ("secret", "ghost"):
        edge = hex_of(SECRET if guise == "secret" else ring)
        # SDL's SVG reader garbles a dashed curve, so the gaps are spokes drawn over a solid line.
        spokes = "".join(
            f'<path d="M75 21v14" transform="rotate({turn + each} 75 75)"/>' for each in range(150, 420, 30)
        )
        body = (
            f'<path d="{outline}" transform="{turned}" fill="{ink}" fill-opacity=".7" '
            f'stroke="{edge}" stroke-width="6"/>'
            f'<g stroke="{ink}" stroke-width="8">{spokes}</g>'
        )
    else:
        body = (
            f'<path d="{outline}" transform="translate(5 7) {turned}" fill-opacity=".4"/>'
            f'<path d="{outline}" transform="{turned}" fill="{hex_of(ring)}" '
            f'stroke="{ink}" stroke-width="3"/>' + _FACES[shape].format(ink)
        )
    picture = _blank(body, whole[0]).copy()
    face = _portrait(portrait, shape, picture.size) if portrait else _icon(icon, ring, round(size * 0.8))
    face = tinted(face, (255, 255, 255), 130) if guise == "ghost" else face
    picture.blit(face, face.get_rect(center=picture.get_rect().center))
    if mount:
        badge = _mount_badge(mount, round(size * 0.66))
        badge = badge if guise in ("solid", "out") else tinted(badge, (255, 255, 255), 170)
        picture.blit(badge, badge.get_rect(center=(whole[0] * 0.235, whole[1] * 0.67)))
    return picture


@lru_cache(maxsize=32)
def _blank(body: str, side: int) -> pygame.Surface:
    """A token with no face, which is the same for all of a side."""
    return drawing(body, (150, 150), (side, side))


def _mount_badge(icon: str, size: int) -> pygame.Surface:
    """It is pale, so that it is not taken for a passenger, who has a side's colour."""
    disc = "".join(
        f'<circle cx="50" cy="50" r="{radius}" fill="{hex_of(color)}"/>'
        for radius, color in ((50, INK), (47, PAPER), (42, INK))
    )
    badge, picture = drawing(disc, (100, 100), (size, size)), _icon(icon, PAPER, round(size * 0.76))
    badge.blit(picture, picture.get_rect(center=badge.get_rect().center))
    return badge


def _rgb(color: str) -> Color:
    red, green, blue = bytes.fromhex(color[1:])
    return red, green, blue


def _icon(name: str | None, ring: Color, size: int) -> pygame.Surface:
    # A dark ring would leave its icon lost on the dark face.
    return tinted(_white_icon(name, size), mix(ring, (255, 255, 255), 0.3 if sum(ring) > 400 else 0.65))


@lru_cache(maxsize=128)
def _white_icon(name: str | None, size: int) -> pygame.Surface:
    path = ICONS / f"{name}.svg"
    return load_svg(path if path.is_file() else ICONS / "runner.svg", (size, size))


def _portrait(portrait: str, shape: str, canvas: tuple[int, int]) -> pygame.Surface:
    side_length = round(canvas[0] * 84 / 150)
    face = clear(*canvas)
    photo = pygame.transform.smoothscale(portrait_of(portrait).picture, (side_length, side_length))
    face.blit(photo, photo.get_rect(center=face.get_rect().center))
    face.blit(drawing(_FACES[shape].format("#fff"), (150, 150), canvas), special_flags=pygame.BLEND_RGBA_MULT)
    return face


class Fit(Frozen):
    """How large tokens and their labels are, in pixels, for so many figures on so wide a road."""

    lanes: int
    token: int
    text: int  # of names
    small: int  # of the words beside them
    gap: int  # between a token and its label
    below: bool  # there is room for names under their tokens
    crowded: bool  # figures share lanes
    least: int = 4  # the size below which no token goes, however small its figure
    sparse: bool = False  # a label is a name, and what lasts is shown on the token

    @property
    def raised(self) -> float:
        """How far above the middle of its lane a token stands, to leave room for a label below it."""
        return self.text * 0.75 if self.below else 0

    def size_of(self, sheet: Sheet) -> int:
        """Of this figure's token. Where lanes are narrow, a large one outgrows its own only a little."""
        more = _SCALES[sheet.legs.size] - 1
        return max(self.least, round(self.token * (1 + (more if self.below or more < 0 else more / 2))))

    def rise_of(self, sheet: Sheet) -> float:
        """How far its token is moved up, so that tokens of every size stand on the labels below them."""
        return (self.size_of(sheet) - self.token) / 2 if self.below else 0


def fit_for(count: int, layout: Layout) -> Fit:
    px, height = layout.px, layout.road.height
    lanes = max(3, min(count, 8 if count <= _MOST_LARGE else 12, height // px(_NARROWEST_LANE)))
    lane = height / lanes
    below = lane >= px(170 if layout.scene else 112) and count <= lanes
    text = px(28 if lane >= px(130) else 24 if lane >= px(80) else lettering.SMALLEST)
    if layout.scene and count <= _MOST_LARGE:
        text = px(38 if lane >= px(110) else 34 if lane >= px(85) and count <= lanes else 28)
    small = max(px(lettering.SMALLEST), text - px(2))
    largest = 120 if count <= _MOST_LARGE else 64 if count <= 2 * _MOST_LARGE else 48
    token = min(px(largest), lane - (text * 1.6 if below else px(6)))
    return Fit(lanes, max(4, int(token)), text, small, px(5), below, count > lanes, sparse=layout.scene)
