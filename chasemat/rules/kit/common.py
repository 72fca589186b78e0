"""A rule set's defaults, on any board."""

from collections.abc import Mapping, Sequence

from chasemat.core import events as ev
from chasemat.core.scenario import PublicSheet, Scenario, Sheet
from chasemat.core.state import Figure, State
from chasemat.rules.kit import check_words, knowledge, secrets, words
from chasemat.rules.kit.check_words import CheckWords, tell_check
from chasemat.rules.protocol import RuleSet
from chasemat.rules.told import Around, Intent, Told


class CommonRules(RuleSet):
    CHECKS: Mapping[str, CheckWords] = check_words.CHECKS  # the words for each purpose of a d20
    SOURCES: Mapping[str, str] = check_words.SOURCES  # and for where each modifier comes from
    OPEN: tuple[type[ev.Event], ...] = secrets.OPEN  # the events that the table may be told

    def start_of(self, sheet: Sheet) -> int:
        return sheet.at

    def set_up(self, scenario: Scenario) -> State:
        return State(
            scenario=scenario,
            figures={n: Figure(n, sheet, self.start_of(sheet)) for n, sheet in enumerate(scenario.figures)},
            zones=(scenario.land,),
            obstacles=(),
            goal=None,
            weather=scenario.weather,
            tightness=scenario.tightness,
            next_id=len(scenario.figures),
            starts={},
        )

    def intents(self, state: State, figure: Figure) -> Sequence[Intent]:
        return ()

    def auto_intent(self, state: State, figure: Figure) -> str | None:
        return None

    def tell(self, event: ev.Event, around: Around) -> Told:
        if isinstance(event, ev.Checked):
            return tell_check(event, around, self.CHECKS.get(event.purpose, CheckWords()), self.SOURCES)
        return words.tell(event, around, self.BOARD)

    def sheet_words(self, sheet: Sheet, scenario: Scenario) -> str:
        if isinstance(sheet, PublicSheet):
            return ""
        skills = (f"{skill} {value:+}" for skill, value in sheet.skills.items())
        return ", ".join((*self.numbers(sheet, scenario), *skills))

    def numbers(self, sheet: Sheet, scenario: Scenario) -> list[str]:
        """What comes before the skills."""
        return [f"speed {sheet.movement * 2.5:g} ft"]

    def land_words(self, state: State, at: int) -> list[str]:
        terrain = state.zone_at(at).terrain.capitalize()
        return [terrain] if state.weather == "clear" else [terrain, state.weather]

    def figure_words(self, state: State, figure: Figure) -> list[str]:
        return [f"{figure.next_check:+} on its next check, from a card"] if figure.next_check else []

    def burden(self, figure: Figure) -> int:
        return figure.next_check

    def obstacle_words(self, state: State, at: int) -> str:
        return ""

    def uncovered(self, event: ev.Event, state: State) -> list[ev.Event]:
        return []

    def learned(self, event: ev.Event, before: State, after: State) -> list[ev.Event]:
        return knowledge.learned(event, after)

    def waits(self, event: ev.Event, truth: State) -> bool:
        return False

    def for_table(self, event: ev.Event, truth: State, table: State) -> list[ev.Event]:
        return secrets.for_table(event, truth, table, self.OPEN)
