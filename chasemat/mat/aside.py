"""What can stand beside the tray besides the log: the odds, and a question put to the players."""

from typing import NamedTuple

import pygame

from chasemat.core.prompts import Choice, Prompt
from chasemat.core.state import State
from chasemat.mat import lettering
from chasemat.mat.layout import Scale
from chasemat.mat.palette import LINE, MUTED, NIGHT, PANEL, PAPER, PURSUER, QUARRY, SIGHT
from chasemat.mat.shapes import box, framed
from chasemat.play.phrases import roll_request

ODDS_HEIGHT = 54


class Chances(NamedTuple):
    """Fractions of the quarry, on average."""

    caught: float
    escaped: float


def paint_odds(surface: pygame.Surface, area: pygame.Rect, chances: Chances | None, px: Scale) -> None:
    surface.fill(NIGHT, area)
    bar = pygame.Rect(area.left, area.bottom - px(18), area.width, px(16))
    box(surface, bar, LINE if chances else PANEL, px(8))
    if chances is None:
        lettering.write(surface, "Working out the odds…", px(22), MUTED, topleft=area.topleft)
        return
    lettering.write(surface, f"Caught {chances.caught:.0%}", px(24), PURSUER, True, topleft=area.topleft)
    lettering.write(surface, f"Escapes {chances.escaped:.0%}", px(24), QUARRY, True, topright=area.topright)
    caught, escaped = (max(0, round(bar.width * share) - px(2)) for share in chances)
    box(surface, bar.move_to(width=caught), PURSUER, px(8))
    box(surface, bar.move_to(left=bar.right - escaped, width=escaped), QUARRY, px(8))


def question(prompt: Prompt, state: State) -> str:
    return prompt.question if isinstance(prompt, Choice) else roll_request(prompt, state)


def paint_question(
    surface: pygame.Surface, area: pygame.Rect, prompt: Prompt, state: State, px: Scale
) -> None:
    surface.fill(NIGHT, area)
    framed(surface, area, PANEL, SIGHT, px(16), px(3))
    inside = area.inflate(-px(44), -px(28))
    y = lettering.write_wrapped(
        surface, question(prompt, state), px(34), inside.move_to(height=px(90)), SIGHT, True
    )
    words = "Roll it at the table."
    if isinstance(prompt, Choice):
        options = (option for option in prompt.options if option.value != "back")
        words = "  ·  ".join(
            f"{o.label.rstrip('…')}{f' ({o.detail})' if '%' in o.detail else ''}" for o in options
        )
    inside.update(inside.left, y + px(8), inside.width, inside.bottom - y - px(8))
    lettering.write_wrapped(surface, words, px(26), inside, PAPER)
