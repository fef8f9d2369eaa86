"""Ramming, self-destruction and starfall."""

from collections.abc import Iterator

from tactical import damage
from tactical.battle import events as ev
from tactical.battle.orders import Act, Special
from tactical.battle.referee import Referee
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State
from tactical.catalog.punch import Firepower, Punch
from tactical.catalog.traits import Trait
from tactical.checks import Quality
from tactical.condition import condition_of, crew_check, crew_odds, crew_score
from tactical.damage.resolver import Blow
from tactical.dice import Roll
from tactical.hexes import HEADINGS
from tactical.rules import defeat
from tactical.rules.defenses import expendables
from tactical.rules.movement import tractors
from tactical.rules.movement.helm import class_at_speed
from tactical.ships.design import Kind

SELF_DESTRUCT_STEPS, LONGEST_FUSE = -3, 5
STARFALL_ROUNDS = 2
_RAM_DICE = (Roll(2, 4), Roll(3, 4), Roll(3, 8), Roll(4, 8), Roll(6, 12))
_RAM_FIREPOWER = (Firepower.MEDIUM, Firepower.HEAVY, *[Firepower.SUPER_HEAVY] * 3)
"""Both by ship class, from small craft up."""


def options(state: State, ship: Ship) -> Iterator[Special]:
    for target in state.fleet(enemy_of(ship.side)):
        if may_ram(ship, target):
            yield Special(ship.id, Act.RAM, target.id)
    if ship.last_resorts.starfall_ordered_in is None and any(
        ship.health[drive].works for drive in ship.design.of_kind(Kind.FTL)
    ):
        yield Special(ship.id, Act.STARFALL)
    if ship.last_resorts.starfall_ordered_in is not None or ship.last_resorts.destructs_in is not None:
        yield Special(ship.id, Act.STAND_DOWN)
    if ship.last_resorts.destructs_in is None and ship.craft == 1:
        yield Special(ship.id, Act.SELF_DESTRUCT, count=LONGEST_FUSE)


def may_ram(ship: Ship, target: Ship) -> bool:
    return target.at == ship.at and ship.speed >= max(1, target.speed) and condition_of(ship).steers and ship.craft == 1


def outmaneuvers(target: Ship, rammer: Ship) -> bool:
    def current(ship: Ship) -> int:
        return class_at_speed(condition_of(ship).maneuver_class, ship.speed)

    return can_evade(target) and current(target) > current(rammer)


def can_evade(ship: Ship) -> bool:
    return condition_of(ship).steers and not ship.berth.landed


def chance_of_ramming(ship: Ship, target: Ship) -> float:
    def fails(crew: Ship, steps: int) -> float:
        return crew_odds(crew, steps)[Quality.FAILURE.rank]

    if outmaneuvers(target, ship):
        return 0
    caught = fails(target, target.design.hull.target_modifier) if can_evade(target) else 1
    return (1 - fails(ship, abs(ship.speed - target.speed))) * caught


def collision(rammer: Ship, by: Ship, closing: int) -> Punch:
    """What one of the two ships does to the other."""
    count, sides, _ = _RAM_DICE[rammer.design.hull.ship_class.rank]
    rolled, firepower = f"{count + min(count, closing)}d{sides}m", _RAM_FIREPOWER[by.design.hull.ship_class.rank]
    return Punch.impact(rolled, firepower, spread=1)


def ram(referee: Referee, special: Special) -> None:
    """Ruling: a ship always tries to evade, and one that cannot steer cannot."""
    state, dice = referee.state, referee.dice
    ship, target = state.ships[special.ship], state.ships[special.target or ""]
    closing = abs(ship.speed - target.speed)
    if outmaneuvers(target, ship):
        referee.emit(ev.RamTried(ship.id, target.id))
        return
    check = crew_check(dice, ship, closing)
    evasion = (
        crew_check(dice, target, target.design.hull.target_modifier) if check.passed and can_evade(target) else None
    )
    struck = check.passed and not (evasion and evasion.passed)
    referee.emit(ev.RamTried(ship.id, target.id, check, evasion, struck))
    if not struck:
        return
    for victim, by in ((target, ship), (ship, target)):
        damage.strike(referee, victim.id, Blow(collision(ship, by, closing), Quality.AMAZING), "collision", by.id)
    defeat.judge(referee, [target.id, ship.id])
    if state.ships[ship.id].active and state.ships[target.id].active:
        _jolt(referee, ship, target)
        _jolt(referee, target, ship)
    tractors.end_broken_locks(referee)


def _jolt(referee: Referee, ship: Ship, other: Ship) -> None:
    """The smaller ship stops on a random heading; a larger or equal one keeps half its speed."""
    if ship.design.hull.hull_points < other.design.hull.hull_points and not ship.berth.landed:
        referee.emit(ev.Jolted(ship.id, 0, HEADINGS[referee.dice.roll(6) - 1]))
    else:
        referee.emit(ev.Jolted(ship.id, ship.speed // 2, ship.heading))
    expendables.leave_behind(referee, ship.id, "collided")


def set_fuse(referee: Referee, special: Special) -> None:
    check = crew_check(referee.dice, referee.state.ships[special.ship], SELF_DESTRUCT_STEPS)
    referee.emit(ev.DestructSet(special.ship, check, referee.state.round + special.count - 1 if check.passed else None))


def run_down(referee: Referee) -> None:
    """At the end of special orders, fuses burn out and drives count their rounds."""
    state = referee.state
    for ship_id in list(state.ships):
        ship = state.ships[ship_id]
        if ship.active and ship.last_resorts.destructs_in is not None and ship.last_resorts.destructs_in <= state.round:
            defeat.blow_up(referee, ship_id, "by its own hand")
        elif (
            ship.active
            and ship.last_resorts.starfall_ordered_in is not None
            and ship.last_resorts.starfall_ordered_in < state.round
        ):
            _charge_drive(referee, ship)


def _charge_drive(referee: Referee, ship: Ship) -> None:
    state, condition = referee.state, condition_of(ship)
    free = not (
        ship.berth.landed or any(lock.target == ship.id and state.ships[lock.ship].active for lock in state.locks)
    )
    running = free and condition.powered and any(condition.working[drive] for drive in ship.design.of_kind(Kind.FTL))
    rounds = (ship.last_resorts.starfall_rounds + 1) * running
    if rounds < STARFALL_ROUNDS:
        referee.emit(ev.StarfallCharged(ship.id, rounds))
        return
    scrambler = condition.guard(Trait.DRIVE_DETECTORS_ONLY)
    listener = max(
        (enemy for enemy in state.fleet(enemy_of(ship.side)) if _hears(enemy, ship)), key=crew_score, default=None
    )
    steps = scrambler.row.sensor_steps if scrambler else 0
    check = crew_check(referee.dice, listener, steps) if listener else None
    referee.emit(ev.Starfell(ship.id, traced=bool(check and check.passed), check=check))
    referee.emit(ev.ShipBeaten(ship.id, Status.WITHDRAWN, "it made starfall"))


def _hears(listener: Ship, ship: Ship) -> bool:
    """By a drive detector at any range, or a mass detector within its own."""
    condition = condition_of(listener)
    sensors = (system.sensor for system, works in zip(listener.design.systems, condition.working, strict=True) if works)
    return condition.powered and any(
        Trait.FTL_EVENTS_ONLY in row.traits
        or (Trait.IGNORES_CHAFF in row.traits and row.ranges and listener.at.range_to(ship.at) <= row.ranges[-1])
        for row in sensors
        if row
    )
