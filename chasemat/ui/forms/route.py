"""The forms for the course of a chase: an obstacle, the goal, the clock and the land."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import get_args

from chasemat.core.scenario import Clock, Goal, Map, Obstacle, Scenario, Zone
from chasemat.core.terrain import TERRAINS, Ground, Sight, Tightness, Weather
from chasemat.files.scenario.obstacle_keys import ready_made_obstacles
from chasemat.files.scenario.parts import texts_of
from chasemat.files.yaml.nodes import Node
from chasemat.play.planning.changes import state_of
from chasemat.rules import board_of, form_fields, game_of, obstacle_words, rules_of, with_units
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.dialogs.form import Row, words
from chasemat.ui.forms.keyed import CHECK, NO_YES, KeyedForm
from chasemat.ui.forms.map import USUAL_FEET, open_map
from chasemat.ui.forms.path import Site
from chasemat.ui.screen import Host

KNOWN = Row("known", "The table knows", NO_YES)
_EVERYWHERE = {
    "weather": Row("weather", "Weather", words(*get_args(Weather))),
    "tightness": Row("tightness", "Tightness", words(*get_args(Tightness))),
}
_TEMPTS = {
    "anybody": "",
    "thinkers": "thinking",
    "beasts": "beast",
    "beasts, or unknown": "beast, unknown",
    "thinkers and beasts": "thinking, beast",
}
GROUNDS, SIGHTS = ({"the terrain's": ""} | words(*get_args(each)) for each in (Ground, Sight))


def _place(scenario: Scenario, name: str = "at") -> Row:
    in_feet = rules_of(scenario).KEYS.places.in_feet
    labels = ("At", "Space") if name == "at" else ("From", "From space")
    return Row(name, labels[0] if in_feet else labels[1])


class ObstacleForm(KeyedForm[Obstacle]):
    part, label_width = "obstacles", 250

    def __init__(
        self,
        app: Host,
        scenario: Scenario,
        obstacle: Obstacle,
        done: Callable[[Obstacle | None], object],
        new: bool,
    ) -> None:
        game = game_of(scenario)
        self.words = (
            f"A check is typed as it is printed: {game.check_hint}. "
            "What you leave blank follows the terrain and the rules."
        )
        tempts = ", ".join(obstacle.tempts)
        chances = {"none": ""} | words(*(f"{n}-in-6" for n in range(1, 7)))
        rows = [
            Row("name", "Name"),
            _place(scenario),
            Row("check", CHECK),
            Row(
                "chance",
                "Or a chance" if obstacle.chance or game.stocked_by("obstacles").rolls_under else "",
                chances,
            ),
            Row("text", "Read aloud"),
            Row("hinders", "Hinders", {"both": "", "pursuers": "pursuing", "quarry": "fleeing"}),
            Row("tempts", "Tempts", _TEMPTS | ({} if tempts in _TEMPTS.values() else words(tempts))),
            KNOWN,
            *(Row(*field) for field in form_fields("obstacle", "failure", rules_of(scenario))),
            Row("breaks", "Gone once passed", NO_YES),
            Row("hinders_fliers", "Hinders fliers too", NO_YES),
        ]
        texts = texts_of(scenario, self.part, obstacle)
        super().__init__(app, "New obstacle" if new else "Obstacle", scenario, rows, texts, done, not new)
        self.show_check(obstacle.check)

    def texts(self) -> dict[str, str]:
        return with_units(super().texts(), rules_of(self.scenario).KEYS.places)

    def hint(self) -> str:
        obstacle, rules, board = self.so_far(), rules_of(self.scenario), board_of(self.scenario)
        meaning = obstacle_words(obstacle, rules, board).splitlines()[0] if obstacle else ""
        return f"{meaning} {self.words}"

    def extras(self) -> Sequence[Pick]:
        return [Pick("Ready-made…", self._choose, glyph="obstacle"), *super().extras()]

    def _choose(self) -> None:
        worded = rules_of(self.scenario).KEYS.check_words

        def take(obstacle: Obstacle) -> None:
            place = {name: text for name, text in self.texts().items() if name in ("at", "known")}
            texts = texts_of(self.scenario, self.part, obstacle) | place | {"check": worded(obstacle.check)}
            for row in self.rows:
                self._put(row.label, row.shown(texts.get(row.name, "")))

        picks = [
            Pick(each.name, partial(take, each), worded(each.check) or f"{each.chance}-in-6")
            for each in ready_made_obstacles(game_of(self.scenario))
        ]
        ask(self.app, "Ready-made obstacles", picks, cell=400)


class GoalForm(KeyedForm[Goal]):
    part = "goal"
    words = "A fleeing figure that gets here has escaped."

    def __init__(
        self, app: Host, scenario: Scenario, goal: Goal, done: Callable[[Goal | None], object], new: bool
    ) -> None:
        rows = [Row("name", "Name"), _place(scenario), KNOWN]
        texts = {"name": goal.name} | texts_of(scenario, self.part, goal)
        super().__init__(app, "The goal", scenario, rows, texts, done, not new)


class ClockForm(KeyedForm[Clock]):
    part = "clock"
    words = (
        'The chase ends when that round is over, and its name, such as "Dawn", is read out. '
        "If the table knows the name, the last three rounds count down to it."
    )

    def __init__(
        self, app: Host, scenario: Scenario, clock: Clock, done: Callable[[Clock | None], object], new: bool
    ) -> None:
        fate = Row("quarry", "Then the quarry", {"escapes": "", "is caught": "caught"})
        rows = [Row("rounds", "Last round"), Row("name", "Name"), fate, KNOWN]
        texts = texts_of(scenario, self.part, clock, "rounds")
        super().__init__(app, "The clock", scenario, rows, texts, done, not new)


class LandForm(KeyedForm[Zone]):
    """The land from some place on, and its map. The mat is `feet` across.

    Given `everywhere`, it also shows those of the weather and the tightness, for the caller to read.
    Otherwise it is the form of one of the editor's zones.
    """

    part = "zones"

    def __init__(
        self,
        app: Host,
        scenario: Scenario,
        zone: Zone,
        done: Callable[[Zone | None], object],
        new: bool = True,
        feet: float = USUAL_FEET,
        everywhere: Mapping[str, str] = {},
    ) -> None:
        self._start = zone.start
        self._map, self._feet, uses = zone.map, feet, rules_of(scenario).KEYS.uses
        rows = [
            (Row("terrain", "Terrain", words(*TERRAINS)), True),
            (_place(scenario, "from"), board_of(scenario).allows("zone")),
            (Row("ground", "Obstacles", GROUNDS), uses("ground")),
            (Row("sight", "Sight", SIGHTS), uses("sight")),
            (Row("mapped", "Mapped", NO_YES), uses("mapped")),
            (KNOWN, not everywhere),
        ]
        shown = [row if wanted else row.replace(label="") for row, wanted in rows]
        shown += [_EVERYWHERE[name] for name in everywhere]
        texts = {"terrain": zone.terrain} | texts_of(scenario, self.part, zone.replace(map=None))
        title = "The land" if everywhere else "New zone" if new else "Zone"
        super().__init__(app, title, scenario, shown, {**texts, **everywhere}, done, not new)

    def texts(self) -> dict[str, str]:
        return {name: text for name, text in super().texts().items() if name not in _EVERYWHERE}

    def from_node(self, node: Node) -> Zone:
        return super().from_node(node).replace(map=self._map)

    def hint(self) -> str:
        hints = (
            (_place(self.scenario, "from").label, "It holds from there to the next zone."),
            ("Mapped", "On mapped ground, 1s make no obstacles."),
            ("Tightness", "A new terrain brings its own tightness, unless you change that too."),
        )
        return " ".join(hint for label, hint in hints if label in self.values)

    def extras(self) -> Sequence[Pick]:
        site = Site(state_of(self.scenario), self._start)
        label = "Its map…" if self._map else "A map…"
        choose = Pick(label, lambda: open_map(self.app, self._map, self._lay, self._feet, site), glyph="map")
        return [choose, *super().extras()]

    def _lay(self, map: Map | None) -> None:
        self._map, self.values["Map"] = map, "changed"  # so that leaving the form asks first
