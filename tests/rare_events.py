"""Short chases for the save fixtures, with the events that random chases seldom or never come to."""

from chasemat.core.deeds import ReadyDeed
from chasemat.core.effects import Effect
from chasemat.files.scenario.deck_keys import bundled_deck
from chasemat.play import deeds, edits
from chasemat.play.commands import Edit
from chasemat.rules import seating
from tests.plain_deed import plain_deed
from tests.rules.game import Game, pursuer, quarry
from tests.ways import way

THREES = "3 3 3 3 "


def bonus_action():
    game = Game(quarry(at=8), pursuer(cunning=True), rules="dash", save_dc=15, deck=bundled_deck()[:1])
    return game.do(deeds.perform(game.state, 1, ReadyDeed("other", "Shout", cost="bonus action"), []))


def seated():
    game = Game(quarry(at=8), pursuer())
    return game.do(Edit(seating(game.state, ["Hound"])))


def _past_a_split(hare_at, hound_at):
    figures = quarry(at=hare_at, takes=("Lane",), hides=False), pursuer(at=hound_at, control="ask")
    return Game(*figures, ways=(way("Lane", 20, 90, terrain="dungeon"),), terrain="dungeon")


def way_seen_and_removed():
    game = _past_a_split(19, 14).round(THREES * 2).reply("1", "6 6")
    return game.do(edits.set_way(game.state, None, "Lane"))


def trail_sought():
    return _past_a_split(19, 3).round(THREES * 2 + "1 1").round(THREES * 2).reply("track", "20")


def held_out_of_sight():
    """The table is told of the hold only when it sees the hare again."""
    game = _past_a_split(19, 3).round(THREES * 2 + "1 1")
    game.do(plain_deed(game.state, None, "Web", targets=[0], effect=Effect(held=2)))
    return game.do(edits.place(game.state, 0, 28)).round("1 1 1 1").reply("0", "6 6")


def deed_at_a_question():
    game = Game(quarry(at=8), pursuer(dice="table")).round(THREES).reply((6, 3, 3, 3))
    return game.do(plain_deed(game.state, 1, "Shout"))


RARE = {
    "track-deed-at-a-question.chase": deed_at_a_question,
    "dash-bonus-action.chase": bonus_action,
    "track-seated.chase": seated,
    "track-way-seen-and-removed.chase": way_seen_and_removed,
    "track-trail-sought.chase": trail_sought,
    "track-held-out-of-sight.chase": held_out_of_sight,
}
