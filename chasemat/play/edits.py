"""Every edit that a GM can make. Each function checks one, and returns it as events.

A chase in play records the events. The editor applies them to the chase at round 0, in planning/changes.py.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from chasemat.boards.runs import along
from chasemat.core import events as ev
from chasemat.core.cards import Card
from chasemat.core.errors import ChaseError
from chasemat.core.phrases import capital
from chasemat.core.reading import values
from chasemat.core.scenario import (
    LAST_SPACE,
    MOST_FIGURES,
    MOST_HP,
    MOST_WAYS,
    Clock,
    Goal,
    Map,
    Obstacle,
    Place,
    Sheet,
    Way,
    Zone,
)
from chasemat.core.state import Figure, State, Status, front, last, other_side
from chasemat.core.terrain import TERRAINS, TerrainName, Tightness, Weather, obstacle_name
from chasemat.core.ways import fault_of, straddles
from chasemat.play.commands import Edit
from chasemat.rules import MOUNT_WOUNDS, Deal, Hurt, MountHurt, TightnessSet, board_of, rules_of

_SHORT_CUT_BESIDE, _SHORT_CUT_SHARE = 24, 2 / 3  # the spaces that one skips, and how much of that it is long


class ZoneRemoved(ev.Event):
    """Only the editor removes a zone, so this is never saved or told."""

    start: int

    def apply(self, state: State) -> State:
        # The first zone cannot go, but one that covered the scenario's own land gives way to it.
        zones = tuple(zone for zone in state.zones if zone.start != self.start)
        return state.replace(zones=zones if self.start else (state.scenario.land, *zones))


def nearest_place(state: State, figure: Figure, at: int) -> int:
    return rules_of(state.scenario).nearest_place(state, figure.side, at, figure.id)


def place(state: State, figure: int, at: int, way: str | None = None) -> Edit:
    """A place beyond either end of the way is on the main route."""
    at, way = _on(state, at, way)
    return Edit((ev.Placed(figure, nearest_place(state, state.figures[figure], at), way),))


def _on(state: State, at: int, way: str | None) -> Place:
    return found.place(at) if (found := state.way(way)) else Place(at)


def shift(state: State, figures: Collection[int], steps: int) -> Edit:
    """Each figure goes that many steps, or as far as it can. A carrier and its passengers move only once."""
    movers = {state.team(each)[0] for each in figures}
    events: list[ev.Event] = []
    for figure in sorted((state.figures[each] for each in movers), key=lambda figure: -steps * figure.level):
        at, way = along(state, figure, steps)
        if (at := nearest_place(state, figure, at), way) != figure.place:
            events.append(ev.Placed(figure.id, at, way))
            state = events[-1].apply(state)
    return Edit(tuple(events))


def intend(figure: int, intent: str | None) -> Edit:
    return Edit((ev.Intended(figure, intent or None),))


def add_figure(state: State, sheet: Sheet) -> Edit:
    """It joins beside the last figure of its side."""
    if len(state.figures) >= MOST_FIGURES:
        raise ChaseError(f"A chase holds at most {MOST_FIGURES} figures.")
    figures = list(state.figures.values())
    *sheets, sheet = with_twin([figure.sheet for figure in figures], sheet)
    renamed = [ev.FigureEdited(f.id, new) for f, new in zip(figures, sheets, strict=True) if new != f.sheet]
    # It only joins a seen figure. Otherwise it would show the table where the unseen ones are.
    seen = [figure for figure in figures if figure.in_view]
    company = [figure for figure in seen if figure.side == sheet.side and figure.in_chase]
    at, way = (
        last(company).place if company else along(state, front(seen), 6 if sheet.side == "fleeing" else -6)
    )
    at = rules_of(state.scenario).nearest_place(state, sheet.side, at, None)
    return Edit((*renamed, ev.FigureAdded(state.next_id, sheet, at, way)))


def with_twin(sheets: Sequence[Sheet], newcomer: Sheet) -> list[Sheet]:
    """The sheets, and then the newcomer. If a Goblin joins a Goblin, they become Goblin 1 and Goblin 2."""
    stem = values.stem(newcomer.name)
    kin = [sheet for sheet in sheets if _are_kin(sheet.name, stem)]
    if not kin:
        return [*sheets, newcomer]
    highest = max(int(sheet.name.removeprefix(values.stem(sheet.name)) or 1) for sheet in kin)
    plain = (sheet for sheet in kin if sheet.side == newcomer.side and sheet.name == values.stem(sheet.name))
    first = None if any(sheet.name.endswith(" 1") for sheet in kin) else next(plain, None)
    others = [each.replace(name=values.numbered(each.name, 1)) if each is first else each for each in sheets]
    name = next(values.free_names(stem, (each.name for each in others), highest + 1))
    return [*others, newcomer.replace(name=name)]


def add_several(state: State, sheet: Sheet, count: int) -> Edit:
    """Several of one kind join in one edit, and are numbered from 1. The GM's act together."""
    if count > 1:
        together = sheet.together or not state.is_players(sheet.side)
        sheet = sheet.replace(name=values.numbered(values.stem(sheet.name), 1), together=together)
    events: list[ev.Event] = []
    for _ in range(count):
        events += add_figure(ev.applied(state, events), sheet).events
    return Edit(tuple(events))


