"""Slow work behind a progress bar."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Event, Thread
from typing import Generic, TypeVar

import pygame

from chasemat.core.errors import ChaseError
from chasemat.files.pictures.opening import Progress, Stopped
from chasemat.mat.palette import NIGHT, QUARRY
from chasemat.mat.shapes import box
from chasemat.mat.text import lettering
from chasemat.ui.dialogs.dialog import Dialog
from chasemat.ui.screen import Host
from chasemat.ui.widgets.kinds import Button, Widget

_T = TypeVar("_T")


class ProgressBar(Dialog):
    """Closing it cancels the work."""

    first_focus = 0

    def __init__(self, app: Host, title: str) -> None:
        super().__init__(app, title, (800, 124))
        self.percent = 0

    def show(self, share: float) -> None:
        if int(share * 100) != self.percent:
            self.percent = int(share * 100)
            self.app.refresh()

    def contents(self) -> list[Widget]:
        px = self.app.px
        rect = pygame.Rect(0, 0, px(220), px(60)).move_to(bottomright=self.body.bottomright)
        return [Button(rect, "Cancel", self.dismiss)]

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        px, body = self.app.px, self.body
        bar = body.move_to(top=body.top + px(10), height=px(24))
        box(surface, bar, NIGHT, px(12))
        box(surface, bar.move_to(width=max(bar.height, bar.width * self.percent // 100)), QUARRY, px(12))
        lettering.write(
            surface, f"{self.percent}%", px(28), bold=True, midleft=(body.left, body.bottom - px(30))
        )

    def handle(self, event: pygame.Event) -> None:
        if event.type != pygame.MOUSEBUTTONDOWN:  # the second half of a double click must not cancel it
            super().handle(event)


def behind_bar(app: Host, title: str, work: Callable[[Progress], _T], done: Callable[[_T], object]) -> None:
    """On a thread, so the work must draw nothing. If it tells of no progress, no bar shows."""
    bar = _Working(app, title, work, done)
    bar.heard_from.wait()
    if bar.result.done():
        done(bar.result.result())
    else:
        app.open_dialog(bar)


class _Working(ProgressBar, Generic[_T]):
    def __init__(
        self, app: Host, title: str, work: Callable[[Progress], _T], done: Callable[[_T], object]
    ) -> None:
        super().__init__(app, title)
        self.result: Future[_T] = Future()
        self.heard_from = Event()
        self._done, self._share, self._cancelled = done, 0.0, False
        Thread(target=self._run, args=(work,), name=title, daemon=True).start()

    def tick(self, now: float) -> bool:
        self.show(self._share)
        if self.result.done():
            self.dismiss()
            self._done(self.result.result())
        return False

    def close(self) -> None:
        self._cancelled = True

    def _run(self, work: Callable[[Progress], _T]) -> None:
        try:
            self.result.set_result(work(self._hear))
        except ChaseError as refusal:  # a new one, as its traceback holds whatever had been decoded
            self.result.set_exception(ChaseError(str(refusal)))
        except Exception as fault:  # raised again on the window's thread
            self.result.set_exception(fault)
        self.heard_from.set()

    def _hear(self, share: float) -> None:
        if self._cancelled:
            raise Stopped
        self._share = share
        self.heard_from.set()
