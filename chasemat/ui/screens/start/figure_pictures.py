"""How a figure looks on a button of the start screen."""

import pygame

from chasemat.core.scenario import Sheet
from chasemat.mat.layout import Scale
from chasemat.mat.palette import MUTED, side_color
from chasemat.mat.shapes import clear, die
from chasemat.mat.text import lettering
from chasemat.mat.tokens.token import token
from chasemat.play.planning.plan import Plan
from chasemat.ui.forms import sheet_preview
from chasemat.ui.widgets.theme import CORNER

_NARROW = 300  # a row that leaves the dice to its words


def pace_words(sheet: Sheet, plan: Plan) -> str:
    """Such as "4d6 · 120 ft", in the units of the game that is played."""
    feet = sheet_preview.pace_words(sheet.legs.movement, plan.options)
    pace = f"{sheet.legs.movement_dice}d6 · {feet}" if plan.keys.movement_dice else f"speed {feet}"
    return f"{pace} · {sheet.mount.name}" if sheet.mount else pace


def row_picture(sheet: Sheet, plan: Plan, size: tuple[int, int], px: Scale) -> pygame.Surface:
    """Token, name and pace, then the dice and the other numbers as far as there is room."""
    face = clear(*size)
    picture = token(sheet, min(px(54), round(size[1] * 0.78)), players=plan.scenario.players)
    face.blit(picture, picture.get_rect(center=(px(36), size[1] // 2)))
    left, middle, right = px(78), size[1] // 2, size[0] - px(12)
    name = lettering.write(
        face, sheet.name, px(22), bold=True, room=right - left, bottomleft=(left, middle + px(1))
    )

    words = pace_words(sheet, plan)
    if plan.game.shows_abilities:
        longer = f"{words} · Dex {sheet.dexterity:+} · Con {sheet.constitution:+}"
    elif plan.keys.uses("body_save"):
        body, speed = (plan.game.save_words(save, bare=True) for save in (sheet.body_save, sheet.speed_save))
        longer = f"{words} · saves {body} / {speed}"
    else:
        longer = f"{words} · Str {sheet.strength:+} · init {sheet.initiative:+}"
    words = longer if lettering.width(longer, px(20)) <= right - left else words
    if plan.sits_out(sheet):
        lettering.write(face, "sits out", px(20), MUTED, room=right - left, topleft=(left, middle))
        face.fill((255, 255, 255, 130), special_flags=pygame.BLEND_RGBA_MULT)
        return face
    line = lettering.write(face, words, px(20), MUTED, room=right - left, topleft=(left, middle))

    if plan.keys.movement_dice and size[0] > px(_NARROW):
        # Large beside both lines, or small beside the name.
        for side, after, y in (
            (px(30), max(name.right, line.right), middle),
            (px(19), name.right, name.centery),
        ):
            step = side + px(4)
            if after + px(10) + sheet.legs.movement_dice * step <= right:
                for number in range(sheet.legs.movement_dice):
                    place = right - (sheet.legs.movement_dice - number) * step + px(4), y - side // 2
                    face.blit(die(2 + number % 4, side), place)
                break
    return face


def tile_picture(sheet: Sheet, plan: Plan, size: tuple[int, int], px: Scale, framed: bool) -> pygame.Surface:
    """The token over the name."""
    face = clear(*size)
    if framed:
        pygame.draw.rect(
            face, side_color(sheet.side, plan.scenario.players), face.get_rect(), px(3), px(CORNER)
        )
    picture = token(sheet, min(px(72), size[1] - px(42)), players=plan.scenario.players)
    face.blit(picture, picture.get_rect(center=(size[0] // 2, (size[1] - px(24)) // 2)))
    lettering.write(face, sheet.name, px(19), room=size[0] - px(6), midbottom=(size[0] // 2, size[1] - px(5)))
    return face
