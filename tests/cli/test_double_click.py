"""A file given alone, with no console to speak to, as the app and a double-click have it."""

import sys

import pytest

from bundle.launch import launch
from chasemat.cli import main
from chasemat.files.disk.bundled import scenarios
from chasemat.ui.app import App
from chasemat.ui.screens.chase import ChaseScreen
from chasemat.ui.screens.start import StartScreen


@pytest.fixture
def shown(monkeypatch):
    """The screen and dialogs of each window, which closes at once."""
    seen = []
    for name in ("LD_LIBRARY_PATH", "PYINSTALLER_RESET_ENVIRONMENT"):  # put back after `launch`
        monkeypatch.setenv(name, "")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(App, "run", lambda app: seen.append((app.screen, *app.dialogs)))
    return seen


@pytest.mark.parametrize("program", [main, launch])
def test_a_scenario_or_a_save_alone_is_played_with_no_console(program, shown, tmp_path, monkeypatch):
    save = tmp_path / "my chase.chase"
    assert main(["run", "wolves", "--seed", "1", "--rounds", "1", "--save", str(save)]) == 0
    with monkeypatch.context() as patched:
        patched.setattr(sys, "stdout", None)
        patched.setattr(sys, "stderr", None)
        assert [program([str(file)]) for file in (scenarios()["wolves"], save)] == [0, 0]
    assert [type(screen) for screen, *_ in shown] == [ChaseScreen, ChaseScreen]
    assert [screen.chase.state.round for screen, *_ in shown] == [0, 1]


def test_the_app_tells_of_a_bad_file_in_its_window(shown, tmp_path):
    launch([str(tmp_path / "gone.yaml")])
    ((screen, dialog),) = shown
    assert isinstance(screen, StartScreen) and "gone.yaml" in dialog.words


def test_a_file_does_not_take_a_commands_place(chasemat, tmp_path):
    (tmp_path / "check").touch()
    assert "required: SCENARIO" in chasemat("check").err
    assert "invalid choice" in chasemat("chekc").err
