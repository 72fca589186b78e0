"""The word beside a figure that tells what has just happened to it, so that the mat reads without the log."""

from collections.abc import Iterable
from typing import NamedTuple

from chasemat.core import events as ev
from chasemat.core.state import Figure, Intent, State
from chasemat.mat.palette import BAD, GOOD, MUTED, PAPER, PURSUER, SECRET, SIGHT, Color
from chasemat.play.secrets import is_players
from chasemat.rules.track.move import auto_intent


class Mark(NamedTuple):
    glyph: str
    word: str
    color: Color

    def wordless(self) -> "Mark":
        return Mark(self.glyph, "", self.color)


STUMBLES = Mark("stumble", "Stumbles", BAD)
_OF_CHECKS = {
    ("Speed save", False): STUMBLES,
    ("Body save", False): Mark("tired", "Winded", BAD),
    ("Slip", True): Mark("bolt", "Slips free", GOOD),
    ("Track", True): Mark("search", "On the trail", GOOD),
    ("Notice", False): Mark("eye-shut", "Sees nothing", MUTED),
    ("Chase", True): Mark("run", "Gains", GOOD),
    ("Stunt", True): Mark("star", "Stunt!", GOOD),
    ("Card", True): Mark("card", "Makes it", GOOD),
    ("Card", False): Mark("card", "Fails", BAD),
}
_OF_ACTIONS = {
    "melee": Mark("fight", "Strikes", SIGHT),
    "shot": Mark("target", "Shoots", SIGHT),
    "spell": Mark("bolt", "Casts", SIGHT),
    "other": Mark("star", "Acts", SIGHT),
}
_OF_STATUS = {
    "hiding": Mark("hide", "Hiding", SECRET),
    "caught": Mark("caught", "Caught", BAD),
    "escaped": Mark("escaped", "Escaped", GOOD),
    "fighting": Mark("fight", "Fighting", BAD),
    "holding": Mark("caught", "Holds", PURSUER),
    "lost": Mark("lost", "Gives up", MUTED),
}
_OF_HOW = {
    ("lost", "fork"): Mark("fork", "Wrong way", MUTED),
    ("lost", "outran"): Mark("lost", "Left behind", MUTED),
    ("lost", "stopped"): Mark("cross", "Stopped", MUTED),
    ("escaped", "cold"): Mark("lost", "Gone", MUTED),
}


def mark_of(event: ev.Event) -> tuple[int, Mark] | None:
    """The figure that an event marks, and with what."""
    match event:
        case ev.Checked(who, purpose, passed=bool(passed)) if (purpose, passed) in _OF_CHECKS:
            return who, _OF_CHECKS[purpose, passed]
        case ev.Rested(who, searching):
            return who, Mark("search", "Searches", SIGHT) if searching else Mark("rest", "Rests", PAPER)
        case ev.Found(pursuer):
            return pursuer, Mark("eye", "Found!", SIGHT)
        case ev.Met(_, quarry):
            return quarry, Mark("warning", "Contact!", SIGHT)
        case ev.WayTaken(who, way):
            return who, Mark("fork", f"Goes {way}", SIGHT)
        case ev.CardDrawn(who):
            return who, Mark("card", "Card", SIGHT)
        case ev.Acted(who, action):
            return who, _OF_ACTIONS[action]
        case ev.ActionLost(who):
            return who, Mark("cross", "No action", BAD)
    return None


def standing_mark(figure: Figure, secrets: bool) -> Mark | None:
    if not figure.seen and figure.in_chase and not (secrets and figure.status == "hiding"):
        return Mark("eye-shut", "Unseen", SECRET) if secrets else Mark("eye-shut", "Last seen", MUTED)
    if figure.ahead and not secrets:
        return Mark("run", "Runs on ahead", MUTED)
    if figure.loses_action and figure.in_chase:
        return Mark("cross", "Hindered", BAD)
    return _OF_HOW.get((figure.status, figure.how)) or _OF_STATUS.get(figure.status)


def marks(this_round: Iterable[ev.Event], state: State, secrets: bool) -> dict[int, Mark]:
    """How a figure stands counts for more than what last happened to it."""
    latest = dict(filter(None, map(mark_of, this_round)))
    each = {f.id: standing_mark(f, secrets) or latest.get(f.id) for f in state.figures.values()}
    return {figure: mark for figure, mark in each.items() if mark}


def intents(state: State, secrets: bool) -> dict[int, Intent]:
    """What each figure that is still to move means to do."""
    if state.over or state.scenario.rules != "track":
        return {}
    # As far as the table knows, a quarry that it cannot see is somewhere ahead.
    blind = not secrets and any(not figure.in_view for figure in state.in_chase("fleeing"))
    basis = state._replace(figures={}) if blind else state
    waiting = [
        figure
        for figure in state.figures.values()
        if figure.in_chase
        and (secrets or is_players(figure.side, state))
        and (state.round == state.played or figure.id in state.queue)
    ]
    return {figure.id: figure.intent or auto_intent(basis, figure) for figure in waiting}
