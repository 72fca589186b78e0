"""Reading and writing a sheet or a scenario by its keys."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import asdict

from chasemat.core.errors import ChaseError
from chasemat.core.keys import Key, Keyed
from chasemat.core.reading.values import worth_telling
from chasemat.core.scenario import Players, Scenario
from chasemat.files.yaml.nodes import Fields, Node
from chasemat.files.yaml.style import Bare
from chasemat.games import Game, game_for
from chasemat.rules import rules_for
from chasemat.rules.base import RuleSet
from chasemat.rules.keys import SCALE, Keys

T = TypeVar("T")
_K = TypeVar("_K", bound=Keyed)


class Options(NamedTuple):
    """The options of a scenario that say how its other keys are read, and what their defaults are."""

    rules: str = Scenario.by_default().rules
    save_dc: int | None = None
    players: Players = Scenario.by_default().players
    named_game: str | None = None
    in_yards: bool = False

    @classmethod
    def of(cls, scenario: Scenario) -> "Options":
        return cls(
            scenario.rules, scenario.save_dc, scenario.players, scenario.game, scenario[SCALE] == "yards"
        )

    @property
    def rule_set(self) -> RuleSet:
        return rules_for(self.rules, self.named_game, self.in_yards)

    @property
    def keys(self) -> Keys:
        return self.rule_set.KEYS

    @property
    def game(self) -> Game:
        return game_for(self.named_game, self.save_dc, self.keys.made_for)

    @property
    def by_round(self) -> bool:
        """Whether movement is read and shown in feet a round."""
        return self.game.rate == "round"

    @property
    def in_speed(self) -> bool:
        """Whether movement is shown as a d20 speed."""
        return self.keys.in_speed or self.game.saves_are_bonuses


class CommonKey(Key[T], eq=False):
    """A key that is no one rule set's. Its name is its field's, and each hook serves one that needs more
    than a line of text. A hook's last argument is the sheet or scenario, as far as it has been read."""

    optional: bool = False  # only the rule sets that list it use it
    typed: tuple[str, ...] = ()  # its keys in a file, if not just its name
    usual: Callable[[Any], T] | None = None  # a default that depends on other keys
    in_files: bool = True  # if not, it is read from other keys
    load: Callable[[Fields, Any], T | None] | None = None  # None if the file does not give it
    dump: Callable[[Any], dict[str, Any]] | None = None  # what `load` would read back
    shown: Callable[[Any], str] | None = None  # its text in a form, where that takes more than its own value
    check: Callable[[T], object] | None = None  # raises ChaseError, where reading it back will not serve


def shared(key: Key[T], **more: Any) -> CommonKey[T]:
    return CommonKey(**asdict(key) | more)


def text(name: str, label: str, default: str, read: Callable[[str], str], **more: Any) -> CommonKey[str]:
    """Text for people to read, where even "null" is a word."""
    return CommonKey(
        name, label, default, read, load=lambda fields, _: fields.text(name, read) or None, **more
    )


def nested(
    name: str, default: T, read: Callable[[Node, Any], T], write: Callable[[Any], Any], **more: Any
) -> CommonKey[T]:
    """A list or a mapping, which no form shows. `write` is given the sheet or scenario."""

    def load(fields: Fields, thing: Any) -> T | None:
        node = fields.node(name, "none")
        return read(node, thing) if node else None

    return CommonKey(name, "", default, no_text, load=load, dump=lambda thing: {name: write(thing)}, **more)


def no_text(text: str) -> Any:
    raise TypeError("this key is more than a line of text")


def under(rules: Keys, keys: Iterable[Key[Any]]) -> list[CommonKey[Any]]:
    """The keys, with a rule set's own defaults, spellings and labels. A rule set's own key is optional."""
    adapted = []
    for each in keys:
        key = each if isinstance(each, CommonKey) else _optional(each)
        if key.name in rules.defaults:
            default = rules.defaults[key.name]
            key = (
                key.replace(usual=default) if callable(default) else key.replace(default=default, usual=None)
            )
        if key.name in rules.spellings:
            key = key.replace(spellings=(*key.spellings, *rules.spellings[key.name]))
        if key.name in rules.labels:
            key = key.replace(label=rules.labels[key.name])
        adapted.append(key)
    return adapted


@cache
def _optional(key: Key[T]) -> CommonKey[T]:
    return shared(key, optional=True)


def is_used(key: CommonKey[Any], rules: Keys) -> bool:
    return not key.optional or rules.uses(key.name)


def names(keys: Iterable[CommonKey[Any]]) -> list[str]:
    """As a file has them."""
    return [name for key in keys if key.in_files for name in key.typed or (key.name,)]


def spellings(keys: Iterable[CommonKey[Any]]) -> dict[str, str]:
    return {other: key.name for key in keys for other in key.spellings}


def usual(key: CommonKey[T], thing: Keyed) -> T:
    return key.usual(thing) if key.usual else key.default


def filled(thing: _K, keys: Sequence[CommonKey[Any]], given: Callable[[CommonKey[Any], _K], Any]) -> _K:
    """With each key's given value, or its default where that is None."""
    left_out = []
    for key in keys:
        value = given(key, thing)
        if value is None:
            left_out.append(key)
            value = key.default
        if value != thing[key]:
            thing = thing.having(key, value)
    for key in left_out:  # afterwards, as it may depend on a later key
        if key.usual:
            thing = thing.having(key, key.usual(thing))
    return thing


def read_keys(fields: Fields, thing: _K, keys: Sequence[CommonKey[Any]], rules: Keys) -> _K:
    def given(key: CommonKey[Any], so_far: _K) -> Any:
        if not is_used(key, rules) and not key.quiet:
            warn_unused(fields, key.name, rules)
        return key.load(fields, so_far) if key.load else fields.get(key.name, key.read, None, *key.blank)

    thing = filled(thing, keys, given)
    for key in keys:
        node = fields.node(key.name, *key.blank) if key.doubt else None
        if node and key.doubt and (key.quiet or is_used(key, rules)) and (doubt := key.doubt(thing)):
            node.warn(doubt)
    return thing


def warnings_of(keys: Iterable[CommonKey[Any]], texts: Mapping[str, str], thing: Keyed) -> dict[str, str]:
    """By key, what a file would be told of these texts. `thing` is what they were read into."""
    fields = Fields.of(texts)
    source = fields.whole.source
    found: dict[str, list[str]] = defaultdict(list)
    doubts = []
    for key in keys:
        if key.load:
            with suppress(ChaseError):
                key.load(fields, thing)
        if key.doubt and fields.node(key.name, *key.blank) and (doubt := key.doubt(thing)):
            source.warnings.append(doubt)
        found[key.name] += source.warnings
        doubts += [(key.name, each) for _, each in source.doubts]
        source.warnings.clear()
        source.doubts.clear()
    for name, each in worth_telling(doubts):
        found[name].append(each.message)
    return {name: " ".join(messages) for name, messages in found.items() if messages}


def warn_unused(fields: Fields, name: str, rules: Keys) -> None:
    advice = rules.advice.get(name)
    fields.warn_unused(name, f"under {rules.called}: {advice}" if advice else f"under {rules.called}")


def write_keys(thing: Keyed, keys: Iterable[CommonKey[Any]]) -> dict[str, Any]:
    """Those that differ from their defaults."""
    written: dict[str, Any] = {}
    for key in keys:
        value = thing[key]
        if value is None or value == usual(key, thing):
            continue
        if key.dump:
            written |= key.dump(thing)
        else:
            written[key.name] = key.write(value) if isinstance(value, str) else Bare(key.write(value))
    return written
