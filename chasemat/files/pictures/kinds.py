"""What the ending of a file's name says about it. Whether a picture opens is for Pillow to say."""

from pathlib import Path

from chasemat.core.errors import ChaseError

PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif")
VTT_FILES = (".dd2vtt", ".uvtt", ".df2vtt")
MAPS = (*PICTURES, *VTT_FILES)
EXPORT_ADVICE = "Export it as JPEG, PNG or WebP."

# Maps and portraits also come in these, which chasemat cannot open.
_FOREIGN = (".heic", ".heif", ".pdf", ".svg", ".psd", ".xcf", ".kra", ".jxl", ".webm", ".mp4")


def refuse_foreign(path: Path) -> None:
    if path.suffix.lower() in _FOREIGN:
        kind = path.suffix[1:].upper()
        raise ChaseError(
            f'"{path.name}" is a file of type {kind}, which chasemat cannot open. {EXPORT_ADVICE}'
        )


def is_vtt(path: Path) -> bool:
    return path.suffix.lower() in VTT_FILES


def is_picture(path: Path) -> bool:
    """Whether the user means a map or a portrait by this file, be it one that can be opened or not."""
    return path.suffix.lower() in (*MAPS, *_FOREIGN)
