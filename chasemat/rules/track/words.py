"""The telling of a chase on the track."""

from chasemat.core import events as ev
from chasemat.core.phrases import counted, listed
from chasemat.core.state import State
from chasemat.core.terrain import ONES_PER_OBSTACLE
from chasemat.rules.kit import check_words
from chasemat.rules.kit.check_words import CheckWords
from chasemat.rules.kit.obstacles import PLAIN, WRITTEN
from chasemat.rules.kit.route import RouteRules
from chasemat.rules.kit.route_words import covered
from chasemat.rules.kit.words import following, in_the_way
from chasemat.rules.told import Context, Dice, Highlight, Mark, News, Told
from chasemat.rules.track.events import (
    DiceRolled,
    Forked,
    Found,
    Hid,
    ObstaclesMade,
    Paced,
    Rested,
    WayShown,
    WayTaken,
)

BRIEF = (
    ("A round", "The fleeing move, then the pursuers. The ground slides back, and sight is rolled."),
    ("A move", "A d6 for each 3 points of movement. A space is 10 feet. A 1 still runs 2."),
    ("A 6", "A Body save: run 6 on a success, or run 3 and gain a point of fatigue."),
    ("Fatigue", "Comes off every die from the next round. Resting for a round clears it all."),
    (
        "Obstacles",
        "The leader's 1s put them ahead: one for each three on flat ground, two on some, one on many.",
    ),
    ("Stumbling", "Entering an obstacle takes a Speed save. A failure costs 3 spaces of the move."),
    (
        "Sight",
        "Lost when the terrain's roll falls short of the gap. From far behind, the pursuers may give up.",
    ),
    (
        "Even dice",
        "The quarry may hide. Each pursuer that passes rolls Notice; once all are past, it is gone.",
    ),
    ("Odd dice", "A fork. One Track roll keeps everyone on the trail; otherwise each pursuer picks a way."),
    ("Contact", "The GM's call: seize, grab (a Speed save slips it), fight, or let pass."),
)

CHECKS = {
    **check_words.CHECKS,
    "Body save": CheckWords(
        "Each 6 calls for one. A success runs 6; a failure runs 3 and adds a point of fatigue.",
        "sprints on a 6",
        "tires on a 6",
        on_fail=Mark("tired", "Winded", "bad"),
        pass_captions=("breaks into a sprint", "finds an extra stride"),
        fail_captions=("is gasping for breath", "is tiring", "has a stitch"),
        motion="sprint",
    ),
    "Search": CheckWords(
        "Finds any hider nearby whose roll it meets.",
        tried="looks about",
        tried_captions=("looks about", "peers into every corner"),
    ),
    "Track": CheckWords(
        "The best tracker's one try to keep everyone on the trail.",
        "finds the trail",
        "finds no trail",
        on_pass=Mark("search", "On the trail", "good"),
        pass_captions=("finds the trail", "picks up the tracks"),
        fail_captions=("can find no trail",),
    ),
}


def reword(told: Told, context: Context, rules: RouteRules) -> Told:
    """`told` is how any rule set on a route would tell it."""
    return _of_running(told, context, rules) or _of_sight(told, context) or told


def _of_running(told: Told, context: Context, rules: RouteRules) -> Told | None:
    route = rules.BOARD
    match event := told.event:
        case Rested(who, searching):
            figure = context.before.figures[who]
            text = note = "stays hidden" if figure.status == "hiding" else "rests"
            mark = Mark("rest", "Rests", "plain")
            if searching:
                text, note, mark = "stops to search", "searches", Mark("search", "Searches", "notable")
            elif figure.fatigue and figure.status != "hiding":
                text += f", shedding {figure.fatigue} fatigue"
            told, late = context.by(who, event, text), context.after.turn != who
            resting = f"{told.subject} stops for breath", f"{told.subject} has to rest"
            told = told.replace(
                captions=resting if note == "rests" else (f"{told.subject} {text}",),
                motion="rest" if note == "rests" else "crouch",
            )
            return told.replace(mark=mark, notes=(note,), runs=True, apart=late)
        case DiceRolled(who, key, faces):
            tips = tuple(_die_tip(face, event, context.after) for face in faces)
            told = context.by(who, event, f"rolls {' '.join(map(str, faces))}")
            dice = Dice(key, "Movement", 6, faces, tips, flagged=True)
            return told.replace(dice=dice, runs=True, apart=context.after.turn != who)
        case Paced():
            return _of_pace(event, context)
        case ObstaclesMade(who, made) if made:
            text = f"In the way, from the 1s: {listed([obstacle.name for obstacle in made])}."
            note = f"+{counted(len(made), 'obstacle')}"
            return Told(event, text, figure=who, notes=(note,), highlights=in_the_way(route, *made))
        case ev.Moved(who) if told.text and (pace := _pace_just_told(context)):
            length = covered(who, context.after, route)
            whole = length in ("", route.length(pace.spaces))
            return told.replace(tail="" if whole else f", cut short after {length}")
        case ev.Checked(who, purpose, passed=False) if purpose in (PLAIN, WRITTEN) and _stops_short(
            event, context, rules
        ):
            length = covered(who, context.after, route)
            return told.replace(also=f"stops short after {length}" if length else "stops short")
    return None


