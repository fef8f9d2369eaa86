"""Folding in the events of sensors, tracks and probes."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put
from tactical.battle.ship import Insides
from tactical.battle.state import State


@applies
def _sensor_checked(state: State, event: ev.SensorChecked) -> None:
    if event.track:
        state.tracks = (*state.tracks, event.track)


@applies
def _track_lost(state: State, event: ev.TrackLost) -> None:
    lost = event.track
    state.tracks = tuple([track for track in state.tracks if track.target != lost.target or track != lost])


@applies
def _damage_assessed(state: State, event: ev.DamageAssessed) -> None:
    ship = state.ships[event.target]
    if event.seen:
        insides = Insides(
            round=state.round,
            health=ship.health,
            hands=ship.compartments.hands,
            boxes=ship.damage.boxes,
            rounds_left=ship.weapons.rounds_left,
            expended=ship.weapons.expended,
        )
        put(state, ship.but(ship.damage._replace(assessed=insides)))


@applies
def _mount_revealed(state: State, event: ev.MountRevealed) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.weapons._replace(revealed=(*ship.weapons.revealed, event.mount))))


@applies
def _mount_sprung(state: State, event: ev.MountSprung) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.weapons._replace(sprung=(*ship.weapons.sprung, event.mount))))


@applies
def _remote_deployed(state: State, event: ev.RemoteDeployed) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.expendables._replace(remote=event.sensor, used=(*ship.expendables.used, "remote"))))


@applies
def _probe_launched(state: State, event: ev.ProbeLaunched) -> None:
    ship = state.ships[event.probe.ship]
    state.probes[event.probe.id] = event.probe
    put(state, ship.but(ship.expendables._replace(used=(*ship.expendables.used, "probe"))))


@applies
def _probe_moved(state: State, event: ev.ProbeMoved) -> None:
    state.probes[event.probe] = replace(
        state.probes[event.probe], at=event.at, heading=event.heading, speed=event.speed
    )


@applies
def _probe_lost(state: State, event: ev.ProbeLost) -> None:
    del state.probes[event.probe]
