"""Installed outside the checkout, chasemat brings its scenarios and its art.

Only chasemat itself is installed, with no network: its dependencies are those of the running tests.
"""

import os
import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.gm import Gm, bundled_scenario, pixels
from tests.phones.phone import serves_the_page
from tests.real_window.desktop import SIZE, desktop, require

CHECKOUT = Path(__file__).parent.parent
SOURCES = ("pyproject.toml", "README.md", ".gitignore", "chasemat", "assets", "scenarios")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Of a new environment. It borrows pip along with the dependencies."""
    home = tmp_path_factory.mktemp("Mes jeux")
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    # Folders named in a .pth file do not have their own .pth files read, so the checkout stays out of reach.
    Path(paths["purelib"], "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    return Path(paths["scripts"], "python")


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, python, tmp_path_factory):
    """The folder of the installed commands."""
    folder = tmp_path_factory.mktemp(request.param)
    source = folder / "source"
    source.mkdir()
    for name in SOURCES:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(CHECKOUT / name, source / name)

    if request.param == "wheel":
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=source)
        (wanted,) = (source / "dist").glob("*.whl")
    else:
        require("git")
        run("git", "init", cwd=source)
        run("git", "add", ".", cwd=source)
        author = ("-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false")
        run("git", *author, "commit", "--message", "Copy", cwd=source)
        wanted = f"git+{source.as_uri()}"
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir", "--no-compile")
    run(python, "-m", "pip", "install", "--ignore-installed", *offline, wanted, cwd=folder)
    source.rename(folder / "gone")
    assert "Mes jeux" in run(python, "-c", "import chasemat; print(chasemat.__file__)", cwd=folder)
    yield python.parent
    shutil.rmtree(next(python.parent.parent.rglob("site-packages/chasemat")))


@pytest.fixture(scope="module")
def screen():
    with desktop() as screen:
        yield screen


def test_run_tells_the_story_to_its_end(installed, tmp_path):
    command = ("run", "cutpurse", "--seed", "7")
    story = run(installed / "chasemat", *command, cwd=tmp_path)
    assert story == run(sys.executable, "-m", "chasemat", *command, cwd=CHECKOUT)
    assert '"over": true' in run(installed / "chasemat", *command, "--json", cwd=tmp_path)


def test_phones_are_served_their_page(installed, tmp_path):
    serves_the_page(installed / "chasemat", cwd=tmp_path)


def test_play_opens_with_its_art(installed, screen, no_odds, tmp_path):
    with Gm(SIZE) as gm:
        gm.open(bundled_scenario("cutpurse"))
        mat = gm.painter.layout.mat
        expected = pixels(gm.surface.subsurface(mat))

    with screen.play("cutpurse", tmp_path / "a.chase", program=[installed / "chasemat"]) as chase:
        chase.wait(lambda: chase.pixels(mat) == expected, "the mat")
        assert chase.stderr() == ""
