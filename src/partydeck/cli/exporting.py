"""`export`."""

from pathlib import Path
from typing import Annotated

import typer

from partydeck.cli.console import Paths, announced, progress_bar, show, tally
from partydeck.exporting.targets import Target
from partydeck.pipeline import ContentError


def export(
    to: Annotated[
        Target, typer.Option(metavar="TARGET", case_sensitive=False, help=f"One of {', '.join(Target)}.")
    ],
    paths: Paths = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the exports.")] = Path("build"),
    hosted_at: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            help="For Tabletop Simulator: the web address of the folder where you will put the images. "
            "Without it, only this computer can show them.",
        ),
    ] = None,
) -> None:
    """Check, then write the cards as pictures for a card printer or Tabletop Simulator."""
    from partydeck.exporting import run

    paths = announced(paths)
    try:
        with progress_bar(lambda _, done, total: f"Drawing: {done * 10 // total * 10}%") as progress:
            exported = run.export(*paths, to=to, out=out, address=hosted_at, progress=progress)
    except ContentError as error:
        show(error.problems)
        print(tally(error.problems), "Nothing was written.")
        raise typer.Exit(1) from error
    show(exported.warnings)
    for folder in exported.folders:
        print(f"\nWrote {folder.path}")
        for step in folder.advice:
            print(f"  {step}")
