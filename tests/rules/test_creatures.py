"""Cards and temptations suit the figure, and figures of one kind can act together."""

from itertools import product

import pytest

from chasemat.core.cards import Card
from chasemat.core.creatures import MINDS
from chasemat.core.effects import Condition, Effect
from chasemat.core.events import Checked
from chasemat.core.state import Figure
from chasemat.core.terrain import TERRAINS
from chasemat.files.scenario.deck_keys import bundled_deck
from chasemat.files.scenario.obstacle_keys import ready_made_obstacles
from chasemat.play import deeds
from chasemat.play.commands import Next
from chasemat.play.headless import never
from chasemat.play.narration import plain_story
from chasemat.rules import CardDrawn
from chasemat.rules.kit.deck import traits_of
from chasemat.rules.kit.obstacles import CHANCE
from tests.plain_deed import plain_deed
from tests.rules.game import Game, pursuer, quarry

with_cards = pytest.mark.parametrize("rules", ["increments", "dash"])
FAR = {"at": 400, "movement": 12, "skills": {"stealth": -40}}


def race(rules, *figures, **keys):
    return Game(*figures, rules=rules, **{"save_dc": 10, "deck": bundled_deck()} | keys)


def play(game, rounds):
    for _ in range(rounds):
        if not game.state.over:
            game.session.do(Next(), never)
    return game


def cards_for(terrain, **keys):
    traits = traits_of(Figure(0, pursuer(**keys), 0))
    return {card.title for card in bundled_deck() if card.fits(terrain) and traits >= set(card.needs)}


@pytest.mark.parametrize("terrain", TERRAINS)
def test_every_figure_has_ten_cards_or_more_on_every_terrain(terrain):
    mounts = None, pursuer("Horse", size="large"), pursuer("Griffon", size="large", flies=True)
    for mind, hands, flies, size, mount in product(
        MINDS, (True, False), (True, False), ("small", "huge"), mounts
    ):
        keys = {"mind": mind, "hands": hands, "flies": flies, "size": size, "mount": mount}
        assert len(cards_for(terrain, **keys)) >= 10, keys


@pytest.mark.parametrize(
    ("title", "keys"),
    [
        ("The smugglers' mark", {"mind": "beast"}),
        ("Head over heels", {"flies": True}),
        ("Somebody's snare", {"flies": True}),
        ("Look out behind you!", {"hands": False}),
        ("Like a knife", {"mind": "mindless"}),
        ("Under the tables", {"size": "huge"}),
        ("Under the tables", {"mount": pursuer("Pony")}),
    ],
)
def test_a_card_is_not_for_a_figure_to_which_it_could_not_happen(title, keys):
    terrain = "market" if title == "Under the tables" else "plains"
    assert title in cards_for(terrain) - cards_for(terrain, **keys)


@with_cards
def test_only_cards_that_suit_it_are_drawn(rules):
    titles = set()
    for seed in range(12):
        game = race(rules, quarry(mind="beast", flies=True, **FAR), pursuer(), seed=seed, tightness="tight")
        titles |= {each.card.title for each in play(game, 6).events(CardDrawn) if each.figure == 0}
    assert len(titles) > 4 and titles <= cards_for("plains", mind="beast", flies=True)


def test_a_spell_of_flight_changes_the_cards():
    deck = Card("Trip", needs=("feet",)), Card("Gust", needs=("flight",))
    game = race("increments", quarry(), pursuer(), deck=deck)
    game.do(
        plain_deed(
            game.state, None, "Fly", targets=[0], effect=Effect(condition=Condition("Fly", 9, flies=True))
        )
    )
    drawn = game.round("20 1  1 1  1 1").events(CardDrawn)
    assert [(each.card.title, each.sides) for each in drawn] == [("Gust", 1), ("Trip", 1)]


def test_a_deck_with_nothing_for_the_figure_costs_it_nothing():
    game = race("increments", quarry(mind="beast"), pursuer(), deck=(Card("Signpost", needs=("mind",)),))
    assert (game.turn("20 1  1 20").events(CardDrawn), game["Hare"].at) == ([], 1)


@pytest.mark.parametrize("rules", ["track", "increments", "dash"])
@pytest.mark.parametrize(
    ("bait", "tempted"), [("Gold", {"thinking", "unknown"}), ("Rations", {"beast", "unknown"})]
)
def test_gold_tempts_thinkers_and_food_beasts(rules, bait, tempted):
    obstacle = next(each for each in ready_made_obstacles() if each.name == bait)
    figures = quarry(at=3, movement=60), *(pursuer(mind, mind=mind) for mind in MINDS)
    game = race(rules, *figures, complications=False, deck=(Card("Nothing"),))
    play(game.do(deeds.drop(game.state, 0, obstacle, free=True)), 1)
    rolls = [each for each in game.events(Checked) if each.purpose == CHANCE]
    assert {game.state.figures[each.figure].name for each in rolls} == tempted


def test_a_flier_is_never_told_to_run_or_to_stumble():
    smoke = next(each for each in ready_made_obstacles() if each.name == "Smoke").replace(at=3)
    game = Game(quarry(at=40), pursuer("Dragon", flies=True, body_save=21), obstacles=(smoke,))
    page = play(game, 2).session.moment.gm
    said = " ".join(each for part in page.back() for told in part.told for each in told.captions)
    assert "Dragon is slowed by the smoke" in said and "Dragon flies on" in said
    assert not any(words in said + plain_story(page) for words in ("Dragon runs", "Dragon stumbles"))


def test_the_mindless_are_never_out_of_breath():
    game = Game(quarry("Zombie", at=9, mind="mindless", movement=3), pursuer()).turn("6 1")
    said = [each for page in game.session.moment.table.back() for told in page.told for each in told.captions]
    assert "Zombie is slowing" in said and not [each for each in said if "breath" in each or "stitch" in each]


def wolves(together):
    return [pursuer(f"Wolf {number}", together=together) for number in (1, 2, 3)]


@with_cards
def test_those_that_act_together_roll_one_initiative(rules):
    game = play(race(rules, quarry(**FAR), *wolves(True), pursuer("Boar", together=True)), 1)
    assert [each.figure for each in game.events(Checked) if each.purpose == "Initiative"] == [0, 1, 4]
    assert len({game[f"Wolf {number}"].initiative for number in (1, 2, 3)}) == 1


@with_cards
@pytest.mark.parametrize("together", [True, False])
def test_those_that_act_together_draw_one_card_a_round_at_most(rules, together):
    most, drawers = 0, set()
    for seed in range(10):
        game = race(
            rules, quarry(**FAR), *wolves(together), seed=seed, tightness="tight", deck=(Card("Dust"),)
        )
        for _ in range(5):
            before = len(game.events(CardDrawn))
            drawn = [each.figure for each in play(game, 1).events(CardDrawn)[before:] if each.figure]
            most, drawers = max(most, len(drawn)), drawers | {*drawn}
    assert (most == 1, drawers) == (together, {1, 2, 3})
