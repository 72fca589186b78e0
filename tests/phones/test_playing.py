"""What a seat can do to the chase, and what it cannot."""

import pytest

from chasemat.core.cards import Card
from chasemat.core.prompts import Choice, Roll
from chasemat.core.scenario import Obstacle
from chasemat.files.disk import bundled
from chasemat.files.scenario.reader import read_scenario
from chasemat.play import edits
from tests.chases import events, pursuer, quarry
from tests.gm import bundled_scenario, made
from tests.keyed import scenario_of
from tests.phones.phone import PARTY, party_chase, usual_answer


def asked(*phones):
    return next((phone for phone in phones if phone.state["question"]), None)


def first_question(gm, rules="track", **options):
    """The phone that is asked first, and the other one."""
    gm.host(party_chase(rules, PARTY[:2], **options))
    phones = [gm.seat(name) for name in PARTY[:2]]
    gm.press("space")
    first = asked(*phones)
    return first, next(each for each in phones if each is not first)


@pytest.mark.parametrize("name", bundled.scenarios())
def test_the_gm_makes_no_entry_for_a_seated_party_and_one_click_for_a_round(gm, name):
    gm.host(bundled_scenario(name))
    phones = [gm.seat(name) for name in gm.phone().state["names"]]
    taps = 0
    for round in range(1, 3):
        if gm.state.over:
            break
        gm.press("space")
        while gm.prompt or (gm.state.played < round and not gm.state.over):
            if phone := asked(*phones):
                assert gm.answer(phone)["state"] == "done"
                taps += 1
            elif gm.prompt:  # a ruling, or the other side's
                side = gm.prompt.side if isinstance(gm.prompt, Choice) else gm.state.hidden_side
                assert side in (None, gm.state.hidden_side)
                assert side is None or gm.state.figures[gm.prompt.figure].side == side
                gm.press("space" if isinstance(gm.prompt, Choice) else "r")
            else:  # a card is being read
                revision = gm.chase.update.revision
                gm.step(6)
                gm.settle()
                assert gm.chase.update.revision > revision
    assert taps >= len(phones)
    gm.check_save()


@pytest.mark.parametrize("rules", ["track", "increments", "dash"])
def test_a_seat_cannot_answer_or_act_for_another_figure(gm, rules):
    first, other = first_question(gm, rules)
    question, moment = first.state["question"], gm.moment
    assert other.state["question"] is None
    theirs = {"figure": question["figure"]}
    for tap in (
        usual_answer(question),
        {"kind": "intend", "intent": "slow", **theirs},
        {"kind": "propose", "deed": "words", "words": "Trips", **theirs},
        {"kind": "withdraw", **theirs},
        {"kind": "intend", "figure": "Nix", "intent": "slow"},
    ):
        assert gm.tap(other, **tap) == {"state": "refused", "words": "That figure is not yours."}
    assert (gm.moment, gm.room.proposals) == (moment, {})


def test_real_dice_count_and_wrong_ones_do_not(gm):
    first, _ = first_question(gm)
    question, moment = first.state["question"], gm.moment
    assert question["dice"] == {"sides": 6, "count": 4, "least": 4, "bonus": None}
    for wrong in {"faces": [2, 3]}, {"faces": [2, 3, 4, 7]}, {"total": 12}:
        assert gm.tap(first, "throw", question=question["id"], **wrong)["state"] == "refused"
    assert gm.tap(first, "choose", question=question["id"], option=0)["state"] == "refused"
    assert gm.moment is moment
    gm.tap(first, "throw", question=question["id"], faces=[2, 3, 4, 5])
    assert first.state["figures"][0]["thrown"]["faces"] == [2, 3, 4, 5]


def test_a_total_answers_a_check(gm):
    first, _ = first_question(gm, "increments")
    question = first.state["question"]
    while not question["dice"]:
        gm.answer(first)
        question = first.state["question"]
    gm.tap(first, "throw", question=question["id"], total=23)
    assert 23 in [each.total for each in events(gm.moment.gm) if hasattr(each, "modifiers")]


