"""The GM's last word: each edit is done, undone, redone, saved and replayed."""

import pytest

from chasemat.core import events as ev
from chasemat.core.errors import ChaseError
from chasemat.core.scenario import MOST_FIGURES, Goal, Obstacle, Zone
from chasemat.play import edits, opening
from chasemat.play.commands import Next, Redo, Reply, Undo
from tests.chases import chase, events, gap_in, play, pursuer, quarry, standing

HARE, HOUND, TERRIER = range(3)
FENCE = Obstacle(50, "Fence")


def places(state):
    return [figure.at for figure in state.figures.values()]


def statuses(state):
    return [figure.status for figure in state.figures.values()]


def names(state):
    return [figure.name for figure in state.figures.values()]


# Each: the edit, what to read from the state, and what that must be. On the track all start at 28, 8 and 8.
ON_THE_TRACK = {
    "drag": (lambda s: edits.place(s, HOUND, 15), places, [28, 15, 8]),
    "drag off the start": (lambda s: edits.place(s, HOUND, -4), places, [28, 0, 8]),
    "intend": (lambda s: edits.intend(HOUND, "search"), lambda s: s.figures[HOUND].intent, "search"),
    "add": (
        lambda s: edits.add_figure(s, pursuer("hound")),
        names,
        ["Hare", "Hound 1", "Terrier", "hound 2"],
    ),
    "add beside its side": (lambda s: edits.add_figure(s, quarry("Leveret")), places, [28, 8, 8, 28]),
    "edit": (
        lambda s: edits.edit_figure(s, HARE, pursuer("Jack", movement=15), 2),
        lambda s: (s.figures[HARE].name, s.figures[HARE].side, s.figures[HARE].fatigue),
        ("Jack", "fleeing", 2),
    ),
    "remove": (lambda s: edits.remove_figure(s, HOUND), names, ["Hare", "Terrier"]),
    "give up": (lambda s: edits.take_out(HOUND, "lost"), statuses, ["running", "lost", "running"]),
    "rule a catch": (lambda s: edits.take_out(HARE, "caught"), lambda s: s.over, True),
    "add an obstacle": (
        lambda s: edits.place_obstacle(s, Obstacle(30)),
        lambda s: s.obstacles,
        (Obstacle(30, "Boulder"), FENCE),
    ),
    "move an obstacle": (
        lambda s: edits.place_obstacle(s, FENCE.replace(at=33), 50),
        lambda s: s.obstacles,
        (Obstacle(33, "Fence"),),
    ),
    "rename an obstacle": (
        lambda s: edits.place_obstacle(s, Obstacle(50, "Wall"), 50),
        lambda s: s.obstacles,
        (Obstacle(50, "Wall"),),
    ),
    "remove an obstacle": (lambda s: edits.remove_obstacle(s, 50), lambda s: s.obstacles, ()),
    "terrain": (
        lambda s: edits.set_land(s, 40, "swamp", False),
        lambda s: s.zone_at(45),
        Zone.of("swamp", 40),
    ),
    "terrain before the start": (
        lambda s: edits.set_land(s, -3, "swamp", False),
        lambda s: s.zones,
        (Zone.of("swamp", known=True),),
    ),
    "mapped from here": (
        lambda s: edits.set_land(s, 40, "plains", True),
        lambda s: (s.zone_at(39).mapped, s.zone_at(40).mapped),
        (False, True),
    ),
    "weather": (lambda s: edits.set_weather("heavy fog"), lambda s: s.weather, "heavy fog"),
    "goal": (lambda s: edits.set_goal(s, Goal(60)), lambda s: s.goal, Goal(60)),
    "together": (
        lambda s: edits.together(edits.place(s, HOUND, 1), edits.place(s, TERRIER, 2)),
        places,
        [28, 1, 2],
    ),
}
IN_INCREMENTS = {
    "drag to a band": (lambda s: edits.place(s, HOUND, -1), places, [0, -1, -2]),
    "never ahead of the quarry": (lambda s: edits.place(s, HOUND, 3), places, [0, 0, -2]),
    "never past Extreme": (lambda s: edits.place(s, HOUND, -9), places, [0, -4, -2]),
    "scenery": (
        lambda s: edits.set_scenery("swamp"),
        lambda s: (s.zones[0].terrain, s.tightness),
        ("swamp", "tight"),
    ),
    "tightness": (lambda s: edits.set_tightness("close"), lambda s: s.tightness, "close"),
}


def three(**options):
    return chase(quarry(at=20), pursuer(), pursuer("Terrier"), **options)


