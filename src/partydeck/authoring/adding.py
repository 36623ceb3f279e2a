"""Adds the rows of an uploaded table to a deck that is there already."""

import secrets
from pathlib import Path
from tempfile import TemporaryDirectory

from partydeck.authoring.columns import Fields
from partydeck.authoring.editing import DeckText
from partydeck.authoring.importing import import_table
from partydeck.authoring.projects import glance, is_shipped
from partydeck.authoring.saving import Source
from partydeck.content.problems import Report


def read_table(data: bytes, deck: Path, encoding: str | None, report: Report) -> DeckText | None:
    """The table as a deck of its own, or None if it has errors. Raises UsageError."""
    with TemporaryDirectory() as scratch:
        (table := Path(scratch, "table")).write_bytes(data)
        # Beside the deck, so that it is checked with that game's fonts and art.
        out = Path(scratch if is_shipped(deck) else deck.parent, f".partydeck-{secrets.token_hex(4)}.yaml")
        try:
            import_table(table, glance(deck).kind, out, encoding, report)
            return None if report.has_errors else DeckText(Source.read(out).text)
        finally:
            out.unlink(missing_ok=True)


def with_table(deck: DeckText, table: DeckText) -> DeckText:
    """A custom deck with no cards and no layout as yet takes its fields from the table's columns."""
    if "fields" in table.head and not len(deck) and "layout" not in deck.head:
        return table.titled(deck.head.get("title", table.head["title"]))
    return deck.added(len(deck), [table.card(index) for index in range(len(table))])


def headings(kind: str) -> list[str]:
    """For a table of a built-in kind of card."""
    fields = Fields.of(kind)
    return [*fields.plain, *fields.of_effects]
