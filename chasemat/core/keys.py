"""A key of a figure or a scenario, declared once for the reader, the writer, the forms and the party."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from chasemat.core.frozen import Frozen
from chasemat.core.reading import values
from chasemat.core.reading.words import Word, choose

T = TypeVar("T")


class Key(Frozen, Generic[T], eq=False):
    """`read` enforces the limits: a value is valid if `read` gives it back from `write`'s text."""

    name: str
    label: str  # in a form; empty if no form shows it
    default: T
    read: Callable[[str], T]  # raises ChaseError
    write: Callable[[T], str] = str  # never given None
    spellings: tuple[str, ...] = ()  # its other names in a file
    blank: tuple[str, ...] = ()  # words that mean the default
    choices: Mapping[str, T] = {}  # what a form offers in place of a text field
    hint: str = ""
    doubt: Callable[[Any], str | None] | None = None  # a warning, given the sheet or scenario that sets it
    quiet: bool = False  # it gets no warning under rules that do not use it


def number(name: str, label: str, default: int, least: int, most: int, **more: Any) -> Key[int]:
    return Key(name, label, default, partial(values.whole_number, least=least, most=most), **more)


def bonus(name: str, label: str, **more: Any) -> Key[int]:
    return Key(name, label, 0, values.bonus, "{:+}".format, **more)


def flag(name: str, label: str, default: bool = False, **more: Any) -> Key[bool]:
    return Key(name, label, default, values.yes_no, yes_or_no, choices={"yes": True, "no": False}, **more)


def choice(name: str, label: str, default: Word, words: Sequence[Word], **more: Any) -> Key[Word]:
    more.setdefault("choices", {word: word for word in words})
    return Key(name, label, default, lambda text: choose(name, text, words), **more)


def yes_or_no(answer: bool | None) -> str:
    return "yes" if answer else "no"


@cache
def _fields_of(kind: type[Frozen]) -> frozenset[str]:
    return frozenset(kind.__struct_fields__)


class Keyed(Frozen):
    """Something that is read by key. A key is the field of its name, or else is kept in `own`."""

    if TYPE_CHECKING:

        @property
        def own(self) -> dict[str, Any]:
            """JSON scalars, without defaults, so that equal things compare equal."""

    __iter__ = None

    def __getitem__(self, key: Key[T]) -> T:
        value: T = (
            getattr(self, key.name)
            if key.name in _fields_of(type(self))
            else self.own.get(key.name, key.default)
        )
        return value

    def having(self, key: Key[T], value: T) -> Self:
        """A copy with this value."""
        if key.name in self.__struct_fields__:
            return self.replace(**{key.name: value})
        own = {**self.own, key.name: value}
        if type(value) is type(key.default) and value == key.default:
            del own[key.name]
        return self.replace(own=own)
