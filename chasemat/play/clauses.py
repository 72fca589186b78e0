"""The words for each event. narration.py joins them into sentences."""

from typing import NamedTuple

from chasemat.core import events as ev
from chasemat.core.scenario import RANGES
from chasemat.core.state import State, other_side
from chasemat.core.terrain import FEET_PER_SPACE
from chasemat.play.outcome import fate
from chasemat.play.phrases import counted, listed, reckoning
from chasemat.rules.increments.attacks import range_and_reach


class Clause(NamedTuple):
    """What somebody does or, with no subject, a whole sentence."""

    text: str
    subject: str = ""
    of_many: str = ""  # the sentence when several in a row do the same; {} stands for them
    among_many: str = ""  # how it is named there, if not by the subject alone
    final: bool = False  # its sentence ends with it


_PLURALS = {
    "gives up": "give up",
    "is left behind": "are left behind",
    "loses the trail": "lose the trail",
    "takes the wrong way": "take the wrong way",
    "is back in the chase": "are back in the chase",
    "outruns the pursuit": "outrun the pursuit",
    "shakes them off at the fork": "shake them off at the fork",
    "gets away": "get away",
    "is gone: the trail is cold": "are gone: the trail is cold",
    "gets away while the pursuers are busy": "get away while the pursuers are busy",
    "goes left": "go left",
    "goes right": "go right",
    "is out of sight": "are out of sight",
}
_CHECKS = {
    "Body save": ("sprints on a 6", "tires on a 6"),
    "Slip": ("slips the grab", "cannot break free"),
    "Notice": ("spots something", "notices nothing"),
    "Track": ("finds the trail", "finds no trail"),
    "Terrain": ("runs clear", "runs into trouble"),
    "Card": ("succeeds", "fails"),
    "Chase": ("pushes on", "makes no headway"),
    "Stunt": ("pulls off a stunt", "fluffs a stunt"),
}
_TRIES = {"Hide": "tries to hide", "Search": "looks about", "Grab": "grabs"}


def clause(event: ev.Event, before: State, after: State) -> Clause | None:
    """None for an event that needs no telling."""
    who = getattr(event, "figure", None)
    name = "" if who is None else (after.figures.get(who) or before.figures[who]).name
    of_the_rules = _of_the_track if after.scenario.rules == "track" else _of_increments
    told = _of_any_chase(event, name, before, after) or of_the_rules(event, name, before, after)
    told = told or _of_the_gm(event, name, before, after)
    if told and told.text in _PLURALS:
        return told._replace(of_many=f"{{}} {_PLURALS[told.text]}.")
    return told


def pace_words(pace: ev.Paced, before: State) -> str:
    """Such as "9 spaces (fatigue takes 4 off, and rises to 2)"."""
    rises = pace.fatigue > before.figures[pace.figure].fatigue
    tolls = [f"takes {pace.slowed} off"] * bool(pace.slowed) + [f"rises to {pace.fatigue}"] * rises
    return counted(pace.spaces, "space") + (f" (fatigue {', and '.join(tolls)})" if tolls else "")


def covered(figure: int, state: State) -> str:
    """How far it has come this round, if this view knows. The table has no route numbers to go by."""
    start = state.starts.get(figure)
    return "" if start is None else counted(state.figures[figure].at - start, "space")


def _of_any_chase(event: ev.Event, name: str, before: State, after: State) -> Clause | None:
    figures = after.figures
    match event:
        case ev.Checked():
            return _of_a_check(event, name, after)
        case ev.Met(pursuer, quarry) if after.turn == quarry:
            return Clause(f"runs into {figures[pursuer].name}", figures[quarry].name)
        case ev.Met(pursuer, quarry):
            return Clause(f"catches up with {figures[quarry].name}", figures[pursuer].name)
        case ev.SlippedBy(pursuer, quarry, "let pass"):
            return Clause(f"lets {figures[quarry].name} go", figures[pursuer].name)
        case ev.StatusChanged(who, "running") if before.figures[who].status != "running":
            return Clause("is out of cover" if before.figures[who].in_chase else "is back in the chase", name)
        case ev.StatusChanged(_, "caught", partner=int(holder)):
            return Clause(f"seizes {name}", figures[holder].name)
        case ev.StatusChanged(who, status) if status not in ("holding", "running"):
            if status != "fighting" or figures[who].side == "fleeing":
                return Clause(fate(figures[who], after), name)
        case ev.Reopened():
            return Clause("The chase is on again.")
    return None


def _of_a_check(check: ev.Checked, name: str, state: State) -> Clause:
    if check.purpose == "Initiative":
        roll = f"({reckoning(check).removeprefix('Initiative ')})"
        return Clause(f"rolls initiative {roll}", name, "Initiative: {}.", f"{name} {roll}")
    if check.passed is None:
        return Clause(f"{_TRIES.get(check.purpose, 'rolls')} ({reckoning(check)})", name)
    passed, failed = _CHECKS.get(check.purpose, _CHECKS["Card"])
    if check.purpose == "Speed save":
        obstacle = None if check.at is None else state.obstacle_at(check.at)
        place = obstacle.name if obstacle else "an obstacle"
        passed, failed = f"clears {place}", f"stumbles at {place}"
    return Clause(f"{passed if check.passed else failed} ({reckoning(check)})", name)


