"""Puts the table's view into the words that a phone shows."""

from itertools import takewhile

from chasemat.core import events as ev
from chasemat.core.cards import Card
from chasemat.core.dice import bonus
from chasemat.core.outcome import ending, fate, headline
from chasemat.core.phrases import capital, listed, opening, signed
from chasemat.core.prompts import Choice, Option, Prompt, called, fits
from chasemat.core.state import Figure, State, last
from chasemat.mat.panels.card import held_card
from chasemat.mat.scene.question import Question
from chasemat.mat.shapes import hex_of
from chasemat.mat.tokens.token import color_of, token
from chasemat.phones import messages as sent
from chasemat.phones.offers import offers
from chasemat.phones.pictures import data_address
from chasemat.play import narration
from chasemat.play.captions import caption, card_being_read
from chasemat.play.pages import Page
from chasemat.play.table_view import TableView
from chasemat.rules import board_of, effect_words, rules_of
from chasemat.rules.told import Told

_STORY = 8  # paragraphs
_ELSEWHERE = "on another way"
_TOKEN = 96  # pixels


def by_turns(page: Page) -> Page:
    """The same round with a page for each turn, however it was paged. A secret edit can change the paging."""
    pages = page.this_round()
    if not (pages and (recut := pages[0].before)):
        return page
    events: list[ev.Event] = []
    for event, before, _ in (happening for each in pages for happening in each.happenings()):
        if isinstance(event, ev.TurnBegan | ev.Noted):
            recut, events = recut.followed_by(events, before), []
        events.append(event)
    return recut.followed_by(events, page.state)


def players_figures(state: State) -> dict[str, Figure]:
    return {figure.name: figure for figure in state.figures.values() if state.is_players(figure.side)}


def decider(prompt: Prompt | None, state: State) -> Figure | None:
    """Whose player answers. There is none for a ruling that the GM makes in the open."""
    if prompt is None or prompt.figure is None or (isinstance(prompt, Choice) and prompt.side is None):
        return None
    figure = state.figures.get(prompt.figure)
    return figure if figure and state.is_players(figure.side) else None


def rolls_of(figure: Figure, page: Page) -> list[Told]:
    """In this round."""
    return [
        told for each in page.this_round() for told in each.told if told.dice and told.figure == figure.id
    ]


def scene(view: TableView) -> sent.Scene:
    page, state = view.page, view.page.state
    held = held_card(state) if card_being_read(page) else None
    story = [each.text for part in page.this_round() for each in narration.tell(part) if not each.heading]
    left = "" if state.rounds_left is None or state.over else f" · {state.rounds_left} left"
    return sent.Scene(
        title=state.scenario.title,
        round=f"Round {state.round}{left}" if state.round else "Ready",
        turn=_turn(view),
        gap=_gap(state),
        caption="" if (said := caption(page).words) == state.scenario.title else said,
        card=_card(*held, state) if held else None,
        story=tuple(story[-_STORY:]),
        standing=tuple(rules_of(state.scenario).standing_words(state)),
        odds=tuple(
            f"{each.name}: caught {each.words[0]}, escapes {each.words[1]}"
            for each in (view.chances.quarries if view.chances else ())
        ),
        ending=(headline(state), *ending(state)) if state.over else (),
    )


def _card(card: Card, holder: Figure, state: State) -> sent.Card:
    rules, board = rules_of(state.scenario), board_of(state.scenario)
    effects = {"Pass: ": card.success, "Fail: ": card.failure} if card.check else {"": card.effect}
    stakes = ((lead, effect_words(effect, rules, board)) for lead, effect in effects.items())
    return sent.Card(holder.name, card.title, card.text, tuple(capital(a + b) for a, b in stakes if b))


def _turn(view: TableView) -> str:
    state = view.page.state
    if figure := decider(view.prompt, state):
        return f"{figure.name} is {'choosing' if isinstance(view.prompt, Choice) else 'rolling'}"
    if isinstance(view.prompt, Choice):
        return f"The GM decides: {view.prompt.question}"
    return "" if state.over else "Waiting for the GM"


def _gap(state: State) -> str:
    board, quarry = board_of(state.scenario), state.running("fleeing")
    if state.over or not quarry:
        return ""
    if (gap := board.gap_in_view(state)) is not None:
        return opening(board.gap_words(last(quarry).name, gap))
    unseen = [figure for figure in state.figures.values() if figure.in_chase and not figure.seen]
    if not unseen:
        return ""
    return f"{listed([each.name for each in unseen])} {'are' if unseen[1:] else 'is'} out of sight"


