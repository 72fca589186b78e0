"""Where the data that comes with chasemat is."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds the data inside the package; a checkout holds it beside the package.
ASSETS = (_PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent) / "assets"
