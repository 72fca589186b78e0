"""Going to ground, searching, and getting away once the pursuers are past."""

from dataclasses import replace

from chasemat.core.events import StatusChanged
from chasemat.core.prompts import Choice, Option, Roll
from chasemat.core.state import Figure, front_first, last
from chasemat.rules.kit.checks import check, roll_d20, skill
from chasemat.rules.kit.contact import conclude
from chasemat.rules.protocol import Now, Play
from chasemat.rules.track.events import HIDE_TOTAL, Found, Hid
from chasemat.rules.track.keys import HIDES

SEARCH_REACH = 6  # spaces


def offer_hiding(now: Now) -> Play[None]:
    fastest = max(pursuer.sheet.movement for pursuer in now.state.in_chase("pursuing"))
    for figure in front_first(now.state.running("fleeing")):
        sheet = figure.sheet
        hides = sheet.movement <= fastest if sheet[HIDES] is None else sheet[HIDES]
        options = (
            Option("hide", "Hide", f"d20 {sheet.skill('hide'):+} against their Notice"),
            Option("run", "Run on", "keep the lead"),
        )
        question = f"{figure.name} is out of sight, and can hide"
        auto = "hide" if hides else "run"
        if (
            yield Choice(figure.id, "hide", question, options, auto, sheet.control == "ask", "fleeing")
        ) == "hide":
            checked = yield from roll_d20(Roll(figure.id, "Hide", 20, modifiers=(skill(figure, "hide"),)))
            yield replace(checked, secret=True)
            yield Hid(figure.id, checked.total)


def search(now: Now, pursuer: Figure) -> Play[None]:
    """One roll with no number to beat, whether or not anybody hides nearby."""
    checked = yield from check(pursuer.id, "Search", None, (skill(pursuer, "notice"),))
    for hider in now.state.in_chase("fleeing"):
        near = abs(hider.at - pursuer.at) <= SEARCH_REACH
        if hider.status == "hiding" and near and checked.total >= HIDE_TOTAL.of(hider):
            yield Found(pursuer.id, hider.id)
            yield StatusChanged(hider.id, "running")


def let_hiders_go(now: Now) -> Play[None]:
    """A hider escapes once no pursuer is still behind it."""
    hiders = [figure for figure in now.state.figures.values() if figure.status == "hiding"]
    if not hiders:
        return
    rear = last(now.state.in_chase("pursuing")).at
    for hider in hiders:
        if rear >= hider.at:
            yield StatusChanged(hider.id, "escaped", "hid")
    yield from conclude(now)
