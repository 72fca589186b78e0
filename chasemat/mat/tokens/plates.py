"""The pills that go with a token or a stack: its name, then its state."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

import pygame

from chasemat.core.frozen import Frozen
from chasemat.core.state import Figure, State, head_count
from chasemat.mat.palette import DANGER, GOOD, INK, MUTED, PAPER, RAISED, SIGHT, TONES, Color
from chasemat.mat.shapes import pill
from chasemat.mat.text import lettering
from chasemat.mat.text.names import kind_of, name_of
from chasemat.mat.tokens.token import Fit
from chasemat.rules import rules_of
from chasemat.rules.told import Intent, Mark

# "row": all in one line. "rows": the name over the rest. "brief": those, with glyphs for words.
# "line": brief, in one line. "least": brief, with a name of a few letters.
Style = Literal["row", "rows", "brief", "line", "least"]
# In heights of a letter.
_NAME_ROOM: dict[Style, float] = {"row": 12, "rows": 12, "brief": 7, "line": 12, "least": 3.6}
_UNCUT = 14  # up to this, no word of a name is cut where labels are sparse


class Tag(Frozen):
    words: str
    glyph: str
    color: Color
    ground: Color
    kind: Literal["figure", "intent"] = "figure"


class Part(NamedTuple):
    picture: pygame.Surface
    start: int  # pixels from the end nearest the token
    top: int
    tag: Tag


class Plate(NamedTuple):
    parts: tuple[Part, ...]
    width: int
    height: int

    def laid(
        self, rect: pygame.FRect, side: int
    ) -> Iterator[tuple[pygame.Surface, tuple[float, float], Tag]]:
        """Each pill with its corner. They run back from the right of `rect` if `side` is -1."""
        for picture, start, top, tag in self.parts:
            left = rect.left + start if side > 0 else rect.right - start - picture.width
            yield picture, (left, rect.top + top), tag


class Plates:
    """The labels of one picture."""

    def __init__(
        self,
        state: State,
        marks: Mapping[int, Mark],
        intents: Mapping[int, Intent],
        fit: Fit,
        shows_secrets: bool,
        mover: int | None = None,
    ) -> None:
        self._mover = mover if fit.sparse else None
        self._state, self._marks, self._intents = state, marks, intents
        self._fit, self._shows_secrets = fit, shows_secrets
        self._rules = rules_of(state.scenario)
        self._made: dict[object, Plate] = {}

    @cached_property
    def _kinds(self) -> frozenset[str]:
        return frozenset(kind_of(figure.sheet) for figure in self._state.figures.values())

    def of(self, pile: Sequence[Figure], style: Style, pointer: Mark | None = None) -> Plate:
        """A `pointer` says how far beyond the mat's edge the pile is."""
        key = style, pointer, *[figure.id for figure in pile]
        if (plate := self._made.get(key)) is None:
            plate = self._made[key] = self._make(pile, style, pointer)
        return plate

    def _make(self, pile: Sequence[Figure], style: Style, pointer: Mark | None) -> Plate:
        fit, wordy = self._fit, style in ("row", "rows")
        passengers = passengers_in(pile)
        bearers = [figure for figure in pile if figure not in passengers]
        room, most = int(_NAME_ROOM[style] * fit.text), _UNCUT * fit.text * fit.sparse
        room = min(room, 6 * fit.text) if fit.sparse and fit.crowded and not wordy else room
        name = name_of([f.sheet for f in bearers], self._kinds, fit.text, room, most)
        title = [Tag(name, "", PAPER if any(figure.in_chase for figure in pile) else MUTED, INK)]
        if any(figure.id == self._mover for figure in pile):
            title = [Tag(name, "", INK, SIGHT)]
        if (count := head_count(bearers)) > 1:
            title.insert(0, Tag(f"×{count}", "", INK, PAPER))

        tags = [_tag(pointer)] if pointer else []
        marked = [f for f in bearers if not pointer or (self._shows_secrets and not f.seen)]
        marks = [_tag(mark) for figure in _each_member(marked) if (mark := self._marks.get(figure.id))]
        lasting = self._lasting(bearers, style)
        marks = [mark for mark in marks if not any(_repeats(badge, mark) for badge in lasting)]
        tags += _counted([tag if wordy else tag.replace(words="") for tag in marks], count)
        tags += lasting
        meant = [intent for figure in bearers if (intent := self._intents.get(figure.id))]
        if len(bearers) > 1:  # a click could not say whose
            each = (self._intents.get(figure.id) for figure in _each_member(bearers))
            tags += _counted([Tag("", i.glyph, SIGHT, RAISED) for i in each if i and i.words], count)
        else:
            tags += [
                Tag(i.words if wordy else "", i.glyph, SIGHT if i.words else PAPER, RAISED, "intent")
                for i in meant
            ]
        if passengers:
            room = int(_NAME_ROOM["brief" if wordy else "least"] * fit.small)
            names = name_of([passenger.sheet for passenger in passengers], self._kinds, fit.small, room, most)
            names += f" ×{head_count(passengers)}" if head_count(passengers) > len(passengers) else ""
            tags += [Tag(names, "carry", PAPER, INK), *self._lasting(passengers, style)]
        return _plate(fit, tuple(title), tuple(tags), style in ("row", "line"))

    def _lasting(self, figures: Sequence[Figure], style: Style) -> list[Tag]:
        """Conditions and fatigue, of those whom this view knows about. A badge keeps some of its words."""
        if self._fit.sparse:
            return []
        known = [figure for figure in figures if figure.in_chase and (self._shows_secrets or figure.seen)]
        size = self._fit.small
        room = max(4, 0.7 * _NAME_ROOM[style]) * size
        badges = [
            _tag(badge).replace(words=lettering.fit(badge.word, size, room, True))
            for figure in _each_member(known)
            for badge in self._rules.badges(self._state, figure)
        ]
        burdens = _burdens([self._rules.burden(figure) for figure in known])
        return _counted(badges, head_count(figures)) + burdens


