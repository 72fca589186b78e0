"""The form for one card, and the list in which a card is found by its title."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

import pygame

from chasemat.core.cards import Card, CheckKind
from chasemat.core.scenario import Scenario
from chasemat.files.scenario.parts import texts_of
from chasemat.mat.layout import grid
from chasemat.mat.palette import MUTED
from chasemat.mat.text import lettering
from chasemat.rules import board_of, effect_words, effects_of, form_fields, rules_of
from chasemat.rules.keys import Keys
from chasemat.ui.dialogs.dialog import Dialog, Pick
from chasemat.ui.dialogs.form import Row, words
from chasemat.ui.forms.keyed import CHECK, NO_YES, KeyedForm, labelled
from chasemat.ui.screen import Host
from chasemat.ui.widgets.kinds import Button, Field, Widget

_COLUMNS, _ROWS = 2, 8


class CardForm(KeyedForm[Card]):
    part, label_width = "deck", 350
    words = (
        "A check is typed as it is printed: Athletics 13 or Acrobatics 15. With no check, the success "
        "always happens. A gain runs from -4 to 4. With no terrains, it turns up anywhere. "
        "It can need a mind, hands, feet, flight or a mount."
    )

    def __init__(
        self, app: Host, scenario: Scenario, card: Card | None, done: Callable[[Card | None], object]
    ) -> None:
        def outcome(name: str) -> list[Row]:
            return [Row(*field) for field in form_fields("card", name, rules_of(scenario))]

        kinds = {"plain": ""} | words(*get_args(CheckKind)[1:])
        left = [
            Row("title", "Title"),
            Row("text", "Read aloud"),
            Row("keeps_action", labelled(scenario, "keeps_action", "Keeps its action"), NO_YES),
        ]
        right = [
            Row("check.skill", CHECK),
            Row("check.kind", labelled(scenario, "kind", "Kind of check"), kinds),
            Row("terrains", "Terrains"),
        ]
        texts = texts_of(scenario, self.part, card) if card else {}
        texts = {name.replace("effect.", "success."): text for name, text in texts.items()}
        rows = [*left, *outcome("success"), Row("needs", "Needs"), *right, *outcome("failure")]
        super().__init__(app, "Card" if card else "New card", scenario, rows, texts, done, bool(card))
        self.show_check(card.ways if card else ())

    def texts(self) -> dict[str, str]:
        """An effect that is left blank is read as a 0 in its first field, which means nothing happens."""
        texts, first = super().texts(), effects_of("card")[0].key
        if "check.skill" in texts:
            return texts | {name: texts.get(name, "0") for name in (f"success.{first}", f"failure.{first}")}
        texts = {name: text for name, text in texts.items() if (name, text) != (f"failure.{first}", "0")}
        texts.pop("check.kind", None)
        texts = {name.replace("success.", "effect."): text for name, text in texts.items()}
        return {f"effect.{first}": "0"} | texts

    def hint(self) -> str:
        card, rules, board = self.so_far(), rules_of(self.scenario), board_of(self.scenario)
        if not card:
            return self.words
        does = {"Success": card.success, "Failure": card.failure} if card.check else {"Effect": card.effect}
        told = (
            f"{name}: {effect_words(effect, rules, board) or 'nothing'}." for name, effect in does.items()
        )
        return " ".join((*told, self.words))

    def label_of(self, name: str) -> str:
        return super().label_of(name.replace("effect.", "success."))


class CardList(Dialog):
    """Typing narrows it, and Enter picks the first. `cards` and `extras` are asked again after a change."""

    first_focus = 0

    def __init__(
        self,
        app: Host,
        title: str,
        keys: Keys,
        cards: Callable[[], Sequence[Card]],
        picked: Callable[[int], object],
        extras: Callable[[], Sequence[Pick]] = tuple,
    ) -> None:
        super().__init__(app, title, (1500, 76 + _ROWS * 80 + 64))
        self._keys, self._cards, self._picked, self._extras = keys, cards, picked, extras
        self._typed = ""

    def contents(self) -> list[Widget]:
        px, body, found = self.app.px, self.body, self.pager.on_page(self._found(), _COLUMNS * _ROWS)
        search = body.move_to(left=body.left + px(90), size=(body.width - px(90), px(60)))
        cells = grid(body.move_to(top=body.top + px(76), height=px(_ROWS * 80 - 10)), _COLUMNS, _ROWS, px(8))
        foot = grid(body.move_to(top=body.bottom - px(60), height=px(60)), 4, 1, px(10))
        return [
            Field(search, "Find", self._typed, self._type, self._enter),
            *(
                Button(cell, card.title, partial(self._picked, place), detail=_words(card, self._keys))
                for (place, card), cell in zip(found, cells, strict=False)
            ),
            *(
                pick.button(cell, action=partial(self._do, pick))
                for pick, cell in zip(self._extras(), foot, strict=False)
            ),
            *self.pager.back_and_more(*grid(foot[-1], 2, 1, px(10))),
        ]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px = self.app.px
        lettering.write(surface, "Find", px(22), MUTED, midleft=(self.body.left, self.body.top + px(30)))
        if not self._found():
            lettering.write(surface, "No card has that title.", px(24), MUTED, center=self.body.center)

    def _found(self) -> list[tuple[int, Card]]:
        asked = self._typed.casefold().split()
        return [(n, c) for n, c in enumerate(self._cards()) if all(w in c.title.casefold() for w in asked)]

    def _type(self, text: str) -> None:
        self._typed, self.pager.page = text, 0

    def _do(self, extra: Pick) -> None:
        self._type("")  # or the cards that it adds could look lost
        extra.action()

    def _enter(self) -> None:
        for place, _ in self._found()[:1]:
            self._picked(place)


def _words(card: Card, keys: Keys) -> str:
    return " · ".join(filter(None, (keys.check_words(card.ways), card.text)))
