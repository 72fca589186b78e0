"""A route that follows a path on a map: what is drawn where, what the fog hides and what the rules see."""

from functools import cache
from math import dist
from random import Random

import pygame
import pytest
from PIL import Image, ImageDraw

from chasemat.core.maps import Line
from chasemat.core.scenario import Map, Obstacle, Way, Zone
from chasemat.export import export_chase
from chasemat.export.animation import BlurringGround
from chasemat.mat.animation.stage import Stage, painter_for, picture
from chasemat.mat.boards.ground import Ground
from chasemat.mat.canvas import Canvas
from chasemat.mat.course import courses
from chasemat.mat.drawn_ways import measured
from chasemat.mat.tokens.figures import centre
from chasemat.play.commands import Next
from chasemat.play.headless import never, play_out
from chasemat.play.session import Session
from chasemat.play.table_view import GmView
from tests.chases import chase, fumble, pursuer, quarry, random_scenario
from tests.gm import bundled_scenario, pixels
from tests.maps import quartered, small_copy
from tests.mat.test_miniatures import FlatTv
from tests.ways import with_random_ways

SIZE = 960, 540
ROUTE = (5, 90), (50, 90), (50, 50), (10, 50), (10, 10), (90, 10), (90, 90)  # 325 per cent long
ALLEY = (50, 90), (70, 90), (70, 10)
LANE = Way("Lane", 9, 45, 20, Zone.of("city alleys", 9), path=ALLEY)


@cache
def town(blot=None):
    """Grey streets between red roofs. A `blot` is painted in the alley."""
    image = Image.new("RGB", (400, 400), (200, 30, 30))
    pen = ImageDraw.Draw(image)
    for street in ROUTE, ALLEY:
        pen.line([(4 * x, 4 * y) for x, y in street], (110, 110, 110), 24, "curve")
    if blot:
        pen.rectangle((272, 208, 287, 223), blot)
    return small_copy(image)


def on_map(*figures, image=None, fog=False, seed=1, length=650, **options):
    map = Map(image or town(), 200, fog=fog, path=ROUTE, length=length)
    figures = figures or (quarry(at=6), pursuer(at=0))
    scenario = chase(*figures, terrain="city streets", **options).header.scenario
    return Session.start(scenario.replace(land=scenario.land.replace(map=map)), seed)


def staged(session, view="gm", size=SIZE):
    stage, surface = Stage(painter_for(size, view), session.moment.page(view)), pygame.Surface(size, 0, 32)
    stage.paint(surface)
    return stage, surface


def tokens(stage):
    canvas = Canvas(pygame.Surface((1, 1)), stage.painter.layout, stage.shot, True)
    return {figure: centre(canvas, figure) for figure in stage.shot.spots}


def on_screen(stage, across, down):
    view, mat = stage.shot.camera.view, stage.painter.layout.mat
    x, y = across / 100 * view.scale, down / 100 * view.scale * view.course.aspect
    return round(x - view.left), round(y - view.top + mat.top)


def off_the_streets(stage, point):
    """In per cent of the picture's width."""
    dot = stage.shot.camera.view.dot_at((point[0], point[1] - stage.painter.layout.mat.top))
    return 100 * min(Line.of(street, 1).nearest(dot)[1] for street in (ROUTE, ALLEY))


def test_a_line_is_measured_in_widths_of_its_picture_and_followed_round_a_corner():
    line = Line.of([(0, 0), (50, 0), (50, 0), (50, 100)], 0.5)
    assert line.length == 1
    assert (line.at(0.25), line.at(0.75)) == ((0.25, 0, 0), (0.5, 0.25, 90))
    assert line.nearest((0.6, 0.25)) == pytest.approx((0.75, 0.1))
    assert max(line.nearest(dot)[1] for dot in line.rounded().dots) < 0.005


@pytest.mark.parametrize(("across", "length", "feet", "steps"), [(200, None, 10, 65), (200, 300, 5, 60)])
def test_a_path_is_as_long_as_the_scale_makes_it_unless_it_has_a_length(across, length, feet, steps):
    zone = Zone.of("plains", 7).replace(map=Map(town(), across, path=ROUTE, length=length))
    (course,) = courses((Zone.of("plains"), zone, Zone.of("market", 20)), feet, ())
    assert (course.start, course.last - 7) == (7, pytest.approx(steps, abs=1))


