"""The replay theatre, worked with keys and the mouse."""

import cProfile
from random import Random

import pytest

from chasemat.play import opening
from chasemat.play.headless import play_out
from chasemat.play.opening import Opened
from chasemat.ui.screens.chase import ChaseScreen
from chasemat.ui.screens.start import StartScreen
from tests.chases import RULES, chase, pursuer, quarry, random_chase
from tests.twins import twins
from tests.window import Window


@pytest.fixture
def window():
    with Window() as window:
        yield window


def played(rules="track", rounds=3):
    """Evenly matched and far apart, so that it lasts."""
    for seed in range(100):
        figures = quarry(at=20, hides=False), pursuer(), pursuer("Terrier")
        session = chase(*figures, rules=rules, terrain="fields", tightness="tight", seed=seed)
        play_out(session, rounds)
        if session.state.played == rounds and not session.state.over:
            return session
    raise AssertionError("no chase lasted")


def watch(window, session):
    window.app.show_replay(Opened(session), None)
    window.settle()
    return window.app.screen


def pixels(window):
    return window.surface.get_buffer().raw


def seconds_to_the_end(window):
    began = window.now
    window.key("home")
    window.key("space")
    while window.app.screen.playback.running:
        window.step(0.2)
    return window.now - began


@pytest.mark.parametrize("rules", RULES)
def test_it_plays_to_the_end_rests_there_and_can_be_watched_again(window, rules):
    session = played(rules)
    screen = watch(window, session)
    assert (screen.cursor.view, screen.cursor.page.state.round) == ("table", 0)
    window.click("Play")
    heads = []
    while screen.playback.running:
        window.step(0.2)
        heads.append(screen.playback.playhead)
    assert heads == sorted(heads) and len(set(heads)) > 12 and heads[-1] == 3
    assert screen.playback.stage.shot.page is session.moment.table
    window.click("Watch again")
    assert screen.cursor.page.state.round == 1


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.usefixtures("whole_scenery")
def test_a_frame_that_redraws_only_what_moves_is_the_whole_picture(window, rules):
    screen = watch(window, played(rules))
    window.key("page down")
    for _ in range(16):
        window.step(0.3)
        moving = pixels(window)
        window.app.refresh()
        window.step(0)
        assert pixels(window) == moving
    assert screen.playback.playhead > 0.5


def test_nothing_is_drawn_while_it_is_paused(window):
    screen = watch(window, played())
    window.key("space")
    window.step(0.5)
    window.key("space")
    frames, stop = window.app.frames, screen.cursor.stop
    for _ in range(20):
        window.step(1)
    assert (window.app.frames, screen.cursor.stop, screen.cursor.page.state.round) == (frames, stop, 1)


@pytest.mark.parametrize("rules", RULES)
def test_stepping_both_ways(window, rules):
    cursor = watch(window, played(rules)).cursor
    _, one, two, three = cursor.reel.round_ends
    steps = (
        *(("left", 0), ("right", 1), ("right", 2), ("left", 1), ("down", one), ("shift+right", two)),
        *(("left", two - 1), ("up", one), ("end", three), ("right", three), ("shift+left", two), ("home", 0)),
    )
    for key, stop in steps:
        window.key(key)
        assert cursor.stop == stop, key
    for glyph, stop in (
        ("last", three),
        ("step-back", two),
        ("right", two + 1),
        ("first", 0),
        ("step-on", one),
    ):
        window.click(glyph)
        assert cursor.stop == stop, glyph


def test_speed_and_no_motion(window):
    window.app.change_settings(speed=2.0)
    screen = watch(window, played())
    usual = seconds_to_the_end(window)
    window.key("-")
    assert "1×" in window.labels()
    assert seconds_to_the_end(window) == pytest.approx(2 * usual, rel=0.2)

    window.app.change_settings(motion=False, log=False)
    window.key("space")
    stops = set()
    while screen.playback.running:
        assert not screen.playback.stage.playing
        stops.add(screen.cursor.stop)
        window.step(0.4)
    assert stops | {screen.cursor.stop} == set(range(1, screen.cursor.reel.end + 1))
    assert not screen.playback.stage.painter.layout.log.width


def test_scrubbing_follows_the_pointer_and_never_sticks(window):
    screen = watch(window, played())
    line, ends = screen.timeline, screen.cursor.reel.round_ends
    y = line.bar.centery
    window.drag((line.x(0), y), (line.x(2), y - 300), release=False)
    assert screen.cursor.stop == ends[2]
    window.move((5000, y), held=True)
    assert screen.cursor.stop == ends[3]
    window.move((line.x(1), y))  # it was let go outside the window
    assert screen.cursor.stop == ends[3]


