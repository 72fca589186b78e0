import json
import pickle

import pytest
from icepool import Die, d6, d20

from chasemat.cli import main
from chasemat.core.cards import Card
from chasemat.core.dice import automatic
from chasemat.core.effects import Damage, Effect
from chasemat.core.scenario import Goal, Obstacle
from chasemat.play import deeds, edits
from chasemat.play.commands import Next
from chasemat.play.odds.counting import Start, count, odds_from
from chasemat.play.odds.start import start_of
from tests.chases import set_up
from tests.rules.game import Game, pursuer, quarry, scenario

CALM = (Card("Calm", keeps_action=True),)


def odds_of(game, chases=200):
    return odds_from(start_of(game.session.moment), chases)


def test_track_odds_agree_with_the_exact_chance():
    """One die each on open ground, where nobody tires. The goal is 9 spaces off and the hound 2 behind."""
    hare, hound = (sheet(at=at, movement=3, body_save=1) for sheet, at in ((quarry, 2), (pursuer, 0)))
    pace = d6.map({1: 2})

    def one_round(hare_at, hound_at, rounds):
        if hare_at >= 11 or hound_at >= hare_at:
            return hare_at, hound_at, rounds
        return pace.map(lambda ran: pace.map(lambda chased: (hare_at + ran, hound_at + chased, rounds + 1)))

    end = Die([(2, 0, 0)]).map(one_round, repeat=5, star=True)
    escapes = end.map(lambda hare_at, _, __: hare_at >= 11, star=True).probability(True)
    odds = odds_from(Start(set_up(scenario(hare, hound, goal=Goal(11)))), 4000)
    assert odds.figures[0].escaped == pytest.approx(float(escapes), abs=odds.margin)
    assert odds.figures[0].how == {"goal": odds.figures[0].escaped, "contact": odds.figures[0].caught}
    assert odds.mean_rounds == pytest.approx(float(end.marginals[2].mean()), abs=0.05)


def test_increment_odds_agree_with_the_exact_chance():
    """The hare goes first. A gap of -1 is a catch, and one of 5 an escape."""

    def gains(gap, step, bonus):
        return gap if gap in (-1, 5) else (d20 + bonus >= 15).if_else(gap + step, gap)

    end = Die([2]).map(lambda gap: Die([gains(gap, 1, 7)]).map(lambda gap: gains(gap, -1, 2)), repeat="inf")
    figures = quarry(strength=7, initiative=30), pursuer(strength=2)
    odds = odds_from(Start(set_up(scenario(*figures, rules="increments", deck=CALM))), 1000)
    assert odds.figures[0].caught == pytest.approx(float(end.probability(-1)), abs=0.015)
    assert odds.figures[0].undecided == 0


def test_a_seed_fixes_the_odds():
    start = Start(set_up(scenario(quarry(at=6), pursuer(), terrain="swamp")))
    assert odds_from(start, 50, seed=1) == odds_from(start, 50, seed=1) != odds_from(start, 50, seed=2)


def test_a_chase_is_undecided_after_a_hundred_more_rounds():
    game = Game(quarry(at=50, movement=3), pursuer(movement=3), give_up=10**6).round("2 2 1")
    game.do(edits.place(game.state, 1, 10**5))
    odds = odds_of(game, 3)
    assert (odds.figures[0][2:], odds.median_rounds) == ((0, 0, 1, {}), 101)


def test_a_fight_counts_as_caught_and_an_ended_chase_stays_ended():
    odds = odds_of(Game(quarry(at=1, movement=3), pursuer(movement=3)).round("2 5").reply("fight"))
    assert (odds.figures, odds.mean_rounds) == (((0, "Hare", 1, 0, 0, {"contact": 1}),), 1)


def test_the_margin_is_that_of_an_even_chance():
    state = set_up(scenario(quarry(), pursuer()))
    assert count(state, [state] * 2401).margin == pytest.approx(0.02)


def test_a_pack_has_one_row_with_the_chance_of_any_one_member():
    """The hound always seizes one of the four, and the rest then have no pursuer."""
    game = Game(quarry(at=1, movement=3, pack=4), pursuer(movement=30))
    assert odds_of(game, 20).figures == ((0, "Hare", 0.25, 0.75, 0, {"free": 0.75, "contact": 0.25}),)
    game.do(deeds.split(game.state, 0, 2))
    assert [each.name for each in odds_of(game, 20).figures] == ["Hare", "Hare 1"]


