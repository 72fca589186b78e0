"""Names that Windows refuses or misreads, wherever one can be typed, and the way to another drive."""

import pytest

from chasemat.cli import main
from chasemat.core.errors import ChaseError
from chasemat.files.disk import file_names
from chasemat.files.disk.bundled import EXAMPLE_SAVE
from chasemat.files.disk.folders import drives
from chasemat.files.scenario.writer import write_scenario
from chasemat.ui.dialogs.files import choose_file, choose_new_file
from tests.gm import made

REFUSED = [
    ("Act 2: the docks", "with : in it", "Act 2 the docks"),
    ("A: the docks", "with : in it", "A the docks"),
    ("Who?", "with ? in it", "Who"),
    ("con", "such as", "con_"),
    ("NUL", "such as", "NUL_"),
]


@pytest.fixture(autouse=True)
def as_on_windows(monkeypatch):
    monkeypatch.setattr(file_names, "STRICT", True)


@pytest.mark.parametrize(("name", "cause", "better"), REFUSED)
def test_the_chooser_says_why_and_takes_the_name_that_it_offers(gm, tmp_path, name, cause, better):
    chosen = []
    choose_new_file(gm.app, "Save", tmp_path / "a.chase", chosen.append)
    gm.fill("file name", name)
    gm.key("return")
    assert cause in gm.dialog.words and f'"{better}" would do' in gm.dialog.words
    gm.click("OK")
    gm.fill("file name", better)
    gm.key("return")
    assert chosen == [tmp_path / f"{better}.chase"]


@pytest.mark.parametrize("name", ["Act 2: the docks", "con"])
def test_nothing_is_written_under_such_a_name(tmp_path, capsys, name):
    assert main(["run", "wolves", "--save", str(tmp_path / f"{name}.chase")]) == 2
    assert main(["export", str(EXAMPLE_SAVE), str(tmp_path / f"{name}.md")]) == 2
    assert capsys.readouterr().err.count("Windows allows no file name") == 2
    with pytest.raises(ChaseError, match="Windows allows no file name"):
        write_scenario(made(), tmp_path / name / "a.yaml")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("title", "stem"), [("Con", "con_"), ("Act 2: Aux", "act-2-aux"), ("?", "chase")])
def test_a_title_gives_a_name_that_any_system_takes(title, stem):
    assert file_names.file_stem(title) == stem


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("चोर का पीछा", "चोर-का-पीछा"),
        ("ไล่ล่าที่ท่าเรือ", "ไล่ล่าที่ท่าเรือ"),
        ("Zoe\u0308 flees", "zoë-flees"),
        ("⚔\ufe0f Duel", "duel"),
    ],
)
def test_a_letter_keeps_its_marks(title, stem):
    assert file_names.file_stem(title) == stem


def test_the_chooser_goes_to_any_drive(gm):
    choose_file(gm.app, "Open", [".yaml"], print)
    for drive in drives():
        gm.click("Drives")
        gm.click(drive.name or str(drive))
        assert gm.dialog.folder == drive
