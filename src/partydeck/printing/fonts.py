"""The fonts and icons, which come from packages."""

import logging
import math
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from threading import Lock
from typing import Any

from fonticon_mdi7 import MDI7
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont as GlyphFile
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from partydeck.content.geometry import Outline, OutlinePen

# For display text with a letter that the display font lacks.
FALLBACK = "heavy"
FILES = {
    "regular": ("fontpkg_fira_sans", "FiraSans-Regular"),
    "italic": ("fontpkg_fira_sans", "FiraSans-Italic"),
    "bold": ("fontpkg_fira_sans", "FiraSans-SemiBold"),
    "heavy": ("fontpkg_fira_sans", "FiraSans-ExtraBold"),
    "condensed": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-Medium"),
    "condensed-bold": ("fontpkg_fira_sans_condensed", "FiraSansCondensed-Bold"),
    "fira-sans": ("fontpkg_fira_sans", "FiraSans-Black"),
    "oleo-script": ("fontpkg_oleo_script", "OleoScript-Bold"),
    "lilita-one": ("fontpkg_lilita_one", "LilitaOne-Regular"),
    "bungee": ("fontpkg_bungee", "Bungee-Regular"),
}


@dataclass(frozen=True)
class Font:
    """Measures are fractions of the size."""

    name: str
    file: str
    widths: dict[str, float]
    cap_height: float

    def length(self, text: str) -> float:
        # Not sum(), which rounds differently from Python 3.12 on, and would change the PDF's bytes.
        return math.fsum(map(self.widths.__getitem__, text))

    def outline(self, letter: str) -> Outline:
        """At size 1, from the left end of its baseline."""
        return _outline(self.file, ord(letter), 1, 0)


def font_file(name: str) -> str:
    package, file = FILES[name]
    return str(files(package) / "files" / f"{file}.ttf")


def font_called(own_name: str) -> Font:
    return font(next(name for name, (_, file) in FILES.items() if file == own_name))


@cache
def font(name: str) -> Font:
    file = FILES[name][1]
    loaded = TTFont(file, font_file(name))
    registerFont(loaded)
    face: Any = loaded.face
    # reportlab cannot make characters beyond U+FFFF searchable, and prints a no-break space as a space.
    codes = (code for code, glyph in face.charToGlyph.items() if glyph and 32 <= code <= 0xFFFF)
    widths = {chr(code): face.charWidths[code] / 1000 for code in codes}
    return Font(file, font_file(name), widths | {"\u00a0": widths[" "], "\n": 0}, face.capHeight / 1000)


@cache
def icons() -> dict[str, int]:
    """Each icon's code point. The package spells names as Python must, and puts the character last."""
    named = ((name, value) for name, value in vars(MDI7).items() if not name.startswith("__"))
    return {name.strip("_").replace("_", "-"): ord(value[-1]) for name, value in named}


ICON_SIZE = 24
# A font file is read bit by bit, so threads must take turns.
_READING = Lock()


def icon(name: str) -> Outline:
    """An outline, not a character, so that icons stay out of the searchable text."""
    # Seven eighths of the font's em are above the baseline.
    return _outline(MDI7.__font_file__, icons()[name], ICON_SIZE, ICON_SIZE * 7 / 8)


@cache
def _glyphs(file: str) -> Any:
    logging.getLogger("fontTools.ttLib").setLevel(logging.ERROR)  # It grumbles about the icons' dates.
    return GlyphFile(file)


@cache
def _outline(file: str, code: int, size: float, baseline: float) -> Outline:
    with _READING:
        glyphs = _glyphs(file)
        scale, shapes = size / glyphs["head"].unitsPerEm, glyphs.getGlyphSet()
        pen = OutlinePen(shapes)
        shapes[glyphs.getBestCmap()[code]].draw(TransformPen(pen, (scale, 0, 0, -scale, 0, baseline)))
    return tuple(pen.steps)
