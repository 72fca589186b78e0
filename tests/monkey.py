"""A seeded monkey at both windows: `python -m tests.monkey ACTIONS SEED`.

Nothing may raise or be logged, and each chase's save must replay to where the chase stood.
"""

import logging
import os
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame
from PIL import Image

from chasemat.files.disk import bundled
from chasemat.play import opening
from chasemat.ui.dialogs.files import _Browser
from chasemat.ui.screens.chase import ChaseScreen
from tests.chases import RULES, pages, random_chase, random_scenario
from tests.ways import with_random_ways
from tests.window import Window

_KEYS = (
    *["space"] * 10,
    *["return", "down", "right", "tab", "escape", "ctrl+z", "1", "2", "v"] * 2,
    *("shift+space", "page down", "page up", "up", "left", "shift+tab", "home", "end", "backspace", "delete"),
    *("ctrl+y", "ctrl+a", "ctrl+c", "ctrl+v", "ctrl+x", "ctrl+s", "ctrl+r", "ctrl+n", "f1", "f10", "f11"),
    *"03456789fotgdwbclxsuipear?+-.",
)
# With no slash or tilde, so that no file can be named outside the monkey's folder.
_TEXTS = (
    *("3561", "66", "14", "20", "0", "-3", "+5", "999999", "1e9", "nan", "²", "٣", "120'", "30 ft", "1,5"),
    *("Wolf 2", "<b>Bob<img src=x>", "Зоя", "盗賊", "שלום", "🐺", "\u200b", " ", "..", "x" * 90, "hide +5"),
    *("2d6", "1d7", "17", "Wisdom 13", "held for 2 rounds"),
)
_SIZES = ((640, 360), (800, 600), (960, 540), (1280, 720), (700, 900), (1500, 400))


class Monkey:
    def __init__(self, window, folder, luck):
        self.window, self.app, self.luck = window, window.app, luck
        self.files = _files_to_drop(folder)
        self.seen = Counter()  # actions on each screen and dialog

    def act(self):
        acts = {
            self.press_a_widget: 30,
            self.press_a_key: 34,
            self.click_a_thing: 9,
            self.click_anywhere: 3,
            self.drag: 8,
            self.do_a_deed: 6,
            self.select_several: 3,
            self.type: 6,
            self.scroll: 3,
            self.hover: 3,
            self.drop: 1.5,
            self.resize: 0.7,
            self.use_the_table: 1.5,
            self.wander_off: 1,
            self.begin_again: 0.6,
        }
        self.seen[type(self.app.top).__name__] += 1
        self.luck.choices(list(acts), list(acts.values()))[0]()
        if self.luck.random() < 0.85:  # or else the next action comes while the engine works
            self.window.wait(lambda: not self.app.screen.waiting)
            self.window.step(self.luck.choice((0.02, 0.4, 0.4, 0.4, 6)))
            self.window.step(self.luck.choice((0, 0.4, 0.4)))

    def anywhere(self):
        return tuple(self.luck.randint(-20, length + 20) for length in self.app.size)

    def item(self):
        screen = self.app.screen
        holder = getattr(screen, "chase", None) or getattr(screen, "playback", None)
        hits = holder.stage.painter.hits if holder else []
        if not hits:
            return self.anywhere()
        kind = self.luck.choice(sorted({hit.item.kind for hit in hits}))
        return self.luck.choice([hit for hit in hits if hit.item.kind == kind]).rect.center

    def press_a_widget(self):
        widgets = self.app.top.widgets()
        # Those that come first play on, and the last ones confirm.
        self.window.click_at(self.luck.choice(widgets + widgets[:2] * 3 + widgets[-2:]).rect.center)

    def press_a_key(self):
        self.window.key(self.luck.choice(_KEYS))

    def click_a_thing(self):
        point = self.item()
        for _ in range(self.luck.choice((1, 1, 2))):
            self.window.click_at(point, self.luck.choice((1, 1, 1, 3)))

    def click_anywhere(self):
        self.window.click_at(self.anywhere(), self.luck.choice((1, 2, 3)))

    def drag(self):
        start = self.luck.choice((self.item, self.item, self.anywhere))()
        end = self.anywhere()[0], self.luck.choice((start, start, self.anywhere()))[1]
        self.window.drag(start, end, release=self.luck.random() < 0.8)

    def do_a_deed(self):
        """Several clicks in a row on the deeds' own buttons, or few deeds would ever be finished."""
        if not isinstance(screen := self.app.top, ChaseScreen):
            return
        if not (screen.deeds.figures or screen.deeds.aiming):
            self.window.key("e")
        for _ in range(self.luck.randint(2, 6)):
            self.window.wait(lambda: not self.app.screen.waiting)
            if screen is not self.app.screen:
                return
            if widgets := self.app.top.widgets() if self.app.dialogs else screen.deeds.widgets():
                mounts = [each for each in widgets if "mount" in getattr(each, "label", "").lower()]
                picked = self.luck.choice(widgets + widgets[:1] * 4 + mounts * 3)
                self.seen["a mount's button"] += picked in mounts
                self.window.click_at(picked.rect.center)
            if screen.deeds.aiming:
                self.seen[type(screen.deeds.aiming).__name__] += 1
        trials = [b for b in self.window.buttons() if b.label in ("Hit", "Miss", "Pass", "Fail")]
        if trials and self.luck.random() < 0.5:
            self.window.click_at(self.luck.choice(trials).rect.center)
            self.type()
        if screen.deeds.aiming and self.luck.random() < 0.8:
            self.window.key("return")

    def select_several(self):
        with self.window.shift_held():
            for _ in range(self.luck.randint(1, 3)):
                self.luck.choice((self.click_a_thing, self.drag))()

    def type(self):
        text = self.luck.choice(_TEXTS)
        if self.app.controls.typing:
            self.window.key(self.luck.choice(("ctrl+a", "ctrl+a", "end")))
            self.window.post(pygame.TEXTINPUT, text=text)
        else:
            self.window.type(text[:5])
        if self.luck.random() < 0.6:
            self.window.key("return")

    def scroll(self):
        self.window.move(self.anywhere())
        self.window.wheel(self.luck.choice((-3, -1, 1, 3)))

    def hover(self):
        self.window.move(self.luck.choice((self.item, self.anywhere))())
        self.window.step(1)

    def drop(self):
        self.window.drop(self.luck.choice(self.files))

    def resize(self):
        self.window.resize(self.luck.choice(_SIZES))

    def use_the_table(self):
        table, what = self.app.table.window, self.luck.randrange(6)
        if not table:
            self.app.open_table()
        elif what == 0:
            self.window.post(pygame.WINDOWCLOSE, table)
        elif what == 1:
            table.size = self.luck.choice(_SIZES)
        elif what == 2:
            self.window.key(self.luck.choice(_KEYS), table)
        else:
            self.window.click_at(self.item(), window=table)

    def wander_off(self):
        self.window.post(self.luck.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED)))

    def begin_again(self):
        """With real dice, forks, ways and zones, which the start screen seldom leads to."""
        self.window.wait(lambda: not self.app.screen.waiting)
        scenario = random_scenario(self.luck, self.luck.choice(RULES))
        scenario = with_random_ways(self.luck, scenario) if self.luck.random() < 0.6 else scenario
        self.app.show_chase(opening.new_chase(scenario))
        self.window.step()