def test_members_of_a_pack_that_are_struck_down_count_as_caught():
    spikes = Obstacle(21, chance=6, failure=Effect(damage=Damage(plus=5)), hinders="fleeing")
    game = Game(quarry(at=20, pack=4, hp=5), pursuer(), obstacles=(spikes,), goal=Goal(22))
    assert odds_of(game, 20).figures == ((0, "Hare", 0.25, 0.75, 0, {"goal": 0.75, "down": 0.25}),)


def test_a_half_played_turn_keeps_its_dice():
    """Only the hound's 5 reaches the hare, which is one step from safety."""
    game = Game(quarry(at=3, movement=3), pursuer(movement=3), goal=Goal(6)).round("2 5")
    assert game.prompt.purpose == "contact"
    assert odds_of(game).figures[0].caught == 1


def test_a_half_played_turn_keeps_automatic_dice_too():
    """These are in no answer, only in the events."""
    seed = next(seed for seed in range(99) if automatic(seed, "1/1/1/movement/1", 6, 1) == (5,))
    game = Game(quarry(at=3, movement=3), pursuer(movement=3), goal=Goal(6), seed=seed).turn("2")
    game.session.do(Next())
    assert (game.prompt.purpose, game.session.moment.step.answers) == ("contact", {})
    assert odds_of(game).figures[0].caught == 1


def test_a_half_played_turn_keeps_its_answers_and_is_fresh_from_the_open_prompt():
    hare = quarry(at=3, movement=3, speed_save=11, dice="table")
    game = Game(hare, pursuer(movement=3), goal=Goal(6)).round().reply((2,), "5").reply("grab")
    assert game.prompt.purpose == "Slip"
    odds = odds_of(game, 1000)
    assert odds.figures[0].escaped == pytest.approx(0.5, abs=odds.margin)


def test_a_half_played_fork_keeps_the_way_that_the_quarry_took():
    """The hound cannot track, and on Auto it goes left."""
    hound = pursuer(movement=3, control="ask")
    for face, lost in (("1", False), ("2", True)):
        game = Game(quarry(at=10, movement=3), hound, terrain="city alleys", track_dc=99).round(
            f"2 2 3 {face}"
        )
        assert (odds_of(game).mean_rounds == 1) == lost


def test_portraits_and_passed_obstacles_stay_behind():
    figures = quarry(at=20, portrait="x" * 50_000), pursuer(at=10)
    game = Game(*figures, obstacles=(Obstacle(9), Obstacle(11)))
    start = start_of(game.session.moment)
    assert len(pickle.dumps(start)) < 5000
    assert [obstacle.at for obstacle in start.state.obstacles] == [11]
    assert odds_from(start, 50) == odds_from(Start(game.state), 50)


def test_the_command_prints_json(capsys):
    assert main(["odds", "wolves", "--chases", "40", "--seed", "3", "--json"]) == 0
    out, err = capsys.readouterr()
    odds = json.loads(out)
    assert (odds["chases"], odds["seed"], err) == (40, 3, "")
    assert odds["mean_rounds"] > 1
    assert [figure["name"] for figure in odds["figures"]] == ["Ysolde", "Maelis", "Tuck"]
    for figure in odds["figures"]:
        assert figure["caught"] + figure["escaped"] + figure["undecided"] == pytest.approx(1)
        assert sum(figure["how"].values()) == pytest.approx(1)


def test_the_command_prints_a_table_from_a_saves_last_state(tmp_path, capsys):
    game = Game(quarry("Zoë", at=10, movement=3), pursuer(movement=3), goal=Goal(14)).round("2 2 1")
    game.session.save_to(tmp_path / "nearly.chase")
    game.session.close()
    assert main(["odds", str(tmp_path / "nearly.chase"), "--chases", "100", "--seed", "1"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "A chase",
        "100 chases on Auto, from round 1",
        "",
        "Caught  Escaped  Undecided  Quarry",
        "    0%     100%         0%  Zoë",
        "           100%               reached the goal",
        "",
        "Rounds: usually 2 (the median), 2.0 on average.",
        "Margin of error: 9.8 percentage points or less, 19 times in 20.",
        "Seed 1",
    ]
