"""Everything that the scenario holds, as a list under the mat. A click opens its form."""

from collections.abc import Iterator
from functools import partial

import pygame

from chasemat.core.phrases import counted
from chasemat.core.scenario import Obstacle, Zone
from chasemat.core.terrain import obstacle_name
from chasemat.mat.layout import grid
from chasemat.mat.palette import BAD, GOOD, PAPER, SIGHT, Color
from chasemat.mat.shapes import clear, glyph
from chasemat.play.planning import cast, changes
from chasemat.rules import rules_of
from chasemat.ui.dialogs.dialog import Pick
from chasemat.ui.forms.sheet_preview import pace_words, token_within
from chasemat.ui.screens.edit_forms import open_goal, open_obstacle, open_way
from chasemat.ui.screens.editor import parts
from chasemat.ui.screens.editor.editing import Editing
from chasemat.ui.widgets.kinds import Button
from chasemat.ui.widgets.pager import Pager

_COLUMNS, _ROWS = 3, 4

Entry = tuple[Pick, cast.Group | None]  # with the group whose number stands beside it


class Contents:
    def __init__(self, editing: Editing) -> None:
        self._editing, self.pager = editing, Pager(cycles=True)
        self._listed: tuple[object, list[Entry]] = (None, [])

    def buttons(self, area: pygame.Rect) -> list[Button]:
        editing, px = self._editing, self._editing.app.px
        if self._listed[0] is not editing.plan:
            self._listed = editing.plan, [*_figures(editing), *((pick, None) for pick in _things(editing))]
        entries, cells = self._listed[1], grid(area, _COLUMNS, _ROWS, px(6))
        buttons = []
        for (pick, group), cell in zip(self.pager.on_page(entries, len(cells)), cells, strict=False):
            main = cell.move_to(width=cell.width - px(62)) if group else cell
            buttons.append(pick.button(main, size=20))
            if group:
                number = cell.move_to(width=px(58), right=cell.right)
                buttons.append(
                    Button(number, f"×{group.number}", partial(editing.choose_number, group), tip="How many")
                )
        return buttons + self.pager.more(cells[-1])


def _figures(editing: Editing) -> Iterator[Entry]:
    plan = editing.plan
    for in_party in (False, True):
        for group in cast.groups(plan.scenario, plan.side_of(in_party)):
            sheet = group.sheet
            verb = "flees" if sheet.side == "fleeing" else "pursues"
            words = f"{verb} · {pace_words(sheet.legs.movement, plan.options)}"
            token = partial(token_within, sheet, options=plan.options)
            pick = Pick(sheet.name, partial(editing.edit_figure, group), words, "", token)
            yield pick, None if in_party else group


def _things(editing: Editing) -> Iterator[Pick]:
    scenario, keys = editing.plan.finished(), editing.plan.keys
    where, state = keys.places.words, editing.state
    laid: list[Obstacle | Zone] = [*scenario.zones, *scenario.obstacles]
    for each in sorted(laid, key=lambda each: each.start if isinstance(each, Zone) else each.at):
        if isinstance(each, Zone):
            words = f"from {where(each.start)}{', on a map' if each.map else ''}"
            action, symbol = partial(parts.open_zone, editing, each), partial(_symbol, "map", PAPER)
            yield Pick(each.terrain.capitalize(), action, words, picture=symbol)
        else:
            terrain = state.zone_at(each.at).terrain
            action, symbol = partial(open_obstacle, editing, each.at), partial(_symbol, "obstacle", BAD)
            at, check = rules_of(scenario).obstacle_in_brief(each, scenario)
            check = f"{len(each.check)} ways past" if len(each.check) > 1 else check  # they would not fit
            words = " · ".join(filter(None, (at, check)))
            yield Pick(each.name or obstacle_name(terrain, each.at), action, words, picture=symbol)
    for way in scenario.ways:
        words = f"from {where(way.start)} to {where(way.end)}"
        yield Pick(way.name, partial(open_way, editing, way), words, picture=partial(_symbol, "fork", SIGHT))
        for each in way.obstacles:
            action, symbol = partial(open_obstacle, editing, *each.place), partial(_symbol, "obstacle", BAD)
            name = each.name or obstacle_name(way.land.terrain, each.at)
            yield Pick(name, action, f"{where(each.at)} · {way.name}", picture=symbol)
    if goal := scenario.goal:
        words = f"the goal, at {where(goal.at)}"
        yield Pick(goal.name, partial(open_goal, editing), words, picture=partial(_symbol, "flag", GOOD))
    if clock := state.clock:
        words = f"{clock.quarry} after {counted(clock.rounds, 'round')}"
        symbol = partial(_symbol, "clock", SIGHT)
        yield Pick(clock.name or "The clock", editing.choose_clock, words, picture=symbol)
    for place, card in changes.own_cards(scenario).items():
        action = partial(parts.open_card, editing, place)
        yield Pick(
            card.title,
            action,
            keys.check_words(card.ways) or "a card",
            picture=partial(_symbol, "card", SIGHT),
        )


def _symbol(name: str, color: Color, height: int) -> pygame.Surface:
    """As wide as a token, so that the words line up."""
    face, picture = clear(height, height), glyph(name, height // 2, color)
    face.blit(picture, picture.get_rect(center=face.get_rect().center))
    return face
