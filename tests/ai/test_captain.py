"""The captain's habits."""

from dataclasses import replace

import pytest

from tactical.ai import admiral, captain
from tactical.ai.captain import fire, special_orders
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.errands import errand_of
from tactical.ai.captain.helm import Helmsman
from tactical.battle.decisions import MoveDecision, SpecialDecision
from tactical.battle.orders import Act, Breach
from tactical.battle.ship import Health, Status
from tactical.battle.state import Step
from tactical.condition import condition_of, manned_systems
from tactical.engine import no_order_in
from tactical.hexes import Arc
from tactical.rules import repair
from tactical.rules.fire import gunnery
from tactical.rules.movement.helm import helm_of
from tactical.rules.special_orders.offers import options_of
from tests.ai.ships import end_of, stock
from tests.factories import battle_of, change, design, placed, rack, set_health, state_of, turret


def best_move(state, ship="A"):
    return next(Helmsman(state, helm_of(state, state.ships[ship])).moves())


def shots(state):
    return fire.fire(state, gunnery.ask(state, Step.FIRE_BEAMS, 0)).shots


def test_it_keeps_the_range_at_which_only_its_own_guns_reach():
    brawler = design("escort", weapons=[turret("plasma-cannon", barrels=4, count=2)])
    state = state_of(placed(design("escort", weapons=[turret()]), speed=3), placed(brawler, (0, -7), "S"))
    foe = change(state, "1", moved=True)
    ours, theirs = (next(iter(state.ships[each].design.mounts.values())).weapon.ranges[-1] for each in "A1")
    move = best_move(state)
    assert theirs < end_of(state, move).at.range_to(foe.at) <= ours


def test_it_stays_out_of_the_arc_that_holds_the_enemys_guns():
    bow_heavy = design(weapons=[{"type": "matter-beam", "arcs": ["forward"], "count": 3}])
    state = state_of(placed(design(weapons=[turret()]), speed=4), placed(bow_heavy, (0, -4), "S"))
    foe = change(state, "1", moved=True)
    assert foe.at.arc_to(end_of(state, best_move(state)).at, foe.heading) is not Arc.FORWARD


def test_it_backs_off_while_its_capacitors_bleed_if_a_friend_can_take_the_fire():
    ranges = []
    for share in (0, 0.95):
        enemies = [stock("resolute", (q, -5), "S") for q in (0, 1)]
        state = state_of([stock("resolute", speed=3), stock("resolute", (1, 0))], enemies)
        foes = [change(state, each, moved=True) for each in "12"]
        change(state, "A", charge=int(share * condition_of(state.ships["A"]).capacity))
        end = end_of(state, best_move(state)).at
        ranges.append(min(end.range_to(foe.at) for foe in foes))
    medium_range = 5
    assert ranges[0] <= medium_range < ranges[1]


