"""Follows a layout to those that it extends."""

from partydeck.content import limits
from partydeck.content.conform import respelt
from partydeck.content.decks import DECKS
from partydeck.content.folder import Folder
from partydeck.content.layouts import Layout, read_layout
from partydeck.content.nodes import Fields, Text
from partydeck.content.problems import Report, quoted
from partydeck.content.shipped import built_in_folder


def load_layout(name: Text, files: Folder, report: Report) -> Layout | None:
    """The name is that of a file, or of a kind of deck for its built-in layout."""
    chain: list[Fields] = []
    while name:
        if kind := DECKS.get(respelt(name, DECKS)):
            name, files = Text.at(name.place, kind.layout), Folder(built_in_folder(kind.rules), report)
        root = files.read(name, ["layout"])
        if root is None or root.broken:
            return None
        if len(chain) == limits.LAYOUT_DEPTH or any(root.place == other.place for other in chain):
            message = f"{quoted(name)} extends itself, or is over {limits.LAYOUT_DEPTH} layouts deep"
            report.error(name.place, f"{message}; extend another, or remove this line")
            return None
        chain.insert(0, root)
        name = root.text("extends")
    return read_layout(chain, report)
