"""Chases for tests: small ones made to order, and random ones with a GM who tries everything."""

from contextlib import suppress
from functools import cache
from random import Random
from typing import get_args

from chasemat.boards.course import Course
from chasemat.core import events as ev
from chasemat.core.checks import read_check
from chasemat.core.creatures import MINDS, SIZES
from chasemat.core.effects import Condition, Damage, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.prompts import FAIL, PASS, Choice, called, with_edge
from chasemat.core.scenario import RANGES, Clock, Goal, Obstacle, Zone
from chasemat.core.terrain import TERRAINS, Tightness, Weather
from chasemat.files.library.course_obstacles import course_obstacles
from chasemat.files.scenario.deck_keys import bundled_deck
from chasemat.files.scenario.deed_keys import ready_deeds
from chasemat.files.scenario.mount_key import as_mount
from chasemat.files.scenario.obstacle_keys import ready_made_obstacles
from chasemat.games import games
from chasemat.play import deeds, edits
from chasemat.play.commands import ChangeRoll, Next, Redo, Reply, RollAgain, Undo
from chasemat.play.headless import ListedDice, never
from chasemat.play.session import Session
from chasemat.rules import RULE_SETS, rules_of
from tests.keyed import changed, scenario_of, sheet_of
from tests.plain_deed import plain_deed
from tests.ways import random_way_edit

RULES = tuple(RULE_SETS)
# Those under which each figure runs by itself, and so has intents and can come to grips with another.
RUNNING_RULES = tuple(name for name, rules in RULE_SETS.items() if not isinstance(rules.BOARD, Course))
VIEWS = ("gm", "table")
_HARMFUL = (
    Effect(damage=Damage(2, 4), lose=10),
    Effect(damage=Damage(plus=1), stop="on it"),
    Effect(prone=True),
)


def quarry(name="Hare", at=6, **sheet):
    return sheet_of(name, "fleeing", at, **sheet)


def pursuer(name="Hound", at=0, **sheet):
    return sheet_of(name, "pursuing", at, **sheet)


def chase(*figures, seed=1, terrain="plains", **options):
    """A session that has no save. By default, a hare well ahead of a hound."""
    deck = bundled_deck() if RULE_SETS[options.get("rules", "track")].KEYS.uses("deck") else ()
    figures = figures or (quarry(at=20), pursuer())
    if options.get("rules") == "points":
        walls = (Obstacle(at, "Wall", check=read_check("Athletics 13")) for at in range(1, 14))
        options = {"obstacles": tuple(walls), "lead": 2, "save_dc": 15, **options}
        options["players"] = "fleeing" if options.get("players") == "fleeing" else "pursuing"
    return Session.start(scenario_of(figures, land=Zone.of(terrain), deck=deck, **options), seed)


def set_up(scenario):
    return rules_of(scenario).set_up(scenario)


def play(session, faces, whole_round=True):
    """Play a round or a turn on Auto with exactly these faces."""
    dice = ListedDice(int(face) for face in faces.split())
    session.do(Next(whole_round), never, dice)
    assert dice.used == len(faces.split())


def pages(page):
    """Everything that a view holds, in a form that can be compared."""
    return [(each.events, each.state) for each in page.back()][::-1]


def events(page, kind=ev.Event):
    return [event for happened, _ in pages(page) for event in happened if isinstance(event, kind)]


def standing(session):
    """Both views and the open prompt."""
    return pages(session.moment.gm), pages(session.moment.table), session.waiting()


def random_sheet(luck, name, side, bonuses=False):
    saves = (-1, 6) if bonuses else (6, 17)
    return sheet_of(
        name,
        side,
        at=luck.randint(3, 16) if side == "fleeing" else luck.randint(0, 3),
        range=luck.choice(RANGES),
        movement=luck.choice((2, 6, 9, 12, 12, 12, 15)),
        body_save=luck.randint(*saves),
        speed_save=luck.randint(*saves),
        skills={skill: luck.randint(-2, 8) for skill in luck.sample(("hide", "notice", "track", "ride"), 2)},
        strength=luck.randint(-1, 6),
        initiative=luck.randint(0, 3),
        run=luck.random() < 0.2,
        stunt=luck.choice((None, None, "ride")),
        rest_at=luck.randint(1, 3),
        hides=luck.choice((None, True, False)),
        control=luck.choice(("ask", "auto")),
        dice=luck.choice(("auto", "auto", "table")),
    )


