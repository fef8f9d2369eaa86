"""The special orders phase: what is on offer, when that is worth asking about, and who carries each out."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.decisions import SpecialDecision
from tactical.battle.orders import Act, IllegalOrder, Special, SpecialOrder
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship, Trouble
from tactical.battle.state import State, Step
from tactical.condition import condition_of, is_overrun
from tactical.rules import objectives
from tactical.rules.defenses import expendables
from tactical.rules.legality import own_ship, require, require_once
from tactical.rules.special_orders import boarding, carriers, ramming, self_destruction, starfall
from tactical.rules.terrain import SAFE_LANDING_SPEED

_ALWAYS_WORTH_ASKING = (Act.LAUNCH, Act.JOIN, Act.BOARD, Act.TRANSPORT, Act.LAND, Act.TAKE_OFF)


def _landing(state: State, ship: Ship) -> Iterator[Special]:
    """On an asteroid at speed 1 or less, or on a planet after a round stopped over it."""
    chart = state.terms.chart
    on_a_rock = ship.at in chart.asteroids and ship.speed <= SAFE_LANDING_SPEED
    hovering = ship.at in chart.planets and ship.speed == 0 and ship.motion.burned_in < state.round
    if condition_of(ship).steers and (ship.berth.landed or on_a_rock or hovering):
        yield Special(ship.id, Act.TAKE_OFF if ship.berth.landed else Act.LAND)


def _land(referee: Referee, special: Special) -> None:
    referee.emit(ev.Landed(special.ship, down=special.act is Act.LAND))
    expendables.leave_behind(referee, special.ship, "changed course")


def _standing_down(state: State, ship: Ship) -> Iterator[Special]:
    if ship.last_resorts.starfall_ordered_in is not None or ship.last_resorts.destructs_in is not None:
        yield Special(ship.id, Act.STAND_DOWN)


_OFFERS = (
    carriers.options,
    boarding.options,
    _landing,
    ramming.options,
    starfall.options,
    _standing_down,
    self_destruction.options,
)
_CARRIED_OUT_BY: dict[Act, Callable[[Referee, Special], object]] = {
    Act.LAUNCH: carriers.launch,
    Act.RECOVER: carriers.recover,
    Act.JOIN: lambda referee, special: referee.emit(ev.CraftJoined(special.ship, special.target or "")),
    Act.SPLIT: lambda referee, special: carriers.split(referee, special.ship, special.count),
    Act.BOARD: boarding.board,
    Act.TRANSPORT: boarding.transport,
    Act.RAM: ramming.ram,
    Act.LAND: _land,
    Act.TAKE_OFF: _land,
    Act.STARFALL: lambda referee, special: referee.emit(ev.StarfallOrdered(special.ship)),
    Act.STAND_DOWN: lambda referee, special: referee.emit(ev.StoodDown(special.ship)),
    Act.SELF_DESTRUCT: self_destruction.set_fuse,
}


def is_worth_asking(state: State, option: Special) -> bool:
    """Ruling: last resorts are always allowed, but are put to a captain only when the ship is in a bad way."""
    ship = state.ships[option.ship]
    desperate = ship.crew.fleeing or ship.trouble is Trouble.CRIPPLED or is_overrun(ship)
    match option.act:
        case Act.RECOVER:
            return carriers.is_spent(state.ships[option.target or ""])
        case Act.RAM:
            return desperate or ship.disabled
        case Act.STARFALL:
            way_out = objectives.way_out(state, ship)
            return desperate or ship.disabled or (way_out is not None and way_out.type == "escape")
        case Act.SELF_DESTRUCT:
            return is_overrun(ship)
    return option.act in _ALWAYS_WORTH_ASKING


def options_of(state: State, ship: Ship) -> list[Special]:
    """All that a ship may do, each with the largest number allowed."""
    return [option for offer in _OFFERS for option in offer(state, ship)] if ship.active else []


def _limits(options: Iterable[Special]) -> dict[Special, int]:
    return {replace(option, count=1): option.count for option in options}


def ask(state: State, step: Step, side: int) -> SpecialDecision | None:
    options = [option for ship in state.fleet(side) for option in options_of(state, ship)]
    pressing = [option.ship for option in options if side in state.power_reviews or is_worth_asking(state, option)]
    return SpecialDecision(side, tuple(option for option in options if option.ship in pressing)) if pressing else None


def check(state: State, decision: SpecialDecision, order: SpecialOrder) -> None:
    most = _limits(decision.options)
    for special in order.specials:
        ship = own_ship(state, decision.side, special.ship)
        require(replace(special, count=1) in most, f"{ship.label} cannot {special.act} {special.target or 'now'}.")
        limit = most[replace(special, count=1)]
        require(1 <= special.count <= limit, f"The number for {ship.label} to {special.act} is 1 to {limit}.")
    actors = (each.target if each.act in carriers.DECK_WORK else each.ship for each in order.specials)
    require_once(actors, "A ship takes one special order a round, besides launching and recovering craft.")
    carriers.check(state, order.specials)


def as_much_as_is_legal(state: State, decision: SpecialDecision, wanted: Iterable[Special]) -> SpecialOrder:
    """Each in turn, with its number cut to what the earlier ones leave."""
    order = SpecialOrder()
    for special in wanted:
        for count in range(special.count, 0, -1):
            more = SpecialOrder((*order.specials, replace(special, count=count)))
            with suppress(IllegalOrder):
                check(state, decision, more)
                order = more
                break
    return order


def carry_out(referee: Referee, step: Step, side: int, order: SpecialOrder) -> None:
    """In the order given. One that an earlier order has made impossible lapses."""
    state = referee.state
    for special in order.specials:
        if limit := _limits(options_of(state, state.ships[special.ship])).get(replace(special, count=1)):
            _CARRIED_OUT_BY[special.act](referee, replace(special, count=min(special.count, limit)))


def count_down(referee: Referee) -> None:
    """After both sides' special orders, fuses burn and drives charge, ship by ship."""
    for ship_id in list(referee.state.ships):
        self_destruction.burn_fuse(referee, ship_id)
        starfall.charge_drive(referee, ship_id)
