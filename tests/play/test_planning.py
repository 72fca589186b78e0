import pytest
from hypothesis import given
from hypothesis import strategies as st

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import MOST_FIGURES, Goal, Obstacle, Sheet, Zone
from chasemat.files.library.party import Party, load_party, store_party
from chasemat.files.scenario.reader import read_scenario
from chasemat.games import games
from chasemat.play import edits
from chasemat.play.commands import Next
from chasemat.play.headless import never
from chasemat.play.history import Moment
from chasemat.play.odds.counting import odds_from
from chasemat.play.odds.start import start_of
from chasemat.play.planning import cast, changes, gap
from chasemat.play.planning.balance import closest, verdict
from chasemat.play.planning.games import converted, rule_sets_for
from chasemat.play.planning.plan import Plan
from chasemat.rules import seating
from chasemat.rules.increments.keys import RANGE
from tests.chases import chase


def on_terrain(scenario, terrain):
    return changes.edited(scenario, edits.set_scenery(terrain).events)


def adding(plan, name, number=1, in_party=False):
    return plan.with_added(next(s for s in plan.choices(plan.side_of(in_party)) if s.name == name), number)


def group(plan, in_party=False):
    return cast.groups(plan.scenario, plan.side_of(in_party))[0]


def names(plan):
    return [sheet.name for sheet in plan.scenario.figures]


def with_gap(plan, wanted):
    return plan.having(gap.with_gap(plan.scenario, wanted))


@pytest.fixture
def plan():
    return Plan.new(Party())


def test_a_first_party_is_asked_for_its_decisions_and_has_somebody_to_chase(plan):
    assert names(plan) == ["Fighter", "Magic-user", "Cleric", "Thief", "Bandit"]
    assert [sheet.control for sheet in plan.finished().figures] == ["ask"] * 4 + ["auto"]


@pytest.mark.parametrize(
    ("edition", "rules"), [(each, rules) for each in games() for rules in rule_sets_for(games()[each])]
)
def test_a_first_chase_is_close_and_ends_in_rounds_3_to_10(plan, edition, rules):
    odds = odds_from(start_of(Moment.opening(plan.in_game(edition).under(rules).finished())), 200)
    assert 0.3 < odds.any_caught < 0.7
    assert sum(share for length, share in odds.lengths.items() if 3 <= length <= 10) >= 0.9


def test_each_game_is_offered_its_own_rules_first(plan):
    assert [plan.in_game(each).scenario.rules for each in ("old-school", "d20", "fifth")] == [
        "track",
        "increments",
        "dash",
    ]
    assert "dash" not in rule_sets_for(games()["old-school"])


def test_the_stand_in_gives_way_and_comes_back(plan):
    wolves = adding(plan, "Wolf", 2)
    assert names(adding(wolves, "Wolf"))[4:] == ["Wolf 1", "Wolf 2", "Wolf 3"]
    assert wolves.with_number(group(wolves), 0) == plan


def test_the_number_of_a_pack_is_its_size(plan):
    plan = adding(plan, "Wolf")
    plan = plan.with_sheet(group(plan), group(plan).sheet.replace(pack=5))
    assert (group(plan).number, names(plan)[4:]) == (5, ["Wolf"])
    for number, pack in ((6, 6), (200, 200), (1, 0)):
        changed = plan.with_number(group(plan), number)
        assert [(each.name, each.pack) for each in changed.scenario.figures[4:]] == [("Wolf", pack)]
    assert "Wolf" not in names(plan.with_number(group(plan), 0))


def test_two_packs_of_one_kind_are_counted_apart(plan):
    plan = adding(plan, "Wolf", 2)
    plan = plan.with_sheet(group(plan), group(plan).sheet.replace(pack=5))
    plan = plan.with_number(group(plan), 3)
    packs = cast.groups(plan.scenario, plan.side_of(False))
    assert [(each.sheet.name, each.number) for each in packs] == [("Wolf 1", 3), ("Wolf 2", 5)]


def test_a_chase_needs_a_party(plan):
    for _ in range(4):
        plan = plan.with_number(group(plan, True), 0)
    with pytest.raises(ChaseError, match="party"):
        plan.finished()


