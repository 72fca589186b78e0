import json
from pathlib import Path

import pytest
import yaml

from chasemat.cli import main

FILES = sorted(Path(__file__).parent.glob("*.yaml"))
CASES = [case for file in FILES for case in yaml.safe_load(file.read_text(encoding="utf-8"))]
each_case = pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])


def run(case, faces, folder):
    path = folder / "case.yaml"
    path.write_text(yaml.safe_dump(case["scenario"]), encoding="utf-8")
    return main(
        ["run", str(path), "--dice", " ".join(faces), "--rounds", str(case.get("rounds", 1)), "--json"]
    )


@each_case
def test_a_worked_example_ends_as_written(case, tmp_path, capsys):
    assert run(case, str(case["dice"]).split(), tmp_path) == 0
    state = json.loads(capsys.readouterr().out)
    figures = {figure["name"]: figure for figure in state["figures"]}
    found = {
        key: {field: figures[key][field] for field in wanted} if key in figures else state[key]
        for key, wanted in case["expect"].items()
    }
    assert found == case["expect"]


@each_case
def test_a_worked_example_needs_its_last_face(case, tmp_path, capsys):
    assert run(case, str(case["dice"]).split()[:-1], tmp_path) == 2
    assert "Too few dice" in capsys.readouterr().err
