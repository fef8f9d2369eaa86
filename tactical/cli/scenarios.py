"""The commands that choose a battle."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from tactical.ai import BOTS, HUMAN
from tactical.cli.options import AsJson, Damage, bad_usage, chosen_model, print_json, seed_or_random, two_players
from tactical.cli.playing import open_screen, player_names
from tactical.lab.balance import balances
from tactical.lab.skirmish import DIFFICULTIES, ERAS, SIZES, draw
from tactical.reading.files import FileError
from tactical.reading.words import slug, unknown
from tactical.storage.folders import bundled_scenarios
from tactical.storage.save_format import Header
from tactical.storage.scenario import load_scenario


def scenarios(as_json: AsJson = False) -> None:
    """List the bundled scenarios, with how they come out between captains."""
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


def skirmish(
    era: Annotated[str, typer.Option(metavar="PL", help="The progress level: 6, 7, 8 or 9.")] = "7",
    size: Annotated[str, typer.Option(help=f"One of: {', '.join(SIZES)}.")] = "medium",
    difficulty: Annotated[
        str, typer.Option(help=f"One of: {', '.join(DIFFICULTIES)}. For the lone human, or else the first side.")
    ] = "fair",
    seed: Annotated[int | None, typer.Option(min=0, help="The same seed gives the same fleets, map and dice.")] = None,
    players: Annotated[
        str, typer.Option(help=f"One for each side, from: {', '.join([HUMAN, *BOTS])}.")
    ] = "human,captain",
    names: Annotated[str, typer.Option(help="One for each side or each human, such as Ada,Grace.")] = "",
    damage: Damage = None,
    write: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the scenario to a new file, or - to print it, and stop.")
    ] = None,
) -> None:
    """Fight a fresh battle between fleets of matched strength."""
    chosen, seed = two_players(players, [HUMAN, *BOTS]), seed_or_random(seed)
    called = player_names(names, chosen)
    battle = draw(
        _era(era),
        _one_of("size", size, list(SIZES)),
        _one_of("difficulty", difficulty, list(DIFFICULTIES)),
        seed,
        chosen_model(damage) or "compartments",
        player=int(chosen[0] != HUMAN == chosen[1]),
    )
    if write is None:
        open_screen(Header(players=chosen, names=called, seed=seed, setup=battle.setup()))
    elif write == Path("-"):
        print(battle.scenario_file(), end="")
    else:
        _write_new(write, battle.scenario_file())
        print(f"Wrote {battle.name} to {write}")


def _era(written: str) -> int:
    """`7`, `PL 7` and `Gravity Age` are the same."""
    by_name = {slug(name).removesuffix("-age"): str(era) for era, name in ERAS.items()}
    word = slug(written).removeprefix("pl").strip("-").removesuffix("-age")
    return int(_one_of("era", by_name.get(word, word), list(by_name.values())))


def _one_of(option: str, written: str, known: list[str]) -> str:
    if slug(written) not in known:
        raise bad_usage(f"--{option}", unknown(option, written, known))
    return slug(written)


def _write_new(path: Path, text: str) -> None:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}. Nothing was written.") from None


COMMANDS = {"scenarios": scenarios, "skirmish": skirmish}
