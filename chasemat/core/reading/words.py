"""Matching typed words to keys and choices, and naming the nearest when none matches."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from chasemat.core.errors import ChaseError

Word = TypeVar("Word", bound=str)

_GAPS = re.compile(r"[\s_\-‐-―−]+")
_LONGEST_QUOTE = 60
_MOST_LISTED = 24
# What else people call a choice, folded.
_OTHER_NAMES = {
    "rooftops": ("rooftop", "roofs", "roof"),
    "sewers": ("sewer",),
    "market": ("markets", "marketplace", "bazaar"),
    "desert": ("deserts", "dunes", "sand"),
    "snow": ("snowy", "snowfield", "tundra", "arctic"),
    "river": ("rivers",),
    "open sea": ("sea", "ocean", "openwater", "openocean"),
    "rain": ("rainy", "raining"),
    "night": ("nighttime", "dark"),
    "boat": ("ship",),
    "flier": ("flyer", "bird"),
    "mule": ("donkey",),
    "shark": ("fish",),
    "wagon": ("cart",),
    "zombie": ("undead",),
}


class UnknownWord(ChaseError):
    """Its message already says what the word was meant to be, so it needs no key before it."""


def spaced(text: str) -> str:
    """In lower case, with one space for each run of spaces, hyphens or underscores."""
    return _GAPS.sub(" ", unicodedata.normalize("NFC", text.lower())).strip()


@lru_cache(maxsize=512)  # the same few keys and choices, over and over
def folded(text: str) -> str:
    """The same for every spelling of one key or choice."""
    word = spaced(unicodedata.normalize("NFKC", text)).replace(" ", "").replace("×", "x")
    return re.sub(r"man(oeu|œu|eu)v(re|er)", "maneuver", word).replace("colour", "color")


def quoted(text: str) -> str:
    """Typed text for a message: short, on one line, and with invisible characters spelled out."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:_LONGEST_QUOTE])
    return f'"{shown}{"..." if len(text) > _LONGEST_QUOTE else ""}"'


def nearest(text: str, words: Iterable[str]) -> str | None:
    by_fold = {folded(word): word for word in words}
    typed = folded(text[:_LONGEST_QUOTE])
    close = difflib.get_close_matches(typed, by_fold, n=1, cutoff=0.7)
    close = close or [fold for fold in by_fold if len(typed) > 2 and typed in fold]
    close = close or difflib.get_close_matches(typed, by_fold, n=1, cutoff=0.6)
    return by_fold[close[0]] if close else None


def unknown(what: str, text: str, words: Iterable[str], heading: str = "Choose from") -> str:
    """The message for a word that is not among `words`."""
    words = list(words)
    near = nearest(text, words)
    listed = f"{heading}: {', '.join(words)}."
    if near is None:
        return f"unknown {what} {quoted(text)}. {listed}"
    # A list of keys would bury the advice; a list of choices shows what else there is.
    also = f" {listed}" if what != "key" and len(words) <= _MOST_LISTED else ""
    return f'unknown {what} {quoted(text)}. Did you mean "{near}"?{also}'


def choose(what: str, text: str, words: Iterable[Word]) -> Word:
    by_fold = {folded(word): word for word in words}
    typed = folded(text)
    also_called = (word for word in by_fold.values() if typed in _OTHER_NAMES.get(word, ()))
    if (word := by_fold.get(typed) or next(also_called, None)) is None:
        raise UnknownWord(unknown(what, text, by_fold.values()))
    return word
