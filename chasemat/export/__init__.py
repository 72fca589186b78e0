"""A chase as a picture, an animation or a story. Each is made from one view and nothing else."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from chasemat.core.errors import ChaseError
from chasemat.export.animation import write_animation
from chasemat.export.gif import as_image
from chasemat.export.highlights import write_highlights
from chasemat.export.markdown import markdown, recap_markdown
from chasemat.files.disk.file_names import check_path
from chasemat.files.disk.writing import Taken, check_writable, rewrite
from chasemat.files.saves.reader import is_save
from chasemat.mat.animation.stage import picture
from chasemat.play.recap import recap
from chasemat.play.table_view import EitherView

Progress = Callable[[Sequence[Any]], Iterable[Any]]

PICTURE_SIZE = (1920, 1080)
ANIMATION_SIZE = (960, 540)


def export_chase(
    view: EitherView,
    out: Path,
    round: int | None = None,
    size: tuple[int, int] | None = None,
    progress: Progress = iter,
    force: bool = False,
    highlights: bool = False,
) -> None:
    """The suffix of `out` chooses the kind. `progress` wraps the parts of a GIF."""
    for _ in exporting(end_of_round(view, round), out, size, progress, force, highlights):
        pass


def export_recap(view: EitherView, out: Path, force: bool = False) -> None:
    """As Markdown or as plain text, by the suffix of `out`."""
    page, suffix = view.page, out.suffix.lower()
    if suffix not in (".md", ".txt"):
        raise ChaseError(f"Cannot write a recap to {out}. End its name with .txt, or with .md for Markdown.")
    with _replacing(out, force) as file:
        file.write((recap_markdown(page) if suffix == ".md" else "\n".join(recap(page)) + "\n").encode())


def exporting(
    view: EitherView,
    out: Path,
    size: tuple[int, int] | None = None,
    progress: Progress = iter,
    force: bool = False,
    highlights: bool = False,
) -> Generator[float]:
    """Export a little at a time, yielding the share done. Close it to give up."""
    suffix = out.suffix.lower()
    if highlights and suffix != ".gif":
        raise ChaseError(f"Cannot write highlights to {out}. End its name with .gif.")
    if suffix not in (".png", ".gif", ".md"):
        raise ChaseError(
            f"Cannot tell what to write to {out}. "
            "End its name with .png for a picture, .gif for an animation or .md for the story."
        )
    with _replacing(out, force) as file:
        if suffix == ".gif":
            write = write_highlights if highlights else write_animation
            yield from write(file, view, size or ANIMATION_SIZE, progress)
        elif suffix == ".md":
            file.write(markdown(view).encode())
        else:
            # Not pygame's own writer, which loses the reason when a disk refuses.
            as_image(picture(view.page, view.name, size or PICTURE_SIZE)).save(file, "PNG")


def end_of_round(view: EitherView, round: int | None) -> EitherView:
    """The view after a round and any edits before the next one. With no round, the view as it is."""
    if round is None:
        return view
    rounds = view.page.state.round
    if not 0 <= round <= rounds:
        has = f"rounds 0 (the set-up) to {rounds}" if rounds else "only its set-up, which is round 0"
        raise ChaseError(f"There is no round {round}: this chase has {has}.")
    return view.replace(page=next(page for page in view.page.back() if page.state.round <= round))


@contextmanager
def _replacing(path: Path, force: bool) -> Iterator[BinaryIO]:
    """A file to write in, which becomes `path` once it is whole. Only with `force` may that exist already."""

    def check() -> None:
        check_writable(path)
        if is_save(path):
            raise ChaseError(
                f"{path} is a saved chase, and a save is never written over. Choose another name."
            )
        if path.exists() and not force:
            raise Taken(f"{path} already exists. Choose another name, or add --force to replace it.")

    def whole(_: bytes | None) -> bytes:
        check()
        return file.getvalue()

    check_path(path)
    try:
        path.parent.stat()
        check()  # before the work as well as after it, as an animation takes a while
        yield (file := BytesIO())
        rewrite(path, whole)
    except FileNotFoundError:
        raise ChaseError(f"Cannot write {path}: there is no folder {path.resolve().parent}.") from None
    except OSError as error:
        raise ChaseError(f"Cannot write {path}: {error.strerror or error}.") from None
