"""The panel that asks a decision: big buttons with number keys, the default marked."""

from functools import partial
from math import ceil

import pygame

from chasemat.core.phrases import percentages, roll_request
from chasemat.core.prompts import Answer, Choice, Option, Prompt
from chasemat.core.scenario import Players
from chasemat.core.state import Figure, State
from chasemat.mat.layout import Layout, Scale, grid
from chasemat.mat.palette import MUTED, NIGHT, PANEL, SIGHT, Color
from chasemat.mat.shapes import framed
from chasemat.mat.text import lettering
from chasemat.mat.tokens.token import token
from chasemat.play.commands import Next, Reply
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.widgets.keys import digit
from chasemat.ui.widgets.kinds import Button, Widget, lit

TITLE = 66
_WORDY, _WORDY_ACROSS = 1.5, 5  # the rows that a wordy option is high, and how many stand side by side
_NUMBERED = 9  # options; the arrow keys reach any more


def question(prompt: Prompt, state: State) -> str:
    return prompt.question if isinstance(prompt, Choice) else roll_request(prompt, state)


def panel(layout: Layout, rows: int = 2, wide: bool = False) -> tuple[pygame.Rect, pygame.Rect]:
    """The panel and the room in it for buttons. It covers the log, and grows upwards for many rows."""
    px = layout.px
    left = layout.tray.left if wide else min(layout.log.left, layout.side.right - px(920))
    height = max(layout.side.height, px(TITLE + 14 + 74 * rows))
    whole = pygame.Rect(left, layout.side.bottom - height, layout.side.right - left, height)
    return whole, pygame.Rect(
        left + px(14), whole.top + px(TITLE), whole.width - px(28), height - px(TITLE + 14)
    )


def deed_corner(whole: pygame.Rect, px: Scale) -> pygame.Rect:
    return pygame.Rect(whole.right - px(126), whole.top + px(10), px(112), px(48))


def paint_panel(
    surface: pygame.Surface,
    layout: Layout,
    rect: pygame.Rect,
    color: Color,
    figure: Figure | None,
    title: str,
    hint: str,
    right: int,
    players: Players,
) -> None:
    """The frame and its title line, which ends at `right`. The hint shows only if there is room."""
    px = layout.px
    surface.fill(NIGHT, rect.clip(0, layout.side.top, *surface.size))
    framed(surface, rect, PANEL, color, px(16), px(3))
    left, y = rect.left + px(28) // 2 + px(4), rect.top + px(TITLE // 2 + 1)
    if figure:
        face = token(figure.sheet, px(44), players=players)
        left = surface.blit(face, face.get_rect(midleft=(rect.left + px(6), y))).right
    if left + lettering.width(title, px(26), True) + lettering.width(hint, px(20)) + px(20) < right:
        lettering.write(surface, hint, px(20), MUTED, midright=(right, y))
    size = lettering.size_to_fit(title, range(px(26), px(18), -1), px(18), right - left, True)
    lettering.write(surface, title, size, color, True, right - left, midleft=(left, y))


def paint_question(
    surface: pygame.Surface, chase: LiveChase, rect: pygame.Rect, prompt: Prompt, hint: str
) -> None:
    assert prompt.figure is not None
    layout, state = chase.stage.painter.layout, chase.state
    right = deed_corner(rect, layout.px).left - layout.px(14)
    paint_panel(
        surface,
        layout,
        rect,
        SIGHT,
        state.figures[prompt.figure],
        question(prompt, state),
        hint,
        right,
        state.scenario.players,
    )


def reply(chase: LiveChase, answer: Answer) -> None:
    """By a click, which may have been meant for the Skip button that was there."""
    if chase.past_skipping:
        chase.send(Reply(answer))


def reply_by_key(chase: LiveChase, answer: Answer) -> None:
    if not chase.finish() and chase.settled:
        chase.send(Reply(answer))


class Decision:
    def __init__(self, chase: LiveChase, choice: Choice) -> None:
        self._chase, self._choice = chase, choice
        count = len(choice.options)
        self._columns = 8 if count > 16 else min(4, max(2, ceil(count / 2)))
        if choice.wordy and count <= 16:  # one row if they fit, so that the mat stays in view
            self._columns = ceil(count / ceil(count / _WORDY_ACROSS))
        self._rows = ceil(count / self._columns)

    def widgets(self) -> list[Widget]:
        cells = grid(self._panel()[1], self._columns, self._rows, self._chase.app.px(8))
        return [
            Button(
                cell,
                option.label,
                partial(reply, self._chase, option.value),
                "primary" if option.value == self._choice.auto else lit(option.on),
                "play" if option.value == self._choice.auto else "",
                detail=self._detail(option),
                warning=option.warning,
                key=str(number) if number <= _NUMBERED else "",
                tip="\n".join(filter(None, (option.label, option.detail, option.warning))),
                size=28 if self._columns == 2 else 24 if self._columns == 3 else 22,
                wordy=self._choice.wordy,
            )
            for number, (option, cell) in enumerate(zip(self._choice.options, cells, strict=False), 1)
        ]

    def draw(self, surface: pygame.Surface) -> None:
        hint = "Arrows, then Enter" if len(self._choice.options) > _NUMBERED else "Space takes the default"
        paint_question(surface, self._chase, self.rect, self._choice, hint)

    @property
    def rect(self) -> pygame.Rect:
        return self._panel()[0]

    def key(self, event: pygame.Event) -> bool:
        options, number = self._choice.options, digit(event)
        across = {
            pygame.K_LEFT: -1,
            pygame.K_RIGHT: 1,
            pygame.K_UP: -self._columns,
            pygame.K_DOWN: self._columns,
        }
        if event.key in across and len(options) > _NUMBERED:
            if not self._chase.finish():
                self._move_focus(across[event.key])
        elif number and number <= len(options):
            reply_by_key(self._chase, options[number - 1].value)
        else:
            return False
        return True

    def take_default(self, whole_round: bool) -> None:
        if self._chase.past_skipping:
            self._chase.send(Next(whole_round))  # with Auto's answer

    def _detail(self, option: Option) -> str:
        if not (self._choice.weighed and self._chase.shows_secrets):
            return option.detail
        odds = self._chase.weighed.get(option.value)
        its_own = (
            next((each for each in odds.figures if each.id == self._choice.figure), None) if odds else None
        )
        if not (odds and its_own):
            return option.detail
        return f"escapes {'roughly ' if odds.rough else ''}{percentages(its_own.shares)[1]} of the time"

    def _move_focus(self, step: int) -> None:
        """From the default at first. The options come first among the screen's widgets."""
        controls, values = self._chase.app.controls, [option.value for option in self._choice.options]
        here = controls.focused
        if here is None or here >= len(values):
            here = values.index(self._choice.auto) if self._choice.auto else 0  # the table's view has none
        controls.focus(min(len(values) - 1, max(0, here + step)))

    def _panel(self) -> tuple[pygame.Rect, pygame.Rect]:
        wordy = self._choice.wordy
        rows = ceil(self._rows * _WORDY) if wordy else self._rows
        return panel(self._chase.stage.painter.layout, rows, wide=wordy or self._columns > 4)
