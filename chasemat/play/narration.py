"""The chase in plain sentences, for the log, the story and the Markdown export."""

from typing import NamedTuple

from chasemat.core import events as ev
from chasemat.core.scenario import RANGES, Side
from chasemat.core.state import State
from chasemat.core.terrain import FEET_PER_SPACE
from chasemat.play.history import Page
from chasemat.play.outcome import ending, fate, headline
from chasemat.play.phrases import counted, effect_words, listed, reckoning
from chasemat.rules.increments.attacks import range_and_reach


class Paragraph(NamedTuple):
    text: str
    heading: bool = False
    side: Side | None = None  # whose turn it tells of


def tell(page: Page) -> list[Paragraph]:
    """A paragraph for each turn, with a heading for a new round and for the end."""
    paragraphs: list[Paragraph] = []
    fresh = True
    for event, before, after in page.happenings():
        if isinstance(event, ev.RoundBegan):
            paragraphs.append(Paragraph(f"Round {event.round}", heading=True))
        elif isinstance(event, ev.Ended):
            paragraphs.append(Paragraph(headline(after), heading=True))
        elif text := sentence(event, before, after):
            if fresh:
                mover = after.figures.get(-1 if after.turn is None else after.turn)
                paragraphs.append(Paragraph(text, side=mover.side if mover else None))
            else:
                paragraphs[-1] = paragraphs[-1]._replace(text=f"{paragraphs[-1].text} {text}")
            fresh = False
            continue
        fresh = fresh or isinstance(event, ev.RoundBegan | ev.TurnBegan | ev.RoundEnded | ev.Ended)
    return paragraphs


def story(last_page: Page) -> list[Paragraph]:
    return [paragraph for page in reversed(list(last_page.back())) for paragraph in tell(page)]


def plain_story(last_page: Page) -> str:
    lines = [last_page.state.scenario.title]
    lines += [f"\n{each.text}" if each.heading else f"  {each.text}" for each in story(last_page)]
    return "\n".join(
        [*lines, *(f"  {line}" if last_page.state.over else f"\n{line}" for line in ending(last_page.state))]
    )


def sentence(event: ev.Event, before: State, after: State) -> str:
    """Empty for an event that needs no telling."""
    who = getattr(event, "figure", None)
    name = "" if who is None else (after.figures.get(who) or before.figures[who]).name
    return (
        _of_any_chase(event, name, before, after)
        or _of_the_track(event, name, before, after)
        or _of_increments(event, name, after)
        or _of_the_gm(event, name, after)
    )


def _of_any_chase(event: ev.Event, name: str, before: State, after: State) -> str:
    match event:
        case ev.Checked():
            return _of_a_check(event, name, after)
        case ev.Met(pursuer, quarry):
            return f"{after.figures[pursuer].name} and {after.figures[quarry].name} meet!"
        case ev.SlippedBy(pursuer, quarry, "let pass"):
            return f"{after.figures[pursuer].name} lets {after.figures[quarry].name} pass."
        case ev.StatusChanged(who, "running"):
            return f"{name} {'is out of cover' if before.figures[who].in_chase else 'is back in the chase'}."
        case ev.StatusChanged(who, status) if status != "holding":
            if status != "fighting" or after.figures[who].side == "fleeing":
                return f"{name} {fate(after.figures[who], after)}."
        case ev.Reopened():
            return "The chase is on again."
    return ""


def _of_a_check(check: ev.Checked, name: str, state: State) -> str:
    obstacle = state.obstacle_at(check.at) if check.at is not None else None
    place = obstacle.name if obstacle else "the obstacle"
    passed, failed = {
        "Body save": ("holds the sprint", "is winded"),
        "Speed save": (f"clears {place}", f"stumbles at {place}"),
        "Slip": ("slips the grab", "cannot break free"),
        "Notice": ("looks the right way", "notices nothing"),
        "Track": ("finds the trail", "finds no trail"),
        "Terrain": ("keeps a clear path", "runs into trouble"),
        "Card": ("succeeds", "fails"),
        "Chase": ("pushes on", "makes no headway"),
        "Stunt": ("pulls off a stunt", "fluffs a stunt"),
    }.get(check.purpose, ("", ""))
    if check.passed is None:
        return f"{name} rolls {reckoning(check)}."
    text = f"{name} {passed if check.passed else failed} ({reckoning(check)})."
    if (
        check.purpose == "Card"
        and state.card
        and not effect_words(state.card.success if check.passed else state.card.failure)
    ):
        text += " Nothing comes of it."
    return text


