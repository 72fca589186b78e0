"""The telling of a chase in range increments."""

from chasemat.core.events import Checked, Event, Moved
from chasemat.core.phrases import signed
from chasemat.core.scenario import RANGES, Scenario, Sheet
from chasemat.core.state import State, other_side
from chasemat.rules.bands import BandRules
from chasemat.rules.increments.keys import RUN, STUNT, TERRAIN_DC
from chasemat.rules.kit import check_words
from chasemat.rules.kit.check_words import CheckWords
from chasemat.rules.kit.words import next_event
from chasemat.rules.told import Context, Mark, News, Told

_BRIEF = (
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

_CHECKS = {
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
_SOURCES = {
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


class IncrementWords(BandRules):
    BRIEF = _BRIEF
    CHECKS = _CHECKS
    SOURCES = _SOURCES
    DEED_COST = "the action"

    def tell(self, event: Event, context: Context) -> Told:
        told = super().tell(event, context)
        if isinstance(event, Checked) and event.purpose == "Stunt" and event.passed:
            return told.standing_out("gap")
        if not isinstance(event, Moved):
            return told
        who, to = event.figure, event.to
        gained = to - context.after.starts.get(who, to)
        told = told.replace(total=signed(gained) if gained else "")
        if isinstance(then := next_event(context), Moved) and then.figure == who:
            return told
        figure = context.before.figures[who]
        steps = min((abs(f.at - to) for f in context.after.in_chase(other_side(figure.side))), default=0)
        verbs = ("falls back", "closes") if figure.side == "pursuing" else ("loses ground", "pulls away")
        where = f"to {RANGES[steps].title()}" if steps < len(RANGES) else "past Extreme"
        text = f"{verbs[to > figure.at]} {where} range"
        ways = _WAYS[figure.side, to > figure.at]
        return told.replace(text=text).said(News.NOTABLE, *(f"{way} {where} range" for way in ways))

    def grab_words(self, state: State) -> str:
        return "Strength against Strength"

    def numbers(self, sheet: Sheet, scenario: Scenario) -> list[str]:
        numbers = [
            *super().numbers(sheet, scenario),
            f"Strength {sheet.strength:+}",
            f"initiative {sheet.initiative:+}",
        ]
        if sheet[RUN]:
            numbers.append("Run")
        if stunt := sheet[STUNT]:
            numbers.append(f"stunt: {stunt}")
        return numbers

    def land_words(self, state: State, at: int, way: str | None = None) -> list[str]:
        return [
            *super().land_words(state, at),
            f"{state.tightness} terrain (DC {TERRAIN_DC[state.tightness]})",
        ]
