"""The TV shows only what happened: where a figure is, what it does, and whose die is whose."""

import pygame
import pytest

from chasemat.core.cards import Card
from chasemat.core.checks import read_check
from chasemat.core.effects import Damage, Effect
from chasemat.core.events import Checked
from chasemat.core.outcome import fate_of_many
from chasemat.core.prompts import FAIL, called
from chasemat.core.scenario import Clock, Obstacle
from chasemat.files.scenario.mount_key import as_mount
from chasemat.mat.animation.stage import Stage
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import PLAYING
from chasemat.mat.painter import Painter
from chasemat.mat.palette import PAPER
from chasemat.mat.panels.card import card_slot
from chasemat.mat.panels.ending import _fates
from chasemat.mat.scene import strip
from chasemat.mat.scene.painter import ScenePainter
from chasemat.mat.tokens.plates import Plates
from chasemat.phones import wording
from chasemat.play import deeds, edits
from chasemat.play.commands import ChangeRoll, Next
from chasemat.play.headless import never
from chasemat.play.session import Session
from chasemat.play.table_view import TableView
from chasemat.rules import board_of, rules_of
from chasemat.rules.kit.effects import effect_words
from chasemat.rules.kit.obstacles import Broke
from tests.chases import chase, events, pursuer, quarry
from tests.courses import HARE, Playing, course, party
from tests.evenings import views
from tests.gm import bundled_scenario
from tests.mat.test_direction import shown
from tests.plain_deed import plain_deed
from tests.rules.test_deed_rolls import BOW, cast, on_tv, race

SIZE = 960, 540
HORSE = as_mount(pursuer("Horse", movement=18, hp=6, ac=5))


@pytest.mark.parametrize("board", ["track", "dash"])
def test_in_motion_a_withheld_figure_has_no_token_and_a_check_lies_under_its_own_caption(board):
    withheld = checks = 0
    for seed in range(4):
        first, *rest = views(seed, board, 5, 14)
        stage = Stage(ScenePainter(SIZE), first.page)
        for view in rest:
            stage.show(view.page, now := 0.0, speed=1.0)
            while stage.advance(now := now + 0.15):
                shot = stage.shot
                for figure in (f for f in shot.page.state.figures.values() if f.ahead and f.in_chase):
                    withheld += 1
                    assert figure.id not in (shot.rest or shot).spots
                for figure in (f for f, throw in shot.lit.throws.items() if throw.told.dice.labels):
                    checks += 1
                    assert figure == shot.lit.told.figure
    assert withheld and checks


def test_the_clock_counts_a_round_off_only_when_it_has_been_shown():
    session = chase(quarry(at=60), pursuer(), clock=Clock(8), players="both")
    stage, during = Stage(ScenePainter(SIZE), session.moment.table), []
    for _ in range(2):
        session.do(Next())
    stage.show(session.moment.table, now := 0.0, speed=1.0)
    while stage.advance(now := now + 0.3) and stage.playing:
        during.append((stage.shot.state.round, stage.shot.rounds_left))
    assert (set(during), stage.shot.rounds_left) == ({(1, 8), (2, 7)}, 6)


def test_a_name_is_whole_in_the_strip_and_on_its_label_where_there_is_room():
    others = (pursuer(f"Pup {n}", n) for n in range(9))
    shot = shown(chase(quarry("Red Marrow", 22), pursuer("Brother Odo", 18), *others)).shot
    canvas, figures = Canvas(None, ScenePainter((1280, 720)).layout, shot, False), shot.state.figures
    assert strip._named(canvas, "In sight, {} leads", figures[0], 290) == "In sight, Red Marrow leads"
    assert strip._named(canvas, "{} leads", figures[1], 130) == "Odo leads"
    plates = Plates(shot.state, {}, {}, shot.fit, False)
    label = plates.of([figures[1]], shot.spots[1].placing.label.style)
    assert shot.fit.crowded and label.parts[0].tag.words == "Brother Odo"


def test_only_a_figure_in_view_is_said_to_lead():
    def leaders(*figures):
        session = chase(*figures, pursuer(), terrain="heavy forest")
        session.do(Next(whole_round=False))
        return [each.name for each in strip._leaders(shown(session).shot)]

    assert (leaders(quarry(at=30)), leaders(quarry("Bat", 30), quarry(at=4))) == ([], ["Hare"])


def test_nobody_is_next_up_whose_turn_is_spent():
    session = chase(players="fleeing")
    assert shown(session).shot.lit.mover == 0
    session.do(plain_deed(session.state, 0, "Zap", "spell", [1]))
    assert session.state.figures[0].busy and shown(session).shot.lit.mover is None


def test_the_strip_names_the_doer_of_a_deed_that_is_nobodys_turn():
    session = chase(players="fleeing")
    session.do(plain_deed(session.state, 0, "Zap", "spell", [1]))
    assert strip._no_turn(shown(session).shot) == "Hare acts"


def test_ground_lost_on_a_course_is_told_in_points():
    scenario = bundled_scenario("lantern")
    assert effect_words(Effect(lose=30), rules_of(scenario), board_of(scenario)) == "lose 1 point"


def test_morale_dice_lie_by_one_of_those_who_roll():
    session = chase(quarry(at=9), pursuer(morale=12), players="fleeing")
    session.do(deeds.roll_morale(session.state, [1]))
    lit = shown(session).shot.lit
    assert (lit.common, [(f, each.told.row) for f, each in lit.throws.items()]) == (None, [(1, "Morale")])


