"""The form for a way: where it parts and meets, its land, its obstacles and who takes it."""

import re
from collections.abc import Callable, Collection

from chasemat.core.errors import ChaseError
from chasemat.core.reading.values import stem
from chasemat.core.reading.words import folded, quoted
from chasemat.core.scenario import Obstacle, Way, Zone
from chasemat.core.state import State
from chasemat.core.terrain import TERRAINS
from chasemat.core.ways import with_obstacles_of
from chasemat.files.scenario.parts import texts_of
from chasemat.files.yaml.nodes import Node
from chasemat.rules import board_of, rules_of
from chasemat.ui.dialogs.form import Row, words
from chasemat.ui.forms.keyed import NO_YES, KeyedForm
from chasemat.ui.forms.route import GROUNDS, KNOWN, SIGHTS
from chasemat.ui.screen import Host

_OBSTACLES = "Obstacles at"
_BETWEEN_PLACES = re.compile(r";|\band\b|,(?![0-9]{3}\b)")  # but not the comma of "1,200 ft"


class WayForm(KeyedForm[Way]):
    """`done` also gets the figures that are to take it. The way keeps its map and its path."""

    part = "ways"

    def __init__(
        self,
        app: Host,
        state: State,
        way: Way,
        takers: Collection[int],
        done: Callable[[Way | None, list[int]], object],
        title: str,
    ) -> None:
        self._state, self._way = state, way
        scenario = state.scenario.replace(land=state.zones[0], zones=state.zones[1:], goal=state.goal)
        keys = rules_of(scenario).KEYS
        self._places, unit = keys.places, "" if keys.places.in_feet else " space"
        rows = [
            Row("name", "Name"),
            Row("from", f"From{unit}"),
            Row("to", f"To{unit}"),
            Row("length", "Length"),
            Row("places", _OBSTACLES),
            Row("terrain", "Terrain", words(*TERRAINS)),
            Row("ground", "Ground" if keys.uses("ground") else "", GROUNDS),
            Row("sight", "Sight", SIGHTS),
            Row("mapped", "Mapped" if keys.uses("mapped") else "", NO_YES),
            KNOWN,
            Row("takers", "Taken by"),
        ]
        bare = way.replace(land=way.land.replace(map=None), obstacles=(), path=())
        texts = texts_of(scenario.replace(land=Zone.of(way.land.terrain), zones=()), self.part, bare) | {
            "terrain": way.land.terrain,
            "places": ", ".join(self._places.write(each.at) for each in way.obstacles),
            "takers": ", ".join(state.figures[each].name for each in takers),
        }

        def send(new: Way | None) -> None:
            done(new, self.read("takers", self._figures_in) if new else [])

        super().__init__(app, title, scenario, rows, texts, send, any(each is way for each in state.ways))

    def texts(self) -> dict[str, str]:
        return {name: text for name, text in super().texts().items() if name not in ("places", "takers")}

    def from_node(self, node: Node) -> Way:
        """Its obstacles move along with it, unless their places have been typed afresh."""
        way, was = super().from_node(node), self._way
        way = way.replace(land=way.land.replace(map=was.land.map), path=was.path)
        if _OBSTACLES not in self.changed():
            return with_obstacles_of(was, way)
        typed = self.read("places", self._places_in)
        kept = {each.at: each for each in was.obstacles}
        return way.replace(
            obstacles=tuple(kept.get(at, Obstacle(at)).replace(way=way.name) for at in sorted(typed))
        )

    def hint(self) -> str:
        takers = 'Those named in "Taken by" choose it on Auto.'
        if not (way := self.so_far()):
            return f"With no length, it is as long as the main route. {takers}"
        length = board_of(self.scenario).distance(abs(way.steps_saved))
        than = (
            f"{length} {'shorter' if way.steps_saved > 0 else 'longer'} than"
            if way.steps_saved
            else "as long as"
        )
        return f"It is {than} the main route beside it. {takers}"

    def _places_in(self, text: str) -> set[int]:
        return {self._places.read(each) for each in _BETWEEN_PLACES.split(text) if each.strip()}

    def _figures_in(self, typed: str) -> list[int]:
        """A group's name, such as "Wolf", stands for all of its members."""
        figures, found = self._state.figures.values(), list[int]()
        whole = any(folded(each.name) == folded(typed) for each in figures)
        for name in filter(None, map(str.strip, [typed] if whole else typed.split(","))):
            named = [f.id for f in figures if folded(name) in (folded(f.name), folded(stem(f.name)))]
            if not named:
                raise ChaseError(f"nobody is called {quoted(name)}.")
            found += named
        return found
