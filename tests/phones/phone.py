"""A phone without a browser, and a GM whose window serves it. Everything is on loopback."""

import http.client
import json
import os
import secrets
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.chases import pursuer, quarry
from tests.gm import Gm, made

PARTY = ("Wren", "Odo", "Ilm", "Ysolde")


def party_chase(rules="track", names=PARTY, at=8, **options):
    return made(quarry("Nix", at=at), *(pursuer(name) for name in names), rules=rules, **options)


class Reply(NamedTuple):
    status: int
    body: bytes
    headers: dict

    @property
    def json(self):
        return json.loads(self.body)


class Phone:
    def __init__(self, address, token=None):
        self.address, self.token = urlsplit(address), token or secrets.token_hex(16)
        assert self.address.hostname == "127.0.0.1"

    def ask(self, path, body=None, **headers):
        """A path that begins with a slash goes without the code. A header of None is left out."""
        usual = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        headers = {name: value for name, value in (usual | headers).items() if value is not None}
        path = path if path.startswith("/") else self.address.path + path
        body = json.dumps(body) if isinstance(body, dict) else body
        connection = http.client.HTTPConnection("127.0.0.1", self.address.port, timeout=60)
        try:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            return Reply(response.status, response.read(), dict(response.headers))
        finally:
            connection.close()

    @property
    def state(self):
        return self.ask("state").json

    def join(self, *names):
        return self.ask("join", {"names": names}).json

    def tap(self, kind, id=None, **fields):
        """Until it is decided, so the window must be running."""
        tap = {"type": kind, "id": id or secrets.token_hex(8), **fields}
        while (reply := self.ask("tap", tap)).status == 200 and reply.json["state"] == "waiting":
            pass
        return reply.json if reply.status == 200 else reply.status


def usual_answer(question):
    """The first option, or one tap to roll."""
    if question["dice"]:
        return {"kind": "throw", "question": question["id"]}
    return {"kind": "choose", "question": question["id"], "option": 0}


class PhoneGm(Gm):
    def __init__(self, size=(960, 540)):
        super().__init__(size)
        self.threads = ThreadPoolExecutor(8)

    def __exit__(self, *_):
        super().__exit__()
        self.threads.shutdown()

    def host(self, scenario=None, port=0, **options):
        self.open(scenario or party_chase(), **options)
        self.app.start_phones("127.0.0.1", port)
        self.settle()

    @property
    def room(self):
        return self.app.phones.room

    def phone(self, token=None):
        return Phone(self.app.phones.address, token)

    def seat(self, *names):
        phone = self.phone()
        assert phone.join(*names)["state"] == "done"
        self.admit()
        return phone

    def admit(self):
        self.wait(lambda: self.offered("Admit"))
        self.step()
        self.step(1)
        self.choose(self.offered("Admit"))

    def offered(self, verb):
        """The first button whose label begins with it."""
        return next((label for label in self.labels() if label.startswith(verb)), None)

    def tap(self, phone, kind, **fields):
        outcome = self.threads.submit(phone.tap, kind, **fields)
        self.wait(outcome.done)
        self.settle()
        return outcome.result()

    def answer(self, phone):
        return self.tap(phone, **usual_answer(phone.state["question"]))

    def run_until(self, done):
        """With the window's clock running fast, for whatever acts in real time."""
        deadline = time.monotonic() + 60
        while not done():
            assert time.monotonic() < deadline, "it never came"
            self.step(0.25)
            time.sleep(0.002)


def serves_the_page(*program, cwd=None):
    """The command prints its address to a pipe while it runs, and all of the page is there."""
    command = [*program, "play", "cutpurse", "--phones", "127.0.0.1:0"]
    env = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env, cwd=cwd) as process:
        try:
            phone = Phone(process.stdout.readline().split()[-1])
            assert "Brannoc" in phone.state["names"]
            for name in "", "page.js", "link.js", "page.css", "palette.css", "glyphs/die.svg", "icon.svg":
                assert phone.ask(name).status == 200 and phone.ask(name).body
        finally:
            process.kill()
