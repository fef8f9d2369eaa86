"""What a house rule may say: the figures that it may set in each catalog table, and their limits."""

import re
from dataclasses import fields
from functools import cache
from math import ceil
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, create_model

from tactical import catalog
from tactical.catalog import Table, rows
from tactical.catalog.punch import Firepower, Grade
from tactical.catalog.traits import Trait
from tactical.files.forms import Form, Listed, Name, one_of, words
from tactical.files.words import slug
from tactical.ships.form import SYSTEMS, ProgressLevel, TechTrack, row_of

MOST_ITEMS = 200
"""In each table."""
TABLES: dict[str, Table[rows.Item]] = {
    table.name: table
    for table in (
        *(catalog.HULLS, catalog.ARMOR, catalog.POWER_PLANTS, catalog.ENGINES, catalog.WEAPONS, catalog.MOUNTS),
        *(catalog.LAUNCHERS, catalog.PROPULSION, catalog.WARHEADS, catalog.GUIDANCE, catalog.DEFENSES, *SYSTEMS),
    )
}
_DICE = r"([1-9]|1\d|20)?d([2-9]|1\d|20)([+-]\d\d?)?"
PUNCH_KEYS = ("damage_type", "firepower", "damage", "grade", "spread", "traits")


def _whole(least: int, most: int) -> Any:
    return Annotated[int, Field(ge=least, le=most)]


def _number(least: float, most: float) -> Any:
    return Annotated[float, Field(ge=least, le=most)]


def _word(what: str, choices: Any) -> Any:
    return Annotated[Any, one_of(what, words(choices))]


def _several(entry: Any, least: int, most: int) -> Any:
    def parted(written: Any) -> Any:
        """The tables print 1/2/3."""
        return re.split(r"\s*[/,]\s*", written) if isinstance(written, str) else written

    return Annotated[
        list[entry], Field(min_length=least, max_length=most), BeforeValidator(parted), AfterValidator(tuple)
    ]


def _dice(ending: str, example: str) -> Any:
    def read(written: str) -> str:
        if not re.fullmatch(_DICE + ending, roll := "".join(written.lower().split()), re.ASCII):
            raise ValueError(f"expected up to 20 dice of up to 20 sides, such as {example}.")
        return roll

    return Annotated[str, AfterValidator(read)]


def _rising(figures: tuple[Any, ...]) -> tuple[Any, ...]:
    if list(figures) != sorted(figures):
        raise ValueError("these must run from least to most.")
    return figures


def _or_all(most: int, least: int) -> Any:
    def read(written: Any) -> Any:
        word = slug(str(written))
        if word != "all" and word not in map(str, range(least, most + 1)):
            raise ValueError(f"expected all, or a whole number from {least} to {most}.")
        return word if word == "all" else int(word)

    whole = {"type": "integer", "minimum": least, "maximum": most}
    return Annotated[Any, BeforeValidator(read), WithJsonSchema({"anyOf": [{"const": "all"}, whole]})]


def _traits_of_damage() -> dict[str, Trait]:
    armed: list[rows.Weapon | rows.Warhead] = [*catalog.WEAPONS.values(), *catalog.WARHEADS.values()]
    return {trait.value: trait for row in armed if row.punch for trait in row.traits + row.punch.traits}


def _column(written: Any) -> tuple[int, float]:
    percent, acceleration = written
    return ceil(percent), acceleration


