"""The GM's own scenarios: those in chasemat's folder for them, and those that it has saved elsewhere."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import convert

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Scenario
from chasemat.files.disk.endless import read_at_most
from chasemat.files.disk.file_names import file_stem
from chasemat.files.disk.folders import scenario_list_file, scenarios_folder
from chasemat.files.disk.writing import Taken, claim, replace_whole
from chasemat.files.library.remembered import recall, remember
from chasemat.files.scenario.writer import write_scenario
from chasemat.files.yaml.reader import MOST_BYTES

_SUFFIXES = (".yaml", ".yml")
_LIST = "list of scenarios"


class Kept(NamedTuple):
    path: Path
    version: str  # of the file as it was written
    old: Path | None = None  # a copy of the file that it replaced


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


def version_of(path: Path) -> str:
    """A mark that changes with the file's content. It is empty if there is no file to read."""
    with suppress(OSError):
        if path.is_file():
            return _digest(read_at_most(path, MOST_BYTES + 1))
    return ""


def keep_scenario(
    scenario: Scenario, path: Path | None = None, seen: str | None = "", keep_old: bool = False
) -> Kept:
    """Save the scenario at `path`, or in a new file. Raises Taken if the file is not the version `seen`.

    If `seen` is None, any version is replaced. A copy of the old file is kept in that case, and also if
    somebody had typed in it, or if `keep_old` asks for one.
    """
    target = (path or scenarios_folder() / f"{file_stem(scenario.title)}.yaml").absolute()
    made, old = [], None

    def over(content: bytes, typing_kept: bool) -> None:
        nonlocal old
        if seen not in (None, version := _digest(content)):
            raise Taken(f"{target.name} was changed by another window or program while you were editing it.")
        if keep_old or not typing_kept or seen is None or version != _written().get(str(target)):
            made.append(old := claim(target.with_name(f"{target.name}.old")))
            replace_whole(old, content)

    try:
        if path is None:
            target.parent.mkdir(parents=True, exist_ok=True)
            made.append(target := claim(target))
        version = _digest(write_scenario(scenario, target, over))
    except (OSError, ChaseError) as error:
        for file in made:
            file.unlink(missing_ok=True)
        if isinstance(error, OSError):
            raise ChaseError(f"{target} cannot be written: {error.strerror}.") from None
        raise
    with suppress(ChaseError):  # it is saved all the same
        entry = {str(target): version}
        remember(scenario_list_file(), _LIST, _parse, entry, lambda written: {"written": written | entry})
    return Kept(target, version, old)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _written() -> dict[str, str]:
    """By path, a digest of what chasemat last wrote there."""
    nothing: dict[str, str] = {}
    return recall(scenario_list_file(), _LIST, _parse, nothing)[0]


def _parse(data: dict[str, Any]) -> dict[str, str]:
    return convert(data.get("written"), dict[str, str])
