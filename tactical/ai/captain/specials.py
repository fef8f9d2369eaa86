"""The captain's special orders."""

from dataclasses import replace

from tactical.battle.decisions import SpecialDecision
from tactical.battle.orders import Act, IllegalOrder, Special, SpecialOrder
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship, Trouble
from tactical.battle.state import State
from tactical.condition import condition_of
from tactical.rules import boarding, carriers, last_resorts, objectives, specials

_ODDS_TO_BOARD = 1.0


def give(view: State, decision: SpecialDecision) -> SpecialOrder:
    return most_of(view, decision, [option for option in decision.options if _is_wanted(view, option)])


def most_of(view: State, decision: SpecialDecision, wanted: list[Special]) -> SpecialOrder:
    """As much of each as is still legal, taking them in turn."""
    order = SpecialOrder()
    for option in wanted:
        for count in range(1 if option.act is Act.SELF_DESTRUCT else option.count, 0, -1)[:40]:
            more = SpecialOrder((*order.specials, replace(option, count=count)))
            try:
                specials.check(view, decision, more)
            except IllegalOrder:
                continue
            order = more
            break
    return order


def can_take(ship: Ship, target: Ship) -> bool:
    aboard = target.boarding.boarders if target.boarding else 0
    return (
        aboard + boarding.strength_of(ship, ship.troops) >= _ODDS_TO_BOARD * boarding.defence_of(target)
        and ship.troops > 0
    )


def is_wanted_whole(view: State, ship: Ship) -> bool:
    """It is to be captured, and its enemy has the troops to do that."""
    named = any(each.type == "capture" and ship.id in each.ships for each in view.terms.objectives)
    return named and any(can_take(each, ship) for each in view.fleet(enemy_of(ship.side)))


def is_being_taken(view: State, ship: Ship) -> bool:
    """Fire would only waste the prize."""
    winning = ship.boarding is not None and ship.boarding.boarders > 1.5 * ship.boarding.defence
    return winning or is_wanted_whole(view, ship)


def _is_wanted(view: State, option: Special) -> bool:
    ship, target = view.ships[option.ship], view.ships[option.target or option.ship]
    finished = ship.fleeing or ship.trouble is Trouble.CRIPPLED
    way_out = objectives.way_out(view, ship)
    match option.act:
        case Act.LAUNCH:
            return bool(view.fleet(enemy_of(ship.side))) and not carriers.is_spent(target)
        case Act.RECOVER:
            return carriers.is_spent(target) and not any(target.rounds_left)
        case Act.BOARD | Act.TRANSPORT:
            return can_take(ship, target)
        case Act.RAM:
            return finished and target.design.cost > ship.design.cost and not last_resorts.outmaneuvers(target, ship)
        case Act.STARFALL:
            return way_out.type == "escape" if way_out else finished
        case Act.SELF_DESTRUCT:
            prize = any(each.type == "capture" and ship.id in each.ships for each in view.terms.objectives)
            foes_near = any(enemy.at == ship.at for enemy in view.fleet(enemy_of(ship.side)))
            return bool(ship.boarding and ship.boarding.boarders > 3 * ship.boarding.defence and (prize or foes_near))
        case Act.LAND | Act.TAKE_OFF:
            return _is_better_landed(view, ship) == (option.act is Act.LAND)
    return option.act is Act.JOIN


def _is_better_landed(view: State, ship: Ship) -> bool:
    """An asteroid shelters a ship that has ground to hold there, or that is too lame to go anywhere."""
    holds = any(each.type == "hold" and each.at.range_to(ship.at) <= each.radius for each in view.terms.objectives)
    return ship.at in view.terms.chart.asteroids and (holds or condition_of(ship).acceleration < 1)
