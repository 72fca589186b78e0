"""The keys of a figure whose numbers depend on the game: movement, saves, abilities and skills."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import partial
from typing import Any

from chasemat.core.checks import chance_in
from chasemat.core.errors import ChaseError
from chasemat.core.reading import bonuses, movement, values
from chasemat.core.reading.movement import FEET_PER_POINT, SPEED_PER_POINT
from chasemat.core.reading.rates import mode_of
from chasemat.core.reading.saves import is_a_line, without_notes
from chasemat.core.reading.scales import are_sure_feet
from chasemat.core.reading.values import Doubt
from chasemat.core.reading.words import quoted
from chasemat.core.scenario import MOST_MOVEMENT, Sheet
from chasemat.core.skills import ABILITIES, Chance, ability_on, misspelt
from chasemat.files.scenario.keyed import CommonKey, Options, no_text
from chasemat.files.scenario.stats import one_save
from chasemat.files.yaml.nodes import Fields, Node
from chasemat.files.yaml.style import Bare, Inline
from chasemat.games import Game

_OLD_SCHOOL_WORD = {"body_save": "death", "speed_save": "breath"}
_LEAST_TARGET = 8
_LIKELY_TARGET = 12  # an unsigned save from here up is more often a number to reach than a bonus


def movement_key(options: Options) -> CommonKey[float]:
    """A file may give `movement` or `speed`. A form asks for the one that the game uses."""
    return CommonKey(
        "movement",
        "Speed" if options.in_speed else "Movement",
        Sheet.by_default().movement,
        lambda text: movement.pace(text, options.in_speed, by_round=options.by_round).points,
        lambda points: _rounded(points, options),
        typed=("movement", "speed", "moves"),
        load=lambda fields, sheet: _read_movement(fields, sheet, options),
        dump=lambda sheet: _exact(sheet.movement, options),
        check=_check_movement,
    )


def _read_movement(fields: Fields, sheet: Sheet, options: Options) -> float | None:
    given = [key for key in ("movement", "speed") if fields.typed(key)]
    given = [key for key in given if not fields.is_merged(key)] or given
    if len(given) > 1:
        raise fields.require("speed").error('give "movement" or "speed", not both.')
    key = next(iter(given or [key for key in ("movement", "speed") if key in fields.implied]), None)
    moves = fields.get("moves", mode_of, None, "none")
    if key is None:
        if moves:
            raise fields.require("moves").error(
                'moves picks a rate from "speed", "movement" or "stats". Give one.'
            )
        return None
    node = fields.require(key)
    d20 = options.in_speed if given else None  # a stat block comes from its own game
    pace = fields.get(
        key, lambda text: movement.pace(text, key == "speed", moves, d20, options.by_round), None
    )
    assert pace
    node.doubt(sheet.name, movement.doubt(pace, options.keys.in_speed, in_block=not given))
    if pace.rate.mode == "fly":
        fields.imply(node, {"flies": "yes"})
    return pace.points


def _rounded(points: float, options: Options) -> str:
    in_speed = options.in_speed
    if options.by_round and not in_speed:
        return f"{movement.feet_a_round(points):.0f}'"
    feet = points * float(SPEED_PER_POINT if in_speed else FEET_PER_POINT)
    return f"{feet:g} ft" if in_speed or are_sure_feet(Decimal(feet)) else f'{points:g}"'


def _exact(pace: float, options: Options) -> dict[str, Any]:
    points = Decimal(str(pace))
    if options.in_speed:
        return {"speed": f"{(points * SPEED_PER_POINT).normalize():f} ft"}
    if options.by_round and (each_round := movement.feet_a_round(pace)) % 1 == 0:
        return {"movement": f"{each_round:.0f}' per round"}
    feet = points * FEET_PER_POINT
    if options.by_round or not are_sure_feet(feet):  # they would be taken for another game's
        return {"movement": f'{points.normalize():f}"'}
    return {"movement": f"{feet.normalize():f}'"}


def _check_movement(points: float) -> None:
    if not 0 < points <= MOST_MOVEMENT:
        raise ChaseError(f"it must be more than 0 and at most {MOST_MOVEMENT} points.")


def _unsigned(save: str) -> int:
    """Its number, or 0 if it has a sign."""
    return 0 if values.is_signed(save) else values.save(without_notes(save), None)


def _target_doubt(name: str, number: int, save_dc: int, options: Options) -> Doubt:
    """Of an unsigned save in a chase whose saves are bonuses."""
    if number < _LIKELY_TARGET:
        message = (
            f"{name} {number} is read as a bonus. Write +{number} if you mean that, or "
            f"{save_dc - number:+} to pass on {number} or more."
        )
        return Doubt("target", message, likely=False)
    message = (
        f"{name} {number} is read as a number to reach, which is {save_dc - number:+} against DC {save_dc}. "
        f"If it is a bonus, write +{number}."
    )
    return Doubt("target", message, likely=True, told=options.keys.in_speed)  # those rules are for d20 games


def save_key(
    name: str, label: str, ability: str, options: Options, *, explained: bool = False
) -> CommonKey[int]:
    """A number to roll, or a bonus where there is a save_dc."""
    save_dc = options.save_dc

    def number_in(text: str) -> int:
        if is_a_line(text):
            return values.save(one_save(name, text, options).keys[name], save_dc)
        if save_dc is not None and _unsigned(text) >= _LIKELY_TARGET:
            return save_dc - _unsigned(text)
        return values.save(without_notes(text), save_dc)

    def read(text: str) -> int:
        if save_dc is None and values.is_signed(text):  # the advice of values.save is for a file
            raise ChaseError(f"these saves are numbers {options.game.saves.aim}, such as 14, not bonuses.")
        return number_in(text)

    def load(fields: Fields, sheet: Sheet) -> int | None:
        number = fields.get(name, number_in, None)
        if number is None:
            return None
        node, text = fields.require(name), fields.get(name, str, "")
        if is_a_line(text):
            for warning in one_save(name, text, options).warnings:
                node.warn(warning)
        elif save_dc is not None and _unsigned(text) >= _LEAST_TARGET:
            node.doubt(sheet.name, _target_doubt(name, _unsigned(text), save_dc, options))
        return number

    meaning = f"bonuses against DC {save_dc}. Body is Con or Fortitude, and Speed is Dex or Reflex"
    if save_dc is None:
        meaning = (
            f"numbers {options.game.saves.aim}. Of the five, Body is death or poison, and Speed is breath"
        )
    return CommonKey(
        name,
        label,
        Sheet.by_default().body_save,
        read,
        str if save_dc is None else "{:+}".format,
        spellings=(f"{_OLD_SCHOOL_WORD[name]}_save",),
        hint=f"Saves are {meaning}." if explained and name not in options.keys.labels else "",
        optional=True,
        quiet=True,
        usual=None if save_dc is None else lambda sheet: ability_on(sheet, ability),
        load=load,
        check=lambda number: values.bonus(str(number)),  # a sheet alone does not say which kind it is
    )


def other_save_keys(options: Options) -> list[CommonKey[int | None]]:
    """The saves besides Body and Speed. In every chase Will is a bonus, and the rest are numbers to reach."""

    def read(text: str) -> int:
        if values.is_signed(text):
            raise ChaseError(f"{quoted(text)} is a bonus, and this save is a number to reach, such as 14.")
        return values.save(without_notes(text), None)

    game = options.game
    has_will = options.keys.uses("will_save") or (game.named and "will" in game.save_names)
    will: CommonKey[int | None] = CommonKey(
        "will_save",
        ("Will" if "will" in game.save_names else "Wis save") if has_will else "",
        None,
        lambda text: values.bonus(without_notes(text)),
        "{:+}".format,
        spellings=("will", "wis_save"),
        blank=("none",),
    )
    return [will] + [
        CommonKey(
            f"{name}_save",
            f"{name.capitalize()} save" if game.named and name in game.save_names else "",
            None,
            read,
            blank=("none",),
        )
        for name in ("wands", "paralysis", "spells")
    ]


def ability_key(name: str, options: Options) -> CommonKey[int]:
    """Where the game has a table of modifiers, a number with no sign is always a score."""
    game = options.game
    by_table = game.named and bool(game.modifiers)

    def read(text: str) -> int:
        score = _score(text, by_table)
        return (
            game.modifier_of(score)
            if score and by_table and text.strip().isdigit()
            else bonuses.ability(text)
        )

    def shown(sheet: Sheet) -> str:
        modifier, score = getattr(sheet, name), sheet.chances.get(name)
        if not (score and game.rolls_under):
            return f"{modifier:+}"
        exact = _score(score.words, by_table) and read(score.words) == modifier
        return score.words if exact else f"{score.words} ({modifier:+})"

    def load(fields: Fields, sheet: Sheet) -> int | None:
        bonus = fields.get(name, read, None)
        if (node := fields.node(name)) and not by_table:
            node.doubt(sheet.name, fields.get(name, partial(bonuses.ability_doubt, name), None))
        return bonus

    return CommonKey(
        name,
        name.capitalize(),
        0,
        read,
        "{:+}".format,
        spellings=(name[:3],),
        optional=True,
        quiet=True,
        load=load,
        shown=shown,
        check=lambda modifier: values.bonus(str(modifier)),
    )


def _score(text: str, by_table: bool) -> int | None:
    """From "14" or "14 (+1)". A small bare number is a modifier, unless the game's own table is in use."""
    found = re.fullmatch(r"([0-9]{1,2})( ?[(\[].*)?", text.strip())
    least = bonuses.LEAST_SCORE if found and (by_table or found[2]) else bonuses.LIKELY_SCORE
    return int(found[1]) if found and int(found[1]) >= least else None


