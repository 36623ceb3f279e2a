"""Cards with an author's own fields."""

from collections.abc import Mapping

from partydeck.content.cards import Card, card_basics
from partydeck.content.custom_fields import Field, declared
from partydeck.content.nodes import Fields, Text
from partydeck.content.problems import Report
from partydeck.content.theme import Theme


def read_custom_cards(root: Fields, theme: Theme, report: Report) -> list[Card]:
    fields = declared(root, report)
    if not fields:
        if root.get("fields") == {}:
            report.error(root.places["fields"], "'fields' is empty; add a line like 'name: text' for each")
        return []
    cards = []
    for node in root.entries("cards").sound():
        # A flag that is off is empty, like any other field that is left out.
        values = {name: node.get(name) or "" for name in fields}
        texts = {
            name: Text.at(node.places.get(name, node.place), "yes" if value is True else value)
            for name, value in values.items()
        }
        cards.append(Card(*card_basics(node, texts, _summed_up(node, texts, fields))))
    return cards


def _summed_up(node: Fields, texts: Mapping[str, Text], fields: Mapping[str, Field]) -> dict[str, Text]:
    """What the plain layout prints, whatever the fields are. No field's own name can have a hyphen."""
    heading, picture = (
        next((name for name, field in fields.items() if field.type == kind), "") for kind in ("text", "image")
    )
    nothing = Text.at(node.place, "")
    rest = [name for name, text in texts.items() if text and name not in (heading, picture)]
    prose = [texts[name] for name in rest if fields[name].type == "text"]
    facts = []
    for name in rest:
        label = fields[name].label.replace("_", " ")
        if fields[name].type not in ("text", "image"):
            facts.append(label[:1].upper() + label[1:] + f": {texts[name]}" * (fields[name].type != "flag"))
    return {
        "card-heading": texts.get(heading, nothing),
        "card-picture": texts.get(picture, nothing),
        "card-text": Text.at(max(prose, key=len, default=nothing).place, "\n".join(prose)),
        "card-facts": Text.at(node.place, " · ".join(facts)),
    }
