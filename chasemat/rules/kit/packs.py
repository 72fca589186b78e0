"""Packs: one token with one roll, from which members are split or struck."""

from chasemat.core.events import Event, event
from chasemat.core.reading.values import free_names
from chasemat.core.scenario import MOST_FIGURES, Sheet
from chasemat.core.state import State
from chasemat.rules.protocol import Now, Play


def _of(sheet: Sheet, members: int) -> Sheet:
    return sheet.replace(pack=members if members > 1 else 0)


@event
class Struck(Event):
    """Some members of a pack are put out of the chase. At least one is left."""

    figure: int
    members: int

    def apply(self, state: State) -> State:
        pack = state.figures[self.figure]
        return state.with_figure(pack.id, sheet=_of(pack.sheet, pack.members - self.members))


@event
class Split(Event):
    """Some of a pack become a figure of their own, which takes its turn next after the pack's."""

    pack: int
    new: int
    name: str
    members: int
    stays_aboard: bool = False  # whoever carries the pack carries the new figure too

    def apply(self, state: State) -> State:
        pack = state.figures[self.pack]
        sheet = _of(pack.sheet.replace(name=self.name), self.members)
        state = Struck(self.pack, self.members).apply(state)
        carrier = pack.carrier if self.stays_aboard else None
        new = pack.replace(id=self.new, sheet=sheet, carrier=carrier, passengers=(), laden=None)
        if carrier is not None:
            state = state.with_figure(carrier, passengers=(*state.figures[carrier].passengers, self.new))

        def with_it(order: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(n for each in order for n in ((each, self.new) if each == self.pack else (each,)))

        return state.replace(
            figures={**state.figures, self.new: new},
            next_id=self.new + 1,
            order=with_it(state.order),
            queue=with_it(state.queue),
        )


def split(now: Now, pack: int, members: int) -> Play[int]:
    """Returns the new figure. If that would take the whole pack, or the chase is full, returns the pack."""
    state = now.state
    figure = state.figures[pack]
    if members >= figure.members or len(state.figures) >= MOST_FIGURES:
        return pack
    stem = figure.name.rstrip("0123456789").rstrip() or figure.name
    name = next(free_names(stem, (each.name for each in state.figures.values())))
    yield Split(pack, state.next_id, name, members, stays_aboard=figure.carrier is not None)
    return state.next_id
