"""The captain's special orders."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tactical.ai.captain.attack_value import fight_left
from tactical.ai.captain.harm_by_range import harm_by_range, working_batteries
from tactical.battle.decisions import SpecialDecision
from tactical.battle.orders import Act, Special, SpecialOrder
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship, Trouble
from tactical.battle.state import State
from tactical.condition import condition_of
from tactical.rules import objectives
from tactical.rules.fire.expected_harm import harm_per_hit
from tactical.rules.special_orders import boarding, carriers, offers, ramming

_NEAR = 10


def give(view: State, decision: SpecialDecision, besides: Sequence[Special] = ()) -> SpecialOrder:
    wanted = [_in_due_measure(option) for option in decision.options if _is_wanted(view, option)]
    return offers.as_much_as_is_legal(view, decision, [*wanted, *besides])


def _in_due_measure(option: Special) -> Special:
    """The shortest fuse, half of a squadron, and the most of anything else."""
    counts = {Act.SELF_DESTRUCT: 1, Act.SPLIT: (option.count + 1) // 2}
    return replace(option, count=counts.get(option.act, option.count))


def can_take(ship: Ship, target: Ship) -> bool:
    aboard = target.crew.boarding.boarders if target.crew.boarding else 0
    boarders = boarding.strength_of(ship, ship.troops * ship.craft)
    return boarders > 0 and aboard + boarders >= boarding.defence_of(target)


def _is_a_prize(view: State, ship: Ship) -> bool:
    return any(each.type == "capture" and ship.id in each.ships for each in view.terms.objectives)


def is_wanted_whole(view: State, ship: Ship) -> bool:
    """It is to be captured, and its enemy has the troops to do that."""
    return _is_a_prize(view, ship) and any(can_take(each, ship) for each in view.fleet(enemy_of(ship.side)))


def wanted_by(view: State, side: int) -> list[Ship]:
    """The enemies that it wants whole. While there are any, their escorts are only a distraction to its boarders."""
    return [each for each in view.fleet(enemy_of(side)) if is_wanted_whole(view, each)]


def is_being_taken(view: State, ship: Ship) -> bool:
    """Fire would only waste the prize."""
    winning = ship.crew.boarding is not None and ship.crew.boarding.boarders > 1.5 * ship.crew.boarding.defence
    return winning or is_wanted_whole(view, ship)


def _is_wanted(view: State, option: Special) -> bool:
    ship, target = view.ships[option.ship], view.ships[option.target or option.ship]
    finished = ship.crew.fleeing or ship.trouble is Trouble.CRIPPLED
    way_out = objectives.way_out(view, ship)
    match option.act:
        case Act.LAUNCH:
            return bool(view.fleet(enemy_of(ship.side))) and not carriers.is_spent(target)
        case Act.RECOVER:
            return carriers.is_spent(target) and not any(target.weapons.rounds_left)
        case Act.BOARD | Act.TRANSPORT:
            return can_take(ship, target)
        case Act.RAM:
            return finished and target.design.cost > ship.design.cost and not ramming.outmaneuvers(target, ship)
        case Act.STARFALL:
            return way_out.type == "escape" if way_out else finished
        case Act.SELF_DESTRUCT:
            foes_near = any(enemy.at == ship.at for enemy in view.fleet(enemy_of(ship.side)))
            lost = ship.crew.boarding is not None and ship.crew.boarding.boarders > 3 * ship.crew.boarding.defence
            return lost and (_is_a_prize(view, ship) or foes_near) and ship.design.hull.category != "civilian"
        case Act.LAND | Act.TAKE_OFF:
            return _is_better_landed(view, ship) == (option.act is Act.LAND)
        case Act.JOIN:
            return not _is_too_many(view, replace(ship, craft=ship.craft + target.craft))
    return option.act is Act.SPLIT and _is_too_many(view, ship)


def wants_to_split(view: State, side: int) -> bool:
    return any(_is_too_many(view, ship) for ship in view.fleet(side) if ship.craft > 1)


def _is_too_many(view: State, squadron: Ship) -> bool:
    """A squadron fires on one target at a time, and half of this one could beat any of several near it."""
    near = [each for each in view.fleet(enemy_of(squadron.side)) if squadron.at.range_to(each.at) <= _NEAR]
    half = replace(squadron, craft=squadron.craft // 2)

    def beats(target: Ship) -> bool:
        harm = harm_by_range(view, half, working_batteries(half), target, partial(harm_per_hit, view, target))
        return round(harm.most, 6) >= fight_left(view, target)

    return len(near) > 1 and half.craft > 1 and all(map(beats, near))


def _is_better_landed(view: State, ship: Ship) -> bool:
    """An asteroid shelters a ship that has ground to hold there, or that is too lame to go anywhere."""
    holds = any(each.type == "hold" and each.at.range_to(ship.at) <= each.radius for each in view.terms.objectives)
    return ship.at in view.terms.chart.asteroids and (holds or condition_of(ship).acceleration < 1)
