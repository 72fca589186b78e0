"""The manual's examples run, and its links and keys are true. Its scenarios are read in tests/files."""

import re
import shlex
from pathlib import Path

import pytest

from chasemat.cli import main
from chasemat.cli.arguments import parser
from chasemat.files.disk.bundled import EXAMPLE_SAVE
from chasemat.play.opening import look_at, new_chase
from chasemat.ui.screens.chase.actions import actions
from tests.chases import chase
from tests.window import Window

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


def text_of(path):
    return path.read_text(encoding="utf-8")


def examples(page):
    for language, code in re.findall(r"^```(sh|python)\n(.*?)^```", text_of(PAGES[page]), re.M | re.S):
        lines = [line for line in code.splitlines() if line.startswith("chasemat")]
        yield from [(language, code)] if language == "python" else [(language, line) for line in lines]


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))])
def test_the_examples_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, code in examples(page):
        if language == "python":
            exec(code, {})
            continue
        words = shlex.split(code, comments=True)[1:]
        if parser().parse_args(words).command.__name__ not in ("start", "play"):  # those wait for a person
            assert main(words) == 0, code


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)(?:#([^)]*))?\)", text_of(PAGES[page])):
        path = PAGES[page].parent / target if target else PAGES[page]
        assert path.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(path), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    assert [page for page in PAGES if f"(docs/{page})" not in text_of(PAGES["README.md"])] == ["README.md"]


def test_every_key_of_the_chase_screen_is_in_the_manual():
    with Window() as window:
        window.app.show_chase(new_chase(chase().header.scenario))
        keys = [action.keys[0] for action in actions(window.app.screen)]
    assert [key for key in keys if f"`{key}`" not in text_of(PAGES["table.md"])] == []


def test_the_bundled_save_opens_whole_and_is_played_to_its_end():
    session, notices = look_at(EXAMPLE_SAVE)
    assert notices == () and session.state.over and session.state.round >= 4


@pytest.mark.parametrize("page", PAGES)
def test_every_source_path_exists(page):
    """A path is written from the root of the repository or of the package."""
    named = re.findall(r"`(\.?[a-z]+/[a-z0-9_./-]*)`", text_of(PAGES[page]))
    sources = [path for path in named if path != "dist/"]  # the build makes that one
    missing = [
        path for path in sources if not any((top / path).exists() for top in (ROOT, ROOT / "chasemat"))
    ]
    assert missing == []
