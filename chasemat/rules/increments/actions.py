"""A figure's one action: Chase, a stunt, Hide, or something for the table to resolve."""

from collections import Counter
from math import prod

from chasemat.core.cards import CheckKind
from chasemat.core.dice import Modifier, bonus
from chasemat.core.events import Intended, StatusChanged
from chasemat.core.phrases import signed
from chasemat.core.prompts import BACK, Option, Roll
from chasemat.core.state import Figure, State
from chasemat.core.terrain import Tightness
from chasemat.rules.bands import drop_out, gain, opponent_of, steps_to_opponent
from chasemat.rules.increments.attacks import attack, attack_options, choose, drop_warning
from chasemat.rules.increments.keys import RUN, STUNT
from chasemat.rules.kit.checks import check, check_of, left_by_a_card, plain_d20, roll_check, skill
from chasemat.rules.kit.mounts import mount_of
from chasemat.rules.protocol import Now, Play

CHASE_DC = 15
_Pace = tuple[Modifier, ...]
_ANYONES_STUNTS = ("tumble", "jump", "climb", "ride", "notice")
_SKILL = "skill:"  # keeps a skill called "back" apart from the button


def take_action(now: Now, mover: int) -> Play[None]:
    state = now.state
    figure = state.figures[mover]
    pace = pace_modifiers(figure, opponent_of(state, figure))
    stunt = figure.sheet[STUNT]
    heading = f"{figure.name}'s turn"
    if figure.intent == "hide":
        yield Intended(mover, None)
        if _can_hide(state, figure):
            yield from _hide(now, figure)
            return
        heading = f"{figure.name} is too close to hide"
    if figure.sheet.control == "auto":
        yield from _race(
            now, _stunt_roll(state, figure, pace, stunt) if stunt else _chase_roll(state, figure, pace)
        )
        return
    done, resumed = False, None
    while not done:  # a later question can be answered with Back
        options = _options(state, figure, pace)
        question = choose(figure, "action", heading, options, "own stunt" if stunt else "chase")
        # On the way back to the targets it answers itself. It is still put, as a save may hold an answer.
        action = yield question.replace(auto=resumed, ask=False) if resumed else question
        done, resumed = True, None
        if action == "chase":
            yield from _race(now, _chase_roll(state, figure, pace))
        elif action == "own stunt" and stunt:
            yield from _race(now, _stunt_roll(state, figure, pace, stunt))
        elif action == "stunt":
            done = yield from _stunt(now, figure, pace)
        elif action == "hide":
            yield from _hide(now, figure)
        else:
            back_to = yield from attack(now, figure, action)
            done, resumed = back_to is None, action if back_to == "target" else None


def _options(state: State, figure: Figure, pace: _Pace) -> tuple[Option, ...]:
    """What every figure can do comes first, so that those keep their number keys."""
    best = next(iter(_stunt_rolls(state, figure, pace).values()))
    options = [
        _to_gain("chase", "Chase", _chase_roll(state, figure, pace)),
        Option("stunt", "Stunt…", f"up to {best.chance:.0%}", roll=best),
        *attack_options(state, figure, drop_warning(state, figure)),
    ]
    if stunt := figure.sheet[STUNT]:
        options.append(_to_gain("own stunt", stunt.capitalize(), _stunt_roll(state, figure, pace, stunt)))
    if _can_hide(state, figure):
        options.append(Option("hide", "Hide", _hiding_words(state, figure)))
    return tuple(options)


def _to_gain(value: str, label: str, roll: Roll) -> Option:
    return Option(value, label, f"{roll.chance:.0%} to gain", roll=roll)


def _chase_roll(state: State, figure: Figure, pace: _Pace) -> Roll:
    return skill_roll(state, mount_of(figure), "Chase", CHASE_DC, "strength", more=pace)


def _stunt_roll(state: State, figure: Figure, pace: _Pace, name: str, tricky: bool = True) -> Roll:
    kind: CheckKind = "notice" if name == "notice" else "maneuver" if tricky else "plain"
    return skill_roll(state, figure, "Stunt", CHASE_DC, name, kind, pace)


def _stunt_rolls(state: State, figure: Figure, pace: _Pace) -> dict[str, Roll]:
    """Its own skills and the usual ones that anybody can try, the likeliest on this ground first."""
    names = filter(None, (*figure.sheet.skills, figure.sheet[STUNT], *_ANYONES_STUNTS))
    rolls = {name: _stunt_roll(state, figure, pace, name) for name in names}
    return dict(sorted(rolls.items(), key=lambda each: each[1].needed))


