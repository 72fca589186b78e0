"""The start screen, by mouse and keyboard."""

import itertools
import random
import shutil
from threading import Event

import pygame
import pytest
from PIL import Image

from chasemat.core.scenario import Sheet
from chasemat.files.disk import bundled
from chasemat.files.disk.folders import chases_folder, party_file
from chasemat.files.library.party import Party, load_party, store_party
from chasemat.files.scenario.reader import read_scenario
from chasemat.play import opening
from chasemat.play.headless import run_on_auto
from chasemat.play.odds.live import LiveOdds
from tests.chases import gap_in
from tests.window import Window


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setattr(LiveOdds, "ask", lambda *_: None)
    with Window() as window:
        yield window


@pytest.fixture
def shown(window, monkeypatch):
    """What the start screen hands on, in place of the screens that would show it."""
    shown = []
    monkeypatch.setattr(window.app, "show_chase", shown.append)
    monkeypatch.setattr(window.app, "show_replay", lambda opened, path: shown.append(path))
    yield shown
    for each in shown:
        if getattr(each, "session", None) and each.session.writer:
            each.session.writer.close()


@pytest.fixture
def picture(tmp_path):
    Image.new("RGB", (40, 60), "teal").save(tmp_path / "Face.PNG")
    return tmp_path / "Face.PNG"


def start(window):
    window.app.show_start()
    window.settle()
    return window.app.screen


def party_of(number):
    store_party(
        Party("old-school", tuple(Sheet(f"Hero {n}", "pursuing", control="ask") for n in range(number)))
    )


def a_save(name="a", rounds=2):
    chases_folder().mkdir(exist_ok=True)
    path = chases_folder() / f"{name}.chase"
    run_on_auto(read_scenario("cutpurse").scenario, 1, None, rounds, path)
    return path


def tab_to(window, label):
    for _ in window.buttons():
        window.key("tab")
        if window.buttons()[window.app.controls.focused].rect == window.button(label).rect:
            return window.key("return")
    pytest.fail(f"Tab never reaches {label}")


def test_three_wolves_in_light_forest_are_on_the_tv_in_eight_clicks(window):
    party_of(4)
    start(window)
    for label in ("Flees", "Wolf", "One more Wolf", "One more Wolf", "Change the terrain", "Light forest"):
        window.click(label)
    window.click("Show on TV")
    window.click("Start")
    window.settle()
    assert window.clicks == 8
    assert window.app.table.is_open
    assert window.app.window.title.startswith("Wolves in the light forest")
    [save] = chases_folder().iterdir()
    assert all(name in save.read_text() for name in ("Hero 3", "Wolf 3"))


def test_the_lineup_is_still_there_after_its_chase(window):
    party_of(2)
    screen = start(window)
    for label in ("Wolf", "One more Wolf"):
        window.click(label)
    window.click("Start")
    window.settle()
    assert start(window).set_up.plan is screen.set_up.plan
    assert "One more Wolf" in window.labels()


def test_a_chase_starts_from_the_keyboard_alone(window, shown):
    start(window)
    tab_to(window, "Wolf")
    window.key("return")  # the focus has moved on to the count
    tab_to(window, "Change the game")
    window.key("3")
    tab_to(window, "Change the terrain")
    window.key("right")
    window.key("return")
    window.key("escape")
    window.key("return")
    scenario = shown[0].session.header.scenario
    assert (scenario.title, scenario.rules, len(scenario.figures)) == (
        "Wolves in the shrubs",
        "increments",
        6,
    )


def test_start_runs_at_once_and_asks_only_for_a_missing_party(window, shown):
    party_of(1)
    start(window)
    window.click("Start")
    assert [figure.name for figure in shown[0].session.state.figures.values()] == ["Hero 0", "Bandit"]
    window.click("Remove Hero 0")
    window.click("Start")
    assert (window.dialog.title, len(shown)) == ("Add to the party", 1)


@pytest.mark.parametrize("typing", [False, True])
def test_nine_goblins_120_feet_behind_are_on_the_tv_in_eight_clicks(window, typing):
    party_of(4)
    start(window)
    window.click("Flees")
    window.click("Goblin")
    for button, picked, typed in (("How many", "9", "9"), ("Change the gap", "120 ft", "120")):
        window.click(button)
        if typing:
            window.type(typed)
            window.key("return")
        else:
            window.click(picked)
    window.click("Show on TV")
    window.click("Start")
    window.settle()
    assert (window.clicks, window.app.table.is_open) == (6 if typing else 8, True)
    state = window.app.screen.chase.state
    assert (len(state.in_chase("pursuing")), gap_in(state)) == (9, 12)


def test_every_change_to_the_party_is_remembered(window):
    start(window)
    window.click("Add to the party")
    window.click("Dwarf")
    window.click("Remove Cleric")
    window.click("Edit Thief")
    window.fill("Name", "Ysolde")
    window.key("return")
    window.click("Change the game")
    window.click("d20 / 3.5")
    party, _ = load_party()
    assert party.game == "d20"
    assert [(s.name, s.body_save) for s in party.sheets] == [
        ("Fighter", 4),
        ("Wizard", 1),
        ("Ysolde", 1),
        ("Dwarf", 6),
    ]
    assert start(window).set_up.plan.party == party


