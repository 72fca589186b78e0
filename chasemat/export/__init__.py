"""A chase as a picture, an animation or a story. Each is made from one view's pages and nothing else."""

from collections.abc import Callable, Generator, Iterable, Sequence
from pathlib import Path
from typing import Any

from chasemat.core.errors import ChaseError
from chasemat.export.animation import write_animation
from chasemat.export.gif import as_image
from chasemat.export.markdown import markdown, recap_markdown
from chasemat.export.replacing import replacing
from chasemat.mat.animation.stage import picture
from chasemat.play.pages import Page, View
from chasemat.play.recap import recap

Progress = Callable[[Sequence[Any]], Iterable[Any]]

PICTURE_SIZE = (1920, 1080)
ANIMATION_SIZE = (960, 540)


def export_chase(
    page: Page,
    out: Path,
    view: View = "table",
    round: int | None = None,
    size: tuple[int, int] | None = None,
    progress: Progress = iter,
    force: bool = False,
) -> None:
    """`page` is the view's last. The suffix of `out` chooses the kind. `progress` wraps a GIF's frames."""
    last = page if round is None else end_of_round(page, round)
    for _ in exporting(last, out, view, size, progress, force):
        pass


def export_recap(page: Page, out: Path, force: bool = False) -> None:
    """As Markdown or as plain text, by the suffix of `out`."""
    suffix = out.suffix.lower()
    if suffix not in (".md", ".txt"):
        raise ChaseError(f"Cannot write a recap to {out}. End its name with .txt, or with .md for Markdown.")
    with replacing(out, force) as file:
        file.write((recap_markdown(page) if suffix == ".md" else "\n".join(recap(page)) + "\n").encode())


def exporting(
    page: Page,
    out: Path,
    view: View,
    size: tuple[int, int] | None = None,
    progress: Progress = iter,
    force: bool = False,
) -> Generator[float]:
    """Export up to this page a little at a time, yielding the share done. Close it to give up."""
    suffix = out.suffix.lower()
    if suffix not in (".png", ".gif", ".md"):
        raise ChaseError(
            f"Cannot tell what to write to {out}. "
            "End its name with .png for a picture, .gif for an animation or .md for the story."
        )
    with replacing(out, force) as file:
        if suffix == ".gif":
            yield from write_animation(file, page, view, size or ANIMATION_SIZE, progress)
        elif suffix == ".md":
            file.write(markdown(page, view).encode())
        else:
            # Not pygame's own writer, which loses the reason when a disk refuses.
            as_image(picture(page, view, size or PICTURE_SIZE)).save(file, "PNG")


def end_of_round(last_page: Page, round: int) -> Page:
    """With whatever the GM changed before the next one began."""
    rounds = last_page.state.round
    if not 0 <= round <= rounds:
        has = f"rounds 0 (the set-up) to {rounds}" if rounds else "only its set-up, which is round 0"
        raise ChaseError(f"There is no round {round}: this chase has {has}.")
    return next(page for page in last_page.back() if page.state.round <= round)
