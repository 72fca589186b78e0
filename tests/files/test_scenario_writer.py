import base64
import tempfile
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from chasemat.boards.course import Course
from chasemat.core.cards import Card, CardCheck, CheckKind
from chasemat.core.checks import read_check
from chasemat.core.creatures import Size
from chasemat.core.effects import Effect
from chasemat.core.errors import ChaseError
from chasemat.core.reading import values
from chasemat.core.scenario import TURNS, Clock, Goal, Map, Obstacle, Scenario, Sheet, Zone
from chasemat.core.terrain import Tightness
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.writer import write_scenario
from chasemat.rules import RULE_SETS
from tests.chases import random_scenario
from tests.files.typed import PAIR, hound
from tests.maps import quartered, small_copy


def settled(convert, texts):
    """What `convert` makes of those texts that it accepts."""

    def attempt(text):
        try:
            return convert(text)
        except ChaseError:
            return None

    return texts.map(attempt).filter(lambda text: text is not None)


def some(kind):
    return st.from_type(kind)


def own(**keys):
    return st.fixed_dictionaries({}, optional=keys)


def built(kind, **fields):
    """`kind` with these fields, and any value of its type in each of the others."""
    return st.builds(
        kind,
        **{name: some(hint) for name, hint in kind.__annotations__.items() if name not in fields} | fields,
    )


AWKWARD = st.sampled_from(["No", "null", "~", "010", "a #1", "a: b", "*x", "<<", "Wolf 1", "'\"", "“a”"])
TEXT = AWKWARD | st.text("ab1 \n\xa0#:,-'\"\\[{é盗😀", max_size=12) | st.text(max_size=6)
NAMES, LINES = settled(values.name, TEXT), settled(values.one_line, TEXT)
SKILLS = st.sampled_from(["hide", "notice", "use rope", "knowledge (local, lore)", "évasion"])
SPACES, SMALL = st.integers(0, 99), st.integers(-4, 4)
FEW, FLAG = st.integers(0, 3), st.booleans()
EFFECTS = st.builds(Effect, st.none() | some(Tightness), SMALL, FLAG, SMALL, out=FLAG, held=FEW, thrown=FLAG)
FAILURES = st.builds(Effect, fatigue=FEW, out=FLAG, stop=FLAG, held=FEW, lose=SPACES)
OBSTACLE = {
    "way": st.none(),
    "points": st.just(0),
    "instead": st.none(),
    "at": SPACES,
    "name": st.just("") | NAMES,
    "failure": st.none() | FAILURES,
    "text": LINES,
    "tempts": st.sampled_from([(), ("beast",), ("thinking", "unknown")]),
}
WAYS = st.sampled_from(["Speed save", "Climb 12 or DC 9 Wisdom saving throw"]).map(read_check)
OBSTACLES = built(Obstacle, check=WAYS, chance=st.just(0), **OBSTACLE) | built(
    Obstacle, check=st.just(()), chance=FEW, **OBSTACLE
)
MAPS = st.none() | st.builds(
    Map,
    st.sampled_from([small_copy(quartered((32, 20))), small_copy(quartered((9, 30)))]),
    st.none() | st.integers(100, 100_000).map(lambda tenths: tenths / 10),
    st.sampled_from(TURNS),
    st.integers(0, 100),
    st.booleans(),
)
FACE = {
    "title": NAMES,
    "text": LINES,
    "keeps_action": FLAG,
    "needs": st.sampled_from([(), ("no hands", "mind")]),
}
CHECKS = st.builds(CardCheck, SKILLS, SPACES, st.sampled_from(get_args(CheckKind)))
CARDS = st.builds(Card, effect=EFFECTS, **FACE) | st.builds(
    Card, check=CHECKS, success=EFFECTS, failure=EFFECTS, terrains=st.just(("swamp", "low hills")), **FACE
)
MOUNTS = st.builds(
    Sheet,
    NAMES,
    st.just("pursuing"),
    movement=st.integers(1, 120),
    flies=FLAG,
    size=some(Size),
    hp=st.none() | st.integers(1, 99),
    own=own(run=st.just(True)),
)
SHEETS = built(
    Sheet,
    name=NAMES,
    at=SPACES,
    movement=st.integers(1, 120) | st.integers(1, 1200).map(lambda feet: feet / 10),
    body_save=SPACES,
    speed_save=st.sampled_from([0, 14]),
    skills=st.dictionaries(SKILLS, SMALL, max_size=2),
    strength=SMALL,
    initiative=SMALL,
    own=own(
        range=st.just("long"), run=st.just(True), stunt=SKILLS, rest_at=st.integers(3, 9), hides=st.booleans()
    ),
    dexterity=SMALL,
    constitution=SMALL,
    intelligence=SMALL,
    wisdom=SMALL,
    charisma=SMALL,
    pack=st.sampled_from([0, 0, 2, 99]),
    morale=st.none() | st.integers(2, 12),
    color=st.sampled_from([None, "#001122"]),
    icon=st.sampled_from([None, "wolf"]),
    portrait=st.none(),
    deeds=st.just(()),
    hp=st.none() | st.integers(1, 99),
    ac=st.none() | SMALL,
    **dict.fromkeys(("will_save", "wands_save", "paralysis_save", "spells_save"), st.none()),
    chances=st.just({}),
    mount=st.none() | MOUNTS,
    way=st.none(),
    takes=st.just(()),
)


