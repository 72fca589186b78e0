"""A scenario while the GM is making it, on the start screen or in the editor."""

from collections.abc import Iterable
from typing import Any, TypeVar

from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.keys import Keyed
from chasemat.core.phrases import capital, counted
from chasemat.core.scenario import Clock, Scenario, Sheet, Side, Zone
from chasemat.core.state import other_side
from chasemat.core.terrain import TerrainName
from chasemat.files.library.party import Party
from chasemat.files.library.ready_made import ready_made_in, usual_name
from chasemat.files.scenario.figure_keys import figure_keys
from chasemat.files.scenario.keyed import CommonKey, Options, is_used, usual
from chasemat.files.scenario.reader import misfits
from chasemat.files.scenario.scenario_keys import new_scenario, obstacles_carry_over, scenario_keys
from chasemat.games import Game, games
from chasemat.play.planning import cast, courses
from chasemat.play.planning.games import (
    can_play,
    game_under,
    naming,
    played_in,
    rescaled,
    rule_sets_for,
    with_saves_for,
)
from chasemat.play.planning.gap import first_gap, unplaced, with_gap
from chasemat.play.planning.ready_ways import with_ways_in_step
from chasemat.rules import RULE_SETS, board_of, rules_of
from chasemat.rules.keys import Keys

_K = TypeVar("_K", bound=Keyed)

STAND_IN = "Bandit"
FIRST_CLOCK = Clock(7)
_TERRAIN: TerrainName = "fields"
_FIRST_PARTY = ("Fighter", "Wizard", "Cleric", "Rogue")
_ADVENTURERS = (*_FIRST_PARTY, "Ranger", "Dwarf", "Elf", "Halfling")
_UNDERFOOT = ("plains", "bumpy floor", "jagged ground", "rooftops", "river", "open sea")  # on, not in
_LONGEST_IN_TITLE = 80  # characters of a name


