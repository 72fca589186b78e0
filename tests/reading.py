"""`python -m tests.reading FOLDER SEED [SHRINK]` writes twenty pictures of the TV, as from across a room.

Each is a random moment of another chase, at a quarter of 1920x1080 each way unless SHRINK says otherwise. A
reader says who is ahead, whose turn it is and what just happened. FOLDER-answers.txt has the truth.
"""

import sys
from pathlib import Path
from random import Random

import pygame

from chasemat.mat.animation.stage import Stage
from chasemat.mat.scene.painter import ScenePainter
from chasemat.play.narration import tell
from tests.evenings import BOARDS, views

SIZE, PICTURES = (1920, 1080), 20


def moments(seed):
    luck = Random(seed)
    for number in range(PICTURES):
        board, count = BOARDS[number % len(BOARDS)], luck.choice((2, 3, 4, 5, 5, 6, 8, 12, 16))
        yield luck.choice(list(views(luck.random(), board, count, 14))[1:])


def _guess(figure):
    """A quarry whose place the table does not know is ahead of the rest, and such a pursuer is behind."""
    return 0 if figure.in_view or not figure.in_chase else -1 if figure.side == "fleeing" else 1


def _where(figure):
    return f"at {figure.level:g}" if figure.in_view else "still on the move" if figure.seen else "unseen"


def answers(view):
    """From the table's state and its log, and not from what the picture was made of."""
    state = view.page.state
    field = [figure for figure in state.figures.values() if figure.takes_part(state.round)]
    order = sorted(field, key=lambda figure: (_guess(figure), -figure.level, figure.side))
    places = [f"{figure.name} ({figure.side}, {figure.status}, {_where(figure)})" for figure in order]
    turn = view.prompt.figure if view.prompt else state.turn
    whose = "between turns" if turn is None else state.figures[turn].name
    if state.round == state.played and not view.prompt:
        whose = "between rounds"
    log = [each.text for page in view.page.in_order() for each in tell(page) if not each.heading]
    return [
        f"Front to back: {'; '.join(places)}",
        f"Turn: {'the chase is over' if state.over else whose}",
        *(f"Log: {line}" for line in log[-3:]),
    ]


def main(folder, seed, shrink=4):
    folder.mkdir(parents=True, exist_ok=True)
    surface, lines = pygame.Surface(SIZE, 0, 32), []
    for number, view in enumerate(moments(seed), 1):
        painter = ScenePainter(SIZE)
        painter.prompt = view.prompt
        Stage(painter, view.page).paint(surface)
        pygame.image.save(pygame.transform.smoothscale_by(surface, 1 / shrink), folder / f"{number:02}.png")
        lines += [f"{number:02}.png", *(f"  {line}" for line in answers(view))]
    folder.with_name(f"{folder.name}-answers.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), *map(int, sys.argv[2:]))
