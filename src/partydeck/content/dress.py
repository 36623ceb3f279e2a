"""A game's options and theme: what its `game.yaml` says, on top of the built-in game with its rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from partydeck.content.conform import respelt
from partydeck.content.drawing import read_art
from partydeck.content.folder import GAME_FILE, Folder
from partydeck.content.nodes import Fields, Text
from partydeck.content.options import Changes, Options, option_facts, read_options
from partydeck.content.problems import Report, closest, quoted, suggestion
from partydeck.content.shipped import NO_RULES, built_in_folder
from partydeck.content.theme import Theme
from partydeck.content.validation import read_checked

DISPLAY_FONTS = ("oleo-script", "lilita-one", "bungee", "fira-sans")


@dataclass(frozen=True)
class Dress:
    root: Fields
    options: Options
    # As yet without its facts and its folder.
    theme: Theme

    def changed(self, changes: Changes, folder: Path) -> tuple[Options, Theme]:
        options = replace(self.options, **changes)
        facts = option_facts(options, self.root.section("options")) | {"game": self.root.text("title")}
        return options, replace(self.theme, facts=facts, folder=folder.absolute())


# By rules, each with what it was read from.
_read_before: dict[str, tuple[object, Dress]] = {}


def read_game_file(folder: Path, report: Report) -> Fields | None:
    root = read_checked(folder / GAME_FILE, report)
    if root is not None and root["kind"] != "game":
        report.error(root.places["kind"], f"{GAME_FILE} must have 'kind: game'; give this file another name")
        return None
    return root if root and "rules" in root else None


def built_in(rules: str, report: Report) -> Dress | None:
    """Its art is most of the time that a small deck takes, so it is read again only if it has been edited."""
    folder = built_in_folder(rules)
    # Places name their files from the current folder.
    source = (
        folder.is_relative_to(Path.cwd()) and Path.cwd(),
        [(file, file.stat().st_mtime_ns) for file in folder.glob("*.yaml")],
    )
    if rules in _read_before and _read_before[rules][0] == source:
        return _read_before[rules][1]
    own = Report()
    root = read_game_file(folder, own)
    dress = read_dress(root, Folder(folder, own), own) if root else None
    report.include(own)
    if dress and not own.problems:
        _read_before[rules] = source, dress
    return dress


def read_dress(root: Fields, files: Folder, report: Report) -> Dress:
    rules, look = root["rules"], root.section("theme")
    lender = None if files.path.resolve() == built_in_folder(rules) else built_in(rules, report)
    base = lender.theme if lender else Theme()
    art = dict(base.art)
    for name in look.entries("art").texts():
        if part := files.read(name, ["art"]):
            art |= read_art(part, report)
    fonts = {style: look["fonts"].text(style) for style in look.section("fonts") if style != "fallback"}
    display = base.display_font
    if "display" in fonts and "." not in fonts["display"]:
        typed = fonts.pop("display")
        if (known := respelt(typed, DISPLAY_FONTS)) in DISPLAY_FONTS:
            display = str(known)
        else:
            mend = f"{suggestion(typed, DISPLAY_FONTS)} (or name a font's file)"
            report.error(typed.place, f"there is no built-in font {quoted(typed)}; {mend}")
    # With no rules, nearly everything is drawn by the author's own files, under any names.
    doubts = Report() if rules == NO_RULES else report
    theme = Theme(
        colours=_overlaid(base.colours, look.section("colours"), doubts),
        display_font=display,
        fonts=fonts,
        fallback_fonts=look.section("fonts").entries("fallback").texts(),
        art=art,
        words=_overlaid(base.words, root.section("words"), doubts),
    )
    return Dress(root, read_options(rules, root.section("options"), report), theme)


def _overlaid(base: Mapping[str, Text], own: Fields, report: Report) -> dict[str, Text]:
    """An author's new names begin with `my`. So a slip shows, and no later built-in name can clash."""
    texts = dict(base)
    for typed, value in own.texts().items():
        name = respelt(typed, base)
        texts[name] = value
        if base and name not in base and not name.startswith(("my_", "my-")):
            match = closest(name, base)
            mend = (
                f"did you mean '{match}'?" if match else f"if your own files use it, call it my_{name[:40]}"
            )
            report.warn(own.key_places[typed], f"nothing built in uses {quoted(name)}; {mend}")
    return texts
