"""A save loses nothing that was whole, and says what it could not read."""

import errno
import json
import os
import re
from codecs import BOM_UTF8
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from chasemat.core.errors import ChaseError
from chasemat.files.disk import bundled
from chasemat.files.disk.writing import claim
from chasemat.files.saves import writer as save_writer
from chasemat.files.saves.reader import is_save, read_save
from chasemat.files.saves.writer import SaveWriter, new_save_path
from chasemat.play import opening
from chasemat.play.commands import Next, Redo, SaveElsewhere, Undo
from chasemat.play.narration import plain_story
from tests.chases import RULES, chase, pursuer, quarry, random_chase, standing
from tests.files.resealing import put
from tests.systems import WINDOWS

SCENARIO = chase(quarry("Zoë 盗賊", 60, movement=3), pursuer(movement=3), title="Café: a/b?").header.scenario


@pytest.fixture
def saved(folder):
    """A save of five records, with the chase as it stood after each line."""
    path = folder / "Zoë's chase.chase"
    session = opening.new_chase(SCENARIO, 1, path).session
    stood = [standing(session)]
    for command in (Next(), Undo(), Redo(), Next(whole_round=False), Next()):
        session.do(command)
        stood.append(standing(session))
    session.close()
    content = path.read_bytes()
    return SimpleNamespace(path=path, content=content, lines=content.splitlines(keepends=True), stood=stood)


def reopened(saved, content):
    put(saved.path, content)
    session, notices = opening.look_at(saved.path)
    return standing(session), " ".join(notices)


def refusal(path, content):
    put(path, content)
    with pytest.raises(ChaseError) as caught:
        opening.look_at(path)
    return str(caught.value)


def play_on(path):
    """Go on for a round, and check that the file that was played into holds it all."""
    session, notices = opening.go_on(path)
    session.do(Next())
    written = session.writer.path
    session.close()
    again = opening.look_at(written)
    assert (standing(again.session), again.notices) == (standing(session), ())
    return written, " ".join(notices)


def test_a_save_is_json_lines_that_are_only_appended_to(saved):
    header, *records = map(json.loads, saved.lines)
    assert (header["format"], header["seed"], header["scenario"]["title"]) == (3, 1, "Café: a/b?")
    assert [record["record"] for record in records] == ["Done", "Undone", "Redone", "Done", "Done"]
    assert play_on(saved.path) == (saved.path, "")
    assert saved.path.read_bytes().startswith(saved.content)


def test_a_replay_runs_no_rules(saved, monkeypatch):
    monkeypatch.delattr("chasemat.rules.base.RuleSet.turn")
    assert reopened(saved, saved.content) == (saved.stood[-1], "")


def test_a_save_cut_at_any_byte_opens_to_its_last_whole_step(saved, checked_once):
    ends = [match.start() for match in re.finditer(b"\n", saved.content)]
    # Files are slow to write on Windows, so there it is every 50th byte, and those around each line's end.
    cuts = range(0, len(saved.content) + 1, 50 if WINDOWS else 1)
    for cut in sorted({*cuts, *(end + step for end in ends for step in (-1, 0, 1))}):
        whole = sum(end <= cut for end in ends)  # a line that lacks only its newline is whole
        if not whole:
            assert re.search(
                "header is damaged|not a chasemat save", refusal(saved.path, saved.content[:cut])
            )
            continue
        stood, notice = reopened(saved, saved.content[:cut])
        assert stood == saved.stood[whole - 1], cut
        torn = cut > ends[whole - 1] + 1
        assert f"line {whole + 1}: the last line" in notice if torn else notice == "", cut


@pytest.mark.parametrize(("lost", "whole", "line"), [(0, 5, 7), (1, 5, 6), (2, 4, 6), (40, 4, 6)])
def test_a_zeroed_tail_costs_only_the_lines_that_it_covers(saved, lost, whole, line):
    stood, notice = reopened(saved, saved.content[: len(saved.content) - lost] + bytes(4096))
    assert stood == saved.stood[whole]
    assert f"line {line}: the last line" in notice


@pytest.mark.parametrize(
    "damage",
    [
        lambda line, others: line.replace(b'"keep":3', b'"keep":2'),
        lambda line, others: line.replace(b"}\n", b',"keep":2}\n'),
        lambda line, others: re.sub(rb'"crc":\d+', b'"crc":1e999', line),
        lambda line, others: bytes(len(line) - 1) + b"\n",
        lambda line, others: b"\xff\xfe" + line,
        lambda line, others: b"<<<<<<< HEAD\n" + line,
        lambda line, others: b"[" * 100_000 + b"\n",
        lambda line, others: b"",
        lambda line, others: others[3],
    ],
    ids=[
        "a changed digit",
        "a key after the checksum",
        "an endless checksum",
        "zeros",
        "not UTF-8",
        "a merge mark",
        "endless nesting",
        "a lost line",
        "a doubled line",
    ],
)
def test_damage_further_up_opens_everything_before_it_and_stays_as_it_is(saved, damage, home):
    lines = saved.lines
    content = b"".join([*lines[:4], damage(lines[4], lines), *lines[5:]])
    stood, notice = reopened(saved, content)
    assert (stood, "line 5:" in notice) == (saved.stood[3], True)
    written, notice = play_on(saved.path)
    assert (written.parent, saved.path.read_bytes()) == (home / "chases", content)
    assert "line 5:" in notice
    assert str(written) in notice