def _of_pace(pace: Paced, context: Context) -> Told:
    """Such as "9 spaces (fatigue takes 4 off, and rises to 2)"."""
    told, tolls = context.by(pace.figure, pace), []
    if pace.slowed:
        tolls.append(f"takes {pace.slowed} off")
        told = told.replace(notes=(f"−{pace.slowed} fatigue",))
    if pace.fatigue > context.before.figures[pace.figure].fatigue:
        tolls.append(f"rises to {pace.fatigue}")
        told = told.replace(
            highlights=(Highlight("fatigue", f"{told.subject} tires: fatigue {pace.fatigue}"),)
        )
    words = counted(pace.spaces, "space") + (f" (fatigue {', and '.join(tolls)})" if tolls else "")
    return told.replace(text=f"can run {words}", tail=f": {words}", total=str(pace.spaces))


def _pace_just_told(context: Context) -> Paced | None:
    for event, _ in context.earlier():
        if isinstance(event, Paced):
            return event
        if not isinstance(event, ev.Knowledge | ev.Moved | ObstaclesMade):
            break
    return None


def _stops_short(stumble: ev.Checked, context: Context, rules: RouteRules) -> bool:
    """Whether it took the last of a move, which may have begun on an earlier page."""

    def cost(check: ev.Checked) -> int:
        obstacle = context.after.obstacle_at(check.at or 0)
        return ((obstacle and obstacle.failure) or rules.FAILURE).lose // rules.BOARD.feet

    who, lost = stumble.figure, cost(stumble)
    if not lost:
        return False
    for event, before in context.earlier():
        match event:
            case Paced(spaces=spaces):
                return context.after.figures[who].at - before.figures[who].at + lost >= spaces
            case ev.Checked(purpose=purpose, passed=False) if purpose in (PLAIN, WRITTEN):
                lost += cost(event)
            case ev.Seen(figure) if figure == who and not before.figures[who].ahead:
                break
    # The table saw the figure only from the middle of its move.
    return not any(isinstance(event, ev.Moved) for event in context.later)


def _die_tip(face: int, roll: DiceRolled, state: State) -> str:
    origin = f"One of {len(roll.faces)}d6: a die for each 3 points of movement."
    if face == 1:
        zone = state.zone_at(state.starts.get(roll.figure, 0))
        ones = ("each 1", "every two 1s", "every three 1s")[ONES_PER_OBSTACLE[zone.ground] - 1]
        makes = "no obstacles on mapped ground" if zone.mapped else f"an obstacle here for {ones}"
        return f"A 1 runs 2 spaces. The leader makes {makes}.\n{origin}"
    if face == 6:
        return f"A 6 runs 6 spaces with a Body save, or else 3.\n{origin}"
    return f"Runs {face} spaces.\n{origin}"


def _of_sight(told: Told, context: Context) -> Told | None:
    before = context.before
    match event := told.event:
        case ev.Seen(who) if isinstance(following(context), Found):
            return context.by(who, event)
        case ev.Met() if isinstance(next(context.earlier(), [None])[0], Found):
            return told.replace(text="")
        case Hid(who):
            told = context.by(who, event, "goes to ground").replace(seconds=0.5, motion="crouch")
            return told.replace(chorus="{} go to ground").said(News.BIG, "goes to ground", "ducks into cover")
        case Found(pursuer, quarry):
            told = context.by(pursuer, event, f"finds {context.name(quarry)}")
            return told.replace(
                mark=Mark("eye", "Found!", "notable"),
                captions=(f"{told.subject} {told.text}!",),
                news=News.BIG,
            )
        case Forked(_, way, key):
            told = Told(event, f"The way forks{f', and the quarry goes {way}' if way else ''}.", seconds=0.6)
            told = told.replace(captions=("The way forks", "The way splits in two"), halts=True)
            if not key:
                return told
            face, tip = 1 if way == "left" else 2, "A d2 for the quarry's way: 1 is left, and 2 is right."
            dice = Dice(key, "Fork", 2, (face,), (tip,), f"Fork: {face}, {way}", (f"{face}: {way}",), "fork")
            return told.replace(row="Fork", dice=dice)
        case WayTaken(who, way):
            told = context.by(who, event, f"goes {way}").said(News.NOTABLE, f"goes {way}")
            return told.replace(of_many=f"{{}} go {way}.", mark=Mark("fork", f"Goes {way}", "notable"))
        case WayShown(way):
            if before.fork and before.fork.way:
                return Told(event, seconds=0.7)
            captions = f"The trail leads {way}", f"The quarry went {way}"
            return Told(event, f"The trail leads {way}.", captions=captions, seconds=0.7, halts=True)
    return None
