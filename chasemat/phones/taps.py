"""Taps on their way from the server to the window. Each is remembered, so that a retry does not act again."""

from collections import deque
from dataclasses import dataclass

from chasemat.phones.guards import MOST_HELD_TAPS
from chasemat.phones.messages import Outcome, Tap
from chasemat.phones.seats import Seat

_WAITING = Outcome("waiting", "Sent. It will count as soon as the GM's screen is free.")
_REMEMBERED = 64  # taps of each seat


@dataclass
class HeldTap:
    seat: Seat
    tap: Tap
    outcome: Outcome = _WAITING

    @property
    def is_open(self) -> bool:
        return self.outcome is _WAITING


class Taps:
    """The server's thread adds them, and the window's takes them from `queue`."""

    def __init__(self) -> None:
        self.queue: deque[HeldTap] = deque()
        self._recent: dict[str, deque[HeldTap]] = {}  # by the seat's key

    def earlier(self, seat: Seat, tap: Tap) -> HeldTap | None:
        return next((held for held in self._recent.get(seat.key, ()) if held.tap.id == tap.id), None)

    def add(self, seat: Seat, tap: Tap) -> HeldTap | None:
        """Returns None if too many of this seat's are waiting already."""
        recent = self._recent.setdefault(seat.key, deque(maxlen=_REMEMBERED))
        if sum(each.is_open for each in recent) >= MOST_HELD_TAPS:
            return None
        recent.append(held := HeldTap(seat, tap))
        self.queue.append(held)
        return held
