"""The tracks resolver: Warships as printed, with armor rolls, secondary damage and hit zones."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from tactical.battle import events as ev
from tactical.battle.orders import Job
from tactical.battle.referee import Referee
from tactical.battle.ship import Boxes, Health, Ship, Status
from tactical.catalog.punch import Punch, Severity
from tactical.catalog.rows import Hull
from tactical.catalog.traits import Trait
from tactical.checks import Quality
from tactical.condition import condition_of
from tactical.damage import boxes, effects, protection, shield, track_casualties
from tactical.damage.resolver import Blow, Preview, Verdict, reason_to_strike
from tactical.dice import Roll, parse_roll
from tactical.hexes import Arc
from tactical.ships.design import Kind, System
from tactical.ships.zones import skin_inward

Layers = tuple[tuple[Roll, int], ...]
"""The dice of armor and of a particle screen, each with what it is divided by."""

_FASTEST_DEBRIS = 10
_WRECKAGE, _REACTOR, _DRIVE = Roll(1, 8, -3), Roll(2, 6), Roll(1, 12, -6)
_MENDED_BY = {Severity.MORTAL: Trait.REPAIRS_MORTAL, Severity.WOUND: Trait.REPAIRS_WOUND, Severity.STUN: None}
_SYSTEM_WORTH = 0.02


class Tracks:
    outcomes: tuple[str, ...] = ("no_effect", "hull_damage", "system_failure", "ship_destroyed")

    def hit(self, referee: Referee, ship: str, blow: Blow) -> None:
        target = referee.state.ships[ship]
        severity, multiplier = shield.severity_against(blow.punch, blow.quality, target.design.hull.toughness)
        rolled = blow.punch.damage_at(blow.quality)[0].throw(referee.dice) if blow.points is None else blow.points
        _wound(referee, target, ceil(rolled * multiplier), severity, blow)

    def hazard(self, referee: Referee, ship: str, screened: bool) -> None:
        roll, blow = _debris(referee.state.ships[ship], screened)
        points = roll.throw(referee.dice)
        referee.emit(ev.DebrisCrossed(ship, int(points > 0)))
        if points:
            referee.emit(ev.HitLanded(ship, "debris", blow.quality))
            self.hit(referee, ship, blow._replace(points=points))

    def hazard_harm(self, ship: Ship, screened: bool) -> float:
        roll, blow = _debris(ship, screened)
        hull, layers = ship.design.hull, _layers(ship, blow.punch)
        return sum(
            chance * _harm(hull, layers, blow._replace(points=points)) for points, chance in roll.chances().items()
        )

    def repair(self, referee: Referee, ship: str, job: Job, steps: int = 0) -> None:
        target = referee.state.ships[ship]
        check = effects.damage_check(referee.dice, target, steps)
        if isinstance(job, int):
            referee.emit(ev.RepairTried(ship, job, check, check.passed))
        elif isinstance(job, str):
            left = max(0, self.work_left(target, job) - check.quality.rank)
            referee.emit(ev.BoxesRepaired(ship, job, check, target.damage.boxes._replace(**{job: left})))

    def work_left(self, ship: Ship, job: Job) -> int:
        return getattr(ship.damage.boxes, job) if isinstance(job, str) else 1

    def hull_jobs(self, ship: Ship) -> tuple[str, ...]:
        able = [track for track, trait in _MENDED_BY.items() if trait is None or condition_of(ship).guard(trait)]
        return tuple(track.value for track in able if ship.damage.boxes[track.rank])

    def status(self, ship: Ship) -> Verdict:
        hull = ship.design.hull
        trouble = boxes.trouble(ship.damage.boxes, hull)
        if ship.damage.boxes.critical >= hull.critical:
            return Verdict(
                Status.DESTROYED, "its hull is broken", trouble, ship.damage.boxes.critical > 2 * hull.critical, 0
            )
        if cause := reason_to_strike(ship):
            return Verdict(Status.STRUCK, cause, trouble, fight_left=0)
        return Verdict(trouble=trouble, fight_left=round(1 - boxes.share_spent(ship.damage.boxes, hull), 6))

    def preview(self, ship: Ship, blow: Blow) -> Preview:
        """Before any damage that a wrecked system adds."""
        hull, chances = ship.design.hull, dict.fromkeys(Preview._fields, 0.0)
        for after, systems, chance in _outcomes(ship.damage.boxes, hull, _layers(ship, blow.punch), blow):
            worst = "system_failure" if systems else "hull_damage" if after != ship.damage.boxes else "no_effect"
            chances["ship_destroyed" if after.critical >= hull.critical else worst] += chance
        return Preview(**chances)

    def harm(self, ship: Ship, punch: Punch, quality: Quality) -> float:
        return _harm(ship.design.hull, _layers(ship, punch), Blow(punch, quality))


def _debris(ship: Ship, screened: bool) -> tuple[Roll, Blow]:
    """The points that a ship takes, d4-1 for each of its speed, and the blow that brings them: stun, if screened."""
    dice = min(ship.speed, _FASTEST_DEBRIS)
    punch = Punch.impact("d4s" if screened else "d4w", ship.design.hull.toughness)
    return Roll(dice, 4, -dice), Blow(punch, Quality.ORDINARY, Arc.FORWARD.value)


def _layers(ship: Ship, punch: Punch) -> Layers:
    armor = ship.design.armor
    plate = (
        [(parse_roll(getattr(armor, punch.damage_type)), 1)]
        if armor and Trait.IGNORES_ARMOR not in punch.traits
        else []
    )
    return (*plate, *filter(None, [protection.particle_screen(ship, punch)]))


def _wound(referee: Referee, ship: Ship, points: int, severity: Severity, blow: Blow) -> None:
    hull = ship.design.hull
    armor = (
        sum(max(0, die.throw(referee.dice)) // divisor for die, divisor in _layers(ship, blow.punch)) if points else 0
    )
    after = boxes.filled(ship.damage.boxes, hull, points, severity, armor)
    referee.emit(ev.BoxesFilled(ship.id, f"{points} {severity}", armor, after))
    track_casualties.count(referee, ship.id, ship.damage.boxes)
    grade, systems = boxes.systems_damaged(
        ship.damage.boxes, after, hull, max(0, points - armor), severity, blow.quality
    )
    if systems:
        faces = ship.design.layout.hit_locations[blow.aspect]
        roll = referee.dice.roll(len(faces))
        referee.emit(ev.ZoneStruck(ship.id, blow.aspect, roll, faces[roll - 1]))
        for system in _in_the_way(ship, faces[roll - 1])[:systems]:
            _damage_system(referee, referee.state.ships[ship.id], system, grade)


def _in_the_way(ship: Ship, zone: str) -> list[int]:
    """Surviving systems from the skin of a zone inward, and on into the zones behind it."""
    inward = ship.design.layout.inward
    zones = [zone]
    on_the_ground = ship.berth.landed and ship.design.hull.category == "station"
    while inward[zones[-1]] not in zones and not on_the_ground:
        zones.append(inward[zones[-1]])
    reached = [system for each in zones for system in skin_inward(ship.design.systems, each)]
    return [system for system in reached if ship.health[system] is not Health.DESTROYED]


def _damage_system(referee: Referee, before: Ship, index: int, severity: Severity) -> None:
    """The system's effect, and then whatever its wreck does to the ship."""
    if before.health[index] is Health.DESTROYED:
        return
    effects.fail(referee, before.id, index, severity)
    ship, system = referee.state.ships[before.id], before.design.systems[index]
    if ship.health[index] is not Health.DESTROYED or severity < Severity.MORTAL:
        return
    punch = _own_punch(ship, index)
    if severity is Severity.CRITICAL and punch and not effects.damage_check(referee.dice, ship).passed:
        name = "equipment" if index in ship.hidden_mounts else system.name  # both sides see this hit
        referee.emit(ev.HitLanded(ship.id, f"its own {name}", Quality.GOOD))
        Tracks().hit(referee, ship.id, Blow(punch, Quality.GOOD))
    points, track = _wreck_damage(referee, ship, system, severity, before.defenses.charge - ship.defenses.charge)
    if points > 0:
        marked = referee.state.ships[ship.id].damage.boxes
        after = boxes.filled(marked, ship.design.hull, points, track)
        referee.emit(ev.BoxesFilled(ship.id, f"{points} {track}", 0, after, system.name))
        track_casualties.count(referee, ship.id, marked)