def with_chances(sheet: Sheet, texts: Mapping[str, str], options: Options) -> Sheet:
    """Keep what these texts, of abilities and of "skills", give as numbers to roll under."""
    game = options.game
    chances = {
        n: each for n, each in sheet.chances.items() if (n if n in ABILITIES else "skills") not in texts
    }
    if not game.rolls_under:
        return sheet.replace(chances=chances)
    if "skills" in texts:
        for name, text in bonuses.skill_texts(texts["skills"]):
            text = bonuses.as_meant(name, text, options.in_speed)
            key = name if name in sheet.skills else bonuses.skill_key(name, text)
            if key in sheet.skills and (chance := chance_in(text)):
                chances[key] = chance
    for name in texts.keys() & ABILITIES:
        if score := _score(texts[name], game.named and bool(game.modifiers)):
            chances[name] = Chance(score, 20)
    return sheet.replace(chances=chances)


def with_chances_as_bonuses(sheet: Sheet) -> Sheet:
    """The bonus that a chance stands for counts the ability in, so it follows a change of that."""
    abilities = {name: getattr(sheet, name) for name in ABILITIES}
    chances = {name: each.words for name, each in sheet.chances.items() if name in sheet.skills}
    anew = {name: bonuses.listed_bonus(name, text, abilities) for name, text in chances.items()}
    return sheet.replace(skills=sheet.skills | anew)


