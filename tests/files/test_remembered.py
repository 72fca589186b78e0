"""Settings, the party, and the folders that hold them."""

import json
import os
from pathlib import Path

import platformdirs
import pytest

from chasemat.core.errors import ChaseError
from chasemat.files.disk import folders
from chasemat.files.library.party import Party, load_party, store_party
from chasemat.files.library.settings import Settings, load_settings, store_settings
from tests.keyed import sheet_of

FIXTURES = Path(__file__).parent / "fixtures"
SETTINGS = Settings(2.0, False, False, True, 1, 42.5, True, True, True)
LOOKS = {"control": "ask", "color": "#cc3333", "icon": "rogue"}
ZOE = sheet_of("Zoë", "fleeing", movement=12.8, body_save=2, speed_save=-1, skills={"hide": 5}, **LOOKS)
PARTY = Party("d20", (ZOE,))


@pytest.fixture(autouse=True)
def home(folder, monkeypatch):
    monkeypatch.setenv("CHASEMAT_HOME", str(folder))


def test_chasemat_home_holds_everything(folder):
    places = (folders.chases_folder, folders.settings_file, folders.party_file, folders.exports_folder)
    assert {place().parent for place in places} == {folder}


def test_exports_go_to_documents_or_else_home(folder, monkeypatch):
    monkeypatch.delenv("CHASEMAT_HOME")
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: folder / "Documents")
    assert folders.exports_folder() == Path.home()
    (folder / "Documents").mkdir()
    assert folders.exports_folder() == folder / "Documents"


def test_a_first_run_has_defaults_and_no_notice():
    assert (load_settings(), load_party()) == ((Settings(), None), (Party(), None))


def test_what_is_stored_is_loaded(folder, monkeypatch):
    monkeypatch.setenv("CHASEMAT_HOME", str(folder / "not" / "yet"))
    store_settings(Settings())
    store_settings(SETTINGS)
    store_party(PARTY)
    assert (load_settings(), load_party()) == ((SETTINGS, None), (PARTY, None))
    assert {path.name for path in folders.settings_file().parent.iterdir()} == {"settings.json", "party.json"}


@pytest.mark.parametrize("bom", [b"", b"\xef\xbb\xbf"])
def test_format_1_opens(bom):
    folders.settings_file().write_bytes(bom + (FIXTURES / "settings-format-1.json").read_bytes())
    folders.party_file().write_bytes(bom + (FIXTURES / "party-format-1.json").read_bytes())
    assert (load_settings(), load_party()) == ((SETTINGS, None), (PARTY, None))


@pytest.mark.parametrize(
    "damage",
    [
        *(b"", b"\0" * 64, b"\xff\xfe\xff", b"[]", b"{}", b'{"format": true}', b'{"format": 1, "spe'),
        *(b'{"format": 1, "speed": %s}' % speed for speed in (b"0", b"NaN", b"null", b'"2"', b"true")),
        *(b'{"format": 1, "display": 1.5}', b'{"format": 1, "log": 1}'),
        pytest.param(b"[" * 100_000, id="nested"),
    ],
)
def test_damaged_settings_cost_only_the_settings(folder, damage):
    store_party(PARTY)
    folders.settings_file().write_bytes(damage)
    settings, notice = load_settings()
    assert settings == Settings()
    assert "damaged" in notice
    store_settings(SETTINGS)
    assert (folder / "settings-unread.json").read_bytes() == damage
    assert load_party() == (PARTY, None)


def test_newer_files_are_each_kept_aside(folder):
    for version in (2, 3):
        folders.settings_file().write_text(f'{{"format": {version}}}')
        assert f"format {version}; this one reads format 1" in load_settings()[1]
    assert {path.read_text() for path in folder.iterdir()} == {'{"format": 2}', '{"format": 3}'}


@pytest.mark.parametrize(
    "damage",
    [
        *({"name": ""}, {"name": "a\0"}, {"side": "left"}, {"movement": 0}, {"movement": float("nan")}),
        *({"at": -1}, {"skills": {"hide": 999}}, {"color": "red"}, {"icon": "../x"}, {"portrait": "!"}),
    ],
)
def test_a_damaged_party_is_kept_aside(folder, damage):
    sheet = {"name": "Zoë", "side": "fleeing"} | damage
    folders.party_file().write_text(json.dumps({"format": 1, "sheets": [sheet]}))
    party, notice = load_party()
    assert party == Party()
    assert str(folder / "party-unread.json") in notice


def test_a_refusing_disk_keeps_the_old_settings(folder, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    store_settings(SETTINGS)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ChaseError, match="No space left"):
        store_settings(Settings())
    assert load_settings() == (SETTINGS, None)
    assert list(folder.iterdir()) == [folders.settings_file()]
