"""The GM's side of the players' phones: starting them, the code, the seats and the network."""

from collections.abc import Callable
from functools import partial
from math import ceil, inf

import pygame

from chasemat.core.phrases import listed
from chasemat.mat.layout import grid
from chasemat.mat.palette import GOOD, MUTED, NIGHT, PAPER, QUARRY, SIGHT
from chasemat.mat.shapes import box
from chasemat.mat.text import lettering
from chasemat.phones import addresses
from chasemat.phones.invitation import qr_code
from chasemat.phones.seats import Network, Seat, Seats
from chasemat.ui.dialogs.dialog import Dialog, Pick, ask
from chasemat.ui.dialogs.form import Form, Row
from chasemat.ui.screen import Host
from chasemat.ui.widgets.kinds import Button, Widget

_BEFORE = (
    "Each player scans a code on the TV and runs their own figure from a browser, on the same Wi-Fi as this "
    "computer. It may now ask whether chasemat can accept connections. Say yes for private networks: "
    "Windows remembers a Cancel as a block."
)
_HELP = (
    "No phone has arrived. They must be on this computer's Wi-Fi, and a guest network keeps devices apart. "
    "A firewall may be blocking chasemat. If this computer has several addresses, try another under Network."
)
_HELP_AFTER = 40  # seconds
SETTLING = 0.6  # seconds for which a new request ignores clicks, which may be meant for an older one
_ROWS, _CODE = 8, 520


def open_phones(app: Host) -> None:
    """The Phones button. While they are off, it says what starting them will do."""
    if app.phones:
        app.open_dialog(PhonesDialog(app))
        return
    network = Pick("Network…", lambda: app.open_dialog(NetworkForm(app)), glyph="gear")
    picks = Pick("Start", partial(_start, app), glyph="phone"), network
    ask(app, "Let the players play from their phones?", picks, _BEFORE, cell=520, focus=0)


def _start(app: Host) -> None:
    app.start_phones()
    open_phones(app)


def rival_words(seat: Seat, seats: Seats) -> str:
    """A warning, if a phone asks for a figure that another one has."""
    shared = ((s, name) for s in seats.all() if s is not seat for name in s.names if name in seat.wants)
    return next((f"Phone {rival.number} already has {name}" for rival, name in shared), "")


