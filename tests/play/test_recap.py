"""The recap: short, with no dice, and with nothing that its view did not see."""

import re

import pytest

from chasemat.core.deeds import ReadyDeed
from chasemat.core.effects import Effect
from chasemat.core.outcome import quarry as quarry_of
from chasemat.core.scenario import Way, Zone
from chasemat.export.markdown import markdown, recap_markdown
from chasemat.files.disk.bundled import scenarios
from chasemat.play import deeds, edits
from chasemat.play.commands import Next
from chasemat.play.headless import never, play_out
from chasemat.play.narration import plain_story
from chasemat.play.recap import recap
from chasemat.play.session import Session
from chasemat.play.table_view import TableView
from chasemat.play.turning_points import turning_points
from tests.chases import RULES, VIEWS, chase, play, pursuer, quarry, random_moment
from tests.gm import bundled_scenario
from tests.plain_deed import plain_deed

FILLER = r"makes it\b|draws a card|runs on|presses on|comes through|is equal to it|gap to 0|no distance"


@pytest.mark.parametrize("name", scenarios())
def test_a_recap_is_ten_lines_at_most_and_has_no_dice(name):
    for seed in range(4):
        session = Session.start(bundled_scenario(name), seed)
        play_out(session)
        for view in VIEWS:
            title, who, *rounds, end = recap(session.moment.page(view))
            assert title == session.state.scenario.title and len(rounds) <= 7
            assert all(re.sub(r" \d+$", "", f.name) in who for f in session.state.figures.values())
            figures = session.state.figures.values()
            someone = (
                "|".join(re.escape(re.sub(r" \d+$", "", f.name)) for f in figures) + "|[Tt]he (whole )?party"
            )
            for point in turning_points(session.moment.page(view)):
                assert re.match(someone, point.words) and not re.search(FILLER, point.words), point.words
            assert not re.search(r"\bd\d|rolls|against \d|\bDC\b|\(", " ".join(rounds))
            assert end.startswith(f"After {session.state.round} round")
            assert view == "table" or all(f.name.split()[0] in end for f in quarry_of(session.state))


def test_it_tells_who_ran_the_turning_point_and_the_end():
    session = chase(quarry(at=8), pursuer("Wolf 1"), pursuer("Wolf 2"), weather="night", players="both")
    play(session, "2 2 2 2  4 4 3 3  2 2 2 2  6")
    play(session, "2 2 2 2  5 5 5 5")
    assert recap(session.moment.table)[1:] == [
        "Plains, by night: Wolf ×2 chase Hare.",
        "Round 1: Wolf 1 closes the gap to 20 feet.",
        "After 2 rounds: Hare is caught by Wolf 1.",
    ]


def test_the_tables_recap_does_not_say_how_an_unseen_quarry_got_away():
    for seed in range(40):
        session = Session.start(bundled_scenario("cutpurse"), seed)
        play_out(session)
        if session.moment.ends_cold and quarry_of(session.state)[0].how == "hid":
            break
    assert "hiding" in recap(session.moment.gm)[-1]
    assert recap(session.moment.table)[-1].endswith("the trail is cold.")
    assert not re.search("hid|ground[.]", " ".join(recap(session.moment.table)))


@pytest.mark.parametrize("rules", RULES)
def test_any_chase_has_a_recap(rules):
    for seed in range(12):
        moment = random_moment(seed, rules)
        for view in VIEWS:
            lines = recap(moment.page(view))
            assert len(lines) >= 3 and all(line.strip() and "{}" not in line for line in lines)


def test_the_gms_lines_are_all_kept_in_their_places_and_stay_text():
    session, line = chase(quarry(at=3, movement=3), pursuer(movement=30)), "# Ada *shouts* <b>{}</b> @all"
    session.do(edits.note("It begins at dusk"))
    session.do(Next(whole_round=False))
    session.do(edits.note(line))
    play_out(session)
    session.do(edits.note("Who sent the hound?"))
    page = session.moment.table
    lines = recap(page)
    assert lines[2] == "It begins at dusk." and lines[3].startswith("Round 1:") and line in lines[3]
    assert lines[-2].startswith("After") and lines[-1] == "Who sent the hound?"
    assert line in plain_story(page)
    for text in (markdown(TableView(page)), recap_markdown(page)):
        assert r"\# Ada \*shouts\* \<b\>\{\}\</b\> \@all" in text


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(
    ("pack", "lines"),
    [
        (5, ["Hound chases Imp ×5 and Hare.", "Hound casts Sleep on Imp ×5, who lose 2 of their number."]),
        (0, ["Hound chases Imp and Hare.", "Hound's Sleep overcomes Imp."]),
    ],
)
def test_a_deed_before_the_first_round_is_told_and_the_rest_of_the_set_up_is_not(view, pack, lines):
    session = chase(quarry("Imp", at=9, pack=pack), quarry(at=9), pursuer(), quarry("Pup", at=9))
    session.do(edits.remove_figures(session.state, [3]))
    session.do(
        plain_deed(session.state, 2, "Sleep", "spell", [0], Effect(out=True), members=2 if pack else None)
    )
    session.do(edits.place(session.state, 1, 20))
    session.do(deeds.mount(session.state, [1], pursuer("Horse")))
    _, who, *told, _ = recap(session.moment.page(view))
    assert [who.partition(": ")[2], *told] == lines


def test_those_who_follow_along_a_way_are_not_told():
    lane = Way("Lane", 5, 30, 20, Zone.of("plains"))
    figures = quarry(at=4, movement=3, takes=("Lane",)), pursuer(movement=3, takes=("Lane",))
    session = chase(*figures, ways=(lane,), players="both")
    play(session, "4 4 6")
    play(session, "4 4 6")
    assert [point.kind for point in turning_points(session.moment.gm)] == ["way", "way"]
    assert recap(session.moment.gm)[2:-1] == ["Round 1: Hare takes the lane."]


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(
    ("members", "effect", "line"),
    [
        (1, Effect(held=1), "Hound casts Bolt on Imp 1, who is held."),
        (2, Effect(held=1), "Hound casts Bolt on Imp ×2, who are held."),
        (2, Effect(out=True), "Hound casts Bolt on Imp ×5, who lose 2 of their number."),
    ],
)
def test_those_whom_a_deed_parts_from_a_pack_are_not_lost(view, members, effect, line):
    session = chase(quarry("Imp", at=9, pack=5), pursuer())
    session.do(plain_deed(session.state, 1, "Bolt", "spell", [0], effect, members=members))
    session.do(deeds.split(session.state, 0, 1))
    assert recap(session.moment.page(view))[1:-1] == ["Plains: Hound chases Imp ×5.", line]


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(("pack", "rider"), [(0, "Hare"), (3, "Hare 1")])
def test_a_deed_is_told_before_the_fall_that_it_causes(view, pack, rider):
    session = chase(quarry(at=9, pack=pack), pursuer(), rules="dash", save_dc=30)
    session.do(deeds.mount(session.state, [0], quarry("Horse")))
    bow = ReadyDeed("shot", "Bow", Effect(out=True))
    session.do(deeds.perform(session.state, 1, bow, [0], members=1 if pack else None, at_mounts=True), never)
    assert recap(session.moment.page(view))[2] == f"Hound hits {rider}'s mount. {rider}'s mount goes down."
