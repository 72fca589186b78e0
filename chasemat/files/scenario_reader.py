"""Reading a scenario file into a Scenario with every default settled."""

import os
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from chasemat.core.cards import Card
from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.reading.words import folded, nearest, quoted
from chasemat.core.scenario import PLAINS, Goal, Players, Scenario, Sheet
from chasemat.core.terrain import TERRAINS, TerrainName, Weather
from chasemat.files import bundled
from chasemat.files.deck_reader import TIGHTNESSES, bundled_deck, read_deck
from chasemat.files.figure_reader import FIGURE_KEYS, FigureReader
from chasemat.files.nodes import Fields, Node, Source
from chasemat.files.route_reader import read_goal, read_land, read_obstacles, read_zones
from chasemat.files.yaml_file import read_yaml
from chasemat.rules import RULE_SETS, own_scenario_keys

SCENARIO_KEYS = (
    *("title", "summary", "notes", "rules", "players", "terrain", "ground", "sight", "tightness", "mapped"),
    *("weather", "goal", "zones", "obstacles", "track", "treadmill", "save_dc", "track_dc", "give_up"),
    *("fatigue", "carry_ones", "contact", "figures", "deck"),
)
_PLAYERS: tuple[Players, ...] = get_args(Players)
_WEATHERS: tuple[Weather, ...] = get_args(Weather)
_CONTACTS: tuple[Literal["seize", "grab"], ...] = ("seize", "grab")


class Reading(NamedTuple):
    scenario: Scenario
    warnings: tuple[str, ...]


def read_scenario(source: str | Path) -> Reading:
    """Read a file, or the bundled scenario of that name. Raises ChaseError, with the file and line."""
    file = Source(_locate(source))
    scenario = _scenario(read_yaml(file))
    return Reading(scenario, tuple(dict.fromkeys(file.warnings)))


def _locate(source: str | Path) -> Path:
    # Unlike Path's methods, these answer False for a name that the system cannot have.
    is_folder = os.path.isdir(source)  # noqa: PTH112
    if os.path.exists(source) and not is_folder:  # noqa: PTH110
        return Path(source)
    names = bundled.scenarios()
    for name, path in names.items():
        if folded(name) == folded(str(source)):
            return path
    if is_folder:
        raise ChaseError(f"{source} is a folder, not a scenario file.")
    # Windows hides the extension, and Notepad adds one of its own.
    beside = [f"{source}{ending}" for ending in (".yaml", ".yml", ".txt")]
    near = next(filter(os.path.isfile, beside), None) or nearest(Path(source).stem, names)
    advice = f' Did you mean "{near}"?' if near else ""
    raise ChaseError(
        f'There is no file or bundled scenario called "{source}".{advice} '
        f"The bundled scenarios are: {', '.join(names)}."
    )


def _scenario(root: Node) -> Scenario:
    _refuse_stray_figure_keys(root)
    fields = Fields(root, "a scenario", SCENARIO_KEYS, "title: A chase")
    rules = fields.choice("rules", RULE_SETS, Scenario.rules)
    players = fields.choice("players", _PLAYERS, Scenario.players)
    save_dc = fields.get("save_dc", values.dc, None, "none")
    land = read_land(fields, PLAINS.terrain)
    if rules == "track":
        fields.warn_unused(["tightness", "deck"], 'under track rules: add "rules: increments" to use it')
    else:
        fields.warn_unused(["goal", "zones", "obstacles", "ground", "sight"], "under increment rules")
    figures = FigureReader(rules, players, save_dc).figures(fields.require("figures"))
    scenario = Scenario(
        figures,
        title=fields.text("title", values.name, Scenario.title),
        summary=fields.text("summary", values.one_line),
        notes=fields.text("notes", values.prose),
        rules=rules,
        players=players,
        land=land,
        zones=read_zones(fields.node("zones", "none"), land.terrain),
        tightness=fields.choice("tightness", TIGHTNESSES, TERRAINS[land.terrain].tightness),
        weather=fields.choice("weather", _WEATHERS, Scenario.weather, "none"),
        obstacles=read_obstacles(fields.node("obstacles", "none")),
        goal=_goal(fields, rules, figures),
        track=fields.number("track", 20, 50, Scenario.track),
        treadmill=fields.number("treadmill", 0, 50, Scenario.treadmill),
        save_dc=save_dc,
        contact=fields.choice("contact", _CONTACTS, Scenario.contact),
        deck=_deck(fields, rules, land.terrain),
    )
    for key in own_scenario_keys().values():
        scenario = scenario.having(key, fields.value(key))
    return scenario


def _refuse_stray_figure_keys(root: Node) -> None:
    """A figure's key at the top has lost its indent, which "unknown key" would not tell anyone."""
    if isinstance(root.content, dict):
        for key in FIGURE_KEYS:
            if entry := root.content.get(folded(key)):
                title = ' A scenario has a "title".' if key == "name" else ""
                raise entry.key.error(f'{quoted(key)} belongs to a figure: indent it under "figures".{title}')


def _goal(fields: Fields, rules: str, figures: tuple[Sheet, ...]) -> Goal | None:
    node = fields.node("goal", "none")
    if node is None:
        return None
    goal = read_goal(node)
    front = max((sheet for sheet in figures if sheet.side == "fleeing"), key=lambda sheet: sheet.at)
    if rules == "track" and goal.at <= front.at:
        raise node.error(
            f"the goal must lie ahead of every fleeing figure, but {quoted(front.name)} starts at {front.at}."
        )
    return goal


def _deck(fields: Fields, rules: str, terrain: TerrainName) -> tuple[Card, ...]:
    node = fields.node("deck")
    if node is None:
        return bundled_deck() if rules == "increments" else ()
    deck = read_deck(node)
    if rules == "increments" and not any(card.fits(terrain) for card in deck):
        raise node.error(f'no card in the deck can turn up on this terrain, {terrain}. See their "terrains".')
    return deck
