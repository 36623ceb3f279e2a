"""The JSON Schemas, which are the one definition of the format."""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

import jsonschema_rs

from partydeck.content.custom_fields import declared, with_fields
from partydeck.content.nodes import Fields
from partydeck.content.problems import Report
from partydeck.content.shipped import shipped

if TYPE_CHECKING:
    from jsonschema import ValidationError

Schema = dict[str, Any]

DECK_KINDS = ("party-cards", "item-cards", "event-cards", "headphone-cards", "custom-cards")
BOARD_KINDS = ("party-board", "star-board")
KINDS = ("game", *DECK_KINDS, *BOARD_KINDS, "layout", "art", "pieces", "rulebook")
_COMMON = "common.schema.json"


@cache
def schema(kind: str) -> Schema:
    loaded: Schema = json.loads((shipped("schemas") / f"{kind}.schema.json").read_bytes())
    return loaded


def followed(part: Schema) -> Schema:
    """A part of a schema together with what it refers to. Every reference is to the common file."""
    if "$ref" not in part:
        return part
    target = schema("common")["$defs"][part["$ref"].rpartition("/")[2]]
    return followed(target) | {key: value for key, value in part.items() if key != "$ref"}


def card_schema(root: Fields) -> Schema:
    """That of one card in this deck."""
    card: Schema = schema(root["kind"])["properties"]["cards"]["items"]
    fields = declared(root, Report()) if root["kind"] == "custom-cards" else None
    return with_fields(card, fields) if fields else card


def custom_schema(root: Fields) -> Schema:
    """That of a custom deck, with its cards held to the fields that it declares."""
    whole = schema(root["kind"])
    cards = whole["properties"]["cards"] | {"items": card_schema(root)}
    return whole | {"properties": whole["properties"] | {"cards": cards}}


@lru_cache(maxsize=64)
def _quick_validator(wanted: str) -> jsonschema_rs.Validator:
    registry = jsonschema_rs.Registry([(f"json-schema:///{_COMMON}", schema("common"))])
    return jsonschema_rs.validator_for(wanted, registry=registry)


def violations(wanted: Schema, value: Any) -> Iterator["ValidationError"]:
    """jsonschema's errors. It is some 400 times slower than jsonschema-rs, so a sound file never meets it."""
    if _quick_validator(json.dumps(wanted)).is_valid(value):
        return
    from jsonschema import Draft202012Validator
    from referencing import Registry, Resource

    registry: Registry[Any] = Registry().with_resource(_COMMON, Resource.from_contents(schema("common")))
    yield from Draft202012Validator(wanted, registry=registry).iter_errors(value)
