"""What catching up does, and how a chase ends: the same under every rule set."""

from chasemat.core.events import Ended, Met, Outcome, Reopened, SlippedBy, StatusChanged
from chasemat.core.prompts import Choice, Option
from chasemat.core.state import STAND, Figure, How
from chasemat.rules.kit.packs import split
from chasemat.rules.protocol import Now, Play


def contact(now: Now, pursuer: Figure, quarry: Figure) -> Play[Outcome]:
    """Returns "grab" only for a grab that was slipped; one that holds is "seize"."""
    yield Met(pursuer.id, quarry.id)
    if now.pauses:
        if _parted(now, pursuer, quarry):
            return "let pass"
        pursuer, quarry = now.state.figures[pursuer.id], now.state.figures[quarry.id]
    options = (
        Option("seize", "Seize", "caught at once"),
        Option("grab", "Grab", "no roll: it is held" if quarry.held else now.rules.grab_words(now.state)),
        Option("fight", "Fight", "the table takes over"),
        Option("let pass", "Let pass", "nothing happens"),
    )
    question = f"{pursuer.name} reaches {quarry.name}"
    auto = "fight" if quarry.intent == STAND else now.state.scenario.contact
    outcome: Outcome = yield Choice(pursuer.id, "contact", question, options, auto, ask=True, side=None)
    if outcome == "grab" and (quarry.held or not (yield from now.rules.slips(now, pursuer, quarry))):
        outcome = "seize"
    if now.pauses and _parted(now, pursuer, quarry):
        return "let pass"

    if outcome == "seize":
        # Only one member of a fleeing pack is caught. A pursuing pack leaves one member to hold the
        # quarry, if the rest have somebody else to run after.
        taken = yield from split(now, quarry.id, 1)
        holder = (
            (yield from split(now, pursuer.id, 1)) if len(now.state.in_chase("fleeing")) > 1 else pursuer.id
        )
        yield StatusChanged(taken, "caught", "contact", holder)
        yield StatusChanged(holder, "holding", "contact", taken)
    elif outcome == "fight":
        yield StatusChanged(quarry.id, "fighting", "contact", pursuer.id)
        yield StatusChanged(pursuer.id, "fighting", "contact", quarry.id)
    else:
        yield SlippedBy(pursuer.id, quarry.id, outcome)
    yield from conclude(now)
    return outcome


def _parted(now: Now, pursuer: Figure, quarry: Figure) -> bool:
    """Whether a deed has moved either of them away, put it out of the chase, or held the pursuer."""
    one, other = now.state.figures[pursuer.id], now.state.figures[quarry.id]
    return not (one.in_chase and one.can_act and other.in_chase and now.board.level(one, other))


def conclude(now: Now, how: How = "free") -> Play[None]:
    """End the chase if a side has nobody left in it. `how` is the way that those still running escape."""
    fleeing = now.state.in_chase("fleeing")
    figures = now.state.figures.values()  # if none is a pursuer, only the clock is after them
    if fleeing and (now.state.in_chase("pursuing") or all(each.side == "fleeing" for each in figures)):
        if now.state.over:
            yield Reopened()
        return
    for figure in fleeing:
        yield StatusChanged(figure.id, "escaped", "hid" if figure.status == "hiding" else how)
    if not now.state.over:
        yield Ended()