def random_scenario(luck, rules, footrace=False):
    """A `footrace` has no packs, fliers, mounts, clock or obstacles with checks of their own."""
    scenario = _random_footrace(luck, rules)
    if rules == "dash":
        scenario = _with_dash_keys(luck, scenario)
    if rules == "points":
        return _random_course(luck, scenario)
    if footrace or luck.random() < 0.3:
        return scenario
    figures = [
        each.replace(
            pack=luck.choice((0, 0, 0, 3)), flies=luck.random() < 0.1, morale=luck.choice((None, 5, 9))
        )
        for each in scenario.figures
    ]
    figures = [_with_a_nature(luck, each) for each in figures]
    obstacles = [random_obstacle(luck).replace(at=each.at, known=each.known) for each in scenario.obstacles]
    clock = luck.choice((None, Clock(luck.randint(1, 9), quarry=luck.choice(("escapes", "caught")))))
    return scenario.replace(figures=tuple(figures), obstacles=tuple(obstacles), clock=clock)


def _random_course(luck, scenario):
    """Of any of the four kinds."""
    players = luck.choice(("pursuing", "fleeing"))
    alone = players == "fleeing" and luck.random() < 0.3
    figures = [
        _with_a_nature(luck, each.replace(pack=luck.choice((0, 0, 0, 3)), body_save=2, speed_save=5))
        for each in scenario.figures
        if each.side == "fleeing" or not alone
    ]
    obstacles = [random_course_obstacle(luck, at) for at in range(1, luck.randint(5, 10))]
    return changed(
        scenario,
        figures=tuple(figures),
        players=players,
        obstacles=tuple(obstacles),
        zones=(),
        goal=None,
        clock=luck.choice((None, None, Clock(luck.randint(1, 9)))),
        game=luck.choice((None, "pathfinder 2", "fifth")),
        level=luck.randint(0, 2),
        lead=luck.randint(0, 2),
        race=players == "pursuing" and luck.random() < 0.4,
    )


def random_course_obstacle(luck, at):
    one, other = (each.replace(at=at) for each in luck.sample(course_obstacles("market"), 2))
    failures = Effect(held=1), Effect(out=True), Effect(lose=10), Effect(stop=True), *_HARMFUL
    return one.replace(
        known=luck.random() < 0.2,
        points=luck.choice((0, 0, 1, 3)),
        failure=luck.choice(failures) if luck.random() < 0.3 else None,
        instead=other if luck.random() < 0.3 else None,
    )


def _with_a_nature(luck, sheet):
    mount = random_mount(luck) if luck.random() < 0.35 else None
    own = luck.sample(ready_deeds(games()["fifth"]), luck.choice((0, 0, 2)))
    sheet = sheet.replace(hp=luck.choice((None, 3, 12)), ac=luck.choice((None, 7, 14)), deeds=tuple(own))
    return sheet.replace(
        mind=luck.choice(MINDS), size=luck.choice(SIZES), together=luck.random() < 0.4, mount=mount
    )


def random_mount(luck):
    numbers = {
        "movement": luck.choice((9, 18, 24)),
        "free_dashes": luck.choice((None, 0)),
        "hp": luck.choice((None, 6)),
    }
    horse = sheet_of(
        "Horse",
        "pursuing",
        icon="horse",
        size="large",
        flies=luck.random() < 0.15,
        body_save=luck.choice((-9, 12)),
        **numbers,
    )
    return as_mount(horse)


def _with_dash_keys(luck, scenario):
    figures = tuple(
        changed(each, cunning=luck.random() < 0.3, free_dashes=luck.choice((None, 0, 1)), body_save=0)
        for each in scenario.figures
    )
    options = {"edition": luck.choice((2014, 2024)), "order": luck.choice(("sides", "initiative"))}
    return changed(scenario, figures=figures, **options)


def random_obstacle(luck):
    obstacle = luck.choice(ready_made_obstacles())
    failure = luck.choice((Effect(out=True), Effect(thrown=True), Effect(thrown=True, lose=10), *_HARMFUL))
    return obstacle.replace(failure=failure) if luck.random() < 0.4 else obstacle


def _random_footrace(luck, rules):
    save_dc = luck.choice((None, 13))
    figures = [
        random_sheet(luck, f"{name} {number}", side, save_dc is not None)
        for name, side in (("Zoë", "fleeing"), ("盗賊", "pursuing"))
        for number in range(luck.randint(1, 3))
    ]
    luck.shuffle(figures)
    terrains = list(TERRAINS)
    zones = sorted(luck.sample(range(1, 70), luck.randint(0, 2)))
    obstacles = sorted(luck.sample(range(1, 70), luck.randint(0, 5)))
    return scenario_of(
        tuple(figures),
        notes="The fence waits in the cellar.",
        rules=rules,
        players=luck.choice(("pursuing", "pursuing", "fleeing", "both")),
        land=Zone.of(luck.choice(terrains)),
        zones=tuple(Zone.of(luck.choice(terrains), at, mapped=luck.random() < 0.3) for at in zones),
        tightness=luck.choice(get_args(Tightness)),
        weather=luck.choice(get_args(Weather)),
        obstacles=tuple(Obstacle(at, known=luck.random() < 0.3) for at in obstacles),
        goal=luck.choice((None, Goal(luck.randint(30, 90)))),
        save_dc=save_dc or RULE_SETS[rules].KEYS.defaults.get("save_dc"),
        give_up=luck.choice((15, 30)),
        fatigue=luck.choice(("per die", "per round")),
        carry_ones=luck.random() < 0.5,
        contact=luck.choice(("seize", "grab")),
        deck=tuple(luck.sample(bundled_deck(), 4)) if RULE_SETS[rules].KEYS.uses("deck") else (),
    )


