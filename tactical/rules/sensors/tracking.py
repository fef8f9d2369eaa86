"""The sensors phase: contacts become tracks, tracks are assessed, and concealed mounts may be found."""

from math import inf

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import State, Track
from tactical.catalog.traits import Trait
from tactical.checks import Check, roll_check, total
from tactical.condition import computer_steps
from tactical.posts import take_roll
from tactical.rules.sensors.sensor_checks import SensorSet, sensor_modifiers, sensor_sets
from tactical.ships.officers import Post

_CONTACTS_PER_UNIT = {6: (5, 10, 20, 40), 7: (10, 20, 40, inf), 8: (20, 40, 80, inf)}
"""By progress level, for no sensor control and for an Ordinary, Good and Amazing one."""
_CONCEALMENT_STEPS, _CONCEALMENT_STEPS_ON_VIDEO = 3, 1


def targeting(state: State, side: int, target: str) -> int | None:
    """The penalty of the best sensor that holds a track for a side; None for a mere contact."""
    if not state.terms.sensors or target not in state.ships or state.ships[target].side == side:
        return 0
    return min([track.targeting for track in state.tracks if track.target == target], default=None)


def is_tracked(state: State, side: int, target: str) -> bool:
    return targeting(state, side, target) is not None


def contact_limit(state: State, sensor: SensorSet) -> float:
    computer = -computer_steps(sensor.ship, state.round, "sensor", sensor.row.id)
    limit = _CONTACTS_PER_UNIT[min(sensor.ship.design.progress_level, 8)][computer]
    return sensor.units * limit * (1.5 if Trait.TRACKING_PLUS_HALF in sensor.row.traits else 1)


def sweep(referee: Referee) -> None:
    state = referee.state
    if state.terms.sensors and state.round == 1:
        referee.emit(ev.SensorsSwept())
    drop_lost_tracks(referee)
    if not state.terms.sensors and not any(ship.hidden_mounts for ship in state.ships.values()):
        return
    for ship in state.in_action():
        sensors = sorted(sensor_sets(state, ship), key=lambda sensor: sensor.row.targeting_steps or 0)
        for contact in state.enemies_of(ship):
            best = targeting(state, ship.side, contact.id)
            for sensor in sensors if state.terms.sensors else ():
                best = _try_to_track(referee, sensor, contact, best)
            if best is not None:
                _assess(referee, sensors, contact)
                _search(referee, sensors, contact)


def drop_lost_tracks(referee: Referee) -> None:
    state = referee.state
    if not state.tracks:
        return
    trackers = dict.fromkeys(track.ship for track in state.tracks)
    sensors = {(ship, sensor.id): sensor for ship in trackers for sensor in sensor_sets(state, state.ships[ship])}
    for track in state.tracks:
        if cause := _what_loses(state, track, sensors.get((track.ship, track.sensor))):
            referee.emit(ev.TrackLost(track.ship, track, cause))


def _what_loses(state: State, track: Track, sensor: SensorSet | None) -> str | None:
    ship, target = state.ships[track.ship], state.ships[track.target]
    if not (ship.active and target.active):
        return "out of the battle"
    if ship.trouble > track.trouble:
        return f"ship {ship.trouble}"
    if sensor is None:
        return "sensor down"
    return None if sensor.reaches(state, target.at) else "out of sight"


def _look(referee: Referee, sensor: SensorSet, contact: Ship, steps: int = 0) -> Check:
    modifiers = sensor_modifiers(referee.state, sensor, contact.at, contact)
    roller = take_roll(referee, sensor.ship.id, Post.SENSORS, sensor.id)
    return roll_check(referee.dice, roller.score, steps + total(modifiers + roller.modifiers))


def _try_to_track(referee: Referee, sensor: SensorSet, contact: Ship, best: int | None) -> int | None:
    """Give the side's targeting afterwards. Ruling: a sensor also tries for a tracked ship, if it would do better."""
    state, steps = referee.state, sensor.row.targeting_steps
    if steps is None or (best is not None and best <= steps) or not sensor.covers(state, contact.at):
        return best
    held = [track for track in state.tracks if track.ship == sensor.ship.id and track.sensor == sensor.id]
    if len(held) + 1 > contact_limit(state, sensor):
        return best
    track = Track(
        ship=sensor.ship.id, sensor=sensor.id, target=contact.id, targeting=steps, trouble=sensor.ship.trouble
    )
    if Trait.AUTOMATIC in sensor.row.traits:
        referee.emit(ev.SensorChecked(sensor.ship.id, sensor.row.name, contact.id, track=track))
        return steps
    modifiers, check = sensor_modifiers(state, sensor, contact.at, contact), _look(referee, sensor, contact)
    referee.emit(
        ev.SensorChecked(sensor.ship.id, sensor.row.name, contact.id, modifiers, check, track if check.passed else None)
    )
    return steps if check.passed else best


def _assess(referee: Referee, sensors: list[SensorSet], contact: Ship) -> None:
    state = referee.state
    for sensor in sensors if state.terms.sensors else ():
        known = state.ships[contact.id].damage.assessed
        fresh = known and known.round == state.round
        if Trait.DAMAGE_ASSESSMENT in sensor.row.traits and not fresh and sensor.covers(state, contact.at):
            check = _look(referee, sensor, contact)
            referee.emit(ev.DamageAssessed(sensor.ship.id, sensor.row.name, contact.id, check, check.passed))


def _search(referee: Referee, sensors: list[SensorSet], contact: Ship) -> None:
    """One check, by the ship's best sensor for it, finds all of a ship's concealed mounts."""
    state, hidden = referee.state, referee.state.ships[contact.id].hidden_mounts

    def steps(sensor: SensorSet) -> int:
        return _CONCEALMENT_STEPS_ON_VIDEO if Trait.SEES_CONCEALMENT in sensor.row.traits else _CONCEALMENT_STEPS

    sensors = [sensor for sensor in sensors if hidden and sensor.covers(state, contact.at)]
    if not sensors:
        return
    sensor = min(
        sensors, key=lambda sensor: steps(sensor) + total(sensor_modifiers(state, sensor, contact.at, contact))
    )
    check = _look(referee, sensor, contact, steps(sensor))
    for mount in hidden if check.passed else ():
        referee.emit(ev.MountRevealed(contact.id, mount, sensor.ship.id, contact.design.systems[mount].name))
    if not check.passed:
        referee.emit(ev.MountSought(contact.id, sensor.ship.id, check))
