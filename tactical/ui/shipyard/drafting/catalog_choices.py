"""The catalog as a designer meets it: what each item would take on this ship, and what it is for."""

from collections.abc import Collection, Iterable
from typing import Any

from tactical import catalog
from tactical.catalog import rows
from tactical.catalog.punch import Punch
from tactical.catalog.traits import Trait
from tactical.lab.skirmish import ERAS
from tactical.report.item_notes import notes
from tactical.report.wording import counted, credits, ranges_of
from tactical.ships.design import System
from tactical.ships.equipment import is_hangar
from tactical.ships.form import LISTED_UNDER
from tactical.ui.shipyard.drafting.armor_notes import protection
from tactical.ui.shipyard.drafting.blueprint import Blueprint
from tactical.ui.shipyard.drafting.inputs import Option
from tactical.ui.shipyard.drafting.new_equipment import fresh_entry

SECTIONS = LISTED_UNDER | {"launchers": (catalog.PACKAGES, catalog.LAUNCHERS)}
"""Launchers that come loaded are offered first."""
PROGRESS_LEVELS = {
    6: "Lasers, rail guns and slow rockets. No match for later ships.",
    7: "Plasma and matter guns, deflection screens, quick engines. A good place to start.",
    8: "Masers, weapon banks and ablative shields.",
    9: "Everything in the catalog.",
}
_USES = {
    Trait.HELM: "The ship is steered from here, and must have one",
    Trait.CORE: "Control computers need a core of their quality or better",
    Trait.NEEDS_CAPACITOR_OR_COMPILER: "Add capacitors to store what it absorbs",
}
_NO_EFFECT = "Does nothing in battle but take hits"


def equipment(ship: Blueprint, sections: Collection[str]) -> list[Option]:
    """Each option's value is a section and an entry for it. The newest that the ship can have come first."""
    options = []
    for section in sections:
        items = [item for table in SECTIONS[section] for item in ship.choices(table)]
        if section != "systems":  # whose order keeps like with like
            items.sort(key=lambda item: -item.pl)
        entries = [fresh_entry(ship, item) for item in items]
        for item, entry, systems in zip(items, entries, ship.samples(section, entries), strict=True):
            figures = taken(systems)
            if isinstance(item, rows.Weapon) and len(sections) == 1:
                figures += (("Range", ranges_of(item)), ("Firepower", item.punch.grade.title if item.punch else "-"))
            options.append(_option(ship, item, (section, entry), figures, f"{_kind(item)} {section} {item.id}"))
    return sorted(options, key=lambda option: option.too_advanced)


def taken(systems: Iterable[System]) -> tuple[tuple[str, str], ...]:
    """Space, power and cost. What a plant makes has a plus sign."""
    fitted = list(systems)
    made = sum(system.plant.power_per_hull * system.size for system in fitted if system.plant)
    return (
        ("Space", f"{round(sum(system.size for system in fitted), 2):g}"),
        ("Power", f"+{round(made, 1):g}" if made else f"{round(sum(system.power for system in fitted), 1):g}"),
        ("Cost", credits(sum(system.cost for system in fitted))),
    )


def parts(ship: Blueprint, items: Iterable[rows.Item]) -> list[Option]:
    """Bodies, warheads or guidance for a load."""
    options = [
        _option(ship, item, item.id, (("Size", str(getattr(item, "size", "-"))), ("Cost", credits(item.cost))))
        for item in sorted(items, key=lambda item: -item.pl)
    ]
    return sorted(options, key=lambda option: option.too_advanced)


def hulls(items: Iterable[rows.Hull]) -> list[Option]:
    return [
        Option(
            hull.id,
            hull.name,
            about(hull),
            (
                ("Space", f"{hull.hull_points + hull.bonus_points:,}"),
                ("Crew", f"{hull.crew:,}"),
                ("Cost", credits(hull.cost)),
            ),
        )
        for hull in items
    ]


def armor(ship: Blueprint) -> list[Option]:
    design, hull = ship.survey.design, ship.survey.design.hull
    options = [Option(None, "None", "No armor.", (("PL", "-"), ("Space", "0"), ("Cost", "0")))]
    for row in ship.choices(catalog.ARMOR):
        if not hull.ship_class < row.min_ship_class:
            size = hull.share(row.hull_percent)
            gain = protection(design, row, design.plating)
            figures = (("PL", str(row.pl)), ("Space", f"{size:g}"), ("Cost", credits(row.cost_per_hull * max(1, size))))
            stops = f"{gain} Under tracks it stops {row.li} low impact, {row.hi} high impact or {row.en} energy."
            options.append(Option(row.id, row.name, stops, figures, too_advanced=_too_advanced(ship, row)))
    return sorted(options, key=lambda option: option.too_advanced)


