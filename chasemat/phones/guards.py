"""What the server lets in, and how much of it. docs/phones.md states these limits."""

import time
from asyncio import Transport
from collections.abc import Hashable
from typing import NamedTuple

from chasemat.phones.addresses import is_numeric, name_in

MOST_BODY = 4096  # bytes
MOST_HEADERS, LONGEST_HEADER = 48, 4096
BODY_SECONDS = 5
POLL_SECONDS = 20  # for which a request waits for news
IDLE_SECONDS = 30  # after which a connection that has finished no request is closed
SWEEP_SECONDS = 1.0  # between looks for such connections
# macOS gives a program 256 open files, and the save must always get one.
MOST_CONNECTIONS = 200
MOST_POLLS = 3  # of one seat at a time
MOST_HELD_TAPS = 4  # of one seat, that the window has yet to take
_MOST_BUCKETS = 1024


class Rate(NamedTuple):
    burst: int
    each_second: float


SEAT_RATE = Rate(120, 30)  # of any request
TAP_RATE = Rate(30, 3)  # of a seat's new taps
CONNECTION_RATE = Rate(600, 100)  # of all new connections, past which each is followed by a rest
REST_SECONDS = 0.003
JOIN_RATE = Rate(200, 2)  # of the requests for a seat from one address, each of which the GM is shown
VISITOR_RATE = Rate(1200, 100)  # of the requests from one address that come with no seat


def host_is_ours(host: str, public: str) -> bool:
    """Any other name may be one that a web page has pointed at this computer."""
    name = name_in(f"//{host}")
    return bool(name) and "@" not in host and (is_numeric(name) or name in ("localhost", name_in(public)))


def origin_is_ours(origin: str | None, host: str, public: str) -> bool:
    """A browser leaves it out only when a page reads from its own address. A tunnel may rewrite the host."""
    ours = f"http://{host.lower()}", f"https://{host.lower()}", *([public] if public else [])
    return origin is None or origin.lower() in ours


class Buckets:
    """Allows each sender a burst, and then so many a second."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left: dict[Hashable, tuple[float, float]] = {}  # and when, the least recent first

    def allows(self, sender: Hashable) -> bool:
        now, (burst, each_second) = time.monotonic(), self._rate
        left, then = self._left.pop(sender, (burst, now))
        left = min(burst, left + (now - then) * each_second)
        self._left[sender] = left - (left >= 1), now
        if len(self._left) > _MOST_BUCKETS:
            del self._left[next(iter(self._left))]
        return left >= 1


class Connections:
    """When there are too many, the one that has been quiet longest goes, so idlers keep nobody out."""

    def __init__(self) -> None:
        self._heard: dict[Transport, float] = {}  # the least recent first
        self._arrivals = Buckets(CONNECTION_RATE)
        self.serving: set[Transport] = set()  # those with a seat's request under way

    def add(self, newcomer: Transport) -> None:
        # Every refusal closes its connection, so any flood comes through here. The server's thread
        # rests on purpose, since it takes turns with the window's.
        if not self._arrivals.allows(None):
            time.sleep(REST_SECONDS)
        self._heard[newcomer] = time.monotonic()
        if len(self._heard) > MOST_CONNECTIONS:
            self._drop(next(each for each in self._heard if each not in self.serving))

    def hear(self, connection: Transport) -> None:
        if self._heard.pop(connection, None) is not None:
            self._heard[connection] = time.monotonic()

    def remove(self, connection: Transport) -> None:
        self._heard.pop(connection, None)

    def drop_idle(self, seconds: float) -> None:
        now = time.monotonic()
        for connection in [each for each, heard in self._heard.items() if now - heard >= seconds]:
            self._drop(connection)

    def _drop(self, connection: Transport) -> None:
        self.remove(connection)
        connection.abort()
