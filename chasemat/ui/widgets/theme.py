"""The look of buttons and fields, in the mat's palette."""

from typing import Any

from chasemat.mat.layout import Scale
from chasemat.mat.palette import INK, LINE, NIGHT, PANEL, PAPER, PURSUER, QUARRY, RAISED
from chasemat.mat.shapes import hex_of

BUTTON_COLORS = {"plain": RAISED, "primary": QUARRY, "chosen": PURSUER, "quiet": PANEL}
CORNER = 10  # at 1080p

_FIELD_COLORS = {
    "dark_bg": NIGHT,
    "selected_bg": PURSUER,
    "normal_text": PAPER,
    "selected_text": INK,
    "normal_border": LINE,
    "text_cursor": QUARRY,
}


def theme(px: Scale) -> dict[str, Any]:
    """For pygame-gui, which draws the fields."""
    shape = {
        "shape": "rounded_rectangle",
        "shape_corner_radius": str(px(CORNER)),
        "border_width": str(px(2)),
        "shadow_width": "0",
        "padding": f"{px(10)},{px(2)}",
    }
    colors = {name: hex_of(color) for name, color in _FIELD_COLORS.items()}
    return {"text_entry_line": {"colours": colors, "misc": shape}}
