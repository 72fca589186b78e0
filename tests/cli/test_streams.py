"""Outputs that refuse, inputs with no end, and text that a terminal would obey."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

import chasemat as api
from chasemat.cli import main
from chasemat.files.disk import endless
from chasemat.files.saves import reader as save_reader

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's devices")

HARE = "title: Zoë − 盗賊\nfigures: [{name: Hare, side: fleeing}, {name: Hound, side: pursuing}]\n"
ESCAPES = "\x1b]0;title\x07\x9b2J"


def shell(command, **options):
    """`command` is what follows `chasemat`, redirections and all."""
    line = ["sh", "-c", f'exec "$0" -m chasemat {command}', sys.executable]
    return subprocess.run(line, **{"stdout": subprocess.PIPE, **options}, stderr=subprocess.PIPE, timeout=120)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("run cutpurse >/dev/full", os.strerror(errno.ENOSPC)),
        ("--help >/dev/full", os.strerror(errno.ENOSPC)),
        ("check cutpurse >&-", "it is closed"),
    ],
)
def test_a_refusing_output_gets_one_line(command, cause):
    done = shell(command)
    assert done.returncode == 2
    assert done.stderr.decode() == f"chasemat: Cannot write to standard output: {cause}.\n"


@pytest.mark.parametrize(
    ("command", "status", "printed"),
    [
        ("odds cutpurse --chases 2 2>&-", 0, True),
        ("run no 2>/dev/full", 2, False),
        ("no 2>/dev/full", 2, False),
    ],
)
def test_a_refusing_standard_error_changes_nothing_else(command, status, printed):
    done = shell(command)
    assert (done.returncode, bool(done.stdout)) == (status, printed)


def test_a_reader_that_has_had_enough_is_no_mistake():
    reader, writer = os.pipe()
    os.close(reader)
    done = shell("run cutpurse", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_nor_is_it_when_windows_calls_that_an_invalid_argument(tmp_path, monkeypatch):
    class ClosedPipe(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with ClosedPipe((tmp_path / "pipe").open("wb")) as pipe:
        monkeypatch.setattr(sys, "stdout", pipe)
        assert main(["check", "cutpurse"]) == 0


def test_redirected_output_is_utf8_whatever_the_code_page(tmp_path, monkeypatch):
    (tmp_path / "hare.yaml").write_text(HARE, encoding="utf-8")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    with (tmp_path / "out.txt").open("w", encoding="cp1252") as file:
        monkeypatch.setattr(sys, "stdout", file)
        assert main(["check", str(tmp_path / "hare.yaml")]) == 0
    assert (tmp_path / "out.txt").read_text(encoding="utf-8").startswith("Zoë − 盗賊\n")


@pytest.mark.parametrize(
    "arguments", [["run", ESCAPES], ["replay", ESCAPES, "--json"], ["check", "cutpurse", ESCAPES]]
)
def test_escapes_are_spelled_out(chasemat, arguments):
    status, _, err = chasemat(*arguments)
    assert (status, r"\x1b]0;title\x07\x9b2J" in err) == (2, True)
    assert all(line.isprintable() for line in err.split("\n"))


@pytest.mark.parametrize("chases", [10**7 + 1, 10**30])
def test_an_absurd_number_of_chases_is_refused(chasemat, chases):
    status, _, err = chasemat("odds", "cutpurse", "--chases", chases)
    assert (status, "10,000,000 or fewer" in err) == (2, True)
    with pytest.raises(api.ChaseError, match="10,000,000 or fewer"):
        api.odds(api.load_scenario("cutpurse"), chases=chases)


@pytest.mark.parametrize("command", [["check"], ["odds"], ["replay", "--json"]])
def test_an_endless_file_or_a_pipe_with_no_writer_is_refused(chasemat, command, monkeypatch):
    monkeypatch.setattr(save_reader, "MOST_BYTES", 2**20)
    monkeypatch.setattr(endless, "PIPE_WAIT", 0)
    os.mkfifo("pipe")
    for source, cause in (("/dev/zero", "larger than 1 MB"), ("pipe", "is empty")):
        status, _, err = chasemat(*command, source)
        assert (status, cause in err) == (2, True)


def test_a_scenario_or_a_save_can_come_through_a_pipe(chasemat):
    assert shell("check /dev/stdin", input=HARE.encode()).stdout.startswith("Zoë".encode())
    state = chasemat("run", "cutpurse", "--rounds", 1, "--save", "a.chase", "--json").out
    assert shell("replay /dev/stdin --json", input=Path("a.chase").read_bytes()).stdout.decode() == state


KILLED_EXPORT = """
import os, signal, sys
from chasemat.cli import main
from chasemat.export.gif import GifWriter
def end(*_):
    signal.raise_signal(getattr(signal, sys.argv[1]))
setattr(*{"drawing": (GifWriter, "add"), "writing": (os, "fsync")}[sys.argv[2]], end)
sys.exit(main(["export", "a.chase", "a.gif", "--size", "320x180", "--round", "0", "--force"]))
"""


@pytest.mark.parametrize(
    ("name", "when", "status"), [("SIGKILL", "drawing", -9), ("SIGTERM", "writing", 130)]
)
def test_an_interrupted_export_leaves_nothing_behind(chasemat, name, when, status):
    chasemat("run", "cutpurse", "--rounds", 1, "--save", "a.chase")
    Path("a.gif").write_bytes(b"earlier")
    done = subprocess.run([sys.executable, "-c", KILLED_EXPORT, name, when], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (status, b"")
    assert (sorted(map(str, Path().iterdir())), Path("a.gif").read_bytes()) == (
        ["a.chase", "a.gif"],
        b"earlier",
    )
