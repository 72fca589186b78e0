"""Changing a scenario, by the edits of a chase in play or card by card."""

from collections.abc import Iterable

from chasemat.core.cards import Card
from chasemat.core.errors import ChaseError
from chasemat.core.events import Event, applied
from chasemat.core.scenario import MOST_CARDS, MOST_OBSTACLES, MOST_ZONES, Obstacle, Scenario
from chasemat.core.state import State
from chasemat.core.terrain import obstacle_name
from chasemat.files.scenario.deck_keys import bundled_deck
from chasemat.play.history import Moment
from chasemat.rules import rules_of, seating

# The fields that mean the same in a state and in a scenario, such as the goal and the weather.
_IN_BOTH = {*State.__struct_fields__} & {*Scenario.__struct_fields__}
_COPIED = _IN_BOTH - {"figures", "obstacles", "zones", "ways", "own"}


def state_of(scenario: Scenario) -> State:
    """The chase at round 0, before the table has been shown anything or an obstacle has been given a name."""
    state = rules_of(scenario).set_up(scenario)
    state = state.replace(ways=scenario.ways) if state.ways else state
    return state.replace(obstacles=scenario.obstacles) if state.obstacles else state


def edited(scenario: Scenario, events: Iterable[Event]) -> Scenario:
    """Whatever the events leave alone stays as it was, even if these rules do not use it."""
    old = state_of(scenario)
    new = applied(old, events)
    if new.figures != old.figures:
        scenario = rules_of(scenario).KEYS.start_gap.placed(scenario, old, new)
    if new.obstacles != old.obstacles:
        scenario = scenario.replace(obstacles=tuple(_obstacle(each, new) for each in new.obstacles))
    if new.ways != old.ways:
        ways = (
            way.replace(obstacles=tuple(_obstacle(each, new) for each in way.obstacles)) for way in new.ways
        )
        scenario = scenario.replace(ways=tuple(ways))
    if new.zones != old.zones:
        scenario = _with_zones(scenario, old, new)
    if max(len(scenario.obstacles), sum(len(way.obstacles) for way in scenario.ways)) > MOST_OBSTACLES:
        raise ChaseError(f"A scenario can place at most {MOST_OBSTACLES:,} obstacles.")
    if len(scenario.zones) > MOST_ZONES:
        raise ChaseError(f"A scenario can have at most {MOST_ZONES:,} zones.")
    names = (name for name in _COPIED if getattr(new, name) != getattr(old, name))
    return scenario.replace(**{name: getattr(new, name) for name in names})


def scenario_of(moment: Moment) -> Scenario:
    """The scenario of a chase, with whatever the GM changed before the first round. Nobody has a phone."""
    set_up = next(each for each in moment.back() if not each.state.round and not each.state.over)
    return edited(moment.state.scenario, (*set_up.events_after(), *seating(set_up.state, ())))


def _obstacle(obstacle: Obstacle, state: State) -> Obstacle:
    """A name that only the terrain gave it is left out, so that it goes on following the terrain."""
    given = obstacle.name == obstacle_name(state.zone_at(*obstacle.place).terrain, obstacle.at)
    before = state.scenario.all_obstacles
    had_none = any(each.at == obstacle.at and not each.name for each in before)
    written = not had_none and any(each.name == obstacle.name for each in before)
    return obstacle.replace(name="") if given and not written else obstacle


def _with_zones(scenario: Scenario, old: State, new: State) -> Scenario:
    """A state's first zone is the scenario's own land, unless one of its zones covers that from the start."""
    first, *rest = new.zones
    if old.zones[0] != scenario.land and first != scenario.land:
        return scenario.replace(zones=new.zones)
    unused = (zone for zone in scenario.zones if zone not in old.zones)
    return scenario.replace(land=first.replace(known=False), zones=(*rest, *unused))


def own_cards(scenario: Scenario) -> dict[int, Card]:
    """The GM's own cards, by their places in the deck. They come before the bundled ones."""
    bundled = set(bundled_deck())
    return {place: card for place, card in enumerate(scenario.deck) if card not in bundled}


def has_bundled(scenario: Scenario) -> bool:
    return len(own_cards(scenario)) < len(scenario.deck)


def with_bundled(scenario: Scenario, wanted: bool) -> Scenario:
    return _dealt(scenario, (*own_cards(scenario).values(), *(bundled_deck() if wanted else ())))


def with_card(scenario: Scenario, place: int | None, card: Card | None) -> Scenario:
    """With no place, the card is added. With no card, the one at that place is removed."""
    deck, new = scenario.deck, (card,) if card else ()
    before, after = (deck[:place], deck[place + 1 :]) if place is not None else ((), deck)
    return _dealt(scenario, (*before, *new, *after))


def _dealt(scenario: Scenario, deck: tuple[Card, ...]) -> Scenario:
    if not deck:
        raise ChaseError("The deck would be empty. Add a card first.")
    if len(deck) > MOST_CARDS:
        raise ChaseError(f"A deck can have at most {MOST_CARDS} cards.")
    return scenario.replace(deck=deck)