class Plan(Frozen):
    """Its scenario may have no party yet. It keeps what its rules do not use, in case they change back."""

    scenario: Scenario
    suggested: bool = False  # the other side is only a stand-in, until the GM picks one
    party_name: str = Party().name
    party_key: str = Party().key
    sitting_out: frozenset[str] = frozenset()  # by name, the members of the party who miss this chase

    to_order: bool = False  # its obstacles are a course that was made to order, and has not been edited
    shelved: Scenario | None = None  # as it last was under rules whose obstacles do not carry over to these

    @classmethod
    def new(cls, party: Party) -> "Plan":
        """A close race for the party, on the side that it last took and under the rules that it last had."""
        (game, rules), side = _played_by(party), party.sheets[0].side if party.sheets else "pursuing"
        keys = RULE_SETS[rules].KEYS
        save_dc = keys.defaults.get("save_dc", game.save_dc)
        given = {"players": side, "land": Zone.of(_TERRAIN), "save_dc": save_dc, "clock": FIRST_CLOCK}
        plan = cls(naming(new_scenario(rules, given), game)).with_party(party).with_stand_in()
        scenario = plan.scenario if plan.to_order else with_gap(plan.scenario, first_gap(keys))
        scenario = scenario.replace(title=_title(scenario))
        return plan.replace(scenario=scenario, party_name=party.name, party_key=party.key)

    @property
    def keys(self) -> Keys:
        return rules_of(self.scenario).KEYS

    @property
    def options(self) -> Options:
        return Options.of(self.scenario)

    @property
    def game(self) -> Game:
        return self.options.game

    @property
    def party(self) -> Party:
        sheets = (unplaced(sheet, Options()) for sheet in cast.sheets_on(self.scenario, self.side_of(True)))
        return Party(self.game.name, tuple(sheets), self.scenario.rules, self.party_name, self.party_key)

    @property
    def lack(self) -> str:
        """What must be done before it can start, if anything."""
        if not (party := cast.sheets_on(self.scenario, self.side_of(True))):
            return "Add somebody to the party"
        return "Bring somebody back in" if all(map(self.sits_out, party)) else ""

    def sits_out(self, sheet: Sheet) -> bool:
        return sheet.name in self.sitting_out and sheet.side == self.side_of(True)

    def with_sitting_out(self, sheet: Sheet, sits_out: bool) -> "Plan":
        return self.replace(
            sitting_out=self.sitting_out - {sheet.name} | ({sheet.name} if sits_out else set())
        )

    def of_those_present(self) -> "Plan":
        """Without the members who sit this chase out."""
        if not self.sitting_out:
            return self
        figures = tuple(sheet for sheet in self.scenario.figures if not self.sits_out(sheet))
        return self.replace(scenario=self.scenario.replace(figures=figures), sitting_out=frozenset())

    @property
    def _is_alone(self) -> bool:
        return not cast.sheets_on(self.scenario, self.side_of(False))

    def side_of(self, in_party: bool) -> Side:
        side = self.scenario.party_side
        return side if in_party else other_side(side)

    def choices(self, side: Side) -> list[Sheet]:
        """Every ready-made figure, the likely ones first."""
        in_party = side == self.side_of(True)
        control = "ask" if self.scenario.players in (side, "both") else "auto"
        sheets = sorted(
            ready_made_in(self.game), key=lambda s: (is_adventurer(s) != in_party, s.name != STAND_IN)
        )
        return [sheet.replace(side=side, control=control) for sheet in sheets]

    def having(self, scenario: Scenario) -> "Plan":
        """A title that chasemat made up follows the change, and so does whatever was at its default."""
        before = self.scenario
        if scenario.rules == before.rules:
            scenario = _with_defaults_in_step(before, scenario, scenario_keys(self.keys))
        if (scenario.land.terrain, scenario.rules) != (before.land.terrain, before.rules):
            scenario = with_ways_in_step(before, scenario)
        to_order = self.to_order and scenario.obstacles == before.obstacles
        if board_of(scenario).allows("deal"):
            if not scenario.obstacles:
                clock = None if scenario.clock == FIRST_CLOCK else scenario.clock
                usual_kind = "run away" if scenario.players == "fleeing" else "chase down"
                scenario = courses.made(courses.of_kind(scenario, usual_kind).replace(clock=clock))
                to_order = True
            elif to_order:
                scenario = courses.kept_in_step(before, scenario)
        if scenario.title == before.title == _title(before):
            scenario = scenario.replace(title=_title(scenario))
        for problem in misfits(scenario).values():
            raise ChaseError(capital(problem))
        sitting_out = self.sitting_out & {sheet.name for sheet in scenario.figures}
        plan = self.replace(scenario=scenario, sitting_out=sitting_out, to_order=to_order)
        others = plan.side_of(False)
        if before.figures and plan._is_alone and others in plan.keys.sides_needed(scenario):
            return plan.with_stand_in()
        return plan

    def made_to_order(self, kind: str, length: int, level: int | None) -> "Plan":
        """With a new course of this kind. With no level, it gets the one that suits the party."""
        plan = self.replace(scenario=courses.of_kind(self.scenario, kind), to_order=False)
        if kind == "beat the clock":
            plan = plan.replace(suggested=False)
        elif plan._is_alone:
            plan = plan.replace(scenario=courses.made(plan.scenario, length, 0)).with_stand_in()
        scenario = courses.made(plan.scenario, length, level)
        return self.replace(to_order=False).having(scenario).replace(to_order=True, suggested=plan.suggested)

    def with_added(self, sheet: Sheet, number: int = 1) -> "Plan":
        if not (self.suggested and sheet.side == self.side_of(False)):
            return self.having(cast.added(self.scenario, sheet, number))
        one = cast.recast(self.scenario, sheet.side, [sheet])
        return self._picked(cast.with_tokens(one, cast.groups(one, sheet.side)[0], number), sheet.side)

    def with_number(self, group: cast.Group, number: int) -> "Plan":
        scenario, side = cast.with_number(self.scenario, group, number), group.sheet.side
        needed = side in self.keys.sides_needed(scenario)
        if needed and side == self.side_of(False) and not cast.sheets_on(scenario, side):
            return self.with_stand_in()
        return self._picked(scenario, side)

    def with_sheet(self, group: cast.Group, sheet: Sheet) -> "Plan":
        plan = self._picked(cast.edited(self.scenario, group, sheet), sheet.side)
        return plan.with_sitting_out(sheet, self.sits_out(group.sheet))

    def with_stand_in(self) -> "Plan":
        side = self.side_of(False)
        return self.having(cast.recast(self.scenario, side, self.choices(side)[:1])).replace(suggested=True)

    def with_party(self, party: Party) -> "Plan":
        """The party replaces the players' side. If it is empty, four ready-made adventurers stand in."""
        side = self.side_of(True)
        sheets = [with_saves_for(sheet, games()[party.game], self.game) for sheet in party.sheets]
        first = [sheet for sheet in self.choices(side) if usual_name(sheet.name) in _FIRST_PARTY]
        return self.having(cast.recast(self.scenario, side, sheets or first))

    def run_by(self, party: Party) -> "Plan":
        """The same chase for another party, in its game, under its rules and on its side."""
        plan = self.having(played_in(self.scenario, *_played_by(party)))
        if party.sheets and party.sheets[0].side != plan.side_of(True):
            plan = plan.having(cast.turned_about(plan.scenario))
        plan = plan.having(cast.recast(plan.scenario, plan.side_of(True), party.sheets))
        return plan.replace(party_name=party.name, party_key=party.key, sitting_out=frozenset())

    def with_options(self, scenario: Scenario) -> "Plan":
        """Saves follow a change of save DC, and who is asked follows a change of players."""
        if (scenario.save_dc is None) != (self.scenario.save_dc is None):
            scenario = scenario.replace(game=None)
        old, new = figure_keys(self.options), figure_keys(Options.of(scenario))
        was, key = (next(key for key in keys if key.name == "control") for keys in (old, new))
        sheets = (with_saves_for(sheet, self.game, Plan(scenario).game) for sheet in scenario.figures)
        figures = tuple(s.having(key, usual(key, s)) if s[key] == usual(was, s) else s for s in sheets)
        suggested = self.suggested and scenario.players == self.scenario.players
        return self.having(scenario.replace(figures=figures)).replace(suggested=suggested)

    def in_game(self, name: str) -> "Plan":
        """Under the rules that are offered first there. The game that it is in already is only named."""
        game = games()[name]
        same = game.name == self.game.name and self.scenario.rules in rule_sets_for(game)
        return self._played(game, self.scenario.rules if same else rule_sets_for(game)[0])

    def under(self, rules: str) -> "Plan":
        """In the game that they are made for, if they do not suit this one."""
        return self._played(game_under(self.game, rules), rules)

    def _played(self, game: Game, rules: str) -> "Plan":
        """Obstacles that do not carry over are shelved, and come back with rules that can have them."""
        scenario = self.scenario
        if obstacles_carry_over(scenario.rules, rules):
            return self.having(played_in(scenario, game, rules))
        clock = scenario.clock or (FIRST_CLOCK if self.to_order else None)
        changed = played_in(scenario.replace(obstacles=(), clock=clock), game, rules)
        if shelved := self.shelved:
            kept = rescaled(shelved, rules_of(shelved).KEYS, RULE_SETS[rules].KEYS)
            changed = changed.replace(obstacles=kept.obstacles)
        if "players" in misfits(changed):
            changed = changed.replace(players=changed.party_side)
        return self.having(changed).replace(shelved=None if self.to_order else scenario)

    def finished(self) -> Scenario:
        """The scenario to play or to save. It leaves out whatever these rules do not use."""
        if self.lack:
            raise ChaseError(f"{self.lack} first.")
        rules, keys = self.keys, figure_keys(self.options)
        scenario = _used(self.of_those_present().scenario, scenario_keys(rules), rules)
        plain = Zone.of(scenario.land.terrain)
        unused = {name: getattr(plain, name) for name in ("ground", "sight") if not rules.uses(name)}
        figures = tuple(_used(sheet, keys, rules) for sheet in scenario.figures)
        if not self.game.rolls_under:
            figures = tuple(sheet.replace(chances={}) for sheet in figures)
        return scenario.replace(land=scenario.land.replace(**unused), figures=figures)

    def _picked(self, scenario: Scenario, side: Side) -> "Plan":
        return self.having(scenario).replace(suggested=self.suggested and side == self.side_of(True))


