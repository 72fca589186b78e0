"""The GM is offered a morale roll at a side's first loss, and when half of it is down."""

from chasemat.core.effects import Effect
from chasemat.play import deeds, edits
from tests.chases import pursuer, quarry
from tests.gm import made
from tests.plain_deed import plain_deed

HARE = quarry(at=12, movement=12)


def orcs(number, morale=11, **more):
    return [pursuer(f"Orc {n}", at=0, movement=6, morale=morale, **more) for n in range(1, number + 1)]


def offered(gm):
    return [label for label in gm.labels() if label.startswith("Morale:")]


def send(gm, command):
    gm.chase.send(command)
    gm.settle()


def fell(gm, name):
    send(gm, plain_deed(gm.state, None, "Sleep", "spell", [gm.figure(name).id], Effect(out=True)))


def test_it_is_offered_at_the_first_loss_and_at_half(gm):
    gm.open(made(HARE, *orcs(6), players="both"))
    seen = [offered(gm)]
    for n in range(1, 5):
        fell(gm, f"Orc {n}")
        seen.append(offered(gm))
        gm.choose(*offered(gm))
        assert not offered(gm)
    assert seen == [[], ["Morale: first loss"], [], ["Morale: half are down"], []]


def test_two_offers_at_once_move_no_other_button_and_cover_none(gm):
    def toolbar():
        return {b.label: b.rect for b in gm.buttons() if gm.painter.layout.foot.colliderect(b.rect)}

    gm.open(made(HARE, quarry("Doe", at=14), *orcs(6), players="both"))
    gm.press("w", "+")
    before = toolbar()
    fell(gm, "Orc 1")
    send(gm, edits.take_out(gm.figure("Hare").id, "fighting"))
    after = toolbar()
    assert after.keys() - before.keys() == {"Morale: first loss", "Sheet for the fight"}
    assert all(after[label] == rect for label, rect in before.items())
    assert all(len(rect.collidelistall([*after.values()])) == 1 for rect in after.values())


def test_the_roll_can_break_them_and_an_undo_offers_it_again(gm):
    gm.open(made(HARE, *orcs(3, morale=2), pursuer("Skeleton", at=0, morale=12), players="both"))
    fell(gm, "Orc 1")
    gm.choose("Morale: first loss")
    assert [each.how for each in gm.state.figures.values()] == ["", "stopped", "morale", "morale", ""]
    gm.press("ctrl+z")
    assert offered(gm) == ["Morale: first loss"]


def test_a_packs_members_count_and_the_offer_lapses_with_the_next_round(gm):
    gm.open(made(HARE, *orcs(1, pack=4), players="both"))
    send(gm, deeds.strike(gm.state, 1, 2))
    assert offered(gm) == ["Morale: half are down"]
    gm.press("space")
    assert gm.state.round == 1 and not offered(gm)


def test_the_offer_stands_through_the_questions_of_its_round(gm):
    gm.open(made(HARE, *orcs(6, dice="table"), players="both"))
    gm.press("space")
    fell(gm, "Orc 6")
    for _ in range(5):
        assert gm.prompt and offered(gm) == ["Morale: first loss"]
        gm.press("3", "3", "return")
    assert gm.state.played == 1 and offered(gm) == ["Morale: first loss"]
    gm.press("ctrl+z")
    asked = gm.prompt
    gm.choose("Morale: first loss")
    assert gm.prompt == asked and not offered(gm)


def test_a_side_with_no_morale_is_offered_none(gm):
    gm.open(made(HARE, *orcs(2, morale=None), players="both"))
    fell(gm, "Orc 1")
    assert gm.figure("Orc 1").how == "stopped" and not offered(gm)
