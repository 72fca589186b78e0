"""The players' scene: how much is mat, what is said, which dice show, and what gets its time."""

from itertools import combinations
from random import Random

import pygame
import pytest
from msgspec.structs import astuple

from chasemat.core.cards import Card, CardCheck
from chasemat.core.effects import Effect
from chasemat.core.prompts import Roll
from chasemat.core.scenario import Clock, Obstacle
from chasemat.mat.animation.beats import cut
from chasemat.mat.animation.camera import Lens
from chasemat.mat.animation.spotlight import Pose
from chasemat.mat.animation.stage import Stage, picture
from chasemat.mat.boards.route_scales import mat_numbers
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import Scale
from chasemat.mat.painter import Painter
from chasemat.mat.palette import PAPER
from chasemat.mat.panels.card import card_slot
from chasemat.mat.scene.painter import ScenePainter
from chasemat.mat.scene.question import Question
from chasemat.mat.scene.strip import caption_picture
from chasemat.mat.text import lettering
from chasemat.mat.tokens.figures import centre
from chasemat.mat.tokens.poses import posed
from chasemat.mat.tokens.token import token
from chasemat.play import edits
from chasemat.play.captions import caption
from chasemat.play.commands import Next, Reply
from chasemat.play.headless import never, play_out
from chasemat.play.session import Session
from chasemat.rules.kit.events import CardDrawn
from tests.chases import RULES, RUNNING_RULES, chase, events, fumble, play, pursuer, quarry, random_chase
from tests.keyed import scenario_of
from tests.moments import MOMENTS
from tests.plain_deed import plain_deed

SIZE = 960, 540


def staged(session, size=SIZE):
    return Stage(ScenePainter(size), session.moment.table)


def shots(stage, session, step=0.1):
    """Play on to the session's page."""
    stage.show(session.moment.table, now := 0.0, speed=1.0)
    while stage.advance(now := now + step):
        yield stage.shot


def where(stage, figure, shot=None):
    return centre(Canvas(None, stage.painter.layout, shot or stage.shot, False), figure)


def with_cards(*figures, card, seed=1):
    return Session.start(scenario_of(figures, rules="increments", tightness="tight", deck=(card,)), seed)


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 720), (1024, 768), (3840, 2160), (2560, 1080)])
def test_the_mat_has_85_percent_of_the_window_unless_the_tray_is_back(size):
    bare, full = ScenePainter(size).layout, ScenePainter(size, tray=True).layout
    assert bare.mat.width == size[0] and bare.mat.height >= 0.85 * size[1]
    assert not bare.tray.height and not bare.log.width
    assert full.tray.height and full.log.width and full.caption.bottom <= full.tray.top


@pytest.mark.parametrize("rules", RULES)
def test_a_caption_is_always_there_and_has_no_arithmetic_or_camera(rules):
    for seed in range(6):
        session = chase(quarry(at=12), pursuer(), pursuer("Fox"), rules=rules, seed=seed, terrain="mountains")
        play_out(session, 8)
        for beat in cut(list(session.moment.table.back())[::-1], unhurried=True):
            words = caption(beat.page).words
            assert words and not any(each in words for each in ("against 1", " vs ", "=", "Mat ", "{"))


def test_the_wording_changes_with_the_dice_and_with_nothing_else():
    def said(faces, seed=1):
        session = chase(quarry(at=10), pursuer(), seed=seed, obstacles=(Obstacle(5, "Fish cart"),))
        play(session, faces)
        return caption(session.moment.table).words

    wordings = {said(f"3 3 3 3  3 3 3 3 {save}  1") for save in range(1, 9)}
    assert len(wordings) > 1 and all("Hound" in each and "the fish cart" in each for each in wordings)
    assert len({said("3 3 3 3  3 3 3 3 2  1", seed) for seed in range(5)}) == 1


def test_those_who_do_the_same_share_the_caption():
    session = chase(quarry(at=10), pursuer(), pursuer("Fox"), obstacles=(Obstacle(5, "Fish cart"),))
    play(session, "3 3 3 3  3 3 3 3 1  3 3 3 3 1  1")
    assert caption(session.moment.table).words == "Hound and Fox stumble at the fish cart"


