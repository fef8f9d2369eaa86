"""The compartment damage resolver."""

from dataclasses import replace
from itertools import compress

from tactical.battle import events as ev
from tactical.battle.orders import Breach, Job
from tactical.battle.referee import Referee
from tactical.battle.ship import Health, Ship, Status, Trouble
from tactical.catalog.punch import Firepower, Punch, Severity
from tactical.catalog.traits import Trait
from tactical.checks import Quality
from tactical.damage import casualties, effects, forecast, injuries, location, protection, repairs, table
from tactical.damage.forecast import CREW_LOST_STRIKES, LOAD_LOST_DESTROYS
from tactical.damage.resolver import Blow, Preview, Verdict, reason_to_strike
from tactical.damage.table import DamageResult
from tactical.dice import pick
from tactical.hexes import Arc
from tactical.ships.compartments import base_toughness

CREW_LOST_DISABLES = 1 / 4
_LOAD_LOST_EXPLODES = 2 / 3
_SPEED_PER_DEBRIS_HIT = 2
_ROUNDING = 1e-9


class Compartments:
    outcomes: tuple[str, ...] = ("no_effect", "system_failure", "casualties", "compartment_lost")

    def hit(self, referee: Referee, ship: str, blow: Blow) -> None:
        target = referee.state.ships[ship]
        if not location.survivors(target):
            return
        roll, first = location.roll_location(referee.dice, target, blow.aspect)
        referee.emit(ev.HitLocated(ship, blow.aspect, roll, first))
        struck = location.struck_with(first, blow.punch, len(target.design.compartments))
        pending = [(compartment, blow) for compartment in struck]
        while pending:
            compartment, each = pending.pop(0)
            if _batter(referee, ship, compartment, each) is DamageResult.BLOWN_THROUGH:
                onward = blow._replace(quality=Quality.ORDINARY)
                pending[:0] = [(neighbour, onward) for neighbour in target.design.neighbours[compartment]]
        injuries.take_shelter(referee, ship)

    def hazard(self, referee: Referee, ship: str, screened: bool) -> None:
        hits, blow = _debris(referee.state.ships[ship], screened)
        referee.emit(ev.DebrisCrossed(ship, hits))
        for _ in range(hits):
            referee.emit(ev.HitLanded(ship, "debris", blow.quality))
            self.hit(referee, ship, blow)

    def hazard_harm(self, ship: Ship, screened: bool) -> float:
        hits, blow = _debris(ship, screened)
        return hits * self.harm(ship, blow.punch, blow.quality)

    def repair(self, referee: Referee, ship: str, job: Job, steps: int = 0) -> None:
        repairs.work_on(referee, ship, job, steps)

    def hull_jobs(self, ship: Ship) -> tuple[Job, ...]:
        return tuple(map(Breach, ship.compartments.breached))

    def work_left(self, ship: Ship, job: Job) -> int:
        return repairs.work_left(ship, job)

    def status(self, ship: Ship) -> Verdict:
        load_lost = share_wrecked(ship) + _ROUNDING
        crew_lost = sum(hands.hurt + hands.dead for hands in ship.compartments.hands) / ship.design.hull.crew
        trouble = Trouble.DISABLED if crew_lost >= CREW_LOST_DISABLES else Trouble.NONE
        if load_lost >= LOAD_LOST_DESTROYS:
            return Verdict(Status.DESTROYED, "its hull is broken", trouble, load_lost >= _LOAD_LOST_EXPLODES, 0)
        if cause := "under half its crew is fit" if crew_lost > CREW_LOST_STRIKES else reason_to_strike(ship):
            return Verdict(Status.STRUCK, cause, trouble, fight_left=0)
        spent = max(load_lost / LOAD_LOST_DESTROYS, crew_lost / CREW_LOST_STRIKES)
        return Verdict(trouble=trouble, fight_left=round(1 - spent, 6))

    def preview(self, ship: Ship, blow: Blow) -> Preview:
        return forecast.preview(ship, blow)

    def harm(self, ship: Ship, punch: Punch, quality: Quality) -> float:
        return forecast.harm(ship.design, punch, quality, protection.screen_chance(ship, punch))


def share_wrecked(ship: Ship) -> float:
    return sum(compress(ship.design.hull_shares, ship.compartments.lost))


def _debris(ship: Ship, screened: bool) -> tuple[int, Blow]:
    """How many hits a ship takes at its present speed, and of what. Ruling: each is one even roll on any hull."""
    speed_per_hit = 2 * _SPEED_PER_DEBRIS_HIT if screened else _SPEED_PER_DEBRIS_HIT
    grade = base_toughness(ship.design.hull)
    punch = replace(Punch.impact("d4s", Firepower.of_rank(grade.rank), grade), traits=(Trait.IGNORES_ARMOR,))
    return ship.speed // speed_per_hit, Blow(punch, Quality.ORDINARY, Arc.FORWARD.value)


def _batter(referee: Referee, ship_id: str, compartment: int, blow: Blow) -> DamageResult | None:
    """Make one compartment's damage rolls, and return the result that destroyed it, if any did."""
    ships, punch = referee.state.ships, blow.punch
    if ships[ship_id].compartments.lost[compartment]:
        return None
    over = table.margin(punch, protection.toughness_against(ships[ship_id].design, compartment, punch))
    rolls = table.damage_rolls(blow.quality, over)
    left = table.share_of(referee.dice, rolls, blow.share)
    if left < rolls:
        referee.emit(ev.RollsAblated(ship_id, compartment, rolls, left))
    for _ in range(left):
        ship = ships[ship_id]
        if protection.cancels_a_roll(referee, ship, compartment, punch):
            continue
        control, situation = table.roll_damage(referee.dice, over)
        people, systems = location.anyone_alive(ship, compartment), bool(location.failable_pieces(ship, compartment))
        result = table.translated(table.result_of(control + situation), punch.traits, people, systems)
        referee.emit(ev.DamageRolled(ship_id, compartment, control, situation, result.value))
        _inflict(referee, ship, compartment, result)
        if result in table.LOSSES:
            return result
    return None


def _inflict(referee: Referee, ship: Ship, compartment: int, result: DamageResult) -> None:
    pieces = ship.design.compartments[compartment].pieces
    if result in table.FAILURES:
        candidates = location.failable_pieces(ship, compartment)
        system = candidates[pick(referee.dice, [piece.size for piece in candidates])].system
        effects.fail(referee, ship.id, system, Severity.of_rank(table.FAILURES.index(result)))
        if result is DamageResult.SEVERE:
            referee.emit(ev.MarkedSevere(ship.id, system))
    elif result in table.LOSSES:
        referee.emit(ev.CompartmentDestroyed(ship.id, compartment))
        casualties.suffer(referee, ship.id, compartment, result)
        for piece in pieces:
            effects.destroy(referee, ship.id, piece.system)
    elif result is not DamageResult.NO_EFFECT:
        if result is DamageResult.DECOMPRESSION and compartment not in ship.compartments.breached:
            referee.emit(ev.Breached(ship.id, compartment))
        casualties.suffer(referee, ship.id, compartment, result)
    if result is DamageResult.SHAKEN:
        standing = tuple(piece.system for piece in pieces if ship.health[piece.system] is not Health.DESTROYED)
        referee.emit(ev.SystemsShaken(ship.id, standing))
