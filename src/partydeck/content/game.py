"""A whole game: its `game.yaml` and the files that it names, on top of the built-in game's theme."""

from dataclasses import dataclass, replace
from pathlib import Path

from partydeck.content.board_checks import check_board
from partydeck.content.boards import Board, read_board
from partydeck.content.cards import Deck
from partydeck.content.decks import DECKS, check_decks, read_deck
from partydeck.content.dress import built_in, read_dress, read_game_file
from partydeck.content.extending import load_layout
from partydeck.content.folder import GAME_FILE, Folder, relative_path
from partydeck.content.nodes import Fields
from partydeck.content.options import UNCHANGED, Changes, Options
from partydeck.content.pieces import Piece, read_pieces
from partydeck.content.problems import Place, Report, quoted
from partydeck.content.rulebook import Rulebook, read_rulebook
from partydeck.content.shipped import NO_RULES
from partydeck.content.theme import Theme
from partydeck.content.validation import read_checked

BOARDS = {"party-and-co": ["party-board"], "star-party": ["star-board"], "headphones": [], NO_RULES: []}


@dataclass(frozen=True)
class Game:
    # Of its folder; None for a deck that belongs to no game.
    name: str | None
    rules: str
    options: Options
    theme: Theme
    decks: tuple[Deck, ...]
    board: Board | None = None
    pieces: tuple[Piece, ...] = ()
    rulebook: Rulebook | None = None
    # False when a deck, a layout or a card was left out for its mistakes.
    decks_are_whole: bool = True


def load_game(folder: Path, report: Report, changes: Changes = UNCHANGED) -> Game | None:
    root = read_game_file(folder, report)
    if root is None:
        return None
    files = Folder(folder, report)
    game = _dressed(root, files, report, changes)
    kinds = [kind for kind, deck in DECKS.items() if deck.rules in (game.rules, NO_RULES)]
    decks: dict[str, Deck] = {}
    for name in root.entries("decks").texts():
        stem = relative_path(name).stem
        if stem.casefold() in decks:
            report.error(name.place, f"two decks are called {quoted(stem)}; remove or rename one")
        elif (deck := files.read(name, kinds)) is not None:
            decks[stem.casefold()] = _deck(deck, stem, game, files, report)
    whole = 0 < sum(bool(deck.whole and deck.layout) for deck in decks.values()) == len(root.entries("decks"))
    game = replace(game, decks=tuple(decks.values()), decks_are_whole=whole)
    if len(decks) == len(root.entries("decks")):
        check_decks(game.decks, game.options, report, alone=False)
    if (part := files.read(root.text("board"), BOARDS[game.rules])) and (board := read_board(part, report)):
        check_board(board, game.options, report)
        game = replace(game, board=board)
        if whole:
            _warn_of_missing_decks(board, game.decks, root.places["decks"], report)
    if part := files.read(root.text("pieces"), ["pieces"]):
        game = replace(game, pieces=read_pieces(part, game.theme, report))
    if part := files.read(root.text("rulebook"), ["rulebook"]):
        game = replace(game, rulebook=read_rulebook(part, report))
    if not report.has_errors:
        files.warn_of_unread()
    return game


def load_file(path: Path, report: Report, changes: Changes = UNCHANGED) -> Game | None:
    """A deck alone, in the look of the game that lists it. Any other part stands for its whole game."""
    root = read_checked(path, report)
    if root is None:
        return None
    home = home_of(path)
    if root["kind"] not in DECKS:
        if home:
            return load_game(home, report, changes)
        mend = f"name it in a {GAME_FILE} beside it" if root["kind"] != "game" else f"rename it {GAME_FILE}"
        report.error(root.places["kind"], f"a file of kind {root['kind']} is part of a game's folder; {mend}")
        return None
    rules = DECKS[root["kind"]].rules
    if home and _may_own(home, path, rules):
        owner, files = read_game_file(home, report), Folder(home, report)
        game = _dressed(owner, files, report, changes) if owner else None
    else:
        stock, files = built_in(rules, report), Folder(path.parent, report)
        game = Game(None, rules, *stock.changed(changes, path.parent), ()) if stock else None
    if game is None:
        return None
    decks = (_deck(root, path.stem, game, files, report),)
    check_decks(decks, game.options, report, alone=True)
    return replace(game, decks=decks)


def home_of(path: Path) -> Path | None:
    """The game's folder that a file lies in."""
    return next((parent for parent in path.resolve().parents if (parent / GAME_FILE).is_file()), None)


def _may_own(folder: Path, deck: Path, rules: str) -> bool:
    """A game that lists the deck does. So may an unreadable one beside it: better stop than misprint."""
    root = read_game_file(folder, Report())
    if root is None:
        return deck.resolve().parent == folder
    listed = {relative_path(name) for name in root.entries("decks").texts()}
    return rules in (root["rules"], NO_RULES) and deck.resolve().relative_to(folder) in listed


def _dressed(root: Fields, files: Folder, report: Report, changes: Changes) -> Game:
    """A game with its options and theme, and as yet no components."""
    options, theme = read_dress(root, files, report).changed(changes, files.path)
    return Game(files.path.resolve().name, root["rules"], options, theme, ())


def _deck(root: Fields, name: str, game: Game, files: Folder, report: Report) -> Deck:
    layout = load_layout(root, files, report)
    return read_deck(root, name, layout, game.theme, report)


def _warn_of_missing_decks(board: Board, decks: tuple[Deck, ...], place: Place, report: Report) -> None:
    needed = {"item-cards": board.one_way, "event-cards": board.of_type("event")}
    for kind in needed.keys() - {deck.kind for deck in decks}:
        if needed[kind]:
            report.warn(place, f"this board is played with {kind}, and no such deck is listed; add one")
