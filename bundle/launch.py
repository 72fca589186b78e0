"""What the app's program runs."""

import os
import sys
from multiprocessing import freeze_support

from chasemat.cli import main
from chasemat.cli.arguments import is_lone_file, parse
from chasemat.core.errors import ChaseError


def launch(words: list[str]) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The system's programs, such as fc-list, must not load the app's libraries.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so the odds worker finds them for itself
    if not is_lone_file(words):
        return main(words)
    _open(words)
    return 0


def _open(words: list[str]) -> None:
    """After a double-click there is no terminal to read a refusal in."""
    arguments = parse(words)
    try:
        arguments.command(arguments)
    except ChaseError as mistake:
        from chasemat.ui.app import App
        from chasemat.ui.dialogs.dialog import message

        with App() as app:
            app.show_start()
            app.open_dialog(message(app, "That file did not open", str(mistake)))
            app.run()


if __name__ == "__main__":
    freeze_support()  # the odds worker is this same program, and gets no further than here
    sys.exit(launch(sys.argv[1:]))
