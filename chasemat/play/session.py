"""One chase in play: it turns commands into records, and writes each to the save."""

import secrets
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from chasemat.core import events as ev
from chasemat.core.dice import automatic
from chasemat.core.errors import ChaseError
from chasemat.core.prompts import EDGES, Answer, Roll, fits, with_edge
from chasemat.core.records import Done, Record, Redone, Undone
from chasemat.core.scenario import Scenario
from chasemat.core.state import State
from chasemat.files.saves.format import Header
from chasemat.files.saves.writer import SaveWriter
from chasemat.play import commands
from chasemat.play.draft import Asks, DiceSource, Draft, given_answers, pause_in, results, rolled_faces
from chasemat.play.driver import Waiting, auto_answer, may_stop_play, stops_play
from chasemat.play.history import History, Moment, Tip
from chasemat.play.saving import Saving
from chasemat.play.table_feed import table_may_see
from chasemat.rules import PAUSED, Order, Resumed, rules_of, veils

MID_MOVE = "Somebody is in mid-move. Answer the question first, or undo."


def new_seed() -> int:
    return secrets.randbelow(10**9)


class Session:
    def __init__(self, header: Header, records: Iterable[Record] = (), *, watching: bool = False) -> None:
        """With `watching`, the chase stays as it was played, even if the rules have changed since."""
        self.header = header
        self.records: list[Record] = []
        self.history = History(Tip(Moment.opening(header.scenario), header.seed, header.rules_version))
        for record in records:
            self.take(record)
        self.saving = Saving(header, self.records)
        self._version = rules_of(header.scenario).VERSION
        self._watching = watching
        self._asked: tuple[Tip, Waiting | None] | None = None  # where the last known prompt is open

    @classmethod
    def start(cls, scenario: Scenario, seed: int | None = None) -> "Session":
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        return cls(
            Header(scenario, new_seed() if seed is None else seed, rules_of(scenario).VERSION, started)
        )

    @property
    def restarts_turn(self) -> bool:
        """A turn half played under other rules starts again, if today's would have played it otherwise."""
        tip = self.history.tip
        in_doubt = tip.moment.step.open and tip.rules_version != self._version and not self._watching
        return in_doubt and not _plays_the_same(tip)

    @property
    def moment(self) -> Moment:
        moment = self.history.tip.moment
        return moment.between_turns() if self.restarts_turn else moment

    @property
    def state(self) -> State:
        return self.moment.state

    @property
    def can_edit(self) -> bool:
        """An edit in mid-turn is put in before the turn, so it is allowed until the turn changes a figure."""
        opening = self.moment.between_turns().state
        if self.moment.step.open and (paused := PAUSED.of(opening)) and paused.set_off:
            return False
        return _standing(opening) == _standing(self.state)

    def waiting(self) -> Waiting | None:
        """The open prompt. Prompts are not saved: running the turn again finds it."""
        if not self.moment.step.open:
            return None
        tip = self.history.tip
        if not (self._asked and self._asked[0] is tip):
            draft = Draft(self.moment, tip.seed, may_stop_play)
            draft.turn()
            self._asked = tip, draft.waiting
        return self._asked[1]

    def do(
        self,
        command: commands.Command,
        asks: Asks = stops_play,
        dice: DiceSource | None = None,
        *,
        discreet: bool = False,
        watched: bool = False,
    ) -> str | None:
        """Returns a notice, if there is one. A refused command raises ChaseError and changes nothing.

        With `discreet`, play never stops where the players would learn something from the stopping.
        With `watched`, it stops after a turn that draws a player's card, for them to read it.
        """
        tip = self.history.tip
        asks = _in_the_open(asks) if discreet else asks
        match command:
            case commands.Next(whole_round, first):
                draft = Draft(self.moment, tip.seed, asks, dice)
                if first and not (tip.moment.step.open or self.state.over):
                    draft.edit(first)
                self._play_on(draft, whole_round, None, discreet, watched)
            case commands.Reply(answer):
                draft = Draft(self.moment, tip.seed, asks, dice)
                self._play_on(draft, tip.whole_round, answer, discreet, watched)
            case commands.Edit(events, deed) if events:
                return self._edit(events, deed, asks, dice)
            case commands.ChangeRoll(key, answer):
                return self._change_roll(key, answer, asks)
            case commands.RollAgain(seed) if self.state.round:
                return self._play_again(Draft(self.moment.before_round(), seed, asks))
            case commands.Undo() if self.history.can_undo:
                self._record(Undone())
            case commands.Redo() if self.history.can_redo:
                self._record(Redone())
            case commands.SaveElsewhere(path):
                self.save_to(path, claimed=True)
                return f"Saving to {path}"
        return None

    @property
    def writer(self) -> SaveWriter | None:
        return self.saving.writer

    def save_to(self, path: Path, *, claimed: bool = False) -> None:
        self.saving.save_to(path, claimed=claimed)

    def take(self, record: Record, moment: Moment | None = None) -> None:
        """Add a record to the chase, but not to its save."""
        self.history.take(record, moment)
        self.records.append(record)

    def close(self) -> None:
        self.saving.close()

    def _play_on(
        self, draft: Draft, whole_round: bool, answer: Answer | None, discreet: bool, watched: bool
    ) -> None:
        if waiting := self.waiting():
            answer = auto_answer(*waiting, draft.seed) if answer is None else answer
            if answer in EDGES and isinstance(waiting.prompt, Roll):  # an edge with no faces is rolled here
                answer = with_edge(answer, automatic(draft.seed, waiting.key, waiting.prompt.sides, 2))
            if not fits(waiting.prompt, answer):
                raise ChaseError("That does not answer what was asked.")
            draft.answers[waiting.key] = answer
            whole_round = whole_round and self.history.tip.whole_round
        elif answer is not None or self.state.over:
            return
        elif self.restarts_turn:  # what was rolled and chosen in it still counts
            draft.answers = given_answers(self.history.tip.moment.after(self.moment))
        draft.turn()
        draft.obey()
        draft.go_on()
        if whole_round:
            draft.rest_of_round(stop_at_card=watched)
        elif discreet:
            draft.past_unseen_turns()
        self._keep(draft, whole_round)

    def _edit(
        self, events: tuple[ev.Event, ...], deed: bool, asks: Asks, dice: DiceSource | None
    ) -> str | None:
        """A deed comes at the open question of a figure's turn. A correction goes in before the turn."""
        in_any_turn = deed or _of_the_story(events)
        if not (self.can_edit or in_any_turn):
            raise ChaseError(MID_MOVE)
        tip, asked = self.history.tip, self.waiting()
        happens = deed or any(isinstance(event, Order | ev.StatusChanged) for event in events)
        if pauses := happens and self.moment.in_a_turn:
            draft = Draft(self.moment, tip.seed, asks, dice)
            draft.turn(until=asked.key if asked else None)
            draft.pause()
            draft.edit(events)
        elif _names_a_newcomer(events, self.moment):
            raise ChaseError(MID_MOVE)
        else:
            draft = self._put_before(events, asks, dice)
        draft.go_on()
        may_take_the_turn = pauses or any(isinstance(event, Order | ev.Intended) for event in events)
        if asked and tip.whole_round and may_take_the_turn:
            draft.rest_of_round()
        self._keep(draft, tip.whole_round)
        if asked and not in_any_turn and not (draft.waiting and draft.waiting.key == asked.key):
            return "After that change, the open question no longer arises. Undo brings it back."
        return None

    def _put_before(self, events: tuple[ev.Event, ...], asks: Asks, dice: DiceSource | None) -> Draft:
        """Whatever is half played is played again after the edit. A check that was shown keeps its result."""
        tip, opening = self.history.tip, self.moment.between_turns()
        half_turn = self.moment.after(opening)
        answers, shown = given_answers(half_turn), results(half_turn)
        while True:
            draft = Draft(opening, tip.seed, asks, dice)
            draft.answers = answers
            if _of_the_story(events) and _holds(half_turn, ev.RoundBegan) and _holds(half_turn, ev.TurnBegan):
                draft.open_round()  # so that the edit is told as part of this round
            draft.edit((*veils(opening.state, self.state), *events))
            if half_turn and not (opening.state.orders or draft.waiting or draft.moment.state.over):
                draft.turn()
            now = results(draft.moment.after(opening))
            turned = next((key for key in shown if now.get(key, shown[key]) != shown[key]), None)
            if turned is None:
                return draft
            answers = answers | {turned: shown.pop(turned)}

    def _change_roll(self, key: str, answer: Answer, asks: Asks) -> str | None:
        this_round = self.moment.after(self.moment.before_round())
        holder = next((moment for moment in this_round if key in rolled_faces([moment])), None)
        if holder is None or holder.before is None:
            raise ChaseError("Only a roll of the last round can be changed.")
        draft = Draft(holder.before.between_turns(), self.history.tip.seed, asks)
        later = self.moment.after(draft.start)
        draft.answers = rolled_faces(later) | given_answers(later) | {key: answer}
        return self._play_again(draft, key)

    def _play_again(self, draft: Draft, changed: str | None = None) -> str | None:
        """Go back to where the draft starts, and play the same turns and edits again as far as they go."""
        state, dropped = self.state, False
        whole_round = state.over or state.round == state.played or self.history.tip.whole_round
        olds = self.moment.after(draft.start)
        # By the moment from which each turn, or the rest of one, was played: its pause.
        pauses = {m.before.between_turns(): m for m in olds if m.before and pause_in(m)}
        for old in olds:
            if not old.step.given:
                # An order is carried out along with its edit.
                fresh_turn = not (old.before and (old.before.step.open or old.before.state.orders))
                first = draft.moment is draft.start and not (old.before and old.before.step.open)
                if _only_opens_a_round(old):
                    draft.open_round()
                    continue
                resumes = _holds([old], Resumed)
                if draft.is_paused if resumes else first or (fresh_turn and draft.mid_round):
                    if pause := old.before and pauses.get(old.before):
                        draft.turn_up_to(pause, changed)
                    else:
                        draft.turn()
                    draft.obey()
                continue
            if old.state.round == old.state.played:  # an edit made after the round still comes after it
                draft.rest_of_round()
            if draft.waiting or dropped or not _still_holds(old, draft.moment.state):
                dropped = True
            else:
                given = old.step.events[: old.step.given]
                draft.edit(tuple(event for event in given if not isinstance(event, ev.Knowledge)))
        draft.go_on()
        if changed in draft.unfit:
            raise ChaseError("That does not fit the roll.")
        if whole_round:
            draft.rest_of_round()
        self._keep(draft, whole_round)
        return "Your edits after that roll were taken back. Undo restores them." if dropped else None

    def _keep(self, draft: Draft, whole_round: bool) -> None:
        steps = tuple(moment.step for moment in draft.moment.after(draft.start))
        self._record(Done(draft.start.depth, steps, draft.seed, self._version, whole_round), draft.moment)
        self._asked = self.history.tip, draft.waiting

    def _record(self, record: Record, moment: Moment | None = None) -> None:
        self.saving.write(record)
        self.take(record, moment)


