"""The chase that the start screen sets up. Its party is stored whenever it changes."""

from functools import partial

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Map, Scenario
from chasemat.files.library.party import Party, forget_party, load_parties, load_party, store_party
from chasemat.play import edits
from chasemat.play.planning.cast import Group
from chasemat.play.planning.party_merge import merged
from chasemat.play.planning.plan import Plan
from chasemat.ui.screen import Host
from chasemat.ui.screens.set_up import SetUp


class NewChase(SetUp):
    def __init__(self, app: Host) -> None:
        party, notice = load_party()
        super().__init__(app, Plan.new(party))
        self._stored = party if party.sheets else self.plan.party  # as this window last knew it
        self.selected: Group | None = None  # the one last added or edited, which gets a dropped picture
        if notice:
            app.say(notice)

    def count(self, group: Group, number: int) -> None:
        super().count(group, number)
        if group.sheet.side == self.plan.side_of(True):  # its numbers were typed in, and are nowhere else
            self.app.say(f"{group.sheet.name} leaves the party. Ctrl+Z takes that back.")

    def sit_out(self, group: Group, sits_out: bool) -> None:
        self.take(self.plan.with_sitting_out(group.sheet, sits_out))

    def start(self) -> Scenario:
        """The scenario to play. Whoever sat it out is back for the next."""
        scenario = self.plan.finished()
        self.plan = self.plan.replace(sitting_out=frozenset())
        return scenario

    def parties(self) -> list[Party]:
        """All of them, as they are stored now, this one first."""
        parties, notice = load_parties()
        if notice:
            self.app.say(notice)
        key = self.plan.party_key
        return [
            next((p for p in parties if p.key == key), self.plan.party),
            *(p for p in parties if p.key != key),
        ]

    def switch_to(self, party: Party) -> None:
        """Undo does not reach back past this, since it would change a party that is not on show."""
        plan = self.plan.run_by(party)
        self._store()  # the first party is not stored until it changes
        self._take_up(plan, party)

    def delete(self, party: Party) -> None:
        """Delete the party on show, and take up the one that was used before it."""
        forget_party(party)
        following = load_party()[0]
        self._take_up(self.plan.run_by(following), following)

    def _take_up(self, plan: Plan, party: Party) -> None:
        self.plan, self._stored, self.selected = plan, party, None
        self.earlier.clear()
        self.undone.clear()
        store_party(party, lambda stored: stored)

    def lay_map(self, map: Map | None) -> None:
        self.send(edits.set_map(self.state, 0, map))

    def _become(self, plan: Plan) -> None:
        before, self.plan, self.selected = self.plan, plan, None
        if plan.party != before.party:
            try:
                self._store()
            except ChaseError as refusal:  # the chase can start all the same
                self.app.say(str(refusal))

    def _store(self) -> None:
        party = self.plan.party
        if notice := store_party(party, partial(merged, self._stored, party)):
            self.app.say(notice)
        self._stored = party
