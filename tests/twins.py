"""Twin chases: two that differ only in a secret, played for as long as the players learn nothing of it."""

from functools import cache, partial
from itertools import islice
from random import Random
from typing import NamedTuple

from chasemat.core import events as ev
from chasemat.core.deeds import ReadyDeed, Trial
from chasemat.core.effects import Damage, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Clock, Goal, Obstacle, Sheet, Zone
from chasemat.files.scenario.deck_keys import bundled_deck
from chasemat.play import deeds, edits
from chasemat.play.commands import Edit, Next, Reply
from chasemat.play.headless import never
from chasemat.play.history import Moment
from chasemat.play.session import Session
from chasemat.play.table_feed import table_may_see
from chasemat.rules.dash.events import Dashed
from chasemat.rules.kit.deeds import Deal, Morale, SplitOff
from chasemat.rules.kit.events import ActionLost, CardDrawn, Hindered, SightRolled
from chasemat.rules.kit.route_events import TookWay
from chasemat.rules.track.events import Forked, ObstaclesMade, Rested
from chasemat.rules.track.keys import GIVE_UP
from tests.chases import chase, gap_in, pursuer, quarry, random_course_obstacle, random_scenario
from tests.keyed import changed
from tests.plain_deed import plain_deed
from tests.ways import random_way

# The players pursue on the track, unless the words after a secret say otherwise.
SECRETS = (
    *("hid", "hide roll", "dice", "drag", "edit", "intent", "escape", "what lies ahead", "notes"),
    *("split", "morale", "clock", "drag, dash", "dice, fleeing", "split, fleeing", "card, fleeing, dash"),
    *("face down, points", "turned about, points, fleeing"),
)
MORE_SECRETS = (
    *(f"{secret}, fleeing" for secret in ("drag", "edit", "intent", "escape", "morale", "clock")),
    *(f"{secret}, dash" for secret in ("card", "escape", "split")),
    *(f"{secret}, fleeing, dash" for secret in ("drag", "edit", "escape", "split")),
)
MOUNT_SECRETS = tuple(
    f"{secret}, riders{setting}"
    for secret in ("thrown", "mount hurt", "fresh mount")
    for setting in ("", ", dash", ", fleeing")
)
WAY_SECRETS = tuple(
    f"{secret}, ways{setting}"
    for secret in ("another way", "way taken", "drag across")
    for setting in ("", ", dash", ", fleeing", ", fleeing, dash")
)
_HORSE = Sheet("Horse", "pursuing", movement=15, hp=13)
_MOST_BEATS, _MOST_TRIES = 14, 3000
_TRIES_KEPT = 8  # Many tests use the first twins. Keeping the rest would slow the garbage collector.


class Twins(NamedTuple):
    """Every pair in `moments` must look the same to the table. In the last, the GM's views differ."""

    moments: list[tuple[Moment, Moment]]
    prompts: tuple[list, list]  # those that the table was shown on the way


def twins(secret, how_many):
    """The same ones every time. The secret is kept for at least one turn of a seen figure."""
    found = ((_kept if seed < _TRIES_KEPT else _tried)(secret, seed) for seed in range(_MOST_TRIES))
    pairs = list(islice(filter(None, found), how_many))
    assert len(pairs) == how_many
    return pairs


def _tried(secret, seed):
    return _twins(secret, Random(f"{secret}/{seed}"))


_kept = cache(_tried)


