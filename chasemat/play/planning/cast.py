"""Who runs in a scenario. Figures that differ only in their number and their start are one group."""

from collections.abc import Sequence

from chasemat.core.creatures import could_ride
from chasemat.core.errors import ChaseError
from chasemat.core.frozen import Frozen
from chasemat.core.reading.values import free_names, stem
from chasemat.core.scenario import MOST_FIGURES, MOST_MEMBERS, Scenario, Sheet, Side
from chasemat.core.state import other_side
from chasemat.files.scenario.keyed import Options
from chasemat.files.scenario.mount_key import as_mount
from chasemat.play.edits import check_name, with_twin
from chasemat.play.planning.gap import gap_of, starting_as, unplaced, with_gap


class Group(Frozen):
    sheet: Sheet  # the first member's sheet, under the name that they share
    members: tuple[int, ...]  # places in the scenario's figures

    @property
    def number(self) -> int:
        """How many creatures it has, as the mat counts them."""
        return self.sheet.pack or len(self.members)

    @property
    def most(self) -> int:
        return MOST_MEMBERS if self.sheet.pack else MOST_FIGURES


def sheets_on(scenario: Scenario, side: Side) -> list[Sheet]:
    return [sheet for sheet in scenario.figures if sheet.side == side]


def groups(scenario: Scenario, side: Side) -> list[Group]:
    """Each figure of the party is a group by itself, and so is each pack."""
    found: list[Group] = []
    for place, sheet in enumerate(scenario.figures):
        if sheet.side != side:
            continue
        twins = (n for n, group in enumerate(found) if _alike(group.sheet, sheet))
        if side == scenario.party_side or (n := next(twins, None)) is None:
            found.append(Group(sheet, (place,)))
        else:
            found[n] = Group(found[n].sheet.replace(name=stem(sheet.name)), (*found[n].members, place))
    return found


def group_of(scenario: Scenario, figure: int) -> Group:
    return next(each for each in groups(scenario, scenario.figures[figure].side) if figure in each.members)


def added(scenario: Scenario, sheet: Sheet, number: int = 1) -> Scenario:
    """It starts beside the last of its side. Outside the party, a wolf joins any group of wolves."""
    company = groups(scenario, sheet.side)
    sheet = _as_several(scenario, sheet) if number > 1 else sheet
    if not company:
        return recast(scenario, sheet.side, _numbered([sheet] * number, ()))
    if sheet.side != scenario.party_side:
        for group in company:
            if _alike(group.sheet, sheet.replace(together=group.sheet.together)):
                return with_number(scenario, group, group.number + number)
    beside = scenario.figures[company[-1].members[-1]]
    *others, sheet = with_twin(scenario.figures, starting_as(sheet, beside))
    return _put(scenario.replace(figures=tuple(others)), (), [sheet] * number)


def with_number(scenario: Scenario, group: Group, number: int) -> Scenario:
    """With a number of 0, the group is removed. A pack grows or shrinks, and stays one token."""
    if group.sheet.pack and number:
        sheet = group.sheet.replace(pack=min(number, MOST_MEMBERS) if number > 1 else 0)
        return _put(scenario, group.members, [sheet])
    return with_tokens(scenario, group, number)


def with_tokens(scenario: Scenario, group: Group, number: int) -> Scenario:
    starts = [scenario.figures[place] for place in group.members]
    starts += starts[-1:] * (number - len(starts))
    sheet = _as_several(scenario, group.sheet) if len(group.members) == 1 < number else group.sheet
    return _put(scenario, group.members, [starting_as(sheet, each) for each in starts[:number]])


def mounted(scenario: Scenario, side: Side, mount: Sheet | None) -> Scenario:
    """Everybody on that side who could ride gets a mount like this one. With none, they all go on foot."""
    riders = [
        sheet for sheet in sheets_on(scenario, side) if not mount or could_ride(sheet.mind, sheet.hands)
    ]
    if not riders:
        raise ChaseError("Nobody on that side could ride. To mount one anyway, edit it and look under More.")
    mount = mount and as_mount(mount)
    return scenario.replace(
        figures=tuple(s.replace(mount=mount) if s in riders else s for s in scenario.figures)
    )


def edited(scenario: Scenario, group: Group, sheet: Sheet) -> Scenario:
    others = (each for place, each in enumerate(scenario.figures) if place not in group.members)
    check_name(group.sheet, sheet, others)
    return with_tokens(scenario, group.replace(sheet=sheet), len(group.members))


def recast(scenario: Scenario, side: Side, sheets: Sequence[Sheet]) -> Scenario:
    """The sheets replace everybody on that side, and start where they did."""
    gap, starts = gap_of(scenario), sheets_on(scenario, side)
    rest = sheets_on(scenario, other_side(side))
    cast: list[Sheet] = []
    for n, each in enumerate(sheets):
        sheet = each.replace(side=side)
        sheet = (
            starting_as(sheet, starts[n % len(starts)]) if starts else unplaced(sheet, Options.of(scenario))
        )
        cast += _numbered([sheet], (*rest, *cast))
    figures = (*cast, *rest) if side == scenario.party_side else (*rest, *cast)
    return with_gap(_holding(scenario, figures), gap)


def turned_about(scenario: Scenario) -> Scenario:
    """The party flees if it pursued, and pursues if it fled. The gap stays the same."""
    options = Options.of(scenario)
    figures = (unplaced(sheet.replace(side=other_side(sheet.side)), options) for sheet in scenario.figures)
    turned = scenario.replace(figures=tuple(figures), players=other_side(scenario.party_side))
    return with_gap(turned, gap_of(scenario))


def _as_several(scenario: Scenario, sheet: Sheet) -> Sheet:
    """Several of one kind act together, unless they are the players' own."""
    return sheet if scenario.players in (sheet.side, "both") else sheet.replace(together=True)


def _alike(one: Sheet, other: Sheet) -> bool:
    if one.pack:
        return False
    return stem(one.name) == stem(other.name) and starting_as(other, one).replace(name=one.name) == one


def _put(scenario: Scenario, places: Sequence[int], sheets: Sequence[Sheet]) -> Scenario:
    """The sheets replace the figures at those places. With no places, they go at the end."""
    rest = [sheet for place, sheet in enumerate(scenario.figures) if place not in places]
    at = places[0] if places else len(rest)
    return _holding(scenario, (*rest[:at], *_numbered(sheets, rest), *rest[at:]))


def _holding(scenario: Scenario, figures: tuple[Sheet, ...]) -> Scenario:
    if len(figures) > MOST_FIGURES:
        raise ChaseError(f"A chase holds at most {MOST_FIGURES} figures.")
    return scenario.replace(figures=figures)


def _numbered(sheets: Sequence[Sheet], others: Sequence[Sheet]) -> list[Sheet]:
    """A group's sheets take the lowest numbers that the others have left free."""
    taken = {sheet.name.casefold() for sheet in others}
    if not sheets or (len(sheets) == 1 and sheets[0].name.casefold() not in taken):
        return list(sheets)
    names = free_names(stem(sheets[0].name), taken, 2 if len(sheets) == 1 else 1)
    return [sheet.replace(name=name) for sheet, name in zip(sheets, names, strict=False)]
