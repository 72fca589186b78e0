"""Finding the six abilities in a stat block, whichever way its table came out of the book."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from chasemat.core.skills import ABILITIES, SHORT_ABILITIES

_NAME = rf"(?<![a-z])(?:{'|'.join((*ABILITIES, *SHORT_ABILITIES))})(?![a-z])"
_NUMBER = r"[+-] ?[0-9]{1,2}(?![0-9])|[0-9]{1,2}(?![0-9]|d[0-9])(?:/[0-9]{2})?|-+|ø|n/a"
_HEADS = r"(?:ability|score|mod(?:ifier)?|save)s?(?![a-z])"
_FILL = rf"(?:[\s,;:.()\[\]]|{_HEADS})*+"
# Names, then as many cells. "Str 14 +2 +2" is such a group, and so is a row of six names over its numbers.
_GROUP = re.compile(rf"((?:{_NAME}[\s:.]*+){{1,7}}+)(?:{_HEADS}[\s:]*)*+((?:\(?(?:{_NUMBER}){_FILL})++)")
_AFTER_SAVES = re.compile(r"(?:throws?|(?<!mod )saves?|sv)[\s:.]*$")


class Cell(NamedTuple):
    score: int | None
    modifier: int | None
    save: int | None
    lacking: bool = False  # the creature has no such ability


def ability_tables(text: str) -> list[dict[str, Cell]]:
    """Each run of abilities in the text, the fullest first."""
    text = " ".join(text.lower().split())
    tables: list[dict[str, Cell]] = []
    end, of_saves = -1, False
    for group in _GROUP.finditer(text):
        cells = dict(_cells(group))
        scored = any(cell.score is not None for cell in cells.values())
        if group.start() != end or not tables or cells.keys() & tables[-1].keys():
            tables.append({})
            of_saves = not scored and bool(
                _AFTER_SAVES.search(text[max(0, group.start() - 20) : group.start()])
            )
        if scored or not of_saves:
            tables[-1] |= cells
        end = group.end()
    return sorted(filter(_is_a_table, tables), key=len, reverse=True)


def _is_a_table(cells: dict[str, Cell]) -> bool:
    """Not the "Dex +1" of an armour class, nor the "Str 13" that a feat asks for."""
    return len(cells) > 2 or any(
        None not in cell[:2] or (cell.score and len(cells) > 1) for cell in cells.values()
    )


def _cells(group: re.Match[str]) -> Iterator[tuple[str, Cell]]:
    names = [SHORT_ABILITIES[name[:3]] for name in re.findall(_NAME, group[1])]
    numbers = re.findall(_NUMBER, group[2])
    count = len(names)
    if count > 1 and len(numbers) < count:
        names, count = names[-1:], 1  # a word such as "Strength" came just before the table
    if count == 1:
        columns = [numbers]
    elif len({each[0] in "+-" for each in numbers[:count] if each[-1].isdigit()}) == 1:
        columns = [numbers[place::count][: len(numbers) // count] for place in range(count)]  # row by row
    else:
        columns = []
        for number in re.findall(rf"(\(?)({_NUMBER})", group[2]):
            bracketed, signed = number[0], re.match("[+-] ?[0-9]", number[1])
            if not columns or not (bracketed or signed):
                columns.append([])
            columns[-1].append(number[1])
    return zip(names, map(_cell, columns), strict=False)


def _cell(numbers: list[str]) -> Cell:
    def signed(place: int) -> int | None:
        number = numbers[place] if place < len(numbers) else ""
        return int(number.replace(" ", "")) if re.fullmatch("[+-] ?[0-9]+", number) else None

    if numbers[0][0].isdigit():
        return Cell(int(numbers[0].partition("/")[0]), signed(1), signed(2))
    if signed(0) is None:
        return Cell(None, 0, None, lacking=True)
    return Cell(None, signed(0), signed(1))
