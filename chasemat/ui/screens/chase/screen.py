"""The chase screen: it routes input to its parts, and draws them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from chasemat.core.prompts import Choice, Prompt
from chasemat.mat.panels.tips import tip
from chasemat.play.commands import Next
from chasemat.play.session import Session
from chasemat.rules import game_of
from chasemat.ui.dialogs.help import open_help
from chasemat.ui.screen import Host, Screen
from chasemat.ui.screens.chase import buttons, figure_editor, saving
from chasemat.ui.screens.chase.actions import actions
from chasemat.ui.screens.chase.check_entry import CheckEntry
from chasemat.ui.screens.chase.decision import Decision, deed_corner
from chasemat.ui.screens.chase.deeds import Deeds
from chasemat.ui.screens.chase.dice_entry import DiceEntry
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.screens.chase.pointer import ChasePointer, can_move
from chasemat.ui.screens.chase.selection import at_hand, stack_tip
from chasemat.ui.screens.chase.total_entry import TotalEntry
from chasemat.ui.widgets.keys import key_name
from chasemat.ui.widgets.kinds import Button, Widget
from chasemat.ui.widgets.toolbar import press, toolbar

if TYPE_CHECKING:
    from chasemat.phones.room import Room
    from chasemat.ui.screens.chase.phones import PhoneDesk

_WITH_ADVANTAGE = ("A, D, T", "At a d20: advantage, disadvantage, a total")
_WITHOUT = ("T", "At a d20: type the total that is called")
_OTHER_KEYS = (
    ("1 to 9", "Answer a decision; arrows reach any more"),
    ("Digits, Enter", "Type real dice; P and F pass or fail; R rolls"),
    ("Tab, Enter", "Reach and press any button"),
    ("F11", "Full screen"),
)


def _panel_for(chase: LiveChase, prompt: Prompt) -> Decision | DiceEntry:
    if isinstance(prompt, Choice):
        return Decision(chase, prompt)
    if prompt.summed:
        return TotalEntry(chase, prompt)
    return CheckEntry(chase, prompt) if prompt.is_check else DiceEntry(chase, prompt)


class ChaseScreen(Screen):
    in_play = True

    def __init__(self, app: Host, session: Session) -> None:
        super().__init__(app)
        self.chase = LiveChase(app, session)
        self.deeds = Deeds(self.chase)
        self._pointer = ChasePointer(self.chase, self.deeds)
        self._desk: PhoneDesk | None = None
        self._followed: object = None
        self._asked: object = None  # what the panel was made for
        self._panel: Decision | DiceEntry | None = None
        self._follow()

    @property
    def panel(self) -> Decision | DiceEntry | None:
        """The question on show."""
        if self.chase.stage.playing or not self._panel or self.deeds.covers(self._panel.rect.midleft):
            return None
        return self._panel

    @property
    def waiting(self) -> bool:
        return self.chase.sent is not None

    def tick(self, now: float) -> bool:
        try:
            return self.chase.tick(now)
        finally:
            self._follow()
            self.busy = self.waiting

    @property
    def playing_to_table(self) -> bool:
        return self.chase.stage.playing and not self.shows_secrets

    def heed(self, room: "Room", now: float, free: bool) -> None:
        if not self._desk or self._desk.room is not room:
            from chasemat.ui.screens.chase.phones import PhoneDesk

            self._desk = PhoneDesk(self.chase, self.deeds, room)
        self._desk.tick(now, free and not (self._pointer.busy or self.deeds.aiming))
        self.busy = self.waiting

    def widgets(self) -> list[Widget]:
        layout = self.chase.stage.painter.layout
        widgets = self.deeds.widgets()  # first, for Tab
        offers: list[Button] = []
        if self.panel:
            widgets += [
                *self.panel.widgets(),
                buttons.deed_button(self, deed_corner(self.panel.rect, layout.px)),
            ]
            offers = buttons.morale_button(self.chase, layout.foot)
        elif not (self.deeds.aiming or (self._panel and self.deeds.figures)):
            widgets += buttons.side_buttons(self)
            offers = buttons.offers(self.chase)
        if self._desk and self.app.phones:
            widgets += self._desk.widgets()
        if reason := self.chase.update.unsaved:
            rect = pygame.Rect(0, 0, layout.px(1100), layout.px(72)).move_to(
                midtop=(layout.mat.centerx, layout.px(12))
            )
            label = "This chase is not being saved. Click to save it somewhere else."
            save = partial(saving.save_elsewhere, self.chase)
            widgets.append(Button(rect, label, save, glyph="warning", warning=reason, tip=reason))
        return widgets + toolbar(layout, actions(self), at_right=2, offers=offers)

    def draw(self, surface: pygame.Surface) -> None:
        self.chase.stage.paint(surface)
        if self.panel:
            self.panel.draw(surface)
        else:
            buttons.paint_side(surface, self.chase)
        self.deeds.draw(surface)
        self._pointer.draw(surface)

    def draw_motion(self, surface: pygame.Surface) -> bool:
        if self.chase.update.unsaved:  # its warning lies over the route strip
            return False
        self.chase.stage.paint(surface, whole=False)
        return True

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            if not (self._pointer.cancel() or self.deeds.key(event) or self._panel_takes(event)):
                press(actions(self), event)
        elif event.type == pygame.DROPFILE:
            figure_editor.take_file(self.chase, Path(event.file))
        elif not (event.type == pygame.MOUSEBUTTONDOWN and self._covered(event.pos)):
            self._pointer.handle(event)

    def tip(self, point: tuple[int, int]) -> str:
        chase, painter = self.chase, self.chase.stage.painter
        if self._pointer.busy or chase.stage.playing or self._covered(point):
            return ""
        if chase.odds and chase.shows_secrets and buttons.odds_area(chase).collidepoint(point):
            return buttons.odds_tip(chase.odds)
        hit = painter.hit_at(point)
        words = tip(hit.item, chase.state, chase.shows_secrets) if hit else ""
        if hit and hit.item.kind == "figure" and not painter.in_opened_stack(point):
            return "\n".join(filter(None, (stack_tip(chase, hit.item.which), words)))
        return words

    def restyle(self) -> None:
        self.interrupt()
        self.chase.restyle()

    def resume(self) -> None:
        self.restyle()
        self.chase.tell_table(None)

    def interrupt(self) -> None:
        self._pointer.cancel()

    def leave(self, then: Callable[[], object]) -> None:
        saving.leave(self.chase, then)

    def close(self) -> None:
        self.chase.close()

    def advance(self, whole_round: bool = True) -> None:
        """The one button: it skips an animation, or takes a default, or plays on."""
        if self.chase.finish():
            return
        if self._panel:
            self._panel.take_default(whole_round)
        elif self.chase.ending_waits:
            self.chase.show_ending()
        elif not (self.chase.state.over or self.app.catching_up):  # a double click plays only one round
            self.chase.send(Next(whole_round))

    def switch_view(self) -> None:
        self.chase.switch_view()
        self._follow()

    @property
    def shows_secrets(self) -> bool:
        return self.chase.shows_secrets

    def hide_secrets(self) -> None:
        if self.chase.shows_secrets:
            self.switch_view()

    def help(self) -> None:
        keys = [(action.key_names, action.meaning) for action in actions(self)]
        scenario = self.chase.state.scenario
        at_a_check = _WITH_ADVANTAGE if game_of(scenario).offers_advantage else _WITHOUT
        open_help(self.app, scenario, [*keys[:2], *_OTHER_KEYS[:2], at_a_check, *_OTHER_KEYS[2:], *keys[2:]])

    def _covered(self, point: tuple[int, int]) -> bool:
        return self.deeds.covers(point) or bool(self.panel and self.panel.rect.collidepoint(point))

    def _panel_takes(self, event: pygame.Event) -> bool:
        if self.deeds.figures and key_name(event) in ("Up", "Down", "Left", "Right"):
            return False  # they are for the selection
        return bool(self._panel and not self.deeds.aiming and self._panel.key(event))

    def _follow(self) -> None:
        """Keep the panel, the selection and any drag true to the latest update."""
        chase, painter = self.chase, self.chase.stage.painter
        if self._followed == (latest := (chase.update.revision, chase.view)):
            return
        self._followed, prompt = latest, chase.prompt
        if self._asked != (asked := prompt and chase.update.waiting):  # the same question keeps its dice
            self._asked = asked
            self._panel = _panel_for(chase, prompt) if prompt else None
        self._pointer.cancel()
        self.deeds.put_away()
        painter.group = frozenset(each.id for each in at_hand(chase) if each.id in painter.group)
        if painter.selected and not can_move(chase, painter.selected):
            painter.selected = None
