"""The list of commands."""

import io
import sys

import typer

from tactical.cli import catalog, files, odds, playing, scenarios, ship, simulate
from tactical.reading.files import FileError

app = typer.Typer(
    help="Starship combat on a hex map. With no command, opens the menu.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(playing.menu)
for module in (playing, scenarios, simulate, ship, odds, catalog, files):
    for name, command in module.COMMANDS.items():
        app.command(name)(command)


def obey() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # names survive any locale, and any pipe
    try:
        app(prog_name="tactical")
    except FileError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