@st.composite
def figures(draw):
    first, second = draw(SHEETS), draw(SHEETS)
    numbers = draw(st.lists(st.integers(1, 3), min_size=1, unique=True))
    twins = [second.replace(name=f"{second.name} {number}", side="pursuing") for number in numbers]
    return (first.replace(name=f"{first.name}!", side="fleeing"), *twins)


def ascending(places, by):
    return st.lists(places, max_size=2, unique_by=by).map(lambda found: tuple(sorted(found, key=by)))


SCENARIOS = built(
    Scenario,
    figures=figures(),
    title=NAMES,
    summary=LINES,
    notes=settled(values.prose, TEXT),
    land=built(Zone, start=st.just(0), known=st.just(False), map=MAPS),
    zones=ascending(built(Zone, start=SPACES, map=MAPS), lambda zone: zone.start),
    obstacles=ascending(OBSTACLES, lambda obstacle: obstacle.at),
    goal=st.none() | built(Goal, at=st.just(100), name=st.just("Goal") | NAMES),
    clock=st.none() | built(Clock, rounds=st.integers(1, 9), name=st.just("") | NAMES),
    track=st.integers(20, 50),
    treadmill=st.integers(0, 50),
    save_dc=st.none() | SPACES,
    rules=st.sampled_from([name for name, rules in RULE_SETS.items() if not isinstance(rules.BOARD, Course)]),
    game=st.none(),
    ways=st.just(()),
    own=own(
        track_dc=st.integers(0, 14),
        give_up=st.integers(31, 99),
        fatigue=st.just("per round"),
        carry_ones=st.just(True),
    ),
    deck=st.tuples(st.builds(Card, NAMES), CARDS),
)


@settings(max_examples=80, suppress_health_check=HealthCheck)
@given(SCENARIOS)
def test_what_is_written_reads_back_equal(scenario):
    if scenario.save_dc is None:  # a rule set whose saves are always bonuses has no such scenario
        scenario = scenario.replace(save_dc=RULE_SETS[scenario.rules].KEYS.defaults.get("save_dc"))
    with tempfile.TemporaryDirectory() as folder:
        write_scenario(scenario, Path(folder, "chase.yaml"))
        assert read_scenario(Path(folder, "chase.yaml")).scenario == scenario


@pytest.mark.parametrize("seed", range(20))
def test_a_course_reads_back_equal(seed, tmp_path):
    scenario = random_scenario(Random(seed), "points")
    write_scenario(scenario, tmp_path / "chase.yaml")
    assert read_scenario(tmp_path / "chase.yaml").scenario == scenario


@pytest.mark.parametrize(
    ("options", "pace"),
    [("terrain: swamp\n", "movement: 90'"), ("", 'movement: 3"'), ("rules: increments\n", "speed: 40 ft")],
)
def test_a_clean_file_is_written_as_it_was_typed(read, folder, options, pace):
    text = (
        f"title: Café\n{options}figures:\n  - name: Zoë\n    side: fleeing\n    run: yes\n"
        f"  - name: Wolf\n    side: pursuing\n    count: 3\n    {pace}\n    skills: {{track: +4}}\n"
    )
    write_scenario(read(text).scenario, folder / "new" / "out.yaml")
    assert (folder / "new" / "out.yaml").read_text(encoding="utf-8") == text


def test_a_file_is_never_written_over(read, folder):
    with pytest.raises(ChaseError, match="already exists"):
        write_scenario(read(PAIR).scenario, folder / "chase.yaml")
    assert (folder / "chase.yaml").read_text() == PAIR


def test_portraits_go_beside_it_under_free_names(read, folder):
    Image.new("RGB", (9, 9), "red").save(folder / "dog.png")
    scenario = read(hound("image: dog.png", "count: 2", name="'../Dog: *'")).scenario
    (folder / "out-dog.webp").write_text("mine")
    write_scenario(scenario, folder / "out.yaml")
    assert (folder / "out-dog.webp").read_text() == "mine"
    assert (folder / "out-dog-2.webp").read_bytes() == base64.b64decode(scenario.figures[1].portrait)
    again, warnings = read_scenario(folder / "out.yaml")
    assert ([bool(sheet.portrait) for sheet in again.figures], warnings) == ([False, True, True], ())


def test_a_refusing_disk_leaves_nothing_behind(read, folder, monkeypatch):
    Image.new("RGB", (9, 9)).save(folder / "dog.png")
    scenario = read(hound("image: dog.png")).scenario
    before = set(folder.iterdir())

    def full(*args, **kwargs):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(ChaseError, match="No space left"):
        write_scenario(scenario, folder / "out.yaml")
    assert set(folder.iterdir()) == before
