"""Boarding: getting troops in by pod, from alongside or by transporter, and the fight that follows."""

from collections.abc import Iterator
from math import ceil

from tactical.battle import events as ev
from tactical.battle.orders import Act, Special
from tactical.battle.referee import Referee
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Boarding, Ship, Status
from tactical.battle.state import Salvo, State
from tactical.catalog.traits import Trait
from tactical.checks import Check, named, roll_check, total
from tactical.condition import condition_of, crew_check, crew_score, evasion_lost
from tactical.posts import Roller, lead, officer_at
from tactical.rules import terrain
from tactical.rules.fire.mounts import run_out
from tactical.rules.movement import cables, tractors
from tactical.rules.power import sharing
from tactical.rules.sensors.tracking import is_tracked
from tactical.rules.sight import sight
from tactical.ships.officers import Post

PARTY = 10
"""Troops in a pod, or in a round of one transporter."""
POWERED_POD_PARTY = 6
POWERED_TROOPER, TROOPER = 5, 2
"""The strength of each, where one of the crew has 1."""
INFLICTED = (0.05, 0.1, 0.2, 0.3)
"""The share of its own strength that a side inflicts, by the quality of its check from failure up."""


def strength_of(ship: Ship, troops: int) -> float:
    return troops * (POWERED_TROOPER if ship.design.powered_troops else TROOPER)


def pod_party(ship: Ship) -> int:
    """Powered armor takes up room."""
    return POWERED_POD_PARTY if ship.design.powered_troops else PARTY


def entry_steps(target: Ship) -> int:
    """A disabled ship is a step easier to get into, and a crippled one two."""
    return -evasion_lost(target)


def defence_of(ship: Ship) -> float:
    if ship.crew.boarding:
        return ship.crew.boarding.defence
    fit = sum(hands.fit for hands in ship.compartments.hands)
    return max(1, strength_of(ship, ship.troops) + fit + ship.design.passengers / 2)


def _in_contact(state: State, ship: Ship) -> list[str]:
    return cables.in_contact(state, ship.id) + tractors.in_contact(state, ship)


def lies_open(state: State, ship: Ship) -> bool:
    return ship.craft == 1 and (ship.motion.adrift or ship.berth.landed or bool(_in_contact(state, ship)))


def transporters(state: State, ship: Ship, target: Ship) -> dict[int, int]:
    """The mounts that can send troops to a ship, and their charged barrels."""
    seen, condition = sight(state.terms.chart, ship, target), condition_of(ship)
    barred = condition_of(target).guard(Trait.ABLATIVE) and target.defenses.charge < condition_of(target).capacity
    if (
        barred
        or target.craft > 1
        or not is_tracked(state, ship.side, target.id)
        or terrain.why_no_line_of_fire(state.terms.chart, ship, target)
    ):
        return {}
    return {
        index: sharing.barrels_charged(ship, index)
        for index, mount in ship.design.mounts.items()
        if Trait.BOARDING in mount.weapon.traits and condition.powered and condition.working[index]
        if seen.bears(mount) and seen.range <= mount.weapon.ranges[-1]
    }


def options(state: State, ship: Ship) -> Iterator[Special]:
    if not ship.troops:
        return
    in_contact = _in_contact(state, ship)
    has_transporters = any(Trait.BOARDING in mount.weapon.traits for mount in ship.design.mounts.values())
    for target in state.fleet(enemy_of(ship.side)):
        if (cables.alongside(ship, target) or target.id in in_contact) and lies_open(state, target):
            yield Special(ship.id, Act.BOARD, target.id, ship.troops)
        if has_transporters and (barrels := sum(transporters(state, ship, target).values())):
            yield Special(ship.id, Act.TRANSPORT, target.id, min(ship.troops, PARTY * barrels))


