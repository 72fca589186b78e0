"""Phones while they are on: the sockets, the server, the room and the address to join."""

from contextlib import suppress

from chasemat.core.errors import ChaseError
from chasemat.phones import addresses
from chasemat.phones.room import Room
from chasemat.phones.seats import Seats
from chasemat.phones.server import Server


class Phones:
    def __init__(self, host: str = "", port: int | None = None) -> None:
        """By default it listens where it last did. Raises ChaseError if it cannot."""
        self.seats = seats = Seats()
        self.notice, network = seats.notice, seats.network
        first = addresses.listen(
            host or addresses.usual_host(network.host), network.port if port is None else port
        )
        sockets, (bound, bound_port) = [first], first.getsockname()[:2]
        if not host and bound != addresses.LOOPBACK:
            with suppress(ChaseError):  # it is only for a tunnel
                sockets.append(addresses.listen(addresses.LOOPBACK, bound_port))
        self._origin = addresses.origin_of(first)
        seats.network = network.replace(port=port or network.port)
        try:
            seats.store()
        except ChaseError as problem:
            self.notice = str(problem)
        self.room = Room(seats)
        self.server = Server(self.room, sockets)

    @property
    def address(self) -> str:
        """For those in the room."""
        return f"{self._origin}/{self.seats.code}/"

    @property
    def public_address(self) -> str:
        """Through the GM's tunnel, if there is one."""
        public = self.seats.network.public
        return public and f"{public}/{self.seats.code}/"

    @property
    def address_to_show(self) -> str:
        only_here = addresses.name_in(self._origin) == addresses.LOOPBACK
        return (only_here and self.public_address) or self.address

    def close(self) -> None:
        self.server.close()