def test_a_plain_round_tells_how_the_gap_has_changed():
    session = chase(quarry(at=10), pursuer())
    play(session, "3 3 3 3  4 4 4 4  1")
    assert "60 feet" in caption(session.moment.table).words


@pytest.mark.parametrize(
    ("rules", "faces", "gap"),
    [
        ("track", "3 3 3 3  4 4 4 4  1", "with Hare 60 feet ahead"),
        ("increments", "20 1  20 1  20 1", "with Hare at Medium range"),
    ],
)
def test_a_round_opens_with_the_gap(rules, faces, gap):
    session = chase(quarry(at=10, dice="table"), pursuer(range="medium"), rules=rules, players="both")
    play(session, faces)
    session.do(Next())
    assert caption(session.moment.table).words.endswith(gap)


def test_a_figure_that_waits_at_an_obstacle_is_said_to_have_come_to_it():
    session = chase(
        quarry(at=10, dice="table"), pursuer(), obstacles=(Obstacle(15, "Hedge"),), players="both"
    )
    session.do(Next())
    session.do(Reply((3, 3, 3, 3)))
    assert caption(session.moment.table).words in ("Hare comes to the hedge", "Hare runs up to the hedge")


def test_the_text_of_an_obstacle_that_nobody_knew_of_is_read_to_the_table_at_the_first_comer():
    pit = Obstacle(15, "Pit", text="It yawns.")
    session = chase(quarry(at=10, dice="table"), pursuer(), obstacles=(pit,), players="fleeing")
    session.do(Next())
    session.do(Reply((3, 3, 3, 3)))
    assert caption(session.moment.table).words == "It yawns."


@pytest.mark.parametrize(("known", "words"), [(True, "The gate closes"), (False, "Time is up")])
def test_the_last_rounds_of_a_clock_are_counted_down(known, words):
    session = chase(clock=Clock(2, "The gate closes", known=known))
    stage = staged(session)
    play(session, "3 3 3 3  3 3 3 3  1")
    assert next(shots(stage, session)).lit.caption == f"{words} in 2 rounds"


def test_a_long_caption_is_whole_and_grows_over_the_strip_but_not_the_mat():
    px = Scale((1920, 1080))
    assert caption_picture("Hound stumbles", 1920, px, 74, 102).height == 74
    for times in (5, 40):
        assert (
            74 < caption_picture("The bridge sways over a gorge. " * times, 1920, px, 74, 102).height <= 102
        )


def test_dice_come_to_each_figure_in_turn_and_go():
    session = chase(quarry(at=10), pursuer(), obstacles=(Obstacle(7, "Cart"),))
    stage = staged(session)
    play(session, "2 3 4 5  3 3 3 3 2  1")
    seen = [
        {f: throw.told.dice.faces for f, throw in shot.lit.throws.items()} for shot in shots(stage, session)
    ]
    assert seen[0] == {0: (2, 3, 4, 5), 1: (3, 3, 3, 3)}
    assert seen[-1] == {1: (2,)}  # the roll that the caption is about


def test_no_stumble_is_told_before_the_figure_gets_there():
    session = chase(quarry(at=10), pursuer(), obstacles=(Obstacle(7, "Cart"),))
    stage = staged(session)
    play(session, "3 3 3 3  3 3 3 3 2  1")
    told = [shot for shot in shots(stage, session) if "cart" in shot.lit.caption]
    assert told[0].spots[1].at >= 6 and told[0].lit.poses[1].motion == "stumble"


def test_a_stumble_a_sprint_a_rest_and_a_catch_differ_in_outline_and_in_movement():
    face = token(pursuer(), 100)

    def outline(motion, age):
        surface = pygame.Surface((300, 300), pygame.SRCALPHA)
        for part, x, y in posed(face, 100, Pose(motion, age)):
            surface.blit(part, part.get_rect(center=(150 + x, 150 + y)))
        return pygame.mask.from_surface(surface)

    def unlike(one, other):
        return one.count() + other.count() - 2 * one.overlap_area(other, (0, 0))

    motions = "stumble", "sprint", "rest", "catch", "fight"
    for one, other in combinations((*motions, ""), 2):
        assert unlike(outline(one, 1), outline(other, 1)) > 1000, (one, other)
    for motion in motions:
        assert unlike(outline(motion, 0.15), outline(motion, 1)) > 100, motion


