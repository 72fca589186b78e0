"""Where the user's own files go, and the drives that can hold them. Whoever writes to a folder makes it."""

import os
import sys
from pathlib import Path

import platformdirs

_APP = "chasemat"


def _portable_home() -> Path | None:
    home = os.environ.get("CHASEMAT_HOME")
    return Path(home).expanduser() if home else None


def chases_folder() -> Path:
    return (_portable_home() or platformdirs.user_data_path(_APP, appauthor=False)) / "chases"


def scenarios_folder() -> Path:
    return chases_folder().with_name("scenarios")


def drafts_folder() -> Path:
    return chases_folder().with_name("drafts")


def scenario_list_file() -> Path:
    return settings_file().with_name("scenarios.json")


def maps_folder() -> Path:
    """For small copies of large maps. Anything in it can be made again."""
    return (_portable_home() or platformdirs.user_cache_path(_APP, appauthor=False)) / "map-copies"


def settings_file() -> Path:
    return (_portable_home() or platformdirs.user_config_path(_APP, appauthor=False)) / "settings.json"


def party_file() -> Path:
    return settings_file().with_name("party.json")


def own_figures_file() -> Path:
    return settings_file().with_name("figures.json")


def log_file() -> Path:
    return (_portable_home() or platformdirs.user_log_path(_APP, appauthor=False)) / "errors.log"


def exports_folder() -> Path:
    if home := _portable_home():
        return home / "exports"
    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else Path.home()


def drives() -> list[Path]:
    """The disks and memory sticks that a user can keep files on."""
    if sys.platform == "win32":
        import ctypes
        from string import ascii_uppercase

        present = ctypes.windll.kernel32.GetLogicalDrives()  # it wakes no disk and asks no network
        return [Path(f"{letter}:\\") for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1]
    user = Path.home().name
    places = ("Volumes/*", f"media/{user}/*", f"run/media/{user}/*", "media/*", "mnt/*")
    return [
        Path("/"),
        *(each for place in places for each in sorted(Path("/").glob(place)) if os.path.ismount(each)),
    ]
