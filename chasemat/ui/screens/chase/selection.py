"""Which figures are selected. The painter keeps them, so that each view has its own."""

from collections.abc import Collection, Sequence

from chasemat.core.phrases import listed
from chasemat.core.state import Figure
from chasemat.mat.canvas import Item
from chasemat.ui.screens.chase.live import LiveChase

_MOST_NAMED = 4


def at_hand(chase: LiveChase) -> list[Figure]:
    """Those in the chase to whom this view can give orders."""
    return [f for f in chase.state.figures.values() if f.in_chase and (chase.shows_secrets or f.in_view)]


def selected(chase: LiveChase) -> list[Figure]:
    painter, item = chase.stage.painter, chase.stage.painter.selected
    ids = painter.group | ({item.which} if item and item.kind == "figure" else set())
    return [f for f in chase.state.figures.values() if f.id in ids and (chase.shows_secrets or f.in_view)]


def select(chase: LiveChase, figures: Collection[int] = ()) -> None:
    painter, ids = chase.stage.painter, frozenset(figures)
    painter.selected = Item("figure", min(ids)) if len(ids) == 1 else None
    painter.group = ids if len(ids) > 1 else frozenset()
    chase.app.refresh()


def named(figures: Sequence[Figure]) -> str:
    names = [figure.name for figure in figures]
    if len(names) <= _MOST_NAMED:
        return listed(names)
    return f"{', '.join(names[: _MOST_NAMED - 1])} and {len(names) - _MOST_NAMED + 1} others"