def board(referee: Referee, special: Special) -> None:
    """Troops that fail to force an entry stay with their ship, and may try again."""
    ship, target = referee.state.ships[special.ship], referee.state.ships[special.target or ""]
    check = crew_check(referee.dice, ship, entry_steps(target))
    if check.passed:
        referee.emit(ev.TroopsSent(ship.id, special.count))
    _enter(referee, ship, target, "from alongside", special.count * ship.craft, check)


def transport(referee: Referee, special: Special) -> None:
    state = referee.state
    ship, target = state.ships[special.ship], state.ships[special.target or ""]
    needed, used = ceil(special.count / PARTY), dict[int, int]()
    for mount, barrels in transporters(state, ship, target).items():
        used[mount] = min(barrels, needed - sum(used.values()))
    if troops := min(special.count, PARTY * sum(used.values())):
        run_out(referee, ship, [mount for mount, barrels in used.items() if barrels])
        sharing.discharge(referee, ship.id, used)
        referee.emit(ev.TroopsSent(ship.id, troops))
        _enter(referee, ship, target, "by transporter", troops * ship.craft, None)


def pods_arrive(referee: Referee, pods: Salvo) -> None:
    """Pods that fail to get in keep after the ship and try again. Ruling: they are lost if it is no longer open."""
    state = referee.state
    target = state.ships[pods.target]
    if not lies_open(state, target):
        referee.emit(ev.SalvoLost(pods.id, "cannot catch a ship under way"))
        return
    ship, check = state.ships[pods.ship], roll_check(referee.dice, pods.score, entry_steps(target))
    _enter(referee, ship, target, "by pod", pod_party(ship) * pods.count, check)
    if check.passed:
        referee.emit(ev.SalvoLost(pods.id, "is spent"))


def _enter(referee: Referee, ship: Ship, target: Ship, by: str, troops: int, check: Check | None) -> None:
    before = target.crew.boarding or Boarding(0, ship.crew.score, defence_of(target), defence_of(target))
    after = before._replace(boarders=before.boarders + strength_of(ship, troops), score=ship.crew.score)
    referee.emit(ev.EntryTried(ship.id, target.id, by, troops, check, after if check is None or check.passed else None))


def marine_of(ship: Ship) -> Roller | None:
    """Being overrun hinders a ship's other work, and not the fight against its boarders."""
    marine = officer_at(ship, Post.MARINE)
    overrun = total(each for each in condition_of(ship).penalties if each.name == "boarders")
    return marine and marine._replace(modifiers=marine.modifiers + named(("boarders", -overrun)))


def _marine_steps(referee: Referee, ship_id: str | None, task: ev.LedTask) -> int:
    """Ruling: boarders are directed by the marine of the last ship to send any, who stays aboard it."""
    ship = referee.state.ships.get(ship_id or "")
    return lead(referee, ship, marine_of(ship), task) if ship and ship.active else 0


def fight(referee: Referee) -> None:
    """Both sides check, and strike at once. Ruling: under half a point is none, and if both fall the ship is kept."""
    for ship in referee.state.in_action():
        if not (ship.crew.boarding and ship.crew.boarding.boarders):
            continue
        boarders, score, defence, full = ship.crew.boarding
        steps = total(each for each in condition_of(ship).penalties if each.name != "boarders")
        checks = (
            roll_check(referee.dice, score, _marine_steps(referee, ship.crew.boarded_by, "boarders")),
            roll_check(referee.dice, crew_score(ship), steps + _marine_steps(referee, ship.id, "defenders")),
        )
        left = [
            boarders - defence * INFLICTED[checks[1].quality.rank],
            defence - boarders * INFLICTED[checks[0].quality.rank],
        ]
        boarders, defence = (round(each, 2) if each >= 0.5 else 0 for each in left)
        referee.emit(ev.BoardingFought(ship.id, checks, Boarding(boarders, score, defence, full)))
        if boarders and not defence:
            referee.emit(ev.ShipBeaten(ship.id, Status.CAPTURED, "its defenders are overcome"))
