"""A chase played through a session with loaded dice, for the rules' tests."""

from chasemat.core.scenario import Zone
from chasemat.core.terrain import TERRAINS
from chasemat.play.commands import Edit, Next, Reply
from chasemat.play.headless import ListedDice
from chasemat.play.session import Session
from tests.keyed import scenario_of, sheet_of


def quarry(name="Hare", **keys):
    return sheet_of(name, "fleeing", **keys)


def pursuer(name="Hound", **keys):
    return sheet_of(name, "pursuing", **keys)


def scenario(*figures, terrain="plains", **keys):
    return scenario_of(
        figures, **{"land": Zone.of(terrain), "tightness": TERRAINS[terrain].tightness, **keys}
    )


class Game:
    """Each step takes the faces that it rolls, as text, and must use them all.

    An edit that is given none rolls the seed's dice.
    """

    def __init__(self, *figures, seed=0, **keys):
        self.session = Session.start(scenario(*figures, **keys), seed)

    def round(self, faces=""):
        return self.do(Next(), faces)

    def turn(self, faces=""):
        return self.do(Next(whole_round=False), faces)

    def reply(self, answer, faces=""):
        return self.do(Reply(answer), faces)

    def do(self, command, faces=""):
        dice = ListedDice(map(int, faces.split()))
        self.session.do(command, dice=dice if faces or not isinstance(command, Edit) else None)
        assert dice.used == len(faces.split()), f"only {dice.used} of these were rolled: {faces}"
        return self

    def __getitem__(self, name):
        return next(figure for figure in self.state.figures.values() if figure.name == name)

    @property
    def state(self):
        return self.session.state

    @property
    def prompt(self):
        waiting = self.session.waiting()
        return waiting and waiting.prompt

    @property
    def options(self):
        return {option.value: option for option in self.prompt.options}

    def fate(self, name):
        return self[name].status, self[name].how

    def events(self, kind=object, view="gm"):
        pages = reversed(list(self.session.moment.page(view).back()))
        return [event for page in pages for event in page.events if isinstance(event, kind)]
