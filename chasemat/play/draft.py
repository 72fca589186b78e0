"""Steps being played on from some moment. Nothing counts until the session records them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from chasemat.core import events as ev
from chasemat.core.events import Event
from chasemat.core.prompts import FAIL, PASS, Answer, Prompt, Roll, fits
from chasemat.core.records import Step
from chasemat.core.state import State
from chasemat.play.captions import is_players_card
from chasemat.play.driver import Waiting, auto_answer, drive, may_stop_play, stops_play
from chasemat.play.history import Moment
from chasemat.rules import PAUSED, Part, Paused, Resumed, has_set_off, resume, rules_of
from chasemat.rules.protocol import Now, Play

Asks = Callable[[Prompt, State], bool]  # which prompts stop play
DiceSource = Callable[[Roll, State], tuple[int, ...]]  # stands in for the automatic dice


def given_answers(moments: list[Moment]) -> dict[str, Answer]:
    return {key: answer for moment in moments for key, answer in moment.step.answers.items()}


def rolled_faces(moments: list[Moment]) -> dict[str, Answer]:
    """The faces that these steps showed, by key."""
    told = (each for moment in moments if moment.step.events for each in moment.gm.told)
    return {each.dice.key: each.dice.answer or each.dice.faces for each in told if each.dice}


def results(moments: list[Moment]) -> dict[str, Answer]:
    """How the checks of these steps came out, by key, as rulings."""
    checks = (event for moment in moments for event in moment.step.events if isinstance(event, ev.Checked))
    return {each.key: PASS if each.passed else FAIL for each in checks if each.passed is not None}


def pause_in(moment: Moment) -> Paused | None:
    """The pause that this step is, if it is one."""
    return next((event for event in moment.step.events[:1] if isinstance(event, Paused)), None)


def paused_turn(moment: Moment) -> tuple[tuple[Part, ...], dict[str, Answer]]:
    """What has been played of the turn that is paused at this moment, and all its dice and decisions."""
    parts: list[Part] = []
    answers: dict[str, Answer] = {}
    for each in moment.back() if PAUSED.of(moment.state) else ():
        if each.before and pause_in(each):
            opening = each.before.between_turns()
            events, answers = each.before.events_after(opening), each.step.answers | answers
            if not isinstance(events[0], Resumed):
                return (Part(opening.state, tuple(map(type, events))), *parts), answers
            parts.insert(0, Part(events[0].apply(opening.state), tuple(map(type, events[1:]))))
    return (), answers


class Draft:
    def __init__(
        self, start: Moment, seed: int, asks: Asks = stops_play, dice: DiceSource | None = None
    ) -> None:
        self.start = self.moment = start
        self.seed = seed
        self.waiting: Waiting | None = None
        self.answers = given_answers(start.after(start.between_turns()))
        self.unfit: set[str] = set()  # keys of the answers that did not fit what was asked
        self._asks, self._dice = asks, dice
        self._rules = rules_of(start.state.scenario)
        self._replies: dict[str, Answer] = {}  # the dice and decisions of the last turn, with Auto's dice

    @property
    def mid_round(self) -> bool:
        state = self.moment.state
        return not self.waiting and not state.over and state.round > state.played

    @property
    def is_paused(self) -> bool:
        """Whether a paused turn is ready to go on."""
        return self.mid_round and PAUSED.of(self.moment.state) is not None

    def turn(self, until: str | None = None) -> None:
        """Play a turn up to its first unanswered prompt. A half-played one is run again from its opening.

        It stops at the prompt whose key is `until`, even if that has an answer.
        """
        opening = self.moment.between_turns()
        parts, answers = ((), {}) if opening.state.orders else paused_turn(opening)
        self.answers = answers | self.answers
        self._play(partial(resume, parts=parts) if parts else self._rules.turn, until)

    def pause(self) -> None:
        """Close what has been played of a figure's turn, so that an edit can follow it."""
        if not (self.waiting and self.moment.in_a_turn):
            return
        if not self.moment.step.events and self.moment.before and self.moment is not self.start:
            self.moment = self.moment.before
        paused = Paused(self.waiting.key, has_set_off(self.moment.events_after(self.moment.between_turns())))
        self.moment, self.waiting = self.moment.then(Step((paused,), answers=self._replies)), None

    def turn_up_to(self, pause: Moment, changed: str | None) -> None:
        """Play a turn again as far as an old pause. A question that came again after it has two answers."""
        later, paused = self.answers, pause_in(pause)
        assert paused
        twice = (later.keys() & pause.step.answers.keys()) - {changed}
        self.answers = later | {key: pause.step.answers[key] for key in twice}
        self.turn(until=paused.question)
        self.pause()
        self.answers = self.answers | later

    def go_on(self) -> None:
        """Go on with a paused turn, once the orders that it waits for are carried out."""
        while self.is_paused:
            self.turn()

    def open_round(self) -> None:
        """Begin a round and line everybody up, but play nobody's turn."""
        self._play(lambda now: _before_a_turn(self._rules.turn(now)))

    def _play(self, play: Callable[[Now], Play[None]], until: str | None = None) -> None:
        opening = self.moment.between_turns()
        again = len(self.moment.events_after(opening))
        now = Now(self._rules, opening.state)
        events: list[Event] = []
        used: dict[str, Answer] = {}

        def happen(event: Event) -> None:
            """What the table learned of the part already played stands as it was recorded."""
            nonlocal again
            happened = now.happen(event)
            if not again:
                events.extend(happened)
                return
            again -= 1
            if not again:
                now.state = self.moment.state

        def respond(prompt: Prompt, key: str, state: State) -> Answer | None:
            answer = None if key == until else self._respond(used, prompt, key, state)
            if answer is not None and (key in used or isinstance(prompt, Roll)):
                self._replies[key] = answer
            return answer

        self._replies = {}
        self.waiting = drive(play(now), now, respond, happen)
        # An open step keeps unused answers too: after a changed die, dice typed for later turns still count.
        answers = self.answers | used if self.waiting else used
        self.moment = self.moment.then(Step(tuple(events), answers=answers, open=bool(self.waiting)))

    def rest_of_round(self, stop_at_card: bool = False) -> None:
        while self.mid_round and not (stop_at_card and self._shows_new_card()):
            self.turn()

    def _shows_new_card(self) -> bool:
        pages = self.moment.table.since(self.start.table) or []
        return any(is_players_card(event, page.state) for page in pages for event in page.events)

    def past_unseen_turns(self) -> None:
        """Play on to a turn that the table sees. Otherwise the players could count the unseen turns."""
        while self.mid_round and (mover := self.moment.state.turn) is not None:
            on_table = self.moment.table.state
            if on_table.turn == mover or (mover in on_table.figures and on_table.figures[mover].seen):
                return
            self.turn()

    def edit(self, given: tuple[Event, ...]) -> None:
        now, events = Now(self._rules, self.moment.state), list[Event]()
        for event in given:
            events += now.happen(event)
        own, settling = len(events), self._rules.settle(now)
        drive(settling, now, partial(self._respond, {}), lambda event: events.extend(now.happen(event)))
        self.moment = self.moment.then(Step(tuple(events), given=own))
        self.obey()

    def obey(self) -> None:
        while self.moment.state.orders and not self.waiting:
            self.turn()

    def _respond(self, used: dict[str, Answer], prompt: Prompt, key: str, state: State) -> Answer | None:
        answer = self.answers.get(key)
        if answer is not None and not fits(prompt, answer):
            self.unfit.add(key)
            answer = None
        if answer is not None:
            used[key] = answer
        elif self._asks(prompt, state):
            return None
        elif self._dice and isinstance(prompt, Roll):
            used[key] = answer = self._dice(prompt, state)
        else:
            answer = auto_answer(prompt, key, self.seed)
            if may_stop_play(prompt, state):  # keep it, so that a rerun of the turn does not stop here
                used[key] = answer
        return answer


def _before_a_turn(play: Play[None]) -> Play[None]:
    reply = None
    with suppress(StopIteration):
        while not isinstance(item := play.send(reply), ev.TurnBegan):
            reply = yield item
