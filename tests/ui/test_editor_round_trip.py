"""Whatever the editor can make is written and read back the same: a seeded GM uses every form at random."""

from contextlib import suppress
from random import Random

import pytest
from PIL import Image

from chasemat.core.errors import ChaseError
from chasemat.files.disk import bundled
from chasemat.files.library.party import Party
from chasemat.files.pictures.maps import read_map
from chasemat.files.pictures.portraits import read_portrait
from chasemat.files.scenario.reader import read_scenario
from chasemat.play import edits
from chasemat.play.odds.live import LiveOdds
from chasemat.play.planning import cast
from chasemat.play.planning.plan import Plan
from chasemat.rules import RULE_SETS, board_of
from chasemat.ui.screens import edit_forms
from chasemat.ui.screens.editor import parts
from chasemat.ui.screens.editor.editing import Editing
from tests.window import Window

NAMES = (
    "null",
    "yes",
    "# 1",
    "a: b",
    "- x",
    "Wolf 1",
    "Wolf",
    "12",
    "'",
    "“Зоя” 🐺",
    "{a}",
    "x" * 100,
    "a ¶ b",
)
NUMBERS = ("", "0", "1", "2", "3", "+4", "-1", "12", "25", "40", "30 ft", "125'", "600", "medium")
TEXTS = {
    **dict.fromkeys(("Name", "Title", "Summary", "Notes", "Read aloud"), NAMES),
    "Check": (
        "",
        "Athletics 13 or Acrobatics 15",
        "DC 12 Wisdom save",
        "Speed save",
        "Con (Swim) 9",
        "luck 5",
    ),
    "Terrains": ("", "fields, swamp"),
    "Skills": ("", "hide +5, null +1", "strength +2, climb 25%"),
    "Colour": ("", "teal"),
    "Icon": ("", "wolf"),
    "Stunt skill": ("", "tumble", "no"),
}


def fill_in(form, luck, portrait):
    """A field that is refused is put back."""
    rows = [row for page in form._pages.values() for row in page]
    for row in luck.sample(rows, len(rows)):
        if luck.random() < 0.5 or row.label == "Title":
            texts = ("", portrait) if row.label == "Portrait" else TEXTS.get(row.label, NUMBERS)
            form._put(row.label, luck.choice(tuple(row.options) or texts))
    for _ in rows:
        form.submit()
        label = form.problem.partition(": ")[0]
        if label not in form.values:
            break
        form._put(label, form._as_opened[label])
    form.dismiss()


def use(editing, luck, map):
    scenario, side = editing.scenario, luck.choice(("fleeing", "pursuing"))
    group = luck.choice(cast.groups(scenario, side))
    moves = [
        lambda: editing.add(luck.choice(editing.choices(side)), luck.choice((1, 1, 3))),
        lambda: editing.edit_figure(group),
        lambda: editing.edit_figure(group),
        lambda: editing.count(group, luck.randrange(4)),
        lambda: editing.take(editing.plan.under(luck.choice(list(RULE_SETS)))),
        lambda: editing.send(edits.set_map(editing.state, luck.choice(editing.state.zones).start, map)),
        editing.choose_gap,
        editing.choose_clock,
        editing.undo,
        *(lambda o=o: o(editing) for o in (parts.open_story, edit_forms.open_land, parts.open_options)),
        lambda: parts.with_my_party(editing),
    ]
    if board_of(scenario).allows("obstacle"):
        moves += [
            lambda: edit_forms.open_obstacle(
                editing, luck.choice((None, *(o.at for o in scenario.obstacles)))
            ),
            lambda: parts.open_zone(editing, luck.choice((None, *scenario.zones))),
            lambda: edit_forms.open_goal(editing),
        ]
    if editing.plan.keys.uses("deck"):
        moves += [
            lambda: parts.open_card(editing, None),
            lambda: parts.open_card(editing, luck.randrange(len(scenario.deck))),
        ]
    with suppress(ChaseError):
        luck.choice(moves)()


@pytest.mark.parametrize("seed", range(12))
def test_whatever_the_editor_makes_is_read_back_the_same(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(LiveOdds, "ask", lambda *_: None)
    luck = Random(seed)
    Image.effect_noise((120, 80), 40).convert("RGB").save(picture := tmp_path / "picture [22x16].png")
    map, portrait = read_map(picture), read_portrait(picture)
    opened = Plan(read_scenario(luck.choice(list(bundled.scenarios()))).scenario)
    with Window((640, 360)) as window:
        monkeypatch.setattr(window.app, "_change_of_layer", lambda: None)  # real fields are slow to make
        editing = Editing(window.app, opened if seed % 2 else Plan.new(Party()), None)
        for step in range(60):
            use(editing, luck, map)
            if window.dialog:
                fill_in(window.dialog, luck, portrait)
            if step % 6 == 5:
                editing.save()
                assert read_scenario(editing.path).scenario == editing.plan.finished()
        assert len(editing.earlier) > 20