def _played_by(party: Party) -> tuple[Game, str]:
    """Its game and its rules. If those do not suit each other, checks are rolled as they are written."""
    game = games()[party.game]
    rules = party.rules if can_play(game, party.rules) else rule_sets_for(game)[0]
    return game if rules in rule_sets_for(game) else game.replace(named=False), rules


def is_adventurer(sheet: Sheet) -> bool:
    return usual_name(sheet.name) in _ADVENTURERS


def _with_defaults_in_step(before: Scenario, after: Scenario, keys: Iterable[CommonKey[Any]]) -> Scenario:
    for key in keys:
        if key.usual and after[key] == before[key] == usual(key, before):
            after = after.having(key, usual(key, after))
    return after


def _used(thing: _K, keys: Iterable[CommonKey[Any]], rules: Keys) -> _K:
    for key in keys:
        if not (is_used(key, rules) or key.quiet):
            thing = thing.having(key, usual(key, thing))
    return thing


def _title(scenario: Scenario) -> str:
    """Such as "Wolves in the light forest", or "Mage and 2 others on the plains"."""
    who, terrain = "A chase", scenario.land.terrain
    groups = cast.groups(scenario, other_side(scenario.party_side))
    if first := min(groups, key=lambda group: group.sheet.mind in ("beast", "mindless"), default=None):
        who = first.sheet.name[:_LONGEST_IN_TITLE].rstrip()
        number = sum(group.number for group in groups)
        if len(groups) > 1:
            who += f" and {counted(number - 1, 'other')}"
        elif number > 1 and any(each.name == who for each in ready_made_in(Plan(scenario).game)):
            who = f"{who[:-1]}ves" if who.endswith("f") else f"{who}s"
        elif number > 1:  # A name that the GM typed stays as typed.
            who += f" ×{number}"
    return f"{who} {'on' if terrain in _UNDERFOOT else 'in'} the {terrain}"
