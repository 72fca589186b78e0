"""Every key of a figure, in the order of a file and of a form."""

from functools import lru_cache, partial
from pathlib import Path
from typing import Any, get_args

from chasemat.core.creatures import MINDS, SIZES
from chasemat.core.errors import ChaseError
from chasemat.core.keys import Key, bonus, choice, flag, yes_or_no
from chasemat.core.reading import values
from chasemat.core.reading.words import choose
from chasemat.core.scenario import MOST_HP, MOST_MEMBERS, Sheet, Side
from chasemat.core.skills import ABILITIES
from chasemat.files.disk import bundled
from chasemat.files.pictures.missing import KEPT, Missing
from chasemat.files.pictures.opening import TooLarge
from chasemat.files.pictures.portraits import check_portrait, read_portrait
from chasemat.files.scenario.deed_keys import read_deeds, write_deed
from chasemat.files.scenario.figure_numbers import (
    ability_key,
    chances_key,
    movement_key,
    other_save_keys,
    save_key,
    skills_key,
)
from chasemat.files.scenario.keyed import CommonKey, Options, nested, shared, text, under
from chasemat.files.scenario.mount_key import mount_key
from chasemat.files.scenario.way_keys import TAKES, WAY
from chasemat.files.yaml.nodes import Fields
from chasemat.files.yaml.style import Beside
from chasemat.rules import RULE_SETS, own_figure_keys


def _check_name(name: str) -> None:
    """A stored name may have gained or lost a number, and so be longer or blanker than one that is typed."""
    longest = values.LONGEST_NAME + len(" 999 999")
    if not 0 < len(name) <= longest or values.one_line(name) != values.prose(name):
        values.name(name)


# These two have no default, so every figure gives them.
NAME = text("name", "Name", "", values.name, check=_check_name)
SIDE: CommonKey[Any] = CommonKey("side", "", None, lambda word: choose("side", word, get_args(Side)))


def _members(text: str) -> int:
    members = values.whole_number(text, 0, MOST_MEMBERS)
    return members if members > 1 else 0


def _load_pack(fields: Fields, sheet: Sheet) -> int | None:
    if not fields.flag("pack"):
        return None
    if not fields.node("count"):
        fields.require("pack").warn('pack has no effect without a "count".')
    return _members(str(fields.number("count", 1, MOST_MEMBERS, 1)))


PACK = CommonKey(
    "pack",
    "In a pack of",
    0,
    _members,
    hint="A pack is one token with one roll.",
    load=_load_pack,
    dump=lambda sheet: {"count": sheet.pack, "pack": True},
    check=lambda members: _members(str(members)),
)


HP: CommonKey[int | None] = CommonKey(
    "hp",
    "Hit points",
    None,
    partial(values.whole_number, least=1, most=MOST_HP),
    spellings=("hit_points",),
    blank=("none",),
)
AC: CommonKey[int | None] = CommonKey(
    "ac",
    "Armour class",
    None,
    partial(values.whole_number, least=-20, most=99),
    spellings=("armor_class", "armour_class"),
    blank=("none",),
)

HANDS: CommonKey[bool | None] = CommonKey(
    "hands", "Hands", None, values.yes_no, yes_or_no, choices={"if it thinks": None, "yes": True, "no": False}
)


def figure_keys(options: Options) -> list[CommonKey[Any]]:
    lasting = _lasting_keys(options, options.game, *RULE_SETS.values())
    return [*lasting, *under(options.keys, [_portrait_key()])]


@lru_cache(maxsize=64)
def _lasting_keys(options: Options, *_made_from: object) -> list[CommonKey[Any]]:
    """All but the portrait's, which remembers the pictures that it has read."""
    rules = options.keys
    own = {key.name: key for key in rules.figure} | own_figure_keys()
    keys: list[Key[Any]] = [
        NAME,
        SIDE,
        CommonKey(
            "at",
            "",
            0,
            rules.places.read,
            rules.places.write,
            optional=True,
            usual=lambda sheet: rules.head_start if sheet.side == "fleeing" else 0,
        ),
        WAY,
        TAKES,
        movement_key(options),
        save_key("body_save", "Body save", "constitution", options, explained=True),
        save_key("speed_save", "Speed save", "dexterity", options),
        *other_save_keys(options),
        *(ability_key(name, options) for name in ABILITIES),
        shared(bonus("initiative", "Initiative"), optional=True, quiet=True),
        *own.values(),
        skills_key(options),
        chances_key(options),
        HP,
        AC,
        nested(
            "deeds",
            (),
            lambda node, _: read_deeds(node, options.game),
            lambda sheet: [write_deed(deed, rules) for deed in sheet.deeds],
        ),
        shared(flag("flies", "Flies")),
        shared(choice("mind", "Mind", "unknown", MINDS)),
        shared(choice("size", "Size", "medium", SIZES)),
        HANDS,
        shared(flag("together", "Acts together")),
        mount_key(options, partial(figure_keys, options)),
        CommonKey("morale", "Morale", None, partial(values.whole_number, least=2, most=12), blank=("none",)),
        PACK,
        shared(
            choice("control", "Decisions", "auto", ("ask", "auto")),
            choices={"ask each time": "ask", "auto": "auto"},
            usual=lambda sheet: "ask" if options.players in (sheet.side, "both") else "auto",
        ),
        shared(
            choice("dice", "Dice", "auto", ("auto", "table", "all")),
            choices={"rolled for it": "auto", "real dice": "table", "all real": "all"},
        ),
        CommonKey("color", "Colour", None, values.color, blank=("none",)),
        CommonKey("icon", "Icon", None, _icon, blank=("none",)),
    ]
    return under(rules, keys)


def _icon(name: str) -> str:
    return choose("icon", name, bundled.icon_names())


def _portrait_key() -> CommonKey[str | None]:
    read: dict[Path, str | ChaseError] = {}  # many figures may share one large picture

    def load(fields: Fields, sheet: Sheet) -> str | None:
        node = fields.node("image", "none")
        if node is None:
            return None
        path = node.path("image")
        if path not in read:
            try:
                read[path] = read_portrait(path)
            except TooLarge as error:
                raise node.error(str(error)) from None
            except ChaseError as error:
                read[path] = error
        portrait = read[path]
        if isinstance(portrait, str):
            return portrait
        if node.source.to_edit:
            node.warn(f"{portrait} {KEPT}{node.advice_if_cut}")
            return Missing(path).stand_in()
        node.warn(f"{portrait} The figure gets its default token.{node.advice_if_cut}")
        return None

    return CommonKey(
        "portrait",
        "Portrait",
        None,
        str,
        typed=("image",),
        load=load,
        dump=lambda sheet: {"image": Beside(sheet.name, sheet.portrait)},
        check=check_portrait,
    )
