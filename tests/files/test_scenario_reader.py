import re
import subprocess
import sys
from pathlib import Path

import pytest

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Goal, Obstacle, Scenario, Sheet, Zone
from chasemat.core.terrain import TERRAINS
from chasemat.files.disk import bundled
from chasemat.files.library.ready_made import ready_made_in
from chasemat.files.scenario.deck_keys import CARD_KEYS, CHECK_KEYS
from chasemat.files.scenario.figure_keys import figure_keys
from chasemat.files.scenario.figure_reader import figure_names
from chasemat.files.scenario.keyed import Options, names
from chasemat.files.scenario.obstacle_keys import OBSTACLE_KEYS
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.scenario_keys import scenario_keys
from chasemat.games import games
from chasemat.rules.kit.effects import effects_of
from tests.files.typed import INPUTS, PAIR, hound
from tests.keyed import scenario_of, sheet_of

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "scenarios.md").read_text(encoding="utf-8")
SCENARIO_KEYS, FIGURE_KEYS = names(scenario_keys(Options().keys)), figure_names(figure_keys(Options()))
INCREMENTS = "rules: increments\n"


def test_defaults(read):
    figures = (Sheet("Hare", "fleeing", at=6), Sheet("Hound", "pursuing", control="ask"))
    assert read(PAIR) == (Scenario(figures), ())


def test_every_empty_value_is_the_default(read):
    options = "".join(f"{key}:\n" for key in SCENARIO_KEYS if key != "figures")
    assert read(options + hound(*(f"{key}:" for key in FIGURE_KEYS[2:]))) == read(PAIR)


def test_defaults_as_the_manual_words_them(read):
    text = "goal: none\nsave_dc: None\nzones: []\ntrack: ~\n" + hound("stunt: none", "hides: by speed")
    assert read(text) == read(PAIR)


def test_every_option(read):
    scenario = read(
        "Title: Run\nsummary: >\n  Two\n  lines\nnotes: |\n  One\n  Two\nplayers: BOTH\nterrain: low_hills\n"
        "ground: flat\nsight: 1D6 + 100\nmapped: Yes\nweather: Heavy-Fog\ntrack: 20\ntreadmill: 0\n"
        "save dc: DC 12\ntrack-dc: 10\ngive_up: 5\nfatigue: per_round\ncarry_ones: true\ncontact: grab\n"
        "goal: {at: 50, name: Ferry, known: yes}\n" + PAIR
    ).scenario
    saves = {"body_save": 0, "speed_save": 0, "control": "ask"}
    assert scenario == scenario_of(
        (sheet_of("Hare", "fleeing", at=6, **saves), sheet_of("Hound", "pursuing", **saves)),
        *("Run", "Two lines", "One\nTwo", "track", "both", Zone(0, "low hills", "flat", "d6+100", True)),
        weather="heavy fog",
        goal=Goal(50, "Ferry", known=True),
        track=20,
        treadmill=0,
        save_dc=12,
        track_dc=10,
        give_up=5,
        fatigue="per round",
        carry_ones=True,
        contact="grab",
    )


def test_every_figure_key(read):
    lines = (
        *("range: Point Blank", "speed: 40", "body_save: 9", "speed_save: 8", "skills: {Move_Silently: +3}"),
        *("strength: −1", "initiative: +2", "run: yes", "stunt: Move Silently", "rest_at: 3", "hides: no"),
        *("control: auto", "dice: table", "colour: “#CC3333”", "icon: Wolf"),
    )
    scenario, warnings = read(INCREMENTS + hound(*lines))
    assert not warnings
    assert scenario.figures[1] == sheet_of(
        *("Hound", "pursuing", 0, 16, 9, 8, {"move silently": 3}, -1, 2, "auto", "table", "#cc3333", "wolf"),
        range="point-blank",
        run=True,
        stunt="move silently",
        rest_at=3,
        hides=False,
    )


def test_count_numbers_the_figures(read):
    assert [s.name for s in read(hound("count: 2")).scenario.figures] == ["Hare", "Hound 1", "Hound 2"]
    assert read(hound("count: 1")) == read(PAIR)


def test_zones_are_sorted_and_take_their_terrains_values(read):
    zones = "zones: [{from: 40, sight: 3d6×2}, {from: 9, terrain: dungeon, mapped: yes, known: yes}]\n"
    assert read("terrain: swamp\nground: flat\n" + zones + PAIR).scenario.zones == (
        Zone(9, "dungeon", "flat", "2d6", mapped=True, known=True),
        Zone(40, "swamp", "many", "3d6x2"),
    )


def test_obstacles_are_sorted_and_one_to_a_space(read):
    scenario = read("obstacles: [30, {at: 9}, {at: 30, name: Gate, known: yes}]\n" + PAIR).scenario
    assert scenario.obstacles == (Obstacle(9), Obstacle(30, "Gate", known=True))


