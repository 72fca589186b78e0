"""The forms for a chase in points: one of its obstacles, and making a whole course to order."""

from collections.abc import Callable, Sequence
from functools import partial

from chasemat.boards.course import MOST_IN_A_COURSE
from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.scenario import Obstacle, Scenario
from chasemat.files.library.course_obstacles import course_obstacles
from chasemat.files.scenario.course_checks import has_checks, is_printed, printed_keys
from chasemat.files.scenario.course_keys import read_course_obstacle
from chasemat.files.scenario.parts import texts_of
from chasemat.files.yaml.nodes import Node
from chasemat.play.planning.courses import LENGTHS
from chasemat.play.planning.plan import Plan
from chasemat.rules import COURSE_KINDS, LEVEL, approach_words, course_kind, form_fields, rules_of, with_units
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.dialogs.form import Form, Row, words
from chasemat.ui.forms.keyed import CHECK, NO_YES, KeyedForm
from chasemat.ui.screen import Host

_KINDS = {
    "chase down": "The party must draw level before the quarry clears the last obstacle.",
    "race": "The first side past the last obstacle wins.",
    "run away": "The party flees, and must clear the last obstacle or get three ahead.",
    "beat the clock": "There is no other side. The party has a round for each obstacle.",
}


class CourseObstacleForm(KeyedForm[Obstacle]):
    part, label_width = "obstacles", 260
    words = (
        "Type the checks as: Athletics 18 or Society easy. Or paste a whole obstacle, as an adventure prints "
        "it. With no points, they follow from the size of the party. A fumble is a critical failure."
    )

    def __init__(
        self,
        app: Host,
        scenario: Scenario,
        obstacle: Obstacle,
        done: Callable[[Obstacle | None], object],
        new: bool,
    ) -> None:
        effects = form_fields("obstacle", "fumble", rules_of(scenario))
        rows = [
            Row("name", "Name"),
            Row("check", CHECK),
            Row("points", "Points"),
            Row("text", "Read aloud"),
            Row("at", "Number"),
            Row("known", "Face up from the start", NO_YES),
            *(
                Row(name.replace("fumble", "critical_failure"), label, options)
                for name, label, options in effects
            ),
            Row("or.name", "Or instead, name"),
            Row("or.check", "Or instead, check"),
            Row("or.points", "Or instead, points"),
        ]
        texts = {"at": str(obstacle.at)} | ({} if new else texts_of(scenario, self.part, obstacle))
        rows += [Row(name, "") for name in texts if name not in {row.name for row in rows}]
        super().__init__(app, "New obstacle" if new else "Obstacle", scenario, rows, texts, done, not new)
        self.size = 1800, self.size[1]

    def texts(self) -> dict[str, str]:
        texts = {name: text for name, text in super().texts().items() if name != "at"}
        if not ({"or.name", "or.check"} & texts.keys()):  # the rest of the alternative goes with these
            texts = {name: text for name, text in texts.items() if not name.startswith("or.")}
        return with_units(texts, rules_of(self.scenario).KEYS.places)

    def from_node(self, node: Node) -> Obstacle:
        at = self.read("at", partial(values.whole_number, least=1, most=MOST_IN_A_COURSE))
        return read_course_obstacle(node, at)

    def takes(self, label: str, pasted: str) -> bool:
        if not (is_printed(pasted) or (label.lower().endswith("name") and has_checks(pasted))):
            return False
        try:
            self._fill(printed_keys(pasted), "or." if label.startswith("Or instead") else "")
        except ChaseError as error:
            self.problem = f"{label}: {error}"
        return True

    def extras(self) -> Sequence[Pick]:
        return [Pick("Ready-made…", self._choose, glyph="obstacle"), *super().extras()]

    def _fill(self, texts: dict[str, str], prefix: str = "") -> None:
        for key, text in texts.items():
            if (label := self.label_of(prefix + key)) in self.values:
                self._put(label, text)
                self.ticked.add(label)
            else:
                self._unshown[prefix + key] = text

    def _choose(self) -> None:
        scenario = self.scenario
        stock = course_obstacles(scenario.land.terrain)
        picks = [
            Pick(
                each.name,
                partial(self._fill, texts_of(scenario, self.part, each)),
                approach_words(each, scenario),
            )
            for each in stock
        ]
        ask(self.app, f"Obstacles for the {scenario.land.terrain}", picks, cell=420)


class MakeOneForm(Form):
    """It replaces a plan's obstacles with bundled ones for its terrain."""

    note_lines, label_width = 3, 170

    def __init__(self, app: Host, plan: Plan, done: Callable[[Plan], object]) -> None:
        self._plan, self._done = plan, done
        rows = [
            Row("length", "Obstacles", words(*map(str, LENGTHS))),
            Row("kind", "Kind", words(*COURSE_KINDS)),
            Row("level", "Level"),
        ]
        texts = {"length": str(len(plan.scenario.obstacles)), "kind": course_kind(plan.scenario)}
        super().__init__(app, f"Make one for the {plan.scenario.land.terrain}", rows, texts, "Make it")

    def accept(self) -> None:
        texts = self.texts()
        level = self.read("level", LEVEL.read) if texts["level"].strip() else None
        self._done(self._plan.made_to_order(texts["kind"], int(texts["length"]), level))

    def changed(self) -> Sequence[str]:
        return ()

    def hint(self) -> str:
        return (
            f"{_KINDS[self.texts()['kind']]} The level is {self._plan.scenario[LEVEL]} at present. "
            "Leave it blank for the one that suits the party."
        )
