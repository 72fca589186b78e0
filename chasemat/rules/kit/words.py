"""The telling of the events that rule sets share."""

from chasemat.boards import Board
from chasemat.core import events as ev
from chasemat.core.outcome import COLD, fate, fate_of_many, headline
from chasemat.core.phrases import listed, signed
from chasemat.core.scenario import Obstacle
from chasemat.core.state import ENGAGED, Figure, State
from chasemat.rules.kit import events as kit
from chasemat.rules.kit.route_events import the_way
from chasemat.rules.told import Context, Dice, Mark, News, Told, Weight

_OTHER_WAYS = {
    "gives up": ("has had enough", "gives up the chase"),
    "is left behind": ("cannot keep up", "drops out of the chase"),
    "outruns the pursuit": ("leaves them all behind", "gets clean away"),
}
_COUNTED_DOWN = 3  # the last rounds on a clock
_OFF = "And they're off!", "The chase is on!", "Away they go!"
_ON = "Round {number} begins, with {gap}", "Into round {number}, with {gap}"


def tell(event: ev.Event, context: Context) -> Told:
    return _of_the_chase(event, context) or _of_cards(event, context) or _of_the_gm(event, context)


def next_event(context: Context) -> ev.Event | None:
    """The one that comes next on the page, apart from what it brings into view."""
    return next((each for each in context.later if not isinstance(each, ev.Revealed)), None)


def faced(state: State, who: int, at: int, way: str | None) -> Obstacle:
    """The table numbers dropped things in its own way, but they are met in the order of their dropping."""
    hurdles = state.figures[who].hurdles
    found = next((each for each in hurdles if each.at == at), None) or state.obstacle_at(at, way)
    return found or next(iter(hurdles), Obstacle(at, "an obstacle"))


def where(board: Board, at: int, way: str | None) -> str:
    return board.where(at) + (f" ({way})" if way else "")


def steps_moved(who: int, context: Context) -> int:
    """How far this event has put a figure forward, or across ways how much further on it has put it."""
    was, now = context.before.figures[who], context.after.figures[who]
    if was.way == now.way:
        return context.board.steps_to(was, now.at)
    run = context.board.gap_between(context.after, was, now)
    return context.board.lead(now, was) if run is None else run


def _of_the_chase(event: ev.Event, context: Context) -> Told | None:
    figures, board = context.after.figures, context.board
    match event:
        case ev.RoundBegan(number):
            clock, left = context.after.clock, context.after.rounds_left
            if clock and left and left <= _COUNTED_DOWN:
                when = "after this round" if left == 1 else f"in {left} rounds"
                return Told(
                    event, captions=(f"{clock.name.rstrip('.!') or 'Time is up'} {when}",), news=News.ROUTINE
                )
            on = tuple(each.format(number=number, gap=_gap_words(context.after, board)) for each in _ON)
            return Told(event, captions=_OFF if number == 1 else on, news=News.ROUTINE)
        case ev.Moved(who):
            return context.by(who, event).replace(seconds=0.4)
        case ev.Met(pursuer, quarry):
            if context.after.turn == quarry:
                told = context.by(quarry, event, f"runs into {figures[pursuer].name}")
            else:
                told = context.by(pursuer, event, f"catches up with {figures[quarry].name}")
            seized = isinstance(then := next_event(context), ev.StatusChanged) and then.status == "caught"
            mark = Mark("warning", "Contact!", "notable")
            hunter, hunted = figures[pursuer].name, figures[quarry].name
            closer = f"{hunter} is right on top of {hunted}", f"{hunter} has {hunted} within reach"
            told = told.replace(
                captions=(f"{told.subject} {told.text}", *closer), motion="contact", halts=True
            )
            return told.replace(text="" if seized else told.text, figure=quarry, mark=mark, seconds=0.4)
        case ev.SlippedBy(pursuer, quarry, outcome):
            hunter, hunted = figures[pursuer].name, figures[quarry].name
            told = Told(event, subject=hunter, figure=quarry, motion="leap")
            if outcome == "let pass":
                told = told.replace(text=f"lets {hunted} go").said(News.BIG, f"lets {hunted} go")
                return told.standing_out("contact")
            slips = f"{hunted} twists away from {hunter}", f"{hunted} tears loose from {hunter}"
            told = told.replace(captions=(*slips, f"{hunter} grabs at {hunted}, and misses"), news=News.BIG)
            return told.standing_out("contact")
        case ev.StatusChanged(who):
            return _of_status(event, figures[who], context)
        case ev.Reopened():
            return Told(event, "The chase is on again.", captions=("The chase is on again!",))
        case ev.Ended():
            return Told(event, seconds=0.7, halts=True)
        case ev.Revealed(_, zones, goal, ways):
            ahead = [*(zone.terrain for zone in zones), *(f"another way ({way.name})" for way in ways)] + (
                [goal.name] if goal else []
            )
            return Told(
                event,
                f"Now in view: {listed(ahead)}." if ahead else "",
            )
    return None


def _gap_words(state: State, board: Board) -> str:
    """As far as this view knows it."""
    quarry, gap = state.running("fleeing"), board.gap_in_view(state)
    pursuers = [figure for figure in state.running("pursuing") if figure.in_view]
    pair = board.nearest_pair(state, pursuers, quarry)
    if gap is None and pursuers and (shown := [figure.name for figure in quarry if figure.in_view]):
        return f"{listed(shown, 2)} in sight"
    if gap is None or pair is None:
        return "the quarry out of sight" if pursuers else "the pursuit out of sight"
    return board.gap_words(pair[2].name, gap)


