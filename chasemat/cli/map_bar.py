"""Reading a scenario with a progress bar on the terminal, for as long as a large map is being opened."""

from contextlib import ExitStack
from functools import cache
from typing import Any

from chasemat.files.scenario.reader import Reading, read_scenario


def read_behind_bar(source: str) -> Reading:
    with ExitStack() as stack:

        @cache
        def bar() -> Any:
            from tqdm import tqdm  # slow to import, and most scenarios have no map

            shape = "Opening a map: {percentage:3.0f}%|{bar}|"
            return stack.enter_context(tqdm(total=1, bar_format=shape, leave=False, disable=None, delay=0.3))

        return read_scenario(source, lambda share: bar().update(share - bar().n))
