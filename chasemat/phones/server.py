"""The web server, on a thread of its own. It sends what the room has ready, and hands taps to the window.

Phones ask by long polling, since a phone that has slept leaves sockets that look open and are dead.
"""

import asyncio
import logging
import re
import socket
import time
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from hmac import compare_digest
from pathlib import Path
from threading import Thread
from typing import Any, TypeVar

from aiohttp import web
from aiohttp.http import HttpProcessingError
from msgspec import json

from chasemat.files.disk.bundled import ASSETS
from chasemat.mat import palette
from chasemat.mat.shapes import hex_of
from chasemat.phones import guards
from chasemat.phones.messages import Join, Outcome, Tap
from chasemat.phones.room import Room
from chasemat.phones.seats import Seat

_T = TypeVar("_T")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Server": "",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
}
_TOKEN = re.compile("Bearer ([0-9a-f]{32,64})")
_TAP_SECONDS = 2  # after which a phone is told that its tap is waiting, and asks again
_JOIN, _TAP = json.Decoder(Join), json.Decoder(Tap)

# aiohttp would log each malformed request, with whatever token is in it.
_UNHEARD = logging.Logger("phones", logging.CRITICAL + 1)


class _Refusal(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


class _Counting(web.Server):
    """It tells `open` of every connection, including those that never send a request."""

    open: guards.Connections

    def connection_made(self, handler: Any, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        self.open.add(transport)

    def connection_lost(self, handler: Any, exc: BaseException | None = None) -> None:
        self.open.remove(handler.transport)
        super().connection_lost(handler, exc)


class Server:
    def __init__(self, room: Room, sockets: Sequence[socket.socket]) -> None:
        self.visited = False  # by anybody with the code
        self._room, self._files = room, _files()
        self._connections = guards.Connections()
        self._seat_rate, self._tap_rate = guards.Buckets(guards.SEAT_RATE), guards.Buckets(guards.TAP_RATE)
        self._visitor_rate = guards.Buckets(guards.VISITOR_RATE)
        self._join_rate = guards.Buckets(guards.JOIN_RATE)
        self._polls: set[asyncio.Event] = set()
        self._stopping = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._run, args=(sockets,), name="phones", daemon=True)
        room.changed = self._wake
        self._thread.start()

    def close(self) -> None:
        self._room.changed = lambda: None
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _wake(self) -> None:
        """From any thread. A waiting request returns only if its own snapshot has changed."""
        self._loop.call_soon_threadsafe(self._look_again)

    def _look_again(self) -> None:
        for poll in self._polls:
            poll.set()

    def _run(self, sockets: Sequence[socket.socket]) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(sockets))

    async def _serve(self, sockets: Sequence[socket.socket]) -> None:
        server = _Counting(
            self._handle,
            handler_cancellation=True,
            logger=_UNHEARD,
            access_log=None,
            auto_decompress=False,
            lingering_time=0,
            read_bufsize=guards.MOST_BODY,
            max_headers=guards.MOST_HEADERS,
            max_line_size=guards.LONGEST_HEADER,
            max_field_size=guards.LONGEST_HEADER,
        )
        server.open = self._connections
        listeners = [await self._loop.create_server(server, sock=each, backlog=16) for each in sockets]
        for each in sockets:  # asyncio accepts as many at once as its backlog, before any can be counted
            each.listen(guards.MOST_CONNECTIONS)
        while not self._stopping.is_set():
            await _wait(self._stopping, guards.SWEEP_SECONDS)
            self._connections.drop_idle(guards.IDLE_SECONDS)
        for listener in listeners:
            listener.close()
        self._connections.drop_idle(0)
        await server.shutdown(0.2)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if (connection := request.transport) is None:
            return web.Response(status=400)
        self._connections.hear(connection)
        try:
            response = await self._answer(request, connection)
        except _Refusal as refusal:
            response = web.Response(status=refusal.status, headers={"Server": ""})
            response.force_close()
        except Exception:
            logging.getLogger(__name__).exception("The phones' server failed")
            response = web.Response(status=500)
        finally:
            self._connections.serving.discard(connection)
            self._connections.hear(connection)
        return response

    async def _answer(self, request: web.BaseRequest, connection: asyncio.Transport) -> web.Response:
        """A request from this computer is trusted no more than any other, since a tunnel's are too."""
        seats, host = self._room.seats, request.headers.get("Host", "")
        code, slash, path = request.raw_path.partition("?")[0].removeprefix("/").partition("/")
        self._check_code(code)
        if not guards.host_is_ours(host, seats.network.public):
            raise _Refusal(403)
        if not guards.origin_is_ours(request.headers.get("Origin"), host, seats.network.public):
            raise _Refusal(403)
        bearer = _TOKEN.fullmatch(request.headers.get("Authorization", ""))
        token = bearer[1] if bearer else ""
        seat = seats.of(token)
        seated = seat if seat and seat.names else None
        if not (self._seat_rate.allows(seated) if seated else self._visitor_rate.allows(request.remote)):
            raise _Refusal(429)
        self.visited = True
        if seat:
            seat.heard = time.monotonic()

        match request.method, path:
            case "GET", "" if not slash:
                return web.Response(status=302, headers=_HEADERS | {"Location": f"{code}/"})
            case "GET", name if name in self._files:
                return _response(*self._files[name])
            case "GET", "state":
                if seated:
                    self._connections.serving.add(connection)
                return await self._state(code, token, seat, request.query.get("since"))
            case "POST", "join" if token:
                if not self._join_rate.allows(request.remote):
                    raise _Refusal(429)
                return _json(self._room.join(token, await _read(request, _JOIN)))
            case "GET", "scene" if seated:
                picture = self._room.picture
                return _response(picture.jpeg, "image/jpeg") if picture else web.Response(status=204)
            case "POST", "tap" if seated:
                return _json(await self._tap(seated, await _read(request, _TAP)))
            case ("POST", "join" | "tap") | ("GET", "scene"):
                raise _Refusal(403)
        raise _Refusal(404)

    def _check_code(self, code: str) -> None:
        if not compare_digest(code.lower().encode(errors="replace"), self._room.seats.code.encode()):
            raise _Refusal(404)

    async def _state(self, code: str, token: str, seat: Seat | None, since: str | None) -> web.Response:
        """Waits until this phone's snapshot is not the one that it has."""
        poll, its_polls = asyncio.Event(), seat.polls if seat else []
        until = time.monotonic() + guards.POLL_SECONDS
        self._polls.add(poll)
        its_polls.append(poll)
        for older in its_polls[: -guards.MOST_POLLS]:
            older.set()
        try:
            while time.monotonic() < until:
                if poll not in its_polls[-guards.MOST_POLLS :]:
                    raise _Refusal(429)
                poll.clear()
                self._check_code(code)
                body = json.encode(self._room.snapshot(self._room.seats.of(token)))
                if (version := blake2b(body, digest_size=8).hexdigest()) != since:
                    response = _response(body, "application/json")
                    response.headers["Chasemat-Version"] = version
                    return response
                await _wait(poll, until - time.monotonic())
            return web.Response(status=204, headers=_HEADERS)
        finally:
            self._polls.discard(poll)
            its_polls.remove(poll)
            if seat:
                seat.heard = time.monotonic()

    async def _tap(self, seat: Seat, tap: Tap) -> Outcome:
        held = self._room.taps.earlier(seat, tap)
        if held is None and self._tap_rate.allows(seat):
            held = self._room.taps.add(seat, tap)
        if held is None:
            raise _Refusal(429)
        decided, until = asyncio.Event(), time.monotonic() + _TAP_SECONDS
        self._polls.add(decided)
        try:
            while held.is_open and time.monotonic() < until:
                await _wait(decided, until - time.monotonic())
                decided.clear()
        finally:
            self._polls.discard(decided)
        return held.outcome


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


