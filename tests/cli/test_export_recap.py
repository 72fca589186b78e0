"""`chasemat export --recap` and `--highlights`."""

from pathlib import Path

import pytest


def test_the_recap_is_printed_or_written(chasemat):
    chasemat("run", "wolves", "--seed", 2, "--save", "a.chase")
    printed = chasemat("export", "a.chase", "--recap")
    assert printed.status == 0 and printed.out.splitlines()[-1].startswith("After ")
    assert chasemat("export", "a.chase", "--recap", "a.txt").status == 0
    assert Path("a.txt").read_text(encoding="utf-8") == printed.out
    assert chasemat("export", "a.chase", "a.md", "--recap", "--round", 1).status == 0
    written = Path("a.md").read_text(encoding="utf-8")
    assert written.startswith("# ") and written.endswith("Still running after 1 round.\n")


def test_highlights_go_only_to_a_gif(chasemat):
    chasemat("run", "wolves", "--seed", 2, "--save", "a.chase")
    assert chasemat("export", "a.chase", "a.gif", "--highlights", "--size", "320x180").status == 0
    assert Path("a.gif").read_bytes().startswith(b"GIF89a")
    picture = chasemat("export", "a.chase", "a.png", "--highlights")
    assert picture.status and ".gif" in picture.err and not Path("a.png").exists()
    assert chasemat("export", "a.chase", "b.gif", "--highlights", "--recap").status == 2


def test_an_export_needs_a_file_that_suits_it(chasemat):
    chasemat("run", "wolves", "--seed", 2, "--save", "a.chase")
    nameless = chasemat("export", "a.chase")
    assert nameless.status == 2 and "--recap" in nameless.err
    picture = chasemat("export", "a.chase", "a.png", "--recap")
    assert picture.status and ".txt" in picture.err and not Path("a.png").exists()
    assert chasemat("export", "a.chase", "--round", 1, "b.md").status == 0


@pytest.mark.parametrize("flags", [(), ("--recap",)])
def test_a_file_is_replaced_only_with_force(chasemat, flags):
    chasemat("run", "wolves", "--seed", 2, "--save", "a.chase")
    Path("notes.md").write_text("my notes")
    refused = chasemat("export", "a.chase", "notes.md", *flags)
    assert (refused.status, Path("notes.md").read_text()) == (2, "my notes")
    assert "--force" in refused.err
    assert chasemat("export", "a.chase", "notes.md", "--force", *flags).status == 0
    assert Path("notes.md").read_text(encoding="utf-8").startswith("# The wolves")
