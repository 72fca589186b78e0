"""The GM's own lines, and the recap on the clipboard."""

import pygame

from chasemat.play.captions import caption
from chasemat.play.narration import plain_story
from tests.chases import pursuer, quarry
from tests.gm import made


def test_a_line_is_added_while_a_question_is_open_and_is_copied_with_the_recap(gm):
    gm.open(made(quarry(at=3, movement=3), pursuer(movement=30)))
    gm.press("space")
    asked = gm.prompt
    gm.press("n")
    gm.fill("Your line", "The hare begs for mercy")
    gm.choose("Add")
    assert asked and gm.prompt == asked
    assert "The hare begs for mercy" in plain_story(gm.moment.table)
    assert caption(gm.moment.table).words == "The hare begs for mercy"
    gm.press("x", "4")
    assert "Round 1: The hare begs for mercy." in pygame.scrap.get_text()
    assert "clipboard" in gm.notice and not gm.dialog
    gm.check_save()
