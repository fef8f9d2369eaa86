"""What is declared after both sides' launches: networks, chaff, decoys, remote sensors, probes and counter-missiles."""

from tactical.battle import events as ev
from tactical.battle.decisions import DeployDecision
from tactical.battle.orders import DeployOrder
from tactical.battle.referee import Referee
from tactical.battle.setup import enemy_of
from tactical.battle.ship import NEVER, Ship
from tactical.battle.state import State, Step
from tactical.catalog.traits import Trait
from tactical.condition import condition_of, protection
from tactical.rules.defenses import decoys, network
from tactical.rules.defenses.expendables import charges_left
from tactical.rules.legality import own_ship, require, require_once
from tactical.rules.ordnance import launch
from tactical.rules.ordnance.flight_paths import is_a_threat
from tactical.rules.sensors import probes
from tactical.rules.sensors.tracking import is_tracked

CHAFF_ROUNDS = 3
_GUN_REACH = 24


def ask(state: State, step: Step, side: int) -> DeployDecision | None:
    """Each is offered only when it could matter, so that a quiet round asks nothing."""
    fleet, enemies = state.fleet(side), state.fleet(enemy_of(side))
    hunted = [ship for ship in fleet if any(is_a_threat(state, salvo) for salvo in network.inbound(state, ship))]
    in_reach = [s for s in fleet if s in hunted or any(s.at.range_to(enemy.at) <= _GUN_REACH for enemy in enemies)]
    searching = fleet if any(not is_tracked(state, side, enemy.id) for enemy in enemies) else []
    mined = any(marker.side != side for marker in state.markers.values())
    # Mines and tachyon missiles give no warning, so a cloud or chaff against them must be up beforehand.
    unwarned = mined or any(load.propulsion.instant for enemy in enemies for _, load in enemy.design.loads)
    hiding = fleet if state.terms.sensors or unwarned else hunted
    salvos = tuple(salvo.id for salvo in state.salvos_of(enemy_of(side)) if not salvo.counter)
    decision = DeployDecision(
        side,
        networks=tuple(
            s.id for s in (fleet if unwarned else hunted) if not s.defenses.cloud and network.deployments_left(s) > 0
        ),
        chaff=tuple(s.id for s in hiding if _may_launch_chaff(state, s)),
        decoys=tuple(
            s.id
            for s in in_reach
            if not (s.expendables.decoy and s.expendables.decoy.until > state.round) and charges_left(s, Trait.DECOY)
        ),
        remotes=tuple(
            s.id
            for s in searching
            if not s.expendables.remote and probes.remotes_left(s) and probes.sensor_to_extend(state, s)
        ),
        probes=tuple(s.id for s in (fleet if state.terms.sensors and enemies else []) if _may_probe(state, s)),
        racks=tuple(rack for ship in fleet for rack in launch.counter_missile_racks(ship, salvos)),
    )
    return None if decision == DeployDecision(side) else decision


def _may_launch_chaff(state: State, ship: Ship) -> bool:
    chaff = condition_of(ship).guard(Trait.CHAFF)
    if chaff is None or ship.expendables.chaff_until > state.round or not charges_left(ship, Trait.CHAFF):
        return False
    return not any(chaff.row.excludes(guard.row) for guard in protection(ship, state.round))


def _may_probe(state: State, ship: Ship) -> bool:
    return bool(probes.probes_left(ship)) and not any(probe.ship == ship.id for probe in state.probes.values())


def check(state: State, decision: DeployDecision, order: DeployOrder) -> None:
    for expendable, chosen, offered in (
        ("network", order.networks, decision.networks),
        ("chaff", order.chaff, decision.chaff),
        ("decoy", order.decoys, decision.decoys),
        ("remote network", order.remotes, decision.remotes),
        ("probe", tuple(ship for ship, _ in order.probes), decision.probes),
    ):
        require_once(chosen, f"A ship has one {'cloud' if expendable == 'network' else expendable} at a time.")
        for ship_id in chosen:
            ship = own_ship(state, decision.side, ship_id)
            require(ship_id in offered, f"{ship.label} has no {expendable} to deploy now.")
    for _, target in order.probes:
        require(
            target in [enemy.id for enemy in state.fleet(enemy_of(decision.side))],
            f"{target} is no enemy ship in action.",
        )
    launch.check_launches(state, decision.side, decision.racks, order.launches)


def carry_out(referee: Referee, step: Step, side: int, order: DeployOrder) -> None:
    state = referee.state
    for ship in order.networks:
        referee.emit(ev.NetworkDeployed(ship, network.CLOUD_POINTS))
    for ship in order.chaff:
        referee.emit(ev.ChaffLaunched(ship, state.round + CHAFF_ROUNDS))
    for ship in order.decoys:
        referee.emit(ev.DecoyLaunched(ship, state.round + decoys.ROUNDS))
    for ship in order.remotes:
        referee.emit(ev.RemoteDeployed(ship, probes.sensor_to_extend(state, state.ships[ship]) or ""))
    for ship, target in order.probes:
        probes.launch(referee, state.ships[ship], target)
    launch.send(referee, order.launches)


def expire(referee: Referee) -> None:
    for ship in list(referee.state.ships.values()):
        if NEVER < ship.expendables.chaff_until <= referee.state.round:
            referee.emit(ev.ExpendableLost(ship.id, "chaff", "has drifted apart"))
        if ship.expendables.decoy and ship.expendables.decoy.until <= referee.state.round:
            decoys.lose(referee, ship.id, "has run down")
