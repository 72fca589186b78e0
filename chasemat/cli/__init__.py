"""The `chasemat` command."""

import os
import sys
from collections.abc import Sequence

from chasemat.cli import streams
from chasemat.cli.arguments import parse
from chasemat.core.errors import ChaseError


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        with streams.guarded():
            arguments = parse(sys.argv[1:] if argv is None else argv)
            arguments.command(arguments)
    except ChaseError as mistake:
        streams.warn(str(mistake))
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
