"""A scenario's figures, read into sheets and written back."""

from collections.abc import Iterator, Sequence
from typing import Any

from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.reading.words import quoted
from chasemat.core.scenario import MOST_FIGURES, Scenario, Sheet, Side
from chasemat.files.scenario.figure_keys import NAME, SIDE, figure_keys
from chasemat.files.scenario.figure_numbers import printed_numbers, with_abilities, with_chances
from chasemat.files.scenario.keyed import (
    CommonKey,
    Options,
    filled,
    names,
    read_keys,
    spellings,
    write_keys,
)
from chasemat.files.scenario.stats import STATS_KEYS, imply_keys
from chasemat.files.scenario.way_keys import on_the_ways
from chasemat.files.yaml.nodes import Fields, Node


def default_sheet(name: str, side: Side, options: Options) -> Sheet:
    """The sheet of a figure that gives only its name and side."""
    given = {NAME.name: name, SIDE.name: side}
    return filled(Sheet(name, side), figure_keys(options), lambda key, _: given.get(key.name))


def figure_names(keys: Sequence[CommonKey[Any]]) -> list[str]:
    """Every key that a figure can have in a file."""
    name, side, *rest = names(keys)
    return [name, side, "count", *STATS_KEYS, *rest]


def read_figures(node: Node, scenario: Scenario) -> tuple[Sheet, ...]:
    options = Options.of(scenario)
    keys = figure_keys(options)
    sheets: list[Sheet] = []
    named: dict[str, Node] = {}
    for item in node.items():
        fields = Fields(item, "a figure", figure_names(keys), "name: Guard", spellings(keys))
        count = 1 if fields.flag("pack") else fields.number("count", 1, MOST_FIGURES, 1)
        if len(sheets) + count > MOST_FIGURES:
            raise item.error(f"a chase can have at most {MOST_FIGURES} figures.")
        sheet = on_the_ways(read_sheet(fields, keys, options), fields, scenario)
        name_node = item if fields.is_merged("name") else fields.text_node("name") or item
        for number in range(1, count + 1):
            name = values.numbered(sheet.name, number) if count > 1 else sheet.name
            if name in named:
                raise _repeated(name, named[name], name_node)
            named[name] = name_node
            sheets.append(sheet.replace(name=name))
    for side in options.keys.sides_needed(scenario):
        if all(sheet.side != side for sheet in sheets):
            raise node.error(f'nobody is {side}. At least one figure needs "side: {side}".')
    return tuple(sheets)


def read_sheet(
    fields: Fields, keys: Sequence[CommonKey[Any]], options: Options, side: Side | None = None
) -> Sheet:
    """`side` serves a figure that gives none."""
    name = fields.text(NAME.name, NAME.read)
    if not name:
        raise fields.missing("name")
    side = fields.get(SIDE.name, SIDE.read, side)
    if side is None:
        raise fields.whole.error(f'{quoted(name)} needs a "side": fleeing or pursuing.')
    imply_keys(fields, options)
    rest = [key for key in keys if key.name not in (NAME.name, SIDE.name)]
    sheet = with_abilities(read_keys(fields, Sheet(name, side), rest, options.keys))
    return with_chances(sheet, printed_numbers(fields), options)


def _repeated(name: str, first: Node, second: Node) -> ChaseError:
    cut = next((node for node in (second, first) if node.cut_short), None)
    advice = cut.quoting_advice if cut else 'Give each its own name, or use "count".'
    return second.error(f"two figures are called {quoted(name)}; the first is on line {first.line}. {advice}")


def write_figures(scenario: Scenario) -> list[dict[str, Any]]:
    keys = figure_keys(Options.of(scenario))
    figures = []
    for sheet, count in _twins(scenario.figures):
        first: dict[str, Any] = {"name": sheet.name, "side": sheet.side}
        if count > 1:
            first["count"] = count
        figures.append(first | write_keys(sheet, keys))
    return figures


def _twins(sheets: Sequence[Sheet]) -> Iterator[tuple[Sheet, int]]:
    """Each sheet with its count: "Wolf 1" and "Wolf 2", alike in all else, are "Wolf" and 2."""
    while sheets:
        first, count = sheets[0], 1
        name = values.stem(first.name)
        if first.name == f"{name} 1" and not first.pack:
            while count < len(sheets) and sheets[count] == first.replace(
                name=values.numbered(name, count + 1)
            ):
                count += 1
        yield (first.replace(name=name) if count > 1 else first), count
        sheets = sheets[count:]
