"""The named modifiers of an attack. The odds on screen, a bot's estimate and the roll all come from here."""

from collections.abc import Callable

from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.catalog import rows
from tactical.catalog.punch import Punch
from tactical.catalog.traits import Trait
from tactical.checks import Modifiers, Quality, named
from tactical.condition import attack_penalties, condition_of, evasion_lost, protection
from tactical.rules.movement import tractors
from tactical.rules.sensors.sensor_checks import sees_through_chaff
from tactical.rules.sensors.tracking import targeting
from tactical.rules.sight import Sight
from tactical.rules.terrain import DEBRIS_STEPS, ON_AN_ASTEROID_STEPS
from tactical.ships.design import Kind, Load

RANGE_BANDS = ("short", "medium", "long")
SPEED_PER_STEP = 10
MOST_HEAT = 6


def range_band(weapon: rows.Weapon, distance: int) -> int | None:
    """0, 1 or 2 for short, medium or long, which is also the band's penalty. None if out of range."""
    short, medium, long = weapon.ranges
    return None if distance > long else (distance > short) + (distance > medium)


def gun_modifiers(state: State, ship: Ship, mount_index: int, target: Ship | Salvo, seen: Sight) -> Modifiers:
    """Everything but the fire mode."""
    mount = ship.design.mounts[mount_index]
    weapon = mount.weapon
    band = range_band(weapon, seen.range) or 0
    own = named(
        ("accuracy", weapon.accuracy),
        ("heat built up", -min(MOST_HEAT, heat_on(state, ship, mount_index, target.id))),
        (f"{RANGE_BANDS[band]} range", band),
        ("held", tractors.HELD_FIRE_STEPS if tractors.is_held(state, ship) else 0),
    )
    geometry = named(
        ("sensor", targeting(state, ship.side, target.id) or 0),
        ("off line", 0 if seen.on_row else mount.type.off_line_steps),
        ("speed", 0 if Trait.IGNORES_TARGET_SPEED in weapon.traits else _speed_steps(ship.speed, target.speed)),
        ("debris", DEBRIS_STEPS if seen.debris else 0),
    )
    attack = "projectile" if weapon.category == "projectile" else "direct"
    against = _target(state, target, attack, lambda defense: _shot_gets_past(defense, weapon))
    if band == 2 and not state.terms.sensors and isinstance(target, Ship) and not ignores_defenses(weapon):
        # Ruling: where all is tracked, a stealth hull hinders long shots instead.
        against += named(("stealth hull", int(condition_of(target).guard(Trait.ACTIVE_SENSORS_ONLY) is not None)))
    return own + against + attack_penalties(ship, mount_index, state.round) + geometry


def ignores_defenses(weapon: rows.Weapon) -> bool:
    """Nothing that a ship carries hinders a neural inhibitor."""
    return Trait.CREW_ONLY in weapon.traits


def ignores_chaff(load: Load, sender: Ship) -> bool:
    """By its own seeker, or by a mass detector aboard the ship that sent it."""
    return load.sees_through_lures or sees_through_chaff(sender)


def missile_modifiers(state: State, sender: Ship, load: Load, target: Ship | Salvo, speed: int) -> Modifiers:
    """For a missile, bomb or mine: everything but what its ship added at the launch, and its place in a salvo."""
    guidance = load.guidance
    sensed = guidance is None or isinstance(target, Salvo) or _gives_off(state, target, guidance.needs)
    seeker = (guidance.accuracy if sensed else guidance.accuracy_without) if guidance else 0
    return (
        named(("accuracy", load.propulsion.accuracy + load.warhead.accuracy), ("guidance", seeker))
        + _target(state, target, "missile", lambda defense: _ordnance_gets_past(defense, load, sender))
        + named(
            ("speed", 0 if load.propulsion.instant else _speed_steps(speed, target.speed)),
            ("debris", DEBRIS_STEPS if target.at in state.terms.chart.debris else 0),
        )
    )


def heat_on(state: State, ship: Ship, mount: int, target: str) -> int:
    """For how many rounds running, up to the last, a thermal weapon has fired on this target."""
    runs = (
        heat.rounds
        for heat in ship.weapons.heat
        if (heat.mount, heat.target, heat.last_round) == (mount, target, state.round - 1)
    )
    return next(runs, 0)


def missiles_killed(by: rows.Item, quality: Quality) -> int:
    """Any hit destroys a missile, and one with an area effect 1, 2 or 3."""
    return quality.rank if Trait.AREA_EFFECT in by.traits else 1


def _gives_off(state: State, target: Ship, signal: str | None) -> bool:
    if signal == "em-active":
        return condition_of(target).emitting or _makes_noise(state, target)
    return signal is None or target.hot_in >= state.round - 1


def _makes_noise(state: State, ship: Ship) -> bool:
    """Its fire control does, and so does a fusion or antimatter plant."""
    plants = (ship.design.systems[index].item for index in ship.design.of_kind(Kind.POWER_PLANT))
    noisy = ship.weapons.fired_in >= state.round - 1 or any(Trait.NOISY in plant.traits for plant in plants)
    return noisy and condition_of(ship).powered


def _speed_steps(one: int, other: int) -> int:
    return abs(one - other) // SPEED_PER_STEP


def _target(state: State, target: Ship | Salvo, attack: str, gets_past: Callable[[rows.Defense], bool]) -> Modifiers:
    if isinstance(target, Salvo):
        return named(("missile size", state.missiles_in(target).propulsion.size_steps))
    found = [("target size", target.design.hull.target_modifier)]
    for guard in protection(target, state.round):
        steps = getattr(guard.row, f"{attack}_steps")
        if steps and not gets_past(guard.row):
            found.append((guard.row.name.lower(), steps - guard.degraded))
    sheltered = target.berth.landed and target.at in state.terms.chart.asteroids
    return named(
        *found,
        ("on an asteroid", ON_AN_ASTEROID_STEPS if sheltered else 0),
        ("jinking", target.this_round.jink),
        ("engines lost", -condition_of(target).lameness),
        ("target held", tractors.HELD_STEPS if tractors.is_held(state, target) else 0),
        (f"target {target.trouble}", -evasion_lost(target)),
    )


def _passes_screen(screen: rows.Defense, punch: Punch | None) -> bool:
    """The displacer is listed with the screens, but is not one."""
    return screen.one_screen_rule and punch is not None and Trait.IGNORES_SCREENS in punch.traits


def _shot_gets_past(defense: rows.Defense, weapon: rows.Weapon) -> bool:
    return ignores_defenses(weapon) or defense.category != "screen" or _passes_screen(defense, weapon.punch)


def _ordnance_gets_past(defense: rows.Defense, load: Load, sender: Ship) -> bool:
    """Countermeasures work on a seeker, so a bomb, which has none, ignores them."""
    if defense.category == "screen":
        return _passes_screen(defense, load.punch)
    if load.guidance is None:
        return True
    if Trait.JAMS in defense.traits:
        return not load.guidance.jammable
    return Trait.CHAFF in defense.traits and ignores_chaff(load, sender)