def _of_the_track(event: ev.Event, name: str, before: State, after: State) -> Clause | None:
    match event:
        case ev.Rested(who, searching):
            if searching or after.figures[who].status == "hiding":
                return Clause("stops to search" if searching else "stays hidden", name)
            shed = before.figures[who].fatigue
            return Clause(f"rests{f', shedding {shed} fatigue' if shed else ''}", name)
        case ev.DiceRolled(faces=faces):
            return Clause(f"rolls {' '.join(map(str, faces))}", name)
        case ev.Paced():
            return Clause(f"can run {pace_words(event, before)}", name)
        case ev.ObstaclesMade(obstacles=made) if made:
            things = listed([obstacle.name for obstacle in made])
            return Clause(f"In the way, from the 1s: {things}.")
        case ev.Moved(who, blocked=False):
            return Clause(f"covers {length}" if (length := covered(who, after)) else "runs on", name)
        case ev.SightRolled():
            return Clause(_of_sight(event, before))
        case ev.LostFromSight() if after.sight and not after.sight.lost:
            return Clause("is out of sight", name)
        case ev.Seen(who) if not before.figures[who].ahead:
            return Clause("is seen again", name)
        case ev.RanAhead(who) if not before.order:  # the GM's pages, which have the order, tell the move
            return Clause("runs on ahead", name)
        case ev.Hid():
            return Clause("goes to ground", name)
        case ev.Found(pursuer, quarry):
            return Clause(f"finds {after.figures[quarry].name}", after.figures[pursuer].name)
        case ev.Forked(way=way):
            return Clause(f"The way forks{f', and the quarry goes {way}' if way else ''}.")
        case ev.WayTaken(way=way):
            return Clause(f"goes {way}", name)
        case ev.WayShown(way) if not (before.fork and before.fork.way):
            return Clause(f"The trail leads {way}.")
        case ev.Revealed(zones=zones, goal=goal) if zones or goal:
            ahead = [zone.terrain for zone in zones] + ([goal.name] if goal else [])
            return Clause(f"Now in view: {listed(ahead)}.")
    return None


def _of_sight(roll: ev.SightRolled, before: State) -> str:
    reach = f"sight reaches {roll.spaces * FEET_PER_SPACE} ft"
    if roll.roll:
        reach += f" ({roll.roll}: {' '.join(map(str, roll.faces))})"
    verdict = "out of sight" if roll.lost else "in sight"
    # The table gets no faces, and its gap to a ghost would be wrong.
    known = roll.roll or all(figure.in_view for figure in before.in_chase("fleeing"))
    gap = before.gap() if known else None
    if gap is None or gap <= 0:
        return f"The quarry is {verdict}: {reach}."
    return f"The quarry is {gap * FEET_PER_SPACE} ft ahead and {verdict}: {reach}."


def _of_increments(event: ev.Event, name: str, before: State, state: State) -> Clause | None:
    match event:
        case ev.Moved(who, to):
            figure = before.figures[who]
            steps = min((abs(each.at - to) for each in state.in_chase(other_side(figure.side))), default=0)
            verbs = ("falls back", "closes") if figure.side == "pursuing" else ("loses ground", "pulls away")
            where = f"to {RANGES[steps].title()}" if steps < len(RANGES) else "past Extreme"
            return Clause(f"{verbs[to > figure.at]} {where} range", name)
        case ev.CardDrawn(card=card):
            return Clause(
                f"Card: {card.title}{'' if card.title.endswith(('.', '!', '?')) else '.'} {card.text}".strip()
            )
        case ev.TightnessSet(tightness):
            return Clause(f"The terrain is now {tightness}.")
        case ev.NextCheckSet(bonus=bonus) if bonus:
            return Clause(f"has {bonus:+} on the next check".replace("-", "−"), name)
        case ev.Hindered():
            return Clause("will lose the next action", name)
        case ev.ActionLost():
            return Clause("loses the action", name)
        case ev.Acted(_, action, target, steps, setback):
            deed = {"melee": "strikes", "shot": "shoots", "spell": "casts a spell", "other": "acts"}[action]
            if target is not None and steps is not None:
                word = "on" if action == "other" else "at"
                deed += f" {word} {state.figures[target].name} ({range_and_reach(action, steps)})"
            return Clause(
                deed + f", costing it {counted(setback, 'increment')}" * bool(setback),
                name,
                final=bool(setback),
            )
    return None


def _of_the_gm(event: ev.Event, name: str, before: State, state: State) -> Clause | None:
    on_track = state.scenario.rules == "track"
    match event:
        case ev.Placed(who, at):
            steps = at - before.figures[who].at
            length = counted(abs(steps), "space" if on_track else "increment")
            return Clause(f"moves {name} {length} {'back' if steps < 0 else 'ahead'}", "The GM")
        case ev.FigureAdded():
            return Clause("joins the chase", name)
        case ev.FigureRemoved():
            return Clause(f"removes {name}", "The GM")
        case ev.ObstaclePlaced(obstacle):
            return Clause(f"puts {obstacle.name} on space {obstacle.at}", "The GM")
        case ev.ObstacleRemoved(at):
            return Clause(f"clears space {at}", "The GM")
        case ev.ZoneSet(zone):
            where = f"From space {zone.start} the" if on_track else "The"
            return Clause(f"{where} land is {zone.terrain}{', and mapped' if zone.mapped else ''}.")
        case ev.WeatherSet(weather):
            return Clause(f"The weather is now {weather}.")
        case ev.GoalSet(goal):
            return Clause(f"{goal.name} lies at space {goal.at}." if goal else "No goal is in view.")
    return None
