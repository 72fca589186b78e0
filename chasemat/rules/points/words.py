"""The telling of a chase in points."""

from collections.abc import Mapping

from chasemat.core import events as ev
from chasemat.core.dice import Degree
from chasemat.core.outcome import Ending
from chasemat.core.phrases import counted, reckoning, the
from chasemat.core.scenario import Obstacle, Scenario, Sheet
from chasemat.core.state import How, State, Status
from chasemat.rules.base import RuleSet
from chasemat.rules.kit import check_words
from chasemat.rules.kit.check_words import CheckWords
from chasemat.rules.kit.effects import effect_words
from chasemat.rules.points.approaches import APPROACH, name_of
from chasemat.rules.points.events import Advanced, SidePlaced
from chasemat.rules.points.keys import LEVEL, course_kind, dc_of
from chasemat.rules.points.standing import LENGTH, POOL, faced, is_alone, party_at, points_of
from chasemat.rules.told import Context, Mark, News, Told

_BRIEF = (
    ("A round", "Those who flee go first. The other side clears an obstacle a round, without rolling."),
    ("A turn", "Each of the party, in any order, rolls one of the obstacle's checks or one that you allow."),
    ("Points", "A success is +1. Ten over the DC is +2, and ten under is −1. A 20 or a 1 shifts it a step."),
    ("No roll", "A spell that simply helps is +1 or +2. Skipping a turn, or being held, is −1."),
    ("The pool", "When it is full the party moves on at once. It never goes below 0, or carries over."),
    ("Chase down", "The quarry is caught when the party draws level, and escapes past the last obstacle."),
    ("Race", "The first side past the last obstacle wins."),
    ("Run away", "The party escapes past the last obstacle, or by leading by 3 at the end of a round."),
    ("Beat the clock", "With nobody after it, the party has a round for each obstacle."),
)
_TIP = "A success is a point. Ten over the DC is two, and ten under loses one."
_SOURCES = {
    **check_words.SOURCES,
    "pace": "it is hasted or slowed",
    "their pace": "the other side is hasted or slowed",
}
# For each degree: the verb for the log, how the figure moves, and captions in which {} is the obstacle.
# None of them says that the obstacle is cleared, since one roll seldom fills the pool.
_DEGREES: dict[Degree, tuple[str, str, tuple[str, ...]]] = {
    Degree.CRITICAL_SUCCESS: ("excels at", "leap", ("excels at {}", "shows them how, at {}")),
    Degree.SUCCESS: ("makes headway at", "sprint", ("makes headway at {}", "does well at {}")),
    Degree.FAILURE: ("gets nowhere at", "", ("gets nowhere at {}", "is foiled by {}")),
    Degree.CRITICAL_FAILURE: ("blunders at", "stumble", ("blunders at {}", "makes a mess of it at {}")),
}


def endings(scenario: Scenario) -> Mapping[tuple[Status, How], Ending]:
    if scenario.players == "fleeing":
        return {("caught", "clock"): Ending("Too late!", "is too late", "are too late", "Too late")}
    if course_kind(scenario) != "race":
        return {}
    return {
        ("escaped", "goal"): Ending("Beaten to it!", "wins the race", "win the race", "Wins"),
        ("caught", "goal"): Ending("The party wins the race!", "loses the race", "lose the race", "Beaten"),
    }


def approach_words(obstacle: Obstacle, scenario: Scenario) -> str:
    """Such as "Athletics 18 or Reflex 16"."""
    return " or ".join(f"{name_of(way, scenario)} {dc_of(way, scenario[LEVEL])}" for way in obstacle.check)


