"""The base of every rule set. It has a default for everything but what a figure does on its turn."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, Self

from chasemat.boards import Board
from chasemat.core import events as ev
from chasemat.core.cards import CheckKind
from chasemat.core.checks import SPEED_SAVE, Approach, Check
from chasemat.core.creatures import thinks
from chasemat.core.deeds import Cost, DeedKind
from chasemat.core.dice import Modifier
from chasemat.core.effects import NOTHING, Condition, Effect
from chasemat.core.prompts import Roll
from chasemat.core.reading.movement import SPEED_PER_POINT
from chasemat.core.scenario import Obstacle, PublicSheet, Scenario, Sheet, Side
from chasemat.core.state import SLOW, STAND, Figure, State, front_first, next_mover
from chasemat.core.terrain import Tightness
from chasemat.games import Game
from chasemat.rules.keys import Keys
from chasemat.rules.kit import check_words, deed_words, secrets, words
from chasemat.rules.kit.check_words import CheckWords, tell_check
from chasemat.rules.kit.checks import check, check_of, plain_d20, terms
from chasemat.rules.kit.conditions import PRONE, Waited
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.deed_events import Busied, Paid, Shifted
from chasemat.rules.kit.deeds import obey
from chasemat.rules.kit.effects import Tired, suffer
from chasemat.rules.kit.events import NextCheckSet, TightnessSet
from chasemat.rules.kit.gait_words import in_its_gait, naming_the_mount
from chasemat.rules.kit.mount_harm import MountHurt
from chasemat.rules.kit.mounts import JUST_THROWN, mount_of, offer_the_saddle
from chasemat.rules.kit.obstacles import obstacle_words
from chasemat.rules.kit.rounds import carry_along, close_round
from chasemat.rules.kit.trials import ATTACK, fall_back, shake_off, struggle
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Context, Intent, Mark, OwnEvent, Told

GO_SLOWER = Intent(SLOW, "Go slower", "Keeps together", "slow", usual=False)
STAND_AND_FIGHT = Intent(STAND, "Stand and fight", "Will fight", "fight", usual=False)
_FOR_EACH_FATIGUE = -2


class RuleSet(ABC):
    KEYS: Keys
    BOARD: Board
    VERSION = 1  # goes up whenever the same answers could give other events

    def fitted(self, game: Game | None, in_yards: bool) -> Self:
        """A copy for a scenario that names a game or is in yards. `rules_of` gives it."""
        rules = copy(self)
        rules.KEYS = keys = self.KEYS.fitted(game, in_yards)
        rules.BRIEF = [(term, keys.worded(line)) for term, line in self.BRIEF]
        rules.CHECKS = {name: each._replace(tip=keys.worded(each.tip)) for name, each in self.CHECKS.items()}
        return rules

    # Play

    CHECK: Check = SPEED_SAVE  # for an obstacle that has no check of its own
    FAILURE = Effect(lose=30)  # for an obstacle that has no failure of its own
    DROP_COSTS = True  # whether dropping something costs as much of a turn as any other deed
    DEED_TAKES_THE_TURN = True  # if not, `take_turn` must yield `Paid` for a figure that is `busy`
    WAITING_RESTS = False  # whether a figure sheds its fatigue while it is held
    STAMINA: tuple[str, ...] = ()  # by name, the tallies that a mount and its rider keep apart
    GUESSES_BLIND = False  # whether even the GM's pursuers guess at a split once sight is lost
    PRONE = Condition(PRONE, pace="slower")  # of a figure that has yet to get up
    COSTS: Sequence[Cost] = ("action", "nothing")  # those that a deed can have under these rules

    @abstractmethod
    def take_turn(self, now: Now, mover: int) -> Play[None]:
        """What a figure does on its turn, unless it is carried or loses the turn."""

    def start_of(self, sheet: Sheet) -> int:
        return sheet.at

    def set_up(self, scenario: Scenario) -> State:
        """The state before the first round. A save is replayed from this, so it is part of the format."""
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
        """One step of play: an order of the GM's if one is waiting, or else the next turn."""
        return obey(now) if now.state.orders else self.next_turn(now)

    def next_turn(self, now: Now) -> Play[None]:
        """The next figure's turn, or the end of the round if they have all had one."""
        if now.state.round == now.state.played:
            yield ev.RoundBegan(now.state.round + 1)
            yield from self.line_up(now, "fleeing")
        mover = next_mover(now.state)
        if mover is None and now.state.moving == "fleeing":
            yield from self.line_up(now, "pursuing")
            mover = next_mover(now.state)

        if mover is None:
            yield from self.end_round(now)
        else:
            yield ev.TurnBegan(mover)
            figure = now.state.figures[mover]
            if figure.conditions or figure.passengers:
                for each in now.state.team(mover):
                    yield from struggle(now, each)
                figure = now.state.figures[mover]
            if figure.own and JUST_THROWN.of(figure) and not self._loses_its_turn(figure):
                yield from offer_the_saddle(now, figure)
                figure = now.state.figures[mover]
            yield from (
                self.lose_turn(now, figure) if self._loses_its_turn(figure) else self.take_turn(now, mover)
            )
            if now.pauses:
                figure = now.state.figures[mover]
            if figure.conditions or figure.passengers:
                if figure.is_under("holds"):
                    yield from fall_back(now, figure)
                for each in now.state.team(mover):
                    yield from shake_off(now, each)
            yield from self.after_turn(now)
            if figure.passengers:
                yield from carry_along(now, mover, figure.passengers, self.WAITING_RESTS)

    def hit_the_ground(self, now: Now, rider: int, thrown: bool) -> Play[None]:
        """What befalls a rider that is thrown, or whose mount has gone down, besides being on foot."""
        yield from ()

    def _loses_its_turn(self, figure: Figure) -> bool:
        return bool(figure.held or (figure.busy and self.DEED_TAKES_THE_TURN))

    def cut_short(self, now: Now, mover: int) -> Play[bool]:
        """Whether a deed, done since the turn began, takes the rest of it. Ask this if there are `pauses`."""
        figure = now.state.figures[mover]
        if lost := self._loses_its_turn(figure):
            yield from self.lose_turn(now, figure)
        return lost

    def end_round(self, now: Now) -> Play[None]:
        yield ev.RoundEnded()
        yield from self.after_round(now)
        if not now.state.over:
            yield from close_round(now)

    def line_up(self, now: Now, side: Side) -> Play[None]:
        """Fix the order of one side's turns, or of everybody's if the `LinedUp` names no side."""
        yield ev.LinedUp(tuple(figure.id for figure in front_first(now.state.in_chase(side))), side)

    def lose_turn(self, now: Now, figure: Figure) -> Play[None]:
        """The turn of a figure that is held, or that spends it on a deed."""
        yield Waited(figure.id, self.WAITING_RESTS) if figure.held else Paid(figure.id, figure.busy)

    def after_turn(self, now: Now) -> Play[None]:
        """What follows every turn, whether it was taken or lost."""
        yield from ()

    def after_round(self, now: Now) -> Play[None]:
        """What follows the last turn, such as a sight roll. Conditions and the clock run out after it."""
        yield from ()

    def slips(self, now: Now, pursuer: Figure, quarry: Figure) -> Play[bool]:
        """Whether the quarry slips this pursuer's grab."""
        roll = self.roll_for(now.state, quarry, SPEED_SAVE[0], "Slip").replace(label="")
        return bool((yield from check(roll)).passed)

    def roll_for(
        self, state: State, figure: Figure, approach: Approach, purpose: str, kind: CheckKind = "plain"
    ) -> Roll:
        """The roll for one approach of a written check."""
        label, dc, modifiers, method = terms(state, figure, approach, self.KEYS)
        return check_of(
            figure, purpose, dc, modifiers, method=method, label="" if label == purpose else label
        )

    def trail_dc(self, state: State) -> int:
        """For finding which way the quarry went at a split."""
        return 15

    def attack_roll(self, state: State, figure: Figure, target: Figure, kind: DeedKind, bonus: int) -> Roll:
        """The caller gives it the number that hits."""
        return check_of(figure, ATTACK, None, (Modifier(ATTACK, bonus),), method=plain_d20(state))

    def charge(self, now: Now, figure: int, deed: str, cost: Cost) -> Play[None]:
        """Make a figure pay for a deed. A bonus action is free, unless the rules have a use for one."""
        if cost == "action":
            yield Busied(figure, deed)

    def usual_move(self, state: State, figure: Figure) -> float:
        """The steps that it covers in a round, towards somebody who stands still."""
        return 1

    def half_move(self, state: State, figure: Figure) -> int:
        """The steps that getting up costs it."""
        return int(self.usual_move(state, figure) / 2)

    def shift(self, now: Now, figure: int, effect: Effect) -> Play[None]:
        """Give or take an effect's ground at once."""
        was = now.state.figures[figure]
        yield Shifted(
            figure, self.nearest_place(now.state, was.side, was.at + effect.gain - bool(effect.lose), figure)
        )

    def knock_down(self, now: Now, figure: Figure) -> Play[None]:
        """The figure falls prone outside a move."""
        prone = self.PRONE.replace(of_mount=figure.sheet.mount is not None)
        return suffer(now, figure.id, Effect(condition=prone))

    def failure_costs(self, effect: Effect) -> bool:
        """Whether a figure is any the worse for failing at an obstacle that has this effect on it."""
        return effect != NOTHING

    def with_cost_of_waiting(self, effect: Effect) -> Effect:
        """With any ground that is lost by being stopped or held. By default, the lost moves are enough."""
        return effect

    def after_a_loss(self, now: Now) -> Play[None]:
        """What follows when a condition has put a figure out of the chase."""
        yield from ()

    def tire(self, now: Now, figure: int, fatigue: int) -> Play[None]:
        """Under rules that have no `FATIGUE`, each point is a penalty on the figure's next check."""
        was = now.state.figures[figure]
        if self.FATIGUE:
            yield Tired(figure, max(0, was.fatigue + fatigue))
        else:
            yield NextCheckSet(figure, was.next_check + _FOR_EACH_FATIGUE * fatigue)

    def tighten(self, now: Now, tightness: Tightness) -> Play[None]:
        yield TightnessSet(tightness)

    def settle(self, now: Now) -> Play[None]:
        """Follow a GM's edit through, without asking anything."""
        return conclude(now, "ruled")

    def nearest_place(self, state: State, side: Side, at: int, figure: int | None) -> int:
        """Where a figure of this side can stand, as near to `at` as may be."""
        return self.BOARD.nearest(at)

    def intents(self, state: State, figure: Figure) -> Sequence[Intent]:
        """What the GM can have this figure do on its next turn."""
        return ()

    def auto_intent(self, state: State, figure: Figure) -> str | None:
        """The value of the intent that it takes if the GM says nothing. None if the turn itself asks."""
        return None

    def report(self, state: State) -> dict[str, Any]:
        """The state as `--json` prints it."""
        figures = [
            {"name": f.name, "side": f.side, "status": f.status, **self.figure_report(state, f)}
            | ({} if f.hp is None else {"hp": f.hp})
            | ({"mount": f.sheet.mount.name} if f.sheet.mount else {})
            | ({"mount_hp": mount_of(f).hp} if f.sheet.mount and f.sheet.mount.hp else {})
            for f in state.figures.values()
        ]
        return {"round": state.round, "over": state.over, **self.chase_report(state), "figures": figures}

    def chase_report(self, state: State) -> dict[str, Any]:
        return {}

    def figure_report(self, state: State, figure: Figure) -> dict[str, Any]:
        return {"at": figure.at, "fatigue": figure.fatigue}

    # Wording

    BRIEF: Sequence[tuple[str, str]] = ()  # the rules in the help: a term, and a line on it
    FATIGUE = ""  # its word for a figure's fatigue; empty if it has none
    LOST_ACTION = "action"  # what a card can take from an opponent
    DEED_COST = "the move"  # what a deed takes from a turn
    CHECKS: Mapping[str, CheckWords] = check_words.CHECKS  # the words for each purpose of a d20
    SOURCES: Mapping[str, str] = check_words.SOURCES  # the words for where each modifier comes from

    def cost_words(self, deed: str) -> str:
        """What the deed of this name takes from a turn."""
        return self.DEED_COST

    def tell(self, event: ev.Event, context: Context) -> Told:
        """Override this only to reword an event that rule sets share."""
        if isinstance(event, OwnEvent):
            return event.tell(context)
        if isinstance(event, ev.Checked):
            told = tell_check(event, context, self.CHECKS.get(event.purpose, CheckWords()), self.SOURCES)
        else:
            told = words.tell(event, context)
        return deed_words.reword(told, context, self)

    def told(self, event: ev.Event, context: Context) -> Told:
        """The event as it is presented: `tell`, in the words for a figure that rides or flies."""
        if self.is_of_a_mount(event):
            context = naming_the_mount(event, context)
        return in_its_gait(self.tell(event, context), context)

    def is_of_a_mount(self, event: ev.Event) -> bool:
        """Whether the event tells of its figure's mount, if that has one."""
        return isinstance(event, Tired | MountHurt)

    def sheet_words(self, sheet: Sheet, scenario: Scenario) -> str:
        """The numbers that these rules use, so that a wrong unit shows. Empty if they are secret."""
        if isinstance(sheet, PublicSheet):
            return ""
        skills = (f"{name} {text}" for name, text in self.KEYS.game_of(scenario).skill_texts(sheet).items())
        traits = (
            sheet.pack and f"a pack of {sheet.pack}",
            sheet.flies and "flies",
            sheet.size != "medium" and sheet.size,
            not thinks(sheet.mind) and sheet.mind,
            sheet.together and "acts together",
            sheet.hp and f"{sheet.hp} hp",
            sheet.ac is not None and f"AC {sheet.ac}",
            sheet.morale and f"morale {sheet.morale}",
        )
        own = ", ".join(
            (*self.numbers(sheet, scenario), *skills, *(each for each in traits if isinstance(each, str)))
        )
        if mount := sheet.mount:
            return f"rides {mount.name} ({', '.join(self.numbers(mount, scenario)[:2])}); its own {own}"
        return own

    def numbers(self, sheet: Sheet, scenario: Scenario) -> list[str]:
        """The parts of `sheet_words` that come before the skills."""
        return [f"speed {sheet.movement * float(SPEED_PER_POINT):g} ft"]

    def land_words(self, state: State, at: int, way: str | None = None) -> list[str]:
        """The terrain at a place, and what it means under these rules."""
        terrain = state.zone_at(at, way).terrain.capitalize()
        return [terrain] if state.weather == "clear" else [terrain, state.weather]

    def standing_words(self, state: State) -> list[str]:
        """How the chase stands, where a gap does not say it. The phones show these lines."""
        return []

    def figure_words(self, state: State, figure: Figure) -> list[str]:
        """The lines of a figure's tip that say what state it is in."""
        card = [f"{figure.next_check:+} on its next check"] if figure.next_check else []
        return card + deed_words.status_lines(state, figure)

    def burden(self, figure: Figure) -> int:
        """The bonus or penalty that is shown on its token."""
        return figure.next_check

    def badges(self, state: State, figure: Figure) -> list[Mark]:
        """What stays on its token from turn to turn, such as conditions."""
        return deed_words.badges(state, figure)

    def grab_words(self, state: State) -> str:
        """How a grab is settled, for its button."""
        return self.KEYS.worded("a Speed save to slip it")

    def obstacle_words(self, state: State, at: int, way: str | None = None) -> str:
        obstacle = state.obstacle_at(at, way)
        return obstacle_words(obstacle, self, self.BOARD) if obstacle else ""

    def obstacle_in_brief(self, obstacle: Obstacle, scenario: Scenario) -> tuple[str, str]:
        """Where it is and what its check is, for the editor's list."""
        return self.KEYS.places.words(obstacle.at), self.KEYS.check_words(obstacle.check)

    def obstacle_lines(self, state: State) -> list[str]:
        """Those of the main route, as `chasemat check` prints them."""
        obstacles = [f"{each.name} at {self.KEYS.places.write(each.at)}" for each in state.obstacles]
        return [f"Obstacles: {', '.join(obstacles)}."] if obstacles else []

    def preface(self, state: State) -> list[str]:
        """What an exported story says between its figures and its first round."""
        return []

    # Secrets

    def opening_states(self, scenario: Scenario) -> tuple[State, State]:
        """The set-up as the GM has it, and as the table does."""
        state = self.set_up(scenario)
        state = ev.applied(state, self.reached(state))
        return state, secrets.table_set_up(state)

    def reached(self, state: State) -> list[ev.Event]:
        """What the table learns from where the figures stand at the start."""
        return secrets.reached(state)

    def next_up(self, state: State) -> Figure | None:
        """Who will open the next round, if the table can be sure of that and the turn is not lost."""
        lined_up = next(self.line_up(Now(self, state), "fleeing"))
        if not isinstance(lined_up, ev.LinedUp):  # there is initiative to roll
            return None
        order = [figure for each in lined_up.order if (figure := state.figures[each]).takes_turns]
        if not order:
            return None
        first = order[0]
        tied = [f for f in order if f.initiative is not None and f.initiative == first.initiative]
        if len(tied) > 1:  # a secret bonus settles it, as it did in the last round
            if not all(figure.id in state.order for figure in tied):
                return None
            first = min(tied, key=lambda figure: state.order.index(figure.id))
        return first if first.in_view and not (first.held or first.busy) else None

    def uncovered(self, event: ev.Event, state: State) -> list[ev.Event]:
        """What the table learns just before an event."""
        return secrets.uncovered(event, state)

    def learned(self, event: ev.Event, before: State, after: State) -> list[ev.Event]:
        """What the table learns just after an event."""
        return secrets.learned(event, before, after)

    def waits(self, event: ev.Event, truth: State) -> bool:
        """Whether it is held back from the table, to be told only if its figure is seen again."""
        return False

    def for_table(self, event: ev.Event, truth: State, table: State) -> list[ev.Event]:
        """What the table is told of an event, which may be nothing. Both states are from before it."""
        return secrets.for_table(event, truth, table)