@cache
def _figures() -> dict[str, tuple[Any, str]]:
    """What a house rule may set, wherever a row has it: its type and its meaning."""
    steps, credits = _whole(-10, 10), _whole(1, 10**11)
    ranges: Any = Annotated[_several(_whole(1, 200), 3, 3), AfterValidator(_rising)]
    column: Any = Annotated[_several(_number(0.01, 100), 2, 2), AfterValidator(_column)]
    columns: Any = Annotated[_several(column, 1, 20), AfterValidator(_rising)]
    trait = Annotated[Any, one_of("trait", _traits_of_damage)]
    traits = _several(trait, 0, 20)
    stops = _dice("", "d6+1")
    track = (_whole(1, 1000), "Boxes on this damage track.")
    return {
        "name": (Name, "What the log calls it."),
        "pl": (ProgressLevel, "Its progress level."),
        "tech": (_several(TechTrack, 0, 11), "Its tech tracks. Any one will do."),
        "hull": (_number(0.1, 1000), "Hull points of one."),
        "power": (_number(0, 1000), "What one draws."),
        "cost": (credits, "Credits for one."),
        "base_cost": (credits, "Credits for each installation."),
        "cost_per_hull": (credits, "Credits for each hull point."),
        "power_per_hull": (_number(0.01, 100), "Power made or drawn by each hull point."),
        "min_size": (_number(0, 1000), "The fewest hull points that it can have."),
        "hull_percent": (_number(0.1, 50), "Its share of the base hull."),
        "covers_hull": (_whole(5, 30_000), "Hull points that one unit covers."),
        "capacity": (_whole(1, 1000), "What one holds."),
        "people": (_whole(1, 1000), "Berths in one."),
        "charges": (_whole(1, 100), "Uses in a battle."),
        "shield_points": (_whole(1, 1000), "Shield points that one holds."),
        "ship_class": (_word("ship class", rows.ShipClass), "It sets the toughness of compartments."),
        "min_ship_class": (_word("ship class", rows.ShipClass), "The least ship that can carry it."),
        "hull_points": (_whole(5, 20_000), "Base hull points."),
        "bonus_points": (_whole(0, 10_000), "Space beyond the base."),
        "toughness": (_word("toughness", Firepower), "Under tracks."),
        "target_modifier": (steps, "Steps added to attacks on it."),
        "maneuver_class": (_whole(0, 6), "How well it turns."),
        "crew": (_whole(1, 50_000), "People that it needs."),
        "zone_limit": (_whole(1, 30_000), "Hull points that a zone holds."),
        **dict.fromkeys(("stun", "wound", "mortal", "critical"), track),
        **dict.fromkeys(("li", "hi", "en"), (stops, "Damage of this type that it stops.")),
        "accelerations": (columns, "Pairs of a percent of the hull and the acceleration that it gives."),
        "accuracy": (steps, "Steps added to its attacks: less is better."),
        "ranges": (ranges, "Short, medium and long, in hexes."),
        "modes": (_several(_word("mode", rows.Mode), 1, 4), "How it can fire."),
        "magazine": (_whole(4, 1000), "Size points of warheads that it holds."),
        "damage_type": (_word("damage type", ("li", "hi", "en")), "Low impact, high impact or energy."),
        "firepower": (_word("firepower", Firepower), "Under tracks, and against an ablative shield."),
        "damage": (_several(_dice("[swmc]", "2d6+1w"), 3, 3), "For an Ordinary, a Good and an Amazing hit."),
        "grade": (_word("grade", Grade), "Firepower under compartment damage."),
        "spread": (_or_all(20, 0), "Compartments struck to either side, or all."),
        "traits": (traits, "Its special rules, in place of those that it had."),
        "hull_multiplier": (_number(0.1, 10), "Of the weapon's space."),
        "cost_multiplier": (_number(0, 10), "Of the weapon's cost."),
        "arcs": (_whole(1, 4), "Arcs that one covers."),
        "rate_of_fire": (_or_all(100, 1), "Rounds launched in a round, or all."),
        "size": (_whole(1, 4), "Size points of one round."),
        "max_warhead": (_whole(1, 4), "The largest warhead that it takes."),
        "endurance": (_whole(1, 30), "Rounds of flight."),
        "acceleration": (_whole(1, 30), "Speed gained in a round."),
        "jammable": (bool, "Whether a jammer affects it."),
        "steps": (steps, "Steps added to the task that it serves."),
        "targeting_steps": (steps, "Steps added to attacks that it aims."),
        "damage_check_steps": (steps, "Steps added to damage checks."),
        **{
            f"{against}_steps": (steps, f"Steps added to the enemy's {checks}.")
            for against, checks in [
                ("direct", "beams and torpedoes"),
                ("projectile", "projectiles"),
                ("missile", "missiles"),
                ("sensor", "sensor checks"),
            ]
        },
    }


_PRICED_OTHERWISE = (rows.Sized, rows.Armor, rows.MountType)
_DRAWS_NOTHING = (*_PRICED_OTHERWISE, rows.Hull, rows.Propulsion, rows.Warhead, rows.Guidance)


@cache
def settable_keys(table_name: str) -> tuple[str, ...]:
    """The figures that a house rule may set in a table."""
    table = TABLES[table_name]
    has = [each.name for each in fields(table.row) if each.name != "traits"]
    has += PUNCH_KEYS if "punch" in has else ()
    unused = ["cost"] if issubclass(table.row, _PRICED_OTHERWISE) else []
    unused += ["hull", "power"] if issubclass(table.row, _DRAWS_NOTHING) else []
    return tuple(key for key in _figures() if key in has and key not in unused)


def _item_form(table: Table[rows.Item]) -> type[Form]:
    keys: dict[str, Any] = {
        "id": (Annotated[Name, AfterValidator(slug)], Field(description="A new id, or that of the item to change.")),
        "like": (
            Annotated[Any, row_of("item", table)],
            Field(None, description="The item that a new one starts from."),
        ),
    }
    for key in settable_keys(table.name):
        kind, meaning = _figures()[key]
        keys[key] = (kind, Field(None, description=meaning))
    return create_model(f"House{table.row.__name__}", __base__=Form, **keys)


@cache
def house_form() -> type[Form]:
    """Built only when a file has house rules, to keep it off the way to the menu."""
    listed: Any = Listed
    keys: dict[str, Any] = {
        name: (
            listed[_item_form(table)],
            Field(default_factory=list, max_length=MOST_ITEMS, description=f"Items of the {name} table."),
        )
        for name, table in TABLES.items()
    }
    return create_model("HouseRules", __base__=Form, **keys)
