"""Deeds in the window: from a figure, beside the big button and at a prompt."""

import pytest

from chasemat.core import events as ev
from chasemat.core.effects import Condition, Effect
from chasemat.core.scenario import Zone
from chasemat.core.state import SLOW, STAND
from chasemat.files.scenario.deed_keys import ready_deeds
from chasemat.games import games
from chasemat.play import edits
from chasemat.play.narration import plain_story
from chasemat.rules.kit.deed_events import Did, Dropped
from chasemat.rules.kit.effects import ruling_of, rulings
from tests import evening
from tests.chases import RULES, RUNNING_RULES, events, pursuer, quarry
from tests.gm import made, pixels


def party(rules="track", players="fleeing", **sheet):
    saves = {"body_save": 0, "speed_save": 0}
    sheet |= saves
    friends = quarry("Maelis", 20, **sheet), quarry("Dunna", 17, movement=6, **sheet)
    foes = (pursuer(f"Goblin {n}", 14 - 2 * n, range="medium", **saves) for n in range(1, 7))
    return made(*friends, *foes, rules=rules, players=players, save_dc=12)


def did(gm):
    return events(gm.moment.gm, Did)[-1]


def names(gm, figures):
    return {gm.state.figures[each].name for each in figures}


def test_the_table_is_not_told_what_tricks_do_to_pursuers_out_of_its_sight(gm):
    gm.open(evening.WARREN, evening.SEED)
    evening.play_the_evening(gm)
    for words in ("by Spiked door", "shot down"):
        assert words in plain_story(gm.moment.gm) and words not in plain_story(gm.moment.table)
    in_view = {
        event.figure: before.figures[event.figure].in_view
        for page in gm.moment.gm.back()
        for event, before, _ in page.happenings()
        if isinstance(event, ev.StatusChanged) and event.why == "Asleep"
    }
    told = {each.figure for each in events(gm.moment.table, ev.StatusChanged) if each.why == "Asleep"}
    assert not all(in_view.values()) and told == {who for who, seen in in_view.items() if seen}


def test_an_evening_with_every_trick(gm):
    gm.open(evening.WARREN.replace(land=Zone.of("fields")), evening.SEED)  # where the pursuers stay in sight
    gm.app.table.open()
    captions = {}
    clicks = evening.play_the_evening(gm, lambda trick: captions.update({trick: gm.app.table.stage.page}))
    assert len(clicks) == 9 and max(clicks.values()) <= 5
    story = plain_story(gm.moment.table)
    for words in (
        "for Rations",
        "for Gold",
        "by Spiked door",
        "by Burning oil",
        "overcome by Sleep",
        "shot down",
    ):
        assert words in story
    assert len(set(map(id, captions.values()))) == 9  # the table was shown each
    haste, sleep, shot = events(gm.moment.table, Did)
    assert (names(gm, haste.targets), len(sleep.targets), names(gm, shot.targets)) == ({"Hrolf"}, 4, {"Wolf"})
    assert "Hrolf rolls 3 2 3 2:" in story  # twice the half that he has with the dwarf on his back
    assert gm.figure("Dunna").at == gm.figure("Hrolf").at
    goblins = [gm.figure(f"Goblin {n}").how for n in range(1, 10)]
    assert sorted(goblins) == ["morale"] * 5 + ["stopped"] * 4
    assert {gm.figure(name).status for name in evening.PARTY} == {"escaped"}
    gm.check_save()


@pytest.mark.parametrize("rules", RULES)
def test_a_plain_round_is_one_click_and_shows_no_deeds(gm, rules):
    gm.open(made(quarry(at=30, hides=False), pursuer(range="long"), rules=rules))
    assert "Cast…" not in gm.labels()
    gm.choose("Run!")
    assert (gm.clicks, gm.state.played) == (1, 1)


