"""The `tactical` command."""

import sys


def main() -> None:
    """The menu is opened without loading the other commands, which take longer to import than it does to draw."""
    if len(sys.argv) == 1 and sys.stdin.isatty() and sys.stdout.isatty():
        from tactical.ui.app import run

        sys.exit(run(None, watch=False))
    from tactical.cli.commands import obey

    obey()
