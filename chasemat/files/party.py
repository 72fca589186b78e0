"""The players' party, remembered from one chase to the next."""

from dataclasses import dataclass
from typing import Any

from chasemat.core.scenario import MOST_FIGURES, Scenario, Sheet
from chasemat.files.bounds import check_sheet
from chasemat.files.flat import flat, sheet_fields
from chasemat.files.folders import party_file
from chasemat.files.remembered import recall, remember
from chasemat.rules.keys import Edition


@dataclass(frozen=True)
class Party:
    d20: bool = False  # its saves are bonuses
    sheets: tuple[Sheet, ...] = ()
    edition: Edition | None = None
    rules: str = Scenario.rules  # that it last ran under

    @property
    def game(self) -> Edition:
        return "old-school" if not self.d20 else "fifth edition" if self.edition == "fifth edition" else "d20"


def load_party() -> tuple[Party, str | None]:
    """The party, with a notice if its file could not be used."""
    return recall(party_file(), "party", _parse, Party())


def store_party(party: Party) -> None:
    remember(party_file(), "party", vars(party) | {"sheets": [flat(sheet) for sheet in party.sheets]})


def _parse(data: dict[str, Any]) -> Party:
    from pydantic import TypeAdapter  # slow to import, so only when there is a party to read

    if isinstance(data.get("sheets"), list):
        data = data | {"sheets": [sheet_fields(sheet) for sheet in data["sheets"]]}
    party = TypeAdapter(Party).validate_python(data)
    if len(party.sheets) > MOST_FIGURES:
        raise ValueError("too many")
    for sheet in party.sheets:
        check_sheet(sheet)
    return party