@pytest.mark.parametrize("rules", RULES)
def test_a_spell_a_drop_and_a_ride_under_any_rules(gm, rules):
    gm.open(party(rules))
    gm.choose("Deed…", "Maelis", "Cast…", "Slow", "Fail")
    slowed = 1 if rules == "points" else 5  # as many as the spell takes, or under dash rules fit in its 40 ft
    assert [n for n in range(1, 7) if gm.figure(f"Goblin {n}").conditions] == list(range(1, slowed + 1))
    assert gm.figure("Maelis").busy == "Slow"
    gm.pick("Dunna")
    gm.choose("Drop…", "Caltrops")
    assert events(gm.moment.table, Dropped)[0].obstacle.name == "Caltrops"
    gm.pick("Dunna")
    gm.choose("Carry…", "Be carried, or go aboard", "Three quarters", "Get on")
    assert (names(gm, gm.figure("Maelis").passengers), gm.figure("Maelis").movement) == ({"Dunna"}, 9)
    gm.choose("Deed…", "Dunna", "Get down")
    assert gm.figure("Maelis").movement == 12
    gm.press("ctrl+z", "space")
    gm.check_save()


@pytest.mark.parametrize("rules", RUNNING_RULES)
def test_every_intent_of_the_rules_is_offered(gm, rules):
    gm.open(party(rules))
    for intent in gm.chase.rules.intents(gm.state, gm.figure("Maelis")):
        gm.pick("Maelis")
        gm.choose(intent.label)
        assert gm.figure("Maelis").intent == (intent.value or None)
    assert {SLOW, STAND} <= {each.intent for each in events(gm.moment.gm, ev.Intended)}


def test_a_deed_of_ones_own_with_its_cost_waived(gm):
    gm.open(party())
    gm.pick("Maelis")
    gm.choose("Other…", "Effect", "Penalty", "plus", "Costs the move")
    gm.click("plus", 1)
    gm.fill("Name", "Pepper")
    gm.pick("Goblin 3")
    assert gm.button("Goblin 3").detail == "120 ft"
    gm.choose("Do it")
    assert (did(gm).effect, names(gm, did(gm).targets)) == (
        Effect(condition=Condition("Pepper", 4, bonus=-3)),
        {"Goblin 3"},
    )
    assert not gm.figure("Maelis").busy
    gm.pick("Goblin 3")
    gm.choose("End Pepper")
    assert gm.figure("Goblin 3").conditions == ()


def test_a_blank_name_is_refused_and_loses_nothing(gm):
    gm.open(party())
    gm.pick("Maelis")
    gm.choose("Other…", "Shove", "Effect", "Held", "plus", "plus", "plus")
    gm.fill("Name", " ")
    gm.choose("Do it")
    assert gm.dialog.words == "The deed's name: It cannot be blank."
    gm.choose("OK")
    gm.fill("Name", "Stay!")
    gm.press("return")
    assert gm.figure("Goblin 1").held == 4
    gm.pick("Goblin 1")
    gm.choose("Set free")
    assert gm.figure("Goblin 1").held == 0


@pytest.mark.parametrize("rules", RULES)
def test_each_effect_is_known_by_its_word(gm, rules):
    gm.open(party(rules))
    known = rulings("Curse", gm.chase.rules)
    assert [ruling_of(effect, gm.chase.rules) for effect in known.values()] == list(known)
    assert {
        ruling_of(deed.effect, gm.chase.rules) for deed in ready_deeds(games()["old-school"])[-14:]
    } <= set(known)


def test_a_drag_picks_the_targets_and_a_second_sleep_takes_three_clicks(gm):
    gm.open(party())
    gm.pick("Maelis")
    gm.choose("Cast…")
    gm.sweep("Goblin 1", "Goblin 2")
    gm.choose("Fail")
    assert (names(gm, did(gm).targets), gm.clicks) == ({"Goblin 1", "Goblin 2"}, 4)
    gm.sweep("Goblin 5", "Goblin 6")
    gm.choose("Sleep…", "Fail")
    assert (names(gm, did(gm).targets), gm.clicks) == ({"Goblin 5", "Goblin 6"}, 7)
    assert did(gm).figure == gm.figure("Maelis").id
    assert [each.name for each in gm.state.in_chase("pursuing")] == ["Goblin 3", "Goblin 4"]


