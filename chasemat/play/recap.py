"""A chase in ten lines or so, with no dice: who ran, the turning points and the end.

It is made from one view's pages, so the table's recap holds nothing that the table did not see.
"""

import re
from itertools import groupby, takewhile

from chasemat.core import events as ev
from chasemat.core.outcome import COLD, fate, fate_of_many, headline, quarry
from chasemat.core.phrases import capital, counted
from chasemat.core.state import Figure, State, head_count
from chasemat.play.pages import Page
from chasemat.play.turning_points import turning_points, weightiest
from chasemat.play.turning_points.point import happenings, in_play
from chasemat.play.turning_points.wording import MOST_NAMES, are_many, names
from chasemat.rules import Struck


def recap(last_page: Page) -> list[str]:
    """The lines of the recap, with the title first. The GM's own lines are all kept."""
    ended = next(
        page for page in last_page.back() if not (page.before and page.before.state.over and page.state.over)
    )
    said = [(point.at, point.words) for point in weightiest(turning_points(last_page))]
    afterwards = []
    for each in happenings(last_page):
        if isinstance(note := each.told.event, ev.Noted):
            if each.page.number > ended.number:
                afterwards.append(_sentence(note.text))
            else:
                said.append((each, note.text))
    said.sort(key=lambda each: each[0].order)
    lines = [last_page.state.scenario.title, _who_ran(_at_full_strength(last_page))]
    for number, kept in groupby(said, lambda each: each[0].after.round):
        lines.append(
            (f"Round {number}: " if number else "") + " ".join(_sentence(words) for _, words in kept)
        )
    return [*lines, _end(last_page.state), *afterwards]


def _at_full_strength(last_page: Page) -> State:
    """The set-up, with those that a pack lost to a deed before the first round, since that is told next."""
    state = last_page.set_up
    for each in takewhile(lambda each: not each.after.round, in_play(last_page)):
        if isinstance(struck := each.told.event, Struck) and (pack := state.figures.get(struck.figure)):
            state = state.with_figure(pack.id, sheet=pack.sheet.replace(pack=pack.members + struck.members))
    return state


def _who_ran(state: State) -> str:
    pursuers = [figure for figure in state.figures.values() if figure.side == "pursuing"]
    weather = {"clear": "", "night": ", by night"}.get(state.weather, f", in {state.weather}")
    land = state.zones[0].terrain + weather
    if not pursuers:
        return f"{capital(land)}: {names(quarry(state))} against the clock."
    chase = "chases" if head_count(pursuers) == 1 else "chase"
    return f"{capital(land)}: {names(pursuers)} {chase} {names(quarry(state))}."


def _sentence(words: str) -> str:
    return words if re.search(r"[.!?…。！？][\"'”’)]*$", words) else f"{words}."


def _end(state: State) -> str:
    if not state.over:
        return f"{headline(state)}."
    after = f"After {counted(state.round, 'round')}"
    if headline(state) == COLD:
        return f"{after}, the trail is cold."
    sharing: dict[str, list[Figure]] = {}
    for figure in quarry(state):
        end = fate(figure.replace(partner=None) if len(quarry(state)) > MOST_NAMES else figure, state)
        sharing.setdefault(end, []).append(figure)
    fates = [
        f"{names(each)} {fate_of_many(end, state) if are_many(each) else end}."
        for end, each in sharing.items()
    ]
    return f"{after}: {' '.join(fates)}"
