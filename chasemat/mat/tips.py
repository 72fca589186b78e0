"""What hovering over a die, a figure or an obstacle says. It uses only the state of the view it is given."""

from chasemat.core import events as ev
from chasemat.core.dice import Modifier
from chasemat.core.state import State
from chasemat.core.terrain import FEET_PER_SPACE, ONES_PER_OBSTACLE
from chasemat.mat.canvas import Thing
from chasemat.mat.tray_rows import Chip
from chasemat.play.outcome import fate
from chasemat.play.phrases import modifier_words, reckoning, sheet_words
from chasemat.play.secrets import is_players
from chasemat.rules.track.keys import FATIGUE
from chasemat.rules.track.walk import STUMBLE

_CHECKS = {
    "Body save": "Each 6 calls for one. A success runs 6; a failure runs 3 and adds a point of fatigue.",
    "Speed save": f"Rolled before an obstacle. A failure costs {STUMBLE} spaces.",
    "Slip": "The quarry's roll to get out of a grab.",
    "Grab": "The pursuer's hold, which the quarry must meet to slip it.",
    "Hide": "The number that a pursuer's Notice must meet.",
    "Notice": "Finds a hider if it meets the hider's roll.",
    "Search": "Finds any hider nearby whose roll it meets.",
    "Track": "The best tracker's one try to keep everyone on the trail.",
    "Initiative": "Rolled once, for the order of turns.",
    "Terrain": "A bare d20 against the terrain's DC. A failure draws a card.",
    "Card": "The check that the card asks for.",
    "Chase": "A success gains one increment.",
    "Stunt": "As a Chase, with a skill in place of Strength.",
}
_MODIFIERS = {
    "Run": "it has the Run feat",
    "opponent's Run": "its opponent has the Run feat",
    "faster": "it is faster than its opponent",
    "slower": "its opponent is faster",
    "card": "left by an earlier card",
}


def tip(thing: Thing, state: State, secrets: bool) -> str:
    if thing.kind == "die":
        return _of_die(thing.which, state)
    if thing.kind == "group":
        return "Click to open or close this group."
    if thing.kind == "intent":
        return "What it will do on its turn. Click to change that."
    if thing.kind == "obstacle":
        obstacle = state.obstacle_at(thing.which)
        return (
            f"{obstacle.name}\nA Speed save to enter. A failure costs {STUMBLE} spaces." if obstacle else ""
        )
    figure = state.figures.get(thing.which)
    if figure is None:
        return ""
    lines = [figure.name if figure.in_chase else f"{figure.name} {fate(figure, state)}"]
    if secrets or is_players(figure.side, state):
        lines.append(sheet_words(figure.sheet, state.scenario))
    if figure.fatigue and (secrets or figure.seen):
        lines.append(f"Fatigue {figure.fatigue}: that many spaces less {state.scenario[FATIGUE]}")
    if figure.next_check:
        lines.append(f"{figure.next_check:+} on its next check, from a card")
    return "\n".join(lines)


def _of_die(chip: Chip, state: State) -> str:
    roll = chip.roll
    if isinstance(roll, ev.Checked):
        sources = (f"{modifier_words(each)}: {_source(each)}" for each in roll.modifiers if each.value)
        return "\n".join((reckoning(roll), _CHECKS.get(roll.purpose, ""), *sources))
    if isinstance(roll, ev.CardDrawn):
        return f"{roll.card.title}\n{roll.card.text}\nCard {roll.face} of the {roll.sides} that were left."
    if isinstance(roll, ev.SightRolled):
        return (
            f"Sight, {roll.roll}, from the land under the front pursuer and the weather: "
            f"{roll.spaces * FEET_PER_SPACE} ft.\n"
            "Out of sight, an even total lets the quarry hide; an odd one is a fork."
        )
    face = roll.faces[chip.place]
    origin = f"One of {len(roll.faces)}d6: a die for each 3 points of movement."
    if face == 1:
        zone = state.zone_at(state.starts.get(roll.figure, 0))
        ones = ("each 1", "every two 1s", "every three 1s")[ONES_PER_OBSTACLE[zone.ground] - 1]
        makes = "no obstacles on mapped ground" if zone.mapped else f"an obstacle here for {ones}"
        return f"A 1 runs 2 spaces. The leader makes {makes}.\n{origin}"
    if face == 6:
        return f"A 6 runs 6 spaces with a Body save, or else 3.\n{origin}"
    return f"Runs {face} spaces.\n{origin}"


def _source(modifier: Modifier) -> str:
    if modifier.name.endswith(" terrain"):
        return "cover helps tricky moves and hiding, and hinders Notice"
    return _MODIFIERS.get(modifier.name, "from the figure's sheet")
