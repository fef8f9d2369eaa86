"""The captain's answer to launches, and its sensor gear."""

from collections import Counter, defaultdict
from collections.abc import Callable

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.attack_value import missiles_due, nearest, salvo_harm
from tactical.battle.decisions import DeployDecision, Rack
from tactical.battle.orders import DeployOrder, Launch
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.rules.fire.modifiers import ignores_chaff
from tactical.rules.flights import SALVO
from tactical.rules.movement.helm import helm_of
from tactical.rules.ordnance import mines
from tactical.rules.ordnance.flight_paths import is_spent, may_reach
from tactical.rules.ordnance.launch import on_the_rail
from tactical.rules.ordnance.missiles import salvo_chances
from tactical.rules.sensors.tracking import is_tracked

_WORTH_A_CLOUD = 0.02


def deploy(view: State, decision: DeployDecision) -> DeployOrder:
    """A cloud pins a ship to its course, so wait until the danger is about to arrive."""
    enemies = view.fleet(enemy_of(decision.side))
    contacts = [enemy for enemy in enemies if not is_tracked(view, decision.side, enemy.id)]
    unassessed = contacts or [enemy for enemy in enemies if enemy.damage.assessed is None]

    def worth_it(ship: str, helps_against: Callable[[Salvo], bool]) -> bool:
        due = filter(helps_against, missiles_due(view, view.ships[ship]))
        return sum(salvo_harm(view, salvo) for salvo in due) > _WORTH_A_CLOUD

    def wants_network(ship: str) -> bool:
        return worth_it(ship, lambda salvo: True) or _bound_for_mines(view, view.ships[ship])

    def wants_chaff(ship: str) -> bool:
        return worth_it(ship, lambda salvo: not ignores_chaff(view.missiles_in(salvo), view.ships[salvo.ship]))

    def wants_decoy(ship: str) -> bool:
        lured = worth_it(ship, lambda salvo: not view.missiles_in(salvo).sees_through_lures)
        return lured or under_guns(view.ships[ship])

    def under_guns(ship: Ship) -> bool:
        reaches = ((enemy, mount.weapon.ranges[-1]) for enemy in enemies for mount in enemy.design.mounts.values())
        return any(ship.at.range_to(enemy.at) <= reach + enemy.speed for enemy, reach in reaches)

    def quarry(ship: str) -> str:
        return min(unassessed, key=lambda enemy: view.ships[ship].at.range_to(enemy.at)).id

    return DeployOrder(
        networks=tuple(filter(wants_network, decision.networks)),
        chaff=tuple(filter(wants_chaff, decision.chaff)),
        decoys=tuple(filter(wants_decoy, decision.decoys)),
        remotes=decision.remotes if contacts else (),
        probes=tuple((ship, quarry(ship)) for ship in decision.probes if unassessed),
        launches=_counter_missiles(view, decision.racks),
    )


def _bound_for_mines(view: State, ship: Ship) -> bool:
    """A ship that can turn will go round them, and would leave its cloud behind."""
    return not helm_of(view, ship).maneuvers and any(
        mines.hostile_to(view, ship.side, ship.at.ahead(ship.heading, hexes))
        for hexes in range(1, min(ship.speed, 20) + 1)
    )


def _counter_missiles(view: State, racks: tuple[Rack, ...]) -> tuple[Launch, ...]:
    """Spend a missile on a missile only if that is worth more than it would be against a ship."""
    killed: defaultdict[str, float] = defaultdict(float)
    used: Counter[tuple[str, int]] = Counter()
    launches, appraisal = [], Appraisal(view)
    for rack in racks:
        spare = min(rack.left, rack.rate - used[rack.ship, rack.launcher], SALVO)
        targets = nearest(view, rack.ship, rack.targets) if spare else []
        weighed = [_weigh(appraisal, rack, spare, view.salvos[target], killed[target]) for target in targets]
        harm_prevented, kills, best = max(weighed, key=lambda each: round(each[0], 9), default=(0, 0, None))
        if best and harm_prevented > _value_against_ships(appraisal, best):
            killed[best.target] += kills
            used[rack.ship, rack.launcher] += best.count
            launches.append(best)
    return tuple(launches)


def _weigh(appraisal: Appraisal, rack: Rack, spare: int, incoming: Salvo, killed: float) -> tuple[float, float, Launch]:
    view = appraisal.view
    option = Launch(rack.ship, rack.load, min(spare, incoming.count + 1), incoming.id)
    counter, victim = on_the_rail(view, option), view.ships[incoming.target]
    in_time = may_reach(view, counter, victim.at.ahead(victim.heading, victim.speed))
    if not in_time or is_spent(view, incoming):
        return 0, 0, option
    kills = min(sum(salvo_chances(view, counter).hits), max(0, incoming.count - killed))
    return kills * salvo_harm(view, incoming) / incoming.count * appraisal.importance(victim.id), kills, option


def _value_against_ships(appraisal: Appraisal, launch: Launch) -> float:
    view = appraisal.view
    enemies = nearest(view, launch.ship, [enemy.id for enemy in view.enemies_of(view.ships[launch.ship])])
    each = (on_the_rail(view, Launch(launch.ship, launch.load, launch.count, enemy)) for enemy in enemies)
    return max((salvo_harm(view, salvo) * appraisal.importance(salvo.target) for salvo in each), default=0)
