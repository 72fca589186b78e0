"""Deeds that changed the chase, each told with what came of it. A miss changed nothing."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from chasemat.core import events as ev
from chasemat.core.effects import NOTHING
from chasemat.core.phrases import the
from chasemat.core.scenario import Side
from chasemat.core.state import Figure, State, other_side
from chasemat.play.turning_points.point import (
    WORTH,
    Happening,
    TurningPoint,
    deed_worth,
    is_known,
    with_results,
)
from chasemat.play.turning_points.wording import are_many, names, together
from chasemat.rules import PRONE, Did, Dropped, Split, board_of, deed_phrase, mount_of

_UNSEEN = 1.5  # less for a deed whose result this view never learned
_TELLING = 0.5  # more for one that struck the other side


def deeds(played: Sequence[Happening]) -> Iterator[TurningPoint]:
    """Each that did something to a figure. One that puts it out of the chase is told by that event."""
    for place, each in enumerate(played):
        if not isinstance(did := each.told.event, Did):
            continue
        results = _own_step(with_results(played, place))
        before, aimed_at = _singled_out(did, results)
        was, now = before.figures, results[-1].after.figures
        targets = [who for who in aimed_at if who in now]
        touched = [who for who in targets if now[who].in_chase and _standing(now[who]) != _standing(was[who])]
        felled = any(not now[who].in_chase for who in targets)
        in_vain = did.kind == "shot" or did.effect == NOTHING or (did.tested and targets)
        if not touched and (felled or in_vain):
            continue
        whom = [was[who] for who in touched or targets]
        whom = [] if [figure.id for figure in whom] == [did.figure] else whom
        words = f"{was[did.figure].name} {_does(did, whom, bool(touched))}"
        results_of = {_result(was[who], now[who], each.after) for who in touched}
        if len(results_of) == 1 and (result := results_of.pop()) and not did.at_mounts:
            words += f", {'who' if whom else 'and'} {result[are_many(whom)]}"
        first = takewhile(lambda result: not _needs_its_cause(result), results)
        shown = [result for result in first if result.told.figure in touched and result.told.text] or [each]
        struck = any(was[who].side != was[did.figure].side for who in touched)
        worth = deed_worth(each.before, did.figure) + _TELLING * struck - _UNSEEN * (not targets)
        yield TurningPoint("deed", words, worth, shown[-1])


def _own_step(results: Sequence[Happening]) -> list[Happening]:
    """A deed is over at the end of the first page that leaves no question open."""
    last = next((each.page.number for each in results if not each.page.open), results[-1].page.number)
    return [each for each in results if each.page.number <= last]


def _singled_out(did: Did, results: Sequence[Happening]) -> tuple[State, list[int]]:
    """The state before a deed, and its targets, as if those whom it parts from a pack had been apart."""
    state, targets = results[0].before, list(did.targets)
    for each in results:
        if isinstance(split := each.told.event, Split) and split.pack in targets:
            state, targets[targets.index(split.pack)] = split.apply(state), split.new
    return state, targets


def _needs_its_cause(result: Happening) -> bool:
    """Whether it has a sentence of its own that names no doer, and so must follow that of the deed."""
    highlight = result.told.highlight
    return highlight is not None and highlight.weight in WORTH and highlight.by is None


def _does(did: Did, whom: Sequence[Figure], worked: bool) -> str:
    target = names(whom)
    if did.at_mounts and whom and all(figure.sheet.mount for figure in whom):
        target = f"the mounts of {target}" if are_many(whom) else f"{target}'s mount"
    return (
        f"hits {target}"
        if did.kind == "shot" and worked and whom
        else deed_phrase(did.kind, did.name, target)
    )


def _standing(figure: Figure) -> object:
    """All that a deed can change."""
    mount = mount_of(figure)
    harm = figure.wounds, figure.seems, mount.wounds, mount.seems, figure.fatigue, figure.sheet
    return figure.place, figure.held, figure.conditions, figure.loses_action, figure.next_check, harm


def _result(was: Figure, now: Figure, state: State) -> tuple[str, str] | None:
    """What a deed did, for one figure and for several, where its name may not say."""
    board = board_of(state.scenario)
    if (fallen := was.members - now.members) > 0:
        return f"loses {fallen} of its number", f"lose {fallen} of their number"
    if now.held > was.held:
        return "is held", "are held"
    if steps := board.lead(now, was):
        verb = "gain" if steps > 0 else "lose"
        length = board.ground(abs(steps))
        return f"{verb}s {length}", f"{verb} {length}"
    if any(each.condition.name == PRONE and each not in was.conditions for each in now.conditions):
        return "falls prone", "fall prone"
    return None


def meetings(played: Sequence[Happening]) -> dict[int, list[Happening]]:
    """For each place in the list at which a thing is dropped, the other side's rolls to pass it."""
    rolls = [
        each for each in played if isinstance(check := each.told.event, ev.Checked) and check.at is not None
    ]
    return {
        place: [
            roll
            for roll in rolls
            if roll.order > each.order and _meets(roll, drop, each.after.figures[drop.figure].side)
        ]
        for place, each in enumerate(played)
        if isinstance(drop := each.told.event, Dropped)
    }


def _meets(roll: Happening, drop: Dropped, dropped_by: Side) -> bool:
    check = roll.told.event
    assert isinstance(check, ev.Checked) and check.at is not None
    figure = roll.before.figures[check.figure]
    if drop.before is not None:
        return drop.obstacle in figure.hurdles[:1]
    there = roll.before.obstacle_at(check.at, check.way)
    lies = there is not None and (there.place, there.name) == (drop.obstacle.place, drop.obstacle.name)
    return lies and figure.side != dropped_by


def drops(played: Sequence[Happening], met: Mapping[int, Sequence[Happening]]) -> Iterator[TurningPoint]:
    """Each thing that was dropped, with all whom it held up. It is told alone if they are unseen."""
    for place, rolls in met.items():
        each = played[place]
        drop = each.told.event
        assert isinstance(drop, Dropped)
        doer, it = each.after.figures[drop.figure], the(drop.obstacle.name)
        worth = deed_worth(each.after, doer.id)
        if stopped := [roll for roll in rolls if roll.told.highlight]:
            words = together(stopped, stopped[0].told.captions[0])
            owned = f"{doer.name}'s {it[4:]}" if it.startswith("the ") else f"{it}, left by {doer.name}"
            at_first = [roll for roll in stopped if roll.after.round == stopped[0].after.round]
            yield TurningPoint("deed", owned.join(words.rsplit(it, 1)), worth + _TELLING, at_first[-1])
        elif not rolls and any(_has_unseen(later.after, other_side(doer.side)) for later in played[place:]):
            yield TurningPoint("deed", each.told.captions[0], worth - _UNSEEN, each)


def _has_unseen(state: State, side: Side) -> bool:
    return any(not (figure.seen or is_known(figure)) for figure in state.in_chase(side))
