"""The story, as a GM reads it."""

import pytest

from chasemat.core.effects import Effect
from chasemat.core.events import RoundEnded
from chasemat.core.scenario import Obstacle
from chasemat.play import edits
from chasemat.play.commands import Next, Reply
from chasemat.play.narration import plain_story, story
from tests.chases import chase, play, pursuer, quarry
from tests.plain_deed import plain_deed
from tests.rules.game import Game


def lines(session, view="gm"):
    return [paragraph.text for paragraph in story(session.moment.page(view))]


def test_a_chase_is_told_turn_by_turn_and_ends_once():
    session = chase(quarry(at=6), pursuer(), title="Hare and hound")
    play(session, "6 2 3 4 9  2 2 2 2  3")
    play(session, "2 2 2 3  5 5 5 5")
    assert plain_story(session.moment.gm).splitlines() == [
        "Hare and hound",
        "",
        "Round 1",
        "  Hare rolls 6 2 3 4 and tires on a 6 (Body save 9 against 14): 12 spaces (fatigue rises to 1).",
        "  Hound rolls 2 2 2 2: 8 spaces.",
        "  The quarry is 100 ft ahead and in sight: sight reaches 1030 ft (d6+100: 3).",
        "",
        "Round 2",
        "  Hare rolls 2 2 2 3: 5 spaces (fatigue takes 4 off).",
        "  Hound rolls 5 5 5 5: 20 spaces, cut short after 15 spaces. Then seizes Hare.",
        "",
        "Caught!",
    ]
    assert [each.side for each in story(session.moment.gm)[:4]] == [None, "fleeing", "pursuing", None]


def test_a_figure_that_stops_short_is_said_to():
    for at, end in ((26, "stops short after 5 spaces"), (25, "covers 5 spaces")):
        session = chase(quarry(at=20), pursuer(), obstacles=(Obstacle(at, "Fence"),))
        play(session, "2 2 2 2  1", whole_round=False)
        assert lines(session)[-1].endswith(f"Then stumbles at Fence (Speed save 1 against 14) and {end}.")


def test_stopping_short_is_told_when_the_save_was_typed():
    session = chase(quarry(at=20, dice="table"), pursuer(), obstacles=(Obstacle(26, "Fence"),))
    for command in (Next(whole_round=False), Reply((2, 2, 2, 2)), Reply("fail")):
        session.do(command)
    assert (
        lines(session)[-1]
        == "Hare stumbles at Fence (Speed save, ruled a failure) and stops short after 5 spaces."
    )


def test_figures_that_do_the_same_share_a_sentence():
    session = chase(quarry(at=60), pursuer(), pursuer("{Terrier}"), terrain="city alleys")
    play(session, "2 2 2 2  2 2 2 2  2 2 2 2  1")
    assert lines(session)[-2].endswith("Hound and {Terrier} are left behind. Hare outruns the pursuit.")
    assert lines(session, "table")[-3:] == [
        "The quarry is out of sight: sight reaches 10 ft. Hound and {Terrier} are left behind.",
        "Hare is gone.",
        "The trail is cold",
    ]


def test_the_table_is_told_no_gap_to_a_ghost():
    session = chase(quarry(at=12, hides=False), pursuer(), terrain="city alleys")
    play(session, "2 2 2 2  2 2 2 2  2")
    play(session, "2 2 2 2  4 4 4 4  5")
    assert lines(session, "table")[-1] == "The quarry is in sight: sight reaches 50 ft. Hare is seen again."


def test_increments_name_every_modifier():
    session = chase(quarry(run=True, strength=1), pursuer(initiative=2), rules="increments")
    play(session, "10 5  8 12  9 16")
    assert lines(session)[1:] == [
        "Initiative: Hare (10) and Hound (5 +2 = 7).",
        "Hare runs clear (Terrain 8 against 3), pushes on (Chase 12 +1 Strength +2 Run = 15 against 15) "
        "and pulls away to Long range.",
        "Hound runs clear (Terrain 9 against 3) and makes no headway "
        "(Chase 16 −2 opponent's Run = 14 against 15).",
    ]


def test_a_setback_is_told_with_the_shot():
    game = Game(quarry(), pursuer(control="ask"), rules="increments").turn("1 20  20")
    game.reply("shot").reply("0").reply("1")
    assert "shoots at Hare (Medium: −2 to hit), costing it 1 increment" in " ".join(lines(game.session))


def test_a_typed_initiative_is_told_by_itself():
    session = chase(quarry(dice="table"), pursuer(dice="table"), rules="increments")
    session.do(Next())
    session.do(Reply((12,)))
    assert lines(session) == ["Round 1", "Hare rolls initiative (12)."]


def test_an_edit_is_told_and_so_is_an_unfinished_chase():
    session = chase(quarry("<b>Bob</b> | *the* [Bold]"), pursuer())
    session.do(
        edits.together(edits.place(session.state, 0, 9), edits.place_obstacle(session.state, Obstacle(12)))
    )
    assert plain_story(session.moment.gm).splitlines()[1:] == [
        "  The GM moves <b>Bob</b> | *the* [Bold] 3 spaces ahead and puts Boulder on space 12.",
        "",
        "Not yet started.",
    ]


@pytest.mark.parametrize(
    ("busy", "faces", "captions"),
    [
        ((), "3 3", ("Hare stays 50 feet ahead", "Hound cannot close the last 50 feet")),
        ((0, 1), "", ("Hare stays 50 feet ahead",)),
    ],
)
def test_only_a_pursuer_that_ran_is_said_to_run_in_vain(busy, faces, captions):
    session = chase(quarry(at=5, movement=3), pursuer(movement=3), players="both")
    for who in busy:
        session.do(plain_deed(session.state, who, "Bow", "shot", [1 - who], Effect()))
    play(session, f"{faces} 6")
    told = (each for page in session.moment.table.in_order() for each in page.told)
    assert next(each for each in told if isinstance(each.event, RoundEnded)).captions == captions
