"""The chase that the start screen sets up. Its party is stored whenever it changes."""

from functools import partial

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Map
from chasemat.files.library.party import load_party, store_party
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

    def lay_map(self, map: Map | None) -> None:
        self.send(edits.set_map(self.state, 0, map))

    def _become(self, plan: Plan) -> None:
        before, self.plan, self.selected = self.plan, plan, None
        if plan.party != before.party:
            try:
                if notice := store_party(plan.party, partial(merged, self._stored, plan.party)):
                    self.app.say(notice)
                self._stored = plan.party
            except ChaseError as refusal:  # the chase can start all the same
                self.app.say(str(refusal))
