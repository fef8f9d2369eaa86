"""The captain's power and sensor settings."""

from collections import Counter

from tactical.battle.decisions import PowerDecision
from tactical.battle.orders import PowerOrder
from tactical.battle.power import Draw, PowerSettings
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog import rows
from tactical.catalog.traits import Trait
from tactical.hexes import QUADRANTS
from tactical.rules.power.sharing import rival_defenses, shield_is_nearly_full
from tactical.rules.sensors.sensor_checks import sensor_sets

ENGINES_FIRST = (
    *(draw for draw in Draw if draw not in (Draw.WEAPONS, Draw.ENGINES, Draw.FTL)),
    Draw.ENGINES,
    Draw.WEAPONS,
)


def settle(view: State, decision: PowerDecision) -> PowerOrder:
    return PowerOrder(tuple((ship, settings_for(view, view.ships[ship])) for ship in decision.ships))


def settings_for(view: State, ship: Ship) -> PowerSettings:
    enemies = view.fleet(enemy_of(ship.side))
    first = () if _has_a_target(ship, enemies) else ENGINES_FIRST
    return PowerSettings(first=first, off=_switched_off(ship, enemies), silent=_better_silent(view, ship, enemies))


def wants_review(view: State, side: int) -> bool:
    """Whether any ship's settings would now be different, where that matters."""
    choosing = [ship for ship in view.fleet(side) if ship.power.short or ship.power_settings != PowerSettings()]
    return any(settings_for(view, ship) != ship.power_settings for ship in choosing)


def _has_a_target(ship: Ship, enemies: list[Ship]) -> bool:
    """Guns come before engines only if an enemy is in their reach, or about to be, and in one of their arcs."""
    return any(
        ship.at.range_to(enemy.at) <= mount.weapon.ranges[-1] + ship.speed + enemy.speed
        and (ship.at == enemy.at or ship.at.arc_to(enemy.at, ship.heading) in mount.arcs)
        for mount in ship.design.mounts.values()
        for enemy in enemies
    )


def _switched_off(ship: Ship, enemies: list[Ship]) -> tuple[str, ...]:
    """Of defenses that exclude each other, keep the best against what the enemy carries."""
    armament: Counter[str] = Counter()
    for enemy in enemies:
        for mount in enemy.design.mounts.values():
            armament["projectile" if mount.weapon.category == "projectile" else "direct"] += mount.barrels
        armament["missile"] += sum(enemy.weapons.rounds_left) // 4

    def protection(row: rows.Defense) -> float:
        if Trait.ABLATIVE in row.traits:
            return 0 if shield_is_nearly_full(ship) else 4
        steps = sum(getattr(row, f"{attack}_steps") * count for attack, count in armament.items())
        return float(steps / max(1, armament.total()) + 1.5 * bool(row.en) + 0.1 * row.sensor_steps)

    running: list[rows.Defense] = []
    rivals = rival_defenses(ship)
    for row in sorted(rivals, key=protection, reverse=True):
        if not any(row.excludes(other) for other in running):
            running.append(row)
    return tuple(row.id for row in rivals if row not in running)


def _better_silent(view: State, ship: Ship, enemies: list[Ship]) -> bool:
    """Only if quiet sensors aim as well all round, and the enemy has something that listens."""
    listens = any(
        (system.sensor and system.sensor.vs_active_steps)
        or any(load.guidance and load.guidance.needs == "em-active" for load in system.loads)
        for enemy in enemies
        for system in enemy.design.systems
    )
    quiet = (
        [
            sensor
            for sensor in sensor_sets(view, ship)
            if not sensor.row.radiates and sensor.row.targeting_steps in (0, 1)
        ]
        if listens
        else []
    )
    return all(any(arc in sensor.arcs for sensor in quiet) for arc in QUADRANTS)