def test_a_deed_takes_the_place_of_a_card():
    session = chase(quarry(at=9), pursuer(), rules="dash", save_dc=13)
    session.do(edits.play_card(session.state, 1, Card("Scree")))
    assert "card" in shown(session).painter.arrangement.panels
    session.do(plain_deed(session.state, 1, "Zap", "spell", [0]))
    assert not shown(session).painter.arrangement.panels


def test_a_failure_that_is_told_after_its_door_has_gone_is_told_as_past():
    door = Obstacle(5, "Spiked door", known=True, check=read_check("Athletics 19"), failure=Effect(stop=True))
    session = chase(obstacles=(door,), save_dc=13)
    session.do(Next())
    page, failed = session.moment.gm, events(session.moment.gm, Checked)[0].replace(passed=False)
    page = page.followed_by([broke := Broke(1, 5)], broke.apply(page.state))
    (told,) = page.followed_by([failed], page.state).told
    assert told.captions == ("Hound had trouble with the spiked door while it stood",)
    assert told.mark.word == "Stopped"


def test_the_hit_that_brings_a_mount_down_has_its_number():
    game = cast(race("track", game="old-school", mount=HORSE), BOW, works=True, total=9, at_mounts=True)
    assert on_tv(game) == "Hare hits for 9, and brings Hound's mount down"


@pytest.mark.parametrize(
    ("names", "words"),
    [
        ("A", "A's mount takes 1 damage at the caltrops"),
        ("AB", "The mounts of A and B are hurt at the caltrops"),
    ],
)
def test_a_mount_that_is_hurt_at_an_obstacle_has_its_caption_and_its_die(names, words):
    spikes = Obstacle(
        3, "Caltrops", known=True, check=read_check("Athletics 40"), failure=Effect(damage=Damage(plus=1))
    )
    riders = (pursuer(name, mount=HORSE) for name in names)
    session = chase(quarry(at=30), *riders, obstacles=(spikes,), save_dc=13, players="both")
    session.do(Next())
    lit = shown(session).shot.lit
    assert (lit.caption, [each.told.dice.passed for each in lit.throws.values()]) == (words, [False])


def test_a_ruled_check_says_how_it_went():
    session = chase(obstacles=(Obstacle(5),))
    session.do(Next())
    session.do(ChangeRoll(events(session.moment.gm, Checked)[0].key, FAIL))
    told = (each for page in session.moment.gm.this_round() for each in page.told)
    dice = next(each.dice for each in told if isinstance(each.event, Checked))
    assert dice.labels == ("Speed save, ruled a failure", "Speed save failed", "failed")


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("is gone: the trail is cold", "are gone: the trail is cold"),
        ("escapes by hiding", "escape by hiding"),
        ("loses heart and surrenders", "lose heart and surrender"),
        ("is down, and is caught", "are down, and are caught"),
        ("turns to fight Rod and Jones", "turn to fight Rod and Jones"),
    ],
)
def test_a_fate_that_several_share_is_in_the_plural(one, many):
    assert fate_of_many(one, chase().state) == many


def test_the_ending_names_those_who_share_a_fate_in_one_sentence():
    session = chase(quarry(), quarry("Dunna"), pursuer())
    session.do(edits.together(edits.take_out(0, "escaped"), edits.take_out(1, "escaped")))
    assert _fates(session.state) == ("Hare and Dunna get away.",)


def gms_canvas(name, *clicks):
    session, painter = Session.start(bundled_scenario(name), 2), Painter((1280, 720), "gm", PLAYING)
    for click in clicks:
        session.do(click, never)
    canvas = Canvas(
        pygame.Surface((1280, 720), 0, 32), painter.layout, painter.still(session.moment.gm), True
    )
    painter.paint_mat(canvas)
    return canvas


def test_on_the_gms_mat_a_card_shrinks_to_keep_off_the_labels():
    canvas = gms_canvas("moor", Next(False), Next(False))
    blots = pygame.mask.from_threshold(canvas.surface, PAPER, (1, 1, 1)).get_bounding_rects()
    card = max(blots, key=lambda rect: rect.width * rect.height)
    assert card.width > 150 and card.collidelist([h.rect for h in canvas.hits if h.item.kind == "figure"]) < 0


@pytest.mark.parametrize("name", ["lantern", "tomb"])
def test_a_courses_card_cuts_no_name_of_an_obstacle_beside_it(name, monkeypatch):
    signs = []
    monkeypatch.setattr(Canvas, "sign", lambda _, picture, **at: signs.append(picture.get_rect(**at)))
    edge = card_slot(gms_canvas(name, Next()).layout).left
    assert len(signs) > 4 and not any(sign.left < edge < sign.right for sign in signs)


def test_a_spell_is_not_shown_as_part_of_the_quarrys_turn():
    game = Playing(course([HARE, *party()])).round()
    stage, movers, now = Stage(ScenePainter(SIZE), game.session.moment.table), set(), 0.0
    game.do(plain_deed(game.state, game["Bo"].id, "Zap", "spell", [game["Hare"].id]))
    page = game.session.moment.table
    stage.show(page, now, speed=1.0)
    while stage.advance(now := now + 0.15):
        movers.add(stage.shot.lit.mover)
        assert strip._no_turn(stage.shot) != "All on the move"
    assert movers and game["Hare"].id not in movers and stage.shot.lit.mover == game["Ann"].id
    story = wording.scene(TableView(wording.by_turns(page))).story
    assert story[0] == "Hare clears obstacle 2." and story[1].startswith("Bo casts Zap")


def test_a_called_total_reaches_the_phone_with_no_die():
    game = Playing(course([HARE, *party(dice="table")])).round().reply("0").reply(called(22))
    thrown = wording.figure(game["Ann"], game.session.moment.table, True).thrown
    assert (thrown.faces, thrown.result) == ((), "Athletics, called as 22 vs 15")
