"""Playing on: the one button, animations, intents and decisions."""

import pygame
import pytest

from chasemat.core import events as ev
from chasemat.files.disk import bundled
from chasemat.play.headless import ROUNDS, run_on_auto
from chasemat.rules.increments.attacks import Acted
from chasemat.rules.kit.events import CardDrawn
from tests.chases import events, pursuer, quarry
from tests.gm import bundled_scenario, made

CONTACT = made(quarry(at=3, movement=3), pursuer(at=2, movement=24))
DUEL = made(quarry(), pursuer(control="ask", stunt="ride"), rules="increments")


def story(page):
    return events(page), page.state


@pytest.mark.parametrize("way", ["space", "page down", "click", "the table window"])
def test_one_press_plays_one_round(gm, way):
    gm.open()
    if way == "click":
        gm.click("Run!")
    elif way == "the table window":
        gm.press("w")
        gm.key("page down", gm.app.table.window)
    else:
        gm.key(way)
    gm.settle()
    assert (gm.state.round, gm.state.played) == (1, 1)
    assert "Next round" in gm.labels()
    gm.check_save()


@pytest.mark.parametrize("way", ["space", "button", "mat"])
def test_a_press_during_an_animation_only_finishes_it(gm, way):
    gm.open(motion=True)
    gm.key("space")
    gm.answered()
    assert gm.chase.stage.playing
    if way == "space":
        gm.key("space")
    else:
        gm.click("Skip") if way == "button" else gm.click_at(gm.painter.layout.mat.center)
    assert not gm.chase.stage.playing
    gm.settle()
    assert gm.state.round == 1


def test_a_double_click_on_a_slow_disk_plays_one_round(gm, engine_free):
    gm.open()
    engine_free.clear()
    gm.click("Run!")
    gm.click("Run!")
    engine_free.set()
    gm.settle()
    assert gm.state.round == 1


def test_the_window_still_draws_while_the_engine_works(gm, engine_free):
    gm.open()
    engine_free.clear()
    gm.key("space")
    frames = gm.app.frames
    gm.resize((800, 600))
    assert gm.app.frames == frames + 1


def seconds_of_a_round(gm, *settings):
    gm.open(bundled_scenario("cutpurse", control="auto"), motion=True)
    gm.press("s")
    gm.choose(*settings, "Done")
    gm.key("space")
    gm.answered()
    began = gm.now
    while gm.chase.stage.playing:
        gm.step(0.1)
    return gm.now - began


def test_a_round_takes_about_three_seconds_unless_the_settings_say_otherwise(gm):
    normal = seconds_of_a_round(gm, "Normal")
    assert 2 <= normal <= 4.5
    assert seconds_of_a_round(gm, "Fast") == pytest.approx(normal / 2, abs=0.2)
    assert seconds_of_a_round(gm, "No") == 0


def test_shift_space_plays_one_figures_turn(gm):
    gm.open()
    gm.press("shift+space")
    assert gm.figure("Hare").at > 12
    assert gm.figure("Hound").at == 2
    gm.choose("One turn")
    assert gm.figure("Hound").at > 2
    gm.choose("Play on")
    assert (gm.state.round, gm.state.played) == (1, 1)


def test_shift_space_at_a_decision_ends_only_that_turn(gm):
    gm.open(made(quarry(), pursuer(control="ask", initiative=30), rules="increments"))
    gm.play_until(lambda: gm.asks("action"))
    gm.press("shift+space")
    assert gm.state.queue == (gm.figure("Hare").id,)


@pytest.mark.parametrize("way", ["space", "1", "click"])
def test_a_decision_ignores_input_for_its_first_moments(gm, way):
    gm.open(CONTACT)
    gm.key("space")
    gm.answered()
    for wait, over in ((0.1, False), (0.3, True)):
        gm.step(wait)
        gm.click("Seize") if way == "click" else gm.key(way)
        gm.answered()
        assert gm.state.over == over


def test_a_number_key_during_an_animation_does_not_answer_what_is_not_yet_shown(gm):
    gm.open(CONTACT, motion=True)
    gm.key("space")
    gm.answered()
    gm.press("3")
    assert gm.asks("contact")


def test_a_decision_names_its_figure_numbers_its_options_and_marks_the_default(gm):
    gm.open(CONTACT)
    gm.press("space")
    assert gm.prompt.question == "Hound reaches Hare"
    options = [(each.key, each.label, each.style == "primary") for each in gm.buttons()[:4]]
    assert options == [
        ("1", "Seize", True),
        ("2", "Grab", False),
        ("3", "Fight", False),
        ("4", "Let pass", False),
    ]
    gm.press("5")
    assert gm.asks("contact")
    gm.press("3")
    assert gm.figure("Hare").status == "fighting"


def test_presses_after_the_end_change_nothing(gm):
    gm.open(CONTACT)
    gm.press("space", "space")
    end = gm.moment
    gm.press("space", "page down", "shift+space")
    gm.choose("The chase is over")
    assert end.state.over
    assert gm.moment is end


