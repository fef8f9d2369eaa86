"""The commands that choose a battle."""

from rich.console import Console

from tactical.cli.options import AsJson, print_json
from tactical.report.record_sheet import table
from tactical.storage.folders import bundled_scenarios
from tactical.storage.scenario import load_scenario


def scenarios(as_json: AsJson = False) -> None:
    """List the bundled scenarios."""
    setups = {key: load_scenario(str(path)) for key, path in bundled_scenarios().items()}
    rows = [
        {
            "id": key,
            "name": setup.terms.name,
            "briefing": setup.terms.briefing,
            "sides": {
                name: [ship.name for ship in setup.ships if ship.side == side]
                for side, name in enumerate(setup.terms.sides)
            },
        }
        for key, setup in setups.items()
    ]
    if as_json:
        print_json(rows)
    else:
        Console().print(
            table(
                "",
                "Id",
                "Name",
                "Briefing",
                rows=[(row["id"], row["name"], f"{row['briefing']}\n") for row in rows],
            )
        )


COMMANDS = {"scenarios": scenarios}
