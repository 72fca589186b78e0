"""Getting past an obstacle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chasemat.boards import Board
from chasemat.core.creatures import is_tempted
from chasemat.core.dice import Method
from chasemat.core.events import Event, event
from chasemat.core.phrases import listed
from chasemat.core.prompts import Roll
from chasemat.core.scenario import Obstacle
from chasemat.core.state import Figure, State
from chasemat.rules.kit.checks import attempt, check
from chasemat.rules.kit.effects import effect_words
from chasemat.rules.protocol import Now, Play

if TYPE_CHECKING:
    from chasemat.rules.base import RuleSet

# The purposes of an obstacle's check. The first is for a plain Speed save, as in the oldest saves.
PLAIN, WRITTEN = "Speed save", "Obstacle"
CHANCE = "chance"  # the purpose of its d6, which must come to more than its chance
_D6 = Method(6, edges=False)
_TEMPTED = {
    "thinking": "thinkers",
    "beast": "beasts",
    "mindless": "the mindless",
    "unknown": "those whose sheets give no mind",
}


@event
class Broke(Event):
    figure: int
    at: int
    way: str | None = None

    def apply(self, state: State) -> State:
        return state.without_obstacle(self.at, self.way)


def hinders(obstacle: Obstacle, figure: Figure) -> bool:
    return (
        obstacle.hinders in ("both", figure.side)
        and (obstacle.hinders_fliers or not figure.flies)
        and is_tempted(figure.sheet.mind, obstacle.tempts)
    )


def tempted_words(obstacle: Obstacle) -> str:
    """The first mind that it tempts, such as "beasts". Empty for one that works on any."""
    return next((_TEMPTED[mind] for mind in obstacle.tempts), "")


def gets_past(now: Now, figure: Figure, obstacle: Obstacle) -> Play[bool]:
    if obstacle.chance:
        roll = Roll(
            figure.id, CHANCE, 6, 1, obstacle.chance + 1, label="Chance", about=obstacle.name, method=_D6
        )
        return bool((yield from check(roll, *obstacle.place)).passed)
    written = obstacle.check or now.rules.CHECK
    purpose = PLAIN if [approach.words for approach in written] == [PLAIN] else WRITTEN
    checked = yield from attempt(now, figure, written, purpose, obstacle.name, "plain", *obstacle.place)
    return bool(checked.passed)


def obstacle_words(obstacle: Obstacle, rules: RuleSet, board: Board) -> str:
    """What it takes to get past, and what a failure does."""
    ways = obstacle.check or rules.CHECK
    test = (
        f"{obstacle.chance}-in-6 to be caught by it"
        if obstacle.chance
        else f"{rules.KEYS.check_words(ways)} to get past"
    )
    result = effect_words(obstacle.failure or rules.FAILURE, rules, board) or "nothing"
    lines = [f"{test}. On a failure: {result}."]
    if obstacle.hinders != "both":
        lines.append(f"It hinders only the {obstacle.hinders} side.")
    if obstacle.tempts:
        lines.append(f"It tempts only {listed([_TEMPTED[mind] for mind in obstacle.tempts])}.")
    if obstacle.breaks:
        lines.append("It is gone once somebody passes its roll.")
    return "\n".join(lines)
