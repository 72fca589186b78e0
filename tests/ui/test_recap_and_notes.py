"""The GM's own lines, and the recap on the clipboard."""

import pygame

from chasemat.core.scenario import Zone
from chasemat.play.captions import caption
from chasemat.play.narration import plain_story
from chasemat.play.recap import recap
from tests import evening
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


def test_the_recap_of_an_evening_gives_each_deed_to_its_player(gm):
    gm.open(evening.WARREN.replace(land=Zone.of("fields")), evening.SEED)
    evening.play_the_evening(gm)
    told = " ".join(recap(gm.moment.table))
    for words in (
        *("Ysolde casts Haste on Hrolf.", "Hrolf carries Dunna.", "stop for Tuck's rations."),
        *("stop for Dunna's gold.", "stopped by Maelis's burning oil.", "stopped by Ysolde's spiked door."),
        *("Maelis's Sleep overcomes Goblin ×4.", "Tuck shoots Wolf down."),
    ):
        assert words in told
