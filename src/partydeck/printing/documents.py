"""Which PDFs make up a game, and how each is to be printed."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from partydeck.printing.faces import Faces
from partydeck.printing.marks import Page
from partydeck.printing.paper import Paper, on_paper
from partydeck.printing.proof import Proof
from partydeck.printing.sheets import SHOP_BLEED, Sheets, home_pages, shop_pages
from partydeck.printing.tiles import plan_tiles, tile_pages, whole_page


@dataclass(frozen=True)
class Document:
    # Inside the output folder.
    path: Path
    title: str
    pages: list[Page]
    two_sided: bool
    advice: str

    @property
    def sheets(self) -> int:
        return math.ceil(len(self.pages) / 2) if self.two_sided else len(self.pages)


def documents(proof: Proof, paper: Paper, sheets: Sheets) -> Iterator[Document]:
    folder, game = Path(proof.game.name or ""), proof.game.theme.facts["game"]
    for faces in proof.decks:
        yield _deck(faces, folder, paper, sheets)
    if board := proof.board:
        plan = plan_tiles(board, paper.sheet)
        advice = (
            f"Card stock, one side. Trim the tiles and lay them {plan.across} across, "
            "each up to the dashed line of the one before."
        )
        yield Document(folder / f"board-{paper}.pdf", game, tile_pages(board, plan), False, advice)
        advice = f"Only for a print shop: the board in one piece, {board.width:g} x {board.height:g} mm."
        yield Document(folder / "board-full-size.pdf", game, [whole_page(board)], False, advice)
    if proof.pieces:
        pages = on_paper(proof.pieces, paper.sheet, ruler=True)
        advice = "Card stock, one side. The sheets say how to cut and fold."
        yield Document(folder / f"pieces-{paper}.pdf", game, pages, False, advice)
    if proof.rulebook:
        pages = on_paper(proof.rulebook, paper.sheet, ruler=False)
        yield Document(folder / f"rulebook-{paper}.pdf", game, pages, True, "Plain paper, both sides.")


def _deck(faces: Faces, folder: Path, paper: Paper, sheets: Sheets) -> Document:
    deck = faces.deck
    cards = f"{deck.size:,} card{'s' * (deck.size != 1)}"
    if sheets is Sheets.SINGLE:
        size = f"{faces.backs[0].width:g} x {faces.backs[0].height:g} mm with {SHOP_BLEED:.1f} mm of bleed"
        advice = f"{cards} for a print shop: each front, then its back, {size}."
        return Document(folder / f"{deck.name}-single.pdf", deck.title, shop_pages(faces), True, advice)
    duplex = sheets is Sheets.DUPLEX
    advice = f"{cards}. Card stock, {'both sides, flip on the long edge' if duplex else 'one side'}."
    pages = home_pages(faces, paper.sheet, backs=duplex)
    return Document(folder / f"{deck.name}-{paper}-{sheets}.pdf", deck.title, pages, duplex, advice)
