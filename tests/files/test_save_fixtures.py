"""Format-1 saves and scenarios, which every later release must open. Never write these files again."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from chasemat.api import Chase
from chasemat.files.save_reader import read_save
from chasemat.files.scenario_reader import read_scenario
from chasemat.play import opening
from chasemat.play.commands import Next
from tests.chases import RULES, VIEWS

FOLDER = Path(__file__).parent.parent / "fixtures" / "format-1"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())


def holds(found, expected):
    """Later releases may add keys."""
    if isinstance(expected, dict):
        return all(holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def figures(state):
    return [
        f"{f.name}, {f.status}, {f.how}, {f.at}, {'seen' if f.seen else 'unseen'}"
        for f in state.figures.values()
    ]


@pytest.mark.parametrize("name", EXPECTED)
def test_it_opens_to_the_same_last_state(name):
    session, notices = opening.look_at(FOLDER / name)
    moment, expected = session.moment, EXPECTED[name]
    assert (notices, moment.step.open) == ((), expected["open prompt"])
    assert holds(Chase(moment).state(), expected["state"])
    for view in VIEWS:
        assert figures(moment.page(view).state) == expected[view]
        assert Chase(moment).story(view).startswith(session.header.scenario.title)


@pytest.mark.parametrize("name", [name for name, each in EXPECTED.items() if each["open prompt"]])
def test_an_unfinished_one_plays_on_to_its_end(name, tmp_path):
    session = opening.go_on(Path(shutil.copy(FOLDER / name, tmp_path))).session
    while not session.state.over:
        session.do(Next())
    session.close()
    assert opening.look_at(tmp_path / name).session.state == session.state


@pytest.mark.parametrize("rules", RULES)
def test_a_scenario_reads_as_it_did_when_its_saves_were_made(rules):
    def without_pictures(scenario):  # another Pillow may shrink one to other bytes
        return replace(scenario, figures=[replace(f, portrait=bool(f.portrait)) for f in scenario.figures])

    scenario, warnings = read_scenario(FOLDER / f"{rules}.yaml")
    saved = read_save(FOLDER / f"{rules}-open-prompt.chase").header.scenario
    assert (without_pictures(scenario), warnings) == (without_pictures(saved), ())
    assert saved.figures[0].portrait
