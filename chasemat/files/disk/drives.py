"""The disks and memory sticks that a user can keep files on."""

import ctypes
import os
import sys
from pathlib import Path
from string import ascii_uppercase


def drives() -> list[Path]:
    if sys.platform == "win32":
        present = ctypes.windll.kernel32.GetLogicalDrives()  # it wakes no disk and asks no network
        return [Path(f"{letter}:\\") for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1]
    user = Path.home().name
    places = ("Volumes/*", f"media/{user}/*", f"run/media/{user}/*", "media/*", "mnt/*")
    return [
        Path("/"),
        *(each for place in places for each in sorted(Path("/").glob(place)) if os.path.ismount(each)),
    ]
