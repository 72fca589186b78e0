from typing import NamedTuple

import pytest

from chasemat.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def chasemat(capsys, tmp_path, monkeypatch):
    """Runs the command in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def chasemat(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:  # argparse leaves this way
            status = stop.code
        return Result(status, *capsys.readouterr())

    return chasemat
