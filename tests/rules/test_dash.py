"""The dash rules, beyond the worked examples in dash.yaml."""

import re
from fractions import Fraction

import pytest
from icepool import Die, d20

from chasemat.core.cards import Card
from chasemat.core.checks import read_check
from chasemat.core.effects import Condition, Effect
from chasemat.core.events import Checked, LinedUp, RoundBegan
from chasemat.core.outcome import COLD, headline
from chasemat.core.phrases import roll_request
from chasemat.core.scenario import Obstacle
from chasemat.files.scenario.keyed import Options
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.writer import write_scenario
from chasemat.play import deeds, edits
from chasemat.play.narration import plain_story
from chasemat.play.odds.counting import Start, odds_from
from chasemat.rules import RULE_SETS
from chasemat.rules.kit.events import InitiativeSet
from chasemat.ui.forms.sheet import SheetForm
from chasemat.ui.forms.sheet_preview import rolls_words
from tests.chases import VIEWS, random_chase, set_up
from tests.plain_deed import plain_deed
from tests.rules import game
from tests.rules.test_exact_chances import outcomes
from tests.window import Window

DASH = RULE_SETS["dash"]
OPTIONS = {"rules": "dash", "complications": False, "save_dc": 10, "contact": "grab"}
ORDER = "20 1"  # initiative


