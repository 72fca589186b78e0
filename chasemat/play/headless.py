"""Playing a chase on Auto, with nobody to ask."""

from collections.abc import Iterable
from pathlib import Path

from chasemat.core.errors import ChaseError
from chasemat.core.prompts import Prompt, Roll
from chasemat.core.scenario import UNDECIDED_AFTER, Scenario
from chasemat.core.state import State
from chasemat.play.commands import Next
from chasemat.play.session import Session

ROUNDS = UNDECIDED_AFTER


def never(prompt: Prompt, state: State) -> bool:
    return False


class ListedDice:
    """Hands out given faces in order, in place of the automatic dice."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = tuple(faces)
        self.used = 0

    def __call__(self, roll: Roll, state: State) -> tuple[int, ...]:
        faces = self._faces[self.used : self.used + roll.dice]
        whose = "the" if roll.figure is None else f"{state.figures[roll.figure].name}'s"
        name = f"{whose} {roll.purpose} roll ({roll.dice}d{roll.sides}) in round {state.round}"
        if len(faces) < roll.dice:
            raise ChaseError(f"Too few dice: the {len(self._faces)} faces run out at {name}.")
        for place, face in enumerate(faces, self.used + 1):
            if not 1 <= face <= roll.sides:
                raise ChaseError(f"Face number {place} is {face}, which does not fit {name}.")
        self.used += roll.dice
        return faces


def play_out(session: Session, rounds: int = ROUNDS, dice: ListedDice | None = None) -> None:
    """Until the chase is over, or this many rounds have been played."""
    while not session.state.over and session.state.played < rounds:
        session.do(Next(), never, dice)


def run_on_auto(
    scenario: Scenario, seed: int | None, faces: Iterable[int] | None, rounds: int, save: Path | None
) -> Session:
    if faces is not None and seed is not None:
        raise ChaseError("Give a seed or dice, not both.")
    session = Session.start(scenario, seed if faces is None else 0)
    if faces is not None:
        play_out(session, rounds, ListedDice(faces))  # first, so that a mistake in them leaves no file
    try:
        if save:
            session.save_to(save)
        play_out(session, rounds)
    finally:
        session.close()
    if session.saving.unsaved:
        raise ChaseError(session.saving.unsaved)
    return session
