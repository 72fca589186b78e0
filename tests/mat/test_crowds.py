"""Crowds: every token on its own space, no label on another, and nothing dropped for want of room."""

from itertools import combinations
from random import Random

import pygame
import pytest

from chasemat.core.effects import Condition, Effect
from chasemat.mat.animation.camera import Lens
from chasemat.mat.canvas import Canvas
from chasemat.mat.layout import PLAYING
from chasemat.mat.painter import Painter
from chasemat.mat.scene.painter import ScenePainter
from chasemat.mat.text import lettering
from chasemat.mat.text.names import name_of
from chasemat.mat.tokens.figures import Figures
from chasemat.mat.tokens.plates import Plates
from chasemat.play import deeds
from chasemat.play.commands import Next
from chasemat.play.headless import never
from chasemat.rules import rules_of
from tests.chases import RULES, chase, play, pursuer, quarry
from tests.plain_deed import plain_deed

FULL_HD = 1920, 1080
NAMES = [f"{start}{end}" for start in ["Bran", "Ys", "Thor", "Mira", "Al", "Gwen", "Oda", "Per"] for end in
         ("noc", "olde", "grim the Unready", "bel", "dric", "dolyn of the Marsh", "lie", "rin")]  # fmt: skip


def drawn(page, view="gm", size=FULL_HD, spaces=None):
    """The figures alone, with each one's token first among its rects."""
    painter = Painter(size, view, PLAYING) if view == "gm" else ScenePainter(size)
    painter.lens = Lens(spaces)
    canvas = Canvas(pygame.Surface((1, 1)), painter.layout, painter.still(page), view == "gm")
    figures = Figures(canvas, (), None, view == "gm")
    if view == "table":
        painter.paint_under(canvas, figures)
        canvas.hits.clear()  # those of the boards in the corners
    figures.paint()
    rects = {}
    for hit in canvas.hits:
        rects.setdefault(hit.item.which, []).append(hit.rect)
    return canvas, rects


