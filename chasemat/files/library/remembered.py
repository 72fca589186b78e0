"""The small JSON files in which chasemat remembers things between runs."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from msgspec import to_builtins

from chasemat.core.errors import ChaseError
from chasemat.files.disk.writing import claim, rewrite

T = TypeVar("T")

FORMAT = 1


def recall(path: Path, what: str, parse: Callable[[dict[str, Any]], T], default: T) -> tuple[T, str | None]:
    """What the file holds, or `default` and a notice. `parse` raises ValueError or ChaseError on damage."""
    try:
        data = json.loads(path.read_bytes())
        if not isinstance(data, dict) or type(version := data.pop("format", None)) is not int or version < 1:
            raise ValueError("no format")
        if version <= FORMAT:
            return parse(data), None
        fault = f"is from a newer chasemat (format {version}; this one reads format {FORMAT})"
    except (FileNotFoundError, NotADirectoryError):
        return default, None
    except OSError as error:
        fault = f"cannot be read ({error.strerror})"
    except (ValueError, RecursionError, ChaseError):
        fault = "is damaged"
    return default, f"The {what} file {fault}, so chasemat starts without it. {_set_aside(path)}"


def _set_aside(path: Path) -> str:
    try:
        aside = claim(path.with_stem(f"{path.stem}-unread"))
        try:
            path.replace(aside)
        except OSError:
            aside.unlink()
            raise
    except OSError:
        return f"It is {path}."
    return f"It is kept as {aside}."


def remember(
    path: Path,
    what: str,
    parse: Callable[[dict[str, Any]], T],
    default: T,
    change: Callable[[T], dict[str, Any]],
) -> str | None:
    """Store what `change` makes of the file as it is at this moment. Returns the notice of `recall`."""
    notice = None

    def changed(_: bytes | None) -> bytes:
        nonlocal notice
        stored, notice = recall(path, what, parse, default)
        if notice and path.exists():
            raise ChaseError(notice)  # it could not be set aside either, and must not be written over
        return (
            json.dumps({"format": FORMAT, **change(stored)}, indent=2, default=to_builtins) + "\n"
        ).encode()

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        rewrite(path, changed)
    except OSError as error:
        raise ChaseError(f"The {what} cannot be kept in {path}: {error.strerror}.") from None
    return notice
