"""The sheet that the GM takes to a combat: who is there, when the others would come, and how each stands."""

from math import ceil, inf
from typing import NamedTuple

from chasemat.core.outcome import fate
from chasemat.core.phrases import capital, counted, listed, mid_sentence
from chasemat.core.state import ENGAGED, Figure, State
from chasemat.rules import (
    board_of,
    condition_lines,
    mount_of,
    own_fatigue,
    pack_wounds_words,
    rules_of,
    to_hit,
)


class Fighter(NamedTuple):
    """One line of the sheet. A part that does not apply is empty."""

    figure: Figure
    name: str
    arrives: str
    distance: str
    hp: str
    ac: str
    fatigue: str
    conditions: str


def has_a_fight(state: State) -> bool:
    return any(figure.status in ENGAGED for figure in state.figures.values())


def fighters(state: State) -> list[Fighter]:
    """Everybody, in the order in which they would come. Each makes for the nearest fight."""
    board, figures = board_of(state.scenario), state.figures.values()
    fights = [figure for figure in figures if figure.status in ENGAGED]
    several = any(not board.level(fights[0], other) for other in fights)
    lines = []
    for figure in figures:
        nearest = min(fights, key=lambda other: (board.apart(state, figure, other), other.side == "pursuing"))
        steps = board.apart(state, figure, nearest)
        rounds, arrives = _arrival(state, figure, steps)
        distance = board.offset(board.lead(figure, nearest), steps)
        if board.gap_between(state, figure, nearest) is None:
            distance = f"{board.distance(steps)} round, on another way"
        distance = (distance if steps else "") + (f" ({nearest.name})" if several else "")
        lines.append((rounds, steps, _line(state, figure, arrives, distance.strip())))
    return [line for *_, line in sorted(lines, key=lambda each: each[:2])]


def _arrival(state: State, figure: Figure, steps: int) -> tuple[float, str]:
    """The round of the fight in which it would arrive at its usual pace, and the words for that."""
    if figure.status in ENGAGED or figure.partner is not None:
        foe = figure.partner is not None and state.figures[figure.partner].name
        return (
            0,
            f"There, fighting {foe}"
            if foe and figure.status == "fighting"
            else f"There, and {fate(figure, state)}",
        )
    # One who got away only because the pursuers were busy is still on the road, and can turn back.
    if not (figure.in_chase or figure.how == "free"):
        return inf, figure.why or capital(fate(figure, state).removeprefix("is "))
    if not steps:
        return 0, "There"
    mover = figure if figure.carrier is None else state.figures[figure.carrier]
    pace = rules_of(state.scenario).usual_move(state, mover)
    if pace <= 0:
        return inf, "Cannot move"
    holds = [each for each in mover.conditions if each.condition.holds]
    running = ceil(steps / pace)
    rounds = max((mover.held, *(each.until - state.played for each in holds))) + running
    if any(each.condition.again for each in holds):
        return rounds, f"Once free, in {counted(running, 'round')}"
    return rounds, f"Round {rounds}"


def _line(state: State, figure: Figure, arrives: str, distance: str) -> Fighter:
    sheet, tiredness = figure.sheet, rules_of(state.scenario).FATIGUE
    hp = f"{figure.hp} of {sheet.hp}" if sheet.hp else f"{figure.wounds} damage" if figure.wounds else ""
    if sheet.pack and figure.hp:
        hp = f"{sheet.hp} each" + (f", {pack_wounds_words(figure, unit='')}" if figure.wounds else "")
    fatigue = own_fatigue(figure)
    rising = to_hit(state, figure)
    return Fighter(
        figure,
        f"{figure.name} ×{sheet.pack}" if sheet.pack else figure.name,
        arrives,
        distance,
        hp,
        "" if sheet.ac is None else str(sheet.ac) if rising == sheet.ac else f"{sheet.ac} [{rising}]",
        str(fatigue) if tiredness and fatigue else "",
        "; ".join([*_mount_words(state, figure), *condition_lines(state, figure)]),
    )


def _mount_words(state: State, figure: Figure) -> list[str]:
    if not figure.sheet.mount:
        return []
    mount = _line(state, mount_of(figure), "", "")
    tired = mount.fatigue and f"{rules_of(state.scenario).FATIGUE} {mount.fatigue}"
    numbers = ", ".join(filter(None, (mount.hp and f"hp {mount.hp}", mount.ac and f"AC {mount.ac}", tired)))
    return [f"Rides {figure.sheet.mount.name}" + (f" ({numbers})" if numbers else "")]


def fight_title(state: State) -> str:
    after = f"after {counted(state.round, 'round')} of" if state.round else "before"
    return f"The fight, {after} the chase"


def fight_text(state: State) -> str:
    """The sheet as plain text, with a line for each figure."""
    tiredness, lines = rules_of(state.scenario).FATIGUE, [f"{state.scenario.title}. {fight_title(state)}."]
    everybody = fighters(state)
    there = [each.name for each in everybody if each.arrives.startswith("There")]
    lines.append(f"There at the start: {listed(there)}.")
    for side in ("fleeing", "pursuing"):
        lines += ["", f"{side.capitalize()}:"]
        for each in everybody:
            if each.figure.side == side:
                arrives = each.arrives if each.arrives == each.figure.why else mid_sentence(each.arrives)
                parts = (
                    f"arrives in {arrives}" if each.arrives.startswith("Round ") else arrives,
                    each.distance,
                    each.hp and (f"hp {each.hp}" if each.figure.sheet.hp else each.hp),
                    each.ac and f"AC {each.ac}",
                    each.fatigue and f"{tiredness} {each.fatigue}",
                    each.conditions,
                )
                lines.append(f"- {each.name}: {'; '.join(filter(None, parts))}")
    return "\n".join(lines)
