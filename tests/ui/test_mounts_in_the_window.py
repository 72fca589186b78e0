"""Mounts, sizes and the figure form's second tab, as the GM meets them."""

import pygame
import pytest

from chasemat.core.effects import Effect
from chasemat.files.library.bestiary import bundled_creature
from chasemat.files.scenario.keyed import Options
from chasemat.mat.canvas import Item
from chasemat.mat.tokens.token import token
from chasemat.rules import LOOSE, RULE_SETS, mount_of
from chasemat.rules.kit.mount_harm import mount_badges, mount_lines
from chasemat.ui.screens.chase import figure_editor
from tests.chases import pursuer, quarry
from tests.gm import made, pixels
from tests.plain_deed import plain_deed

HORSE = pursuer("Horse", movement=24, hp=13, icon="horse", size="large")


def party():
    return [pursuer(name, at=2) for name in ("Ada", "Bo", "Cy", "Di")]


def mounts(sheets):
    return [sheet.mount and sheet.mount.name for sheet in sheets]


def start(gm):
    gm.app.show_start()
    gm.settle()
    return lambda: gm.app.screen.set_up.scenario.figures


def test_three_clicks_mount_the_party_on_the_start_screen_and_its_dog_stays_on_foot(gm):
    figures = start(gm)
    gm.choose("Add to the party", "Hound")
    before = gm.labels()
    gm.choose("Add to the party", "Mounts…", "Horse")
    assert (mounts(figures()), gm.labels()) == (["Horse"] * 4 + [None, None], before)
    gm.choose("Add to the party", "Mounts…", "On foot")
    assert not any(mounts(figures()))
    gm.press("ctrl+z")
    assert mounts(figures())[0] == "Horse"


def test_mounts_follow_the_party_to_another_game(gm):
    start(gm)
    gm.choose("Add to the party", "Mounts…", "Horse")
    plan = gm.app.screen.set_up.plan.in_game("fifth")
    ours = bundled_creature("Horse", plan.options)
    mount = plan.scenario.figures[0].mount
    assert (mount.movement, mount.body_save) == (ours.movement, ours.body_save)


def test_several_of_one_kind_act_together_unless_they_are_the_players(gm):
    figures = start(gm)
    gm.choose("Wolf: 6d6 · 180 ft")
    assert not any(each.together for each in figures())
    gm.choose("One more Wolf", "Add to the party", "Fighter")
    assert [each.name for each in figures() if each.together] == ["Wolf 1", "Wolf 2"]


def test_four_clicks_mount_a_party_of_four_in_a_chase(gm):
    gm.open(made(quarry(at=12), *party()))
    gm.choose("Deed…", "All pursuers", "Mount…", "Horse")
    assert mounts(f.sheet for f in gm.state.figures.values()) == [None] + ["Horse"] * 4
    gm.choose("Deed…", "All pursuers", "Dismount", "Deed…", "All pursuers", "Mount…", "Mount again")
    assert gm.figure("Di").movement == 24
    gm.check_save()


def test_any_creature_of_the_bestiary_can_be_a_mount(gm):
    gm.open(made(quarry(at=12), *party()))
    gm.choose("Deed…", "All pursuers", "Mount…", "Bestiary…")
    gm.fill("Name", "pegasus")
    gm.press("return")
    assert (gm.figure("Ada").sheet.mount.name, gm.figure("Ada").flies) == ("Pegasus", True)


def test_the_form_gives_a_mount_and_edits_it_under_more(gm):
    gm.open()
    figure_editor.open_figure(gm.chase, 0)
    gm.settle()
    assert not {"On foot", "Unknown", "Medium"} & set(gm.labels())
    gm.choose("More", "On foot", "Horse", "Edit Horse", "More")
    gm.fill("Hit points", "21")
    gm.choose("Done")
    assert gm.dialog.changed() == ["Mount"]
    gm.choose("Done")
    assert mount_of(gm.figure("Hare")).hp == 21


def test_a_refused_field_brings_up_its_tab(gm):
    gm.open()
    figure_editor.open_figure(gm.chase, 0)
    gm.settle()
    gm.choose("More")
    gm.fill("Hit points", "lots")
    gm.choose("Basics", "Done")
    assert gm.dialog.problem.startswith("Hit points: ")
    assert "Hit points" in [row.label for row in gm.dialog.rows]


@pytest.mark.parametrize("rules", list(RULE_SETS))
def test_the_form_fits_a_small_window(gm, rules):
    sheet = bundled_creature("Wolf", Options(rules, 10))
    gm.resize((1280, 720))
    gm.open(made(quarry(at=12), sheet, rules=rules, save_dc=10))
    figure_editor.open_figure(gm.chase, 1)
    gm.settle()
    assert pygame.Rect(0, 0, 1280, 720).contains(gm.dialog.rect)


def test_a_token_has_its_size_and_shows_that_it_rides_or_flies(gm):
    def drawn(**keys):
        gm.open(made(quarry(at=12, **keys), pursuer(at=2)))
        return next(hit.rect for hit in gm.painter.hits if hit.item == Item("figure", 0))

    widths = [drawn(size=size).width for size in ("tiny", "small", "medium", "large", "huge", "gargantuan")]
    assert widths == sorted(set(widths))
    assert drawn(mount=HORSE).width == drawn(size="large").width
    assert drawn(flies=True).top < drawn().top
    assert pixels(token(quarry(mount=HORSE), 80)) != pixels(token(quarry(), 80))


def test_a_list_of_figures_has_the_colours_of_the_mat_when_the_players_flee(gm):
    gm.open(made(quarry(at=9), pursuer(), players="fleeing"))
    figure_editor.open_roster(gm.chase)
    gm.settle()
    shown = gm.button("Hare").picture
    sheet, size = gm.figure("Hare").sheet, round(gm.button("Hare").rect.height * 0.72)
    assert pixels(shown) == pixels(token(sheet, size, players="fleeing")) != pixels(token(sheet, size))


def test_nothing_on_the_tv_shows_a_mount_that_has_thrown_its_rider(gm):
    gm.open(made(quarry(at=30), pursuer(mount=HORSE)))
    gm.chase.send(plain_deed(gm.state, None, "Trip", "other", [1], Effect(thrown=True)))
    gm.settle()
    hound = gm.app.feed.view.page.state.figures[1]
    assert LOOSE.of(hound).name == "Horse"
    assert pixels(token(hound.sheet, 64)) == pixels(token(pursuer(), 64))
    assert mount_lines(hound) == mount_badges(hound) == []
