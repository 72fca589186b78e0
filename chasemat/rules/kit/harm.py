"""Damage and hit points: the roll, what it does to a figure or a pack, and how much the table is told."""

from collections import Counter

from chasemat.core.deeds import DeedKind
from chasemat.core.dice import Modifier
from chasemat.core.effects import Damage
from chasemat.core.events import Checked, Event, Moved, StatusChanged, event
from chasemat.core.phrases import the
from chasemat.core.prompts import Roll, Rolled, called
from chasemat.core.state import Figure, Harm, How, State
from chasemat.rules.kit.conditions import ConditionEnded
from chasemat.rules.kit.contact import conclude
from chasemat.rules.kit.packs import Split, Struck
from chasemat.rules.kit.words import faced
from chasemat.rules.protocol import Now, Play
from chasemat.rules.told import Context, Dice, Mark, News, OwnEvent, Told

DAMAGE = "damage"  # the purpose of its roll
HARM_WORDS: dict[Harm, str] = {"": "unhurt", "hurt": "hurt", "half": "at half", "down": "down"}


@event
class DamageRolled(OwnEvent):
    figure: int  # who rolled: the doer of a deed, or else the one who is hurt
    target: int
    key: str
    damage: Damage
    faces: tuple[int, ...]  # empty when the table called the total
    total: int

    def tell(self, context: Context) -> Told:
        faces = f": {' '.join(map(str, self.faces))}" if self.faces else ", as called"
        whole = f"Damage {self.total} ({self.damage}{faces})"
        labels = whole, f"Damage {self.total}", f"Dmg {self.total}", str(self.total)
        answer = "" if self.faces else called(self.total)
        dice = Dice(self.key, "Damage", self.damage.sides, self.faces, (whole,), whole, labels, "heart")
        return context.by(self.figure, self, dice=dice.replace(answer=answer, summed=True))


@event
class Hurt(OwnEvent):
    """A figure takes damage or, with no `blow`, has its wounds set."""

    figure: int
    wounds: int  # its new total
    blow: bool = False
    amount: int | None = None  # None where the table may not know it
    by: int | None = None
    deed: str = ""
    kind: DeedKind = "other"
    seems: Harm = ""  # in place of `wounds`, for a figure whose numbers the table does not have
    # A pack's `other_wounds`. None keeps them, but no worse than `wounds`.
    others: tuple[int, ...] | None = None

    def apply(self, state: State) -> State:
        others = self._others_after(state.figures[self.figure].other_wounds)
        return state.with_figure(self.figure, wounds=self.wounds, other_wounds=others, seems=self.seems)

    def _others_after(self, before: tuple[int, ...]) -> tuple[int, ...]:
        others = before if self.others is None else self.others
        return tuple(min(each, self.wounds) for each in others) if self.wounds else ()

    def victim(self, state: State) -> Figure:
        return state.figures[self.figure]

    def tell(self, context: Context) -> Told:
        figure, told = context.after.figures[self.figure], context.by(self.figure, self)
        left = hp_words(figure) if figure.hp is not None else HARM_WORDS[figure.harm]
        if not self.blow:
            if figure.harm == "down" or figure == context.before.figures[self.figure]:
                return told
            return told.replace(text=f"{'is' if figure.hp is None else 'has'} {left}")
        does = "is hurt" if self.amount is None else f"takes {self.amount} damage"
        # What follows a blow that brings anybody down says so.
        worse = figure.harm != "down" and (figure.hp is not None or figure.harm == "half")
        if figure.sheet.pack and figure.hp is None:
            left = f"one is {left}"
        elif self.others:
            left = pack_wounds_words(figure)
        text = f"{does} ({left})" if worse else does
        caption, chorus = f"{figure.name} {does}", "{} are hurt"
        if not self.deed and (cause := _failed_at(self.figure, context)):
            caption, chorus = f"{caption} at {the(cause)}", f"{chorus} at {the(cause)}"
        if self.by is not None and self.amount is not None:
            doer = doer_of(self.by, self.deed, self.kind, context)
            caption, chorus = f"{doer} hits {figure.name} for {self.amount}", f"{doer} hits {{}}"
        if isinstance(then := next(iter(context.later), None), Struck) and then.figure == figure.id:
            caption += ", and one falls" if then.members == 1 else f", and {then.members} fall"
        return told.replace(
            text=text,
            mark=Mark("heart", "Hit" if self.amount is None else f"Hit for {self.amount}", "bad"),
            captions=(caption,),
            chorus=chorus,
            news=News.BIG if self.deed else News.SETBACK,
            motion="stumble",
            seconds=0.4,
        )


def _failed_at(who: int, context: Context) -> str:
    """The name of the obstacle whose check the figure has just failed, if there is one."""
    for last, state in context.earlier():
        if isinstance(last, Checked) and last.figure == who and last.passed is False and last.at is not None:
            return faced(state, who, last.at, last.way).name
        if not isinstance(last, DamageRolled | Moved):
            break
    return ""


def doer_of(by: int, deed: str, kind: DeedKind, context: Context) -> str:
    """Who or what hits: "Ysolde" for a shot, and "Maelis's Fireball" for anything else."""
    return context.name(by) + ("" if kind == "shot" else f"'s {deed}")


