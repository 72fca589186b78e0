"""Sheets and scenarios as saves and the party file hold them.

A rule set's own keys are stored beside the other fields. What is read back is held to the limits of a
scenario file.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any

from msgspec.structs import asdict

from chasemat.core.cards import Card
from chasemat.core.errors import ChaseError
from chasemat.core.keys import Key, Keyed
from chasemat.core.reading.words import quoted
from chasemat.core.scenario import MOST_FIGURES, Scenario, Sheet
from chasemat.files.scenario.figure_keys import figure_keys
from chasemat.files.scenario.keyed import CommonKey, Options, usual, write_keys
from chasemat.files.scenario.scenario_keys import FIGURES, GAME, RULES, scenario_keys
from chasemat.files.yaml.nodes import Fields
from chasemat.rules import RuleSet, own_figure_keys, own_scenario_keys, rules_of


def flat(thing: Sheet | Scenario) -> dict[str, Any]:
    """With a rule set's own keys beside the other fields. A scenario's figures stay sheets."""
    keys = own_figure_keys() if isinstance(thing, Sheet) else own_scenario_keys()
    shared = asdict(thing)
    del shared["own"]
    if isinstance(thing, Sheet) and thing.mount:
        shared["mount"] = flat(thing.mount)
    return shared | {name: thing[key] for name, key in keys.items()}


def sheet_fields(data: Any) -> Any:
    """A flat sheet, ready to be validated as a Sheet. Anything else is left for the validator to refuse."""
    if isinstance(data, dict) and isinstance(data.get("mount"), dict):
        data = data | {"mount": _gathered(data["mount"], own_figure_keys())}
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


def check_sheet(sheet: Sheet) -> None:
    """Raises ChaseError, naming the figure and the key."""
    _check_sheet(sheet, figure_keys(Options()))


def _check_sheet(sheet: Sheet, keys: list[CommonKey[Any]]) -> None:
    try:
        _check(sheet, keys)
        if sheet.mount and sheet.mount.mount:
            raise ChaseError("mount: it cannot have a mount of its own.")
        if sheet.mount:
            _check_sheet(sheet.mount, keys)
    except ChaseError as error:
        raise ChaseError(f"the figure {quoted(sheet.name)}, {error}") from None


def check_scenario(scenario: Scenario) -> None:
    """Raises ChaseError, naming the key."""
    _check(scenario, [RULES, GAME])
    if len(scenario.figures) > MOST_FIGURES:
        raise ChaseError(f"a chase can have at most {MOST_FIGURES} figures.")
    for side in rules_of(scenario).KEYS.sides_needed(scenario):
        if all(sheet.side != side for sheet in scenario.figures):
            raise ChaseError(f"nobody is {side}.")
    keys = figure_keys(Options())
    for sheet in scenario.figures:
        _check_sheet(sheet, keys)
        if sheet.way and not any(way.name == sheet.way and sheet.at in way.spaces for way in scenario.ways):
            raise ChaseError(f"the figure {quoted(sheet.name)} starts off its way.")
    for problem in rules_of(scenario).KEYS.misfits(scenario).values():
        raise ChaseError(problem)
    if scenario.land.start:
        raise ChaseError("terrain: the scenario's own must begin at the start.")
    keys = scenario_keys(rules_of(scenario).KEYS)
    _check(scenario, [key for key in keys if key.name not in (FIGURES.name, "deck")])
    _check_deck(scenario.deck, rules_of(scenario))


@lru_cache(maxsize=16)  # A deck is the slowest part to check, and most of a GM's saves hold the same one.
def _check_deck(deck: tuple[Card, ...], rules: RuleSet) -> None:
    _check(Scenario((), deck=deck), [key for key in scenario_keys(rules.KEYS) if key.name == "deck"])


def _check(thing: Keyed, keys: Iterable[CommonKey[Any]]) -> None:
    for key in keys:
        value = thing[key]
        if key.check:
            _named(key, key.check, value)
        elif value == usual(key, thing):
            continue
        elif key.dump and key.load:  # only its reader knows the limits of all its parts
            key.load(Fields.of(write_keys(thing, [key])), thing)
        else:
            _named(key, partial(_read_back, key), value)


def _named(key: CommonKey[Any], check: Callable[[Any], object], value: Any) -> None:
    try:
        check(value)
    except ChaseError as error:
        raise ChaseError(f"{key.name}: {error}") from None


def _read_back(key: CommonKey[Any], value: Any) -> None:
    try:
        read = key.read(key.write(value))
        sound = read == value and type(read) is type(value)
    except (TypeError, ValueError, AttributeError):  # a rule set's own key comes as any JSON value
        sound = False
    if not sound:
        raise ChaseError(f"it cannot be {quoted(str(value))}.")
