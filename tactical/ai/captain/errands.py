"""Where a ship wants to be for some reason other than a good shot: chiefly, the objectives of either side."""

from math import ceil, inf
from statistics import fmean

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.goals import Alongside, Errand, Exit, HaulIn, KeepAway, Pose, Pursuit
from tactical.ai.captain.special_orders import can_take, wanted_by
from tactical.battle.setup import Objective, enemy_of
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State
from tactical.condition import condition_of
from tactical.hexes import CENTRE, Hex, between
from tactical.rules import objectives
from tactical.rules.movement import tractors
from tactical.rules.special_orders import boarding, carriers
from tactical.ships.design import PATTERN

BOARDING_REACH = 10
_STAND_OFF = 12
_CLOSE_ENOUGH = 6
_ESCORT_RANGE = 3
_FORESEEN = 4
_HOPELESS = 40
"""A side that needs so many times as long as its enemy cannot win."""
_CRIPPLE = 0.4
"""A share of a ship's fight."""
_LITTLE_USE = 0.33
"""A cripple with more than this share of the mean fire of its fleet's ships does better to stay."""
_RUNNING = 0.25
"""Low enough that a runner with time in hand gives up a few hexes for cover."""


def errand_of(appraisal: Appraisal, ship: Ship) -> Errand | None:
    return (
        _leave(appraisal.view, ship)
        or withdraw_if_beaten(appraisal, ship, _HOPELESS)
        or _rearm(appraisal, ship)
        or _board(appraisal, ship)
        or _hold(appraisal, ship)
        or _save_the_ship(appraisal, ship)
        or _last_throw(appraisal, ship)
        or _play_the_clock(appraisal, ship)
        or _stand_off(appraisal, ship)
        or _sow(appraisal, ship)
        or _head_off(appraisal, ship)
        or _guard(appraisal, ship)
    )


def after_moving(ship: Ship) -> Pose:
    """If it holds course."""
    return Pose(
        *ship.at.ahead(ship.heading, ship.speed * (not ship.this_round.moved)), ship.heading.hexside, ship.speed
    )


def alongside(reason: str, ship: Ship, others: list[Ship]) -> Errand:
    nearest = _nearest(ship, others)
    pose = after_moving(nearest)
    return Alongside(f"{reason} {nearest.id}", pose.at, match=pose)


def close_to_board(view: State, ship: Ship, prizes: list[Ship]) -> Errand:
    prize = _nearest(ship, prizes)
    pulls = [
        pull for pull in tractors.pulls_on(view, prize.id) if (pull.ship.id, pull.toward.id) == (prize.id, ship.id)
    ]
    if not pulls or prize.motion.adrift:
        return alongside("board", ship, prizes)
    pose = after_moving(prize)
    return HaulIn(f"haul in {prize.id}", pose.at, prize=pose, pull=ceil(pulls[0].acceleration))


def withdraw_if_beaten(appraisal: Appraisal, ship: Ship, odds: float) -> Errand | None:
    """Never while there is an objective to win or to deny, or help on its way."""
    view = appraisal.view
    coming = [*view.reserves.values(), *(each for each in view.ships.values() if each.status is Status.DUE)]
    waits = view.terms.winner_at_limit == ship.side
    hope = objectives.decisive(view) or waits or any(each.side == ship.side for each in coming)
    beaten = appraisal.is_beaten(ship.side, odds)
    if hope or not (beaten and view.first_shot_in):
        return None
    return Exit("withdraw", CENTRE, view.terms.chart.radius, edge=None)


def _save_the_ship(appraisal: Appraisal, ship: Ship) -> Errand | None:
    """A cripple that gets away gives the enemy half the score that it would by staying to be sunk."""
    view, fleet = appraisal.view, appraisal.fleets[ship.side]
    needed = ship.id in appraisal.prizes or any(each.type == "survive" for each in view.terms.objectives)
    if needed or appraisal.fight_left[ship.id] > _CRIPPLE:
        return None
    if appraisal.harm_per_round[ship.id] >= _LITTLE_USE * fmean(appraisal.harm_per_round[each.id] for each in fleet):
        return None
    return Exit("save the ship", CENTRE, view.terms.chart.radius, edge=None, urge=_RUNNING)


def _leave(view: State, ship: Ship) -> Errand | None:
    way_out, radius = objectives.way_out(view, ship), view.terms.chart.radius
    if way_out is None:
        return None
    if way_out.optional and all(objectives.way_out(view, each) for each in view.fleet(ship.side)):
        return None  # with nobody left to fight, the battle would be lost
    to_go = ship.at.range_to(_way_off(view, ship))
    pressed = to_go > (view.terms.round_limit - view.round - 1) * max(ship.speed, 3)
    return Exit("make for the edge", CENTRE, radius, edge=way_out.edge, urge=1 if pressed else _RUNNING)


