"""The deeds that a player can propose for a figure. Nothing happens until the GM allows one."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from chasemat.core.creatures import could_ride
from chasemat.core.deeds import ReadyDeed
from chasemat.core.phrases import capital, listed
from chasemat.core.scenario import Obstacle
from chasemat.core.state import Figure, State
from chasemat.files.scenario.deed_keys import ready_deeds
from chasemat.files.scenario.obstacle_keys import droppable
from chasemat.phones import messages as sent
from chasemat.rules import (
    DEED_GLYPHS,
    LOOSE,
    board_of,
    can_carry,
    deed_outcome,
    game_of,
    outcome_words,
    rules_of,
)

_GROUPS = {"shot": "Shoot", "spell": "Cast", "other": "Other"}
_OWN, _TOGETHER, _SADDLE = "Yours", "Carry", "Ride"


class Offer(NamedTuple):
    shown: sent.Deed
    what: ReadyDeed | Obstacle | Literal["carry", "ride", "part", "words", "mount", "mount again", "dismount"]

    @property
    def does(self) -> str:
        """For the GM, who has it done in one click."""
        return "It is told, and has no effect" if self.what == "words" else self.shown.detail


class Proposal(NamedTuple):
    figure: str
    offer: Offer
    targets: tuple[str, ...]
    name: str

    @property
    def words(self) -> str:
        what, whom = self.offer.what, listed(self.targets)
        if isinstance(what, Obstacle):
            return f"Drop {self.name}"
        joint = " " if what in ("carry", "ride") else " on "
        return f"{self.name}{joint}{whom}" if self.targets not in ((), (self.figure,)) else self.name


def offers(state: State, figure: Figure) -> Iterator[Offer]:
    """`state` is the table's."""
    rules, board = rules_of(state.scenario), board_of(state.scenario)
    seen = [each for each in state.figures.values() if each.in_chase and each.seen]
    seen.sort(key=lambda each: (not each.in_view, board.between(each, figure)))
    friends = tuple(each.name for each in seen if each.side == figure.side)
    foes = tuple(each.name for each in seen if each.side != figure.side)

    for group, deed in _deeds(state, figure):
        if targets := (figure.name,) if not deed.targets else friends if deed.helps else foes:
            does, most = capital(deed_outcome(deed, rules, board)), min(deed.targets or 1, len(targets))
            key, glyph = f"{group}/{deed.name}", DEED_GLYPHS[deed.kind]
            yield Offer(sent.Deed(key, group, deed.name, does, glyph, targets, 1, most), deed)
    anybody = (*foes, *friends)
    shown = sent.Deed("words", _GROUPS["other"], "Something else", "Say what you try", "pencil")
    yield Offer(shown.replace(targets=anybody, most=len(anybody), worded=True), "words")

    if figure.side == "fleeing" or any(f.side != figure.side and board.lead(figure, f) > 0 for f in seen):
        for obstacle in droppable(game_of(state.scenario)):
            does = capital(outcome_words(obstacle.failure or rules.FAILURE, rules, board))
            yield Offer(sent.Deed(f"Drop/{obstacle.name}", "Drop", obstacle.name, does, "drop"), obstacle)

    team = state.team(figure.id)
    if near := tuple(each.name for each in seen if can_carry(board, figure, each) and each.id not in team):
        yield Offer(sent.Deed("carry", _TOGETHER, "Carry", "", "carry", near, 1, len(near)), "carry")
    if near := tuple(each.name for each in seen if can_carry(board, each, figure) and each.id not in team):
        yield Offer(sent.Deed("ride", _TOGETHER, "Be carried by", "", "carry", near, 1, 1), "ride")
    if len(team) > 1:
        yield Offer(
            sent.Deed("part", _TOGETHER, "Put down" if figure.passengers else "Get down", "", "down"), "part"
        )
    yield from _saddle(figure)


def _saddle(figure: Figure) -> Iterator[Offer]:
    if figure.sheet.mount:
        yield Offer(sent.Deed("dismount", _SADDLE, "Dismount", "", "horse"), "dismount")
    elif figure.status != "hiding":
        if loose := LOOSE.of(figure):
            yield Offer(sent.Deed("mount again", _SADDLE, "Mount again", loose.name, "horse"), "mount again")
        if could_ride(figure.sheet.mind, figure.sheet.hands):
            yield Offer(sent.Deed("mount", _SADDLE, "Mount", "The GM picks the mount", "horse"), "mount")


def _deeds(state: State, figure: Figure) -> Iterator[tuple[str, ReadyDeed]]:
    """Each with its group, the figure's own first. A shot with no roll is a ruling, and is left out."""
    yield from ((_OWN, deed) for deed in figure.sheet.deeds)
    own = {deed.name for deed in figure.sheet.deeds}
    for deed in ready_deeds(game_of(state.scenario)):
        if deed.name not in own and (deed.trial or deed.kind != "shot"):
            yield _GROUPS[deed.kind], deed
