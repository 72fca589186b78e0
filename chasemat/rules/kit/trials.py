"""The rolls that decide a deed, and those by which a figure is rid of what a deed did to it."""

from chasemat.core.checks import Check
from chasemat.core.deeds import DeedKind
from chasemat.core.effects import Condition, Effect
from chasemat.core.events import Checked
from chasemat.core.prompts import Choice, Option
from chasemat.core.reading.saves import armour_class
from chasemat.core.state import Figure, State
from chasemat.rules.kit.checks import roll_check
from chasemat.rules.kit.conditions import ConditionEnded, Held
from chasemat.rules.kit.deed_events import Busied
from chasemat.rules.kit.effects import is_on
from chasemat.rules.kit.harm import put_out
from chasemat.rules.kit.mounts import mount_of
from chasemat.rules.protocol import Now, Play

ATTACK, ATTEMPT, RESIST, SHAKE_OFF = "Attack", "Attempt", "Resist", "Shake off"  # the purposes of these rolls
STRUGGLE = "the struggle with"  # and a condition's name: the deed of trying to get free
_USUAL_AC = 12  # by which Auto judges an attack on a figure that has no armour class


def to_hit(state: State, figure: Figure) -> int | None:
    """The total that hits it. Where saves are numbers to reach, an armour class below 10 counts down."""
    ac = figure.sheet.ac
    return None if ac is None else armour_class(ac, from_d20=state.scenario.save_dc is not None, to_d20=True)


def attack(
    now: Now,
    doer: Figure,
    target: Figure,
    name: str,
    kind: DeedKind,
    bonus: int,
    ruled: bool | None,
    at_mount: bool,
) -> Play[Checked]:
    """A natural 20 always hits and a natural 1 never does. With no armour class to go by, the GM is asked."""
    state, checked = now.state, Checked(doer.id, ATTACK, "", None, passed=ruled)
    if ruled is None:
        ac = to_hit(state, mount_of(target) if at_mount else target)
        whom = f"{target.name}'s mount" if at_mount else target.name
        roll = now.rules.attack_roll(state, doer, target, kind, bonus).replace(
            dc=_USUAL_AC if ac is None else ac,
            about=f"{name} at {whom}" if target.seen else name,
            serial=now.serial,
            blind=ac is None or not state.is_players(target.side),
        )
        checked = (yield from roll_check(roll)).replace(dc=ac)
        if checked.natural in (1, roll.sides):
            checked = checked.replace(passed=checked.natural == roll.sides)
        elif ac is None and checked.face is not None:
            options, auto = (
                (Option("hit", "Hit"), Option("miss", "Miss")),
                "hit" if checked.passed else "miss",
            )
            side = None if target.seen and doer.in_view else state.hidden_side
            question = f"Does {checked.total} hit {whom}?"
            answer = yield Choice(doer.id, "hit", question, options, auto, True, side, serial=now.serial)
            checked = checked.replace(passed=answer == "hit")
    checked = checked.replace(about=name, target=target.id, of_mount=at_mount)
    yield checked
    return checked


def passes(
    now: Now,
    who: int,
    ways: Check,
    purpose: str,
    name: str,
    ruled: bool | None = None,
    of_mount: bool = False,
) -> Play[bool]:
    """A check or a save that a deed calls for. Of several ways, the figure takes the easiest."""
    figure = mount_of(now.state.figures[who]) if of_mount else now.state.figures[who]
    rolls = (now.rules.roll_for(now.state, figure, way, purpose) for way in ways)
    roll = max(rolls, key=lambda each: each.ease).replace(about=name, serial=now.serial)
    if ruled is None:
        checked = yield from roll_check(roll)
    else:
        checked = Checked(who, purpose, "", None, passed=ruled, label=roll.label)
    yield checked.replace(about=name, of_mount=of_mount)
    return bool(checked.passed)


def struggle(now: Now, who: int) -> Play[None]:
    """At the start of its turn, a figure spends its action on any check that would free it."""
    for condition, _ in now.state.figures[who].conditions:
        if condition.again and not _is_save(condition) and not now.state.figures[who].is_under("idle"):
            if (yield from passes(now, who, condition.again, SHAKE_OFF, condition.name)):
                yield ConditionEnded(who, condition.name)
            yield Busied(who, f"{STRUGGLE} {condition.name}")
            return


def shake_off(now: Now, who: int) -> Play[None]:
    """At the end of its turn, a figure repeats any save that would end a condition."""
    for condition, until in now.state.figures[who].conditions:
        if condition.again and _is_save(condition) and is_on(now, who):
            of_mount = condition.of_mount and now.state.figures[who].sheet.mount is not None
            if (yield from passes(now, who, condition.again, SHAKE_OFF, condition.name, None, of_mount)):
                yield ConditionEnded(who, condition.name)
            elif condition.then == "out" and until <= now.state.round:
                yield from run_out(now, who, condition)


def run_out(now: Now, who: int, condition: Condition) -> Play[None]:
    """A condition has lasted its time."""
    yield ConditionEnded(who, condition.name)
    if condition.then and is_on(now, who):
        figure = now.state.figures[who]
        if condition.then == "out":
            yield from put_out(now, figure, why=condition.leaves or condition.name)
            yield from now.rules.after_a_loss(now)
        else:
            yield Held(who, max(1, figure.held))
            yield from fall_back(now, figure)


def fall_back(now: Now, figure: Figure) -> Play[None]:
    """The figure loses whatever ground these rules take for one lost turn, unless it is carried."""
    cost = now.rules.with_cost_of_waiting(Effect(held=1))
    if cost.gain and figure.carrier is None and is_on(now, figure.id):
        yield from now.rules.shift(now, figure.id, cost)


def _is_save(condition: Condition) -> bool:
    return condition.again[0].kind == "save"
