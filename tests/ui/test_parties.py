"""Several parties, and a member who sits a chase out."""

import shutil
from pathlib import Path

import pytest

from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Sheet
from chasemat.files.disk.folders import party_file
from chasemat.files.library.party import Party, load_parties, store_party
from chasemat.files.scenario.keyed import Options
from chasemat.play.planning.gap import unplaced
from chasemat.ui.screens.start.banner import paint_banner
from chasemat.ui.screens.start.new_chase import NewChase
from tests.gm import pixels

RELEASED = Path(__file__).parents[1] / "fixtures" / "format-2"


def start(gm):
    gm.app.show_start()
    gm.settle()
    return gm.app.screen.set_up


def stored():
    return [(party.name, party.game, [sheet.name for sheet in party.sheets]) for party in load_parties()[0]]


def new_party(gm, name, game):
    gm.choose("Change the party", "New party")
    gm.fill("Name", name)
    gm.choose("down", game, "Done")


def test_each_party_keeps_its_members_its_game_and_its_side(gm):
    set_up = start(gm)
    gm.choose("Remove Cleric", "Flees", "Wolf")
    first = set_up.plan.party
    new_party(gm, "Sundays", "Fifth edition")
    gm.choose("Elf", "Pursues")
    assert (set_up.scenario.game, set_up.scenario.rules) == ("fifth", "dash")
    assert stored() == [
        ("Sundays", "fifth", ["Elf"]),
        ("The party", "old-school", ["Fighter", "Magic-user", "Thief"]),
    ]
    gm.choose("Change the party", "The party")
    assert set_up.plan.party == first == NewChase(gm.app).plan.party
    assert (set_up.scenario.figures[-1].name, set_up.scenario.figures[-1].movement) == ("Wolf", 18)


def test_a_party_is_renamed_and_deleted(gm):
    set_up = start(gm)
    new_party(gm, "the PARTY", "Shadowdark")
    assert gm.dialog.problem == 'Name: there is a party called "the PARTY" already.'
    gm.fill("Name", "Sundays")
    gm.choose("Done", "Change the party", "Rename")
    gm.fill("Name", "Mondays")
    gm.choose("Done", "Change the party", "Delete", "Keep it")
    assert [name for name, *_ in stored()] == ["Mondays", "The party"]
    gm.choose("Change the party", "Delete", "Delete it", "Change the party")
    assert [name for name, *_ in stored()] == [set_up.plan.party_name] == ["The party"]
    assert "Delete" not in gm.labels()


@pytest.mark.parametrize("path", [RELEASED / "party.json", RELEASED / "home" / "party.json"])
def test_a_released_party_stays_whole_beside_a_new_one(gm, path):
    party_file().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(path, party_file())
    [released], notice = load_parties()
    set_up = start(gm)
    whole = released.replace(sheets=tuple(unplaced(sheet, Options()) for sheet in released.sheets))
    assert not notice and released.sheets and set_up.plan.party == whole
    new_party(gm, "Sundays", "Basic Fantasy")
    assert load_parties()[0][1] == whole


def test_two_windows_lose_nothing_of_two_parties(gm):
    one, other = NewChase(gm.app), NewChase(gm.app)
    one.switch_to(Party(name="Sundays", key="s"))
    other.add(Sheet("Ash", "pursuing"))
    one.add(Sheet("Brannoc", "pursuing"))
    other.take(other.plan.replace(party_name="Fridays"))
    assert [(name, members[-1]) for name, _, members in stored()] == [
        ("Fridays", "Ash"),
        ("Sundays", "Brannoc"),
    ]

    other.switch_to(other.parties()[1])
    seen = other.parties()[0]
    one.add(Sheet("Cade", "pursuing"))
    with pytest.raises(ChaseError, match="another window has just changed it"):
        other.delete(seen)
    other.delete(other.parties()[0])
    one.add(Sheet("Dara", "pursuing"))
    assert stored()[0] == ("Sundays", "old-school", ["Brannoc", "Cade", "Dara"])


def test_a_member_sits_one_chase_out(gm):
    start(gm)
    gm.choose("Edit Magic-user", "Sit this out", "Start")
    assert [each.name for each in gm.state.figures.values()] == ["Fighter", "Cleric", "Thief", "Bandit"]
    start(gm)
    gm.choose("Start")
    assert gm.figure("Magic-user").in_chase


def test_a_chase_needs_somebody_who_does_not_sit_it_out(gm):
    store_party(Party(sheets=(Sheet("Ash", "pursuing"),)))
    set_up = start(gm)
    gm.choose("Edit Ash", "Sit this out", "Flees", "Start")
    assert (gm.button("Start").detail, stored()[0][2]) == ("Bring somebody back in", ["Ash"])
    gm.press("ctrl+z", "ctrl+z")
    assert not set_up.plan.lack


def test_a_member_has_two_buttons_and_is_brought_back_in_from_its_form(gm):
    set_up = start(gm)
    gm.choose("Edit Cleric", "Sit this out")
    assert [each.tip for each in gm.buttons() if "Cleric" in each.tip] == ["Edit Cleric", "Remove Cleric"]
    gm.choose("Edit Cleric", "Bring back in")
    assert not set_up.plan.sitting_out


@pytest.mark.parametrize("size", [4, 8, 12])
@pytest.mark.usefixtures("lit_windows")
def test_no_button_covers_a_fleeing_party_in_the_banner(gm, size):
    store_party(Party(sheets=tuple(Sheet(f"Ash {n}", "fleeing") for n in range(size))))
    scenario, banner = start(gm).scenario, gm.app.screen.areas.banner
    pictures = [gm.surface.copy() for _ in range(2)]
    for picture, figures in zip(
        pictures, (scenario.figures, scenario.figures[:1] + scenario.figures[-1:]), strict=True
    ):
        paint_banner(picture, banner, scenario.replace(figures=figures), gm.app.screen.pictures, gm.app.px)
    assert pixels(pictures[0]) != pixels(pictures[1])
    for label in ("Ways", "Make it close"):
        many, few = (pixels(each.subsurface(gm.button(label).rect)) for each in pictures)
        assert many == few