def _way_off(view: State, runner: Ship) -> Hex:
    """The middle of the edge that it must leave by, or else of the one that it is heading for."""
    way_out = objectives.way_out(view, runner)
    return CENTRE.ahead((way_out and way_out.edge) or runner.heading, view.terms.chart.radius + 1)


def _rearm(appraisal: Appraisal, ship: Ship) -> Errand | None:
    if not ship.design.loads or any(ship.weapons.rounds_left):
        return None
    friends = (each for each in appraisal.fleets[ship.side] if each.id != ship.id)
    homes = [each for each in friends if carriers.room(appraisal.view, each) >= ship.design.hull.hull_points]
    return alongside("rearm on", ship, homes) if homes else None


def _board(appraisal: Appraisal, ship: Ship) -> Errand | None:
    """A ship that lies open, or will once we are on it: one in our tractor beams or on our cables."""
    if not ship.troops:
        return None
    view, enemies = appraisal.view, appraisal.fleets[enemy_of(ship.side)]
    held = [
        lock.target for lock in view.locks if lock.ship == ship.id if tractors.is_held(view, view.ships[lock.target])
    ]
    held += [cable.target for cable in view.cables if cable.ship == ship.id]
    wanted = wanted_by(view, ship.side)
    prizes = [
        enemy
        for enemy in wanted or enemies
        if ship.at.range_to(enemy.at) <= BOARDING_REACH and (enemy.id in held or boarding.lies_open(view, enemy))
        if can_take(ship, enemy)
    ]
    if prizes:
        return close_to_board(view, ship, prizes)
    return _pursuit(appraisal.view, "run down", ship, _nearest(ship, wanted), urge=1) if wanted else None


def _hold(appraisal: Appraisal, ship: Ship) -> Errand | None:
    """Each piece of ground gets the nearest free ship, the most pressing first. The rest go to the nearest."""
    view = appraisal.view
    holds = [(index, each) for index, each in enumerate(view.terms.objectives) if each.type == "hold"]
    holds = [(index, each) for index, each in holds if not objectives.is_met(view, index)]
    if not (holds and objectives.can_hold(ship)):
        return None
    free = [each for each in appraisal.fleets[ship.side] if objectives.can_hold(each)]
    holds.sort(key=lambda each: each[1].count - objectives.progress(view, each[0]))
    grounds: dict[tuple[Hex, int], Objective] = {}
    for _, each in holds:
        grounds.setdefault((each.at, each.radius), each)
    for ground in grounds.values():
        # Judged by where each is going, which is the same before and after it moves.
        free.remove(sent := min(free, key=lambda each: ground.at.range_to(after_moving(each).at)))
        if sent.id == ship.id:
            urge = 0.5
            break
    else:
        if all(each.optional for _, each in holds):
            return None
        ground, urge = min(grounds.values(), key=lambda each: ship.at.range_to(each.at)), 0.15
    ours = any(each.side == ship.side and each.at == ground.at for _, each in holds)
    return Errand("hold the ground" if ours else "deny the ground", ground.at, ground.radius, urge=urge, braves=True)


def _last_throw(appraisal: Appraisal, ship: Ship) -> Errand | None:
    """A side that is behind as time runs out can win only by its objective, and gains nothing by hiding."""
    view = appraisal.view
    doomed = [mark for each in objectives.decisive(view).values() if each.type == "destroy" for mark in each.ships]
    quarries = [enemy for enemy in appraisal.fleets[enemy_of(ship.side)] if enemy.id in doomed]
    if not quarries or ship.id in appraisal.prizes or not appraisal.is_beaten(ship.side, odds=inf):
        return None
    return _pursuit(appraisal.view, "last throw at", ship, _nearest(ship, quarries), urge=3, within=0)


def _play_the_clock(appraisal: Appraisal, ship: Ship) -> Errand | None:
    """A side that wins by waiting shuns a fight that it would lose, and its enemy must force one."""
    view, enemies = appraisal.view, appraisal.fleets[enemy_of(ship.side)]
    waiting = objectives.wins_by_waiting(view)
    if waiting is None or not enemies or _runners(appraisal, waiting):
        return None
    at_stake = {mark for each in objectives.decisive(view).values() for mark in each.ships}
    prizes = [each for each in appraisal.fleets[waiting] if each.id in at_stake]
    if waiting != ship.side:
        quarry = _nearest(ship, prizes or enemies)
        far = ship.at.range_to(quarry.at) > _CLOSE_ENOUGH
        return _pursuit(view, "run down", ship, quarry, urge=0.5) if far and appraisal.harm_per_round[ship.id] else None
    outgunned = appraisal.rounds_to_win[ship.side] > appraisal.rounds_to_win[enemy_of(ship.side)]
    if not outgunned or (prizes and ship not in prizes):
        return None
    hunter = after_moving(_nearest(ship, enemies))
    return KeepAway("play for time", hunter.at, 2 * _STAND_OFF + hunter.speed, urge=1)


