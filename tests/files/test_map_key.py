import pytest

from chasemat.core.errors import ChaseError
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.writer import write_scenario
from tests.files.test_map_files import FOREIGN
from tests.files.typed import PAIR
from tests.maps import quartered, saved, vtt


@pytest.fixture(autouse=True)
def files(folder):
    saved(quartered(), folder / "Docks [32x20].jpg")
    saved(quartered(), folder / "docks.png")
    vtt(quartered(), folder / "sewer.dd2vtt", 22)


def lie(map):
    return map.across, map.turn, map.band, map.fog


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("Docks [32x20].jpg", (160, 0, 50, True)),
        ("docks.png", (None, 0, 50, True)),
        ("{image: docks.png, across: 110 ft, turn: 90}", (110, 90, 50, True)),
        ("{image: sewer.dd2vtt, turn: -90°, band: 30%, fog: no}", (110, 270, 30, False)),
        ("{image: sewer.dd2vtt, across: fill, turn: right}", (None, 90, 50, True)),
    ],
)
@pytest.mark.parametrize("rules", ["track", "increments"])
def test_a_scenarios_map(read, typed, wanted, rules):
    scenario, warnings = read(f"rules: {rules}\nmap: {typed}\n{PAIR}")
    assert (lie(scenario.land.map), warnings) == (wanted, ())


@pytest.mark.parametrize(
    ("rules", "length", "feet"), [("track", "60", 600), ("track", "600 ft", 600), ("dash", "600", 600)]
)
def test_a_path_and_its_length_are_read_and_written(read, folder, rules, length, feet):
    scenario, warnings = read(
        f"rules: {rules}\nmap: {{image: docks.png, length: {length}, path: [[0, 92.25], [48%, 100]]}}\n{PAIR}"
    )
    assert (scenario.land.map.path, scenario.land.map.length, warnings) == (((0, 92.25), (48, 100)), feet, ())
    write_scenario(scenario, folder / "again.yaml")
    assert read_scenario(folder / "again.yaml").scenario == scenario


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("[[5, 92]]", "at least two different points"),
        ("[[5, 92], [5, 92]]", "at least two different points"),
        ("[]", "at least two different points"),
        ("[5, 92, 48, 90]", "two numbers in brackets"),
        ("[[5, 92], [48, far]]", "two numbers in brackets"),
        ("[[5, 92], [101, 90]]", r"\[101, 90\] of this path is off the picture"),
        ("[[5, 92], [nan, 90]]", "off the picture"),
        ("[[5, -1], [48, 90]]", "off the picture"),
        (str([[n % 100, 5] for n in range(501)]), "at most 500 points"),
    ],
    ids=lambda text: text[:24],
)
@pytest.mark.parametrize("image", ["sewer.dd2vtt", "gone.png"])
def test_a_bad_path_is_refused_with_its_line_even_if_the_map_is_missing(read, image, path, words):
    with pytest.raises(ChaseError, match=rf"yaml, line 3: .*{words}"):
        read(f"map:\n  image: {image}\n  path: {path}\n{PAIR}")


def test_a_path_on_a_map_with_no_scale_needs_a_length(read):
    with pytest.raises(ChaseError, match=r"line 3: this map has no scale"):
        read(f"map:\n  image: docks.png\n  path: [[5, 92], [48, 90]]\n{PAIR}")


def test_a_zone_has_its_own_map_or_none(read):
    scenario, _ = read(f"map: docks.png\nzones: [{{from: 40, map: sewer.dd2vtt}}, {{from: 60}}]\n{PAIR}")
    assert [zone.map and zone.map.across for zone in scenario.zones] == [110, None]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("gone.png", 'There is no picture "gone.png"'),
        ("{across: 110}", 'no "image"'),
        ("chase.yaml", "not a picture"),
        ("photo.heic", "HEIC"),
        ("level #2.png", "starts a comment"),
    ],
)
def test_a_map_that_cannot_be_used_is_a_warning(read, folder, typed, words):
    (folder / "photo.heic").write_bytes(FOREIGN["HEIC"])
    scenario, (warning,) = read(f"terrain: fields\nmap: {typed}\n{PAIR}")
    assert (scenario.land.terrain, scenario.land.map) == ("fields", None)
    assert warning.startswith("chase.yaml, line 2: ")
    assert words in warning


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("{image: docks.png, turn: 45}", "quarter turn"),
        ("{image: docks.png, across: 2}", "from 10 to 10,000 feet"),
        ("{image: docks.png, band: 120}", "from 0 to 100"),
        ("{image: docks.png, accross: 110}", '"across"'),
        ("{image: Docks [32x20].jpg}", "quotes"),
        ("yes", "mapped: yes"),
    ],
)
def test_a_mistake_in_its_keys(refusal, typed, words):
    assert words in refusal(f"map: {typed}\n{PAIR}")


def test_maps_are_written_once_and_read_back_the_same(read, folder):
    zones = "[{from: 9, map: {image: docks.png, across: 112.5, turn: 180, band: 0, fog: no}}]"
    scenario, _ = read(f"map: docks.png\nzones: {zones}\n{PAIR}")
    scenario = scenario.replace(title="Kept")
    write_scenario(scenario, folder / "kept" / "docks 32x20.yaml")
    assert read_scenario(folder / "kept" / "docks 32x20.yaml") == (scenario, ())
    assert len(list((folder / "kept").iterdir())) == 2


@pytest.mark.parametrize("kind", FOREIGN)
def test_a_picture_named_as_a_scenario_is_called_what_it_is(folder, kind):
    (folder / f"map.{kind}").write_bytes(FOREIGN[kind] + b" " * 2_000_000)
    with pytest.raises(ChaseError, match=f"is an? .*{kind}"):
        read_scenario(folder / f"map.{kind}")


@pytest.mark.parametrize(("name", "kind"), [("docks.png", "a picture"), ("sewer.dd2vtt", "VTT map")])
def test_a_map_named_as_a_scenario(folder, name, kind):
    with pytest.raises(ChaseError, match=f"{kind}, not a scenario"):
        read_scenario(folder / name)
