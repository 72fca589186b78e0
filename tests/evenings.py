"""Varied chases as a table would play them, on every board, for pictures of the TV."""

from contextlib import suppress
from functools import cache
from random import Random

from PIL import Image, ImageDraw

from chasemat.core.effects import Condition, Effect
from chasemat.core.errors import ChaseError
from chasemat.core.scenario import RANGES, Map, Obstacle, Zone
from chasemat.core.terrain import TERRAINS
from chasemat.files.library.course_obstacles import course_obstacles
from chasemat.files.scenario.deck_keys import bundled_deck
from chasemat.files.scenario.obstacle_keys import ready_made_obstacles
from chasemat.play import deeds
from chasemat.play.commands import Next, Reply
from chasemat.play.session import Session
from chasemat.play.table_feed import TableFeed
from chasemat.rules import RULE_SETS
from tests.keyed import scenario_of, sheet_of
from tests.maps import small_copy
from tests.plain_deed import plain_deed
from tests.ways import way

BOARDS = ("track", "dash", "increments", "points", "ways", "path")
PARTY = (
    *(("Brannoc", "fighter"), ("Ysolde", "ranger"), ("Wren", "cutpurse"), ("Odo", "cleric")),
    *(("Thorgrim the Unready", "dwarf"), ("Mirabel", "wizard")),
)
FOES = ("Goblin", "goblin"), ("Wolf", "wolf"), ("Town watchman", "guard"), ("Bandit", "cutpurse")
PATH = (5, 92), (48, 90), (50, 40), (88, 35), (90, 4)


@cache
def town():
    """Roofs, with a street along the path."""
    luck, picture = Random(1), Image.new("RGB", (1000, 1000), (70, 84, 56))
    pen = ImageDraw.Draw(picture)
    for x in range(0, 1000, 70):
        for y in range(0, 1000, 70):
            roof = luck.choice(((140, 76, 56), (92, 102, 124), (150, 112, 66)))
            pen.rectangle((x + 4, y + 4, x + luck.randint(50, 66), y + luck.randint(50, 66)), roof, "black")
    pen.line([(10 * x, 10 * y) for x, y in PATH], (104, 98, 92), 64, "curve")
    return small_copy(picture)


def evening(luck, board, count):
    """A session with so many figures, close together or strung out."""
    rules = board if board in RULE_SETS else luck.choice(("track", "dash"))
    players, others = luck.sample(("pursuing", "fleeing"), 2)
    size = min(len(PARTY), max(1, count - luck.choice((1, 2, count // 2, count * 2 // 3))))
    kind, icon = luck.choice(FOES)
    foes = [(f"{kind} {n + 1}" if count - size > 1 else kind, icon) for n in range(count - size)]
    spread, bonuses = luck.choice((0, 3, 3, 8, 40)), rules in ("dash", "points")

    def sheet(name, icon, side):
        asked = side == players and luck.random() < 0.4
        return sheet_of(
            name,
            side,
            luck.randint(0, spread) + (spread + 6) * (side == "fleeing"),
            icon=icon,
            range=luck.choice(RANGES[1:4]),
            movement=luck.choice((9, 12, 12, 15)),
            body_save=2 if bonuses else 10,
            speed_save=2 if bonuses else 10,
            hides=False,
            control="ask" if asked else "auto",
            dice="table" if asked else "auto",
        )

    figures = [sheet(*each, players) for each in PARTY[:size]] + [sheet(*each, others) for each in foes]
    land = Zone.of(luck.choice([*TERRAINS, "dungeon", "dungeon", "city streets"]))
    more = {"save_dc": 13} if bonuses else {}
    if rules == "points":
        chosen = luck.sample(course_obstacles("market"), 6)
        more["obstacles"] = tuple(each.replace(at=at) for at, each in enumerate(chosen, 1))
    elif rules != "increments":
        more["obstacles"] = tuple(Obstacle(at) for at in sorted(luck.sample(range(12, 90), 3)))
    if board == "ways":
        more["ways"] = way("Over the roofs", 14, 60, 38, "rooftops"), way("Sewer", 40, 110, 64, "sewers")
    if board == "path":
        land = land.replace(map=Map(town(), path=PATH, length=900, across=200))
    if RULE_SETS[rules].KEYS.uses("deck"):
        more["deck"] = bundled_deck()
    scenario = scenario_of(tuple(figures), rules=rules, players=players, land=land, **more)
    return Session.start(scenario, luck.randrange(10**6))


def play_on(luck, session):
    """One click of the GM's: an answer, a deed now and then, or the big button."""
    state, waiting = session.state, session.waiting()
    if waiting:
        prompt = waiting.prompt
        auto = getattr(prompt, "auto", None)
        return session.do(Reply(auto or tuple(luck.randint(1, prompt.sides) for _ in range(prompt.dice))))
    seen = [figure for figure in state.figures.values() if figure.in_chase and figure.in_view]
    if state.round and seen and luck.random() < 0.25:
        with suppress(ChaseError):
            return session.do(_deed(luck, state, luck.choice(seen), seen))
    return session.do(Next(luck.random() < 0.5), watched=True)


def _deed(luck, state, doer, seen):
    foes = [figure.id for figure in seen if figure.side != doer.side][-1:]
    haste = Effect(condition=Condition("Haste", 3, "faster"))
    if doer.side == "fleeing" and luck.random() < 0.4:
        return deeds.drop(state, doer.id, luck.choice(ready_made_obstacles()))
    if not foes or luck.random() < 0.2:
        return plain_deed(state, doer.id, "Haste", "spell", [doer.id], haste)
    if luck.random() < 0.5:
        return plain_deed(state, doer.id, "Shot", "shot", foes, Effect(lose=10))
    return plain_deed(state, doer.id, "Web", "spell", foes, Effect(held=2))


def table_view(session):
    waiting = session.waiting()
    return TableFeed().follow(session.moment, waiting and waiting.prompt)


def views(seed, board, count, clicks):
    """What the table is shown at the start, and after each click."""
    luck = Random(f"{seed} {board} {count}")
    session = evening(luck, board, count)
    yield table_view(session)
    for _ in range(clicks):
        if not session.state.over:
            play_on(luck, session)
            yield table_view(session)
