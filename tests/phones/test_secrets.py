"""Chases that differ only in a secret send the phones the same bytes, at the same times."""

from contextlib import ExitStack, closing
from random import Random

import pytest

from chasemat.core.scenario import Obstacle
from chasemat.phones.service import Phones
from chasemat.play import edits
from chasemat.play.commands import Next
from chasemat.play.session import Session
from chasemat.play.table_feed import TableFeed
from tests.chases import RULES, pursuer, quarry, random_scenario
from tests.gm import made
from tests.keyed import changed
from tests.phones.phone import Phone
from tests.plain_deed import plain_deed
from tests.twins import MADE_TWINS, MORE_SECRETS, SECRETS, twins

TOKEN = "0" * 32


class Served:
    """A real server that follows a feed, and one phone that has every figure of the players'."""

    def __init__(self):
        self.phones, self.feed = Phones("127.0.0.1", 0), TableFeed()
        self.phone = Phone(self.phones.address, TOKEN)

    def close(self):
        self.phones.close()

    def sent(self, moment, waiting=None):
        """Every byte of each response, but for the time of day."""
        room, state = self.phones.room, self.feed.follow(moment, waiting and waiting.prompt).page.state
        if not room.seats.of(TOKEN):
            room.seats.ask(TOKEN, [])
        room.seats.of(TOKEN).names = tuple(f.name for f in state.figures.values() if state.is_players(f.side))
        room.show(self.feed.view)
        replies = [self.phone.ask(path) for path in ("state", "scene")]
        assert replies[0].json["figures"] and replies[1].body
        return [reply._replace(headers=reply.headers | {"Date": ""}) for reply in replies]


@pytest.fixture
def pair(monkeypatch):
    monkeypatch.setattr("chasemat.phones.guards.Buckets.allows", lambda *_: True)
    with ExitStack() as stack:
        yield [stack.enter_context(closing(Served())) for _ in range(2)]


@pytest.mark.parametrize("secret", SECRETS + MORE_SECRETS)
@pytest.mark.usefixtures("whole_scenery")
def test_twins_send_the_same_bytes(pair, secret):
    for moments, _ in twins(secret, 2):
        for one, other in moments[:2] + moments[2:][-1:]:
            assert pair[0].sent(one) == pair[1].sent(other)


@pytest.mark.parametrize("secret", MADE_TWINS)
@pytest.mark.usefixtures("whole_scenery")
def test_twins_at_a_question_send_the_same_bytes(pair, secret):
    one, other = (MADE_TWINS[secret](second) for second in (False, True))
    assert pair[0].sent(one.moment, one.waiting()) == pair[1].sent(other.moment, other.waiting())


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.usefixtures("whole_scenery")
def test_secret_edits_in_mid_turn_change_no_byte_then_or_later(pair, rules):
    """Each plays the half turn again, onto other pages."""
    questions = 0
    for seed in range(3):
        scenario = random_scenario(Random(seed), rules)
        figures = tuple(changed(sheet, control="ask", dice="all") for sheet in scenario.figures)
        one, other = (Session.start(scenario.replace(figures=figures), seed) for _ in range(2))
        for _ in range(14):
            one.do(Next(), discreet=True)
            other.do(Next(), discreet=True)
            if other.waiting():
                other.do(plain_deed(other.state, None, "Nothing"), discreet=True)
            sent = pair[0].sent(one.moment, one.waiting())
            assert sent == pair[1].sent(other.moment, other.waiting())
            questions += bool(sent[0].json["question"])
    assert questions > 10


def test_a_secret_step_wakes_no_waiting_request_and_blanking_blanks_it(gm):
    gm.host(made(quarry(at=40), pursuer("Wren")))
    phone = gm.seat("Wren")
    gm.press("space")
    before = phone.ask("state")
    waiting = gm.threads.submit(phone.ask, f"state?since={before.headers['Chasemat-Version']}")
    gm.wait(lambda: gm.room.seats.of(phone.token).polls)
    gm.chase.send(edits.place_obstacle(gm.state, Obstacle(300, "Tripwire")))
    gm.settle()
    gm.press("ctrl+z")
    assert phone.ask("state").body == before.body and not waiting.done()

    gm.press("b")
    blanked = waiting.result().json
    assert (blanked["names"], blanked["scene"], blanked["figures"], blanked["question"]) == (
        [],
        None,
        [],
        None,
    )
    assert phone.ask("scene").body == b""
    gm.press("b")
    assert gm.answer(phone)["state"] == "done"


def test_a_cold_ending_waits_for_the_gm_and_no_tap_finds_it_out(gm):
    gm.host(made(quarry(at=60), pursuer("Wren"), terrain="dungeon", give_up=999))
    phone = gm.seat("Wren")
    gm.play_until(lambda: not (gm.prompt or gm.figure("Hare").seen))
    before = phone.ask("state").body
    gm.chase.send(edits.take_out(0, "escaped"))
    gm.settle()
    sent = gm.threads.submit(phone.tap, "intend", figure="Wren", intent="rest")
    gm.wait(lambda: gm.room.taps.queue)
    gm.settle()
    assert gm.state.over and phone.ask("state").body == before and not sent.done()
    gm.step(1)
    gm.choose("Show the ending")
    assert phone.state["scene"]["ending"][0] == "The trail is cold"
    assert sent.result()["state"] == "refused"
