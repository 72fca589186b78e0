"""Who may play from a phone, and the file that keeps their seats from one evening to the next."""

import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from math import inf
from threading import Lock
from typing import Annotated, Any

from msgspec import Meta, convert, to_builtins

from chasemat.core.frozen import Frozen
from chasemat.files.disk.folders import settings_file
from chasemat.files.library.remembered import recall, remember

MOST_SEATS = 128  # with those who are still asking
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that could be misread from a TV
_CODE_LENGTH = 14  # 69 bits
_QUIET = 6  # seconds without a request, after which a phone counts as away


def _new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))


class Network(Frozen):
    """A phone keeps its token by address and port, so these stay the same unless the GM changes them."""

    host: str = ""  # empty until the GM picks one
    port: Annotated[int, Meta(ge=0, le=65535)] = 8642
    public: str = ""  # the address of a tunnel


class _Stored(Frozen):
    code: Annotated[str, Meta(pattern=f"^[a-z0-9]{{{_CODE_LENGTH}}}$")]
    network: Network = Network()
    seats: dict[str, tuple[int, tuple[str, ...]]] = {}  # a number and names, by key


@dataclass(eq=False)
class Seat:
    key: str  # a hash of the phone's token. The token itself is kept only on the phone
    number: int  # the phone shows it, so that the GM can tell who is asking
    names: tuple[str, ...] = ()  # the figures that the GM has given it
    wants: tuple[str, ...] = ()  # those that it is asking for
    note: str = ""  # what the GM last decided
    heard: float = -inf
    polls: list[Any] = field(default_factory=list)  # its requests that are waiting for news

    @property
    def connected(self) -> bool:
        return bool(self.polls) or time.monotonic() - self.heard < _QUIET


class Seats:
    """The server's thread and the window's both use it. Only the window's writes the file."""

    def __init__(self) -> None:
        self._file = settings_file().with_name("phones.json")
        stored, self.notice = recall(self._file, "phones", _parse, _Stored(_new_code()))
        self.code, self.network = stored.code, stored.network
        self._seats = {key: Seat(key, number, names) for key, (number, names) in stored.seats.items()}
        self._lock = Lock()

    def all(self) -> list[Seat]:
        with self._lock:
            return list(self._seats.values())

    def of(self, token: str) -> Seat | None:
        return self._seats.get(_key(token))

    @property
    def played(self) -> frozenset[str]:
        """The figures whose phones have been heard from. A player who stayed at home is not waited for."""
        return frozenset(name for seat in self.all() if seat.heard > -inf for name in seat.names)

    def ask(self, token: str, names: Iterable[str]) -> Seat | None:
        """Returns None if the table is full."""
        with self._lock:
            if (seat := self._seats.get(key := _key(token))) is None:
                if len(self._seats) >= MOST_SEATS:
                    self._seats = {k: s for k, s in self._seats.items() if s.names or s.connected}
                if len(self._seats) >= MOST_SEATS:
                    return None
                taken = {each.number for each in self._seats.values()}
                seat = self._seats[key] = Seat(key, next(n for n in count(1) if n not in taken))
            wants = tuple(dict.fromkeys(names))
            seat.wants, seat.note = () if wants == seat.names else wants, ""
            seat.heard = time.monotonic()
            return seat

    def admit(self, seat: Seat, names: tuple[str, ...]) -> None:
        """`names` are those that the GM was shown. If the phone has asked for others, nothing happens."""
        with self._lock:
            if names and seat.wants == names:
                seat.names, seat.wants = names, ()
        self.store()

    def refuse(self, seat: Seat) -> None:
        seat.wants, seat.note = (), "The GM did not give you that seat."

    def take_away(self, seat: Seat) -> None:
        seat.names, seat.wants, seat.note = (), (), "The GM has taken your seat away."
        self.store()

    def change_code(self) -> None:
        """The old address leads nowhere. A phone that has a seat gets it back at the new one."""
        with self._lock:
            self.code = _new_code()
            self._seats = {key: seat for key, seat in self._seats.items() if seat.names}
        self.store()

    def store(self) -> None:
        seats = {seat.key: (seat.number, seat.names) for seat in self.all() if seat.names}
        stored = _Stored(self.code, self.network, seats)
        remember(self._file, "phones", _parse, stored, lambda _: to_builtins(stored))
        with suppress(OSError):  # a memory stick has no permissions
            self._file.chmod(0o600)


def _key(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def _parse(data: dict[str, Any]) -> _Stored:
    return convert(data, _Stored)
