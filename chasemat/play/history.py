"""The course of a chase as linked, immutable moments. Undo, redo and seeking only choose among them."""

from collections.abc import Iterable, Iterator

from chasemat.core import events as ev
from chasemat.core.events import Event
from chasemat.core.frozen import Frozen
from chasemat.core.records import Done, Record, Step, Undone
from chasemat.core.scenario import Scenario
from chasemat.core.state import State
from chasemat.play.pages import Page, View
from chasemat.rules import PAUSED, Resumed, rules_of, watched


class Moment(Frozen, eq=False):
    """The chase after one step, in both views."""

    before: "Moment | None"
    step: Step
    gm: Page
    table: Page
    depth: int = 0  # steps so far
    held: tuple[Event, ...] = ()  # moves that wait for the sight roll
    targets: frozenset[int] = frozenset()  # of a half-done deed, whose results do not wait

    @classmethod
    def opening(cls, scenario: Scenario) -> "Moment":
        truth, table = rules_of(scenario).opening_states(scenario)
        return cls(None, Step(()), Page(None, (), truth), Page(None, (), table))

    @property
    def state(self) -> State:
        return self.gm.state

    def page(self, view: View) -> Page:
        return self.table if view == "table" else self.gm

    @property
    def ends_cold(self) -> bool:
        """Whether the chase has ended with a quarry whose fate the table never learned."""
        state = self.table.state
        return state.over and any(not f.seen and f.how == "cold" for f in state.figures.values())

    def then(self, step: Step) -> "Moment":
        """The moment after a step. The table's page gets only the events that the rule set allows it."""
        truth, table, held = self.gm.state, self.table.state, list(self.held)
        rules, page, targets = rules_of(truth.scenario), self.table, self.targets
        told: list[Event] = []

        def tell(events: Iterable[Event]) -> None:
            nonlocal table
            for each in events:
                told.append(_without_serial(each))
                table = told[-1].apply(table)

        stopped = watched.stopped(step, truth)
        for index, event in enumerate(step.events):
            # A figure is often seen just before the event that stops it, and must not run even then.
            if stopped:
                held = [each for each in held if stopped.get(getattr(each, "figure", -1), -1) < index]
            if isinstance(event, (ev.Seen, ev.LostFromSight)):
                its_own = [each for each in held if getattr(each, "figure", None) == event.figure]
                held = [each for each in held if each not in its_own]
                tell(its_own if isinstance(event, ev.Seen) and event.figure in table.figures else ())
            if _goes_cold(event, table):
                # A round that stopped short of its end would show that the last pursuer had passed a hider.
                if table.round > table.played and truth.moving == "pursuing":
                    tell([ev.RoundEnded()])
                page, told = page.followed_by(told, table), []
            if (who := watched.touched(event, targets, truth)) is not None:
                tell(watched.caught_up(event, who, truth, table))
                tell(rules.for_table(event, truth.with_figure(who, ahead=False), table))
            elif rules.waits(event, truth):
                held.append(event)
            else:
                tell(rules.for_table(event, truth, table))
            # While anybody is unseen, a round always opens on a page of its own. If it did so only when an
            # unseen figure went first, the table could tell.
            if isinstance(event, (ev.RoundBegan, ev.LinedUp)) and not all(
                figure.seen for figure in table.figures.values()
            ):
                page, told = page.followed_by(told, table), []
            truth, targets = event.apply(truth), watched.targets_after(event, targets, table)
        paused = PAUSED.of(truth) is not None
        pages = (
            self.gm.followed_by(step.events, truth, step.open, paused),
            page.followed_by(told, table, step.open, paused and table.turn == truth.turn),
        )
        return Moment(self, step, *pages, self.depth + 1, tuple(held), targets if step.open else frozenset())

    def back(self) -> Iterator["Moment"]:
        moment: Moment | None = self
        while moment:
            yield moment
            moment = moment.before

    def after(self, earlier: "Moment | None" = None) -> "list[Moment]":
        """In order, up to this one. With no `earlier`, from the set-up."""
        moments = []
        moment: Moment | None = self
        while moment and moment is not earlier:
            moments.append(moment)
            moment = moment.before
        return moments[::-1]

    def events_after(self, earlier: "Moment | None" = None) -> list[Event]:
        """What was played or edited in those steps, without what the table learned from it."""
        events = (event for moment in self.after(earlier) for event in moment.step.events)
        return [event for event in events if not isinstance(event, ev.Knowledge)]

    def between_turns(self) -> "Moment":
        """This moment, or the one before its half-played turn."""
        moment = self
        while moment.step.open and moment.before:
            moment = moment.before
        return moment

    @property
    def in_a_turn(self) -> bool:
        """Whether a figure's turn is half played, and not an order, or a round's start or end."""
        events = self.events_after(self.between_turns())
        return self.state.turn is not None and any(isinstance(e, ev.TurnBegan | Resumed) for e in events)

    def before_round(self) -> "Moment":
        """The last moment before this round began."""
        return next((m for m in self.back() if m.state.round < self.state.round), self)


def _without_serial(event: Event) -> Event:
    """The key of a roll that is made out of turn counts the GM's orders, secret ones included."""
    return event.replace(key="") if "#" in getattr(event, "key", "") else event


def _goes_cold(event: Event, table: State) -> bool:
    """Whether the chase ends here with a quarry that the table cannot see."""
    return isinstance(event, ev.Ended) and not all(figure.seen for figure in table.in_chase("fleeing"))


class Tip(Frozen):
    """Where one thing that the GM did left the chase."""

    moment: Moment
    seed: int
    rules_version: int
    whole_round: bool = True


class History:
    def __init__(self, opening: Tip) -> None:
        self._done = [opening]
        self._undone: list[Tip] = []

    @property
    def tip(self) -> Tip:
        return self._done[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._done) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def take(self, record: Record, moment: Moment | None = None) -> None:
        """`moment` is where a Done record leads, if that is already worked out."""
        if isinstance(record, Done):
            if moment is None:
                moment = next(each for each in self.tip.moment.back() if each.depth <= record.keep)
                for step in record.steps:
                    moment = moment.then(step)
            self._done.append(Tip(moment, record.seed, record.rules_version, record.whole_round))
            self._undone.clear()
        elif isinstance(record, Undone):
            self._undone.append(self._done.pop())
        else:
            self._done.append(self._undone.pop())
