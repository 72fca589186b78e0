"""`python -m tests.readme_picture` makes the README's pictures: the highlights, and the GM's window."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from chasemat.export import export_chase
from chasemat.files.scenario.reader import read_scenario
from chasemat.play.headless import play_out
from chasemat.play.odds.counting import CHASES
from chasemat.play.session import Session
from chasemat.play.table_feed import view_to_export
from tests.gm import Gm

SCENARIO, SEED = "cutpurse", 4
PICTURES = Path(__file__).parent.parent / "docs" / "pictures"


def highlights():
    session = Session.start(read_scenario(SCENARIO).scenario, SEED)
    play_out(session)
    view = view_to_export(session.moment, "table")
    export_chase(view, PICTURES / "chase.gif", force=True, highlights=True)


def window():
    with TemporaryDirectory() as home:
        os.environ["CHASEMAT_HOME"] = home
        with Gm((1920, 1080)) as gm:
            gm.open(read_scenario(SCENARIO).scenario, SEED)
            gm.press("space")
            gm.wait(lambda: gm.chase.may_send_odds and gm.chase.odds.chases == CHASES)
            gm.settle()
            pygame.image.save(gm.surface, PICTURES / "gm.png")


if __name__ == "__main__":
    highlights()
    window()