def _twins(secret, luck):
    secret, *setting = secret.split(", ")
    if "points" in setting:
        return _course_twins(secret, luck, "fleeing" if "fleeing" in setting else "pursuing")
    scenario = _scenario(luck, secret, setting)
    seed = luck.randrange(10**6)
    one = Session.start(scenario, seed)
    written = {"notes": {"notes": "He has the key."}, "clock": {"clock": Clock(3, "The ferry leaves")}}
    other = Session.start(scenario.replace(**written.get(secret, {})), seed)
    try:
        for _ in range(150):
            if one.state.over:
                return None
            openings = [each.moment.between_turns() for each in (one, other)]
            mid_turn, page = one.moment.step.open, other.moment.gm
            if _part_ways(secret, luck, one, other):
                parting = [event for each in other.moment.gm.since(page) or () for event in each.events]
                if any(isinstance(event, ev.Seen | Hindered) for event in parting):
                    return None  # a drag into view, or a card that hinders a player
                return _in_step(one, other, openings if mid_turn else (one.moment, other.moment))
            command = _usual(one, hide=secret == "hide roll" or luck.random() < 0.5)
            one.do(command)
            if secret in written:
                other.do(command)
            else:  # Until they part, the two are one chase, which is played once.
                other.take(one.records[-1], one.moment)
    except ChaseError:  # an edit that this chase has no room for
        pass
    return None


def _course_twins(secret, luck, players):
    """The last two obstacles differ from the start, or the GM swaps them. The party has yet to reach them."""
    scenario = random_scenario(luck, "points")
    scenario = scenario.replace(figures=tuple(each.replace(mount=None) for each in scenario.figures))
    *first, one_before, final = (each.replace(known=False) for each in scenario.obstacles)
    if scenario.players != players or len(first) < 4:
        return None
    scenario, seed = scenario.replace(obstacles=(*first, one_before, final)), luck.randrange(10**6)
    hidden = (
        random_course_obstacle(luck, each.at).replace(name="Somebody else") for each in (one_before, final)
    )
    changed_too = scenario.replace(obstacles=(*first, *(each.replace(known=False) for each in hidden)))
    one, other = (
        Session.start(each, seed) for each in (scenario, changed_too if secret == "face down" else scenario)
    )
    if secret == "turned about":
        other.do(edits.place_obstacle(other.state, final.replace(at=one_before.at), final.at))
    return _in_step(one, other, (one.moment, other.moment))


def _scenario(luck, secret, setting):
    """Poor sight, and a GM who is asked about everything that the other side does."""
    scenario = random_scenario(luck, "dash" if "dash" in setting else "track", footrace=True)
    players = "fleeing" if "fleeing" in setting else "pursuing"
    asked = {"control": "ask", "dice": "table"} | (
        {"pack": 5, "morale": 12} if secret in ("split", "morale") else {}
    )
    figures = tuple(f if f.side == players else changed(f, **asked) for f in scenario.figures)
    figures = tuple(changed(f, hides=False) if f.side == "fleeing" else f for f in figures)
    if "riders" in setting:
        horse = _HORSE.replace(movement=6) if players == "fleeing" else _HORSE  # so that it stays unseen
        figures = tuple(f if f.side == players else f.replace(mount=horse) for f in figures)
    if "dash" in setting:  # a long lead, and no escape by Stealth
        far = {"skills": {"stealth": -30}, "movement": 15}
        figures = tuple(f.replace(at=f.at + 25, **far) if f.side == "fleeing" else f for f in figures)
        scenario = scenario.replace(goal=None)
    land = Zone.of(luck.choice(("city alleys", "dungeon", "mountains")))
    clock = Clock(3, "Dawn") if secret == "clock" else None
    scenario = scenario.replace(figures=figures, players=players, land=land, clock=clock).having(GIVE_UP, 60)
    if "ways" not in setting:
        return scenario
    ways = [random_way(luck, f"Way {at}", at) for at in range(luck.randint(14, 24), 130, 22)]
    if players == "fleeing":  # They start out of sight, and the pursuers' land gives the sight dice.
        figures = tuple(f.replace(at=f.at + 20) if f.side == "fleeing" else f for f in figures)
        ways = [each.replace(land=land.replace(start=each.start)) for each in ways]
    return scenario.replace(figures=figures, zones=(), goal=None, ways=tuple(ways))


def _usual(session, hide=False):
    waiting = session.waiting()
    purpose = waiting and waiting.prompt.purpose
    if purpose == "which way" and session.state.figures[waiting.prompt.figure].seen:
        return Reply(str(waiting.prompt.figure % 2))  # Auto's answer may draw on secrets
    if purpose == "fork":
        return Reply("straight")  # a fork would tell that the quarry ran on
    return Reply("hide") if purpose == "hide" and hide else Next(whole_round=False)


