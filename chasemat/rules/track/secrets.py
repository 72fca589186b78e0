"""What the track adds to the secrets of any route: hiding, forks and the leader's obstacles."""

from chasemat.boards.runs import Stretch
from chasemat.core import events as ev
from chasemat.core.state import Figure, State
from chasemat.rules.kit.deed_events import Paid
from chasemat.rules.kit.events import SightRolled
from chasemat.rules.kit.secrets import reveal
from chasemat.rules.kit.unseen import see
from chasemat.rules.route import RouteRules
from chasemat.rules.track.events import Forked, Found, ObstaclesMade


class TrackSecrets(RouteRules):
    def for_table(self, event: ev.Event, truth: State, table: State) -> list[ev.Event]:
        if isinstance(event, ev.LinedUp):
            return []  # The order of turns goes from front to back, so it would tell where the unseen are.
        usual = super().for_table(event, truth, table)
        if not usual or truth.hidden_side != "fleeing":
            return usual
        match event:
            case ev.Checked(purpose="Notice"):  # Its DC is the Hide roll, and its key counts secret misses.
                return [event.replace(dc=event.dc if event.method.under else None, key="")]
            case ObstaclesMade(obstacles=made):
                return [event.replace(ones=0)] if made else []
            case SightRolled() if not _sight_is_shown(event, truth):
                return []
            case Forked():
                return [Forked(None, None)]
            case ev.StatusChanged(how="outran") if not table.sight:  # They never saw how far ahead it got.
                return [event.replace(how="cold")]
        return usual

    def next_up(self, state: State) -> Figure | None:
        """Which of the GM's quarries goes first depends on where the unseen are, and on secret orders."""
        several = sum(figure.takes_turns for figure in state.in_chase("fleeing")) > 1
        return None if several and state.hidden_side == "fleeing" else super().next_up(state)

    def uncovered(self, event: ev.Event, state: State) -> list[ev.Event]:
        usual = super().uncovered(event, state)
        match event:
            case Found(pursuer, quarry):
                return see(state, pursuer, quarry) + usual
            case ev.Checked(pursuer, "Notice"):  # It is passing right by a hider.
                return see(state, pursuer) + usual
        return usual

    def learned(self, event: ev.Event, before: State, after: State) -> list[ev.Event]:
        match event:
            case ObstaclesMade(who, made) if after.figures[who].in_view:
                return reveal(
                    after, [Stretch(obstacle.at, obstacle.at, obstacle.way) for obstacle in made], land=False
                )
            case SightRolled() if after.hidden_side == "fleeing" and not _sight_is_shown(event, before):
                return []
        return super().learned(event, before, after)

    def move_left(self, event: ev.Event) -> int | None:
        return 0 if isinstance(event, Paid) else super().move_left(event)


def _sight_is_shown(roll: SightRolled, before: State) -> bool:
    """While no runner is seen, a roll that reaches nobody would only tell that somebody is not hiding."""
    return not roll.lost or any(figure.seen for figure in before.running("fleeing"))
