"""`new` and `import`."""

from pathlib import Path
from typing import Annotated

import typer

from partydeck.cli.console import show, tally
from partydeck.content.conform import respelt
from partydeck.content.problems import Report, UsageError, counted, suggestion
from partydeck.content.schemas import DECK_KINDS


def new(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to put the game.")],
    built_in: Annotated[
        str | None,
        typer.Option("--from", metavar="GAME", help="Copy all of party-and-co, star-party or headphones."),
    ] = None,
) -> None:
    """Start a game of your own: a small one to add cards to, or a copy of a built-in one."""
    from partydeck.authoring.new import new_game

    print("Wrote", *new_game(folder, built_in), sep="\n  ")
    print("\nChange them in any text editor. Then give the folder to partydeck build, or to partydeck play.")


def import_(
    table: Annotated[Path, typer.Argument(metavar="TABLE", help="CSV, tab-separated text or XLSX.")],
    kind: Annotated[str, typer.Option("--kind", metavar="KIND", help=f"One of {', '.join(DECK_KINDS)}.")],
    out: Annotated[Path, typer.Option(metavar="DECK.yaml", help="The deck file to write.")],
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="For text that is neither Unicode nor Windows-1252.")
    ] = None,
) -> None:
    """Turn a spreadsheet, with a row for each card, into a deck file."""
    from partydeck.authoring.importing import import_table

    if (kind := respelt(kind, DECK_KINDS)) not in DECK_KINDS:
        raise UsageError(f"there is no kind of deck called {kind}; {suggestion(kind, DECK_KINDS)}")
    cards = import_table(table, kind, out, encoding, report := Report())
    show(report.problems)
    if report.has_errors:
        print(tally(report.problems), "Nothing was written.")
        raise typer.Exit(1)
    print(f"Wrote {counted(cards, 'card')} to {out}.")
