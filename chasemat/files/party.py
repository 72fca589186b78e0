"""The players' party, remembered from one chase to the next."""

import base64
from dataclasses import dataclass
from typing import Any

from chasemat.core.reading import values
from chasemat.core.scenario import LAST_SPACE, MOST_FIGURES, MOST_MOVEMENT, Sheet
from chasemat.files import bundled
from chasemat.files.flat import flat, sheet_fields
from chasemat.files.folders import party_file
from chasemat.files.remembered import recall, remember
from chasemat.rules import own_figure_keys


@dataclass(frozen=True)
class Party:
    d20: bool = False  # its saves are bonuses
    sheets: tuple[Sheet, ...] = ()


def load_party() -> tuple[Party, str | None]:
    """The party, with a notice if its file could not be used."""
    return recall(party_file(), "party", _parse, Party())


def store_party(party: Party) -> None:
    remember(party_file(), "party", {"d20": party.d20, "sheets": [flat(sheet) for sheet in party.sheets]})


def _parse(data: dict[str, Any]) -> Party:
    from pydantic import TypeAdapter  # slow to import, so only when there is a party to read

    if isinstance(data.get("sheets"), list):
        data = data | {"sheets": [sheet_fields(sheet) for sheet in data["sheets"]]}
    party = TypeAdapter(Party).validate_python(data)
    if len(party.sheets) > MOST_FIGURES or not all(map(_is_sound, party.sheets)):
        raise ValueError("out of bounds")
    return party


def _is_sound(sheet: Sheet) -> bool:
    """Whether it keeps the bounds of a scenario's figure. Bad text raises instead."""
    for text in (sheet.name, *sheet.skills):
        values.name(text)
    base64.b64decode(sheet.portrait or "", validate=True)
    numbers = (sheet.body_save, sheet.speed_save, sheet.strength, sheet.initiative, *sheet.skills.values())
    return (
        0 <= sheet.at <= LAST_SPACE
        and 0 < sheet.movement <= MOST_MOVEMENT
        and all(
            key.read(key.write(sheet[key])) == sheet[key]
            for name, key in own_figure_keys().items()
            if name in sheet.own
        )
        and all(abs(number) <= values.MOST_BONUS for number in numbers)
        and (sheet.color is None or values.color(sheet.color) == sheet.color)
        and sheet.icon in (None, *bundled.icon_names())
    )
