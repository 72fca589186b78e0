"""Choosing a file to open, or a name for a new one.

pygame-gui's own dialog has 20-pixel buttons at any window size, no keyboard control and a Delete button.
"""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path
from weakref import WeakKeyDictionary

import pygame

from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.files.disk.file_names import check_name, check_path
from chasemat.files.disk.folders import chases_folder, drives, exports_folder
from chasemat.files.disk.writing import unused
from chasemat.files.pictures.opening import MAPS
from chasemat.mat.layout import grid
from chasemat.mat.palette import BAD, MUTED, NIGHT, PAPER, QUARRY
from chasemat.mat.shapes import box, clear, glyph
from chasemat.mat.text import lettering
from chasemat.ui.dialogs.dialog import Dialog, Pick, ask
from chasemat.ui.screen import Host
from chasemat.ui.widgets.kinds import Button, Field, Widget
from chasemat.ui.widgets.thumbnails import Thumbnails

_last_folders: "WeakKeyDictionary[Host, Path]" = WeakKeyDictionary()

# Unlike Path's methods, these answer False for a name that cannot be, or cannot be reached.
_is_folder, _exists = os.path.isdir, os.path.lexists


def choose_file(app: Host, title: str, suffixes: Iterable[str], chosen: Callable[[Path], object]) -> None:
    """`suffixes` have their dots. If `chosen` raises ChaseError, the dialog stays open behind the message."""
    kind = _Gallery if set(suffixes := tuple(suffixes)) <= set(MAPS) else _Opening
    app.open_dialog(kind(app, title, _last_folders.get(app, exports_folder()), suffixes, chosen))


def choose_new_file(app: Host, title: str, suggestion: Path, chosen: Callable[[Path], object]) -> None:
    """The path chosen has the suggestion's suffix and is not in use. Its folder may not exist yet."""
    app.open_dialog(_Naming(app, title, suggestion, chosen))


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ChaseError(f"Cannot write in the folder {folder}: {error.strerror}.") from None


class _Browser(Dialog):
    first_focus = 0
    confirm, prompt = "", ""
    columns, rows = 3, 8

    def __init__(
        self, app: Host, title: str, folder: Path, suffixes: Iterable[str], chosen: Callable[[Path], object]
    ) -> None:
        super().__init__(app, title, (1400, 760))
        self.suffixes, self.chosen = tuple(suffix.lower() for suffix in suffixes), chosen
        self.typed = self.problem = ""
        self._enter(folder.absolute())

    def take(self, path: Path) -> None:
        _last_folders[self.app] = path.parent
        self.chosen(path)
        self.dismiss()

    def shown(self) -> list[tuple[str, bool]]:
        return self._entries

    def on_page(self) -> Sequence[tuple[str, bool]]:
        return self.pager.on_page(self.shown(), self.columns * self.rows)

    def entry_button(self, plain: Button, is_folder: bool) -> Button:
        size = self.app.px(28)
        return plain.replace(
            picture=glyph("folder", size, QUARRY) if is_folder else glyph("log", size, MUTED)
        )

    def contents(self) -> list[Widget]:
        px = self.app.px
        places, listing, foot = self._areas()
        name = foot.move_to(left=foot.left + px(190), width=foot.width - px(440))
        confirm = foot.move_to(width=px(240), left=foot.right - px(240))
        widgets: list[Widget] = [
            Field(name, "file name", self.typed, self._type, self._submit),
            Button(confirm, self.confirm, self._submit, "primary", "tick", enabled=bool(self.typed.strip())),
        ]
        cells = grid(listing.inflate(-px(20), -px(20)), self.columns, self.rows, px(6))
        for (entry, is_folder), cell in zip(self.on_page(), cells, strict=False):
            go = partial(self._enter if is_folder else self.take, self.folder / entry)
            widgets.append(self.entry_button(Button(cell, entry, go, "quiet", tip=entry), is_folder))
        up, home, documents, chases, disks, back, on = grid(places, 7, 1, px(8))
        widgets += [
            Button(up, "Up", partial(self._enter, self.folder.parent), glyph="up"),
            Button(home, "Home", partial(self._enter, Path.home()), glyph="home"),
            Button(documents, "Documents", partial(self._enter, exports_folder()), glyph="folder"),
            Button(chases, "Chases", partial(self._enter, chases_folder()), glyph="run"),
            Button(disks, "Drives", self._choose_drive, glyph="save"),
        ]
        return [*widgets, *self.pager.back_and_more(back, on)] if self.pager.pages > 1 else widgets

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px = self.app.px
        places, listing, foot = self._areas()
        box(surface, listing, NIGHT, px(14))
        middle = (places.bottom + listing.top) // 2
        listed, pager = self.on_page(), self.pager
        page = f"{pager.page + 1} of {pager.pages}" if pager.pages > 1 else ""
        lettering.write(surface, page, px(22), MUTED, midright=(listing.right, middle))
        where = _tail(self.folder, px(22), listing.width - px(180))
        lettering.write(
            surface, where, px(22), PAPER, True, listing.width - px(160), midleft=(listing.left, middle)
        )
        if not listed:
            words = self.problem or f"No folders or {' '.join(self.suffixes)} files to show here."
            color = BAD if self.problem else MUTED
            lettering.write(surface, words, px(24), color, room=listing.width, center=listing.center)
        lettering.write(surface, self.prompt, px(22), MUTED, midleft=foot.midleft)

    def dropped(self, path: Path) -> None:
        """A path that is typed is treated alike."""
        if _is_folder(path):
            self._enter(path)
        else:
            self.take(path)

    def _areas(self) -> tuple[pygame.Rect, pygame.Rect, pygame.Rect]:
        px, body = self.app.px, self.body
        listing = body.move_to(top=body.top + px(112), height=body.height - px(192))
        return body.move_to(height=px(56)), listing, body.move_to(top=body.bottom - px(60), height=px(60))

    def _enter(self, folder: Path) -> None:
        self.folder, self.pager.page, self.problem = Path(os.path.normpath(folder)), 0, ""
        try:
            names = [path.name for path in folder.iterdir() if not path.name.startswith(".")]
        except FileNotFoundError:  # chasemat's own folders are made when they are first written to
            names = []
        except OSError as error:
            names, self.problem = [], f"This folder cannot be read: {error.strerror}."
        entries = [(name, _is_folder(folder / name)) for name in names]
        self._entries = sorted(
            (entry for entry in entries if entry[1] or entry[0].lower().endswith(self.suffixes)),
            key=lambda entry: (not entry[1], entry[0].casefold()),
        )
        self.entered()

    def entered(self) -> None:
        """Another folder is shown."""

    def _choose_drive(self) -> None:
        picks = [Pick(drive.name or str(drive), partial(self._enter, drive)) for drive in drives()]
        ask(self.app, "Drives", picks)

    def _type(self, text: str) -> None:
        self.typed, self.pager.page = text, 0

    def _submit(self) -> None:
        # "Copy as path" puts quotes round it.
        if text := values.prose(self.typed).strip('"'):
            path = self.folder / os.path.expanduser(text)  # noqa: PTH111 (Path's raises for "~name")
            if _is_folder(path):
                self.typed = ""
            self.submit(path)

    def submit(self, path: Path) -> None:
        self.dropped(path)


