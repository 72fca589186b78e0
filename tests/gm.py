"""A GM at the chase screen: the driven window, and the words for what can be seen and done there."""

from contextlib import nullcontext

import pygame

from chasemat.core.prompts import Choice, Roll
from chasemat.mat.canvas import Item
from chasemat.play import opening
from tests.chases import chase, pages, pursuer, quarry
from tests.kept import read_bundled
from tests.keyed import changed
from tests.unlit import surface_of
from tests.window import Window


def made(*figures, **options):
    """By default, a hare a little ahead of a hound on the plains."""
    return chase(*(figures or (quarry(at=12), pursuer(at=2))), **options).header.scenario


def bundled_scenario(name, **everyone):
    scenario = read_bundled(name).scenario
    return scenario.replace(figures=tuple(changed(sheet, **everyone) for sheet in scenario.figures))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


class Gm(Window):
    def open(self, scenario=None, seed=1, motion=False):
        self.app.change_settings(motion=motion)
        self.show(opening.new_chase(scenario or made(), seed))

    def show(self, opened):
        self.app.show_chase(opened)
        self.settle()

    @property
    def chase(self):
        return self.app.screen.chase

    @property
    def painter(self):
        return self.chase.stage.painter

    @property
    def moment(self):
        return self.chase.update.moment

    @property
    def state(self):
        """The truth, whichever view is on."""
        return self.moment.state

    @property
    def prompt(self):
        return self.chase.update.waiting and self.chase.update.waiting.prompt

    @property
    def notice(self):
        return self.app.notes.notice

    @property
    def tv(self):
        return surface_of(self.app.table.window)

    def figure(self, name):
        return next(figure for figure in self.state.figures.values() if figure.name == name)

    def spot(self, kind, which):
        """The middle of a thing as it was last painted."""
        return next(hit.rect.center for hit in self.painter.hits if hit.item == Item(kind, which))

    def token(self, name):
        return self.spot("figure", self.figure(name).id)

    def dice(self):
        return [hit for hit in self.painter.hits if hit.item.kind == "die"]

    def across(self, point, spaces):
        return round(point[0] + spaces * self.app.size[0] / self.chase.stage.shot.camera.spaces), point[1]

    def answered(self):
        """Wait for the engine, while no time passes on the screen."""
        self.wait(lambda: not self.app.screen.waiting)

    def press(self, *chords):
        """Each key, and all that follows from it."""
        for chord in chords:
            self.key(chord)
            self.settle()

    def click(self, label, nth=0):
        """A button that is not on the screen is looked for in the menu, which takes a click of its own."""
        names = {name for b in self.buttons() for name in (b.label, b.glyph, b.tip, b.tip.partition(":")[0])}
        if label not in names and "Menu" in names:
            super().click("Menu")
        super().click(label, nth)

    def choose(self, *labels):
        for label in labels:
            self.click(label)
            self.settle()

    def carry(self, start, spaces):
        self.drag(start, self.across(start, spaces))
        self.settle()

    def pick(self, name):
        self.click_at(self.token(name))
        self.settle()

    def sweep(self, *names):
        """A drag from corner to corner of a box around these tokens."""
        first, *others = (pygame.Rect(self.token(name), (1, 1)) for name in names)
        reach = self.chase.stage.shot.fit.token // 2
        box = first.unionall(others).inflate(reach, reach).clip(self.painter.layout.mat)
        lifts = self.painter.hit_at(box.topleft) and not self.app.screen.deeds.aiming
        with self.shift_held() if lifts else nullcontext():
            self.drag(box.topleft, box.bottomright)
        self.settle()

    def play_until(self, done, most=400, seconds=0.25):
        """Any animation is played `seconds` at a time."""
        for _ in range(most):
            if done():
                return
            assert not self.state.over, "the chase ended first"
            self.key("r" if isinstance(self.chase.prompt, Roll) else "space")
            self.settle(seconds=seconds)
        raise AssertionError("it never came to that")

    def asks(self, purpose):
        return isinstance(self.prompt, Choice) and self.prompt.purpose == purpose

    def saved(self):
        return opening.look_at(self.chase.update.save).session.moment

    def check_save(self):
        saved = self.saved()
        assert (pages(saved.gm), pages(saved.table)) == (pages(self.moment.gm), pages(self.moment.table))
