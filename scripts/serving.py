"""A real server on loopback, and a real browser, for the scripts that need them."""

import re
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

_BROWSERS = "chromium", "chromium-browser", "google-chrome"
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


class Served(NamedTuple):
    pid: int
    port: int
    owner_url: str


@contextmanager
def serving(data: Path | str, folder: Path | None = None) -> Iterator[Served]:
    """`folder` is where it is started, and so where its workshop keeps decks."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    play = [
        sys.executable,
        "-m",
        "partydeck",
        "play",
        "--no-browser",
        "--port",
        str(port),
        "--data",
        str(data),
    ]
    with subprocess.Popen(play, stdout=subprocess.PIPE, text=True, cwd=folder or data) as server:
        try:
            said = "".join(takewhile(lambda line: "Ctrl-C" not in line, server.stdout or ()))
            if not (address := re.search(r"http\S+owner=\S+", said)):
                sys.exit("The server did not start.")
            # It prints that just before it listens.
            time.sleep(1)
            yield Served(server.pid, port, address[0])
        finally:
            server.kill()


@contextmanager
def chromium() -> Iterator[Browser]:
    path = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if not path:
        sys.exit(f"This needs one of these on PATH: {', '.join(_BROWSERS)}.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)
