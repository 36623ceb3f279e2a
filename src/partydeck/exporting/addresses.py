"""The web address where someone will put a deck's images. It is only written down, never opened."""

import re
from urllib.parse import quote, urlsplit

from partydeck.content.problems import UsageError, one_line, quoted

_EXAMPLE = "https://example.org/cards"
_HOST = re.compile(r"(?:[\w.-]+|\[[0-9a-f:.]+\])(?::[0-9]{1,5})?")
_BARE_PERCENT = re.compile("%(?![0-9A-Fa-f]{2})")


def folder_address(typed: str) -> str:
    """The address, quoted where it was not yet, and ready for a file's name to follow."""
    typed = typed.strip()
    shown = one_line(quoted(typed))
    unusable = UsageError(f"{shown} is not the web address of a folder; write it in full, like {_EXAMPLE}")
    try:
        parts = urlsplit(typed)
        if "@" in parts.netloc:
            raise UsageError("every player could read a name or password in the address; leave it out")
        host = parts.netloc.lower().encode("idna").decode()
        path = quote(_BARE_PERCENT.sub("%25", parts.path.rstrip("/")), safe="/%:@+,=~")
    except ValueError as error:
        raise unusable from error
    if parts.scheme not in ("http", "https") or not _HOST.fullmatch(host):
        raise unusable
    if parts.query or parts.fragment or path.lower().endswith((".png", ".jpg", ".html")):
        raise UsageError(
            f"{shown} leads to a page or a file, so an image's name cannot follow it; "
            f"give the address of the folder, without any ? or #, like {_EXAMPLE}"
        )
    return f"{parts.scheme}://{host}{path}/"
