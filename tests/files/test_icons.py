import pytest

from chasemat.files.disk.bundled import icon_names
from chasemat.files.pictures import icons
from tests.files.typed import hound


def test_every_word_leads_to_a_bundled_icon():
    assert set(icons._WORDS) <= set(icon_names())


@pytest.mark.parametrize(
    ("name", "kind", "icon"),
    [
        ("Giant Rat", "beast", "rat"),
        ("Fire Giant", "giant", "giant"),
        ("Swarm of Bats", "", "bat"),
        ("Giant Wolf Spider", "", "spider"),
        ("Will-o'-Wisp", "undead", "ghost"),
        ("Vrock", "Fiend (Demon)", "fiend"),
        ("Commoner", "humanoid", None),
    ],
)
def test_a_creature_gets_the_icon_of_what_it_is(name, kind, icon):
    assert icons.icon_for(name, kind) == icon


@pytest.mark.parametrize(("typed", "icon"), [("Flyer", "flier"), ("ship", "boat"), ("undead", "zombie")])
def test_an_icon_goes_by_its_other_names(read, typed, icon):
    assert read(hound(f"icon: {typed}")).scenario.figures[1].icon == icon
