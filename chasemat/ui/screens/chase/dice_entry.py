"""The panel that asks for dice rolled at the table. It works by keyboard alone and by touch alone."""

from functools import partial
from math import ceil

import pygame

from chasemat.core.prompts import FAIL, PASS, Roll, fits
from chasemat.mat.layout import grid
from chasemat.mat.palette import BAD, NIGHT, PAPER, RAISED
from chasemat.mat.shapes import box, die
from chasemat.mat.text import lettering
from chasemat.play.commands import Next, Reply
from chasemat.rules import ATTACK
from chasemat.ui.screens.chase.decision import paint_question, panel, reply, reply_by_key
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.widgets.keys import digit, key_name
from chasemat.ui.widgets.kinds import Button, Widget

_BETWEEN_FACES = (" ", ",", ";", "/", "+", "-")
_MOST_BUTTONS = 20  # faces. A larger die is typed on a keypad
_LONGEST = 12  # characters, beyond one for each die


class DiceEntry:
    def __init__(self, chase: LiveChase, roll: Roll) -> None:
        self._chase, self._roll = chase, roll
        self._typed = ""
        self._by_pips = roll.sides == 6 and not roll.is_check  # one digit to a die

    @property
    def _faces(self) -> tuple[int, ...]:
        typed = self._typed if self._by_pips else self._typed.split()
        return tuple(100 if face == "00" and self._roll.sides == 100 else int(face) for face in typed)

    @property
    def asked(self) -> Roll:
        """As its title words it."""
        return self._roll

    def widgets(self) -> list[Widget]:
        keys, (_, *cells, last) = self._parts()
        return [*self._face_buttons(keys), *self._foot_buttons(cells), self._last_button(last)]

    def _face_buttons(self, keys: pygame.Rect) -> list[Widget]:
        px, roll = self._chase.app.px, self._roll
        if roll.sides > _MOST_BUTTONS:
            return self._keypad(keys)
        if not self._by_pips:
            rows = ceil(roll.sides / 10)
            cells = grid(keys, ceil(roll.sides / rows), rows, px(6))[: roll.sides]
            return [
                Button(c, self._label(face), partial(self._tap, face), size=26)
                for face, c in enumerate(cells, 1)
            ]
        *cells, rub = grid(keys, 7, 1, px(8))
        return [
            *(
                Button(cell, "", partial(self._touch, face), picture=die(face, cell.height - px(28)))
                for face, cell in enumerate(cells, 1)
            ),
            self._rub_out_button(rub),
        ]

    def _keypad(self, keys: pygame.Rect) -> list[Widget]:
        *cells, rub, done = grid(keys, 6, 2, self._chase.app.px(6))
        digits = [Button(cell, str(n), partial(self._touch, n), size=26) for n, cell in enumerate(cells)]
        return [
            *digits,
            self._rub_out_button(rub),
            Button(done, "Enter", self._confirm, enabled=bool(self._typed)),
        ]

    def _rub_out_button(self, cell: pygame.Rect) -> Button:
        return Button(cell, "", self._rub_out, glyph="left", tip="Take one back (Backspace)", size=32)

    def _foot_buttons(self, cells: list[pygame.Rect]) -> list[Widget]:
        if self._roll.dc is not None:
            good, bad = ("Hit", "Miss") if self._roll.purpose == ATTACK else ("Pass", "Fail")
            return [
                Button(cells[-2], good, partial(reply, self._chase, PASS), glyph="tick", key="P"),
                Button(cells[-1], bad, partial(reply, self._chase, FAIL), glyph="cross", key="F"),
            ]
        if not self._by_pips:
            return []
        whole = fits(self._roll, self._faces)
        return [
            Button(cells[-1], "Done", self._confirm, "primary" if whole else "plain", "tick", enabled=whole)
        ]

    def _last_button(self, cell: pygame.Rect) -> Button:
        return Button(
            cell, "Roll for me", self._roll_by_click, "plain" if self._typed else "primary", "die", key="R"
        )

    def _label(self, face: int) -> str:
        return str(face)

    def _tap(self, face: int) -> None:
        reply(self._chase, (face,))

    def _hint(self) -> str:
        return f"Type the {'faces' if self._by_pips else 'face'}, then Enter"

    def _have_it_rolled(self) -> None:
        self._chase.send(Next(whole_round=True))

    def _roll_by_click(self) -> None:
        if self._chase.past_skipping:
            self._have_it_rolled()

    def draw(self, surface: pygame.Surface) -> None:
        px, cells = self._chase.app.px, self._parts()[1]
        paint_question(surface, self._chase, self.rect, self.asked, self._hint())
        slot = cells[0].union(cells[1]) if self._by_pips else cells[0]
        box(surface, slot, NIGHT, px(9))
        if not self._by_pips or self._slip():
            color = BAD if self._slip() else PAPER
            lettering.write(surface, self._typed, px(32), color, True, slot.width, center=slot.center)
            return
        step = min(slot.height - px(6), (slot.width - px(12)) // self._roll.dice)
        for place in range(self._roll.dice):
            square = pygame.Rect(0, 0, step * 9 // 10, step * 9 // 10).move_to(
                midleft=(slot.left + px(8) + place * step, slot.centery)
            )
            if place < len(self._faces):
                surface.blit(die(self._faces[place], square.width), square)
            else:
                box(surface, square, RAISED, step // 5)

    @property
    def rect(self) -> pygame.Rect:
        return panel(self._chase.stage.painter.layout)[0]

    def key(self, event: pygame.Event) -> bool:
        ruling = {"P": PASS, "F": FAIL}.get(key_name(event)) if self._roll.dc is not None else None
        if (number := digit(event)) is not None:
            self._chase.finish()
            self._chase.app.controls.focus(None)  # Enter is now for what is typed
            self._type(number)
        elif self._typed and event.unicode in _BETWEEN_FACES:
            if not self._by_pips:
                self._typed = f"{self._typed.rstrip()} "
        elif key_name(event) == "R":
            if not self._chase.finish() and self._chase.settled:
                self._have_it_rolled()
        elif event.key == pygame.K_BACKSPACE:
            self._rub_out()
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            if self._typed:
                self._confirm()
        elif ruling:
            reply_by_key(self._chase, ruling)
        else:
            return False
        return True

    def take_default(self, whole_round: bool) -> None:
        """The key that skips an animation never rolls a player's dice."""
        if self._typed:
            self._confirm()
        elif self._chase.past_skipping:
            self._chase.app.say("This roll is the table's. Type it, or press R to have it rolled.")

    def _parts(self) -> tuple[pygame.Rect, list[pygame.Rect]]:
        """The faces' buttons, and the cells under them."""
        px, inside = self._chase.app.px, panel(self._chase.stage.painter.layout)[1]
        foot = inside.move_to(top=inside.bottom - px(58), height=px(58))
        return inside.move_to(height=inside.height - px(66)), grid(foot, 4, 1, px(8))

    def _touch(self, face: int) -> None:
        if self._chase.past_skipping or self._typed:
            self._type(face)

    def _type(self, number: int) -> None:
        """It is judged only at Enter, or the end of a wrong roll would be taken for a new one."""
        self._typed = f"{self._typed}{number}"[: self._roll.dice + _LONGEST]

    def _slip(self) -> str:
        roll, faces = self.asked, self._faces
        if wrong := [face for face in faces if not 1 <= face <= roll.sides]:
            return f"A d{roll.sides} has no {wrong[0]}."
        if len(faces) > roll.dice:
            return f"That is more than {roll.dice} {'die' if roll.dice == 1 else 'dice'}."
        return ""

    def _refuse_slip(self) -> bool:
        if slip := self._slip():
            self._typed = ""
            self._chase.app.say(f"{slip} Type the roll again.")
        return bool(slip)

    def _rub_out(self) -> None:
        self._typed = self._typed[:-1]

    def _confirm(self) -> None:
        """What was typed was meant, so it need not wait for the panel to settle."""
        if fits(self._roll, self._faces):
            self._chase.send(Reply(self._faces))
        elif not self._refuse_slip():
            self._chase.app.say(f"{self._roll.dice} faces are needed, not {len(self._faces)}.")
