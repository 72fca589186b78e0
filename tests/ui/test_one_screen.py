"""V: the table's view in the GM's own window gives nothing away."""

import pygame
import pytest

from chasemat.core.scenario import Goal, Obstacle, Zone
from chasemat.mat.canvas import Item
from chasemat.mat.text import lettering
from chasemat.play import edits
from chasemat.play.commands import Next, Reply
from chasemat.play.opening import Opened, new_chase
from chasemat.play.planning.plan import Plan
from chasemat.play.session import Session
from chasemat.rules.track.events import Found
from chasemat.ui.opening import play_file
from tests.chases import chase, events, pursuer, quarry
from tests.gm import made, pixels
from tests.twins import SECRETS, twins

HIDDEN = made(
    quarry(at=12),
    pursuer(at=2),
    obstacles=(Obstacle(18, "Cart", known=True), Obstacle(20, "Tripwire")),
    zones=(Zone.of("swamp", 25),),
    goal=Goal(28, "Cellar"),
    notes="The fence is Mother Sallow.",
)
SECRET_WORDS = ("tripwire", "swamp", "cellar", "sallow")


def out_of_sight(**sheet):
    """The first seed at which the quarry is lost from sight and could hide. The GM is being asked."""
    for seed in range(200):
        runners = quarry(at=22, control="ask", **sheet), quarry("Leveret", 23), pursuer(movement=21)
        session = chase(*runners, terrain="dungeon", seed=seed)
        session.do(Next())
        if (waiting := session.waiting()) and waiting.prompt.purpose == "hide":
            return session
    raise AssertionError("no seed")


@pytest.fixture
def written(monkeypatch):
    """Every word that is measured, and so every word that is drawn."""
    words, width = [], lettering.width
    monkeypatch.setattr(
        lettering, "width", lambda text, *how: words.append(text.lower()) or width(text, *how)
    )
    return words


def tips(gm):
    return [gm.app.screen.tip(hit.rect.center) for hit in gm.painter.hits] + [b.tip for b in gm.buttons()]


def try_everything(gm):
    """Returns the tips. Dialogs are drawn and closed again."""
    said = tips(gm)
    for key in (*"fotgdxsu?", *["down", "return", "i"] * 4):
        gm.press(key)
        said += [gm.notice, *(button.tip for button in gm.buttons())]
        while gm.dialog:
            gm.press("escape")
    for spaces in (0, 6, 8, 14, 16):
        gm.click_at(gm.across(gm.token("Hare"), spaces), button=3)
        said.append(gm.notice)
        while gm.dialog:
            gm.press("escape")
    return said


@pytest.mark.parametrize("view", ["gm", "table"])
def test_what_lies_ahead_is_named_only_in_the_gms_view(gm, written, view):
    gm.open(HIDDEN)
    if view == "table":
        gm.press("v")
    written.clear()
    gm.app.refresh()
    said = " ".join(try_everything(gm) + written).lower()
    assert "cart" in said
    assert [word for word in SECRET_WORDS[:3] if word in said] == (
        list(SECRET_WORDS[:3]) if view == "gm" else []
    )
    assert view == "gm" or "sallow" not in said


def test_an_obstacle_dropped_on_a_hidden_one_takes_its_place_without_a_word(gm):
    gm.open(HIDDEN)
    gm.press("v")
    gm.carry(gm.spot("obstacle", 18), 2)
    assert not (gm.dialog or gm.notice)
    assert [(each.at, each.name) for each in gm.state.obstacles] == [(20, "Cart")]
    gm.press("ctrl+z")
    assert gm.state.obstacle_at(20).name == "Tripwire"


@pytest.mark.usefixtures("lit_windows")
def test_the_gms_selection_pan_and_notice_stay_behind(gm):
    gm.open(HIDDEN)
    gm.press("v")
    clean = pixels(gm.surface)
    gm.press("v", "right")
    gm.click_at(gm.spot("obstacle", 20))
    gm.app.say("About the tripwire")
    gm.move((-1, -1))
    gm.press("v")
    assert pixels(gm.surface) == clean


def test_a_secret_decision_is_not_shown_and_takes_its_auto_answer(gm):
    gm.show(Opened(out_of_sight(hides=True)))
    assert "Hide" in " ".join(gm.labels())
    gm.press("v", "2")
    assert gm.asks("hide")
    assert not gm.app.screen.panel
    gm.press("space")
    assert gm.figure("Hare").status == "hiding"
    assert gm.chase.state.figures[0].status == "running"


def test_play_in_the_tables_view_never_stops_for_the_other_side(gm):
    gm.open(made(quarry(at=22, control="ask", dice="table"), pursuer(), terrain="dungeon"))
    gm.press("v", "space")
    assert (gm.state.played, gm.prompt) == (1, None)