class PhonesDialog(Dialog):
    """While it is open, the TV shows the code."""

    invites = True

    def __init__(self, app: Host) -> None:
        super().__init__(app, "Phones", (1440, 800))
        assert app.phones
        self._phones, self._opened, self._page = app.phones, app.clock(), 0
        self._shows: object = None
        self._asked: dict[tuple[Seat, tuple[str, ...]], float] = {}  # when each request first showed

    def tick(self, now: float) -> bool:
        requests = ((seat, seat.wants) for seat in self._seats())
        self._asked = {each: self._asked.get(each, now) for each in requests}
        shows = [(seat, seat.names, seat.wants, seat.connected) for seat in self._seats()], self._needs_help
        if shows != self._shows:
            self._shows = shows
            self.app.refresh()
        return False

    def turn(self, step: int) -> None:
        self._page += step

    def contents(self) -> list[Widget]:
        px, seats, widgets = self.app.px, self._phones.seats, list[Widget]()
        for seat, row in self._rows():
            no = row.move_to(left=row.right - px(170), width=px(170)).inflate(-px(12), -px(12))
            if seat.wants:
                admit = partial(self._admit, seat, seat.wants)
                widgets.append(Button(no.move(-px(166), 0), "Admit", admit, "primary", "tick"))
                widgets.append(Button(no, "Refuse", partial(self._change, seats.refuse, seat)))
            else:
                widgets.append(Button(no, "Take away", partial(self._change, seats.take_away, seat)))
        picks = [
            Pick("Copy address", self._copy, glyph="copy"),
            Pick("Change code", self._ask_to_change, glyph="redo"),
            Pick("Network…", self._open_network, glyph="gear"),
            Pick("Stop phones", self._stop, glyph="cross"),
        ]
        if len(self._seats()) > _ROWS:
            picks.append(Pick("More phones", partial(self.turn, 1), glyph="down"))
        *cells, last = grid(self.body.move_to(height=px(60), bottom=self.body.bottom), 6, 1, px(10))
        widgets += [pick.button(cell) for pick, cell in zip(picks, cells, strict=False)]
        return [*widgets, Button(last, "Done", self.dismiss, "primary", "tick")]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, body, phones = self.app.px, self.body, self._phones
        code = qr_code(phones.address_to_show, px(_CODE))
        surface.blit(code, code.get_rect(center=body.move_to(size=(px(_CODE), px(_CODE))).center))
        y = body.top + px(_CODE + 14)
        y = lettering.write(
            surface, phones.address, px(30), PAPER, True, body.width, topleft=(body.left, y)
        ).bottom
        if phones.public_address:
            words = f"From elsewhere: {phones.public_address}"
            y = lettering.write(surface, words, px(24), PAPER, room=body.width, topleft=(body.left, y)).bottom
        shown = "The TV shows this code until you close this." if self.app.table.is_open else ""
        note, color = (_HELP, QUARRY) if self._needs_help else (shown, MUTED)
        lettering.write_wrapped(surface, note, px(23), body.move_to(top=y + px(10), height=px(100)), color)
        if not self._seats():
            words = "Each phone shows here once its player has picked a figure."
            lettering.write(surface, words, px(24), MUTED, center=self._list().center)
        for seat, row in self._rows():
            self._paint_seat(surface, seat, row)

    def _paint_seat(self, surface: pygame.Surface, seat: Seat, row: pygame.Rect) -> None:
        px = self.app.px
        box(surface, row, NIGHT, px(10))
        words, state = f"Phone {seat.number}: {listed(seat.names)}", "Connected" if seat.connected else "Away"
        color, room = GOOD if seat.connected else MUTED, row.width - px(360)
        if seat.wants:
            words = f"Phone {seat.number} asks for {listed(seat.wants)}"
            state, color = rival_words(seat, self._phones.seats), QUARRY
        left, ink = row.left + px(16), SIGHT if seat.wants else PAPER
        place = left, row.centery - (px(11) if state else 0)
        lettering.write(surface, words, px(23), ink, True, room, midleft=place)
        lettering.write(surface, state, px(19), color, room=room, midleft=(left, row.centery + px(15)))

    @property
    def _needs_help(self) -> bool:
        return not self._phones.server.visited and self.app.clock() - self._opened > _HELP_AFTER

    def _seats(self) -> list[Seat]:
        return [seat for seat in self._phones.seats.all() if seat.names or seat.wants]

    def _list(self) -> pygame.Rect:
        px, body = self.app.px, self.body
        return body.move_to(width=body.width - px(_CODE + 24), right=body.right, height=px(_CODE))

    def _rows(self) -> list[tuple[Seat, pygame.Rect]]:
        seats = self._seats()
        first = self._page % max(1, ceil(len(seats) / _ROWS)) * _ROWS
        return list(zip(seats[first:], grid(self._list(), 1, _ROWS, self.app.px(5)), strict=False))

    def _change(self, change: Callable[..., None], *arguments: object) -> None:
        try:
            change(*arguments)
        finally:  # the change holds for this evening even if its file cannot be written
            self._phones.room.changed()

    def _admit(self, seat: Seat, names: tuple[str, ...]) -> None:
        if self.app.clock() - self._asked.get((seat, names), inf) >= SETTLING:
            self._change(self._phones.seats.admit, seat, names)

    def _copy(self) -> None:
        pygame.scrap.put_text(address := self._phones.public_address or self._phones.address)
        self.app.say(f"Copied {address}")

    def _ask_to_change(self) -> None:
        change = Pick("Change it", partial(self._change, self._phones.seats.change_code), glyph="redo")
        words = "The old address will lead nowhere. Players who have seats scan the new code, and keep them."
        ask(self.app, "Change the code?", (change, Pick("Keep it", lambda: None)), words, focus=1)

    def _open_network(self) -> None:
        self.dismiss()
        self.app.open_dialog(NetworkForm(self.app))

    def _stop(self) -> None:
        self.dismiss()
        self.app.stop_phones()


class NetworkForm(Form):
    note_lines = 3

    def __init__(self, app: Host) -> None:
        network = (app.phones.seats if app.phones else Seats()).network
        found = {f"{each.host} ({each.name})": each.host for each in addresses.adapters()}
        rows = (
            Row("host", "Address", {"the home network's": ""} | found),
            Row("port", "Port"),
            Row("public", "Public address"),
        )
        texts = {"host": network.host, "port": str(network.port), "public": network.public}
        super().__init__(app, "The phones' network", rows, texts, "Start")
        self.size = 1240, self.size[1]

    def hint(self) -> str:
        return (
            "Players ask for their seats again if the address or the port changes. "
            "The public address is for a remote player: give the one that your tunnel shows, if any."
        )

    def accept(self) -> None:
        public = self.read("public", addresses.read_public)
        network = Network(self.texts()["host"], self.read("port", addresses.read_port), public)
        self.app.stop_phones()
        seats = Seats()
        seats.network = network
        seats.store()
        self.app.start_phones()
        self.dismiss()
        open_phones(self.app)
