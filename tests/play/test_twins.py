"""Two chases that differ only in a secret are one and the same to the table."""

import pytest

from chasemat.play.narration import plain_story
from tests.chases import pages
from tests.twins import MORE_SECRETS, SECRETS, twins


@pytest.mark.parametrize("secret", SECRETS + MORE_SECRETS)
def test_the_table_cannot_tell_twins_apart_and_the_gm_can(secret):
    lengths, quarries = [], set()
    for moments, prompts in twins(secret, 15):
        one, other = moments[-1]
        assert pages(one.table) == pages(other.table)
        assert plain_story(one.table) == plain_story(other.table)
        assert prompts[0] == prompts[1]
        assert pages(one.gm) != pages(other.gm)
        lengths.append(len(moments))
        quarries.add(sum(figure.side == "fleeing" for figure in one.state.figures.values()))
    assert max(lengths) > 4
    assert max(quarries) > 1