def question(view: TableView) -> sent.Question | None:
    prompt, state = view.prompt, view.page.state
    if prompt is None or (figure := decider(prompt, state)) is None:
        return None
    asked = Question.of(prompt, state)
    if isinstance(prompt, Choice):
        return sent.Question(figure.name, asked.heading, tuple(map(_option, prompt.options)))
    added = signed(bonus(prompt.modifiers)) if fits(prompt, called(1)) else None
    dice = sent.Dice(prompt.sides, prompt.dice, 1 if prompt.edge else prompt.dice, added)
    lines = tuple(sent.Line(each.label, each.detail, each.warning, each.chance) for each in asked.lines)
    plain = prompt.dc is None and not (prompt.modifiers or prompt.edge)  # the dice say it all
    return sent.Question(figure.name, asked.heading, () if plain else lines, dice)


def _option(option: Option) -> sent.Line:
    roll = option.roll
    if roll is None or roll.dc is None:
        return sent.Line(option.label, option.detail, option.warning, on=option.on)
    chance, die = f"{roll.chance:.0%}", "" if roll.sides == 20 else f" on a d{roll.sides}"
    said = chance in option.detail or not option.detail
    detail = f"roll {roll.needs}{die}" if said else option.detail
    return sent.Line(option.label, detail, option.warning, chance)


def figure(who: Figure, page: Page, in_play: bool) -> sent.Figure:
    """Only a chase that is `in_play`, and not a replay, offers intents and deeds."""
    state, rules = page.state, rules_of(page.state.scenario)
    acts = in_play and who.in_chase and not state.over
    ranges = {
        each.name: _range(who, each, state)
        for each in state.figures.values()
        if each.in_chase and each.in_view and each is not who
    }
    return sent.Figure(
        name=who.name,
        color=hex_of(color_of(who.sheet, state.scenario.players)),
        token=data_address(token(who.sheet, _TOKEN, players=state.scenario.players)),
        gap=_own_gap(who, state, ranges) if who.in_chase else f"{who.name} {fate(who, state)}",
        numbers=rules.sheet_words(who.sheet, state.scenario),
        lines=tuple(map(capital, filter(None, (who.way, *rules.figure_words(state, who))))),
        hp=(who.hp, who.sheet.hp) if who.hp is not None and who.sheet.hp else None,
        thrown=_thrown(who, page),
        intents=intents(who, page) if acts else (),
        deeds=tuple(each.shown for each in offers(state, who)) if acts else (),
        ranges=ranges if acts else {},
    )


def _range(one: Figure, other: Figure, state: State) -> str:
    board = board_of(state.scenario)
    gap = board.gap_between(state, one, other)
    return _ELSEWHERE if gap is None else board.range_words(abs(gap))


def _own_gap(who: Figure, state: State, ranges: dict[str, str]) -> str:
    board = board_of(state.scenario)
    others = [each for each in state.figures.values() if each.side != who.side and each.name in ranges]
    if not others:
        return ""
    nearest = min(others, key=lambda each: (ranges[each.name] == _ELSEWHERE, board.apart(state, who, each)))
    if ranges[nearest.name] == _ELSEWHERE:
        return f"{nearest.name} is {_ELSEWHERE}"
    if board.level(who, nearest):
        return f"Level with {nearest.name}"
    return (
        f"{nearest.name} is {'ahead' if board.lead(nearest, who) > 0 else 'behind'}: {ranges[nearest.name]}"
    )


def _thrown(who: Figure, page: Page) -> sent.Thrown | None:
    rolls = (told.dice for told in reversed(rolls_of(who, page)))
    dice = next((each for each in rolls if each and (each.faces or each.answer)), None)
    if dice is None:
        return None
    return sent.Thrown(dice.name, dice.faces, dice.labels[0] if dice.labels else "", dice.tone)


def intents(who: Figure, page: Page) -> tuple[sent.Intent, ...]:
    rules = rules_of(page.state.scenario)
    chosen = who.intent or rules.auto_intent(page.state, who) or ""
    return tuple(
        sent.Intent(each.value, each.label, each.glyph, each.value == chosen)
        for each in (rules.intents(page.state, who) if who.takes_turns else ())
    )


def has_rolled_this_turn(who: Figure, page: Page) -> bool:
    """Once its dice are seen, a change of intent is too late for this turn."""
    latest_first = (told for each in reversed(page.this_round()) for told in reversed(each.told))
    this_turn = takewhile(lambda told: not isinstance(told.event, ev.TurnBegan), latest_first)
    return page.state.turn == who.id and any(told.dice for told in this_turn)