@pytest.mark.parametrize("rules", RUNNING_RULES)
def test_at_contact_the_two_come_together_in_one_lane(rules):
    pack = [pursuer(f"Wolf {n}", movement=18) for n in range(1, 7)]
    session = chase(quarry(at=3, movement=6), *pack, rules=rules, players="both")
    while not ((asked := session.waiting()) and asked.prompt.purpose == "contact"):
        session.do(Next(), lambda prompt, state: prompt.purpose == "contact")
    stage = staged(session)
    (x, y), (other_x, other_y) = where(stage, 0), where(stage, asked.prompt.figure)
    assert y == other_y and 0 < x - other_x <= stage.shot.fit.token
    assert session.state.figures[asked.prompt.figure].name in stage.shot.lit.caption


@pytest.mark.parametrize("contact", ["seize", "fight"])
@pytest.mark.parametrize("rules", RUNNING_RULES)
def test_a_captive_and_a_fight_stay_on_the_mat(rules, contact, no_art):
    for seed in range(30):
        figures = quarry(at=1, movement=3), quarry("Elk", 20, hides=False), pursuer(), pursuer("Fox")
        session = chase(*figures, rules=rules, contact=contact, players="both", seed=seed)
        while not session.state.over and session.state.round < 30:
            session.do(Next(), never)
            held = [f for f in session.state.figures.values() if f.partner is not None]
            if held and held[0].out_round < session.state.round - 1:
                stage = staged(session)
                stage.paint(pygame.Surface(SIZE, 0, 32))
                drawn = {hit.item.which for hit in stage.painter.hits if hit.item.kind == "figure"}
                assert {figure.id for figure in held} <= drawn
                return
    pytest.fail("nobody was held for two rounds")


def test_a_card_that_outlasts_the_round_is_not_called_a_turn(monkeypatch):
    written, write = [], lettering.write
    monkeypatch.setattr(lettering, "write", lambda *a, **k: written.append(a[1]) or write(*a, **k))
    said = set()
    for seed in range(3):
        figures = quarry(at=3), pursuer("Wren"), pursuer("Odo")
        session = with_cards(*figures, card=Card("Geese"), seed=seed)
        for _ in range(6):
            session.do(Next(), never, watched=True)
            stage, state = staged(session), session.state
            if stage.shot.lit.reading:
                written.clear()
                stage.paint(pygame.Surface(SIZE, 0, 32))
                owner = f"{state.figures[state.card_holder].name}'s "
                (words,) = {each for each in written if each in (f"{owner}turn", f"{owner}card")}
                said.add((state.round == state.played, words.removeprefix(owner)))
    assert said == {(False, "turn"), (True, "card")}


def test_while_players_watch_their_own_card_stays_up_with_its_owner_until_play_goes_on():
    figures = quarry(at=3), quarry("Elk", 3), *(pursuer(f"Wolf {n}") for n in range(8))
    session, unwatched = (with_cards(*figures, card=Card("Geese")) for _ in range(2))
    cards = 0
    while not session.state.played:
        session.do(Next(), never, watched=True)
        drawn, lit = events(session.moment.table, CardDrawn), staged(session).shot.lit
        drawn = [each for each in drawn if session.state.figures[each.figure].side == "pursuing"]
        if not session.state.played:
            assert len(drawn) == cards + 1 and lit.reading and lit.mover == drawn[-1].figure
        cards = len(drawn)
    unwatched.do(Next(), never)
    assert cards > 1 and unwatched.state == session.state


def test_a_question_names_whose_it_is_and_the_card_with_skill_number_and_chance():
    card = Card("Scree", check=CardCheck("climb", 13), failure=Effect(gain=-1))
    session = with_cards(quarry(at=3, dice="all", skills={"climb": 4}, initiative=40), pursuer(), card=card)
    for face in (10, 1):
        session.waiting() or session.do(Next())
        session.do(Reply((face,)))
    asked = Question.of(session.waiting().prompt, session.state)
    assert asked.heading == "Scree: Hare rolls Climb"
    assert asked.lines[0][:2] == ("Roll 9 or more", "+4 against 13") and asked.lines[0].chance == "60%"


