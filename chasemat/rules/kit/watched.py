"""What a deed does to a figure whose move is withheld. The table sees all of it but where it happens."""

from chasemat.core import events as ev
from chasemat.core.records import Step
from chasemat.core.state import State
from chasemat.rules.kit.conditions import PRONE, ConditionBegan, ConditionEnded, Held
from chasemat.rules.kit.deed_events import Did
from chasemat.rules.kit.deeds import Obeyed
from chasemat.rules.kit.effects import Tired
from chasemat.rules.kit.harm import DamageRolled, Hurt
from chasemat.rules.kit.mounts import LeftSaddle
from chasemat.rules.kit.packs import Split, Struck

# None of these has a place in it.
_OF_ITS_SHEET = Hurt, Struck, Split, LeftSaddle
_RESULTS = (
    *(ev.Checked, ev.StatusChanged, DamageRolled, Tired, Held, ConditionBegan, ConditionEnded),
    *_OF_ITS_SHEET,
)


def targets_after(event: ev.Event, targets: frozenset[int], table: State) -> frozenset[int]:
    """Those at whom a deed in view is being done, and whose moves the table knows to be withheld."""
    match event:
        case Did(who) if who in table.figures and table.figures[who].in_view:
            shown = (table.figures[each] for each in event.targets if each in table.figures)
            return frozenset(figure.id for figure in shown if figure.seen and figure.ahead)
        case Split(pack, new) if pack in targets:
            return targets | {new}
        case Obeyed() | ev.TurnBegan() | ev.RoundEnded():
            return frozenset()
    return targets


def touched(event: ev.Event, targets: frozenset[int], truth: State) -> int | None:
    """The target to which this event is the deed's result, if its move is still withheld."""
    if not (targets and isinstance(event, _RESULTS)):
        return None
    who = event.pack if isinstance(event, Split) else getattr(event, "figure", -1)
    return who if who in targets and truth.figures[who].ahead else None


def caught_up(event: ev.Event, who: int, truth: State, table: State) -> list[ev.Event]:
    """The withheld move may have cost a pack some members, or changed a mount. A blow shows what is left."""
    real, shown = truth.figures[who].sheet.public(), table.figures[who].sheet
    sheet = shown.replace(pack=real.pack, mount=real.mount)
    return [ev.FigureEdited(who, sheet)] if isinstance(event, _OF_ITS_SHEET) and sheet != shown else []


def stopped(step: Step, truth: State) -> dict[int, int]:
    """Whom an edit or an order stops, each with the index of the last event that does so.

    Those who move as one are stopped together. `truth` is the state before the step.
    """
    if not (step.given or truth.orders):
        return {}  # what befalls a figure in its own move is told as part of that move
    stops = ((index, who) for index, event in enumerate(step.events) if (who := _stops(event)) is not None)
    return {
        each: index for index, who in stops for each in (truth.team(who) if who in truth.figures else (who,))
    }


def _stops(event: ev.Event) -> int | None:
    """Whom it leaves held, on the ground or beaten, so that a run shown afterwards would be false."""
    match event:
        case ConditionBegan(who, condition) if condition.holds or condition.name == PRONE:
            return who
        case Held(who, turns) if turns:
            return who
        case LeftSaddle(who, fall) if fall != "dismounts":
            return who
        case ev.StatusChanged(who, "caught" | "lost"):
            return who
    return None