def test_its_ships_all_fire_on_the_one_that_is_nearest_its_end():
    gunship = design(weapons=[turret("medium-plasma-cannon")])
    state = state_of([placed(gunship), placed(gunship, (1, 0))], [placed(gunship, (0, -3)), placed(gunship, (1, -4))])
    record = state.ships["2"].compartments
    hurt = tuple(hands._replace(fit=hands.fit - hands.fit // 5, hurt=hands.fit // 5) for hands in record.hands)
    change(state, "2", compartments=replace(record, hands=hurt))
    assert [shot.target for shot in shots(state)] == ["2", "2"]


@pytest.mark.parametrize(("band", "fires"), [(1, True), (2, False)])
def test_it_does_not_show_a_concealed_mount_for_a_long_shot(band, fires):
    raider = design(weapons=[turret(concealed=True)])
    reach = next(iter(raider.mounts.values())).weapon.ranges[band]
    assert bool(shots(state_of(placed(raider), placed(at=(0, -reach))))) is fires


@pytest.mark.parametrize(("prey", "acts"), [("wasp", [(Act.SPLIT, 10)]), ("bastion", [])])
def test_it_splits_a_squadron_that_is_too_large_for_any_one_of_its_targets(prey, acts):
    state = state_of(stock("wasp", craft=20), [stock(prey, (0, -4)), stock(prey, (3, -4))])
    order = special_orders.give(state, SpecialDecision(0, tuple(options_of(state, state.ships["A"]))))
    assert [(each.act, each.count) for each in order.specials] == acts
    assert captain.wants_review(state, 0) is bool(acts)


def test_a_side_is_beaten_when_it_is_outclassed_or_behind_with_no_time_left():
    state = state_of(stock("dirk"), stock("monarch", (0, -9)))
    assert [Appraisal(state).is_beaten(side, 40) for side in (0, 1)] == [True, False]
    launcher = design(launchers=[rack(count=1)])
    state = state_of([placed(launcher), placed(launcher)], placed(launcher, (0, -9)))
    change(state, "B", fleeing=True)
    assert not Appraisal(state).is_beaten(0, 40)
    state.round = 25
    assert [Appraisal(state).is_beaten(side, 40) for side in (0, 1)] == [True, False]


def test_it_keeps_out_of_reach_of_an_enemy_that_has_yet_to_move():
    brawler = design("escort", weapons=[turret("plasma-cannon", barrels=4, count=2)])
    state = state_of(placed(design("escort", weapons=[turret()]), speed=2), placed(brawler, (0, -11), "S", 2))
    foe = state.ships["1"]
    reach = helm_of(state, foe).fastest + next(iter(brawler.mounts.values())).weapon.ranges[-1]
    assert end_of(state, best_move(state)).at.range_to(foe.at) > reach


def test_an_escort_joins_a_fight_that_it_would_not_enter_alone():
    ranges = []
    for flagship_at in ((0, 24), (1, -8)):
        state = state_of([stock("dirk", speed=5), stock("trebuchet", flagship_at)], stock("trebuchet", (0, -12), "S"))
        foe, state.edge = change(state, "1", moved=True), 0
        ranges.append(end_of(state, best_move(state)).at.range_to(foe.at))
    alone, beside_its_flagship = ranges
    assert beside_its_flagship <= max(mount.weapon.ranges[-1] for mount in foe.design.mounts.values()) < alone


def test_two_ships_mass_their_fire_on_one_of_two_like_targets():
    gunship = design(weapons=[turret()])
    state = state_of([placed(gunship), placed(gunship, (1, 0))], [placed(gunship, (0, -3)), placed(gunship, (1, -3))])
    one, other = shots(state)
    assert one.target == other.target


def test_a_ship_that_is_drifting_out_of_the_fight_counts_for_less():
    state = state_of(stock("lantern"), [stock("lantern", (0, -3), speed=6), stock("lantern", (1, -3), speed=6)])
    change(state, "1", adrift=True)
    assert Appraisal(state).importance("1") < Appraisal(state).importance("2") / 2


def crippled(state, ship):
    record = state.ships[ship].compartments
    hurt = tuple(hands._replace(fit=hands.fit - hands.fit * 4 // 9, hurt=hands.fit * 4 // 9) for hands in record.hands)
    change(state, ship, compartments=replace(record, hands=hurt))


@pytest.mark.parametrize("bot", [captain, admiral])
def test_a_cripple_with_no_guns_to_speak_of_leaves_the_map_while_its_friend_fights_on(bot):
    battle = battle_of([stock("lantern", (0, 6)), stock("lantern")], placed(design("escort"), (0, -9)), radius=12)
    state = battle.state
    crippled(state, "A")
    assert errand_of(Appraisal(state), state.ships["A"]) is None
    set_health(state, "A", "matter-beam", Health.DESTROYED)
    change(state, "A", rounds_left=(0,) * len(state.ships["A"].weapons.rounds_left))
    while battle.decision and state.ships["A"].active:
        moves = isinstance(battle.decision, MoveDecision) and battle.decision.side == 0
        battle.submit(bot.decide(battle.view(0), battle.decision) if moves else no_order_in(state))
    assert (state.ships["A"].status, state.ships["B"].status) == (Status.WITHDRAWN, Status.ACTIVE)
    assert state.round <= 4


@pytest.mark.parametrize("bot", [captain, admiral])
def test_it_seals_the_breach_that_costs_it_most_fire_where_the_crew_would_reach_an_empty_launcher(bot):
    state = state_of(stock("lantern"), stock("lantern", (0, -3)))
    ship = state.ships["A"]
    rooms = {
        tuple(ship.design.systems[each].item.id for each in manned_systems(ship.design, room)): room
        for room in range(len(ship.design.compartments))
    }
    main_gun, small_gun = rooms["matter-beam",], rooms["plasma-cannon", "missile-rack"]
    change(state, "A", rounds_left=(0, 0), compartments=replace(ship.compartments, breached=(main_gun, small_gun)))
    decision = repair.ask(state, Step.REPAIR, 0)
    assert decision.parties[0].systems[0] == Breach(small_gun)
    assert bot.decide(state, decision).first == (("A", Breach(main_gun)),)


def test_it_leaves_the_crew_to_win_back_the_helm_before_any_gun():
    state = state_of(stock("lantern"), stock("lantern", (0, -3)))
    set_health(state, "A", "matter-beam", Health.DEGRADED)
    assert captain.decide(state, repair.ask(state, Step.REPAIR, 0)).first
    set_health(state, "A", "command-deck", Health.OUT)
    assert not captain.decide(state, repair.ask(state, Step.REPAIR, 0)).first
