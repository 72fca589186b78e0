"""The lines of a `.chase` file, to bytes and back. docs/saves.md describes the format."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, TypeVar
from zlib import crc32

from msgspec import ValidationError, convert, to_builtins
from msgspec.structs import asdict, astuple

from chasemat.core.cards import Card
from chasemat.core.errors import ChaseError
from chasemat.core.events import KINDS, Event, Revealed, WaySet
from chasemat.core.frozen import Frozen
from chasemat.core.reading import values
from chasemat.core.records import Done, Record, Redone, Undone
from chasemat.core.scenario import LAST_SPACE, Map, Scenario, Sheet, Way
from chasemat.core.ways import fault_of
from chasemat.files.saves.stored import check_scenario, check_sheet, flat, scenario_fields, sheet_fields
from chasemat.games import game_files
from chasemat.rules import RULE_SETS

FORMAT = 3
OPENING = b'{"format":'  # how every header starts

_RECORDS: dict[str, Callable[..., Record]] = {"Done": Done, "Undone": Undone, "Redone": Redone}
_T = TypeVar("_T")

MOST_NUMBER = 10 * LAST_SPACE  # either way. A chase can run on past the last space that can be set.


class Newer(Exception):
    """A line is whole, and has a word that this release does not know. That word is the argument."""


class Header(Frozen):
    scenario: Scenario
    seed: int
    rules_version: int
    started: str = ""  # ISO 8601


class Lines:
    """One file's lines, written or read in order.

    Each checksum runs on from the one before, so a line that is lost, doubled or from another chase shows.
    Reading raises Newer for a line from a later release, and any other exception for a damaged one.
    """

    def __init__(self) -> None:
        self._crc = 0
        self._pictures: list[str] = []  # each map's picture is written once, and then known by its index
        self.format = FORMAT  # of the file that is read

    def write_header(self, header: Header) -> bytes:
        deck = header.scenario.deck
        body = self._body({"format": FORMAT, **_plain(_without_deck(header))})
        return self._sealed(body.replace(b'"deck":[]', b'"deck":' + _deck_json(deck, id(deck)), 1))

    def write_record(self, record: Record) -> bytes:
        return self._sealed(self._body({"record": type(record).__name__, **_plain(record)}))

    def read_header(self, data: Any, line: bytes = b"") -> Header:
        """`line` is what `data` was parsed from, which makes its checksum quicker to find."""
        data = self._unsealed(data, line)
        self.format = data.pop("format")
        if type(self.format) is not int or self.format < 1:
            raise ValueError("no such format")
        _known(data["scenario"].get("rules", Scenario.by_default().rules), RULE_SETS)
        if game := data["scenario"].get("game"):
            _known(game, game_files())
        header = _build(Header, data | {"scenario": scenario_fields(data["scenario"])})
        cards = data["scenario"].pop("deck", [])
        if self.format == FORMAT and cards != _deck_as_read(header.scenario.deck):
            _check_keys(cards, header.scenario.deck)
        self._check(data, header)
        return header

    def read_record(self, data: Any, line: bytes) -> Record:
        data = self._unsealed(data, line)
        kind = _known(data.pop("record"), _RECORDS)
        record = _done(data) if kind is Done else kind()
        self._check(data, record)
        return record

    def _check(self, data: dict[str, Any], built: Header | Record) -> None:
        if self.format == FORMAT:  # an older one may hold keys that have since gone
            _check_keys(data, built)
        _check_bounds(data, built)

    def _body(self, data: dict[str, Any]) -> bytes:
        written = len(self._pictures)
        body = _json(data, self._numbered)
        if new := self._pictures[written:]:
            body = body[:-1] + b',"pictures":%s}' % _json(new)
        return body

    def _sealed(self, body: bytes) -> bytes:
        self._crc = crc32(body, self._crc)
        return body[:-1] + b',"crc":%d}\n' % self._crc

    def _unsealed(self, data: Any, line: bytes) -> dict[str, Any]:
        if not isinstance(data, dict) or not isinstance(crc := data.pop("crc", None), int):
            raise ValueError("no checksum")
        body = line.rstrip().removesuffix(b',"crc":%d}' % crc) + b"}"
        # A line that another program has spaced or escaped in its own way is written out again.
        if crc != crc32(body, self._crc) and crc != crc32(_json(data), self._crc):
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


def check_opens_again(line: Header | Record) -> None:
    """Raises ChaseError for what reading would call damage, so that it is never written."""
    try:
        rest = _without_deck(line) if isinstance(line, Header) else line
        _check_bounds(to_builtins(rest, str_keys=True), line)
    except (ValueError, ChaseError) as cause:
        raise ChaseError(f"A save cannot hold this: {str(cause).rstrip('.')}.") from None


def _check_bounds(data: dict[str, Any], built: Header | Record) -> None:
    """`data` leaves out a header's deck."""
    _check_values(data | {"seed": 0})  # any whole number is a seed
    if isinstance(built, Header):
        _check_cards(built.scenario.deck)
        check_scenario(built.scenario)
    else:
        for sheet in _sheets_in(built):
            check_sheet(sheet)
        for way in _ways_in(built):
            if fault := fault_of(way, (), None, str):
                raise ChaseError(fault[1])