def hare(name="Hare", feet=200, **keys):
    return game.quarry(name, **{"at": feet // 5, "body_save": 0, "speed_save": 0, **keys})


def hound(name="Hound", feet=0, **keys):
    return game.pursuer(name, **{"at": feet // 5, "body_save": 0, "speed_save": 0, **keys})


def chase(*figures, card=None, **keys):
    deck = {"complications": True, "deck": (Card("Luck", effect=card),)} if card else {}
    return game.Game(*(figures or (hare(), hound())), **OPTIONS | deck | keys)


def feet(played, *names):
    return tuple(played[name].at * 5 for name in names)


def dashes(played, name):
    return next(each["dashes"] for each in DASH.report(played.state)["figures"] if each["name"] == name)


def lined_up(figures, queue, **keys):
    state = set_up(game.scenario(*figures, **OPTIONS | keys))
    for event in (InitiativeSet(0, 2), InitiativeSet(1, 1), RoundBegan(1), LinedUp(queue)):
        state = event.apply(state)
    return state


@pytest.mark.parametrize(("edition", "mean"), [(2024, 11.089), (2014, 10.957)])
def test_the_dashes_that_it_takes_to_drop(edition, mean):
    rolls = [d20 - 2 * level for level in range(5)] if edition == 2024 else [d20, *[d20.lowest(2)] * 4]
    exact = [roll.probability("<", 10) for roll in rolls]
    start = lined_up((hare(feet=60, free_dashes=0), hound()), (0, 1), edition=edition)
    played = [
        outcomes(start.with_figure(0, fatigue=level), lambda state: state.figures[0].fatigue)[level + 1]
        for level in range(5)
    ]
    assert played == exact
    assert round(float(3 + sum(1 / chance for chance in played)), 3) == mean


@pytest.mark.parametrize(
    ("terrain", "die", "percent"),
    [("dungeon", d20, "65"), ("city alleys", d20.highest(2), "87.75"), ("plains", d20.lowest(2), "42.25")],
)
def test_the_chance_to_escape_by_stealth(terrain, die: Die, percent):
    figures = hare(feet=2000, skills={"stealth": 6}), hound(skills={"perception": 3})
    chances = outcomes(lined_up(figures, (), terrain=terrain), lambda state: state.figures[0].status)
    assert chances["escaped"] == (die + 6).probability(">", 13) == Fraction(percent) / 100


@pytest.mark.parametrize(("edition", "hit", "miss"), [(2024, 6, 7), (2014, 10, 11)])
def test_a_complication_comes_on_the_lower_half_of_its_die(edition, hit, miss):
    played = chase(card=Effect(gain=1), edition=edition).round(f"{ORDER} {hit} 1 1").round(f"{miss} {miss} 1")
    assert feet(played, "Hare", "Hound") == (320, 130)


@pytest.mark.parametrize(("edition", "constitution", "free"), [(2024, 2, 5), (2024, -4, 1), (2014, -4, 0)])
def test_free_dashes_follow_constitution(edition, constitution, free):
    played = chase(hare(constitution=constitution), hound(), edition=edition)
    assert [mark.word for mark in DASH.badges(played.state, played["Hare"])] == ["●" * free or "0"]


def test_the_table_is_not_shown_the_other_sides_free_dashes():
    played = chase().round(f"{ORDER} 1")
    table = played.session.moment.table
    assert [len(DASH.badges(table.state, figure)) for figure in table.state.figures.values()] == [0, 1]
    assert "Hare Dashes and covers 60 ft." in plain_story(table)


def test_2024_rolls_a_save_and_2014_a_check():
    for edition, level in ((2024, 0), (2014, 1)):
        played = chase(hare(feet=60, free_dashes=0, body_save=5), hound(), edition=edition)
        played.round(f"{ORDER} 5 1")
        assert played["Hare"].fatigue == level


def test_five_levels_end_a_chase_at_once():
    played = chase(hare(), hound(free_dashes=0))
    played.do(plain_deed(played.state, None, "Curse", targets=[1], effect=Effect(fatigue=4)))
    played.round(f"{ORDER} 17")
    assert (played.fate("Hound"), played["Hare"].status) == (("lost", "exhausted"), "escaped")


def test_a_player_is_asked_with_the_free_dashes_left_and_the_chance_of_exhaustion():
    played = chase(hare(control="ask", cunning=True, free_dashes=1, body_save=2), hound()).round(ORDER)
    assert played.prompt.question == "Hare has 1 free Dash left"
    details = [option.detail for option in played.prompt.options]
    assert (details, played.prompt.auto) == (["30 ft", "60 ft, free", "90 ft, 35% exhaustion"], "dash")
    played.reply("dash twice", "7 1")
    assert (feet(played, "Hare"), played["Hare"].fatigue) == ((290,), 1)
    played.round()
    assert [option.detail for option in played.prompt.options][1:] == [
        "50 ft, 45% exhaustion",
        "75 ft, 70% exhaustion",
    ]


def test_dashing_while_free_asks_nothing_until_a_dash_costs():
    played = chase(hare(control="ask"), hound()).round(ORDER).reply("while free", "1").round("1").round("1")
    assert (played.prompt, dashes(played, "Hare")) == (None, 3)
    assert played.round().prompt.question == "Hare has no free Dashes left"


def test_the_gms_word_holds_for_one_turn():
    played = chase().do(edits.intend(0, "no dash")).round(f"{ORDER} 1")
    assert feet(played, "Hare") == (230,)
    assert feet(played.round("1"), "Hare") == (290,)


@pytest.mark.parametrize(("cunning", "end"), [(False, 230), (True, 260)])
def test_a_deed_takes_the_place_of_the_first_dash(cunning, end):
    played = chase(hare(cunning=cunning), hound())
    played.do(plain_deed(played.state, 0, "Web", "spell", [1], Effect(held=1))).round(f"{ORDER} 1")
    assert feet(played, "Hare", "Hound") == (end, 0)


def test_a_held_figure_rolls_no_complication_and_keeps_its_exhaustion():
    played = chase(card=Effect(gain=1))
    played.do(plain_deed(played.state, None, "Web", targets=[1], effect=Effect(held=1, fatigue=1)))
    assert played.round(f"{ORDER} 1")["Hound"].fatigue == 1


def test_a_card_can_cost_the_opponent_its_next_dash():
    played = chase(card=Effect(opponent_loses_action=True)).round(f"{ORDER} 1 1 1").round("12 12 1")
    assert (feet(played, "Hare"), dashes(played, "Hare")) == ((290,), 1)
    assert feet(played.round("12 12 1"), "Hare") == (350,)


def test_a_cards_cover_lasts_through_one_rounds_stealth():
    played = chase(hare(feet=2000), hound(), card=Effect(tightness="tight"))
    played.round(f"{ORDER} 1 1 1 2 3").round("12 12 1 20 1")
    assert [each.edge for each in played.events(Checked) if each.purpose == "Stealth"] == [
        "advantage",
        "disadvantage",
    ]


def test_a_cards_penalty_is_spent_on_the_next_roll():
    played = chase(hare(), hound(free_dashes=0), card=Effect(next_check=-2)).round(f"{ORDER} 1 1 11 1")
    assert (played["Hound"].fatigue, played["Hound"].next_check) == (1, 0)


def test_an_obstacle_costs_ten_feet_and_its_exhaustion_counts_at_once():
    oil = Obstacle(42, failure=Effect(fatigue=1))
    played = chase(obstacles=(oil, Obstacle(44))).round(f"{ORDER} 9 11 1")
    assert feet(played, "Hare") == (250,)


def test_a_pursuer_ahead_of_every_quarry_waits():
    played = chase(hare(feet=0), hound(feet=300)).round(f"{ORDER} 1")
    assert (feet(played, "Hound"), dashes(played, "Hound")) == ((300,), 0)


def test_haste_doubles_and_a_carrier_dashes_for_two():
    played = chase(hare(), hare("Leveret"), hound())
    haste = Effect(condition=Condition("Haste", 2, "faster"))
    played.do(plain_deed(played.state, None, "Haste", targets=[0], effect=haste))
    played.do(deeds.carry(played.state, 0, [1], 8)).round("3 2 1 1")
    assert (feet(played, "Hare", "Leveret"), dashes(played, "Leveret")) == ((280, 280), 0)


def test_one_that_goes_slower_dashes_no_more_than_it_needs():
    played = chase(hare(movement=24), hare("Tortoise", movement=10), hound())
    played.do(edits.intend(0, "slow")).round("3 2 1 1")
    assert (feet(played, "Hare", "Tortoise"), dashes(played, "Hare")) == ((250, 250), 0)


def test_on_real_dice_the_complication_is_rolled_for_the_player():
    played = chase(hare(), hound(dice="table", free_dashes=0), card=Effect(gain=1))
    played.round("20").reply((1,), "12")
    request = roll_request(played.prompt, played.state)
    assert request == "Hound: Constitution save for an extra Dash, 10 or more"


@pytest.mark.parametrize(("players", "ending"), [("pursuing", COLD), ("fleeing", "Escaped!")])
def test_pursuing_players_learn_only_that_the_trail_is_cold(players, ending):
    played = chase(terrain="dungeon", players=players).round(f"{ORDER} 1 1 2").round("1 1 20")
    table = played.session.moment.table
    assert (headline(table.state), "Stealth" in plain_story(table)) == (ending, players == "fleeing")


def test_a_check_goes_by_its_fifth_edition_name_unless_the_sheet_has_another():
    check = read_check("Climb 13 or Speed save or Endurance 12")
    assert DASH.KEYS.check_words(check) == "Athletics 13 or Dexterity save or Constitution 12"
    played = chase(hare(strength=2), hound(skills={"climb": 4}))
    rolls = [DASH.roll_for(played.state, each, check[0], "Card") for each in played.state.figures.values()]
    assert [(roll.label, roll.needed) for roll in rolls] == [("Athletics", 11), ("Climb", 9)]


def test_a_file_gives_places_in_feet_and_has_initiative_from_dexterity(tmp_path):
    figures = "- {name: A, side: fleeing, dex: 3, con_save: 4}\n- {name: B, side: pursuing, at: 14}"
    path = tmp_path / "chase.yaml"
    head = "rules: dash\nedition: 2014\nground: many\nobstacles: [{at: 99, failure: {exhaustion: 1}}]"
    path.write_text(f"{head}\nfigures:\n{figures}\n", encoding="utf-8")
    scenario, (warning,) = read_scenario(path)
    numbers = [(each.at, each.initiative, each.body_save, each.speed_save) for each in scenario.figures]
    assert numbers == [(12, 3, 4, 3), (2, 0, 0, 0)]
    assert scenario.obstacles == (Obstacle(19, failure=Effect(fatigue=1)),)
    assert warning.endswith("ground has no effect under dash rules.")


FOREIGN = re.compile(r"Body save|Speed save|[Ff]atigue|increment|\bspaces?\b|Tumble|Balance|Jump|Bluff")


def test_no_word_of_another_game_is_told():
    for seed in range(20):
        moment = random_chase(seed, "dash", 40).moment
        told = [each for view in VIEWS for page in moment.page(view).back() for each in page.told]
        words = repr(
            [each.replace(event=None, dice=each.dice and each.dice.replace(key="")) for each in told]
        )
        assert not FOREIGN.findall(words.replace("weight='fatigue'", ""))


def test_a_figures_form_has_no_word_of_another_game():
    with Window() as window:
        window.app.show_start()
        form = SheetForm(window.app, hare(), Options("dash", 10), print, fatigue=1)
    assert {"Con save", "Dex save", "Free Dashes", "Exhaustion"} <= set(form.values)
    assert not FOREIGN.findall(" ".join(form.values))
    assert rolls_words(hare(), Options("dash", 10)) == "Stealth +0 · Perception +0 · Survival +0"


def test_a_saved_scenario_names_its_saves_as_fifth_edition_does(tmp_path):
    (tmp_path / "typed.yaml").write_text(
        "rules: dash\nfigures: [{name: Hare, side: fleeing, at: 6}, {name: Hound, side: pursuing}]\n"
        "obstacles: [{at: 20, check: DC 12 Dex save or Climb 14}]\n"
        "deck: [{title: Smoke, check: {skill: DC 11 Con save}, success: {gain: 0}, failure: {gain: -1}}]\n",
        encoding="utf-8",
    )
    scenario = read_scenario(tmp_path / "typed.yaml").scenario
    write_scenario(scenario, tmp_path / "saved.yaml")
    saved = (tmp_path / "saved.yaml").read_text(encoding="utf-8")
    assert "Dexterity save 12 or Climb 14" in saved and "Constitution save 11" in saved
    assert read_scenario(tmp_path / "saved.yaml").scenario == scenario


@pytest.mark.parametrize(("lead", "faces", "taken"), [(90, "10 1", 1), (95, "1", 0)])
def test_a_quarry_pays_for_a_dash_only_within_four_times_a_pursuers_speed(lead, faces, taken):
    played = chase(hare(feet=lead, free_dashes=0), hound()).round(f"{ORDER} {faces}")
    assert dashes(played, "Hare") == taken


def test_a_fast_pursuer_at_the_back_keeps_a_quarry_dashing_unless_it_is_carried():
    figures = hare(free_dashes=0), hound(feet=50), hound("Hawk", movement=24)
    assert dashes(chase(*figures).round("3 2 1 10 1"), "Hare") == 1
    played = chase(*figures)
    played.do(edits.place(played.state, 2, played["Hound"].at))
    assert dashes(played.do(deeds.carry(played.state, 1, [2])).round("3 2 1 1"), "Hare") == 0


def test_a_cards_feet_do_not_count_towards_a_safe_lead():
    played = chase(hare(feet=95, free_dashes=0), hound(), card=Effect(gain=-2)).round(f"{ORDER} 12 1")
    played.do(edits.place(played.state, 0, played["Hound"].at + 19)).round("1 1 12 1")
    assert (feet(played, "Hare"), dashes(played, "Hare")) == ((165,), 0)


def test_a_player_who_is_well_ahead_is_still_asked_when_the_free_dashes_run_out():
    played = chase(hare(control="ask", free_dashes=2), hound()).round(ORDER).reply("while free", "1")
    assert (played.round("1").round().prompt.auto, dashes(played, "Hare")) == ("no dash", 2)


def test_a_dwarf_seldom_runs_down_a_horse():
    figures = hare("Horse", 60, movement=24), hound("Dwarf", movement=10, constitution=3, body_save=3)
    deck = read_scenario("spy").scenario.deck
    start = Start(set_up(game.scenario(*figures, **OPTIONS | {"complications": True, "deck": deck})))
    assert odds_from(start, 100).any_caught < 0.05


@pytest.mark.parametrize(
    ("numbers", "label", "face", "status"),
    [
        ({"strength": 4, "speed_save": 1}, "Strength save", 11, "running"),
        ({"strength": 4, "speed_save": 1}, "Strength save", 10, "caught"),
        ({"speed_save": 5, "skills": {"athletics": 9}}, "Dexterity save", 10, "running"),
    ],
)
def test_a_grab_in_2024_is_the_better_save_against_strength_and_proficiency(numbers, label, face, status):
    played = chase(hare(feet=30, **numbers), hound(strength=3, proficiency=4), order="initiative")
    played.turn("1 20").reply("grab", str(face))
    slip = played.events(Checked)[-1]
    assert (slip.name, slip.dc, played["Hare"].status) == (label, 15, status)
    assert feet(played, "Hound") == (30,)


@pytest.mark.parametrize(
    ("edition", "pace", "level", "covered"),
    [(2024, "slower", 3, 5), (2024, "slower", 2, 10), (2024, "faster", 3, 30), (2014, "slower", 2, 5)],
)
def test_a_condition_halves_or_doubles_what_exhaustion_leaves(edition, pace, level, covered):
    played = chase(edition=edition).turn(ORDER).round("1").do(edits.intend(0, "no dash"))
    spell = Effect(fatigue=level, condition=Condition("Spell", 2, pace))
    played.do(plain_deed(played.state, None, "Spell", targets=[0], effect=spell))
    assert feet(played.turn(), "Hare") == (260 + covered,)
