import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from chasemat.core.checks import Approach, Check, read_check, write_check
from chasemat.core.errors import ChaseError
from chasemat.core.skills import ABILITIES, ABILITY_OF, KNOWN

EITHER = "Athletics 15 or Acrobatics 15"


def test_the_ways_of_a_check():
    check = read_check("DC 15 Constitution (Athletics) or Dexterity saving throw")
    assert check == (Approach("skill", "athletics", 15, "constitution"), Approach("save", "speed", 15))
    assert json.decode(json.encode(check), type=Check) == check


@pytest.mark.parametrize(
    ("printed", "meant"),
    [
        ("Athletics 13 or Acrobatics 15", "Athletics 13 or Acrobatics 15"),
        ("Athletics 13, Acrobatics 15", "Athletics 13 or Acrobatics 15"),
        ("DC 13 Athletics, DC 15 Acrobatics", "Athletics 13 or Acrobatics 15"),
        ("Athletics, DC 13; Acrobatics, DC 15", "Athletics 13 or Acrobatics 15"),
        ("a DC 13 Strength (Athletics) check or a DC 15 Acrobatics check.", "Athletics 13 or Acrobatics 15"),
        ("DC 15 Strength (Athletics) or Dexterity (Acrobatics) check", EITHER),
        ("Make a DC\xa015 Strength (Athletics) or Dexterity (Acrobatics) check (your choice)", EITHER),
        ("Athletics/Acrobatics DC15", EITHER),
        ("Athletics or Acrobatics (DC 15)", EITHER),
        ("Athletics 15 or Acrobatics", EITHER),
        ("**DC 15** Str (Athletics) or Dex (Acrobatics)", EITHER),
        ("Climb, Jump, or Swim DC 10", "Climb 10 or Jump 10 or Swim 10"),
        ("DC 12 Wisdom (Perception or Survival)", "Perception 12 or Survival 12"),
        ("DC 13 Athletics", "Athletics 13"),
        ("Athletics: 13", "Athletics 13"),
        ("Athletics (Str) 13+", "Athletics 13"),
        ("Athletics check vs. DC 13", "Athletics 13"),
        ("DC 13 Athletics check to leap the gap", "Athletics 13"),
        ("STR 15", "Strength 15"),
        ("Strength (DC 15)", "Strength 15"),
        ("DC 10 Wisdom (Animal\nHandling) check", "Animal handling 10"),
        ("Knowledge (local, history) 15", "Knowledge (local, history) 15"),
        ("DC 15 Dexterity check using thieves’ tools", "Dexterity (Thieves' tools) 15"),
        ("Speed save", "Speed save"),
        ("body", "Body save"),
        ("DC 12 Dexterity saving throw", "Speed save 12"),
        ("Dexterity Saving Throw: DC 12", "Speed save 12"),
        ("Reflex DC 12", "Speed save 12"),
        ("Fort save (DC 14)", "Body save 14"),
        ("DC 11 Con save", "Body save 11"),
        ("DC 11 Will save", "Wisdom save 11"),
        ("DC 12 Strength or Dexterity saving throw", "Strength save 12 or Speed save 12"),
        ("Strength or Dexterity save DC 12", "Strength save 12 or Speed save 12"),
        ("Strength 15 or Dexterity save", "Strength 15 or Speed save"),
        ("Speed save or Athletics 13", "Speed save or Athletics 13"),
        ("save vs. death ray or poison", "Body save"),
        ("Save versus Dragon Breath", "Speed save"),
    ],
)
def test_a_check_as_printed(printed, meant):
    assert write_check(read_check(printed)) == meant


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        ("Athletics", "needs a DC"),
        ("DC 15", "which skill or save"),
        ("saving throw", "which skill or save"),
        ("", "no skill or save"),
        ("Athletics +5", "a bonus"),
        ("Athletics 130", "over 99"),
        ("Athletics 13 Acrobatics 15", "two numbers"),
        ("Athletics 13 and Stealth 10", "two rolls"),
        ("3-in-6", "a chance"),
        ("Strength 3d6", "dice"),
        ("passive Perception 13", "passive"),
        ("DC 13 Strength (Athletics", "bracket"),
        ("DC 13 Dexterty save", 'Did you mean "dexterity"?'),
        ("save vs. gravity", "five old-school saves"),
    ],
)
def test_a_refusal_names_its_cause(printed, cause):
    with pytest.raises(ChaseError) as caught:
        read_check(printed)
    assert cause in str(caught.value)


DCS = st.integers(0, 99)
WAYS = st.one_of(
    st.builds(Approach, st.just("skill"), st.sampled_from([*KNOWN, "knowledge (local)"]), DCS),
    st.builds(
        Approach, st.just("save"), st.sampled_from(["body", "speed", "strength", "wisdom"]), st.none() | DCS
    ),
    st.builds(
        Approach,
        st.just("skill"),
        st.sampled_from([*ABILITY_OF, "smith's tools"]),
        DCS,
        st.sampled_from(ABILITIES),
    ).filter(lambda way: way.ability != ABILITY_OF.get(way.name)),
)


@settings(derandomize=True, max_examples=300)
@given(st.lists(WAYS, min_size=1, max_size=4, unique=True).map(tuple))
def test_a_written_check_reads_back_the_same(check):
    assert read_check(write_check(check)) == check