def _stand_off(appraisal: Appraisal, ship: Ship) -> Errand | None:
    """For a ship with nothing to fight with, or one whose loss is the battle's while others can fight for it."""
    enemies = appraisal.fleets[enemy_of(ship.side)]
    expendable = (each.id for each in appraisal.fleets[ship.side] if each.id not in appraisal.prizes)
    others = sum(appraisal.share_of_strength[each] for each in expendable)
    precious = ship.id in appraisal.prizes and (
        others > appraisal.share_of_strength[ship.id] / 2 or appraisal.view.docked_on(ship.id)
    )
    if not enemies or not (precious or not (appraisal.harm_per_round[ship.id] or ship.design.mounts)):
        return None
    hunter = after_moving(_nearest(ship, enemies))
    return KeepAway("keep away", hunter.at, _STAND_OFF + hunter.speed, urge=0.2)


def _runners(appraisal: Appraisal, side: int) -> list[Ship]:
    return [each for each in appraisal.fleets[side] if objectives.way_out(appraisal.view, each)]


def _sow(appraisal: Appraisal, ship: Ship) -> Errand | None:
    """A minelayer stays on a runner's route for as long as it is ahead of the runner."""
    loads = zip(ship.design.loads, ship.weapons.rounds_left, strict=True)
    if not any(load.propulsion.kind == "mine" and left >= PATTERN for (_, load), left in loads):
        return None
    for runner in sorted(_runners(appraisal, enemy_of(ship.side)), key=lambda each: ship.at.range_to(each.at)):
        route = [place for place, _ in between(after_moving(runner).at, _way_off(appraisal.view, runner))]
        if route and (place := min(route, key=ship.at.range_to)) != route[0]:
            return Errand(f"mine the way of {runner.id}", place, 1, urge=0.3)
    return None


def _head_off(appraisal: Appraisal, ship: Ship) -> Errand | None:
    """Escorts can wait: go for the runner that is nearest to being stopped."""
    runners = _runners(appraisal, enemy_of(ship.side))
    if not runners:
        return None
    quarry = min(runners, key=lambda each: round(appraisal.fight_left[each.id] * (6 + ship.at.range_to(each.at)), 9))
    return _pursuit(appraisal.view, "head off", ship, quarry, urge=0.3)


def _pursuit(view: State, reason: str, ship: Ship, quarry: Ship, urge: float, within: int = 1) -> Errand:
    """To the first place where the ship can meet a quarry that keeps its heading, and if it is a runner gains speed."""
    thrust = condition_of(quarry).acceleration if objectives.way_out(view, quarry) else 0
    runs = (_run(quarry.speed, thrust, moves - quarry.this_round.moved) for moves in range(1, _FORESEEN + 2))
    places = [quarry.at.ahead(quarry.heading, hexes) for hexes in runs]
    reach = [_run(ship.speed, condition_of(ship).acceleration, n + 1) + within for n in range(_FORESEEN)]
    met = next((n for n in range(_FORESEEN) if ship.at.range_to(places[n]) <= reach[n]), 1)
    return Pursuit(f"{reason} {quarry.id}", places[met], within, then=places[max(met, 1)], urge=urge)


def _run(speed: int, thrust: float, moves: int) -> int:
    """The hexes that so many moves cover."""
    return int(moves * speed + thrust * moves * (moves + 1) / 2)


def _guard(appraisal: Appraisal, ship: Ship) -> Errand | None:
    """Stay by the ships that the battle is about until an enemy is near enough to fight, unless we have a quarry."""
    enemies = appraisal.fleets[enemy_of(ship.side)]
    charges = [each for each in appraisal.fleets[ship.side] if each.id in appraisal.prizes]
    if not charges or ship.id in appraisal.prizes or any(enemy.id in appraisal.prizes for enemy in enemies):
        return None
    if any(each.at.range_to(enemy.at) <= _STAND_OFF + enemy.speed for each in charges for enemy in enemies):
        return None
    return _pursuit(appraisal.view, "escort", ship, _nearest(ship, charges), urge=0.3, within=_ESCORT_RANGE)


def _nearest(ship: Ship, others: list[Ship]) -> Ship:
    return min(others, key=lambda other: ship.at.range_to(other.at))
