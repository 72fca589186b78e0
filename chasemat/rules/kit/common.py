"""A rule set's defaults, on any board."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence

from chasemat.core import events as ev
from chasemat.core.cards import CheckKind
from chasemat.core.checks import SPEED_SAVE, Approach
from chasemat.core.effects import Effect
from chasemat.core.prompts import Roll
from chasemat.core.scenario import PublicSheet, Scenario, Sheet
from chasemat.core.state import SLOW, STAND, Figure, State
from chasemat.core.terrain import Tightness
from chasemat.rules.kit import check_words, deed_words, knowledge, secrets, words
from chasemat.rules.kit.check_words import CheckWords, tell_check
from chasemat.rules.kit.checks import d20, terms
from chasemat.rules.kit.closing import close_round
from chasemat.rules.kit.deeds import obey
from chasemat.rules.kit.effects import Tired
from chasemat.rules.kit.events import TightnessSet
from chasemat.rules.kit.obstacles import obstacle_words
from chasemat.rules.protocol import Now, Play, RuleSet
from chasemat.rules.told import Context, Intent, Mark, Told

GO_SLOWER = Intent(SLOW, "Go slower", "Keeps together", "slow", usual=False)
STAND_AND_FIGHT = Intent(STAND, "Stand and fight", "Will fight", "fight", usual=False)


class CommonRules(RuleSet):
    CHECK = SPEED_SAVE
    FAILURE = Effect(lose=30)
    DEED_COST = "the move"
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
            clock=scenario.clock,
        )

    def turn(self, now: Now) -> Play[None]:
        played = now.state.played
        yield from obey(now) if now.state.orders else self.next_turn(now)
        if now.state.played > played and not now.state.over:
            yield from close_round(now)

    @abstractmethod
    def next_turn(self, now: Now) -> Play[None]:
        """`turn`, less the GM's orders, conditions running out and the clock."""

    def roll_for(
        self, state: State, figure: Figure, way: Approach, purpose: str, kind: CheckKind = "plain"
    ) -> Roll:
        has_saves = self.KEYS.uses("body_save") or state.scenario.save_dc is not None
        label, dc, modifiers = terms(state, figure, way, has_saves)
        return d20(figure, purpose, dc, modifiers, label="" if label == purpose else label)

    def tire(self, now: Now, figure: int, fatigue: int) -> Play[None]:
        yield Tired(figure, max(0, now.state.figures[figure].fatigue + fatigue))

    def tighten(self, now: Now, tightness: Tightness) -> Play[None]:
        yield TightnessSet(tightness)

    def intents(self, state: State, figure: Figure) -> Sequence[Intent]:
        return ()

    def auto_intent(self, state: State, figure: Figure) -> str | None:
        return None

    def tell(self, event: ev.Event, context: Context) -> Told:
        if isinstance(event, ev.Checked):
            told = tell_check(event, context, self.CHECKS.get(event.purpose, CheckWords()), self.SOURCES)
        else:
            told = words.tell(event, context, self.BOARD)
        return deed_words.reword(told, context, self)

    def sheet_words(self, sheet: Sheet, scenario: Scenario) -> str:
        if isinstance(sheet, PublicSheet):
            return ""
        skills = (f"{skill} {value:+}" for skill, value in sheet.skills.items())
        traits = (
            sheet.pack and f"a pack of {sheet.pack}",
            sheet.flies and "flies",
            sheet.morale and f"morale {sheet.morale}",
        )
        return ", ".join(
            (*self.numbers(sheet, scenario), *skills, *(each for each in traits if isinstance(each, str)))
        )

    def numbers(self, sheet: Sheet, scenario: Scenario) -> list[str]:
        """What comes before the skills."""
        return [f"speed {sheet.movement * 2.5:g} ft"]

    def land_words(self, state: State, at: int) -> list[str]:
        terrain = state.zone_at(at).terrain.capitalize()
        return [terrain] if state.weather == "clear" else [terrain, state.weather]

    def figure_words(self, state: State, figure: Figure) -> list[str]:
        card = [f"{figure.next_check:+} on its next check"] if figure.next_check else []
        return card + deed_words.status_lines(state, figure)

    def burden(self, figure: Figure) -> int:
        return figure.next_check

    def badges(self, state: State, figure: Figure) -> list[Mark]:
        return deed_words.badges(state, figure)

    def grab_words(self, state: State) -> str:
        return "a roll to slip it"

    def obstacle_words(self, state: State, at: int) -> str:
        obstacle = state.obstacle_at(at)
        return obstacle_words(obstacle, self) if obstacle else ""

    def uncovered(self, event: ev.Event, state: State) -> list[ev.Event]:
        return knowledge.uncovered(event, state)

    def learned(self, event: ev.Event, before: State, after: State) -> list[ev.Event]:
        return knowledge.learned(event, before, after)

    def waits(self, event: ev.Event, truth: State) -> bool:
        return False

    def for_table(self, event: ev.Event, truth: State, table: State) -> list[ev.Event]:
        return secrets.for_table(event, truth, table, self.OPEN)