def _of_status(event: ev.StatusChanged, figure: Figure, context: Context) -> Told:
    was, told = context.before.figures[figure.id], context.by(figure.id, event)
    if figure.status == "running":
        if was.status == "running":
            return told
        if was.in_chase:
            return told.replace(text="is out of cover").said(News.NOTABLE, "is out of cover")
        told = told.said(News.BIG, "is back in the chase").standing_out("out")
        return told.replace(text="is back in the chase", of_many="{} are back in the chase.")
    if figure.side == "pursuing" and figure.status in ENGAGED and figure.how != "joined":
        return told  # the quarry's event tells of it

    end = fate(figure, context.after)
    told = told.said(News.FINAL if figure.side == "fleeing" else News.BIG, end, *_OTHER_WAYS.get(end, ()))
    weight: Weight = (
        "out" if figure.side == "pursuing" else "escape" if figure.status == "escaped" else "catch"
    )
    told = told.standing_out(weight)
    if figure.status == "caught" and figure.partner is not None:
        holder = context.name(figure.partner)
        captions = (
            f"{holder} seizes {figure.name}",
            f"{holder} brings {figure.name} down",
            f"{holder} has {figure.name} at last",
        )
        return told.replace(text=f"seizes {figure.name}", subject=holder, captions=captions, motion="catch")
    if figure.how == "cold" and figure.status == "escaped" and headline(context.final) == COLD:
        return told.replace(text="is gone", of_many="{} are gone.")
    return told.replace(text=end, of_many=f"{{}} {fate_of_many(end, context.after)}.")


def _of_cards(event: ev.Event, context: Context) -> Told | None:
    match event:
        case kit.CardDrawn(who, key, face, sides, card):
            stop = "" if card.title.endswith((".", "!", "?")) else "."
            tip = f"{card.title}\n{card.text}\nCard {face} of the {sides} that were left."
            labels = card.title, card.title, card.title, ""
            dice = Dice(
                key, "Card", sides, (face,), (tip,), f"Card {face}: {card.title}", labels, "card", "notable"
            )
            return Told(
                event,
                f"Card: {card.title}{stop} {card.text}".strip(),
                figure=who,
                mark=Mark("card", "Card", "notable"),
                dice=dice if key else None,  # one that the GM picked has none
                captions=(
                    f"{context.name(who)} draws a card: {card.title}",
                    f"A twist for {context.name(who)}: {card.title}",
                    f"{context.name(who)} meets the unexpected: {card.title}",
                ),
                halts=True,
                seconds=1.4,
            )
        case kit.TightnessSet(tightness):
            return Told(event, f"The terrain is now {tightness}.")
        case kit.NextCheckSet(who, bonus) if bonus:
            return context.by(who, event, f"has {signed(bonus)} on the next check")
        case kit.Hindered(who):
            return context.by(who, event, "will lose the next action")
        case kit.ActionLost(who):
            told = context.by(who, event, "loses the action").said(News.NOTABLE, "is held up", "is hindered")
            return told.replace(mark=Mark("cross", "No action", "bad"), notes=("no action",))
    return None


def _of_the_gm(event: ev.Event, context: Context) -> Told:
    board = context.board
    match event:
        case ev.Placed(who, _, onto) if onto != context.before.figures[who].way:
            return Told(event, f"moves {context.name(who)} onto {the_way(onto)}", "The GM")
        case ev.Placed(who):
            steps = steps_moved(who, context)
            way = "back" if steps < 0 else "ahead"
            return Told(event, f"moves {context.name(who)} {board.length(abs(steps))} {way}", "The GM")
        case ev.FigureAdded(who):
            return (
                context.by(who, event, "joins the chase")
                .replace(chorus="{} join the chase")
                .said(News.NOTABLE, "joins the chase")
                .standing_out("out")
            )
        case ev.FigureRemoved(who):
            return Told(event, f"removes {context.name(who)}", "The GM")
        case ev.ObstaclePlaced(obstacle) if board.allows("obstacle"):
            words = f"puts {obstacle.name} {where(board, *obstacle.place)}"
            return Told(event, words, "The GM")
        case ev.ObstacleRemoved(at) if board.allows("obstacle"):
            return Told(event, f"clears the way {where(board, at, event.way)}", "The GM")
        case ev.ZoneSet(zone):
            start = f"From {board.place(zone.start)} the" if board.allows("zone") else "The"
            return Told(event, f"{start} land is {zone.terrain}{', and mapped' if zone.mapped else ''}.")
        case ev.WaySet(road):
            ends = f"from {board.place(road.start)} to {board.place(road.end)}"
            return Told(
                event, f"A way runs {ends}: {road.name}, {board.length(road.length)} of {road.land.terrain}."
            )
        case ev.WayRemoved(name):
            return Told(event, f"closes a way ({name})", "The GM")
        case ev.ClockSet(clock):
            return Told(
                event, f"The clock runs out after round {clock.rounds}." if clock else "The clock is off."
            )
        case ev.Noted(text):
            return Told(event, text, apart=True, captions=(text,))
        case ev.WeatherSet(weather):
            return Told(event, f"The weather is now {weather}.")
        case ev.GoalSet(goal) if board.allows("goal"):
            return Told(
                event, f"{goal.name} lies at {board.place(goal.at)}." if goal else "No goal is in view."
            )
    return Told(event)
