from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import MOST_FIGURES, Sheet
from chasemat.core.terrain import TERRAINS
from chasemat.files.party import Party, load_party, store_party
from chasemat.files.scenario_reader import read_scenario
from chasemat.files.scenario_writer import write_scenario
from chasemat.play.lineup import SAVE_DC, Lineup, Slot
from chasemat.play.session import Session
from chasemat.rules import RULE_SETS
from chasemat.rules.increments.keys import RANGE

FIRST, FOE = Slot(True, 0), Slot(False, 0)


def adding(lineup, name, times=1, in_party=False):
    for _ in range(times):
        lineup, _ = lineup.added(in_party, next(s for s in lineup.choices(in_party) if s.name == name))
    return lineup


def names(lineup):
    return [sheet.name for sheet in lineup.figures()]


@pytest.fixture
def lineup():
    return Lineup.of(Party())


def test_a_first_party_is_asked_for_its_decisions(lineup):
    assert names(lineup) == ["Fighter", "Wizard", "Cleric", "Rogue"]
    assert {sheet.control for sheet in lineup.figures()} == {"ask"}


def test_a_chase_needs_both_sides(lineup):
    with pytest.raises(ChaseError, match="other side"):
        lineup.scenario()
    with pytest.raises(ChaseError, match="party"):
        adding(Lineup(), "Wolf").scenario()


def test_three_wolves_start_behind_a_fleeing_party(lineup):
    lineup = replace(adding(lineup, "Wolf", 3).on_side("fleeing").widened(2), terrain="light forest")
    scenario = lineup.scenario()
    assert (scenario.title, scenario.players) == ("Wolves in the light forest", "fleeing")
    assert [(s.name, s.side, s.at, s.control) for s in scenario.figures[3:]] == [
        ("Rogue", "fleeing", 8, "ask"),
        *((f"Wolf {n}", "pursuing", 0, "auto") for n in (1, 2, 3)),
    ]


def test_under_increments_the_gap_is_the_pursuers_range(lineup):
    scenario = replace(adding(lineup, "Rider"), rules="increments", terrain="swamp").widened(1).scenario()
    assert {sheet[RANGE] for sheet in scenario.figures if sheet.side == "pursuing"} == {"long"}
    assert scenario.tightness == "tight"
    assert scenario.deck


def test_the_gap_stops_at_its_ends(lineup):
    assert (lineup.widened(-99).gap, lineup.widened(99).gap) == (1, 30)
    lineup = replace(lineup, rules="increments")
    assert (lineup.widened(-9).gap, lineup.widened(9).gap) == ("point-blank", "extreme")


def test_no_two_figures_share_a_name(lineup):
    lineup = adding(adding(lineup, "Fighter", in_party=True), "Fighter", 2)
    assert names(adding(lineup, "Rogue"))[4:] == ["Fighter 2", "Fighter 1", "Fighter 3", "Rogue 2"]
    with pytest.raises(ChaseError, match="already called"):
        lineup.edited(FIRST, replace(lineup.group(FIRST).sheet, name="WIZARD"))


def test_a_typed_name_is_not_made_plural(lineup):
    lineup = adding(lineup, "Wolf", 2)
    lineup = lineup.edited(FOE, replace(lineup.group(FOE).sheet, name="Ralf"))
    assert replace(lineup, terrain="plains").title == "Ralf on the plains"


def test_counting_down_removes_a_group_and_counting_up_has_a_limit(lineup):
    lineup = adding(lineup, "Wolf")
    assert lineup.counted(FOE, -1).others == ()
    with pytest.raises(ChaseError, match=f"at most {MOST_FIGURES}"):
        lineup.counted(FOE, MOST_FIGURES - 4)


@given(st.integers(0, 99), st.integers(-30, 30))
def test_a_change_of_game_keeps_the_chance_of_a_save(target, bonus):
    def converted(save, d20):
        party = Party(not d20, (Sheet("Ysolde", "pursuing", body_save=save, speed_save=save),))
        sheet = Lineup.of(party).in_game(d20).group(FIRST).sheet
        assert sheet.body_save == sheet.speed_save
        return sheet.body_save

    for face in range(1, 21):
        assert (face >= target) == (face + converted(target, True) >= SAVE_DC)
        assert (face + bonus >= SAVE_DC) == (face >= converted(bonus, False))


def test_a_change_of_game_swaps_only_ready_made_numbers(lineup):
    lineup = adding(lineup, "Wolf")
    lineup = lineup.edited(FOE, replace(lineup.group(FOE).sheet, name="Old Grey", body_save=9))
    d20 = lineup.in_game(True)
    fighter, wolf = d20.group(FIRST).sheet, d20.group(FOE).sheet
    assert (fighter.movement * 2.5, fighter.body_save, fighter.speed_save) == (20, 3, 0)
    assert (wolf.movement * 2.5, wolf.body_save, wolf.speed_save) == (50, 6, 5)
    assert d20.in_game(False) == lineup


def test_the_party_comes_back_on_its_side_and_in_its_game(lineup):
    lineup = adding(lineup, "Dwarf", in_party=True).on_side("fleeing").in_game(True)
    store_party(lineup.remembered)
    assert Lineup.of(load_party()[0]) == lineup


@given(
    foes=st.lists(st.integers(0, 24), min_size=1, max_size=6),
    side=st.sampled_from(["fleeing", "pursuing"]),
    d20=st.booleans(),
    steps=st.integers(-9, 30),
    options=st.fixed_dictionaries(
        {
            "rules": st.sampled_from(list(RULE_SETS)),
            "terrain": st.sampled_from(list(TERRAINS)),
        }
    ),
)
def test_any_lineup_starts_and_reads_back_from_its_file(tmp_path_factory, foes, side, d20, steps, options):
    lineup = replace(Lineup.of(Party()), **options)
    for foe in foes:
        lineup, _ = lineup.added(False, lineup.choices(False)[foe])
    scenario = lineup.on_side(side).in_game(d20).under(lineup.rules).widened(steps).scenario()
    path = tmp_path_factory.mktemp("lineup") / "chase.yaml"
    write_scenario(scenario, path)
    assert read_scenario(path) == (scenario, ())
    assert len(Session.start(scenario).state.figures) == 4 + len(foes)