class _Opening(_Browser):
    confirm, prompt = "Open", "Name or path"

    def shown(self) -> list[tuple[str, bool]]:
        wanted = self.typed.strip().casefold()
        return [entry for entry in super().shown() if wanted in entry[0].casefold()]

    def entered(self) -> None:
        self.typed = ""

    def submit(self, path: Path) -> None:
        """Part of a name will do, if only one has it."""
        matches = self.shown()
        if not _exists(path) and len(matches) != 1:
            raise ChaseError(f'There is no "{path.name}" in {path.parent}.')
        self.dropped(path if _exists(path) else self.folder / matches[0][0])


class _Gallery(_Opening):
    """For pictures, which are known by sight."""

    columns, rows = 5, 3

    @cached_property
    def _thumbnails(self) -> Thumbnails:
        return Thumbnails()

    def entry_button(self, plain: Button, is_folder: bool) -> Button:
        px, face = self.app.px, clear(*plain.rect.size)
        frame = face.get_rect().inflate(-px(12), -px(44)).move_to(top=px(6))
        picture = (
            glyph("folder", frame.height // 2, QUARRY)
            if is_folder
            else self._thumbnails.picture(self.folder / plain.label, frame.size)
        )
        face.blit(picture, picture.get_rect(center=frame.center))
        lettering.write(
            face, plain.label, px(20), room=frame.width, midtop=(frame.centerx, frame.bottom + px(6))
        )
        return plain.replace(label="", picture=face)

    def tick(self, now: float) -> bool:
        if self._thumbnails.make_next(
            [self.folder / name for name, is_folder in self.on_page() if not is_folder]
        ):
            self.app.refresh()
        return False

    def close(self) -> None:
        self._thumbnails.close()


class _Naming(_Browser):
    confirm, prompt = "Save", "Name"

    def __init__(self, app: Host, title: str, suggestion: Path, chosen: Callable[[Path], object]) -> None:
        super().__init__(app, title, suggestion.parent, [suggestion.suffix], chosen)
        self.typed = self._suggested = unused(suggestion).name

    def changed(self) -> list[str]:
        return [self.prompt] if self.typed not in ("", self._suggested) else []

    def submit(self, path: Path) -> None:
        # Windows would take "A: the docks" to be on drive A.
        if not re.search(r"[/\\]", self.typed):
            check_name(self.typed.strip().strip('"'))
        super().submit(path)

    def take(self, path: Path) -> None:
        if not path.name.lower().endswith(self.suffixes):
            path = path.with_name(path.name + self.suffixes[0])
        check_path(path)
        if _exists(path):
            raise ChaseError(f"{path} already exists. Choose another name.")
        super().take(path)


def _tail(folder: Path, size: int, room: int) -> str:
    """As much of the end of the path as fits."""
    endings = (f"…{os.sep}{Path(*folder.parts[cut:])}" for cut in range(2, len(folder.parts)))
    return next(
        (each for each in (str(folder), *endings) if lettering.width(each, size, True) <= room), folder.name
    )
