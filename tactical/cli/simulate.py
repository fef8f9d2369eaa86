"""`tactical simulate`."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from tactical.ai import BOTS
from tactical.cli.options import (
    AsJson,
    Damage,
    Scenario,
    print_json,
    setup_for,
    two_players,
)
from tactical.cli.progress import count_done
from tactical.dice import short_seed
from tactical.files.finding import FileError
from tactical.lab import simulate as lab
from tactical.lab.results import Totals
from tactical.lab.workers import WorkerLost
from tactical.report.batch import batch_report

INTERRUPTED = 130
"""The exit status that shells give to Ctrl+C."""


def simulate(
    scenario: Scenario,
    battles: Annotated[int, typer.Option("-n", "--battles", min=1, max=1_000_000, metavar="N", help="How many.")] = 20,
    players: Annotated[
        str, typer.Option(metavar="A,B", help=f"A bot for each side: {', '.join(BOTS)}, or a .py file.")
    ] = "captain,captain",
    seed: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="The battles take seeds N, N+1 and so on.")
    ] = None,
    damage: Damage = None,
    jobs: Annotated[
        int, typer.Option(min=1, max=61, metavar="N", help="Processes to use. The results are the same.")
    ] = 1,
    record: Annotated[Path | None, typer.Option(metavar="DIR", help="Write a save for each battle there.")] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots fight a scenario many times. Ctrl+C prints the results so far."""
    bots = two_players(players, tuple(BOTS))
    setup, first = setup_for(scenario, damage), short_seed() if seed is None else seed
    results = lab.simulate(setup, bots, range(first, first + battles), jobs, record)
    totals, trouble, status = Totals(), "", 0
    try:
        with closing(results), count_done(battles) as report:
            for result in results:
                totals = totals.including(result)
                report(totals.battles)
    except KeyboardInterrupt:
        status = INTERRUPTED
    except (WorkerLost, FileError) as error:
        trouble, status = f"{error}\n", 1
    if totals.battles:
        summary = totals.summary(setup) | {"seed": first}
        if as_json:
            print_json(summary)
        else:
            Console().print(batch_report(setup.terms.name, bots, summary))
    if status:
        print(f"{trouble}Stopped after {totals.battles} of {battles} battles.", file=sys.stderr)
        raise typer.Exit(status)


COMMANDS = {"simulate": simulate}
