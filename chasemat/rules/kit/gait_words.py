"""The last word on any telling: a rider rides, a flier flies, a mount tires, and the mindless do not gasp."""

import re
from collections.abc import Mapping

from chasemat.core.events import Event, Knowledge
from chasemat.core.phrases import listed
from chasemat.core.state import State
from chasemat.rules.kit.check_words import STUMBLES
from chasemat.rules.kit.deed_events import Parted
from chasemat.rules.kit.mounts import LeftSaddle, mount_of
from chasemat.rules.told import Context, Mark, News, Told

# What takes the place of the first words that follow the figure's name.
_RIDING = {"runs": "rides", "can run": "can ride"}
_FLYING = {
    "runs": "flies",
    "can run": "can fly",
    "pounds along": "sweeps along",
    "finds an extra stride": "puts on speed",
    "breaks into a sprint": "surges forward",
    "digs deep, and runs on": "digs deep, and flies on",
    "stumbles at": "is slowed by",
    "stumble at": "are slowed by",
}
_BY_MIND = {
    "beast": {"has a stitch": "is panting"},
    "mindless": {
        "has a stitch": "is faltering",
        "is gasping for breath": "is slowing",
        "is winded": "falters",
        "stops for breath": "comes to a halt",
        "still has breath to spare": "never falters",
        "digs deep, and runs on": "goes on as before",
    },
}
_SLOWED = Mark("slow", "Slowed", "bad")


def naming_the_mount(event: Event, context: Context) -> Context:
    """The context, in which the mount of the event's figure, if it has one, stands in for it."""
    who = getattr(event, "figure", -1)
    if who not in context.before.figures or not context.before.figures[who].sheet.mount:
        return context

    def swapped(state: State) -> State:
        return state.replace(figures={**state.figures, who: mount_of(state.figures[who])})

    return context.replace(before=swapped(context.before), after=swapped(context.after))


def in_its_gait(told: Told, context: Context) -> Told:
    if isinstance(told.event, Parted):
        return _of_a_fall(told, told.event, context)
    figure = None if told.figure is None else context.before.figures.get(told.figure)
    if not figure or told.subject != figure.name:
        return told
    gait = _FLYING if figure.flies else _RIDING if figure.sheet.mount else {}
    if not (swaps := gait | _BY_MIND.get(figure.sheet.mind, {})):
        return told

    def reworded(sentence: str, subject: str = figure.name) -> str:
        rest = sentence.removeprefix(f"{subject} ")
        return sentence if rest == sentence else f"{subject} {_swapped(rest, swaps)}"

    if figure.flies and told.motion == "stumble":
        told = told.replace(mark=_SLOWED if told.mark == STUMBLES else told.mark, motion="contact")
    return told.replace(
        text=_swapped(told.text, swaps),
        captions=tuple(map(reworded, told.captions)),
        chorus=reworded(told.chorus, "{}"),
        highlight=told.highlight and told.highlight._replace(words=reworded(told.highlight.words)),
    )


def _swapped(words: str, swaps: Mapping[str, str]) -> str:
    return re.sub(rf"^(?:{'|'.join(swaps)})\b", lambda found: swaps[found[0]], words)


def _of_a_fall(told: Told, parted: Parted, context: Context) -> Told:
    """Those who are parted by a fall have not been put down."""
    last = next((each for each, _ in context.earlier() if not isinstance(each, Knowledge)), None)
    if not isinstance(last, LeftSaddle) or last.figure != parted.figure or last.fall == "dismounts":
        return told
    names = [context.name(each) for each in context.before.figures[parted.figure].passengers]
    if not names:
        return Told(parted)
    sentence = f"{listed(names)} {'falls' if len(names) == 1 else 'fall'} too"
    return Told(parted, f"{sentence}.", captions=(sentence,), news=News.SETBACK, seconds=0.5)
