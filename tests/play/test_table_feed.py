"""What the players' screens are given, and when they are woken."""

import pytest

from chasemat.core.prompts import Choice, Option, Roll
from chasemat.core.scenario import Obstacle
from chasemat.play import edits
from chasemat.play.commands import Next, Undo
from chasemat.play.table_feed import TableFeed
from chasemat.play.table_view import Chance, Chances
from tests.chases import chase, pursuer, quarry

ODDS = Chances((Chance("Hare", 0.4, 0.6),))


class Watched:
    def __init__(self, session):
        self.session, self.woken = session, []
        self.feed = TableFeed(lambda view, speed: self.woken.append(view))
        self.follow()

    def follow(self):
        waiting = self.session.waiting()
        self.feed.follow(self.session.moment, waiting and waiting.prompt)

    def do(self, command):
        self.session.do(command)
        self.follow()


@pytest.mark.parametrize(("rules", "presses"), [("track", 0), ("track", 1), ("dash", 2)])
def test_a_secret_edit_and_its_undo_wake_nobody_and_leave_the_odds_up(rules, presses):
    """A half turn with two questions is on two pages, and on one when it is played again."""
    table, mid_turn = (
        Watched(chase(quarry(at=8), pursuer(dice="table"), pursuer(name="Cur", dice="table"), rules=rules)),
        bool(presses),
    )
    for _ in range(presses):
        table.do(Next())
        assert table.feed.view.prompt
    table.feed.share_odds(ODDS)
    view, revision, page, table.woken = table.feed.view, table.feed.revision, table.session.moment.table, []
    table.do(edits.place_obstacle(table.session.state, Obstacle(300, "Tripwire")))
    assert (table.session.moment.table is not page) == mid_turn  # the turn was played again
    assert table.session.moment.table.since(page) == []  # and there is nothing to animate
    table.do(Undo())
    assert table.feed.view is view
    assert (table.feed.revision, table.woken) == (revision, [])

    table.do(Next())
    assert (table.feed.revision, table.woken) == (revision + 1, [table.feed.view])
    assert table.feed.chances is None


def test_a_blanked_feed_has_no_view_until_it_is_shown_again():
    table = Watched(chase(quarry(at=8), pursuer()))
    table.feed.switch_blank()
    table.do(Next())
    assert table.woken[1:] == [None]
    table.feed.switch_blank()
    assert table.woken[-1].page is table.session.moment.table


def test_odds_name_only_quarries_that_the_players_know_and_wait_while_one_is_unseen():
    table = Watched(chase(quarry(at=22), pursuer(), terrain="dungeon"))
    table.feed.share_odds(Chances((*ODDS.quarries, Chance("Hare 2", 0.1, 0.9))))
    assert table.feed.view.chances == ODDS
    table.do(Next())
    assert not table.session.state.figures[0].seen
    table.feed.share_odds(ODDS)
    assert table.feed.view.chances is None


def test_a_question_loses_autos_answer_its_serial_and_any_blind_number():
    moment = chase(quarry(), pursuer()).moment
    roll = Roll(1, "Notice", 20, dc=17, blind=True, serial=3)
    choice = Choice(1, "look", "Look?", (Option("yes", "Yes", roll=roll),), "yes", True, "pursuing", True, 3)
    bare = Roll(1, "Notice", 20, blind=True)
    assert TableFeed().follow(moment, roll).prompt == bare
    assert TableFeed().follow(moment, choice).prompt == Choice(
        1, "look", "Look?", (Option("yes", "Yes", roll=bare),), "", True, "pursuing"
    )
    assert TableFeed().follow(moment, choice.replace(side="fleeing")).prompt is None
    assert TableFeed().follow(moment, roll.replace(figure=0)).prompt is None
