"""The highlights: short and small for any chase, with the recap's moments and no secret."""

from random import Random

import pygame
import pytest
from PIL import Image, ImageSequence

from chasemat.core.effects import Effect
from chasemat.export import export_chase
from chasemat.export.animation import BlurringGround
from chasemat.mat.scene.painter import ScenePainter
from chasemat.play.headless import play_out
from chasemat.play.recap import recap
from chasemat.play.session import Session
from chasemat.play.table_feed import view_to_export
from chasemat.play.table_view import TableView
from tests.chases import RULES, chase, pursuer, quarry, random_chase
from tests.courses import HARE, Playing, course, party, walls
from tests.export.test_animation import frames, last_frame, unlikeness
from tests.export.test_files import Checksums
from tests.gm import bundled_scenario
from tests.plain_deed import plain_deed
from tests.twins import SECRETS, twins


def played(name, seed):
    session = Session.start(bundled_scenario(name), seed)
    play_out(session)
    return session.moment


def exported(folder, view, size=None):
    export_chase(view, folder / "x.gif", size=size, force=True, highlights=True)
    return folder / "x.gif"


def within_the_limits(gif):
    """Returns how long each frame lasts, and the last one."""
    with Image.open(gif) as read:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(read)]
        assert read.size == (960, 540) and gif.stat().st_size <= 3_000_000
        assert sum(durations) <= 20_000
        return durations, read.convert("RGB")


@pytest.mark.parametrize("view", ["table", "gm"])
def test_a_long_chase_on_busy_scenery_is_short_and_small_and_still_moves(tmp_path, view):
    figures = quarry(at=14, hides=False, movement=13), *(pursuer(f"Guard {n}") for n in range(6))
    for seed in range(100):
        session = chase(*figures, seed=seed, terrain="busy streets", give_up=999, track_dc=-20)
        play_out(session, 25)
        if session.state.round == 25:
            break
    assert session.state.round == 25
    durations, _ = within_the_limits(exported(tmp_path, view_to_export(session.moment, view)))
    assert len(durations) > 30


def test_on_a_map_it_is_short_and_small_and_ends_on_the_ending(tmp_path):
    page = played("harbour", 3).table
    durations, last = within_the_limits(exported(tmp_path, TableView(page)))
    assert len(durations) > 30 and unlikeness(last, page) < 5 and durations[-1] >= 3000


def test_the_bytes_a_pixel_hold_on_ground_that_is_pure_noise(tmp_path, monkeypatch):
    luck = Random(1)
    levels = bytes(range(0, 256, 17)) * 16  # for 4,096 colours, far more than a GIF has

    def noise(self, canvas):
        size = canvas.layout.mat.size
        specks = luck.randbytes(size[0] * size[1] * 3).translate(levels)
        canvas.surface.blit(pygame.image.frombytes(specks, size, "RGB"), canvas.layout.mat)

    monkeypatch.setattr(BlurringGround, "paint", noise)
    gif = exported(tmp_path, TableView(played("cutpurse", 4).table), (480, 270))
    assert gif.stat().st_size <= 3_000_000 / 4 and len(frames(gif)) >= 3


def test_its_captions_are_lines_of_the_recap_in_their_order(tmp_path, monkeypatch, plain_scenery):
    page, captions, paint = played("cutpurse", 4).table, [], ScenePainter.paint

    def watched(self, surface, shot):
        captions.append(shot.lit.caption)
        paint(self, surface, shot)

    monkeypatch.setattr(ScenePainter, "paint", watched)
    exported(tmp_path, TableView(page), (320, 180))
    whole = " ".join(recap(page)[2:-1])
    last_shown = [words for words in dict.fromkeys(reversed(captions)) if f"{words}." in whole][::-1]
    assert len(last_shown) == 4 and last_shown == sorted(last_shown, key=whole.index)


@pytest.mark.parametrize("rules", RULES)
def test_a_chase_full_of_edits_or_not_yet_begun_has_highlights(tmp_path, rules):
    for page in (
        chase(rules=rules).moment.table,
        *(random_chase(n, rules, 40).moment.table for n in range(3)),
    ):
        assert unlikeness(last_frame(exported(tmp_path, TableView(page), (320, 180))), page) < 6


@pytest.mark.parametrize("secret", SECRETS)
def test_the_tables_highlights_hold_no_secret(tmp_path, secret, monkeypatch):
    if secret != SECRETS[0]:  # the same frames give the same bytes, which one secret is enough to show
        Checksums.take_over("highlights", monkeypatch)
    views = (view_to_export(moment, "table") for moment in twins(secret, 1)[0].moments[-1])
    one, other = (exported(tmp_path, view, (320, 180)).read_bytes() for view in views)
    assert one == other


def test_a_spells_caption_does_not_stand_over_the_move_before_it(tmp_path, monkeypatch, plain_scenery):
    game, places, paint = Playing(course([HARE, *party()], walls(points=9))), [], ScenePainter.paint
    game.round()
    game.do(plain_deed(game.state, 1, "Guidance", "spell", [2], Effect(gain=1).named("Guidance")))
    play_out(game.session)

    def watched(self, surface, shot):
        if "Guidance" in shot.lit.caption:
            places.append(shot.spots[0].at)
        paint(self, surface, shot)

    monkeypatch.setattr(ScenePainter, "paint", watched)
    exported(tmp_path, TableView(game.session.moment.table), (320, 180))
    assert len(places) > 10 and len(set(places)) == 1
