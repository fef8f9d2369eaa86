"""Probes, which fly out to a contact and lend their radar, and remote networks, which double a sensor's range."""

from collections.abc import Callable

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import Probe, State
from tactical.catalog import rows
from tactical.catalog.traits import Trait
from tactical.condition import condition_of
from tactical.rules import terrain
from tactical.rules.sensors.sensor_checks import sensor_sets
from tactical.rules.steering import steer

_PROBE_ROUNDS, _PROBE_MANEUVERS = 8, 4


def _launches_probes(row: rows.Sensor) -> bool:
    return row.probe_ranges is not None


def _is_remote_network(row: rows.Sensor) -> bool:
    return Trait.DOUBLES_LINKED_RANGE in row.traits


def _dispensers(ship: Ship, is_wanted: Callable[[rows.Sensor], bool]) -> dict[int, int]:
    """Working probe launchers or remote networks, and what each came with."""
    found = {}
    for index, system in enumerate(ship.design.systems):
        row = system.sensor
        if row and is_wanted(row) and condition_of(ship).working[index]:
            found[index] = row.charges
    return found


def probes_left(ship: Ship) -> int:
    return max(0, sum(_dispensers(ship, _launches_probes).values()) - ship.expendables.used.count("probe"))


def remotes_left(ship: Ship) -> int:
    return max(0, sum(_dispensers(ship, _is_remote_network).values()) - ship.expendables.used.count("remote"))


def sensor_to_extend(state: State, ship: Ship) -> str | None:
    """Ruling: a remote network links to the sensor that targets best, and of those the longest."""
    able = [
        sensor for sensor in sensor_sets(state, ship) if sensor.row.ranges and sensor.row.targeting_steps is not None
    ]
    return min(able, key=lambda sensor: (sensor.row.targeting_steps, -sensor.ranges[-1])).id if able else None


def launch(referee: Referee, ship: Ship, target: str) -> None:
    probe = Probe(
        id=f"{ship.id}-probe-{ship.expendables.used.count('probe') + 1}",
        side=ship.side,
        ship=ship.id,
        system=next(iter(_dispensers(ship, _launches_probes))),
        target=target,
        at=ship.at,
        heading=ship.heading,
        speed=ship.speed,
        launched_in=referee.state.round,
    )
    referee.emit(ev.ProbeLaunched(probe))


def fly(referee: Referee) -> None:
    """Ruling: a probe shadows its contact for eight rounds, and is too small to fire on."""
    state, chart = referee.state, referee.state.terms.chart
    for probe in list(state.probes.values()):
        owner, target = state.ships[probe.ship], state.ships[probe.target]
        row = owner.design.systems[probe.system].sensor
        acceleration = row.probe_acceleration if row else 0
        speeds = range(max(0, probe.speed - acceleration), probe.speed + acceleration + 1)
        speed, _, course = steer(chart, probe.at, probe.heading, target.at, speeds, _PROBE_MANEUVERS)
        spent = state.round - probe.launched_in >= _PROBE_ROUNDS or terrain.impact(chart, course.path, speed)
        if spent or not (owner.active and target.active):
            referee.emit(ev.ProbeLost(probe.id))
        else:
            referee.emit(ev.ProbeMoved(probe.id, course.at, course.heading, speed))
