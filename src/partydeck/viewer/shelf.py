"""The games and decks that a server offers: the user's, then the built-in ones."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from partydeck.content.cards import Deck
from partydeck.content.decks import DECKS
from partydeck.content.game import Game, home_of, load_file
from partydeck.content.options import Changes
from partydeck.content.playable import load_playable
from partydeck.content.problems import Report, UsageError
from partydeck.content.shipped import GAMES, shipped
from partydeck.scenes.cover import cover


@dataclass(frozen=True)
class Offer:
    path: Path
    game: Game

    @property
    def title(self) -> str:
        return str(self.game.theme.facts["game"])

    @cached_property
    def cover(self) -> str:
        return cover(self.game, Report())


@dataclass(frozen=True)
class Shelf:
    offers: tuple[Offer, ...]
    # Decks that belong to no game, by file.
    loose: dict[Path, Deck]

    @classmethod
    def of(cls, paths: Sequence[Path]) -> Self:
        """Takes the games' folders and the files that `locate` finds. Raises UsageError."""
        folders, loose, report = [], {}, Report()
        for path in paths:
            game = None if path.is_dir() else load_file(path, report)
            if game and game.name is None:
                loose[path.resolve()] = game.decks[0]
            elif folder := path if path.is_dir() else home_of(path):
                folders.append(folder.resolve())
        folders += [shipped("content") / name for name in GAMES]
        return cls(tuple(Offer(path, _playable(path, {})) for path in dict.fromkeys(folders)), loose)

    def decks_for(self, offer: Offer) -> dict[Path, Deck]:
        """Every deck with the same rules, by file."""
        every = {_file(deck): deck for each in (offer, *self.offers) for deck in each.game.decks} | self.loose
        return {path: deck for path, deck in every.items() if DECKS[deck.kind].rules == offer.game.rules}

    def usual_decks(self, offer: Offer) -> list[Path]:
        own = {_file(deck) for deck in offer.game.decks}
        return [path for path in self.decks_for(offer) if path in own or path in self.loose]

    def fresh(self, offer: Offer, decks: Collection[Path], changes: Changes) -> Game:
        """Read again, with any edits made since the server started. Raises UsageError."""
        if not decks:
            raise UsageError("choose at least one deck")
        game, report = _playable(offer.path, changes), Report()
        own = {_file(deck): deck for deck in game.decks}
        others = [load_file(path, report, changes) for path in decks if path not in own]
        _insist(report)
        chosen = [own[path] for path in decks if path in own] + [each.decks[0] for each in others if each]
        return replace(game, decks=tuple(chosen))


def _file(deck: Deck) -> Path:
    return Path(deck.place.file).resolve()


def _playable(path: Path, changes: Changes) -> Game:
    game = load_playable(path, report := Report(), changes)
    _insist(report)
    assert game, "a game that cannot be loaded has errors"
    if game.rulebook:
        return game
    return replace(game, rulebook=_playable(shipped("content") / game.rules, {}).rulebook)


def _insist(report: Report) -> None:
    for problem in report.problems:
        if problem.severity == "error":
            raise UsageError(f"{Path(problem.file).name}, line {problem.line}: {problem.message}")
