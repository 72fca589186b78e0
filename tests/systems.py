"""Marks for what Windows does not have."""

import sys

import pytest

WINDOWS = sys.platform == "win32"
unix_permissions = pytest.mark.skipif(WINDOWS, reason="Windows has no permission bits")
moves_an_open_file = pytest.mark.skipif(WINDOWS, reason="Windows lets no open file be moved or deleted")
