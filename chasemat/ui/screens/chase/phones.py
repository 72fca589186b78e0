"""What the phones do to a chase in play: their taps become commands, and their requests become buttons."""

from collections.abc import Callable
from functools import partial

import pygame

from chasemat.core.deeds import ReadyDeed
from chasemat.core.effects import NOTHING
from chasemat.core.phrases import listed
from chasemat.core.scenario import Obstacle, Sheet
from chasemat.core.state import Figure
from chasemat.files.scenario.keyed import Options
from chasemat.phones.offers import Proposal
from chasemat.phones.room import Answered, Intended, Room
from chasemat.phones.seats import Seat
from chasemat.play import deeds
from chasemat.play.commands import Next, Reply
from chasemat.ui.dialogs.phones import SETTLING, rival_words
from chasemat.ui.forms.mounts import choose_mount
from chasemat.ui.screens.chase.deeds import Deeds
from chasemat.ui.screens.chase.deeds.aiming import Aiming
from chasemat.ui.screens.chase.deeds.carrying import Carrying
from chasemat.ui.screens.chase.deeds.doing import Doing
from chasemat.ui.screens.chase.deeds.drops import Drops
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.widgets.kinds import Button, Widget

_READING = 5.0  # seconds for which play rests at a card, before it goes on by itself
_MOST_SHOWN = 4  # requests

Request = Proposal | tuple[Seat, tuple[str, ...]]


class PhoneDesk:
    def __init__(self, chase: LiveChase, panels: Deeds, room: Room) -> None:
        self._chase, self._panels, self.room = chase, panels, room
        self._requests: list[tuple[Request, float]] = []  # each with the time at which it took its place
        self._free_since = 0.0

    def tick(self, now: float, free: bool) -> None:
        """Taps wait unless the GM's hands are `free` and the players' picture is at rest."""
        chase = self._chase
        self._list_requests(now)
        # Refusing a tap would tell of an ending that the GM has not shown.
        if not free or chase.sent or chase.ending_waits:
            self._free_since = now
        elif self.room.taps.queue:
            self._obey(self.room.take())
        elif self._stopped_at_a_card and now - self._free_since > _READING:
            chase.send(Next())

    @property
    def _stopped_at_a_card(self) -> bool:
        """While anybody is seated, a round that has been set going needs no second click to finish."""
        chase, state = self._chase, self._chase.update.moment.state
        mid_round = not (chase.update.waiting or state.over) and state.round > state.played
        going = chase.set_going and chase.session.history.tip.whole_round
        return mid_round and going and bool(self.room.seats.played)

    def _obey(self, order: Answered | Intended | None) -> None:
        chase = self._chase
        if isinstance(order, Answered):
            chase.send(Next() if order.answer is None else Reply(order.answer))
        elif order:
            chase.send(deeds.intend(chase.update.moment.state, [order.figure], order.intent))

    def _list_requests(self, now: float) -> None:
        asking = [(seat, seat.wants) for seat in self.room.seats.all() if seat.wants]
        requests: list[Request] = [*self.room.proposals.values(), *asking]
        del requests[_MOST_SHOWN:]
        old = self._requests
        placed = [
            old[n] if n < len(old) and old[n][0] == each else (each, now) for n, each in enumerate(requests)
        ]
        if placed != old:
            self._requests = placed
            self._chase.app.refresh()

    def widgets(self) -> list[Widget]:
        if self._chase.stage.playing or self._panels.aiming:
            return []
        px, widgets = self._chase.app.px, list[Widget]()
        mat = self._chase.stage.painter.layout.mat
        for place, (request, since) in enumerate(self._requests):
            rect = pygame.Rect(mat.left + px(12), mat.top + px(12 + 74 * place), px(640), px(68))
            for button, width in self._buttons(request, rect):
                rect = rect.move_to(width=px(width))
                widgets.append(
                    button.replace(rect=rect, action=partial(self._once_settled, since, button.action))
                )
                rect = rect.move(rect.width + px(6), 0)
        return widgets

    def _buttons(self, request: Request, rect: pygame.Rect) -> list[tuple[Button, int]]:
        """Each with its width."""
        if isinstance(request, Proposal):
            words, does = f"Allow {request.figure}: {request.words}", request.offer.does
            allow = Button(
                rect, words, partial(self._allow, request), "primary", "tick", detail=does, tip=words
            )
            change = Button(rect, "Change…", partial(self._change, request))
            decline = Button(rect, "Decline", partial(self.room.settle, request, "declined"))
            return [(allow, 640), (change, 140), (decline, 130)]
        (seat, names), seats = request, self.room.seats
        words, warning = f"Admit phone {seat.number} as {listed(names)}", rival_words(seat, seats)
        admit = Button(
            rect, words, partial(seats.admit, seat, names), "primary", "phone", detail=warning, tip=words
        )
        return [(admit, 640), (Button(rect, "Refuse", partial(seats.refuse, seat)), 140)]

    def _once_settled(self, since: float, action: Callable[[], object]) -> None:
        if self._chase.past_skipping and self._chase.app.clock() - since >= SETTLING:
            try:
                action()
            finally:
                self.room.changed()

    def _allow(self, proposal: Proposal) -> None:
        figure, what, state = self._named(proposal.figure)[0], proposal.offer.what, self._chase.state
        if isinstance(what, Obstacle):
            edit = deeds.drop(state, figure.id, what)
        elif what == "part":
            edit = deeds.part(figure.id)
        elif what == "dismount":
            edit = deeds.dismount(state, [figure.id])
        elif what == "mount again":
            edit = deeds.mount(state, [figure.id])
        elif what == "mount":
            self._change(proposal)
            return
        else:
            panel = self._panel(proposal, figure)
            # If a target has left since, the GM picks again.
            if len(panel.targets) < len(proposal.targets):
                self._change(proposal)
                return
            edit = panel.edit()
            self._panels.close()
        self._chase.send(edit)
        self.room.settle(proposal, "allowed")

    def _change(self, proposal: Proposal) -> None:
        figure, what = self._named(proposal.figure)[0], proposal.offer.what
        if isinstance(what, Obstacle):
            self._chase.app.open_dialog(Drops(self._chase, figure, self._panels.close))
        elif what in ("part", "dismount"):
            self._panels.open([figure.id])
        elif what in ("mount", "mount again"):
            options = Options.of(self._chase.state.scenario)
            take = partial(self._mount, figure.id)
            choose_mount(self._chase.app, f"A mount for {figure.name}", options, take, False)
        else:
            self._panels.aim(self._panel(proposal, figure))
        self.room.settle(proposal, "is ruling on")

    def _mount(self, figure: int, sheet: Sheet | None) -> None:
        self._chase.send(deeds.mount(self._chase.state, [figure], sheet))

    def _panel(self, proposal: Proposal, figure: Figure) -> Aiming:
        """The GM's own panel for the deed, filled in as the player asked."""
        what = proposal.offer.what
        panel: Aiming
        if what in ("carry", "ride"):
            panel = Carrying(self._chase, figure, self._panels.close, boards=what == "ride")
        else:
            deed = what if isinstance(what, ReadyDeed) else ReadyDeed("other", proposal.name, NOTHING)
            panel = Doing(self._chase, figure, self._panels.close, deed.kind, ())
            panel.take(deed)
        panel.aim([each.id for each in self._named(*proposal.targets)])
        return panel

    def _named(self, *names: str) -> list[Figure]:
        return [figure for figure in self._chase.state.figures.values() if figure.name in names]
