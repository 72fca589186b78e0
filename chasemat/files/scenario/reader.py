"""Reading a scenario file into a Scenario with every default settled."""

import os
from pathlib import Path
from typing import NamedTuple

from chasemat.core.errors import ChaseError
from chasemat.core.reading.words import folded, nearest, quoted
from chasemat.core.scenario import Scenario
from chasemat.files.disk import bundled
from chasemat.files.pictures.opening import Progress, unwatched
from chasemat.files.scenario.figure_keys import figure_keys
from chasemat.files.scenario.figure_reader import figure_names
from chasemat.files.scenario.keyed import (
    CommonKey,
    Options,
    T,
    names,
    read_keys,
    shared,
    spellings,
    warn_unused,
)
from chasemat.files.scenario.scenario_keys import GAME, RULES, scenario_keys
from chasemat.files.yaml.nodes import Fields, Node, Source
from chasemat.files.yaml.reader import read_yaml
from chasemat.rules.keys import SCALE


class Reading(NamedTuple):
    scenario: Scenario
    warnings: tuple[str, ...]


def read_scenario(source: str | Path, progress: Progress = unwatched, to_edit: bool = False) -> Reading:
    """Read a file, or the bundled scenario of that name. Raises ChaseError, with the file and line."""
    file = Source(_locate(source), progress=progress, to_edit=to_edit)
    scenario = _scenario(read_yaml(file))
    file.weigh_doubts(dict.fromkeys(skill for sheet in scenario.figures for skill in sheet.skills))
    return Reading(scenario, tuple(dict.fromkeys(file.warnings)))


def _locate(source: str | Path) -> Path:
    # Unlike Path's methods, these answer False for a name that the system cannot have.
    is_folder = os.path.isdir(source)  # noqa: PTH112
    if os.path.exists(source) and not is_folder:  # noqa: PTH110
        return Path(source)
    known = bundled.scenarios()
    for name, path in known.items():
        if folded(name) == folded(str(source)):
            return path
    if is_folder:
        raise ChaseError(f"{source} is a folder, not a scenario file.")
    # Windows hides the extension, and Notepad adds one of its own.
    beside = [f"{source}{ending}" for ending in (".yaml", ".yml", ".txt")]
    near = next(filter(os.path.isfile, beside), None) or nearest(Path(source).stem, known)
    advice = f' Did you mean "{near}"?' if near else ""
    raise ChaseError(
        f'There is no file or bundled scenario called "{source}".{advice} '
        f"The bundled scenarios are: {', '.join(known)}."
    )


def _scenario(root: Node) -> Scenario:
    options = Options(
        _first(root, RULES), named_game=_first(root, GAME), in_yards=_first(root, shared(SCALE)) == "yards"
    )
    usual = {"save_dc": options.game.save_dc, **options.keys.defaults}
    keys = scenario_keys(options.keys.replace(defaults=usual))
    known = names(keys)
    _refuse_stray_figure_keys(
        root, [name for name in figure_names(figure_keys(options)) if name not in known]
    )
    fields = Fields(root, "a scenario", known, "title: A chase", spellings(keys))
    for name in ("ground", "sight"):  # parts of the land, whose terrain every rule set uses
        if not options.keys.uses(name):
            warn_unused(fields, name, options.keys)
    scenario = read_keys(fields, Scenario(()), keys, options.keys)
    for name, problem in misfits(scenario).items():
        raise (fields.node(name) or fields.whole).error(problem)
    return scenario


def misfits(scenario: Scenario) -> dict[str, str]:
    """By key, what is sound in itself and makes no sense beside the rest."""
    rules, terrain, found = Options.of(scenario).keys, scenario.land.terrain, {}
    if rules.uses("deck") and not any(card.fits(terrain) for card in scenario.deck):
        found["deck"] = f'no card in the deck can turn up on this terrain, {terrain}. See their "terrains".'
    game = rules.game_of(scenario)
    if scenario.save_dc is not None and not game.saves_are_bonuses:
        cause = f"{rules.called} need them to be" if "save_dc" in rules.defaults else '"save_dc" makes them'
        found["game"] = f"saves in the game {game.name} are numbers to roll, but {cause} bonuses."
    quarry = [sheet for sheet in scenario.figures if sheet.side == "fleeing"]
    front = max(quarry, key=scenario.level_of, default=None)
    if front and scenario.goal and rules.uses("goal") and scenario.goal.at <= scenario.level_of(front):
        found["goal"] = (
            "the goal must lie ahead of every fleeing figure, "
            f"but {quoted(front.name)} starts at {rules.places.write(front.at)}."
        )
    return found | dict(rules.misfits(scenario))


def _first(root: Node, key: CommonKey[T]) -> T:
    """A key that is read before the rest, since it says which keys there are or what their defaults are."""
    entry = root.content.get(key.name) if isinstance(root.content, dict) else None
    alone = Node(root.source, root.line, {key.name: entry} if entry else {})
    return Fields(alone, "a scenario", [key.name], "").get(key.name, key.read, key.default)


def _refuse_stray_figure_keys(root: Node, keys: list[str]) -> None:
    """A figure's key at the top has lost its indent, which "unknown key" would not tell anyone."""
    if isinstance(root.content, dict):
        for key in keys:
            if entry := root.content.get(folded(key)):
                title = ' A scenario has a "title".' if key == "name" else ""
                raise entry.key.error(f'{quoted(key)} belongs to a figure: indent it under "figures".{title}')