def passengers_in(pile: Sequence[Figure]) -> list[Figure]:
    """Those who are carried by another of the pile."""
    return [f for f in pile if f.carrier is not None and any(other.id == f.carrier for other in pile)]


def _each_member(figures: Sequence[Figure]) -> list[Figure]:
    """A pack comes once for each of its members, so that a count is of creatures."""
    return [figure for figure in figures for _ in range(figure.members)]


def _tag(mark: Mark) -> Tag:
    return Tag(mark.word, mark.glyph, INK, TONES[mark.tone])


def _repeats(badge: Tag, mark: Tag) -> bool:
    """Whether the badge already says what the mark does, as "Held 2" says "Held"."""
    return badge.glyph == mark.glyph and badge.words.startswith(mark.words)


def _counted(tags: Sequence[Tag], among: int) -> list[Tag]:
    """Each tag once, with a count if only some of the stack have it."""
    if not tags or among == 1:
        return list(dict.fromkeys(tags))
    return [
        tag if count >= among else tag.replace(words=f"{tag.words} ×{count}".lstrip())
        for tag, count in Counter(tags).items()
    ]


def _burdens(burdens: Sequence[int]) -> list[Tag]:
    """Fatigue, or a card's bonus on the next check. Of a stack, the best and the worst."""
    if not any(burdens):
        return []
    best, worst = max(burdens), min(burdens)
    words = " to ".join(f"{each:+}" if each else "0" for each in dict.fromkeys((best, worst)))
    return [Tag(words.replace("-", "−"), "", *((PAPER, DANGER) if worst < 0 else (INK, GOOD)))]


@lru_cache(maxsize=512)
def _plate(fit: Fit, title: tuple[Tag, ...], tags: tuple[Tag, ...], one_row: bool) -> Plate:
    parts: list[Part] = []
    start, gap = 0, max(1, fit.small // 6)
    for place, tag in enumerate(title + tags):
        picture = pill(tag.words, fit.text if tag in title else fit.small, tag.color, tag.ground, tag.glyph)
        top = (parts[0].picture.height - picture.height) // 2 if parts else 0
        if place >= len(title) and not one_row:
            start, top = start if place > len(title) else 0, parts[0].picture.height
        parts.append(Part(picture, start, top, tag))
        start += picture.width + gap
    return Plate(
        tuple(parts),
        max(part.start + part.picture.width for part in parts),
        max(part.top + part.picture.height for part in parts),
    )
