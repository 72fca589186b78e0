"""Chases in points for tests, written as a GM would write them."""

from chasemat.files.scenario.reader import _scenario
from chasemat.files.yaml.nodes import Node, NoFile
from chasemat.play.session import Session
from tests.rules.game import Game

HARE = {"name": "Hare", "side": "fleeing"}
HOUND = {"name": "Hound", "side": "pursuing"}


def party(side="pursuing", size=3, **keys):
    return [{"name": name, "side": side, **keys} for name in ("Ann", "Bo", "Cy", "Di")[:size]]


def walls(count=6, **keys):
    return [{"name": f"Wall {at}", "check": "Athletics 15", **keys} for at in range(1, count + 1)]


def course(figures=None, obstacles=None, **keys):
    """By default, three members at +0 chase a hare over six walls of DC 15."""
    figures = figures or [HARE, *party(control="auto")]
    written = {"rules": "points", "obstacles": obstacles or walls(), "figures": figures, **keys}
    return _scenario(Node.of(written, NoFile()))


def fleeing(size=3, others=(HOUND,), obstacles=None, **keys):
    return course([*party("fleeing", size, control="auto"), *others], obstacles, players="fleeing", **keys)


class Playing(Game):
    def __init__(self, scenario=None):
        self.session = Session.start(scenario or course(), 0)

    @property
    def pool(self):
        return self.state.own.get("points", 0)

    def places(self):
        return [figure.at for figure in self.state.figures.values()]
