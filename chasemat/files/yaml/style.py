"""YAML as people write it: yes and no, signed bonuses, short things on one line, indented lists."""

import math
from typing import Any, NamedTuple

import yaml

_TAG = "tag:yaml.org,2002:"


class Bonus(int):
    """A number written with its sign."""


class Bare(str):
    """Text that is written without quotes, even though it looks like a number, a yes or a no."""


class Beside(NamedTuple):
    """A picture that is saved in a file of its own. The YAML holds only that file's name."""

    name: str  # a part of that name
    picture: str  # in base64


class Inline(dict[str, Any]):
    """Keys written on one line, in braces. A tuple is likewise written in brackets."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _bare(out: Any, text: Bare) -> Any:
    return out.represent_scalar(out.resolve(yaml.ScalarNode, text, (True, False)), str(text))


_Dumper.add_representer(Bare, _bare)
_Dumper.add_representer(bool, lambda out, on: out.represent_scalar(f"{_TAG}bool", "yes" if on else "no"))
_Dumper.add_representer(Bonus, lambda out, bonus: out.represent_scalar(f"{_TAG}int", f"{bonus:+d}"))
_Dumper.add_representer(Inline, lambda out, keys: out.represent_mapping(f"{_TAG}map", keys, flow_style=True))
_Dumper.add_representer(tuple, lambda out, row: out.represent_sequence(f"{_TAG}seq", row, flow_style=True))
_Dumper.add_representer(
    str, lambda out, text: out.represent_scalar(f"{_TAG}str", text, style="|" if "\n" in text else None)
)


def to_yaml(keys: dict[str, Any] | list[Any] | tuple[Any, ...]) -> str:
    return yaml.dump(keys, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=math.inf)


def changed(thing: object, default: object, *names: str) -> dict[str, Any]:
    """Those of the named fields that differ from the default's."""
    return {name: getattr(thing, name) for name in names if getattr(thing, name) != getattr(default, name)}
