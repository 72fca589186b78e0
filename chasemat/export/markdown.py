"""The story of a chase as Markdown."""

import re

from chasemat.core.outcome import ending, fate
from chasemat.core.state import Figure, State
from chasemat.play.narration import story
from chasemat.play.pages import Page
from chasemat.play.recap import recap
from chasemat.play.table_view import EitherView
from chasemat.rules import rules_of

# Beyond CommonMark, chats and wikis give a meaning to | ~ $ ^ == %% :emoji: and @mentions.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$^@{}]|=(?==)|%(?=%)|:(?=\S)")
_OPENS_A_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)]|(?<!\d)[-+=])")


def escape(words: str) -> str:
    """One line that renders as it was typed, wherever it stands."""
    return _OPENS_A_BLOCK.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(words.split())))


def markdown(view: EitherView) -> str:
    state, set_up = view.page.state, view.page.set_up
    blocks = [
        f"# {escape(state.scenario.title)}",
        escape(f"{', '.join(rules_of(state.scenario).land_words(set_up, 0))}."),
    ]
    if state.scenario.notes.strip():  # the table's view has none
        lines = [escape(line) for line in state.scenario.notes.splitlines() if line.strip()]
        blocks.append("\n>\n".join(f"> {line}" for line in ("**GM's notes**", *lines)))
    blocks.append(_roster(state))
    blocks += map(escape, rules_of(state.scenario).preface(state))
    for each in story(view.page):
        blocks.append(f"## {escape(each.text)}" if each.heading else escape(each.text))
    blocks += [f"*{escape(line)}*" for line in ending(state)]
    return "\n\n".join(blocks) + "\n"


def recap_markdown(last_page: Page) -> str:
    title, *lines = map(escape, recap(last_page))
    return "\n\n".join([f"# {title}", *lines]) + "\n"


def _roster(state: State) -> str:
    rows = [["Who", "Side", "At the end" if state.over else "So far", "Numbers"], ["---"] * 4]
    for figure in sorted(state.figures.values(), key=lambda figure: figure.side):
        numbers = rules_of(state.scenario).sheet_words(figure.sheet, state.scenario)
        rows.append([escape(cell) for cell in (figure.name, figure.side, _standing(figure, state), numbers)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _standing(figure: Figure, state: State) -> str:
    if not figure.in_chase:
        return fate(figure, state)
    if not figure.seen and figure.status == "running":
        return "is out of sight"
    return "runs to the end" if state.over else f"is {figure.status}"
