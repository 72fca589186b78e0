"""`uv run --group app python -m bundle` builds the app for this system, and zips it into dist/."""

import os
import platform
import stat
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pygame
from PIL import Image
from PyInstaller.__main__ import run as pyinstaller

ROOT = Path(__file__).resolve().parent.parent
DATA = ("assets", "scenarios")
# Imported by libraries for uses that chasemat does not have.
UNUSED = (
    "tkinter",
    "numpy",
    "setuptools",
    "pkg_resources",
    "mypy",
    "hypothesis",
    "rich",
)
# Every Linux desktop has these, and its graphics driver needs its own.
SYSTEMS_OWN = ("libstdc++.so.6", "libgcc_s.so.1")


def main() -> None:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    archive = ROOT / "dist" / f"chasemat-{version('chasemat')}-{system}-{platform.machine().lower()}.zip"
    with TemporaryDirectory() as scratch:
        folder = _build(Path(scratch))
        _zip(folder, archive)
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")


def _build(scratch: Path) -> Path:
    package = ROOT / "chasemat"
    files = [each.relative_to(ROOT) for each in sorted(package.rglob("*")) if each.is_file()]
    files = [each for each in files if "__pycache__" not in each.parts]
    modules = [
        each.parent if each.stem == "__init__" else each.with_suffix("")
        for each in files
        if each.suffix == ".py"
    ]
    pyinstaller(
        [
            str(ROOT / "bundle" / "launch.py"),
            *("--name=chasemat", "--windowed", "--noupx", "--log-level=WARN", f"--icon={_icon(scratch)}"),
            *(f"--paths={ROOT}", f"--specpath={scratch}"),
            *(f"--workpath={scratch / 'work'}", f"--distpath={scratch / 'dist'}"),
            # The metadata holds the version, and the libraries' licences.
            *("--recursive-copy-metadata=chasemat", "--collect-data=pygame_gui"),
            *(f"--hidden-import={'.'.join(each.parts)}" for each in modules if each.name != "__main__"),
            *(f"--add-data={ROOT / name}:chasemat/{name}" for name in DATA),
            *(f"--add-data={ROOT / each}:{each.parent}" for each in files if each.suffix != ".py"),
            *(f"--exclude-module={name}" for name in UNUSED),
        ]
    )
    folder = scratch / "dist" / ("chasemat.app" if sys.platform == "darwin" else "chasemat")
    if sys.platform == "linux":
        for name in SYSTEMS_OWN:
            (folder / "_internal" / name).unlink(missing_ok=True)
        for library in folder.glob("_internal/libpython*"):  # its debugging symbols can be 5 MB of the zip
            subprocess.run(["strip", "--strip-debug", library], check=True)
    return folder


def _icon(scratch: Path) -> Path:
    """The window's own, in this system's format."""
    drawn = pygame.image.load_sized_svg(ROOT / "assets" / "window-icon.svg", (1024, 1024))
    path = scratch / ("icon.icns" if sys.platform == "darwin" else "icon.ico")
    Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA")).save(path)
    return path


def _zip(folder: Path, archive: Path) -> None:
    """Links stay links: a Mac's app needs them, and copies would double the libraries."""
    archive.parent.mkdir(exist_ok=True)
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=9, strict_timestamps=False) as zipped:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o777) << 16
                zipped.writestr(link, os.fspath(path.readlink()))
            else:
                zipped.write(path, name)


if __name__ == "__main__":
    main()
