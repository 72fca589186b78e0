"""What the selected figures can do, or have done to them."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple, Protocol

from chasemat.core.creatures import could_ride
from chasemat.core.deeds import DeedKind, ReadyDeed
from chasemat.core.phrases import capital
from chasemat.core.prompts import Choice
from chasemat.core.scenario import MOST_FIGURES, Sheet
from chasemat.core.state import Figure, other_side
from chasemat.files.scenario.keyed import Options
from chasemat.play import deeds, edits
from chasemat.play.commands import Edit
from chasemat.rules import DEED_GLYPHS, LOOSE, Drop, deed_outcome, mount_of
from chasemat.ui.dialogs.dialog import Pick, ask
from chasemat.ui.forms.mounts import choose_mount
from chasemat.ui.screens.chase import figure_editor
from chasemat.ui.screens.chase.deeds.aiming import Aiming
from chasemat.ui.screens.chase.deeds.carrying import Carrying, companions
from chasemat.ui.screens.chase.deeds.doing import Doing
from chasemat.ui.screens.chase.deeds.drops import Drops
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.screens.chase.selection import at_hand, named
from chasemat.ui.screens.edit_forms import open_short_cut

COLUMNS = 5
_SPARE = 3  # the fewest cells that are kept for what comes and goes
_MOST_LISTED = 24  # of a pack, to split off or to strike at once


class Panels(Protocol):
    """What a menu may ask for."""

    chase: LiveChase
    aimed_at: Collection[int]  # targets that were picked before the doer

    def open(self, figures: Collection[int], aimed_at: Collection[int] = ()) -> None: ...
    def ask_who(self, aimed_at: Collection[int] = ()) -> None: ...
    def aim(self, aiming: Aiming) -> None: ...
    def close(self) -> None: ...


class Offer(NamedTuple):
    label: str
    do: Callable[[], object]
    glyph: str = ""
    tip: str = ""
    chosen: bool = False
    enabled: bool = True


def offers(panels: Panels, figures: list[Figure]) -> list[list[Offer]]:
    """The menu's rows. Whatever comes and goes is at the end, so that no other button moves."""
    if len(figures) > 1:
        first, rest = list(_for_a_crowd(panels, figures)), list(_again(panels, figures))
    else:
        first, rest = list(_deeds(panels, figures[0])), list(_after(panels, figures[0]))
    usual, rare = _intents(panels, figures)
    lasting = [*usual[COLUMNS:], *_lasting(panels, figures)]
    room = COLUMNS if len(lasting) <= COLUMNS - _SPARE else 2 * COLUMNS
    last = [*lasting, *rare, *rest]
    if len(last) > room:
        picks = [Pick(each.label, each.do, "", each.glyph, chosen=each.chosen) for each in last[room - 1 :]]
        last[room - 1 :] = [Offer("More…", partial(ask, panels.chase.app, named(figures), picks), "down")]
    own = list(_own(panels, figures[0])) if len(figures) == 1 else []
    return [*_rows(own, len(own)), first, usual[:COLUMNS], *_rows(last, room)]


def _rows(row: list[Offer], room: int) -> list[list[Offer]]:
    return [row[start : start + COLUMNS] for start in range(0, room, COLUMNS)]


def _own(panels: Panels, figure: Figure) -> Iterator[Offer]:
    for deed in figure.sheet.deeds:
        tip = capital(deed_outcome(deed, panels.chase.rules, panels.chase.board))
        begin = partial(_begin, panels, figure, deed, panels.aimed_at)
        yield Offer(f"{deed.name}…", begin, DEED_GLYPHS[deed.kind], tip)


def _sends(panels: Panels, make: Callable[..., Edit], *arguments: object) -> Callable[[], None]:
    def send() -> None:
        panels.chase.send(make(*arguments))
        panels.close()

    return send


def _deeds(panels: Panels, figure: Figure) -> Iterator[Offer]:
    chase = panels.chase

    def do(kind: DeedKind) -> Callable[[], None]:
        return lambda: panels.aim(Doing(chase, figure, panels.close, kind, panels.aimed_at))

    def drop() -> None:
        chase.app.open_dialog(Drops(chase, figure, panels.close))

    def carry() -> None:
        panels.aim(Carrying(chase, figure, panels.close))

    tip = "Leave food, gold, caltrops or the like for those behind it"
    yield Offer("Drop…", drop, "drop", tip, enabled=_is_followed(chase, figure))
    yield Offer("Shoot…", do("shot"), "target", "At anybody, with the range")
    yield Offer("Cast…", do("spell"), "spell", "A ready-made spell, or your own")
    yield Offer("Other…", do("other"), "star", "Anything else: give it a name and an effect")
    can_carry = bool(companions(chase, figure) or companions(chase, figure, True) or figure.passengers)
    yield Offer("Carry…", carry, "carry", "Carry somebody who is near, or be carried", enabled=can_carry)


