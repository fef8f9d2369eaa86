"""A ship's working sensors, and the modifiers of a sensor check."""

from dataclasses import replace
from typing import NamedTuple

from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog import rows
from tactical.catalog.traits import Trait
from tactical.checks import Modifiers, named, total
from tactical.condition import computer_steps, condition_of, protection
from tactical.hexes import QUADRANTS, Arc, Hex
from tactical.rules import terrain
from tactical.ships.design import Kind, System

_POINT_BLANK, _FIRED_LAST_ROUND = -3, -3
_BAND_STEPS = (("short range", 0), ("medium range", 1), ("long range", 3))


class SensorSet(NamedTuple):
    """A set of like sensors aboard a ship, or one of its probes."""

    id: str
    row: rows.Sensor
    ship: Ship
    at: Hex
    ranges: tuple[int, ...]
    arcs: tuple[Arc, ...]
    units: int = 1

    def reaches(self, state: State, place: Hex) -> bool:
        return self.at.range_to(place) <= self.ranges[-1] and not terrain.is_eclipsed(state.terms.chart, self.at, place)

    def covers(self, state: State, place: Hex) -> bool:
        in_arc = place == self.at or self.at.arc_to(place, self.ship.heading) in self.arcs
        return in_arc and self.reaches(state, place)


def sensor_sets(state: State, ship: Ship) -> list[SensorSet]:
    condition, sets = condition_of(ship), dict[rows.Sensor, list[System]]()
    for system, works in zip(ship.design.systems, condition.working, strict=True):
        if (
            system.sensor
            and works
            and condition.powered
            and not (ship.power_settings.silent and system.sensor.radiates)
        ):
            sets.setdefault(system.sensor, []).append(system)
    sensors = [
        SensorSet(
            row.id,
            row,
            ship,
            ship.at,
            tuple(reach * (2 if ship.expendables.remote == row.id else 1) for reach in row.ranges),
            tuple([arc for unit in units for arc in unit.arcs]),
            len(units),
        )
        for row, units in sets.items()
        if row.ranges
    ]
    for probe in state.probes.values():
        row = ship.design.systems[probe.system].sensor if probe.ship == ship.id else None
        if row and row.probe_ranges:
            radar = replace(row, type="active", targeting_steps=0)
            sensors.append(SensorSet(probe.id, radar, ship, probe.at, row.probe_ranges, QUADRANTS))
    return sensors


def sensor_modifiers(state: State, sensor: SensorSet, place: Hex, contact: Ship | None = None) -> Modifiers:
    """For a look at a ship, or at a bare hex."""
    distance = sensor.at.range_to(place)
    band = _BAND_STEPS[(distance > sensor.ranges[0]) + (distance > sensor.ranges[1])]
    own = named(
        ("point blank", _POINT_BLANK) if distance <= 1 else band,
        ("sensor control", computer_steps(sensor.ship, state.round, "sensor", sensor.row.id)),
    )
    return own + (_signature(state, sensor, contact) if contact else ()) + condition_of(sensor.ship).penalties


def best_look(state: State, ship: Ship, place: Hex, contact: Ship | None = None) -> Modifiers | None:
    """The modifiers of a ship's best sensor for a hex, or None if none covers it."""
    looks = [
        sensor_modifiers(state, sensor, place, contact)
        for sensor in sensor_sets(state, ship)
        if sensor.covers(state, place)
    ]
    return min(looks, key=total, default=None)


def sees_through_chaff(ship: Ship) -> bool:
    """A working mass detector does that for all of its ship's sensors and missiles."""
    condition = condition_of(ship)
    sensors = [index for index in ship.design.of_kind(Kind.SENSOR) if condition.working[index]]
    detects = any(Trait.IGNORES_CHAFF in ship.design.systems[index].item.traits for index in sensors)
    return detects and ship.active and condition.powered


def _signature(state: State, looking: SensorSet, contact: Ship) -> Modifiers:
    sensor = looking.row
    emitting = condition_of(contact).emitting
    found = [
        ("contact size", contact.design.hull.target_modifier),
        ("contact fired", _FIRED_LAST_ROUND if contact.weapons.fired_in >= state.round - 1 else 0),
        ("contact radiating", sensor.vs_active_steps) if emitting else ("contact silent", sensor.vs_silent_steps),
        ("hot engines", sensor.vs_hot_engine_steps if contact.motion.burned_in >= state.round - 1 else 0),
    ]
    for guard in protection(contact, state.round):
        traits = guard.row.traits
        ignored = (
            (Trait.JAMS in traits and Trait.IGNORES_JAMMING in sensor.traits)
            or (Trait.CHAFF in traits and sees_through_chaff(looking.ship))
            or (Trait.ACTIVE_SENSORS_ONLY in traits and sensor.type != "active")
            or Trait.DRIVE_DETECTORS_ONLY in traits
        )
        found.append((guard.row.name.lower(), 0 if ignored else guard.row.sensor_steps))
    return named(*found)