def test_three_wolves_start_behind_a_fleeing_party(plan):
    plan = with_gap(adding(plan, "Wolf", 3), 8)
    scenario = plan.having(on_terrain(cast.turned_about(plan.scenario), "light forest")).finished()
    assert (scenario.title, scenario.players) == ("Wolves in the light forest", "fleeing")
    assert [(s.name, s.side, s.at, s.control) for s in scenario.figures[3:]] == [
        ("Thief", "fleeing", 8, "ask"),
        *((f"Wolf {n}", "pursuing", 0, "auto") for n in (1, 2, 3)),
    ]


def test_under_increments_the_gap_is_the_pursuers_range(plan):
    plan = with_gap(plan.under("increments"), "long")
    scenario = plan.having(on_terrain(plan.scenario, "swamp")).finished()
    assert {sheet[RANGE] for sheet in scenario.figures if sheet.side == "pursuing"} == {"long"}
    assert scenario.tightness == "tight"
    assert scenario.deck


def test_a_side_moves_as_a_whole_and_not_past_the_goal():
    plan = Plan(read_scenario("wolves").scenario)
    nearer = with_gap(plan, gap.gap_of(plan.scenario) - 3).scenario
    moves = [
        after.at - before.at for before, after in zip(plan.scenario.figures, nearer.figures, strict=True)
    ]
    assert moves == [-3, -3, -3, 0, 0, 0]
    with pytest.raises(ChaseError, match="goal must lie ahead"):
        with_gap(plan, 500)


@pytest.mark.parametrize(("typed", "spaces"), [("120", 12), ("125 ft", 12), ("1,000'", 100)])
def test_a_head_start_is_typed_in_feet(plan, typed, spaces):
    assert plan.keys.start_gap.read(typed) == spaces


def test_no_two_figures_share_a_name(plan):
    plan = adding(adding(plan, "Fighter", in_party=True), "Fighter", 2)
    assert names(adding(plan, "Thief"))[4:] == ["Fighter 2", "Fighter 3", "Fighter 4", "Thief 2"]
    assert names(plan)[0] == "Fighter 1"
    with pytest.raises(ChaseError, match="already called"):
        plan.with_sheet(group(plan, True), group(plan, True).sheet.replace(name="MAGIC-USER"))


def test_a_typed_name_is_not_made_plural_and_a_typed_title_stays(plan):
    plan = adding(plan, "Wolf", 2)
    plan = plan.with_sheet(group(plan), group(plan).sheet.replace(name="Ralf"))
    assert plan.having(on_terrain(plan.scenario, "plains")).scenario.title == "Ralf ×2 on the plains"
    plan = plan.having(plan.scenario.replace(title="Mine"))
    assert plan.having(on_terrain(plan.scenario, "plains")).scenario.title == "Mine"


def test_a_chase_against_several_kinds_is_titled_for_a_thinker_and_the_others(plan):
    plan = adding(adding(plan, "Hound", 2), "Cultist", 1)
    assert plan.scenario.title == "Cultist and 2 others in the fields"


def test_counting_up_has_a_limit(plan):
    with pytest.raises(ChaseError, match=f"at most {MOST_FIGURES}"):
        adding(plan, "Wolf", MOST_FIGURES - 3)


@given(st.integers(0, 99), st.integers(-30, 30))
def test_a_change_of_game_keeps_the_chance_of_a_save(target, bonus):
    def save(number, old, new):
        return converted(Sheet("Ysolde", "pursuing", body_save=number), games()[old], games()[new]).body_save

    for face in range(1, 21):
        assert (face >= target) == (face + save(target, "old-school", "d20") >= 15)
        assert (face + bonus >= 15) == (face >= save(bonus, "fifth", "old-school"))


def test_a_change_of_game_swaps_only_ready_made_numbers(plan):
    plan = adding(plan, "Wolf")
    plan = plan.with_sheet(group(plan), group(plan).sheet.replace(name="Old Grey", body_save=9))
    d20, fifth = plan.in_game("d20"), plan.in_game("fifth")
    wolf = group(d20).sheet
    assert (wolf.movement * 2.5, wolf.body_save, wolf.speed_save) == (50, 6, 5)
    wolf = group(fifth).sheet
    assert (wolf.movement * 2.5, wolf.body_save, wolf.skills) == (40, 6, {"perception": 5, "stealth": 4})
    assert d20.in_game("old-school").finished() == fifth.in_game("old-school").finished() == plan.finished()


