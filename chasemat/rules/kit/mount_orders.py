"""The GM's orders to mount and to dismount."""

from chasemat.core.events import event
from chasemat.core.scenario import Sheet
from chasemat.rules.kit.deeds import Order
from chasemat.rules.kit.effects import is_on
from chasemat.rules.kit.mounts import leave_the_saddle, mount
from chasemat.rules.protocol import Now, Play


@event
class Mount(Order):
    """Each figure gets a mount of its own. It costs nothing before the first round."""

    figures: tuple[int, ...]
    sheet: Sheet | None = None  # None: each takes the mount that it had left

    def carry_out(self, now: Now) -> Play[None]:
        for each in self.figures:
            if is_on(now, each) and now.state.figures[each].status == "running":
                yield from mount(now, each, self.sheet, free=not now.state.round)


@event
class Dismount(Order):
    figures: tuple[int, ...]

    def carry_out(self, now: Now) -> Play[None]:
        for each in self.figures:
            if is_on(now, each) and now.state.figures[each].sheet.mount:
                yield from leave_the_saddle(now, each, "dismounts")
