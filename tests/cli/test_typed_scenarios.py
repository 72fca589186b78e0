"""tests/inputs/expected.yaml, through the command."""

import json
from pathlib import Path

import pytest
import yaml

INPUTS = Path(__file__).parent.parent / "inputs"
EXPECTED = yaml.safe_load((INPUTS / "expected.yaml").read_bytes())


@pytest.fixture
def run(chasemat):
    return lambda name: chasemat("run", INPUTS / f"{name}.yaml", "--seed", 1, "--json")


def has_words(message, words):
    return all(word.lower() in message.replace(str(INPUTS), "").lower() for word in words)


@pytest.mark.parametrize("name", EXPECTED["same_as_clean"])
def test_it_plays_as_the_clean_file_does(run, name):
    assert run(name)[:2] == (0, run("clean").out)


@pytest.mark.parametrize(("name", "second"), EXPECTED["second_name"].items())
def test_a_name_stays_as_typed(run, name, second):
    assert json.loads(run(name).out)["figures"][1]["name"] == second


@pytest.mark.parametrize(("name", "words"), EXPECTED["warns"].items())
def test_it_warns_and_plays(run, name, words):
    status, out, err = run(name)
    assert (status, out) == (0, run("clean").out)
    assert has_words(err, words)


@pytest.mark.parametrize(("name", "words"), EXPECTED["refused"].items())
def test_it_is_refused(run, name, words):
    status, out, err = run(name)
    assert (status, out) == (2, "")
    assert has_words(err, words)
