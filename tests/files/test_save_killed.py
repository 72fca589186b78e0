"""A process that is killed while it plays has saved every step that it showed."""

import subprocess
import sys
from pathlib import Path
from random import Random

from chasemat.play import opening

PLAYER = """
import sys
from pathlib import Path
from chasemat.core.scenario import Scenario, Sheet
from chasemat.play.commands import Next
from chasemat.play.engine import Engine
from chasemat.play.opening import new_chase

figures = Sheet("Hare", "fleeing", at=50), Sheet("Hound", "pursuing", movement=3)
scenario = Scenario(figures, own=dict(give_up=10**6, track_dc=0))
engine = Engine(new_chase(scenario, 1, Path(sys.argv[1])).session)
update = engine.first
while True:
    print(update.moment.depth, *(figure.at for figure in update.moment.state.figures.values()), flush=True)
    engine.send(Next(whole_round=False), update.revision)
    update = engine.updates.get(timeout=60)
"""


def shown_and_saved(path: Path, luck: Random):
    """Kill a player after a random number of steps, as it plays on.

    Returns each step that it printed, and each that its save holds.
    """
    with subprocess.Popen([sys.executable, "-c", PLAYER, path], stdout=subprocess.PIPE, text=True) as player:
        try:
            output = "".join(player.stdout.readline() for _ in range(luck.randint(1, 60)))
        finally:
            player.kill()
        output += player.stdout.read()
    shown = [tuple(map(int, line.split())) for line in output.split("\n")[:-1]]

    session = opening.go_on(path).session
    session.close()
    moments = session.moment.after()
    return shown, [(each.depth, *(figure.at for figure in each.state.figures.values())) for each in moments]


def test_no_step_that_was_shown_is_missing_after_a_kill(tmp_path):
    luck = Random(1)
    for number in range(4):
        shown, saved = shown_and_saved(tmp_path / f"{number}.chase", luck)
        assert shown
        assert saved[: len(shown)] == shown
