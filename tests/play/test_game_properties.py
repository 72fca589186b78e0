"""Random chases in each named game, past its own obstacles, with a GM who tries everything."""

from random import Random

import pytest

from chasemat.files.library.party import Party
from chasemat.files.scenario.obstacle_keys import ready_made_obstacles
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.writer import write_scenario
from chasemat.games import games
from chasemat.play import opening
from chasemat.play.narration import plain_story
from chasemat.play.planning import cast
from chasemat.play.planning.games import rule_sets_for
from chasemat.play.planning.plan import Plan
from chasemat.play.session import Session
from chasemat.rules import RULE_SETS
from chasemat.rules.keys import SCALE
from tests.chases import VIEWS, fumble, standing

PLAYED = [
    (name, rules)
    for name, game in games().items()
    for rules in rule_sets_for(game)
    if RULE_SETS[rules].KEYS.uses("at") or RULE_SETS[rules].KEYS.uses("range")
]


def random_scenario(luck, game, rules):
    plan = Plan.new(Party(game, (), rules))
    for sheet in luck.sample(plan.choices(plan.side_of(False)), 2):
        plan = plan.with_added(sheet)
    scenario = luck.choice((plan.scenario, cast.turned_about(plan.scenario)))
    obstacles = zip(range(18, 60, 5), luck.sample(ready_made_obstacles(plan.game), 9), strict=True)
    scenario = scenario.replace(obstacles=tuple(each.replace(at=at) for at, each in obstacles))
    return plan.having(scenario.having(SCALE, luck.choice(("feet", "yards")))).finished()


@pytest.mark.parametrize(("game", "rules"), PLAYED)
def test_a_chase_is_written_saved_and_told(game, rules, tmp_path):
    for seed in range(6):
        luck = Random(seed)
        scenario = random_scenario(luck, game, rules)
        write_scenario(scenario, path := tmp_path / f"{seed}.yaml")
        assert read_scenario(path) == (scenario, ()), seed

        live = Session.start(scenario, seed)
        live.save_to(path.with_suffix(".chase"))
        for _ in range(40):
            fumble(luck, live)
        live.close()
        replayed, notices = opening.look_at(path.with_suffix(".chase"))
        assert (standing(replayed), notices) == (standing(live), ()), seed
        assert not any("None" in plain_story(live.moment.page(view)) for view in VIEWS), seed
