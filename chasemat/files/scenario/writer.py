"""Writing a Scenario as the file that a GM would have typed."""

import base64
import io
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Scenario
from chasemat.files.disk.file_names import check_path, file_stem
from chasemat.files.disk.writing import Taken, claim, rewrite
from chasemat.files.pictures.missing import missing
from chasemat.files.scenario.figure_keys import figure_keys
from chasemat.files.scenario.keyed import Options, spellings, write_keys
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.scenario_keys import scenario_keys
from chasemat.files.yaml.patch import Patcher
from chasemat.files.yaml.reader import MOST_BYTES
from chasemat.files.yaml.style import Beside, to_yaml
from chasemat.rules import rules_of

_EVERY_KEY, _WHOLE_FIGURES = 9, 2  # the levels of a file that a change is made within


def write_scenario(
    scenario: Scenario, path: str | Path, over: Callable[[bytes, bool], object] | None = None
) -> bytes:
    """Write the scenario and its pictures, and return the file's content. A ChaseError changes nothing.

    If the file exists, its comments and unchanged lines are kept where possible. It is replaced only if
    `over` raises no error. `over` is given the old content, and whether all of the GM's typing was kept.
    """
    path = Path(path)
    check_path(path)
    made: list[Path] = []
    pictures: dict[str, str] = {}  # the name of each one's file

    def placed(value: Any) -> Any:
        """With each picture written, and its file's name in its place."""
        if isinstance(value, dict):
            return type(value)({key: placed(each) for key, each in value.items()})
        if isinstance(value, list):
            return [placed(each) for each in value]
        if not isinstance(value, Beside):
            return value
        if absent := missing(value.picture):
            return absent.name_in(path.parent)
        if value.picture not in pictures:
            picture = base64.b64decode(value.picture)
            stem = file_stem(f"{path.stem[:25]} {value.name[:25]}")
            wanted = path.with_name(f"{stem}.{_extension(picture)}")
            if not (file := _holding(picture, wanted)):
                made.append(file := claim(wanted))
                file.write_bytes(picture)
            pictures[value.picture] = file.name
        return pictures[value.picture]

    def content(old: bytes | None) -> bytes:
        if old is not None and not over:
            raise Taken(f"{path} already exists. Choose another name.")
        patched, finely = _patched(path, old, scenario, placed) if old else (None, False)
        text = patched or to_yaml(placed(_keys(scenario))).encode()
        if old and over:
            over(old, finely and text.count(b"#") >= old.count(b"#"))
        if len(text) > MOST_BYTES:
            raise ChaseError(f"{path} would be larger than 1 MB, the most that a scenario may be.")
        return text

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        return rewrite(path, content)
    except (OSError, ChaseError) as error:
        for file in made:
            file.unlink(missing_ok=True)
        if isinstance(error, ChaseError):
            raise
        raise ChaseError(f"{path} cannot be written: {error.strerror or 'a portrait is damaged'}.") from None


def _keys(scenario: Scenario) -> dict[str, Any]:
    return write_keys(scenario, scenario_keys(rules_of(scenario).KEYS))


def _patched(
    path: Path, old: bytes, scenario: Scenario, placed: Callable[[Any], Any]
) -> tuple[bytes | None, bool]:
    """The old text edited to describe this scenario, or None, and whether only single keys were changed."""
    trial = claim(path.with_name(".chasemat.part"))  # beside it, as that is where its pictures are found

    def read(content: bytes) -> Scenario:
        trial.write_bytes(content)
        return read_scenario(trial, to_edit=True).scenario

    options = Options.of(scenario)
    names = spellings(scenario_keys(options.keys)) | spellings(figure_keys(options))
    try:
        was, keys = _keys(read(old)), _keys(scenario)
        patcher = Patcher(old.decode("utf-8-sig").replace("\r\n", "\n"), names, placed)
        for depth in _EVERY_KEY, _WHOLE_FIGURES:
            text = patcher.patched(was, keys, depth)
            content = (text.replace("\n", "\r\n") if b"\r\n" in old else text).encode()
            with suppress(ChaseError):
                if read(content) == scenario:
                    return content, depth == _EVERY_KEY
    except (ChaseError, UnicodeError, yaml.YAMLError):  # it is no scenario, or is not in UTF-8
        pass
    finally:
        trial.unlink()
    return None, False


def _holding(picture: bytes, wanted: Path) -> Path | None:
    """The file that an earlier save put this very picture in."""
    for file in wanted.parent.glob(f"{wanted.stem}*{wanted.suffix}"):
        if file.is_file() and file.stat().st_size == len(picture) and file.read_bytes() == picture:
            return file
    return None


def _extension(picture: bytes) -> str:
    from PIL import Image  # slow to import, and seldom needed

    return str(Image.open(io.BytesIO(picture)).format).lower()
