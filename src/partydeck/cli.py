"""The command line: arguments and output only."""

import gc
import io
import json
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from partydeck import pipeline
from partydeck.content.conform import respelt
from partydeck.content.finding import load, locate
from partydeck.content.playable import load_playable, mixed, with_options
from partydeck.content.problems import Problem, Report, UsageError, counted, suggestion
from partydeck.content.schemas import DECK_KINDS
from partydeck.content.shipped import shipped
from partydeck.printing.paper import RULER, Paper
from partydeck.printing.sheets import Sheets

app = typer.Typer(
    help="Write a party game in YAML, check it, print the whole box, and play it.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[PATH]...",
        help="A game's folder, a folder of games, a deck file, or party-and-co, star-party or headphones. "
        "With none: the game or the content folder where you are, else the built-in games.",
        show_default=False,
    ),
]


@app.command()
def check(
    paths: Paths = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the problems as JSON.")] = False,
) -> None:
    """Find every mistake in a game or deck, before it costs any card stock."""
    problems = pipeline.check(*_announced(paths))
    failed = any(problem.severity == "error" for problem in problems)
    if as_json:
        print(json.dumps({"ok": not failed, "problems": [asdict(problem) for problem in problems]}, indent=2))
    else:
        _show(problems)
        print(_tally(problems) if problems else "No problems found.")
    raise typer.Exit(int(failed))


@app.command()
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
    paths = _announced(paths)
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
        with _progress(lambda path, *_: f"Writing {path}") as progress:
            built = pipeline.build(*paths, out=out, paper=paper, sheets=sheets, progress=progress)
    except pipeline.ContentError as error:
        _show(error.problems)
        print(_tally(error.problems), "Nothing was written.")
        return 1
    _show(built.warnings)
    print(f"\nWrote {counted(len(built.files), 'file')}:")
    for file in built.files:
        print(f"\n  {file.path}  ({counted(file.sheets, 'sheet')})\n    {file.advice}")
    print('\nPrint at actual size (100%), never "fit to page".')
    if sheets is not Sheets.SINGLE:
        print(f"Try one sheet on plain paper first: the ruler in its margin must measure {RULER} mm.")
    return 0


@app.command()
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


@app.command("import")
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
    _show(report.problems)
    if report.has_errors:
        print(_tally(report.problems), "Nothing was written.")
        raise typer.Exit(1)
    print(f"Wrote {counted(cards, 'card')} to {out}.")


class Bot(StrEnum):
    SKILLED = "skilled"
    RANDOM = "random"


@app.command()
def simulate(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A game's folder, a deck file, or a built-in game's name.")
    ],
    players: Annotated[int, typer.Option(min=1, max=99, metavar="N", help="For Party & Co, the teams.")],
    more: Annotated[
        list[Path] | None, typer.Argument(metavar="[DECK]...", help="Decks to mix in.", show_default=False)
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, metavar="N", help="How many to play.")] = 2000,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same figures.")] = 0,
    bot: Annotated[Bot, typer.Option(case_sensitive=False, help="Who plays.")] = Bot.SKILLED,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="In place of an option in game.yaml. May be repeated."),
    ] = None,
    success: Annotated[
        int, typer.Option(min=1, max=100, metavar="PERCENT", help="The tests that a Party & Co team passes.")
    ] = 60,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=60, metavar="N", help="Processes to use. Default: one a core.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Have bots play a game many times: is it fair, how long is it, and does every card count?"""
    from partydeck.simulation import run

    if len(found := locate([path])) > 1:
        raise UsageError(f"{path} holds {len(found)} games; name one of them, such as {found[0]}")
    report = Report()
    game, others = load_playable(found[0], report), load(more, report) if more else []
    for problem in report.problems:
        print(problem, file=sys.stderr if as_json else sys.stdout)
    if game is None or report.has_errors:
        raise typer.Exit(1)
    typed = {name: value for name, _, value in (each.partition("=") for each in option or ())}
    with _progress(lambda _, done, total: f"Played {done * 10 // total * 10}%") as progress:
        simulation = run.simulate(
            with_options(mixed(game, others), typed),
            players,
            games,
            seed=seed,
            bot=bot,
            success=success / 100,
            jobs=jobs or min(os.cpu_count() or 1, 60),
            progress=lambda done: progress("Playing", done, games),
        )
    if as_json:
        print(json.dumps(asdict(simulation.figures) | {"warnings": simulation.warnings}, indent=2))
    else:
        print(*run.lines(simulation), sep="\n")


@app.command()
def play(
    paths: Paths = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let in phones on your network.")] = False,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Listen on this one address of this computer.")
    ] = None,
    port: Annotated[int, typer.Option(min=1, max=65535, metavar="N", help="The port to listen on.")] = 8501,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where games are saved. Default: your data folder.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Play in the browser: on one screen, or on everyone's phones."""
    if lan and host:
        raise UsageError("give --lan or --host, not both")
    own = [path for path in _announced(paths) if path.resolve().parent != shipped("content")]
    problems = pipeline.check(*own) if own else []
    _show(problems)
    if any(problem.severity == "error" for problem in problems):
        print(_tally(problems))
        raise typer.Exit(1)
    from partydeck.viewer.launch import launch

    # A server, unlike a build, lives long and makes garbage.
    gc.set_threshold(10_000, 10, 10)
    launch(own, "0.0.0.0" if lan else host or "127.0.0.1", port, data, browse=not no_browser)


def _announced(paths: list[Path] | None) -> list[Path]:
    """Says what was found, so that nobody takes the built-in games' all-clear for their own deck's."""
    found = locate(paths or ())
    print("Checking", ", ".join(path.resolve().name for path in found), file=sys.stderr)
    nearby = [] if paths or Path.cwd() in found else sorted(Path().glob("*.y*ml"))
    if nearby:
        print(f"{nearby[0]} is not among them. To use it, put its name after the command.", file=sys.stderr)
    return found


def _show(problems: Sequence[Problem]) -> None:
    for problem in problems:
        print(problem)


def _tally(problems: Sequence[Problem]) -> str:
    errors = sum(problem.severity == "error" for problem in problems)
    counts = (errors, "error"), (len(problems) - errors, "warning")
    return " and ".join(counted(*count) for count in counts if count[0]) + "."


@contextmanager
def _progress(line: Callable[[object, int, int], str]) -> Iterator[Callable[[object, int, int], None]]:
    """Takes what is under way, how much is done, and of how much. A terminal gets a bar; a log, lines."""
    if not sys.stderr.isatty():
        written = set()

        def log(what: object, done: int, total: int) -> None:
            if (text := line(what, done, total)) not in written:
                written.add(text)
                print(text, file=sys.stderr)

        yield log
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = BarColumn(), TaskProgressColumn(), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Checking", total=None)
        yield lambda what, done, total: bar.update(task, description=str(what), completed=done, total=total)


def main() -> None:
    # A large deck is a great many small objects that all stay alive; looking them over finds nothing.
    gc.set_threshold(200_000, 100, 100)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Messages quote text that a console may lack.
    try:
        app(prog_name="partydeck")
    except UsageError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
