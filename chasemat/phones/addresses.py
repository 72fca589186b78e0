"""Where this computer can be reached, and the sockets that listen there."""

import errno
import re
import socket
from ipaddress import IPv4Address, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from chasemat.core.errors import ChaseError

LOOPBACK = "127.0.0.1"
_NO_NETWORK = "This computer is on no home network. Join the players' Wi-Fi, or pick an address under Phones."
# Adapters of virtual machines, containers and VPNs, which a phone in the room cannot reach.
_VIRTUAL = re.compile(
    r"^(br-|veth|virbr|tun|utun|tap|wg|zt|ppp|lxc|lxd|cni|bridge)"
    r"|docker|podman|vmnet|vmware|vbox|virtual|vethernet|wsl|vpn|tailscale|zerotier|wireguard|tunnel",
    re.IGNORECASE,
)


class Adapter(NamedTuple):
    name: str
    host: str

    @property
    def at_home(self) -> bool:
        """Whether it looks like the Wi-Fi or the cable of a private network."""
        address = IPv4Address(self.host)
        return address.is_private and not (address.is_loopback or _VIRTUAL.search(self.name))


def adapters() -> list[Adapter]:
    """The likeliest first, and this computer alone last."""
    import ifaddr

    found = [
        Adapter(adapter.nice_name, each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [a for a in found if not ((ip := IPv4Address(a.host)).is_loopback or ip.is_link_local)]
    usable.sort(key=lambda each: (not each.at_home, not each.host.startswith("192.168.")))
    return [*usable, Adapter("This computer only", LOOPBACK)]


def usual_host(picked: str = "") -> str:
    """The address that the GM picked, while this computer still has it, or else that of the home network."""
    found = adapters()
    if any(each.host == picked for each in found):
        return picked
    if not found[0].at_home:
        raise ChaseError(_NO_NETWORK)
    return found[0].host


def read_port(text: str) -> int:
    if not (re.fullmatch("[0-9]{1,5}", text := text.strip()) and int(text) < 2**16):
        raise ChaseError(f"{text!r} is not a port. Give a number from 1024 to 65535.")
    return int(text)


def read_host_and_port(text: str) -> tuple[str, int]:
    """From `[HOST:]PORT`. The host is empty if none is given."""
    host, _, port = text.strip().rpartition(":")
    return host.strip("[]"), read_port(port)


def read_public(text: str) -> str:
    """The start of the address that a tunnel gives, such as https://den.example.net. It may be empty."""
    if not (text := text.strip()):
        return ""
    match = re.fullmatch(r"(?:(https?)://)?([a-z0-9.-]+(?::[0-9]{1,5})?)/?", text.lower())
    if not match:
        raise ChaseError("give only the name that your tunnel shows, such as https://den.example.net.")
    return f"{match[1] or 'https'}://{match[2]}"


def name_in(address: str) -> str:
    """The host of an address, without its port. It is empty if that cannot be read."""
    try:
        return urlsplit(address).hostname or ""
    except ValueError:
        return ""


def is_numeric(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # a TypeError is a name that cannot be spelled for the network
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise ChaseError(
                f"Port {port} is in use. Close the program that has it, or choose another port."
            ) from None
        if getattr(error, "errno", None) == errno.EACCES:
            raise ChaseError(f"This computer does not allow port {port}. Choose another port.") from None
        raise ChaseError(f"{host} is not an address of this computer.") from None


def origin_of(listening: socket.socket) -> str:
    """What a phone's address for this socket starts with."""
    host, port = listening.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = adapters()[0].host
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
