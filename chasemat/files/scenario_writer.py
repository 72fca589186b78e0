"""Writing a Scenario as the file that a GM would have typed."""

import base64
import io
import re
from pathlib import Path
from typing import Any

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Scenario
from chasemat.files.file_names import check_path
from chasemat.files.keyed import write_keys
from chasemat.files.new_files import claim, replace_whole
from chasemat.files.scenario_keys import scenario_keys
from chasemat.files.yaml_style import Beside, to_yaml
from chasemat.rules import rules_of


def write_scenario(scenario: Scenario, path: str | Path, *, over: bool = False) -> None:
    """With its pictures beside it, and `over` any file of that name. A ChaseError leaves all as it was."""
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
        if value.picture not in pictures:
            picture = base64.b64decode(value.picture)
            stem = "-".join(re.findall(r"\w+", f"{path.stem[:25]} {value.name[:25]}".lower()))
            wanted = path.with_name(f"{stem or 'portrait'}.{_extension(picture)}")
            if not (file := _holding(picture, wanted)):
                made.append(file := claim(wanted))
                file.write_bytes(picture)
            pictures[value.picture] = file.name
        return pictures[value.picture]

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not over:
            path.touch(exist_ok=False)
            made.append(path)
        keys = write_keys(scenario, scenario_keys(rules_of(scenario).KEYS))
        replace_whole(path, to_yaml(placed(keys)).encode())
    except OSError as error:
        for file in made:
            file.unlink(missing_ok=True)
        if isinstance(error, FileExistsError):
            raise ChaseError(f"{error.filename} already exists. Choose another name.") from None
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
