import pytest

from tactical.battle import events as ev
from tactical.battle.orders import Act, IllegalOrder, Special, SpecialOrder
from tactical.battle.ship import Health, Status
from tactical.battle.state import Step
from tactical.catalog.punch import Severity
from tactical.damage import effects
from tactical.rules import victory
from tactical.rules.movement.helm import helm_of
from tactical.rules.special_orders import carriers, offers
from tests.factories import (
    battle_of,
    change,
    design,
    placed,
    play_to,
    rack,
    referee_of,
    set_health,
    state_of,
    system_of,
)
from tests.rules.fleets import aboard, bomber, carrier, fighter, give, hangar, offered

CLAMPS = {"type": "docking-clamp", "count": 6}


@pytest.mark.parametrize(
    ("bays", "rate"),
    [([hangar(60)], 1), ([hangar(99)], 1), ([hangar(100)], 2), ([hangar(20, 3)], 3), ([CLAMPS], 6)],
)
def test_a_hangar_launches_one_craft_for_each_50_hull_points_and_clamps_all_at_once(bays, rate):
    state = state_of([carrier(*bays), aboard(6)])
    assert offered(state, Act.LAUNCH) == {"B": rate}
    with pytest.raises(IllegalOrder, match=f"1 to {rate}"):
        give(state, Special("A", Act.LAUNCH, "B", rate + 1))


def test_launched_craft_leave_as_a_counter_of_their_own_on_the_carriers_course():
    state = state_of([carrier(at=(3, 4), heading="SE", speed=2), aboard(6)])
    give(state, Special("A", Act.LAUNCH, "B", 2))
    left, flown = state.ships["B"], state.ships["C"]
    assert (left.status, left.craft) == (Status.DOCKED, 4)
    assert (flown.status, flown.craft, flown.at, flown.heading, flown.speed) == (Status.ACTIVE, 2, (3, 4), "SE", 2)


def test_a_bay_that_is_knocked_out_neither_launches_nor_recovers():
    state = state_of([carrier(hangar(30, 2)), aboard(2), placed(fighter())])
    set_health(state, "A", "hangar", Health.OUT, count=1)
    assert (offered(state, Act.LAUNCH), offered(state, Act.RECOVER)) == ({"B": 1}, {"C": 1})
    set_health(state, "A", "hangar", Health.OUT)
    assert (offered(state, Act.LAUNCH), offered(state, Act.RECOVER)) == ({}, {})


@pytest.mark.parametrize(
    ("course", "docks"),
    [
        ({"speed": 2}, True),
        ({"speed": 3}, True),
        ({"speed": 1}, False),
        ({"speed": 4}, False),
        ({"speed": 2, "heading": "NE"}, False),
        ({"speed": 2, "at": (0, 1)}, False),
    ],
)
def test_a_craft_is_recovered_in_the_carriers_hex_on_its_heading_at_its_speed_or_one_more(course, docks):
    state = state_of([carrier(speed=2), placed(fighter(), **course)])
    assert bool(offered(state, Act.RECOVER)) is docks


@pytest.mark.parametrize(("inside", "most"), [(0, 2), (9, 1), (10, None)])
def test_recovery_is_limited_by_the_rate_and_by_the_room_left(inside, most):
    state = state_of([carrier(), placed(fighter(), craft=5), *[aboard(inside)] * bool(inside)])
    assert offered(state, Act.RECOVER).get("B") == most


def test_part_of_a_squadron_is_recovered_and_the_rest_flies_on():
    state = state_of([carrier(), placed(fighter(), craft=5)])
    give(state, Special("A", Act.RECOVER, "B", 2))
    assert [(ship.id, ship.craft) for ship in state.fleet(0)] == [("A", 1), ("B", 3)]
    assert [(ship.craft, ship.on_the_map) for ship in state.docked_on("A")] == [(2, False)]


def test_launches_and_recoveries_share_the_rate():
    state = state_of([carrier(), aboard(4), placed(fighter(), craft=4)])
    with pytest.raises(IllegalOrder, match="only 2 craft a round"):
        give(state, Special("A", Act.LAUNCH, "B", 2), Special("A", Act.RECOVER, "C", 1))
    give(state, Special("A", Act.LAUNCH, "B", 1), Special("A", Act.RECOVER, "C", 1))
    assert sum(wing.craft for wing in state.docked_on("A")) == 4


def test_two_recoveries_share_the_room():
    state = state_of([carrier(), aboard(9), placed(fighter()), placed(bomber())])
    with pytest.raises(IllegalOrder, match="no room"):
        give(state, Special("A", Act.RECOVER, "C"), Special("A", Act.RECOVER, "D"))


@pytest.mark.parametrize("first", [0, 1])
def test_a_ship_with_craft_aboard_is_not_recovered_even_by_an_order_given_with_theirs(first):
    tender = placed(design("escort", systems=[{"type": "docking-clamp"}]))
    state = state_of([carrier(), tender, placed(fighter())])
    orders = [Special("A", Act.RECOVER, "B"), Special("B", Act.RECOVER, "C")]
    give(state, orders[first], orders[1 - first])
    assert [ship.id for ship in state.ships.values() if ship.berth.carrier] == [orders[first].target]


