"""Each guard and limit refuses at once, and the chase goes on unharmed."""

import socket
import time
from contextlib import ExitStack, suppress
from types import SimpleNamespace

import pytest

from chasemat.phones import guards, seats
from tests.phones.phone import party_chase, usual_answer


@pytest.fixture
def phone(gm, capfd, monkeypatch):
    """It has a seat and an open question. After the test, that is still open and can be answered."""
    monkeypatch.setattr(guards, "SWEEP_SECONDS", 0.05)
    gm.host(party_chase(names=["Wren"]))
    phone = gm.seat("Wren")
    gm.press("space")
    moment, tap = gm.moment, usual_answer(phone.state["question"])
    yield phone
    gm.settle()
    assert (gm.moment, gm.dialog) == (moment, None)
    while (outcome := gm.tap(phone, **tap)) == 429:  # its own allowance comes back
        time.sleep(0.1)
    assert outcome["state"] == "done" and gm.moment is not moment
    gm.check_save()
    assert capfd.readouterr().err == ""


def connect(phone):
    return socket.create_connection(("127.0.0.1", phone.address.port), timeout=60)


def head(phone, line, *headers):
    method, _, path = line.partition(" ")
    usual = "Host: localhost", f"Authorization: Bearer {phone.token}", "Content-Type: application/json"
    return "\r\n".join((f"{method} {phone.address.path}{path} HTTP/1.1", *usual, *headers, "", "")).encode()


def status(connection):
    """0 if it was closed with no answer."""
    with suppress(ConnectionError):
        if line := connection.recv(12):
            return int(line[9:])
    return 0


def raw(phone, request):
    with connect(phone) as connection:
        connection.sendall(request)
        return status(connection)


def waiting_poll(phone):
    connection, version = connect(phone), phone.ask("state").headers["Chasemat-Version"]
    connection.sendall(head(phone, f"GET state?since={version}"))
    return connection


def test_anything_but_the_code_and_the_pages_own_paths_is_a_bare_404(phone):
    code = phone.address.path
    paths = "/", "/state", "/favicon.ico", f"{code[:-2]}/", f"{code[:-1]}x/state", "/%ff/", "nothing"
    for path in (*paths, "../server.py", "%2e%2e/server.py", "glyphs/../../deeds.yaml", "tap"):
        reply = phone.ask(path)
        assert (reply.status, reply.body, reply.headers["Server"]) == (404, b"", ""), path
    assert phone.ask(code.upper()[:-1]).headers["Location"].lower() == code[1:]
    assert "default-src 'self'" in phone.ask("").headers["Content-Security-Policy"]


def test_the_code_leads_only_to_the_names_even_from_this_computer(gm, phone):
    stranger, tap = gm.phone(), {"type": "throw", "id": "1", "question": phone.state["question"]["id"]}
    for _ in ("before asking", "while waiting"):
        state = stranger.state
        assert (state["names"], state["scene"], state["figures"], state["question"]) == (
            ["Wren"],
            None,
            [],
            None,
        )
        assert (stranger.ask("scene").status, stranger.ask("tap", tap).status) == (403, 403)
        assert stranger.join("Nix")["state"] == "refused"
        stranger.join("Wren")
    assert stranger.ask("join", {"names": ["Wren"]}, Authorization="Bearer short").status == 403
    assert phone.ask("scene").body.startswith(b"\xff\xd8")


def test_the_host_and_the_origin_must_be_ours(gm, phone):
    for host in "localhost:1", "127.0.0.1", "[::1]:80":
        assert phone.ask("state", Host=host, Origin=f"http://{host}").status == 200
    for host in "den.example", "127.0.0.1.example", "den.example@127.0.0.1", "[", "":
        assert phone.ask("state", Host=host).status == 403, host
    for origin in "http://den.example", "null", "http://127.0.0.1:1", "":
        assert phone.ask("join", {"names": []}, Origin=origin).status == 403, origin
    gm.room.seats.network = seats.Network(public="https://den.example")
    assert phone.ask("state", Host="den.example", Origin="https://den.example").status == 200
    assert phone.ask("state", Origin="https://den.example").status == 200
    assert phone.ask("state", Host="other.example").status == 403


def test_a_body_that_makes_no_sense_is_refused(phone):
    throw = {"type": "throw", "id": "1", "question": phone.state["question"]["id"]}
    bodies = (
        b"",
        b"{",
        b"\xff",
        b"[" * 4000,
        b'{"type": "intend", "id": "\\ud800"}',
        {"type": "undo", "id": "1"},
    )
    for body in (*bodies, throw | {"faces": "pass"}, throw | {"total": 10**30}, throw | {"ruled": True}):
        assert phone.ask("tap", body).status == 400, body
    assert phone.ask("tap", throw, **{"Content-Type": "text/plain"}).status == 415
    assert phone.ask("tap", b"not zipped", **{"Content-Encoding": "gzip"}).status == 400


