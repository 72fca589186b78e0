"""The window's settings. They are read at every launch, so they are checked without pydantic."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from typing import Any

from chasemat.files.folders import settings_file
from chasemat.files.remembered import recall, remember


@dataclass(frozen=True)
class Settings:
    speed: float = 1.0  # of the animation
    motion: bool = True
    log: bool = True
    table: bool = False  # the table window is open
    display: int | None = None  # the one that the players see, counting from 0
    diagonal: float | None = None  # of that display, in inches
    one_inch: bool = False  # it lies flat, with miniatures on one-inch squares
    locked: bool = False  # the camera
    turned: bool = False  # by 180 degrees
    display_name: str | None = None  # of the display, which holds when its number changes
    one_display: bool = False  # the GM wants the table window even with no second display
    arrow_clicker: bool = False  # Left and Right undo and play
    both_edges: bool = False  # words for miniatures show on the far edge too
    tray: bool = False  # the players' scene has the tray and the log under it
    one_screen: bool = False  # the players last saw the GM's own screen, on a mirror


BOUNDS: dict[str, tuple[float, float]] = {"speed": (0.1, 100), "display": (0, 63), "diagonal": (1, 1000)}


def load_settings() -> tuple[Settings, str | None]:
    """The settings, with a notice if their file could not be used."""
    return recall(settings_file(), "settings", _parse, Settings())


def store_settings(settings: Settings, only: Iterable[str] | None = None) -> str | None:
    """With `only` some names, the others stay as they are stored, by whatever window. Returns any notice."""
    ours = asdict(settings)
    changes = ours if only is None else {name: ours[name] for name in only}
    return remember(settings_file(), "settings", _parse, settings, lambda stored: asdict(stored) | changes)


def _parse(data: dict[str, Any]) -> Settings:
    known = {field.name: data[field.name] for field in fields(Settings) if field.name in data}
    for name, value in known.items():
        if not _is_valid(name, value):
            raise ValueError(name)
    return Settings(**known)


def _is_valid(name: str, value: Any) -> bool:
    if value is None:
        return getattr(Settings, name) is None
    if name not in BOUNDS:
        return isinstance(value, str if name == "display_name" else bool)
    least, most = BOUNDS[name]
    return type(value) in ((int,) if name == "display" else (int, float)) and bool(least <= value <= most)
