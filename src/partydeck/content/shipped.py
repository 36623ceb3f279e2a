"""Where the built-in games, the schemas and the viewer's files are."""

from pathlib import Path

GAMES = ("party-and-co", "star-party", "headphones")
# The rules of a game that is only printed.
NO_RULES = "none"


def shipped(folder: str) -> Path:
    """`content`, `schemas` or `viewer`: inside the package once installed, beside src/ in a checkout."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "data"
    return (installed if installed.is_dir() else package.parents[1]) / folder


def built_in_folder(rules: str) -> Path:
    """The game that lends its theme and layouts to all others with these rules."""
    return Path(__file__).with_name("plain") if rules == NO_RULES else shipped("content") / rules
