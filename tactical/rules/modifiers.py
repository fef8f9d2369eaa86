"""The named modifiers of an attack. The odds on screen, a bot's estimate and the roll all come from here."""

from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.catalog import rows
from tactical.catalog.punch import Punch
from tactical.checks import Modifiers, named
from tactical.condition import attack_penalties, condition_of
from tactical.rules.sight import Sight
from tactical.rules.terrain import DEBRIS_STEPS
from tactical.ships.design import Load

RANGE_BANDS = ("short", "medium", "long")
_MISSILE_SIZE = 4
_SPEED_PER_STEP = 10


def range_band(weapon: rows.Weapon, distance: int) -> int | None:
    """0, 1 or 2 for short, medium or long, which is also the band's penalty. None if out of range."""
    short, medium, long = weapon.ranges
    return None if distance > long else (distance > short) + (distance > medium)


def gun_modifiers(state: State, ship: Ship, mount_index: int, target: Ship | Salvo, seen: Sight) -> Modifiers:
    """Everything but the fire mode."""
    mount = ship.design.mounts[mount_index]
    weapon = mount.weapon
    band = range_band(weapon, seen.range) or 0
    own = named(("accuracy", weapon.accuracy), (f"{RANGE_BANDS[band]} range", band))
    geometry = named(
        ("off line", 0 if seen.on_row else mount.type.off_line_steps),
        ("speed", 0 if "ignores-target-speed" in weapon.traits else _speed_steps(ship.speed, target.speed)),
        ("debris", DEBRIS_STEPS * seen.debris),
    )
    if isinstance(target, Salvo):
        against = named(("missile size", _MISSILE_SIZE))
    else:
        against = _target(target, "projectile" if weapon.category == "projectile" else "direct", weapon.punch)
    return own + against + attack_penalties(ship, mount_index, state.round) + geometry


def missile_modifiers(state: State, load: Load, target: Ship, speed: int) -> Modifiers:
    """Everything but what the launching ship adds, and each missile's place in its salvo."""
    guidance = load.guidance
    sensed = guidance is None or _gives_off(state, target, guidance.needs)
    seeker = (guidance.accuracy if sensed else guidance.accuracy_without) if guidance else 0
    return (
        named(("accuracy", load.propulsion.accuracy + load.warhead.accuracy), ("guidance", seeker))
        + _target(target, "missile", load.punch, jammable=bool(guidance and guidance.jammable))
        + named(
            ("speed", _speed_steps(speed, target.speed)),
            ("debris", DEBRIS_STEPS * (target.at in state.terms.chart.debris)),
        )
    )


def _gives_off(state: State, target: Ship, signal: str | None) -> bool:
    if signal == "em-active":
        return condition_of(target).emitting
    return signal is None or target.hot_in >= state.round - 1


def _speed_steps(one: int, other: int) -> int:
    return abs(one - other) // _SPEED_PER_STEP


def _target(target: Ship, attack: str, punch: Punch | None, jammable: bool = False) -> Modifiers:
    found = [("target size", target.design.hull.target_modifier)]
    for guard in condition_of(target).guards:
        steps = getattr(guard.row, f"{attack}_steps")
        ignored = (
            (guard.row.one_screen_rule and punch is not None and "ignores-screens" in punch.traits)
            or ("jams" in guard.row.traits and not jammable)
            or guard.row.charges
        )
        if steps and not ignored:
            found.append((guard.row.name.lower(), steps - guard.degraded))
    return named(*found, ("target disabled", -int(target.disabled)))
