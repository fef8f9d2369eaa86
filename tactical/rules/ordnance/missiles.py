"""Missiles in flight, and the attack of any salvo: missiles, counter-missiles or bombs."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle import legs
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import HIGH_LOW, Hit, Salvo, State
from tactical.catalog.traits import Trait
from tactical.checks import SUCCESSES, Quality, named, odds, roll_check, total
from tactical.posts import gunner_of
from tactical.rules import flights, terrain
from tactical.rules.defenses import decoys, network
from tactical.rules.fire.modifiers import missile_modifiers
from tactical.rules.fire.volleys import Attempt, Chances, Volley, squadron_hits
from tactical.rules.flights import SALVO
from tactical.rules.movement import cables
from tactical.rules.ordnance import flight_paths, mines
from tactical.rules.sensors.tracking import is_tracked
from tactical.rules.sight import aspect
from tactical.rules.special_orders import boarding


def fly(referee: Referee) -> None:
    """Anti-ship missiles, and then the counter-missiles that chase them."""
    for counter in (False, True):
        drop_strays(referee)
        for salvo in [salvo for salvo in referee.state.salvos.values() if salvo.counter == counter]:
            _fly(referee, salvo)
    flights.break_up_thinned(referee)


def _fly(referee: Referee, salvo: Salvo) -> None:
    state = referee.state
    goal = state.unit(salvo.target).at
    speed, plot, course = flight_paths.next_approach(state, salvo, goal)
    crash = terrain.impact(state.terms.chart, course.path, speed)
    arrived, path = course.at == goal and not crash, course.path[:crash]
    referee.emit(ev.SalvoMoved(salvo.id, speed, path, course.heading, legs.maneuvers(plot) > 0, arrived))
    for place in path if state.markers else ():
        if salvo.id in state.salvos:
            mines.enter(referee, salvo.id, place)
    if salvo.id in state.salvos and crash:
        referee.emit(ev.SalvoLost(salvo.id, "hit the planet"))
    elif salvo.id in state.salvos and flight_paths.has_missed(state, state.salvos[salvo.id]):
        referee.emit(ev.SalvoLost(salvo.id, "burned out and went wide"))


def drop_strays(referee: Referee) -> None:
    """Remove salvos that have nothing left to fly at, or nobody left to steer them."""
    state = referee.state
    for salvo in sorted(state.salvos.values(), key=lambda salvo: salvo.counter):
        commanded = state.missiles_in(salvo).is_commanded
        if not (salvo.target in state.salvos if salvo.counter else state.ships[salvo.target].active):
            referee.emit(ev.SalvoLost(salvo.id, "lost its target"))
        elif commanded and not (state.ships[salvo.ship].active and is_tracked(state, salvo.side, salvo.target)):
            referee.emit(ev.SalvoLost(salvo.id, "lost its guidance"))


def is_squadron_drop(state: State, salvo: Salvo) -> bool:
    """A squadron's bombs make one roll on the squadron table, each counting as a weapon."""
    return state.missiles_in(salvo).propulsion.kind == "bomb" and state.ships[salvo.ship].craft > 1


def salvo_volley(state: State, salvo: Salvo) -> Volley:
    """A salvo rolls like a battery, and a flight makes one check. Submunitions also attack whatever is in contact."""
    load, target = state.missiles_in(salvo), state.unit(salvo.target)
    touching = cables.in_contact(state, salvo.target) if Trait.SEPARATE_ATTACKS in load.warhead.traits else []
    squadron = salvo.count if is_squadron_drop(state, salvo) else 0
    places = range(1 if squadron or salvo.count > SALVO else salvo.count)

    def group(unit: Ship | Salvo) -> tuple[Attempt, ...]:
        modifiers = missile_modifiers(state, state.ships[salvo.ship], load, unit, salvo.speed) + salvo.modifiers
        return tuple(
            Attempt(unit.id, modifiers + named(("salvo", -place)), stray=unit is not target) for place in places
        )

    groups = tuple(group(unit) for unit in (target, *(state.ships[other] for other in touching)))
    sender = state.ships[salvo.ship]
    gunner = gunner_of(sender, sender.design.loads[salvo.load][0])
    aimed_by = gunner.name if gunner.score == salvo.score else ""  # the launcher may have changed hands since
    return Volley(salvo.score, groups, decoys.chance_fooled(state, salvo, target), squadron, aimed_by)


