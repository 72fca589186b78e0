"""Two chases that differ only in how far beyond the sight line a quarry ended are one to the table."""

from random import Random

import pytest

from chasemat.core import events as ev
from chasemat.core.scenario import Obstacle, Zone
from chasemat.mat.animation.camera import Lens
from chasemat.mat.animation.still import still
from chasemat.mat.boards.route_things import fork_place
from chasemat.mat.layout import Layout, Room
from chasemat.play.commands import Next, Reply
from chasemat.play.draft import Draft
from chasemat.play.narration import plain_story
from chasemat.play.table_feed import table_may_see
from chasemat.rules.kit.events import SightRolled
from tests.chases import chase, events, pages, play, pursuer, quarry
from tests.mat.test_secrets_in_pixels import film


def first_round(luck, typed, faces):
    """The quarry's dice are these. Every other die depends on the luck alone."""
    hare = quarry(at=luck.randint(6, 14), dice="table" if typed else "auto", hides=luck.random() < 0.5)
    hounds = [pursuer(f"Hound {n}", dice=luck.choice(("auto", "table"))) for n in range(luck.randint(1, 3))]
    session = chase(
        hare,
        *hounds,
        seed=luck.randrange(10**6),
        terrain=luck.choice(("city alleys", "dungeon", "mountains")),
        obstacles=(Obstacle(luck.randint(20, 30)),),
        zones=(Zone.of("swamp", luck.randint(20, 30)),),
    )
    if typed:
        session.do(Next())
        session.do(Reply(faces))
    else:
        session = with_dice(session, faces)
    asked = []
    for _ in range(60):
        waiting = session.waiting()
        if session.state.over or (session.state.played and not waiting):
            break
        asked += [waiting] if waiting and table_may_see(waiting.prompt, session.state) else []
        session.do(Next())
    return session, asked


def with_dice(session, faces):
    """As if the automatic dice had shown these faces."""
    draft = Draft(session.moment, session.header.seed)
    draft.answers = {"1/0/0/movement/1": faces}
    draft.turn()
    session._keep(draft, whole_round=True)
    return session


def ran_out_of_sight(session):
    """With nothing that the pursuers could come on: no contact, and no obstacle of its making."""
    truth = session.moment.gm
    rolls = events(truth, SightRolled)
    return rolls and rolls[0].lost and not events(truth, ev.Met)


@pytest.mark.parametrize("typed", [False, True])
def test_the_distance_beyond_the_sight_line_changes_no_text_or_pixel(typed):
    compared = 0
    for seed in range(60):
        dice = Random(-seed)
        pair = [first_round(Random(seed), typed, tuple(dice.choices((2, 3, 4, 5, 6), k=4))) for _ in "ab"]
        (one, asked_of_one), (other, asked_of_other) = pair
        places = {each.state.figures[0].at for each in (one, other)}
        if len(places) == 1 or not (ran_out_of_sight(one) and ran_out_of_sight(other)):
            continue
        compared += 1
        assert pages(one.moment.table) == pages(other.moment.table), seed
        assert plain_story(one.moment.table) == plain_story(other.moment.table), seed
        assert asked_of_one == asked_of_other, seed
        if compared <= 4:
            films = [film(list(each.moment.table.back())[::-1]) for each in (one, other)]
            assert films[0] == films[1], seed
    assert compared > 15


def test_a_fork_is_never_drawn_before_where_the_quarry_was_lost():
    session = chase(quarry(at=12, hides=False), pursuer(), terrain="city alleys")
    play(session, "5 5 5 5  2 2 2 2  3  1  20")
    shot = still(session.moment.table, Layout((1920, 1080), Room(), True), False, Lens())
    assert fork_place(shot.state, shot.fog) >= shot.state.figures[0].level
