"""Sheets and scenarios as saves and the party file hold them: a rule set's keys stand beside the fields."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from chasemat.core.keys import Key
from chasemat.core.scenario import Scenario, Sheet
from chasemat.rules import own_figure_keys, own_scenario_keys


def flat(thing: Sheet | Scenario) -> dict[str, Any]:
    """One level only: a scenario's figures stay sheets."""
    keys = own_figure_keys() if isinstance(thing, Sheet) else own_scenario_keys()
    shared = {name: value for name, value in asdict(thing).items() if name != "own"}
    return shared | {name: thing[key] for name, key in keys.items()}


def sheet_fields(data: Any) -> Any:
    """A flat sheet, ready to be validated as a Sheet. Anything else is left for the validator to refuse."""
    return _gathered(data, own_figure_keys())


def scenario_fields(data: Any) -> Any:
    if isinstance(data, dict) and isinstance(data.get("figures"), list):
        data = data | {"figures": [sheet_fields(sheet) for sheet in data["figures"]]}
    return _gathered(data, own_scenario_keys())


def _gathered(data: Any, keys: Mapping[str, Key[Any]]) -> Any:
    if not isinstance(data, dict):
        return data
    own = {name: data[name] for name, key in keys.items() if data.get(name, key.default) != key.default}
    return data | {"own": own}
