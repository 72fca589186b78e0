"""Scenario text for the reader's tests."""

from pathlib import Path

INPUTS = Path(__file__).parent.parent / "inputs"
PAIR = "figures: [{name: Hare, side: fleeing}, {name: Hound, side: pursuing}]\n"


def hound(*lines, name="Hound"):
    """A scenario whose second figure is named on line 3, and has these lines from line 5 on."""
    more = "".join(f"    {line}\n" for line in lines)
    return f"figures:\n  - {{name: Hare, side: fleeing}}\n  - name: {name}\n    side: pursuing\n{more}"
