"""The scenario's cards: the GM's own, and the bundled ones if they are to be shuffled in."""

from functools import partial

from chasemat.core.cards import Card
from chasemat.play.planning import deck
from chasemat.ui.dialogs.dialog import Pick
from chasemat.ui.forms.cards import CardForm, CardList
from chasemat.ui.screens.editor.editing import Editing


def open_deck(editing: Editing) -> None:
    def extras() -> list[Pick]:
        mixed = deck.has_bundled(editing.scenario)
        return [
            Pick("New card", partial(open_card, editing, None), glyph="plus"),
            Pick(
                "With the bundled cards",
                lambda: editing.change(deck.with_bundled(editing.scenario, not mixed)),
                glyph="tick" if mixed else "card",
                chosen=mixed,
            ),
        ]

    cards = CardList(
        editing.app,
        "The deck",
        editing.plan.keys,
        lambda: editing.scenario.deck,
        partial(open_card, editing),
        extras,
    )
    editing.app.open_dialog(cards)


def open_card(editing: Editing, place: int | None) -> None:
    def done(card: Card | None) -> None:
        editing.change(deck.with_card(editing.scenario, place, card))

    card = None if place is None else editing.scenario.deck[place]
    editing.app.open_dialog(CardForm(editing.app, editing.scenario, card, done))
