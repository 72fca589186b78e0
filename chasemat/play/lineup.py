"""A new chase while the GM puts it together: who runs, after whom, where and under which rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, NamedTuple

from chasemat.core.errors import ChaseError
from chasemat.core.maps import Map
from chasemat.core.reading.values import MOST_DC
from chasemat.core.scenario import MOST_FIGURES, Scenario, Sheet, Side, Zone
from chasemat.core.state import other_side
from chasemat.core.terrain import TerrainName, Weather
from chasemat.files.figure_keys import figure_keys
from chasemat.files.keyed import Game, usual
from chasemat.files.party import Party
from chasemat.files.ready_made import ready_made
from chasemat.files.scenario_keys import new_scenario
from chasemat.rules import RULE_SETS
from chasemat.rules.keys import Keys

SAVE_DC = 15

_FIRST_PARTY = ("Fighter", "Wizard", "Cleric", "Rogue")
_ADVENTURERS = (*_FIRST_PARTY, "Ranger", "Dwarf", "Elf", "Halfling")
_UNDERFOOT = ("plains", "bumpy floor", "jagged ground")  # a chase is on these, and in the rest
_LONGEST_IN_TITLE = 80  # characters of a name


class Group(NamedTuple):
    """Figures that share a sheet. In the party each is a group of one."""

    sheet: Sheet
    number: int = 1


class Slot(NamedTuple):
    in_party: bool
    place: int


@dataclass(frozen=True)
class Lineup:
    """Every change gives a new lineup, or raises ChaseError."""

    party: tuple[Group, ...] = ()
    others: tuple[Group, ...] = ()
    side: Side = "pursuing"  # the party's
    d20: bool = False
    rules: str = Scenario.rules
    # Where they differ from the defaults, by the name of the rule set:
    gaps: Mapping[str, Any] = field(default_factory=dict)
    options: Mapping[str, Any] = field(default_factory=dict)  # the value of the key that it offers
    terrain: TerrainName = "city streets"
    map: Map | None = field(default=None, kw_only=True)
    weather: Weather = "clear"

    @classmethod
    def of(cls, party: Party) -> "Lineup":
        """With the remembered party on the side that it last took, or with a first party."""
        if party.sheets:
            return cls(tuple(map(Group, party.sheets)), side=party.sheets[0].side, d20=party.d20)
        first = (replace(s, control="ask") for s in ready_made(party.d20) if s.name in _FIRST_PARTY)
        return cls(tuple(map(Group, first)), d20=party.d20)

    @property
    def remembered(self) -> Party:
        return Party(self.d20, tuple(group.sheet for group in self.party))

    @property
    def keys(self) -> Keys:
        return RULE_SETS[self.rules].KEYS

    @property
    def only_d20(self) -> bool:
        """Whether these rules have no old-school saves."""
        return self.keys.defaults.get("save_dc") is not None

    @property
    def save_dc(self) -> int | None:
        save_dc: int | None = self.keys.defaults.get("save_dc", SAVE_DC if self.d20 else None)
        return save_dc

    @property
    def game(self) -> Game:
        return Game(self.rules, self.save_dc, self.side)

    @property
    def gap(self) -> Any:
        """One of the steps of the rule set's gap."""
        return self.gaps.get(self.rules, self.keys.start_gap.key.default)

    @property
    def lack(self) -> str:
        """What must be done before it can start, if anything."""
        return "Add somebody to the party" if not self.party else "" if self.others else "Pick the other side"

    @property
    def gap_words(self) -> str:
        return self.keys.start_gap.words(self.gap)

    @property
    def title(self) -> str:
        """Such as "Wolves in the light forest"."""
        who = "A chase"
        if self.others:
            sheet, number = self.others[0]
            who = sheet.name[:_LONGEST_IN_TITLE].rstrip()
            # A name that the GM typed stays as typed.
            if number > 1 and any(each.name == who for each in ready_made(self.d20)):
                who = f"{who[:-1]}ves" if who.endswith("f") else f"{who}s"
        return f"{who} {'on' if self.terrain in _UNDERFOOT else 'in'} the {self.terrain}"

    def groups(self, in_party: bool) -> tuple[Group, ...]:
        return self.party if in_party else self.others

    def group(self, slot: Slot) -> Group:
        return self.groups(slot.in_party)[slot.place]

    def side_of(self, in_party: bool) -> Side:
        return self.side if in_party else other_side(self.side)

    def choices(self, in_party: bool) -> list[Sheet]:
        """Every ready-made figure, the likely ones first."""
        sheets = sorted(ready_made(self.d20), key=lambda sheet: is_adventurer(sheet) != in_party)
        side = self.side_of(in_party)
        return [replace(sheet, side=side, control="ask" if in_party else "auto") for sheet in sheets]

    def added(self, in_party: bool, sheet: Sheet) -> "tuple[Lineup, Slot]":
        """A second wolf joins the first, and a second fighter in the party becomes Fighter 2."""
        groups = self.groups(in_party)
        names = [group.sheet.name.casefold() for group in groups]
        if not in_party and sheet.name.casefold() in names:
            slot = Slot(in_party, names.index(sheet.name.casefold()))
            return self.counted(slot, 1), slot
        if sheet.name.casefold() in names:
            sheet = replace(sheet, name=_numbered(sheet.name, names, 2))
        return self._with(in_party, (*groups, Group(sheet))), Slot(in_party, len(groups))

    def counted(self, slot: Slot, more: int) -> "Lineup":
        """A group with nobody left is removed."""
        sheet, number = self.group(slot)
        return self._put(slot, [Group(sheet, number + more)] if number + more > 0 else [])

    def removed(self, slot: Slot) -> "Lineup":
        return self._put(slot, [])

    def edited(self, slot: Slot, sheet: Sheet) -> "Lineup":
        rest = self.removed(slot).groups(slot.in_party)
        if any(group.sheet.name.casefold() == sheet.name.casefold() for group in rest):
            raise ChaseError(f'Another figure is already called "{sheet.name}".')
        return self._put(slot, [self.group(slot)._replace(sheet=sheet)])

    def on_side(self, side: Side) -> "Lineup":
        party, others = (
            tuple(Group(replace(sheet, side=its), number) for sheet, number in groups)
            for groups, its in ((self.party, side), (self.others, other_side(side)))
        )
        return replace(self, side=side, party=party, others=others)

    def in_game(self, d20: bool) -> "Lineup":
        """The party's saves keep their chances. Ready-made numbers otherwise become that game's own."""
        if d20 == self.d20:
            return self
        party = tuple(Group(_converted(sheet, d20, ("movement",))) for sheet, _ in self.party)
        legs = ("movement", "body_save", "speed_save")
        others = tuple(Group(_converted(sheet, d20, legs), number) for sheet, number in self.others)
        return replace(self, d20=d20, party=party, others=others)

    def under(self, rules: str) -> "Lineup":
        lineup = replace(self, rules=rules)
        return lineup.in_game(True) if lineup.only_d20 else lineup

    def with_gap(self, gap: Any) -> "Lineup":
        return replace(self, gaps=self._noted(self.gaps, gap, self.keys.start_gap.key.default))

    def with_option(self, value: Any) -> "Lineup":
        assert self.keys.offered
        return replace(self, options=self._noted(self.options, value, self.keys.offered.default))

    def widened(self, more: int) -> "Lineup":
        """By this many steps, as far as it goes."""
        steps = self.keys.start_gap.steps
        return self.with_gap(steps[min(len(steps) - 1, max(0, steps.index(self.gap) + more))])

    def figures(self) -> tuple[Sheet, ...]:
        """One sheet for each figure, in its place and with a name of its own."""
        sheets = [group.sheet for group in self.party]
        for sheet, number in self.others:
            for _ in range(number):
                names = [each.name.casefold() for each in sheets]
                plain = number == 1 and sheet.name.casefold() not in names
                first = 1 if number > 1 else 2
                sheets.append(sheet if plain else replace(sheet, name=_numbered(sheet.name, names, first)))
        # Any other rule set's start stays at its default, so that a scenario file leaves it out.
        starts = {rules.KEYS.start_gap.key.name for rules in RULE_SETS.values()}
        for key in figure_keys(self.game):
            if key.name in starts:
                sheets = [sheet.having(key, usual(key, sheet)) for sheet in sheets]
        gap = self.keys.start_gap
        return tuple(sheet.having(gap.key, self.gap) if sheet.side == gap.side else sheet for sheet in sheets)

    def scenario(self) -> Scenario:
        if self.lack:
            raise ChaseError(f"{self.lack} first.")
        given = {
            "figures": self.figures(),
            "title": self.title,
            "players": self.side,
            "land": replace(Zone.of(self.terrain), map=self.map),
            "weather": self.weather,
            "save_dc": self.save_dc,
        }
        if self.keys.offered:
            given[self.keys.offered.name] = self.options.get(self.rules)
        return new_scenario(self.rules, given)

    def _noted(self, by_rules: Mapping[str, Any], value: Any, default: Any) -> dict[str, Any]:
        others = {rules: each for rules, each in by_rules.items() if rules != self.rules}
        return others if value == default else others | {self.rules: value}

    def _put(self, slot: Slot, new: Iterable[Group]) -> "Lineup":
        groups = self.groups(slot.in_party)
        return self._with(slot.in_party, (*groups[: slot.place], *new, *groups[slot.place + 1 :]))

    def _with(self, in_party: bool, groups: tuple[Group, ...]) -> "Lineup":
        lineup = replace(self, party=groups) if in_party else replace(self, others=groups)
        if sum(group.number for group in (*lineup.party, *lineup.others)) > MOST_FIGURES:
            raise ChaseError(f"A chase holds at most {MOST_FIGURES} figures.")
        return lineup


def is_adventurer(sheet: Sheet) -> bool:
    return sheet.name in _ADVENTURERS


def _numbered(name: str, taken: list[str], first: int) -> str:
    return next(each for n in count(first) if (each := f"{name} {n}").casefold() not in taken)


def _stock(sheet: Sheet, d20: bool) -> Sheet | None:
    """The ready-made figure that it began as, whatever it is called now."""
    return next((each for each in ready_made(d20) if each.icon == sheet.icon), None)


def _converted(sheet: Sheet, d20: bool, stock_numbers: tuple[str, ...]) -> Sheet:
    """Reaching 12 on a d20 is as likely as making DC 15 at +3."""
    saves = (SAVE_DC - save for save in (sheet.body_save, sheet.speed_save))
    body, speed = (save if d20 else min(MOST_DC, max(0, save)) for save in saves)
    before, after = _stock(sheet, not d20), _stock(sheet, d20)
    unedited = [key for key in stock_numbers if before and getattr(sheet, key) == getattr(before, key)]
    return replace(
        replace(sheet, body_save=body, speed_save=speed), **{k: getattr(after, k) for k in unedited}
    )
