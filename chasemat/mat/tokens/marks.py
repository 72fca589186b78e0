"""The word beside a figure that tells what has just happened to it, so that the mat reads without the log."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from chasemat.core.outcome import own_ending
from chasemat.core.state import Figure, State
from chasemat.mat.animation.camera import Camera
from chasemat.rules import board_of, rules_of
from chasemat.rules.told import Intent, Mark, Told

_OF_STATUS = {
    "hiding": Mark("hide", "Hiding", "secret"),
    "caught": Mark("caught", "Caught", "bad"),
    "escaped": Mark("escaped", "Escaped", "good"),
    "fighting": Mark("fight", "Fighting", "bad"),
    "holding": Mark("caught", "Holds", "plain"),
    "lost": Mark("lost", "Gives up", "faint"),
}
_OF_HOW = {
    ("lost", "fork"): Mark("fork", "Wrong way", "faint"),
    ("lost", "outran"): Mark("lost", "Left behind", "faint"),
    ("lost", "stopped"): Mark("cross", "Stopped", "faint"),
    ("lost", "morale"): Mark("morale", "Breaks", "faint"),
    ("escaped", "cold"): Mark("lost", "Gone", "faint"),
}


def standing_mark(figure: Figure, shows_secrets: bool) -> Mark | None:
    if not figure.seen and figure.in_chase and not (shows_secrets and figure.status == "hiding"):
        words = "Unseen" if shows_secrets else "Out of sight"
        return Mark("eye-shut", words, "secret" if shows_secrets else "faint")
    if figure.ahead and not shows_secrets:
        return Mark("clock", "Last seen here", "faint")
    if figure.loses_action and figure.in_chase:
        return Mark("cross", "Hindered", "bad")
    if figure.why or figure.how == "down":
        return Mark("cross", figure.why or "Down", "faint" if figure.side == "pursuing" else "bad")
    return _OF_HOW.get((figure.status, figure.how)) or _OF_STATUS.get(figure.status)


def marks(this_round: Iterable[Told], state: State, shows_secrets: bool) -> dict[int, Mark]:
    """How a figure stands counts for more than what last happened to it."""
    latest = {told.figure: told.mark for told in this_round if told.mark}
    each = {f.id: standing_mark(f, shows_secrets) or latest.get(f.id) for f in state.figures.values()}
    for figure in state.figures.values():
        if (own := own_ending(figure, state)) and (mark := each[figure.id]):
            each[figure.id] = mark.replace(word=own.mark, glyph="clock" if figure.how == "clock" else "flag")
    return {figure: mark for figure, mark in each.items() if mark}


def intents(state: State, shows_secrets: bool) -> dict[int, Intent]:
    """What each figure that is still to move means to do."""
    if state.over:
        return {}
    # As far as the table knows, a quarry that it cannot see is somewhere ahead.
    blind = not shows_secrets and any(not figure.in_view for figure in state.in_chase("fleeing"))
    basis = state.replace(figures={}) if blind else state
    waiting = [
        figure
        for figure in state.figures.values()
        if figure.takes_turns
        and not (figure.held or figure.busy)
        and (shows_secrets or state.is_players(figure.side))
        and (state.round == state.played or figure.id in state.queue)
    ]
    rules = rules_of(state.scenario)
    return {
        figure.id: intent
        for figure in waiting
        for intent in rules.intents(state, figure)
        if intent.value == (figure.intent or rules.auto_intent(basis, figure))
    }


def pointer(
    figure: Figure, state: State, columns: Mapping[int, float], camera: Camera, shows_secrets: bool
) -> Mark:
    """For a figure beyond the mat: how far it is from the nearest opponent, or else from one on the mat."""
    placed = figure.in_chase and (shows_secrets or figure.in_view)
    if not placed and (mark := standing_mark(figure, shows_secrets)):
        words = mark.word
    else:
        known = [f for f in state.figures.values() if f.id != figure.id and (f.in_view or shows_secrets)]
        if opponents := [other for other in known if other.side != figure.side and other.in_chase]:
            others = sorted(opponents, key=partial(board_of(state.scenario).apart, state, figure))
        else:
            drawn = (other for other in known if other.id in columns)
            others = sorted(drawn, key=lambda other: abs(columns[other.id] - camera.middle))
        words = _offset(figure, others, state)
    return Mark("left" if columns[figure.id] < camera.middle else "right", words, "plain")


def _offset(figure: Figure, others: Sequence[Figure], state: State) -> str:
    """From the first of the others that it could run to, or that could run to it."""
    board = board_of(state.scenario)
    for other in others:
        if (lead := board.gap_between(state, other, figure)) is not None:
            return f"{board.distance(abs(lead))} {'ahead' if lead > 0 else 'behind'}"
    return "on another way" if others else "off the mat"
