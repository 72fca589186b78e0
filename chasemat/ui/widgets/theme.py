"""The pygame-gui theme, in the mat's palette."""

from typing import Any

from chasemat.mat.layout import Scale
from chasemat.mat.palette import INK, LINE, MUTED, NIGHT, PANEL, PAPER, PURSUER, QUARRY, RAISED, Color, mix
from chasemat.mat.shapes import hex_of

BUTTON_COLORS = {"plain": RAISED, "primary": QUARRY, "chosen": PURSUER, "quiet": PANEL}
CORNER = 10  # at 1080p


def _colors(**colors: Color) -> dict[str, str]:
    return {name: hex_of(color) for name, color in colors.items()}


def _button(color: Color) -> dict[str, str]:
    return _colors(normal_bg=color, hovered_bg=mix(color, PAPER, 0.16), active_bg=mix(color, NIGHT, 0.25))


_DEFAULTS = _colors(
    normal_bg=RAISED,
    hovered_bg=mix(RAISED, PAPER, 0.16),
    disabled_bg=mix(PANEL, NIGHT, 0.2),
    selected_bg=PURSUER,
    active_bg=LINE,
    dark_bg=PANEL,
    disabled_dark_bg=NIGHT,
    normal_text=PAPER,
    hovered_text=PAPER,
    selected_text=INK,
    active_text=PAPER,
    disabled_text=MUTED,
    normal_border=LINE,
    hovered_border=MUTED,
    disabled_border=PANEL,
    selected_border=PURSUER,
    active_border=PURSUER,
    text_cursor=QUARRY,
)


def theme(px: Scale) -> dict[str, Any]:
    shape = {
        "shape": "rounded_rectangle",
        "shape_corner_radius": str(px(CORNER)),
        "border_width": "0",
        "shadow_width": "0",
    }
    return {
        "defaults": {"colours": _DEFAULTS},
        **{f"#{style}": {"colours": _button(color), "misc": shape} for style, color in BUTTON_COLORS.items()},
        "text_entry_line": {
            "colours": _colors(dark_bg=NIGHT),
            "misc": shape | {"border_width": str(px(2)), "padding": f"{px(10)},{px(2)}"},
        },
    }