def test_the_map_is_shown_once_and_the_right_way_up():
    map = Map(small_copy(quartered()), 100, turn=90, fog=False, path=((48, 48), (52, 52)), length=500)
    scenario = chase(quarry(at=6), pursuer(at=0)).header.scenario
    stage, surface = staged(Session.start(scenario.replace(land=scenario.land.replace(map=map)), 1))
    red, green, blue, yellow = (surface.get_at(on_screen(stage, x, y)) for y in (35, 68) for x in (10, 90))
    assert red.r > max(red.g, red.b) and green.g > max(green.r, green.b) and blue.b > max(blue.r, blue.g)
    assert min(yellow.r, yellow.g) > yellow.b + 20


@pytest.mark.parametrize("view", ["gm", "table"])
def test_nobody_leaves_the_streets_in_any_frame_and_both_ways_are_run(view):
    hounds = [pursuer(f"Hound {n}", 0, takes=("Lane" if n % 2 else "Main route",)) for n in range(4)]
    hare = quarry(at=8, takes=("Main route",), hides=False)
    session, ways = on_map(hare, *hounds, ways=(LANE,), players="both", contact="grab"), set()
    stage, _ = staged(session, view)
    for _ in range(3):
        session.do(Next(), never)
        stage.show(session.moment.page(view), now := 0, 1.0)
        while stage.advance(now := now + 0.1) and stage.shot.camera.view:
            ways |= {spot.way for spot in stage.shot.spots.values()}
            mat = stage.painter.layout.mat.inflate(-stage.shot.fit.token - 2, -stage.shot.fit.token - 2)
            assert all(
                off_the_streets(stage, at) < 1.5 for at in tokens(stage).values() if mat.collidepoint(at)
            )
        stage.finish()
    assert ways == {None, "Lane"}


@pytest.mark.parametrize("at", [0, 9, 30])
def test_figures_on_one_space_go_in_file_and_are_at_least_48_pixels_across(at):
    hounds = [
        pursuer(name, at, size=size) for name, size in (("Ant", "tiny"), ("Bo", "medium"), ("Cy", "small"))
    ]
    stage, _ = staged(on_map(quarry(at=at + 7), *hounds), size=(1920, 1080))
    rects = {hit.item.which: hit.rect for hit in reversed(stage.painter.hits) if hit.item.kind == "figure"}
    assert min(min(rect.size) for rect in rects.values()) >= 48
    places = list(tokens(stage).values())
    assert min(dist(one, other) for one in places for other in places if one is not other) >= 44
    assert max(off_the_streets(stage, place) for place in places) < 1.5


@pytest.mark.parametrize("seed", range(8))
def test_a_crowded_file_is_drawn_in_the_order_in_which_it_runs(seed):
    luck, first = Random(seed), 20 * (seed % 2)
    hounds = [pursuer(name, first + luck.randrange(4)) for name in ("Ant", "Bo", "Cy", "Di", "Ed")]
    hares = [
        quarry(name, first + 12 + luck.randrange(8)) for name in ("Fay", "Gil", "Hal", "Ivy", "Jo", "Kit")
    ]
    shot = staged(on_map(*hares, *hounds))[0].shot
    space = shot.camera.view.course.step(None) * shot.camera.view.scale
    tops = [spot for number, spot in shot.spots.items() if spot.placing.stack == number]
    drawn = {spot.at * space + spot.placing.shift: spot.at for spot in tops}
    order = [drawn[place] for place in sorted(drawn)]
    assert order == sorted(order)


def test_the_camera_follows_and_the_next_land_takes_over_past_the_end():
    for at in 3, 25, 40, 60:
        stage, _ = staged(on_map(quarry(at=at + 2), pursuer(at=at)))
        x, y, _ = stage.shot.picture.point(stage.shot.camera, stage.painter.layout, at)
        assert stage.painter.layout.mat.collidepoint(x, y) and stage.shot.camera.view
    figures = quarry(at=90), pursuer(at=85)
    assert pixels(staged(on_map(*figures))[1]) == pixels(staged(chase(*figures, terrain="city streets"))[1])


