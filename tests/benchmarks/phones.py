"""What phones cost the window. They are asyncio clients in a process of their own, over loopback."""

import asyncio
import secrets
import time
from contextlib import contextmanager, nullcontext, suppress
from itertools import cycle, islice
from multiprocessing import get_context
from statistics import median
from unittest.mock import patch

from chasemat.play.commands import Next
from chasemat.play.opening import new_chase
from chasemat.ui.app import App
from chasemat.ui.first_look import BareWindow
from tests.benchmarks.chases import Bench, endless
from tests.benchmarks.length import megabytes

_SPAWN = get_context("spawn")


class Clients:
    """Each does what the page does: it waits for news, fetches a new picture, and answers its question."""

    def __init__(self, address, tokens, flood):
        self.address, self.tokens, self.flood = address, tokens, flood
        self.requests, self.failed, self.tapped = (_SPAWN.Value("d", 0) for _ in range(3))

    def run(self):
        async def every_phone():
            await asyncio.gather(*map(self._flood if self.flood else self._phone, self.tokens))

        asyncio.run(every_phone())

    async def _flood(self, _):
        """As fast as it can, with the code but no seat."""
        import aiohttp

        async with aiohttp.ClientSession() as web:
            while True:
                with suppress(aiohttp.ClientError):
                    await (await web.get(f"{self.address}state")).read()
                self.requests.value += 1

    async def _phone(self, token):
        import aiohttp

        since = picture = ""
        async with aiohttp.ClientSession(self.address, headers={"Authorization": f"Bearer {token}"}) as web:

            async def ask(path, tap=None):
                reply = await (web.post(path, json=tap) if tap else web.get(path))
                await reply.read()
                self.requests.value += 1
                self.failed.value += reply.status >= 400
                return reply

            while True:
                if (reply := await ask(f"state?since={since}")).status != 200:
                    continue
                since, state = reply.headers["Chasemat-Version"], await reply.json()
                if state["scene"] and state["scene"]["picture"] != picture:
                    picture = state["scene"]["picture"]
                    await ask("scene")
                if question := state["question"]:
                    await asyncio.sleep(0.45)  # the page takes no tap sooner
                    kind = {"type": "throw"} if question["dice"] else {"type": "choose", "option": 0}
                    self.tapped.value = time.monotonic()
                    await ask("tap", {"id": secrets.token_hex(8), "question": question["id"], **kind})


@contextmanager
def seated(app, count, players, flood=False):
    """The first phones have a figure each, and the rest only watch, as if their figures had left."""
    app.start_phones("127.0.0.1", 0)
    seats, tokens = app.phones.seats, [f"{number:032x}" for number in range(count)]
    for token, name in zip(tokens, [*players, *["Nobody"] * count], strict=False):
        seats.admit(seats.ask(token, [name]), (name,))
    clients = Clients(app.phones.address, tokens, flood)
    process = _SPAWN.Process(target=clients.run)
    process.start()
    try:
        while clients.requests.value < count:
            app.step()
            time.sleep(0.01)
        yield clients
    finally:
        process.kill()
        process.join()
        app.stop_phones()


def _names(scenario):
    return [sheet.name for sheet in scenario.figures]


def taps(count, times=30):
    """In the real loop with both windows, from a tap's leaving a phone to the TV's first frame of it."""
    scenario, waits, players = endless(min(count, 64)), [], set()
    with App(BareWindow((1920, 1080))) as app:
        app.change_settings(speed=4.0)
        app.show_chase(new_chase(scenario, 1))
        app.open_table()
        app.table.window.size, app.table.window.position = (1920, 1080), (1920, 1080)
        chase, tick, shown, timed = app.screen.chase, app.table.tick, None, 0

        def timed_tick(now):
            nonlocal shown, timed
            tick(now)
            prompt = chase.update.waiting and chase.update.waiting.prompt
            if shown != app.feed.revision and clients.tapped.value > timed:
                waits.append(time.monotonic() - (timed := clients.tapped.value))
            shown = app.feed.revision
            if prompt and getattr(prompt, "side", True):
                players.add(prompt.figure)
            elif not app.table.stage.playing:
                chase.send(Next())
            app.running = len(waits) < times

        with seated(app, count, _names(scenario)) as clients:
            app.table.tick = timed_tick
            app.run()
            failed = clients.failed.value
    return {
        "median": median(waits),
        "worst": max(waits),
        "taps": times,
        "players": len(players),
        "failed": failed,
    }


def frames():
    """The same rounds of 24 figures, which nobody is asked about, with each kind of company in turn."""
    bench, scenario, times = Bench((1920, 1080)), endless(24), {"none": [], "phones": [], "flood": []}
    at_the_tvs_pace = patch("chasemat.ui.screens.chase.live.LiveChase.watched", True)
    with bench.app as app, at_the_tvs_pace, patch("chasemat.phones.seats.Seats.played", frozenset()):
        for way in islice(cycle(times), 9):
            bench.open(scenario, rounds=1)
            with nullcontext() if way == "none" else seated(app, 8, _names(scenario), way == "flood"):
                for _ in range(2):
                    times[way] += bench.slide()
    return {way: {"median": median(each), "worst": max(each)} for way, each in times.items()}


def memory(changes=150):
    """Blanking the table and showing it again gives every phone two snapshots and a picture."""
    bench, scenario = Bench((1920, 1080)), endless(24)
    with bench.app as app:
        bench.open(scenario, rounds=1)
        with seated(app, 80, _names(scenario)) as clients:

            def after(changes):
                for _ in range(2 * changes):
                    app.feed.switch_blank()
                    bench.step()
                    time.sleep(0.12)
                return megabytes(), clients.requests.value

            (before, so_far), (later, in_all) = after(changes // 3), after(changes)
    return {"before": before, "after": later, "requests": round(in_all - so_far)}
