import pytest

from chasemat.core.effects import Condition, Effect
from chasemat.core.events import Checked
from tests.plain_deed import plain_deed
from tests.rules.test_dash import ORDER, chase, hare, hound


@pytest.mark.parametrize(
    ("keys", "edges", "passive"),
    [
        ({"wisdom": 1}, (), 11),
        ({"wisdom": 1, "passive_perception": 18}, (), 18),
        ({"passive_perception": 18}, ("disadvantage",), 13),
        ({"skills": {"perception": 3}}, ("advantage",), 18),
        ({}, ("advantage", "advantage"), 15),
        ({}, ("advantage", "advantage", "disadvantage"), 10),
    ],
)
def test_stealth_must_beat_the_sheets_passive_perception_with_its_conditions(keys, edges, passive):
    played = chase(hare(feet=2000), hound(**keys), terrain="city streets").turn(ORDER)
    for number, edge in enumerate(edges):
        spell = Effect(condition=Condition(f"Spell {number}", 5, edge=edge))
        played.do(plain_deed(played.state, None, "Spell", targets=[1], effect=spell))
    played.round("1 1 1")  # the dice of sight, and Stealth
    assert [each.dc for each in played.events(Checked) if each.purpose == "Stealth"] == [passive + 1]
