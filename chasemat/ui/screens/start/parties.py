"""Choosing among the GM's parties, and making, renaming or deleting one."""

from functools import partial
from uuid import uuid4

from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.reading.words import quoted
from chasemat.files.library.party import Party
from chasemat.games import games
from chasemat.play.planning.games import rule_sets_for
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.dialogs.form import Form, Row
from chasemat.ui.screens.set_up import party_words
from chasemat.ui.screens.start.new_chase import NewChase


def choose_party(set_up: NewChase) -> None:
    app, (this, *others) = set_up.app, set_up.parties()

    def open_form(new: bool) -> None:
        app.open_dialog(_PartyForm(set_up, new))

    picks = [
        Pick(party.name, partial(_switch, set_up, party), party_words(party), chosen=party is this)
        for party in sorted((this, *others), key=lambda party: party.name.casefold())
    ]
    picks.append(Pick("New party", partial(open_form, True), glyph="plus"))
    picks.append(Pick("Rename", partial(open_form, False), this.name, "pencil"))
    if others:
        picks.append(Pick("Delete", partial(_ask_to_delete, set_up, this), this.name, "bin"))
    ask(app, "Which party?", picks, "Each party keeps its own members, game and rules.", cell=520)


def _switch(set_up: NewChase, party: Party) -> None:
    if party.key != set_up.plan.party_key:
        set_up.switch_to(party)


def _ask_to_delete(set_up: NewChase, party: Party) -> None:
    picks = Pick("Keep it", lambda: None), Pick("Delete it", partial(set_up.delete, party), glyph="bin")
    ask(set_up.app, f"Delete {party.name}?", picks, f"{party_words(party)}. This cannot be undone.", focus=0)


class _PartyForm(Form):
    label_width = 130

    def __init__(self, set_up: NewChase, new: bool) -> None:
        self._set_up, self._new, plan = set_up, new, set_up.plan
        rows = [Row("name", "Name")]
        if new:
            rows.append(Row("game", "Game", {game.title: name for name, game in games().items()}))
        texts = {"name": "" if new else plan.party_name, "game": plan.game.name}
        super().__init__(set_up.app, "New party" if new else "Rename the party", rows, texts)

    def accept(self) -> None:
        set_up, name = self._set_up, self.read("name", self._free_name)
        if self._new:
            game = games()[self.texts()["game"]]
            set_up.switch_to(Party(game.name, (), rule_sets_for(game)[0], name, uuid4().hex))
        else:
            set_up.take(set_up.plan.replace(party_name=name))

    def _free_name(self, text: str) -> str:
        name, parties = values.name(text), self._set_up.parties()
        if any(party.name.casefold() == name.casefold() for party in parties[0 if self._new else 1 :]):
            raise ChaseError(f"there is a party called {quoted(name)} already.")
        return name
