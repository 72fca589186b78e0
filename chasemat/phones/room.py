"""What the phones are shown, and what their taps come to.

The window's thread calls `show` and `take`. The server's reads only what `show` has made ready.
"""

from collections.abc import Callable
from hashlib import blake2b
from typing import NamedTuple

from msgspec import json

from chasemat.core.errors import ChaseError
from chasemat.core.prompts import Answer, Choice, Prompt, Roll, called, fits
from chasemat.core.reading import values
from chasemat.core.state import Figure
from chasemat.phones import messages as sent
from chasemat.phones import wording
from chasemat.phones.messages import Outcome
from chasemat.phones.offers import Proposal, offers
from chasemat.phones.pictures import Camera, Picture
from chasemat.phones.seats import Seat, Seats
from chasemat.phones.taps import Taps
from chasemat.play.table_view import TableView

_DONE = Outcome("done")
_GONE = "That question has gone, so this tap did nothing."
_NOT_YOURS = "That figure is not yours."


class Answered(NamedTuple):
    answer: Answer | None  # None has the dice rolled


class Intended(NamedTuple):
    figure: int
    intent: str


class _Ready(NamedTuple):
    names: tuple[str, ...] = ()
    scene: sent.Scene | None = None
    figures: dict[str, sent.Figure] = {}
    question: sent.Question | None = None
    picture: Picture | None = None


class Room:
    def __init__(self, seats: Seats) -> None:
        self.seats, self.taps = seats, Taps()
        self.changed: Callable[[], None] = lambda: None  # the server's way to hear of it
        self.proposals: dict[str, Proposal] = {}  # by figure, the oldest first
        self._given: TableView | None = None
        self._view: TableView | None = None  # the same, paged by turns
        self._in_play = False
        self._played: object = None  # the scenario that the proposals are for
        self._filmed: object = None  # and the one that the camera is for
        self._camera: Camera | None = None
        self._question: sent.Question | None = None
        self._asked: object = None  # what tells the open question from another with the same words
        self._questions = 0
        self._ready, self._ready_for = _Ready(), object()

    # For the server

    @property
    def picture(self) -> Picture | None:
        return self._ready.picture

    def snapshot(self, seat: Seat | None) -> sent.Snapshot:
        ready, proposals = self._ready, self.proposals
        if seat is None:
            return sent.Snapshot(ready.names)
        yours = seat.names
        bare = sent.Snapshot(ready.names, seat.number, yours, seat.wants, seat.note)
        if not yours:
            return bare
        figures = tuple(
            ready.figures[name].replace(proposed=proposals[name].words if name in proposals else "")
            for name in yours
            if name in ready.figures
        )
        question = ready.question if ready.question and ready.question.figure in yours else None
        return bare.replace(scene=ready.scene, figures=figures, question=question)

    def join(self, token: str, join: sent.Join) -> Outcome:
        if not set(join.names) <= set(self._ready.names):
            return Outcome("refused", "That figure is not in this chase.")
        if self.seats.ask(token, join.names) is None:
            return Outcome("refused", "The table is full. Ask the GM to take a seat away.")
        self.changed()
        return _DONE

    # For the window

    @property
    def is_full(self) -> bool:
        """Each of the players' figures has a phone."""
        return self.seats.played >= set(self._ready.names)

    def show(self, view: TableView | None, in_play: bool = True, moving: bool = False) -> None:
        """While the TV is `moving`, the phones keep to what it has shown, and do not tell how it ends."""
        if view is not self._given or in_play != self._in_play:
            self._follow(view, in_play)
        wanted = view, in_play, self._question, frozenset(n for s in self.seats.all() for n in s.names)
        if moving and view and self._ready.scene:
            if self._ready.scene.turn and self._ready.question is not self._question:
                self._ready = self._ready._replace(question=None, scene=self._ready.scene.replace(turn=""))
                self._ready_for = None
                self.changed()
        elif wanted != self._ready_for:
            self._ready, self._ready_for = self._make_ready(wanted[-1]), wanted
            self.changed()

    def prepare(self) -> None:
        """Draw a little of what the next picture will need. Call this while the window is idle."""
        if self._camera:
            self._camera.prepare()

    def take(self) -> Answered | Intended | None:
        """Judge the oldest tap by the latest view. Returns what the chase must do about it, if anything."""
        held = self.taps.queue.popleft()
        try:
            held.outcome, order = self._judge(held.seat, held.tap)
        except ChaseError as refusal:
            held.outcome, order = Outcome("refused", str(refusal)), None
        self.changed()
        return order

    def settle(self, proposal: Proposal, verdict: str) -> None:
        """`verdict` is what the GM did with it, such as "allowed"."""
        self._forget(proposal.figure)
        for seat in self.seats.all():
            if proposal.figure in seat.names:
                seat.note = f"The GM {verdict}: {proposal.words}."
        self.changed()

    def _forget(self, name: str) -> None:
        self.proposals = {each: proposal for each, proposal in self.proposals.items() if each != name}

    def _follow(self, view: TableView | None, in_play: bool) -> None:
        self._given, self._in_play = view, in_play
        self._view = view and view.replace(page=wording.by_turns(view.page))
        if view and view.page.state.scenario is not self._filmed:
            self._filmed, self._camera = view.page.state.scenario, None
        if view and in_play:  # proposals outlast a look at the replay
            state = view.page.state
            if state.scenario is not self._played:
                self._played, self.proposals = state.scenario, {}
            able = {
                name for name, f in wording.players_figures(state).items() if f.in_chase and not state.over
            }
            self.proposals = {name: each for name, each in self.proposals.items() if name in able}
        self._name_the_question()

    def _name_the_question(self) -> None:
        """It keeps its id while other things change, and gets a new one if it is ever asked again."""
        view = self._view
        question = wording.question(view) if view and self._in_play else None
        asked = None
        if view and question:
            state = view.page.state
            rolls = wording.rolls_of(wording.players_figures(state)[question.figure], view.page)
            asked = question, state.round, len(rolls)
        if asked != self._asked:
            self._asked, self._questions = asked, self._questions + 1
            # The count starts again with chasemat, so the question itself is part of the id.
            name = blake2b(json.encode((self._questions, asked)), digest_size=8).hexdigest()
            self._question = question and question.replace(id=name)

    def _make_ready(self, seated: frozenset[str]) -> _Ready:
        if (view := self._view) is None:
            return _Ready()
        players = wording.players_figures(view.page.state)
        if not seated:
            return _Ready(tuple(players))
        self._camera = self._camera or Camera(view.page)
        picture = self._camera.take(view.page)
        figures = {n: wording.figure(f, view.page, self._in_play) for n, f in players.items() if n in seated}
        scene = wording.scene(view).replace(picture=picture.name)
        return _Ready(tuple(players), scene, figures, self._question, picture)

    def _judge(self, seat: Seat, tap: sent.Tap) -> tuple[Outcome, Answered | Intended | None]:
        view = self._view
        if isinstance(tap, sent.Choose | sent.Throw):
            if not (view and view.prompt and self._question and self._question.id == tap.question):
                raise ChaseError(_GONE)
            if self._question.figure not in seat.names:
                raise ChaseError(_NOT_YOURS)
            answer = _answer(view.prompt, tap)
            self._asked = object()  # it is spent, even if the next question reads the same
            self._given, self._question = None, None
            return _DONE, Answered(answer)

        if tap.figure not in seat.names:
            raise ChaseError(_NOT_YOURS)
        if isinstance(tap, sent.Withdraw):
            if tap.figure not in self.proposals:
                raise ChaseError("The GM has already decided.")
            self._forget(tap.figure)
            return Outcome("done", "Taken back."), None
        figure = wording.players_figures(view.page.state).get(tap.figure) if view and self._in_play else None
        if not (view and figure and figure.in_chase) or view.page.state.over:
            raise ChaseError(f"{tap.figure} cannot do that now.")
        if isinstance(tap, sent.Intend):
            return _DONE, _intended(view, figure, tap.intent)
        if tap.figure in self.proposals:
            raise ChaseError(f"The GM already has a deed of {tap.figure}'s to decide.")
        self.proposals = self.proposals | {tap.figure: _proposal(view, figure, tap)}
        seat.note = ""
        return Outcome("done", "Sent to the GM."), None


