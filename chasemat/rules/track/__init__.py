"""The d6 chase on a track of 10-foot spaces."""

from collections.abc import Sequence

from chasemat.boards import Route
from chasemat.core.events import LinedUp
from chasemat.core.scenario import Side
from chasemat.core.state import SLOW, Figure, State, front_first
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Intent
from chasemat.rules.track import keys, move
from chasemat.rules.track.hiding import let_hiders_go
from chasemat.rules.track.secrets import TrackSecrets
from chasemat.rules.track.sight import look_for_the_quarry
from chasemat.rules.track.words import TrackWords


class Track(TrackWords, TrackSecrets):
    VERSION = 3
    KEYS = keys.KEYS
    BOARD = Route(KEYS.places.feet_per_space)
    DROP_COSTS = False
    WAITING_RESTS = True
    GUESSES_BLIND = True

    def line_up(self, now: Now, side: Side) -> Play[None]:
        """Those who go slower come last, the slowest of them first, so that they know how far to go."""
        order = [figure for figure in front_first(now.state.in_chase(side)) if figure.carrier is None]
        order.sort(key=lambda figure: figure.movement + 1 if figure.intent == SLOW else 0)
        leader = next((f.id for f in order if f.status == "running"), None) if side == "fleeing" else None
        yield LinedUp(tuple([figure.id for figure in order]), side, leader)

    def take_turn(self, now: Now, mover: int) -> Play[None]:
        return move.take_turn(now, mover)

    def after_turn(self, now: Now) -> Play[None]:
        return let_hiders_go(now)

    def after_round(self, now: Now) -> Play[None]:
        return look_for_the_quarry(now)

    def trail_dc(self, state: State) -> int:
        return state.scenario[keys.TRACK_DC]

    def intents(self, state: State, figure: Figure) -> Sequence[Intent]:
        return move.intents(state, figure)

    def auto_intent(self, state: State, figure: Figure) -> str:
        return move.auto_intent(state, figure)
