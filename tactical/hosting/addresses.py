"""Where a host listens, and what a guest types to get there."""

import errno
import os
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

from tactical.files.finding import FileError

THIS_COMPUTER = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
DEFAULT_PORT = 2822
HIGHEST_PORT = 65535


class Address(NamedTuple):
    number: str
    adapter: str


def parse_address(written: str) -> IPv4Address | IPv6Address:
    """Raises ValueError. A blank is refused, since a socket would take it for every address."""
    bare = written.strip().removeprefix("[").removesuffix("]")
    return ip_address(THIS_COMPUTER if bare.lower() == "localhost" else bare)


def network_addresses() -> list[Address]:
    """This computer's IPv4 addresses that another might reach."""
    import ifaddr

    found = [
        Address(ip.ip, each.nice_name) for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)
    ]
    return [each for each in found if not ((ip := ip_address(each.number)).is_loopback or ip.is_link_local)]


class Listener:
    """An open port. It is opened before anything else, so that a port which is taken leaves no save behind."""

    def __init__(self, address: str = THIS_COMPUTER, port: int = DEFAULT_PORT) -> None:
        self.address = parse_address(address)
        family = socket.AF_INET if self.address.version == 4 else socket.AF_INET6
        both = family == socket.AF_INET6 and self.address.is_unspecified
        try:
            self.socket = socket.create_server((str(self.address), port), family=family, dualstack_ipv6=both)
        except (OSError, ValueError) as error:
            raise FileError(f"Cannot listen on {self.address}, port {port}: {_why(error)}") from None
        self.port: int = self.socket.getsockname()[1]
        self._name = str(self.address)
        if self.address.is_unspecified:
            self._name = next((each.number for each in network_addresses()), THIS_COMPUTER)

    def command(self, code: str) -> str:
        """With compression, which shrinks a battle's frames many times over."""
        return f"ssh -C -p {self.port} {code}@{self._name}"

    @property
    def options(self) -> list[str]:
        """Those with which `tactical host` listens here again."""
        return ["--listen", str(self.address), "--port", str(self.port)]


def _why(error: OSError | ValueError) -> str:
    number = error.errno if isinstance(error, OSError) else None
    if number == errno.EADDRINUSE:
        return "that port is taken. Choose another, or 0 for any that is free."
    if number == errno.EADDRNOTAVAIL:
        return f"this computer has no such address. Behind a router, listen on its LAN address or {EVERY_ADDRESS}."
    return f"{os.strerror(number) if number and number > 0 else error}."
