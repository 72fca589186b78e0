"""A sheet at a glance: its token, its pace and what it rolls."""

from functools import partial

import pygame

from chasemat.core.reading.movement import FEET_PER_POINT, SPEED_PER_POINT, feet_a_round
from chasemat.core.reading.rates import Mode
from chasemat.core.scenario import Sheet
from chasemat.core.skills import skill_on
from chasemat.files.scenario.keyed import Options
from chasemat.mat.layout import Scale
from chasemat.mat.palette import MUTED, NIGHT
from chasemat.mat.shapes import box, die
from chasemat.mat.text import lettering
from chasemat.mat.tokens.token import token

_MOST_DICE_SHOWN = 6
_ROLLED = ("hide", "notice", "track")


def token_within(sheet: Sheet, height: int, options: Options) -> pygame.Surface:
    """A token for a button of this height. Only its empty margin reaches beyond."""
    return token(sheet, round(height * 0.72), players=options.players)


def pace_words(points: float, options: Options) -> str:
    unit = options.keys.places.unit
    if options.by_round and not options.in_speed:
        return f"{feet_a_round(points):.0f} {unit}"
    return f"{points * float(SPEED_PER_POINT if options.in_speed else FEET_PER_POINT):g} {unit}"


def summary(sheet: Sheet, options: Options, moves: Mode | None = None) -> str:
    """Such as "fly 60 ft · saves +1 / +2 · stealth +6"."""
    pace = pace_words(sheet.movement, options)
    words = [pace if moves in (None, "walk") else f"{moves} {pace}"]
    if options.keys.uses("body_save") and options.keys.shows("body_save"):
        written = partial(options.game.save_words, bare=True)
        words.append(f"saves {written(sheet.body_save)} / {written(sheet.speed_save)}")
    trained = [
        skill for name in ("athletics", *_ROLLED) if (skill := skill_on(sheet, name)).word in sheet.skills
    ]
    texts = (options.game.skill_text(sheet, word) for word, _ in trained[-3:])
    return " · ".join([*words, *map(" ".join, texts)])


def rolls_words(sheet: Sheet, options: Options) -> str:
    """Such as "Hide +9 (stealth) · Notice +1 (wisdom) · Track +0"."""
    if (game := options.game).named and (game.rolls_under or not game.has_skills):
        return " · ".join(f"{name.capitalize()} {game.skill_text(sheet, name)[1]}" for name in _ROLLED)
    names = (options.keys.terms.get(name, name) for name in _ROLLED)
    rolls = ((name, *skill_on(sheet, name)) for name in names)
    return " · ".join(
        f"{name.capitalize()} {bonus:+}{'' if word == name else f' ({word})'}" for name, word, bonus in rolls
    )


def paint_preview(
    surface: pygame.Surface, area: pygame.Rect, sheet: Sheet, options: Options, px: Scale
) -> None:
    box(surface, area, NIGHT, px(14))
    picture = token(sheet, px(84), players=options.players)
    surface.blit(picture, picture.get_rect(center=(area.left + px(76), area.centery)))
    left, room = area.left + px(150), area.width - px(170)
    top, middle = area.top + px(34), area.bottom - px(32)
    left = lettering.write(
        surface, sheet.name, px(28), bold=True, room=room // 3, midleft=(left, top)
    ).right + px(24)
    if options.keys.movement_dice:
        for number in range(min(sheet.legs.movement_dice, _MOST_DICE_SHOWN)):
            left = surface.blit(die(2 + number % 4, px(34)), (left, top - px(17))).right + px(6)
        words = f"{sheet.legs.movement_dice}d6 a round"
    else:
        words = f"Speed {sheet.legs.movement * float(SPEED_PER_POINT):g} ft"
    words += f", riding {sheet.mount.name}" if sheet.mount else ""
    lettering.write(
        surface, words, px(22), MUTED, room=area.right - left - px(170), midleft=(left + px(4), top)
    )
    lettering.write(
        surface, rolls_words(sheet, options), px(22), MUTED, room=room, midleft=(area.left + px(150), middle)
    )
