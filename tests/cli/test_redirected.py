"""Output to a file, to a closed pipe and to nowhere, on every system."""

import subprocess
import sys
from pathlib import Path

import pytest

from chasemat.files.disk.bundled import EXAMPLE_SAVE
from tests.systems import WINDOWS

CHASEMAT = [sys.executable, "-m", "chasemat"]


def test_redirected_output_is_utf_8(tmp_path):
    scenario = tmp_path / "a.yaml"
    figures = "figures: [{name: 盗賊 −1, side: fleeing}, {name: Guard, side: pursuing}]"
    scenario.write_text(figures, encoding="utf-8")
    with (tmp_path / "out.txt").open("wb") as out:
        subprocess.run([*CHASEMAT, "check", scenario], stdout=out, check=True)
    assert "盗賊 −1" in (tmp_path / "out.txt").read_text(encoding="utf-8")


def test_a_closed_pipe_ends_it_quietly():
    command = [*CHASEMAT, "run", "wolves", "--seed", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(not WINDOWS, reason="pythonw is Windows's")
def test_with_no_console_it_ends_well(tmp_path):
    pythonw = Path(sys.executable).with_name("pythonw.exe")
    code = "import sys; assert sys.stdout is None; import chasemat.__main__"
    command = [pythonw, "-c", code, "export", EXAMPLE_SAVE, tmp_path / "a.md"]
    assert subprocess.run(command, creationflags=subprocess.DETACHED_PROCESS).returncode == 0
    assert (tmp_path / "a.md").stat().st_size
