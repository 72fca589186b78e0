"""Play that goes on in a save of an older format leaves a whole one of today's format in its place."""

import errno
import json
import os
import shutil
import stat
from pathlib import Path

import pytest

from chasemat.files.saves.format import FORMAT
from chasemat.files.saves.reader import read_save
from chasemat.play import opening
from chasemat.play.commands import Next
from tests.chases import standing
from tests.make_save_fixtures import FIXTURES
from tests.systems import unix_permissions

OLDER = [path for format in range(1, FORMAT) for path in sorted(FIXTURES.glob(f"format-{format}/*.chase"))]
MID_TURN = FIXTURES / "format-1" / "track-open-prompt.chase"


def format_of(path):
    return json.loads(path.read_bytes().splitlines()[0])["format"]


@pytest.fixture
def old(folder):
    return Path(shutil.copyfile(MID_TURN, folder / "old.chase"))


@pytest.mark.parametrize("fixture", OLDER, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_record_is_kept_and_play_goes_on_in_the_same_file(fixture, folder):
    path = Path(shutil.copyfile(fixture, folder / "old.chase"))
    session = opening.go_on(path).session
    session.do(Next())
    session.close()
    before, after = read_save(fixture), read_save(path)
    assert (f"format-{format_of(fixture)}", format_of(path), after.damage) == (
        fixture.parent.name,
        FORMAT,
        None,
    )
    assert (after.header, after.records[: len(before.records)]) == (before.header, before.records)
    assert (after.records, list(folder.iterdir())) == (session.records, [path])


def test_watching_leaves_it_as_it_is(old):
    opening.look_at(old)
    assert old.read_bytes() == MID_TURN.read_bytes()


@unix_permissions
def test_it_keeps_its_link_its_permissions_and_its_lock(old, folder):
    old.chmod(0o640)
    link = folder / "link.chase"
    link.symlink_to(old)
    session = opening.go_on(link).session
    second, notices = opening.go_on(old)
    second.close()
    session.close()
    assert (link.is_symlink(), stat.S_IMODE(old.stat().st_mode), format_of(old)) == (True, 0o640, FORMAT)
    assert "another chasemat window" in notices[0]


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_an_upgrade_that_fails_leaves_the_old_file_and_play_goes_on_in_a_new_one(
    old, folder, monkeypatch, call
):
    real = getattr(os, call)

    def fails_once(*arguments):
        monkeypatch.setattr(os, call, real)
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, call, fails_once)
    session, notices = opening.go_on(old)
    session.do(Next())
    written = session.writer.path
    session.close()
    assert (list(folder.iterdir()), old.read_bytes()) == ([old], MID_TURN.read_bytes())
    assert "No space left" in notices[0]
    assert standing(opening.look_at(written).session) == standing(session)
