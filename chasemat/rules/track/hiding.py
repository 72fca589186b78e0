"""Going to ground, searching, and getting away once the pursuers are past."""

from functools import lru_cache

from chasemat.boards.runs import gap_from
from chasemat.core.checks import Approach
from chasemat.core.dice import Modifier
from chasemat.core.events import StatusChanged
from chasemat.core.prompts import Choice, Option, Roll
from chasemat.core.skills import Chance
from chasemat.core.state import Figure, front_first
from chasemat.rules.kit.checks import check, roll_check
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.walk import arrive, flush_out
from chasemat.rules.protocol import Now, Play
from chasemat.rules.track.events import HIDE_TOTAL, Found, Hid
from chasemat.rules.track.keys import HIDES

SEARCH_REACH = 6  # spaces
_POORLY_HIDDEN = 7  # points on a d20, or 2 in 6, that a failed chance to hide adds to a chance to notice


def offer_hiding(now: Now) -> Play[None]:
    fastest = max(pursuer.movement for pursuer in now.state.in_chase("pursuing"))
    able = [f for f in front_first(now.state.running("fleeing")) if f.can_slip_away]
    for figure in able:
        sheet = figure.sheet
        hides = figure.movement <= fastest if sheet[HIDES] is None else sheet[HIDES]
        options = (
            Option("hide", "Hide", _hiding_words(skill_roll(now, figure, "hide", "Hide"))),
            Option("run", "Run on", "keep the lead"),
            *([] if figure is able[-1] else [Option("all run", "All run on", "nobody else is asked")]),
        )
        question = f"{figure.name} is out of sight, and can hide"
        auto = "hide" if hides else "run"
        ask = sheet.control == "ask"
        answer = yield Choice(figure.id, "hide", question, options, auto, ask, "fleeing", weighed=True)
        if answer == "all run":
            return
        if answer == "hide":
            yield from hide(now, figure)


def _hiding_words(roll: Roll) -> str:
    if roll.method.under:
        return f"{Chance(roll.needed, roll.sides).words} to be well hidden"
    return f"d20 {roll.modifiers[0].value:+} against their Notice"


def skill_roll(now: Now, figure: Figure, name: str, purpose: str, dc: int | None = None) -> Roll:
    """In a game that rolls under a chance, the roll has a number even where no DC is given."""
    return now.rules.roll_for(now.state, figure, _skill(name, dc), purpose).replace(label="")


@lru_cache(maxsize=32)
def _skill(name: str, dc: int | None) -> Approach:
    """The same object each time, since the terms of a roll are remembered by it."""
    return Approach("skill", name, dc)


def hide(now: Now, figure: Figure) -> Play[None]:
    """Its passengers go to ground with it."""
    checked = yield from roll_check(skill_roll(now, figure, "hide", "Hide"))
    yield checked.replace(secret=True)
    for each in now.state.team(figure.id):
        yield Hid(each, int(bool(checked.passed)) if checked.method.under else checked.total)


def notice(now: Now, pursuer: Figure, hider: Figure) -> Play[bool]:
    """A look in passing. A miss does not break the pursuer's stride, which would show where the hider is."""
    unasked = now.state.scenario.players == "pursuing"
    roll = skill_roll(now, pursuer, "notice", "Notice").replace(unasked=unasked)
    if not roll.method.under:
        roll = roll.replace(dc=HIDE_TOTAL.of(hider))
    elif not HIDE_TOTAL.of(hider):
        easier = Modifier("poorly hidden", roll.method.scaled(_POORLY_HIDDEN))
        roll = roll.replace(modifiers=(*roll.modifiers, easier))
    checked = yield from roll_check(roll, hider.at, hider.way)
    if not checked.passed:
        yield checked.replace(secret=True)
        return False
    yield from arrive(now, pursuer.id, hider.at, hider.way)
    yield checked
    yield Found(pursuer.id, hider.id)
    return True


def search(now: Now, pursuer: Figure) -> Play[None]:
    """One roll, whether or not anybody hides nearby. Where hiding is a chance, one who failed it is found."""
    checked = yield from check(skill_roll(now, pursuer, "notice", "Search"))
    total = int(bool(checked.passed)) if checked.method.under else checked.total
    for hider in now.state.in_chase("fleeing"):
        gap = now.board.gap_between(now.state, pursuer, hider)
        near = gap is not None and abs(gap) <= SEARCH_REACH
        if hider.status == "hiding" and near and total >= HIDE_TOTAL.of(hider):
            yield Found(pursuer.id, hider.id)
            yield from flush_out(now, hider.id)


def let_hiders_go(now: Now) -> Play[None]:
    """A hider escapes once no pursuer could come onto its space."""
    hiders = [figure for figure in now.state.figures.values() if figure.status == "hiding"]
    if not hiders or now.state.over:
        return
    state = now.state
    pursuers = state.in_chase("pursuing")
    for hider in hiders:
        if max([gap_from(state, each, hider) or 0 for each in pursuers], default=0) <= 0:
            yield StatusChanged(hider.id, "escaped", "hid")
    yield from conclude(now)
