"""The files in tests/inputs, against the right results in expected.yaml."""

import pytest
import yaml

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Scenario, Sheet, Zone
from chasemat.files.scenario.reader import read_scenario
from tests.files.typed import INPUTS

EXPECTED = yaml.safe_load((INPUTS / "expected.yaml").read_bytes())
ZOE = Sheet("Zoë", "fleeing", at=10, body_save=13)
GUARD = Sheet("Guard", "pursuing", movement=9, control="ask")
CLEAN = Scenario((ZOE, GUARD), title="Café chase", land=Zone.of("city streets"), tightness="close")


def with_guard(**changes):
    return CLEAN.replace(figures=(ZOE, GUARD.replace(**changes)))


@pytest.mark.parametrize("name", ["clean", *EXPECTED["same_as_clean"]])
def test_reads_as_the_clean_file(name):
    # A speed of 25 feet is 10 points, which rolls the same three dice as 9.
    right = with_guard(movement=10) if name == "d20-speed" else CLEAN
    assert read_scenario(INPUTS / f"{name}.yaml") == (right, ())


@pytest.mark.parametrize(("name", "second"), EXPECTED["second_name"].items())
def test_keeps_the_name(name, second):
    assert read_scenario(INPUTS / f"{name}.yaml") == (with_guard(name=second), ())


@pytest.mark.parametrize(("name", "words"), EXPECTED["warns"].items())
def test_warns_and_plays_on(name, words):
    scenario, (warning,) = read_scenario(INPUTS / f"{name}.yaml")
    assert scenario == CLEAN
    place, message = warning.split(": ", 1)
    assert place == f"{name}.yaml, line 12"
    assert all(word in message for word in words)


@pytest.mark.parametrize(("name", "words"), EXPECTED["refused"].items())
def test_refuses_with_the_cause(name, words):
    with pytest.raises(ChaseError) as caught:
        read_scenario(INPUTS / f"{name}.yaml")
    file, message = str(caught.value).split(", ", 1)
    assert file == f"{name}.yaml"
    for word in words:
        assert (f"line {word}:" if word.isdigit() else word) in message
