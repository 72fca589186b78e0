"""The new chase that the GM is setting up. Its party is stored whenever it changes."""

from dataclasses import replace

from chasemat.core.errors import ChaseError
from chasemat.core.maps import Map
from chasemat.files.party import load_party, store_party
from chasemat.play.lineup import Lineup, Slot
from chasemat.ui.screen import Host


class SetUp:
    def __init__(self, app: Host) -> None:
        self.app = app
        party, notice = load_party()
        self.lineup = Lineup.of(party)
        self.selected: Slot | None = None  # the figure last added or edited, which gets a dropped picture
        self._removed: list[Lineup] = []  # as it was before each removal since any other change
        if notice:
            app.say(notice)

    def change(self, lineup: Lineup) -> None:
        before, self.lineup, self._removed = self.lineup, lineup, []
        if lineup.remembered != before.remembered:
            try:
                store_party(lineup.remembered)
            except ChaseError as refusal:  # the chase can start all the same
                self.app.say(str(refusal))

    def remove(self, slot: Slot) -> None:
        before, earlier = self.lineup, self._removed
        if slot.in_party:  # its numbers were typed in, and are kept nowhere else
            self.app.say(f"{before.group(slot).sheet.name} leaves the party. Ctrl+Z takes that back.")
        self.change(before.removed(slot))
        self.selected, self._removed = None, [*earlier, before]

    def lay_map(self, map: Map | None) -> None:
        self.change(replace(self.lineup, map=map))

    def undo_removal(self) -> None:
        if self._removed:
            *earlier, before = self._removed
            self.change(before)
            self.selected, self._removed = None, earlier
