"""`simulate` and `play`."""

import gc
import json
import os
import sys
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from partydeck import pipeline
from partydeck.cli.console import Paths, announced, progress_bar, show, tally
from partydeck.content.finding import load, locate
from partydeck.content.playable import load_playable, mixed, with_options
from partydeck.content.problems import Report, UsageError
from partydeck.content.shipped import shipped


class Bot(StrEnum):
    SKILLED = "skilled"
    RANDOM = "random"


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
    with progress_bar(lambda _, done, total: f"Played {done * 10 // total * 10}%") as progress:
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
    """Play in the browser, on one screen or on everyone's phones, and make cards in its workshop."""
    if lan and host:
        raise UsageError("give --lan or --host, not both")
    own = [
        path
        for path in (announced(paths) if paths else locate(()))
        if path.resolve().parent != shipped("content")
    ]
    problems = pipeline.check(*own) if own else []
    show(problems)
    if any(problem.severity == "error" for problem in problems):
        if paths:
            print(tally(problems), "To mend that in the workshop, run partydeck play alone in its folder.")
            raise typer.Exit(1)
        print(tally(problems), "You can mend that in the workshop.\n")
    from partydeck.viewer.launch import launch

    # A server, unlike a build, lives long and makes garbage.
    gc.set_threshold(10_000, 10, 10)
    launch(own, "0.0.0.0" if lan else host or "127.0.0.1", port, data, browse=not no_browser)
