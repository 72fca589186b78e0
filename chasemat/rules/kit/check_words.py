"""The telling of a check."""

from collections.abc import Mapping
from typing import NamedTuple

from chasemat.core.events import AS_CALLED, Checked
from chasemat.core.phrases import capital, modifier_words, reckoning
from chasemat.core.prompts import called, with_edge
from chasemat.rules.told import Context, Dice, Mark, News, Told, Tone


class CheckWords(NamedTuple):
    tip: str = ""
    passed: str = "succeeds"
    failed: str = "fails"
    tried: str = "rolls"  # where only the total matters
    on_pass: Mark | None = None
    on_fail: Mark | None = None
    pass_captions: tuple[str, ...] = ()  # each follows the figure's name
    fail_captions: tuple[str, ...] = ()
    motion: str = ""  # on a success
    fail_motion: str = ""
    tried_captions: tuple[str, ...] = ()


STUMBLES = Mark("stumble", "Stumbles", "bad")

# By purpose. A rule set adds its own.
CHECKS: Mapping[str, CheckWords] = {
    "Initiative": CheckWords("Rolled once, for the order of turns."),
    "Grab": CheckWords(
        "The pursuer's hold, which the quarry must meet to slip it.",
        tried="grabs",
        tried_captions=("makes a grab", "lunges"),
    ),
    "Slip": CheckWords(
        "The quarry's roll to get out of a grab.",
        "slips the grab",
        "cannot break free",
        on_pass=Mark("bolt", "Slips free", "good"),
        pass_captions=("slips free", "twists out of their grip", "tears loose"),
    ),
    "Hide": CheckWords(
        "The number that a pursuer's Notice must meet.",
        tried="tries to hide",
        tried_captions=("looks for cover", "tries to hide"),
    ),
    "Notice": CheckWords(
        "Finds a hider if it meets the hider's roll.",
        "spots something",
        "notices nothing",
        on_fail=Mark("eye-shut", "Sees nothing", "faint"),
        pass_captions=("is not fooled", "spots something"),
    ),
    "Card": CheckWords(
        "The check that the card asks for.",
        on_pass=Mark("card", "Makes it", "good"),
        on_fail=Mark("card", "Fails", "bad"),
        pass_captions=("makes it", "is equal to it", "comes through"),
        fail_captions=("comes up short", "gets the worst of it", "comes off badly"),
        motion="leap",
        fail_motion="stumble",
    ),
    "Trail": CheckWords(
        "At a split, it shows which way the quarry went.",
        "reads the ground",
        "finds no trail",
        on_pass=Mark("search", "On the trail", "good"),
        pass_captions=("reads the ground",),
        fail_captions=("can find no trail",),
    ),
    "Speed save": CheckWords("Rolled before an obstacle."),
    "Obstacle": CheckWords("Rolled before an obstacle."),
}
SOURCES: Mapping[str, str] = {
    "card": "left by an earlier card",
    AS_CALLED: "the player's own",
    "ruling": "as the check is written",
}  # of modifiers, by name

_LOOKS: dict[bool | None, tuple[str, Tone]] = {
    True: ("tick", "good"),
    False: ("cross", "bad"),
    None: ("die", "plain"),
}


def tell_check(check: Checked, context: Context, words: CheckWords, sources: Mapping[str, str]) -> Told:
    sum_up = reckoning(check)
    told = context.by(check.figure, check).replace(dice=_dice(check, words, sources), seconds=0.35)
    if check.purpose == "Initiative":
        roll = f"({sum_up.removeprefix('Initiative ')})"
        among = f"{told.subject} {roll}"
        return told.replace(text=f"rolls initiative {roll}", of_many="Initiative: {}.", among_many=among)
    if check.passed is None:
        return told.replace(text=f"{words.tried} ({sum_up})").said(News.NOTABLE, *words.tried_captions)
    deed, mark = (words.passed, words.on_pass) if check.passed else (words.failed, words.on_fail)
    captions = tuple(
        f"{told.subject} {each}" for each in (words.pass_captions if check.passed else words.fail_captions)
    )
    motion = words.motion if check.passed else words.fail_motion
    return told.replace(text=f"{deed} ({sum_up})", mark=mark, captions=captions, motion=motion)


def _dice(check: Checked, words: CheckWords, sources: Mapping[str, str]) -> Dice:
    whole = reckoning(check)
    counting = [each for each in check.modifiers if each.value]
    origins = [f"{modifier_words(m)}: " + sources.get(m.name, "from the figure's sheet") for m in counting]
    tip = "\n".join((whole, words.tip, *origins))
    faces = () if check.natural is None else (check.natural,)
    glyph, tone = _LOOKS[check.passed]
    dice = Dice(
        check.key,
        check.name,
        check.method.sides,
        faces,
        (tip,),
        whole,
        _labels(check),
        glyph,
        tone,
        check.passed,
    )
    if check.is_called:
        return dice.replace(answer=called(check.total))
    return (
        dice.replace(answer=with_edge(check.edge, (*faces, check.other)))
        if check.edge and check.other
        else dice
    )


def _labels(check: Checked) -> tuple[str, ...]:
    if check.face is None:
        verdict = "passed" if check.passed else "failed"
        return capital(reckoning(check)), f"{capital(check.name)} {verdict}", verdict
    name = capital(check.name.removesuffix(" save").removeprefix("Save vs "))
    whole = name + reckoning(check).removeprefix(check.name).replace(" against ", " vs ")
    number = str(check.total)
    if check.purpose == "Initiative":  # it is in the header too
        return whole, number
    against = "" if check.dc is None else f" vs {check.against}"
    tight = number + against.replace(" vs ", "/")
    return whole, f"{name} {number}{against}", f"{name} {tight}", tight, number
