"""The compartment damage resolver."""

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Health, Ship, Status, Trouble
from tactical.catalog.punch import Firepower, Punch, Severity
from tactical.checks import Quality
from tactical.damage import casualties, effects, forecast, location, table
from tactical.damage.forecast import CREW_LOST_STRIKES, LOAD_LOST_DESTROYS
from tactical.damage.resolver import Blow, Preview, Verdict, reason_to_strike
from tactical.damage.table import DamageResult
from tactical.dice import pick
from tactical.hexes import Arc
from tactical.ships.compartments import base_toughness

CREW_LOST_DISABLES = 1 / 4
_LOAD_LOST_EXPLODES = 2 / 3
_SPEED_PER_DEBRIS_HIT = 4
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
        pending = [(compartment, blow.quality) for compartment in struck]
        while pending:
            compartment, quality = pending.pop(0)
            if _batter(referee, ship, compartment, blow.punch, quality) is DamageResult.BLOWN_THROUGH:
                beside = [i for i in (compartment - 1, compartment + 1) if 0 <= i < len(target.design.compartments)]
                pending[:0] = [(neighbour, Quality.ORDINARY) for neighbour in beside]

    def hazard(self, referee: Referee, ship: str, screened: bool) -> None:
        hits, blow = _debris(referee.state.ships[ship], screened)
        referee.emit(ev.DebrisCrossed(ship, hits))
        for _ in range(hits):
            referee.emit(ev.HitLanded(ship, "debris", blow.quality))
            self.hit(referee, ship, blow)

    def hazard_harm(self, ship: Ship, screened: bool) -> float:
        hits, blow = _debris(ship, screened)
        return hits * self.harm(ship, blow.punch, blow.quality)

    def repair(self, referee: Referee, ship: str, job: int | str) -> None:
        effects.try_repair(referee, ship, int(job))

    def hull_jobs(self, ship: Ship) -> tuple[str, ...]:
        return ()

    def status(self, ship: Ship) -> Verdict:
        record, loads = ship.compartments, ship.design.compartment_loads
        load_lost = sum(load for load, lost in zip(loads, record.lost, strict=True) if lost) / sum(loads) + _ROUNDING
        crew_lost = sum(hands.hurt + hands.dead for hands in record.hands) / ship.design.hull.crew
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
        return forecast.harm(ship.design, punch, quality, forecast.screen_chance(ship, punch))


def _debris(ship: Ship, screened: bool) -> tuple[int, Blow]:
    """How many hits a ship takes at its present speed, and of what."""
    speed_per_hit = 2 * _SPEED_PER_DEBRIS_HIT if screened else _SPEED_PER_DEBRIS_HIT
    grade = base_toughness(ship.design.hull)
    punch = Punch.impact("d4s", Firepower.of_rank(grade.rank), grade)
    return ship.speed // speed_per_hit, Blow(punch, Quality.ORDINARY, Arc.FORWARD.value)


def _batter(referee: Referee, ship_id: str, compartment: int, punch: Punch, quality: Quality) -> DamageResult | None:
    """Make one compartment's damage rolls, and return the result that destroyed it, if any did."""
    ships = referee.state.ships
    if ships[ship_id].compartments.lost[compartment]:
        return None
    over = table.margin(punch, location.toughness_against(ships[ship_id].design, compartment, punch))
    for _ in range(table.damage_rolls(quality, over)):
        if _screen_cancels(referee, ships[ship_id], punch):
            continue
        ship = ships[ship_id]
        control, situation = table.roll_damage(referee.dice, over)
        people, systems = location.anyone_alive(ship, compartment), bool(location.failable_pieces(ship, compartment))
        result = table.translated(table.result_of(control + situation), punch.traits, people, systems)
        referee.emit(ev.DamageRolled(ship_id, compartment, control, situation, result.value))
        _inflict(referee, ship, compartment, result)
        if result in table.LOSSES:
            return result
    return None


def _screen_cancels(referee: Referee, ship: Ship, punch: Punch) -> bool:
    screen = location.particle_screen(ship, punch)
    if screen is None:
        return False
    roll = screen[0].throw(referee.dice) // screen[1]
    referee.emit(ev.ScreenRolled(ship.id, roll, roll >= location.SCREEN_CANCELS_ON))
    return roll >= location.SCREEN_CANCELS_ON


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
        casualties.suffer(referee, ship.id, compartment, result)
    if result is DamageResult.SHAKEN:
        standing = tuple(piece.system for piece in pieces if ship.health[piece.system] is not Health.DESTROYED)
        referee.emit(ev.SystemsShaken(ship.id, standing))
