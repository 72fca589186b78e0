"""A game offers nothing that belongs to another."""

import pytest

from chasemat.files.library.bestiary import usual_mounts
from chasemat.files.library.ready_made import ready_made_for
from chasemat.files.scenario.deed_keys import ready_deeds
from chasemat.files.scenario.keyed import Options


@pytest.mark.parametrize("game", ["old-school", "basic fantasy"])
def test_an_old_school_game_offers_nothing_of_a_later_edition(game):
    options = Options(named_game=game)
    offered = {
        each.name for each in (*ready_made_for(options), *usual_mounts(options), *ready_deeds(options.game))
    }
    assert {"Horse", "Mule", "Sleep"} <= offered and not offered & {"Ranger", "Shaken", "Pony"}


def test_fifth_edition_has_its_pony():
    assert "Pony" in [each.name for each in usual_mounts(Options(named_game="fifth", save_dc=15))]
