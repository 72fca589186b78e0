"""Where the panels, names, dice and signs of one still go. Each makes way for those before it."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from math import inf
from typing import NamedTuple

from pygame import FRect, Surface

from chasemat.core.prompts import Prompt
from chasemat.mat.animation.camera import closest_pair
from chasemat.mat.canvas import Canvas
from chasemat.mat.floor import ANYWHERE, AT_THE_FRONT, Floor, hidden
from chasemat.mat.layout import Scale
from chasemat.mat.palette import NIGHT
from chasemat.mat.panels.card import card_picture
from chasemat.mat.panels.ending import ending_picture
from chasemat.mat.panels.odds import odds_height, odds_lines, paint_odds
from chasemat.mat.scene.dice import throw_picture
from chasemat.mat.scene.question import Question, is_for_players
from chasemat.mat.shapes import box, clear
from chasemat.mat.tokens.absent import Entry, absent, end_board, entries
from chasemat.mat.tokens.figures import Standing
from chasemat.mat.tokens.labels import Label
from chasemat.play.table_view import Chances

_CROWD = 12  # figures
_MOST_COVERED, _MOST_WITH_FEW = 0.15, 0.3  # of the mat, with a crowd and without one
_WHILE_WAITING = 0.1  # more, for a question, a card, the odds or the ending
_WIDEST_END = 0.64  # of the mat's width, for the board at one of its ends


class Panel(NamedTuple):
    name: str
    shapes: Iterator[Surface]  # the best first
    words: str = ""  # for the caption, if the mat has no room for it


class Arrangement:
    def __init__(
        self, rest: Canvas, standing: list[Standing], prompt: Prompt | None, chances: Chances | None
    ) -> None:
        """`rest` has the still, and the signs and obstacles that its board has drawn."""
        self._px, self._mat, self.shot = rest.px, rest.layout.mat, rest.shot
        self._standing = {figure.id: each for each in standing for figure in each.figures}
        self._floor = Floor(self._mat, rest.px, [each.token for each in standing])
        self.panels: dict[str, tuple[Surface, FRect]] = {}
        self.absent = absent(rest, rest.state.figures)
        self.ends: dict[bool, tuple[int, FRect]] = {}  # how many entries each has room for, and where
        self.labels: dict[int, Label] = {each.figures[0].id: each.label for each in standing}
        self.instead: list[str] = []  # the words of the panels that found no room
        self._dice: dict[int, FRect | None] = {}
        self._rest = rest
        self._signs = [FRect(rect) for _, rect in rest.signs]

        names = [each.name for each in standing]
        ends = entries(rest.shot, rest.state, self.absent, rest.px)
        least = [self._in_its_corner(listed, ahead) for ahead, listed in ends.items()]
        spare = self._lay_panels(rest, names, least, _panels(rest, prompt, chances)) / max(1, len(ends))
        for (ahead, listed), corner in zip(ends.items(), least, strict=True):
            self._lay_end(listed, ahead, corner.width * corner.height + spare, names)
        for each in [each for each in standing if not self._floor.take([each.name])]:
            self._move_name(each)

    def _in_its_corner(self, listed: tuple[Entry, ...], ahead: bool) -> FRect:
        """The least that the board at one end needs, where it would best be."""
        place = end_board(listed, 1, ahead, self._px).picture.get_frect(bottomleft=self._mat.bottomleft)
        return place.move_to(right=self._mat.right) if ahead else place

    def _lay_end(self, listed: tuple[Entry, ...], ahead: bool, most: float, names: list[FRect]) -> None:
        """In a corner, where it is not taken for a place on the road. Failing that, as near as may be."""
        counts = range(min(len(listed), 4), 0, -1)
        boards = {end_board(listed, count, ahead, self._px).picture: count for count in counts}
        widest = self._mat.width * _WIDEST_END
        shapes = [each for each, count in boards.items() if each.width <= widest or count == 1]
        corners = (ahead, 1), (ahead, 0)
        further = sorted(ANYWHERE, key=lambda place: abs(place[0] - ahead))
        for tried in corners, further:
            if laid := self._floor.panel(shapes, most, [*names, *self._signs], [], tried):
                self.ends[ahead] = boards[laid[0]], laid[1]
                return

    def _lay_panels(
        self, rest: Canvas, names: list[FRect], ends: list[FRect], panels: Iterator[Panel]
    ) -> float:
        """Returns how much more of the mat may be covered."""
        shot, mat = rest.shot, self._mat
        dice = [throw_picture(throw, self._px).get_frect() for throw in shot.lit.throws.values()]
        crowd = len(shot.state.figures) >= _CROWD
        share = _MOST_COVERED if crowd else _MOST_WITH_FEW
        taken = *ends, *names, *self._signs, *dice
        most = share * mat.width * mat.height - sum(r.width * r.height for r in taken)
        wanted = [figure.id for figure in closest_pair(shot.state)], list(shot.lit.about)
        groups = ([self._standing[n].token for n in group if n in self._standing] for group in wanted)
        sights = [group[0].unionall(group[1:]) for group in groups if group]
        sights += 4 * [
            *ends,
            *self._signs,
            *(FRect(hit.rect) for hit in rest.hits if hit.item.kind == "obstacle"),
        ]
        waiting = 0.0
        for panel in panels:
            more = _WHILE_WAITING * mat.width * mat.height * bool(panel.words or panel.name == "ending")
            limit = most + more if crowd and panel.name != "ending" else inf
            shapes = (shape for shape in panel.shapes if shape.width * shape.height <= limit)
            spared, tried = ([], AT_THE_FRONT) if panel.name == "board" else (sights, ANYWHERE)
            if laid := self._floor.panel(shapes, most + more * (not panel.words), names, spared, tried):
                self.panels[panel.name] = laid
                most, waiting = most - laid[1].width * laid[1].height, max(waiting, more)
            elif panel.words:
                self.instead.append(panel.words)
        return most + waiting

    def _move_name(self, each: Standing) -> None:
        """To another side of its token, or else to the end of a line."""
        floor, size = self._floor, (each.plate.width, each.plate.height)
        beside = floor.take(floor.around(size, each.token, each.label.side))
        if place := beside or floor.take(floor.near(FRect((0, 0), size).move_to(center=each.middle))):
            self.labels[each.figures[0].id] = each.label.moved_to(place, *each.middle, tethered=not beside)

    def place_of_dice(self, figure: int, size: tuple[int, int]) -> FRect | None:
        """As near to its token as may be. A figure's next throw takes the place of its last."""
        floor, place = self._floor, self._dice.get(figure)
        if figure in self._standing and (figure not in self._dice or (place and place.size != size)):
            floor.taken[:] = [each for each in floor.taken if each is not place]
            token = self._standing[figure].token
            further = floor.near(FRect((0, 0), size).move_to(center=token.center), self._px(540))
            places = chain(floor.around(size, token, 1), further)
            place = self._dice[figure] = floor.take(p for p in places if p.collidelist(self._signs) < 0)
        return place

    def place_of_sign(self, sign: FRect) -> FRect | None:
        """It is left out if its own place is off the mat, or if there is no room near that off the roads."""
        if not self._mat.collidepoint(sign.center):
            return None
        if self._floor.take([sign]):
            return sign
        near = filter(self._floor.is_free, self._floor.near(sign, max(self._px(130), sign.width * 0.8)))
        most = hidden(sign, self._roads) + sign.width  # one that lay on a road may stay on it
        return self._floor.take(place for place in near if hidden(place, self._roads) <= most)

    @cached_property
    def _roads(self) -> list[FRect]:
        """A patch for each column in view of each road."""
        rest, camera = self._rest, self.shot.camera
        first, final = int(camera.left) - 1, int(camera.left + camera.spaces) + 1
        if camera.view:
            first, final = camera.view.course.start, camera.view.course.last
        spans = [(None, first, final), *((way.name, *way.span[:2]) for way in camera.branches)]
        patches = []
        for way, start, end in spans:
            for at in range(max(first, start), min(final, end) + 1):
                size = (self.shot.fit.token,) * 2 if camera.view else rest.cell(at, way)
                patches.append(FRect((0, 0), size).move_to(center=rest.point(at, 0.5, way)[:2]))
        return patches

    @property
    def covered(self) -> list[FRect]:
        return self._floor.taken


