"""A card's size, and what is drawn on each side of it."""

import re
from dataclasses import dataclass

from partydeck.content.drawing import Element, read_elements
from partydeck.content.nodes import Fields, Text
from partydeck.content.problems import Report, closest, quoted

CARD_SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "square": (63.5, 63.5),
}
# The largest fits one way or the other on both papers, with its border and the ruler.
_LEAST, _MOST_ACROSS, _MOST_ALONG = 20, 180, 250
_MEASURE = r"([0-9]{1,4}(?:[.,][0-9]{1,4})?) ?(mm|cm|in)?"
_SIZE = re.compile(f"{_MEASURE} ?[x×*] ?{_MEASURE}")
_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4}


@dataclass(frozen=True)
class Side:
    border: Text
    elements: tuple[Element, ...]


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    front: Side
    back: Side


def read_layout(root: Fields, report: Report) -> Layout | None:
    if root.broken or not (size := _size(root.text("size", "poker"), report)):
        return None
    front, back = (
        Side(root[side].text("border"), read_elements(root[side].entries("draw"), report))
        for side in ("front", "back")
    )
    width, height = (
        sorted(size, reverse=root["orientation"] == "landscape") if "orientation" in root else size
    )
    return Layout(width, height, front, back)


def _size(typed: Text, report: Report) -> tuple[float, float] | None:
    if typed.lower() in CARD_SIZES:
        return CARD_SIZES[typed.lower()]
    if not (parts := _SIZE.fullmatch(typed.lower())):
        match = closest(typed, CARD_SIZES)
        mend = f"did you mean '{match}'?" if match else f"write {', '.join(CARD_SIZES)} or, in mm, 70 x 100"
        report.error(typed.place, f"there is no size {quoted(typed)}; {mend}")
        return None
    width, height = (
        round(float(number.replace(",", ".")) * _MILLIMETRES[unit or parts[4] or "mm"], 3)
        for number, unit in (parts.group(1, 2), parts.group(3, 4))
    )
    if not _LEAST <= min(width, height) <= _MOST_ACROSS or max(width, height) > _MOST_ALONG:
        limit = f"from {_LEAST} x {_LEAST} to {_MOST_ACROSS} x {_MOST_ALONG} mm"
        report.error(typed.place, f"a card cannot be {width:g} x {height:g} mm; make it {limit}")
        return None
    return width, height
