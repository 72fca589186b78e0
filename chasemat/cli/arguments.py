"""The commands and their flags."""

import re
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from chasemat.cli import commands
from chasemat.cli.streams import harmless
from chasemat.core.errors import ChaseError
from chasemat.core.scenario import UNDECIDED_AFTER

_SCENARIO = "a scenario file, or a bundled scenario's name"
_SEED = "the same seed gives the same dice"
_SAVE = "write the chase to this new file"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(harmless(message))


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: object) -> None:
        from importlib.metadata import version  # too slow to import at every launch

        print(f"chasemat {version('chasemat')}")
        parser.exit()


def parse(words: Sequence[str]) -> Namespace:
    top = parser()
    return top.parse_args(["play", *words] if is_lone_file(words) else words)


def is_lone_file(words: Sequence[str]) -> bool:
    """As a double-click gives it. No command has a dot or a slash in its name."""
    return len(words) == 1 and not words[0].startswith("-") and bool(re.search(r"[./\\]", words[0]))


def parser() -> ArgumentParser:
    top = _Parser(
        prog="chasemat",
        description="A battlemat for chase scenes. With no command, it opens the start screen. "
        "A scenario file or a save, given alone, is played.",
        allow_abbrev=False,
    )
    top.add_argument("--version", action=_Version, nargs=0, help="print the version")
    top.set_defaults(command=commands.start)
    each = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(action: Callable[..., None], about: str) -> ArgumentParser:
        added = each.add_parser(action.__name__, help=about, description=about, allow_abbrev=False)
        added.set_defaults(command=action)
        return added

    play = command(commands.play, "play a scenario in the window, or go on with a save")
    play.add_argument("source", metavar="SCENARIO|SAVE", help=f"{_SCENARIO}, or a save")
    play.add_argument("--seed", type=_whole, metavar="N", help=_SEED)
    play.add_argument("--save", type=Path, metavar="FILE", help=_SAVE)
    play.add_argument(
        "--table",
        nargs="?",
        type=_at_least(0),
        const=commands.ANY_DISPLAY,
        metavar="DISPLAY",
        help="add the players' window; displays count from 0",
    )
    play.add_argument(
        "--phones",
        type=_host_and_port,
        metavar="[HOST:]PORT",
        help="let the players play from their phones, and print the address to join",
    )
    play.add_argument("--size", type=_size, metavar="WxH", help="the window's size, such as 1280x720")

    replay = command(commands.replay, "watch a saved chase")
    replay.add_argument("save", type=Path, metavar="SAVE")
    replay.add_argument("--json", action="store_true", help="print the last state, and open nothing")

    run = command(commands.run, "play on Auto with no window, and print the story")
    run.add_argument("source", metavar="SCENARIO", help=_SCENARIO)
    dice = run.add_mutually_exclusive_group()
    dice.add_argument("--seed", type=_whole, metavar="N", help=_SEED)
    dice.add_argument("--dice", type=_faces, metavar='"3 6 14 ..."', help="every face, in the order rolled")
    run.add_argument(
        "--rounds", type=_at_least(0), default=UNDECIDED_AFTER, metavar="N", help="default %(default)s"
    )
    run.add_argument("--save", type=Path, metavar="FILE", help=_SAVE)
    run.add_argument("--json", action="store_true", help="print the last state instead")

    check = command(commands.check, "check a scenario, and print how it was read")
    check.add_argument("source", metavar="SCENARIO", help=_SCENARIO)
    check.add_argument(
        "--json", action="store_true", help="print the warnings and each figure's numbers as JSON"
    )

    odds = command(commands.odds, "how a chase tends to end on Auto")
    odds.add_argument("source", metavar="SCENARIO|SAVE", help=f"{_SCENARIO}, or a save")
    odds.add_argument("--chases", type=_chases, default=2000, metavar="N", help="default %(default)s")
    odds.add_argument("--seed", type=_whole, metavar="N", help=_SEED)
    odds.add_argument("--json", action="store_true", help="print the odds as JSON")

    export = command(commands.export, "write a saved chase as a picture, an animation or a story")
    export.add_argument("save", type=Path, metavar="SAVE")
    # Not nargs="?", which misses a file that is named after a flag.
    export.add_argument("out", type=Path, metavar="OUT.png|.gif|.md").required = False
    short = export.add_mutually_exclusive_group()
    short.add_argument(
        "--recap", action="store_true", help="ten lines with no dice: to OUT.txt or .md, or else printed"
    )
    short.add_argument(
        "--highlights", action="store_true", help="to OUT.gif: the turning points and the end, in 20 seconds"
    )
    export.set_defaults(refuse=export.error)
    export.add_argument("--round", type=_at_least(0), metavar="N", help="default: the last; 0 is the set-up")
    export.add_argument(
        "--view", type=str.lower, choices=("table", "gm"), default="table", help="default table"
    )
    export.add_argument("--size", type=_size, metavar="WxH", help="default 1920x1080, or 960x540 for a GIF")
    export.add_argument("--force", action="store_true", help="replace OUT if it exists")
    return top


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a whole number") from None


def _at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if _whole(text) < least:
            raise ArgumentTypeError(f"must be {least} or more")
        return int(text)

    return number


def _chases(text: str) -> int:
    from chasemat.play.odds.counting import MOST_CHASES

    if _at_least(1)(text) > MOST_CHASES:
        raise ArgumentTypeError(f"must be {MOST_CHASES:,} or fewer")
    return int(text)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not match or not (320 <= int(match[1]) <= 7680 and 180 <= int(match[2]) <= 4320):
        raise ArgumentTypeError("write it as 1280x720, from 320x180 to 7680x4320")
    return int(match[1]), int(match[2])


def _host_and_port(text: str) -> tuple[str, int]:
    from chasemat.phones.addresses import read_host_and_port

    try:
        return read_host_and_port(text)
    except ChaseError as problem:
        raise ArgumentTypeError(str(problem)) from None


def _faces(text: str) -> list[int]:
    try:
        return [int(word) for word in text.replace(",", " ").split()]
    except ValueError:
        raise ArgumentTypeError('write whole numbers with spaces between them, such as "3 6 14"') from None