def random_edit(luck, state):
    """May raise ChaseError, as the edits do."""
    if state.ways and luck.random() < 0.5:
        return random_way_edit(luck, state)
    figure = luck.choice(list(state.figures.values()))
    near = figure.at + luck.randint(-6, 9)
    sheet = random_sheet(luck, luck.choice(("Newcomer", figure.name)), luck.choice(("fleeing", "pursuing")))
    fates = ("caught", "escaped") if figure.side == "fleeing" else ("lost",)
    terrain = luck.choice(list(TERRAINS))
    makers = [
        lambda: edits.place(state, figure.id, near),
        lambda: edits.add_figure(state, sheet),
        lambda: edits.edit_figure(state, figure.id, sheet, luck.randint(0, 3)),
        lambda: edits.remove_figure(state, figure.id),
        lambda: edits.take_out(figure.id, luck.choice(fates)),
        lambda: edits.put_back(state, figure.id),
        lambda: edits.together(
            edits.set_weather(luck.choice(get_args(Weather))), edits.place(state, figure.id, near)
        ),
    ]
    if rules_of(state.scenario).BOARD.allows("obstacle"):
        obstacle = luck.choice((*state.obstacles, Obstacle(0)))
        makers += [
            lambda: edits.place_obstacle(state, Obstacle(near, known=luck.random() < 0.5)),
            lambda: edits.place_obstacle(state, obstacle.replace(at=near), obstacle.at),
            lambda: edits.remove_obstacle(state, obstacle.at),
            lambda: edits.set_land(state, near, terrain, luck.random() < 0.5),
            lambda: edits.set_goal(state, luck.choice((None, Goal(near + 20, "The gate")))),
        ]
    elif isinstance(rules_of(state.scenario).BOARD, Course):
        obstacle, at = luck.choice(state.obstacles), luck.randint(1, 9)
        makers += [
            lambda: edits.place_obstacle(state, random_course_obstacle(luck, at)),
            lambda: edits.place_obstacle(state, obstacle.replace(at=at), obstacle.at),
            lambda: edits.place_obstacle(state, obstacle.replace(points=1), obstacle.at),
            lambda: edits.remove_obstacle(state, obstacle.at),
            lambda: edits.set_scenery(terrain),
        ]
    else:
        makers += [
            lambda: edits.set_scenery(terrain),
            lambda: edits.set_tightness(luck.choice(get_args(Tightness))),
        ]
    return luck.choice(makers)()


def random_deed(luck, state):
    """May raise ChaseError, as the deeds do."""
    figures = list(state.figures)
    figure, some = luck.choice(figures), luck.sample(figures, min(len(figures), luck.randint(1, 2)))
    condition = Condition(
        luck.choice(("Haste", "Bane")),
        luck.randint(1, 3),
        luck.choice((None, "faster", "slower")),
        luck.choice((0, 2, -2)),
        luck.choice((None, "advantage", "disadvantage")),
        luck.random() < 0.2,
    )
    effect = luck.choice(
        (
            *(Effect(), Effect(out=True), Effect(held=2), Effect(stop=True), Effect(fatigue=1)),
            *(Effect(thrown=True), Effect(thrown=True, held=1), Effect(fatigue=5)),
            *(Effect(gain=luck.randint(-3, 3)), Effect(lose=30), *[Effect(condition=condition)] * 3),
        )
    )
    doer, kind = luck.choice((figure, figure, None)), luck.choice(("shot", "spell", "other"))
    free, members = luck.random() < 0.3, luck.choice((None, 1, 2))
    intents = [None, *(each.value for each in rules_of(state.scenario).intents(state, state.figures[figure]))]
    makers = [
        *[lambda: plain_deed(state, doer, "Zap", kind, some, effect, free=free, members=members)] * 4,
        *[lambda: deeds.drop(state, figure, random_obstacle(luck), free=free)] * 2,
        *[lambda: deeds.carry(state, figure, some[:1], luck.choice((None, 6, 24)))] * 4,
        *[lambda: random_ready_deed(luck, state, doer, some, members)] * 8,
        lambda: deeds.set_hp(state, figure, luck.choice(("0", "1", "-2", "+5"))),
        lambda: deeds.part(figure),
        *[lambda: deeds.mount(state, some, luck.choice((None, random_mount(luck))))] * 2,
        lambda: deeds.dismount(state, some),
        lambda: deeds.stand(state, figure),
        lambda: deeds.roll_morale(state, some),
        lambda: deeds.split(state, figure, 1),
        lambda: deeds.strike(state, figure, 1),
        lambda: deeds.end_condition(figure, "Haste"),
        lambda: deeds.set_free(figure),
        lambda: edits.intend(figure, luck.choice(intents)),
        lambda: edits.set_clock(state, luck.choice((None, Clock(state.round + 2, "The bell")))),
        lambda: edits.note("The rain comes down."),
    ]
    if state.scenario.deck:
        makers.append(lambda: edits.play_card(state, figure, luck.choice(state.scenario.deck)))
    return luck.choice(makers)()


