"""What a sound checksum cannot tell of a line: whether chasemat could have written it."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec.structs import astuple

from chasemat.core.reading import values
from chasemat.core.records import Done, Record
from chasemat.core.scenario import LAST_SPACE, Sheet

MOST_NUMBER = 10 * LAST_SPACE  # either way. A chase can run on past the last space that can be set.


class Newer(Exception):
    """A line is whole, and has a word that this release does not know. That word is the argument."""


def check_values(data: Any) -> None:
    """Any number is within reason, and any text can be shown. Raises ValueError or ChaseError."""
    if isinstance(data, str):
        if not data.isprintable():
            values.prose(data)
    elif isinstance(data, dict):
        for key, value in data.items():
            check_values(key)
            check_values(value)
    elif isinstance(data, list):
        for value in data:
            check_values(value)
    elif data is not None and not -MOST_NUMBER <= data <= MOST_NUMBER:
        raise ValueError(f"a number is beyond {MOST_NUMBER:,}")


def check_keys(data: Any, built: Any, plain: Callable[[Any], Mapping[str, Any]]) -> None:
    """Raises Newer for a key of `data` that was left out of what was `built` from it."""
    if isinstance(data, list):
        for each, part in zip(data, built, strict=False):
            check_keys(each, part, plain)
    elif isinstance(data, dict):
        kept = built if isinstance(built, Mapping) else plain(built)
        for key, value in data.items():
            if key not in kept:
                raise Newer(key)
            if isinstance(value, dict | list):
                check_keys(value, kept[key], plain)


def sheets_in(record: Record) -> Iterator[Sheet]:
    for step in record.steps if isinstance(record, Done) else ():
        for event in step.events:
            yield from (value for value in astuple(event) if isinstance(value, Sheet))
