"""The lines of a `.chase` file, to bytes and back. docs/saves.md describes the format."""

import json
from dataclasses import dataclass, fields
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar
from zlib import crc32

from chasemat.core.events import KINDS, Event
from chasemat.core.records import Done, Record, Redone, Step, Undone
from chasemat.core.scenario import Scenario

if TYPE_CHECKING:
    from pydantic import TypeAdapter

FORMAT = 1
OPENING = b'{"format":'  # how every header starts

_T = TypeVar("_T")


@dataclass(frozen=True)
class Header:
    scenario: Scenario
    seed: int
    rules_version: int
    started: str = ""  # ISO 8601


def header_line(header: Header) -> bytes:
    return _sealed({"format": FORMAT, **_plain(header)})


def record_line(record: Record, number: int) -> bytes:
    """Records are numbered from 1, so that a lost or doubled line shows."""
    return _sealed({"n": number, "record": type(record).__name__, **_plain(record)})


def read_header(data: Any) -> Header:
    """`data` is the line's JSON. This and `read_record` raise ValueError for a damaged line."""
    return _build(Header, _unsealed(data))


def read_record(data: Any, number: int) -> Record:
    data = _unsealed(data)
    if data["n"] != number:
        raise ValueError("out of order")
    if data["record"] != "Done":
        return {"Undone": Undone(), "Redone": Redone()}[data["record"]]
    steps = tuple(_step(step) for step in data["steps"])
    return Done(data["keep"], steps, data["seed"], data["rules_version"], data["whole_round"])


def _step(data: dict[str, Any]) -> Step:
    events = tuple(_build(KINDS[event["event"]], event) for event in data["events"])
    answers = {key: each if isinstance(each, str) else tuple(each) for key, each in data["answers"].items()}
    return Step(events, data["given"], answers, data["open"])


def _plain(value: Any) -> dict[str, Any]:
    named = {"event": type(value).__name__} if isinstance(value, Event) else {}
    return named | {field.name: getattr(value, field.name) for field in fields(value)}


def _json(data: Any) -> bytes:
    return json.dumps(data, default=_plain, ensure_ascii=False, separators=(",", ":")).encode()


def _sealed(data: dict[str, Any]) -> bytes:
    body = _json(data)
    return body[:-1] + b',"crc":%d}\n' % crc32(body)


def _unsealed(data: Any) -> dict[str, Any]:
    if not isinstance(data, dict) or data.pop("crc", None) != crc32(_json(data)):
        raise ValueError("wrong checksum")
    return data


def _build(kind: type[_T], data: dict[str, Any]) -> _T:
    built: _T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    return built


@cache
def _adapter(kind: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter  # slow to import, and a new chase reads no save

    return TypeAdapter(kind)
