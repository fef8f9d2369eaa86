"""Ordnance leaving its racks. Missiles fly from the next round; tachyon missiles and bombs attack at once."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.decisions import LaunchDecision, Rack
from tactical.battle.orders import Launch, LaunchOrder
from tactical.battle.referee import Referee
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State, Step
from tactical.condition import attack_penalties, condition_of
from tactical.posts import gunner_of
from tactical.rules import flights, terrain
from tactical.rules.legality import own_ship, require
from tactical.rules.ordnance import mines, missiles
from tactical.rules.sensors.tracking import is_tracked
from tactical.rules.special_orders import boarding
from tactical.ships.design import PATTERN, Load

TACHYON_REACH = 20
BOMBER_MANEUVER_CLASS = 4


def racks_of(ship: Ship) -> list[tuple[Rack, Load]]:
    """Loads that can go, with what is left this round of their launchers' rates of fire."""
    condition, racks, pods = condition_of(ship), [], ship.troops // boarding.pod_party(ship)
    for index, (system, load) in enumerate(ship.design.loads):
        launcher, left = ship.design.systems[system].launcher, ship.weapons.rounds_left[index]
        left = min(left, pods) if load.boards else left
        if launcher and left and condition.working[system] and condition.powered:
            rate = launcher.capacity if launcher.rate_of_fire == "all" else launcher.rate_of_fire
            rate -= ship.this_round.launched.count(system)
            if rate > 0:
                racks.append((Rack(ship.id, index, system, left, rate), load))
                if load.boards:
                    pods -= left
    return racks


def counter_missile_racks(ship: Ship, salvos: tuple[str, ...]) -> list[Rack]:
    return (
        [replace(rack, targets=salvos) for rack, load in racks_of(ship) if load.flies and not load.boards]
        if salvos
        else []
    )


def can_bomb(ship: Ship, target: Ship) -> bool:
    """Anyone can bomb a base. Ruling: or a landed ship; and the class is that before any reduction for speed."""
    if target.design.hull.category == "station" or target.berth.landed:
        return True
    return condition_of(ship).maneuver_class >= max(BOMBER_MANEUVER_CLASS, condition_of(target).maneuver_class + 1)


def _may_attack(state: State, step: Step, ship: Ship, load: Load, target: Ship) -> bool:
    if load.boards:
        return step is Step.LAUNCH and boarding.lies_open(state, target)
    if terrain.is_out_of_reach(state.terms.chart, ship, target):
        return False
    if load.flies:
        return step is Step.LAUNCH  # even at a mere contact
    if not is_tracked(state, ship.side, target.id):
        return False
    if load.propulsion.instant:
        return step is Step.LAUNCH and ship.at.range_to(target.at) <= TACHYON_REACH
    return step is Step.BOMBS and load.propulsion.kind == "bomb" and ship.at == target.at and can_bomb(ship, target)


def ask(state: State, step: Step, side: int) -> LaunchDecision | None:
    enemies, racks, minelayers = state.fleet(enemy_of(side)), [], []
    for ship in state.fleet(side):
        for rack, load in racks_of(ship):
            if targets := tuple(enemy.id for enemy in enemies if _may_attack(state, step, ship, load, enemy)):
                racks.append(replace(rack, targets=targets))
            elif step is Step.LAUNCH and load.propulsion.kind == "mine" and min(rack.left, rack.rate) >= PATTERN:
                minelayers.append(rack)
    return LaunchDecision(side, tuple(racks), tuple(minelayers)) if racks or minelayers else None


def check(state: State, decision: LaunchDecision, order: LaunchOrder) -> None:
    for lay in order.lays:
        ship = own_ship(state, decision.side, lay.ship)
        require(
            any((rack.ship, rack.load) == (lay.ship, lay.load) for rack in decision.minelayers),
            f"{ship.label} has no such mines ready.",
        )
        require(
            max(map(ship.at.range_to, (lay.at, lay.dummy_at))) <= 1, "Mines go in the layer's hex or one next to it."
        )
        require(lay.at != lay.dummy_at, "The dummy marker goes in another hex than its pattern.")
    patterns = [Launch(lay.ship, lay.load, PATTERN, "") for lay in order.lays]
    check_launches(state, decision.side, decision.racks, order.launches)
    _check_supply(state, decision.racks + decision.minelayers, [*order.launches, *patterns])


