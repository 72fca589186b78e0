"""How a run starts. pytest reads this before tests/conftest.py, and so before anything slow is imported."""

import gc
import os
import sys
from pathlib import Path

import pytest

# The tests start Python many times, and each would compile chasemat and its dependencies again.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

gc.set_threshold(50_000)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """A run of named files or tests stays in one process, which starts sooner and can be debugged."""
    return None if any(Path(each).is_dir() for each in config.args) else 0


def pytest_collection_finish():
    """The collected tests last the whole run, so the garbage collector need not walk them again."""
    gc.freeze()
    gc.set_threshold(20_000)
