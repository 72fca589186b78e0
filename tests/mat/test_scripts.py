"""Names in every script: their faces, their order and their shapes."""

import os
import sys

import pygame
import pytest

from chasemat.mat.text import faces, lettering
from chasemat.mat.text.runs import runs


def as_seen(words):
    """The characters from left to right."""
    spans = lettering.spans(words, 40)
    return "".join(words[place] for place in sorted(spans, key=lambda place: sum(spans[place])))


@pytest.mark.parametrize(
    "name",
    ["Zoë", "Đức", "Святослав", "Ἀχιλλεύς", "盗賊", "强盗", "ゴブリン", "强の", "늑대", "★", "שומר", "حارس"],
)
def test_names_in_these_scripts_need_no_font_of_the_systems(name):
    pygame.font.init()
    for run in runs(name):
        assert isinstance(run.face.source, str)
        font = pygame.Font(faces.font_file(run.face, True), 30)
        box = pygame.image.tobytes(font.render("\U0010fffd", True, "white"), "RGBA")
        assert all(pygame.image.tobytes(font.render(each, True, "white"), "RGBA") != box for each in run.text)


@pytest.mark.parametrize("name", ["สมชาย", "🐺"])
def test_other_scripts_come_from_the_systems_fonts(name):
    (run,) = runs(name)
    if run.face == faces.LATIN and not (os.environ.get("CI") and sys.platform == "linux"):
        pytest.skip("this system has no font for it")
    assert all(faces.has(run.face, each) for each in name)
    assert 30 < lettering.text(name, 40).get_bounding_rect().width <= 40 * len(name) + 15


def test_a_letter_that_no_font_has_is_warned_of_once():
    lettering.text("Rex \U000effff", 22)
    assert "U+EFFFF".lower() in faces.missing_letters()
    lettering.text("\U000effff again", 22)
    assert faces.missing_letters() == ""


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("AB 1", "1 BA"),
        ("A 12 B", "B 12 A"),
        ("A (BC)", ")CB( A"),
        ("A (BC) runs", ")CB( A runs"),
        ("AB 2 catches C", "2 BA catches C"),
        ("AB: 14 spaces", "BA: 14 spaces"),
        ("AB +3 to hide", "BA +3 to hide"),
        ("read A, B", "read B ,A"),
    ],
)
def test_right_to_left_words_are_in_order(typed, seen):
    """Capitals stand for Hebrew letters. A bracket is listed as typed, and is drawn mirrored."""
    hebrew = str.maketrans("ABC", "אבג")
    assert as_seen(typed.translate(hebrew)) == seen.translate(hebrew)


def test_a_bracket_is_mirrored_in_right_to_left_text():
    closing = lettering.text("א (ב)", 40).subsurface(0, 0, lettering.width("(", 40), 50)
    assert pygame.image.tobytes(closing, "RGBA") == pygame.image.tobytes(
        lettering.text("(", 40).subsurface(closing.get_rect()), "RGBA"
    )


def test_arabic_letters_join_unless_a_non_joiner_parts_them():
    def pieces(words):
        return len(pygame.mask.from_surface(lettering.text(words, 40)).connected_components())

    assert (pieces("سلم"), pieces("س\u200cلم")) == (1, 2)


def test_devanagari_consonants_form_one_sign():
    assert lettering.width("क्ष", 40) < 0.75 * lettering.width("कष", 40)
