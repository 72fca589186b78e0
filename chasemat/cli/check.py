"""How a scenario was read, in words or as numbers."""

from collections.abc import Iterator, Sequence
from typing import Any

from chasemat.core.phrases import counted
from chasemat.core.scenario import Scenario
from chasemat.core.skills import ABILITIES
from chasemat.play.session import Session
from chasemat.rules import rules_of


def as_numbers(scenario: Scenario, warnings: Sequence[str]) -> dict[str, Any]:
    figures = [
        {
            **{key: getattr(sheet, key) for key in ("name", "movement", "body_save", "speed_save")},
            **{name: sheet.skill(name) for name in (*ABILITIES, "hide", "notice", "track")},
        }
        for sheet in scenario.figures
    ]
    return {"warnings": list(warnings), "figures": figures}


def as_read(scenario: Scenario) -> Iterator[str]:
    keys, state = rules_of(scenario).KEYS, Session.start(scenario).state
    places = keys.places
    yield scenario.title
    rules = rules_of(scenario)
    yield f"Rules: {scenario.rules}. {', '.join(rules.land_words(state, 0))}."
    if scenario.game:
        yield f"Game: {scenario.game}."
    if places.unit == "yd":
        yield f"A space is {places.feet(1)}."
    if keys.uses("body_save") and keys.shows("save_dc") and scenario.save_dc is not None:
        yield f"Saves are bonuses against DC {scenario.save_dc}."
    for zone in state.zones[1:]:
        yield f"From {places.words(zone.start)}: {', '.join(rules.land_words(state, zone.start))}."
    for zone in state.zones:
        if zone.map:
            size = f"{zone.map.across:,g} feet across" if zone.map.across else "as tall as the mat"
            yield f"A map from {places.words(zone.start)}, {size}."
    yield from rules.obstacle_lines(state)
    for way in state.ways:
        ends = f"from {places.words(way.start)} to {places.words(way.end)}"
        land = ", ".join(rules.land_words(state, way.start, way.name))
        obstacles = (f" {each.name} at {places.write(each.at)}." for each in way.obstacles)
        length = rules.BOARD.length(way.length)
        yield f"{way.name}: a way {ends}, {length} long. {land}.{''.join(obstacles)}"
    if state.goal:
        yield f"Goal: {places.words(state.goal.at)}."
    if keys.uses("deck"):
        yield f"Deck: {counted(sum(c.fits(scenario.land.terrain) for c in scenario.deck), 'card')} in play."
    for sheet in scenario.figures:
        start = keys.start_gap.start_words(sheet)
        yield f"  {sheet.name}, {sheet.side}{start}: {rules.sheet_words(sheet, scenario)}"
