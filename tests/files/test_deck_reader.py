import pytest

from chasemat.core.cards import Card, CardCheck
from chasemat.core.checks import write_check
from chasemat.core.effects import Effect
from chasemat.core.terrain import TERRAINS
from chasemat.files.disk import bundled
from chasemat.files.scenario.deck_keys import bundled_deck
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.writer import write_scenario
from tests.files.typed import PAIR

HEAD = "rules: increments\n" + PAIR
OUTCOMES = "success: {gain: 1}, failure: {gain: 0}"


@pytest.mark.parametrize("terrain", TERRAINS)
def test_twenty_bundled_cards_fit_every_terrain(terrain):
    assert sum(card.fits(terrain) for card in bundled_deck()) >= 20


def test_the_bundled_deck_comes_only_with_increment_rules(read):
    assert read(HEAD).scenario.deck == bundled_deck()
    assert read(PAIR).scenario.deck == ()


def test_a_copy_of_the_bundled_deck_reads_without_warnings(read, folder):
    (folder / "copy.yaml").write_bytes(bundled.DECK.read_bytes())
    assert read(HEAD + "deck: copy.yaml") == read(HEAD)


@pytest.mark.parametrize("kind", ["maneuver", "Manoeuvre", "manœuvre", "manoeuver"])
def test_a_card_with_a_check(read, kind):
    card = f"{{title: No, check: {{skill: Use_Rope, dc: 12, kind: {kind}}}, {OUTCOMES}}}"
    assert read(f"{HEAD}deck: [{card}]").scenario.deck == (
        Card("No", check=CardCheck("use rope", 12, "maneuver"), success=Effect(gain=1)),
    )


@pytest.mark.parametrize(
    ("check", "ways"),
    [
        ("DC 13 Strength (Athletics) or Dexterity save", "Athletics 13 or Speed save 13"),
        ("[Athletics 13, Acrobatics 15]", "Athletics 13 or Acrobatics 15"),
        ("{skill: climb or jump, dc: 12}", "Climb 12 or Jump 12"),
        ("{skill: Climb 12 or Jump 14, kind: maneuver}", "Climb 12 or Jump 14"),
        ("{skill: hide and seek, dc: 12}", "Hide and seek 12"),
        ("Speed save", "Speed save"),
    ],
)
def test_a_check_as_an_adventure_prints_it(read, folder, check, ways):
    scenario = read(f"{HEAD}deck: [{{title: Gap, check: {check}, {OUTCOMES}}}]").scenario
    assert write_check(scenario.deck[0].ways) == ways
    write_scenario(scenario, folder / "again.yaml")
    assert read_scenario(folder / "again.yaml").scenario == scenario


@pytest.mark.parametrize("start", ["", "deck:\n"])
def test_a_deck_file(read, folder, start):
    (folder / "mes decks").mkdir()
    (folder / "mes decks" / "été.yaml").write_text(
        f"{start}- title: Mud #2\n  text: |\n    Very\n    deep.\n  terrains: Plains, swamp\n"
        "  keeps_action: y\n  effect: {gain: -4, tightness: tight, next_check: +2, opponent_loses_action: y}"
    )
    scenario, (warning,) = read(HEAD + "deck: mes decks\\été.yaml")
    effect = Effect("tight", 2, True, -4)
    assert scenario.deck == (
        Card("Mud", "Very deep.", effect, keeps_action=True, terrains=("plains", "swamp")),
    )
    assert warning.startswith(f"été.yaml, line {2 if start else 1}: title stops at the #")


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("{title: A}", 'needs an "effect"'),
        ("{effect: {gain: 1}}", 'needs "title"'),
        ("{title: A, effect: {}}", "{gain: 0}"),
        ("{title: A, effect: gain 1}", "keys and values"),
        ("{title: A, effect: {gain: 5}}", "-4 to 4"),
        ("{title: A, effect: {gian: 1}}", 'Did you mean "gain"?'),
        ("{title: A, effect: {gain: 1}, terrains: [swmap]}", 'Did you mean "swamp"?'),
        ("{title: A, effect: {gain: 1}, success: {gain: 1}}", 'no "check"'),
        ("{title: A, effect: {gain: 1}, check: {skill: x, dc: 9}}", "both"),
        ("{title: A, check: {skill: x, dc: 9}, success: {gain: 1}}", 'needs a "failure"'),
        ("{title: A, check: {skill: x, dc: 9}, failure: {gain: 1}}", 'needs a "success"'),
        (f"{{title: A, check: {{skill: x}}, {OUTCOMES}}}", 'needs "dc"'),
        (f"{{title: A, check: {{skill: x, dc: 9, kind: luck}}, {OUTCOMES}}}", 'unknown kind "luck"'),
    ],
)
def test_a_bad_card_is_refused_with_its_own_file_and_line(refusal, folder, card, words):
    (folder / "cards.yaml").write_text(f"- {{title: Good, effect: {{gain: 0}}}}\n- {card}\n")
    message = refusal(HEAD + "deck: cards.yaml")
    assert message.startswith("cards.yaml, line 2: ")
    assert words in message


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        ("[]", "no cards"),
        ("nowhere.yaml", 'no deck file "nowhere.yaml"'),
        ("[{title: A, effect: {gain: 1}, terrains: swamp}]", "plains"),
    ],
)
def test_a_deck_with_nothing_to_draw(refusal, deck, words):
    message = refusal(f"{HEAD}deck: {deck}")
    assert message.startswith("chase.yaml, line 3: ")
    assert words in message


def test_nothing_on_the_water_needs_dry_ground():
    deck = [card for card in bundled_deck() if not {"flight", "mount", "beast", "mindless"} & {*card.needs}]
    afloat = {card.title for card in deck if card.fits("open sea")}
    ashore = {card.title for card in deck if card.fits("plains") or card.fits("market")}
    assert afloat & ashore == {"A storm of wings", "Look out behind you!"}
    assert not [c.title for c in bundled_deck() if not c.terrains and {"ground", "feet"} & {*c.needs}]


@pytest.mark.parametrize(
    ("typed", "terrain"),
    [("Rooftop", "rooftops"), ("roof-tops", "rooftops"), ("sewer", "sewers"), ("Sea", "open sea")],
)
def test_a_terrain_goes_by_its_other_names(read, typed, terrain):
    scenario = read(
        f"{HEAD}terrain: {typed}\ndeck: [{{title: A, effect: {{gain: 1}}, terrains: {typed}}}]"
    ).scenario
    assert (scenario.land.terrain, scenario.deck[0].terrains) == (terrain, (terrain,))
