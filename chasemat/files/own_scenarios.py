"""The GM's own scenarios: those in chasemat's folder for them, and those that it has saved elsewhere."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Scenario
from chasemat.files.file_names import file_stem
from chasemat.files.folders import scenario_list_file, scenarios_folder
from chasemat.files.new_files import claim
from chasemat.files.remembered import recall, remember
from chasemat.files.scenario_writer import write_scenario

_SUFFIXES = (".yaml", ".yml")


class Kept(NamedTuple):
    path: Path
    old: Path | None = None  # a copy of the typed file that it replaced


def own_scenarios() -> list[Path]:
    """The latest first."""
    paths = set(map(Path, _written()))
    with suppress(OSError):
        paths |= {
            path for path in scenarios_folder().absolute().iterdir() if path.suffix.lower() in _SUFFIXES
        }
    changed = {}
    for path in paths:
        with suppress(OSError, ValueError):
            if path.is_file():
                changed[path] = path.stat().st_mtime_ns
    return sorted(changed, key=lambda path: (-changed[path], path))


def keep_scenario(scenario: Scenario, path: Path | None = None) -> Kept:
    """With no path, it is a new file in the folder. A file that somebody typed in is copied beside it."""
    target = (path or scenarios_folder() / f"{file_stem(scenario.title)}.yaml").absolute()
    written, made, old = _written(), [], None
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        if path is None:
            made.append(target := claim(target))
        elif target.exists() and _digest(typed := target.read_bytes()) != written.get(str(target)):
            made.append(old := claim(target.with_name(f"{target.name}.old")))
            old.write_bytes(typed)
        write_scenario(scenario, target, over=True)
    except (OSError, ChaseError) as error:
        for file in made:
            file.unlink(missing_ok=True)
        if isinstance(error, OSError):
            raise ChaseError(f"{target} cannot be written: {error.strerror}.") from None
        raise
    with suppress(OSError, ChaseError):  # it is saved all the same
        written[str(target)] = _digest(target.read_bytes())
        remember(scenario_list_file(), "list of scenarios", {"written": written})
    return Kept(target, old)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _written() -> dict[str, str]:
    """By path, a digest of what chasemat last wrote there."""
    nothing: dict[str, str] = {}
    return recall(scenario_list_file(), "list of scenarios", _parse, nothing)[0]


def _parse(data: dict[str, Any]) -> dict[str, str]:
    if not isinstance(written := data.get("written"), dict):
        raise ValueError("no list")
    return written
