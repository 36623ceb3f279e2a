"""Remakes the pictures in docs/pictures from the real PDFs."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

import partydeck

ROOT = Path(__file__).resolve().parents[1]
TABLE = "#F4EFE6"
BLEED_POINTS = 9
# A deck and a page of its print-shop PDF, where fronts are even and backs are odd.
CARDS = [
    ("party-and-co/cards", 1),
    ("party-and-co/cards", 0),
    ("star-party/items", 1),
    ("star-party/items", 0),
    ("headphones/cards", 1),
    ("headphones/cards", 120),
    ("party-and-co/cards", 8),
    ("party-and-co/cards", 14),
    ("star-party/items", 118),
    ("star-party/events", 12),
    ("headphones/cards", 176),
    ("headphones/cards", 212),
]


def rendered(pdf: Path, page: int, height: int, crop: float = 0) -> Image.Image:
    face = pypdfium2.PdfDocument(pdf)[page]
    picture: Image.Image = face.render(
        scale=height / (face.get_height() - 2 * crop), crop=(crop,) * 4
    ).to_pil()
    return picture


def save_laid_out(pictures: list[Image.Image], across: int, radius: int, name: str) -> None:
    """In rows on a table, with rounded corners and a soft shadow."""
    gap, height = 28, pictures[0].height
    rows = [pictures[start : start + across] for start in range(0, len(pictures), across)]
    table = Image.new(
        "RGB", (sum(each.width + gap for each in rows[0]) + gap, (height + gap) * len(rows) + gap), TABLE
    )
    for number, row in enumerate(rows):
        x, y = gap, gap + number * (height + gap)
        for picture in row:
            shape = Image.new("L", picture.size)
            ImageDraw.Draw(shape).rounded_rectangle(
                (0, 0, picture.width - 1, picture.height - 1), radius, 255
            )
            shadow = Image.new("L", table.size)
            shadow.paste(90, (x + 2, y + 5), shape)
            table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(5)))
            table.paste(picture, (x, y), shape)
            x += picture.width + gap
    table.save(ROOT / "docs" / "pictures" / name, optimize=True)


def main(out: Path) -> None:
    partydeck.build(ROOT / "content", out=out, sheets="single")
    cards = [rendered(out / f"{deck}-single.pdf", page, 370, BLEED_POINTS) for deck, page in CARDS]
    save_laid_out(cards, 6, 14, "cards.png")
    boards = [rendered(out / game / "board-full-size.pdf", 0, 660) for game in ("party-and-co", "star-party")]
    save_laid_out(boards, 2, 6, "boards.png")
    partydeck.build(ROOT / "content", out=out, sheets="single", low_ink=True)
    # Drawn large and then reduced, since a renderer widens every line to a whole pixel.
    cards = [
        rendered(out / f"{deck}-single-low-ink.pdf", page, 1110, BLEED_POINTS + 1) for deck, page in CARDS
    ]
    save_laid_out([card.reduce(3) for card in cards], 6, 14, "low-ink.png")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