def _of_the_track(event: ev.Event, name: str, before: State, after: State) -> str:
    match event:
        case ev.Rested(who, searching):
            hidden = after.figures[who].status == "hiding"
            return f"{name} {'stops to search' if searching else 'stays hidden' if hidden else 'rests'}."
        case ev.DiceRolled(faces=faces):
            return f"{name} rolls {' '.join(map(str, faces))}."
        case ev.Paced(who, spaces, slowed, fatigue):
            tired = f" Fatigue is now {fatigue}." if fatigue > before.figures[who].fatigue else ""
            cost = f", after {slowed} off for fatigue" if slowed else ""
            return f"That makes {counted(spaces, 'space')}{cost}.{tired}"
        case ev.ObstaclesMade(obstacles=made) if made:
            return f"The 1s put {listed([obstacle.name for obstacle in made])} in the way."
        case ev.SightRolled(_, roll, faces, _, spaces, lost):
            dice = f" ({roll}: {' '.join(map(str, faces))})" if roll else ""
            result = "The quarry is beyond it." if lost else "The quarry is in sight."
            return f"Sight reaches {spaces * FEET_PER_SPACE} ft{dice}. {result}"
        case ev.LostFromSight() if after.sight and not after.sight.lost:
            return f"{name} is out of sight."
        case ev.Seen():
            return f"{name} is seen again."
        case ev.Hid():
            return f"{name} goes to ground."
        case ev.Found(pursuer, quarry):
            return f"{after.figures[pursuer].name} finds {after.figures[quarry].name}!"
        case ev.Forked(way=way):
            return f"The way forks{f', and the quarry goes {way}' if way else ''}."
        case ev.WayTaken(way=way):
            return f"{name} goes {way}."
        case ev.WayShown(way):
            return f"The trail leads {way}."
        case ev.Revealed(zones=zones, goal=goal) if zones or goal:
            ahead = [zone.terrain for zone in zones] + ([goal.name] if goal else [])
            return f"Now in view: {listed(ahead)}."
    return ""


def _of_increments(event: ev.Event, name: str, state: State) -> str:
    match event:
        case ev.Moved(who, to) if state.scenario.rules == "increments":
            steps = [
                abs(f.at - to)
                for f in state.figures.values()
                if f.in_chase and f.side != state.figures[who].side
            ]
            nearest = min(steps, default=0)
            where = f"at {RANGES[nearest].title()}" if nearest < len(RANGES) else "past Extreme"
            return f"{name} is now {where} range."
        case ev.CardDrawn(card=card):
            return f"Card: {card.title}. {card.text}".strip()
        case ev.TightnessSet(tightness):
            return f"The terrain is now {tightness}."
        case ev.NextCheckSet(bonus=bonus) if bonus:
            return f"{name} has {bonus:+} on the next check."
        case ev.Hindered():
            return f"{name} will lose the next action."
        case ev.ActionLost():
            return f"{name} loses the action."
        case ev.Acted(_, action, target, steps):
            deed = {"melee": "strikes", "shot": "shoots", "spell": "casts a spell", "other": "acts"}[action]
            if target is None or steps is None:
                return f"{name} {deed}."
            return f"{name} {deed} at {state.figures[target].name} ({range_and_reach(action, steps)})."
    return ""


def _of_the_gm(event: ev.Event, name: str, state: State) -> str:
    on_track = state.scenario.rules == "track"
    match event:
        case ev.Placed(at=at):
            return f"The GM moves {name}{f' to space {at}' if on_track else ''}."
        case ev.FigureAdded():
            return f"{name} joins the chase."
        case ev.FigureRemoved():
            return f"The GM removes {name}."
        case ev.ObstaclePlaced(obstacle):
            return f"The GM puts {obstacle.name} on space {obstacle.at}."
        case ev.ObstacleRemoved(at):
            return f"The GM clears space {at}."
        case ev.ZoneSet(zone):
            where = f"From space {zone.start} the" if on_track else "The"
            return f"{where} land is {zone.terrain}{', and mapped' if zone.mapped else ''}."
        case ev.WeatherSet(weather):
            return f"The weather is now {weather}."
        case ev.GoalSet(goal):
            return f"{goal.name} lies at space {goal.at}." if goal else "There is no goal now."
    return ""