@pytest.mark.parametrize(
    "name",
    [
        *("No", "yes", "Off", "True", "null", "Null", "~", "None", "007", "1.50", "1e3", "0x1F", "1_000"),
        *("12:30", "2024-02-30", ".inf", "=", "<b>Bob</b> | *the* [Bold]", "C# coder", "“Lefty”", "O’Hara"),
    ],
)
def test_a_name_stays_text(read, name):
    scenario, warnings = read(f"title: {name}\n" + hound(name=name))
    assert (scenario.title, scenario.figures[1].name, warnings) == (name, name, ())


@pytest.mark.parametrize(
    "skills",
    ["hide +5, notice 2", "[hide +5, notice 2]", "{hide +5, notice:2}", "[{hide: 5}, {notice: 2}, track: ]"],
)
def test_skills_in_any_shape(read, skills):
    assert read(hound(f"skills: {skills}")).scenario.figures[1].skills == {"hide": 5, "notice": 2}


def test_the_skill_strength_is_the_figures_strength(read):
    assert read(hound("skills: {strength: 3}")).scenario.figures[1].skill("strength") == 3


def test_a_figures_own_keys_beat_merged_ones(read):
    text = (
        "figures:\n- &a {name: A, side: fleeing, movement: 6, body_save: 9, run: yes}\n"
        "- &b {name: B, side: pursuing, body_save: 5}\n- {name: C, speed: 40, run: , <<: [*b, *a]}\n"
    )
    assert read(text).scenario.figures[2] == Sheet("C", "pursuing", movement=16, body_save=5, control="ask")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (hound(name="Guard #1"), 3, '"Guard #1"'),
        (hound(name="Guard # 2"), 3, "quotes"),
        ("title: Chase #2: the docks\n" + PAIR, 1, '"Chase #2: the docks"'),
        ("title: #1 fan\n" + PAIR, 1, "quotes"),
        ("obstacles:\n- at: 9\n  name: Gate #2\n" + PAIR, 3, "quotes"),
        (hound("movement: 30"), 5, "10 dice"),
        (hound("range: long"), 5, "no effect under track rules"),
        ("tightness: tight\n" + PAIR, 1, "no effect under track rules"),
        (INCREMENTS + hound("at: 3"), 6, "no effect under increment rules"),
        (INCREMENTS + "goal: 3\n" + PAIR, 2, "no effect under increment rules"),
        (INCREMENTS + PAIR.replace("fleeing", "fleeing, range: long"), 2, "fleeing figure"),
        ("rules: dash\n" + hound("body_save: 13"), 6, "+13"),
        (hound("skills: percepton +4"), 5, 'Did you mean "perception"?'),
        (hound("stunt: tumbel", "skills: tumble 4"), 5, 'Did you mean "tumble"?'),
    ],
)
def test_warnings(read, text, line, words):
    (warning,) = read(text).warnings
    assert warning.startswith(f"chase.yaml, line {line}: ")
    assert words in warning


def test_an_ordinary_comment_is_no_cause_for_warning(read):
    assert read("title: # to do\n" + hound("at: 0 #start", name="Hound  # the fat one")) == read(PAIR)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("# nothing yet\n", 1, "empty"),
        ("Dear diary\n", 1, "keys and values"),
        ("title: Run\n", 1, 'needs "figures"'),
        (PAIR + "---\n" + PAIR, 3, "second document"),
        (PAIR + "movement: 9\n", 2, "belongs to a figure"),
        ("track: 19\n" + PAIR, 1, "20 to 50"),
        ("treadmill: 51\n" + PAIR, 1, "0 to 50"),
        ("fatigue: none\n" + PAIR, 1, "per die, per round"),
        ("sight: d8\n" + PAIR, 1, "3d6x2"),
        ("goal: 6\n" + PAIR, 1, '"Hare" starts at 6'),
        ("obstacles: 12,140\n" + PAIR, 1, "brackets"),
        ("zones:\n- from: 9\n- from: 09\n" + PAIR, 3, "first is on line 2"),
        ("zones: [{terrain: swamp}]\n" + PAIR, 1, 'needs "from"'),
        ("figures: [{name: Hare}]", 1, "fleeing or pursuing"),
        ("figures: [{name: Bob, the Bold, side: fleeing}]", 1, "comma"),
        ("figures: [{name:Bob}]", 1, "space after the colon"),
        ("figures:\n  - {name: Guard #1, side: fleeing}\n  - {name: B}\n", 2, "# starts a comment"),
        ("figures:\n  - {name: A, side: fleeing\n  - {name: B}\n", 2, "not closed"),
        ("```yaml\n" + PAIR + "```\n", 1, "```"),
        ("title:\xa0Run\n" + PAIR, 1, "no-break"),
        (hound().replace("  ", "\xa0\xa0"), 2, "no-break"),
        ("title: Run\x07\n" + PAIR, 1, "control character"),
        (hound(name="Hare"), 3, 'two figures are called "Hare"'),
        (hound("count: 2").replace("Hare", "Hound 2"), 3, '"Hound 2"'),
        (hound(name="#1"), 3, "quotes"),
        (hound(name='"\\u200b"'), 3, "blank"),
        (hound(name='"a\\0"'), 3, "U+0000"),
        (hound(name="[Bold]"), 3, "quotes"),
        (hound(name="[Bold] Bob"), 3, "quotes"),
        (hound(name="*Star*"), 3, "quotes"),
        (hound(name="*Star"), 3, "quotes"),
        (hound(name="!Kung hunter"), 3, "quotes"),
        (hound(name="@home"), 3, "quotes"),
        (hound(name='"Lefty" Malone'), 3, "other kind of quotes"),
        (hound(name='"Lefty'), 3, "never closed"),
        (hound('image: "C:\\Users\\me.png"'), 5, "backslash"),
        (hound("at:3", "run: yes"), 5, "space after the colon"),
        (hound(" at: 3"), 5, "indent"),
        (hound("at 3", "run: yes"), 5, "colon"),
        (hound("at: -1"), 5, "from 0"),
        (hound("rest_at: 0"), 5, "from 1"),
        (hound("count: 0"), 5, "from 1"),
        (hound("run: maybe"), 5, "yes nor no"),
        (hound("icon: wolfe"), 5, 'Did you mean "wolf"?'),
        (hound("stunt: tumble +5"), 5, "name alone"),
        (hound("movement: 9", "speed: 30"), 6, "not both"),
        (hound("body_save: 9", "Body Save: 9"), 6, "twice"),
        (hound("skills: [hide 1, hide 2]"), 5, "twice"),
        (hound("<<: guard"), 5, "*guard"),
    ],
)
def test_refusals_name_the_line_and_the_cause(refusal, text, line, words):
    message = refusal(text)
    assert message.startswith(f"chase.yaml, line {line}: ")
    assert words in message


