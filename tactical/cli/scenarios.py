"""`tactical scenarios`."""

from dataclasses import asdict

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from tactical.cli.authoring import pack
from tactical.cli.options import AsJson, print_json
from tactical.files.home import scenarios_folder
from tactical.files.words import printable
from tactical.lab.balance import balances
from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.loading import load_scenario
from tactical.scenarios.own import own_scenarios


def scenarios(as_json: AsJson = False) -> None:
    """List the bundled scenarios, with each side's share of wins."""
    setups = {key: load_scenario(str(path)) for key, path in bundled_scenarios().items()}
    figures = balances()
    if as_json:
        print_json(
            [
                {
                    "id": key,
                    "name": setup.terms.name,
                    "briefing": setup.terms.briefing,
                    "sides": {
                        name: [ship.name for ship in setup.ships if ship.side == side]
                        for side, name in enumerate(setup.terms.sides)
                    },
                    "balance": asdict(figures[key]),
                    "hot_seat": figures[key].is_even,
                }
                for key, setup in setups.items()
            ]
        )
        return
    columns = (Column(title, overflow="fold") for title in ("Id and name", "Captains win", "Briefing"))
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False)
    for key, setup in setups.items():
        wins = (f"{name} {figures[key].share(side):.0%}" for side, name in enumerate(setup.terms.sides))
        table.add_row(*map(Text, (f"{key}\n{setup.terms.name}", "\n".join(wins), f"{setup.terms.briefing}\n")))
    Console().print(table)
    if own := own_scenarios():
        print(printable(f"Your own, in {scenarios_folder()}: {', '.join(own)}"))


COMMANDS = {"scenarios": scenarios, "pack": pack}
