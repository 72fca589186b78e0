"""Ways for tests: made to order, and at random."""

from chasemat.core.scenario import MAIN_ROUTE, Obstacle, Sheet, Way, Zone
from chasemat.core.terrain import TERRAINS
from chasemat.core.ways import straddles
from chasemat.files.scenario.obstacle_keys import ready_made_obstacles
from chasemat.play import edits
from chasemat.rules import rules_of


def way(name="Lane", start=8, end=40, length=None, terrain="plains", obstacles=(), known=False):
    obstacles = tuple(
        (Obstacle(each) if isinstance(each, int) else each).replace(way=name) for each in obstacles
    )
    return Way(name, start, end, length or end - start, Zone.of(terrain, start, known=known), obstacles)


def random_way(luck, name, start):
    length = luck.choice((1, 2, 6, 10, 16, 25))
    places = sorted(luck.sample(range(start + 1, start + length), min(length - 1, luck.randint(0, 2))))
    obstacles = [
        luck.choice(ready_made_obstacles()).replace(at=at, known=luck.random() < 0.3) for at in places
    ]
    terrain = luck.choice(list(TERRAINS))
    return way(name, start, start + luck.randint(1, 25), length, terrain, obstacles, luck.random() < 0.2)


def with_random_ways(luck, scenario):
    """Some share a split or overlap. Some figures start on one, some are set to take one, and some ride."""
    if not rules_of(scenario).KEYS.uses("ways"):
        return scenario
    splits = [luck.randint(0, 20), luck.randint(10, 45), luck.randint(25, 60)]
    ways = [random_way(luck, f"Way {number}", luck.choice(splits)) for number in range(luck.randint(2, 5))]
    ways = [each for each in ways if not (scenario.goal and straddles(each, scenario.goal))]

    def placed(sheet):
        beside = [each.name for each in ways if sheet.at in each.spaces]
        takes = (luck.choice([MAIN_ROUTE, *(each.name for each in ways)]),) if luck.random() < 0.4 else ()
        mount = Sheet("Horse", sheet.side, movement=18) if luck.random() < 0.1 else sheet.mount
        return sheet.replace(way=luck.choice([None, *beside]), takes=takes, mount=mount)

    return scenario.replace(ways=tuple(ways), figures=tuple(map(placed, scenario.figures)))


def random_way_edit(luck, state):
    """May raise ChaseError, as the edits do."""
    figure, old = luck.choice(list(state.figures.values())), luck.choice(state.ways)
    name, on_it = (
        luck.choice((old.name, f"Way {luck.randint(0, 9)}")),
        luck.randint(old.start, old.start + old.length),
    )
    new = random_way(luck, name, luck.choice((old.start, max(0, figure.at + luck.randint(-4, 9)))))
    makers = [
        *[lambda: edits.place(state, figure.id, on_it, old.name)] * 3,
        lambda: edits.shift(state, [figure.id], luck.randint(-9, 9)),
        lambda: edits.set_way(state, new),
        lambda: edits.set_way(state, new, old.name, [figure.id]),
        lambda: edits.set_way(state, None, old.name),
        lambda: edits.set_way(state, edits.short_cut(state, figure.id), None, [figure.id]),
        lambda: edits.place_obstacle(state, Obstacle(on_it, known=luck.random() < 0.5, way=old.name)),
        lambda: edits.remove_obstacle(state, luck.choice((*old.obstacles, Obstacle(0))).at, old.name),
    ]
    return luck.choice(makers)()