def test_a_line_from_another_chase_is_damage(saved, folder):
    random_chase(1, "increments", save=folder / "other.chase")
    others = (folder / "other.chase").read_bytes().splitlines(keepends=True)
    stood, notice = reopened(saved, b"".join(saved.lines[:2] + others[2:]))
    assert (stood, "line 3:" in notice) == (saved.stood[1], True)


@pytest.mark.parametrize(
    "change",
    [
        lambda content: content.replace(b"\n", b"\r\n"),
        lambda content: content.replace(b"\n", b"\r"),
        lambda content: BOM_UTF8 + content,
        lambda content: BOM_UTF8 + content.replace(b"\n", b"\r\n")[:-2],
        lambda content: content[:-1],
        lambda content: b"\n" + content.replace(b"\n", b"  \n\n"),
        lambda content: "\n".join(json.dumps(json.loads(line)) for line in content.splitlines()).encode(),
    ],
    ids=["CRLF", "CR", "BOM", "Notepad", "no last newline", "blank lines", "JSON written again"],
)
def test_a_save_that_an_editor_has_saved_opens_and_goes_on(saved, change):
    assert reopened(saved, change(saved.content)) == (saved.stood[-1], "")
    assert play_on(saved.path) == (saved.path, "")


def test_a_newer_format_is_refused_naming_both(saved):
    message = refusal(saved.path, b'{"format":12,"anything":"new"}\n' + saved.lines[1])
    assert "format 12" in message
    assert "format 3." in message


@pytest.mark.parametrize(
    "content", [b"", b"\n\n", bytes(500), b"figures: []\n", b"\x89PNG\r\n\x1a\n\xff", b"[1]\n", b"{}\n", b"7"]
)
def test_a_file_that_is_no_save_is_refused(folder, content):
    assert "not a chasemat save" in refusal(folder / "a.chase", content)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_save_in_another_encoding_is_refused_naming_utf8(saved, encoding):
    assert "UTF-8" in refusal(saved.path, saved.content.decode().encode(encoding, "replace"))


def test_a_missing_save_or_a_folder_is_refused(folder):
    for path in (folder / "nowhere.chase", folder):
        with pytest.raises(ChaseError, match="cannot open it"):
            opening.look_at(path)


def test_a_save_is_known_by_its_suffix_or_its_first_bytes(saved, folder):
    (folder / "renamed.txt").write_bytes(BOM_UTF8 + saved.content)
    (folder / "hare.yaml").write_text("figures: []")
    names = ("renamed.txt", "MISSING.CHASE", "hare.yaml", "missing", "x" * 5000)
    assert [is_save(folder / name) for name in names] == [True, True, False, False, False]


@pytest.mark.parametrize("name", ["no-break\xa0space \u200f👩\u200d🦰", 'a "quote" \\ {}'])
def test_any_text_survives_a_save(folder, name):
    live = chase(quarry(name), pursuer(), title=name)
    live.save_to(folder / "a.chase")
    live.do(Next())
    live.close()
    assert standing(opening.look_at(folder / "a.chase").session) == standing(live)


@pytest.mark.parametrize("rules", RULES)
def test_a_mutated_save_gives_a_beginning_of_the_chase_or_a_message(rules, folder, checked_once):
    path, luck = folder / "a.chase", Random(5)
    commands = 45 if rules == "points" else 15  # so that most of the file comes after its header
    live = random_chase(3, rules, commands=commands, save=path)
    content, opened = path.read_bytes(), 0
    for _ in range(200):
        start = luck.randrange(len(content))
        end = start + luck.choice((0, 1, 1, 8, 600))
        filler = luck.choice(
            (b"", b"0", b"\n", b"null", luck.randbytes(3), content[luck.randrange(len(content)) :][:90])
        )
        put(path, content[:start] + filler + content[end:])
        try:
            session, notices = opening.look_at(path)
        except ChaseError as mistake:
            assert str(path) in str(mistake)
            continue
        assert (session.header, session.records) == (live.header, live.records[: len(session.records)])
        assert len(session.records) >= content[:start].count(b"\n") - 1
        assert notices or session.records == live.records or end >= len(content)
        assert plain_story(session.moment.table)
        opened += 1
    assert opened > 100


@pytest.fixture
def disk(monkeypatch):
    """Lets a test fill the disk, or make a folder read-only even for root."""
    disk = SimpleNamespace(room=None, read_only=None)
    real_open, real_touch = Path.open, Path.touch

    class Filling:
        def __init__(self, file):
            self.file = file

        def __getattr__(self, name):
            return getattr(self.file, name)

        def write(self, data):
            if disk.room is not None and len(data) > disk.room:
                self.file.write(data[: disk.room])
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return self.file.write(data)

    def check(path):
        if disk.read_only in path.parents:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    def opened(path, mode="r", *rest, **options):
        if mode in ("r", "rb"):
            return real_open(path, mode, *rest, **options)
        check(path)
        return Filling(real_open(path, mode, *rest, **options))

    monkeypatch.setattr(Path, "open", opened)
    monkeypatch.setattr(Path, "touch", lambda path, **options: check(path) or real_touch(path, **options))
    return disk


