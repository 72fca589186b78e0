"""Which display the table is on. tests/real_window/test_two_outputs.py has real ones."""

import ctypes
import gc
import json
import weakref

import pygame
import pytest
import screeninfo

from chasemat.files.disk.folders import settings_file
from chasemat.mat.painter import Painter
from chasemat.play.opening import new_chase
from chasemat.ui.dialogs.dialog import message
from chasemat.ui.dialogs.displays import Mirror, WhichDisplay
from chasemat.ui.displays import connected as displays
from chasemat.ui.displays import monitors, table_place
from chasemat.ui.displays.connected import Display, display_of
from tests.gm import Gm, made, pixels

AREAS = {
    "Laptop": (0, 0, 1366, 768),
    "TV": (1366, 0, 1920, 1080),
    "Monitor": (-1280, 0, 1280, 720),
    "Mirror": (0, 0, 1920, 1080),
}


@pytest.fixture
def plug(monkeypatch):
    """Give it the names of the displays, the primary first. It starts with the laptop and the TV."""
    found = []

    def plug(*names):
        found[:] = [Display(number, name, pygame.Rect(AREAS[name])) for number, name in enumerate(names)]

    def fill(window, full):
        area = display_of(window, found).area
        window.position, window.size = area.topleft, area.size if full else (640, 360)

    monkeypatch.setattr(displays, "connected", found.copy)
    monkeypatch.setattr(displays, "HIDES_MIRRORS", False)
    monkeypatch.setattr(table_place, "set_full_screen", fill)
    plug("Laptop", "TV")
    return plug


def places(gm):
    """Of the GM's window and the table's, after a look at the displays."""
    gm.step(1.1)
    gm.settle()
    windows = gm.app.window, gm.app.table.window
    return tuple(each and display_of(each, displays.connected()).name for each in windows)


@pytest.mark.usefixtures("lit_windows")
def test_the_first_opening_asks_with_the_secrets_hidden_and_the_second_does_not(gm, plug):
    gm.open()
    assert not gm.dialog
    gm.press("w")
    assert isinstance(gm.dialog, WhichDisplay)
    above = pixels(gm.surface.subsurface(0, 0, 960, gm.dialog.rect.top))
    assert len(set(above)) <= 3  # one colour
    gm.press("escape")
    assert places(gm) == ("Laptop", None)
    gm.press("w", "2", "w")
    gm.choose("No", "Done")
    gm.press("w")
    assert (places(gm), gm.dialog) == (("Laptop", "TV"), None)


@pytest.mark.parametrize(
    ("later", "where"),
    [
        (("TV", "Laptop"), ("Laptop", "TV")),
        (("Laptop", "Monitor", "TV"), ("Laptop", "TV")),
        (("Laptop", "Monitor"), ("Laptop", None)),
        (("Laptop",), ("Laptop", "Laptop")),
    ],
)
def test_the_tv_is_known_by_its_name_and_a_stranger_in_its_place_is_asked_about(gm, plug, later, where):
    gm.open()
    gm.press("w", "2")
    plug(*later)
    with Gm() as again:
        again.app.open_table()
        assert places(again) == where
        assert isinstance(again.dialog, WhichDisplay) == (where[1] is None)


def test_a_number_in_old_settings_is_obeyed_and_gains_a_name(plug):
    old = {"format": 1, "speed": 2.0, "table": True, "display": 1, "diagonal": 43, "one_inch": True}
    settings_file().write_text(json.dumps(old))
    with Gm() as gm:
        gm.app.open_table()
        assert (places(gm), gm.dialog, gm.notice) == (("Laptop", "TV"), None, "")
    assert json.loads(settings_file().read_text()).items() >= (old | {"display_name": "TV"}).items()


def test_the_table_moves_in_mid_chase_and_the_gms_window_makes_way(gm, plug):
    gm.open()
    gm.press("w", "2", "space", "w")
    gm.choose("1: 1366×768", "Done")
    assert places(gm) == ("TV", "Laptop")
    gm.press("w")
    gm.choose("Show numbers", "Display 2")
    assert (places(gm), gm.state.played, gm.dialog) == (("Laptop", "TV"), 1, None)


def test_a_number_that_is_not_there_gives_way_to_the_last(gm, plug):
    gm.open()
    gm.app.open_table(5)
    assert places(gm) == ("Laptop", "TV")
    assert "no display 5" in gm.notice


