"""The table window, its settings, and the odds that are sent to it."""

import pygame
import pytest

from chasemat.core.scenario import Goal
from chasemat.files.disk.folders import settings_file
from chasemat.mat.animation.stage import picture
from tests.chases import pursuer, quarry
from tests.gm import Gm, made, pixels


def set_tv(gm, *labels):
    """Says yes to each."""
    gm.choose("TV")
    for label in labels:
        gm.click("Yes", ("Table window", "Turn by 180°", "Lock the camera", "One-inch spaces").index(label))
    gm.choose("Done")


def shows_the_tables_view(gm):
    return pixels(gm.tv) == pixels(picture(gm.moment.table, "table", gm.tv.size).convert(gm.tv))


@pytest.mark.parametrize("rules", ["track", "increments"])
@pytest.mark.usefixtures("lit_windows")
def test_the_table_follows_play_and_undo_with_no_controls(gm, rules):
    gm.open(made(rules=rules), motion=True)
    gm.choose("TV")
    for key in ("space", "ctrl+z", "ctrl+y"):
        gm.press(key)
        assert shows_the_tables_view(gm)


@pytest.mark.usefixtures("lit_windows")
def test_skipping_an_animation_skips_it_on_the_table(gm):
    gm.open(motion=True)
    gm.press("w")
    gm.key("space")
    gm.answered()
    assert gm.app.table.stage.playing
    gm.key("space")
    assert shows_the_tables_view(gm)


@pytest.mark.parametrize(("name", "shown"), [("Hound", True), ("Hare", False)])
def test_the_table_is_asked_only_for_the_players_own_dice(gm, name, shown):
    dice = {each: "table" if each == name else "auto" for each in ("Hare", "Hound")}
    gm.open(made(quarry(at=22, dice=dice["Hare"]), pursuer(dice=dice["Hound"])))
    gm.press("w", "space")
    assert gm.app.table.stage.painter.prompt == (gm.prompt if shown else None)


@pytest.mark.usefixtures("lit_windows")
def test_a_blank_table_shows_nothing_of_what_the_gm_does(gm):
    gm.open(motion=True)
    gm.press("w", "b")
    curtain = pixels(gm.tv)
    assert not shows_the_tables_view(gm)
    gm.carry(gm.token("Hare"), 4)
    gm.press("space")
    assert pixels(gm.tv) == curtain
    gm.press(".")
    assert shows_the_tables_view(gm)


@pytest.mark.usefixtures("lit_windows")
def test_the_picture_turns_by_180_degrees(gm):
    gm.open(motion=True)
    gm.press("w")
    set_tv(gm, "Turn by 180°")
    gm.press("space")
    upright = picture(gm.moment.table, "table", gm.tv.size).convert(gm.tv)
    assert pixels(gm.tv) == pixels(pygame.transform.rotate(upright, 180))


@pytest.mark.parametrize(("settings", "slid"), [((), True), (("Lock the camera",), False)])
def test_a_locked_camera_does_not_slide(gm, settings, slid):
    gm.open(made(quarry(at=26, movement=30), pursuer(at=10, movement=24)))
    gm.press("w")
    set_tv(gm, *settings)
    gm.press("space")
    assert bool(gm.app.table.stage.shot.camera.slide) == slid


def test_settings_are_remembered(gm):
    gm.open()
    gm.press("w")
    set_tv(gm, "Turn by 180°", "Lock the camera")
    gm.choose("gear", "Slow", "Done")
    gm.press("l")
    with Gm() as again:
        settings = again.app.settings
        again.app.quit()
        again.app.run()
        assert again.app.table.is_open
    assert (settings.turned, settings.locked, settings.speed, settings.log) == (True, True, 0.6, False)


@pytest.mark.parametrize(
    "damage", [b"", b'{"format": 1, "speed": "fa', b'{"format": 1, "speed": 0}', b"\0\xff"]
)
def test_damaged_settings_cost_only_the_settings(damage):
    settings_file().write_bytes(damage)
    with Gm((640, 360)) as gm:
        assert "settings file is damaged" in gm.notice
        assert gm.app.settings.speed == 1
    assert settings_file().with_stem("settings-unread").read_bytes() == damage


@pytest.mark.usefixtures("lit_windows")
def test_the_odds_reach_the_table_only_when_sent_and_not_while_a_quarry_is_unseen(gm_with_odds):
    gm = gm_with_odds
    gm.open(made(quarry(at=22), pursuer(), terrain="dungeon"))
    gm.press("w")
    gm.wait(lambda: gm.button("Show odds").enabled)
    assert shows_the_tables_view(gm)
    gm.key("u")
    assert gm.app.table.stage.painter.chances
    assert not shows_the_tables_view(gm)
    gm.choose("Hide odds")
    assert shows_the_tables_view(gm)

    gm.press("u", "space")
    assert not gm.figure("Hare").seen
    gm.wait(lambda: gm.chase.odds)
    gm.press("u")
    assert not gm.button("Show odds").enabled
    assert shows_the_tables_view(gm)


def test_each_quarry_has_its_own_odds(gm_with_odds):
    gm = gm_with_odds
    gm.open(made(quarry("Elf", 40), quarry("Dwarf", 3, movement=3), pursuer(at=2), goal=Goal(42)))
    gm.wait(lambda: gm.chase.chances)
    elf, dwarf = gm.chase.chances.quarries
    assert (elf.name, elf.caught, dwarf.name) == ("Elf", 0, "Dwarf")
    assert dwarf.caught > 0.9


def test_m_brings_the_miniatures_to_the_middle(gm):
    gm.open(made(quarry(at=4), pursuer(at=0)))
    gm.app.change_settings(one_inch=True, diagonal=43)
    gm.press("w")
    gm.carry(gm.token("Hare"), 4)
    gm.press("m")
    assert [gm.app.table.tabletop.move_of(figure) for figure in (0, 1)] == [-2, -2]
    assert gm.app.table.stage.painter.notices[0].title == "Move everyone 2 squares back."


def test_a_setting_brings_the_tray_and_the_log_back_to_the_table(gm):
    gm.open()
    gm.press("w")
    assert not gm.app.table.stage.painter.layout.log.width
    gm.app.change_settings(tray=True)
    gm.press("space")
    assert any(hit.item.kind == "die" for hit in gm.app.table.stage.painter.hits)


@pytest.mark.parametrize(("keys", "waits"), [("", False), ("w", True), ("v", True)])
def test_a_card_waits_for_a_click_only_while_players_watch(gm, keys, waits):
    wolves = (pursuer(f"Wolf {n}") for n in range(9))
    gm.open(made(quarry(at=4), *wolves, rules="increments", tightness="tight"))
    gm.press(*keys, "space")
    assert gm.state.card and (gm.state.played == 0) == waits


def test_the_arrows_reach_the_options_in_the_tables_view_which_has_no_default(gm):
    hound = pursuer(control="ask", initiative=30, skills={f"trick {letter}": 1 for letter in "abcdefghij"})
    gm.open(made(quarry(initiative=-30), hound, rules="increments"))
    gm.press("v", "space")
    gm.choose("Stunt…")
    assert gm.chase.prompt.auto == ""
    gm.press("right")
    assert gm.app.controls.focused == 1