class PointsWords(RuleSet):
    BRIEF = _BRIEF
    CHECKS = {**check_words.CHECKS, APPROACH: CheckWords(_TIP)}
    SOURCES = _SOURCES
    LOST_ACTION = "turn"
    DEED_COST = "the turn"

    def tell(self, event: ev.Event, context: Context) -> Told:
        if isinstance(event, Advanced):
            return event.tell(context)
        if isinstance(event, SidePlaced):
            return Told(event)
        told, state = super().tell(event, context), context.after
        match event:
            case ev.Checked(purpose=purpose, at=int(at)) if purpose == APPROACH:
                return _tell_attempt(told, event, state.obstacle_at(at) or Obstacle(at, "Obstacle"))
            case ev.RoundBegan(number) if number > 1 and is_alone(state):
                to_go = counted(LENGTH.of(state) - party_at(state), "obstacle")
                return told.replace(
                    captions=(f"{counted(state.rounds_left or 0, 'round')} left for {to_go}",)
                )
            case ev.Revealed((*_, obstacle)) if obstacle.at == party_at(state) + 1 and not state.over:
                return told.replace(
                    text=f"Next comes {the(obstacle.name)}. {_sentence(obstacle.text)}".strip()
                )
            case ev.ObstaclePlaced(obstacle):
                return Told(event, f"puts {the(obstacle.name)} in place {obstacle.at}", "The GM")
        return told

    def numbers(self, sheet: Sheet, scenario: Scenario) -> list[str]:
        """The other side seldom rolls, so none of its saves are shown."""
        if sheet.side != scenario.players:
            return ["an obstacle a round"]
        will = sheet.wisdom if sheet.will_save is None else sheet.will_save
        if "reflex" not in self.KEYS.game_of(scenario).save_names:
            return [f"Dex save {sheet.speed_save:+}", f"Con save {sheet.body_save:+}", f"Wis save {will:+}"]
        return [f"Fort {sheet.body_save:+}", f"Ref {sheet.speed_save:+}", f"Will {will:+}"]

    def land_words(self, state: State, at: int, way: str | None = None) -> list[str]:
        kind = course_kind(state.scenario.replace(figures=tuple(f.sheet for f in state.figures.values())))
        return [*super().land_words(state, at), kind, f"level {state.scenario[LEVEL]}"]

    def obstacle_words(self, state: State, at: int, way: str | None = None) -> str:
        obstacle = state.obstacle_at(at)
        if obstacle is None:
            return ""
        lines = [self._terms(state, obstacle), obstacle.text]
        if obstacle.failure and (words := effect_words(obstacle.failure, self, self.BOARD)):
            lines.append(f"On a critical failure: {words}.")
        if other := obstacle.instead:
            lines.append(f"Or {the(other.name)}. {self._terms(state, other)}")
        return "\n".join(filter(None, lines))

    def obstacle_in_brief(self, obstacle: Obstacle, scenario: Scenario) -> tuple[str, str]:
        return str(obstacle.at), approach_words(obstacle, scenario)

    def obstacle_lines(self, state: State) -> list[str]:
        return [f"{each.at}. {each.name}, {self._terms(state, each)}." for each in state.obstacles]

    def preface(self, state: State) -> list[str]:
        """The table's view has only the obstacles that lie face up."""
        return [f"The obstacles: {', '.join(each.name for each in state.obstacles)}."]

    def standing_words(self, state: State) -> list[str]:
        if state.over or not (obstacle := faced(state)):
            return []
        pool = f"{obstacle.name}: {POOL.of(state)} of {counted(points_of(obstacle, state), 'point')}"
        return [pool, obstacle.text] if obstacle.text else [pool]

    def _terms(self, state: State, obstacle: Obstacle) -> str:
        return f"{counted(points_of(obstacle, state), 'point')}: {approach_words(obstacle, state.scenario)}"


def _sentence(text: str) -> str:
    return text if not text or text.endswith((".", "!", "?", '"', "”")) else f"{text}."


def _tell_attempt(told: Told, checked: ev.Checked, obstacle: Obstacle) -> Told:
    degree, it = checked.degree, the(obstacle.name)
    verb, motion, captions = _DEGREES[degree]
    critical = degree in (Degree.CRITICAL_FAILURE, Degree.CRITICAL_SUCCESS)
    deeds = [each.replace("{}", it) for each in captions]
    told = told.replace(text=f"{verb} {it} ({reckoning(checked)})", motion=motion, seconds=0.5)
    if critical and told.dice:
        told = told.replace(dice=told.dice.replace(critical=True))
    if degree == Degree.FAILURE:
        told = told.replace(mark=Mark("cross", "0", "faint"))
    told = told.said(News.NOTABLE if critical else News.SUMMARY, *deeds)
    return told if checked.passed else told.standing_out("obstacle")