def salvo_chances(state: State, salvo: Salvo) -> Chances:
    volley = salvo_volley(state, salvo)
    if volley.squadron or salvo.count <= SALVO:
        return volley.chances()
    if salvo.count < flights.SMALLEST_FLIGHT:  # still on the rail, and about to go as salvos
        four = salvo_chances(state, replace(salvo, count=SALVO))
        return Chances(four.any_hit, tuple(hits * salvo.count / SALVO for hits in four.hits))
    by_check = odds(salvo.score, total(volley.attempts()[0].modifiers))
    hits = [flights.flight_hits(quality, salvo.count) for quality in Quality]
    share = 1 - volley.fooled / 2
    any_hit = sum(chance * (1 - volley.fooled / 2 ** sum(each)) for chance, each in zip(by_check, hits, strict=True))
    return Chances(
        any_hit,
        tuple(share * sum(c * each[grade] for c, each in zip(by_check, hits, strict=True)) for grade in range(3)),
    )


def counter_missiles_attack(referee: Referee) -> None:
    for salvo in _arrived(referee.state, counter=True):
        strike(referee, salvo)


def attack(referee: Referee) -> None:
    for incoming in _arrived(referee.state, counter=False):
        if _finds_its_target(referee, incoming):
            run_in(referee, incoming)


def run_in(referee: Referee, incoming: Salvo) -> None:
    """Missiles meet their target's network, and what is left of them attacks."""
    state = referee.state
    # A cloud too thin for a whole flight takes it a salvo at a time.
    thin = incoming.count > SALVO and 0 < network.points_ready(state.ships[incoming.target]) < incoming.count
    for salvo_id in flights.break_up(referee, incoming) if thin else [incoming.id]:
        for survivors in _through_the_network(referee, state.salvos[salvo_id]):
            strike(referee, state.salvos[survivors])


def _through_the_network(referee: Referee, salvo: Salvo) -> list[str]:
    """What is left to attack. The survivors of a flight do so as salvos."""
    if not network.points_ready(referee.state.ships[salvo.target]):
        return [salvo.id]
    network.engage(referee, salvo)
    left = referee.state.salvos.get(salvo.id)
    if left is None:
        return []
    return flights.break_up(referee, left) if left.count > SALVO else [left.id]


def strike(referee: Referee, salvo: Salvo) -> None:
    """Roll a salvo's attack, and queue its hits."""
    state = referee.state
    if state.missiles_in(salvo).boards:
        boarding.pods_arrive(referee, salvo)
        return
    fooled = decoys.is_fooled(referee, salvo, salvo.target)
    volley = salvo_volley(state, salvo)
    rolls = volley.roll(referee.dice)
    if salvo.count > SALVO and not volley.squadron:
        hits = _tabled_hits(state, salvo, rolls, flights.flight_hits)
        hits = decoys.diverted(referee, hits, salvo.target) if fooled else hits
    else:
        rolls = decoys.diverted(referee, rolls, salvo.target) if fooled else rolls
        if volley.squadron:
            hits = _tabled_hits(state, salvo, rolls, squadron_hits)
        else:
            hits = tuple(_hit(state, salvo, roll, roll.check.quality) for roll in rolls if roll.check.passed)
    referee.emit(ev.SalvoAttacked(salvo.id, rolls, hits))


def _tabled_hits(
    state: State, salvo: Salvo, rolls: Sequence[ev.AttackRoll], table: Callable[[Quality, int], tuple[int, ...]]
) -> tuple[Hit, ...]:
    return tuple(
        _hit(state, salvo, roll, quality)
        for roll in rolls
        for quality, count in zip(SUCCESSES, table(roll.check.quality, salvo.count), strict=True)
        for _ in range(count)
    )


def _hit(state: State, salvo: Salvo, roll: ev.AttackRoll, quality: Quality) -> Hit:
    through = HIGH_LOW if salvo.counter else aspect(state.ships[roll.target], salvo.came_from)
    return Hit(ship=salvo.ship, load=salvo.load, target=roll.target, quality=quality, aspect=through, decoy=roll.decoy)


def _arrived(state: State, counter: bool) -> list[Salvo]:
    arrived = [salvo for salvo in state.salvos.values() if salvo.arrived and salvo.counter == counter]
    return sorted(arrived, key=lambda salvo: salvo.side == state.edge)


def _finds_its_target(referee: Referee, salvo: Salvo) -> bool:
    """Against a mere contact, a salvo passes by unless its own seeker finds the ship."""
    state = referee.state
    if is_tracked(state, salvo.side, salvo.target):
        return True
    check = roll_check(referee.dice, salvo.score, total(salvo_volley(state, salvo).attempts()[0].modifiers))
    referee.emit(ev.SeekerChecked(salvo.id, check))
    if not check.passed:
        referee.emit(ev.SalvoLost(salvo.id, "found nothing to attack"))
    return check.passed
