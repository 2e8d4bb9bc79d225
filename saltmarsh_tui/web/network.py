"""The port to listen on, and the addresses by which a tablet can find it."""

import errno
import socket
from contextlib import suppress
from ipaddress import IPv4Address

from engine.errors import Refusal
from saltmarsh_tui.web.links import last_port

LOOPBACK = "127.0.0.1"


def listen(port: int, *, lan: bool) -> socket.socket:
    """0 takes any free port, and the last one if it can, so that the links stay the same."""
    if not port and (last := last_port()):
        with suppress(Refusal):
            return listen(last, lan=lan)
    try:
        return socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"Port {port} is already in use. Stop what is using it, or choose another with --port."
            ) from error
        raise Refusal(f"Port {port} cannot be used: {error.strerror}. Choose another with --port.") from error


def lan_addresses() -> list[str]:
    """Read from this computer's own interfaces, the likeliest to be a home network first."""
    import psutil

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        each.address
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET and not IPv4Address(each.address).is_loopback
    ]
    return sorted(found, key=lambda at: (IPv4Address(at).is_link_local, not at.startswith("192.168."), at[:3] != "10."))