def _own_punch(ship: Ship, index: int) -> Punch | None:
    """What a wrecked weapon or launcher would hit its ship with. Ruling: an empty launcher has nothing to go off."""
    if mount := ship.design.systems[index].mount:
        return mount.weapon.punch
    loads = zip(ship.design.loads, ship.weapons.rounds_left, strict=True)
    return next((load.punch for (launcher, load), left in loads if launcher == index and left), None)


def _wreck_damage(
    referee: Referee, ship: Ship, system: System, severity: Severity, charge: int
) -> tuple[int, Severity]:
    """Ruling: it meets no armor, and damages no further system."""
    dice, kind = referee.dice, system.kind
    if kind in (Kind.BERTHS, Kind.DEFENSE):
        return _WRECKAGE.throw(dice) if kind is Kind.BERTHS else charge, Severity.WOUND
    if severity is not Severity.CRITICAL:
        return 0, Severity.WOUND
    if Trait.UNSTABLE in system.item.traits:
        return _DRIVE.throw(dice), Severity.CRITICAL
    if kind is Kind.POWER_PLANT:
        return _REACTOR.throw(dice), Severity.WOUND
    bursts = kind in (Kind.COMMAND, Kind.OTHER) or (kind is Kind.CARGO and not effects.damage_check(dice, ship).passed)
    return _WRECKAGE.throw(dice) if bursts else 0, Severity.WOUND


def _outcomes(before: Boxes, hull: Hull, layers: Layers, blow: Blow) -> Iterator[tuple[Boxes, int, float]]:
    """The boxes after a hit and the systems that it damages, for every roll of damage and armor."""
    severity, multiplier = shield.severity_against(blow.punch, blow.quality, hull.toughness)
    rolls = blow.punch.damage_at(blow.quality)[0].chances() if blow.points is None else {blow.points: 1.0}
    for rolled, chance in rolls.items():
        for armor, armor_chance in _armor_chances(layers).items():
            points = ceil(rolled * multiplier)
            after = boxes.filled(before, hull, points, severity, armor)
            _, systems = boxes.systems_damaged(before, after, hull, max(0, points - armor), severity, blow.quality)
            yield after, systems, chance * armor_chance


@lru_cache(maxsize=256)
def _armor_chances(layers: Layers) -> dict[int, float]:
    if not layers:
        return {0: 1}
    (die, divisor), chances = layers[0], defaultdict[int, float](float)
    for rolled, chance in die.chances().items():
        for rest, rest_chance in _armor_chances(layers[1:]).items():
            chances[max(0, rolled) // divisor + rest] += chance * rest_chance
    return chances


@lru_cache(maxsize=4096)
def _harm(hull: Hull, layers: Layers, blow: Blow) -> float:
    outcomes = _outcomes(Boxes(), hull, layers, blow)
    return sum(
        chance * (boxes.share_spent(after, hull) + _SYSTEM_WORTH * systems) for after, systems, chance in outcomes
    )
