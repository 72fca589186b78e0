"""A count on the TV is of creatures, however many tokens they make."""

from chasemat.core.effects import Effect
from chasemat.core.outcome import headline
from chasemat.mat.panels.ending import _fates
from chasemat.mat.tokens import absent
from chasemat.mat.tokens.plates import Plates
from chasemat.play import deeds
from tests.chases import chase, pursuer, quarry
from tests.mat.test_direction import shown
from tests.plain_deed import plain_deed


def goblins():
    """A pack of three, Goblin 1 and a hare."""
    session = chase(quarry("Goblin", at=9, pack=4), quarry(at=9), pursuer(), players="both")
    session.do(deeds.split(session.state, 0, 1))
    return session


def test_the_board_in_the_corner(monkeypatch):
    stage = shown(goblins())
    rest, state, px = stage.shot.replace(spots={}), stage.shot.state, stage.painter.layout.px

    def listed(*figures):
        return absent.entries(rest, state, figures, px)[True]

    names = [[each.name for each in listed(*figures)] for figures in ([0], [3], [0, 3])]
    assert names == [["Goblin ×3"], ["Goblin 1"], ["Goblin ×4"]]
    written, lines = [], absent._lines
    monkeypatch.setattr(absent, "_lines", lambda name, *more: written.append(name) or lines(name, *more))
    absent.end_board(listed(1, 0, 3), 1, True, px)
    assert written == ["Hare", "+4"]


def test_a_badge_that_only_some_of_a_stack_have():
    session = goblins()
    session.do(plain_deed(session.state, 2, "Web", "spell", [0], Effect(held=2)))
    state, fit = session.state, shown(session).shot.fit.replace(sparse=False)
    plate = Plates(state, {}, {}, fit, True).of([state.figures[0], state.figures[3]], "row")
    assert [part.tag.words for part in plate.parts] == ["×4", "Goblin", "Held 2 ×3"]


def test_the_ending():
    state = goblins().state.replace(over=True)
    for number, status in {0: "escaped", 3: "escaped", 1: "caught"}.items():
        state = state.with_figure(number, status=status)
    assert headline(state) == "4 escaped, 1 caught"
    assert _fates(state) == ("Goblin ×4 get away.", "Hare is caught.")
    state = state.with_figure(3, status="caught")
    assert _fates(state) == ("Goblin ×3 get away.", "Hare and Goblin 1 are caught.")