@pytest.mark.parametrize(("at", "upright"), [(4, True), (13, False)])
def test_an_obstacle_lies_across_the_path(at, upright):
    stage, _ = staged(on_map(quarry(at=at + 2), pursuer(at=at - 2), obstacles=(Obstacle(at, "Crates"),)))
    (rect,) = (hit.rect for hit in stage.painter.hits if hit.item.kind == "obstacle")
    assert (rect.height > 2 * rect.width, rect.width > 2 * rect.height) == (upright, not upright)
    assert off_the_streets(stage, rect.center) < 1


def test_the_fog_lifts_along_the_path_as_far_as_has_been_seen():
    def lifted(at, point):
        stage, surface = staged(on_map(quarry(at=at + 1), pursuer(at=at), fog=True), "table")
        color = surface.get_at(on_screen(stage, *point))
        return color.r > color.b

    assert lifted(0, (20, 84)) and not lifted(0, (44, 56)) and lifted(14, (44, 56))
    assert not lifted(14, (75, 56))


def test_the_fog_hides_an_unseen_way_and_what_the_map_has_there():
    def seen(view, **options):
        return pixels(staged(on_map(quarry(at=15), pursuer(at=13), fog=True, **options), view)[1])

    # The twins differ only in the lane, and on the map a green blot lies in it.
    blotted = town((0, 255, 0))
    assert seen("table", image=blotted, ways=(LANE,)) == seen("table", image=blotted)
    assert seen("gm", image=blotted, ways=(LANE,)) != seen("gm", image=blotted)
    for view in "gm", "table":
        stage, surface = staged(
            on_map(quarry(at=15), pursuer(at=13), fog=True, image=blotted, ways=(LANE,)), view
        )
        color = surface.get_at(on_screen(stage, 71.5, 53))
        assert (color.g > color.b + 20, color.g < color.b) == (view == "gm", view == "table")
    known = LANE.replace(land=LANE.land.replace(known=True))
    assert seen("table", ways=(known,)) != seen("table")


def test_a_way_with_no_path_is_a_dotted_line_straight_to_where_it_rejoins():
    sewer = Way("Sewer", 4, 17, 8, Zone.of("sewers", 4))
    (stage, dotted), (_, plain) = (
        staged(on_map(quarry(at=14), pursuer(at=12), ways=w)) for w in ((sewer,), ())
    )
    points = [
        stage.shot.picture.point(stage.shot.camera, stage.painter.layout, 4 + n / 20, 0.5, "Sewer")
        for n in range(140, 220)
    ]
    shown = [(round(x), round(y)) for x, y, _ in points if stage.painter.layout.mat.collidepoint(x, y)]
    bright = [dotted.get_at(at).g > 200 > plain.get_at(at).g for at in shown]
    assert 0.15 < sum(bright) / len(bright) < 0.7


@pytest.mark.parametrize("path", [ALLEY, ALLEY[::-1]])
def test_a_drawn_way_gets_its_ends_and_its_length_from_the_drawing(path):
    (course,) = courses(on_map().state.zones, 10, ())
    way = measured(LANE.replace(start=0, end=2, length=2), path, course)
    assert (way.start, way.end, way.length, way.path) == (9, 45, 20, ALLEY)
    assert measured(LANE, ((50, 90), (70, 70), (50, 90)), course) is None


def test_the_rules_play_the_same_with_no_map():
    mapped = on_map(ways=(LANE,), seed=3)
    bare = Session.start(mapped.header.scenario.replace(land=Zone.of("city streets")), 3)
    for session in mapped, bare:
        play_out(session, 20)
    assert mapped.state.round > 1 and mapped.state.figures == bare.state.figures


def test_miniatures_stand_in_file_on_the_path():
    tv = FlatTv(on_map(quarry(at=8), pursuer("Bo", 3), pursuer("Cy", 3), players="both"))
    for _ in range(2):
        rings = [ring.center for ring in tv.rings().values()]
        assert max(off_the_streets(tv.stage, ring) for ring in rings) < 1.5
        assert min(dist(one, other) for one in rings for other in rings if one is not other) > 49
        tv.session.do(Next(), never)
        tv.show()


