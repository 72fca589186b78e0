"""What each command does. Each imports what only it needs, so that the window opens sooner."""

import gc
import json
from argparse import Namespace
from collections.abc import Iterable
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chasemat.cli import streams
from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Scenario
from chasemat.files.saves.reader import is_save
from chasemat.files.scenario.reader import Reading, read_scenario
from chasemat.play.history import Moment

if TYPE_CHECKING:
    from chasemat.play.opening import Opened
    from chasemat.ui.app import App
    from chasemat.ui.first_look import BareWindow

ANY_DISPLAY = -1


def start(arguments: Namespace) -> None:
    with _app(_window()) as app:
        app.show_start()
        app.run()


def play(arguments: Namespace) -> None:
    saved = is_save(Path(arguments.source))
    if saved and arguments.seed is not None:
        raise ChaseError(
            "A save has its own seed. Leave out --seed, or use Dice, then Roll again, in the window."
        )
    scenario, warnings = (None, ()) if saved else _read_with_bar(arguments.source)
    window = _window(arguments.size)  # first, so that a missing screen leaves no empty save behind
    if scenario:
        window.first_look(Moment.opening(scenario).gm)
    from chasemat.play import opening

    with _app(window) as app:
        if scenario:
            opened = opening.new_chase(scenario, arguments.seed, arguments.save)._replace(notices=warnings)
        else:
            opened = opening.go_on(Path(arguments.source), arguments.save)
        _warn(opened.notices)
        app.show_chase(opened)
        if arguments.table is not None:
            app.open_table(None if arguments.table == ANY_DISPLAY else arguments.table)
        if arguments.phones:
            _start_phones(app, *arguments.phones)
        app.run()


def _start_phones(app: "App", host: str, port: int) -> None:
    """If they cannot start, the chase goes on without them."""
    from chasemat.ui.dialogs.dialog import message

    try:
        app.start_phones(host, port)
    except ChaseError as problem:
        streams.warn(f"Phones are off. {problem}")
        app.open_dialog(message(app, "Phones are off", str(problem)))
    if phones := app.phones:
        streams.announce(f"Phones join at {phones.address}")
        if phones.public_address:
            streams.announce(f"From elsewhere: {phones.public_address}")
        app.invite()


def replay(arguments: Namespace) -> None:
    from chasemat.api import Chase

    opened = _look_at(arguments.save)
    if arguments.json:
        print(json.dumps(Chase(opened.session.moment).state()))
        return
    with _app(_window()) as app:
        app.show_replay(opened, arguments.save)
        app.run()


def run(arguments: Namespace) -> None:
    from chasemat.api import Chase
    from chasemat.play.headless import run_on_auto

    scenario = _scenario(arguments.source)
    session = run_on_auto(scenario, arguments.seed, arguments.dice, arguments.rounds, arguments.save)
    _warn(session.saving.take_notices())
    chase = Chase(session.moment)
    if arguments.json:
        print(json.dumps(chase.state()))
    else:
        print(chase.story() + ("" if arguments.dice is not None else f"\n\nSeed {session.header.seed}"))


def check(arguments: Namespace) -> None:
    from chasemat.cli.check import as_numbers, as_read

    if arguments.json:
        print(json.dumps(as_numbers(*_reading(arguments.source))))
    else:
        print("\n".join(as_read(_scenario(arguments.source))))


def odds(arguments: Namespace) -> None:
    from chasemat.cli.odds_table import print_odds
    from chasemat.play.session import Session

    if is_save(Path(arguments.source)):
        session = _look_at(Path(arguments.source)).session
    else:
        session = Session.start(_scenario(arguments.source))
    print_odds(session.moment, arguments.chases, arguments.seed, as_json=arguments.json)


def export(arguments: Namespace) -> None:
    if arguments.out is None and not arguments.recap:
        arguments.refuse("name a file to write (OUT.png, .gif or .md), or give --recap")
    session = _look_at(arguments.save).session
    _need_pygame_ce()
    import signal

    from tqdm import tqdm

    from chasemat.export import end_of_round, export_chase, export_recap
    from chasemat.mat.text.faces import missing_letters
    from chasemat.play.recap import recap
    from chasemat.play.table_feed import view_to_export

    view = end_of_round(view_to_export(session.moment, arguments.view), arguments.round)
    if arguments.recap:
        if arguments.out is None:
            print("\n".join(recap(view.page)))
        else:
            export_recap(view, arguments.out, arguments.force)
        return
    unit = " clips" if arguments.highlights else " frames"
    # Told to end, it tidies up as it does for Ctrl+C.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        export_chase(
            view,
            arguments.out,
            size=arguments.size,
            progress=lambda parts: tqdm(parts, unit=unit, leave=False, disable=None),
            force=arguments.force,
            highlights=arguments.highlights,
        )
    finally:
        signal.signal(signal.SIGTERM, usual)
    _warn(filter(None, [missing_letters()]))


def _look_at(save: Path) -> "Opened":
    from chasemat.play.opening import look_at

    opened = look_at(save)
    _warn(opened.notices)
    return opened


def _reading(source: str) -> Reading:
    if is_save(Path(source)):
        raise ChaseError(f"{source} is a save, not a scenario. Use play, replay, odds or export on it.")
    return _read_with_bar(source)


def _scenario(source: str) -> Scenario:
    scenario, warnings = _reading(source)
    _warn(warnings)
    return scenario


def _warn(messages: Iterable[str]) -> None:
    for message in messages:
        streams.warn(message)


def _need_pygame_ce() -> None:
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise ChaseError(
            "chasemat needs pygame-ce, but plain pygame has taken its place. To mend that, run "
            "`pip uninstall pygame pygame-ce`, then `pip install pygame-ce`."
        )


def _window(size: tuple[int, int] | None = None) -> "BareWindow":
    _need_pygame_ce()
    from chasemat.ui.first_look import BareWindow

    return BareWindow(size)


def _app(window: "BareWindow") -> "App":
    from chasemat.ui.app import App

    app = App(window)
    gc.set_threshold(20_000)  # loading is over, and a look at more objects than this would cost a frame
    return app


def _read_with_bar(source: str) -> Reading:
    """Read a scenario, with a progress bar on the terminal while a large map is being opened."""
    with ExitStack() as stack:

        @cache
        def bar() -> Any:
            from tqdm import tqdm  # slow to import, and most scenarios have no map

            shape = "Opening a map: {percentage:3.0f}%|{bar}|"
            return stack.enter_context(tqdm(total=1, bar_format=shape, leave=False, disable=None, delay=0.3))

        return read_scenario(source, lambda share: bar().update(share - bar().n))
