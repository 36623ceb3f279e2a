"""A real server on loopback, and a real browser, for the scripts that need them."""

import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

_BROWSERS = "chromium", "chromium-browser", "google-chrome"
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def serving(data: Path | str) -> Iterator[tuple[int, int]]:
    """Gives the server's process id and port."""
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
    with subprocess.Popen(play, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not any("Ctrl-C" in line for line in server.stdout or ()):
                sys.exit("The server did not start.")
            # It prints that just before it listens.
            time.sleep(1)
            yield server.pid, port
        finally:
            server.kill()


@contextmanager
def chromium() -> Iterator[Browser]:
    path = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if not path:
        sys.exit(f"This needs one of these on PATH: {', '.join(_BROWSERS)}.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)
