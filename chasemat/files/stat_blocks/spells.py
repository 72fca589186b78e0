"""Finding the spells that a fifth-edition creature casts, and its numbers for them."""

import re

from chasemat.files.stat_blocks.block import Spells

_DC = re.compile(r"(?i)spell save DC ([12]?[0-9])\b")
_ATTACK = re.compile(r"(?i)([+-][0-9]{1,2}) to hit with spell attacks")
_HOW_OFTEN = r"(?:at will|[0-9]/day(?: each)?|\((?:at will|[0-9] slots?)\)) ?:"
_NAME = r"[a-z][a-z'/ -]{0,40}"
_LIST = re.compile(rf"(?i){_HOW_OFTEN}\s*((?:{_NAME},\s*){{0,30}}{_NAME})")
_CAST = re.compile(rf"(?i)\bcasts (?:the )?({_NAME}?)(?: spell)?,? (?:using|requiring)\b")
_ASIDE = re.compile(r" ?\((?!at will|[0-9] slot)[^()]*\)|\*", re.I)
_WHAT_FOLLOWS = re.compile(r" (?:at will|(?:bonus |legendary )?(?:re)?actions)\b.*")


def spells_in(text: str) -> Spells | None:
    """None unless it has a spell save DC. The text is read both with its line breaks and without."""
    line = " ".join(text.split())
    if not (dc := _DC.search(line)):
        return None
    lists = (found for each in (text, line) for found in _LIST.findall(_ASIDE.sub("", each)))
    names = [*(name for found in lists for name in found.split(",")), *_CAST.findall(line)]
    attack = _ATTACK.search(line)
    return Spells(
        frozenset(_WHAT_FOLLOWS.sub("", name.lower()).strip() for name in names),
        int(dc[1]),
        int(attack[1]) if attack else int(dc[1]) - 8,  # a DC is 8 more than the bonus to hit
    )
