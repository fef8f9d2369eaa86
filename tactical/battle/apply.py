"""The only code that changes a battle's state. It rolls no dice and knows no rule, so old saves replay as played."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from tactical.battle import events as ev
from tactical.battle.legs import SLINGS
from tactical.battle.ship import NEVER, Decoy, Health, Insides, Status, Trouble
from tactical.battle.state import State

E = TypeVar("E", bound=ev.Event)
T = TypeVar("T")
_APPLIERS: dict[type[ev.Event], Callable[[State, Any], None]] = {}


def apply(state: State, event: ev.Event) -> None:
    """Fold one event into the state. Some events only record dice, and change nothing."""
    if applier := _APPLIERS.get(type(event)):
        applier(state, event)


def _applies(applier: Callable[[State, E], None]) -> Callable[[State, E], None]:
    _APPLIERS[applier.__annotations__["event"]] = applier
    return applier


def _change(state: State, ship: str, **fields: Any) -> None:
    state.ships[ship] = replace(state.ships[ship], **fields)


def _change_record(state: State, ship: str, **fields: Any) -> None:
    _change(state, ship, compartments=replace(state.ships[ship].compartments, **fields))


def _add(state: State, ship: str, field: str, *values: Any) -> None:
    _change(state, ship, **{field: getattr(state.ships[ship], field) + values})


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)


def _acted(state: State, ship_id: str, systems: tuple[int, ...], **fields: Any) -> None:
    ship = state.ships[ship_id]
    shaken = tuple(system for system in ship.shaken if system not in systems)
    _change(
        state, ship_id, fired=ship.fired + systems, shaken=shaken, hot_in=state.round, fired_in=state.round, **fields
    )
    state.first_shot_in = state.first_shot_in or state.round


def _thin(state: State, salvo_id: str, lost: int) -> None:
    salvo = state.salvos[salvo_id]
    if lost < salvo.count:
        state.salvos[salvo_id] = replace(salvo, count=salvo.count - lost)
    else:
        del state.salvos[salvo_id]


@_applies
def _round_began(state: State, event: ev.RoundBegan) -> None:
    state.round = event.round
    for ship in list(state.ships.values()):
        if ship.moved or ship.fired or ship.shaken:
            _change(state, ship.id, moved=False, thrust_used=0, jink=0, warned_of=(), launched=(), fired=(), shaken=())


@_applies
def _planned(state: State, event: ev.Planned) -> None:
    state.agenda = event.turns + state.agenda


@_applies
def _turn_began(state: State, event: ev.TurnBegan) -> None:
    state.agenda = state.agenda[1:]
    state.turn, state.waiting = event.turn, event.waiting


@_applies
def _edge_won(state: State, event: ev.EdgeWon) -> None:
    state.edge, state.flagships = event.side, event.flagships


@_applies
def _replanned(state: State, event: ev.Replanned) -> None:
    state.agenda = event.turns


@_applies
def _battle_ended(state: State, event: ev.BattleEnded) -> None:
    state.outcome, state.agenda, state.waiting = event.outcome, (), False


@_applies
def _power_review_asked(state: State, event: ev.PowerReviewAsked) -> None:
    state.power_reviews = (
        tuple(side for side in state.power_reviews if side != event.side) + (event.side,) * event.wanted
    )


@_applies
def _settings_changed(state: State, event: ev.SettingsChanged) -> None:
    _change(state, event.ship, settings=event.settings)


@_applies
def _power_shared(state: State, event: ev.PowerShared) -> None:
    _change(state, event.ship, power=event.power)


@_applies
def _power_changed(state: State, event: ev.PowerChanged) -> None:
    _change(state, event.ship, power=event.power)


@_applies
def _sensors_swept(state: State, event: ev.SensorsSwept) -> None:
    state.tracks = state.tracks or ()


@_applies
def _sensor_checked(state: State, event: ev.SensorChecked) -> None:
    if event.track:
        state.tracks = (*(state.tracks or ()), event.track)


@_applies
def _track_lost(state: State, event: ev.TrackLost) -> None:
    state.tracks = tuple(track for track in state.tracks or () if track != event.track)


@_applies
def _damage_assessed(state: State, event: ev.DamageAssessed) -> None:
    ship = state.ships[event.target]
    if event.seen:
        insides = Insides(
            round=state.round,
            health=ship.health,
            hands=ship.compartments.hands,
            boxes=ship.boxes,
            rounds_left=ship.rounds_left,
            expended=ship.expended,
        )
        _change(state, ship.id, assessed=insides)


@_applies
def _mount_revealed(state: State, event: ev.MountRevealed) -> None:
    _add(state, event.ship, "revealed", event.mount)


@_applies
def _mount_sprung(state: State, event: ev.MountSprung) -> None:
    _add(state, event.ship, "sprung", event.mount)


@_applies
def _remote_deployed(state: State, event: ev.RemoteDeployed) -> None:
    _change(state, event.ship, remote=event.sensor)
    _add(state, event.ship, "gear_used", "remote")


@_applies
def _probe_launched(state: State, event: ev.ProbeLaunched) -> None:
    state.probes[event.probe.id] = event.probe
    _add(state, event.probe.ship, "gear_used", "probe")


@_applies
def _probe_moved(state: State, event: ev.ProbeMoved) -> None:
    state.probes[event.probe] = replace(
        state.probes[event.probe], at=event.at, heading=event.heading, speed=event.speed
    )


@_applies
def _probe_lost(state: State, event: ev.ProbeLost) -> None:
    del state.probes[event.probe]


@_applies
def _maneuver_checked(state: State, event: ev.ManeuverChecked) -> None:
    _change(state, event.ship, checked_in=state.round, jink=event.jink)


@_applies
def _halted(state: State, event: ev.Halted) -> None:
    _change(state, event.ship, halt=event.halt)


@_applies
def _debris_crossed(state: State, event: ev.DebrisCrossed) -> None:
    _change(state, event.ship, debris_in=state.round)


@_applies
def _moved(state: State, event: ev.Moved) -> None:
    ship = state.ships[event.ship]
    state.arrivals += 1
    state.ships[ship.id] = replace(
        ship,
        at=event.at,
        heading=event.heading,
        speed=event.speed,
        passing=event.passing,
        thrust_saved=event.thrust_saved,
        moved=True,
        halt=None,
        slung=(ship.moved and ship.slung) or any(leg in SLINGS for leg in event.legs),
        thrust_used=ship.thrust_used + event.thrust,
        shakes_off=event.shake_off,
        burned_in=state.round if event.burned else ship.burned_in,
        hot_in=state.round if event.burned else ship.hot_in,
        maneuvered_in=state.round if event.maneuvered else ship.maneuvered_in,
    )


@_applies
def _drifted(state: State, event: ev.Drifted) -> None:
    _change(state, event.ship, at=event.at)


@_applies
def _fired(state: State, event: ev.Fired) -> None:
    _acted(state, event.ship, event.mounts)
    state.hits += event.hits


@_applies
def _mount_expended(state: State, event: ev.MountExpended) -> None:
    _add(state, event.ship, "expended", *[event.mount] * event.count)


@_applies
def _heat_built(state: State, event: ev.HeatBuilt) -> None:
    others = tuple(heat for heat in state.ships[event.ship].heat if heat.mount != event.heat.mount)
    _change(state, event.ship, heat=(*others, event.heat))


@_applies
def _rounds_spent(state: State, event: ev.RoundsSpent) -> None:
    ship = state.ships[event.ship]
    left = _with(ship.rounds_left, event.load, ship.rounds_left[event.load] - event.count)
    launcher = ship.design.loads[event.load][:1]
    _acted(state, ship.id, launcher, rounds_left=left, launched=ship.launched + launcher * event.count)


@_applies
def _salvo_launched(state: State, event: ev.SalvoLaunched) -> None:
    state.salvos[event.salvo.id] = event.salvo
    state.salvos_launched += 1


@_applies
def _salvo_moved(state: State, event: ev.SalvoMoved) -> None:
    salvo = state.salvos[event.salvo]
    trail = (salvo.came_from, salvo.at, *event.path)
    state.salvos[salvo.id] = replace(
        salvo,
        at=trail[-1],
        came_from=trail[-2],
        heading=event.heading,
        speed=event.speed,
        arrived=event.arrived,
        maneuvered_in=state.round if event.maneuvered else salvo.maneuvered_in,
    )


@_applies
def _flight_broke(state: State, event: ev.FlightBroke) -> None:
    state.salvos |= {part.id: part for part in event.parts}
    state.salvos_launched += len(event.parts) - 1


@_applies
def _salvo_lost(state: State, event: ev.SalvoLost) -> None:
    del state.salvos[event.salvo]


@_applies
def _missiles_shot_down(state: State, event: ev.MissilesShotDown) -> None:
    _thin(state, event.salvo, event.count)


@_applies
def _salvo_attacked(state: State, event: ev.SalvoAttacked) -> None:
    del state.salvos[event.salvo]
    state.hits += event.hits


@_applies
def _network_deployed(state: State, event: ev.NetworkDeployed) -> None:
    _change(state, event.ship, cloud=event.points, clouds_used=state.ships[event.ship].clouds_used + 1)


@_applies
def _network_engaged(state: State, event: ev.NetworkEngaged) -> None:
    _change(state, event.ship, cloud=state.ships[event.ship].cloud - event.engaged)
    _thin(state, event.salvo, event.stopped)


@_applies
def _network_lost(state: State, event: ev.NetworkLost) -> None:
    _change(state, event.ship, cloud=0)


@_applies
def _chaff_launched(state: State, event: ev.ChaffLaunched) -> None:
    _change(state, event.ship, chaff_until=event.until)
    _add(state, event.ship, "gear_used", "chaff")


@_applies
def _decoy_launched(state: State, event: ev.DecoyLaunched) -> None:
    _change(state, event.ship, decoy=Decoy(event.until))
    _add(state, event.ship, "gear_used", "decoy")


@_applies
def _decoy_checked(state: State, event: ev.DecoyChecked) -> None:
    if decoy := state.ships[event.ship].decoy:
        _change(state, event.ship, decoy=Decoy(decoy.until, (*decoy.fooled, event.by)) if event.fooled else None)


@_applies
def _gear_lost(state: State, event: ev.GearLost) -> None:
    field, value = {"chaff": ("chaff_until", NEVER), "decoy": ("decoy", None), "remote network": ("remote", None)}[
        event.gear
    ]
    _change(state, event.ship, **{field: value})


@_applies
def _markers_placed(state: State, event: ev.MarkersPlaced) -> None:
    state.markers |= {marker.id: marker for marker in event.markers}
    state.markers_placed += len(event.markers)


@_applies
def _dummy_chosen(state: State, event: ev.DummyChosen) -> None:
    state.markers[event.marker] = replace(state.markers[event.marker], dummy=True)


@_applies
def _marker_sighted(state: State, event: ev.MarkerSighted) -> None:
    _add(state, event.ship, "warned_of", event.at)


@_applies
def _marker_known(state: State, event: ev.MarkerKnown) -> None:
    if event.mines:
        state.markers[event.marker] = replace(state.markers[event.marker], known=True, mines=event.mines)
    else:
        del state.markers[event.marker]


@_applies
def _network_met_mines(state: State, event: ev.NetworkMetMines) -> None:
    _change(state, event.ship, cloud=state.ships[event.ship].cloud - event.points)


@_applies
def _mine_attacked(state: State, event: ev.MineAttacked) -> None:
    marker = state.markers[event.marker]
    state.markers[marker.id] = replace(marker, mines=marker.mines - 1)


@_applies
def _cable_fixed(state: State, event: ev.CableFixed) -> None:
    state.cables += (event.cable,)


@_applies
def _contact_made(state: State, event: ev.ContactMade) -> None:
    state.cables = tuple(replace(cable, contact=True) if cable == event.cable else cable for cable in state.cables)


@_applies
def _cable_snapped(state: State, event: ev.CableSnapped) -> None:
    state.cables = tuple(cable for cable in state.cables if cable != event.cable)


@_applies
def _lock_made(state: State, event: ev.LockMade) -> None:
    state.locks += (event.lock,)


@_applies
def _locks_ended(state: State, event: ev.LocksEnded) -> None:
    state.locks = tuple(lock for lock in state.locks if lock not in event.locks)


@_applies
def _dragged(state: State, event: ev.Dragged) -> None:
    at = event.path[-1] if event.path else state.ships[event.ship].at
    state.arrivals += 1
    _change(state, event.ship, at=at, speed=event.speed, passing=event.passing, pull_saved=event.pull_saved)


@_applies
def _hits_taken(state: State, event: ev.HitsTaken) -> None:
    state.hits = ()
    for ship in [ship.id for ship in state.ships.values() if ship.hits_taken]:
        _change(state, ship, hits_taken=0)


@_applies
def _shield_struck(state: State, event: ev.ShieldStruck) -> None:
    _change(state, event.ship, charge=state.ships[event.ship].charge + event.stored)


@_applies
def _charge_lost(state: State, event: ev.ChargeLost) -> None:
    _change(state, event.ship, charge=state.ships[event.ship].charge - event.points)


@_applies
def _bled_off(state: State, event: ev.BledOff) -> None:
    _change(state, event.ship, charge=state.ships[event.ship].charge - event.points)


@_applies
def _boxes_filled(state: State, event: ev.BoxesFilled) -> None:
    _change(state, event.ship, boxes=event.boxes)


@_applies
def _boxes_repaired(state: State, event: ev.BoxesRepaired) -> None:
    _change(state, event.ship, boxes=event.boxes)


@_applies
def _crew_inhibited(state: State, event: ev.CrewInhibited) -> None:
    _change(state, event.ship, inhibited=event.score)


@_applies
def _crew_lost(state: State, event: ev.CrewLost) -> None:
    hands = state.ships[event.ship].compartments.hands
    _change_record(state, event.ship, hands=_with(hands, event.compartment, event.hands))


@_applies
def _captain_lost(state: State, event: ev.CaptainLost) -> None:
    _change(state, event.ship, captain_lost=True)


@_applies
def _systems_shaken(state: State, event: ev.SystemsShaken) -> None:
    _change(state, event.ship, shaken=tuple(dict.fromkeys(state.ships[event.ship].shaken + event.systems)))


@_applies
def _system_failed(state: State, event: ev.SystemFailed) -> None:
    _change(state, event.ship, health=_with(state.ships[event.ship].health, event.system, event.health))


@_applies
def _marked_severe(state: State, event: ev.MarkedSevere) -> None:
    _change_record(state, event.ship, severe=(*state.ships[event.ship].compartments.severe, event.system))


@_applies
def _helm_lost(state: State, event: ev.HelmLost) -> None:
    _change(state, event.ship, helm_lost_in=event.round)


@_applies
def _computers_lost(state: State, event: ev.ComputersLost) -> None:
    _change(state, event.ship, computers_lost_in=(*state.ships[event.ship].computers_lost_in[-1:], event.round))


@_applies
def _compartment_destroyed(state: State, event: ev.CompartmentDestroyed) -> None:
    lost = state.ships[event.ship].compartments.lost
    _change_record(state, event.ship, lost=_with(lost, event.compartment, True))


@_applies
def _repair_tried(state: State, event: ev.RepairTried) -> None:
    ship = state.ships[event.ship]
    if event.repaired:
        _change(state, ship.id, health=_with(ship.health, event.system, Health.SOUND))
        _change_record(state, ship.id, severe=tuple(s for s in ship.compartments.severe if s != event.system))


@_applies
def _ship_disabled(state: State, event: ev.ShipDisabled) -> None:
    _change(state, event.ship, trouble=Trouble.DISABLED)


@_applies
def _ship_troubled(state: State, event: ev.ShipTroubled) -> None:
    _change(state, event.ship, trouble=event.trouble)
    if event.trouble is Trouble.SHAKEN:
        _change(state, event.ship, checked_in=state.round)


@_applies
def _ship_fleeing(state: State, event: ev.ShipFleeing) -> None:
    _change(state, event.ship, fleeing=True)


@_applies
def _ship_beaten(state: State, event: ev.ShipBeaten) -> None:
    _change(
        state, event.ship, status=event.status, beaten_in=state.round, cloud=0, decoy=None, chaff_until=NEVER, halt=None
    )


@_applies
def _ship_exploded(state: State, event: ev.ShipExploded) -> None:
    _change(state, event.ship, exploded=True)


@_applies
def _craft_split(state: State, event: ev.CraftSplit) -> None:
    ship = state.ships[event.ship]
    state.ships[event.new_ship] = replace(ship, id=event.new_ship, craft=event.count, craft_lost=0, flagship=False)
    _change(state, ship.id, craft=ship.craft - event.count)


@_applies
def _craft_joined(state: State, event: ev.CraftJoined) -> None:
    _change(state, event.squadron, craft=state.ships[event.squadron].craft + state.ships[event.ship].craft)
    _change(state, event.ship, craft=0, status=Status.MERGED)


@_applies
def _craft_launched(state: State, event: ev.CraftLaunched) -> None:
    carrier = state.ships[state.ships[event.ship].carrier or ""]
    state.arrivals += 1
    course = {"at": carrier.at, "heading": carrier.heading, "speed": carrier.speed, "passing": event.passing}
    _change(state, event.ship, status=Status.ACTIVE, carrier=None, **course)


@_applies
def _craft_recovered(state: State, event: ev.CraftRecovered) -> None:
    _change(
        state,
        event.ship,
        status=Status.DOCKED,
        carrier=event.carrier,
        docked_in=state.round,
        cloud=0,
        decoy=None,
        chaff_until=NEVER,
    )


@_applies
def _craft_rearmed(state: State, event: ev.CraftRearmed) -> None:
    full = tuple(load.count for _, load in state.ships[event.ship].design.loads)
    _change(state, event.ship, rounds_left=full, expended=(), gear_used=(), clouds_used=0)


@_applies
def _craft_lost(state: State, event: ev.CraftLost) -> None:
    ship = state.ships[event.ship]
    _change(
        state,
        ship.id,
        craft=ship.craft - event.count,
        craft_lost=ship.craft_lost + event.count,
        hits_taken=event.hits_taken,
    )


@_applies
def _jolted(state: State, event: ev.Jolted) -> None:
    _change(state, event.ship, speed=event.speed, heading=event.heading)


@_applies
def _troops_sent(state: State, event: ev.TroopsSent) -> None:
    _change(state, event.ship, troops_sent=state.ships[event.ship].troops_sent + event.troops)


@_applies
def _entry_tried(state: State, event: ev.EntryTried) -> None:
    if event.boarding:
        _change(state, event.target, boarding=event.boarding)


@_applies
def _boarding_fought(state: State, event: ev.BoardingFought) -> None:
    _change(state, event.ship, boarding=event.boarding)


@_applies
def _destruct_set(state: State, event: ev.DestructSet) -> None:
    _change(state, event.ship, destructs_in=event.round)


@_applies
def _starfall_ordered(state: State, event: ev.StarfallOrdered) -> None:
    _change(state, event.ship, starfall_ordered_in=state.round)


@_applies
def _stood_down(state: State, event: ev.StoodDown) -> None:
    _change(state, event.ship, starfall_ordered_in=None, starfall_rounds=0, destructs_in=None)


@_applies
def _starfall_charged(state: State, event: ev.StarfallCharged) -> None:
    _change(state, event.ship, starfall_rounds=event.rounds)


@_applies
def _starfell(state: State, event: ev.Starfell) -> None:
    _change(state, event.ship, starfell="traced" if event.traced else "untraced")


@_applies
def _landed(state: State, event: ev.Landed) -> None:
    _change(state, event.ship, landed=event.down, speed=0)


@_applies
def _arrived(state: State, event: ev.Arrived) -> None:
    _change(state, event.ship, status=Status.ACTIVE)


@_applies
def _held_for(state: State, event: ev.HeldFor) -> None:
    state.held_for = tuple((dict(state.held_for) | {event.objective: event.rounds}).items())


@_applies
def _ship_adrift(state: State, event: ev.ShipAdrift) -> None:
    _change(state, event.ship, adrift=event.adrift)
