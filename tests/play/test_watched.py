"""The table sees what a deed does to a figure whose move is withheld, and hears the truth about sight."""

from contextlib import suppress
from random import Random

import pytest

from chasemat.core import events as ev
from chasemat.core.checks import read_check
from chasemat.core.deeds import ReadyDeed, Trial
from chasemat.core.effects import Condition, Damage, Effect
from chasemat.core.errors import ChaseError
from chasemat.mat.scene.painter import ScenePainter
from chasemat.play import deeds, edits
from chasemat.play.captions import caption
from chasemat.play.commands import Edit, Next, Reply, Undo
from chasemat.play.headless import never
from chasemat.play.narration import plain_story
from chasemat.play.recap import recap
from tests.chases import chase, events, play, pursuer, quarry, random_answer, random_deed
from tests.plain_deed import plain_deed

HARE, HOUND, PUG, FOX = range(4)
EIGHT = "2 2 2 2 "
BOW = ReadyDeed("shot", "Bow", Effect(damage=Damage(1, 20)), cost="nothing", trial=Trial(attack=5))


def withheld(dice="auto", **hare):
    """The players pursue a hare that has run 8 spaces, which they have yet to be told."""
    figures = quarry(at=13, hides=False, **hare), pursuer(dice=dice)
    session = chase(*figures, terrain="heavy forest")
    play(session, EIGHT, whole_round=False)
    assert shown(session).ahead
    return session


def shown(session, who=HARE):
    return session.moment.table.state.figures[who]


def shoot(session, total, **more):
    session.do(deeds.perform(session.state, HOUND, BOW, [HARE], works=True, total=total, **more), never)


def story(session):
    return plain_story(session.moment.table)


def test_a_hit_is_told_with_its_damage_and_its_kill_but_not_its_place():
    session = withheld(pack=4, hp=11)
    shoot(session, 16, members=1)
    assert caption(session.moment.table).words == "Hound hits Hare for 16, and one falls"
    assert (shown(session).members, shown(session).at, shown(session).in_view) == (3, 13, False)
    assert "Round 1: Hound hits Hare ×4, who lose 1 of their number." in recap(session.moment.table)
    play(session, "5 5 5 5  6")
    assert story(session).count("takes 16 damage") == 1
    assert (shown(session).members, shown(session).at) == (3, 21)
    assert [move.figure for move in events(session.moment.table, ev.Moved)] == [HOUND, HARE]
    session.do(Undo())
    session.do(Undo())
    assert shown(session).members == 4


def test_a_hit_whose_dice_are_asked_for_is_told_too():
    session = withheld(dice="table", hp=30, ac=11)
    session.do(deeds.perform(session.state, HOUND, BOW, [HARE]))
    session.do(Reply((15,)))
    session.do(Reply((16,)))
    assert caption(session.moment.table).words == "Hound hits Hare for 16"
    assert (shown(session).harm, shown(session).wounds) == ("half", 0)


def test_damage_that_nobody_was_seen_to_deal_stays_withheld():
    session = withheld(hp=30)
    shoot(session, 1)
    before = session.moment.table
    session.do(
        plain_deed(session.state, None, "Rocks", targets=[HARE], effect=Effect(damage=Damage(plus=20)))
    )
    assert session.moment.table is before


def test_a_blow_counts_from_what_the_withheld_move_has_left_of_a_pack():
    session = withheld(pack=4, hp=11)
    session.do(deeds.strike(session.state, HARE, 1))
    assert shown(session).members == 4
    shoot(session, 16, members=1)
    assert "leaving 2" in story(session)


@pytest.mark.parametrize(
    ("effect", "words", "runs"),
    [
        (Effect(held=2), "is held for 2 turns", False),
        (Effect(prone=True), "falls prone", False),
        (Effect(thrown=True), "is thrown", False),
        (Effect(condition=Condition("Slow", 3, "slower")), "is under Slow", True),
    ],
)
def test_an_effect_is_told_at_once_and_one_that_it_stops_is_not_then_shown_running(effect, words, runs):
    session = withheld(mount=pursuer("Horse"))
    session.do(plain_deed(session.state, HOUND, "Zap", "spell", [HARE], effect, free=True))
    assert words in story(session) and shown(session).at == 13
    play(session, "5 5 5 5  6")
    assert (story(session).count(words), shown(session).at) == (1, 21)
    assert (HARE in [move.figure for move in events(session.moment.table, ev.Moved)]) == runs


def test_a_mount_is_seen_to_go_down():
    session = withheld(mount=pursuer("Horse", hp=9))
    shoot(session, 12, at_mounts=True)
    assert caption(session.moment.table).words == "Hound hits for 12, and brings Hare's mount down"
    assert (shown(session).sheet.mount, shown(session).in_view) == (None, False)