def _plays_the_same(tip: Tip) -> bool:
    """Whether the answers of a half-played turn lead to the same events, and then to a question."""
    opening = tip.moment.between_turns()
    draft = Draft(opening, tip.seed, may_stop_play)
    draft.answers = given_answers(tip.moment.after(opening))
    draft.turn()
    return bool(draft.waiting) and tip.moment.events_after(opening) == draft.moment.events_after(opening)


def _in_the_open(asks: Asks) -> Asks:
    return lambda prompt, state: asks(prompt, state) and table_may_see(prompt, state)


def _of_the_story(events: tuple[ev.Event, ...]) -> bool:
    return all(isinstance(event, Order | ev.Noted) for event in events)


def _names_a_newcomer(events: tuple[ev.Event, ...], moment: Moment) -> bool:
    """Whether an edit changes a figure that the half-played step has split from a pack."""
    new = moment.state.figures.keys() - moment.between_turns().state.figures.keys()
    return any(getattr(event, "figure", None) in new for event in events if not isinstance(event, Order))


def _holds(moments: list[Moment], kind: type[ev.Event]) -> bool:
    return any(isinstance(event, kind) for moment in moments for event in moment.step.events)


def _only_opens_a_round(moment: Moment) -> bool:
    state = moment.state
    under_way = state.round > state.played and not moment.step.open
    return under_way and _holds([moment], ev.RoundBegan) and not _holds([moment], ev.TurnBegan)