def test_arrows_reach_the_options_past_the_ninth(gm):
    pack = [pursuer(f"Wolf {number}") for number in range(1, 13)]
    gm.open(made(quarry(control="ask", initiative=30), *pack, rules="increments"))
    gm.play_until(lambda: gm.asks("action"))
    gm.choose("Shoot…")
    assert gm.prompt.options[10].label == "Wolf 11"
    gm.press("down", "down", "right", "right", "return")
    assert gm.prompt.question.startswith("What became of Wolf 11?")


def test_a_click_on_an_intent_goes_through_run_rest_and_search(gm):
    gm.open()
    hound = gm.figure("Hound").id
    shown = [gm.chase.stage.shot.intents[hound]]
    for _ in range(4):
        gm.click_at(gm.spot("intent", hound))
        gm.settle()
        shown.append(gm.chase.stage.shot.intents[hound])
    assert [each.value for each in shown] == ["run", "rest", "search", "run", "rest"]
    gm.press("space")
    assert gm.figure("Hound").at == 2


def test_the_intent_has_a_key_and_a_quarry_does_not_search(gm):
    gm.open()
    gm.click_at(gm.token("Hare"))
    gm.press("i")
    assert gm.figure("Hare").intent == "rest"
    gm.press("i")
    assert gm.figure("Hare").intent == "run"


def test_a_stunt(gm):
    gm.open(DUEL)
    gm.play_until(lambda: gm.asks("action"))
    assert "% to gain" in gm.button("Chase").detail
    gm.choose("Stunt…", "Back", "Stunt…", "Climb")
    (stunt,) = (each for each in events(gm.moment.gm, ev.Checked) if each.purpose == "Stunt")
    assert stunt.figure == gm.figure("Hound").id
    assert stunt.modifiers[0].name.lower() == "climb"


def test_a_shot(gm):
    gm.open(DUEL)
    gm.play_until(lambda: gm.asks("action"))
    gm.choose("Shoot…")
    assert gm.button("Hare").detail in ("Medium: −2 to hit", "Long: −4 to hit")
    gm.choose("Hare", "Stopped")
    assert (gm.figure("Hare").status, gm.figure("Hare").how) == ("caught", "stopped")
    gm.check_save()


def test_a_failed_terrain_check_shows_a_card(gm):
    gm.open(made(quarry(), pursuer(dice="all", initiative=30), rules="increments"))
    gm.play_until(lambda: gm.prompt and gm.prompt.purpose == "Terrain")
    gm.choose("Fail")
    (drawn,) = events(gm.moment.gm, CardDrawn)
    assert gm.chase.stage.shot.state.card == drawn.card
    card = next(hit for hit in gm.dice() if hit.item.which.dice.key == drawn.key)
    assert drawn.card.text in gm.app.screen.tip(card.rect.center)


@pytest.mark.parametrize("name", bundled.scenarios())
def test_space_gives_the_same_chase_as_run(gm, name):
    scenario = bundled_scenario(name)
    gm.open(scenario, seed=7)
    gm.play_until(lambda: gm.state.over)
    expected = run_on_auto(scenario, 7, None, ROUNDS, None).moment
    assert story(gm.moment.gm) == story(expected.gm)
    assert story(gm.saved().table) == story(expected.table)


def test_a_key_for_the_window_manager_plays_nothing(gm):
    gm.open()
    gm.press("alt+space", "alt+tab", "return")
    assert gm.state.round == 0


def test_keys_work_on_a_cyrillic_layout(gm):
    gm.open()
    gm.press("space")
    gm.post(pygame.KEYDOWN, key=ord("я"), mod=pygame.KMOD_LCTRL, unicode="", scancode=pygame.KSCAN_Z)
    gm.settle()
    assert gm.state.round == 0


@pytest.mark.parametrize("way", ["space", "click"])
def test_a_skip_that_comes_just_too_late_answers_nothing(gm, way):
    gm.open(CONTACT, motion=True)
    gm.key("space")
    gm.answered()
    gm.settle(lambda: not gm.chase.stage.playing, seconds=0.05)
    for wait, over in ((0.35, False), (0.5, True)):
        gm.step(wait)
        gm.click("Seize") if way == "click" else gm.key(way)
        gm.answered()
        assert gm.state.over == over


def test_back_from_a_spells_result_goes_to_its_targets_and_then_to_the_actions(gm):
    gm.open(DUEL)
    gm.play_until(lambda: gm.asks("action"))
    gm.choose("Spell…", "Hare", "Back")
    assert gm.asks("target")
    gm.choose("Back")
    assert gm.asks("action")
    gm.choose("Spell…", "Hare", "Back", "No target")
    assert [(each.action, each.target) for each in events(gm.moment.gm, Acted)] == [("spell", None)]
    gm.check_save()


def test_a_click_on_a_figure_during_an_animation_finishes_it_and_opens_the_figures_menu(gm):
    gm.open(motion=True)
    hound = gm.token("Hound")
    gm.pick("Hare")
    gm.choose("Shoot…")
    gm.click("Miss")
    gm.answered()
    assert gm.chase.stage.playing
    gm.click_at(hound)
    assert not gm.chase.stage.playing
    gm.settle()
    assert gm.painter.selected.which == gm.figure("Hound").id
    assert "Shoot…" in gm.labels()
