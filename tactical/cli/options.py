"""Arguments and output that several commands share."""

import json
import sys
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from tactical.ai import BOTS, HUMAN
from tactical.ai.own_bots import bot_from_file
from tactical.battle.setup import Setup
from tactical.cli.file_kinds import expecting
from tactical.damage import RESOLVERS
from tactical.dice import fresh_seed
from tactical.files.home import ships_folder
from tactical.files.words import printable, slug, unknown
from tactical.saves.loading import Save, load_save
from tactical.saves.save_format import LONGEST_NAME
from tactical.scenarios.loading import find_scenario
from tactical.ships.loading import Survey, behind_a_stock_id, load_ship

PLAYERS = (HUMAN, *BOTS)

SAVE_HELP = "A path, or the name of a saved or bundled battle."
Scenario = Annotated[str, typer.Argument(metavar="SCENARIO", help="An id, bundled or your own, or a path.")]
Players = Annotated[str, typer.Option(metavar="A,B", help=f"One for each side: {', '.join(PLAYERS)}, or a .py file.")]
Names = Annotated[str, typer.Option(metavar="A,B", help="One for each side or each human, such as Ada,Grace.")]
Seed = Annotated[int | None, typer.Option(min=0, metavar="N", help="The same seed and orders give the same battle.")]
Damage = Annotated[str | None, typer.Option(metavar="MODEL", help=f"The damage model: {' or '.join(RESOLVERS)}.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def bad_usage(option: str, cause: str) -> typer.BadParameter:
    return typer.BadParameter(printable(cause), param_hint=f"'{option}'")


def choice(option: str, what: str, written: str, known: Collection[str]) -> str:
    if slug(written) not in known:
        raise bad_usage(option, unknown(what, written.strip(), known))
    return slug(written)


def one_player(option: str, written: str, allowed: Collection[str]) -> str:
    """One of those that are allowed, or the player's own bot if it names a Python file."""
    if written.strip().lower().endswith(".py"):
        return bot_from_file(Path(written.strip()))
    return choice(option, "player", written, allowed)


def two_players(written: str, allowed: tuple[str, ...] = PLAYERS) -> tuple[str, str]:
    names = [one_player("--players", name, allowed) for name in written.split(",")]
    if len(names) != 2:
        raise bad_usage("--players", f"name one player for each of the two sides, such as {allowed[0]},captain.")
    return names[0], names[1]


def player_names(written: str, players: tuple[str, str]) -> tuple[str, str]:
    """The names of `--names`, by side."""
    if not written.strip():
        return "", ""
    names = [" ".join(printable(name).split()) for name in written.split(",")]
    if any(len(name) > LONGEST_NAME for name in names):
        raise bad_usage("--names", f"a name has at most {LONGEST_NAME} characters.")
    if len(names) == 2:
        return names[0], names[1]
    if len(names) == 1 == players.count(HUMAN):
        return (names[0], "") if players[0] == HUMAN else ("", names[0])
    raise bad_usage("--names", "give one name for each side or each human, such as Ada,Grace.")


def chosen_model(damage: str | None) -> str | None:
    return None if damage is None else choice("--damage", "damage model", damage, RESOLVERS)


def setup_for(scenario: str, damage: str | None) -> Setup:
    model = chosen_model(damage)
    with expecting("scenario", scenario):
        setup, _, notices = find_scenario(scenario)
    for notice in notices:
        print(f"warning: {notice}", file=sys.stderr)
    return replace(setup, terms=replace(setup.terms, damage=model)) if model else setup


def ship_for(reference: str) -> Survey:
    if hidden := behind_a_stock_id(reference, ships_folder()):
        print(printable(f"warning: {reference} is the stock ship. For your own, give {hidden}"), file=sys.stderr)
    with expecting("ship", reference):
        return load_ship(reference)


def save_for(reference: str) -> Save:
    with expecting("save", reference):
        return load_save(reference)


def seed_or_random(seed: int | None) -> int:
    return fresh_seed() if seed is None else seed


def print_json(content: Any) -> None:
    print(json.dumps(content, indent=2, ensure_ascii=False))
