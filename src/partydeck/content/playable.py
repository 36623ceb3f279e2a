"""From what can be printed to what can be played: a whole game, with its options settled."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from pathlib import Path

from partydeck.content.board_checks import check_board
from partydeck.content.conform import respelt
from partydeck.content.decks import DECKS
from partydeck.content.game import BOARDS, Game, home_of, load_file, load_game
from partydeck.content.options import UNCHANGED, Changes, Options, StarOptions
from partydeck.content.problems import Report, UsageError, quoted, suggestion
from partydeck.content.schemas import schema
from partydeck.content.shipped import NO_RULES, shipped
from partydeck.content.templates import FLAGS


def load_playable(path: Path, report: Report, changes: Changes = UNCHANGED) -> Game | None:
    """A deck that a game lists stands for that game. The built-in game lends a missing board or deck."""
    game = load_game(path, report, changes) if path.is_dir() else load_file(path, report, changes)
    if game and game.name and path.is_file() and (home := home_of(path)):
        game = load_game(home, report, changes)
    if game is None or report.has_errors:
        return None
    if game.rules == NO_RULES:
        raise UsageError(f"{path.name} has no rules that partydeck can play; print it with partydeck build")
    game = replace(game, decks=tuple(deck for deck in game.decks if DECKS[deck.kind].rules == game.rules))
    lacking = {kind for kind, deck in DECKS.items() if deck.rules == game.rules}
    lacking -= {deck.kind for deck in game.decks}
    # A game with a board of its own may mean to do without a deck, and `check` has warned of that.
    if game.board or not (lacking or BOARDS[game.rules]):
        return game
    built_in = load_game(shipped("content") / game.rules, report, changes)
    if built_in is None:
        return None
    lent = tuple(replace(deck, theme=game.theme) for deck in built_in.decks if deck.kind in lacking)
    return replace(game, board=built_in.board, decks=game.decks + lent)


def mixed(game: Game, others: Sequence[Game]) -> Game:
    """With the decks of these others shuffled in."""
    for other in others:
        if other.rules != game.rules:
            use = "only for printing" if other.rules == NO_RULES else f"for {other.rules}"
            raise UsageError(
                f"{quoted(other.decks[0].title)} is {use}, and cannot be mixed into {game.rules}"
            )
    decks = (deck for other in others for deck in other.decks if DECKS[deck.kind].rules == game.rules)
    return replace(game, decks=(*game.decks, *decks))


def with_options(game: Game, typed: Mapping[str, str]) -> Game:
    """Options are read as they would be in `game.yaml`, and held to the same limits."""
    known = [option.name for option in fields(game.options)]
    changes = {}
    for typed_name, text in typed.items():
        name = respelt(typed_name.strip(), known)
        if name not in known:
            raise UsageError(f"{game.rules} has no option {quoted(name)}; {suggestion(name, known)}")
        changes[name] = _value(game, name, text.strip())
    options: Options = replace(game.options, **changes)  # type: ignore[arg-type]
    if game.board and "die" in changes:
        check_board(game.board, options, report := Report())
        if report.has_errors:
            raise UsageError(f"that die does not suit the board: {report.problems[0].message}")
    return replace(game, options=options)


def option_range(name: str) -> range | None:
    """None for an option that is on or off."""
    rule = schema("game")["properties"]["options"]["properties"][name]
    return range(rule["minimum"], rule["maximum"] + 1) if rule["type"] == "integer" else None


def _value(game: Game, name: str, text: str) -> bool | int:
    allowed = option_range(name)
    if allowed and (game.rules, name) == ("star-party", "max_players"):
        # There are only so many pawns.
        allowed = range(allowed.start, StarOptions.max_players + 1)
    if allowed is None and text.lower() in FLAGS:
        return FLAGS[text.lower()]
    if allowed and text in map(str, allowed):
        return int(text)
    wanted = f"a whole number from {allowed[0]} to {allowed[-1]}" if allowed else "true or false"
    raise UsageError(f"the option '{name}' cannot be {quoted(text)}; write {wanted}")
