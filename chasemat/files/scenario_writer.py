"""Writing a Scenario as the file that a GM would have typed."""

import base64
import io
from collections.abc import Callable
from pathlib import Path
from typing import Any

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Scenario
from chasemat.files.file_names import check_path, file_stem
from chasemat.files.keyed import write_keys
from chasemat.files.missing_pictures import missing
from chasemat.files.new_files import claim
from chasemat.files.rewriting import Taken, rewrite
from chasemat.files.scenario_keys import scenario_keys
from chasemat.files.yaml_file import MOST_BYTES
from chasemat.files.yaml_style import Beside, to_yaml
from chasemat.rules import rules_of


def write_scenario(
    scenario: Scenario, path: str | Path, over: Callable[[bytes], object] | None = None
) -> bytes:
    """With its pictures beside it. Returns the file's content. A ChaseError leaves all as it was.

    A file of that name is replaced only after `over` has been given its content, and has raised no error.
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
        if old is not None:
            if not over:
                raise Taken(f"{path} already exists. Choose another name.")
            over(old)
        text = to_yaml(placed(write_keys(scenario, scenario_keys(rules_of(scenario).KEYS)))).encode()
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


def _holding(picture: bytes, wanted: Path) -> Path | None:
    """The file that an earlier save put this very picture in."""
    for file in wanted.parent.glob(f"{wanted.stem}*{wanted.suffix}"):
        if file.is_file() and file.stat().st_size == len(picture) and file.read_bytes() == picture:
            return file
    return None


def _extension(picture: bytes) -> str:
    from PIL import Image  # slow to import, and seldom needed

    return str(Image.open(io.BytesIO(picture)).format).lower()
