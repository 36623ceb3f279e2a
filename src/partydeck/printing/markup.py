"""Reads **bold**, *italic* and [icons], where a layout asks for them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from partydeck.content.problems import quoted
from partydeck.printing.fonts import UnprintableError, icon_code

# An escaped sign, an icon, asterisks that touch a word, or anything else.
_TOKEN = re.compile(r"\\([*\[\\])|\[([A-Za-z][\w-]*)\]|(\*{1,3})|([^*\[\\]+|.)", re.DOTALL)


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False


def spans(text: str) -> Iterator[Span]:
    """Raises UnprintableError, since a stray asterisk would otherwise be printed."""
    bold = italic = False
    for token in _TOKEN.finditer(text):
        escaped, icon, stars, words = token.groups()
        around = text[token.start() - 1 : token.start()] + text[token.end() : token.end() + 1]
        if icon:
            yield Span(chr(icon_code(icon.lower().replace("_", "-"))), is_icon=True)
        elif stars and around.strip():
            bold, italic = bold != (len(stars) > 1), italic != (len(stars) != 2)
        else:
            yield Span(escaped or stars or words, bold, italic)
    if bold or italic:
        sign = "**" if bold else "*"
        raise UnprintableError(
            f"a {sign} in {quoted(text)} is never closed; add another, or write \\* for an asterisk"
        )