async def _read(request: web.BaseRequest, decoder: json.Decoder[_T]) -> _T:
    if (request.content_length or 0) > guards.MOST_BODY:
        raise _Refusal(413)
    if request.headers.get("Content-Type", "").partition(";")[0] != "application/json":
        raise _Refusal(415)
    body = b""
    try:
        async with asyncio.timeout(guards.BODY_SECONDS):
            while part := await request.content.read(guards.MOST_BODY):
                if len(body := body + part) > guards.MOST_BODY:
                    raise _Refusal(413)
        return decoder.decode(body)
    except TimeoutError:
        raise _Refusal(408) from None
    except (ValueError, RecursionError, OSError, web.RequestPayloadError, HttpProcessingError):
        raise _Refusal(400) from None


def _response(body: bytes, kind: str) -> web.Response:
    charset = "utf-8" if kind.startswith("text/") else None
    kept = {"Cache-Control": "max-age=3600"} if kind == _TYPES[".svg"] else {}  # or glyphs would flicker
    return web.Response(body=body, content_type=kind, charset=charset, headers=_HEADERS | kept)


def _json(outcome: Outcome) -> web.Response:
    return _response(json.encode(outcome), "application/json")


def _files() -> dict[str, tuple[bytes, str]]:
    """All that can be fetched, read once. No request names a path on the disk."""
    paths = {path.name: path for path in Path(__file__).with_name("page").iterdir() if path.suffix in _TYPES}
    paths |= {f"glyphs/{path.name}": path for path in (ASSETS / "glyphs").glob("*.svg")}
    paths |= {"": paths.pop("index.html"), "icon.svg": ASSETS / "window-icon.svg"}
    colors = (f"--{n.lower()}: {hex_of(c)};" for n, c in vars(palette).items() if isinstance(c, tuple))
    files = {name: (path.read_bytes(), _TYPES[path.suffix]) for name, path in paths.items()}
    return files | {"palette.css": (f":root {{ {' '.join(colors)} }}".encode(), "text/css")}