def test_a_deed_in_mid_move_is_animated_on_both_screens(gm):
    gm.open(party(dice="table"), motion=True)
    gm.app.table.open()
    gm.press("space", *"6222", "return")
    gm.step(1)
    assert gm.prompt.purpose == "Body save"
    gm.choose("Deed…", "Shoot…", "Pinned", "Costs the move")
    gm.click("Shoot")
    gm.answered()
    assert gm.chase.stage.playing and gm.app.table.stage.playing
    gm.settle()
    assert (gm.prompt.purpose, gm.figure("Goblin 1").held) == ("Body save", 1)


def test_resting_at_the_dice_prompt_takes_the_place_of_the_roll(gm):
    gm.open(party(dice="table"))
    gm.press("space")
    gm.choose("Deed…", "Rest")
    assert (gm.figure("Maelis").at, gm.notice) == (20, "")
    assert gm.prompt.figure == gm.figure("Dunna").id


def test_a_half_made_deed_plays_nothing_and_can_be_dropped(gm):
    gm.open(party(dice="table"))
    gm.press("space", "3", "e")
    before = gm.moment
    gm.choose("Cast…")
    gm.press("space", "r", "delete", "4", "escape")
    assert gm.moment is before and not gm.painter.group
    gm.press(*"333", "return")
    assert gm.figure("Maelis").at == 32


def test_by_keyboard_alone(gm):
    gm.open(party())
    gm.press("e", "1", "tab", "tab", "return", "return")
    assert (did(gm).kind, names(gm, did(gm).targets)) == ("shot", {"Goblin 1"})


def unseen(at):
    """The players pursue a seen hare, and a fox that runs on out of sight."""
    return made(
        quarry("Fox", at, hides=False),
        quarry(at=3, movement=3),
        pursuer(at=0, movement=3),
        terrain="bumpy floor",
    )


@pytest.mark.usefixtures("lit_windows")
def test_the_tables_view_offers_nothing_about_the_unseen(gm):
    pictures = []
    for more in (0, 7):
        gm.open(unseen(25))
        gm.play_until(lambda: not gm.figure("Fox").seen and not gm.prompt)
        gm.choose("Deed…", "Fox", "Drop…", "Caltrops")
        gm.chase.send(edits.place(gm.state, gm.figure("Fox").id, 60 + more))
        gm.settle()
        gm.press("v")
        gm.choose("Deed…")
        assert "Fox" not in gm.labels()
        gm.choose("Hare")
        assert not {"Caltrops", "Rest"} & set(gm.labels())
        gm.choose("Deed…", "Deed…", "Hound", "Shoot…", "All quarry")
        gm.pick("Fox")
        assert "Fox" not in gm.labels() and names(gm, gm.painter.group) == {"Hare"}
        pictures.append(pixels(gm.surface))
    assert pictures[0] == pictures[1]


def test_a_quarry_that_has_run_on_ahead_is_a_target_with_no_range(gm):
    gm.open(made(quarry(at=9), pursuer(dice="table"), terrain="bumpy floor"))
    gm.press("v", "space")
    assert gm.figure("Hare").ahead
    gm.choose("Deed…", "Shoot…", "Wounded")
    assert gm.button("Hare").detail == "ahead"
    gm.choose("Shoot")
    assert gm.figure("Hare").movement == 6


def test_a_carriers_pace_is_in_the_units_of_its_game(gm):
    gm.open(made(quarry("Maelis", 20), quarry("Dunna", 19), pursuer(), game="basic fantasy"))
    gm.pick("Maelis")
    gm.choose("Carry…")
    assert "More: Movement 40 ft" in [button.tip for button in gm.buttons()]
