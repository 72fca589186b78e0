"""A save whose checksums are sound may still be absurd, or from a newer release."""

from random import Random

import pytest

from chasemat.api import Chase
from chasemat.core.errors import ChaseError
from chasemat.core.scenario import MOST_ZONES
from chasemat.files.disk import bundled
from chasemat.files.disk.folders import chases_folder
from chasemat.files.saves.format import FORMAT
from chasemat.play import opening
from chasemat.play.commands import Next
from chasemat.play.recent import RecentChases
from tests.chases import RULES, chase, pursuer, quarry, random_chase, standing
from tests.files.resealing import opened_up, places, reseal

ESCAPES = "\x1b]0;title\x07\x1b[2J"


@pytest.fixture
def path():
    chases_folder().mkdir()
    return chases_folder() / "a.chase"


@pytest.fixture
def stood(path):
    """The chase after each of the three lines of its save."""
    session = chase(quarry(at=60, movement=3), pursuer(movement=3), give_up=1000)
    session.save_to(path)
    stood = [standing(session)]
    for _ in range(2):
        session.do(Next())
        stood.append(standing(session))
    session.close()
    return stood


def change(path, line, how):
    lines = opened_up(path)
    how(lines[line - 1])
    reseal(path, lines)


def with_event(event, **fields):
    return lambda record: record["steps"][-1]["events"].append({"event": event, **fields})


def with_keys(**keys):
    return lambda record: record.update(keys)


def only(kind):
    return lambda record: (record.clear(), record.update(record=kind))


def in_scenario(**keys):
    return lambda header: header["scenario"].update(keys)


def in_sheet(**keys):
    return lambda header: header["scenario"]["figures"][0].update(keys)


def recent_paths():
    recent = RecentChases()
    while not recent.all_read:
        recent.read_next()
    return [each.path for each in recent.chases]


_LAND = {"start": 1, "terrain": "plains", "ground": "flat", "sight": "d6"}
ABSURD_RECORDS = {
    "a way of no length": with_event(
        "WaySet", way={"name": "Lane", "start": 1, "end": 9, "length": 0, "land": _LAND}
    ),
    "a redo of nothing": only("Redone"),
    "keeps too many": with_keys(keep=99),
    "keeps fewer than none": with_keys(keep=-1),
    "a seed that is no number": with_keys(seed=[1]),
    "steps that are no list": with_keys(steps=7),
    "an unknown figure moves": with_event("Moved", figure=9, to=3),
    "an unknown figure's turn": with_event("TurnBegan", figure=9),
    "an unknown figure is met": with_event("Met", pursuer=1, quarry=9),
    "an unknown figure lines up": with_event("LinedUp", order=[0, 9]),
    "a side is removed": with_event("FigureRemoved", figure=1),
    "a wild space": with_event("Moved", figure=0, to=10**400),
    "a wild round": with_event("RoundBegan", round=10**6),
    "a wild newcomer": with_event(
        "FigureAdded", figure=2, at=0, sheet={"name": "A", "side": "fleeing", "movement": 3000}
    ),
    "a missing field": with_event("Moved", figure=0),
    "escapes in a name": with_event("GoalSet", goal={"at": 99, "name": ESCAPES}),
}
ABSURD_HEADERS = {
    "no figures": in_scenario(figures=[]),
    "escapes in the title": in_scenario(title=ESCAPES),
    "half a character": in_sheet(name="caf\udce9"),
    "an endless speed": in_sheet(movement=float("inf")),
    "no speed at all": in_sheet(movement=float("nan")),
    "a wild space": in_sheet(at=10**30),
    "too many figures": lambda header: header["scenario"].update(figures=header["scenario"]["figures"] * 33),
    "too many zones": lambda header: header["scenario"].update(
        zones=[header["scenario"]["land"] | {"start": start} for start in range(1, MOST_ZONES + 2)]
    ),
    "a track of no spaces": in_scenario(track=0),
    "a title of two lines": in_scenario(title="a\nb"),
    "a thousand dice": in_sheet(movement=3000),
    "no color": in_sheet(color="x"),
    "a portrait that is no picture": in_sheet(portrait="AAAA"),
    "a card with no title": in_scenario(deck=[{"title": ""}]),
    "escapes in a card": in_scenario(deck=[{"title": "Leap", "text": ESCAPES, "effect": {"gain": 1}}]),
    "escapes in a key": in_sheet(skills={ESCAPES: 0}),
    "no scenario": with_keys(scenario=None),
    "format 0": with_keys(format=0),
}
NEWER_RECORDS = {
    "Teleported": with_event("Teleported", figure=0),
    "Bookmarked": only("Bookmarked"),
    "flying": with_event("Moved", figure=0, to=70, flying=True),
    "blizzard": with_event("WeatherSet", weather="blizzard"),
}
NEWER_HEADERS = {
    "starships": in_scenario(rules="starships"),
    "gravity": in_scenario(gravity=2),
    "suit": in_scenario(deck=[{"title": "Leap", "effect": {"gain": 1, "suit": "cups"}}]),
    "jetpack": in_sheet(jetpack=True),
    f"format {FORMAT + 1}": with_keys(format=FORMAT + 1, scenario={"rules": "starships"}),
}


