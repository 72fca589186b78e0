"""Reading a scenario's figures into sheets."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, get_args

from chasemat.core.errors import ChaseError
from chasemat.core.reading import movement, values
from chasemat.core.reading.words import quoted
from chasemat.core.scenario import LAST_SPACE, MOST_FIGURES, Players, Sheet, Side
from chasemat.files import bundled
from chasemat.files.nodes import Fields, Node
from chasemat.files.portraits import TooLarge, read_portrait
from chasemat.rules import own_figure_keys

FIGURE_KEYS = (
    *("name", "side", "count", "at", "range", "movement", "speed", "body_save", "speed_save", "skills"),
    *("strength", "initiative", "run", "stunt", "rest_at", "hides", "control", "dice"),
    *("color", "icon", "image"),
)
_HEAD_START = 6
_LIKELY_TARGET = 12  # an unsigned save from here up is more often a number to reach than a bonus
_OTHER_GAMES_SKILLS = {"stealth": "hide", "perception": "notice", "spot": "notice", "survival": "track"}
_SIDES: tuple[Side, ...] = get_args(Side)
_CONTROLS: tuple[Literal["ask", "auto"], ...] = ("ask", "auto")
_DICE: tuple[Literal["auto", "table"], ...] = ("auto", "table")


def default_sheet(name: str, side: Side, players: Players, save_dc: int | None) -> Sheet:
    """The sheet of a figure that gives only its name and side."""
    save = Sheet.body_save if save_dc is None else 0
    return Sheet(
        name,
        side,
        at=_HEAD_START if side == "fleeing" else 0,
        body_save=save,
        speed_save=save,
        control="ask" if players in (side, "both") else "auto",
    )


@dataclass
class FigureReader:
    """Reads figures under the scenario's options, which settle some of their defaults."""

    rules: str
    players: Players
    save_dc: int | None
    _portraits: dict[Path, str | ChaseError] = field(default_factory=dict)

    def figures(self, node: Node) -> tuple[Sheet, ...]:
        sheets: list[Sheet] = []
        named: dict[str, Node] = {}
        for item in node.items():
            fields = Fields(item, "a figure", FIGURE_KEYS, "name: Guard")
            count = fields.number("count", 1, MOST_FIGURES, 1)
            if len(sheets) + count > MOST_FIGURES:
                raise item.error(f"a chase can have at most {MOST_FIGURES} figures.")
            sheet = self._sheet(fields)
            name_node = item if fields.is_merged("name") else fields.text_node("name") or item
            for number in range(1, count + 1):
                name = f"{sheet.name} {number}" if count > 1 else sheet.name
                if name in named:
                    raise _repeated(name, named[name], name_node)
                named[name] = name_node
                sheets.append(replace(sheet, name=name, skills=dict(sheet.skills)))
        for side in _SIDES:
            if all(sheet.side != side for sheet in sheets):
                raise node.error(f'nobody is {side}. At least one figure needs "side: {side}".')
        return tuple(sheets)

    def _sheet(self, fields: Fields) -> Sheet:
        name = fields.text("name", values.name)
        if not name:
            raise fields.missing("name")
        side = fields.choice("side", _SIDES, None)
        if side is None:
            raise fields.whole.error(f'{quoted(name)} needs a "side": fleeing or pursuing.')
        if self.rules == "track":
            fields.warn_unused(["range"], 'under track rules: use "at", or "rules: increments"')
        else:
            fields.warn_unused(["at"], 'under increment rules: give each pursuer a "range"')
            if side == "fleeing":
                fields.warn_unused(["range"], "on a fleeing figure: give it to the pursuers")
        default = default_sheet(name, side, self.players, self.save_dc)
        sheet = replace(
            read_abilities(fields, default),
            at=fields.number("at", 0, LAST_SPACE, default.at),
            control=fields.choice("control", _CONTROLS, default.control),
            dice=fields.choice("dice", _DICE, default.dice),
            color=fields.get("color", values.color, None, "none"),
            portrait=self._portrait(fields),
        )
        return read_legs(fields, sheet, self.save_dc)

    def _portrait(self, fields: Fields) -> str | None:
        node = fields.node("image", "none")
        if node is None:
            return None
        path = node.path("image")
        if path not in self._portraits:
            try:
                self._portraits[path] = read_portrait(path)
            except TooLarge as error:
                raise node.error(str(error)) from None
            except ChaseError as error:
                self._portraits[path] = error
        portrait = self._portraits[path]
        if isinstance(portrait, str):
            return portrait
        advice = f" {node.quoting_advice}" if node.cut_short else ""
        node.warn(f"{portrait} The figure gets its default token.{advice}")
        return None


