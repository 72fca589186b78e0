"""Taking a scenario or a party from one game, or one rule set, to another."""

from collections.abc import Callable

from chasemat.core.reading.saves import USUAL_DC
from chasemat.core.reading.values import stem
from chasemat.core.scenario import LAST_SPACE, Place, Scenario, Sheet, Way
from chasemat.files.library.own_figures import OwnFigure
from chasemat.files.library.ready_made import ready_made_in, usual_name
from chasemat.files.scenario.keyed import usual
from chasemat.files.scenario.mount_key import as_mount
from chasemat.files.scenario.scenario_keys import FIGURES, RULES, scenario_keys
from chasemat.games import Game, games
from chasemat.play.planning.gap import first_gap, gap_of, with_gap
from chasemat.rules import RULE_SETS, game_of, rules_of
from chasemat.rules.keys import SCALE, Keys

_PACE_AND_SAVES = ("movement", "body_save", "speed_save", "wands_save", "paralysis_save", "spells_save")
_NOT_NUMBERS = (
    *("name", "side", "at", "way", "takes", "control", "dice"),
    *("color", "icon", "portrait", "own", "mount"),
)


def rule_sets_for(game: Game) -> list[str]:
    """Those that suit it, the ones made for it first."""
    made = [name for name, rules in RULE_SETS.items() if rules.KEYS.made_for == game.name]
    return list(dict.fromkeys([*made, *game.rules]))


def can_play(game: Game, rules: str) -> bool:
    """Whether a chase can be played so, even if the rules do not suit the game."""
    return rules in RULE_SETS and (game.saves_are_bonuses or not _dc(RULE_SETS[rules].KEYS))


def game_under(game: Game, rules: str) -> Game:
    """The game, if these rules suit it, and otherwise the one that they are made for."""
    keys = RULE_SETS[rules].KEYS
    return game if rules in rule_sets_for(game) or not (game.named or _dc(keys)) else games()[keys.made_for]


def with_saves_for(sheet: Sheet, old: Game, new: Game) -> Sheet:
    """Reaching 12 on a d20 is as likely as making DC 15 at +3."""
    return OwnFigure(sheet, old.saves_are_bonuses).under(USUAL_DC if new.saves_are_bonuses else None)


def converted(sheet: Sheet, old: Game, new: Game) -> Sheet:
    """What is still a ready-made figure's becomes that game's own. Other saves keep their chances."""
    mount = sheet.mount and as_mount(converted(sheet.mount, old, new))
    changed = with_saves_for(sheet, old, new).replace(mount=mount)
    alike = [each for each in ready_made_in(old) if each.icon == sheet.icon]
    before = next((each for each in alike if each.name == stem(sheet.name)), alike[0] if alike else None)
    after = before and {usual_name(each.name): each for each in ready_made_in(new)}.get(
        usual_name(before.name)
    )
    if not (before and after):
        return changed
    names = list(_PACE_AND_SAVES)
    if sheet.skills == before.skills:
        names = [name for name in Sheet.__struct_fields__ if name not in _NOT_NUMBERS]
        own = {name: value for name, value in sheet.own.items() if before.own.get(name) != value}
        changed = changed.replace(own=after.own | own)
    return changed.replace(**{n: getattr(after, n) for n in names if getattr(sheet, n) == getattr(before, n)})


def _renamed(figures: tuple[Sheet, ...], old: Game, new: Game) -> tuple[Sheet, ...]:
    """A ready-made Thief becomes the new game's Rogue, unless a figure has that name already."""
    taken = {stem(sheet.name).casefold() for sheet in figures}
    free = {
        usual_name(each.name): each.name for each in ready_made_in(new) if each.name.casefold() not in taken
    }
    names = {each.name: free.get(usual_name(each.name), each.name) for each in ready_made_in(old)}
    return tuple(
        sheet.replace(name=names[was] + sheet.name.removeprefix(was))
        if (was := stem(sheet.name)) in names
        else sheet
        for sheet in figures
    )


def played_in(scenario: Scenario, game: Game, rules: str) -> Scenario:
    """The scenario, taken to this game and these rules."""
    old = rules_of(scenario).KEYS.game_of(scenario)
    if game.name != old.name:
        save_dc = scenario.save_dc if old.saves_are_bonuses == game.saves_are_bonuses else game.save_dc
        figures = _renamed(tuple(converted(sheet, old, game) for sheet in scenario.figures), old, game)
        scenario = scenario.replace(figures=figures, save_dc=save_dc)
        if game.labels.get(SCALE.name) == "":
            scenario = scenario.having(SCALE, SCALE.default)
    return naming(_under(scenario, rules, game), game)


def naming(scenario: Scenario, game: Game) -> Scenario:
    """One that named no game still names none, for as long as the game follows from its other keys."""
    unnamed = scenario.replace(game=None)
    return (
        unnamed if not game.named and game_of(unnamed).name == game.name else scenario.replace(game=game.name)
    )


def _under(scenario: Scenario, rules: str, game: Game) -> Scenario:
    """Places keep their feet, and what was a default becomes the new default."""
    if rules == scenario.rules:
        return scenario
    old, new = rules_of(scenario).KEYS, RULE_SETS[rules].KEYS
    changed = rescaled(scenario.replace(rules=rules), old, new)
    for was, key in zip(scenario_keys(old), scenario_keys(new), strict=True):
        if key.name not in (RULES.name, FIGURES.name, "save_dc") and scenario[was] == usual(was, scenario):
            changed = changed.having(key, usual(key, changed))
    if scenario.save_dc == (_dc(old) or game.save_dc):
        changed = changed.replace(save_dc=_dc(new) or game.save_dc)
    if gap_of(scenario) == first_gap(old) and not scenario.goal:
        changed = with_gap(changed, first_gap(new))
    return changed


def _dc(keys: Keys) -> int | None:
    """Of rules whose saves are always bonuses."""
    return keys.defaults.get("save_dc")


def rescaled(scenario: Scenario, old: Keys, new: Keys) -> Scenario:
    """Its places keep their feet. Of two things that come to one space, the later stays."""

    def place(at: int) -> int:
        return min(LAST_SPACE, at * old.places.feet_per_space // new.places.feet_per_space)

    ways = {way.name: _rescaled_way(way, place) for way in scenario.ways}

    def start(sheet: Sheet) -> Sheet:
        at, way = ways[sheet.way].place(place(sheet.at)) if sheet.way in ways else Place(place(sheet.at))
        return sheet.replace(at=at, way=way)

    return scenario.replace(
        figures=tuple(map(start, scenario.figures)),
        ways=tuple(ways.values()),
        zones=tuple({place(z.start): z.replace(start=place(z.start)) for z in scenario.zones}.values()),
        obstacles=tuple({place(o.at): o.replace(at=place(o.at)) for o in scenario.obstacles}.values()),
        goal=scenario.goal and scenario.goal.replace(at=place(scenario.goal.at)),
    )


def _rescaled_way(way: Way, place: Callable[[int], int]) -> Way:
    """It stays at least one step long, and loses any obstacle that comes to lie beyond its ends."""
    start = place(way.start)
    end, length = max(start + 1, place(way.end)), max(1, place(way.start + way.length) - start)
    way = way.replace(start=start, end=end, length=length, land=way.land.replace(start=start))
    obstacles = {place(o.at): o.replace(at=place(o.at)) for o in way.obstacles if place(o.at) in way.spaces}
    return way.replace(obstacles=tuple(obstacles.values()))