def test_each_option_that_is_a_roll_has_its_skill_its_number_and_its_chance():
    session = chase(quarry(at=3, control="ask", strength=2), pursuer(), rules="increments")
    while not (session.waiting() and session.waiting().prompt.purpose == "action"):
        session.do(Next())
    first = Question.of(session.waiting().prompt, session.state).lines[0]
    assert (first.label, first.detail, first.chance) == ("Chase", "Strength: roll 13 or more", "40%")


@pytest.mark.parametrize("rules", RULES)
def test_a_spell_at_a_prompt_is_seen_draws_its_lines_and_stays_the_caption(rules):
    session = chase(quarry(at=3, dice="table"), pursuer(), pursuer("Fox"), rules=rules, players="fleeing")
    while not (session.waiting() and isinstance(session.waiting().prompt, Roll)):
        session.do(Next())
    stage = staged(session)
    in_a_turn = session.moment.in_a_turn  # at a roll of initiative, the spell goes in before the round
    session.do(plain_deed(session.state, 0, "Web", "spell", [1, 2], free=True))
    assert (session.moment.table.since(stage.page) is None) != in_a_turn
    ages = [shot.lit.aim.age for shot in shots(stage, session) if shot.moving and shot.lit.aim]
    assert len(ages) > 15 and ages[0] < 0.5 < ages[-1]
    assert stage.shot.lit.caption == "Hare casts Web on Hound and Fox"
    assert astuple(stage.shot.lit.aim)[:2] == (0, (1, 2))


def test_in_range_bands_a_quarry_that_gains_moves_forward_and_its_pursuer_stays():
    session = chase(quarry(), pursuer(range="medium"), rules="increments", players="both")
    stage = staged(session)
    hare, hound = where(stage, 0)[0], where(stage, 1)[0]
    play(session, "20 1  20 20  20 1")
    xs = [where(stage, 0, shot)[0] for shot in shots(stage, session)]
    assert xs == sorted(xs) and xs[-1] > hare + 100
    assert where(stage, 1)[0] == pytest.approx(hound, abs=1)


def test_in_range_bands_a_quarry_that_escapes_runs_off_the_mat():
    session = chase(quarry(), pursuer(range="extreme"), rules="increments", players="both")
    stage = staged(session)
    play(session, "20 1  20 20")
    xs = [shot.camera.x(shot.spots[0].at, SIZE[0]) for shot in shots(stage, session, 0.02)]
    assert session.state.over and xs[-1] > SIZE[0]
    assert sum(0.8 * SIZE[0] < x < SIZE[0] for x in xs) > 2


@pytest.mark.parametrize("rules", [each for each in RULES if each != "increments"])
def test_with_real_dice_whoever_is_rolling_is_on_the_mat_or_at_its_edge(rules):
    party = [quarry(name, at, dice="table", control="ask") for name, at in (("A", 150), ("B", 80), ("C", 40))]
    session, asked = chase(*party, pursuer(), rules=rules, players="fleeing"), set()
    for _ in range(20):
        session.do(Next())
        if (waiting := session.waiting()) and session.state.turn == (figure := waiting.prompt.figure):
            shot = staged(session).shot
            assert figure in shot.waiting or 0 < shot.camera.x(shot.spots[figure].at, SIZE[0]) < SIZE[0]
            asked.add(figure)
    assert asked >= {0, 1, 2}


def test_a_space_has_the_same_white_number_in_both_windows_wherever_they_look():
    session = chase(quarry(at=20, movement=18), pursuer(at=12, movement=18))
    play(session, "4 4 4 4 4 4  4 4 4 4 4 4  1")
    gm = Painter(SIZE, "gm")
    gm.lens = Lens(40, 3)
    cameras = gm.still(session.moment.gm).camera, staged(session).shot.camera
    ours, theirs = (dict(mat_numbers(camera, 30)) for camera in cameras)
    assert cameras[0].left != cameras[1].left
    assert ours[36] == theirs[36] == 24
    assert all(ours[at] == theirs[at] for at in ours.keys() & theirs.keys())


