"""The GM's parties, remembered from one chase to the next.

The file has the keys of the party that was last used, and lists the rest under "others".
"""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import convert
from msgspec.structs import asdict

from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.reading import values
from chasemat.core.scenario import MOST_FIGURES, Scenario, Sheet
from chasemat.files.disk.folders import party_file
from chasemat.files.library.remembered import recall, remember
from chasemat.files.saves.stored import check_sheet, flat, sheet_fields
from chasemat.games import games


class Party(Frozen):
    game: str = "old-school"
    sheets: tuple[Sheet, ...] = ()
    rules: str = Scenario.by_default().rules  # that it last ran under
    name: str = "The party"
    key: str = ""  # tells it from the others, even if two windows give it different names


def load_parties() -> tuple[list[Party], str | None]:
    """The last to be used first, with a notice if their file could not be used."""
    return recall(party_file(), "party", _parse, [])


def load_party() -> tuple[Party, str | None]:
    """The last to be used."""
    parties, notice = load_parties()
    return (parties[0] if parties else Party()), notice


def store_party(party: Party, merge: Callable[[Party], Party] | None = None) -> str | None:
    """If this party is stored already, `merge` turns that into the one to store. Returns any notice."""

    def change(parties: list[Party]) -> list[Party]:
        stored = next((each for each in parties if each.key == party.key), None)
        return [
            merge(stored) if merge and stored else party,
            *(each for each in parties if each is not stored),
        ]

    return _rewrite(change)


def forget_party(party: Party) -> str | None:
    """Raises ChaseError if it is the only one, or is not stored just as it is given."""

    def change(parties: list[Party]) -> list[Party]:
        if any(each.key == party.key and each != party for each in parties):
            raise ChaseError(f"{party.name} is not deleted, because another window has just changed it.")
        if not (others := [each for each in parties if each.key != party.key]):
            raise ChaseError(f"{party.name} is not deleted, because it is the only party.")
        return others

    return _rewrite(change)


def _rewrite(change: Callable[[list[Party]], Sequence[Party]]) -> str | None:
    def written(parties: list[Party]) -> dict[str, Any]:
        first, *others = map(_fields, change(parties))
        return first | {"others": others}

    nobody: list[Party] = []
    return remember(party_file(), "party", _parse, nobody, written)


def _fields(party: Party) -> dict[str, Any]:
    d20 = games()[party.game].saves_are_bonuses  # the file's format requires it
    return asdict(party) | {"d20": d20, "sheets": [flat(sheet) for sheet in party.sheets]}


def _parse(data: dict[str, Any]) -> list[Party]:
    parties = [_party(each) for each in (data, *convert(data.get("others", []), list[dict[str, Any]]))]
    if len({party.key for party in parties}) < len(parties):
        raise ValueError("two parties have one key")
    return parties


def _party(data: dict[str, Any]) -> Party:
    if isinstance(data.get("sheets"), list):
        data = data | {"sheets": [sheet_fields(sheet) for sheet in data["sheets"]]}
    if "game" not in data and convert(data.get("d20", False), bool):  # as earlier releases stored it
        data = data | {"game": "fifth" if data.get("edition") == "fifth edition" else "d20"}
    party = convert(data, Party)
    if len(party.sheets) > MOST_FIGURES or party.game not in games():
        raise ValueError("no such party")
    for sheet in party.sheets:
        check_sheet(sheet)
    return party.replace(name=values.name(party.name))
