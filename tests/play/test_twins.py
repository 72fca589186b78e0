"""Two chases that differ only in a secret are one and the same to the table."""

import gc
from types import ModuleType

import pytest

from chasemat.core.scenario import PublicSheet, Sheet
from chasemat.play.history import Moment
from chasemat.play.narration import plain_story
from chasemat.play.table_feed import TableFeed
from tests.chases import events, pages
from tests.twins import MADE_TWINS, MORE_SECRETS, MOUNT_SECRETS, SECRETS, WAY_SECRETS, twins

SECRET_WORDS = {"He has the key.", "The ferry leaves", "Somebody else", "#123456", "Smugglers' passage"}
_CODE = (type, ModuleType)


def reachable(root):
    """Every object that any chain of attributes or items leads to, by its id."""
    found, todo = {}, [root]
    while todo:
        met = {id(each): each for each in todo}
        new = {n: each for n, each in met.items() if n not in found and not isinstance(each, _CODE)}
        found |= new
        todo = gc.get_referents(*new.values())
    return found


def the_gms(view, moment):
    """Whatever the view leads to that is for the GM alone."""
    pages_and_states = {id(each) for page in moment.gm.back() for each in (page, page.state)}
    return [
        each
        for number, each in reachable(view).items()
        if number in pages_and_states
        or isinstance(each, Moment)
        or callable(each)
        or (isinstance(each, str) and each in SECRET_WORDS)
        or (
            isinstance(each, Sheet)
            and each.side == moment.state.hidden_side
            and not isinstance(each, PublicSheet)
        )
    ]


def test_the_walk_finds_a_secret_behind_a_link():
    _, moment = twins("notes", 1)[0].moments[-1]
    assert "He has the key." in the_gms(TableFeed().follow(moment, None).replace(page=moment.gm), moment)


@pytest.mark.parametrize("secret", SECRETS + MORE_SECRETS + MOUNT_SECRETS + WAY_SECRETS)
def test_the_table_cannot_tell_twins_apart_and_the_gm_can(secret):
    lengths, quarries = [], set()
    for moments, prompts in twins(secret, 8 if secret in MOUNT_SECRETS + WAY_SECRETS else 15):
        one, other = moments[-1]
        assert pages(one.table) == pages(other.table)
        assert plain_story(one.table) == plain_story(other.table)
        views = [TableFeed().follow(each, None) for each in (one, other)]
        assert views[0] == views[1]
        assert the_gms(views[1], other) == []
        assert prompts[0] == prompts[1]
        assert pages(one.gm) != pages(other.gm)
        lengths.append(len(moments))
        quarries.add(sum(figure.side == "fleeing" for figure in one.state.figures.values()))
    assert max(lengths) > 4
    assert max(quarries) > 1


@pytest.mark.parametrize("secret", MADE_TWINS)
def test_no_question_key_or_number_tells_of_a_secret(secret):
    one, other = (MADE_TWINS[secret](second) for second in (False, True))
    views = [
        TableFeed().follow(each.moment, each.waiting() and each.waiting().prompt) for each in (one, other)
    ]
    assert views[0] == views[1]
    assert events(one.moment.table) == events(other.moment.table)
    assert views[0].prompt or views[0].page.events
    assert pages(one.moment.gm) != pages(other.moment.gm)


def test_a_hidden_gap_changes_only_autos_answer():
    near, far = (MADE_TWINS["a hidden gap"](second).waiting().prompt for second in (False, True))
    assert (near.auto, far.auto) == ("no dash", "dash")
    assert near.options[-1].label == "Dash while free"
