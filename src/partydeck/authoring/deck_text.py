"""Writes cards as a person would."""

import sys
from typing import Any

import yaml


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        """In double quotes, a line break or a control character is escaped, and so stays on its line."""
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if text.isprintable() else '"')


_Dumper.add_representer(str, _Dumper.represent_text)


def field_lines(name: str, value: Any) -> list[str]:
    """One line or, for a list of effects, a line for its name and then one for each."""
    if not isinstance(value, list):
        return [_dumped({name: value}, inline=False)]
    if value and isinstance(value[0], dict):
        return [f"{name}:", *(f"  - {_dumped(each, inline=True)}" for each in value)]
    return [f"{name}: {_dumped(value, inline=True)}"]


def _dumped(value: object, *, inline: bool) -> str:
    return yaml.dump(
        value,
        Dumper=_Dumper,
        allow_unicode=True,
        width=sys.maxsize,
        default_flow_style=inline,
        sort_keys=False,
    ).rstrip("\n")