def _short_cut(panels: Panels, figure: Figure) -> None:
    panels.close()
    panels.chase.open_editor(partial(open_short_cut, figure=figure.id))


def _is_followed(chase: LiveChase, figure: Figure) -> bool:
    opponents = (each for each in at_hand(chase) if each.side == other_side(figure.side))
    return figure.side == "fleeing" or any(chase.board.lead(figure, each) > 0 for each in opponents)


def _intents(panels: Panels, figures: list[Figure]) -> tuple[list[Offer], list[Offer]]:
    """The intents that all of these figures always have, and those that they have only for now.

    The table is not shown the other side's, and what the open question offers is not offered twice.
    """
    chase, state = panels.chase, panels.chase.state
    movers = [figure for figure in figures if figure.takes_turns]
    if not movers or not all(chase.shows_secrets or state.is_players(figure.side) for figure in movers):
        return [], []
    first, *others = (chase.rules.intents(state, figure) for figure in movers)
    plain = movers[0].replace(seen=True, intent=None, conditions=())
    always = chase.rules.intents(state.replace(sight=None), plain)
    usual, rare = list[Offer](), list[Offer]()
    asked = chase.prompt if len(figures) == 1 and isinstance(chase.prompt, Choice) else None
    beside = {option.label for option in asked.options} if asked and asked.figure == figures[0].id else set()
    for intent in first:
        if all(intent in each for each in others) and intent.label not in beside:
            do = _sends(panels, deeds.intend, state, [figure.id for figure in movers], intent.value)
            chosen = all(_means_to(chase, figure) == intent.value for figure in movers)
            (usual if intent in always else rare).append(Offer(intent.label, do, intent.glyph, chosen=chosen))
    return usual, rare


def _means_to(chase: LiveChase, figure: Figure) -> str:
    return figure.intent or chase.rules.auto_intent(chase.state, figure) or ""


def _lasting(panels: Panels, figures: list[Figure]) -> Iterator[Offer]:
    """What a figure is offered for as long as its sheet stays the same."""
    chase, figure = panels.chase, figures[0]
    if len(figures) > 1:
        return
    if figure.hp is not None:
        label, tip = f"HP {figure.hp}/{figure.sheet.hp}", "Change its hit points"
        yield Offer(label, partial(figure_editor.open_hp, chase, figure.id), "heart", tip)
    if figure.members > 1 or not chase.state.is_players(figure.side):
        yield from _morale(panels, [figure])
    if chase.shows_secrets and chase.rules.KEYS.uses("ways"):
        cut, tip = partial(_short_cut, panels, figure), "A new way from where it stands"
        yield Offer("Short cut…", cut, "fork", tip, enabled=figure.way is None)
    yield from _saddle(panels, figures)
    if figure.sheet.mount and (mount := mount_of(figure)).hp is not None:
        change = partial(figure_editor.open_hp, chase, figure.id, of_mount=True)
        yield Offer(f"Mount {mount.hp}/{mount.sheet.hp}", change, "heart", "Change its mount's hit points")


def _saddle(panels: Panels, figures: list[Figure]) -> Iterator[Offer]:
    """One button, which mounts those who are on foot, or else has them all dismount."""
    chase, state = panels.chase, panels.chase.state
    if not all(chase.shows_secrets or state.is_players(each.side) for each in figures):
        return
    riders = [each.id for each in figures if each.sheet.mount]
    walkers = [
        f for f in figures if not f.sheet.mount and (LOOSE.of(f) or could_ride(f.sheet.mind, f.sheet.hands))
    ]
    ids = [each.id for each in walkers]

    def take(sheet: Sheet | None) -> None:
        _sends(panels, deeds.mount, state, ids, sheet)()

    if walkers:
        own = [Pick("Mount again", partial(take, None), "the one left behind", "horse")]
        first = own if all(map(LOOSE.of, walkers)) else []
        options, title = Options.of(state.scenario), f"A mount for {named(walkers)}"
        yield Offer("Mount…", partial(choose_mount, chase.app, title, options, take, False, first), "horse")
    elif riders:
        yield Offer("Dismount", _sends(panels, deeds.dismount, state, riders), "horse")


