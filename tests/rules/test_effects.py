"""Every declared effect is written, read back, worded, put in a form and applied."""

from itertools import product

import pytest

from chasemat.core.cards import Card
from chasemat.core.deeds import ReadyDeed
from chasemat.core.effects import NOTHING, Condition, Damage, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Obstacle
from chasemat.files.saves.stored import check_sheet
from chasemat.files.scenario.effect_keys import read_effect, write_effect
from chasemat.files.yaml.nodes import Fields, Source
from chasemat.files.yaml.reader import read_yaml
from chasemat.files.yaml.style import to_yaml
from chasemat.play import deeds
from chasemat.rules import RULE_SETS
from chasemat.rules.kit.effects import EFFECTS, effect_parts, effect_words, form_fields, ruling_of, rulings
from chasemat.ui.forms.cards import CardForm
from chasemat.ui.forms.route import ObstacleForm
from tests.courses import HARE, HOUND, Playing, course, walls
from tests.plain_deed import plain_deed
from tests.rules.game import Game, pursuer, quarry
from tests.window import Window

# A value for each field of Effect, and its words under the track rules.
SAMPLES = {
    "tightness": ("tight", "good cover for all"),
    "next_check": (-2, "−2 on the next check"),
    "opponent_loses_action": (True, "opponent loses its next Dash"),
    "gain": (-1, "lose 10 ft"),
    "fatigue": (2, "+2 fatigue"),
    "out": (True, "out of the chase"),
    "stop": (True, "stopped for this turn"),
    "held": (2, "held for 2 turns"),
    "thrown": (True, "a rider is thrown"),
    "damage": (Damage(2, 6, -1), "2d6-1 damage"),
    "prone": (True, "prone"),
    "lose": (20, "lose 20 ft"),
    "condition": (
        Condition("", 2, "slower", -3, "disadvantage", True),
        "slower, −3 on d20s, disadvantage, flies for 2 rounds",
    ),
}
each_kind = pytest.mark.parametrize("kind", EFFECTS, ids=lambda kind: kind.key)
each_rule_set = pytest.mark.parametrize("rules", list(RULE_SETS))


def sample(kind):
    return Effect(**{kind.key: SAMPLES[kind.key][0]})


def race(rules):
    if rules == "points":  # with a point in the pool, for an effect to take
        hound = HOUND | {"control": "auto", "mount": "riding horse"}
        return Playing(course([HARE, hound], walls(points=3))).round("15")
    return Game(
        quarry(at=30), pursuer(at=10, range="medium", mount=pursuer("Horse")), rules=rules, save_dc=10
    )


@pytest.fixture
def window():
    with Window((960, 540)) as window:
        yield window


def test_each_field_of_an_effect_has_one_declaration_and_a_sample():
    assert sorted(kind.key for kind in EFFECTS) == sorted(Effect.__struct_fields__) == sorted(SAMPLES)
    assert all(kind.causes for kind in EFFECTS)


@each_kind
def test_it_is_written_and_read_back(kind, tmp_path):
    path = tmp_path / "effect.yaml"
    for cause in kind.causes:
        path.write_text(to_yaml(write_effect(sample(kind), cause)), encoding="utf-8")
        source = Source(path)
        assert (read_effect(read_yaml(source), cause), source.warnings) == (sample(kind), [])


@each_kind
@pytest.mark.parametrize("text", ["many", "1000000", "slower for 100 rounds"])
def test_a_bad_value_is_refused(kind, text):
    for cause in kind.causes:
        with pytest.raises(ChaseError, match=kind.key):
            read_effect(Fields.of({kind.key: text}).whole, cause)


@each_kind
def test_only_its_own_causes_can_have_it(kind):
    for cause in {"card", "obstacle", "deed"} - set(kind.causes):
        with pytest.raises(ChaseError, match="unknown key"):
            read_effect(Fields.of({kind.key: kind.write(SAMPLES[kind.key][0])}).whole, cause)


@each_kind
def test_it_is_worded(kind):
    assert effect_words(sample(kind), RULE_SETS["track"], RULE_SETS["track"].BOARD) == SAMPLES[kind.key][1]
    assert all(effect_words(sample(kind), rules, rules.BOARD) for rules in RULE_SETS.values())


def test_several_are_worded_with_the_ground_gained_first_and_the_feet_lost_last():
    dash = RULE_SETS["dash"]
    assert effect_words(Effect(next_check=2, gain=1), dash, dash.BOARD) == "gain 10 ft, +2 on the next check"
    assert effect_words(Effect(lose=10, fatigue=1), dash, dash.BOARD) == "+1 exhaustion, lose 10 ft"


def test_each_is_shown_in_its_forms_and_read_from_them(window):
    scenario = race("dash").state.scenario
    for kind in EFFECTS:
        card, obstacle = Card("Pigeons", effect=sample(kind)), Obstacle(40, failure=sample(kind))
        if "card" in kind.causes:
            assert CardForm(window.app, scenario, card, print).so_far() == card
        if "obstacle" in kind.causes:
            assert ObstacleForm(window.app, scenario, obstacle, print, False).so_far() == obstacle


def test_a_form_uses_the_words_of_the_rule_set():
    labels = [label for _, label, _ in form_fields("obstacle", "failure", RULE_SETS["dash"])]
    assert labels[:4] == [f"Failure, {each}" for each in ("feet lost", "stops", "turns held", "exhaustion")]


@each_kind
@each_rule_set
def test_it_changes_the_chase_when_it_is_applied(kind, rules):
    def after(effect):
        game = race(rules)
        return game.do(plain_deed(game.state, None, "Spell", targets=[1], effect=effect.named("Spell"))).state

    assert after(sample(kind)) != after(NOTHING)


@each_rule_set
def test_the_deed_panel_offers_it_and_its_dials_keep_its_word(rules):
    rules = RULE_SETS[rules]
    offered = rulings("Curse", rules)
    able = {kind for kind in EFFECTS if "deed" in kind.causes and (rules.FATIGUE or kind.key != "fatigue")}
    assert {kind for effect in offered.values() for kind, _ in effect_parts(effect)} == able
    for word, effect in offered.items():
        for kind, value in effect_parts(effect):
            for _, less, more in kind.dials(value, rules, rules.BOARD):
                assert more not in (less, value)
                assert {ruling_of(Effect(**{kind.key: each}), rules) for each in (less, more)} == {word}


@each_rule_set
def test_a_deed_can_be_kept_at_either_end_of_every_dial(rules):
    game, rules = race(rules), RULE_SETS[rules]
    for effect, way in product(rulings("Curse", rules).values(), (1, 2)):
        for kind, value in effect_parts(effect):
            for dial in range(len(kind.dials(value, rules, rules.BOARD))):
                while (turned := kind.dials(value, rules, rules.BOARD)[dial][way]) != value:
                    value = turned
            deed = ReadyDeed("spell", "Curse", Effect(**{kind.key: value}))
            sheet = game.do(deeds.learn(game.state, 1, deed)).state.figures[1].sheet
            check_sheet(sheet)  # as a save does, when it is written and when it is opened
            assert sheet.deeds == (deed,)


def test_a_gain_that_was_kept_on_a_route_is_not_shrunk_by_turning_it_up_on_bands():
    ((kind, value),), rules = effect_parts(Effect(gain=9)), RULE_SETS["increments"]
    assert kind.dials(value, rules, rules.BOARD) == [("9 increments", 8, 9)]
