"""A GIF of the set-up, the weightiest turning points and the ending, short and small for any chase."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import BinaryIO, NamedTuple

import pygame

from chasemat.core.events import Moved, TurnBegan
from chasemat.export.animation import BlurringGround, colors_of, held_still, small
from chasemat.export.gif import GifWriter
from chasemat.mat.animation.beats import Beat, cut
from chasemat.mat.animation.shot import Shot
from chasemat.mat.animation.stage import Stage, painter_for
from chasemat.mat.painter import Painter
from chasemat.play.pages import Page
from chasemat.play.table_view import EitherView
from chasemat.play.turning_points import turning_points, weightiest
from chasemat.play.turning_points.point import TurningPoint, in_play
from chasemat.rules import Did, Dropped

_MOST_MOMENTS = 4
# In milliseconds. With that many moments they come to 19.9 seconds.
_FRAME, _SET_UP, _LEAD_IN, _HOLD, _ENDING = 80, 1400, 1200, 2300, 3300
_SPEED = 2.0  # of a lead-in, against the TV's own pace
_BYTES_A_PIXEL = 2_900_000 / (960 * 540)
_FOR_STILLS = 0.75  # the most of those bytes that moments may bring the stills to; the rest is for movement
_GREED = 1.6  # times its even share of the rest that one clip may take, as most need less


class Clip(NamedTuple):
    """A little of what led up to a page, and then the page at rest."""

    page: Page
    hold: int  # milliseconds
    point: TurningPoint | None = None
    moves: bool = True


def write_highlights(
    file: BinaryIO,
    view: EitherView,
    size: tuple[int, int],
    progress: Callable[[Sequence[Clip]], Iterable[Clip]],
) -> Iterator[float]:
    """Yields the share done, after each small piece of work."""
    painter, surface = painter_for(size, view.name), pygame.Surface(size, 0, 32)
    painter.ground = ground = BlurringGround(painter.layout)
    clips, samples = _clips(view.page), []

    def paint(shot: Shot, clip: Clip, sliding: bool = False) -> pygame.Surface:
        ground.sliding = sliding
        painter.paint(surface, _about(shot, clip.point) if clip.point else shot)
        return surface

    for clip in clips:
        samples.append(small(paint(painter.still(clip.page), clip)))
        yield 0.0
    gif = GifWriter(file, size, colors_of(samples))

    # The stills are paid for first. Where the scenery makes them dear, the lesser moments are left out.
    budget, weights = _BYTES_A_PIXEL * size[0] * size[1], []
    for clip in clips:
        weights.append(gif.weigh(paint(painter.still(clip.page), clip)))
        yield 0.0
    while clips[-1].point and sum(weights) > budget * _FOR_STILLS:
        del clips[-1], weights[-1]
    in_order = sorted(zip(clips, weights, strict=True), key=lambda each: _when(each[0]))
    clips, weights = [clip for clip, _ in in_order], [weight for _, weight in in_order]

    for number, clip in enumerate(progress(clips)):
        to_come = sum(each.moves for each in clips[number:])
        spare = (budget - gif.size - sum(weights[number:])) * min(1, _GREED / max(1, to_come))
        began, rest, missed = gif.size, painter.still(clip.page), 0
        shots = [held_still(shot, rest.camera) for shot in _lead_in(painter, clip)] if clip.moves else []
        for count, (shot, then) in enumerate(pairwise([*shots, rest]), 1):
            share, slides = count / len(shots), _framing(shot) != _framing(then)
            most = began + spare * (0.35 + 0.65 * share)  # the first frame is all new
            blurs = (True,) if slides else (False,) if _framing(shot) == _framing(rest) else (False, True)
            if any(gif.add(paint(shot, clip, blur), _FRAME + missed, most) for blur in blurs):
                missed = 0
            elif gif.size > began:
                gif.hold(_FRAME)
            else:  # nothing of this clip is on show yet
                missed += _FRAME
            yield (number + share) / len(clips)
        gif.add(paint(rest, clip), clip.hold + missed)
    gif.finish()


def _clips(last_page: Page) -> list[Clip]:
    """The set-up, the ending, and then the moments from the best down."""
    set_up = next(page for page in last_page.back() if not page.state.round)
    if set_up is last_page:
        return [Clip(set_up, _ENDING, moves=False)]
    moments = weightiest(turning_points(last_page))[:_MOST_MOMENTS]
    if not all(each.round for each in moments):  # the set-up is shown as it was before the first deed
        set_up = in_play(last_page)[0].page.before or set_up
    return [
        Clip(set_up, _SET_UP, moves=False),
        Clip(last_page, _ENDING),
        *(Clip(each.at.shown, _HOLD, each) for each in moments),
    ]


def _when(clip: Clip) -> tuple[int, int, bool]:
    return clip.page.number, len(clip.page.events), not clip.point


def _framing(shot: Shot) -> object:
    view = shot.camera.view
    return (view.scale, view.left, view.top) if view else shot.camera.ground


def _lead_in(painter: Painter, clip: Clip) -> Iterator[Shot]:
    """The last seconds of its round's animation, a frame at a time, and none from before its moment."""
    pages = clip.page.this_round() or [clip.page]
    stage = Stage(painter, pages[0].before or pages[0])
    stage.show(clip.page, 0, 1)
    beats = cut(pages, painter.unhurried)
    # A last beat in which nobody runs has little to show after its first moments.
    length = sum(beat.seconds for beat in beats) - (0 if beats[-1].run else max(0, beats[-1].seconds - 0.8))
    start, count = max(0, length - _LEAD_IN * _SPEED / 1000), _LEAD_IN // _FRAME
    start = max(start, _begins(beats, clip.point)) if clip.point else start
    for number in range(count if start < length else 0):
        stage.advance(start + (length - start) * number / count)
        yield stage.shot


def _begins(beats: Sequence[Beat], point: TurningPoint) -> float:
    """How many seconds into these beats the moment begins. They end with its last event."""
    played = [(number, told) for number, beat in enumerate(beats) for told in beat.told]
    first = (point.cause or point.at).told
    if point.kind == "deed" and not point.cause:  # its last event may be only what came of it
        for _, told in reversed(played):
            if isinstance(told.event, Did | Dropped):
                first = told
            if told.runs or isinstance(told.event, Did | Dropped | TurnBegan):
                break
    number = next((number for number, told in reversed(played) if told.event is first.event), None)
    if number is None:  # its cause lies in an earlier round
        return 0
    earlier = takewhile(lambda told: told.event is not first.event, beats[number].told)
    follows_a_move = any(isinstance(told.event, Moved) for told in earlier)
    # All run at once, so what happens in a run is shown with it. A deed is no part of a run.
    if follows_a_move and (not beats[number].run or isinstance(first.event, Did)):
        number += 1
    return sum(beat.seconds for beat in beats[:number])


def _about(shot: Shot, point: TurningPoint) -> Shot:
    """One caption stands through a whole moment, with no dice, card or mark that is about something else."""
    about = {} if point.cause or point.kind in ("gap", "sight") else shot.lit.about
    if point.cause and (who := point.cause.told.figure) is not None and who in shot.spots:
        about = {who: point.cause.told.mark}
    lit = shot.lit.replace(
        caption=point.words, about=about, throws={}, common=None, card=False, reading=False
    )
    return shot.replace(lit=lit, rest=shot.rest and _about(shot.rest, point))
