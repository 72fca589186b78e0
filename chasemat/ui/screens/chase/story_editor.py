"""What the GM adds to the story: any card, or a line of their own."""

from functools import partial

from chasemat.core.state import front
from chasemat.files.scenario.keyed import Options
from chasemat.play import edits
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.dialogs.form import Form, Row
from chasemat.ui.forms.cards import CardList
from chasemat.ui.forms.sheet_preview import token_within
from chasemat.ui.screens.chase.live import LiveChase


def open_cards(chase: LiveChase) -> None:
    """The card is played on the selected figure. With none, the GM is asked on whom."""
    app, state, selected = chase.app, chase.state, chase.stage.painter.selected
    terrain = state.zone_at(*front(list(state.figures.values())).place).terrain
    cards = sorted(state.scenario.deck, key=lambda card: not card.fits(terrain))
    running = {figure.id: figure for figure in state.figures.values() if figure.in_chase}
    target = running.get(selected.which) if selected and selected.kind == "figure" else None

    def play(place: int, figure: int) -> None:
        chase.send(edits.play_card(state, figure, cards[place]))
        listing.dismiss()

    def picked(place: int) -> None:
        if target:
            play(place, target.id)
            return
        token = partial(token_within, options=Options.of(state.scenario))
        picks = [
            Pick(figure.name, partial(play, place, figure.id), picture=partial(token, figure.sheet))
            for figure in running.values()
        ]
        ask(app, f"{cards[place].title}: on whom?", picks)

    title = f"Play a card on {target.name}" if target else "Play a card"
    listing = CardList(app, title, chase.rules.KEYS, lambda: cards, picked)
    app.open_dialog(listing)


class NoteForm(Form):
    note_lines = 1

    def __init__(self, chase: LiveChase) -> None:
        self._chase = chase
        super().__init__(chase.app, "Add to the story", [Row("line", "Your line")], {}, "Add")

    def hint(self) -> str:
        return "The table sees it. It goes in the story and the recap."

    def accept(self) -> None:
        if (edit := self.read("line", edits.note)).events:
            self._chase.send(edit)


def open_note(chase: LiveChase) -> None:
    """It opens in either view, and in mid-turn too, since a line holds no secret and changes nothing."""
    chase.finish()
    chase.app.open_dialog(NoteForm(chase))