def kin_of(state: State, name: str) -> list[Figure]:
    return [figure for figure in state.figures.values() if _are_kin(figure.name, name)]


def _are_kin(name: str, other: str) -> bool:
    """Wolf, Wolf 1 and wolf 2 are all kin."""
    return values.stem(name).casefold() == values.stem(other).casefold()


def add_another(state: State, sheet: Sheet) -> Edit:
    """A wolf that joins wolves copies the last one's sheet, and not the ready-made one."""
    kin = [figure for figure in kin_of(state, sheet.name) if figure.side == sheet.side]
    return add_figure(state, kin[-1].sheet if kin else sheet)


def check_name(old: Sheet, new: Sheet, others: Iterable[Sheet]) -> None:
    if new.name != old.name and new.name.casefold() in {each.name.casefold() for each in others}:
        raise ChaseError(f'Another figure is already called "{new.name}".')


def edit_figure(state: State, figure: int, sheet: Sheet, fatigue: int) -> Edit:
    was = state.figures[figure]
    check_name(was.sheet, sheet, (each.sheet for each in state.figures.values() if each.id != figure))
    sheet, fatigue = sheet.replace(side=was.side), max(0, fatigue)
    changes = None if sheet == was.sheet else sheet, None if fatigue == was.fatigue else fatigue
    # With fewer hit points than wounds it keeps one. The event also tells the table how hurt it looks.
    wounds = min(was.wounds, sheet.hp - was.in_chase) if sheet.hp else was.wounds
    rehurt = [Hurt(figure, wounds)] if was.wounds and sheet.hp != was.sheet.hp else []
    if (new := sheet.mount) and new != was.sheet.mount and (wounds := MOUNT_WOUNDS.of(was)):
        same = was.sheet.mount and was.sheet.mount.name == new.name  # Another mount comes unhurt.
        rehurt.append(MountHurt(figure, min(wounds, (new.hp or MOST_HP) - 1) if same else 0))
    return Edit((ev.FigureEdited(figure, *changes), *rehurt))


def remove_figure(state: State, figure: int) -> Edit:
    return remove_figures(state, [figure])


def remove_figures(state: State, figures: Collection[int]) -> Edit:
    staying = {each.side for each in state.figures.values() if each.id not in figures}
    needed = rules_of(state.scenario).KEYS.sides_needed(state.scenario)
    for figure in figures:
        if (side := state.figures[figure].side) in needed and side not in staying:
            raise ChaseError(f"A chase needs somebody {side}. Add another figure first.")
    return Edit(tuple(ev.FigureRemoved(figure) for figure in figures))


def take_out(figure: int, status: Status) -> Edit:
    """A pursuer gives up ("lost"), or a quarry is ruled "caught" or "escaped"."""
    return Edit((ev.StatusChanged(figure, status, "ruled"),))


