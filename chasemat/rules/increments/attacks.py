"""Melee, shots, spells and other actions: the mat gives the range, and the table resolves them."""

from typing import Literal

from chasemat.core.deeds import DeedKind
from chasemat.core.effects import Damage
from chasemat.core.events import event
from chasemat.core.phrases import counted
from chasemat.core.prompts import BACK, Choice, Option
from chasemat.core.scenario import RANGES
from chasemat.core.state import Figure, State
from chasemat.rules.bands import EXTREME, drop_out, gain, opponent_of, steps_to_opponent
from chasemat.rules.kit.events import Hindered
from chasemat.rules.kit.harm import Hurt, hurt, put_out, roll_damage
from chasemat.rules.kit.packs import Struck
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Context, Mark, News, OwnEvent, Told

Action = Literal["melee", "shot", "spell", "other"]
# What each action can do at 0, 1, 2 and 3 steps.
_REACH: dict[Action, tuple[str, ...]] = {
    "melee": ("in reach",),
    "shot": ("no penalty", "no penalty", "−2 to hit", "−4 to hit"),
    "spell": ("any spell", "all but touch", "medium or long", "long only"),
}
SHOT_PENALTIES = (0, 0, -2, -4)
_LABELS: dict[Action, str] = {"melee": "Melee…", "shot": "Shoot…", "spell": "Spell…", "other": "Other…"}
_FATES = (
    Option("nothing", "Nothing"),
    Option("1", "Loses 1", "increment"),
    Option("2", "Loses 2", "increments"),
    Option("3", "Loses 3", "increments"),
    Option("hindered", "Loses its action", "on its next turn"),
    Option("stopped", "Stopped", "out of the chase"),
    Option("hit", "Hit…", "for how much damage"),
    Option("miss", "Missed"),
)
_USUAL_DAMAGE = Damage(1, 6)  # rolled only if the table gives no number
_ALSO = {"melee": ("takes a swing",), "shot": ("lets fly", "takes a shot"), "spell": ("hurls a spell",)}
_AS_DEEDS: dict[Action, tuple[str, DeedKind]] = {
    "melee": ("blow", "other"),
    "shot": ("shot", "shot"),
    "spell": ("spell", "spell"),
    "other": ("deed", "other"),
}
_LEAVES: dict[Action, str] = {"melee": "Struck down", "shot": "Shot down", "spell": "Under a spell"}
_ACTIONS = {
    "melee": ("strikes", Mark("fight", "Strikes", "notable")),
    "shot": ("shoots", Mark("target", "Shoots", "notable")),
    "spell": ("casts a spell", Mark("spell", "Casts", "notable")),
    "other": ("acts", Mark("star", "Acts", "notable")),
}


@event
class Acted(OwnEvent):
    """An action that the table resolves."""

    OPEN = True
    figure: int
    action: Action
    target: int | None
    steps: int | None  # to the target
    setback: int = 0  # increments that the GM says the target loses
    misses: bool = False

    def tell(self, context: Context) -> Told:
        action, (deed, mark) = self.action, _ACTIONS[self.action]
        told = context.by(self.figure, self, motion="deed", mark=mark, notes=(action,), seconds=0.5)
        text, at = deed, ""
        if self.target is not None and self.steps is not None:
            told, name = told.replace(targets=(self.target,)), context.name(self.target)
            at = f" {'against' if action == 'other' else 'at'} {name}"
            text += f" {'on' if action == 'other' else 'at'} {name} ({range_and_reach(action, self.steps)})"
        if self.setback:
            text += f", costing it {counted(self.setback, 'increment')}"
        if self.misses:
            text, at = f"{text}, and misses", f"{at}, and misses"
        told = told.replace(text=text, final=bool(self.setback or self.misses))
        hits = any(isinstance(each, Hurt) for each in context.later[:3])  # which is the bigger news
        return told.said(
            News.NOTABLE if hits else News.BIG, *(each + at for each in (deed, *_ALSO.get(action, ())))
        )


