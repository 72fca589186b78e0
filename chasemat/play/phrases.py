"""Small pieces of wording that the log, the tray and the cards share."""

from collections.abc import Sequence

from chasemat.core.cards import Effect
from chasemat.core.dice import Modifier, bonus
from chasemat.core.events import Checked
from chasemat.core.prompts import Roll
from chasemat.core.scenario import Scenario, Sheet
from chasemat.core.state import State
from chasemat.core.terrain import sight_in
from chasemat.rules.increments.keys import RUN, STUNT, TERRAIN_DC


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def _signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def modifier_words(modifier: Modifier) -> str:
    return f"{_signed(modifier.value)} {modifier.name}"


def reckoning(check: Checked) -> str:
    """Such as "Chase 14 +2 Strength −2 slower = 14 against 15"."""
    if check.face is None:
        return f"{check.purpose}, ruled a {'success' if check.passed else 'failure'}"
    # A stunt's or card's skill is worth naming even at +0; the rest only when they count.
    named = check.purpose in ("Stunt", "Card")
    shown = [each for place, each in enumerate(check.modifiers) if each.value or (named and not place)]
    obvious = (check.purpose, "Save bonus")
    words = [_signed(each.value) if each.name in obvious else modifier_words(each) for each in shown]
    total = f" {' '.join(words)} = {check.total}" if shown else ""
    return f"{check.purpose} {check.face}{total}{'' if check.dc is None else f' against {check.dc}'}"


def roll_request(roll: Roll, state: State) -> str:
    """Such as "Ysolde: Body save, 13 or more". The number is the bare face that is needed."""
    name = "" if roll.figure is None else f"{state.figures[roll.figure].name}: "
    if roll.dc is None or roll.blind:
        return f"{name}{roll.purpose}, {roll.dice if roll.dice > 1 else ''}d{roll.sides}"
    return f"{name}{roll.purpose}, {roll.dc - bonus(roll.modifiers)} or more"


def effect_words(effect: Effect) -> str:
    """Empty when nothing happens."""
    words = (
        effect.tightness and f"terrain turns {effect.tightness}",
        effect.gain and f"{'gain' if effect.gain > 0 else 'lose'} {counted(abs(effect.gain), 'increment')}",
        effect.next_check and f"{_signed(effect.next_check)} on the next check",
        effect.opponent_loses_action and "opponent loses its action",
    )
    return ", ".join(word for word in words if isinstance(word, str))


def sheet_words(sheet: Sheet, scenario: Scenario) -> str:
    """The numbers that these rules use, so that a wrong unit shows."""
    if scenario.rules == "increments":
        words = [
            f"speed {sheet.movement * 2.5:g} ft",
            f"Strength {sheet.strength:+}",
            f"initiative {sheet.initiative:+}",
        ]
        words += ["Run"] * sheet[RUN] + [f"stunt: {sheet[STUNT]}"] * bool(sheet[STUNT])
    else:
        form = "{}+" if scenario.save_dc is None else "{:+}"
        saves = f"Body save {form.format(sheet.body_save)}", f"Speed save {form.format(sheet.speed_save)}"
        words = [f"movement {sheet.movement:g} ({sheet.movement_dice}d6)", *saves]
    return ", ".join(words + [f"{skill} {value:+}" for skill, value in sheet.skills.items()])


def land_words(state: State, at: int) -> list[str]:
    """The terrain on a space, and what it means under these rules."""
    zone = state.zone_at(at)
    words = [zone.terrain.capitalize(), *[state.weather] * (state.weather != "clear")]
    if state.scenario.rules == "increments":
        return [*words, f"{state.tightness} terrain (DC {TERRAIN_DC[state.tightness]})"]
    ground = {"flat": "flat ground", "some": "some obstacles", "many": "many obstacles"}[zone.ground]
    return [*words, "mapped" if zone.mapped else ground, f"sight {sight_in(zone.sight, state.weather)}"]
