"""A deed as a game or a sheet describes it, before anybody does it."""

from typing import Literal

from chasemat.core.checks import Check
from chasemat.core.creatures import Mind
from chasemat.core.effects import NOTHING, Effect
from chasemat.core.frozen import Frozen

DeedKind = Literal["shot", "spell", "other"]
Cost = Literal["action", "bonus action", "nothing"]

MOST_DEEDS = 10  # on one sheet


class Trial(Frozen):
    """The roll that says whether a deed works. Exactly one of its first three fields is given."""

    attack: int | None = None  # the doer's bonus, against each target's armour class
    check: Check = ()  # the doer's, once for all the targets
    save: Check = ()  # each target's
    again: Check = ()  # what a target rolls on each of its turns, to be rid of the deed's condition

    @property
    def dc(self) -> int | None:
        return next((way.dc for way in self.check + self.save if not way.under), None)

    def with_dc(self, dc: int) -> "Trial":
        check, save, again = (
            tuple(way if way.under else way.replace(dc=dc) for way in ways)
            for ways in (self.check, self.save, self.again)
        )
        return Trial(self.attack, check, save, again)


class ReadyDeed(Frozen):
    kind: DeedKind
    name: str
    effect: Effect = NOTHING  # when it works
    helps: bool = False  # it is meant for friends
    targets: int = 1  # how many it usually has. With 0 it is for the doer alone
    cost: Cost = "action"
    trial: Trial | None = None  # with none, it always works
    otherwise: Effect = NOTHING  # after a miss, a failed check or a save that is made
    leaves: str = ""  # the word beside a figure that it puts out, such as "Asleep"
    suits: tuple[Mind, ...] = ()  # the only minds that are suggested as its targets; empty is all of them
    range: int = 0  # the feet that it reaches, or the yards where the scale is yards; 0 is any distance
    area: int = 0  # how far its suggested targets may be from the first, in the same unit; 0 is any distance

    def named(self, name: str) -> "ReadyDeed":
        """A copy with this name, which its conditions have too."""
        return self.replace(name=name, effect=self.effect.named(name), otherwise=self.otherwise.named(name))
