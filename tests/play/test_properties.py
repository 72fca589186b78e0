"""What holds for any scenario, whatever the GM does."""

from itertools import pairwise
from random import Random

import pytest

from chasemat.boards import Bands
from chasemat.boards.course import Course
from chasemat.core import events as ev
from chasemat.play import opening
from chasemat.play.commands import Next, Undo
from chasemat.play.draft import Draft
from chasemat.play.headless import run_on_auto
from chasemat.play.narration import plain_story, story
from chasemat.play.session import Session
from chasemat.rules import RACE, RULE_SETS, CardDrawn, facing, mount_of, rules_of
from chasemat.rules.kit.deck import traits_of
from chasemat.rules.kit.deed_events import Joined, Shifted
from chasemat.rules.kit.obstacles import Broke
from chasemat.rules.kit.secrets import sheet_for_table
from tests.chases import (
    RULES,
    VIEWS,
    check_undo_and_redo,
    events,
    fumble,
    gap_in,
    pages,
    random_chase,
    random_moment,
    random_scenario,
    set_up,
    standing,
)

pytestmark = pytest.mark.parametrize("rules", RULES)
SEEDS = range(25)


def test_a_save_replays_to_the_live_chase(rules, tmp_path):
    for seed in SEEDS:
        live = random_chase(seed, rules, save=tmp_path / f"{seed}.chase")
        replayed, notices = opening.look_at(tmp_path / f"{seed}.chase")
        assert notices == ()
        assert standing(replayed) == standing(live), seed
        assert (replayed.header, replayed.records) == (live.header, live.records), seed


def test_undo_takes_back_one_command_and_redo_restores_it(rules):
    for seed in SEEDS:
        luck = Random(seed)
        session = Session.start(random_scenario(luck, rules), seed)
        check_undo_and_redo(luck, session, seed)


def test_every_chase_on_the_way_is_a_sound_one(rules):
    for seed in SEEDS:
        luck = Random(seed)
        session = Session.start(random_scenario(luck, rules), seed)
        for _ in range(60):
            fumble(luck, session)
            moment, state = session.moment, session.state
            assert len(rules_of(state.scenario).report(state)["figures"]) == len(state.figures)
            assert bool(session.waiting()) == moment.step.open, seed
            assert state.over == (not all(map(state.in_chase, {f.side for f in state.figures.values()}))), (
                seed
            )
            if isinstance(RULE_SETS[rules].BOARD, Bands) and not state.over:
                assert gap_in(state) >= 0, seed
            if isinstance(RULE_SETS[rules].BOARD, Course) and not state.over:
                a_course_is_sound(state)
            if moment.step.open:  # running the half-played turn again tells nothing twice, and misses nothing
                again = Draft(moment, session.history.tip.seed)
                again.turn()
                assert (again.moment.step.events, again.waiting) == ((), session.waiting()), seed
            the_table_is_right_about_what_it_sees(moment.table.state, state, broken_unseen(moment.gm))


def a_course_is_sound(state):
    """Each side is in one place, and the party has seen what it faces and has yet to fill its pool."""
    party = facing(state)
    assert [obstacle.at for obstacle in state.obstacles] == list(range(1, party.length + 1))
    assert {figure.at for figure in state.in_chase(state.scenario.players)} == {party.at}
    assert len({figure.at for figure in state.in_chase(state.hidden_side)}) <= 1
    assert party.obstacle.known and 0 <= party.pool < party.needed
    assert state.scenario[RACE] or (gap_in(state) or 0) >= 0


def broken_unseen(last_page):
    """The places of the obstacles that somebody broke out of the table's sight."""
    return {
        event.at
        for page in last_page.back()
        if Broke in map(type, page.events)
        for event, before, _ in page.happenings()
        if isinstance(event, Broke) and not before.figures[event.figure].in_view
    }