def _panels(rest: Canvas, prompt: Prompt | None, chances: Chances | None) -> Iterator[Panel]:
    shot, state, px, mat = rest.shot, rest.state, rest.px, rest.layout.mat
    tallest = mat.height - px(16)
    if state.over:
        widths = (700, 1.45), (560, 1.15), (440, 1), (1100, 1)
        yield Panel("ending", (ending_picture(state, px(w), tallest, px.times(more)) for w, more in widths))
        return
    asked = Question.of(prompt, state) if prompt and is_for_players(prompt) else None
    words = f"{asked.heading}: {asked.options_in_brief}" if asked else ""
    on_the_board = bool(prompt and shot.picture.shows_question(prompt))
    yield Panel("board", shot.picture.cards(shot, rest.layout), words if on_the_board else "")
    read = []
    if shot.lit.reading and (card := state.card):
        sizes = (500, 700, 1.2), (450, 620, 1), (420, 480, 1), (560, 350, 1), (900, 330, 1)
        cards = (card_picture(shot, (px(w), min(px(h), tallest)), px.times(s), True) for w, h, s in sizes)
        read.append(Panel("card", filter(None, cards), f"{card.title.rstrip('.')}: {card.text}"))
    if asked and not on_the_board:
        bands = (asked.band(width, px) for width in [mat.width - px(16)])
        question = Panel("question", chain(asked.columns(tallest, px), bands), words)
        read.insert(0 if asked.wordy else len(read), question)  # a choice of ways needs its room the most
    yield from read
    if chances:
        odds = "  ·  ".join(f"{name} {words}" for name, words, _ in odds_lines(chances.quarries))
        shapes = (_odds_picture(chances, px.times(more)) for more in (1.4, 1))
        yield Panel("odds", shapes, f"Chance of being caught: {odds}")
    if common := shot.lit.common:
        yield Panel("dice", (throw_picture(common, px.times(more)) for more in (1.5, 1)))


def _odds_picture(chances: Chances, px: Scale) -> Surface:
    picture = clear(px(420), px(odds_height(len(chances.quarries)) + 24))
    box(picture, picture.get_rect(), NIGHT, px(12))
    paint_odds(picture, picture.get_rect().inflate(-px(28), -px(24)), chances, px)
    return picture
