"""On a laptop's screen, no button, heading or line of help has its words cut short."""

import sys

import pytest

from chasemat.core.prompts import Roll
from chasemat.files.disk import bundled
from chasemat.mat.text import lettering
from chasemat.play import opening
from chasemat.play.planning.plan import Plan
from tests.gm import Gm, bundled_scenario

SIZES = (1366, 768), (1280, 720)
# One bundled chase for each rule set.
CHASES = "wolves", "courier", "moor", "tomb"


@pytest.fixture(params=SIZES, ids=str)
def gm(request, no_odds, monkeypatch):
    """It fails the test if any words were shortened, but for the names on tokens, which may be."""
    fit, cut = lettering.fit, set()

    def watched(words, *how):
        fitted, caller = fit(words, *how), sys._getframe(1)
        while caller.f_globals is vars(lettering):
            caller = caller.f_back
        module = caller.f_globals["__name__"]
        if fitted != words and module.startswith(
            ("chasemat.ui", "chasemat.mat.panels", "chasemat.mat.boards")
        ):
            cut.add((gm.dialog.title if gm.dialog else type(gm.app.screen).__name__, module, words))
        return fitted

    monkeypatch.setattr(lettering, "fit", watched)
    with Gm(request.param) as gm:
        yield gm
    assert not cut, "\n".join(map(str, sorted(cut)))


def look(gm):
    window = gm.rect
    assert all(window.contains(widget.rect) for widget in gm.app.top.widgets())
    assert not gm.dialog or window.contains(gm.dialog.rect)


def visit(gm, *ways):
    """Each way is a key, or buttons to press, and is taken from the screen itself."""
    for way in ways:
        gm.press(*way.split()) if isinstance(way, str) else gm.choose(*way)
        look(gm)
        while gm.dialog:
            gm.dialog.dismiss()
    gm.settle()


def test_the_start_screen_and_its_dialogs(gm):
    gm.app.show_start()
    gm.settle()
    visit(
        gm,
        ["Fields"],
        ["Map"],
        ["Clear"],
        ["160 ft"],
        ["7 rounds"],
        ["Add"],
        ["Edit Magic-user"],
        ["The party"],
    )
    visit(gm, ["Old-school"], ["Track"], ["Feet"], ["Next page"], ["Recent chases"], ["Open a file…"])
    visit(gm, ["Old-school", "Fifth edition"], ["Edit Wizard"], ["Add", "Bestiary…"])


@pytest.mark.parametrize("name", CHASES)
def test_the_editor_and_its_forms(gm, name):
    gm.app.show_editor(Plan(bundled_scenario(name)), None)
    gm.settle()
    visit(gm, *"npqtmzwogkcrs", "? 2 3")


@pytest.mark.parametrize("name", CHASES)
def test_the_chase_screens_dialogs_and_a_figures_panels(gm, name):
    gm.open(bundled_scenario(name, control="auto", dice="auto"))
    gm.press("shift+space")
    visit(gm, *"efotgkjdnxs", "f 1", "f 3", "f10", "ctrl+p", "ctrl+s", "? 2 3", "w w")
    for figure in {each.side: each for each in gm.state.figures.values()}.values():
        for label in "Drop…", "Shoot…", "Cast…", "Other…", "Carry…":
            gm.app.screen.deeds.open([figure.id])
            gm.settle()
            visit(gm, [label] if label in gm.labels() else [])
            gm.press("escape")


@pytest.mark.parametrize("name", CHASES)
def test_the_questions_the_ending_and_the_replay(gm, name):
    gm.open(bundled_scenario(name, control="ask", dice="all"))
    for _ in range(40):
        look(gm)
        gm.press("r" if isinstance(gm.prompt, Roll) else "space")
    gm.show(opening.look_at(bundled.EXAMPLE_SAVE))
    visit(gm, "x", "ctrl+r v", "end", "?")