def printed_numbers(fields: Fields) -> dict[str, str]:
    """The texts that `with_chances` takes, from a figure in a file."""
    texts = {name: node.text(name) for name in ABILITIES if (node := fields.node(name))}
    if fields.node("skills", "none"):
        nodes = filter(None, (fields.implied.get("skills"), fields.typed("skills")))
        printed = {
            bonuses.skill_key(name, text): (name, text) for node in nodes for _, name, text in _printed(node)
        }
        given = ((name, chance_in(bonuses.as_meant(name, text, False))) for name, text in printed.values())
        plain = [(name, chance) for name, chance in given if chance and not re.search("[0-9,;:=+]", name)]
        texts["skills"] = ", ".join(f"{name} {chance.words}" for name, chance in plain)
    return texts


def chances_key(options: Options) -> CommonKey[dict[str, Chance]]:
    """No file has this key. It writes the scores, which the abilities' own keys leave out at +0."""

    def dump(sheet: Sheet) -> dict[str, Any]:
        keys = (ability_key(name, options) for name in ABILITIES if name in sheet.chances)
        return {key.name: Bare(key.shown(sheet)) for key in keys if key.shown and options.game.rolls_under}

    def check(chances: dict[str, Chance]) -> None:
        if not all(sides in (6, 20, 100) and 0 <= number <= 999 for number, sides in chances.values()):
            raise ChaseError("each must be so many in 6, a percentage or a score.")

    return CommonKey("chances", "", {}, no_text, in_files=False, load=lambda *_: None, dump=dump, check=check)