def test_a_retry_a_second_tap_and_an_answer_from_before_an_undo_act_once(gm):
    first, _ = first_question(gm)
    tap, before = usual_answer(first.state["question"]), gm.moment
    assert gm.tap(first, id="same", **tap)["state"] == "done"
    after = gm.moment
    assert gm.tap(first, id="same", **tap)["state"] == "done"
    assert "has gone" in gm.tap(first, **tap)["words"]
    assert gm.moment is after
    gm.press("ctrl+z")
    assert gm.tap(first, id="same", **tap)["state"] == "done"
    assert "has gone" in gm.tap(first, **tap)["words"]
    assert gm.moment is before
    assert gm.answer(first)["state"] == "done"


def test_the_gm_can_answer_for_anybody(gm):
    first, _ = first_question(gm)
    tap = usual_answer(first.state["question"])
    gm.press("r")
    moment = gm.moment
    assert "has gone" in gm.tap(first, **tap)["words"]
    assert gm.moment is moment


def test_another_players_intent_leaves_the_question_open(gm):
    first, other = first_question(gm)
    question, name = first.state["question"], other.state["yours"][0]
    assert gm.tap(other, "intend", figure=name, intent="rest")["state"] == "done"
    assert gm.figure(name).intent == "rest"
    assert [each["value"] for each in other.state["figures"][0]["intents"] if each["chosen"]] == ["rest"]
    assert first.state["question"] == question
    assert gm.tap(other, "intend", figure=name, intent="teleport")["state"] == "refused"


def test_an_intent_cannot_take_back_dice_that_have_been_seen(gm):
    gm.host(party_chase(names=["Wren"], obstacles=(Obstacle(1, "Cart"),)))
    phone = gm.seat("Wren")
    gm.press("space")
    gm.answer(phone)
    assert "Cart" in phone.state["question"]["heading"]
    assert "has rolled already" in gm.tap(phone, "intend", figure="Wren", intent="rest")["words"]


def test_a_tap_waits_while_the_gm_fills_in_a_form(gm):
    first, _ = first_question(gm)
    gm.press("n")
    moment, sent = gm.moment, gm.threads.submit(first.tap, **usual_answer(first.state["question"]))
    gm.wait(lambda: gm.room.taps.queue)
    gm.settle()
    assert gm.moment is moment
    gm.press("escape")
    gm.wait(sent.done)
    gm.settle()
    assert sent.result()["state"] == "done" and gm.moment is not moment


def test_phones_do_not_tell_what_the_tv_has_yet_to_show(gm):
    gm.host(party_chase(names=["Wren"]), motion=True)
    phone = gm.seat("Wren")
    gm.app.open_table()
    gm.key("space")
    gm.answered()
    assert gm.app.table.stage.playing
    assert (phone.state["scene"]["round"], phone.state["question"]) == ("Ready", None)
    gm.settle()
    assert phone.state["scene"]["round"] == "Round 1" and phone.state["question"]


def test_a_phone_shows_a_card_for_as_long_as_the_tv_does(gm):
    figures = quarry(at=3), pursuer("Wren"), pursuer("Odo")
    gm.host(scenario_of(figures, rules="increments", tightness="tight", deck=(Card("Geese"),)))
    phone, shown = gm.seat("Wren"), set()
    gm.app.open_table()
    while len(shown) < 2:
        assert gm.state.round < 20 and not gm.state.over
        gm.press("r" if isinstance(gm.prompt, Roll) else "space")
        card = phone.state["scene"]["card"]
        assert bool(card) == gm.app.table.stage.shot.lit.reading
        if card:
            assert (card["title"], card["holder"]) == ("Geese", gm.state.figures[gm.state.card_holder].name)
            shown.add("after the round" if gm.state.round == gm.state.played else "in its turn")


