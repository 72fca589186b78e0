"""The telling of a chase of Dashes."""

from chasemat.core import events as ev
from chasemat.core.phrases import reckoning
from chasemat.core.scenario import PublicSheet, Scenario, Sheet
from chasemat.core.state import Figure, State
from chasemat.core.terrain import COVER
from chasemat.rules.dash.events import Dashed
from chasemat.rules.dash.exhaustion import SPENT, chance_of_exhaustion, free_dashes, free_left, is_2014, speed
from chasemat.rules.dash.keys import CUNNING, FEET, PASSIVE_PERCEPTION, PROFICIENCY, sight_words
from chasemat.rules.dash.round import cover_at
from chasemat.rules.kit import check_words
from chasemat.rules.kit.check_words import CheckWords
from chasemat.rules.kit.effects import Tired
from chasemat.rules.kit.events import ActionLost, CardDrawn, Hindered
from chasemat.rules.kit.mounts import MOUNTING, RISING
from chasemat.rules.kit.route_words import covered, stopping_short
from chasemat.rules.route import RouteRules
from chasemat.rules.told import Context, Mark, News, Told

_BRIEF = (
    ("A round", "The fleeing side, then the pursuers, each in initiative order. Then sight and Stealth."),
    ("A move", "Its speed, and as much again for each Dash. A shot or a spell takes the place of a Dash."),
    ("Free Dashes", "3 + Constitution. Each one after that takes a DC 10 Constitution roll, or exhausts."),
    ("Exhaustion", "2024: −2 on every d20 and −5 ft of speed for each level. At 5 a figure drops out."),
    ("In 2014", "Level 1 is disadvantage on checks, 2 half speed, and 3 disadvantage on saves."),
    ("Complications", "Half of all turns begin with one: a card, which most often gives or takes some feet."),
    ("Obstacles", "Athletics or Acrobatics against 10, unless they say otherwise. A failure costs 10 ft."),
    ("Sight", "The terrain's roll, from the lead pursuer. Each quarry beyond it rolls Stealth."),
    (
        "Stealth",
        "More than the best passive Perception escapes. Good cover is advantage; little, the reverse.",
    ),
    ("Contact", "The GM's call: seize, grab (a save slips it; in 2014, a contest), fight, or let pass."),
)

_CHECKS = {
    **check_words.CHECKS,
    "Dash": CheckWords(
        "Each Dash beyond the free ones calls for one. A failure is a level of exhaustion.",
        "keeps up the pace",
        "is winded",
        pass_captions=("keeps up the pace", "digs deep, and runs on", "still has breath to spare"),
        fail_captions=("is gasping for breath", "is tiring", "has a stitch"),
    ),
    "Fall": CheckWords(
        "A rider whose mount goes down makes one. A failure leaves it prone.",
        "jumps clear",
        "goes down with it",
        pass_captions=("jumps clear",),
        fail_captions=("goes down with the mount",),
    ),
    "Stealth": CheckWords(
        "Out of sight, more than the pursuers' best passive Perception is an escape.",
        "slips out of view",
        "cannot shake them off",
        on_fail=Mark("eye", "Still followed", "bad"),
        fail_captions=("cannot shake them off", "is heard, and the chase goes on"),
    ),
}
_SOURCES = {**check_words.SOURCES, "exhaustion": "2 for each level"}

_DASHING = ("dashes on", "runs flat out", "pounds along")
_DASHING_TWICE = ("puts on a burst of speed", "tears along", "is a blur")
_MOST_PIPS = 6
_IN_2014 = ("disadvantage on checks", "half speed", "disadvantage on saves")
_BRIEFLY_IN_2014 = ("disadv.", "disadv., ½")


def toll(state: State, level: int) -> str:
    """What so much exhaustion costs."""
    if is_2014(state):
        return ", ".join(_IN_2014[:level])
    return f"−{2 * level} on d20s, −{FEET * level} ft of speed"


