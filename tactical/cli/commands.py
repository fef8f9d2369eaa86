"""The list of commands."""

import io
import sys
from contextlib import suppress

import typer

from tactical.cli import campaign, catalog, files, hosting, odds, playing, review, scenarios, ship, simulate, skirmish
from tactical.files.finding import FileError
from tactical.files.words import printable

app = typer.Typer(
    help="Starship combat on a hex map. With no command, opens the menu.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(playing.menu)
for module in (playing, hosting, review, skirmish, scenarios, simulate, ship, odds, catalog, files):
    for name, command in module.COMMANDS.items():
        app.command(name)(command)
app.add_typer(campaign.app, name="campaign")


def obey() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # names survive any locale, and a write that fails does so at once
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    try:
        app(prog_name="tactical")
    except FileError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
    except OSError as error:  # such as a full disk behind `>`
        print(printable(f"{error.filename or 'Tactical had to stop'}: {error.strerror or error}."), file=sys.stderr)
        with suppress(OSError):
            sys.stdout.close()  # or Python would try the write again as it exits
        sys.exit(1)
