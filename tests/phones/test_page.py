"""The page itself, in Chromium at the size of a phone, beside the real window and engine."""

import json
import re

import pytest

from chasemat.core import events as ev
from chasemat.core.prompts import Roll
from chasemat.play import opening
from tests.chases import events, pursuer, quarry
from tests.gm import bundled_scenario, made
from tests.phones.browser import Handset, chromium
from tests.phones.phone import PARTY, PhoneGm, party_chase


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def handset(browser):
    opened = []
    yield lambda gm: opened.append(Handset(browser, gm)) or opened[-1]
    for each in opened:
        each.context.close()
    assert [error for each in opened for error in each.errors] == []
    assert all(
        url.removeprefix("blob:").startswith("http://127.0.0.1:") for each in opened for url in each.requests
    )


def asked(gm, phones):
    """The phone whose figure the engine is asking, once it shows that question and takes taps."""
    phone = phones[gm.state.figures[gm.prompt.figure].name]
    phone.sees_question(gm.room.snapshot(gm.room.seats.of(phone.token)).question.id)
    return phone


def done(gm, act):
    """How many commands the engine got from it."""
    revision = gm.chase.update.revision
    act()
    gm.run_until(lambda: gm.chase.update.revision > revision)
    gm.settle()
    return gm.chase.update.revision - revision


def play(gm, phones, until):
    """The GM only starts each round and rules on a contact. Returns the number of taps."""
    taps = 0
    while not until():
        if gm.prompt and not gm.asks("contact"):
            assert done(gm, asked(gm, phones).first_answer.tap) == 1
            taps += 1
        else:
            gm.press("space")
    return taps


def test_a_whole_chase_from_four_phones_with_every_mishap(handset, no_odds, full_size_pictures):
    scenario = made(quarry("Nix", at=19, movement=6, hides=False), *map(pursuer, PARTY))
    with PhoneGm() as gm:
        gm.host(scenario)
        phones = {name: handset(gm).join(name) for name in PARTY}
        gm.press("space")

        # A reload keeps the seat and the question.
        asked(gm, phones).page.reload()
        first = asked(gm, phones)
        gm.run_until(lambda: first.page.locator("#picture").evaluate("(image) => image.naturalWidth") > 360)

        # A double tap acts once.
        assert (
            done(gm, lambda: first.first_answer.evaluate("(button) => { button.click(); button.click() }"))
            == 1
        )

        # After the GM's undo it is asked again, and real dice count.
        gm.press("ctrl+z")
        assert asked(gm, phones) is first
        for label in "Real dice", "2", "3", "4", "5":
            first.press(label, exact=True)
        done(gm, lambda: first.press("Send"))
        first.sees("2 3 4 5", ".thrown")

        # A tap that arrives after the GM has answered does nothing, and the page says so.
        late, held = asked(gm, phones), []
        late.page.route("**/tap", lambda route: held.append(route), times=1)
        late.first_answer.tap()
        gm.run_until(lambda: late.page.title() and held)
        gm.press("r")
        moment = gm.moment
        held[0].continue_()
        late.sees("That question has gone", "#said")
        assert gm.moment is moment
        save, port = gm.chase.update.save, gm.phone().address.port

    late.page.get_by_text("No link to the GM's computer").wait_for()
    with PhoneGm() as gm:
        gm.show(opening.go_on(save, None))
        gm.app.start_phones("127.0.0.1", port)
        for phone in phones.values():
            phone.gm = gm
        gm.run_until(lambda: late.page.title() and gm.room.is_full)
        assert play(gm, phones, lambda: gm.state.over) >= 4
        gm.settle()
        for phone in phones.values():
            phone.sees("Caught!", "#news")
            assert not phone.overflows()
        gm.check_save()


def test_a_tap_whose_reply_is_lost_is_sent_again_and_acts_once(gm, handset):
    gm.host(party_chase(names=["Wren"]))
    phone = handset(gm).join("Wren")
    gm.press("space")
    asked(gm, {"Wren": phone})
    twin, sent = gm.phone(phone.token), []

    def lose_the_reply(route):
        sent.append(tap := json.loads(route.request.post_data))
        if len(sent) == 1:
            gm.tap(twin, tap.pop("type"), **tap)
        route.abort() if len(sent) == 1 else route.continue_()

    phone.page.route("**/tap", lose_the_reply)
    revision = gm.chase.update.revision
    phone.first_answer.tap()
    gm.run_until(lambda: not phone.page.locator("#said").inner_text() and len(sent) == 2)
    assert sent[0]["id"] == sent[1]["id"] and gm.chase.update.revision == revision + 1