class DashWords(RouteRules):
    BRIEF = _BRIEF
    CHECKS = _CHECKS
    SOURCES = _SOURCES
    FATIGUE = "exhaustion"
    DEED_COST = "the action"
    SIGHT = "A quarry that is further ahead than this rolls Stealth to escape."

    def cost_words(self, deed: str) -> str:
        return {MOUNTING: "half its speed", RISING: "its speed"}.get(deed, self.DEED_COST)

    def tell(self, event: ev.Event, context: Context) -> Told:
        told = super().tell(event, context)
        if isinstance(event, ev.Moved) and not event.blocked and told.text:  # it may have been stopped short
            told = told.replace(total=covered(event.figure, context) or None)
        match event:
            case ev.Moved(who, blocked=False) if told.text and (dashes := _dashes_of(who, context)):
                return told.said(News.ROUTINE, *(_DASHING if dashes == 1 else _DASHING_TWICE))
            case ev.Checked(who, at=int(), passed=False) if not any(
                isinstance(each, ev.Moved) for each in context.later
            ):
                return stopping_short(told, who, context)
            case Tired(who, level) if 0 < level < SPENT:
                return told.replace(text=f"{told.text} ({toll(context.after, level)})")
            case ev.Checked(purpose="Stealth", dc=int(dc), face=int()):
                sum_up = reckoning(event).replace(f"against {dc}", f"against passive Perception {dc - 1}")
                return told.replace(text=told.text.replace(reckoning(event), sum_up), seconds=0.7, halts=True)
            case CardDrawn():
                return told.replace(halts=True)
            case Hindered():
                return told.replace(text="will lose the next Dash")
            case ActionLost():
                return told.replace(text="loses a Dash", mark=Mark("cross", "Loses a Dash", "bad"), notes=())
        return told

    def is_of_a_mount(self, event: ev.Event) -> bool:
        return (isinstance(event, ev.Checked) and event.purpose == "Dash") or super().is_of_a_mount(event)

    def grab_words(self, state: State) -> str:
        return "an Athletics contest" if is_2014(state) else "a Strength or Dexterity save"

    def numbers(self, sheet: Sheet, scenario: Scenario) -> list[str]:
        numbers = [
            *super().numbers(sheet, scenario),
            f"{free_dashes(scenario, sheet)} free Dashes",
            f"Con save {sheet.body_save:+}",
            f"Dex save {sheet.speed_save:+}",
            f"initiative {sheet.initiative:+}",
        ]
        if sheet[PASSIVE_PERCEPTION] is not None:
            numbers.append(f"passive Perception {sheet[PASSIVE_PERCEPTION]}")
        if sheet[PROFICIENCY] != PROFICIENCY.default:
            numbers.append(f"proficiency {sheet[PROFICIENCY]:+}")
        return [*numbers, "bonus Dash"] if sheet[CUNNING] else numbers

    def land_words(self, state: State, at: int, way: str | None = None) -> list[str]:
        sight = sight_words(state.zone_at(at, way).sight, state.weather)
        return [*super().land_words(state, at, way), COVER[cover_at(state, at, way)], sight]

    def badges(self, state: State, figure: Figure) -> list[Mark]:
        """Its free Dashes, for those who may know them, and its exhaustion."""
        marks = []
        if not isinstance(figure.sheet, PublicSheet):
            left = free_left(state, figure)
            pips = "●" * left if 0 < left <= _MOST_PIPS else str(left)
            if left or not figure.fatigue:
                marks.append(Mark("dash", pips, "plain" if left else "faint"))
        if level := figure.fatigue:
            brief = (
                _BRIEFLY_IN_2014[min(level, 2) - 1] if is_2014(state) else f"−{2 * level}, −{FEET * level} ft"
            )
            marks.append(Mark("tired", f"Exh {level}: {brief}", "bad"))
        return marks + super().badges(state, figure)

    def figure_words(self, state: State, figure: Figure) -> list[str]:
        lines = [f"Exhaustion {figure.fatigue}: {toll(state, figure.fatigue)}"] if figure.fatigue else []
        lines += super().figure_words(state, figure)
        if isinstance(figure.sheet, PublicSheet) or not figure.in_chase:
            return lines
        if left := free_left(state, figure):
            dashes = f"Free Dashes: {left} of {free_dashes(state.scenario, figure.sheet.legs)} left"
        else:
            dashes = f"No free Dashes: {chance_of_exhaustion(state, figure, 1):.0%} exhaustion for the next"
        feet = speed(state, figure) * FEET
        return [f"Moves {feet} ft, or {2 * feet} ft with a Dash", dashes, *lines]


def _dashes_of(who: int, context: Context) -> int:
    """How many Dashes the figure took in the move that is under way."""
    return next((e.dashes for e, _ in context.earlier() if isinstance(e, Dashed) and e.figure == who), 0)