def test_a_figure_is_asked_only_while_it_has_a_phone(gm):
    gm.host(party_chase(names=PARTY[:2], at=40))
    phone = gm.seat("Wren")
    gm.press("space")
    assert [gm.figure(name).sheet.dice for name in PARTY[:2]] == ["table", "auto"]
    gm.press("ctrl+z")
    assert not gm.chase.update.can_undo
    gm.press("space")
    while phone.state["question"]:
        gm.answer(phone)
    gm.app.stop_phones()
    gm.press("space")
    assert gm.figure("Wren").sheet == gm.state.scenario.figures[1]
    gm.check_save()


@pytest.mark.parametrize(("dice", "asked_next"), [("auto", "action"), ("all", "Terrain")])
def test_a_seated_figure_makes_its_routine_rolls_only_if_all_its_dice_are_real(gm, dice, asked_next):
    figures = quarry(initiative=-30), pursuer("Wren", initiative=30, dice=dice)
    gm.host(scenario_of(figures, rules="increments", deck=(Card("Calm", keeps_action=True),)))
    phone = gm.seat("Wren")
    gm.press("space")
    gm.answer(phone)  # initiative
    assert gm.prompt.purpose == asked_next


def test_a_ruling_is_not_a_players_to_make(gm):
    gm.host(made(quarry(at=1, movement=3), pursuer("Wren", movement=30)))
    phone = gm.seat("Wren")
    gm.press("space")
    while not gm.asks("contact"):
        gm.answer(phone)
    assert phone.state["question"] is None
    assert phone.state["scene"]["turn"] == "The GM decides: Wren reaches Hare"


def propose(gm, phone, label, *targets, **more):
    (figure,) = phone.state["figures"]
    deed = next(each for each in figure["deeds"] if each["label"] == label)
    outcome = gm.tap(phone, "propose", figure=figure["name"], deed=deed["key"], targets=targets, **more)
    gm.step(1)
    return outcome


def test_a_deed_is_a_proposal_until_the_gm_allows_it_in_one_click(gm):
    gm.host()
    phone, moment = gm.seat("Wren"), gm.moment
    assert propose(gm, phone, "Haste", "Nix")["state"] == "refused"
    assert propose(gm, phone, "Haste", "Odo")["state"] == "done"
    assert propose(gm, phone, "Haste", "Ilm")["state"] == "refused"
    assert (phone.state["figures"][0]["proposed"], gm.moment) == ("Haste on Odo", moment)
    gm.choose(gm.offered("Allow"))
    assert [each.condition.name for each in gm.figure("Odo").conditions] == ["Haste"]
    assert phone.state["note"] == "The GM allowed: Haste on Odo."
    assert not gm.offered("Allow")


def test_the_gm_changes_or_declines_a_deed_and_the_player_takes_one_back(gm):
    gm.host()
    phone, moment = gm.seat("Wren"), gm.moment
    propose(gm, phone, "Something else", "Nix", words="Throws a boot")
    gm.choose("Change…")
    assert "Throws a boot" in gm.app.screen.deeds.aiming.title()
    assert [each.name for each in gm.app.screen.deeds.aiming.targets] == ["Nix"]
    gm.press("escape")
    propose(gm, phone, "Haste", "Odo")
    gm.choose("Decline")
    assert "declined" in phone.state["note"]
    propose(gm, phone, "Haste", "Odo")
    gm.tap(phone, "withdraw", figure="Wren")
    assert not gm.offered("Allow") and gm.moment is moment


def test_every_deed_that_is_offered_can_be_allowed(gm):
    gm.host(made(quarry("Wren"), quarry("Odo"), pursuer(), players="fleeing"))
    phone = gm.seat("Wren")
    by_group = {(deed["group"], deed["glyph"]): deed for deed in phone.state["figures"][0]["deeds"]}
    for deed in by_group.values():
        moment = gm.moment
        propose(gm, phone, deed["label"], *deed["targets"][: deed["least"]], words="Shouts")
        gm.choose(gm.offered("Allow"), *(["Horse"] if deed["key"] == "mount" else []))
        assert gm.moment is not moment, deed
        gm.press("ctrl+z")