def check_launches(state: State, side: int, offered: Sequence[Rack], launches: Sequence[Launch]) -> None:
    racks = {(rack.ship, rack.load): rack for rack in offered}
    for launch in launches:
        ship = own_ship(state, side, launch.ship)
        require((ship.id, launch.load) in racks, f"{ship.label} has no such missiles ready.")
        require(
            launch.target in racks[ship.id, launch.load].targets,
            f"{launch.target} is no enemy ship or salvo that they can attack now.",
        )
        require(launch.count > 0, "A launch is of one missile or more.")
    _check_supply(state, offered, launches)


def _check_supply(state: State, racks: Sequence[Rack], launches: Sequence[Launch]) -> None:
    from_launcher: Counter[tuple[str, int]] = Counter()
    for rack in racks:
        count = sum(launch.count for launch in launches if (launch.ship, launch.load) == (rack.ship, rack.load))
        from_launcher[rack.ship, rack.launcher] += count
        require(count <= rack.left, f"{state.ships[rack.ship].label} has only {rack.left} of those left.")
        require(from_launcher[rack.ship, rack.launcher] <= rack.rate, f"That launcher fires only {rack.rate} a round.")


def on_the_rail(state: State, launch: Launch) -> Salvo:
    """A launch as it would leave the ship, before it is grouped and numbered."""
    ship = state.ships[launch.ship]
    return Salvo(
        id="",
        side=ship.side,
        ship=ship.id,
        load=launch.load,
        target=launch.target,
        count=launch.count * ship.craft,
        at=ship.at,
        heading=ship.heading,
        speed=ship.speed,
        came_from=ship.at,
        launched_in=state.round,
        score=gunner_of(ship, ship.design.loads[launch.load][0]).score,
        modifiers=attack_penalties(ship, ship.design.loads[launch.load][0], state.round),
        counter=launch.target in state.salvos,
    )


def salvos(state: State, launches: Sequence[Launch]) -> list[Salvo]:
    """A ship's like missiles at one target go together."""
    together: list[Salvo] = []
    for new in (on_the_rail(state, launch) for launch in launches):
        like = next((index for index, old in enumerate(together) if _alike(state, old, new)), None)
        if like is None:
            together.append(new)
        else:
            together[like] = replace(together[like], count=together[like].count + new.count)
    split = [replace(each, count=count) for each in together for count in _group_sizes(state, each)]
    return [replace(salvo, id=f"m{number}") for number, salvo in enumerate(split, state.salvos_launched + 1)]


def _group_sizes(state: State, launched: Salvo) -> list[int]:
    """Only anti-ship missiles that fly make flights."""
    if missiles.is_squadron_drop(state, launched):
        return [launched.count]
    in_flights = state.missiles_in(launched).flies and not launched.counter
    return flights.groups(launched.count) if in_flights else flights.in_fours(launched.count)


def _alike(state: State, one: Salvo, other: Salvo) -> bool:
    same_orders = (one.ship, one.target, one.modifiers) == (other.ship, other.target, other.modifiers)
    return same_orders and state.missiles_in(one).is_like(state.missiles_in(other))


def send(referee: Referee, launches: Sequence[Launch]) -> None:
    launched = salvos(referee.state, launches)
    for launch in launches:
        referee.emit(ev.RoundsSpent(launch.ship, launch.load, launch.count))
        ship = referee.state.ships[launch.ship]
        if ship.design.loads[launch.load][1].boards:
            referee.emit(ev.TroopsSent(ship.id, boarding.pod_party(ship) * launch.count))
    for salvo in launched:
        referee.emit(ev.SalvoLaunched(salvo))
        body = referee.state.missiles_in(salvo).propulsion
        if body.instant:
            missiles.run_in(referee, salvo)
        elif body.kind == "bomb":
            missiles.strike(referee, salvo)


def carry_out(referee: Referee, step: Step, side: int, order: LaunchOrder) -> None:
    send(referee, order.launches)
    for lay in order.lays:
        mines.lay(referee, lay)
