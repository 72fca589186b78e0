"""The `chasemat` command."""

import gc
import os
import sys
from collections.abc import Sequence

from chasemat.cli import streams
from chasemat.core.errors import ChaseError


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    gc.set_threshold(100_000)  # loading makes many objects and little garbage, so look for it less often
    from chasemat.cli.arguments import parse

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
