"""The address to join, as a QR code and in letters."""

from functools import lru_cache

import pygame
import segno

from chasemat.mat.layout import Scale
from chasemat.mat.palette import MUTED, NIGHT, PAPER, SIGHT
from chasemat.mat.text import lettering

_STEPS = ("1  Get on the same Wi-Fi as the GM.", "2  Point your camera at the code.", "3  Pick your figure.")


@lru_cache(maxsize=2)
def qr_code(address: str, most: int) -> pygame.Surface:
    """With its margin of four modules, and as large as whole pixels allow."""
    rows = list(segno.make_qr(address, error="m").matrix_iter(border=4))
    side = len(rows)
    small = pygame.image.frombytes(
        b"".join(b"\0\0\0" if d else b"\xff\xff\xff" for r in rows for d in r), (side, side), "RGB"
    )
    return pygame.transform.scale_by(small, max(1, most // side))


def paint_invitation(surface: pygame.Surface, address: str) -> None:
    """Over the whole TV, since a code must be a tenth as wide as it is far from the phone."""
    px, whole = Scale(surface.size), surface.get_rect()
    surface.fill(NIGHT)
    code = qr_code(address, px(900))
    place = surface.blit(code, code.get_rect(center=(whole.centerx - px(460), whole.centery - px(50))))
    left, y = whole.centerx + px(60), place.top + px(190)
    y = lettering.write(surface, "Play from your phone", px(76), SIGHT, True, topleft=(left, y)).bottom + px(
        50
    )
    for step in _STEPS:
        y = lettering.write(surface, step, px(46), PAPER, topleft=(left, y)).bottom + px(26)
    lettering.write(surface, "There is nothing to install.", px(36), MUTED, topleft=(left, y + px(24)))
    size = lettering.size_to_fit(address, map(px, (64, 54, 44)), px(34), px(1860), True)
    lettering.write(surface, address, size, PAPER, True, center=(whole.centerx, whole.centery + px(470)))
