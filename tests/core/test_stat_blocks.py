from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from chasemat.core.errors import ChaseError
from chasemat.core.reading.movement import pace
from chasemat.core.reading.stat_block import read_stat_block

BLOCKS = yaml.safe_load(Path(__file__).with_name("stat_blocks.yaml").read_text(encoding="utf-8"))
PASTES = {
    "as it is": str,
    "on one line": lambda text: " ".join(text.split()),
    "from Windows": lambda text: text.replace("\n", "\r\n\r\n").replace(" ft", "\xa0ft"),
}


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize("case", BLOCKS, ids=lambda case: case["layout"])
def test_a_pasted_stat_block(case, paste):
    block = read_stat_block(PASTES[paste](case["text"]))
    assert pace(block.pace, block.is_speed).points == case["pace"]
    assert list(block.abilities.values()) == case.get("abilities", [])
    assert [block.saves.body, block.saves.speed] == case["saves"]
    assert block.skills == case.get("skills", {})
    assert block.name == case["name"]
    assert case.get("keys", {}).items() <= block.keys.items()
    assert (
        [case["warning"] in each for each in block.warnings] == [True]
        if "warning" in case
        else not block.warnings
    )


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize(
    ("place", "moves", "points"), [(0, "climb", 8), (4, "fly", 32), (7, "swim", 12), (9, "burrow", 9)]
)
def test_the_whole_line_of_movement_is_kept(paste, place, moves, points):
    block = read_stat_block(PASTES[paste](BLOCKS[place]["text"]))
    assert pace(block.pace, block.is_speed, moves).points == points


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A tall man in a grey cloak, who moves with speed.", "not a stat block"),
        ("", "not a stat block"),
        (BLOCKS[0]["text"] + BLOCKS[1]["text"], "2 stat blocks"),
        (BLOCKS[9]["text"] + "\n" + BLOCKS[10]["text"], "2 stat blocks"),
        ("Speed 30 ft. " * 3000, "30,000 characters"),
    ],
    ids=range(5),
)
def test_what_is_not_one_stat_block(text, cause):
    with pytest.raises(ChaseError, match=cause):
        read_stat_block(text)


def test_what_was_left_out_is_told():
    (cut_short,) = read_stat_block("Speed 30 ft. Str 14 +2 +2 Dex 16 +3 +3 Con 12 +1 +1").warnings
    assert "intelligence, wisdom, charisma" in cut_short
    (garbled,) = read_stat_block("Speed 30 ft.\nSkills Athletics +4, Stealth t6").warnings
    assert "Stealth t6" in garbled


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.data())
def test_a_mangled_stat_block_is_read_or_refused(data):
    text = data.draw(st.sampled_from(BLOCKS))["text"]
    start, end = sorted(data.draw(st.integers(0, len(text))) for _ in range(2))
    try:
        block = read_stat_block(text[:start] + data.draw(st.text("()+-0 9\n,%", max_size=3)) + text[end:])
        assert 0 < pace(block.pace, block.is_speed).points <= 120
    except ChaseError as refusal:
        assert str(refusal)