def the_table_is_right_about_what_it_sees(table, truth, broken):
    assert (table.round, table.over, table.weather) == (truth.round, truth.over, truth.weather)
    known = tuple(obstacle for obstacle in truth.obstacles if obstacle.known)
    remembered = broken - {obstacle.at for obstacle in known}
    assert tuple(obstacle for obstacle in table.obstacles if obstacle.at not in remembered) == known
    assert table.zones == tuple(zone for zone in truth.zones if zone.known)
    assert table.goal == (truth.goal if truth.goal and truth.goal.known else None)
    for figure in truth.figures.values():
        if figure.id not in table.figures:  # it left its pack out of sight
            assert not figure.in_view
            continue
        shown = table.figures[figure.id]
        assert (shown.seen, shown.ahead) == (figure.seen, figure.ahead)
        assert figure.hp != 0 or not figure.in_chase
        assert shown.wounds == (figure.wounds if truth.is_players(figure.side) else 0)
        if figure.in_view:
            assert shown.sheet == sheet_for_table(figure.sheet, truth)
            assert not figure.sheet.mount or mount_of(shown).harm == mount_of(figure).harm
            for field in ("at", "status", "harm", "fatigue", "held", "conditions", "carrier", "passengers"):
                assert getattr(shown, field) == getattr(figure, field), field
        assert figure.carrier is None or truth.figures[figure.carrier].at == figure.at


def test_every_history_can_be_told_in_both_views(rules):
    for seed in SEEDS:
        moment = random_moment(seed, rules)
        for view in VIEWS:
            page = moment.page(view)
            paragraphs = story(page)
            rounds = [each.text for each in paragraphs if each.heading and each.text.startswith("Round")]
            assert rounds == [f"Round {number + 1}" for number in range(page.state.round)], seed
            assert all(
                each.heading or each.text.endswith((".", "!", "?", '"', "”")) for each in paragraphs
            ), seed
            assert "None" not in plain_story(page)


def test_default_answers_give_the_chase_that_run_gives(rules):
    for seed in SEEDS:
        luck = Random(seed)
        scenario = random_scenario(luck, rules)
        clicked = Session.start(scenario, seed)
        while not clicked.state.over and (clicked.state.played < 8 or clicked.waiting()):
            clicked.do(Next(whole_round=luck.random() < 0.7), discreet=luck.random() < 0.3)
        headless = run_on_auto(scenario, seed, None, 8, None)
        for view in VIEWS:
            assert events(clicked.moment.page(view)) == events(headless.moment.page(view)), seed
        assert clicked.state == headless.state


def test_places_change_only_by_running_or_by_the_gm(rules):
    on_route = RULE_SETS[rules].BOARD.allows("obstacle")
    for seed in SEEDS:
        for page in random_moment(seed, rules).gm.back():
            for event, before, after in page.happenings():
                for who in before.figures.keys() & after.figures.keys():
                    change = after.figures[who].at - before.figures[who].at
                    assert not change or isinstance(event, ev.Moved | ev.Placed | Shifted | Joined), seed
                    if isinstance(event, ev.Moved):
                        assert change >= 0 if on_route else abs(change) <= 1, seed


def test_every_card_that_is_drawn_suits_its_figure(rules):
    for seed in SEEDS:
        for page in random_moment(seed, rules).gm.back():
            for event, before, _ in page.happenings():
                if isinstance(event, CardDrawn) and event.key:
                    assert traits_of(before.figures[event.figure]) >= set(event.card.needs), seed


def test_a_branch_can_be_undone_turn_by_turn(rules):
    for seed in range(8):
        old = random_moment(seed, rules)
        session = opening.branch(old, seed + 1).session
        session.close()
        assert pages(session.moment.gm) == pages(old.between_turns().gm)
        depths = [session.moment.depth]
        while session.history.can_undo:
            session.do(Undo())
            assert not session.moment.step.open
            depths.append(session.moment.depth)
        assert all(later > earlier for later, earlier in pairwise(depths))
        assert session.state.figures == set_up(old.state.scenario).figures