def _after(panels: Panels, figure: Figure) -> Iterator[Offer]:
    """What follows from earlier deeds, and from being a pack."""
    if figure.passengers or figure.carrier is not None:
        label = "Put down" if figure.passengers else "Get down"
        yield Offer(label, _sends(panels, deeds.part, figure.id), "down")
    if figure.held:
        yield Offer("Set free", _sends(panels, deeds.set_free, figure.id), "run", "It is held no more")
    for condition, _ in figure.conditions:
        end = _sends(panels, deeds.end_condition, figure.id, condition.name)
        yield Offer(f"End {condition.name}", end, "cross")
    if figure.members > 1:
        if len(panels.chase.state.figures) < MOST_FIGURES:
            yield Offer("Split…", partial(_ask_how_many, panels, figure, "break away", deeds.split), "pack")
        yield Offer("Strike…", partial(_ask_how_many, panels, figure, "are out", deeds.strike), "minus")
    yield from _again(panels, [figure])


def _ask_how_many(panels: Panels, pack: Figure, what: str, deed: Callable[..., Edit]) -> None:
    app, counts = panels.chase.app, range(1, min(_MOST_LISTED + 1, pack.members))
    picks = [Pick(str(count), _sends(panels, deed, panels.chase.state, pack.id, count)) for count in counts]
    ask(app, f"{pack.name}: how many of the {pack.members} {what}?", picks, cell=220)


def _morale(panels: Panels, figures: list[Figure]) -> Iterator[Offer]:
    if not panels.chase.rules.KEYS.shows("morale") and not any(each.sheet.morale for each in figures):
        return
    tip = "One roll of 2d6. Whoever's morale is lower gives up; it is 7 where a sheet has none."
    roll = _sends(panels, deeds.roll_morale, panels.chase.state, [figure.id for figure in figures])
    yield Offer("Morale", roll, "morale", tip)


def _for_a_crowd(panels: Panels, figures: list[Figure]) -> Iterator[Offer]:
    state, ids = panels.chase.state, [figure.id for figure in figures]
    tip = "Shoot or cast at these, or rule an effect"
    yield Offer("Target…", partial(panels.ask_who, ids), "target", tip)
    yield from _morale(panels, figures)
    yield Offer("Give up", _sends(panels, deeds.give_up, state, ids), "lost", "A quarry that does is caught")
    if panels.chase.shows_secrets:
        yield Offer("Remove", _sends(panels, edits.remove_figures, state, ids), "bin", "As if never there")
    yield from _saddle(panels, figures)


def _again(panels: Panels, figures: list[Figure]) -> Iterator[Offer]:
    """Recent deeds. A figure on the doer's side repeats one itself, and any others become its targets."""
    chase, state = panels.chase, panels.chase.state
    able, lone = {each.id for each in at_hand(chase)}, figures[0] if len(figures) == 1 else None
    for deed in reversed(deeds.recent(chase.update.moment, shows_secrets=chase.shows_secrets)):
        if isinstance(deed, Drop):
            if lone and _is_followed(chase, lone):
                drop = _sends(panels, partial(deeds.drop, free=deed.free), state, lone.id, deed.obstacle)
                yield Offer(deed.obstacle.name, drop, "drop", f"{lone.name} leaves it behind")
            continue
        doer = None if deed.figure is None else state.figures.get(deed.figure)
        sides = {state.figures[each].side for each in deed.targets if each in state.figures}
        ready = deed.ready(helps=bool(doer and sides == {doer.side}))
        result, glyph = deed_outcome(ready, chase.rules, chase.board), DEED_GLYPHS[deed.kind]
        if lone and doer and lone.side == doer.side:
            if all(each.name != deed.name for each in lone.sheet.deeds):
                again: Callable[[], None] = partial(_begin, panels, lone, ready, panels.aimed_at)
                yield Offer(f"{deed.name}…", again, glyph, f"Again: {result}")
        elif (deed.figure is None or deed.figure in able) and {each.side for each in figures} <= sides:
            ids = [each.id for each in figures]
            tip = f"Again{f', by {doer.name},' if doer else ''} on {named(figures)}: {result}"
            if ready.trial or ready.effect.damage:  # the table may have rolled it
                yield Offer(f"{deed.name}…", partial(_begin, panels, doer, ready, ids), glyph, tip)
            else:
                do = partial(deeds.perform, members=deed.members, at_mounts=deed.at_mounts)
                yield Offer(deed.name, _sends(panels, do, state, deed.figure, ready, ids), glyph, tip)


def _begin(panels: Panels, doer: Figure | None, deed: ReadyDeed, at: Collection[int]) -> None:
    doing = Doing(panels.chase, doer, panels.close, deed.kind, ())
    doing.take(deed)
    if at:
        doing.aim(at)
    panels.aim(doing)