def hp_words(figure: Figure) -> str:
    return f"{figure.hp} of {figure.sheet.hp} hit points"


def pack_wounds_words(pack: Figure, unit: str = " hp") -> str:
    """Such as "one at 2 hp, 3 at 7 hp", for a pack that has hit points."""
    left = Counter((pack.sheet.hp or 0) - each for each in pack.members_wounds)
    return ", ".join(f"{'one' if many == 1 else many} at {hp}{unit}" for hp, many in left.items())


def harm_badges(figure: Figure) -> list[Mark]:
    """An unhurt figure has none."""
    if not figure.harm:
        return []
    words = f"{figure.hp}/{figure.sheet.hp}" if figure.hp is not None else f"−{figure.wounds}"
    words = words if figure.wounds else HARM_WORDS[figure.harm].capitalize()
    return [Mark("heart", words, "notable" if figure.harm == "hurt" else "bad")]


def harm_lines(figure: Figure) -> list[str]:
    """For its tip."""
    if not figure.harm:
        return []
    if figure.sheet.hp and figure.members_wounds[1:]:
        return [f"They have {figure.sheet.hp} hit points each, with {pack_wounds_words(figure)}"]
    words = f"has {hp_words(figure)}" if figure.hp is not None else f"has taken {figure.wounds} damage"
    words = words if figure.wounds else f"is {HARM_WORDS[figure.harm]}"
    return [f"{'One of them' if figure.sheet.pack else 'It'} {words}"]


def roll_damage(
    now: Now, roller: int, target: int, damage: Damage, about: str = "", insists: bool = False
) -> Play[int]:
    """The whole total, before any halving. A deed's damage is `about` it, and is not a routine roll."""
    if not damage.dice:
        return damage.plus
    rolled: Rolled = yield Roll(
        roller,
        DAMAGE,
        damage.sides,
        damage.dice,
        modifiers=(Modifier(DAMAGE, damage.plus),) if damage.plus else (),
        routine=not about,
        label="Damage",
        about=about,
        serial=now.serial,
        summed=True,
        insists=insists,
    )
    total = max(0, sum(rolled.faces) + damage.plus if rolled.total is None else rolled.total)
    yield DamageRolled(roller, target, rolled.key, damage.replace(half=False), rolled.faces, total)
    return total


def spread(figure: Figure, amount: int, members: int) -> tuple[tuple[int, ...], int]:
    """Each hurt member's wounds, and how many fall, if so many take this damage, the worst hurt first."""
    hp, before = figure.sheet.hp, figure.members_wounds
    if not hp:
        return (figure.wounds + amount, *before[1:]), 0
    touched = (*before, *[0] * figure.members)[: min(members, figure.members)]
    after = (*(min(hp, each + amount) for each in touched), *before[len(touched) :])
    return after, after.count(hp)


def hurt(now: Now, blow: Hurt, members: int = 1) -> Play[None]:
    """Deal a blow's `amount`. In a pack each of `members` takes it, the worst hurt first."""
    figure, amount = now.state.figures[blow.figure], blow.amount
    if not amount:
        return
    after, fallen = spread(figure, amount, members)
    yield blow.replace(wounds=after[0], others=after[1:] or None, blow=True)
    if fallen >= figure.members:
        yield from put_out(now, figure, "down")
        return
    if fallen:
        yield Struck(figure.id, fallen)
    for condition, _ in figure.conditions:
        if condition.wakes:
            yield ConditionEnded(figure.id, condition.name)


def put_out(now: Now, figure: Figure, how: How = "stopped", why: str = "") -> Play[None]:
    yield StatusChanged(figure.id, figure.defeat, how, why=why)
    yield from conclude(now)


def seeming(truth: Figure, shown: Figure, state: State, kind: type[Hurt] = Hurt) -> list[Event]:
    """What brings the table's idea of a figure's harm up to date, where it has none of its numbers."""
    changed = truth.harm != shown.harm and not state.is_players(truth.side)
    return [kind(truth.id, 0, seems=truth.harm)] if changed else []


def thinning_for_table(event: Struck | Split, truth: State, table: State) -> list[Event]:
    """Once the worst hurt have left a pack, the table sees how hurt the rest look."""
    pack = event.pack if isinstance(event, Split) else event.figure
    if not truth.figures[pack].in_view:
        return []
    return [event, *seeming(event.apply(truth).figures[pack], event.apply(table).figures[pack], truth)]


def harm_for_table(event: DamageRolled | Hurt, truth: State, table: State) -> list[Event]:
    """The players know the damage that they deal and take. Of the other side they see only how it looks."""

    def ours(who: int | None) -> bool:
        return who is not None and truth.is_players(truth.figures[who].side)

    if not truth.figures[event.figure].in_view:
        return []
    if isinstance(event, DamageRolled):
        known = truth.figures[event.target].seen and (ours(event.figure) or ours(event.target))
        return [event] if known else []
    if event.by is not None and not truth.figures[event.by].in_view:
        event = event.replace(by=None, deed="", kind="other")
    if ours(event.figure):
        return [event]
    after = event.victim(event.apply(truth))
    if not event.blow:
        return seeming(after, event.victim(table), truth, type(event))
    return [
        event.replace(
            wounds=0, others=None, seems=after.harm, amount=event.amount if ours(event.by) else None
        )
    ]
