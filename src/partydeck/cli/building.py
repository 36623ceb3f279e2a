"""`check` and `build`."""

import json
import time
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from partydeck import pipeline
from partydeck.cli.console import Paths, announced, progress_bar, show, tally
from partydeck.content.problems import UsageError, counted
from partydeck.printing.paper import RULER, Paper
from partydeck.printing.sheets import Sheets


def check(
    paths: Paths = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the problems as JSON.")] = False,
) -> None:
    """Find every mistake in a game or deck, before it costs any card stock."""
    problems = pipeline.check(*announced(paths))
    failed = any(problem.severity == "error" for problem in problems)
    if as_json:
        print(json.dumps({"ok": not failed, "problems": [asdict(problem) for problem in problems]}, indent=2))
    else:
        show(problems)
        print(tally(problems) if problems else "No problems found.")
    raise typer.Exit(int(failed))


def build(
    paths: Paths = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the PDFs.")] = Path("build"),
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The paper in your printer.")] = Paper.A4,
    sheets: Annotated[
        Sheets,
        typer.Option(
            case_sensitive=False,
            help="duplex: fronts and backs, to print on both sides. fronts: no backs. "
            "single: a face a page with bleed, for a print shop.",
        ),
    ] = Sheets.DUPLEX,
    watch: Annotated[bool, typer.Option("--watch", help="Build again whenever a file is saved.")] = False,
) -> None:
    """Check, then write the cards, board, pieces and rulebook as PDFs."""
    paths = announced(paths)
    if not watch:
        raise typer.Exit(_build(paths, out, paper, sheets))
    from partydeck.authoring.watching import saves

    for _ in saves(paths):
        try:
            _build(paths, out, paper, sheets)
        except UsageError as error:
            print(f"error: {error}")
        print(f"\n{time.strftime('%H:%M:%S')} Waiting for a save. Press Ctrl-C to stop.\n", flush=True)


def _build(paths: list[Path], out: Path, paper: Paper, sheets: Sheets) -> int:
    try:
        with progress_bar(lambda path, *_: f"Writing {path}") as progress:
            built = pipeline.build(*paths, out=out, paper=paper, sheets=sheets, progress=progress)
    except pipeline.ContentError as error:
        show(error.problems)
        print(tally(error.problems), "Nothing was written.")
        return 1
    show(built.warnings)
    print(f"\nWrote {counted(len(built.files), 'file')}:")
    for file in built.files:
        print(f"\n  {file.path}  ({counted(file.sheets, 'sheet')})\n    {file.advice}")
    print('\nPrint at actual size (100%), never "fit to page".')
    if sheets is not Sheets.SINGLE:
        print(f"Try one sheet on plain paper first: the ruler in its margin must measure {RULER} mm.")
    return 0
