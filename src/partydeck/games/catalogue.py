"""The rules that a `game.yaml` can name."""

from typing import Any

from partydeck.games import headphones, party, star
from partydeck.games.engine import Rules

AnyRules = Rules[Any, Any, Any, Any]
RULES: dict[str, AnyRules] = {
    "party-and-co": party.RULES,
    "star-party": star.RULES,
    "headphones": headphones.RULES,
}
