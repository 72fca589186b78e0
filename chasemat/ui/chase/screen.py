"""The chase screen: it routes input to its parts, and draws them."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from chasemat.core.errors import ChaseError
from chasemat.core.prompts import Choice
from chasemat.files.folders import exports_folder
from chasemat.files.save_reader import SUFFIX
from chasemat.files.save_writer import file_stem
from chasemat.mat.tips import tip
from chasemat.play.commands import Next, SaveElsewhere
from chasemat.play.opening import Opened
from chasemat.play.session import Session
from chasemat.ui.chase import buttons, figure_editor
from chasemat.ui.chase.actions import actions
from chasemat.ui.chase.decision import Decision
from chasemat.ui.chase.desk import Desk
from chasemat.ui.chase.dice_entry import DiceEntry
from chasemat.ui.chase.pointer import Pointer, can_move
from chasemat.ui.dialogs import Pick, Picker
from chasemat.ui.file_dialog import choose_new_file
from chasemat.ui.help import open_help
from chasemat.ui.keys import chord
from chasemat.ui.screen import Screen
from chasemat.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from chasemat.ui.app import App

_OTHER_KEYS = (
    ("1 to 9", "Answer a decision; arrows reach any more"),
    ("Digits, Enter", "Type real dice; P and F pass or fail a check"),
    ("Tab, Enter", "Reach and press any button"),
    ("F11", "Full screen"),
)


class ChaseScreen(Screen):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self._session = session
        self.desk = Desk(app, session)
        self._pointer = Pointer(self.desk)
        self._followed: object = None
        self._asked: object = None  # what the panel was made for
        self._panel: Decision | DiceEntry | None = None
        self._follow()

    @property
    def panel(self) -> Decision | DiceEntry | None:
        """The question on show."""
        return None if self.desk.stage.playing else self._panel

    @property
    def waiting(self) -> bool:
        return self.desk.sent is not None

    def tick(self, now: float) -> bool:
        moved = self.desk.tick(now)
        self._follow()
        self.busy = self.waiting
        return moved

    def widgets(self) -> list[Widget]:
        layout = self.desk.stage.painter.layout
        widgets = self.panel.widgets() if self.panel else buttons.side_buttons(self)
        if reason := self.desk.update.unsaved:
            rect = pygame.Rect(0, 0, layout.px(1100), layout.px(72)).move_to(
                midtop=(layout.mat.centerx, layout.px(12))
            )
            label = "This chase is not being saved. Click to save it somewhere else."
            widgets.append(
                Button(rect, label, self.save_elsewhere, glyph="warning", warning=reason, tip=reason)
            )
        return widgets + buttons.toolbar(layout, actions(self))

    def draw(self, surface: pygame.Surface) -> None:
        self.desk.stage.paint(surface)
        if self.panel:
            self.panel.draw(surface)
        else:
            buttons.paint_side(surface, self.desk)
        if self._pointer.drag:
            self._pointer.drag.draw(surface)

    def draw_motion(self, surface: pygame.Surface) -> bool:
        if self.desk.update.unsaved:  # its warning lies over the route strip
            return False
        self.desk.stage.paint(surface, whole=False)
        return True

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            if not self._pointer.cancel() and not (self._panel and self._panel.key(event)):
                self._key(chord(event))
        elif event.type == pygame.DROPFILE:
            figure_editor.give_portrait(self.desk, Path(event.file))
        elif not (event.type == pygame.MOUSEBUTTONDOWN and self.panel and self.panel.covers(event.pos)):
            self._pointer.handle(event)

    def tip(self, point: tuple[int, int]) -> str:
        desk, painter = self.desk, self.desk.stage.painter
        if self._pointer.drag or desk.stage.playing or (self.panel and self.panel.covers(point)):
            return ""
        if desk.odds and desk.secrets and buttons.odds_area(painter.layout).collidepoint(point):
            return buttons.odds_tip(desk.odds)
        hit = painter.hit_at(point)
        return tip(hit.thing, desk.state, desk.secrets) if hit else ""

    def restyle(self) -> None:
        self.interrupt()
        self.desk.restyle()

    def interrupt(self) -> None:
        self._pointer.cancel()

    def leave(self, then: Callable[[], object]) -> None:
        if not (self.desk.update.unsaved and self.desk.update.can_undo):
            then()
            return
        picks = (
            Pick("Save it somewhere else", self.save_elsewhere, glyph="save"),
            Pick("Leave anyway", then, glyph="bin"),
        )
        self.app.open_dialog(
            Picker(self.app, "This chase is not saved", picks, self.desk.update.unsaved, cell=440)
        )

    def close(self) -> None:
        self.desk.close()

    def advance(self, whole_round: bool = True) -> None:
        """The one button: it skips an animation, or takes a default, or plays on."""
        if self.desk.finish():
            return
        if self._panel:
            self._panel.take_default(whole_round)
        elif not (self.desk.state.over or self.app.catching_up):  # a double click plays only one round
            self.desk.send(Next(whole_round))

    def switch_view(self) -> None:
        self.desk.switch_view()
        self._follow()

    def send_odds(self) -> None:
        table = self.app.table
        self.desk.finish()
        table.send_odds(None if table.chances else self.desk.chances)
        if table.chances and not table.is_open and self.desk.secrets:
            self.app.say("The odds now show in the table's view (V) and on the TV (W).")

    def watch(self) -> None:
        self.leave(lambda: self.app.show_replay(Opened(self._session), self.desk.update.save))

    def export(self) -> None:
        from chasemat.ui.export_dialog import open_export  # brings in Pillow, which launch need not wait for

        open_export(self.app, self.desk.update.moment, self.desk.view)

    def save_elsewhere(self) -> None:
        suggestion = exports_folder() / f"{file_stem(self.desk.state.scenario.title)}{SUFFIX}"
        choose_new_file(self.app, "Save the chase", suggestion, self._save_to)

    def help(self) -> None:
        keys = [(action.key_names, action.meaning) for action in actions(self)]
        open_help(self.app, self.desk.state.scenario.rules, [*keys[:2], *_OTHER_KEYS, *keys[2:]])

    def _save_to(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ChaseError(f"Cannot write in the folder {path.parent}: {error.strerror}.") from None
        self.desk.send(SaveElsewhere(path))

    def _key(self, pressed: str) -> None:
        action = next((action for action in actions(self) if pressed in action.keys), None)
        if action and action.enabled:
            action.do()

    def _follow(self) -> None:
        """Keep the panel, the selection and any drag true to the latest update."""
        desk, painter = self.desk, self.desk.stage.painter
        if self._followed == (latest := (desk.update.revision, desk.view)):
            return
        self._followed, prompt = latest, desk.prompt
        if self._asked != (asked := prompt and desk.update.waiting):  # or else half-typed dice stay
            self._asked = asked
            self._panel = prompt and (
                Decision(desk, prompt) if isinstance(prompt, Choice) else DiceEntry(desk, prompt)
            )
        self._pointer.cancel()
        if painter.selected and not can_move(desk, painter.selected):
            painter.selected = None
