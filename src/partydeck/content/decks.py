"""Reads a deck of any kind, and checks a game's decks together."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from partydeck.content import limits
from partydeck.content.cards import Card, Deck
from partydeck.content.custom_cards import read_custom_cards, warn_of_idle_conditions
from partydeck.content.headphone_cards import HeadphoneCard, read_headphone_cards
from partydeck.content.layouts import Layout
from partydeck.content.nodes import Fields
from partydeck.content.options import HeadphoneOptions, Options, PartyOptions, StarOptions
from partydeck.content.party_cards import read_party_cards, warn_of_repeats
from partydeck.content.problems import Place, Report
from partydeck.content.shipped import NO_RULES
from partydeck.content.star_cards import read_star_cards
from partydeck.content.theme import Theme


class DeckKind(NamedTuple):
    rules: str
    # In the folder of the built-in game.
    layout: str
    read: Callable[[Fields, Theme, Report], list[Card]]


DECKS = {
    "party-cards": DeckKind("party-and-co", "card-layout.yaml", read_party_cards),
    "item-cards": DeckKind("star-party", "item-layout.yaml", read_star_cards),
    "event-cards": DeckKind("star-party", "event-layout.yaml", read_star_cards),
    "headphone-cards": DeckKind("headphones", "card-layout.yaml", read_headphone_cards),
    "custom-cards": DeckKind(NO_RULES, "", read_custom_cards),
}


def read_deck(root: Fields, name: str, layout: Layout | None, theme: Theme, report: Report) -> Deck:
    entries, place = root.entries("cards"), root.places.get("cards", root.place)
    size = sum(node.get("copies", 1) for node in entries if isinstance(node, Fields))
    cards: list[Card] = []
    if size > limits.CARDS:
        message = f"with its copies the deck has {size:,} cards, over the limit of {limits.CARDS:,}"
        report.error(place, f"{message}; lower 'copies', or split the deck")
    else:
        cards = DECKS[root["kind"]].read(root, theme, report)
    if layout and root["kind"] == "custom-cards":
        warn_of_idle_conditions(root, layout, report)
    title = root.text("title") or theme.facts["game"]
    return Deck(root["kind"], name, title, place, tuple(cards), layout, theme, 0 < len(cards) == len(entries))


def check_decks(decks: Sequence[Deck], options: Options, report: Report, *, alone: bool) -> None:
    if isinstance(options, PartyOptions):
        warn_of_repeats((card for deck in decks if deck.kind == "party-cards" for card in deck.cards), report)
    elif isinstance(options, StarOptions | HeadphoneOptions):
        _check_deal(decks, options, report, alone=alone)


def _check_deal(
    decks: Sequence[Deck], options: StarOptions | HeadphoneOptions, report: Report, *, alone: bool
) -> None:
    """A deck that stands alone may be meant for mixing into a full one, so it gets only a warning."""
    dealt = [deck for deck in decks if deck.kind in ("item-cards", "headphone-cards")]
    if not dealt or not all(deck.whole for deck in dealt):
        return
    complain: Callable[[Place, str], None] = report.warn if alone else report.error
    # One card more than the hands, to turn up or to draw first.
    size, needed = sum(deck.size for deck in dealt), options.max_players * options.hand_size + 1
    if size < needed:
        mend = "mix it into a full deck" if alone else "lower the option 'max_players' or 'hand_size'"
        complain(
            dealt[0].place,
            f"the deck is too small to deal: {options.max_players} hands of {options.hand_size} and one card "
            f"more take {needed} cards, and it has {size}; add {needed - size}, or {mend}",
        )
    cards = (card for deck in dealt for card in deck.cards if isinstance(card, HeadphoneCard))
    if isinstance(options, HeadphoneOptions) and not any(card.colours for card in cards):
        complain(dealt[0].place, "no card in the deck can start the row; add singles, doubles or triples")
