"""The captain's answer to launches, and its sensor gear."""

from collections import Counter, defaultdict

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.attack_value import missile_reach, nearest, salvo_harm
from tactical.battle.decisions import DeployDecision, Rack
from tactical.battle.orders import DeployOrder, Launch
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.rules.defenses import network
from tactical.rules.flights import SALVO
from tactical.rules.movement.helm import helm_of
from tactical.rules.ordnance import mines
from tactical.rules.ordnance.launch import TACHYON_REACH, on_the_rail
from tactical.rules.ordnance.missiles import salvo_chances
from tactical.rules.sensors.tracking import is_tracked

_WORTH_A_CLOUD = 0.02


def deploy(view: State, decision: DeployDecision) -> DeployOrder:
    """A cloud pins a ship to its course, so wait until the danger is about to arrive."""
    enemies = view.fleet(enemy_of(decision.side))
    contacts = [enemy for enemy in enemies if not is_tracked(view, decision.side, enemy.id)]
    unassessed = contacts or [enemy for enemy in enemies if enemy.damage.assessed is None]

    def hunted(ship: str) -> bool:
        return sum(salvo_harm(view, salvo) for salvo in _due(view, view.ships[ship])) > _WORTH_A_CLOUD

    def worth_a_lure(ship: str) -> bool:
        coming = [*_due(view, view.ships[ship]), *_tachyons_ready(view, view.ships[ship], enemies)]
        gullible = [salvo for salvo in coming if not view.missiles_in(salvo).sees_through_lures]
        return sum(salvo_harm(view, salvo) for salvo in gullible) > _WORTH_A_CLOUD

    def under_guns(ship: Ship) -> bool:
        reaches = ((enemy, mount.weapon.ranges[-1]) for enemy in enemies for mount in enemy.design.mounts.values())
        return any(ship.at.range_to(enemy.at) <= reach + enemy.speed for enemy, reach in reaches)

    def quarry(ship: str) -> str:
        return min(unassessed, key=lambda enemy: view.ships[ship].at.range_to(enemy.at)).id

    return DeployOrder(
        networks=tuple(ship for ship in decision.networks if hunted(ship) or _bound_for_mines(view, view.ships[ship])),
        chaff=tuple(filter(worth_a_lure, decision.chaff)),
        decoys=tuple(ship for ship in decision.decoys if worth_a_lure(ship) or under_guns(view.ships[ship])),
        remotes=decision.remotes if contacts else (),
        probes=tuple((ship, quarry(ship)) for ship in decision.probes if unassessed),
        launches=_counter_missiles(view, decision.racks),
    )


def _due(view: State, ship: Ship) -> list[Salvo]:
    return [salvo for salvo in network.inbound(view, ship) if _can_reach_next(view, salvo, ship)]


def _tachyons_ready(view: State, ship: Ship, enemies: list[Ship]) -> list[Salvo]:
    """They strike as they are launched, so one in reach is as good as on its way."""
    return [
        on_the_rail(view, Launch(enemy.id, index, min(enemy.weapons.rounds_left[index], SALVO), ship.id))
        for enemy in enemies
        for index, (_, load) in enumerate(enemy.design.loads)
        if load.propulsion.instant and enemy.weapons.rounds_left[index] and enemy.at.range_to(ship.at) <= TACHYON_REACH
    ]


def _can_reach_next(view: State, salvo: Salvo, ship: Ship) -> bool:
    return salvo.at.range_to(ship.at.ahead(ship.heading, ship.speed)) <= missile_reach(view, salvo) + 1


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
    kills = min(sum(salvo_chances(view, counter).hits), max(0, incoming.count - killed)) * _can_reach_next(
        view, counter, victim
    )
    return kills * salvo_harm(view, incoming) / incoming.count * appraisal.importance(victim.id), kills, option


def _value_against_ships(appraisal: Appraisal, launch: Launch) -> float:
    view = appraisal.view
    enemies = nearest(view, launch.ship, [enemy.id for enemy in view.enemies_of(view.ships[launch.ship])])
    each = (on_the_rail(view, Launch(launch.ship, launch.load, launch.count, enemy)) for enemy in enemies)
    return max((salvo_harm(view, salvo) * appraisal.importance(salvo.target) for salvo in each), default=0)
