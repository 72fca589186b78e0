"""The one way from a chase to the players: it makes their view, and tells their screens when it changes."""

from collections.abc import Callable

from chasemat.core.prompts import Choice, Prompt, Roll
from chasemat.core.state import State
from chasemat.play.history import Moment
from chasemat.play.pages import View
from chasemat.play.table_view import Chances, EitherView, GmView, TableView

# It is given the new view, and the speed at which to play on to it. With no speed it cuts straight there.
Watcher = Callable[[TableView | None, float | None], None]


class TableFeed:
    """A step that the players do not see leaves `view` and `revision` as they are, and calls no watcher."""

    def __init__(self, *watchers: Watcher) -> None:
        self.watchers = list(watchers)
        self.view: TableView | None = None  # None while it is blanked, or there is no chase
        self.revision = 0  # goes up whenever `view` changes
        self.blank = False
        self._latest: TableView | None = None  # blanked or not
        self._ending_shown = False

    @property
    def chances(self) -> Chances | None:
        return self._latest.chances if self._latest else None

    @property
    def may_share_odds(self) -> bool:
        """The odds would give away where an unseen figure is."""
        latest = self._latest
        return latest is not None and all(f.in_view for f in latest.page.state.figures.values() if f.in_chase)

    def follow(self, moment: Moment, prompt: Prompt | None, speed: float | None = None) -> TableView:
        """Show a chase in play. Returns the players' view of it, even while the feed is blanked."""
        self._ending_shown &= moment.ends_cold
        page = moment.table
        if self.holds_ending(moment):
            page = next((each for each in page.back() if not each.state.over), page)
        view = TableView(page, prompt and _prompt_for_table(prompt, moment.state))
        self.show(view, speed)
        return view

    def holds_ending(self, moment: Moment) -> bool:
        """A cold ending waits for the GM. If it came by itself, its timing would tell where a quarry hid."""
        return moment.ends_cold and not self._ending_shown

    def release_ending(self) -> None:
        """The next `follow` shows it."""
        self._ending_shown = True

    def show(self, view: TableView, speed: float | None = None) -> None:
        """Shared odds stay until the players next see something happen."""
        if self._latest and self._latest.page.same_as(view.page):
            view = view.replace(chances=self._latest.chances)
        self._publish(view, speed)

    def clear(self) -> None:
        self._ending_shown = False
        self._publish(None)

    def share_odds(self, chances: Chances | None) -> None:
        """None takes them back. A quarry that the players have never seen is left out."""
        if self._latest is None or (chances and not self.may_share_odds):
            return
        if chances:
            known = {figure.name for figure in self._latest.page.state.figures.values()}
            chances = chances._replace(
                quarries=tuple(each for each in chances.quarries if each.name in known)
            )
        self._publish(self._latest.replace(chances=chances))

    def switch_blank(self) -> None:
        self.blank = not self.blank
        self._publish(self._latest)

    def _publish(self, latest: TableView | None, speed: float | None = None) -> None:
        self._latest, view = latest, None if self.blank else latest
        if view != self.view:
            self.view, self.revision = view, self.revision + 1
            for watcher in self.watchers:
                watcher(view, speed)


def view_to_export(moment: Moment, view: View) -> EitherView:
    return GmView(moment.gm) if view == "gm" else TableView(moment.table)


def table_may_see(prompt: Prompt, state: State) -> bool:
    if isinstance(prompt, Choice):
        return prompt.side is None or state.is_players(prompt.side)
    return prompt.figure is not None and state.is_players(state.figures[prompt.figure].side)


def _prompt_for_table(prompt: Prompt, state: State) -> Prompt | None:
    """Auto's answer draws on secrets, and a serial counts the GM's secret orders, so both are left out."""
    if not table_may_see(prompt, state):
        return None
    if isinstance(prompt, Roll):
        return _roll_for_table(prompt)
    options = tuple(each.replace(roll=each.roll and _roll_for_table(each.roll)) for each in prompt.options)
    return prompt.replace(options=options, auto="", weighed=False, serial=0)


def _roll_for_table(roll: Roll) -> Roll:
    return roll.replace(dc=None if roll.blind else roll.dc, serial=0)