def _files_to_drop(folder):
    Image.new("RGB", (30, 50), "teal").save(folder / "face.png")
    (folder / "no face.jpg").write_text("words")
    (folder / "broken.yaml").write_text("figures: [")
    (folder / "wolves.yaml").write_bytes(bundled.scenarios()["wolves"].read_bytes())
    for rules in RULES:
        random_chase(3, rules, 25, folder / f"{rules}.chase")
    (folder / "torn.chase").write_bytes((folder / "track.chase").read_bytes()[:-40])
    return [*sorted(folder.iterdir()), folder / "missing.png", folder]


def rampage(actions, seed, wanted=()):
    """Returns how many actions each screen and dialog got, and how many saves were checked.

    It goes on for up to five times as long if it has yet to meet something that is `wanted`.
    """
    luck, dice, log = Random(seed), Random(seed), BufferingHandler(sys.maxsize)
    enter, close, checked = _Browser._enter, ChaseScreen.close, []

    def enter_within(dialog, path):
        enter(dialog, path if Path(os.path.normpath(path)).is_relative_to(folder) else folder)

    def close_and_check(screen):
        close(screen)
        update = screen.chase.update
        assert not update.unsaved
        saved = opening.look_at(update.save).session.moment
        assert pages(saved.gm) == pages(update.moment.gm)
        assert pages(saved.table) == pages(update.moment.table)
        checked.append(update.save)

    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.enter_context(patch.dict(os.environ, HOME=str(folder), CHASEMAT_HOME=str(folder / "home")))
        stack.enter_context(patch.object(_Browser, "_enter", enter_within))
        stack.enter_context(patch.object(ChaseScreen, "close", close_and_check))
        stack.enter_context(patch("secrets.randbelow", dice.randrange))
        logging.getLogger().addHandler(log)
        stack.callback(logging.getLogger().removeHandler, log)
        window = stack.enter_context(Window((960, 540), every_frame=True))
        monkey = Monkey(window, folder, luck)
        window.app.show_start()
        window.settle()
        for number in range(5 * actions):
            if number >= actions and all(monkey.seen[each] for each in wanted):
                break
            try:
                monkey.act()
                assert not log.buffer, log.buffer[0].getMessage()
            except Exception as fault:
                fault.add_note(f"At action {number} of seed {seed}, on {type(window.app.top).__name__}.")
                raise
        window.wait(lambda: not window.app.screen.waiting)
    return monkey.seen, len(checked)


if __name__ == "__main__":
    seen, saves = rampage(*map(int, sys.argv[1:]))
    print(
        f"No fault. {saves} saves replayed. Actions: {', '.join(f'{k} {n}' for k, n in seen.most_common())}"
    )
