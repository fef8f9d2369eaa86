"""Carriers, craft and special orders, for the tests of fleet actions."""

from tactical.battle.orders import Act, Special, SpecialOrder
from tactical.battle.state import Step
from tactical.rules.special_orders import offers
from tests.factories import design, placed
from tests.rules.arsenal import next_round, ordered, scripted, stocked


def fighter(weapon="laser", **fields):
    return design("fighter", weapons=[{"type": weapon, "mount": "fixed", **fields}])


def bomber():
    return design("fighter", launchers=[stocked("bomb-rack", "bomb-light", "plasma", 2)])


def hangar(size, count=1):
    return {"type": "hangar", "size": size, "count": count}


def carrier(*bays, **course):
    return placed(design("heavy-cruiser", systems=bays or [hangar(100)]), **course)


def aboard(craft, of=None):
    """A squadron in ship A's bays."""
    return placed(of or fighter(), craft=craft, carrier="A")


def offered(state, act, ship="A"):
    """For each target of such an order, the largest number allowed."""
    return {each.target: each.count for each in offers.options_of(state, state.ships[ship]) if each.act is act}


def give(state, *orders, rolls=(), side=0):
    """Check and carry out special orders, each a `Special` or an act for ship A, as if the step had been asked for."""
    state.power_reviews = (side,)
    order = SpecialOrder(tuple(Special("A", each) if isinstance(each, Act) else each for each in orders))
    referee = ordered(offers, Step.SPECIAL, state, order, *rolls, side=side)
    state.power_reviews = ()
    return referee


def runner(*systems, **fields):
    return placed(design(systems=["stardrive", *systems], **fields))


def burn_down(state, rounds):
    """The status of ship A at the end of each round, from this one."""
    statuses = []
    for _ in range(rounds):
        offers.count_down(scripted(state))
        statuses.append(state.ships["A"].status)
        next_round(state)
    return statuses