@pytest.mark.parametrize(("systems", "rounds"), [([], 2), (["ordnance-transfer-system"], 1)])
def test_craft_may_leave_rearmed_after_two_rounds_aboard_or_one_with_ordnance_transfer(systems, rounds):
    battle = battle_of([carrier(hangar(50), *systems), placed(bomber())])
    change(battle.state, "B", rounds_left=(0,))
    play_to(battle, Step.SPECIAL, 0)
    battle.submit(SpecialOrder((Special("A", Act.RECOVER, "B"),)))
    bombs = []
    for later in range(1, rounds + 1):
        play_to(battle, Step.SPECIAL, 0, round=1 + later)
        bombs += battle.state.ships["B"].weapons.rounds_left
    assert bombs == [0] * (rounds - 1) + [2]


def test_recovery_is_put_to_the_captain_only_for_craft_that_have_spent_something():
    state = state_of([carrier(), placed(bomber())])
    assert offers.ask(state, Step.SPECIAL, 0) is None
    change(state, "B", rounds_left=(1,))
    assert Special("A", Act.RECOVER, "B") in offers.ask(state, Step.SPECIAL, 0).options


@pytest.mark.parametrize(
    ("severity", "health", "left"),
    [
        (Severity.STUN, Health.SOUND, 20),
        (Severity.WOUND, Health.OUT, 18),
        (Severity.MORTAL, Health.DESTROYED, 15),
        (Severity.CRITICAL, Health.DESTROYED, 10),
    ],
)
def test_a_damaged_hangar_loses_10_25_or_50_percent_of_its_craft(severity, health, left):
    state = state_of([carrier(hangar(200)), aboard(20)])
    bay = system_of(state.ships["A"], "hangar")
    effects.fail(referee_of(state), "A", bay, severity)
    wing = state.ships["B"]
    assert (state.ships["A"].health[bay], wing.craft, wing.damage.craft_lost) == (health, left, 20 - left)


def test_a_hangar_lost_with_its_compartment_loses_half_of_its_own_share_once():
    state = state_of([carrier(hangar(40, 4)), aboard(16)])
    for _ in range(2):
        effects.destroy(referee_of(state), "A", system_of(state.ships["A"], "hangar"))
    assert state.ships["B"].craft == 14


@pytest.mark.parametrize(("fraction", "status"), [(0.49, Status.DOCKED), (0.5, Status.DESTROYED)])
def test_a_share_of_one_craft_is_a_chance_of_losing_it(fraction, status):
    state = state_of([carrier(), aboard(1)])
    effects.destroy(referee_of(state, fractions=[fraction]), "A", system_of(state.ships["A"], "hangar"))
    assert (state.ships["B"].status, state.ships["B"].on_the_map) == (status, False)


@pytest.mark.parametrize(
    ("status", "score"), [(Status.DESTROYED, 100), (Status.STRUCK, 100), (Status.CAPTURED, 100), (Status.WITHDRAWN, 50)]
)
def test_craft_aboard_share_their_carriers_fate_and_do_not_keep_the_side_in_the_battle(status, score):
    state = state_of([carrier(), aboard(3)])
    referee = referee_of(state)
    referee.emit(ev.ShipBeaten("A", status, ""))
    victory.end_if_won(referee)
    assert (state.ships["B"].status, state.outcome.winner, state.outcome.scores) == (status, 1, (0, score))


@pytest.mark.parametrize(("inside", "craft", "fastest"), [(0, 0, 2), (0, 4, 2), (0, 5, 1), (0, 20, 1), (60, 10, 2)])
def test_craft_on_clamps_beyond_a_tenth_of_the_hull_slow_their_carrier(inside, craft, fastest):
    """400 hull points, with 40 of induction engines. Each fighter is 10."""
    bays = [{"type": "docking-clamp", "count": 20}, *([hangar(inside)] if inside else [])]
    state = state_of([carrier(*bays), *([aboard(craft)] if craft else [])])
    assert (state.ships["A"].design.hull.hull_points, helm_of(state, state.ships["A"]).fastest) == (400, fastest)


@pytest.mark.parametrize("weapon", ["rf-spike", "cable-gun"])
def test_a_carrier_cannot_replace_an_rf_spike_or_a_cable_in_a_battle(weapon):
    armed = design("scout", weapons=[{"type": weapon}], launchers=[rack()])
    state = state_of([carrier(), aboard(1, armed)])
    change(state, "B", expended=(0,), rounds_left=(0,))
    carriers.rearm(referee_of(state))
    wing = state.ships["B"]
    assert (wing.weapons.expended, wing.weapons.rounds_left, carriers.is_spent(wing)) == ((0,), (4,), False)