def test_a_full_disk_keeps_the_chase_until_it_can_be_saved_elsewhere(saved, disk, folder):
    session = opening.go_on(saved.path).session
    disk.room = 25
    session.do(Next())
    assert os.strerror(errno.ENOSPC) in session.saving.unsaved
    with pytest.raises(ChaseError, match=os.strerror(errno.ENOSPC)):
        session.do(SaveElsewhere(folder / "second try.chase"))
    assert not (folder / "second try.chase").exists()

    disk.room = None
    session.do(Next())  # nothing may follow the torn line, even with room again
    assert standing(opening.look_at(saved.path).session) == saved.stood[-1]
    assert saved.path.stat().st_size == len(saved.content) + 25
    session.do(SaveElsewhere(folder / "rescued.chase"))
    session.do(Next())
    session.close()
    assert (session.saving.unsaved, session.state.played) == (None, 5)
    assert standing(opening.look_at(folder / "rescued.chase").session) == standing(session)


def test_a_save_in_a_read_only_folder_goes_on_in_the_data_folder(saved, disk, folder, home):
    disk.read_only = folder
    written, notice = play_on(saved.path)
    assert (written.parent, saved.path.read_bytes()) == (home / "chases", saved.content)
    assert os.strerror(errno.EACCES) in notice
    with pytest.raises(ChaseError, match=os.strerror(errno.EACCES)):
        opening.new_chase(SCENARIO, save=folder / "new.chase")


def test_a_read_only_data_folder_does_not_stop_the_game(disk, home):
    disk.read_only = home
    session = opening.new_chase(SCENARIO).session
    session.do(Next())
    assert session.state.played == 1
    assert os.strerror(errno.EACCES) in session.saving.unsaved


@pytest.mark.parametrize("content", [b"precious", b""])
def test_a_named_save_never_writes_over_a_file(folder, content):
    (folder / "a.chase").write_bytes(content)
    with pytest.raises(ChaseError, match="already exists"):
        opening.new_chase(SCENARIO, save=folder / "a.chase")
    assert (folder / "a.chase").read_bytes() == content


def test_saving_elsewhere_takes_a_claimed_name_but_never_a_file_with_something_in_it(saved, folder):
    session = opening.go_on(saved.path).session
    with pytest.raises(ChaseError, match="already exists"):
        session.do(SaveElsewhere(saved.path))
    claimed = claim(saved.path)
    session.do(SaveElsewhere(claimed))
    session.close()
    assert (claimed.name, saved.path.read_bytes()) == ("Zoë's chase-2.chase", saved.content)
    assert standing(opening.look_at(claimed).session) == saved.stood[-1]


def test_two_running_copies_never_append_to_one_file(saved, folder):
    first = opening.go_on(saved.path).session
    os.link(saved.path, folder / "another name.chase")
    for path in (saved.path, folder / "another name.chase"):
        written, notice = play_on(path)
        assert (written != path, "another chasemat window" in notice) == (True, True)
    assert saved.path.read_bytes() == saved.content
    first.close()
    assert play_on(saved.path) == (saved.path, "")


def test_a_save_that_grew_while_it_was_being_opened_is_not_appended_to(saved):
    stale = read_save(saved.path)
    play_on(saved.path)
    with pytest.raises(ChaseError, match="changed while"):
        SaveWriter.reopen(saved.path, stale)


def test_chases_begun_in_the_same_second_each_get_a_file(monkeypatch, home):
    monkeypatch.setattr(save_writer, "datetime", SimpleNamespace(now=lambda: datetime(2026, 3, 1, 20, 15, 9)))
    assert new_save_path(SCENARIO.title) == home / "chases" / "2026-03-01-201509-café-a-b.chase"
    with ThreadPoolExecutor(8) as pool:
        sessions = [opened.session for opened in pool.map(opening.new_chase, [SCENARIO] * 16, range(16))]
    assert [read_save(session.writer.path).header.seed for session in sessions] == list(range(16))
    for session in sessions:
        session.close()


def test_the_bundled_example_is_never_played_into(saved, monkeypatch):
    monkeypatch.setattr(bundled, "EXAMPLE_SAVE", saved.path.resolve())
    assert play_on(saved.path)[0] != saved.path


def test_playing_on_from_a_replay_leaves_the_old_save_whole(saved):
    branch = opening.branch(opening.look_at(saved.path).session.moment.before_round(), seed=9).session
    branch.do(Next())
    assert standing(opening.look_at(branch.writer.path).session) == standing(branch) != saved.stood[-1]
    branch.close()
    assert saved.path.read_bytes() == saved.content