@pytest.mark.parametrize("name", ABSURD_RECORDS)
def test_an_absurd_record_is_damage_with_its_line(path, stood, name):
    change(path, 3, ABSURD_RECORDS[name])
    content = path.read_bytes()
    assert recent_paths() == [path, bundled.EXAMPLE_SAVE]
    for way_in in (opening.look_at, opening.go_on):
        session, notices = way_in(path)
        assert (standing(session), "line 3: " in notices[0], "damaged" in notices[0]) == (
            stood[1],
            True,
            True,
        )
        session.do(Next())
        session.close()
    assert path.read_bytes() == content


def test_so_is_an_undo_before_anything_was_done(path, stood):
    change(path, 2, only("Undone"))
    session, notices = opening.look_at(path)
    assert (standing(session), "line 2: this line is damaged" in notices[0]) == (stood[0], True)
    assert recent_paths() == [bundled.EXAMPLE_SAVE]


@pytest.mark.parametrize("name", ABSURD_HEADERS)
def test_an_absurd_header_is_refused_as_damage(path, stood, name):
    change(path, 1, ABSURD_HEADERS[name])
    with pytest.raises(ChaseError, match=r"line 1: .*damaged") as refusal:
        opening.look_at(path)
    assert str(refusal.value).isprintable()
    assert recent_paths() == [bundled.EXAMPLE_SAVE]


@pytest.mark.parametrize("word", NEWER_RECORDS)
def test_a_record_from_a_newer_release_is_called_newer(path, stood, word):
    change(path, 3, NEWER_RECORDS[word])
    session, [notice] = opening.look_at(path)
    assert standing(session) == stood[1]
    assert "line 3: this save is from a newer chasemat" in notice and word in notice
    assert "damaged" not in notice


@pytest.mark.parametrize("word", NEWER_HEADERS)
def test_a_header_from_a_newer_release_is_called_newer(path, stood, word):
    change(path, 1, NEWER_HEADERS[word])
    with pytest.raises(ChaseError, match=f"from a newer chasemat.*{word}"):
        opening.look_at(path)


def test_any_whole_number_is_a_seed(path):
    session = chase(seed=-(10**30))
    session.save_to(path)
    session.do(Next())
    session.close()
    assert standing(opening.look_at(path).session) == standing(session)


@pytest.mark.parametrize("rules", RULES)
def test_whatever_value_is_changed_the_chase_can_be_told_or_is_refused(path, rules, checked_once):
    random_chase(2, rules, commands=12, save=path)
    lines, luck, opened = opened_up(path), Random(1), 0
    in_each_line = [list(places(line)) for line in lines]
    for _ in range(150):
        holder, key = luck.choice(luck.choice(in_each_line))
        was = holder[key]
        holder[key] = luck.choice((-1, 0, 9, 10**6, 10**20, 0.5, None, True, "", ESCAPES, [], [9], {}))
        reseal(path, lines)
        holder[key] = was
        try:
            told = Chase(opening.look_at(path).session.moment)
        except ChaseError as refusal:
            assert str(path) in str(refusal)
            continue
        assert told.state()["figures"]
        assert "\x1b" not in told.story("gm") + told.story("table")
        opened += 1
    assert opened > 100