@pytest.mark.parametrize("name", [*ON_THE_TRACK, *IN_INCREMENTS])
def test_an_edit_is_done_undone_redone_saved_and_replayed(name, tmp_path):
    if name in ON_THE_TRACK:
        session = three(obstacles=(FENCE,))
        play(session, "2 2 2 2", whole_round=False)
        play(session, "2 2 2 2", whole_round=False)
        play(session, "2 2 2 2", whole_round=False)
    else:
        session = three(rules="increments")
    make, read, expected = (ON_THE_TRACK | IN_INCREMENTS)[name]
    session.save_to(tmp_path / "a.chase")
    before = standing(session)
    assert read(session.state) != expected

    for command in (make(session.state), Undo(), Redo()):
        session.do(command)
        if command == Undo():
            assert standing(session) == before
        else:
            assert read(session.state) == expected
        assert standing(opening.look_at(tmp_path / "a.chase").session) == standing(session)
    session.close()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda s: edits.remove_figure(s, HARE), "somebody fleeing"),
        (lambda s: edits.edit_figure(s, HOUND, pursuer("TERRIER"), 0), "already called"),
        (lambda s: edits.place_obstacle(s, Obstacle(50)), "Fence"),
        (lambda s: edits.set_goal(s, Goal(20)), "past space 20"),
    ],
)
def test_a_bad_edit_is_refused(make, words):
    with pytest.raises(ChaseError, match=words):
        make(three(obstacles=(FENCE,)).state)


def test_a_full_chase_takes_no_more_figures():
    state = chase(quarry(), *(pursuer(f"Wolf {n}") for n in range(MOST_FIGURES - 1))).state
    with pytest.raises(ChaseError, match="at most 64"):
        edits.add_figure(state, pursuer())


def test_another_of_a_numbered_figure_takes_the_next_number():
    session = chase(quarry(), pursuer("Wolf 1"), pursuer("Wolf 2"))
    session.do(edits.add_figure(session.state, pursuer("Wolf 1")))
    assert names(session.state)[-1] == "Wolf 3"


def test_an_edit_of_nothing_is_not_a_step():
    session = three()
    session.do(edits.together())
    assert session.records == []


@pytest.mark.parametrize("who", [HARE, HOUND])
def test_putting_back_a_captive_or_its_holder_opens_the_chase_again(who):
    session = chase(quarry(at=2), pursuer())
    play(session, "2 2 2 2  5 5 5 5")
    assert statuses(session.state) == ["caught", "holding"]
    session.do(edits.put_back(session.state, who))
    for view in ("gm", "table"):
        state = session.moment.page(view).state
        assert (state.over, statuses(state)) == (False, ["running", "running"])
    play(session, "1")  # only the sight roll was left of that round
    assert session.state.played == 1


def test_putting_back_a_quarry_that_outran_them_brings_the_pursuers_too():
    session = chase(quarry(at=60), pursuer(), pursuer("Terrier"), terrain="dungeon")
    play(session, "2 2 2 2  2 2 2 2  2 2 2 2  1 1")
    assert statuses(session.state) == ["escaped", "lost", "lost"]
    session.do(edits.put_back(session.state, HARE))
    assert statuses(session.state) == statuses(session.moment.table.state) == ["running"] * 3
    assert not session.moment.table.state.figures[HARE].seen


def test_a_figure_put_back_under_increments_returns_at_extreme():
    session = chase(quarry(), pursuer(range="extreme"), rules="increments")
    play(session, "20 1  10 20")
    assert session.state.over
    session.do(edits.put_back(session.state, HOUND))
    assert (session.state.over, gap_in(session.state)) == (False, 4)


def test_an_edit_during_a_turn_keeps_the_dice_typed_so_far():
    session = chase(quarry(at=20, dice="table"), pursuer())
    session.do(Next())
    session.do(Reply((6, 2, 2, 2)))
    session.do(edits.edit_figure(session.state, HARE, quarry(at=20, dice="table", body_save=5), 0))
    assert session.waiting().prompt.dc == 5
    session.do(Reply((5,)))
    assert session.state.figures[HARE].at == 32
    assert len(events(session.moment.gm, ev.RoundBegan)) == 1


@pytest.mark.parametrize("faces", [(2, 2, 2, 2), (1, 1, 1, 2)])
def test_an_edit_waits_once_the_turn_has_moved_somebody_or_made_an_obstacle(faces):
    session = chase(quarry(at=20, dice="table"), pursuer(), obstacles=(Obstacle(25),))
    session.do(Next())
    session.do(Reply(faces))
    assert session.waiting().prompt.purpose == "Speed save"
    with pytest.raises(ChaseError, match="mid-move"):
        session.do(edits.remove_obstacle(session.state, session.state.obstacles[0].at))


def test_an_edit_of_one_figure_rolls_nothing_again_for_the_others():
    plain, edited = three(), three()
    edited.do(edits.remove_figure(edited.state, HOUND))
    for session in (plain, edited):
        session.do(Next())
    assert [plain.state.figures[who] for who in (HARE, TERRIER)] == list(edited.state.figures.values())


@pytest.mark.parametrize("count", [1, 2])
def test_a_goblin_that_is_joined_by_another_becomes_goblin_1(count):
    session = chase(quarry(), pursuer("Goblin", movement=9))
    session.do(edits.add_several(session.state, pursuer("Goblin"), count))
    assert names(session.state)[1:] == ["Goblin 1", "Goblin 2", "Goblin 3"][: count + 1]
    assert names(session.moment.table.state) == names(session.state)
    assert session.state.figures[1].sheet.movement == 9
    session.do(Undo())
    assert names(session.state)[1:] == ["Goblin"]