def test_rules_with_no_route_lay_the_map_as_plain_ground():
    scenario, map = bundled_scenario("rooftops"), on_map().state.zones[0].map
    laid = (
        scenario.replace(land=scenario.land.replace(map=each)) for each in (map, map.replace(path=()), None)
    )
    with_path, plain, bare = (pixels(staged(Session.start(each, 1))[1]) for each in laid)
    assert with_path == plain != bare


@pytest.mark.parametrize("seed", range(6))
def test_any_chase_with_ways_can_be_drawn_along_any_path_with_every_token_on_the_mat(seed, plain_scenery):
    luck = Random(seed)
    scenario = with_random_ways(luck, random_scenario(luck, ("track", "dash")[seed % 2]))

    def path():
        return tuple((luck.randint(0, 100), luck.randint(0, 100)) for _ in range(luck.randint(2, 9)))

    map = Map(town(), luck.choice((30, 200, 3000)), path=path(), length=luck.choice((100, 500, 900)))
    ways = tuple(way.replace(path=luck.choice(((), path()))) for way in scenario.ways)
    session = Session.start(scenario.replace(land=scenario.land.replace(map=map), ways=ways), seed)
    views = {view: staged(session, view, (480, 270)) for view in ("gm", "table")}
    tv = FlatTv(session, (480, 270))
    for _ in range(12):
        fumble(luck, session)
        tv.show()
        tv.rings()
        for view, (stage, surface) in views.items():
            stage.show(session.moment.page(view), now := 0, 1.0)
            while stage.advance(now := now + 0.9):
                stage.paint(surface)
                if stage.shot.camera.view:
                    assert all(stage.painter.layout.mat.collidepoint(at) for at in tokens(stage).values())


def test_an_export_shows_the_map(tmp_path):
    session = on_map()
    export_chase(GmView(session.moment.gm), tmp_path / "chase.png")
    exported = pygame.image.load(tmp_path / "chase.png")
    assert pixels(exported) == pixels(picture(session.moment.gm, "gm", exported.size))
    assert pygame.mask.from_threshold(exported, (130, 60, 60), (40, 30, 30)).count() > 100_000


def known_lane():
    return LANE.replace(land=LANE.land.replace(known=True))


@pytest.mark.parametrize("view", ["gm", "table"])
def test_a_figure_just_past_a_split_is_not_pushed_back_over_it_by_one_who_turned_off(view):
    figures = quarry(at=30), pursuer("Al", 19), pursuer("Bo", 19, way="Lane")
    lane = known_lane().replace(start=18, end=90, length=60)
    stage, _ = staged(on_map(*figures, ways=(lane,), length=1300), view)
    assert all(stage.shot.spots[figure].placing.shift >= 0 for figure in (1, 2))
    assert dist(tokens(stage)[1], tokens(stage)[2]) >= 0.9 * stage.shot.fit.token


def test_the_name_of_a_way_stands_on_its_far_side_from_the_route():
    way = known_lane().replace(start=2, end=8, length=7, path=((20, 97), (40, 97)))
    stage, _ = staged(on_map(quarry(at=6), pursuer(at=0), ways=(way,)))
    (name,) = (hit.rect for hit in stage.painter.hits if hit.item.kind == "way")
    assert name.centery > on_screen(stage, 30, 95)[1]


@pytest.mark.parametrize("highlights", [True, False])
def test_in_a_gif_the_map_is_sharp_and_holds_still_while_figures_run(tmp_path, monkeypatch, highlights):
    session, corners, paint = on_map(quarry(at=3), pursuer(at=0)), {}, BlurringGround.paint
    play_out(session, 3)

    def watched(self, canvas):
        Ground.paint(self, canvas)
        sharp = pixels(canvas.surface)
        paint(self, canvas)
        assert pixels(canvas.surface) == sharp
        if canvas.shot.moving:
            view = canvas.shot.camera.view
            corners.setdefault(canvas.state.round, set()).add((view.left, view.top))

    monkeypatch.setattr(BlurringGround, "paint", watched)
    export_chase(GmView(session.moment.gm), tmp_path / "x.gif", size=(320, 180), highlights=highlights)
    assert corners and all(len(each) == 1 for each in corners.values())
