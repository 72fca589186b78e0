"""A rule set's declaration is all that the reader, the writer, the party and the line-up need."""

from pathlib import Path

import pytest
from msgspec.structs import asdict

from chasemat.boards import Route
from chasemat.core.cards import Card
from chasemat.core.effects import Effect
from chasemat.core.errors import ChaseError
from chasemat.core.keys import choice, flag
from chasemat.core.scenario import Goal, Obstacle, Sheet, Zone
from chasemat.files.library.party import Party, load_party, store_party
from chasemat.files.saves.reader import read_save
from chasemat.files.saves.stored import check_scenario, check_sheet
from chasemat.files.scenario.keyed import Options
from chasemat.files.scenario.writer import write_scenario
from chasemat.play.planning.gap import gap_words, widened
from chasemat.play.planning.plan import Plan
from chasemat.rules import RULE_SETS
from chasemat.rules.keys import ROUTE, Keys, Places
from chasemat.rules.route import RouteRules
from chasemat.ui.forms.sheet import SheetForm
from tests.files.typed import PAIR, hound
from tests.keyed import changed
from tests.window import Window

WINGED = flag("winged", "Winged", spellings=("has_wings",))
SEASON = choice("season", "Season", "summer", ("summer", "winter"))
KEYS = Keys(
    title="Relay",
    blurb="A race in feet",
    called="relay rules",
    figure=(WINGED,),
    scenario=(SEASON,),
    shared=(*ROUTE, "body_save"),
    defaults={"contact": "grab", "save_dc": 10},
    spellings={"body_save": ("grit",)},
    places=Places(5, in_feet=True),
    head_start=12,
    offered=SEASON,
    made_for="fifth",
    in_speed=True,
)
RELAY = "rules: relay\n"


class Relay(RouteRules):
    KEYS, BOARD = KEYS, Route(KEYS.places.feet_per_space)

    def take_turn(self, now, mover):
        yield from ()


@pytest.fixture(autouse=True)
def relay(monkeypatch):
    monkeypatch.setitem(RULE_SETS, "relay", Relay())


def test_a_rule_set_has_its_own_defaults(read):
    scenario, warnings = read(RELAY + hound("constitution: +2"))
    assert (scenario.contact, scenario.save_dc, scenario[SEASON], warnings) == ("grab", 10, "summer", ())
    assert [(sheet.at, sheet.body_save) for sheet in scenario.figures] == [(12, 0), (0, 2)]


def test_its_keys_places_and_spellings_are_read_and_written(read, folder):
    head = "season: Winter\ncontact: seize\ngoal: 300\nobstacles: [99, 150 ft]\nzones: [{from: 200}]\n"
    scenario, warnings = read(RELAY + head + hound("at: 14", "Has Wings: yes", "grit: +3"))
    sheet = scenario.figures[1]
    assert (scenario[SEASON], sheet[WINGED], sheet.at, sheet.body_save, warnings) == (
        "winter",
        True,
        2,
        3,
        (),
    )
    assert (scenario.goal.at, [o.at for o in scenario.obstacles], scenario.zones[0].start) == (
        60,
        [19, 30],
        40,
    )
    check_scenario(scenario)
    write_scenario(scenario, folder / "out.yaml")
    text = (folder / "out.yaml").read_text(encoding="utf-8")
    assert "goal: 300 ft\n" in text
    assert read(text) == (scenario, ())


def test_two_spellings_of_one_key_are_refused(read):
    with pytest.raises(ChaseError, match="body_save is given twice"):
        read(RELAY + hound("grit: +3", "body_save: +1"))


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("season: winter\n" + PAIR, "season has no effect under track rules."),
        (RELAY + hound("range: long"), "range has no effect under relay rules."),
        (RELAY + "ground: flat\n" + PAIR, "ground has no effect under relay rules."),
    ],
)
def test_a_key_of_other_rules_gets_a_warning(read, text, warning):
    (given,) = read(text).warnings
    assert given.endswith(warning)


@pytest.mark.parametrize(("typed", "space"), [("60 ft", 6), ("69'", 6), ("1,205 feet", 120), ("60", 60)])
def test_a_place_in_feet_is_rounded_down_to_a_space(read, typed, space):
    scenario = read(f"zones:\n  - from: {typed}\n" + hound(f"at: {typed}")).scenario
    assert (scenario.zones[0].start, scenario.figures[1].at) == (space, space)