def progress_levels() -> list[Option]:
    return [Option(level, f"PL {level}, {ERAS[level]}", has) for level, has in PROGRESS_LEVELS.items()]


def mounts(ship: Blueprint, weapon: rows.Weapon) -> list[Option]:
    fitting = [m for m in ship.choices(catalog.MOUNTS) if weapon.category in m.categories and weapon.pl >= m.min_pl]
    return [
        Option(
            mount.id,
            mount.name,
            about(mount),
            (
                ("Arcs", str(mount.arcs)),
                ("Space", f"x{mount.hull_multiplier:g}"),
                ("Cost", f"x{mount.cost_multiplier:g}"),
            ),
        )
        for mount in fitting
    ]


def about(item: rows.Item, hull: rows.Hull | None = None) -> str:
    """What an item does, in a few plain sentences."""
    said = [*_gist(item, hull), *(use for trait, use in _USES.items() if trait in item.traits), notes(item)]
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in said if each) or f"{_NO_EFFECT}."


def _gist(item: rows.Item, hull: rows.Hull | None) -> list[str]:
    match item:
        case rows.Weapon():
            return [f"range {ranges_of(item)}, {_punch(item.punch)}{_aim(item.accuracy)}"]
        case rows.Warhead():
            return [f"{_punch(item.punch)}{_aim(item.accuracy)}"]
        case rows.Guidance():
            return [_aim(item.accuracy)]
        case rows.Propulsion():
            flight = f"acceleration {item.acceleration} for {item.endurance} rounds, " if item.endurance else ""
            return [f"{flight}warheads to size {item.max_warhead}, {_aim(item.accuracy)}"]
        case rows.Launcher():
            carried = " or ".join(f"{kind}s" for kind in item.carries)
            return [f"holds {item.capacity} size points of {carried}, and launches {item.rate_of_fire} a round"]
        case rows.Package():
            return [f"loaded with {' and '.join(map(_packed, item.load))}"]
        case rows.PowerPlant() if item.power_per_hull:
            return [f"makes {item.power_per_hull:g} power for each hull point"]
        case rows.Engine() if hull:
            steps = (f"{rate:g} at {hull.hull_points * share / 100:g}" for share, rate in item.accelerations)
            return [f"acceleration {', '.join(steps)} hull points in all"]
        case rows.Drive():
            return ["a faster-than-light drive, for leaving a battle"]
        case rows.Sensor():
            return [f"{item.type} sensor, range {ranges_of(item)}; each covers {counted(item.arcs, 'arc')}"]
        case rows.Hull():
            size = "hard" if item.target_modifier > 0 else "easy" if item.target_modifier else "fairly easy"
            agility = f"maneuver class {item.maneuver_class}, {size} to hit ({item.target_modifier:+})"
            return [f"{item.category}, {item.ship_class}", agility]
        case rows.MountType():
            return [f"covers {item.arcs} of the four arcs"]
    return []


def _packed(load: rows.PackedLoad) -> str:
    warhead, kind = catalog.WARHEADS[load.warhead], catalog.PROPULSION[load.propulsion].kind
    return counted(load.count, f"{warhead.short_name} {kind}")


def _punch(punch: Punch | None) -> str:
    if punch is None:
        return ""
    spread = f"spread {punch.spread}, " if punch.spread else ""
    return f"{punch.grade.title} firepower, {spread}"


def _aim(accuracy: int) -> str:
    return f"accuracy {accuracy:+}" + (" (good)" if accuracy < 0 else " (poor)" if accuracy else "")


def _kind(item: rows.Item) -> str:
    words = [getattr(item, "category", ""), type(item).__name__]
    if is_hangar(item):
        words.append("craft fighters")
    if isinstance(item, rows.Drive):
        words.append("ftl")
    return " ".join(words)


def _option(
    ship: Blueprint, item: rows.Item, value: Any, figures: tuple[tuple[str, str], ...], kind: str = ""
) -> Option:
    said = about(item, ship.survey.design.hull)
    return Option(value, item.name, said, (("PL", str(item.pl)), *figures), kind, _too_advanced(ship, item))


def _too_advanced(ship: Blueprint, item: rows.Item) -> bool:
    return item.pl > (ship.survey.form.progress_level or max(PROGRESS_LEVELS))
