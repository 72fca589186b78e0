"""A figure's one action: Chase, a stunt, Hide, or something for the table to resolve."""

from dataclasses import replace

from chasemat.core.cards import CheckKind
from chasemat.core.dice import Modifier, bonus, chance
from chasemat.core.events import StatusChanged
from chasemat.core.prompts import Option, Roll
from chasemat.core.state import Figure, State
from chasemat.rules.increments.attacks import BACK, attack, attack_options, choose, drop_warning
from chasemat.rules.increments.keys import STUNT
from chasemat.rules.increments.line import drop_out, gain, opponent_of, steps_to_opponent
from chasemat.rules.increments.modifiers import pace_modifiers, roll_skill, skill_check, skill_modifiers
from chasemat.rules.protocol import Now, Play

CHASE_DC = 15
_ANYONES_STUNTS = ("tumble", "jump", "climb", "ride", "notice")
_SKILL = "skill:"  # keeps a skill called "back" apart from the button


def take_action(now: Now, mover: int) -> Play[None]:
    state = now.state
    figure = state.figures[mover]
    done, resumed = False, None
    while not done:  # a later question can be answered with Back
        auto = "own stunt" if figure.sheet[STUNT] else "chase"
        question = choose(figure, "action", f"{figure.name}'s turn", _options(state, figure), auto)
        # On the way back to the targets it answers itself. It is still put, as a save may hold an answer.
        action = yield question._replace(auto=resumed, ask=False) if resumed else question
        done, resumed = True, None
        if action == "chase":
            yield from _race(now, figure, "Chase", _chase_modifiers(state, figure))
        elif action == "own stunt" and (stunt := figure.sheet[STUNT]):
            yield from _race(now, figure, "Stunt", _stunt_modifiers(state, figure, stunt))
        elif action == "stunt":
            done = yield from _stunt(now, figure)
        elif action == "hide":
            yield from _hide(now, figure)
        else:
            back_to = yield from attack(now, figure, action)
            done, resumed = back_to is None, action if back_to == "target" else None


def _options(state: State, figure: Figure) -> tuple[Option, ...]:
    """What every figure can do comes first, so that those keep their number keys."""
    best = chance(CHASE_DC, _stunt_modifiers(state, figure, _stunt_skills(state, figure)[0]))
    options = [
        Option("chase", "Chase", _to_gain(_chase_modifiers(state, figure))),
        Option("stunt", "Stunt…", f"up to {best:.0%}"),
        *attack_options(state, figure, drop_warning(state, figure)),
    ]
    if stunt := figure.sheet[STUNT]:
        modifiers = _stunt_modifiers(state, figure, stunt)
        options.append(Option("own stunt", stunt.capitalize(), _to_gain(modifiers)))
    if figure.side == "fleeing" and steps_to_opponent(state, figure):
        options.append(Option("hide", "Hide", f"{_chance_to_hide(state, figure):.0%} to escape"))
    return tuple(options)


def _to_gain(modifiers: tuple[Modifier, ...]) -> str:
    return f"{chance(CHASE_DC, modifiers):.0%} to gain"


def _chase_modifiers(state: State, figure: Figure) -> tuple[Modifier, ...]:
    return skill_modifiers(state, figure, "strength") + pace_modifiers(figure, opponent_of(state, figure))


def _stunt_modifiers(state: State, figure: Figure, name: str, tricky: bool = True) -> tuple[Modifier, ...]:
    kind: CheckKind = "notice" if name == "notice" else "maneuver" if tricky else "plain"
    return skill_modifiers(state, figure, name, kind) + pace_modifiers(figure, opponent_of(state, figure))


def _stunt_skills(state: State, figure: Figure) -> list[str]:
    """Its own skills and the usual ones that anybody can try, the likeliest on this ground first."""
    sheet = figure.sheet
    names = filter(None, (*sheet.skills, sheet[STUNT], *_ANYONES_STUNTS))
    return sorted(dict.fromkeys(names), key=lambda name: -bonus(_stunt_modifiers(state, figure, name)))


def _race(now: Now, figure: Figure, purpose: str, modifiers: tuple[Modifier, ...]) -> Play[None]:
    if (yield from skill_check(now, figure.id, purpose, CHASE_DC, modifiers)).passed:
        yield from gain(now, figure.id, 1)


def _stunt(now: Now, figure: Figure) -> Play[bool]:
    tricky, skills = True, _stunt_skills(now.state, figure)
    while True:
        each = {name: _stunt_modifiers(now.state, figure, name, tricky) for name in skills}
        best = _SKILL + max(each, key=lambda name: bonus(each[name]))
        options = (
            *(
                Option(_SKILL + name, name.capitalize(), _to_gain(modifiers))
                for name, modifiers in each.items()
            ),
            Option("tricky", f"Tricky: {'yes' if tricky else 'no'}", "the terrain's bonus"),
            BACK,
        )
        answer = yield choose(figure, "stunt", f"Which skill does {figure.name} use?", options, best)
        if answer == BACK.value:
            return False
        if answer != "tricky":
            yield from _race(now, figure, "Stunt", each[answer.removeprefix(_SKILL)])
            return True
        tricky = not tricky


def _chance_to_hide(state: State, figure: Figure) -> float:
    hide = bonus(skill_modifiers(state, figure, "hide", "hide"))
    lookouts = [skill_modifiers(state, pursuer, "notice", "notice") for pursuer in state.running("pursuing")]
    total = 0.0
    for face in range(1, 21):
        unnoticed = 1.0
        for modifiers in lookouts:
            unnoticed *= 1 - chance(face + hide, modifiers)
        total += unnoticed / 20
    return total


def _hide(now: Now, figure: Figure) -> Play[None]:
    state = now.state
    modifiers = skill_modifiers(state, figure, "hide", "hide")
    hide = yield from roll_skill(now, Roll(figure.id, "Hide", 20, modifiers=modifiers))
    looks = []
    for pursuer in state.running("pursuing"):
        modifiers = skill_modifiers(state, pursuer, "notice", "notice")
        roll = Roll(pursuer.id, "Notice", 20, 1, hide.total, modifiers, blind=True)
        looks.append((yield from roll_skill(now, roll)))

    noticed = any(look.passed for look in looks)
    for checked in (hide, *looks):
        yield replace(checked, secret=not noticed)
    if noticed:
        yield from gain(now, figure.id, -1)
    else:
        yield StatusChanged(figure.id, "escaped", "hid")
        yield from drop_out(now)
