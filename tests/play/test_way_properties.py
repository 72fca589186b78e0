"""What holds on a route with ways, whatever the GM does."""

from collections import Counter
from itertools import count
from random import Random

import pytest

from chasemat.boards.runs import shortest_run
from chasemat.core import events as ev
from chasemat.core.effects import Effect
from chasemat.core.scenario import Place
from chasemat.play import deeds, opening
from chasemat.play.draft import Draft
from chasemat.play.narration import plain_story
from chasemat.play.recap import recap
from chasemat.play.session import Session
from chasemat.rules.kit.obstacles import Broke
from chasemat.rules.kit.route_events import TookWay
from chasemat.rules.kit.secrets import way_for_table
from tests.chases import VIEWS, check_undo_and_redo, events, fumble, random_scenario, standing
from tests.plain_deed import plain_deed
from tests.ways import random_way, way, with_random_ways

each_rules = pytest.mark.parametrize("rules", ["track", "dash"])
SEEDS = range(15)


def started(seed, rules):
    """Two more pursuers start on a way of their own, with what random chases seldom have there."""
    luck = Random(seed)
    scenario = with_random_ways(luck, random_scenario(luck, rules))
    sheet = next(each for each in scenario.figures if each.side == "pursuing")
    sheet = sheet.replace(at=2, way="Back lane", mount=None, pack=0, flies=seed % 3 == 1)
    pair = sheet.replace(name="Ox"), sheet.replace(name="Ass")
    ways = *scenario.ways, way("Back lane", 1, 25)
    session = Session.start(scenario.replace(figures=(*pair, *scenario.figures), ways=ways), seed)
    if seed % 3 == 0:
        session.do(deeds.carry(session.state, 0, [1], None))
    elif seed % 3 == 2:
        session.do(plain_deed(session.state, None, "Web", "other", [1], Effect(held=2)))
    return luck, session


def next_places(ways, place):
    own = [each for each in ways if each.name == place.way]
    parting = own or [each for each in ways if each.start == place.at]
    return [each.place(place.at + 1) for each in parting] + ([] if own else [Place(place.at + 1)])


def test_the_shortest_run_is_what_a_search_step_by_step_finds():
    for seed in range(60):
        luck = Random(seed)
        ways = [random_way(luck, str(number), luck.randint(0, 30)) for number in range(luck.randint(1, 6))]
        places = [*map(Place, range(60)), *(each.place(at) for each in ways for at in each.spaces)]
        start = luck.choice(places)
        found, edge = {}, {start}
        for steps in count():
            found |= dict.fromkeys(edge, steps)
            edge = {p for each in edge for p in next_places(ways, each) if p in places and p not in found}
            if not edge:
                break
        assert [shortest_run(ways, start, each) for each in places] == [found.get(each) for each in places], (
            seed
        )


def is_sound(state):
    for figure in state.figures.values():
        own = state.way(figure.way)
        assert (figure.way, figure.span) == ((own.name, own.span) if own else (None, None))
        assert not own or figure.at in own.spaces
    for road in state.ways:
        assert all(each.way == road.name and each.at in road.spaces for each in road.obstacles)
    assert all(each.way is None for each in state.obstacles)


def the_table_is_right(moment):
    truth, table = moment.state, moment.table.state
    broken = {(each.at, each.way) for each in events(moment.gm, Broke)}  # it may not have seen them go

    def unbroken(ways):
        return {w.name: w.replace(obstacles=[o for o in w.obstacles if o.place not in broken]) for w in ways}

    assert unbroken(table.ways) == unbroken(way_for_table(each) for each in truth.ways if each.known)
    for figure in truth.figures.values():
        assert not figure.in_view or table.figures[figure.id].place == figure.place
        assert figure.carrier is None or truth.figures[figure.carrier].place == figure.place


@each_rules
def test_every_chase_on_the_way_is_a_sound_one_that_can_be_told_and_saved(rules, tmp_path):
    kinds = Counter()
    for seed in SEEDS:
        luck, session = started(seed, rules)
        session.save_to(tmp_path / f"{seed}.chase")
        for _ in range(60):
            fumble(luck, session)
            moment = session.moment
            is_sound(moment.state)
            is_sound(moment.table.state)
            the_table_is_right(moment)
            if moment.step.open:  # running the half-played turn again tells nothing twice
                again = Draft(moment, session.history.tip.seed)
                again.turn()
                assert (again.moment.step.events, again.waiting) == ((), session.waiting()), seed
        session.close()
        replayed, notices = opening.look_at(tmp_path / f"{seed}.chase")
        assert (standing(replayed), notices) == (standing(session), ()), seed
        for page in map(session.moment.page, VIEWS):
            assert "None" not in plain_story(page) + "".join(recap(page)), seed
        for page in session.moment.gm.back():
            for event, before, after in page.happenings():
                if isinstance(event, ev.Moved):
                    was, now = before.figures[event.figure], after.figures[event.figure]
                    assert shortest_run(after.ways, was.place, now.place) is not None, seed
                if isinstance(event, ev.Met):
                    assert after.figures[event.pursuer].place == after.figures[event.quarry].place, seed
                if isinstance(event, TookWay):
                    assert before.figures[event.figure].place == (event.split, None), seed
                on_ways = [each for each in after.figures.values() if each.way]
                kinds.update({"held" for each in on_ways if each.held})
                kinds.update({"carried" for each in on_ways if each.carrier is not None})
                kinds.update({"mounted" for each in on_ways if each.sheet.mount})
                kinds.update({"flying" for each in on_ways if each.flies})
                kinds.update({"in a pack" for each in on_ways if each.members > 1})
    assert len(kinds) == 5, kinds


@each_rules
def test_undo_takes_back_one_command_and_redo_restores_it(rules):
    for seed in range(8):
        luck, session = started(seed, rules)
        check_undo_and_redo(luck, session, seed)
