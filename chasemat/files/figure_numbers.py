"""The keys of a figure whose numbers depend on the game: movement, saves and skills."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from chasemat.core.errors import ChaseError
from chasemat.core.reading import movement, values
from chasemat.core.reading.movement import FEET_PER_POINT, LEAST_SURE_FEET, SPEED_PER_POINT
from chasemat.core.reading.words import quoted
from chasemat.core.scenario import MOST_MOVEMENT, Sheet
from chasemat.core.skills import ability_on
from chasemat.files.keyed import Game, Shared
from chasemat.files.nodes import Fields, Node
from chasemat.files.yaml_style import Bonus, Inline

_LIKELY_TARGET = 12  # an unsigned save from here up is more often a number to reach than a bonus
_OTHER_GAMES_SKILLS = {"stealth": "hide", "perception": "notice", "spot": "notice", "survival": "track"}


def movement_key(game: Game) -> Shared[float]:
    """A file may give `movement` or `speed`. A form asks for the one that the game uses."""
    return Shared(
        "movement",
        "Speed" if game.in_speed else "Movement",
        Sheet.movement,
        movement.speed if game.in_speed else movement.movement,
        lambda points: _rounded(points, game.in_speed),
        typed=("movement", "speed"),
        load=_read_movement,
        dump=lambda sheet: _exact(sheet.movement, game.in_speed),
        check=_check_movement,
    )


def _read_movement(fields: Fields, sheet: Sheet) -> float | None:
    given = [key for key in ("movement", "speed") if fields.node(key)]
    given = [key for key in given if not fields.is_merged(key)] or given
    if len(given) > 1:
        raise fields.require("speed").error('give "movement" or "speed", not both.')
    if given == ["speed"]:
        return fields.get("speed", movement.speed, None)
    if warning := fields.get("movement", movement.movement_warning, None):
        fields.require("movement").warn(warning)
    return fields.get("movement", movement.movement, None)


def _rounded(points: float, in_speed: bool) -> str:
    feet = points * float(SPEED_PER_POINT if in_speed else FEET_PER_POINT)
    return f"{feet:g} ft" if in_speed or feet >= LEAST_SURE_FEET else f'{points:g}"'


def _exact(pace: float, in_speed: bool) -> dict[str, Any]:
    points = Decimal(str(pace))
    if in_speed:
        return {"speed": f"{(points * SPEED_PER_POINT).normalize():f} ft"}
    feet = points * FEET_PER_POINT
    if feet < LEAST_SURE_FEET:  # so few feet would be taken for a d20 speed, and warned of
        return {"movement": f'{points.normalize():f}"'}
    return {"movement": f"{feet.normalize():f}'"}


def _check_movement(points: float) -> None:
    if not 0 < points <= MOST_MOVEMENT:
        raise ChaseError(f"it must be more than 0 and at most {MOST_MOVEMENT} points.")


def save_key(name: str, label: str, ability: str, game: Game, *, explained: bool = False) -> Shared[int]:
    """A number to reach on a d20, or a bonus where there is a save_dc."""
    save_dc = game.save_dc

    def read(text: str) -> int:
        if save_dc is None and values.is_signed(text):  # the advice of values.save is for a file
            raise ChaseError("these saves are numbers to reach on a d20, such as 14, not bonuses.")
        return values.save(text, save_dc)

    def load(fields: Fields, sheet: Sheet) -> int | None:
        number = fields.get(name, lambda text: values.save(text, save_dc), None)
        unsigned = not fields.get(name, values.is_signed, True)
        if save_dc is not None and number is not None and number >= _LIKELY_TARGET and unsigned:
            fields.require(name).warn(
                f"with a save_dc, {name} is a bonus, not a number to reach. Write +{number} if you mean that."
            )
        return number

    meaning = "numbers to reach on a d20" if save_dc is None else f"bonuses against DC {save_dc}"
    return Shared(
        name,
        label,
        Sheet.body_save,
        read,
        str if save_dc is None else "{:+}".format,
        hint=f"Saves are {meaning}." if explained else "",
        optional=True,
        quiet=True,
        usual=None if save_dc is None else lambda sheet: ability_on(sheet, ability),
        load=load,
        check=lambda number: values.bonus(str(number)),  # a sheet alone does not say which kind it is
    )


def skills_key(game: Game) -> Shared[dict[str, int]]:
    return Shared(
        "skills",
        "Skills",
        {},
        values.skills,
        lambda skills: ", ".join(f"{skill} {bonus:+}" for skill, bonus in skills.items()),
        hint=game.keys.skills_hint,
        load=read_skills,
        dump=_write_skills,
    )


def with_strength(sheet: Sheet) -> Sheet:
    """The rules look for Strength in one place only, wherever it was typed."""
    skills = dict(sheet.skills)
    strength = skills.pop("strength", sheet.strength)
    return replace(sheet, skills=skills, strength=strength)


def _write_skills(sheet: Sheet) -> dict[str, Any]:
    # The rules never read a skill called strength, and the reader would take it for the real one.
    skills = {skill: Bonus(bonus) for skill, bonus in sheet.skills.items() if skill != "strength"}
    return {"skills": Inline(skills)} if skills else {}


def read_skills(fields: Fields, sheet: Sheet) -> dict[str, int]:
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
    if "strength" in skills and (strength := fields.node("strength")):
        raise strength.error("strength is given twice: here and under skills.")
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
