"""Going to ground, searching, and getting away once the pursuers are past."""

from chasemat.core.events import StatusChanged
from chasemat.core.prompts import Choice, Option
from chasemat.core.state import Figure, front_first
from chasemat.rules.kit.checks import check, d20, roll_d20, skill
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.walk import arrive
from chasemat.rules.protocol import Now, Play
from chasemat.rules.track.events import HIDE_TOTAL, Found, Hid
from chasemat.rules.track.keys import HIDES

SEARCH_REACH = 6  # spaces


def offer_hiding(now: Now) -> Play[None]:
    fastest = max(pursuer.movement for pursuer in now.state.in_chase("pursuing"))
    able = [f for f in front_first(now.state.running("fleeing")) if f.can_slip_away]
    for figure in able:
        sheet = figure.sheet
        hides = figure.movement <= fastest if sheet[HIDES] is None else sheet[HIDES]
        options = (
            Option("hide", "Hide", f"d20 {sheet.skill('hide'):+} against their Notice"),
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


def hide(now: Now, figure: Figure) -> Play[None]:
    """Its passengers go to ground with it."""
    checked = yield from roll_d20(d20(figure, "Hide", None, (skill(figure, "hide"),)))
    yield checked.replace(secret=True)
    for each in now.state.team(figure.id):
        yield Hid(each, checked.total)


def notice(now: Now, pursuer: Figure, hider: Figure) -> Play[bool]:
    """A look in passing. A miss does not break the pursuer's stride, which would show where the hider is."""
    unasked = now.state.scenario.players == "pursuing"
    roll = d20(pursuer, "Notice", HIDE_TOTAL.of(hider), (skill(pursuer, "notice"),), unasked=unasked)
    checked = yield from roll_d20(roll, hider.at, hider.way)
    if not checked.passed:
        yield checked.replace(secret=True)
        return False
    yield from arrive(now, pursuer.id, hider.at, hider.way)
    yield checked
    yield Found(pursuer.id, hider.id)
    return True


def search(now: Now, pursuer: Figure) -> Play[None]:
    """One roll with no number to beat, whether or not anybody hides nearby."""
    checked = yield from check(d20(pursuer, "Search", None, (skill(pursuer, "notice"),)))
    for hider in now.state.in_chase("fleeing"):
        gap = now.board.gap_between(now.state, pursuer, hider)
        near = gap is not None and abs(gap) <= SEARCH_REACH
        if hider.status == "hiding" and near and checked.total >= HIDE_TOTAL.of(hider):
            yield Found(pursuer.id, hider.id)
            yield StatusChanged(hider.id, "running")


def let_hiders_go(now: Now) -> Play[None]:
    """A hider escapes once no pursuer could come onto its space."""
    hiders = [figure for figure in now.state.figures.values() if figure.status == "hiding"]
    if not hiders or now.state.over:
        return
    pursuers = now.state.in_chase("pursuing")
    for hider in hiders:
        if not any((now.board.gap_between(now.state, each, hider) or 0) > 0 for each in pursuers):
            yield StatusChanged(hider.id, "escaped", "hid")
    yield from conclude(now)