def test_a_player_mounts_dismounts_and_mounts_again(gm):
    gm.host()
    phone = gm.seat("Wren")

    def wren():
        return phone.state["figures"][0]

    def offered():
        return [deed["label"] for deed in wren()["deeds"] if deed["group"] == "Ride"]

    on_foot = wren()
    assert offered() == ["Mount"]
    propose(gm, phone, "Mount")
    gm.choose(gm.offered("Allow"), "Horse")
    assert (gm.figure("Wren").sheet.mount.name, offered()) == ("Horse", ["Dismount"])
    propose(gm, phone, "Dismount")
    gm.choose(gm.offered("Allow"))
    assert (gm.figure("Wren").sheet.mount, offered()) == (None, ["Mount again", "Mount"])
    assert [wren()[key] for key in ("token", "lines")] == [on_foot["token"], on_foot["lines"]]
    propose(gm, phone, "Mount again")
    gm.choose(gm.offered("Allow"))
    assert gm.figure("Wren").sheet.mount.name == "Horse"


def test_a_proposal_goes_with_its_figure(gm):
    gm.host()
    phone = gm.seat("Wren")
    propose(gm, phone, "Haste", "Odo")
    gm.chase.send(edits.take_out(gm.figure("Wren").id, "lost"))
    gm.settle()
    assert not gm.offered("Allow")
    assert (phone.state["figures"][0]["gap"], phone.state["figures"][0]["deeds"]) == ("Wren gives up", [])


def test_a_replay_shows_on_the_phones_but_takes_no_taps(gm):
    first, _ = first_question(gm)
    tap, name = usual_answer(first.state["question"]), first.state["yours"][0]
    gm.press("ctrl+r")
    assert first.state["scene"] and not first.state["question"]
    assert gm.tap(first, **tap)["state"] == "refused"
    assert gm.tap(first, "intend", figure=name, intent="rest")["state"] == "refused"


def written(tmp_path, text):
    (path := tmp_path / "chase.yaml").write_text(text)
    return read_scenario(path).scenario


def test_a_figures_own_deed_is_rolled_from_its_phone_with_its_damage(gm, tmp_path):
    gm.host(
        written(
            tmp_path,
            """
        game: fifth
        rules: dash
        figures:
          - {name: Nix, side: fleeing, at: 60, hp: 47, ac: 13}
          - name: Wren
            side: pursuing
            hp: 21
            deeds: [{name: Longbow, kind: shot, attack: +6, effect: {damage: 1d8+3}}]
    """,
        )
    )
    phone = gm.seat("Wren")
    (figure,) = phone.state["figures"]
    assert (figure["deeds"][0]["group"], figure["deeds"][0]["label"]) == ("Yours", "Longbow")
    assert "Drops it" not in [deed["label"] for deed in figure["deeds"]]
    assert figure["hp"] == [21, 21]
    propose(gm, phone, "Longbow", "Nix")
    gm.choose(gm.offered("Allow"))
    attack = phone.state["question"]
    assert [(line["label"], line["chance"]) for line in attack["lines"]] == [("Roll a d20 +6", "")]
    gm.tap(phone, "throw", question=attack["id"], faces=[15])
    damage = phone.state["question"]
    assert damage["dice"] == {"sides": 8, "count": 1, "least": 1, "bonus": "+3"}
    gm.tap(phone, "throw", question=damage["id"], total=9)
    assert gm.figure("Nix").hp == 38
    told = " ".join(phone.state["scene"]["story"])
    assert "38" not in told and "47" not in told


def test_a_party_on_chase_points_is_told_its_pool(gm):
    gm.host(bundled_scenario("lantern"))
    phone = gm.seat(*gm.phone().state["names"])
    gm.press("space")
    assert phone.state["scene"]["standing"][0] == "Lantern parade: 0 of 3 points"
    gm.answer(phone)
    gm.tap(phone, "throw", question=phone.state["question"]["id"], faces=[12])
    assert phone.state["scene"]["standing"][0] == "Lantern parade: 1 of 3 points"
