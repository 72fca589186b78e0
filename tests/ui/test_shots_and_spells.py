"""Deeds with a roll, hit points and the sheet for a fight, in the window."""

import pygame
import pytest

from chasemat.core.deeds import ReadyDeed, Trial
from chasemat.core.effects import Condition, Damage, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Way, Zone
from chasemat.files.scenario.deed_keys import read_deed, write_deed
from chasemat.files.scenario.keyed import Options
from chasemat.files.yaml.nodes import Fields, Node, NoFile
from chasemat.mat.text import lettering
from chasemat.play.captions import caption
from chasemat.play.narration import plain_story
from chasemat.ui.dialogs.fight import FightSheet
from tests.chases import pursuer, quarry
from tests.gm import made
from tests.plain_deed import plain_deed

BOW = ReadyDeed("shot", "Longbow", Effect(damage=Damage(1, 8, 3)), trial=Trial(attack=5))
each_rule_set = pytest.mark.parametrize("rules", ["track", "increments", "dash"])


def hunt(rules="dash", ogre=None, **ranger):
    saves = {"body_save": 0, "speed_save": 0}
    foes = pursuer("Wolf", 14, **saves), pursuer("Ogre", 8, range="long", hp=59, ac=11, **saves, **ogre or {})
    return made(
        quarry("Ysolde", 20, hp=20, **saves, **ranger), *foes, rules=rules, players="fleeing", save_dc=12
    )


def places(gm):
    return {button.label: button.rect for button in gm.app.screen.deeds.widgets() if button.label}


@each_rule_set
@pytest.mark.parametrize("target", ["Wolf", "Ogre"])
@pytest.mark.parametrize(("own", "button"), [((), "Shoot…"), ((BOW,), "Longbow…")])
def test_a_shot_that_hits_for_17_is_four_clicks_and_the_number(gm, rules, target, own, button):
    gm.open(hunt(rules, deeds=own))
    gm.pick("Ysolde")
    gm.choose(button)
    gm.pick(target)
    gm.choose("Hit")
    gm.press("1", "7", "return")
    assert (gm.clicks, gm.figure(target).wounds) == (4, 17)
    assert caption(gm.moment.table).words == f"Ysolde hits {target} for 17"
    assert "miss" not in plain_story(gm.moment.table)
    gm.check_save()


def test_a_miss_is_one_click_and_asks_no_number(gm):
    gm.open(hunt())
    gm.pick("Ysolde")
    gm.choose("Shoot…", "Miss")
    assert (gm.dialog, caption(gm.moment.table).words) == (None, "Ysolde misses Wolf")


def test_real_dice_are_asked_for_the_attack_and_then_the_total_which_can_be_changed(gm):
    gm.open(hunt("track", dice="table", deeds=(BOW,), movement=24))
    gm.play_until(lambda: gm.state.played)
    gm.pick("Ysolde")
    gm.choose("Longbow…", "Ogre", "Roll to hit", "Hit")
    gm.press("1", "0", "return")
    assert gm.figure("Ogre").hp == 49
    gm.click_at(next(hit for hit in gm.dice() if hit.item.which.dice.summed).rect.center)
    gm.press("4", "return")
    assert gm.figure("Ogre").hp == 55


def test_a_figures_own_deeds_come_first_and_no_button_moves(gm):
    gm.open(hunt(deeds=(BOW,)))
    gm.pick("Ysolde")
    before = places(gm)
    assert next(iter(before)) == "Longbow…" and gm.button("As usual").style == "chosen"
    gm.choose("Cast…", "Haste", "Cast")
    for name in ("Bane", "Itch", "Cough", "Ache", "Sting", "Chill"):
        gm.chase.send(
            plain_deed(gm.state, None, name, targets=[0], effect=Effect(condition=Condition(name), held=1))
        )
        gm.settle()
    gm.pick("Ysolde")
    assert {label: places(gm)[label] for label in before} == before
    gm.choose("More…", "End Chill")
    assert len(gm.figure("Ysolde").conditions) == 6


def test_the_cost_is_lit_while_there_is_one(gm):
    gm.open(hunt())
    gm.pick("Ysolde")
    gm.choose("Cast…")
    for label, style in (("Costs the action", "chosen"), ("Free", "plain"), ("Bonus action", "chosen")):
        assert gm.button(label).style == style
        gm.choose(label)


