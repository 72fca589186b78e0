"""The window's settings."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, convert
from msgspec.structs import asdict

from chasemat.core.frozen import Frozen
from chasemat.files.disk.folders import settings_file
from chasemat.files.library.remembered import recall, remember

DIAGONALS = (1, 1000)  # the least and the most, in inches


class Settings(Frozen):
    speed: Annotated[float, Meta(ge=0.1, le=100)] = 1.0  # of the animation
    motion: bool = True
    log: bool = True
    table: bool = False  # the table window is open
    display: Annotated[int, Meta(ge=0, le=63)] | None = None  # the one that the players see, counting from 0
    diagonal: Annotated[float, Meta(ge=DIAGONALS[0], le=DIAGONALS[1])] | None = None  # of that display
    one_inch: bool = False  # it lies flat, with miniatures on one-inch squares
    locked: bool = False  # the camera
    turned: bool = False  # by 180 degrees
    display_name: str | None = None  # of the display, which holds when its number changes
    one_display: bool = False  # the GM wants the table window even with no second display
    arrow_clicker: bool = False  # Left and Right undo and play
    both_edges: bool = False  # words for miniatures show on the far edge too
    tray: bool = False  # the players' scene has the tray and the log under it
    one_screen: bool = False  # the players last saw the GM's own screen, on a mirror


def load_settings() -> tuple[Settings, str | None]:
    """The settings, with a notice if their file could not be used."""
    return recall(settings_file(), "settings", _parse, Settings())


def store_settings(settings: Settings, only: Iterable[str] | None = None) -> str | None:
    """With `only` some names, the others stay as they are stored, by whatever window. Returns any notice."""
    ours = asdict(settings)
    changes = ours if only is None else {name: ours[name] for name in only}
    return remember(settings_file(), "settings", _parse, settings, lambda stored: asdict(stored) | changes)


def _parse(data: dict[str, Any]) -> Settings:
    return convert(data, Settings)
