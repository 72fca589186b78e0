"""The GM's side of a chase in play: the engine, the stage that follows it, and the odds."""

from collections.abc import Callable, Mapping
from math import inf

from chasemat.boards import Board
from chasemat.core.prompts import Prompt
from chasemat.core.state import State
from chasemat.mat.animation.camera import Lens
from chasemat.mat.animation.stage import Stage
from chasemat.mat.layout import PLAYING
from chasemat.mat.painter import Painter
from chasemat.mat.scene.painter import ScenePainter
from chasemat.play.commands import Command, Edit, Next, Reply
from chasemat.play.engine import Engine
from chasemat.play.odds.calling import Call, call_for
from chasemat.play.odds.counting import Odds
from chasemat.play.odds.live import LiveOdds
from chasemat.play.pages import Page, View
from chasemat.play.session import MID_MOVE, Session
from chasemat.play.table_view import Chance, Chances
from chasemat.rules import rules_of, seating
from chasemat.rules.base import RuleSet
from chasemat.ui.screen import Host

_SETTLING = 0.3  # seconds for which a new decision ignores input, lest a late click answer it
_LATE_SKIP = 0.8  # seconds after an animation in which Space or a click may still be meant to skip it


class LiveChase:
    def __init__(self, app: Host, session: Session) -> None:
        self.app, self.session = app, session
        self.engine = Engine(session)
        self.update = self.engine.first
        self.view: View = "gm"
        self.sent: Command | None = None  # a command that the engine has yet to answer
        self.set_going = False  # the last command, deeds apart, was to play on
        self.odds: Odds | None = None
        self.weighed: Mapping[str, Odds] = {}  # for each option of the open question, if it is weighed
        self.calls_totals = False  # the players call out their totals, and not the bare faces
        self._live_odds = LiveOdds()
        self._odds_are_for: object = None  # the moment that was last asked about
        self._odds_from: object = None  # the moment that the odds on show are about
        # One for each view, as a pan can point at a secret.
        self._lenses: dict[View, Lens] = {"gm": Lens(), "table": Lens()}
        self._at_rest_since = app.clock()
        self._last_motion = -inf
        app.feed.clear()
        self.tell_table(None)
        self.stage = self._new_stage()

    @property
    def state(self) -> State:
        """As this view knows it."""
        return self._page.state

    @property
    def rules(self) -> RuleSet:
        return rules_of(self.state.scenario)

    @property
    def board(self) -> Board:
        return self.rules.BOARD

    @property
    def shows_secrets(self) -> bool:
        return self.view == "gm"

    @property
    def watched(self) -> bool:
        """The players can see the chase, on one screen or the other, or on their phones."""
        return self.app.table.is_open or not self.shows_secrets or self.app.phones is not None

    @property
    def prompt(self) -> Prompt | None:
        """The open prompt, if this view may see it."""
        return self._gms_prompt if self.shows_secrets else self._table_view.prompt

    @property
    def ending_waits(self) -> bool:
        """The trail is cold, and the players are watching a screen that has not said so."""
        return self.app.feed.holds_ending(self.update.moment) and self.watched

    @property
    def settled(self) -> bool:
        return not self.stage.playing and self.app.clock() - self._at_rest_since >= _SETTLING

    @property
    def past_skipping(self) -> bool:
        """The picture has been still for so long that a press cannot be meant to skip the animation."""
        return self.settled and self.app.clock() - self._last_motion >= _LATE_SKIP

    @property
    def chances(self) -> Chances | None:
        if not (self.odds and self.odds.figures):
            return None
        quarries = tuple(Chance(each.name, *each.shares) for each in self.odds.figures)
        return Chances(quarries, self.odds.chases if self.odds.rough else 0)

    @property
    def may_send_odds(self) -> bool:
        """Odds that have been sent can always be taken back."""
        feed = self.app.feed
        return (self._odds_are_fresh and feed.may_share_odds) or feed.chances is not None

    @property
    def call(self) -> Call | None:
        """The end of the chase, if the odds make it all but certain. It is for the GM's eyes."""
        if not (self.odds and self._odds_are_fresh and self.shows_secrets and self.update.can_edit):
            return None
        return call_for(self.state, self.odds)

    @property
    def _odds_are_fresh(self) -> bool:
        """Whether the odds on show are about the present moment."""
        return self.odds is not None and self._odds_from is self.update.moment

    def send(self, command: Command) -> None:
        if self.sent is None:
            command = self._with_seating(command)
            if not (isinstance(command, Edit) and command.deed):
                self.set_going = isinstance(command, Next | Reply)
            self.sent = command
            self.engine.send(command, self.update.revision, not self.shows_secrets, self.watched)

    def open_editor(self, opener: Callable[..., None], *arguments: object) -> None:
        """If the edit would be refused, say so before the GM fills in a form."""
        if not self.shows_secrets:
            self.app.say("Editing is in the GM's view. Press V once the players are not looking.")
        elif not self.update.can_edit:
            self.app.say(MID_MOVE)
        else:
            opener(self, *arguments)

    def finish(self) -> bool:
        """Skip to the end of any animation. Returns whether there was one."""
        playing = self.stage.playing
        self.app.table.finish()
        if playing:
            self.stage.finish()
            self._last_motion = self.app.clock()
            self._come_to_rest()
        return playing

    def tick(self, now: float) -> bool:
        if not self.engine.updates.empty():
            self._take_update(now)
        moved = self.stage.advance(now)
        if moved and not self.stage.playing:
            self._last_motion = now
            self._come_to_rest()
        elif not moved and self.app.frames and not self.sent:
            self._while_idle()
        return moved

    def switch_view(self) -> None:
        self.view = "table" if self.shows_secrets else "gm"
        self.stage = self._new_stage()
        self.app.say("")  # it was for the other view's eyes
        self._come_to_rest()

    def send_odds(self) -> None:
        feed = self.app.feed
        self.finish()
        feed.share_odds(None if feed.chances else self.chances)
        if feed.chances and not self.app.table.is_open and self.shows_secrets:
            self.app.say("The odds now show in the table's view (V) and on the TV (W).")

    def show_ending(self) -> None:
        if self.past_skipping:
            self.app.feed.release_ending()
            self.tell_table(self._speed())
            self.stage.show(self._page, self.app.clock(), self._speed())
            self._come_to_rest()

    def restyle(self) -> None:
        old, self.stage = self.stage.painter, self._new_stage()
        painter = self.stage.painter
        painter.selected, painter.group, painter.toggled = old.selected, old.group, old.toggled

    def set_lens(self, lens: Lens) -> None:
        self.stage.painter.lens = self._lenses[self.view] = lens
        self.stage.finish()
        self.app.refresh()

    def tell_table(self, speed: float | None) -> None:
        self._table_view = self.app.feed.follow(self.update.moment, self._gms_prompt, speed)

    def close(self) -> None:
        self.engine.close()
        self._live_odds.close()

    @property
    def _gms_prompt(self) -> Prompt | None:
        return self.update.waiting.prompt if self.update.waiting else None

    @property
    def _page(self) -> Page:
        return self.update.moment.gm if self.shows_secrets else self._table_view.page

    def _with_seating(self, command: Command) -> Command:
        """Seats take effect along with the next thing played, so that they are no step to undo."""
        seated = seating(self.update.moment.state, self.app.phones.seats.played if self.app.phones else ())
        if isinstance(command, Next):
            return command.replace(first=seated)
        if isinstance(command, Edit) and command.deed and not self.update.waiting:
            return command.replace(events=(*seated, *command.events))
        return command

    def _new_stage(self) -> Stage:
        size, settings = self.app.size, self.app.settings
        painter = (
            Painter(size, "gm", PLAYING, settings.log)
            if self.shows_secrets
            else ScenePainter(size, PLAYING, settings.tray)
        )
        painter.lens, painter.offers_intents = self._lenses[self.view], True
        painter.caption = "GM's view"
        return Stage(painter, self._page)

    def _speed(self) -> float | None:
        return self.app.settings.speed if self.app.settings.motion else None

    def _take_update(self, now: float) -> None:
        self.update = self.engine.updates.get()
        dropped_there, self.sent = isinstance(self.sent, Edit) and not self.sent.deed, None
        self.stage.painter.unhurried = self.watched
        self.tell_table(self._speed())
        self.stage.show(self._page, now, None if dropped_there else self._speed())
        self._ask_odds()
        if self.update.notice:
            self.app.say(self.update.notice)
        self._come_to_rest()

    def _come_to_rest(self) -> None:
        self._at_rest_since = self.app.clock()
        self.app.refresh()

    def _while_idle(self) -> None:
        """Do the work that would make an animation drop frames."""
        self._ask_odds()
        self._odds_from = self.update.moment
        odds, weighed = self._live_odds.answer(), self._live_odds.by_option()
        if odds is not self.odds or weighed != self.weighed:
            self.odds, self.weighed = odds, weighed
            self.app.refresh()
        self.stage.prepare(self.app.window.get_surface())

    def _ask_odds(self) -> None:
        """The old odds stay on show while the round is played, as the new ones would spoil it."""
        if self.update.moment is not self._odds_are_for:
            self._odds_are_for, self.weighed = self.update.moment, {}
            self._live_odds.ask(self.update.moment, self.update.waiting)