def test_zones_have_a_limit(read):
    zones = ", ".join(f"{{from: {start}}}" for start in range(1001))
    with pytest.raises(ChaseError, match="at most 1,000 zones"):
        read(f"zones: [{zones}]\n" + PAIR)


def test_the_party_keeps_its_keys():
    party = Party("d20", (Sheet("Imp", "fleeing").having(WINGED, True),))
    store_party(party)
    assert load_party() == (party, None)


def test_the_line_up_follows_its_rule_set():
    plan = Plan.new(Party()).under("relay")
    scenario = widened(plan.scenario, wider=True)
    assert (scenario.rules, gap_words(scenario), scenario.figures[-1].at) == ("relay", "70 ft", 14)
    assert (scenario.contact, scenario.save_dc) == ("grab", 10)
    scenario = plan.having(scenario).under("track").finished()
    assert (scenario.figures[-1].at, scenario.contact, scenario.save_dc) == (7, "seize", 15)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *(("name", text) for text in ("", "a\nb", "\x1b[2J", "x" * 300)),
        *(("movement", points) for points in (0, 1e9, float("nan"))),
        *(("rest_at", number) for number in (0, "3", True, [1])),
        ("at", -1),
        ("body_save", 100),
        ("wisdom", 100),
        ("skills", {"hide": 100}),
        ("skills", {"\x07": 1}),
        ("range", 7),
        ("hides", "maybe"),
        ("color", "red"),
        ("icon", "../wolf"),
        ("portrait", "é"),
    ],
)
def test_a_sheet_is_held_to_a_files_bounds(key, value):
    with pytest.raises(ChaseError, match=key if key != "skills" else "hide|skills"):
        check_sheet(changed(Sheet("Hare", "fleeing"), **{key: value}))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rules": "chess"}, "unknown rules"),
        ({"title": "a\x00"}, "title"),
        ({"track": 0}, "track"),
        ({"give_up": None}, "give_up"),
        ({"goal": Goal(10**7)}, "goal"),
        ({"obstacles": (Obstacle(3, "a\tb"),)}, "one line"),
        ({"zones": tuple(Zone.of("swamp", start) for start in range(1001))}, "1,000 zones"),
        ({"deck": (Card("Leap", effect=Effect(gain=99)),)}, "gain"),
        ({"rules": "increments"}, "no cards"),
        ({"figures": (Sheet("Hare", "fleeing"),)}, "nobody is pursuing"),
        ({"figures": (Sheet("Hare", "fleeing"),) * 65}, "at most 64"),
    ],
)
def test_a_scenario_is_held_to_a_files_bounds(read, changes, cause):
    with pytest.raises(ChaseError, match=cause):
        check_scenario(changed(read(PAIR).scenario, **changes))


def test_whatever_a_file_or_a_release_made_is_within_bounds(read):
    saves = sorted((Path(__file__).parents[1] / "fixtures" / "format-1").glob("*.chase"))
    assert saves
    for path in saves:
        check_scenario(read_save(path).header.scenario)
    check_scenario(read(hound("count: 2", "speed: 33.33", name="x" * 200)).scenario)


def test_the_table_sees_only_a_sheets_name_side_and_look():
    seen = Sheet("Nix", "fleeing", color="#cc3333", icon="rogue", portrait="AAAA")
    shows_secrets = {
        "at": 9,
        "movement": 3,
        "body_save": 2,
        "skills": {"hide": 9},
        "hides": True,
        "wisdom": 2,
    }
    assert asdict(changed(seen, **shows_secrets).public()) == asdict(seen)


def test_the_start_screen_and_the_form_offer_its_keys():
    with Window() as window:
        window.app.show_start()
        window.step()
        window.click("Change the rules")
        assert "Relay" not in window.labels()
        window.key("escape")
        window.click("Change the game")
        window.click("Fifth edition")
        window.click("Change the rules")
        window.click("Relay")
        assert {"Summer", "60 ft"} <= set(window.labels())
        edited = []
        form = SheetForm(
            window.app, Sheet("Imp", "fleeing"), Options("relay", 10), lambda sheet, _: edited.append(sheet)
        )
        window.app.open_dialog(form)
        window.step()
        assert [row.label for row in form.rows][:4] == ["Name", "Speed", "Body save", "Skills"]
        window.click("More")
        assert "Winged" in [row.label for row in form.rows]
        window.click("Yes")
        window.click("Done")
    assert [sheet[WINGED] for sheet in edited] == [True]
