"""The players' party, remembered from one chase to the next."""

from collections.abc import Callable
from typing import Any

from msgspec import convert
from msgspec.structs import asdict

from chasemat.core.frozen import Frozen
from chasemat.core.scenario import MOST_FIGURES, Scenario, Sheet
from chasemat.files.disk.folders import party_file
from chasemat.files.library.remembered import recall, remember
from chasemat.files.saves.stored import check_sheet, flat, sheet_fields
from chasemat.games import games


class Party(Frozen):
    game: str = "old-school"
    sheets: tuple[Sheet, ...] = ()
    rules: str = Scenario.by_default().rules  # that it last ran under


def load_party() -> tuple[Party, str | None]:
    """The party, with a notice if its file could not be used."""
    return recall(party_file(), "party", _parse, Party())


def store_party(party: Party, merge: Callable[[Party], Party] | None = None) -> str | None:
    """If a party is stored already, `merge` is given it and returns the one to store. Returns any notice."""

    def change(stored: Party | None) -> dict[str, Any]:
        kept = merge(stored) if merge and stored else party
        d20 = games()[kept.game].saves_are_bonuses  # the file's format requires it
        return asdict(kept) | {"d20": d20, "sheets": [flat(sheet) for sheet in kept.sheets]}

    return remember(party_file(), "party", _parse, None, change)


def _parse(data: dict[str, Any]) -> Party:
    if isinstance(data.get("sheets"), list):
        data = data | {"sheets": [sheet_fields(sheet) for sheet in data["sheets"]]}
    if "game" not in data and convert(data.get("d20", False), bool):  # as earlier releases stored it
        data = data | {"game": "fifth" if data.get("edition") == "fifth edition" else "d20"}
    party = convert(data, Party)
    if len(party.sheets) > MOST_FIGURES or party.game not in games():
        raise ValueError("no such party")
    for sheet in party.sheets:
        check_sheet(sheet)
    return party
