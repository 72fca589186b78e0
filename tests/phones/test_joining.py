"""Starting phones, the code on the TV, and seats."""

import socket
import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest

from chasemat.cli import main
from chasemat.core.errors import ChaseError
from chasemat.phones import addresses
from chasemat.phones.seats import Network, Seats
from tests.phones.phone import Phone, PhoneGm, party_chase, serves_the_page
from tests.real_window.desktop import require


def on_loopback(port=0):
    seats = Seats()
    seats.network = Network("127.0.0.1", port)
    seats.store()


@pytest.mark.usefixtures("lit_windows")
def test_the_phones_button_warns_starts_and_shows_a_code_that_reads_back(gm, tmp_path):
    require("zbarimg")
    on_loopback()
    gm.open(party_chase())
    gm.app.open_table()
    gm.press("ctrl+p")
    assert "accept connections" in gm.dialog.words and gm.app.phones is None
    gm.choose("Start")

    def read(surface):
        pygame.image.save(surface, path := tmp_path / "screen.png")
        return subprocess.run(["zbarimg", "-q", "--raw", path], capture_output=True, text=True).stdout.strip()

    assert read(gm.tv) == read(gm.surface) == gm.app.phones.address
    phone = Phone(read(gm.tv))
    phone.join("Wren", "Odo")
    gm.admit()
    gm.choose("Done")
    assert [figure["name"] for figure in phone.state["figures"]] == ["Wren", "Odo"]
    assert read(gm.tv) == ""


def test_help_comes_when_nobody_arrives(gm):
    gm.host()
    gm.press("ctrl+p")
    gm.step(60)
    assert gm.dialog._needs_help
    gm.phone().ask("")
    assert not gm.dialog._needs_help


def test_a_seat_outlasts_the_next_chase_and_a_restart_and_no_file_has_its_token(no_odds, home):
    with PhoneGm() as gm:
        gm.host()
        phone = gm.seat("Wren")
        gm.press("space")
        gm.answer(phone)
        gm.app.show_start()
        gm.settle()
        assert (phone.state["yours"], phone.state["scene"]) == (["Wren"], None)
        gm.open(party_chase("dash"))
        assert phone.state["figures"][0]["name"] == "Wren"
    with PhoneGm() as gm:
        gm.host(port=phone.address.port)
        assert phone.state["figures"][0]["name"] == "Wren"
    files = {path.name: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    assert [name for name, data in files.items() if phone.token.encode() in data] == []
    assert [name for name, data in files.items() if phone.address.path[1:-1].encode() in data] == [
        "phones.json"
    ]


def test_a_player_who_stayed_at_home_is_not_waited_for(gm):
    gm.host(party_chase(at=40))
    gm.seat("Wren")
    gm.app.stop_phones()
    gm.host(party_chase(at=40))
    gm.press("space")
    assert gm.state.played == 1


def test_the_gm_refuses_a_seat_takes_one_away_and_changes_the_code(gm):
    gm.host()
    kept, taken, refused = gm.seat("Wren"), gm.seat("Odo"), gm.phone()
    refused.join("Ilm")
    gm.press("ctrl+p")
    gm.choose("Refuse")
    gm.click("Take away", 1)
    gm.settle()
    assert (refused.state["wants"], refused.state["scene"]) == ([], None)
    assert (taken.state["scene"], taken.ask("scene").status) == (None, 403)
    assert "taken your seat" in taken.state["note"]

    waiting = gm.threads.submit(kept.ask, f"state?since={kept.ask('state').headers['Chasemat-Version']}")
    gm.wait(lambda: gm.room.seats.of(kept.token).polls)
    gm.choose("Change code", "Change it")
    assert (waiting.result().status, kept.ask("").status) == (404, 404)
    assert gm.phone(kept.token).state["figures"][0]["name"] == "Wren"
    assert [seat.names for seat in Seats().all()] == [("Wren",)]


@pytest.mark.parametrize("in_the_dialog", [False, True])
def test_a_click_admits_only_what_the_gm_was_shown(gm, in_the_dialog):
    gm.host()
    (phone := gm.phone()).join("Wren")
    gm.press("ctrl+p") if in_the_dialog else gm.settle()
    gm.step(1)
    phone.join("Wren", "Odo")
    gm.step()
    gm.click(gm.offered("Admit"))
    gm.settle()
    assert phone.state["yours"] == []


def test_a_seat_that_asks_for_more_keeps_only_what_it_had(gm):
    gm.host()
    (phone := gm.seat("Wren")).join("Wren", "Odo")
    assert gm.tap(phone, "intend", figure="Odo", intent="rest")["state"] == "refused"


def test_a_port_in_use_is_told_and_the_chase_goes_on(gm):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        on_loopback(port := taken.getsockname()[1])
        gm.open()
        gm.press("ctrl+p")
        gm.choose("Start")
    assert f"Port {port} is in use" in gm.dialog.words
    gm.press("escape", "space")
    assert (gm.app.phones, gm.state.round) == (None, 1)


def test_no_network_is_told(gm):
    gm.open()
    gm.press("ctrl+p")
    gm.choose("Start")
    assert "no home network" in gm.dialog.words


def test_the_network_form_refuses_slips_and_keeps_the_rest(gm):
    on_loopback()
    gm.open()
    gm.press("ctrl+p")
    gm.choose("Network…")
    gm.fill("Port", "eighty")
    gm.choose("Start")
    assert gm.dialog.problem.startswith("Port: ")
    gm.fill("Port", "0")
    gm.fill("Public address", "Den.Example.net/")
    gm.choose("Start")
    assert gm.app.phones.address_to_show == f"https://den.example.net/{Seats().code}/"


def test_the_home_network_comes_before_vpns_and_containers(monkeypatch):
    found = {
        "docker0": "172.17.0.1",
        "vEthernet (WSL)": "172.22.0.1",
        "tailscale0": "100.64.0.9",
        "lo": "127.0.0.1",
    }
    found |= {"VirtualBox Host-Only": "192.168.56.1", "eth1": "169.254.3.3", "wlan0": "10.0.0.7"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert [addresses.usual_host(each) for each in ("", "10.9.9.9", "100.64.0.9")] == ["10.0.0.7"] * 2 + [
        "100.64.0.9"
    ]
    adapters.pop()
    with pytest.raises(ChaseError, match="no home network"):
        addresses.usual_host()


@pytest.mark.parametrize("flag", ["", "http", "70000", "localhost:", "-1"])
def test_a_bad_port_is_refused_by_the_command(flag, capsys):
    with pytest.raises(SystemExit):
        main(["play", "cutpurse", f"--phones={flag}"])
    assert "is not a port" in capsys.readouterr().err


def test_the_command_prints_the_address_at_once():
    serves_the_page(sys.executable, "-m", "chasemat")


def test_the_command_plays_on_if_its_port_is_in_use(monkeypatch, capsys, no_odds):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    ran = []
    monkeypatch.setattr("chasemat.ui.app.App.run", lambda app: ran.append(app.top.words))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["play", "cutpurse", "--phones", f"127.0.0.1:{taken.getsockname()[1]}"]) == 0
    assert "is in use" in ran[0] and "is in use" in capsys.readouterr().err


def test_nothing_of_phones_is_loaded_until_they_are_asked_for():
    code = """if True:
        import sys
        from tests.gm import Gm
        with Gm() as gm:
            gm.open()
            gm.press("space")
        print([name for name in sys.modules if "phones" in name or name in ("aiohttp", "segno", "ifaddr")])
    """
    assert subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()[-1] == "[]"
