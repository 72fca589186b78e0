import pytest

from chasemat.core.errors import ChaseError
from chasemat.core.reading import bonuses, values
from chasemat.core.reading.movement import movement, speed

FEET = ["'", "’", "‘", "′", "´", "`", "ft", "FT", "Ft", "feet", "Feet", "foot"]


@pytest.mark.parametrize("mark", FEET)
def test_every_spelling_of_feet(mark):
    for gap in ("", " ", "\xa0", "-"):
        for tail in ("", ".", f" (40{mark})", f"(40 {mark}.)", ". (40)"):
            assert movement(f"120{gap}{mark}{tail}") == 12
            assert speed(f"30{gap}{mark}{tail}") == 12


@pytest.mark.parametrize(
    ("text", "points"),
    [
        *(
            (text, 12)
            for text in ("12", "012", "12.0", '12"', "12”", "12″", "12''", "12’’", "12 in.", "１２")
        ),
        *[("4.5", 4.5), ("4,5", 4.5), ("125'", 12.5), ("48", 48), ('120"', 120), ("1,200 ft", 120)],
    ],
)
def test_movement_in_points(text, points):
    assert movement(text) == points


def test_speed_is_never_rounded():
    assert [speed(text) for text in ("25", "32", "300", "30 ft. (6 squares)")] == [10, 12.8, 120, 12]


@pytest.mark.parametrize(
    ("text", "number"),
    [("010", 10), ("+3", 3), ("−2", -2), ("– 2", -2), ("1,000", 1000), (" 7 ", 7), ("7.0", 7), ("７", 7)],
)
def test_whole_number(text, number):
    assert values.whole_number(text, -5, 1000) == number


@pytest.mark.parametrize("text", ["", "ten", "1.5", "1.000", "1,5", "0x10", "1:30", "1001", "-6", "9" * 5000])
def test_bad_whole_number(text):
    with pytest.raises(ChaseError, match="whole number from -5 to 1,000"):
        values.whole_number(text, -5, 1000)


def test_saves():
    assert [values.save("13", None), values.save("13+", None), values.save("−1", 15)] == [13, 13, -1]
    for signed in ("+3", "-1", "−1", "+0"):
        with pytest.raises(ChaseError, match="save_dc"):
            values.save(signed, None)


@pytest.mark.parametrize(
    "text", ["hide +5, move silently -2", "Hide: 5; Move-Silently –2.", "+5 hide, -2 move_silently,"]
)
def test_skills_on_one_line(text):
    assert bonuses.skills(text) == {"hide": 5, "move silently": -2}


def test_no_skills():
    assert bonuses.skills(" ") == {}


@pytest.mark.parametrize(
    "text", ["hide", "+5", "hide +5 notice +2", "hide 1, Hide 2", "hide 1.5", "hide 100"]
)
def test_bad_skills(text):
    with pytest.raises(ChaseError):
        bonuses.skills(text)


@pytest.mark.parametrize("text", ["#8B0000", "8b0000", "darkred", "Dark Red", "rgb(139, 0, 0)", "#8b0000ff"])
def test_colors(text):
    assert values.color(text) == "#8b0000"


def test_short_hex_color():
    assert values.color("c33") == values.color("#C33") == "#cc3333"


@pytest.mark.parametrize(
    ("text", "advice"), [("crimsen", "crimson"), ("rgb(300,0,0)", "not a"), ("", "not a")]
)
def test_bad_colors(text, advice):
    with pytest.raises(ChaseError, match=advice):
        values.color(text)


def test_a_name_is_composed_and_otherwise_kept():
    assert values.name(" Zoe\u0308  ½ 👨\u200d🔧 ") == "Zoë  ½ 👨\u200d🔧"


@pytest.mark.parametrize("text", ["", " ", "\u200b", "a\nb", "a\u2028b", "a\0", "a\x1b", "\ud800", "x" * 201])
def test_bad_names_get_a_message_that_can_be_printed(text):
    with pytest.raises(ChaseError) as caught:
        values.name(text)
    assert str(caught.value).isprintable()