def test_a_ghost_cannot_be_picked_up_even_once_its_figure_is_removed(gm):
    session = out_of_sight()
    session.do(Reply("run"))
    while session.waiting():
        session.do(Next())
    session.do(edits.remove_figure(session.state, 0))
    gm.show(Opened(session))
    gm.press("v", "-", "-")
    before, ghost = gm.moment, gm.spot("figure", 0)
    assert gm.app.screen.tip(ghost) == "Hare"
    gm.carry(ghost, -2)
    gm.click_at(ghost)
    gm.click_at(ghost, button=3)
    for _ in range(4):
        gm.press("down")
        assert gm.painter.selected != Item("figure", 0)
    assert gm.moment is before
    gm.press("space")
    assert gm.state.round == 2


def test_a_selected_figure_is_let_go_once_it_is_lost_from_sight(gm):
    gm.open(made(quarry(at=22), pursuer(), terrain="dungeon"))
    gm.press("v")
    gm.click_at(gm.token("Hare"))
    gm.press("space")
    assert not gm.figure("Hare").seen
    assert gm.painter.selected is None


def test_a_notice_roll_is_not_offered_for_changing(gm):
    for seed in range(200):
        figures = quarry(at=16, movement=3, hides=True), pursuer(movement=9, skills={"notice": 30})
        session = chase(*figures, terrain="dungeon", seed=seed)
        for _ in range(6):
            if not events(session.moment.gm, Found):
                session.do(Next())
        if events(session.moment.gm, Found):
            break
    gm.show(Opened(session))
    gm.press("v")
    gm.press("l")
    gm.click_at(next(hit for hit in gm.dice() if not hit.item.which.dice.key).rect.center)
    assert gm.notice == "That die can be changed in the GM's view."
    assert not gm.dialog


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.usefixtures("whole_scenery")
def test_twin_chases_look_alike_in_both_windows(gm, secret):
    (pair,) = twins(secret, 1)
    looks = []
    gm.app.open_table()
    for moment in pair.moments[-1]:
        session = Session.start(moment.state.scenario, 1)
        session.history._done.append(session.history.tip.replace(moment=moment))
        gm.show(Opened(session))
        gm.press("v")
        looks.append((pixels(gm.surface), pixels(gm.tv), tips(gm), [each.enabled for each in gm.buttons()]))
    assert [one == other for one, other in zip(*looks, strict=True)] == [True] * 4


def test_a_click_in_the_table_window_presses_nothing(gm):
    gm.open()
    gm.press("w")
    gm.click_at(gm.button("Run!").rect.center, window=gm.app.table.window)
    gm.post(pygame.WINDOWCLOSE, gm.app.table.window)
    gm.settle()
    assert (gm.state.round, gm.app.running, gm.app.table.is_open) == (0, True, False)


def secrets_in(written):
    said = " ".join(written)
    written.clear()
    return [word for word in SECRET_WORDS if word in said]


@pytest.mark.parametrize("chosen_first", [True, False])
def test_the_warnings_before_a_chase_wait_for_v(gm, written, chosen_first):
    if chosen_first:
        gm.app.use_one_screen()
    gm.app.show_chase(new_chase(HIDDEN, 1)._replace(notices=("Tripwire has no roll.",)))
    if not chosen_first:  # as at a launch on a mirror
        gm.app.use_one_screen()
    written.clear()  # what was measured before the first frame
    gm.settle()
    assert (gm.dialog, "Press V" in gm.notice, gm.chase.view) == (None, True, "table")
    assert secrets_in(written) == []
    gm.press("v")
    assert gm.dialog.words == "Tripwire has no roll."
    gm.press("escape", "v", "v")
    assert not gm.dialog


@pytest.mark.usefixtures("lit_windows")
def test_the_editor_waits_for_v_and_v_covers_it_again(gm, written):
    gm.app.use_one_screen()
    gm.app.show_editor(Plan(HIDDEN), None, ("Look at the swamp.",))
    written.clear()
    gm.settle()
    gm.press("escape", "space", "return", "o", "n")
    gm.click_at((20, 20))
    covered = pixels(gm.surface)
    assert secrets_in(written) == []
    gm.press("v")
    assert gm.dialog.words == "Look at the swamp."
    gm.press("escape")
    assert "tripwire" in secrets_in(written)
    gm.press("v")
    assert pixels(gm.surface) == covered
    gm.choose("Start screen")
    assert (gm.dialog, "Start" in gm.labels()) == (None, True)


def test_a_form_that_is_open_when_the_players_begin_to_look_is_covered_and_kept(gm):
    gm.open(HIDDEN)
    gm.press("o", *"pit")
    gm.app.use_one_screen()
    gm.settle()
    assert gm.labels() == ["Show it"]
    gm.press("v")
    assert gm.field("Name").text == "pit"


def test_a_refusal_that_quotes_a_scenario_waits_for_v(gm, written, tmp_path):
    (path := tmp_path / "a.yaml").write_text("tripwire: 1\ntripwire: 2\n")
    gm.app.show_start()
    gm.app.use_one_screen()
    play_file(gm.app, path)
    written.clear()
    gm.settle()
    assert secrets_in(written) == []
    gm.press("v")
    assert "tripwire" in secrets_in(written)