def test_a_misspelt_key(refusal):
    assert (
        refusal(hound("movment: 9")) == 'chase.yaml, line 5: unknown key "movment". Did you mean "movement"?'
    )


def test_a_file_comes_before_a_bundled_name(folder, monkeypatch):
    monkeypatch.setattr(bundled, "SCENARIOS", INPUTS)
    monkeypatch.chdir(folder)
    Path("clean").mkdir()
    assert read_scenario("Clean").scenario.title == read_scenario("clean").scenario.title == "Café chase"
    Path("ansi").write_text("title: Mine\n" + PAIR)
    assert read_scenario("ansi").scenario.title == "Mine"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("claen", r'Did you mean "clean"\?.*merge-key'),
        ("mine.yaml", r'Did you mean "mine.yaml.txt"'),
        (".", "folder"),
        ("x" * 5000, "no file"),
    ],
    ids=["misspelt", "hidden extension", "folder", "too long"],
)
def test_no_such_scenario(folder, monkeypatch, source, words):
    monkeypatch.setattr(bundled, "SCENARIOS", INPUTS)
    monkeypatch.chdir(folder)
    Path("mine.yaml.txt").touch()
    with pytest.raises(ChaseError, match=words):
        read_scenario(source)


def test_bundled_scenarios_and_the_manuals_examples_read_without_warnings(read):
    examples = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    assert examples
    readings = [*map(read, examples), *map(read_scenario, bundled.scenarios())]
    assert [warning for reading in readings for warning in reading.warnings] == []


def test_the_manual_has_every_key_and_terrain():
    effects = [kind.key for kind in effects_of("card") + effects_of("obstacle")]
    words = (*SCENARIO_KEYS, *FIGURE_KEYS, *CARD_KEYS, *CHECK_KEYS, *effects, *OBSTACLE_KEYS, *TERRAINS)
    pages = MANUAL + "".join((DOCS / name).read_text(encoding="utf-8") for name in ("dash.md", "points.md"))
    assert [word for word in words if f"`{word}`" not in pages] == []


def test_ready_made_figures_come_in_both_games_numbers():
    old_school, d20 = ready_made_in(games()["old-school"]), ready_made_in(games()["d20"])
    renamed = {"Wizard": "Magic-user", "Rogue": "Thief"}
    assert len(d20) >= 16
    names = {renamed.get(sheet.name, sheet.name) for sheet in d20}
    assert names - {sheet.name for sheet in old_school} == {"Ranger"}  # B/X has none
    assert all(sheet.side == "pursuing" and sheet.icon for sheet in old_school + d20)
    fighters = [(sheet.name, sheet.movement, sheet.body_save) for sheet in (old_school[0], d20[0])]
    assert fighters == [("Fighter", 9, 12), ("Fighter", 8, 4)]


def test_a_launch_does_not_import_pillow(tmp_path, monkeypatch):
    monkeypatch.setenv("CHASEMAT_HOME", str(tmp_path))
    launch = (
        "import sys; from chasemat.files.library import party, settings;"
        "from chasemat.files.scenario import reader, writer;"
        "reader.read_scenario(sys.argv[1]); settings.store_settings(settings.Settings());"
        "settings.load_settings(); party.load_party(); print({'PIL'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", launch, INPUTS / "clean.yaml"]
    assert subprocess.check_output(command, text=True).strip() == "set()"
