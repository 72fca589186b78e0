"""The GIF, as a reader of GIFs sees it."""

from io import BytesIO

import pygame
import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from chasemat.export import export_chase
from chasemat.export.gif import GifWriter, as_image
from chasemat.mat.animation.stage import picture
from chasemat.play.headless import play_out
from chasemat.play.table_feed import view_to_export
from chasemat.play.table_view import TableView
from tests.chases import RULES, chase, pursuer, quarry, random_chase


def frames(source):
    with Image.open(source) as gif:
        return [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]


def last_frame(source):
    with Image.open(source) as gif:
        gif.seek(gif.n_frames - 1)
        return gif.convert("RGB")


def unlikeness(frame, page):
    """The mean difference of a colour channel from the mat's own picture."""
    return max(
        ImageStat.Stat(ImageChops.difference(frame, as_image(picture(page, "table", frame.size)))).mean
    )


def ten_rounds(rules, terrain, guards):
    for seed in range(1000):
        figures = quarry(at=14, hides=False, strength=3), *(pursuer(f"Guard {n}") for n in range(guards))
        session = chase(*figures, seed=seed, terrain=terrain, rules=rules, give_up=999, track_dc=-20)
        play_out(session, 10)
        if session.state.round == 10:
            return session.moment
    raise AssertionError("no chase lasted")


def test_frames_come_back_as_they_went_in_and_equal_ones_are_joined():
    colors = [(0, 0, 0), (200, 40, 40), (40, 200, 40)]
    file, surface, wanted = BytesIO(), pygame.Surface((40, 20), 0, 32), []
    gif = GifWriter(file, surface.size, colors)
    for color, area in ((0, None), (1, (3, 2, 9, 9)), (2, (30, 5, 4, 15)), (0, (5, 4, 27, 3))):
        surface.fill(colors[color], area)
        gif.add(surface, 80)
        gif.add(surface, 20)
        wanted.append((as_image(surface).tobytes(), 100))
    gif.finish()
    assert [(frame.tobytes(), duration) for frame, duration in frames(file)] == wanted


@pytest.mark.parametrize("rules", RULES)
def test_it_runs_from_the_set_up_to_the_round_asked_for_and_holds_there(tmp_path, rules):
    session, counted = chase(rules=rules, terrain="light forest", players="both"), []
    set_up = session.moment.table
    play_out(session, 1)
    wanted = session.moment.table
    play_out(session, 3)

    def progress(every):
        counted.append(len(every))
        return every

    export_chase(TableView(session.moment.table), tmp_path / "x.gif", 1, (480, 270), progress)
    shown = frames(tmp_path / "x.gif")
    assert 10 < len(shown) <= counted[0]
    assert unlikeness(shown[0][0], set_up) < 5 < unlikeness(shown[-1][0], set_up)
    assert unlikeness(shown[-1][0], wanted) < 5
    assert shown[-1][1] >= 5000


@pytest.mark.parametrize(("rules", "guards", "view"), [("track", 3, "table"), ("increments", 11, "gm")])
def test_ten_rounds_on_busy_scenery_fit_in_a_chat_and_still_move(tmp_path, rules, guards, view):
    export_chase(view_to_export(ten_rounds(rules, "busy streets", guards), view), tmp_path / "x.gif")
    assert (tmp_path / "x.gif").stat().st_size < 8_000_000
    with Image.open(tmp_path / "x.gif") as gif:
        assert gif.n_frames > 150


@pytest.mark.parametrize("rules", RULES)
def test_a_chase_full_of_edits_ends_on_its_last_page(tmp_path, rules):
    for seed in range(3):
        page = random_chase(seed, rules, 25).moment.table
        export_chase(TableView(page), tmp_path / "x.gif", size=(320, 180), force=True)
        assert unlikeness(last_frame(tmp_path / "x.gif"), page) < 6
