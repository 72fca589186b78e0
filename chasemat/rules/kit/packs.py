"""Packs, which are one token with one roll, and figures of one kind that act together."""

from chasemat.core.events import Event, event
from chasemat.core.reading.values import free_names, stem
from chasemat.core.scenario import MOST_FIGURES, Sheet
from chasemat.core.state import Figure, State
from chasemat.rules.protocol import Now, Play


def _of(sheet: Sheet, members: int) -> Sheet:
    return sheet.replace(pack=members if members > 1 else 0)


def _with_wounds(figure: Figure, wounds: tuple[int, ...]) -> Figure:
    return figure.replace(wounds=wounds[0] if wounds else 0, other_wounds=wounds[1:])


@event
class Struck(Event):
    """Some members of a pack are put out of the chase, the worst hurt first. At least one is left."""

    figure: int
    members: int

    def apply(self, state: State) -> State:
        pack = state.figures[self.figure]
        rest = _with_wounds(pack, pack.members_wounds[self.members :])
        rest = rest.replace(sheet=_of(pack.sheet, pack.members - self.members), seems="")
        return state.replace(figures={**state.figures, pack.id: rest})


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
        new = _with_wounds(new.replace(split_from=pack.id), pack.members_wounds[: self.members])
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
    name = next(free_names(stem(figure.name), (each.name for each in state.figures.values())))
    yield Split(pack, state.next_id, name, members, stays_aboard=figure.carrier is not None)
    return state.next_id


def company_of(state: State, figure: Figure) -> list[Figure]:
    """Those that act together with it, itself included, whether or not they are still in the chase."""
    if not figure.sheet.together:
        return [figure]
    kind = figure.side, stem(figure.name)
    return [f for f in state.figures.values() if f.sheet.together and (f.side, stem(f.name)) == kind]


def may_draw(state: State, figure: Figure) -> bool:
    """Those that act together take it in turns, a round each, to roll for a card.

    The turn does not skip those that have left, which would tell the table what became of one out of sight.
    """
    if not figure.sheet.together:
        return True
    company = company_of(state, figure)
    return company[(state.round - 1) % len(company)].id == figure.id
