"""Whatever becomes of the open save, no round is lost, and the GM is told."""

import os
import shutil
import tempfile
from threading import Timer

import pytest

from chasemat.files.disk import writing
from chasemat.play import opening
from chasemat.play.commands import Next, Undo
from chasemat.play.engine import Engine
from tests.chases import chase, pursuer, quarry, standing
from tests.systems import moves_an_open_file

SCENARIO = chase(quarry(at=60, movement=3), pursuer(movement=3), give_up=1000).header.scenario


def replace_with_a_copy(path, older):
    shutil.copy(path, path.with_suffix(".tmp"))
    path.with_suffix(".tmp").replace(path)


def move_to_another_disk(path, older):
    shutil.copy(path, path.with_name("far away.chase"))
    path.unlink()


def change_a_byte(path, older):
    path.write_bytes(path.read_bytes().replace(b"Hare", b"Mare"))
    os.utime(path, (1e9, 1e9))


MOVES = {
    "deleted": lambda path, older: path.unlink(),
    "renamed": lambda path, older: path.rename(path.with_name("b.chase")),
    "its folder deleted": lambda path, older: shutil.rmtree(path.parent),
    "replaced with a copy": replace_with_a_copy,
    "moved to another disk": move_to_another_disk,
}
CHANGES = {
    "an older copy put over it": lambda path, older: path.write_bytes(older),
    "emptied": lambda path, older: path.write_bytes(b""),
    "added to": lambda path, older: path.write_bytes(path.read_bytes() + b"more"),
    "changed at the same size": change_a_byte,
}


@pytest.fixture
def playing(folder):
    """A session after two rounds, and its file as it was after one."""
    session = opening.new_chase(SCENARIO, 1, folder / "a.chase").session
    session.do(Next())
    older = session.writer.path.read_bytes()
    session.do(Next())
    yield session, older
    session.close()


def files(folder):
    return {path: path.read_bytes() for path in folder.glob("*")}


@pytest.mark.parametrize("command", [Next(), Undo()])
@pytest.mark.parametrize(
    "mishap", [*(pytest.param(each, marks=moves_an_open_file) for each in MOVES), *CHANGES]
)
def test_the_step_that_is_shown_is_in_a_whole_save_and_no_other_file_is_touched(
    playing, folder, home, mishap, command
):
    session, older = playing
    engine = Engine(session)
    (MOVES | CHANGES)[mishap](folder / "a.chase", older)
    left = files(folder)
    updates = []
    for revision, each in enumerate((command, Next())):
        engine.send(each, revision)
        updates.append(engine.updates.get(timeout=60))
        kept, notices = opening.look_at(updates[-1].save)
        assert (standing(kept), notices) == (standing(session), ())
    engine.close()
    first, second = updates
    assert "a.chase" in first.notice and str(first.save) in first.notice
    assert (second.notice, second.save, second.unsaved) == (None, first.save, None)
    assert (files(folder), list(files(home / "chases"))) == (left, [first.save])


@moves_an_open_file
def test_a_save_lost_after_the_last_step_is_written_again_on_leaving(playing, folder, home, caplog):
    session, _ = playing
    engine = Engine(session)
    (folder / "a.chase").unlink()
    engine.close()
    [rescued] = files(home / "chases")
    assert standing(opening.look_at(rescued).session) == standing(session)
    assert str(rescued) in caplog.text


def test_a_save_that_only_got_a_new_time_goes_on(playing, folder):
    session, _ = playing
    os.utime(folder / "a.chase", (1e9, 1e9))
    session.do(Next())
    assert (session.writer.path, session.saving.take_notices()) == (folder / "a.chase", [])


@moves_an_open_file
def test_with_nowhere_to_write_the_chase_is_called_unsaved(playing, folder, home):
    session, _ = playing
    (home / "chases").touch()
    (folder / "a.chase").unlink()
    session.do(Next())
    assert (session.state.played, session.writer) == (3, None)
    assert "a.chase was moved or deleted. Cannot write" in session.saving.unsaved


def test_a_chase_that_was_not_being_saved_is_written_on_leaving_if_it_can_be(home):
    (home / "chases").touch()
    session = opening.new_chase(SCENARIO).session
    session.do(Next())
    assert session.saving.unsaved
    (home / "chases").unlink()
    Engine(session).close()
    [rescued] = files(home / "chases")
    assert standing(opening.look_at(rescued).session) == standing(session)


def test_two_machines_that_play_one_save_each_keep_their_chase(playing, folder, tmp_path, monkeypatch):
    here, _ = playing
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))  # so that neither sees the other's lock
    there = opening.go_on(folder / "a.chase").session
    assert there.writer.path == here.writer.path
    for session, command in ((here, Next()), (there, Undo()), (here, Next()), (there, Next())):
        session.do(command)
    for session in (here, there):
        assert standing(opening.look_at(session.writer.path).session) == standing(session)
    there.close()


def test_a_save_waits_for_another_copy_that_is_removing_its_old_lock(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "_SWEEP", 60)  # so that a busy machine cannot outlast it
    (path := tmp_path / "a.chase").touch()
    sweep = writing.lock_open_file(path.stat())
    Timer(0.05, sweep.close).start()
    session = chase()
    session.save_to(path, claimed=True)
    session.close()
    assert opening.look_at(path).session.state == session.state


def test_lock_files_do_not_pile_up(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    in_play = opening.new_chase(SCENARIO).session
    [held] = files(tmp_path)
    left_by_a_crash, not_ours = tmp_path / "chasemat-1-2.lock", tmp_path / "chasemat-notes.lock"
    for path in (held, left_by_a_crash, not_ours):
        path.touch()
        os.utime(path, (1e9, 1e9))
    opening.new_chase(SCENARIO).session.close()
    assert set(files(tmp_path)) == {held, not_ours}
    in_play.close()
    assert set(files(tmp_path)) == {not_ours}
