"""A chase in points, played from the page in Chromium."""

from chasemat.core.events import Checked
from chasemat.files.scenario.reader import read_scenario
from tests.chases import events
from tests.phones.test_page import asked, browser, done, handset  # noqa: F401


def test_a_party_plays_it_to_the_end_and_only_the_gm_rules_on_an_idea(gm, handset):  # noqa: F811
    gm.host(read_scenario("lantern").scenario)
    one, other = handset(gm).join("Wren", "Korga"), handset(gm).join("Ilm", "Odo")
    phones = {"Wren": one, "Korga": one, "Ilm": other, "Odo": other}
    gm.press("space")
    asked(gm, phones).sees("Performance 18", "#question")
    assert not one.overflows()
    done(gm, lambda: one.press("Something else"))
    assert gm.asks("ruling")
    gm.run_until(lambda: not one.page.locator("#question button:enabled").count())
    gm.choose("It simply helps")
    assert gm.state.own["points"] == 1
    taps = 0
    one.hurry()
    other.hurry()
    while not gm.state.over:
        if gm.prompt:
            taps += done(gm, asked(gm, phones).first_answer.tap)
        else:
            gm.press("space")
    assert taps >= len(events(gm.moment.gm, Checked)) > 6
    gm.check_save()


def test_a_player_who_rolls_real_dice_still_does_after_a_reload(gm, handset):  # noqa: F811
    gm.host(read_scenario("lantern").scenario)
    phone = handset(gm).join("Wren")
    gm.press("space")
    done(gm, asked(gm, {"Wren": phone}).first_answer.tap)
    asked(gm, {"Wren": phone}).press("Real dice")
    phone.page.reload()
    asked(gm, {"Wren": phone})
    done(gm, lambda: phone.press("17", exact=True))
    assert events(gm.moment.gm, Checked)[0].face == 17