def _part_ways(secret, luck, one, other):
    """Give the twins their secret, if this is a time for it."""
    state, waiting = one.state, one.waiting()
    unseen = [figure for figure in state.in_chase(state.hidden_side) if not figure.seen]
    if not unseen or luck.random() < 0.4:
        return False
    if waiting:
        prompt = waiting.prompt
        if prompt.figure is None or state.figures[prompt.figure].seen:
            return False
        match secret, prompt.purpose:
            case "hid", "hide":
                answers = "hide", "run"
            case "way taken", "which way":
                answers = "0", "1"
            case "hide roll", "Hide":
                answers = (luck.randint(10, 15),), (20,)
            case "dice", "movement":
                answers = [(luck.choice(faces),) * prompt.dice for faces in ((1, 2, 3), (4, 5, 6))]
            case _:
                return False
        one.do(Reply(answers[0]))
        other.do(Reply(answers[1]))
        return True

    figure = luck.choice(unseen)
    ahead = max(each.at for each in state.figures.values()) + luck.randint(1, 9)
    match secret:
        case "drag":
            other.do(edits.place(state, figure.id, figure.at + luck.choice((-2, 1, 4, 15))))
        case "edit":
            sheet = figure.sheet.replace(name="Somebody else", movement=18, color="#123456")
            other.do(edits.edit_figure(state, figure.id, sheet, figure.fatigue + 1))
        case "intent":
            other.do(edits.intend(figure.id, "rest" if figure.status == "running" else "run"))
        case "escape" if len(state.in_chase(figure.side)) > 1:
            fate = "escaped" if figure.side == "fleeing" else "lost"
            other.do(luck.choice((edits.take_out(figure.id, fate), edits.remove_figure(state, figure.id))))
        case "thrown":
            other.do(plain_deed(state, None, "Snake", targets=[figure.id], effect=Effect(thrown=True)))
        case "mount hurt":
            other.do(deeds.set_mount_hp(state, figure.id, luck.choice(("3", "0"))))
            while (waiting := other.waiting()) and waiting.prompt.purpose == "Fall":  # rolled with real dice
                assert not table_may_see(waiting.prompt, other.state)
                other.do(_usual(other))
        case "fresh mount":
            other.do(deeds.mount(state, [figure.id], _HORSE.replace(name="Somebody else", flies=True)))
        case "split":
            other.do(Edit((SplitOff(figure.id, 2),)))
        case "morale":
            other.do(Edit((Morale((figure.id,)),)))
        case "card":
            other.do(Edit((Deal(figure.id, luck.choice(bundled_deck())),)), never)
        case "another way":
            hidden = random_way(luck, "Smugglers' passage", ahead)
            hidden = hidden.replace(land=hidden.land.replace(known=False))
            other.do(edits.set_way(state, hidden, takers=list(state.figures)))
        case "drag across" if beside := [
            w for w in state.ways if w.start < figure.level < w.end and w.spaces
        ]:
            onto = None if figure.way else beside[0]
            at = onto.span.beside(figure.level) if onto else round(figure.level)
            other.do(edits.place(state, figure.id, at, onto and onto.name))
        case "what lies ahead":
            other.do(edits.place_obstacle(state, Obstacle(ahead, "Tripwire")))
            other.do(edits.set_land(state, ahead, "swamp", mapped=False))
            if not (state.goal and state.goal.known):
                other.do(edits.set_goal(state, Goal(ahead + 30, "The den")))
        case _:
            return secret in ("notes", "clock")
    return True


def _in_step(one, other, starts):
    moments, prompts = [], ([], [])
    for _ in range(_MOST_BEATS):
        beats = _beat(one, starts[0]), _beat(other, starts[1])
        clues = [_clues(happened) for happened, _ in beats]
        if None in clues or clues[0] != clues[1]:
            break
        starts = one.moment, other.moment
        moments.append(starts)
        for shown, (_, asked) in zip(prompts, beats, strict=True):
            shown += asked
    return Twins(moments, prompts) if moments else None