def test_the_one_of_a_pack_that_is_held_is_named_and_has_no_place():
    session = withheld(pack=4)
    session.do(plain_deed(session.state, HOUND, "Net", "other", [HARE], Effect(held=1), members=1))
    one = shown(session, 2)
    assert (shown(session).members, one.held, one.at, one.in_view) == (3, 1, 13, False)


def test_a_pursuer_is_seen_to_fall_and_does_not_run_afterwards():
    figures = quarry(at=14, hides=False), pursuer(hp=5), pursuer("Pug")
    session = chase(*figures, terrain="heavy forest", players="fleeing")
    for _ in range(2):
        play(session, EIGHT, whole_round=False)
    assert shown(session, HOUND).ahead
    session.do(deeds.perform(session.state, HARE, BOW, [HOUND], works=True, total=9), never)
    assert caption(session.moment.table).words == "Hare hits for 9, and brings Hound down"
    session.do(Next(), never)
    assert "Hound" not in story(session).split("is down")[1]


@pytest.mark.parametrize(
    ("pack", "stop"),
    [
        (0, lambda state: plain_deed(state, HOUND, "Sleep", "spell", [HARE], Effect(out=True))),
        (3, lambda state: plain_deed(state, HOUND, "Sleep", "spell", [HARE], Effect(out=True))),
        (3, lambda state: deeds.perform(state, HOUND, BOW, [HARE], works=True, total=9)),
        (0, lambda state: plain_deed(state, None, "Rocks", targets=[HARE], effect=Effect(out=True))),
        (0, lambda state: deeds.set_hp(state, HARE, "0")),
        (0, lambda state: edits.take_out(HARE, "caught")),
    ],
)
def test_a_quarry_that_is_put_out_appears_at_its_place_without_running(pack, stop):
    session = withheld(pack=pack, hp=4)
    session.do(stop(session.state), never)
    assert (shown(session).status, shown(session).at, shown(session).in_view) == ("caught", 21, True)
    assert not events(session.moment.table, ev.Moved) and "Hare rolls" not in story(session)


def at_a_question(luck, rules, seed):
    """A chase that has stopped to ask the players something while the other side's moves are withheld."""
    players = luck.choice(("pursuing", "pursuing", "fleeing"))

    def sheet(make, name, at):
        if make(name).side == players:
            return make(name, at, dice="all", control="ask")
        mount = pursuer("Horse", hp=3) if luck.random() < 0.3 else None
        return make(name, at, hp=4, pack=luck.choice((0, 0, 3)), mount=mount)

    lead = 14 if rules == "track" else 40
    figures = [sheet(quarry, name, lead) for name in ("Hare", "Fox")[: luck.randint(1, 2)]]
    figures += [sheet(pursuer, name, 0) for name in ("Hound", "Pug")]
    session = chase(*figures, seed=seed, rules=rules, terrain="heavy forest", players=players)
    theirs = [each.id for each in session.state.figures.values() if each.side != players]
    if len(theirs) > 1 and luck.random() < 0.3:
        with suppress(ChaseError):
            session.do(deeds.carry(session.state, theirs[0], theirs[1:]), never)
    for _ in range(12):
        waiting = session.waiting()
        if waiting and session.moment.held:
            break
        session.do(Reply(random_answer(luck, waiting.prompt)) if waiting else Next())
    return session


def random_stop(luck, state):
    """Most often aimed at those whose moves are withheld."""
    ahead = [each for each in state.figures.values() if each.ahead]
    some = [each.id for each in luck.sample(ahead, luck.randint(1, len(ahead)))]
    doer = luck.choice([None, *(each.id for each in state.figures.values() if each.in_view)])
    effects = (
        *(Effect(out=True), Effect(damage=Damage(plus=9)), Effect(held=1), Effect(prone=True)),
        *(Effect(thrown=True), Effect(gain=3, held=1), Effect(condition=Condition("Web", 2, holds=True))),
    )
    deed, members = ReadyDeed("spell", "Zap", luck.choice(effects)), luck.choice((None, None, 1))
    makers = [
        *[lambda: deeds.perform(state, doer, deed, some, members=members, at_mounts=luck.random() < 0.3)] * 6,
        lambda: deeds.give_up(state, some),
        lambda: deeds.set_hp(state, some[0], "0"),
        lambda: random_deed(luck, state),
    ]
    return luck.choice(makers)()


def is_stopped(was, now):
    def grounded(figure):
        return {each.name for each, _ in figure.conditions if each.holds or each.name == "Prone"}

    beaten = was.in_chase and now.status == now.defeat
    return beaten or now.held > was.held or bool(grounded(now) - grounded(was))


