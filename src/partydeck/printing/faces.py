"""The fronts and the back of a deck's cards."""

from dataclasses import dataclass
from itertools import groupby

from fontTools.misc.transform import Identity

from partydeck.content.cards import Card, Deck
from partydeck.content.drawing import Element, names_used
from partydeck.content.geometry import Box
from partydeck.content.layouts import Layout
from partydeck.content.templates import Template
from partydeck.printing.compose import Composer
from partydeck.printing.marks import Face, Mark, Picture, Placed

# Text keeps an eighth of an inch from the cut, as print shops ask.
SAFE_MARGIN = 3.175
_SAFE_ZONE = f"the safe zone, {SAFE_MARGIN:.1f} mm in from the card's edge"


@dataclass(frozen=True)
class Faces:
    deck: Deck
    # One for each of the deck's cards, whatever its copies.
    fronts: tuple[Face, ...]
    # Cards with the same back have the same object. All fronts have one border colour, and so have all backs.
    backs: tuple[Face, ...]

    def printed(self) -> list[tuple[Face, Face]]:
        """Each front with its back, copies written out."""
        cards = zip(self.deck.cards, self.fronts, self.backs, strict=True)
        return [(front, back) for card, front, back in cards for _ in range(card.copies)]


def compose_faces(deck: Deck, layout: Layout, composer: Composer) -> Faces:
    safe = Box(0, 0, layout.width, layout.height).grown(-SAFE_MARGIN)
    common, theme = {"title": deck.title}, composer.theme

    def drawn(elements: tuple[Element, ...], card: Card | None) -> list[Mark]:
        marks = composer.compose(elements, composer.lookup({**common, **card.fields} if card else common))
        composer.confine(marks, safe, _SAFE_ZONE)
        return marks

    # What is the same on every card is composed once, and stored once in the PDF.
    plain_words = (name for name, word in theme.words.items() if not Template.of(word).names)
    constant = {*common, *plain_words, *theme.facts} - deck.cards[0].fields.keys()
    runs = groupby(layout.front.elements, lambda element: names_used(element) <= constant)
    layers = [
        Placed(Picture(tuple(drawn(tuple(run), None))), Identity) if same else tuple(run)
        for same, run in runs
    ]
    border = composer.colour(layout.front.border)
    fronts = []
    for card in deck.cards:
        marks: list[Mark] = []
        for layer in layers:
            marks += [layer] if isinstance(layer, Placed) else drawn(layer, card)
        fronts.append(Face(layout.width, layout.height, Picture(tuple(marks), card.copies > 1), border))
    # The back is given no card, so it cannot give one away.
    back = Picture(tuple(drawn(layout.back.elements, None)))
    face = Face(layout.width, layout.height, back, composer.colour(layout.back.border))
    return Faces(deck, tuple(fronts), (face,) * len(fronts))
