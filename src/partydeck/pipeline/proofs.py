"""From paths to checked, composed games."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from partydeck.content.finding import load, locate
from partydeck.content.problems import Problem, Report
from partydeck.printing.proof import Proof, compose_game

AnyPath = str | os.PathLike[str]


class ContentError(Exception):
    """The content has errors, so nothing was written. `problems` has them all, and the warnings."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


@dataclass(frozen=True)
class Source:
    # A game's folder, or a file.
    path: Path
    proof: Proof

    @property
    def is_one_deck(self) -> bool:
        return self.path.is_file() and [deck.name for deck in self.proof.game.decks] == [self.path.stem]

    @property
    def name(self) -> str:
        return self.path.stem if self.is_one_deck else self.proof.game.name or ""


def sources(paths: Iterable[AnyPath], report: Report) -> list[Source]:
    return [
        Source(path, compose_game(game, report)) for path in locate(paths) for game in load([path], report)
    ]