def put_back(state: State, figure: int) -> Edit:
    """Whoever it held or fought comes back too. So do the last to leave the other side, if that is empty."""
    first = state.figures[figure]
    returning = [first]
    if first.partner is not None and state.figures[first.partner].partner == figure:
        returning.append(state.figures[first.partner])
    elif not state.in_chase(other_side(first.side)):
        opponents = [each for each in state.figures.values() if each.side != first.side]
        latest = max((each.out_round for each in opponents), default=0)
        left_last = [each for each in opponents if each.out_round == latest]
        returning += [each for each in left_last if each.partner is None] or left_last

    events: list[ev.Event] = []
    for each in returning:
        goal = state.goal if each.side == "fleeing" else None
        at, way = Place(goal.at - 1) if goal and each.level >= goal.at else each.place
        at = nearest_place(state, each, at)
        placed = [ev.Placed(each.id, at, way)] if (at, way) != each.place else []
        revived = [Hurt(each.id, each.sheet.hp - 1)] if each.sheet.hp and not each.hp else []
        for event in (*revived, ev.StatusChanged(each.id, "running", "ruled"), *placed):
            events.append(event)
            state = event.apply(state)
    return Edit(tuple(events))


def place_obstacle(
    state: State, obstacle: Obstacle, was_at: int | None = None, was_on: str | None = None
) -> Edit:
    """A new obstacle, or one moved or renamed from `was_at` on the way `was_on`."""
    was = None if was_at is None else Place(was_at, was_on)
    return Edit(board_of(state.scenario).put_obstacle(state, obstacle, was))


def remove_obstacle(state: State, at: int, way: str | None = None) -> Edit:
    return Edit(board_of(state.scenario).remove_obstacle(state, Place(at, way)))


def set_way(
    state: State, way: Way | None, was: str | None = None, takers: Collection[int] | None = None
) -> Edit:
    """A way is added, or the one called `was` is changed or removed. `takers` choose it on Auto."""
    if way is None:
        return Edit((ev.WayRemoved(was),) if was else ())
    others = [each for each in state.ways if each.name != was]
    if len(others) >= MOST_WAYS:
        raise ChaseError(f"A chase holds at most {MOST_WAYS} ways.")
    if fault := fault_of(way, others, state.goal, rules_of(state.scenario).KEYS.places.words):
        raise ChaseError(capital(fault[1]))
    old = state.way(was)
    # The table cannot be made to forget a way while it has somebody there.
    known = way.known or bool(old and old.known and any(each.way == was for each in state.figures.values()))
    named = (
        o.replace(name=o.name or obstacle_name(way.land.terrain, o.at), way=way.name) for o in way.obstacles
    )
    way = way.replace(land=way.land.replace(start=way.start, known=known), obstacles=tuple(named))
    events: list[ev.Event] = [] if way == old else [ev.WaySet(way, was)]
    for figure in ev.applied(state, events).figures.values():
        takes = figure.sheet.takes
        if takers is not None and (way.name in takes) != (figure.id in takers):
            takes = (way.name, *takes) if figure.id in takers else tuple(n for n in takes if n != way.name)
            events.append(ev.FigureEdited(figure.id, figure.sheet.replace(takes=takes)))
    return Edit(tuple(events))


def new_way(state: State, start: int, name: str = "Way") -> Way:
    """A short cut from this place, for a form to begin with. It ends at the goal if that comes first."""
    end = start + _SHORT_CUT_BESIDE
    if state.goal and start < state.goal.at < end:
        end = state.goal.at
    taken = [each.name for each in state.ways]
    if name.casefold() in map(str.casefold, taken):
        name = next(values.free_names(name, taken, 2))
    land = state.zone_at(start).replace(start=start, known=False, map=None)
    return Way(name, start, end, max(1, round((end - start) * _SHORT_CUT_SHARE)), land)


def short_cut(state: State, figure: int) -> Way:
    """A new way from where this figure stands."""
    mover = state.figures[figure]
    if mover.way:
        raise ChaseError(f"A way can only leave the main route, and {mover.name} is not on it.")
    return new_way(state, mover.at, "Short cut")