def random_ready_deed(luck, state, doer, targets, members):
    """Any game's, with its result rolled or called. Those that do damage come twice as often."""
    ready = ready_deeds(luck.choice(list(games().values())))
    deed = luck.choice([*ready, *(each for each in ready if each.effect.damage)])
    works, total = luck.choice((None, None, True, False)), luck.choice((None, None, 0, 2, 17))
    at_mounts = luck.random() < 0.3
    return deeds.perform(
        state, doer, deed, targets, members=members, works=works, total=total, at_mounts=at_mounts
    )


def random_answer(luck, prompt):
    if isinstance(prompt, Choice):
        return luck.choice(prompt.options).value
    if prompt.dc is not None and luck.random() < 0.4:
        return luck.choice((PASS, FAIL))
    if prompt.summed and luck.random() < 0.5:
        return called(luck.randint(0, 20))
    if prompt.is_check and luck.random() < 0.3:
        faces = luck.randint(1, 20), luck.randint(1, 20)
        return luck.choice((called(luck.randint(-3, 35)), with_edge("disadvantage", faces), "advantage"))
    return tuple(luck.randint(1, prompt.sides) for _ in range(prompt.dice))


def random_change(luck, session):
    rolls = [told.dice for page in session.moment.gm.this_round() for told in page.told if told.dice]
    if not rolls:
        return Next()
    roll = luck.choice(rolls)
    if roll.summed:
        return ChangeRoll(roll.key, called(luck.randint(0, 20)))
    if not roll.labels:
        return ChangeRoll(roll.key, tuple(luck.randint(1, roll.sides) for _ in roll.faces))
    return ChangeRoll(roll.key, luck.choice((PASS, FAIL, (1,), (2,), (luck.randint(1, 20),))))


def random_command(luck, session):
    state, waiting = session.state, session.waiting()
    if state.over and luck.random() < 0.6:
        return edits.put_back(state, luck.choice([f.id for f in state.figures.values() if not f.in_chase]))
    if waiting and luck.random() < 0.6:
        return Reply(random_answer(luck, waiting.prompt))
    makers = {
        Next: 5,
        lambda: Next(whole_round=False): 3,
        lambda: random_edit(luck, state): 4,
        lambda: random_deed(luck, state): 4,
        lambda: random_change(luck, session): 2,
        lambda: RollAgain(luck.randrange(1000)): 1,
        Undo: 1.5,
        Redo: 1,
    }
    return luck.choices(list(makers), list(makers.values()))[0]()


def fumble(luck, session):
    """Give one random command, which may be refused."""
    with suppress(ChaseError):
        session.do(random_command(luck, session), discreet=luck.random() < 0.15)


def random_chase(seed, rules, commands=50, save=None):
    """A session after this many random commands. With `save`, it is written there and closed."""
    luck = Random(seed)
    session = Session.start(random_scenario(luck, rules), seed)
    if save:
        session.save_to(save)
    for _ in range(commands):
        fumble(luck, session)
    session.close()
    return session


@cache
def random_moment(seed, rules, commands=50):
    """Where `random_chase` ends. It is played once for all the tests that only read it."""
    return random_chase(seed, rules, commands).moment


def gap_in(state):
    return rules_of(state.scenario).BOARD.gap(state)


def check_undo_and_redo(luck, session, seed):
    """Of 40 random commands, a refused one changes nothing, and any other can be undone and redone."""
    for _ in range(40):
        before, recorded = standing(session), len(session.records)
        try:
            session.do(command := random_command(luck, session))
        except ChaseError:
            assert (standing(session), len(session.records)) == (before, recorded), seed
            continue
        if len(session.records) > recorded and not isinstance(command, Undo):
            after = standing(session)
            session.do(Undo())
            assert standing(session) == before, seed
            session.do(Redo())
            assert standing(session) == after, seed
