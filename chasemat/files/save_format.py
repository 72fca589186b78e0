"""The lines of a `.chase` file, to bytes and back. docs/saves.md describes the format."""

import json
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar
from zlib import crc32

from chasemat.core.events import KINDS, Event
from chasemat.core.maps import Map
from chasemat.core.records import Done, Record, Redone, Step, Undone
from chasemat.core.scenario import Scenario, Sheet
from chasemat.files.flat import flat, scenario_fields, sheet_fields

if TYPE_CHECKING:
    from pydantic import TypeAdapter

FORMAT = 2
OPENING = b'{"format":'  # how every header starts

_MARKS: dict[str, Record] = {"Undone": Undone(), "Redone": Redone()}
_T = TypeVar("_T")


@dataclass(frozen=True)
class Header:
    scenario: Scenario
    seed: int
    rules_version: int
    started: str = ""  # ISO 8601


class Lines:
    """One file's lines, written or read in order.

    Each checksum runs on from the one before, so a line that is lost, doubled or from another chase shows.
    Reading raises ValueError for a damaged line.
    """

    def __init__(self) -> None:
        self._crc = 0
        self._pictures: list[str] = []  # of maps. Each is written once, and is known by its place here

    def write_header(self, header: Header) -> bytes:
        return self._sealed({"format": FORMAT, **_plain(header)})

    def write_record(self, record: Record) -> bytes:
        return self._sealed({"record": type(record).__name__, **_plain(record)})

    def read_header(self, data: Any) -> Header:
        data = self._unsealed(data)
        return _build(Header, data | {"scenario": scenario_fields(data["scenario"])})

    def read_record(self, data: Any) -> Record:
        data = self._unsealed(data)
        if data["record"] != "Done":
            return _MARKS[data["record"]]
        steps = tuple(_step(step) for step in data["steps"])
        return Done(data["keep"], steps, data["seed"], data["rules_version"], data["whole_round"])

    def _sealed(self, data: dict[str, Any]) -> bytes:
        written = len(self._pictures)
        body = _json(data, self._numbered)
        if new := self._pictures[written:]:
            body = body[:-1] + b',"pictures":%s}' % _json(new)
        self._crc = crc32(body, self._crc)
        return body[:-1] + b',"crc":%d}\n' % self._crc

    def _unsealed(self, data: Any) -> dict[str, Any]:
        if not isinstance(data, dict) or (crc := data.pop("crc", None)) != crc32(_json(data), self._crc):
            raise ValueError("wrong checksum")
        self._crc = crc
        self._pictures += data.pop("pictures", ())
        if self._pictures:
            _put_pictures(data, dict(enumerate(self._pictures)))
        return data

    def _numbered(self, value: Any) -> dict[str, Any]:
        if not isinstance(value, Map):
            return _plain(value)
        if value.picture not in self._pictures:
            self._pictures.append(value.picture)
        return _plain(value) | {"picture": self._pictures.index(value.picture)}


def _put_pictures(data: Any, pictures: dict[int, str]) -> None:
    """In place of their numbers, in every map."""
    if isinstance(data, dict) and isinstance(map := data.get("map"), dict):
        map["picture"] = pictures[map["picture"]]
    for part in data.values() if isinstance(data, dict) else data:
        if isinstance(part, dict | list):
            _put_pictures(part, pictures)


def _step(data: dict[str, Any]) -> Step:
    events = tuple(_event(event) for event in data["events"])
    answers = {key: each if isinstance(each, str) else tuple(each) for key, each in data["answers"].items()}
    return Step(events, data["given"], answers, data["open"])


def _event(data: dict[str, Any]) -> Event:
    if "sheet" in data:
        data = data | {"sheet": sheet_fields(data["sheet"])}
    return _build(KINDS[data["event"]], data)


def _plain(value: Any) -> dict[str, Any]:
    if isinstance(value, Sheet | Scenario):
        return flat(value)
    named = {"event": type(value).__name__} if isinstance(value, Event) else {}
    return named | {field.name: getattr(value, field.name) for field in fields(value)}


def _json(data: Any, plain: Callable[[Any], Any] = _plain) -> bytes:
    text = json.dumps(data, default=plain, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace")  # a title made from a file's name need not be valid Unicode


def _build(kind: type[_T], data: dict[str, Any]) -> _T:
    built: _T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    return built


@cache
def _adapter(kind: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter  # slow to import, and a new chase reads no save

    return TypeAdapter(kind)