def crowd(count, rules, luck):
    """Twins or strangers, on one space or strung out."""
    fleeing, spread = luck.randint(1, max(1, count // 2)), luck.choice((0, 3, 12))
    names = luck.choice((NAMES, [f"Grey wolf of the northern waste {n}" for n in range(1, 65)]))
    figures = [
        quarry(name, 16 + luck.randint(0, spread)) if n < fleeing else pursuer(name, luck.randint(0, spread))
        for n, name in enumerate(names[:count])
    ]
    return chase(*figures, rules=rules, contact="grab", players="both", seed=count)


@pytest.mark.parametrize("count", range(2, 65))
def test_every_token_is_on_its_own_space_and_no_two_labels_overlap(count):
    luck = Random(count)
    session = crowd(count, RULES[count % len(RULES)], luck)
    for _ in range(3):
        view, size = luck.choice(("gm", "table")), luck.choice((FULL_HD, (1280, 720), (1024, 768)))
        canvas, rects = drawn(session.moment.page(view), view, size, luck.choice((None, None, 18, 52)))
        shot, mat = canvas.shot, canvas.layout.mat
        beyond = {f for f, spot in shot.spots.items() if view == "table" and not canvas.shows(spot.at)}
        assert {f.id for f in shot.state.figures.values() if f.in_chase} <= set(rects) | beyond
        for figure, (token, *_) in rects.items():
            if 0 <= (x := canvas.x(shot.spots[figure].at)) <= shot.picture.open_width(canvas.layout):
                assert token.left <= x <= token.right
                assert abs(token.centerx - x) <= 1.5 or shot.spots[figure].placing.shift
        tops = [figure for figure in rects if shot.spots[figure].placing.stack == figure]
        labels = [(figure, rect.inflate(-2, -2)) for figure in tops for rect in rects[figure][1:]]
        assert {figure for figure, _ in labels} == set(tops)
        for (_, one), (_, other) in combinations(labels, 2):
            assert not one.colliderect(other)
        for _, label in labels:
            assert mat.contains(label)
            assert label.collidelist([rects[figure][0].inflate(-4, -4) for figure in tops]) < 0
        for one, other in combinations(tops, 2):
            core = rects[one][0].inflate(-shot.fit.token // 2, -shot.fit.token // 2)
            assert not core.colliderect(rects[other][0])
        if not session.state.over:
            session.do(Next(), never)


@pytest.mark.parametrize("view", ["gm", "table"])
@pytest.mark.parametrize("rules", RULES)
def test_tokens_are_64_pixels_or_more_with_up_to_16_figures(rules, view):
    for count in range(2, 17):
        canvas, _ = drawn(crowd(count, rules, Random(count)).moment.page(view), view)
        assert canvas.shot.fit.token >= 64


def test_twenty_on_one_space_are_one_stack_with_its_count():
    session = chase(quarry(at=8), *(pursuer(f"Town watchman {n}") for n in range(1, 21)))
    canvas, rects = drawn(session.moment.gm)
    assert {rects[n][0].centerx for n in range(1, 21)} == {round(canvas.x(0))}
    plates = Plates(canvas.state, {}, {}, canvas.shot.fit, True)
    label = plates.of(canvas.state.in_chase("pursuing"), canvas.shot.spots[1].placing.label.style)
    assert [part.tag.words for part in label.parts] == ["×20", "Town watchman 1–20"]


@pytest.mark.parametrize("style", ["row", "rows", "brief", "line", "least"])
def test_no_label_drops_fatigue_or_what_a_figure_will_do(style):
    session = chase(quarry(at=30), pursuer("Wolf 1"), pursuer("Wolf 2"))
    state = session.state.with_figure(1, fatigue=3).with_figure(2, fatigue=1)
    rest = next(each for each in rules_of(state.scenario).intents(state, state.figures[1]) if each.words)
    plates = Plates(state, {}, {1: rest}, drawn(session.moment.gm)[0].shot.fit, True)
    alone, both = (
        [part.tag for part in plates.of(pile, style).parts]
        for pile in ([state.figures[1]], state.in_chase("pursuing"))
    )
    assert (alone[-2].words, alone[-1].glyph) == ("−3", rest.glyph)
    assert (both[-2].words, both[-1].glyph, both[-1].words) == ("−1 to −3", rest.glyph, "×1")


def test_whoever_catches_a_quarry_comes_into_its_lane():
    session = chase(quarry(at=3), *(pursuer(f"Wolf {n}") for n in range(1, 6)))
    play(session, "2 2 2 2  5 5 5 5")
    canvas, rects = drawn(session.moment.gm)
    hare, wolf = rects[0][0], rects[session.state.figures[0].partner][0]
    assert hare.centery == wolf.centery and 0 < hare.centerx - wolf.centerx <= canvas.shot.fit.token


def test_a_shortened_name_is_never_another_figures():
    kinds = frozenset({"Town watchman", "Town wizard", "Thorgrim", "Thorgrid", "Goblin"})
    short = {kind: name_of([pursuer(f"{kind} 1")], kinds, 22, 80) for kind in kinds}
    assert len(set(short.values())) == len(kinds) and all(name.endswith(" 1") for name in short.values())
    assert short["Town watchman"].startswith("…wa") and short["Goblin"].startswith("Go")


def test_a_long_name_becomes_one_whole_word_unless_that_is_also_anothers():
    kinds = frozenset({"Thorgrim the Unready", "Town watchman", "Mira Vane", "Grey wolf", "Dire wolf"})
    short = {kind: name_of([pursuer(kind)], kinds, 22, 60, 300) for kind in kinds}
    assert sorted(short.values()) == ["Dire wolf", "Grey wolf", "Mira", "Thorgrim", "Watchman"]


def test_shortened_words_keep_no_number_that_belongs_to_something_else():
    for words in ("Wolf 1 catches the grey hare 2", "Ysolde: Speed save against 12"):
        assert lettering.fit(words, 22, 160).endswith("…")


def burdened():
    """A hasted carrier with a passenger, and a pack of nine in a web."""
    session = chase(quarry("Ada", 20), quarry("Dwarf", 20), pursuer("Goblins", pack=9), players="both")
    session.do(deeds.carry(session.state, 0, [1]))
    for name, target, effect in (
        ("Haste", 0, Effect(condition=Condition("Haste", 3))),
        ("Web", 2, Effect(held=2)),
    ):
        session.do(plain_deed(session.state, None, name, targets=[target], effect=effect))
    return session


@pytest.mark.parametrize("style", ["row", "rows", "brief", "line", "least"])
def test_no_label_drops_a_condition_a_passenger_or_a_packs_number(style):
    canvas, _ = drawn(burdened().moment.gm)
    plates, (ada, dwarf, goblins) = (
        Plates(canvas.state, {}, {}, canvas.shot.fit, False),
        canvas.state.figures.values(),
    )
    pair, pack = (
        [part.tag.words for part in plates.of(pile, style).parts] for pile in ([ada, dwarf], [goblins])
    )
    assert pair == ["Ada", "Haste 3", "Dwarf"]
    assert (pack[0], pack[-1]) == ("×9", "Held 2")


def test_a_passenger_sits_on_its_carrier_and_each_can_be_clicked():
    _, rects = drawn(burdened().moment.gm)
    carrier, passenger = rects[0][0], rects[1][0]
    assert carrier.collidepoint(passenger.center) and not passenger.collidepoint(carrier.center)
