"""A whole rule set in one file, made by the recipe in docs/architecture.md: a sack race with a d4."""

import pytest
from PIL import Image

import chasemat
from chasemat.boards import Route
from chasemat.core.events import event
from chasemat.core.keys import number
from chasemat.core.prompts import Roll
from chasemat.core.state import Tally
from chasemat.export import export_chase
from chasemat.play.narration import plain_story
from chasemat.play.odds import live, worker
from chasemat.play.table_view import TableView
from chasemat.rules import RULE_SETS
from chasemat.rules.keys import ROUTE, Keys, Places
from chasemat.rules.kit.walk import walk
from chasemat.rules.route import RouteRules
from chasemat.rules.told import Dice, OwnEvent
from tests.chases import events
from tests.gm import Gm, pixels
from tests.plain_deed import plain_deed
from tests.rules.game import Game, pursuer, quarry

SPRING = number("spring", "Spring", 1, 0, 9)
HOPS = Tally("hops", 0)


@event
class Hopped(OwnEvent):
    OPEN = PART_OF_A_MOVE = True
    figure: int
    key: str
    face: int

    def apply(self, state):
        return HOPS.add(state, 1, self.figure)

    def tell(self, context):
        dice = Dice(self.key, "Hop", 4, (self.face,), ("A d4.",))
        return context.by(self.figure, self, f"hops a {self.face}", dice=dice, runs=True)


@event
class Schemed(OwnEvent):
    """It is not OPEN, so the table never has it."""


class SackRace(RouteRules):
    KEYS = Keys(title="Sacks", blurb="Hop", called="sacks", figure=(SPRING,), shared=ROUTE, places=Places(2))
    BOARD = Route(feet=2)

    def take_turn(self, now, mover):
        yield Schemed()
        if now.pauses and (yield from self.cut_short(now, mover)):
            return
        rolled = yield Roll(mover, "hop", 4)
        yield Hopped(mover, rolled.key, rolled.faces[0])
        yield from walk(now, mover, rolled.faces[0] + now.state.figures[mover].sheet[SPRING])


def odds_process(pipe):
    """The window's odds come from another process, which a patch in this one does not reach."""
    RULE_SETS["sacks"] = SackRace()
    worker.serve(pipe)


@pytest.fixture
def scenario(monkeypatch, tmp_path, eager_odds):
    monkeypatch.setitem(RULE_SETS, "sacks", SackRace())
    monkeypatch.setattr(live, "serve", odds_process)
    figures = "[{name: Ann, side: fleeing, at: 8}, {name: Bo, side: pursuing, spring: 2}]"
    (tmp_path / "fair.yaml").write_text(f"rules: sacks\ntreadmill: 3\ngoal: 60 ft\nfigures: {figures}")
    return chasemat.load_scenario(tmp_path / "fair.yaml")


def test_it_is_read_and_given_odds(scenario):
    assert (scenario.goal.at, scenario.figures[1][SPRING]) == (30, 2)
    assert 0.2 < chasemat.odds(scenario, chases=200, seed=1)["figures"][0]["escaped"] < 0.9


def test_a_deed_at_its_roll_takes_that_turn(monkeypatch):
    monkeypatch.setitem(RULE_SETS, "sacks", SackRace())
    game = Game(quarry(at=8, dice="table"), pursuer(dice="table"), rules="sacks", players="both").round()
    game.do(plain_deed(game.state, 0, "Shout"))
    assert (game["Hare"].at, game["Hare"].busy, game.prompt.figure) == (8, "", 1)


def test_it_is_played_in_the_window_with_a_die_changed_then_saved_replayed_and_exported(scenario, tmp_path):
    with Gm() as gm:
        gm.open(scenario)
        gm.wait(lambda: gm.dialog or (gm.chase.odds and not gm.chase.odds.rough))
        assert 0.2 < gm.chase.chances.quarries[0].escaped < 0.9
        gm.press("space")
        gm.click_at(gm.dice()[0].rect.center)
        face = 1 if events(gm.moment.gm, Hopped)[0].face == 4 else 4
        gm.press(str(face))
        assert gm.figure("Ann").at == 8 + face + 1
        gm.play_until(lambda: gm.state.over)
        gm.check_save()
        moment = gm.moment
        gm.press("ctrl+r", "home")
        start = pixels(gm.surface)
        gm.press("end")
        assert pixels(gm.surface) != start

    assert HOPS.of(moment.state.figures[0]) == moment.state.round
    assert f"Ann hops a {face}" in plain_story(moment.table)
    assert events(moment.gm, Schemed)
    assert not events(moment.table, Schemed)
    for suffix in ("png", "gif", "md"):
        export_chase(TableView(moment.table), tmp_path / f"out.{suffix}", size=(480, 270))
    with Image.open(tmp_path / "out.png") as picture, Image.open(tmp_path / "out.gif") as animation:
        assert (picture.size, animation.is_animated) == ((480, 270), True)
    assert f"Ann hops a {face}" in (tmp_path / "out.md").read_text(encoding="utf-8")
