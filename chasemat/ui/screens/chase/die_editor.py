"""The GM's last word on dice: another face, a ruled check, or the whole round rolled again."""

from functools import partial

import pygame

from chasemat.core.effects import MOST_DAMAGE
from chasemat.core.prompts import FAIL, PASS, Answer, called
from chasemat.core.reading import values
from chasemat.mat.panels.tray import Chip, Row, rows_of_round
from chasemat.mat.shapes import die
from chasemat.play.commands import ChangeRoll, RollAgain
from chasemat.play.session import new_seed
from chasemat.ui.dialogs.dialog import Pick, Picker, ask
from chasemat.ui.dialogs.form import Amount
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.widgets.keys import digit

_PLAYS_ON = "The round plays on from there, and every other die stays as it fell."


class _FacePicker(Picker):
    """For a die with more faces than there are number keys: typing marks a face, and Enter picks it."""

    _typed = 0

    def handle(self, event: pygame.Event) -> None:
        if (number := digit(event)) is None:
            super().handle(event)
            return
        longer = 10 * self._typed + number
        faces = [pick.label for pick in self.picks]
        self._typed = longer if str(longer) in faces else number
        self.app.controls.focus(self._typed - 1 if str(self._typed) in faces else None)


def _pips(face: int, height: int) -> pygame.Surface:
    return die(face, height * 3 // 4)


def _words(chip: Chip) -> str:
    return chip.dice.title or f"{chip.dice.name} die: {chip.dice.faces[chip.place]}"


def open_die(chase: LiveChase, chip: Chip) -> None:
    roll = chip.dice
    if not roll.key:  # the table is not told which roll it was
        chase.app.say("That die can be changed in the GM's view.")
        return

    def change(answer: Answer) -> partial[None]:
        return partial(chase.send, ChangeRoll(roll.key, answer))

    def change_total(text: str) -> None:
        change(called(values.whole_number(text, 0, MOST_DAMAGE)))()

    if roll.summed:
        chase.app.open_dialog(
            Amount(chase.app, roll.title, "Total", "", list(map(str, range(12))), change_total)
        )
        return
    faces, place = roll.faces, chip.place
    before, was, after = faces[:place], faces[place : place + 1], faces[place + 1 :]
    picks = [Pick(str(n), change((*before, n, *after)), chosen=n in was) for n in range(1, roll.sides + 1)]
    if not roll.labels:
        picks = [pick.replace(label="", picture=partial(_pips, n)) for n, pick in enumerate(picks, 1)]
    if roll.passed is not None:
        picks += [Pick("Success", change(PASS), glyph="tick"), Pick("Failure", change(FAIL), glyph="cross")]
    picker = _FacePicker if len(picks) > 9 else Picker
    chase.app.open_dialog(picker(chase.app, _words(chip), picks, _PLAYS_ON, cell=190))


def open_dice(chase: LiveChase) -> None:
    """The way to a die without a pointer."""
    chase.finish()
    state = chase.state
    rows = [row for row in rows_of_round(chase.stage.shot.this_round, state) if row.chips]
    picks = [Pick(row.name, partial(_open_row, chase, row)) for row in rows]
    picks.append(Pick("Roll again", lambda: chase.send(RollAgain(new_seed())), "the whole round", "die"))
    ask(chase.app, f"The dice of round {state.round}", picks, "Whose die do you want to change?")


def _open_row(chase: LiveChase, row: Row) -> None:
    picks = [Pick(_words(chip), partial(open_die, chase, chip)) for chip in row.chips]
    ask(chase.app, row.name, picks, cell=480)