def test_a_phone_that_wakes_asks_again_at_once(gm, handset):
    gm.host(party_chase(names=["Wren"]))
    phone, dead = handset(gm).join("Wren"), []
    phone.page.route("**/state*", lambda route: dead.append(route), times=1)
    gm.press("b")
    gm.run_until(lambda: phone.page.title() and dead)
    gm.press("b")
    with phone.page.expect_request(lambda request: request.url.endswith("since="), timeout=15_000):
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.sees("Wren", "#figures")
    dead[0].abort()


def test_a_choice_a_total_an_intent_and_a_deed_by_role_and_name(gm, handset):
    gm.host(party_chase("increments", ["Wren"]))
    phone = handset(gm).join("Wren")
    phone.press("Try a deed")
    phone.press("Other", exact=True)
    phone.press("Something else")
    phone.page.get_by_role("textbox", name="What you try").fill("Shouts")
    phone.press("Ask the GM")
    phone.sees("With the GM: Shouts")
    phone.sees("Sent to the GM", "#said")
    gm.settle()
    gm.step(1)
    gm.choose("Decline")
    phone.sees("The GM declined", "#said")
    done(gm, lambda: phone.press("Go slower"))
    assert gm.figure("Wren").intent == "slow"
    done(gm, lambda: phone.press("Run", exact=True))

    play(gm, {"Wren": phone}, lambda: gm.asks("action"))
    asked(gm, {"Wren": phone}).sees(f"{gm.prompt.options[0].roll.chance:.0%}", "#question")
    done(gm, lambda: phone.press("Chase"))
    assert isinstance(gm.prompt, Roll)
    for label in "Total", "2", "7":
        phone.press(label, exact=True)
    done(gm, lambda: phone.press("Enter"))
    assert 27 in [each.total for each in events(gm.moment.gm, ev.Checked)]
    assert phone.page.get_by_role("button", name=re.compile(r"^\s*$")).count() == 0


def test_names_with_markup_stay_text(gm, handset):
    name, foe = "<img src=x onerror=alert(1)>", "</h2><b>Nix&amp;" + "W" * 20
    gm.host(made(quarry(foe), pursuer(name), title="<script>alert(1)</script>"))
    phone = handset(gm).join(name)
    gm.press("space")
    for words, where in (name, "#question"), (foe, "#story"), ("<script>", "h1"):
        phone.sees(words, where)
    assert phone.page.locator("img[src=x], body script, b:not(.chance)").count() == 0
    assert not phone.overflows()


def test_the_scene_fills_the_screen_and_goes_when_the_tv_is_blanked(gm, handset, full_size_pictures):
    gm.host()
    phone = handset(gm).join("Wren")
    phone.press("Fill the screen")
    assert phone.page.locator("#stage").bounding_box()["height"] == phone.page.evaluate("innerHeight")
    gm.press("b")
    phone.sees("Nothing to see just now")
    assert "Nix" not in phone.page.content() and phone.page.locator("#picture").get_attribute("src") is None


def test_a_party_plays_points_to_the_end_and_only_the_gm_rules_on_an_idea(gm, handset):
    gm.host(bundled_scenario("lantern"))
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
    while not gm.state.over:
        if gm.prompt:
            taps += done(gm, asked(gm, phones).first_answer.tap)
        else:
            gm.press("space")
    assert taps >= len(events(gm.moment.gm, ev.Checked)) > 6
    gm.check_save()


def test_a_player_who_rolls_real_dice_still_does_after_a_reload(gm, handset):
    gm.host(bundled_scenario("lantern"))
    phone = handset(gm).join("Wren")
    gm.press("space")
    done(gm, asked(gm, {"Wren": phone}).first_answer.tap)
    asked(gm, {"Wren": phone}).press("Real dice")
    phone.page.reload()
    asked(gm, {"Wren": phone})
    done(gm, lambda: phone.press("17", exact=True))
    assert events(gm.moment.gm, ev.Checked)[0].face == 17