def choose(figure: Figure, purpose: str, question: str, options: tuple[Option, ...], auto: str) -> Choice:
    return Choice(figure.id, purpose, question, options, auto, figure.sheet.control == "ask", figure.side)


def reach(action: Action, steps: int) -> str:
    """Empty for "other", which may be anything and so has no reach."""
    if action not in _REACH:
        return ""
    return _REACH[action][steps] if steps < len(_REACH[action]) else "out of reach"


def range_and_reach(action: Action, steps: int) -> str:
    return ": ".join(filter(None, (RANGES[min(steps, EXTREME)].title(), reach(action, steps))))


def drop_warning(state: State, figure: Figure) -> str:
    """Only a pursuer can fall out of the chase: a quarry that loses ground comes closer."""
    falls = figure.side == "pursuing" and steps_to_opponent(state, figure) == EXTREME
    return "drops out of the chase" if falls else ""


def attack_options(state: State, figure: Figure, warning: str) -> list[Option]:
    steps = steps_to_opponent(state, figure)
    return [
        Option(action, label, reach(action, steps) or "lose 1 increment", warning)
        for action, label in _LABELS.items()
    ]


def _fates(state: State, target: Figure) -> list[Option]:
    """A quarry can be pushed back no further than Point-Blank."""
    room = steps_to_opponent(state, target) if target.side == "fleeing" else EXTREME
    warning = "only to Point-Blank" if room else "already at Point-Blank"
    return [f.replace(warning=warning) if f.value.isdigit() and int(f.value) > room else f for f in _FATES]


def attack(now: Now, figure: Figure, action: Action) -> Play[str | None]:
    """If the GM answers Back, this returns the purpose of the question to go back to."""
    state = now.state
    opponent = opponent_of(state, figure)
    others = [each for each in state.figures.values() if each.in_chase and each.id != figure.id]
    others.sort(key=lambda each: (each.side == figure.side, abs(each.at - figure.at)))
    targets = (
        *(
            Option(str(each.id), each.name, range_and_reach(action, abs(each.at - figure.at)))
            for each in others
        ),
        Option("nobody", "No target"),
        BACK,
    )
    cost = drop_warning(state, figure) or "loses an increment"
    question = f"At whom? {figure.name} {cost} unless {opponent.name} is stopped"
    answer = yield choose(
        figure, "target", question, targets, "nobody" if action == "other" else str(opponent.id)
    )
    if answer == BACK.value:
        return "action"
    if answer == "nobody":
        yield Acted(figure.id, action, None, None)
        yield from gain(now, figure.id, -1)
        return None

    target = state.figures[int(answer)]
    steps = abs(target.at - figure.at)
    question = f"What became of {target.name}? ({range_and_reach(action, steps)})"
    ruling = choose(figure, "fate", question, (*_fates(state, target), BACK), "nothing")
    fate = yield ruling.replace(side=None) if state.is_players(figure.side) else ruling  # it is the GM's
    if fate == BACK.value:
        return "target"
    setback = int(fate) if fate.isdigit() else 0
    name, kind = _AS_DEEDS[action]
    amount = 0
    if fate == "hit":
        amount = yield from roll_damage(now, figure.id, target.id, _USUAL_DAMAGE, f"the {name}", insists=True)
    yield Acted(figure.id, action, target.id, steps, setback, fate == "miss")
    if fate == "hit":
        yield from hurt(now, Hurt(target.id, 0, amount=amount, by=figure.id, deed=name, kind=kind))
        yield from drop_out(now, "free")
    elif fate == "stopped" and target.members > 1:
        yield Struck(target.id, 1)
    elif fate == "stopped":
        yield from put_out(now, target, why=_LEAVES.get(action, ""))
        yield from drop_out(now, "free")
    elif fate == "hindered":
        yield Hindered(target.id)
    else:
        yield from gain(now, target.id, -setback)
    stopped = fate in ("stopped", "hit") and not now.state.figures[target.id].in_chase
    if not (stopped and target.id == opponent.id):
        yield from gain(now, figure.id, -1)
    return None