def test_a_highlight_has_a_tip_and_a_click_goes_to_it(window):
    screen = watch(window, played("increments"))
    badge = screen.timeline.badges[-1]
    assert badge.main.words in screen.tip(badge.rect.center)
    window.click_at(badge.rect.center)
    assert screen.cursor.stop == badge.main.stop
    assert screen.tip((screen.timeline.x(0), screen.timeline.bar.centery)) == "Gap at the start: Medium"


def test_the_wheel_scrolls_the_log(window):
    screen = watch(window, played(rounds=5))
    window.key("end")
    painter = screen.playback.stage.painter
    window.move(painter.layout.log.center)
    window.wheel(2)
    assert (painter.log_scroll, painter.tray_scroll) == (2, 0)


def test_the_table_window_follows_and_never_gets_the_secrets(window):
    session = played()
    screen = watch(window, session)
    window.app.open_table()
    pages = list(session.moment.table.back())
    for key in ("down", "v", "right", "left", "space", "space", "v", "home", "v", "end"):
        window.key(key)
        stage = window.app.table.stage
        assert stage.page is screen.cursor.table_view.page and stage.page in pages
        assert stage.playing == screen.playback.stage.playing
    assert screen.cursor.page is session.moment.gm


@pytest.mark.parametrize("secret", ["hid", "dice", "drag", "what lies ahead"])
@pytest.mark.usefixtures("whole_scenery")
def test_in_the_tables_view_twins_are_the_same_frame_by_frame(window, secret):
    films = []
    for moment in twins(secret, 1)[0].moments[-1]:
        screen = watch(window, session_at(moment))
        window.now, film = 2000.0, []
        window.key("end")
        window.key("up")
        window.key("space")
        while screen.playback.running:
            window.step(0.5)
            film.append(hash(pixels(window)))
        films.append(film)
    assert films[0] == films[1]


def session_at(moment):
    session = opening.branch(moment).session
    session.close()
    return session


def test_playing_on_starts_a_new_save_and_leaves_the_old_one_whole(window, tmp_path, home):
    session, save = played(), tmp_path / "old.chase"
    session.save_to(save)
    session.close()
    content = save.read_bytes()
    window.app.show_replay(opening.look_at(save), save)
    window.key("down")
    window.click("Play on from here")
    assert isinstance(window.app.screen, ChaseScreen)
    (new,) = (home / "chases").iterdir()
    assert (opening.look_at(new).session.state.played, save.read_bytes()) == (1, content)


def test_from_the_start_of_a_replay_the_story_is_still_the_whole_chase(window, home):
    watch(window, played())
    window.click("Export")
    window.click("Story")
    window.settle()
    assert "## Round 3" in (home / "exports/a-chase.md").read_text("utf-8")


def test_the_other_buttons_pause_and_lead_where_they_say(window):
    screen = watch(window, played())
    window.click("TV")
    assert window.app.table.stage.page is screen.cursor.page
    for label in ("TV", "Settings", "?"):
        window.key("space")
        window.click(label)
        assert window.dialog and not screen.playback.running
        window.key("escape")
    window.click("home")
    assert isinstance(window.app.screen, StartScreen)


def test_a_chase_that_never_started_has_nothing_to_play(window):
    screen = watch(window, chase())
    for key in ("space", "right", "down", "end", "v"):
        window.key(key)
    window.click_at(screen.timeline.bar.center)
    assert not window.button("Play").enabled and screen.cursor.stop == 0


@pytest.mark.parametrize("rules", RULES)
def test_any_chase_stands_any_handling(window, rules):
    keys = ("space", "right", "right", "left", "up", "down", "home", "end", "v", "+")
    for seed in range(4):
        luck, screen = Random(seed), watch(window, random_chase(seed, rules, 40))
        for _ in range(25):
            window.key(luck.choice(keys))
            window.step(luck.random())
            point = luck.randrange(1280), luck.randrange(720)
            screen.tip(point)
            if luck.random() < 0.2:
                window.click_at((point[0], screen.timeline.bar.centery))
            assert screen.playback.stage.page is screen.cursor.page


def test_a_seek_and_a_frame_take_no_more_calls_in_a_long_chase(window):
    calls = []
    for rounds in (40, 400):
        figures = quarry(at=900, hides=False), pursuer()
        session = chase(*figures, players="both", give_up=10**6, track_dc=-20)
        play_out(session, rounds)
        screen = watch(window, session)
        assert len(screen.cursor.reel.gaps) == rounds + 1
        with cProfile.Profile() as profile:
            for key in ("end", "up", "space", "space", "home"):
                window.key(key)
        calls.append(sum(entry.callcount for entry in profile.getstats()))
    assert calls[1] < 1.5 * calls[0]
