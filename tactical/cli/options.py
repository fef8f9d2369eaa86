"""Arguments and output that several commands share."""

import json
import sys
from dataclasses import replace
from typing import Annotated, Any

import typer

from tactical.battle.setup import Setup
from tactical.dice import fresh_seed
from tactical.reading.words import printable, slug, unknown
from tactical.storage.scenario import find_scenario
from tactical.storage.scenario_form import damage_model

Scenario = Annotated[str, typer.Argument(metavar="SCENARIO", help="A bundled scenario's id, or a path.")]
Seed = Annotated[int | None, typer.Option(min=0, help="The same seed and orders give the same battle.")]
Damage = Annotated[str | None, typer.Option(metavar="MODEL", help="The damage model: compartments or tracks.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def bad_usage(option: str, cause: str) -> typer.BadParameter:
    return typer.BadParameter(printable(cause), param_hint=option)


def two_players(written: str, allowed: list[str]) -> tuple[str, str]:
    names = [slug(name) for name in written.split(",")]
    for name in names:
        if name not in allowed:
            raise bad_usage("--players", unknown("player", name, allowed))
    if len(names) != 2:
        raise bad_usage("--players", f"name one player for each of the two sides, such as {allowed[0]},{allowed[-1]}.")
    return names[0], names[1]


def chosen_model(damage: str | None) -> str | None:
    try:
        return None if damage is None else damage_model(damage)
    except ValueError as error:
        raise bad_usage("--damage", str(error)) from None


def setup_for(scenario: str, damage: str | None) -> Setup:
    model, (setup, _, notices) = chosen_model(damage), find_scenario(scenario)
    for notice in notices:
        print(f"warning: {notice}", file=sys.stderr)
    return replace(setup, terms=replace(setup.terms, damage=model)) if model else setup


def seed_or_random(seed: int | None) -> int:
    return fresh_seed() if seed is None else seed


def print_json(content: Any) -> None:
    print(json.dumps(content, indent=2, ensure_ascii=False))
