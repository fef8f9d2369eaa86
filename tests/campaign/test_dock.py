from dataclasses import replace

import pytest

from tactical.campaign.advice import suggested_plan
from tactical.campaign.designs import data_of, rating_of, survey_of
from tactical.campaign.dock import Purchase, Refused, carried_out, jobs
from tactical.campaign.lasting_damage import LastingDamage
from tactical.campaign.refits import objection
from tactical.ships.writing import ship_yaml


def job(run, purchase, ship=""):
    return next(each for each in jobs(run) if (each.purchase, each.ship) == (purchase, ship))


def damaged(run, name, **scars):
    return run.with_ship(replace(run.ship(name), scars=LastingDamage(**scars)))


def test_the_plan_repairs_a_ship_that_is_needed_and_leaves_one_that_will_sit_out(run):
    run = damaged(damaged(replace(run, supplies=40), "Long Watch", dead=30), "Moth", dead=15)
    plan = suggested_plan(run)
    assert [each.ship for each in plan if each.purchase is Purchase.REPAIR] == ["Long Watch"]
    after = carried_out(run, plan)
    assert after.supplies == 40 - sum(each.price for each in plan) >= 0
    assert after.strength_of(after.line()) > run.strength_of(run.line())


def test_the_plan_does_not_let_a_cheap_rearming_shut_out_a_refit(run):
    run = damaged(replace(run, supplies=1000, ships=run.ships[:3]), "Tinderbox", spent=((0, 6),))
    plan = suggested_plan(run, [Purchase.REARM, Purchase.REFIT])
    assert [each.purchase for each in plan if each.ship == "Tinderbox"] == [Purchase.REFIT]


def test_nothing_is_sold_twice_and_buying_does_not_restock_the_dock(run):
    run = replace(run, supplies=1000)
    offered = {each.key for each in jobs(run) if not each.ship}
    bought = [job(run, Purchase.OFFICER), job(run, Purchase.SHIP)]
    after = carried_out(run, bought)
    assert {each.key for each in jobs(after) if not each.ship} == offered - {each.key for each in bought}
    assert after.officers[-1].ship in [ship.name for ship in after.ships]


def test_a_sixth_ship_needs_one_to_be_paid_off_whose_officers_move(run):
    run = replace(run, supplies=1000)
    ships = [each for each in jobs(run) if each.purchase is Purchase.SHIP]
    with pytest.raises(Refused, match="room for 5 ships"):
        carried_out(run, ships)
    after = carried_out(run, [*ships, job(run, Purchase.PAY_OFF, "Wick")])
    assert len({ship.name for ship in after.ships}) == 5
    assert {each.ship for each in after.officers} <= {ship.name for ship in after.ships}


def test_what_cannot_be_paid_for_or_would_leave_no_fleet_is_refused(run):
    with pytest.raises(Refused, match="more supplies than you have"):
        carried_out(replace(run, supplies=0), [job(run, Purchase.DRILL, "Wick")])
    with pytest.raises(Refused, match="no ship fit to sail"):
        carried_out(run, [each for each in jobs(run) if each.purchase is Purchase.PAY_OFF])


def test_a_kit_is_priced_by_what_it_adds_and_needs_its_ship_repaired(run):
    run = damaged(replace(run, supplies=1000), "Long Watch", wrecked=(0,))
    kit = max((each for each in jobs(run) if each.ship == "Long Watch"), key=lambda each: each.price)
    with pytest.raises(Refused, match="must be repaired"):
        carried_out(run, [kit])
    after = carried_out(run, [kit, job(run, Purchase.REPAIR, "Long Watch")])
    assert kit.price > rating_of(after.ship("Long Watch").design) - rating_of(run.ship("Long Watch").design) > 0
    assert kit.label not in [each.label for each in jobs(replace(after, bought=())) if each.ship == "Long Watch"]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"weapons": ["laser"]}, ""),
        ({"hull": "frigate"}, "keeps its hull"),
        ({"weapons": ["maser"], "progress_level": 8}, "progress level 7"),
        ({"weapons": [{"type": "matter-beam", "count": 30}]}, "not legal"),
        ({"weapons": [], "systems": ["command-deck", "multiband-radar"]}, "a gun"),
    ],
)
def test_the_dock_builds_only_some_of_what_the_shipyard_can_draw(run, change, why):
    before = run.ship("Wick").design
    said = objection(run.campaign, before, survey_of(ship_yaml(data_of(before) | change)))
    assert why in said and bool(why) == bool(said)
