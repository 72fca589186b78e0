"""Writing a Scenario as the file that a GM would have typed."""

import base64
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any

from chasemat.core.cards import Card, CardCheck, Effect
from chasemat.core.checks import write_check
from chasemat.core.errors import ChaseError
from chasemat.core.reading.movement import FEET_PER_POINT, LEAST_SURE_FEET, SPEED_PER_POINT
from chasemat.core.scenario import PLAINS, Goal, Obstacle, Scenario, Sheet, Zone
from chasemat.core.terrain import TERRAINS, TerrainName
from chasemat.files.deck_reader import bundled_deck
from chasemat.files.figure_reader import default_sheet
from chasemat.files.flat import flat
from chasemat.files.new_files import claim
from chasemat.files.yaml_style import Bonus, Inline, to_yaml

_Keys = dict[str, Any]


def write_scenario(scenario: Scenario, path: str | Path) -> None:
    """Write a new file, with the portraits beside it. On a ChaseError nothing is left behind."""
    path = Path(path)
    made: list[Path] = []
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(exist_ok=False)
        made.append(path)
        images: dict[str, str] = {}
        for sheet, _ in _twins(scenario.figures):
            if sheet.portrait and sheet.portrait not in images:
                picture = base64.b64decode(sheet.portrait)
                stem = "-".join(re.findall(r"\w+", f"{path.stem[:25]} {sheet.name[:25]}".lower()))
                made.append(claim(path.with_name(f"{stem or 'portrait'}.{_extension(picture)}")))
                made[-1].write_bytes(picture)
                images[sheet.portrait] = made[-1].name
        path.write_text(to_yaml(_scenario(scenario, images)), encoding="utf-8")
    except OSError as error:
        for file in made:
            file.unlink(missing_ok=True)
        if isinstance(error, FileExistsError):
            raise ChaseError(f"{error.filename} already exists. Choose another name.") from None
        raise ChaseError(f"{path} cannot be written: {error.strerror or 'a portrait is damaged'}.") from None


def _extension(picture: bytes) -> str:
    from PIL import Image  # slow to import, and seldom needed

    return str(Image.open(io.BytesIO(picture)).format).lower()


def _changed(thing: object, default: object, *names: str) -> _Keys:
    now, usual = (
        flat(each) if isinstance(each, Sheet | Scenario) else vars(each) for each in (thing, default)
    )
    return {name: now[name] for name in names if now[name] != usual[name]}


def _scenario(scenario: Scenario, images: dict[str, str]) -> _Keys:
    default = Scenario((), tightness=TERRAINS[scenario.land.terrain].tightness)
    own_deck = scenario.deck and scenario.deck != bundled_deck()
    lists = {
        "goal": scenario.goal and _place(scenario.goal, Goal(scenario.goal.at)),
        "zones": [_zone(zone, scenario.land.terrain) for zone in scenario.zones],
        "obstacles": [_place(obstacle, Obstacle(obstacle.at)) for obstacle in scenario.obstacles],
        "figures": [_figure(sheet, count, scenario, images) for sheet, count in _twins(scenario.figures)],
        "deck": [_card(card) for card in scenario.deck] if own_deck else None,
    }
    return {
        **_changed(scenario, default, "title", "summary", "notes", "rules", "players"),
        **_land(scenario.land, PLAINS.terrain),
        **_changed(scenario, default, "tightness", "weather", "track", "treadmill", "save_dc", "track_dc"),
        **_changed(scenario, default, "give_up", "fatigue", "carry_ones", "contact"),
        **{key: value for key, value in lists.items() if value not in (None, [])},
    }


def _land(zone: Zone, default: TerrainName) -> _Keys:
    terrain = {} if zone.terrain == default else {"terrain": zone.terrain}
    return terrain | _changed(zone, Zone.of(zone.terrain), "ground", "sight", "mapped")


def _zone(zone: Zone, default: TerrainName) -> Inline:
    return Inline({"from": zone.start, **_land(zone, default), **_changed(zone, PLAINS, "known")})


def _place(place: Goal | Obstacle, plain: Goal | Obstacle) -> int | Inline:
    return place.at if place == plain else Inline(at=place.at, **_changed(place, plain, "name", "known"))


def _twins(sheets: Sequence[Sheet]) -> Iterator[tuple[Sheet, int]]:
    """Each sheet with its count: "Wolf 1" and "Wolf 2", alike in all else, are "Wolf" and 2."""
    while sheets:
        first, count = sheets[0], 1
        name = first.name.removesuffix(" 1")
        if name != first.name and name == name.strip():
            while count < len(sheets) and sheets[count] == replace(first, name=f"{name} {count + 1}"):
                count += 1
        yield (replace(first, name=name) if count > 1 else first), count
        sheets = sheets[count:]


def _figure(sheet: Sheet, count: int, scenario: Scenario, images: dict[str, str]) -> _Keys:
    default = default_sheet(sheet.name, sheet.side, scenario.players, scenario.save_dc)
    keys: _Keys = {"name": sheet.name, "side": sheet.side}
    if count > 1:
        keys["count"] = count
    keys |= _changed(sheet, default, "at", "range")
    if sheet.movement != default.movement:
        keys |= _pace(sheet.movement, d20=scenario.save_dc is not None or scenario.rules == "increments")
    saves = _changed(sheet, default, "body_save", "speed_save")
    keys |= saves if scenario.save_dc is None else _signed(saves)
    # The rules never read a skill called strength, and the reader would take it for the real one.
    if skills := {skill: bonus for skill, bonus in sheet.skills.items() if skill != "strength"}:
        keys["skills"] = Inline(_signed(skills))
    keys |= _signed(_changed(sheet, default, "strength", "initiative"))
    keys |= _changed(sheet, default, "run", "stunt", "rest_at", "hides", "control", "dice", "color", "icon")
    if sheet.portrait:
        keys["image"] = images[sheet.portrait]
    return keys


def _signed(numbers: dict[str, int]) -> dict[str, Bonus]:
    return {key: Bonus(number) for key, number in numbers.items()}


def _pace(movement: float, d20: bool) -> _Keys:
    points = Decimal(str(movement))
    if d20:
        return {"speed": f"{(points * SPEED_PER_POINT).normalize():f} ft"}
    feet = points * FEET_PER_POINT
    if feet < LEAST_SURE_FEET:  # so few feet would be taken for a d20 speed, and warned of
        return {"movement": f'{points.normalize():f}"'}
    return {"movement": f"{feet.normalize():f}'"}


def _card(card: Card) -> _Keys:
    plain = Card(card.title)
    keys: _Keys = {"title": card.title, **_changed(card, plain, "text")}
    if card.terrains:
        keys["terrains"] = card.terrains
    if card.check:
        keys |= {
            "check": _check(card.check),
            "success": _effect(card.success),
            "failure": _effect(card.failure),
        }
    else:
        keys["effect"] = _effect(card.effect)
    return keys | _changed(card, plain, "keeps_action")


def _check(check: CardCheck) -> Inline:
    asked = {"skill": write_check(check.written)} if check.written else {"skill": check.skill, "dc": check.dc}
    return Inline(asked | _changed(check, CardCheck("", 0), "kind"))


def _effect(effect: Effect) -> Inline:
    keys = _changed(effect, Effect(), "gain", "tightness", "next_check", "opponent_loses_action")
    return Inline(keys or {"gain": 0})
