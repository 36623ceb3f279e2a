"""On a server's PYTHONPATH, this notes each address that it uses, and blocks all but loopback."""

import os
import sys
from ipaddress import ip_address
from pathlib import Path

_WITH_A_SOCKET = ("socket.bind", "socket.connect", "socket.sendto")
_WITH_A_NAME = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")


def _is_loopback(host):
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _watch(event, arguments):
    if event in _WITH_A_NAME:
        host = arguments[0]
    elif event in _WITH_A_SOCKET and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    allowed = _is_loopback(host)
    with Path(os.environ["PARTYDECK_ADDRESS_LOG"]).open("a", encoding="utf-8") as log:
        log.write(f"{'allowed' if allowed else 'blocked'} {event} {host}\n")
    if not allowed:
        raise PermissionError(f"{host} is not this computer")


sys.addaudithook(_watch)