def test_the_table_follows_a_tv_that_goes_off_and_on(gm, plug):
    plug("Laptop", "Monitor", "TV")
    gm.open()
    gm.press("w", "3")
    plug("Laptop", "Monitor")
    assert places(gm) == ("Laptop", "Laptop")
    assert "TV is gone" in gm.notice
    gm.press("w")
    assert gm.dialog.values["Display"] == "1: 1366×768"
    gm.choose("Done")
    plug("Laptop", "TV", "Monitor")
    assert places(gm) == ("Laptop", "TV")


def test_the_table_is_not_left_minimised_on_a_tv_that_was_off_for_one_look(gm, plug, monkeypatch):
    gm.open()
    gm.press("w", "2")
    both = displays.connected()
    looks = iter([both[:1]])
    monkeypatch.setattr(displays, "connected", lambda: next(looks, both))
    gm.step(1.1)
    assert "TV is gone" in gm.notice
    minimised = gm.app.table.window
    assert places(gm) == ("Laptop", "TV")
    assert gm.app.table.window is not minimised
    assert gm.notice == "The table is on the TV."


@pytest.mark.parametrize(("window", "to"), [("table", (0, 0)), ("gm", (1500, 100))])
def test_a_window_that_lands_on_the_others_display_goes_back(gm, plug, window, to):
    gm.open()
    gm.press("w", "2")
    (gm.app if window == "gm" else gm.app.table).window.position = to
    assert places(gm) == ("Laptop", "TV")


@pytest.mark.parametrize("typed", ["43", '43"', "43,0 in", " 43 inches "])
def test_a_space_is_one_inch_from_the_diagonal(gm, plug, typed):
    gm.open()
    gm.press("w", "2", "w")
    gm.click("Yes", 3)
    gm.choose("Done")
    assert "Diagonal" in gm.dialog.problem
    gm.fill("Diagonal, inches", typed)
    gm.choose("Done")
    assert gm.app.table.stage.shot.camera.spaces == pytest.approx(37.48, abs=0.01)  # 43 inches at 16:9


@pytest.mark.usefixtures("lit_windows")
def test_a_table_dragged_to_the_tv_has_the_tvs_inch(gm, plug):
    plug("Laptop")
    gm.open()
    gm.app.change_settings(one_inch=True, diagonal=43)
    gm.press("w")
    plug("Laptop", "TV")
    assert places(gm) == ("Laptop", "Laptop")
    assert "another display" in gm.notice
    gm.app.table.window.position = (1500, 100)
    assert (places(gm), gm.app.settings.display_name) == (("Laptop", "TV"), "TV")
    assert gm.tv.width / gm.app.table.stage.shot.camera.spaces == pytest.approx(1920 / 37.48, abs=0.01)


def test_a_mirror_offers_one_screen_and_chases_then_open_with_no_secrets(gm, plug):
    plug("Laptop", "Mirror")
    gm.app.show_start()
    places(gm)
    assert displays.HOW_TO_EXTEND in gm.dialog.words
    gm.choose("Play on one screen")
    gm.open()
    assert (gm.chase.view, gm.app.table.is_open) == ("table", False)
    gm.press("v", "w")
    gm.choose("Play on one screen")
    assert gm.chase.view == "table"


@pytest.mark.parametrize("answer", ["1", "escape"])
@pytest.mark.usefixtures("lit_windows")
def test_a_mirror_is_warned_of_again_at_the_next_launch_before_any_secret_is_drawn(gm, plug, answer):
    plug("Laptop", "Mirror")
    gm.open()
    gm.press("w", answer)
    assert gm.chase.view == "table"
    with Gm() as again:
        blank = pixels(again.surface)
        again.app.bare.first_look(gm.moment.gm)
        assert pixels(again.surface) == blank
        again.app.show_start()
        again.app.quit()
        again.app.run()
        assert isinstance(again.dialog, Mirror)
        assert len(set(pixels(again.surface.subsurface(0, 0, 960, again.dialog.rect.top)))) <= 3


def test_a_table_that_will_not_go_to_the_tv_is_left_for_the_gm_to_drag(gm, plug, monkeypatch):
    def stay(window, *_):
        window.position, window.size = (0, 0), (640, 360)

    monkeypatch.setattr(table_place, "set_full_screen", stay)
    monkeypatch.setattr(table_place, "cover", stay)
    monkeypatch.setattr(table_place, "move_window", stay)
    gm.open()
    gm.press("w", "2")
    places(gm), places(gm)
    assert "Drag it there" in gm.notice
    window = gm.app.table.window
    assert (places(gm), gm.app.table.window) == (("Laptop", "Laptop"), window)