def test_a_deed_is_kept_from_its_panel(gm):
    gm.open(hunt())
    gm.pick("Ysolde")
    gm.choose("Cast…", "Hold Person", "More: DC 13", "Keep", "Fail")
    (kept,) = gm.figure("Ysolde").sheet.deeds
    assert (kept.name, kept.trial.save[0].dc, kept.trial.again[0].dc, gm.figure("Wolf").held) == (
        "Hold Person",
        14,
        14,
        1,
    )
    gm.press("ctrl+z")
    assert (gm.figure("Ysolde").sheet.deeds, gm.figure("Wolf").held) == ((), 0)


def test_own_deeds_are_made_changed_and_removed_in_the_figures_form(gm):
    gm.open(hunt(deeds=(BOW,)))
    gm.pick("Ysolde")
    gm.choose("pencil", "Deeds (1)", "New deed…")
    gm.fill("Name", "Sling")
    gm.fill("Effect, damage", "1d5")
    gm.choose("Done")
    assert gm.dialog.problem.startswith("Effect, damage: there is no d5")
    assert gm.rect.contains(gm.dialog.rect)
    gm.fill("Effect, damage", "1d4+1")
    gm.choose("Done", "Deeds (2)", "Longbow", "Remove", "Done")
    assert [(each.name, each.effect.damage) for each in gm.figure("Ysolde").sheet.deeds] == [
        ("Sling", Damage(1, 4, 1))
    ]
    gm.check_save()


def test_a_shot_at_a_mount(gm):
    gm.open(hunt(ogre={"mount": pursuer("Ox", hp=10)}))
    gm.pick("Ysolde")
    gm.choose("Shoot…")
    assert "At the mount" not in gm.labels()
    gm.choose("Ogre", "At the mount", "Hit", "12")
    assert (gm.figure("Ogre").hp, gm.figure("Ogre").sheet.mount) == (59, None)


def test_hit_points_are_changed_from_the_menu_and_the_tables_view_has_only_its_own(gm):
    gm.open(hunt())
    gm.pick("Ogre")
    gm.choose("HP 59/59")
    gm.press("-", "3", "0", "return")
    assert (gm.figure("Ogre").hp, gm.moment.table.state.figures[2].harm) == (29, "half")
    gm.press("v")
    gm.pick("Ogre")
    assert not [label for label in gm.labels() if label.startswith("HP")]
    gm.pick("Ysolde")
    gm.choose("HP 20/20", "-2")
    assert gm.figure("Ysolde").hp == 18