def _beat(session, start):
    """Play to the end of a seen figure's turn, or of the round. Returns what happened, and open prompts."""
    asked = []
    while not session.state.over:
        waiting, state = session.waiting(), session.state
        if waiting and table_may_see(waiting.prompt, state):
            at_a_split = waiting.prompt.purpose == "which way"  # the table is not given Auto's answer
            asked.append(waiting._replace(prompt=waiting.prompt.replace(auto="")) if at_a_split else waiting)
        ours = state.turn is None or state.figures[state.turn].seen
        if not waiting and session.moment is not start and ours:
            break
        session.do(_usual(session))
    pages = session.moment.gm.since(start.gm)
    return [(event, before) for page in pages for event, before, _ in page.happenings()], asked


def _clues(happened):
    """None if the players learn of the other side outright; else what they come on."""
    clues = []
    for event, before in happened:
        match event:
            case ev.Seen() | ev.Ended():
                return None
            case SightRolled() if before.hidden_side == "pursuing":  # by the land under the front pursuer
                clues.append(
                    (event.spaces, event.lost, gap_in(before) is None)
                )  # with no gap there is no fork
            case ev.StatusChanged(who, "escaped", "hid") if before.ways and before.figures[who].seen:
                clues.append(event)  # a hider gets away once no pursuer could come to it
            case CardDrawn(who) | Hindered(who) | ev.Checked(who, "Stealth") if before.figures[who].seen:
                clues.append(event)  # one deck serves both sides, and Stealth is against the best pursuer
            case Dashed(who, dashes) if before.figures[who].side == "fleeing" and before.figures[who].seen:
                clues.append(dashes)  # a quarry on Auto spares itself when the pursuers are far behind
            case ActionLost(who) if before.figures[who].side == "fleeing" and before.figures[who].seen:
                clues.append(event)  # the loss waits while it spares itself
            case TookWay(who) if _follows_its_nose(before.figures[who], before):
                clues.append(event)
            case Forked() if before.hidden_side == "fleeing":
                return None
            case SightRolled(lost=True) if (gap_in(before) or 0) > before.scenario[GIVE_UP]:
                return None  # they are asked whether to give up
            case ev.Revealed():
                clues.append(event)
            # Twice the rules themselves make a seen figure's turn depend on an unseen one: only the leader's
            # 1s make obstacles, and a pursuer on Auto rests once it is ahead of every runner.
            case ObstaclesMade(who, made) if made and before.figures[who].seen:
                clues.append(made)
            case Rested(who) if before.figures[who].side == "pursuing" and before.figures[who].seen:
                clues.append(event)
    return clues


def _follows_its_nose(figure, state):
    """A pursuer on Auto takes the shortest run to a quarry, unless the track's sight roll fell short."""
    guesses = state.scenario.rules == "track" and state.sight_lost
    return figure.seen and figure.side == "pursuing" and figure.sheet.control == "auto" and not guesses


# Twins made to order, for secrets that random ones seldom come on. Each function plays one of the two.


def _notice(second):
    """The players flee, and are asked whether to hide from a keen pursuer or a dull one."""
    hound = pursuer(skills={"notice": 12 if second else -2}, initiative=-30)
    session = chase(quarry(control="ask", initiative=30), hound, rules="increments", players="fleeing")
    return _until(session, "action")


def _gap(second):
    """A quarry runs on out of view, to within a swift pursuer's plain move or beyond it."""
    figures = quarry(at=8, skills={"stealth": -30}), pursuer(movement=36, control="ask")
    session = chase(*figures, rules="dash", terrain="dungeon", order="sides", complications=False)
    session.do(edits.intend(0, "dash" if second else "no dash"))
    return _until(session, "dashes")


def _orders(second, rules, order):
    """One of the two has had an order that the table never heard of. The seed gives both the same dice."""
    for seed in range(_MOST_TRIES):
        pair = [chase(quarry(), pursuer(), rules=rules, seed=seed) for _ in range(2)]
        pair[1].do(plain_deed(pair[1].state, None, "Nothing"))
        for session in pair:
            session.do(order(session.state), never)
        one, other = ([told.dice.faces for told in each.moment.gm.told if told.dice] for each in pair)
        if one == other:
            return pair[second]
    raise AssertionError("no seed gave the same dice")