def test_a_mirror_in_mid_chase_warns_until_the_desktop_is_extended_again(gm, plug):
    gm.open()
    gm.press("w", "2")
    plug("Laptop", "Mirror")
    assert places(gm)[1] is None
    assert isinstance(gm.dialog, Mirror)
    plug("Laptop", "TV")
    assert (places(gm), gm.dialog) == (("Laptop", "TV"), None)


def test_where_a_mirror_is_listed_as_one_display_the_gm_is_warned_until_they_insist(gm, plug, monkeypatch):
    monkeypatch.setattr(displays, "HIDES_MIRRORS", True)
    plug("Laptop")
    gm.open()
    gm.press("w")
    gm.choose("Open a window anyway")
    gm.app.table.close()
    gm.press("w")
    assert (places(gm), gm.dialog) == (("Laptop", "Laptop"), None)
    assert displays.HOW_TO_EXTEND in gm.notice


def test_a_gms_window_whose_display_is_unplugged_is_brought_back(gm, plug):
    plug("Laptop", "TV", "Monitor")
    gm.open()
    gm.press("w", "2")
    gm.app.window.position = (-1200, 50)
    plug("Laptop", "TV")
    assert places(gm) == ("Laptop", "TV")


def is_covered(gm):
    return len(set(pixels(gm.surface.subsurface(0, 0, gm.surface.width, gm.dialog.rect.top)))) <= 3


@pytest.mark.usefixtures("lit_windows")
def test_the_very_first_launch_on_a_mirror_warns_before_any_secret_is_drawn(plug, monkeypatch):
    plug("Laptop", "Mirror")
    opened = new_chase(made(), 1)
    for drawing in "sketch", "paint":
        monkeypatch.setattr(Painter, drawing, lambda *_: pytest.fail("the mat was drawn"))
    with Gm() as gm:
        gm.app.bare.first_look(opened.session.moment.gm)
        gm.app.show_chase(opened)
        gm.app.quit()
        gm.app.run()
        gm.settle()
        assert isinstance(gm.dialog, Mirror) and is_covered(gm)


@pytest.mark.parametrize("tv", ["TV", "Mirror"])
def test_a_launch_lists_the_displays_once(plug, monkeypatch, tv):
    settings_file().write_text(json.dumps({"format": 1, "table": True, "display": 1}))
    plug("Laptop", tv)
    looks, found = [], displays.connected()
    monkeypatch.setattr(displays, "connected", lambda: looks.append(1) or found)
    with Gm() as gm:
        gm.app.show_start()
        gm.app.quit()
        gm.app.run()
        assert (len(looks), gm.app.table.is_open) == (1, tv == "TV")


def test_with_no_tv_known_the_window_opens_where_the_pointer_is(plug, monkeypatch):
    plug("TV", "Monitor")
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda desktop=False: (-600, 300))
    with Gm((640, 360)) as gm:
        assert places(gm) == ("Monitor", None)


@pytest.mark.usefixtures("lit_windows")
def test_a_mirror_that_begins_with_no_table_window_is_covered_until_it_is_unplugged(gm, plug):
    plug("Laptop")
    gm.open()
    plug("Laptop", "Mirror")
    places(gm)
    assert isinstance(gm.dialog, Mirror) and is_covered(gm)
    plug("Laptop")
    assert (places(gm), gm.dialog) == (("Laptop", None), None)


@pytest.mark.usefixtures("lit_windows")
def test_a_message_over_the_warning_uncovers_nothing(gm, plug):
    plug("Laptop", "Mirror")
    gm.open()
    gm.app.open_table()
    gm.app.open_dialog(message(gm.app, "Something went wrong", "Play on."))
    gm.settle()
    assert is_covered(gm)


def test_a_pair_that_the_system_lists_as_one_is_known_for_a_mirror(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(screeninfo, "get_monitors", lambda: [screeninfo.Monitor(0, 0, 1920, 1080)])
    for hidden in False, True:
        monkeypatch.setattr(monitors, "hides_a_mirror", lambda hidden=hidden: hidden)
        assert displays.mirrored(displays.connected()) == hidden


def test_the_classes_that_screeninfo_makes_at_each_look_are_freed(monkeypatch):
    kinds = weakref.WeakSet()

    def get_monitors():
        class Info(ctypes.Structure):
            __module__ = "screeninfo.enumerators.windows"

        kinds.add(Info)
        ctypes.POINTER(Info)
        return []

    monkeypatch.setattr(screeninfo, "get_monitors", get_monitors)
    monitors.monitors()
    gc.collect(), gc.collect()
    assert not kinds