# A deck is most of a header, and most of a GM's saves and drafts hold the same one, so work on it is kept.


def _without_deck(header: Header) -> Header:
    return header.replace(scenario=header.scenario.replace(deck=()))


@lru_cache(maxsize=16)
def _deck_json(deck: tuple[Card, ...], _id: int) -> bytes:
    """The id tells apart equal decks, which may have 1 and 1.0 in the same place."""
    return _json(deck)


@lru_cache(maxsize=16)
def _check_cards(deck: tuple[Card, ...]) -> None:
    _check_values(to_builtins(deck))


@lru_cache(maxsize=16)
def _deck_as_read(deck: tuple[Card, ...]) -> Any:
    """What parsing gives for this deck if it has no key from a later release."""
    return json.loads(_json(deck))


def _ways_in(record: Record) -> Iterator[Way]:
    for event in (each for step in record.steps for each in step.events) if isinstance(record, Done) else ():
        if isinstance(event, WaySet):
            yield event.way
        elif isinstance(event, Revealed):
            yield from event.ways


def _put_pictures(data: Any, pictures: dict[int, str]) -> None:
    """Give every map its picture in place of the picture's number."""
    if isinstance(data, dict) and isinstance(map := data.get("map"), dict):
        map["picture"] = pictures[map["picture"]]
    for part in data.values() if isinstance(data, dict) else data:
        if isinstance(part, dict | list):
            _put_pictures(part, pictures)


def _known(name: object, known: Mapping[str, _T]) -> _T:
    if not isinstance(name, str):
        raise ValueError("not a name")
    if name not in known:
        raise Newer(name)
    return known[name]


def _done(data: dict[str, Any]) -> Done:
    """Each event is built as the kind that it names, and the rest around them."""
    done = _build(Done, data | {"steps": [step | {"events": []} for step in data["steps"]]})
    events = (tuple(map(_event, step["events"])) for step in data["steps"])
    return done.replace(steps=tuple(step.replace(events=next(events)) for step in done.steps))


def _event(data: dict[str, Any]) -> Event:
    if data["event"] == "Chanced":  # format 2 had an event of its own for an obstacle's d6
        data = data | {
            "event": "Checked",
            "purpose": "chance",
            "label": "Chance",
            "method": {"sides": 6, "edges": False},
        }
        data |= {"dc": data["chance"] + 1, "passed": data["face"] > data["chance"]}
    if "sheet" in data:
        data = data | {"sheet": sheet_fields(data["sheet"])}
    return _build(_known(data["event"], KINDS), data)


def _plain(value: Any) -> dict[str, Any]:
    if isinstance(value, Event):
        return {"event": type(value).__name__} | asdict(value)
    return flat(value) if isinstance(value, (Sheet, Scenario)) else asdict(value)


def _json(data: Any, plain: Callable[[Any], Any] = _plain) -> bytes:
    text = json.dumps(data, default=plain, ensure_ascii=False, check_circular=False, separators=(",", ":"))
    return text.encode(errors="backslashreplace")  # text need not be valid Unicode


def _build(kind: type[_T], data: dict[str, Any]) -> _T:
    try:
        return convert(data, kind)
    except ValidationError as error:
        if unknown := re.match("Invalid enum value '(.*)' - at", str(error)):
            raise Newer(unknown[1]) from None
        raise


def _check_values(data: Any) -> None:
    """Raises ValueError for an absurd number, and ChaseError for text that cannot be shown."""
    if isinstance(data, str):
        if not data.isprintable():
            values.prose(data)
    elif isinstance(data, dict):
        _check_values(" ".join(data))
        for value in filter(None, data.values()):  # most are empty, 0 or false
            _check_values(value)
    elif isinstance(data, (list, tuple)):
        for value in filter(None, data):
            _check_values(value)
    elif not -MOST_NUMBER <= data <= MOST_NUMBER:
        raise ValueError(f"a number is beyond {MOST_NUMBER:,}")


def _check_keys(data: Any, built: Any) -> None:
    """Raises Newer for a key of `data` that was left out of what was `built` from it."""
    if isinstance(data, list):
        for each, part in zip(data, built, strict=False):
            _check_keys(each, part)
    elif isinstance(data, dict):
        kept = built if isinstance(built, dict) else _plain(built)
        for key, value in data.items():
            if key not in kept:
                raise Newer(key)
            if value and isinstance(value, (dict, list)):
                _check_keys(value, kept[key])


def _sheets_in(record: Record) -> Iterator[Sheet]:
    for step in record.steps if isinstance(record, Done) else ():
        for event in step.events:
            yield from (value for value in astuple(event) if isinstance(value, Sheet))
