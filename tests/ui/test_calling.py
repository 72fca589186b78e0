"""What the GM's window makes of the odds: a result to call, and the worth of hiding."""

from chasemat.core.scenario import Goal
from chasemat.play.commands import Next
from chasemat.play.headless import never
from chasemat.play.odds.calling import call_for
from chasemat.play.odds.counting import CHASES, FAIR, odds_from
from chasemat.play.odds.start import start_of, starts_of
from tests.chases import chase, pursuer, quarry
from tests.gm import made

DOOMED = quarry(at=16, movement=3, hides=False), pursuer(movement=12)


def test_only_a_sure_result_of_a_chase_under_way_is_called():
    session = chase(*DOOMED)
    assert call_for(session.state, odds_from(start_of(session.moment), FAIR)) is None
    session.do(Next(), never)
    start = start_of(session.moment)
    assert call_for(session.state, odds_from(start, FAIR)).words == "caught"
    assert call_for(session.state, odds_from(start, FAIR - 1)) is None

    close = chase(quarry(at=6), pursuer(), goal=Goal(40))
    close.do(Next(), never)
    assert call_for(close.state, odds_from(start_of(close.moment), FAIR)) is None


def test_the_call_is_one_click_in_the_gms_view_alone(gm_with_odds):
    gm = gm_with_odds
    gm.open(made(*DOOMED))
    gm.play_until(lambda: gm.state.played and not gm.prompt)
    gm.wait(lambda: "Call it: caught" in gm.labels())
    gm.press("v")
    assert "Call it: caught" not in gm.labels()
    gm.press("v")
    gm.choose("Call it: caught")
    assert gm.state.over and gm.figure("Hare").status == "caught"


def test_the_question_of_hiding_shows_the_gm_both_chances(gm_with_odds):
    gm = gm_with_odds
    hare = quarry(at=12, control="ask", skills={"hide": -20}, hides=True)
    gm.open(made(hare, pursuer(movement=9), terrain="bumpy floor", players="fleeing", goal=Goal(90)), seed=2)
    gm.play_until(lambda: gm.asks("hide"))
    gm.wait(lambda: [odds.chases for odds in gm.chase.weighed.values()] == [CHASES, CHASES])
    starts = starts_of(gm.moment, gm.chase.update.waiting)
    assert gm.chase.weighed == {option: odds_from(starts[option]) for option in ("hide", "run")}
    assert gm.button("Hide").detail == "escapes 0% of the time"
    assert gm.chase.weighed["run"].figures[0].escaped > 0.8
    gm.press("v")
    assert gm.button("Run on").detail == "keep the lead"