def set_zone(state: State, zone: Zone, was_at: int | None = None) -> Edit:
    """A new zone, or one that is changed or moved from `was_at`."""
    if zone.start != was_at and state.zone_at(zone.start).start == zone.start:
        raise ChaseError(
            f"A zone begins at {rules_of(state.scenario).KEYS.places.words(zone.start)} already."
        )
    lifted = () if was_at is None or was_at == zone.start else (ZoneRemoved(was_at),)
    return Edit((*lifted, ev.ZoneSet(zone)))


def remove_zone(start: int) -> Edit:
    return Edit((ZoneRemoved(start),))


def lay_land(state: State, land: Zone) -> Edit:
    """It holds from its start to the next zone. A map that lies there runs on, unless the terrain changes."""
    here = state.zone_at(land.start)
    whole = here.start == land.start
    map = here.map if whole or land.terrain == here.terrain else None
    # The table is shown the land at once if it knew that zone, or if the board has no other.
    known = (here.known and whole) or not board_of(state.scenario).allows("zone")
    return Edit((ev.ZoneSet(land.replace(known=known, map=map)),))


def set_land(state: State, start: int, terrain: TerrainName, mapped: bool) -> Edit:
    """If the terrain stays the same, so do any ground and sight that the scenario gave it."""
    start = min(LAST_SPACE, max(0, start))
    land = here if (here := state.zone_at(start)).terrain == terrain else Zone.of(terrain)
    return lay_land(state, land.replace(start=start, mapped=mapped))


def set_map(state: State, at: int, map: Map | None) -> Edit:
    """It replaces the map of the zone at this space, and of any neighbours that share that map."""
    here = state.zone_at(at)
    runs = (list(run) for _, run in groupby(state.zones, lambda zone: zone.map))
    zones = next(run for run in runs if here in run) if here.map else [here]
    # The table has the first zone from the start, whatever it is marked as.
    return Edit(tuple(ev.ZoneSet(z.replace(map=map, known=z.known or not z.start)) for z in zones))


def start_map(state: State, start: int, map: Map | None) -> Edit:
    """The map lies from this space to the next zone."""
    here = state.zone_at(start)
    known = not start or (here.known and here.start == start)
    return Edit((ev.ZoneSet(here.replace(start=start, map=map, known=known)),))


def set_scenery(terrain: TerrainName, map: Map | None = None) -> Edit:
    """The terrain where the chase begins, with that terrain's tightness."""
    zone = Zone.of(terrain, known=True).replace(map=map)
    return Edit((ev.ZoneSet(zone), TightnessSet(TERRAINS[terrain].tightness)))


def set_tightness(tightness: Tightness) -> Edit:
    return Edit((TightnessSet(tightness),))


def set_weather(weather: Weather) -> Edit:
    return Edit((ev.WeatherSet(weather),))


def set_goal(state: State, goal: Goal | None) -> Edit:
    quarry = state.in_chase("fleeing")
    if goal and quarry and goal.at <= (leader := front(quarry)).level:
        place = rules_of(state.scenario).KEYS.places.words(round(leader.level))
        where = f": past {place}" if leader.in_view else ""  # the players may read this
        raise ChaseError(f"The goal must lie ahead of every fleeing figure{where}.")
    if way := next((each for each in state.ways if goal and straddles(each, goal)), None):
        raise ChaseError(
            f"The goal cannot lie between the ends of a way{f' ({way.name})' if way.known else ''}."
        )
    return Edit((ev.GoalSet(goal),))


def set_clock(state: State, clock: Clock | None) -> Edit:
    if clock and clock.rounds <= state.played:
        raise ChaseError(
            f"Round {clock.rounds} has been played. Set the clock to {state.played + 1} or more."
        )
    return Edit((ev.ClockSet(clock),))


def note(text: str) -> Edit:
    return Edit((ev.Noted(values.one_line(text)),) if text.strip() else ())


def play_card(state: State, figure: int, card: Card) -> Edit:
    if state.over or not state.figures[figure].in_chase:
        raise ChaseError(f"{state.figures[figure].name} is not in the chase.")
    return Edit((Deal(figure, card),), deed=True)


def together(*edits: Edit) -> Edit:
    """Several edits as one thing to undo."""
    return Edit(tuple(event for edit in edits for event in edit.events))
