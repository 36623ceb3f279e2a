"""The command line: arguments and output only."""

import gc
import io
import sys

import typer

from partydeck.cli import authoring, building, exporting, playing
from partydeck.content.problems import UsageError

app = typer.Typer(
    help="Write a party game in YAML, check it, print the whole box, and play it.",
    add_completion=False,
    rich_markup_mode=None,  # Its panels show '<bool>' beside every flag.
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(building.check)
app.command()(building.build)
app.command()(exporting.export)
app.command()(building.calibrate)
app.command()(authoring.new)
app.command("import")(authoring.import_)
app.command()(playing.simulate)
app.command()(playing.play)
for _command in app.registered_commands:  # Or the list of commands would cut each one's sentence short.
    _command.short_help = (_command.callback.__doc__ or "").partition("\n")[0]


def main() -> None:
    # A large deck is a great many small objects that all stay alive; looking them over finds nothing.
    gc.set_threshold(200_000, 100, 100)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Messages quote text that a console may lack.
    try:
        app(prog_name="partydeck")
    except UsageError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
