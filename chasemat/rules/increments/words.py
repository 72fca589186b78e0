"""The telling of a chase in range increments."""

from chasemat.core.events import Moved
from chasemat.core.phrases import counted, signed
from chasemat.core.scenario import RANGES
from chasemat.core.state import other_side
from chasemat.rules.increments.attacks import range_and_reach
from chasemat.rules.increments.events import Acted
from chasemat.rules.kit import check_words
from chasemat.rules.kit.check_words import CheckWords
from chasemat.rules.kit.words import following
from chasemat.rules.told import Context, Mark, News, Told

BRIEF = (
    ("Ranges", "Point-Blank, Short, Medium, Long and Extreme. Anyone past Extreme is out of the chase."),
    ("A turn", "In initiative order: a terrain check, then one action."),
    ("Terrain", "A bare d20 against DC 3 (open), 6 (close) or 9 (tight). A failure draws a card."),
    ("Cards", "A card takes the figure's action, unless it says that the figure keeps it."),
    (
        "Chase",
        "Strength against DC 15 gains an increment. Run and being faster give +2 each; the opponent's, −2.",
    ),
    ("Stunt", "The same with a skill. Close terrain gives +2 and tight +4; Notice takes that as a penalty."),
    (
        "Attacks",
        "Any other action loses an increment, unless it stops the opponent. Medium is −2 and Long −4.",
    ),
    (
        "Hide",
        "Not at Point-Blank. If no pursuer's Notice meets it the quarry is gone; otherwise it loses one.",
    ),
    ("Contact", "A gain at Point-Blank. The GM's call: seize, grab (opposed Strength), fight, or let pass."),
)

CHECKS = {
    **check_words.CHECKS,
    "Terrain": CheckWords(
        "A bare d20 against the terrain's DC. A failure draws a card.", "runs clear", "runs into trouble"
    ),
    "Chase": CheckWords(
        "A success gains one increment.",
        "pushes on",
        "makes no headway",
        on_pass=Mark("run", "Gains", "good"),
        pass_captions=("puts on a burst of speed", "surges forward"),
        fail_captions=("makes no headway", "gains no ground", "runs hard, but gains nothing"),
        motion="sprint",
    ),
    "Stunt": CheckWords(
        "As a Chase, with a skill in place of Strength.",
        "pulls off a stunt",
        "fluffs a stunt",
        on_pass=Mark("star", "Stunt!", "good"),
        pass_captions=("pulls off a stunt", "finds a short cut"),
        fail_captions=("tries something daring, and fluffs it", "tries a short cut, in vain"),
        motion="leap",
    ),
}
SOURCES = {
    **check_words.SOURCES,
    "Run": "it has the Run feat",
    "opponent's Run": "its opponent has the Run feat",
    "faster": "it is faster than its opponent",
    "slower": "its opponent is faster",
    **dict.fromkeys(
        ("close terrain", "tight terrain"), "cover helps tricky moves and hiding, and hinders Notice"
    ),
}
_WAYS = {  # by side, and whether it gains
    ("pursuing", True): ("closes", "gains ground,", "bears down,"),
    ("pursuing", False): ("falls back", "drops back"),
    ("fleeing", True): ("pulls away", "opens the gap", "draws ahead"),
    ("fleeing", False): ("loses ground,", "is reeled in"),
}
_ALSO = {"melee": ("takes a swing",), "shot": ("lets fly", "takes a shot"), "spell": ("hurls a spell",)}
_ACTIONS = {
    "melee": ("strikes", Mark("fight", "Strikes", "notable")),
    "shot": ("shoots", Mark("target", "Shoots", "notable")),
    "spell": ("casts a spell", Mark("bolt", "Casts", "notable")),
    "other": ("acts", Mark("star", "Acts", "notable")),
}


def reword(told: Told, context: Context) -> Told:
    """`told` is how any rule set would tell it."""
    match event := told.event:
        case Moved(who, to):
            gained = to - context.after.starts.get(who, to)
            told = told.replace(total=signed(gained) if gained else "")
            if isinstance(then := following(context), Moved) and then.figure == who:
                return told
            figure = context.before.figures[who]
            steps = min((abs(f.at - to) for f in context.after.in_chase(other_side(figure.side))), default=0)
            verbs = ("falls back", "closes") if figure.side == "pursuing" else ("loses ground", "pulls away")
            where = f"to {RANGES[steps].title()}" if steps < len(RANGES) else "past Extreme"
            text = f"{verbs[to > figure.at]} {where} range"
            ways = _WAYS[figure.side, to > figure.at]
            return told.replace(text=text).said(News.NOTABLE, *(f"{way} {where} range" for way in ways))
        case Acted(who, action, target, away, setback):
            deed, mark = _ACTIONS[action]
            told = context.by(who, event).replace(motion="deed", targets=() if target is None else (target,))
            at = (
                ""
                if target is None
                else f" {'against' if action == 'other' else 'at'} {context.name(target)}"
            )
            told = told.said(News.BIG, *(each + at for each in (deed, *_ALSO.get(action, ()))))
            if target is not None and away is not None:
                word = "on" if action == "other" else "at"
                deed += f" {word} {context.name(target)} ({range_and_reach(action, away)})"
            if setback:
                deed += f", costing it {counted(setback, 'increment')}"
            return told.replace(text=deed, final=bool(setback), mark=mark, notes=(action,), seconds=0.5)
    return told
