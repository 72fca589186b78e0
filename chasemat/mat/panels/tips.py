"""What hovering over a die, a figure or an obstacle says. It uses only the state of the view it is given."""

from chasemat.core.outcome import fate
from chasemat.core.state import State
from chasemat.mat.canvas import Item
from chasemat.mat.panels.tray import Chip
from chasemat.rules import board_of, rules_of


def tip(item: Item, state: State, shows_secrets: bool) -> str:
    rules = rules_of(state.scenario)
    if isinstance(chip := item.which, Chip):
        return chip.dice.tips[chip.place]
    if item.kind == "group":
        return "Click to open or close this group."
    if item.kind == "intent":
        return "What it will do on its turn. Click to change that."
    if item.kind == "obstacle":
        obstacle = state.obstacle_at(item.which, item.way)
        return f"{obstacle.name}\n{rules.obstacle_words(state, *obstacle.place)}" if obstacle else ""
    if item.kind == "way":
        way, board = state.way(item.which), board_of(state.scenario)
        return (
            f"{way.name}\n{way.land.terrain.capitalize()}, {board.distance(way.length)} long" if way else ""
        )
    figure = state.figures.get(item.which)
    if figure is None:
        return ""
    name = figure.name if figure.in_chase else f"{figure.name} {fate(figure, state)}"
    status_lines = rules.figure_words(state, figure) if shows_secrets or figure.seen else []
    return "\n".join(filter(None, (name, rules.sheet_words(figure.sheet, state.scenario), *status_lines)))
