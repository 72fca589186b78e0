"""A plan in the window, with undo: what the start screen and the editor both do to one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from chasemat.core.reading import values
from chasemat.core.scenario import Scenario, Sheet, Side
from chasemat.core.state import State
from chasemat.files.library.own_figures import OwnFigure, load_own_figures
from chasemat.files.library.party import Party
from chasemat.files.pictures.maps import is_surely_map
from chasemat.files.pictures.opening import refuse_foreign
from chasemat.files.pictures.portraits import read_portrait
from chasemat.games import games
from chasemat.play.commands import Edit
from chasemat.play.history import Moment
from chasemat.play.odds.counting import Odds
from chasemat.play.odds.live import LiveOdds
from chasemat.play.planning import balance, cast, changes, gap
from chasemat.play.planning.cast import Group, groups
from chasemat.play.planning.games import rule_sets_for
from chasemat.play.planning.plan import Plan
from chasemat.rules import RULE_SETS
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.dialogs.form import Amount
from chasemat.ui.dialogs.working import behind_bar
from chasemat.ui.forms.bestiary import choose_figure
from chasemat.ui.forms.course import MakeOneForm
from chasemat.ui.forms.mounts import FigureForm, choose_mount
from chasemat.ui.forms.sheet_preview import token_within
from chasemat.ui.screen import Host
from chasemat.ui.screens.edit_forms import open_clock
from chasemat.ui.widgets.kinds import Button

_NUMBERS = (*range(1, 11), 12, 15, 20, 25, 30, 40)


def party_words(party: Party) -> str:
    """Such as "Old-school: Ash, Brannoc"."""
    return f"{games()[party.game].title}: {', '.join(sheet.name for sheet in party.sheets) or 'nobody yet'}"


class SetUp:
    def __init__(self, app: Host, plan: Plan) -> None:
        self.app, self.plan = app, plan
        self.odds: Odds | None = None
        self.earlier: list[Plan] = []
        self.undone: list[Plan] = []
        self._own: tuple[Plan | None, dict[str, OwnFigure]] = (None, {})
        self._live_odds = LiveOdds()
        self._odds_are_for: Plan | None = None

    @property
    def scenario(self) -> Scenario:
        return self.plan.scenario

    @property
    def state(self) -> State:
        return changes.state_of(self.scenario)

    def take(self, plan: Plan) -> None:
        if plan != self.plan:
            self.earlier.append(self.plan)
            self.undone.clear()
            self._become(plan)

    def change(self, scenario: Scenario) -> None:
        self.take(self.plan.having(scenario))

    def send(self, edit: Edit) -> None:
        self.change(changes.edited(self.scenario, edit.events))

    def undo(self) -> None:
        if self.earlier:
            self.undone.append(self.plan)
            self._become(self.earlier.pop())

    def redo(self) -> None:
        if self.undone:
            self.earlier.append(self.plan)
            self._become(self.undone.pop())

    def follow_odds(self) -> None:
        """Call this while idle, for as long as the odds are on show."""
        if self._odds_are_for is not self.plan and not self.plan.lack:
            self._odds_are_for = self.plan
            self._live_odds.ask(Moment.opening(self.plan.finished()))
        if (odds := None if self.plan.lack else self._live_odds.answer()) is not self.odds:
            self.odds = odds
            self.app.refresh()

    def close(self) -> None:
        self._live_odds.close()
        self.odds = self._odds_are_for = None

    def choices(self, side: Side) -> list[Sheet]:
        """The ready-made figures, or the GM's own of the same names."""
        if self._own[0] is not self.plan:  # a form may have added one
            own, notice = load_own_figures()
            self._own = self.plan, {each.sheet.name.casefold(): each for each in own}
            if notice:
                self.app.say(notice)
        mine, save_dc = self._own[1], self.scenario.save_dc
        return [
            mine[name].under(save_dc).replace(side=side, control=sheet.control)
            if (name := sheet.name.casefold()) in mine
            else sheet
            for sheet in self.plan.choices(side)
        ]

    def add(self, sheet: Sheet, number: int = 1) -> None:
        self.take(self.plan.with_added(sheet, number))

    def count(self, group: Group, number: int) -> None:
        self.take(self.plan.with_number(group, number))

    def choose_figure(self, side: Side, title: str, add: Callable[..., object] | None = None) -> None:
        mounts = Pick("Mounts…", partial(self._choose_mounts, side), "for the whole side", "horse")
        add = add or self.add
        choose_figure(self.app, title, self.plan.options, self.choices(side), add, add, [mounts])

    def _choose_mounts(self, side: Side) -> None:
        def done(mount: Sheet | None) -> None:
            self.change(cast.mounted(self.scenario, side, mount))

        mounted = any(sheet.mount for sheet in cast.sheets_on(self.scenario, side))
        choose_mount(self.app, "What do they ride?", self.plan.options, done, mounted)

    def edit_figure(self, group: Group, more: Sequence[Pick] = ()) -> None:
        extras = [Pick("Remove", partial(self.count, group, 0), glyph="bin"), *more]

        def done(sheet: Sheet, _: int) -> None:
            if sheet != group.sheet:
                self.take(self.plan.with_sheet(group, sheet))

        self.app.open_dialog(FigureForm(self.app, group.sheet, self.plan.options, done, extras=extras))

    def take_picture(self, path: Path, as_map: Callable[[], object], selected: Group | None = None) -> None:
        """A dropped file is the map, or the portrait of the selected figure, or else the GM is asked."""

        def give(group: Group) -> None:
            self.take(self.plan.with_sheet(group, group.sheet.replace(portrait=read_portrait(path))))

        refuse_foreign(path)
        if is_surely_map(path):
            as_map()
        elif selected:
            give(selected)
        else:
            token = partial(token_within, options=self.plan.options)
            picks = [
                Pick(group.sheet.name, partial(give, group), picture=partial(token, group.sheet))
                for in_party in (True, False)
                for group in groups(self.scenario, self.plan.side_of(in_party))
            ]
            picks.append(Pick("The map", as_map, glyph="map"))
            ask(self.app, "Whose portrait is it, or is it the map?", picks)

    def choose_number(self, group: Group) -> None:
        def done(text: str) -> None:
            self.count(group, values.whole_number(text, 0, group.most))

        offered = [str(number) for number in _NUMBERS]
        self.app.open_dialog(Amount(self.app, group.sheet.name, "How many", str(group.number), offered, done))

    def choose_gap(self) -> None:
        start = self.plan.keys.start_gap

        def done(text: str) -> None:
            self.change(gap.with_gap(self.scenario, start.read(text)))

        label, text = start.label.capitalize(), gap.gap_words(self.scenario)
        offered = [start.words(step) for step in start.offered or start.steps]
        self.app.open_dialog(Amount(self.app, "The gap at the start", label, text, offered, done))

    def choose_game(self, take: Callable[[Plan], object]) -> None:
        def choose(name: str) -> None:
            take(self.plan.in_game(name))

        picks = [
            Pick(game.title, partial(choose, name), game.blurb, chosen=name == self.plan.game.name)
            for name, game in games().items()
        ]
        ask(self.app, "Which game do you play?", picks, cell=600)

    def choose_rules(self, take: Callable[[Plan], object], *more: Pick) -> None:
        """Of those that suit the game."""

        def choose(name: str) -> None:
            take(self.plan if name == now else self.plan.under(name))

        now, game = self.scenario.rules, self.plan.game
        keys = {name: RULE_SETS[name].KEYS for name in (*rule_sets_for(game), now)}
        picks = [
            Pick(each.title, partial(choose, name), each.blurb, chosen=name == now)
            for name, each in keys.items()
        ]
        words = f"These are the chase rules that suit your game, {game.title}."
        ask(self.app, "Under which rules?", [*picks, *more], words, cell=800)

    def choose_clock(self) -> None:
        open_clock(self)

    def gap_button(self, rect: pygame.Rect) -> Button:
        words, detail = gap.gap_words(self.scenario), self.plan.keys.start_gap.label
        return Button(rect, words, self.choose_gap, detail=detail, tip="Change the gap")

    def make_one(self) -> None:
        self.app.open_dialog(MakeOneForm(self.app, self.plan, self.take))

    def even_button(self, rect: pygame.Rect) -> Button:
        tip = "Find the gap at which somebody is caught half of the time, in rounds 3 to 10"
        return Button(
            rect, "Make it close", self._make_it_close, glyph="target", tip=tip, enabled=not self.plan.lack
        )

    def _make_it_close(self) -> None:
        def done(found: balance.Closest) -> None:
            words = balance.verdict(self.scenario, found)
            self.change(balance.taken_from(self.scenario, found))
            self.app.say(words)

        behind_bar(self.app, "Trying the gaps", partial(balance.closest, self.plan.finished()), done)

    def _become(self, plan: Plan) -> None:
        self.plan = plan