def test_removals_can_be_taken_back(window):
    party_of(2)
    start(window)
    window.click("Remove Hero 0")
    window.click("Remove Hero 1")
    assert load_party()[0].sheets == ()
    window.key("ctrl+z")
    window.key("ctrl+z")
    assert len(load_party()[0].sheets) == 2


def test_a_party_that_cannot_be_stored_still_plays(window, shown):
    start(window)
    party_file().mkdir()
    for label in ("Remove Cleric", "Guard", "Start"):
        window.click(label)
    assert len(shown[0].session.state.figures) == 4


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (2560, 1080), (640, 360)])
def test_a_party_of_twelve_fits_and_no_buttons_overlap(window, size):
    party_of(12)
    window.app.show_start()
    window.resize(size)
    window.click("Wolf")
    window.settle()
    assert {f"Edit Hero {n}" for n in range(12)} <= set(window.labels())
    rects = [button.rect for button in window.buttons()]
    assert all(pygame.Rect((0, 0), size).contains(rect) for rect in rects)
    assert not any(a.colliderect(b) for a, b in itertools.combinations(rects, 2))


def test_a_larger_party_turns_pages(window):
    party_of(30)
    start(window)
    seen = set()
    for _ in range(3):
        seen |= set(window.labels())
        window.click(next(label for label in window.labels() if label.startswith("More")))
    assert {f"Edit Hero {n}" for n in range(30)} <= seen


def test_every_bundled_scenario_is_listed(window, shown):
    start(window)
    scenarios = [read_scenario(path).scenario for path in bundled.scenarios().values()]
    for scenario in scenarios:
        if f"Play {scenario.title}" not in window.labels():
            window.click("Next page" if window.button("Next page").enabled else "Previous page")
        window.click(f"Play {scenario.title}")
    assert [each.session.header.scenario for each in shown] == scenarios


def test_a_dropped_scenario_plays_with_its_warnings_and_a_bad_one_names_its_line(window, shown, tmp_path):
    start(window)
    path = tmp_path / "mine.yaml"
    figures = "figures:\n- {name: A, side: fleeing, movement: 30}\n- {name: B, side: pursuing}\n"
    path.write_text(f"{figures}terrain: swmap\n")
    window.drop(path)
    assert all(part in window.dialog.words for part in ("mine.yaml", "4", "swamp"))
    window.click("OK")
    path.write_text(figures)
    window.drop(path)
    assert "10 dice" in shown[0].notices[0]


def test_a_dropped_picture_goes_to_the_selected_figure_or_asks_whose(window, picture):
    screen = start(window)
    window.drop(picture)
    window.click("Magic-user")
    window.click("Troll")
    window.drop(picture)
    assert [sheet.name for sheet in screen.set_up.scenario.figures if sheet.portrait] == [
        "Magic-user",
        "Troll",
    ]


def test_a_recent_chase_is_watched_or_gone_on_with(window, shown):
    path = a_save()
    start(window)
    window.click("Recent chases")
    window.settle()
    window.click("Watch")
    window.click("Go on")
    assert shown[0] == shown[1].session.writer.path == path
    assert shown[1].session.state.round == 2


def test_a_long_save_opens_behind_a_progress_bar(window, shown, monkeypatch):
    path, may_finish, go_on = a_save(), Event(), opening.go_on
    monkeypatch.setattr("chasemat.files.saves.reader.LONG", 1)

    def held_up(path, save, progress):
        return go_on(path, save, lambda share: (progress(share), may_finish.wait(60)))

    monkeypatch.setattr(opening, "go_on", held_up)
    start(window)
    window.click("Recent chases")
    window.settle()
    window.click("Go on")
    assert (window.labels(), shown) == (["Cancel", "Close (Esc)"], [])
    may_finish.set()
    window.wait(lambda: shown)
    assert (shown[0].session.writer.path, window.dialog) == (path, None)


def test_hundreds_of_saves_come_a_page_at_a_time(window, shown):
    path = a_save()
    for number in range(200):
        shutil.copy(path, path.with_stem(str(number)))
    start(window)
    for label in ("Recent chases", "Next page", "Previous page"):
        window.click(label)
        window.settle()
        window.click("Watch")
    assert shown[0] == shown[2] != shown[1]


def test_nothing_is_drawn_while_idle(window):
    a_save()
    start(window)
    for label in ("Recent chases", "Change the terrain"):
        window.click(label)
        window.move((0, 0))
        window.settle()
        frames = window.app.frames
        for _ in range(50):
            window.step(0.5)
        assert window.app.frames == frames


def test_random_clicks_always_leave_a_party_that_can_be_read_back(window, shown, monkeypatch):
    monkeypatch.setattr(window.app.table, "open", lambda *_: None)
    screen, chance = start(window), random.Random(1)
    for _ in range(60):
        # The file dialog would wander out of the test's own folders.
        buttons = [b for b in window.buttons() if b.glyph not in ("folder", "save", "pencil")]
        window.click_at(chance.choice(buttons).rect.center)
    assert load_party() == (screen.set_up.plan.party, None)