def test_what_other_rules_do_not_use_is_left_out_and_not_lost(plan):
    plan = (
        plan.having(plan.scenario.replace(obstacles=(Obstacle(20),), goal=Goal(50)))
        .under("increments")
        .under("track")
    )
    assert plan.finished().obstacles == (Obstacle(20),)
    assert plan.under("increments").finished().obstacles == ()
    assert plan.under("increments").under("track").finished() == plan.finished()


@pytest.mark.parametrize("edition", list(games()))
def test_the_party_comes_back_on_its_side_and_in_its_game(plan, edition):
    plan = adding(plan, "Dwarf", in_party=True).in_game(edition).under("track")
    plan = plan.having(cast.turned_about(plan.scenario))
    store_party(plan.party)
    back = Plan.new(load_party()[0])
    assert (back.party, back.game.name, back.scenario.players) == (plan.party, edition, "fleeing")


def test_my_party_takes_the_places_of_a_scenarios_own():
    plan = Plan(read_scenario("wolves").scenario)
    party = Party("d20", tuple(Sheet(name, "pursuing", body_save=3) for name in ("Ash", "Wolf 1")))
    first, second = plan.with_party(party).finished().figures[:2]
    assert [(s.name, s.side, s.at, s.body_save) for s in (first, second)] == [
        ("Ash", "fleeing", 19, 12),
        ("Wolf 3", "fleeing", 20, 12),
    ]


def test_making_it_close_evens_a_lopsided_chase():
    runners = Sheet("Hare", "fleeing", at=1, movement=9), Sheet("Hound", "pursuing", movement=12)
    scenario = Plan.new(Party()).scenario.replace(figures=runners, goal=Goal(60), clock=None)
    found = closest(scenario)
    assert abs(found.caught - 0.5) < 0.08
    assert 5 < gap.gap_of(found.scenario) < 25
    assert (
        verdict(scenario, found) == f"The head start was 10 ft, and is now {gap.gap_words(found.scenario)}."
    )


@pytest.mark.parametrize(
    "placed", [{"obstacles": (Obstacle(8),)}, {"zones": (Zone.of("fields", 8),)}], ids=["obstacle", "zone"]
)
def test_making_it_close_skips_nothing_that_was_placed(placed):
    runners = Sheet("Hare", "fleeing", at=3, movement=6), Sheet("Hound", "pursuing", movement=15)
    scenario = Plan.new(Party()).scenario.replace(figures=runners, goal=Goal(40), **placed)
    found = closest(scenario)
    assert found.scenario.figures[0].at == 7
    assert "still favours the pursuers. A longer one would skip" in verdict(scenario, found)


def test_making_it_close_does_not_end_the_chase_in_its_first_rounds():
    runners = Sheet("Hare", "fleeing", at=3, movement=12), Sheet("Hound", "pursuing", movement=12)
    found = closest(Plan.new(Party()).scenario.replace(figures=runners, goal=Goal(50)))
    # At 50 or 60 feet the race is most nearly even, but over a quarter of its chases end in two rounds.
    assert gap.gap_of(found.scenario) > 6
    assert found.untimely < 0.2 and found.caught > 0.35


def test_a_kept_set_up_forgets_who_played_from_a_phone():
    session = chase()
    session.do(Next(first=seating(session.state, ["Hound"])), never)
    assert session.state.figures[1].sheet.dice == "table"
    assert changes.scenario_of(session.moment) == session.header.scenario


def test_a_shelved_obstacle_comes_back_to_the_very_foot(plan):
    dash = plan.under("dash")
    dash = dash.having(dash.scenario.replace(obstacles=(Obstacle(41, "Cart"),)))
    assert dash.under("points").under("dash").scenario.obstacles == dash.scenario.obstacles
    assert [each.at for each in dash.under("points").under("track").scenario.obstacles] == [20]
