"""A deed with no roll to it, which is all that most tests need."""

from chasemat.core.deeds import ReadyDeed
from chasemat.core.effects import NOTHING
from chasemat.play import deeds


def plain_deed(state, figure, name, kind="other", targets=(), effect=None, *, free=False, members=None):
    deed = ReadyDeed(kind, name, effect or NOTHING, cost="nothing" if free else "action")
    return deeds.perform(state, figure, deed, targets, members=members)
