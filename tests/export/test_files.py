"""Choosing the kind and the round, and what a refusal leaves on the disk."""

import errno
import os
from zlib import crc32

import pygame
import pytest
from PIL import Image

from chasemat.core.errors import ChaseError
from chasemat.export import export_chase
from chasemat.export.markdown import recap_markdown
from chasemat.mat.animation.stage import picture
from chasemat.mat.boards.ground import Ground
from chasemat.play import edits
from chasemat.play.headless import play_out
from chasemat.play.table_feed import view_to_export
from chasemat.play.table_view import GmView, TableView
from tests.chases import chase
from tests.systems import unix_permissions
from tests.twins import SECRETS, twins

SMALL = (320, 180)
SUFFIXES = (".png", ".gif", ".md")


@pytest.fixture
def session(plain_scenery):
    session = chase()
    play_out(session, 2)
    return session


def test_a_picture_is_the_mat_at_the_end_of_its_round(tmp_path):
    session, ends = chase(), []
    for number in range(3):
        play_out(session, number)
        session.do(edits.place(session.state, 0, session.state.figures[0].at + 1))
        ends.append(session.moment.gm)
    for number, page in (*enumerate(ends), (None, ends[-1])):
        export_chase(GmView(ends[-1]), tmp_path / "x.png", number, SMALL, force=True)
        with Image.open(tmp_path / "x.png") as written:
            assert written.tobytes() == pygame.image.tobytes(picture(page, "gm", SMALL), "RGB")


@pytest.mark.parametrize(
    ("name", "kind", "size"), [("é a.PNG", "PNG", (1920, 1080)), ("b.Gif", "GIF", (960, 540))]
)
def test_the_suffix_chooses_the_kind_and_its_usual_size(tmp_path, session, name, kind, size):
    export_chase(TableView(session.moment.table), tmp_path / name, 0)
    with Image.open(tmp_path / name) as written:
        assert (written.format, written.size) == (kind, size)
    assert [each.name for each in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize(
    ("name", "number", "cause"),
    [
        ("x.jpg", None, "End its name with .png"),
        ("x", None, "End its name with .png"),
        ("x.png", 3, "no round 3: this chase has rounds 0 .* to 2"),
        ("x.md", -1, "no round -1"),
        ("nowhere/x.md", None, "there is no folder"),
        ("x" * 300 + ".md", None, "Cannot write"),
    ],
)
def test_a_mistake_is_named_and_leaves_no_file(tmp_path, session, name, number, cause):
    with pytest.raises(ChaseError, match=cause):
        export_chase(TableView(session.moment.table), tmp_path / name, number)
    assert not list(tmp_path.iterdir())


def test_a_folder_is_not_replaced(tmp_path, session):
    (tmp_path / "x.md").mkdir()
    with pytest.raises(ChaseError, match="not a file"):
        export_chase(TableView(session.moment.table), tmp_path / "x.md")


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_save_is_never_written_over_whatever_it_is_called(tmp_path, session, suffix):
    save = tmp_path / f"save{suffix}"
    session.save_to(save)
    session.close()
    content = save.read_bytes()
    with pytest.raises(ChaseError, match="never written over"):
        export_chase(TableView(session.moment.table), save, force=True)
    assert save.read_bytes() == content


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_an_earlier_export_is_replaced_only_by_a_whole_one(tmp_path, session, suffix, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    out = tmp_path / f"x{suffix}"
    out.write_bytes(b"earlier")
    with monkeypatch.context() as disk, pytest.raises(ChaseError, match="No space left"):
        disk.setattr(os, "fsync", full)
        export_chase(TableView(session.moment.table), out, size=SMALL, force=True)
    assert (list(tmp_path.iterdir()), out.read_bytes()) == ([out], b"earlier")
    export_chase(TableView(session.moment.table), out, size=SMALL, force=True)
    assert len(out.read_bytes()) > 100


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_file_is_not_replaced_without_force(tmp_path, session, suffix):
    out = tmp_path / f"x{suffix}"
    out.write_bytes(b"my notes")
    with pytest.raises(ChaseError, match=r"already exists.*--force"):
        export_chase(TableView(session.moment.table), out, size=SMALL)
    assert (list(tmp_path.iterdir()), out.read_bytes()) == ([out], b"my notes")


def test_nor_is_one_that_appears_during_the_export(tmp_path, session):
    def meanwhile(frames):
        out.write_bytes(b"another window's")
        return frames

    out = tmp_path / "x.gif"
    with pytest.raises(ChaseError, match="already exists"):
        export_chase(TableView(session.moment.table), out, round=1, size=SMALL, progress=meanwhile)
    assert out.read_bytes() == b"another window's"


@unix_permissions
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_permissions(tmp_path, session, mode):
    out = tmp_path / "x.md"
    out.write_bytes(b"earlier")
    out.chmod(mode)
    export_chase(TableView(session.moment.table), out, force=True)
    assert (out.stat().st_mode & 0o777, out.read_bytes()[:1]) == (mode, b"#")


class Checksums:
    """In place of a GifWriter, it writes a checksum of everything that the GIF would be made from."""

    size = 0

    @classmethod
    def take_over(cls, module, monkeypatch):
        """The ground stays sharp, since a blur could only hide a difference."""
        monkeypatch.setattr(f"chasemat.export.{module}.colors_of", list)
        monkeypatch.setattr(f"chasemat.export.{module}.GifWriter", cls)
        monkeypatch.setattr(f"chasemat.export.{module}.BlurringGround", Ground)

    def __init__(self, file, size, samples):
        self.file = file
        self.note(size, [crc32(sample.tobytes()) for sample in samples])

    def note(self, *things):
        self.file.write(repr(things).encode())

    hold = finish = note

    def weigh(self, surface):
        self.add(surface, 0)
        return 0

    def add(self, surface, milliseconds, most=None):
        self.note(crc32(surface.get_buffer()), milliseconds, most)
        return True


@pytest.mark.parametrize("secret", SECRETS)
def test_a_table_export_holds_no_secret(tmp_path, secret, monkeypatch):
    if secret != SECRETS[0]:  # the same frames give the same bytes, which one secret is enough to show
        Checksums.take_over("animation", monkeypatch)

    def exported(moment, view, suffix):
        export_chase(view_to_export(moment, view), tmp_path / f"x{suffix}", size=SMALL, force=True)
        return (tmp_path / f"x{suffix}").read_bytes()

    one, other = twins(secret, 1)[0].moments[-1]
    for suffix in SUFFIXES:
        assert exported(one, "table", suffix) == exported(other, "table", suffix)
    assert recap_markdown(one.table) == recap_markdown(other.table)
    if secret != "clock":  # whose name the GM's story tells only once it runs out
        assert exported(one, "gm", ".md") != exported(other, "gm", ".md")
