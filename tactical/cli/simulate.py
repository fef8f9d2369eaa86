"""`tactical simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from tactical.ai import BOTS
from tactical.cli.options import (
    AsJson,
    Damage,
    Scenario,
    Seed,
    print_json,
    seed_or_random,
    setup_for,
    two_players,
)
from tactical.lab import simulate as lab
from tactical.report.wording import counted


def simulate(
    scenario: Scenario,
    battles: Annotated[int, typer.Option("-n", "--battles", min=1, max=1_000_000, help="How many.")] = 20,
    players: Annotated[str, typer.Option(help="A bot for each side: cadet or captain.")] = "captain,captain",
    seed: Seed = None,
    damage: Damage = None,
    jobs: Annotated[int, typer.Option(min=1, max=61, help="Processes to use. The results are the same.")] = 1,
    record: Annotated[Path | None, typer.Option(metavar="DIR", help="Write a save for each battle there.")] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots fight a scenario many times, with no screen."""
    bots = two_players(players, list(BOTS))
    setup, first = setup_for(scenario, damage), seed_or_random(seed)
    totals = lab.summary(setup, list(lab.simulate(setup, bots, range(first, first + battles), jobs, record)))
    if as_json:
        print_json({**totals, "seed": first})
        return
    print(f"{setup.terms.name}: {counted(battles, 'battle')} from seed {first}")
    tallies = [(f"{name} ({bot})", wins) for (name, wins), bot in zip(totals["wins"].items(), bots, strict=True)]
    for name, count in (*tallies, ("Draws", totals["draws"])):
        print(f"  {count:>6}  {count / battles:>4.0%}  {name}")
    rounds = totals["rounds"]
    print(f"Rounds: median {rounds['median']:g}, 90th percentile {rounds['p90']:g}")
    print(f"Reached the round limit: {totals['timeouts']}")


COMMANDS = {"simulate": simulate}
