"""The replay screen: the mat, the timeline, and the buttons and keys that work them."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path

import pygame

from chasemat.mat.layout import Room, grid
from chasemat.mat.painter import Painter
from chasemat.mat.panels.tips import tip
from chasemat.play import opening
from chasemat.play.replay import Cursor
from chasemat.play.session import Session
from chasemat.ui.dialogs.export import open_export
from chasemat.ui.dialogs.help import open_help
from chasemat.ui.dialogs.settings import open_settings, open_tv
from chasemat.ui.screen import Host, Screen
from chasemat.ui.screens.replay import timeline
from chasemat.ui.screens.replay.playback import Playback
from chasemat.ui.widgets.kinds import Button, Widget, lit
from chasemat.ui.widgets.toolbar import Action, press

_ROOM = Room(side=470, foot=timeline.HEIGHT)
_SPEEDS = (0.5, 1.0, 2.0, 4.0)
_OTHER_KEYS = (("Shift+Left, Right", "A round back or on"), ("F11", "Full screen"))


class ReplayScreen(Screen):
    def __init__(self, app: Host, session: Session, path: Path | None, mid_chase: bool = False) -> None:
        super().__init__(app)
        self._last, self._path, self._mid_chase = session.moment, path, mid_chase
        self.cursor = Cursor(self._last)
        self.playback = Playback(app, self.cursor, self._painter())
        self.timeline = self._timeline()
        self._usual_speed = app.settings.speed
        self._pointer = (-1, -1)
        self._scrubbing = False
        self._scrubbed_to: int | None = None  # only the last of a frame's drags is sought

    def widgets(self) -> list[Widget]:
        rows = grid(self.playback.stage.painter.layout.side, 1, 5 if self._mid_chase else 4, self.app.px(8))
        widgets: list[Widget] = [*self._transport(rows[0], rows[1]), *self._choices(rows[2], rows[3])]
        if self._mid_chase:
            widgets.append(Button(rows[4], "Back to the chase", self.app.resume, "chosen", "run", key="Esc"))
        return widgets

    def draw(self, surface: pygame.Surface) -> None:
        self.playback.stage.paint(surface)
        self.timeline.paint(surface, self.playback.playhead)

    def draw_motion(self, surface: pygame.Surface) -> bool:
        self.playback.stage.paint(surface, whole=False)
        self.timeline.paint(surface, self.playback.playhead)
        return True

    def tick(self, now: float) -> bool:
        playback, before = self.playback, self._standing()
        stop, self._scrubbed_to = self._scrubbed_to, None
        moved = playback.tick(now)
        if stop is not None and stop != self.cursor.stop:
            playback.cut_to(stop)
            moved = True
        if self._standing() != before:
            self.app.refresh()
        if not moved and not self._scrubbing:
            playback.stage.prepare(self.app.window.get_surface())
        return moved

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._scrubbing = False
            press(self._actions(shift=bool(event.mod & pygame.KMOD_SHIFT)), event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            self._press(event.pos)
        elif event.type == pygame.MOUSEMOTION:
            self._pointer = event.pos
            self._scrubbing = self._scrubbing and bool(event.buttons[0])  # it may be let go out of reach
            if self._scrubbing:
                self._scrubbed_to = self.timeline.stop_at(event.pos[0])
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 1:
            self._scrubbing = False
        elif event.type == pygame.MOUSEWHEEL:
            self._scroll(event.y)

    def tip(self, point: tuple[int, int]) -> str:
        stage = self.playback.stage
        if self._scrubbing:
            return ""
        if not stage.playing and (hit := stage.painter.hit_at(point)):
            return tip(hit.item, self.cursor.page.state, stage.painter.shows_secrets)
        return self.timeline.tip(point)

    def restyle(self) -> None:
        if self.app.settings.speed != self._usual_speed:
            self.playback.speed = self._usual_speed = self.app.settings.speed
        self.playback.use(self._painter())
        self.timeline = self._timeline()

    @property
    def shows_secrets(self) -> bool:
        return self.cursor.view == "gm"

    def hide_secrets(self) -> None:
        if self.shows_secrets:
            self._switch_view()

    def interrupt(self) -> None:
        self._scrubbing = False

    def leave(self, then: Callable[[], object]) -> None:
        if self._mid_chase:
            self.app.resume()
            self.app.screen.leave(then)
        else:
            then()

    def _actions(self, shift: bool = False) -> list[Action]:
        """In the order of the help. Those with a glyph are the row of steps, in the order of that."""
        playback, end = self.playback, self.cursor.reel.end
        back, on = self.cursor.stop > 0, not self._ended
        return [
            Action(("Space", "PageDown", "Shift+Space"), "Play or pause", self._play_or_pause),
            Action(("Home",), "To the start", partial(playback.cut_to, 0), "first", enabled=back),
            Action(
                ("Up", "PageUp"), "A round back", partial(self._step, -1, True), "step-back", enabled=back
            ),
            Action(("Left",), "A move back", partial(self._step, -1, shift), "left", enabled=back),
            Action(("Right",), "A move on", partial(self._step, 1, shift), "right", enabled=on),
            Action(("Down",), "A round on", partial(self._step, 1, True), "step-on", enabled=on),
            Action(("End",), "To the end", partial(playback.cut_to, end), "last", enabled=on),
            Action(("+", "="), "Faster", self._faster),
            Action(("-",), "Slower", self._slower),
            Action(("V",), "The table's view or the secrets", self._switch_view),
            Action(("W",), "The table window and its settings", partial(self._open, open_tv)),
            Action(("B", "."), "Blank the table window", self._blank),
            Action(("X",), "Export", self._export),
            Action(("Esc",), "Back to the chase that you came from", self.app.resume),
            Action(("?", "F1"), "The keys, and the rules in brief", self._help),
        ]

    @property
    def _ended(self) -> bool:
        return self.cursor.stop == self.cursor.reel.end and not self.playback.stage.playing

    def _transport(self, upper: pygame.Rect, lower: pygame.Rect) -> list[Button]:
        playback, end = self.playback, self.cursor.reel.end
        word = "Pause" if playback.running else "Watch again" if self._ended and end else "Play"
        symbol = "pause" if playback.running else "play"
        play, speed = self._cells(upper, 4, 2)
        steps = [action for action in self._actions() if action.glyph]
        return [
            Button(play, word, self._play_or_pause, "primary", symbol, tip="Space", enabled=end > 0, size=28),
            Button(speed, f"{playback.speed:g}×", self._next_speed, tip="Speed: − and + change it", size=26),
            *(
                Button(cell, "", step.do, glyph=step.glyph, tip=step.tip, enabled=step.enabled, size=26)
                for cell, step in zip(self._cells(lower, *[1] * len(steps)), steps, strict=True)
            ),
        ]

    def _choices(self, upper: pygame.Rect, lower: pygame.Rect) -> list[Button]:
        gm, go_home = self.shows_secrets, partial(self.leave, self.app.show_start)
        other_view = "Back to the table's view (V)" if gm else "Show what the table did not see (V)"
        over = self.cursor.page.state.over and not self.playback.stage.playing
        kept = (
            f"With new dice, in a new save. {self._path.name if self._path else 'This one'} stays as it is."
        )
        view, branch = self._cells(upper, 2, 3)
        home, export, tv, settings, keys = self._cells(lower, 2, 4, 3, 2, 2)
        return [
            Button(view, "Secrets", self._switch_view, lit(gm), "eye" if gm else "eye-shut", tip=other_view),
            Button(branch, "Play on from here", self._branch, glyph="fork", tip=kept, enabled=not over),
            Button(home, "", go_home, glyph="home", tip="Back to the start screen", size=26),
            Button(
                export, "Export", self._export, glyph="save", tip="A picture, an animation or the story (X)"
            ),
            Button(tv, "TV", partial(self._open, open_tv), glyph="tv", tip="The table window (W)"),
            Button(settings, "", partial(self._open, open_settings), glyph="gear", tip="Settings", size=26),
            Button(keys, "?", self._help, tip="The keys (F1)", size=28),
        ]

    def _cells(self, row: pygame.Rect, *widths: int) -> list[pygame.Rect]:
        """Side by side, in these proportions."""
        parts = grid(row, sum(widths), 1, self.app.px(8))
        return [parts[start].union(parts[end - 1]) for start, end in pairwise((0, *accumulate(widths)))]

    def _painter(self) -> Painter:
        painter = Painter(self.app.size, self.cursor.view, _ROOM, self.app.settings.log)
        painter.caption = "GM's replay" if painter.shows_secrets else "Replay"
        return painter

    def _timeline(self) -> timeline.Timeline:
        return timeline.Timeline(self.cursor.reel, self.playback.stage.painter.layout.foot, self.app.px)

    def _standing(self) -> tuple[bool, ...]:
        """What the buttons depend on."""
        stop, playback = self.cursor.stop, self.playback
        return playback.running, stop == 0, stop == self.cursor.reel.end, playback.stage.playing

    def _press(self, point: tuple[int, int]) -> None:
        painter = self.playback.stage.painter
        if self.timeline.holds(point):
            badge = self.timeline.badge_at(point)
            self.playback.cut_to(badge.main.stop if badge else self.timeline.stop_at(point[0]))
            self._scrubbing = badge is None  # or a finger's tremble would slip off the highlight
        elif (hit := painter.hit_at(point)) and hit.item.kind == "group":
            painter.toggled ^= {hit.item.which}

    def _scroll(self, up: int) -> None:
        painter = self.playback.stage.painter
        if painter.layout.log.collidepoint(self._pointer):
            painter.log_scroll = max(0, painter.log_scroll + up)
        elif painter.layout.tray.collidepoint(self._pointer):
            painter.tray_scroll = max(0, painter.tray_scroll - up)
            if not painter.shows_secrets:  # with secrets the tray has other rows than the TV's
                self.app.table.scroll_tray(-up)

    def _play_or_pause(self) -> None:
        self.playback.pause() if self.playback.running else self.playback.play()

    def _step(self, direction: int, by_round: bool) -> None:
        self.playback.pause()
        reel, stop = self.cursor.reel, self.cursor.stop
        if direction > 0:
            self.playback.play_to(reel.round_on(stop) if by_round else stop + 1)
        else:
            self.playback.cut_to(reel.round_back(stop) if by_round else stop - 1)

    def _next_speed(self) -> None:
        self.playback.speed = next((each for each in _SPEEDS if each > self.playback.speed), _SPEEDS[0])

    def _faster(self) -> None:
        now = self.playback.speed
        self.playback.speed = min((each for each in _SPEEDS if each > now), default=now)

    def _slower(self) -> None:
        now = self.playback.speed
        self.playback.speed = max((each for each in _SPEEDS if each < now), default=now)

    def _switch_view(self) -> None:
        self.playback.pause()
        self.cursor.look("table" if self.cursor.view == "gm" else "gm")
        self.restyle()

    def _blank(self) -> None:
        if self.app.table.is_open:
            self.app.feed.switch_blank()
            self.app.say(
                "The TV is blank. B shows the mat again." if self.app.feed.blank else "The TV shows the mat."
            )

    def _branch(self) -> None:
        self.playback.pause()
        # With no TV, the players may be watching this very screen.
        view = "gm" if self.app.table.is_open else self.cursor.view
        self.leave(lambda: self.app.show_chase(opening.branch(self.cursor.moment), view))

    def _open(self, dialog: Callable[[Host], object]) -> None:
        self.playback.pause()
        dialog(self.app)

    def _export(self) -> None:
        self._open(lambda app: open_export(app, self.cursor.moment, self.cursor.view, self._last))

    def _help(self) -> None:
        keys = [*((action.key_names, action.meaning) for action in self._actions()), *_OTHER_KEYS]
        self._open(lambda app: open_help(app, self.cursor.page.state.scenario, keys))
