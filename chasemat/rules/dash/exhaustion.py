"""Free Dashes, exhaustion, and what it does to speed and to every d20."""

from chasemat.core.checks import Approach
from chasemat.core.dice import Method, Modifier
from chasemat.core.effects import Edge
from chasemat.core.events import StatusChanged
from chasemat.core.prompts import Roll
from chasemat.core.reading.movement import SPEED_PER_POINT
from chasemat.core.scenario import Scenario, Sheet
from chasemat.core.skills import ability_on, skill_on
from chasemat.core.state import Figure, State, Tally
from chasemat.rules.dash.keys import EDITION, FEET, FREE_DASHES, KEYS
from chasemat.rules.kit.checks import check, check_of, left_by_a_card, plain_d20, terms
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.effects import Tired, is_on
from chasemat.rules.kit.mounts import leave_the_saddle, lost_its_mount, mount_of, own_fatigue
from chasemat.rules.protocol import Now, Play

DASHES = Tally("dashes", 0)  # that a figure has taken
SPENT = 5  # the level at which a figure drops out
DASH_DC = 10
_FEET_A_POINT = float(SPEED_PER_POINT)


def is_2014(state: State) -> bool:
    return state.scenario[EDITION] == 2014


def free_dashes(scenario: Scenario, sheet: Sheet) -> int:
    """How many free Dashes a figure has for the whole chase."""
    if (given := sheet[FREE_DASHES]) is not None:
        return given
    return max(0 if scenario[EDITION] == 2014 else 1, 3 + ability_on(sheet, "constitution"))


def free_left(state: State, figure: Figure) -> int:
    return max(0, free_dashes(state.scenario, figure.sheet.legs) - DASHES.of(figure))


def speed(state: State, figure: Figure) -> int:
    """In spaces. Exhaustion takes its feet off before a condition doubles or halves what is left."""
    feet = figure.base_movement * _FEET_A_POINT
    if not is_2014(state):
        feet = max(0, feet - FEET * figure.fatigue)
    elif figure.fatigue >= 2:
        feet /= 2
    return int(feet * figure.pace // FEET)


def tired_check(
    state: State,
    figure: Figure,
    purpose: str,
    dc: int | None,
    modifiers: tuple[Modifier, ...],
    edges: tuple[Edge | None, ...] = (),
    *,
    is_save: bool = False,
    label: str = "",
    method: Method | None = None,
) -> Roll:
    """A rider's rolls go by its own exhaustion, and not its mount's."""
    level = own_fatigue(figure)
    if level and not is_2014(state):
        modifiers += (Modifier("exhaustion", -2 * level),)
    elif level >= (3 if is_save else 1):
        edges += ("disadvantage",)
    return check_of(figure, purpose, dc, modifiers, edges, method=method or plain_d20(state), label=label)


def roll_for(state: State, figure: Figure, way: Approach, purpose: str, *edges: Edge | None) -> Roll:
    """The roll has its fifth-edition name, unless the sheet has the skill under another."""
    label, dc, modifiers, method = terms(state, figure, way, KEYS)
    if way.kind == "save" or skill_on(figure.sheet, way.name).word not in figure.sheet.skills:
        label = KEYS.in_own_terms(way).words
        modifiers = tuple(
            Modifier(label, m.value) if m.name == way.name.capitalize() else m for m in modifiers
        )
    modifiers += left_by_a_card(figure)
    return tired_check(
        state, figure, purpose, dc, modifiers, edges, is_save=way.kind == "save", label=label, method=method
    )


def dash_roll(state: State, figure: Figure) -> Roll:
    """The roll for a Dash that is not free."""
    way = Approach("skill", "constitution", DASH_DC) if is_2014(state) else Approach("save", "body", DASH_DC)
    return roll_for(state, mount_of(figure), way, "Dash").replace(about="an extra Dash")


def chance_of_exhaustion(state: State, figure: Figure, rolls: int) -> float:
    """The chance that it fails at least one of this many Dash rolls."""
    if not rolls:
        return 0
    first = dash_roll(state, figure)
    later = dash_roll(state, figure.replace(next_check=0)) if figure.next_check else first
    return 1 - first.chance * later.chance ** (rolls - 1)


def pay_for_dashes(now: Now, who: int, rolls: int) -> Play[None]:
    figure = now.state.figures[who]
    for _ in range(rolls):
        if lost_its_mount(now, figure):
            return
        if is_on(now, who) and not (yield from check(dash_roll(now.state, now.state.figures[who]))).passed:
            yield from tire(now, who, 1)


def tire(now: Now, who: int, levels: int) -> Play[None]:
    yield Tired(who, min(SPENT, max(0, now.state.figures[who].fatigue + levels)))
    if (yield from drop_the_spent(now)):
        yield from conclude(now)


def drop_the_spent(now: Now) -> Play[bool]:
    """Returns whether there were any. A rider whose mount is spent goes on foot."""
    spent = [figure for figure in now.state.figures.values() if figure.fatigue >= SPENT and figure.in_chase]
    for figure in spent:
        if figure.sheet.mount:
            yield from leave_the_saddle(now, figure.id, "spent")
        if now.state.figures[figure.id].fatigue >= SPENT:
            yield StatusChanged(figure.id, figure.defeat, "exhausted")
    return bool(spent)
