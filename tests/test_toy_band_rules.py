"""A whole rule set on range bands, made by the recipe in docs/architecture.md: a d6 gains or loses one."""

import pytest

import chasemat
from chasemat.core.effects import Effect
from chasemat.core.prompts import Roll
from chasemat.core.scenario import Obstacle
from chasemat.play import deeds
from chasemat.play.commands import Next
from chasemat.play.headless import ListedDice, never
from chasemat.play.session import Session
from chasemat.rules import RULE_SETS
from chasemat.rules.bands import RANGE, START_RANGE, BandRules, gain, past_hurdles
from chasemat.rules.keys import Keys
from tests.gm import Gm
from tests.plain_deed import plain_deed


class Tag(BandRules):
    KEYS = Keys(title="Tag", blurb="Run", called="tag rules", figure=(RANGE,), gap=START_RANGE)

    def take_turn(self, now, mover):
        if (yield from past_hurdles(now, mover)):
            if now.pauses and (yield from self.cut_short(now, mover)):
                return
            rolled = yield Roll(mover, "run", 6)
            yield from gain(now, mover, 1 if rolled.faces[0] > 3 else -1)


@pytest.fixture
def scenario(monkeypatch, tmp_path):
    monkeypatch.setitem(RULE_SETS, "tag", Tag())
    (tmp_path / "yard.yaml").write_text(
        "rules: tag\nfigures:\n  - {name: Ann, side: fleeing}\n  - {name: Bo, side: pursuing, range: long}\n"
    )
    return chasemat.load_scenario(tmp_path / "yard.yaml")


@pytest.mark.parametrize(
    ("dice", "status", "bo"),
    [([1, 6], "running", "short"), ([1, 6, 1, 6], "caught", None), ([6, 1], "escaped", None)],
)
def test_ranges_change_until_the_chase_ends(scenario, dice, status, bo):
    figures = chasemat.run(scenario, dice=dice, rounds=len(dice) // 2).state()["figures"]
    assert (figures[0]["status"], figures[1]["range"]) == (status, bo)


def test_a_deed_takes_its_doers_turn_and_a_held_figure_loses_its_own(scenario):
    session, dice = Session.start(scenario, 0), ListedDice([])
    session.do(plain_deed(session.state, 0, "Web", "spell", (1,), Effect(held=1)), never, dice)
    while not session.state.played:
        session.do(Next(), never, dice)
    ann, bo = session.state.figures.values()
    assert (ann.busy, bo.held, ann.at - bo.at) == ("", 0, 4)


def test_what_is_dropped_is_met(scenario):
    session, dice = Session.start(scenario, 0), ListedDice([20, 6])
    session.do(deeds.drop(session.state, 0, Obstacle(0, "Barrels")), never, dice)
    assert session.state.figures[1].hurdles
    while not session.state.played:
        session.do(Next(), never, dice)
    assert (session.state.figures[1].hurdles, dice.used) == ((), 2)


def test_it_is_played_in_the_window_and_saved(scenario):
    with Gm() as gm:
        gm.open(scenario)
        gm.play_until(lambda: gm.state.over)
        gm.check_save()
        assert gm.figure("Ann").status in ("caught", "escaped")