def _just_lost(second, edit):
    """The quarry was in view until the sight roll, and the GM edits it while it is asked whether to hide."""
    hare = quarry(at=9, control="ask", pack=4, hides=False, movement=3)
    for seed in range(_MOST_TRIES):
        session = chase(hare, pursuer(movement=3), terrain="dungeon", seed=seed)
        session.do(Next(whole_round=False))
        session.do(Next(whole_round=False))
        session.do(Edit((ev.Seen(0, session.state.figures[0].at, 0, "running"),)))
        session.do(Next())
        if session.waiting() and session.waiting().prompt.purpose == "hide":
            if second:
                session.do(edit(session.state))
            return session
    raise AssertionError("no seed lost sight of it")


def _until(session, purpose):
    while not (session.waiting() and session.waiting().prompt.purpose == purpose):
        session.do(Next())
    return session


def _card_with_a_check(state):
    return edits.play_card(state, 1, next(card for card in bundled_deck() if card.check))


def _shot_at(second, rules, one, other, **called):
    """A quarry is shot three times, and the two sheets differ in a number that no result turns on."""
    session = chase(
        quarry(at=8, **(other if second else one)), pursuer(range="short"), rules=rules, save_dc=10
    )
    bow = ReadyDeed("shot", "Bow", Effect(damage=Damage(1, 4)), trial=Trial(attack=30))
    for _ in range(3):
        session.do(deeds.perform(session.state, 1, bow, [0], **called), never)
    return session


def _asked_to_hit(second):
    """A player's own attack roll is asked for, against a high armour class or a low one."""
    session = chase(quarry(ac=19 if second else 11), pursuer(dice="table"))
    session.do(deeds.perform(session.state, 1, ReadyDeed("shot", "Bow", trial=Trial(attack=2)), [0]))
    return session


def _hurt(second, edits_of):
    """A seen quarry with 40 hit points is hurt, by more in the second but not to half."""
    session = chase(quarry(at=8, hp=40), pursuer())
    session.do(edits_of(session.state, 9 if second else 3))
    return session


def _rockfall(state, damage):
    return plain_deed(state, None, "Rockfall", targets=[0], effect=Effect(damage=Damage(plus=damage)))


MADE_TWINS = {
    **{
        f"hit points and armour class, {rules}": partial(
            _shot_at, rules=rules, one={"hp": 30, "ac": 11}, other={"hp": 90, "ac": 19}
        )
        for rules in ("track", "increments", "dash")
    },
    "whether it has hit points": partial(_shot_at, rules="track", one={"ac": 11}, other={"hp": 90, "ac": 12}),
    "a mount's hit points": partial(
        _shot_at,
        rules="dash",
        one={"mount": pursuer("Horse", hp=30, ac=10)},
        other={"mount": pursuer("Horse", hp=90, ac=13)},
        at_mounts=True,
    ),
    "the number to hit": _asked_to_hit,
    "damage that no player dealt": partial(_hurt, edits_of=_rockfall),
    "an edit of hit points": partial(_hurt, edits_of=lambda state, less: deeds.set_hp(state, 0, f"-{less}")),
    "a wound to one just lost": partial(_just_lost, edit=lambda state: _rockfall(state, 5)),
    "the pursuers' Notice": _notice,
    "a hidden gap": _gap,
    "a drag of one just lost": partial(_just_lost, edit=lambda state: edits.place(state, 0, 14)),
    "a split of one just lost": partial(_just_lost, edit=lambda state: Edit((SplitOff(0, 2),))),
    "orders before morale": partial(
        _orders, rules="track", order=lambda state: deeds.roll_morale(state, [0])
    ),
    "orders before a card": partial(_orders, rules="dash", order=_card_with_a_check),
    "orders before a drop": partial(
        _orders, rules="increments", order=lambda state: deeds.drop(state, 0, Obstacle(0, "Cart"))
    ),
}