def _standing(state: State) -> object:
    """The parts of the state that both a turn and an edit can change."""
    figures = [
        (figure.place, figure.status, figure.fatigue, figure.wounds) for figure in state.figures.values()
    ]
    return figures, len(state.obstacles), state.ways, state.tightness


def _still_holds(edit: Moment, state: State) -> bool:
    """Whether an edit can be made again: it rules on nobody whose fate has changed, and breaks no rule."""
    assert edit.before
    was, rules = edit.before.state, rules_of(state.scenario)
    for event in edit.step.events[: edit.step.given]:
        match event:
            case ev.FigureAdded(who) if who != state.next_id:
                return False
            case ev.FigureAdded() | Order():
                pass
            case _ if getattr(event, "figure", None) not in (None, *state.figures):
                return False  # it was split from a pack by a roll that has changed
        match event:
            case ev.StatusChanged(who) if state.figures[who].status != was.figures[who].status:
                return False
            case ev.Placed(who, at) if rules.nearest_place(state, state.figures[who].side, at, who) != at:
                return False
            case ev.FigureRemoved(who) if [f.side for f in state.figures.values()].count(
                state.figures[who].side
            ) == 1:
                return False
            case ev.FigureAdded(_, sheet, at) if rules.nearest_place(state, sheet.side, at, None) != at:
                return False
        was, state = event.apply(was), event.apply(state)
    return True
