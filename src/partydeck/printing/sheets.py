"""Places card faces on pages."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from partydeck.content.geometry import Box, Outline, polyline, rectangle, shift
from partydeck.printing.faces import Faces
from partydeck.printing.marks import BLACK, WHITE, Face, Mark, Page, Picture, Placed, Shape
from partydeck.printing.paper import HAIRLINE, Sheet, footer

SHOP_BLEED = 3.175
# How far the border colour runs past the outer cuts of a home sheet.
HOME_BLEED = 3
_CORNER_MARK = 1.5
_EDGE_MARK = 8


class Sheets(StrEnum):
    DUPLEX = "duplex"
    FRONTS = "fronts"
    SINGLE = "single"


def shop_pages(faces: Faces) -> list[Page]:
    """Each card's front, then its back, on a page as large as the card and its bleed."""
    return [_shop_page(face) for card in faces.printed() for face in card]


def _shop_page(face: Face) -> Page:
    trim = Box(SHOP_BLEED, SHOP_BLEED, face.width, face.height)
    whole = trim.grown(SHOP_BLEED)
    marks = Shape(rectangle(whole), face.border), Placed(face.picture, shift(trim.x, trim.y))
    return Page(whole.width, whole.height, marks, trim)


def home_pages(faces: Faces, sheet: Sheet, *, backs: bool) -> list[Page]:
    """Cards touch, so that one cut serves two. The grid is centred, so that it meets itself overleaf."""
    grid, slots = _grid(faces.backs[0], sheet)
    fronts, overleaf = zip(*faces.printed(), strict=True)
    starts = range(0, len(fronts), len(slots))
    pages = []
    underlays: dict[int, tuple[Picture, Picture]] = {}
    for number, start in enumerate(starts, 1):
        batch = fronts[start : start + len(slots)]
        used = slots[: len(batch)]
        ruler, room = footer(sheet, grid.grown(HOME_BLEED), f"Sheet {number} of {len(starts)}")
        if len(used) not in underlays:
            underlays[len(used)] = Picture((_borders(batch[0], used),)), _cut_marks(batch[0], used, room)
        borders, cuts = (Placed(picture, shift(0, 0)) for picture in underlays[len(used)])
        pages.append(Page(*sheet, (borders, *_cards(batch, used), cuts, ruler)))
        if backs:
            # Turning the sheet on its long edge swaps left and right.
            mirrored = [slot._replace(x=sheet.width - slot.right) for slot in used]
            marks = _borders(overleaf[0], mirrored), *_cards(overleaf[start : start + len(used)], mirrored)
            pages.append(Page(*sheet, marks))
    return pages


def _grid(card: Face, sheet: Sheet) -> tuple[Box, list[Box]]:
    area = sheet.printable
    across, down = int(area.width / card.width + 1e-9), int(area.height / card.height + 1e-9)
    grid = sheet.centred(across * card.width, down * card.height)
    return grid, [
        Box(grid.x + column * card.width, grid.y + row * card.height, card.width, card.height)
        for row in range(down)
        for column in range(across)
    ]


def _borders(face: Face, slots: Sequence[Box]) -> Shape:
    return Shape(tuple(step for slot in slots for step in rectangle(slot.grown(HOME_BLEED))), face.border)


def _cards(faces: Sequence[Face], slots: Sequence[Box]) -> Iterator[Mark]:
    cut = rectangle(faces[0].box)
    return (Placed(face.picture, shift(slot.x, slot.y), cut) for face, slot in zip(faces, slots, strict=True))


def _cut_marks(face: Face, slots: Sequence[Box], room: Box) -> Picture:
    """A cross on every corner, since the first cut takes the margin's marks with it."""
    corners = sorted(
        {(round(x, 3), round(y, 3)) for s in slots for x in (s.x, s.right) for y in (s.y, s.bottom)}
    )
    on_border: Outline = ()
    on_paper: Outline = ()
    for x, y in corners:
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            outward = not any(slot.holds(Box(x + dx, y + dy, 0, 0)) for slot in slots)
            near, far = (
                room.nearest((x + dx * reach, y + dy * reach))
                for reach in (HOME_BLEED if outward else _CORNER_MARK, _EDGE_MARK)
            )
            on_border += polyline((x, y), near)
            if outward and near != far:
                on_paper += polyline(near, far)
    contrast = WHITE if face.border.is_dark else BLACK
    return Picture((Shape(on_border, None, contrast, HAIRLINE), Shape(on_paper, None, BLACK, HAIRLINE)))
