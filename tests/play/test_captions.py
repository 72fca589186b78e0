"""A deed has the caption until play goes on past it."""

import pytest

from chasemat.core import events as ev
from chasemat.core.effects import Effect
from chasemat.mat.animation.spotlight import spotlight
from chasemat.play.captions import caption
from chasemat.play.commands import Next, Reply, Undo
from tests.chases import VIEWS, chase, play, pursuer, quarry
from tests.plain_deed import plain_deed


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("in_mid_turn", [True, False])
@pytest.mark.parametrize(("faces", "news"), [((4, 4, 4, 4), ev.Met), ((2, 2, 2, 2), ev.Moved)])
def test_what_follows_a_deed_is_the_news(view, in_mid_turn, faces, news):
    figures = quarry(at=4), quarry("Imp", at=20), pursuer(dice="table"), pursuer("Mage", dice="table")
    session = chase(*figures, players="both")
    play(session, "2 2 2 2", whole_round=False)
    play(session, "2 2 2 2", whole_round=False)
    if in_mid_turn:
        session.do(Next(whole_round=False))
    session.do(plain_deed(session.state, 3, "Web", "spell", [1], Effect(held=2)))
    if not in_mid_turn:
        session.do(Next(whole_round=False))
    deed = caption(session.moment.page(view)).words
    assert deed.startswith("Mage casts Web on Imp")
    session.do(Reply(faces))
    page = session.moment.page(view)
    lit = spotlight(page, [told for each in page.this_round() for told in each.told])
    assert isinstance(lit.told.event, news) and lit.aim is None
    session.do(Undo())
    assert caption(session.moment.page(view)).words == deed


@pytest.mark.parametrize("view", VIEWS)
def test_the_end_of_the_round_does_not_bring_back_a_deed_that_a_turn_went_past(view):
    session = chase(quarry(at=20), pursuer(dice="table"), players="both")
    session.do(Next())
    session.do(plain_deed(session.state, 1, "Web", "spell", [0], Effect(held=2), free=True))
    session.do(Reply((2, 2, 2, 2)))
    assert session.state.played == 1 and "Web" not in caption(session.moment.page(view)).words
