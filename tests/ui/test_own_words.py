"""Every word that is drawn in a game, from the start screen to the end of a chase, is that game's own."""

import re

import pytest

from chasemat.core.prompts import Roll
from chasemat.files.library.party import Party, store_party
from chasemat.files.scenario.obstacle_keys import ready_made_obstacles
from chasemat.games import games
from chasemat.mat.canvas import Item
from chasemat.mat.panels.tips import tip
from chasemat.mat.text import lettering
from chasemat.play.planning.games import rule_sets_for
from chasemat.rules import board_of
from chasemat.ui.screens.edit_forms import open_obstacle

IN_SIX = r"\d-in-6|[Rr]oll under|[Ss]ave vs|(Death|Breath|Wands|Paralysis|Spells) save|\bMorale\b"
FIFTH = r"(?i:athletics|acrobatics|stealth|perception|bonus action|ball bearings)|(Con|Dex|Wis|Str)\w* save"
THIRD = r"Fortitude|Reflex|Will save|(?i:\btumble [+0-9])"
ADVANTAGE, NEUTRAL = r"(?i:advantage)", r"(Body|Speed) save"
OLD_SCHOOL = "|".join((FIFTH, THIRD, ADVANTAGE, NEUTRAL, r"\bDC\b|on d20s"))
FOREIGN = {
    "old-school": OLD_SCHOOL,
    "basic fantasy": OLD_SCHOOL,
    "d20": "|".join((IN_SIX, FIFTH, ADVANTAGE, NEUTRAL)),
    "fifth": "|".join((IN_SIX, THIRD, NEUTRAL)),
    "pathfinder 2": "|".join((IN_SIX, ADVANTAGE, NEUTRAL, r"(Con|Dex|Wis|Str)\w* save|(?i:\btumble [+0-9])")),
    "shadowdark": "|".join((IN_SIX, FIFTH, THIRD, r"\bsaves?\b(?! it| some)")),
}
OWN = {  # these show that the tour came upon checks at all
    "old-school": ("Open doors 2-in-6", "Roll under Dex", "Save vs paralysis"),
    "basic fantasy": ("Open doors 1-in-6", "Save vs paralysis"),
    "d20": ("Reflex save 15",),
    "fifth": ("Dexterity save 15", "Advantage"),
    "pathfinder 2": ("Will save 15",),
    "shadowdark": ("Dexterity 12", "Advantage"),
}
PLAYED = [(game, rules) for game in FOREIGN for rules in rule_sets_for(games()[game]) if rules != "points"]


@pytest.fixture
def drawn(monkeypatch):
    """Each line that is lettered, before it is cut short or wrapped."""
    lines = set()

    def recording(letter):
        return lambda words, *more, **named: lines.add(words) or letter(words, *more, **named)

    for name in ("text", "fit", "wrap"):
        monkeypatch.setattr(lettering, name, recording(getattr(lettering, name)))
    return lines


class Tour:
    def __init__(self, gm, drawn):
        self.gm, self.drawn = gm, drawn

    def look(self):
        self.gm.settle()
        self.drawn.update(words for b in self.gm.buttons() for words in (b.label, b.detail, b.warning, b.tip))

    def visit(self, *labels):
        """Click through them, and close whatever dialogs that opens."""
        for label in labels:
            self.gm.click(label)
            self.look()
        while self.gm.dialog:
            self.gm.dialog.dismiss()
        self.gm.settle()

    def help(self):
        self.gm.key("f1")
        self.look()
        self.visit("Rules in brief", "Deeds and crowds")

    def deeds(self, name):
        for kind in ("Drop…", "Shoot…", "Cast…", "Other…"):
            self.gm.pick(name)
            self.look()
            self.visit(kind)
            self.gm.press("escape", "escape")

    def tips(self):
        state = self.gm.state
        items = [hit.item for hit in self.gm.painter.hits] + [Item("obstacle", o.at) for o in state.obstacles]
        self.drawn.update(tip(item, state, True) for item in items)


def test_every_game_is_toured():
    assert set(FOREIGN) == set(OWN) == set(games())


def with_everything(plan):
    """The party rolls real dice, and flees past each ready-made obstacle."""
    scenario = plan.finished()
    figures = tuple(
        sheet.replace(dice="table") if sheet.side == "fleeing" else sheet for sheet in scenario.figures
    )
    if board_of(scenario).allows("obstacle"):
        start = max(sheet.at for sheet in figures) + 1
        placed = enumerate(ready_made_obstacles(plan.game), start)
        scenario = scenario.replace(
            obstacles=tuple(o.replace(at=at, hinders="both", known=True) for at, o in placed)
        )
    return scenario.replace(figures=figures)


@pytest.mark.parametrize(("game", "rules"), PLAYED)
def test_nothing_of_another_game_is_shown(gm, drawn, game, rules):
    store_party(Party(game, (), rules))
    tour = Tour(gm, drawn)
    gm.app.show_start()
    tour.look()
    *others, thief = (sheet.name for sheet in gm.app.screen.set_up.plan.party.sheets)
    for labels in (
        ["Flees"],
        [f"Edit {thief}", "More"],
        ["Change the terrain"],
        ["Change the rules"],
        ["Add"],
    ):
        tour.visit(*labels)
    for name in others:
        gm.click(f"Remove {name}")
    plan = gm.app.screen.set_up.plan

    tour.visit("Edit on the mat")
    tour.visit("Options")
    if board_of(plan.scenario).allows("obstacle"):
        open_obstacle(gm.app.screen.editing, 40)
        tour.look()
        tour.visit("Ready-made…")

    gm.open(with_everything(plan))
    gm.press("v")
    tour.help()
    tour.deeds(thief)
    tour.tips()
    for _ in range(14):
        gm.press("r" if isinstance(gm.chase.prompt, Roll) else "space")
        tour.look()
    tour.tips()
    drawn.update(told.text for moment in gm.moment.back() for told in moment.gm.told)

    assert sorted(line for line in drawn if re.search(FOREIGN[game], line)) == []
    assert [words for words in OWN[game] if not any(words in line for line in drawn)] == []


def test_nothing_is_told_in_feet_under_a_scale_of_yards(gm, drawn):
    tour = Tour(gm, drawn)
    gm.app.show_start()
    gm.choose("Scale", "Yards", "Flees")
    drawn.clear()
    tour.visit("Change the gap")
    plan = gm.app.screen.set_up.plan
    tour.visit("Edit on the mat")
    open_obstacle(gm.app.screen.editing, 40)
    tour.look()
    tour.visit("Ready-made…")
    gm.open(with_everything(plan))
    tour.help()
    tour.deeds("Thief")
    for _ in range(30):
        gm.press("r" if isinstance(gm.chase.prompt, Roll) else "space")
    tour.tips()
    drawn.update(
        each for moment in gm.moment.back() for told in moment.gm.told for each in (told.text, *told.captions)
    )
    rate = r"movement \d+ ft"  # a spell's own rate, which its books print in feet
    assert sorted(line for line in drawn if re.search(r"\b(ft|feet)\b", re.sub(rate, "", line))) == []
    assert {"160 yd", "Failure, yards lost"} <= drawn