def _answer(prompt: Prompt, tap: sent.Choose | sent.Throw) -> Answer | None:
    """A phone gives dice or picks an option. Only the GM can rule a roll a pass or a failure."""
    if isinstance(prompt, Choice) and isinstance(tap, sent.Choose) and 0 <= tap.option < len(prompt.options):
        return prompt.options[tap.option].value
    if isinstance(prompt, Roll) and isinstance(tap, sent.Throw):
        if tap.total is None and not tap.faces:
            return None
        if fits(prompt, answer := tap.faces if tap.total is None else called(tap.total)):
            return answer
    raise ChaseError("That does not answer what was asked.")


def _intended(view: TableView, figure: Figure, value: str) -> Intended | None:
    intent = next((each for each in wording.intents(figure, view.page) if each.value == value), None)
    if intent is None:
        raise ChaseError(f"{figure.name} cannot do that now.")
    if view.prompt and wording.has_rolled_this_turn(figure, view.page):
        raise ChaseError(f"{figure.name} has rolled already. Finish this turn first.")
    return None if (figure.intent or "") == value else Intended(figure.id, value)


def _proposal(view: TableView, figure: Figure, tap: sent.Propose) -> Proposal:
    offer = next((each for each in offers(view.page.state, figure) if each.shown.key == tap.deed), None)
    if offer is None:
        raise ChaseError(f"{figure.name} cannot do that now.")
    shown, targets = offer.shown, tuple(dict.fromkeys(tap.targets))
    if not (set(targets) <= set(shown.targets) and shown.least <= len(targets) <= shown.most):
        raise ChaseError("Those targets do not fit that deed.")
    try:
        return Proposal(figure.name, offer, targets, values.name(tap.words) if shown.worded else shown.label)
    except ChaseError as problem:
        raise ChaseError(f"Your words: {problem}") from None