def _race(now: Now, roll: Roll) -> Play[None]:
    checked = yield from check(roll)
    if checked.passed:
        yield from gain(now, checked.figure, 1)


def _stunt(now: Now, figure: Figure, pace: _Pace) -> Play[bool]:
    tricky, skills = True, list(_stunt_rolls(now.state, figure, pace))
    while True:
        each = {name: _stunt_roll(now.state, figure, pace, name, tricky) for name in skills}
        best = _SKILL + min(each, key=lambda name: each[name].needed)
        options = (
            *(_to_gain(_SKILL + name, name.capitalize(), roll) for name, roll in each.items()),
            Option("tricky", f"Tricky: {'yes' if tricky else 'no'}", "the terrain's bonus", on=tricky),
            BACK,
        )
        answer = yield choose(figure, "stunt", f"Which skill does {figure.name} use?", options, best)
        if answer == BACK.value:
            return False
        if answer != "tricky":
            yield from _race(now, each[answer.removeprefix(_SKILL)])
            return True
        tricky = not tricky


def _can_hide(state: State, figure: Figure) -> bool:
    return figure.side == "fleeing" and steps_to_opponent(state, figure) > 0


def _hiding_words(state: State, figure: Figure) -> str:
    """The chance would tell the players their pursuers' Notice, unless they play those too."""
    if state.hidden_side != "pursuing":
        return f"{_chance_to_hide(state, figure):.0%} to escape"
    hide = skill_roll(state, figure, "Hide", None, "hide", "hide")
    return f"{signed(bonus(hide.modifiers))} against their Notice"


def _chance_to_hide(state: State, figure: Figure) -> float:
    hide = skill_roll(state, figure, "Hide", None, "hide", "hide")
    looks = Counter(_look(state, pursuer, 0).replace(figure=None) for pursuer in state.running("pursuing"))
    chance = 0.0
    for total in range(1 + bonus(hide.modifiers), 21 + bonus(hide.modifiers)):
        exactly = hide.replace(dc=total).chance - hide.replace(dc=total + 1).chance
        chance += exactly * prod((1 - look.replace(dc=total).chance) ** many for look, many in looks.items())
    return chance


def _look(state: State, pursuer: Figure, hide: int) -> Roll:
    return skill_roll(state, pursuer, "Notice", hide, "notice", "notice").replace(blind=True)


def _hide(now: Now, figure: Figure) -> Play[None]:
    state = now.state
    hide = yield from roll_check(skill_roll(state, figure, "Hide", None, "hide", "hide"))
    looks = []
    for pursuer in state.running("pursuing"):
        looks.append((yield from roll_check(_look(state, pursuer, hide.total))))

    noticed = any(look.passed for look in looks)
    for checked in (hide, *looks):
        yield checked.replace(secret=not noticed)
    if noticed:
        yield from gain(now, figure.id, -1)
    else:
        for each in state.team(figure.id):
            yield StatusChanged(each, "escaped", "hid")
        yield from drop_out(now)


_COVER: dict[Tightness, int] = {"open": 0, "close": 2, "tight": 4}
_COVER_HELPS: dict[CheckKind, int] = {"plain": 0, "maneuver": 1, "hide": 1, "notice": -1}


def extras(state: State, figure: Figure, kind: CheckKind) -> tuple[Modifier, ...]:
    """The terrain, and whatever a card left for the next check."""
    cover = _COVER[state.tightness] * _COVER_HELPS[kind]
    terrain = (Modifier(f"{state.tightness} terrain", cover),) if cover else ()
    return terrain + left_by_a_card(figure)


def skill_roll(
    state: State,
    figure: Figure,
    purpose: str,
    dc: int | None,
    name: str,
    kind: CheckKind = "plain",
    more: tuple[Modifier, ...] = (),
) -> Roll:
    return check_of(
        figure,
        purpose,
        dc,
        (skill(figure, name), *extras(state, figure, kind), *more),
        method=plain_d20(state),
    )


def pace_modifiers(figure: Figure, opponent: Figure) -> tuple[Modifier, ...]:
    """Run and speed, on a Chase or a stunt."""
    mine, theirs = figure.sheet.legs, opponent.sheet.legs
    each = (
        (mine[RUN], "Run", 2),
        (figure.movement > opponent.movement, "faster", 2),
        (theirs[RUN], "opponent's Run", -2),
        (figure.movement < opponent.movement, "slower", -2),
    )
    return tuple(Modifier(name, value) for applies, name, value in each if applies)
