"""The choices that each game's rules leave to its `game.yaml`."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any, TypeAlias

from partydeck.content.nodes import Fields, Text
from partydeck.content.problems import Report, suggestion
from partydeck.content.shipped import NO_RULES


@dataclass(frozen=True)
class PartyOptions:
    express: bool = False
    three_players: bool = False
    seconds: int = 30


@dataclass(frozen=True)
class StarOptions:
    max_players: int = 5
    hand_size: int = 3
    die: int = 10
    stars_to_win: int = 5
    round_limit: int = 0
    gentle: bool = False


@dataclass(frozen=True)
class HeadphoneOptions:
    max_players: int = 8
    hand_size: int = 7
    triple_picks_colour: bool = True
    police_picks_colour: bool = False
    dj_out_of_turn: bool = True
    reshuffle_limit: int = 3


@dataclass(frozen=True)
class NoOptions:
    pass


Options: TypeAlias = PartyOptions | StarOptions | HeadphoneOptions | NoOptions
# Options to use in place of a game's own. They are applied as it is read, so that its cards' words follow.
Changes: TypeAlias = Mapping[str, Any]
UNCHANGED: Changes = {}
OPTIONS: dict[str, type[Options]] = {
    "party-and-co": PartyOptions,
    "star-party": StarOptions,
    "headphones": HeadphoneOptions,
    NO_RULES: NoOptions,
}


def read_options(rules: str, node: Fields, report: Report) -> Options:
    known = [option.name for option in fields(OPTIONS[rules])]
    for name in node.keys() - known:
        game = "a game with no rules" if rules == NO_RULES else rules
        report.error(node.key_places[name], f"{game} has no option '{name}'; {suggestion(name, known)}")
    if rules == "star-party" and node.get("max_players", 0) > StarOptions.max_players:
        report.error(
            node.places["max_players"], f"Star Party has {StarOptions.max_players} pawns; lower this"
        )
    return OPTIONS[rules](**{name: node[name] for name in known if name in node})


def option_facts(options: Options, node: Fields) -> dict[str, Text]:
    """Options as text, so that what is printed follows what is played."""
    values = asdict(options)
    if isinstance(options, StarOptions):
        values["star_chips"] = options.max_players * options.stars_to_win
    return {
        name: Text.at(node.places.get(name, node.place), str(value).lower()) for name, value in values.items()
    }