def test_a_large_body_is_refused_before_it_is_sent(phone):
    assert raw(phone, head(phone, "POST tap", f"Content-Length: {10**9}")) == 413
    chunks = b"800\r\n" + b" " * 0x800 + b"\r\n"
    assert raw(phone, head(phone, "POST tap", "Transfer-Encoding: chunked") + chunks * 3) == 413


def test_large_headers_and_noise_are_refused_and_not_logged(phone):
    assert raw(phone, head(phone, "GET state", "Cookie: " + "x" * guards.LONGEST_HEADER * 2)) == 400
    assert raw(phone, head(phone, "GET state", *(f"X-{n}: 1" for n in range(guards.MOST_HEADERS)))) == 400
    assert raw(phone, b"\x16\x03\x01 hello\r\n\r\n") == 400


def test_a_slow_body_and_an_idle_connection_are_cut_off(phone, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(guards, "BODY_SECONDS", 0.05)
        assert raw(phone, head(phone, "POST tap", "Content-Length: 9") + b"{") == 408
        patch.setattr(guards, "IDLE_SECONDS", 0.05)
        assert raw(phone, b"GET /") == 0


def test_idle_connections_give_way_but_a_waiting_seat_does_not(gm, phone, monkeypatch):
    monkeypatch.setattr(guards, "MOST_CONNECTIONS", 12)
    with ExitStack() as stack:
        poll = stack.enter_context(waiting_poll(phone))
        gm.wait(lambda: gm.room.seats.of(phone.token).polls)
        idlers = [stack.enter_context(connect(phone)) for _ in range(30)]
        assert phone.ask("state").status == 200
        assert [status(each) for each in idlers[:19]] == [0] * 19
        gm.room.seats.of(phone.token).note = "News"
        gm.room.changed()
        assert status(poll) == 200


def test_a_seats_oldest_waiting_request_gives_way(gm, phone):
    with ExitStack() as stack:
        oldest = stack.enter_context(waiting_poll(phone))
        gm.wait(lambda: gm.room.seats.of(phone.token).polls)
        for _ in range(guards.MOST_POLLS):
            stack.enter_context(waiting_poll(phone))
        assert status(oldest) == 429


@pytest.mark.parametrize("who", ["seat", "visitor"])
def test_too_many_requests_are_refused_and_cost_others_nothing(gm, phone, who):
    other = gm.seat("Wren") if who == "seat" else gm.phone()
    setattr(gm.app.phones.server, f"_{who}_rate", guards.Buckets(guards.Rate(12, 0)))
    assert [other.ask("state").status for _ in range(14)] == [200] * 12 + [429] * 2


def test_too_many_requests_for_a_seat_are_refused(gm, phone):
    gm.app.phones.server._join_rate = guards.Buckets(guards.Rate(2, 0))
    assert [gm.phone().ask("join", {"names": ["Wren"]}).status for _ in range(3)] == [200, 200, 429]


def test_a_flood_of_connections_makes_the_server_rest(monkeypatch):
    rests, connections = [], guards.Connections()
    monkeypatch.setattr(guards, "time", SimpleNamespace(monotonic=lambda: 0, sleep=rests.append))
    for _ in range(guards.CONNECTION_RATE.burst + 5):
        connections.add(newcomer := object())
        connections.remove(newcomer)
    assert rests == [guards.REST_SECONDS] * 5


def test_a_bucket_gives_a_burst_and_then_its_rate(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: now)
    now, buckets = 0, guards.Buckets(guards.SEAT_RATE)
    assert sum(buckets.allows("one") for _ in range(500)) == 120
    now = 2
    assert sum(buckets.allows("one") for _ in range(500)) == 60
    assert buckets.allows("another")


def test_too_many_taps_are_refused(gm, phone):
    other = gm.seat("Wren")
    gm.app.phones.server._tap_rate = guards.Buckets(guards.Rate(2, 0))
    outcomes = [gm.tap(other, "withdraw", figure="Wren") for _ in range(3)]
    assert [each if each == 429 else each["state"] for each in outcomes] == ["refused", "refused", 429]


def test_taps_do_not_pile_up_behind_a_busy_window(phone, monkeypatch):
    monkeypatch.setattr("chasemat.phones.server._TAP_SECONDS", 0)
    replies = [phone.ask("tap", {"type": "withdraw", "id": str(n), "figure": "Wren"}) for n in range(5)]
    assert [each.status for each in replies] == [200] * guards.MOST_HELD_TAPS + [429]


def test_a_full_table_turns_a_newcomer_away_until_an_asker_has_gone(gm, phone, monkeypatch):
    monkeypatch.setattr(seats, "MOST_SEATS", 3)
    outcomes = [gm.phone().join("Wren") for _ in range(3)]
    assert [each["state"] for each in outcomes] == ["done", "done", "refused"]
    monkeypatch.setattr(seats, "_QUIET", 0)
    assert gm.phone().join("Wren")["state"] == "done"
    assert phone.state["yours"] == ["Wren"]
