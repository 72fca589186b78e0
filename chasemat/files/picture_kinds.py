"""Telling what kind of picture a file is, so that one that cannot be opened is called by its name."""

import re
from contextlib import suppress
from pathlib import Path

from chasemat.core.errors import ChaseError

HEAD = 1024  # bytes that tell the kind
PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif")
VTT_FILES = (".dd2vtt", ".uvtt", ".df2vtt")
MAPS = (*PICTURES, *VTT_FILES)

# Each kind's first bytes.
_OPENED = {
    "a JPEG picture": rb"\xff\xd8\xff",
    "a PNG picture": rb"\x89PNG",
    "a WebP picture": rb"RIFF....WEBP",
    "a GIF picture": rb"GIF8[79]a",
    "a BMP picture": rb"BM....\0\0\0\0",
    "a TIFF picture": rb"II[*+]\0|MM\0[*+]",
    "an AVIF picture": rb"....ftyp(avi[fs]|mif1.{4,20}avif)",
}
# The same, with the endings of its names.
_FOREIGN = {
    "a HEIC picture": (rb"....ftyp(hei[cmsx]|hev[cx]|m[is]f1)", ".heic .heif"),
    "a PDF document": (rb"%PDF-", ".pdf .ai"),
    "an SVG drawing": (rb"(\xef\xbb\xbf)?\s*(<[?!].*)?<(!DOCTYPE )?svg\b", ".svg .svgz"),
    "a Photoshop (PSD) picture": (rb"8BPS\0", ".psd .psb"),
    "a GIMP (XCF) picture": (rb"gimp xcf ", ".xcf"),
    "a Krita or OpenRaster picture": (rb"PK.{36}(application/x-krita|image/openraster)", ".kra .ora"),
    "a JPEG XL picture": (rb"\xff\x0a|\0\0\0\x0cJXL ", ".jxl"),
    "a JPEG 2000 picture": (rb"\0\0\0\x0cjP  |\xff\x4f\xff\x51", ".jp2 .j2k"),
    "a PostScript (EPS) drawing": (rb"%!PS|\xc5\xd0\xd3\xc6", ".eps .ps"),
    "an icon (ICO) picture": (rb"\0\0\x01\0[^\0]\0", ".ico"),
    "a TGA picture": (None, ".tga"),
    "a DDS picture": (rb"DDS \x7c\0", ".dds"),
    "an OpenEXR picture": (rb"\x76\x2f\x31\x01", ".exr"),
    "a camera's raw picture": (rb"....ftypcrx |FUJIFILMCCD", ".cr2 .cr3 .nef .arw .dng .raf .orf .rw2"),
    "a video": (rb"\x1a\x45\xdf\xa3|....ftyp(iso|mp4|M4V|qt)", ".webm .mp4 .m4v .mov"),
    "a map maker's own project": (None, ".dungeondraft_map .wonderdraft_map .dam"),
}


def opened_kind(head: bytes) -> str | None:
    """Such as "a PNG picture", if a file that starts so is of a kind that chasemat opens."""
    return next((kind for kind, start in _OPENED.items() if re.match(start, head, re.DOTALL)), None)


def foreign_kind(head: bytes, name: str = "") -> str | None:
    """The same for the kinds that it does not. What a file holds counts for more than its name."""
    if opened_kind(head):
        return None
    held = (kind for kind, (start, _) in _FOREIGN.items() if start and re.match(start, head, re.DOTALL))
    named = (kind for kind, (_, endings) in _FOREIGN.items() if Path(name).suffix.lower() in endings.split())
    return next(held, None) or next(named, None)


def refuse_foreign(path: str | Path, head: bytes | None = None) -> None:
    """Raises ChaseError for a kind that cannot be opened. The file is not read if its `head` is given."""
    name = Path(path).name
    if kind := foreign_kind(_head(Path(path)) if head is None else head, name):
        raise ChaseError(f'"{name}" is {kind}, which chasemat cannot open. Export it as JPEG, PNG or WebP.')


def is_vtt(path: Path) -> bool:
    return path.suffix.lower() in VTT_FILES


def is_picture(path: Path) -> bool:
    """Whether the user means a map or a portrait by this file, be it one that can be opened or not."""
    head = _head(path)
    return path.suffix.lower() in MAPS or bool(opened_kind(head) or foreign_kind(head, path.name))


def _head(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():  # a look into a pipe would use it up
            with path.open("rb") as file:
                return file.read(HEAD)
    return b""
