import os
from datetime import date, datetime
from threading import Event

import pytest

from chasemat.files.disk import bundled
from chasemat.files.disk.folders import chases_folder
from chasemat.files.scenario.reader import read_scenario
from chasemat.play.headless import run_on_auto
from chasemat.play.opening import look_at
from chasemat.play.recent import RecentChases

NOON = datetime(2025, 3, 9, 12).timestamp()


@pytest.fixture(autouse=True)
def example(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "EXAMPLE_SAVE", tmp_path / "example.chase")
    return bundled.EXAMPLE_SAVE


def save(path, rounds=2, days_ago=0):
    path.parent.mkdir(parents=True, exist_ok=True)
    run_on_auto(read_scenario("cutpurse").scenario, 1, None, rounds, path)
    os.utime(path, (NOON - days_ago * 86400,) * 2)
    return path


def everything():
    recent = RecentChases()
    while not recent.all_read:
        recent.read_next()
    return recent.chases


def test_with_no_folder_there_is_only_the_example(example):
    assert everything() == []
    save(example)
    assert [(chase.path, chase.when(date.today())) for chase in everything()] == [(example, "An example")]


def test_the_newest_comes_first_with_its_date(example):
    for name, days_ago in (("a", 1), ("b", 0), ("c", 5)):
        save(chases_folder() / f"{name}.chase", days_ago=days_ago)
    save(example)
    assert [(chase.path.stem, chase.when(date(2025, 3, 9))) for chase in everything()] == [
        ("b", "Today, 12:00"),
        ("a", "Yesterday, 12:00"),
        ("c", "4 March 2025, 12:00"),
        ("example", "An example"),
    ]


def test_a_chase_is_shown_as_the_table_knows_it():
    path = save(chases_folder() / "a.chase", rounds=1)
    [chase] = everything()
    moment = look_at(path).session.moment
    assert chase.page.state == moment.table.state != moment.gm.state
    assert chase.outcome == "Still running after 1 round"


def test_untouched_and_unreadable_saves_are_left_out_and_a_torn_one_is_kept():
    folder = chases_folder()
    whole = save(folder / "whole.chase").read_bytes()
    (folder / "torn.chase").write_bytes(whole[:-9])
    (folder / "untouched.chase").write_bytes(whole.splitlines(keepends=True)[0])
    (folder / "empty.chase").touch()
    (folder / "junk.chase").write_bytes(b"\xff\x00junk")
    (folder / "folder.chase").mkdir()
    (folder / "notes.txt").write_bytes(whole)
    assert [chase.path.stem for chase in everything()] == ["torn", "whole"]


def test_saves_are_read_one_at_a_time():
    whole = save(chases_folder() / "first.chase").read_bytes()
    for number in range(300):
        (chases_folder() / f"{number}.chase").write_bytes(whole)
    recent = RecentChases()
    assert recent.chases == []
    while not recent.chases:
        recent.read_next()
    assert (len(recent.chases), recent.all_read) == (1, False)


def test_nobody_waits_for_a_save_that_is_slow_to_read(monkeypatch):
    path, may_finish = save(chases_folder() / "long.chase"), Event()
    monkeypatch.setattr("chasemat.play.recent.look_at", lambda path: may_finish.wait(60) and look_at(path))
    recent = RecentChases()
    for _ in range(3):
        recent.read_next()
    assert (recent.chases, recent.all_read) == ([], False)
    may_finish.set()
    while not recent.all_read:
        recent.read_next()
    assert [chase.path for chase in recent.chases] == [path]
