"""Small pieces of wording that the log, the tray and the cards share."""

from collections.abc import Sequence

from chasemat.core.dice import Degree, Modifier
from chasemat.core.events import Checked
from chasemat.core.prompts import Roll
from chasemat.core.skills import Chance
from chasemat.core.state import State

_ARTICLES = "the", "a", "an"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(words: Sequence[str], most: int = 0) -> str:
    """Of more than `most` names, the last few are counted, as in "Ann, Bo and 3 others"."""
    if most and len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} others"]
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def modifier_words(modifier: Modifier) -> str:
    return f"{signed(modifier.value)} {modifier.name}"


def reckoning(check: Checked) -> str:
    """Such as "Chase 14 +2 Strength −2 slower = 14 against 15"."""
    if check.face is None:
        return f"{check.name}, ruled a {'success' if check.passed else 'failure'}"
    # A stunt's or card's skill is worth naming even at +0; the rest only when they count.
    named = check.name in ("Stunt", "Card")
    shown = [each for place, each in enumerate(check.modifiers) if each.value or (named and not place)]
    obvious = (check.name, "Save bonus")
    words = [signed(each.value) if each.name in obvious else modifier_words(each) for each in shown]
    under = check.method.under and check.dc is not None  # the modifiers then move the number, not the die
    terms = f" {' '.join(words)} = {check.against if under else check.total}" if shown else ""
    other = "" if check.other is None else f", over {check.other}"
    face = f"{check.face} with {check.edge}{other}" if check.edge else str(check.face)
    critical = ", critical" if check.degree in (Degree.CRITICAL_FAILURE, Degree.CRITICAL_SUCCESS) else ""
    if under and check.method.sides in (6, 100):
        chance = Chance(check.dc or 0, check.method.sides).words
        net = f" {' '.join(words)} = {Chance(check.against or 0, check.method.sides).words}" if shown else ""
        return f"{check.name} {face} against {chance}{net}{critical}"
    against = "" if check.dc is None else f" against {check.dc}"
    if check.is_called:
        return f"{check.name}, called as {check.total}{against}{critical}"
    rest = f"{against}{terms} or less" if under else f"{terms}{against}"
    return f"{check.name} {face}{',' if other and terms else ''}{rest}{critical}"


def roll_request(roll: Roll, state: State) -> str:
    """Such as "Ysolde: Body save, 13 or more". The number is the bare face that is needed."""
    name = "" if roll.figure is None else f"{state.figures[roll.figure].name}: "
    what = (roll.label or roll.purpose) + (f" for {roll.about}" if roll.about else "")
    edge = f", with {roll.edge}" if roll.edge else ""
    if roll.dc is None or roll.blind:
        plus = "".join(signed(each.value) for each in roll.modifiers if roll.summed)
        return f"{name}{what}, {roll.dice if roll.dice > 1 else ''}d{roll.sides}{plus}{edge}"
    die = "" if roll.sides == 20 and not roll.method.under else f" on a d{roll.sides}"
    return f"{name}{what}, {roll.needs}{die}{edge}"


def the(name: str) -> str:
    """An obstacle in the middle of a sentence: "the fish cart", but "Old Tom's cart" and "the SECRET pit"."""
    first, _, rest = name.partition(" ")
    if first.lower() in _ARTICLES:
        return mid_sentence(name)
    if "'s" in name or "’s" in name or rest.isdigit():
        return name
    return f"the {mid_sentence(name) if name[1:] == name[1:].lower() else name}"


def mid_sentence(words: str) -> str:
    """Without a capital that only opens them. "SECRET", "McGee" and the "T" of "T junction" keep theirs."""
    first = words.partition(" ")[0]
    ordinary = first == "A" or (first[1:2].isalpha() and first[1:].islower())
    return words[0].lower() + words[1:] if ordinary else words


def opening(words: str) -> str:
    """At the start of a sentence. Only an article gains a capital, since any other word may be a name."""
    return capital(words) if words.partition(" ")[0] in _ARTICLES else words


def capital(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are. For a name, use `opening`."""
    return words[:1].upper() + words[1:]


def whole_percentages(shares: Sequence[float], total: int = 100) -> list[int]:
    """`total` is parted in proportion to the shares. The largest remainders are rounded up."""
    exact = [share * total / (sum(shares) or 1) for share in shares]
    whole = [int(each) for each in exact]
    by_remainder = sorted(range(len(exact)), key=lambda n: whole[n] - exact[n])
    for place in by_remainder[: round(sum(exact)) - sum(whole)]:
        whole[place] += 1
    return whole


def percentage_words(whole: int, share: float) -> str:
    """0% and 100% are kept for never and always."""
    if whole == 0 and share > 0:
        return "<1%"
    return ">99%" if whole == 100 and share < 1 else f"{whole}%"


def percentages(shares: Sequence[float], total: int = 100) -> list[str]:
    return list(map(percentage_words, whole_percentages(shares, total), shares))
