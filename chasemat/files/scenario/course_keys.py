"""Reading and writing the obstacles of a course, which come in order and have no places of their own."""

from difflib import get_close_matches
from typing import Any

from chasemat.boards.course import MOST_IN_A_COURSE
from chasemat.core.reading import values
from chasemat.core.scenario import Obstacle
from chasemat.files.scenario.course_checks import (
    has_checks,
    is_printed,
    printed_keys,
    read_approaches,
    write_approaches,
)
from chasemat.files.scenario.effect_keys import read_effect, write_effect
from chasemat.files.yaml.nodes import Fields, Node
from chasemat.files.yaml.style import Inline, changed

MOST_POINTS = 99
COURSE_KEYS = ("name", "points", "check", "text", "critical_failure", "or", "known")
_SPELLINGS = {"failure": "critical_failure", "overcome": "check", "chase_points": "points"}


def read_course(node: Node) -> tuple[Obstacle, ...]:
    items = node.items()
    if len(items) > MOST_IN_A_COURSE:
        raise items[MOST_IN_A_COURSE].error(f"a chase in points has at most {MOST_IN_A_COURSE} obstacles.")
    return tuple(read_course_obstacle(item, at) for at, item in enumerate(items, 1))


def read_course_obstacle(node: Node, at: int, keys: tuple[str, ...] = COURSE_KEYS) -> Obstacle:
    """A printed block can stand for the whole obstacle, or for its `check`. A key that is typed wins."""
    if whole := _as_printed(node):
        node = Node.of({"check": whole}, node.source, node.line)
    spellings = {other: key for other, key in _SPELLINGS.items() if key in keys}
    fields = Fields(node, "an obstacle", keys, "check: Athletics 15", spellings)
    check = fields.require("check")
    if isinstance(check.content, list):
        check = check.replace(content="; ".join(item.text("check") for item in check.items()))
    printed = check.read("check", printed_keys) if whole or is_printed(check.text("check")) else {}
    fields.imply(check, {key: text for key, text in printed.items() if key == "points"})
    check = check.replace(content=printed.get("check", check.content))
    failure, other = fields.node("critical_failure", "none", "nothing"), fields.node("or", "none")
    alone = tuple(key for key in keys if key not in ("or", "known"))
    name = check.replace(content=printed.get("name", f"Obstacle {at}" if "or" in keys else "Other way"))
    return Obstacle(
        at,
        fields.text("name", values.name) or name.read("name", values.name),
        fields.flag("known"),
        check.asks_for(check.read("check", read_approaches)),
        failure=read_effect(failure, "obstacle") if failure else None,
        text=fields.text("text", values.one_line, printed.get("text", "")),
        points=fields.number("points", 1, MOST_POINTS, 0),
        instead=read_course_obstacle(other, at, alone) if other else None,
    )


def _as_printed(node: Node) -> Node | None:
    """An item that is all text. YAML takes "Canal: Athletics 15" for a key and its value."""
    if isinstance(node.content, dict) and len(node.content) == 1:
        ((fold, entry),) = node.content.items()
        name, rest = entry.key.content, entry.value.content
        is_key = get_close_matches(fold, (*COURSE_KEYS, *_SPELLINGS), cutoff=0.8)
        if isinstance(name, str) and isinstance(rest, str) and has_checks(rest) and not is_key:
            return entry.value.replace(content=f"{name}: {rest}")
    return node if isinstance(node.content, str) else None


def write_course_obstacle(obstacle: Obstacle) -> dict[str, Any]:
    plain = Obstacle(obstacle.at)
    keys: dict[str, Any] = {"name": obstacle.name, **changed(obstacle, plain, "points")}
    keys |= {"check": write_approaches(obstacle.check), **changed(obstacle, plain, "text")}
    if obstacle.failure:
        keys["critical_failure"] = write_effect(obstacle.failure, "obstacle")
    if obstacle.instead:
        keys["or"] = write_course_obstacle(obstacle.instead.replace(known=False))
    keys |= changed(obstacle, plain, "known")
    return keys if obstacle.text or obstacle.instead else Inline(keys)