@pytest.mark.parametrize("rules", ["track", "dash"])
def test_no_run_is_told_after_the_deed_or_ruling_that_stops_it(rules):
    checked = 0
    for seed in range(60):
        luck = Random(seed)
        session = at_a_question(luck, rules, seed)
        before = session.moment
        if not (session.waiting() and before.held):
            continue
        try:
            session.do(random_stop(luck, before.state), never)
        except ChaseError:
            continue
        earlier = set(before.back())  # the half-played step may have been played again
        new = [each for each in session.moment.after() if each not in earlier]
        done = [each for each in new if each.step.given or each.before.state.orders]
        if not done:
            continue
        before = done[0].before
        was, now = before.state.figures, done[-1].state.figures
        stopped = {who for who in was if was[who].ahead and is_stopped(was[who], now[who])}
        runs = [each for each in before.held if any(each.figure in before.state.team(who) for who in stopped)]
        while not session.state.over and session.state.played < before.state.round:
            session.do(Next(), never)
        told = events(session.moment.table)[len(events(before.table)) :]
        assert not [each for each in runs if isinstance(each, ev.Moved) and each in told], seed
        for who in stopped:
            assert not shown(session, who).in_view or shown(session, who).at == session.state.figures[who].at
        checked += bool(runs)
    assert checked > 15


WEB = ReadyDeed("spell", "Web", Effect(out=True), cost="nothing")


@pytest.mark.parametrize("trial", [None, Trial(save=read_check("Speed save"))])
def test_the_caption_counts_those_of_a_pack_who_are_put_out(trial):
    session = withheld(pack=5)
    web = deeds.perform(session.state, HOUND, WEB.replace(trial=trial), [HARE], members=2, works=True)
    session.do(web, never)
    assert caption(session.moment.table).words == "Hound casts Web on Hare, and 2 fall"
    session.do(deeds.strike(session.state, HARE, 1))
    assert not any(told.captions for told in session.moment.gm.told)


def test_the_caption_says_when_only_one_of_a_pack_is_held():
    session = withheld(pack=5)
    session.do(plain_deed(session.state, HOUND, "Bolt", "spell", [HARE], Effect(held=1), members=1))
    assert caption(session.moment.table).words == "Hound casts Bolt on Hare (1 of 5): held for 1 turn"


def held_ahead():
    """Pug holds a captive, well ahead of Hound and close behind Hare."""
    figures = quarry(at=20, hides=False), pursuer(), pursuer("Pug", 27), quarry("Fox", 40, hides=False)
    session = chase(*figures, quarry("Vole", 27), terrain="heavy forest")
    holds = ev.StatusChanged(4, "caught", "contact", PUG), ev.StatusChanged(PUG, "holding", "contact", 4)
    session.do(Edit(holds))
    return session


def test_a_quarry_that_a_holder_still_sees_is_not_called_out_of_sight():
    session = held_ahead()
    play(session, EIGHT * 3 + "2")
    assert "The quarry is in sight only of Pug: sight reaches 20 ft. Fox is out of sight." in story(session)
    assert caption(session.moment.table).words == "Only Pug can still see Hare"
    assert not [line for line in recap(session.moment.table) if "out of sight" in line]
    session.do(Next(whole_round=False), never)
    began = next(told for page in session.moment.table.this_round() for told in page.told)
    assert began.captions[0] == "Round 2 begins, with Hare in sight"


@pytest.mark.parametrize("view", ["table", "gm"])
def test_the_recap_names_only_those_whom_a_roll_takes_out_of_sight(view):
    session = held_ahead()
    play(session, EIGHT * 3 + "2")
    play(session, EIGHT * 3 + "2")
    assert "Round 2: Hare gets out of sight." in recap(session.moment.page(view))


def test_a_pursuer_that_a_fighter_still_sees_is_not_called_out_of_sight():
    figures = quarry(at=30, hides=False), pursuer(at=4), pursuer("Pug", 13), quarry("Fox", 13)
    session = chase(*figures, terrain="heavy forest", players="fleeing")
    fight = ev.StatusChanged(FOX, "fighting", partner=PUG), ev.StatusChanged(PUG, "fighting", partner=FOX)
    session.do(Edit(fight))
    play(session, EIGHT * 2 + "2")
    assert "The pursuit is 260 ft behind and in sight only of Fox" in story(session)


def test_a_quarry_whose_trail_is_cold_has_no_token():
    session = held_ahead()
    play(session, EIGHT * 3 + "2")
    session.do(Edit((ev.StatusChanged(HARE, "escaped", "hid"),)))
    assert (shown(session).how, shown(session).in_view) == ("cold", True)
    assert HARE not in ScenePainter((480, 270)).still(session.moment.table).spots
