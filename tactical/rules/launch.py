"""The launch phase: missiles leave their racks and form salvos, to fly from the next round."""

from collections import Counter
from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.decisions import LaunchDecision, Rack
from tactical.battle.orders import Launch, LaunchOrder
from tactical.battle.referee import Referee
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State, Step
from tactical.condition import attack_penalties, condition_of, crew_score
from tactical.rules.legality import own_ship, require

SALVO = 4


def racks_of(ship: Ship) -> list[Rack]:
    racks = []
    for index, (system, load) in enumerate(ship.design.loads):
        launcher, left = ship.design.systems[system].launcher, ship.rounds_left[index]
        if launcher and left and load.flies and ship.health[system].works and condition_of(ship).powered:
            rate = launcher.capacity if launcher.rate_of_fire == "all" else launcher.rate_of_fire
            racks.append(Rack(ship.id, index, system, left, rate))
    return racks


def ask(state: State, step: Step, side: int) -> LaunchDecision | None:
    racks = tuple(rack for ship in state.fleet(side) for rack in racks_of(ship))
    targets = tuple(ship.id for ship in state.fleet(enemy_of(side)))
    return LaunchDecision(side, racks, targets) if racks and targets else None


def check(state: State, decision: LaunchDecision, order: LaunchOrder) -> None:
    racks = {(rack.ship, rack.load): rack for rack in decision.racks}
    from_load: Counter[Rack] = Counter()
    from_launcher: Counter[tuple[str, int]] = Counter()
    for launch in order.launches:
        ship = own_ship(state, decision.side, launch.ship)
        require((ship.id, launch.load) in racks, f"{ship.label} has no such missiles ready.")
        require(launch.target in decision.targets, f"{launch.target} is no enemy ship in action.")
        require(launch.count > 0, "A launch is of one missile or more.")
        rack = racks[ship.id, launch.load]
        from_load[rack] += launch.count
        from_launcher[ship.id, rack.launcher] += launch.count
        require(from_load[rack] <= rack.left, f"{ship.label} has only {rack.left} of those left.")
        require(
            from_launcher[ship.id, rack.launcher] <= rack.rate,
            f"That launcher fires only {rack.rate} a round.",
        )


def on_the_rail(state: State, launch: Launch) -> Salvo:
    """A launch as it would leave the ship, before it is grouped and numbered."""
    ship = state.ships[launch.ship]
    return Salvo(
        id="",
        side=ship.side,
        ship=ship.id,
        load=launch.load,
        target=launch.target,
        count=launch.count,
        at=ship.at,
        heading=ship.heading,
        speed=ship.speed,
        came_from=ship.at,
        launched_in=state.round,
        score=crew_score(ship),
        modifiers=attack_penalties(ship, ship.design.loads[launch.load][0], state.round),
    )


def salvos(state: State, launches: tuple[Launch, ...]) -> list[Salvo]:
    """A ship's like missiles at one target fly together, in fours and a remainder."""
    groups: list[Salvo] = []
    for new in (on_the_rail(state, launch) for launch in launches):
        like = next((index for index, old in enumerate(groups) if _alike(state, old, new)), None)
        if like is None:
            groups.append(new)
        else:
            groups[like] = replace(groups[like], count=groups[like].count + new.count)
    split = [replace(group, count=min(SALVO, left)) for group in groups for left in range(group.count, 0, -SALVO)]
    return [replace(salvo, id=f"m{number}") for number, salvo in enumerate(split, state.salvos_launched + 1)]


def _alike(state: State, one: Salvo, other: Salvo) -> bool:
    same_orders = (one.ship, one.target, one.modifiers) == (other.ship, other.target, other.modifiers)
    return same_orders and state.missiles_in(one).is_like(state.missiles_in(other))


def carry_out(referee: Referee, step: Step, side: int, order: LaunchOrder) -> None:
    launched = salvos(referee.state, order.launches)
    for launch in order.launches:
        referee.emit(ev.RoundsSpent(launch.ship, launch.load, launch.count))
    for salvo in launched:
        referee.emit(ev.SalvoLaunched(salvo))
