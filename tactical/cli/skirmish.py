"""`tactical skirmish`."""

from pathlib import Path
from typing import Annotated

import typer

from tactical.ai import HUMAN
from tactical.cli.options import Damage, Names, Players, choice, chosen_model, player_names, seed_or_random, two_players
from tactical.cli.playing import open_screen
from tactical.damage import DEFAULT_DAMAGE
from tactical.dice import short_seed
from tactical.files.whole_files import write_new
from tactical.files.words import printable, slug
from tactical.lab.skirmish import DIFFICULTIES, ERAS, SIZES, draw
from tactical.saves.save_format import Header


def skirmish(
    era: Annotated[str, typer.Option(metavar="PL", help="The progress level: 6, 7, 8 or 9.")] = "7",
    size: Annotated[str, typer.Option("--size", metavar="SIZE", help=f"One of: {', '.join(SIZES)}.")] = "medium",
    difficulty: Annotated[
        str,
        typer.Option(
            metavar="LEVEL", help=f"One of: {', '.join(DIFFICULTIES)}. For the lone human, or else the first side."
        ),
    ] = "fair",
    seed: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="The same seed gives the same fleets, map and dice.")
    ] = None,
    players: Players = "human,captain",
    names: Names = "",
    damage: Damage = None,
    write: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the scenario to a new file, or - to print it, and stop.")
    ] = None,
) -> None:
    """Fight a fresh battle between fleets of matched strength."""
    chosen = two_players(players)
    called = player_names(names, chosen)
    battle = draw(
        _era(era),
        choice("--size", "size", size, SIZES),
        choice("--difficulty", "difficulty", difficulty, DIFFICULTIES),
        short_seed() if seed is None else seed,
        chosen_model(damage) or DEFAULT_DAMAGE,
        player=int(chosen[0] != HUMAN == chosen[1]),
    )
    if write is None:
        open_screen(Header(players=chosen, names=called, seed=seed_or_random(seed), setup=battle.setup()))
    elif write == Path("-"):
        print(battle.scenario_file(), end="")
    else:
        write_new(write, battle.scenario_file())
        print(printable(f"Wrote {battle.name} to {write}"))


def _era(written: str) -> int:
    """`7`, `PL 7` and `Gravity Age` are the same."""
    by_name = {slug(name).removesuffix("-age"): str(era) for era, name in ERAS.items()}
    word = slug(written).removeprefix("pl").strip("-").removesuffix("-age")
    return int(choice("--era", "era", by_name.get(word, word), by_name.values()))


COMMANDS = {"skirmish": skirmish}