def skills_key(options: Options) -> CommonKey[dict[str, int]]:
    return CommonKey(
        "skills",
        "Skills",
        {},
        partial(bonuses.skills, d20=options.in_speed),
        lambda skills: ", ".join(f"{skill} {bonus:+}" for skill, bonus in skills.items()),
        hint=options.keys.skills_hint,
        load=partial(_read_skills, d20=options.in_speed),
        dump=partial(_write_skills, game=options.game),
        shown=lambda sheet: ", ".join(
            f"{name} {text}" for name, text in options.game.skill_texts(sheet).items()
        ),
    )


def with_abilities(sheet: Sheet) -> Sheet:
    """An ability is kept in its own field, wherever it was typed."""
    listed: dict[str, Any] = {name: bonus for name, bonus in sheet.skills.items() if name in ABILITIES}
    return sheet.replace(
        skills={name: bonus for name, bonus in sheet.skills.items() if name not in listed}, **listed
    )


def _skill_texts(sheet: Sheet, game: Game) -> Iterator[tuple[str, str]]:
    for name, bonus in sheet.skills.items():
        chance = sheet.chances.get(name) if game.rolls_under else None
        yield name, chance.words if chance else f"{bonus:+}"


def _write_skills(sheet: Sheet, game: Game) -> dict[str, Any]:
    # The reader would refuse an ability that is in both places, where its own field counts.
    twice = [name for name in ABILITIES if getattr(sheet, name)]
    skills = {skill: Bare(text) for skill, text in _skill_texts(sheet, game) if skill not in twice}
    return {"skills": Inline(skills)} if skills else {}


def _read_skills(fields: Fields, sheet: Sheet, d20: bool) -> dict[str, int]:
    """Those that are typed, over those of a stat block."""
    implied = fields.implied.get("skills")
    abilities = {name: getattr(sheet, name) for name in ABILITIES}
    skills = implied.read("stats", partial(bonuses.skills, abilities=abilities)) if implied else {}
    node = fields.typed("skills")
    if node is None or node.is_one_of("none"):
        return {} if node else skills
    printed: dict[str, str] = {}
    for place, name, text in _printed(node):
        if name in printed:
            raise place.error(f"the skill {quoted(name)} is given twice.")
        if name in ABILITIES and (own := fields.typed(name)):
            raise own.error(f"{name} is given twice: here and under skills.")
        place.doubt(sheet.name, bonuses.skill_doubt(name, text, d20))
        printed[name] = text = bonuses.as_meant(name, text, d20)
        if len(printed.keys() | skills.keys()) > values.MOST_SKILLS:
            raise place.error(values.TOO_MANY_SKILLS)
        place.replace(content=text).read(name, partial(bonuses.listed_bonus, name, abilities=abilities))
        if warning := misspelt(bonuses.skill_key(name, text)):
            place.warn(warning)
    typed = bonuses.skills_of(printed, abilities)
    return skills | {
        name: bonus for name, bonus in typed.items() if not (name in ABILITIES and fields.typed(name))
    }


def _printed(node: Node) -> Iterator[tuple[Node, str, str]]:
    """Each skill's place, name and bonus, from a line, a list or a mapping."""

    def line(place: Node) -> list[tuple[Node, str, str]]:
        return place.read("skills", lambda text: [(place, *each) for each in bonuses.skill_texts(text)])

    for item in node.items():
        if not isinstance(item.content, dict):
            yield from line(item)
            continue
        for key, value, _ in item.content.values():
            if not value.is_one_of("", "~", "null"):
                name = key.read("skills", values.skill_name)
                if not bonuses.is_lacking(value.text(name)):
                    yield value, name, value.text(name)
            elif any(c.isdigit() for c in key.text("skills")):
                yield from line(key)  # YAML reads {hide +5} and {hide:+5} as a key with no value
