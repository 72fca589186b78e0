"""A figure beyond the mat's edge waits at that edge, with a pointer that says how far off it is."""

from collections.abc import Mapping

from chasemat.core.state import Figure, State
from chasemat.mat.animation.camera import Camera
from chasemat.mat.tokens.marks import standing_mark
from chasemat.rules import rules_of
from chasemat.rules.told import Mark, Tone


def pointer(
    figure: Figure, state: State, columns: Mapping[int, float], camera: Camera, shows_secrets: bool
) -> Mark:
    """The distance is from the nearest opponent, or failing that from the middle of the mat."""
    here = columns[figure.id]
    from_middle = here - camera.left - camera.spaces / 2
    placed = figure.in_chase and (shows_secrets or figure.in_view)
    if not placed and (mark := standing_mark(figure, shows_secrets)):
        words = mark.word
    else:
        leads = [
            here - columns[other.id]
            for other in state.figures.values()
            if other.side != figure.side and other.in_chase and (other.in_view or shows_secrets)
        ]
        lead = min(leads or [from_middle], key=abs)
        distance = rules_of(state.scenario).BOARD.distance(round(abs(lead)))
        words = f"{distance} {'ahead' if lead > 0 else 'behind'}"
    tone: Tone = "quarry" if figure.side == "fleeing" else "pursuer"
    return Mark("left" if from_middle < 0 else "right", words, tone)