def test_the_sheet_for_the_fight_is_the_gms_alone_and_can_be_copied(gm, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    gm.open(hunt(), seed=2)
    assert "Sheet for the fight" not in gm.labels()
    gm.pick("Ysolde")
    gm.choose("Stand and fight")
    gm.play_until(lambda: gm.state.over)
    gm.press("v")
    assert "Sheet for the fight" not in gm.labels()
    gm.press("v")
    (button,) = (each for each in gm.buttons() if each.label == "Sheet for the fight")
    assert gm.painter.layout.foot.contains(button.rect)
    gm.choose("Sheet for the fight")
    assert gm.rect.contains(gm.dialog.rect)
    gm.choose("Copy")
    assert "- Ysolde: there, fighting" in copied[0] and "hp 59 of 59; AC 11" in copied[0]


def test_one_on_another_way_is_a_target_only_if_the_gm_picks_it(gm):
    bog = Way("Bog", 2, 60, 50, Zone.of("plains", 2))
    gm.open(
        made(quarry(at=20), pursuer(at=5), pursuer("Ogre", 12, way="Bog", hp=9), ways=(bog,), players="both")
    )
    gm.pick("Hare")
    gm.choose("Cast…")
    assert (gm.painter.group, gm.button("Ogre").detail) == ({1}, "another way")
    gm.choose("Magic missile", "Ogre", "Cast", "4")
    assert (gm.figure("Ogre").hp, gm.figure("Hound").wounds) == (5, 0)


@each_rule_set
@pytest.mark.parametrize("game", ["old-school", "fifth"])
def test_the_figures_form_fits_the_smallest_usual_window(gm, rules, game):
    bonuses = {"save_dc": 12} if game == "fifth" or rules == "dash" else {}
    gm.resize((1280, 720))
    gm.open(made(quarry(hp=9, dexterity=2, deeds=(BOW,)), pursuer(), rules=rules, game=game, **bonuses))
    gm.pick("Hare")
    gm.choose("pencil")
    assert gm.rect.size == (1280, 720) and gm.rect.contains(gm.dialog.rect)


@pytest.mark.parametrize(
    ("spell", "suggested"),
    [
        ("Sleep", ["Wolf", "Gnoll"]),
        ("Hold person", ["Gnoll"]),
        ("Turn undead", ["Zombie"]),
        ("Magic missile", ["Zombie"]),
    ],
)
def test_a_spell_suggests_only_those_that_it_can_work_on(gm, spell, suggested):
    foes = pursuer("Zombie", 9, mind="mindless"), pursuer("Wolf", 6, mind="beast"), pursuer("Gnoll", 3)
    gm.open(made(quarry("Osric", 20), *foes, game="old-school"))
    gm.pick("Osric")
    gm.choose("Cast…", spell)
    assert [each.name for each in gm.app.screen.deeds.aiming.targets] == suggested


@pytest.mark.parametrize(("at", "suggested"), [(16, ["Near", "Far"]), (15, ["Near"])])
def test_a_spell_suggests_only_those_who_are_within_its_area(gm, at, suggested):
    gm.open(made(quarry("Mage", 22), pursuer("Near", 20), pursuer("Far", at), rules="dash", game="fifth"))
    gm.pick("Mage")
    gm.choose("Cast…", "Web")
    assert [each.name for each in gm.app.screen.deeds.aiming.targets] == suggested


@pytest.mark.parametrize(("at", "warning"), [(10, ""), (9, "Out of range (60 ft). ")])
def test_the_panel_says_when_a_target_is_out_of_the_deeds_range(gm, at, warning):
    gm.open(made(quarry("Mage", 22), pursuer("Thug", at), rules="dash", game="fifth"))
    gm.pick("Mage")
    gm.choose("Cast…", "Hold Person")
    assert gm.app.screen.deeds.aiming.title().startswith(f"{warning}Mage casts")
    assert gm.button("Thug").detail == ("65 ft, too far" if warning else "60 ft")


def test_a_deeds_range_and_area_are_read_as_they_are_written():
    options = Options(named_game="fifth")
    deed = read_deed(Fields.of({"like": "Web", "range": "90"}).whole, options.game)
    assert (deed.range, deed.area) == (90, 20)
    assert read_deed(Node.of(dict(write_deed(deed, options.keys)), NoFile()), options.game) == deed
    with pytest.raises(ChaseError, match="not a distance"):
        read_deed(Fields.of({"like": "Web", "range": "far"}).whole, options.game)


@pytest.mark.usefixtures("lit_windows")
def test_the_sheet_for_the_fight_shows_all_of_a_riders_conditions(gm, monkeypatch):
    horse = pursuer("Warhorse", movement=24, hp=19, ac=11)
    gm.open(
        made(quarry("Ada", 22, mount=horse, hp=9, ac=14), pursuer("Thug", 20), rules="dash", game="fifth")
    )
    gm.pick("Ada")
    gm.choose("Cast…", "Haste", "Cast")
    sheet = FightSheet(gm.app, gm.state.with_figure(0, status="fighting"))
    gm.app.open_dialog(sheet)
    written = []
    monkeypatch.setattr(lettering, "write", lambda _, words, *more, **keys: written.append(words))
    sheet.draw(gm.surface)
    conditions = sheet.fighters[0].conditions
    assert "Warhorse" in conditions and "Haste" in conditions and conditions in " ".join(written)
    assert conditions not in written  # as one line it would have been cut


def test_a_spell_on_a_mount_and_a_kept_deeds_range_are_saved(gm):
    thug = pursuer("Thug", 10, mount=pursuer("Horse", movement=24))
    gm.open(made(quarry("Ada", 22), thug, rules="dash", game="fifth", save_dc=15))
    gm.pick("Ada")
    gm.choose("Cast…", "Slow", "At the mount", "Keep", "Fail")
    assert (gm.figure("Thug").movement, gm.figure("Ada").sheet.deeds[0].range) == (12, 120)
    gm.check_save()


@each_rule_set
@pytest.mark.usefixtures("lit_windows")
def test_no_label_of_the_form_for_a_deed_is_cut_short(gm, rules, monkeypatch):
    gm.open(hunt(rules, deeds=(BOW,)))
    gm.pick("Ysolde")
    gm.choose("pencil", "Deeds (1)", "New deed…")
    written, write = [], lettering.write

    def watched(surface, words, size, *how, **more):
        room = more.get("room")
        written.append(lettering.fit(words, size, room) if room else words)
        return write(surface, words, size, *how, **more)

    monkeypatch.setattr(lettering, "write", watched)
    gm.dialog.draw(gm.surface)
    assert [row.label for row in gm.dialog.rows if row.label not in " ".join(written)] == []