def read_abilities(fields: Fields, sheet: Sheet) -> Sheet:
    """`sheet` with the numbers that are the same in old-school and d20 games, and its icon."""
    skills = _skills(fields)
    # The rules look for Strength in one place only, wherever it was typed.
    if "strength" in skills and (node := fields.node("strength")):
        raise node.error("strength is given twice: here and under skills.")
    strength = fields.get("strength", values.bonus, skills.pop("strength", 0))
    sheet = replace(
        sheet,
        skills=skills,
        strength=strength,
        initiative=fields.get("initiative", values.bonus, 0),
        icon=fields.choice("icon", bundled.icon_names(), None, "none") if fields.node("icon") else None,
    )
    for key in own_figure_keys().values():
        sheet = sheet.having(key, fields.value(key))
        if key.quiet and key.doubt and (doubt := key.doubt(sheet)):
            fields.require(key.name).warn(doubt)
    return sheet


def read_legs(fields: Fields, sheet: Sheet, save_dc: int | None) -> Sheet:
    """`sheet` with the movement and saves in `fields`."""

    def save(key: str, default: int) -> int:
        number = fields.get(key, lambda text: values.save(text, save_dc), default)
        if save_dc is not None and number >= _LIKELY_TARGET and not fields.get(key, values.is_signed, True):
            fields.require(key).warn(
                f"with a save_dc, {key} is a bonus, not a number to reach. Write +{number} if you mean that."
            )
        return number

    return replace(
        sheet,
        movement=_movement(fields, sheet.movement),
        body_save=save("body_save", sheet.body_save),
        speed_save=save("speed_save", sheet.speed_save),
    )


def _movement(fields: Fields, default: float) -> float:
    given = [key for key in ("movement", "speed") if fields.node(key)]
    given = [key for key in given if not fields.is_merged(key)] or given
    if len(given) > 1:
        raise fields.require("speed").error('give "movement" or "speed", not both.')
    if given == ["speed"]:
        return fields.get("speed", movement.speed, default)
    if warning := fields.get("movement", movement.movement_warning, None):
        fields.require("movement").warn(warning)
    return fields.get("movement", movement.movement, default)


def _skills(fields: Fields) -> dict[str, int]:
    node = fields.node("skills", "none")
    skills: dict[str, int] = {}
    if node is None:
        return skills
    for item in node.items():
        for place, bonuses in _bonuses(item):
            if repeated := bonuses.keys() & skills.keys():
                raise place.error(f"the skill {quoted(min(repeated))} is given twice.")
            skills |= bonuses
            if len(skills) > values.MOST_SKILLS:
                raise place.error(values.TOO_MANY_SKILLS)
    for skill in skills:
        meant = _OTHER_GAMES_SKILLS.get(skill)
        if meant and meant not in skills:
            node.warn(f'the rules roll "{meant}", not "{skill}". Add "{meant}" if this bonus should count.')
    return skills


def _bonuses(node: Node) -> list[tuple[Node, dict[str, int]]]:
    if not isinstance(node.content, dict):
        return [(node, node.read("skills", values.skills))]
    found = []
    for key, value, _ in node.content.values():
        if not value.is_one_of("", "~", "null"):
            skill = key.read("skills", values.skill_name)
            found.append((key, {skill: value.read(skill, values.bonus)}))
        elif any(c.isdigit() for c in key.text("skills")):
            # YAML reads {hide +5} and {hide:+5} as a key with no value.
            found.append((key, key.read("skills", values.skills)))
    return found


def _repeated(name: str, first: Node, second: Node) -> ChaseError:
    cut = next((node for node in (second, first) if node.cut_short), None)
    advice = cut.quoting_advice if cut else 'Give each its own name, or use "count".'
    return second.error(f"two figures are called {quoted(name)}; the first is on line {first.line}. {advice}")
