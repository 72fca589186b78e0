"""The telling of a chase on the track."""

from typing import Self

from chasemat.boards.runs import steps_since
from chasemat.core import events as ev
from chasemat.core.scenario import Scenario, Sheet
from chasemat.core.state import Figure, State
from chasemat.core.terrain import sight_in
from chasemat.games import Game
from chasemat.rules.kit import check_words
from chasemat.rules.kit.check_words import CheckWords
from chasemat.rules.kit.obstacles import PLAIN, WRITTEN
from chasemat.rules.kit.route_words import covered, stopping_short
from chasemat.rules.kit.words import next_event
from chasemat.rules.route import RouteRules
from chasemat.rules.told import Context, Mark, Told
from chasemat.rules.track.events import Found, ObstaclesMade, Paced, Rested
from chasemat.rules.track.keys import FATIGUE, GROUNDS

_BRIEF = (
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

_CHECKS = {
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


# These replace the words above in a game where hiding is a chance, and is not set against another roll.
_BY_CHANCE = {
    "Hide": CheckWords(
        "One who fails is easier to notice, and any search finds it.",
        "hides well",
        "hides poorly",
        pass_captions=("finds good cover",),
        fail_captions=("finds poor cover",),
    ),
    "Notice": _CHECKS["Notice"]._replace(tip="A pursuer's chance to find a hider as it passes."),
    "Search": CheckWords(
        "A success finds any hider nearby. Even a failure finds one who is poorly hidden.",
        "searches well",
        "looks about",
        pass_captions=("peers into every corner",),
        fail_captions=("looks about",),
    ),
}


class TrackWords(RouteRules):
    BRIEF = _BRIEF
    CHECKS = _CHECKS
    FATIGUE = "fatigue"
    SIGHT = "Out of sight, an even total lets the quarry hide; an odd one is a fork."

    def fitted(self, game: Game | None, in_yards: bool) -> Self:
        rules = super().fitted(game, in_yards)
        if game and game.rolls_under:
            rules.CHECKS = {**rules.CHECKS, **_BY_CHANCE}
        return rules

    def tell(self, event: ev.Event, context: Context) -> Told:
        told = super().tell(event, context)
        match event:
            case ev.Moved(who) if told.text and (pace := _pace_just_told(context)):
                length = covered(who, context)
                whole = length in ("", context.board.length(pace.spaces))
                return told.replace(tail="" if whole else f", cut short after {length}")
            case ev.Checked(who, passed=False) if _stops_short(event, context, self):
                return stopping_short(told, who, context)
            case ev.Seen(who) if isinstance(next_event(context), Found):
                return context.by(who, event)
            case ev.Met() if isinstance(next(context.earlier(), [None])[0], Found):
                return told.replace(text="")
        return told

    def is_of_a_mount(self, event: ev.Event) -> bool:
        sprints = isinstance(event, ev.Checked) and event.purpose == "Body save"
        rests = isinstance(event, Rested) and not event.searching
        return sprints or rests or super().is_of_a_mount(event)

    def numbers(self, sheet: Sheet, scenario: Scenario) -> list[str]:
        return [
            f"movement {sheet.movement:g} ({sheet.movement_dice}d6)",
            *self.KEYS.game_of(scenario).numbers(sheet),
        ]

    def land_words(self, state: State, at: int, way: str | None = None) -> list[str]:
        zone = state.zone_at(at, way)
        ground = "mapped" if zone.mapped else GROUNDS[zone.ground]
        return [*super().land_words(state, at, way), ground, f"sight {sight_in(zone.sight, state.weather)}"]

    def figure_words(self, state: State, figure: Figure) -> list[str]:
        tired = f"Fatigue {figure.fatigue}: that many spaces less {state.scenario[FATIGUE]}"
        return ([tired] if figure.fatigue else []) + super().figure_words(state, figure)

    def burden(self, figure: Figure) -> int:
        return -figure.fatigue


def _pace_just_told(context: Context) -> Paced | None:
    for event, _ in context.earlier():
        if isinstance(event, Paced):
            return event
        if not isinstance(event, ev.Knowledge | ev.Moved | ObstaclesMade):
            break
    return None


def _stops_short(stumble: ev.Checked, context: Context, rules: RouteRules) -> bool:
    """Whether this stumble used up the rest of a move, which may have begun on an earlier page."""

    def cost(check: ev.Checked) -> int:
        obstacle = context.after.obstacle_at(check.at or 0, check.way)
        return ((obstacle and obstacle.failure) or rules.FAILURE).lose // rules.BOARD.feet

    who, lost = stumble.figure, cost(stumble)
    if stumble.purpose not in (PLAIN, WRITTEN) or not lost:
        return False
    for event, before in context.earlier():
        match event:
            case Paced(spaces=spaces):
                run = steps_since(context.after, context.after.figures[who], before.figures[who].place)
                return run + lost >= spaces
            case ev.Checked(purpose=purpose, passed=False) if purpose in (PLAIN, WRITTEN):
                lost += cost(event)
            case ev.Seen(figure) if figure == who and not before.figures[who].ahead:
                break
    # The table saw the figure only from the middle of its move.
    return not any(isinstance(event, ev.Moved) for event in context.later)
