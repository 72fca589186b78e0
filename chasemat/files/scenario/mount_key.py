"""A figure's `mount`: the name of a creature in the bestiary, or a sheet of its own."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from chasemat.core.reading.words import folded
from chasemat.core.scenario import Sheet
from chasemat.files.scenario.keyed import CommonKey, Options, names, nested, spellings, write_keys
from chasemat.files.scenario.stats import STATS_KEYS
from chasemat.files.yaml.nodes import Entry, Fields, Node
from chasemat.files.yaml.style import Inline

_KeyList = Sequence[CommonKey[Any]]

# These belong to the rider. A mount's sheet keeps the values that any sheet begins with.
RIDERS_KEYS = (
    *("side", "at", "way", "takes", "range", "pack", "together", "control"),
    *("dice", "color", "portrait", "morale", "deeds", "mount"),
)


def as_mount(sheet: Sheet) -> Sheet:
    plain = Sheet(sheet.name, "pursuing")
    fields = {name: getattr(plain, name) for name in RIDERS_KEYS if name in Sheet.__struct_fields__}
    return sheet.replace(own={k: v for k, v in sheet.own.items() if k not in RIDERS_KEYS}, **fields)


def mount_key(options: Options, figure_keys: Callable[[], _KeyList]) -> CommonKey[Sheet | None]:
    def keys() -> _KeyList:
        return [key for key in figure_keys() if key.name not in RIDERS_KEYS]

    return nested(
        "mount",
        None,
        lambda node, _: _read(node, keys(), options),
        lambda rider: _write(rider.mount, keys(), options),
        spellings=("rides",),
        check=lambda _: None,  # a save checks the mount's sheet as it does any other
    )


def _read(node: Node, keys: _KeyList, options: Options) -> Sheet:
    # Both of these read sheets by the figure's keys, of which this is one.
    from chasemat.files.library.bestiary import bundled_creature
    from chasemat.files.scenario.figure_reader import read_sheet

    named = partial(bundled_creature, options=options)
    if isinstance(node.content, str):
        return as_mount(node.read("mount", named))
    known = ["like", *STATS_KEYS, *names(keys)]
    fields = Fields(node, "a mount", known, "name: Bess", spellings(keys))
    if like := fields.get("like", named, None):
        usual = Node.of({"name": like.name} | write_keys(like, keys), node.source, node.line).content
        assert isinstance(usual, dict) and isinstance(node.content, dict)
        merged = {name: Entry(entry.key, entry.value, merged=True) for name, entry in usual.items()}
        fields = Fields(node.replace(content=merged | node.content), "a mount", known, "", spellings(keys))
    elif not any(map(fields.typed, ("speed", "movement", "stats"))):
        raise node.error('a mount needs a "speed", a "movement" or "stats", or "like" and a bestiary name.')
    return as_mount(read_sheet(fields, keys, options, "pursuing"))


def _write(mount: Sheet, keys: _KeyList, options: Options) -> str | Inline:
    from chasemat.files.library.bestiary import creatures

    alike = (each for each in creatures(options) if folded(each.name) == folded(mount.name))
    if (first := next(alike, None)) and as_mount(first.sheet(options, "pursuing")) == mount:
        return mount.name
    pace = next(key for key in keys if key.name == "movement")
    assert pace.dump
    return Inline({"name": mount.name} | pace.dump(mount) | write_keys(mount, keys))
