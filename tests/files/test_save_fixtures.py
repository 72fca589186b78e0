"""Files of each format, which every later release must open. Never write them again."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import asdict

from chasemat.core.scenario import Sheet
from chasemat.files.library.own_figures import OwnFigure, load_own_figures
from chasemat.files.library.party import Party, load_party
from chasemat.files.library.settings import Settings, load_settings
from chasemat.files.saves.format import FORMAT
from chasemat.files.saves.reader import read_save
from chasemat.files.saves.stored import flat
from chasemat.files.scenario.reader import read_scenario
from chasemat.play import opening
from chasemat.play.commands import Next, Redo, Undo
from chasemat.rules import rules_of
from chasemat.rules.kit.deed_events import Restated
from tests.chases import events
from tests.keyed import sheet_of
from tests.make_save_fixtures import FIXTURES, not_held

FOLDER = FIXTURES / "format-1"
FORMAT_1_RULES = ("track", "increments")
EXPECTED = {
    f"{path.parent.name}/{name}": expected
    for path in sorted(FIXTURES.glob("format-*/expected*.json"))
    for name, expected in json.loads(path.read_bytes()).items()
}


def holds(found, expected):
    """Later releases may add keys."""
    if isinstance(expected, dict):
        return all(holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def without_pictures(scenario):
    """Another Pillow may shrink one to other bytes."""
    map = scenario.land.map
    return scenario.replace(
        figures=[f.replace(portrait=bool(f.portrait)) for f in scenario.figures],
        land=scenario.land.replace(map=map and map.replace(picture="")),
    )


def test_every_kind_of_event_is_in_a_save_of_the_current_format():
    """For a new event, add a chase to tests/rare_events.py and run `python -m tests.make_save_fixtures`."""
    folder = FIXTURES / f"format-{FORMAT}"
    # No save holds this one, since it is made for the table's view when a chase is played or opened.
    assert not_held(folder) == {"Restated"}
    table = opening.look_at(folder / "track-held-out-of-sight.chase").session.moment.table
    assert [each.held for each in events(table, Restated)] == [1]


@pytest.mark.parametrize("name", [name for name, each in EXPECTED.items() if each["open prompt"]])
def test_an_unfinished_one_plays_on_to_its_end(name, tmp_path):
    session = opening.go_on(Path(shutil.copy(FIXTURES / name, tmp_path))).session
    written = session.writer.path
    for _ in range(2000):
        if session.state.over:
            break
        session.do(Next())
    session.close()
    assert session.state.over
    assert opening.look_at(written).session.state == session.state


@pytest.mark.parametrize("rules", FORMAT_1_RULES)
def test_a_scenario_reads_as_it_did_when_its_saves_were_made(rules):
    scenario, warnings = read_scenario(FOLDER / f"{rules}.yaml")
    saved = read_save(FOLDER / f"{rules}-open-prompt.chase").header.scenario
    assert (without_pictures(scenario), warnings) == (without_pictures(saved), ())
    assert saved.figures[0].portrait


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("format-2/*.yaml")), ids=lambda path: path.name)
def test_a_format_2_scenario_reads_as_its_save_holds_it(path):
    scenario, saved = read_scenario(path).scenario, read_save(path.with_suffix(".chase")).header.scenario
    assert scenario.replace(deck=saved.deck) == saved
    # Its deck is the bundled one, which has more cards, and says what each needs of a figure.
    assert set(saved.deck) <= {card.replace(needs=()) for card in scenario.deck}


@pytest.mark.parametrize("rules", ["track", "increments", "dash"])
def test_a_scenario_from_the_editor_opens_with_its_map_and_portrait(rules):
    scenario, warnings = read_scenario(FIXTURES / "format-2" / "editor" / f"{rules}.yaml")
    saved = read_save(FIXTURES / "format-2" / f"editor-{rules}.chase").header.scenario
    # Its deck is the bundled one, which may grow.
    assert (without_pictures(scenario.replace(deck=saved.deck)), warnings) == (without_pictures(saved), ())
    assert scenario.figures[0].portrait and scenario.land.map.picture


@pytest.mark.parametrize("name", [name for name, each in EXPECTED.items() if "asks" in each])
def test_a_half_played_turn_waits_at_its_question_unless_its_rules_were_corrected(name, tmp_path):
    session, notices = opening.go_on(Path(shutil.copy(FIXTURES / name, tmp_path)))
    session.close()
    tip, waiting = session.history.tip, session.waiting()
    if tip.rules_version == rules_of(session.header.scenario).VERSION:
        assert ([waiting.prompt.figure, waiting.prompt.purpose], notices) == (EXPECTED[name]["asks"], ())
    elif waiting:
        assert (session.moment, notices) == (tip.moment, ())
    else:
        assert (session.moment, "starts again" in notices[0]) == (tip.moment.between_turns(), True)


@pytest.mark.parametrize("rules", FORMAT_1_RULES)
def test_a_figures_edits_can_still_be_undone_and_redone(rules):
    session = opening.look_at(FOLDER / f"{rules}-edit-undo-redo.chase").session
    edited = session.state.figures[1]
    assert (edited.name, edited.fatigue, edited.sheet.skills) == ("Renamed", 2, {"hide": 7})
    names = []
    for command in (Redo(), Undo(), Undo()):
        session.do(command)
        names.append(session.state.figures[1].name)
    assert names == ["Taken back", "Renamed", session.header.scenario.figures[1].name]


def test_the_settings_and_a_party_with_every_field_open_whole(home):
    for name in ("settings.json", "party.json"):
        shutil.copy(FOLDER / name, home)
    window = {"speed": 2.0, "motion": False, "log": False, "locked": True}
    table = {"table": True, "display": 1, "diagonal": 42.5, "one_inch": True, "turned": True}
    assert load_settings() == (Settings(**window, **table), None)
    zoe = sheet_of(
        "Zoë 盗賊",
        "fleeing",
        at=7,
        range="long",
        movement=12.8,
        body_save=2,
        speed_save=-1,
        skills={"hide": 5, "sleight of hand": -2},
        strength=3,
        initiative=4,
        run=True,
        stunt="hide",
        rest_at=3,
        hides=False,
        control="ask",
        dice="table",
        color="#cc3333",
        icon="rogue",
        portrait=json.loads((FOLDER / "party.json").read_bytes())["sheets"][0]["portrait"],
    )
    assert zoe.portrait
    assert load_party() == (Party("d20", (zoe, Sheet("Brannoc", "pursuing"))), None)


def test_what_was_remembered_beside_format_2_opens_whole(home):
    for name in ("settings.json", "party.json", "figures.json"):
        shutil.copy(FIXTURES / "format-2" / name, home)
    display = {"display": 1, "display_name": "HDMI-1", "one_display": True, "arrow_clicker": True}
    assert load_settings() == (Settings(**display, both_edges=True, tray=True, one_screen=True), None)
    abilities = {"dexterity": 4, "constitution": 2, "intelligence": -1, "wisdom": 1, "charisma": 3}
    crows = Sheet("Crows", "pursuing", dice="all", flies=True, pack=6, morale=7, **abilities)
    assert load_party() == (Party("fifth", (crows,), "dash"), None)
    assert load_own_figures() == ([OwnFigure(crows, True)], None)


def test_what_the_release_of_format_2_remembered_opens_whole(home):
    shutil.copytree(FIXTURES / "format-2" / "home", home, dirs_exist_ok=True)
    stored = {path.stem: json.loads(path.read_bytes()) for path in home.glob("*.json")}
    (settings, _), (party, _), (own, _) = loaded = load_settings(), load_party(), load_own_figures()
    assert [notice for _, notice in loaded] == [None] * 3
    game = {"d20": party.game != "old-school", "edition": party.game.replace("fifth", "fifth edition")}
    found = {
        "settings": asdict(settings),
        "party": asdict(party) | game | {"sheets": [flat(sheet) for sheet in party.sheets]},
        "figures": {"figures": [{"d20": each.d20, "sheet": flat(each.sheet)} for each in own]},
    }
    for name, each in found.items():
        assert holds({"format": 1} | each, stored[name]), name
