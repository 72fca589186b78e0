"""The story as a Markdown reader shows it."""

from html import escape as html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from chasemat.export.markdown import escape, markdown
from chasemat.play.headless import play_out
from chasemat.play.narration import story
from chasemat.play.table_feed import view_to_export
from chasemat.play.table_view import GmView
from tests.chases import RULES, chase, pursuer, quarry

READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
NAMES = ("<b>Bob</b> | *the* [Bold]", "1. # x", "- a_b_ `c` \\", "~~Zoë~~ &amp; ![x](y) #", "> 2) +", "---")


def shown(words):
    return html(words, quote=False).replace('"', "&quot;")


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("name", NAMES)
def test_what_users_typed_renders_as_typed(name, rules):
    session = chase(quarry(name, at=20), pursuer(), title=name, notes=f"{name}\n\n    {name}", rules=rules)
    play_out(session, 2)
    page = READER.render(markdown(GmView(session.moment.gm)))
    assert f"<h1>{shown(name)}</h1>" in page
    assert f"<td>{shown(name)}</td>" in page
    assert page.count(f"<p>{shown(name)}</p>") == 2
    for paragraph in story(session.moment.gm):
        tag = "h2" if paragraph.heading else "p"
        assert f"<{tag}>{shown(paragraph.text)}</{tag}>" in page


@settings(max_examples=400)
@given(st.text("\\`*_{}[]()<>#+-=.!|~&:;\"' 1a\n", min_size=1, max_size=12).filter(str.strip))
def test_any_text_stays_text(words):
    plain = shown(" ".join(words.split()))
    assert READER.render(escape(words)) == f"<p>{plain}</p>\n"
    assert READER.render(f"# {escape(words)}") == f"<h1>{plain}</h1>\n"


def test_notes_and_the_other_sides_numbers_are_for_the_gm():
    moment = chase(quarry(movement=21), pursuer(movement=9), notes="The key is under the mat.").moment
    table, gm = (markdown(view_to_export(moment, view)) for view in ("table", "gm"))
    for secret in ("under the mat", "movement 21"):
        assert secret in gm and secret not in table
    assert "movement 9" in table and table.endswith("*Not yet started.*\n")
