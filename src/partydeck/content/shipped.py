"""Where the built-in games, the schemas and the viewer's files are."""

from pathlib import Path

GAMES = ("party-and-co", "star-party", "headphones")


def shipped(folder: str) -> Path:
    """`content`, `schemas` or `viewer`: inside the package once installed, beside src/ in a checkout."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "data"
    return (installed if installed.is_dir() else package.parents[1]) / folder