@pytest.mark.parametrize("name", MOMENTS)
def test_after_its_animation_a_moment_looks_as_it_does_with_no_motion(name):
    pages = list(MOMENTS[name][1]().table.back())
    stage, surface = Stage(ScenePainter(SIZE), pages[-1]), pygame.Surface(SIZE, 0, 32)
    stage.paint(surface)
    stage.show(pages[0], now := 0.0, speed=1.0)
    while stage.advance(now := now + 0.5):
        stage.paint(surface, whole=not stage.playing)
    assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(
        picture(pages[0], "table", SIZE), "RGB"
    )


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("rules", RULES)
def test_a_frame_in_motion_is_drawn_as_it_would_be_afresh_whatever_the_gm_does(rules, seed, plain_scenery):
    luck, session, size = Random(seed), random_chase(seed, rules, commands=0), (480, 300)
    stage, surface, afresh = staged(session, size), pygame.Surface(size, 0, 32), pygame.Surface(size, 0, 32)
    for _ in range(16):
        fumble(luck, session)
        stage.painter.prompt = None
        stage.paint(surface)
        for shot in shots(stage, session, 1.3):
            stage.painter.paint(surface, shot, whole=False)
            stage.painter.paint(afresh, shot)
            assert surface.get_buffer().raw == afresh.get_buffer().raw
        stage.painter.prompt = session.waiting() and session.waiting().prompt
        stage.paint(surface)


def test_a_moment_in_mid_page_is_told_as_the_whole_page_tells_it():
    page = MOMENTS["a catch"][1]().table
    for beat in cut([page], unhurried=True):
        assert beat.page.told == page.told[: len(beat.page.events)]


def test_in_the_gms_window_a_card_on_a_route_covers_no_figure_of_a_strung_out_field():
    figures = quarry(at=44, speed_save=0, body_save=0), pursuer(speed_save=0, body_save=0)
    session = Session.start(scenario_of(figures, rules="dash", save_dc=10, deck=(Card("Geese"),)), 1)
    session.do(edits.play_card(session.state, 1, Card("Geese")))
    stage, surface = Stage(Painter(SIZE, "gm"), session.moment.gm), pygame.Surface(SIZE, 0, 32)
    stage.paint(surface)
    blots = pygame.mask.from_threshold(surface, PAPER, (1, 1, 1)).get_bounding_rects()
    card = max(blots, key=lambda rect: rect.width * rect.height)
    assert where(stage, 0)[0] > card_slot(stage.painter.layout).left
    figures = [hit.rect for hit in stage.painter.hits if hit.item.kind == "figure"]
    assert card.width > 150 and len(figures) >= 4 and card.collidelist(figures) < 0


def far_behind():
    goblins = (pursuer(f"Goblin {n}", n) for n in range(1, 13))
    return chase(quarry(at=80), *goblins, players="fleeing")


def test_those_put_out_beyond_the_edge_are_seen_there_and_are_the_caption():
    session = far_behind()
    session.do(plain_deed(session.state, 0, "Sleep", "spell", [1, 2], Effect(out=True)))
    stage = staged(session)
    stage.paint(pygame.Surface(SIZE, 0, 32))
    assert stage.shot.lit.caption == "Hare's Sleep overcomes Goblin 1 and Goblin 2"
    assert {1, 2} <= {hit.item.which for hit in stage.painter.hits if hit.item.kind == "figure"}
    assert stage.shot.shown_marks.keys() >= {1, 2}


@pytest.mark.parametrize(("effect", "result"), [(Effect(), ""), (Effect(held=2), ": held for 2 turns")])
def test_a_shots_caption_says_what_came_of_it(effect, result):
    session = far_behind()
    session.do(plain_deed(session.state, 0, "Shot", "shot", [1], effect))
    assert caption(session.moment.table).words == f"Hare shoots at Goblin 1{result}"


def test_a_stack_beyond_the_edge_gives_the_distance_of_its_nearest():
    spots = Painter(SIZE, "gm").still(far_behind().moment.gm).spots
    stacks = [(number, spot.placing.stack) for number, spot in spots.items() if number != spot.placing.stack]
    assert stacks and all(spots[top].at > spots[under].at for under, top in stacks)
